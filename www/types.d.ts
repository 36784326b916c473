// The shapes that cross the wasm boundary (see src/table), and those that the page's modules share.

type Side = "first" | "second";
type Player = "person" | "beginner" | "easy" | "medium" | "hard" | "perfect";
type PuzzleSource = { endless: string } | { daily: string };

interface GridSize {
  columns: number;
  rows: number;
}

type Action =
  | "greet"
  | "putBack"
  | "undo"
  | "redo"
  | "resume"
  | "restart"
  | "playAgain"
  | "swapTurn"
  | "hint"
  | "rescue"
  | "showFewest"
  | "showSolution"
  | "pause"
  | "retry"
  | "tick"
  | "reconsider"
  | "clear"
  | { touch: number }
  | { release: number }
  | { type: string }
  | { goTo: number }
  | { newGame: [GridSize, [Player, Player], number | null] }
  | { newPuzzle: PuzzleSource }
  | { seat: [Side, Player] }
  | { warnOfDeadEnds: boolean }
  | { analyse: boolean }
  | { review: boolean }
  | { tryAgain: number }
  | { answer: [question: string, answer: string, isComplete: boolean] }
  | { brush: string | null }
  | { resize: GridSize };

type Act = (action: Action) => Effect;
type Cue = "move" | "refusal" | "win" | "end";

interface Effect {
  cue: Cue | null;
  branch: "new" | "fork" | "detour" | "rejoin" | null;
  transcript: string;
  announcement: string;
  download: boolean;
  error: string | null;
}

interface Piece {
  symbol: string;
  name: string;
  paint: string;
}

interface Board extends GridSize {
  pieces: Piece[];
  tokens: { id: number; symbol: string; cell: number }[];
  isStacked: boolean;
  isByCell: boolean;
  spots: string[];
  highlights: number[];
}

interface Gesture {
  from: number | null;
  to: number;
}

interface Mark extends Gesture {
  grade: number | null;
  label: string;
  isProven: boolean;
  isBest: boolean;
}

interface Review {
  points: ({ height: number; isProven: boolean } | null)[];
  ends: [string, string];
  slips: { ply: number; heading: string; text: string }[];
  summary: string;
}

interface Seat {
  side: Side;
  name: string;
  goal: string;
  symbol: string;
  player: Player;
  isToMove: boolean;
}

interface Play {
  title: string;
  isFinished: boolean;
  lifts: boolean;
  lifted: number | null;
  options: (Gesture & { isFatal: boolean })[];
  lastMove: Gesture | null;
  hint: Gesture | null;
  slip: Gesture | null;
  marks: Mark[] | null;
  review: Review | null;
  tip: string | null;
  questions: string[];
  isDue: boolean;
}

interface View {
  game: string;
  board: Board;
  status: {
    headline: string;
    detail: string;
    tone: "plain" | "good" | "bad";
    offers: { label: string; command: string }[];
  };
  seats: Seat[];
  history: string[];
  place: number;
  canUndo: boolean;
  canRedo: boolean;
  isOver: boolean;
  play: Play | null;
  editor: { brush: string | null; isLegal: boolean; draft: string } | null;
}

interface Download {
  name: string;
  text: string;
  caveat?: string | null;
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
  /** Where a move's mark goes, when it is the `nth` of `count` from the same spot. */
  markAt(move: Gesture, nth: number, count: number): Point;
}

/** A piece as it is just now, in flight or at rest. */
interface Sprite extends Point {
  piece: Piece;
  cell: number;
  scale: number;
  alpha: number;
  isRaised: boolean;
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

/** All that the page knows about one game. */
interface BoardModule {
  name: string;
  title: string;
  blurb: string;
  rules: string[];
  /** The position on the home page, in one-line notation. */
  showpiece: string;
  /** Absent where there is only one size. */
  sizes?: {
    labels: [columns: string, rows: string];
    presets: (GridSize & { label: string })[];
  };
  /** Whether a mark must say where its move goes. */
  namesTargets?: boolean;
  layout(view: View, width: number, height: number): Layout;
  draw(pen: Pen, scene: Scene): void;
  /** Draws a piece around the origin, to fill a cell of size `unit`. */
  drawPiece(pen: Pen, piece: Piece, unit: number): void;
  fly(journey: Journey): Flight;
}
