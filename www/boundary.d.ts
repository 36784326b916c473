// Generated from the Rust types. To renew it: PARLOUR_RENEW=1 cargo test --lib

type Command =
  | `table.${"move" | "type" | "undo" | "redo" | "goTo" | "resume" | "restart" | "seat" | "nudge" | "hint" | "solve" | "rescue" | "promote" | "downloadBoard" | "downloadGame" | "share" | "copyMoves" | "retryEngine" | "listPack" | "nextInPack"}`
  | `start.${keyof ModeViews}`
  | `versus.${"swapTurn" | "name" | "playAgain" | "swapSides" | "harder" | "easier"}`
  | `friend.${"name" | "sent" | "resign" | "playOn" | "rematch" | "openOther" | "send"}`
  | `live.${"join" | "askAsHost" | "askAsGuest" | "letIn" | "keepOut" | "turnOut" | "freeSeat" | "offerPass" | "name" | "sent" | "resign" | "playOn" | "rematch" | "askTakeBack" | "allowTakeBack" | "refuseTakeBack" | "openOther" | "acknowledge" | "seen" | "hear" | "connect" | "send"}`
  | `puzzle.${"next" | "shareResult"}`
  | `lesson.${"nextTask" | "goOn" | "return"}`
  | `practice.${"next" | "goOn"}`
  | `solitaire.${"newDeal" | "showTarget" | "addTube" | "addTubeAndSolve"}`
  | `level.${"next" | "addTube"}`
  | `mystery.${"next" | "addTube"}`
  | `survey.${"saw" | "carried" | "deeper" | "restarted" | "addPicture" | "takeBack" | "otherVersion" | "nextSteps" | "earlierSteps" | "showSolution" | "addTube" | "enterStart"}`
  | `study.${"clear" | "bring" | "edit"}`
  | `editor.${"brush" | "correct" | "rule" | "resize" | "clear" | "swapTurn" | "keepSides" | "swapSides" | "otherVersion" | "remind" | "play" | "solve" | "leave" | "startAfresh"}`
  | `variation.${"leave" | "leaveAt" | "delete"}`
  | `review.${"close" | "tryAgain"}`
  | `retry.${"again" | "leave"}`
  | `solution.${"play" | "pause" | "nextSteps" | "earlierSteps" | "leave"}`
  | `demonstration.${"leave"}`
  | `rehearsal.${"again" | "swapSides" | "leave"}`
  | `puzzleMaker.${"leave"}`
  | `levelMaker.${"leave"}`
  | `analysis.${"stop"}`;

/**
 * Anything that can be asked of a table, or told to it.
 */
type Action = { "table": TableAction } | { "news": News } | { "start": Start } | { "versus": VersusAction } | { "friend": FriendAction } | { "live": LiveAction } | { "puzzle": PuzzleAction } | { "lesson": LessonAction } | { "practice": PracticeAction } | { "solitaire": SolitaireAction } | { "level": LevelAction } | { "mystery": MysteryAction } | { "survey": SurveyAction } | { "study": StudyAction } | { "editor": EditorAction } | { "variation": VariationAction } | { "review": ReviewAction } | { "retry": RetryAction } | { "solution": SolutionAction } | { "demonstration": DemonstrationAction } | { "rehearsal": RehearsalAction } | { "puzzleMaker": PuzzleMakerAction } | { "levelMaker": LevelMakerAction } | { "analysis": AnalysisAction };

/**
 * One piece of help. Having the same again adds nothing.
 */
type Aid = {
/**
 * What the help was.
 */
kind: AidKind,
/**
 * Tells it from others of its kind, such as the hints in other positions.
 */
about?: number, };

/**
 * A kind of help.
 */
type AidKind = "hint" | "wrongMove" | "analysis" | "solution" | "extraTube" | "restart";

/**
 *What can be done in [`Analysis`].
 */
type AnalysisAction = "stop";

/**
 * What analysis marks on the board.
 */
type AnalysisView = {
/**
 * One for each legal move. It is absent while the mode on top permits no analysis.
 */
marks: Array<Mark> | null,
/**
 * Whether every move has the same result, which the status then says once.
 */
isUnanimous: boolean, };

/**
 * Pieces on a grid.
 */
type BoardView = { columns: number, rows: number,
/**
 * The game's optional rules, on or off.
 */
rules: Array<RuleView>,
/**
 * How many columns stand in each row, where that is not left to the page.
 */
shelves: Array<number>,
/**
 * The kinds of piece.
 */
pieces: Array<PieceView>, tokens: Array<Token>,
/**
 * Whether pieces fall to the bottom of their column.
 */
isStacked: boolean,
/**
 * Whether a spot is a cell, rather than a column.
 */
isByCell: boolean,
/**
 * Whether it is being set up, rather than played on.
 */
isDraft: boolean,
/**
 * Each spot's name and contents, in words.
 */
spots: Array<string>,
/**
 * The cells to single out.
 */
highlights: Array<number>, };

/**
 * A value for each side, the first side's first.
 */
type BySide<T> = [T, T];

/**
 * Where a device meets the others on the relay.
 */
type Channel = {
/**
 * The topics of the two seats, and the one for devices that have no seat yet.
 */
topics: [string, string, string],
/**
 * What this device has to say. One that only watches says nothing.
 */
post: Post | null,
/**
 * The topics that say whether this device's player is here, and whether the friend is.
 */
presence: [string, string] | null,
/**
 * Present for a player.
 */
reactions: Reactions | null, };

type ChartPoint = {
/**
 * From -100 at the bottom of the chart to 100 at the top.
 */
height: number, isProven: boolean, };

/**
 * A legal move.
 */
type Choice = { from: number | null, to: number,
/**
 * Whether it hands the opponent the game on the spot.
 */
isFatal: boolean,
/**
 * Whether it loses at once, if the player has asked to be warned.
 */
isBlunder: boolean, };

/**
 * How things stand between a live game and the relay. It is never stored.
 */
type Connection = {
/**
 * Whether the relay can be reached.
 */
relay: RelayState,
/**
 * Whether the friend has this game open.
 */
isFriendHere: boolean, };

/**
 * An event worth a sound.
 */
type Cue = "move" | "refusal" | "win" | "end";

/**
 *What can be done in [`Demonstration`].
 */
type DemonstrationAction = "leave";

/**
 * How hard a puzzle is.
 */
type Difficulty = "easy" | "medium" | "hard";

/**
 * A file for the player to keep.
 */
type Download = {
/**
 * A name that is safe on any system.
 */
name: string,
/**
 * Its contents.
 */
text: string,
/**
 * What it fails to keep.
 */
caveat: string | null, };

/**
 * What is drawn to explain the status.
 */
type DrawingView = {
/**
 * A move that is recommended.
 */
advised: Gesture | null,
/**
 * The spot to tap next, for a player who is being shown how to move.
 */
pointsAt: number | null,
/**
 * A move that was wrong.
 */
slip: Gesture | null,
/**
 * The reply that shows it up.
 */
reply: Gesture | null,
/**
 * The cells and lines that the status speaks of.
 */
reason: Reason | null, plan: PlanView | null,
/**
 * The moves that a hint says to choose from.
 */
shortlist: Array<Gesture>, threats: Array<Threat>,
/**
 * Whether a mode marks the moves itself, so that their places are taken.
 */
hasMarks: boolean,
/**
 * Whether this is one of a player's first games, in which the board marks what can move.
 */
isGuided: boolean,
/**
 * Whether to picture how each side wins.
 */
showsGoals: boolean, };

/**
 *What can be done in [`Editor`].
 */
type EditorAction = { "brush": { symbol: string | null, } } | "correct" | { "rule": { word: string, isOn: boolean, } } | { "resize": { size: Size, } } | "clear" | "swapTurn" | "keepSides" | "swapSides" | "otherVersion" | "remind" | "play" | "solve";

/**
 * What only the editor shows.
 */
type EditorView = {
/**
 * The piece in hand. The eraser has none.
 */
brush: string | null,
/**
 * Whether a touch turns a cell to the next likeliest thing instead.
 */
isCorrecting: boolean,
/**
 * How many of each of the board's pieces are left to place, where their number is fixed.
 */
left: Array<number>,
/**
 * The cells that a picture left in doubt.
 */
doubts: Array<number>,
/**
 * The board's left, top, right and bottom in that picture, in thousandths.
 */
frame: [number, number, number, number] | null,
/**
 * The middles of its corner places, if the player can move them and have the picture read again.
 */
corners: [[number, number], [number, number], [number, number], [number, number]] | null,
/**
 * Whether that picture shows a liquid.
 */
showsLiquid: boolean,
/**
 * The work so far, for [`Editor::of_draft`].
 */
draft: string, };

/**
 * What the page does beside drawing the new view.
 */
type Effect = {
/**
 * Whether the action was not allowed, and so changed nothing.
 */
isRefused: boolean,
/**
 * Whether the game must be stored again.
 */
isChanged: boolean,
/**
 * The games that the table has left for another, as they are to be stored.
 */
left: Array<LeftGame>,
/**
 * Other games to store, such as the last one of a match that has gone on to the next.
 */
filed: Array<Entry>,
/**
 * Whether the board is a new one, rather than one that pieces have moved on.
 */
isAnotherBoard: boolean,
/**
 * What has just happened, for the player's progress. The page gives the facts their times.
 */
facts: Array<FactSheet>,
/**
 * What to sound, and to show in motion.
 */
cue: Cue | null,
/**
 * Text to add to the transcript.
 */
transcript: string,
/**
 * Words for a screen reader that the status does not have.
 */
announcement: string,
/**
 * Whether to download the board.
 */
download: boolean,
/**
 * Why the values of a form were refused.
 */
error: string | null, };

/**
 * How a game has ended for the people at this device.
 */
type Ending = "win" | "draw" | "loss";

/**
 * How the engine is doing, as far as one game goes.
 */
type EngineState = "ready" | { "fetching": number } | "bookMissing" | "failed";

/**
 * A saved game, with what the page needs in order to find it without opening it.
 */
type Entry = {
/**
 * Its key in storage.
 */
id: GameId,
/**
 * Which game it is.
 */
game: Kind,
/**
 * Which of the game's addresses it is open at, such as `play` or `edit`.
 */
shelf: string,
/**
 * Further words to find it by, such as `level 12`.
 */
tags: Array<string>,
/**
 * Whether anybody would miss it. If not, it goes when another takes its place on the shelf.
 */
isWorthKeeping: boolean,
/**
 * The saved game.
 */
text: string, };

/**
 * An event, and when it happened.
 */
type Fact = {
/**
 * What happened.
 */
event: FactEvent,
/**
 * The day that it counts for. It is 0 where an earlier release kept no date.
 */
day: number,
/**
 * Its place among all the facts.
 */
at: number, };

/**
 * Something that has happened.
 */
type FactEvent = { "helped": Aid } | { "ended": { skill: Skill, size: Size | null, ending: Ending, } } | { "passed": { level: number, isMystery: boolean, stars: number, } } | { "begun": Difficulty } | { "idea": string } | "failed" | "won" | { "mistake": GameId } | "missed" | "recalled" | { "taskDone": { task: number, tasks: number, } } | { "earlierWins": { skill: Skill, wins: number, } };

/**
 * All the facts about one subject. It is one item of browser storage, and of a backup.
 */
type FactSheet = {
/**
 * Its key in storage, which follows from the game and the subject.
 */
id: string,
/**
 * Which game it belongs to.
 */
game: Kind,
/**
 * What the facts are about.
 */
subject: Subject,
/**
 * The earliest first.
 */
facts: Array<Fact>,
/**
 * When a position is to be tried again. It follows from the facts, and is kept for the index.
 */
due?: number, };

/**
 * What a review has found so far.
 */
type Findings = {
/**
 * One for the start and one for each move. They arrive from the last backwards.
 */
points: Array<ChartPoint | null>,
/**
 * What the top and the bottom of the chart stand for.
 */
ends: [string, string],
/**
 * Those that changed the result come first, and then those that cost most moves.
 */
slips: Array<ReviewStop>,
/**
 * The story and the winner's plan, which are listed before the slips.
 */
highlights: Array<ReviewStop>,
/**
 * How many there are, and how sure that is.
 */
summary: string, };

/**
 *What can be done in [`Friend`].
 */
type FriendAction = { "name": { names: BySide<string>, } } | "sent" | "resign" | "playOn" | "rematch" | "openOther";

/**
 * A new game to invite a friend to.
 */
type FriendStart = {
/**
 * The size and the rules.
 */
options: Options,
/**
 * The side that is played on this device.
 */
side: Side,
/**
 * What the two sides are called.
 */
names: BySide<string>, };

/**
 * What only a game by link shows.
 */
type FriendView = {
/**
 * The side that is played on this device.
 */
side: Side,
/**
 * The names that the two sides have been given. One may be empty.
 */
names: BySide<string>,
/**
 * The route of the link to send to the friend.
 */
link: string,
/**
 * The words to send with it.
 */
note: string,
/**
 * Whether the friend has yet to come.
 */
isInviting: boolean,
/**
 * Whether to offer a field for the player's name.
 */
asksName: boolean, };

/**
 * Every copy of a game has the same id: in any tab, file or backup.
 */
type GameId = string;

/**
 * A way from one spot to another. A *spot* is what can be touched: a column where pieces stack,
 * otherwise a cell.
 */
type Gesture = {
/**
 * The spot that a piece leaves, unless the piece is new.
 */
from: number | null,
/**
 * The spot that it goes to.
 */
to: number, };

/**
 * How a move stands, at a glance.
 */
type Grade = "bad" | "unknown" | "even" | "good";

/**
 * How a move is made just now.
 */
type HandView = {
/**
 * Whether a move begins by picking a piece up.
 */
lifts: boolean,
/**
 * The spot whose piece is picked up.
 */
lifted: number | null,
/**
 * How many pieces are picked up from it.
 */
handful: number,
/**
 * The moves that are open to a person.
 */
choices: Array<Choice>, };

/**
 * An idea, for a link to its lesson.
 */
type IdeaLink = { id: string, name: string, };

/**
 * One idea in the list.
 */
type IdeaView = {
/**
 * The id of its lesson.
 */
id: string,
/**
 * What it is called.
 */
name: string,
/**
 * How well the player knows it.
 */
mastery: Mastery,
/**
 * Whether puzzles can be chosen by it.
 */
hasPuzzles: boolean, };

/**
 * One of Parlour's games. It displays as the name used in commands, routes and files.
 */
type Kind = "three-musketeers" | "ball-sort" | "connect-four";

/**
 * A game that the table has left.
 */
type LeftGame = {
/**
 * The game as it was left.
 */
entry: Entry,
/**
 * Whether the next game has all that was in it, so that it need not be kept.
 */
isReplaced: boolean, };

/**
 * A lesson as the files in `lessons/` hold it, and the place in it.
 */
type Lesson = {
/**
 * What its messages and its facts are named for.
 */
id: string,
/**
 * In order.
 */
tasks: Array<LessonTask>,
/**
 * The one on the board, counted from 0.
 */
task?: number,
/**
 * The page's address from which a link led here.
 */
origin?: string, };

/**
 *What can be done in [`Lesson`].
 */
type LessonAction = "nextTask";

/**
 * One task of a lesson.
 */
type LessonTask = {
/**
 * The position, in one-line notation. The learner has the move.
 */
start: string,
/**
 * Each right way through, as moves with spaces between them. With none, any move will do, or
 * in a game for one any solution.
 */
lines: Array<string>,
/**
 * A first move to point out, for somebody who has never made one.
 */
example?: string,
/**
 * Whether each side's threats are marked.
 */
showsThreats?: boolean,
/**
 * Whether a right move is told by the plan that it reaches.
 */
showsPlan?: boolean, };

/**
 * Where the learner is, for the page's address.
 */
type LessonView = {
/**
 * Which lesson it is.
 */
id: string,
/**
 * The task on the board, counted from 0.
 */
task: number,
/**
 * The address to go back to.
 */
origin: string | null, };

/**
 *What can be done in [`Level`].
 */
type LevelAction = "next" | "addTube";

/**
 * One level of a file, as the player has chosen to play it.
 */
type LevelChoice = {
/**
 * The file's name, unless it was pasted.
 */
name?: string | null,
/**
 * Counted from 0.
 */
level: number,
/**
 * The key under which the page keeps a file of several levels.
 */
pack?: string | null,
/**
 * Whether to turn each column upside down.
 */
flip: boolean,
/**
 * How many empty columns to add.
 */
extraColumns: number,
/**
 * The rules that the file is not to decide.
 */
rules: Record<string, boolean>, };

/**
 *What can be done in [`LevelMaker`].
 */
type LevelMakerAction = "leave";

/**
 * A numbered level to play.
 */
type LevelStart = {
/**
 * Counted from 1.
 */
number: number,
/**
 * Whether it is one of the mystery levels, which have their own numbers.
 */
isMystery: boolean, };

/**
 * What a level shows of its own.
 */
type LevelView = {
/**
 * What it has earned, while the board shows its end.
 */
stars: number | null,
/**
 * Which level it is, if it is a numbered one.
 */
number: number | null, };

/**
 * One line in the list of moves.
 */
type LineView = {
/**
 * Which of the game's variations it is, unless it is the main line.
 */
variation: number | null,
/**
 * How many moves it shares with the main line, and so leaves out.
 */
fork: number,
/**
 * The moves that are listed.
 */
moves: Array<MoveView>,
/**
 * How many moves come before those.
 */
start: number,
/**
 * How many moves the whole line has.
 */
length: number,
/**
 * How many of them are on the board, if this is the line on the board.
 */
place: number | null, };

/**
 * A game in a list.
 */
type Listing = { title: string,
/**
 * Who plays, unless it is a game for one or the title says so.
 */
players: string | null,
/**
 * How many moves there are, and how it ended.
 */
progress: string,
/**
 * Whether the game's own line has ended.
 */
isFinished: boolean,
/**
 * Whether there is anything left to play or to follow.
 */
isUnderWay: boolean,
/**
 * Whether somebody elsewhere is waiting for the player.
 */
isAwaited: boolean,
/**
 * Present if the game is a level of a stored pack.
 */
pack: PackLevel | null, };

/**
 *What can be done in [`Live`].
 */
type LiveAction = "join" | "askAsHost" | "askAsGuest" | "letIn" | "keepOut" | "turnOut" | "freeSeat" | "offerPass" | { "name": { name: string, } } | "sent" | "resign" | "playOn" | "rematch" | "askTakeBack" | "allowTakeBack" | "refuseTakeBack" | "openOther" | "acknowledge" | "seen" | { "hear": { messages: Array<Array<number>>, } } | { "connect": { relay: RelayState, isFriendHere: boolean, } };

/**
 * What only a live game shows.
 */
type LiveView = {
/**
 * The side that is played on this device. A visitor has none.
 */
side: Side | null,
/**
 * The names that the two sides have been given. One may be empty.
 */
names: BySide<string>,
/**
 * The route of the link to send to the friend. A copy from a file has none.
 */
link: string | null,
/**
 * The words to send with it.
 */
note: string,
/**
 * The route of the link that seats another device, from when one is asked for until it is used.
 */
passLink: string | null,
/**
 * Whether the friend has yet to come.
 */
isInviting: boolean,
/**
 * What is waiting for the player, for the home page.
 */
waiting: string | null,
/**
 * Whether the page is to say when the player has had the game in view.
 */
hasUnseenNews: boolean,
/**
 * Whether to offer a field for the player's name.
 */
asksName: boolean,
/**
 * What the table was last told of the relay.
 */
connection: Connection,
/**
 * Where the match is on the relay. A copy from a file does not know.
 */
channel: Channel | null, };

/**
 * The value of one legal move.
 */
type Mark = {
/**
 * The spot that the move lifts from, if it lifts.
 */
from: number | null,
/**
 * The spot that it goes to.
 */
to: number,
/**
 * It is absent until the engine has come to this move.
 */
grade: Grade | null,
/**
 * How soon, or how many moves it wastes: a character or three.
 */
label: string,
/**
 * Whether the value is exact.
 */
isProven: boolean,
/**
 * Whether no move is better, and some are worse.
 */
isBest: boolean,
/**
 * The move and its value in words.
 */
text: string,
/**
 * Why it has that value.
 */
reason: Reason | null, };

/**
 * How well an idea is known.
 */
type Mastery = "new" | "learning" | "sure";

/**
 * A mistake in words.
 */
type MistakeView = {
/**
 * The move, and what it cost.
 */
played: string,
/**
 * The reply and what comes of it, if there is one.
 */
allowed: string | null,
/**
 * A move that would have held.
 */
better: string, };

/**
 * A view for each mode that is open.
 */
type ModeViews = { versus: NoView | null, friend: FriendView | null, live: LiveView | null, puzzle: PuzzleView | null, lesson: LessonView | null, practice: PracticeView | null, solitaire: NoView | null, level: LevelView | null, mystery: LevelView | null, survey: SurveyView | null, study: NoView | null, editor: EditorView | null, variation: NoView | null, review: ReviewView | null, retry: NoView | null, solution: SolutionView | null, demonstration: NoView | null, rehearsal: NoView | null, puzzleMaker: NoView | null, levelMaker: NoView | null, analysis: AnalysisView | null, };

type MoveView = { side: Side,
/**
 * The piece that moved.
 */
symbol: string | null, name: string,
/**
 * The move in a few characters, for a strip on a phone.
 */
brief: string, };

/**
 *What can be done in [`Mystery`].
 */
type MysteryAction = "next" | "addTube";

/**
 * The `Start` of a mode that only another mode starts, or the `Action` of one that has none.
 */
type Never = never;

/**
 * What the page tells a table. It is never refused, and leaves the player's messages on show.
 */
type News = "shown" | "reworded" | { "answer": { question: string, answer: string, isComplete: boolean, } } | "reconsider" | { "engine": EngineState } | { "preferences": Preferences } | "readyOffline";

/**
 * The `View` of a mode that has nothing of its own to show.
 */
type NoView = Record<symbol, never>;

/**
 * What to store after a table has reported some facts.
 */
type Noted = {
/**
 * The sheets that have changed.
 */
put: Array<FactSheet>,
/**
 * The game's new summary. There is none if it must be made again from all the sheets.
 */
summary: unknown, };

/**
 * A button, and the command that it gives.
 */
type OfferView = { label: string, command: Command,
/**
 * Whether it is the obvious next step.
 */
isPrimary: boolean, };

/**
 * Everything that tells one form of a game from another. It travels whole, with the position,
 * through new games, links and the editor.
 */
type Options = {
/**
 * How wide the board is.
 */
columns: number,
/**
 * How high the board is.
 */
rows: number, };

/**
 * How a player stands in one game.
 */
type Overview = {
/**
 * The games against each difficulty that has been played.
 */
records: Array<RecordAgainst>,
/**
 * The ids of the lessons that are done.
 */
lessons: Array<string>,
/**
 * The level after the highest that has been passed.
 */
nextLevel: number,
/**
 * The next of the mystery levels.
 */
nextMysteryLevel: number,
/**
 * Whether today's puzzle is solved.
 */
isDailySolved: boolean,
/**
 * The puzzle rating.
 */
rating: number,
/**
 * How many puzzles were solved at the first try.
 */
solved: number,
/**
 * The difficulty that suits that rating.
 */
difficulty: Difficulty,
/**
 * How many positions are to be tried again today.
 */
due: number,
/**
 * Whether today's practice is done.
 */
isDayDone: boolean,
/**
 * The side that the course teaches to win, if there is a course.
 */
side: Side | null,
/**
 * The course's parts, in order.
 */
parts: Array<PartOverview>,
/**
 * What the game's path shows.
 */
path: PathView, };

/**
 * A level of a stored pack, and how the pack is being read.
 */
type PackLevel = {
/**
 * The pack's key in storage.
 */
key: string,
/**
 * The name of the pack's file, unless it was pasted.
 */
name: string | null,
/**
 * Which level it is, counted from 0.
 */
level: number,
/**
 * How many levels the pack has.
 */
levels: number,
/**
 * Whether each column is turned upside down.
 */
flip: boolean,
/**
 * How many empty columns were added to this level.
 */
extraColumns: number,
/**
 * The rules that the player chose.
 */
rules: Record<string, boolean>, };

/**
 * One part of a course.
 */
type PartOverview = { number: number, title: string,
/**
 * How many of its exercises have been won unaided.
 */
won: number, exercises: number, };

/**
 * What a game's path shows.
 */
type PathView = {
/**
 * The next thing to do.
 */
next: StepView | null,
/**
 * In the order of the path.
 */
ideas: Array<IdeaView>,
/**
 * The id of the idea that most needs work.
 */
weakest: string | null,
/**
 * The puzzle rating on each of the latest days that had a puzzle.
 */
ratings: Array<[number, number]>,
/**
 * What today has brought so far, in sentences.
 */
gains: Array<string>,
/**
 * What is due, or comes back soon.
 */
coming: Array<string>, };

/**
 * A kind of piece.
 */
type PieceView = { symbol: string, name: string,
/**
 * Whether the name came from a file.
 */
named: boolean,
/**
 * A colour of the page's palette, or `#rrggbb`.
 */
paint: string,
/**
 * A number that no other piece of the board has, to choose a shape by.
 */
emblem: number, };

/**
 * A plan as the board shows it.
 */
type PlanView = {
/**
 * Whose it is.
 */
side: Side,
/**
 * Cells to join.
 */
pairs: Array<[number, number]>,
/**
 * Spots to mark, in order.
 */
spares: Array<number>,
/**
 * Moves to number, from the position on the board.
 */
march: Array<Gesture>,
/**
 * The cells that it wins with.
 */
goal: Array<number>, };

/**
 * Whom a player can give a side to.
 */
type Player = "person" | Skill;

/**
 * A message for the relay to keep.
 */
type Post = {
/**
 * One of the channel's topics.
 */
topic: string,
/**
 * All that the device knows of the match, sealed.
 */
message: Array<number>, };

/**
 *What can be done in [`Practice`].
 */
type PracticeAction = "next";

/**
 * What practice shows of its own.
 */
type PracticeView = {
/**
 * What the player chose to practise.
 */
routine: Routine, };

/**
 * The player's choices that bear on play.
 */
type Preferences = {
/**
 * Whether to say when a game for one can no longer be solved.
 */
warnsOfDeadEnds: boolean,
/**
 * Whether to mark the moves that lose at once.
 */
warnsOfBlunders: boolean, };

/**
 *What can be done in [`Puzzle`].
 */
type PuzzleAction = "next";

/**
 *What can be done in [`PuzzleMaker`].
 */
type PuzzleMakerAction = "leave";

/**
 * Where a puzzle comes from.
 */
type PuzzleSource = { "endless": Difficulty } | { "daily": string };

/**
 * What a puzzle shows of its own.
 */
type PuzzleView = {
/**
 * How the daily puzzle was solved, in words that give nothing away.
 */
dailyResult: string | null, };

/**
 * The few fixed things that players can say to each other. Neither the relay nor a device keeps them.
 */
type Reactions = {
/**
 * The topic on which this device's player sends them, and the friend's.
 */
topics: [string, string],
/**
 * Each one's name, and the message that stands for it in this match.
 */
codes: Array<[string, string]>, };

/**
 * A pattern that a move makes, stops or allows.
 */
type Reason = {
/**
 * The pattern's name, which the catalogue's `GAME-reason` selects on.
 */
motif: string,
/**
 * The cells that take part.
 */
cells: Array<number>,
/**
 * Pairs of cells to draw a line between.
 */
lines: Array<[number, number]>, };

/**
 * The games against one difficulty, on one size of board.
 */
type RecordAgainst = { skill: Skill,
/**
 * It is absent on the usual board.
 */
size: Size | null, won: number, drawn: number, lost: number, };

/**
 *What can be done in [`Rehearsal`].
 */
type RehearsalAction = "again" | "swapSides" | "leave";

/**
 * Whether the relay can be reached.
 */
type RelayState = "absent" | "connecting" | "up" | "down";

/**
 *What can be done in [`Retry`].
 */
type RetryAction = "again" | "leave";

/**
 *What can be done in [`Review`].
 */
type ReviewAction = "close" | "tryAgain";

/**
 * A row of the list.
 */
type ReviewStop = {
/**
 * How many moves come before the position that it leads to.
 */
ply: number,
/**
 * Which move it was, and whose.
 */
heading: string,
/**
 * What happened there, in a few words.
 */
text: string, };

/**
 * What a review shows beside the board.
 */
type ReviewView = {
/**
 * It is absent while another mode covers the review.
 */
findings: Findings | null,
/**
 * The mistake that comes next on the board.
 */
mistake: MistakeView | null, };

/**
 * What a player has chosen to practise.
 */
type Routine = "today" | { "part": number } | { "idea": string } | "start";

/**
 * An optional rule, as a form offers it.
 */
type RuleView = { word: string, question: string,
/**
 * For off and for on, unless it is a checkbox.
 */
answers: [string, string] | null, isOn: boolean, };

type SeatView = { side: Side, name: string, goal: string, symbol: string, player: Player, isToMove: boolean,
/**
 * Who sits there, in a word or two.
 */
who: string,
/**
 * Their wins in this sitting, once two people have finished a game.
 */
score: number | null, };

/**
 * One of the players.
 */
type Side = "first" | "second";

/**
 * The size of a board, written `7x6`. In Ball Sort the columns are tubes.
 */
type Size = {
/**
 * How wide the board is.
 */
columns: number,
/**
 * How high the board is.
 */
rows: number, };

/**
 * How well the computer plays: the page's six difficulties.
 *
 * ```
 * use parlour::{Engine, Skill, connect_four::Position};
 *
 * let threat: Position = "12121".parse()?;
 * let block = Engine::new().computer_move(&threat, Skill::Easy, 0);
 * assert_eq!(block, Some("1".parse()?));
 * # Ok::<(), Box<dyn std::error::Error>>(())
 * ```
 */
type Skill = "gentle" | "beginner" | "easy" | "medium" | "hard" | "perfect";

/**
 *What can be done in [`Solitaire`].
 */
type SolitaireAction = "newDeal" | "showTarget" | "addTube" | "addTubeAndSolve";

/**
 * A game to deal. With the rule that hides balls, it is a mystery game.
 */
type SolitaireStart = {
/**
 * The size and the rules.
 */
options: Options,
/**
 * The deal's number. Without one, any will do.
 */
deal?: number, };

/**
 *What can be done in [`Solution`].
 */
type SolutionAction = "play" | "pause" | "nextSteps" | "earlierSteps" | "leave";

/**
 * How to begin showing a solution.
 */
type SolutionStart = {
/**
 * Whether it plays by itself, rather than waiting after its first few steps.
 */
plays: boolean, };

/**
 * What a solution shows of its own.
 */
type SolutionView = {
/**
 * The moves to make now, while it is followed a few steps at a time.
 */
steps: Array<Step>,
/**
 * What it has earned, at the end of a numbered level.
 */
stars: number | null, };

/**
 * How a player stands in one game.
 */
type Standing = {
/**
 * Which game it is.
 */
game: Kind,
/**
 * The totals of all its facts.
 */
summary: unknown,
/**
 * The sheets of the positions that are due soonest, in that order.
 */
soonest: Array<FactSheet>, };

/**
 * A mode to start, with what it needs to be told.
 */
type Start = { "versus": VersusStart } | { "friend": FriendStart } | { "live": FriendStart } | { "puzzle": PuzzleSource } | { "lesson": Lesson } | { "practice": Routine } | { "solitaire": SolitaireStart } | { "level": LevelStart } | { "mystery": Never } | { "survey": Never } | { "study": StudyStart } | { "editor": null } | { "variation": VariationStart } | { "review": null } | { "retry": Never } | { "solution": SolutionStart } | { "demonstration": null } | { "rehearsal": null } | { "puzzleMaker": Never } | { "levelMaker": Never } | { "analysis": null };

type Status = {
/**
 * Whose turn it is, or the result.
 */
headline: string,
/**
 * A refusal, a hint, or how things stand.
 */
detail: string,
/**
 * How the detail is to be taken.
 */
tone: Tone,
/**
 * Buttons that make sense just now.
 */
offers: Array<OfferView>,
/**
 * The idea that the detail speaks of.
 */
idea: IdeaLink | null, };

/**
 * A move to make in the other app.
 */
type Step = {
/**
 * The tube that it takes from.
 */
from: number | null,
/**
 * The tube that it fills.
 */
to: number,
/**
 * The ball that moves.
 */
symbol: string | null,
/**
 * The move in a few characters.
 */
brief: string,
/**
 * The move in words, with its colour.
 */
text: string, };

/**
 * The next thing to do.
 */
type StepView = {
/**
 * How to begin it.
 */
way: WayToStep,
/**
 * What it is.
 */
title: string,
/**
 * About how long it takes.
 */
seconds: number, };

/**
 *What can be done in [`Study`].
 */
type StudyAction = "clear";

/**
 * What to study.
 */
type StudyStart = {
/**
 * Whether it is the game on the table, which has just been opened, and not a new one.
 */
takesGame: boolean, };

/**
 * What some facts are about.
 */
type Subject = { "try": GameId } | { "puzzle": string } | { "daily": number } | { "exercise": {
/**
 * The day on which it was begun.
 */
day: number,
/**
 * Its start in one-line notation, or the moves of an opening.
 */
start: string, } } | { "position": string } | { "mistake": {
/**
 * Which game it was in.
 */
game: GameId,
/**
 * How many moves came before it.
 */
ply: number, } } | { "lesson": string } | "firstGames";

/**
 *What can be done in [`Survey`].
 */
type SurveyAction = { "saw": { symbol: string, } } | "carried" | "deeper" | "restarted" | { "addPicture": { draft: string, } } | "takeBack" | "otherVersion" | "nextSteps" | "earlierSteps" | "showSolution" | "addTube" | "enterStart";

/**
 * What a player needs in order to make moves in the other app, and to say what came of them.
 */
type SurveyView = {
/**
 * The moves to make now.
 */
steps: Array<Step>,
/**
 * The colours that the ball in question could have, of those that are on the board.
 */
known: Array<PieceView>,
/**
 * Those that it could have which are not on the board yet.
 */
new: Array<PieceView>, };

/**
 * What a player or the clock can do at any table.
 */
type TableAction = { "touch": { spot: number, } } | { "release": { spot: number, } } | "dismiss" | { "type": { text: string, } } | "undo" | "redo" | { "goTo": { place: number, } } | "resume" | "restart" | { "seat": { side: Side, player: Player, } } | "nudge" | "hint" | "solve" | "rescue" | "promote" | "downloadBoard" | "tick";

/**
 * An empty cell that would win the game for a side.
 */
type Threat = {
/**
 * Which cell.
 */
cell: number,
/**
 * Who would win there.
 */
side: Side,
/**
 * Its row, counted from 1 at the bottom.
 */
row: number, };

/**
 * One piece. It keeps its `id` as it moves, so that the page can animate the difference.
 */
type Token = { id: number, symbol: string, cell: number, };

/**
 * How a message is to be taken.
 */
type Tone = "plain" | "good" | "bad";

/**
 *What can be done in [`Variation`].
 */
type VariationAction = "leave" | { "leaveAt": { place: number, } } | "delete";

/**
 * A position in one of the game's variations.
 */
type VariationStart = {
/**
 * Which variation, as the list of moves numbers them.
 */
index: number,
/**
 * After how many moves from the start.
 */
place: number, };

/**
 *What can be done in [`Versus`].
 */
type VersusAction = "swapTurn" | { "name": { side: Side, name: string, } } | "playAgain" | "swapSides" | "harder" | "easier";

/**
 * A new game for two.
 */
type VersusStart = {
/**
 * The size and the rules.
 */
options: Options,
/**
 * Who plays each side.
 */
players: BySide<Player>,
/**
 * Without names, two people who are at the table go on with their sitting.
 */
names?: BySide<string>, };

/**
 * Everything that there is to show.
 */
type View = {
/**
 * What each mode shows of its own.
 */
modes: ModeViews, game: Kind, id: GameId,
/**
 * The name of the mode that has the board.
 */
top: string,
/**
 * What to call this game, beside the name of its kind.
 */
title: string, board: BoardView, hand: HandView, drawing: DrawingView, status: Status,
/**
 * What may be done now. Every button, key and typed line goes by it.
 */
allowed: Command[],
/**
 * The two sides, or none in a game for one.
 */
seats: Array<SeatView>,
/**
 * The list of moves: the game's line, and then the variations near the board.
 */
lines: Array<LineView>,
/**
 * How many moves the line on the board has.
 */
length: number,
/**
 * How many of them are on the board.
 */
place: number, lastMove: Gesture | null,
/**
 * Whether the position on the board is the end of the game.
 */
isOver: boolean,
/**
 * Whether the game's own line has ended, wherever the board is.
 */
isFinished: boolean,
/**
 * How the game on the board has ended.
 */
ending: Ending | null,
/**
 * Whether the line on the board is only being shown, and is nobody's game.
 */
isOnlyShown: boolean,
/**
 * Whether the player has a moment to wait, as for the computer's move.
 */
isWaiting: boolean,
/**
 * Whether something is waiting for the table's `Tick` action.
 */
isDue: boolean,
/**
 * Present if the game is a level of a stored pack.
 */
pack: PackLevel | null,
/**
 * The smallest and the largest board of a new game.
 */
newSizes: [Size, Size], usualSize: Size,
/**
 * What the engine should be working on, most urgent first.
 */
questions: Array<string>,
/**
 * Whether the engine has a book that helps with this game.
 */
hasBook: boolean,
/**
 * Whether that book is likely to be needed, and so worth fetching now.
 */
expectsBook: boolean, };

/**
 * How a step is begun.
 */
type WayToStep = { "lesson": string } | "practice" | "puzzle";
