// The shapes that the page's modules share. Those that cross from Rust are in boundary.d.ts.

/** Each language's tag, and its name for itself. The build defines it from the files in locales/. */
declare const LANGUAGES: Record<string, string>;

/** The id of a message that has no variables. The build declares `Messages` from the catalogue. */
type Label = { [Id in keyof Messages]: Messages[Id] extends [] ? Id : never }[keyof Messages];

/** There is no effect while no table is open. */
type Act = (action: Action) => Effect | undefined;
type Piece = PieceView;

/** What a button or a key can ask for: one of Rust's commands, or one of the page's own. */
type ButtonCommand = Command | `page.${string}`;

type InGame = (view: View, table: import("./parlour.js").Table) => unknown;

/** What the page has to say of a command. Without `inGame` or `anywhere` it is Rust's action of that name. */
interface Handler {
  /** Limits all the rest to the views for which this holds. */
  when?(view: View): boolean;
  inGame?: InGame;
  /** Given for a command that needs no table. */
  anywhere?(): unknown;
  isAllowed?(view: View): boolean;
  /** Whether the bar wants its button, while it is allowed. */
  isInBar?(view: View): boolean;
  /** Whether the menu wants its button, while it is allowed. */
  isInMenu?(view: View): boolean;
  isPressed?(view: View): boolean;
  /** Its shortcut, in lower case. */
  key?: string;
  /** Whether its button keeps the focus when a key presses it, to be pressed again. */
  keepsFocus?: boolean;
}

type Commands = Partial<Record<ButtonCommand, Handler>>;

/** A change of the table. There is no action if it came from storage. */
interface Change {
  view: View;
  effect: Effect;
  action?: Action;
}

/** A button on a game's card on the home page. */
interface CardButton {
  /** A card has one main button. Those of `more` show when they are asked for. */
  row: "main" | "extras" | "more";
  /** Its place in the row. */
  order: number;
  label: string;
  /** A line under the label. */
  note?: string;
  /** Whether that line has a tick. */
  isDone?: boolean;
  open(): unknown;
}

/** Something of the player's own, at the top of the home page. */
interface Tile {
  label: string;
  note: string;
  /** One of the icons, for a tile that has no picture of a board. */
  icon: string;
  /** The tag of the stored game that it goes on with, so that the page need not offer that twice. */
  tag?: string;
  /** Without it, the tile only tells. */
  open?(): unknown;
}

interface LegendItem {
  isShown: boolean;
  /** The class that pictures the mark. */
  sign?: string;
  label: Label;
}

/** All that a folder of features/ can add to the page. It gives only the parts that it needs. */
interface Feature {
  commands?: Commands;
  /** Called after every change of any table. */
  show?(change: Change): void;
  /** Called whenever the board's spots have been laid out. */
  showBySpots?(view: View, spots: Rect[]): void;
  /** Called when no table is open any more. */
  clear?(): void;
  /** Draws over the board. */
  paint?(pen: Pen, scene: Scene): void;
  legend?(view: View): LegendItem[];
  /** The numbers of the moves that the list should mark as mistakes. */
  slips?(view: View): number[] | undefined;
  /** The action that turns to a line of the list which is not on the board. The game's own has no index. */
  goToLine?(index: number | null, place: number): Action;
  /** Whether somebody is waiting for the player, which the tab's title shows. */
  isAwaited?(view: View): boolean;
  /** How many milliseconds to leave a move in view before the next that is due. */
  pause?(view: View): number | undefined;
  beforeTouch?(view: View): void;

  /** What follows the game's name in the address of this view. */
  routeOf?(view: View): string[] | undefined;
  /** Follows `#/GAME/WORD/…`, if the word is the feature's. */
  followRoute?(game: Kind, word: string, rest: string[]): Promise<unknown> | undefined;

  showHome?(): void;
  /** Called when progress or the language has changed, for a feature with a screen of its own. */
  renewScreen?(): unknown;
  /** There is no overview until a new player's wasm has come. */
  cardButtons?(board: BoardModule, overview: Overview | undefined): CardButton[];
  /** For a player who has been here before. `games` has the one last played first. */
  tiles?(games: Kind[]): Tile[];

  /** What to do first with a game from a file or a paste that takes the place of this view. */
  onOpening?(view: View): (() => Action) | undefined;
  /** Reads a picture, unless it is for a later feature to read. */
  openPicture?(file: Blob): Promise<unknown> | undefined;
  /** Takes the board of a refused file, for the player to correct. */
  openDraft?(draft: string): void;
  /** Called before a file from the share sheet is opened. */
  beforeSharedFile?(): Promise<void>;
}

/** A file of several levels. */
interface Pack {
  id: string;
  name?: string;
  text: string;
}

/** When a stored game was last opened or changed. */
interface Opening {
  /** By the device's clock, to show. */
  opened: number;
  /** It only ever rises, to sort by. */
  order: number;
}

interface StoredEntry extends Entry, Opening {
  /** One for its shelf and one for each tag, for the index. */
  keys: [tag: string, game: Kind, order: number][];
}

type Pen = CanvasRenderingContext2D;

interface Point {
  x: number;
  y: number;
}

interface Rect extends Point {
  width: number;
  height: number;
}

/** Where everything is, in CSS pixels. */
interface Layout {
  /** The size of a piece's cell. */
  unit: number;
  cells: Rect[];
  /** What can be touched in play: cells, or whole columns. */
  spots: Rect[];
  /** Where a piece is held over a spot. */
  hand(spot: number): Point;
  /** Where a move's mark goes. */
  markAt(move: Gesture): Point;
}

/** A piece as it is just now, in flight or at rest. */
interface Sprite extends Point {
  piece: Piece;
  cell: number;
  scale: number;
  /** How much of its width shows, which is less than 1 while it turns over. */
  breadth: number;
  alpha: number;
  isRaised: boolean;
  /** The spot that it has left, while it flies to another. */
  source?: number;
  /** How much of its flight is over, from 0 to 1. */
  flown: number;
  /** It goes from 0 to 1 in the moment after the piece has landed. */
  settled: number;
}

interface Scene {
  view: View;
  layout: Layout;
  /** Raised ones come last. */
  sprites: Sprite[];
  /** The spot under the pointer or the keyboard's cursor. */
  aim: number | null;
  /** Whether every piece has landed. */
  isAtRest: boolean;
}

interface Flight {
  milliseconds: number;
  /** The place at a time from 0 to 1. */
  at(time: number): Point;
}

interface Journey {
  from: Point;
  to: Point;
  /** The hands over the two spots, if the piece changes spot. */
  via: Point[];
  isToOtherSpot: boolean;
  unit: number;
}

interface Sound {
  name: Cue | "capture" | "disc" | "ball" | "stream" | "cork";
  /** When it comes, as a part of the time that the move takes. */
  at: number;
  /** How full the stack is that a piece has come to, from 0 to 1. */
  fullness?: number;
}

/** A rule in words, and a picture of it. */
interface Rule {
  text: Label;
  /** In one-line notation. */
  position: string;
  move?: Gesture | null;
  /** The word of the optional rule that it is about. */
  onlyWith?: string;
}

/** All that the page knows about one game. */
interface BoardModule {
  /** The catalogue has its title and blurb under this name. */
  name: Kind;
  isForOne?: boolean;
  isReadFromPictures?: boolean;
  /** Where the sides want different things: a position that each has won, in the middle of the board. */
  goals?: [string, string];
  rules: Rule[];
  /** The position on the home page, in one-line notation. */
  showpiece: string;
  /** Absent where there is only one size. */
  sizes?: {
    labels: [columns: Label, rows: Label];
    presets: (Size & { label: Label })[];
  };
  /** Whether its moves are too many to mark at once, so that a mark shows the best places to lift from. */
  marksSources?: boolean;
  layout(view: View, width: number, height: number): Layout;
  draw(pen: Pen, scene: Scene): void;
  /** Draws a piece around the origin, to fill a cell of size `unit`. */
  drawPiece(pen: Pen, piece: Piece, unit: number): void;
  fly(journey: Journey): Flight;
  /** What the view's last move sounds like. */
  soundsOfMove(before: BoardView, view: View): Sound[];
}

interface Window {
  /** The wasm, if `boot.js` has asked for it. */
  earlyWasm?: Promise<Response>;
  /** The Navigation API, which older browsers and TypeScript's own types lack. */
  navigation?: {
    addEventListener(type: "navigate", listener: (event: Event & { navigationType: NavigationType }) => void): void;
  };
}
