// What client.js offers. The MQTT library's own types bring in all of Node's, so that file is checked
// with the scripts, and the page knows it only by these.

interface RelayOptions {
  topics: string[];
  /** A topic for the broker to clear when the connection goes. */
  will?: string;
  onMessage(topic: string, message: Uint8Array): void;
  /** Called once the topics are listened to. What the broker had kept has mostly come by then. */
  onReady(): void;
  onLost(): void;
}

interface RelayClient {
  /** A message that is kept stays with the broker until the next. */
  publish(topic: string, message: Uint8Array | string, isKept: boolean): void;
  close(): void;
}

type ConnectToRelay = (address: string, options: RelayOptions) => RelayClient;
