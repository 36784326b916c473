// The shapes that the page's modules share. Those that cross from Rust are in boundary.d.ts.

/** Each language's tag, and its name for itself. The build defines it from the files in locales/. */
declare const LANGUAGES: Record<string, string>;

/** The id of a message that has no variables. The build declares `Messages` from the catalogue. */
type Label = { [Id in keyof Messages]: Messages[Id] extends [] ? Id : never }[keyof Messages];

/** There is no effect while no table is open. */
type Act = (action: Action) => Effect | undefined;
type Piece = PieceView;

/** What a button or a key can ask for. */
type ButtonCommand =
  | Exclude<
      Command,
      | "move"
      | "goTo"
      | "goToLine"
      | "seat"
      | "name"
      | "invite"
      | "receive"
      | "tryAgain"
      | "arrange"
      | "saw"
      | "blunders"
      | "deadEnds"
    >
  | typeof import("./allowed.js").PAGE_COMMANDS[number];

/** A pack of levels. Its text has a character for each byte, since only Rust knows their encoding. */
interface Pack {
  id: string;
  name?: string;
  text: string;
}

/** How a game came to be. */
type Origin = Pick<Entry, "isOpened" | "isSideLine" | "pack">;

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
  unit: number;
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
}
