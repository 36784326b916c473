// Generated from the Rust types. To renew it: PARLOUR_RENEW=1 cargo test --lib

/**
 * A level that has been passed.
 */
type Achievement = {
/**
 * Which level it is.
 */
level: number,
/**
 * From 0 to 3.
 */
stars: number,
/**
 * Whether it is one of the mystery levels.
 */
isMystery: boolean, };

/**
 * Something that the player, the clock or the engine does. A table refuses what is not allowed.
 */
type Action = "greet" | "recap" | { "touch": number } | { "release": number } | "putBack" | { "type": string } | "undo" | "redo" | { "goTo": number } | { "goToLine": [number | null, number] } | "resume" | "restart" | { "newGame": [Options, [Player, Player], number | null] } | { "invite": [Options, Side, [string, string]] } | { "inviteLive": [Options, Side, [string, string], Key] } | { "name": [string, string] } | "sent" | { "resign": boolean } | { "receive": Stored } | { "catchUp": Stored } | { "connection": Connection } | "askTakeBack" | "allowTakeBack" | "refuseTakeBack" | "watch" | "takeSeat" | "playAgain" | { "again": Again } | { "newPuzzle": PuzzleSource } | { "level": number } | { "mysteryLevel": number } | { "saw": string } | "carried" | "deeper" | "restarted" | "unsay" | { "picture": string } | "nextSteps" | "earlierSteps" | { "fewSteps": boolean } | { "learn": Lesson } | { "practise": Plan } | "practiseHere" | { "journal": WrittenJournal } | "addStack" | { "seat": [Side, Player] } | "swapTurn" | "hint" | "nudge" | "showMe" | "rescue" | "showFewest" | "showSolution" | "solve" | "pause" | "leaveSolution" | { "warnOfDeadEnds": boolean } | { "warnOfBlunders": boolean } | { "guide": boolean } | { "winsRunning": WinsRunning } | { "analyse": boolean } | { "review": boolean } | { "tryAgain": number } | "retry" | "tick" | { "answer": [string, string, boolean] } | "reconsider" | { "engine": EngineState } | "readyOffline" | { "brush": string | null } | "correct" | { "rule": [string, boolean] } | { "resize": Size } | "clear";

/**
 * How the next game's opponent compares with the last one's.
 */
type Again = "same" | "harder" | "easier";

/**
 * The commands that may be given just now. A table refuses every other.
 */
type Allowed = Array<Command>;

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
 * Each spot's name and contents, in words.
 */
spots: Array<string>,
/**
 * The cells to single out.
 */
highlights: Array<number>, };

/**
 * How the stored games change. The one that was in play is always left as it is.
 */
type Branch = "new" | "fork" | "detour" | "rejoin";

/**
 * Where a device meets its friend on the relay, and what it has to tell there.
 */
type Channel = {
/**
 * The topic of this side's messages.
 */
own: string,
/**
 * The topic of the friend's.
 */
friends: string,
/**
 * The topic of the friend's messages in the next game.
 */
rematch: string,
/**
 * The topic that says whether this side is here.
 */
ownPresence: string,
/**
 * The topic that says whether the friend is.
 */
friendsPresence: string,
/**
 * Whether this device plays. One that only watches tells nothing.
 */
isSeated: boolean,
/**
 * The link to tell the relay, if there is anything to tell.
 */
link: string | null, };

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
 * What a button, a key or a touch asks for. `www/commands.js` must handle each that a button can have.
 */
type Command = "undo" | "redo" | "hint" | "nudge" | "showMe" | "restart" | "resume" | "playAgain" | "swapTurn" | "rescue" | "showFewest" | "showSolution" | "pause" | "leaveSolution" | "retry" | "clear" | "addStack" | "askTakeBack" | "allowTakeBack" | "refuseTakeBack" | "watch" | "takeSeat" | "carried" | "deeper" | "restarted" | "unsay" | "nextSteps" | "earlierSteps" | "practiseHere" | "move" | "goTo" | "goToLine" | "seat" | "name" | "invite" | "receive" | "tryAgain" | "arrange" | "saw" | "newGame" | "sameAgain" | "harder" | "easier" | "analyse" | "review" | "closeReview" | "puzzles" | "edit" | "leaveEditor" | "playDraft" | "solveDraft" | "freshDraft" | "addStackAndSolve" | "levels" | "lessons" | "nextLesson" | "practice" | "copyMoves" | "downloadBoard" | "downloadGame" | "share" | "send" | "sendAgain" | "shareDaily" | "giveUp" | "playOn" | "console" | "blunders" | "deadEnds" | "retryEngine" | "addPicture";

/**
 * How things stand between a live game and the relay. Only the page can know.
 */
type Connection = {
/**
 * Whether the relay can be reached.
 */
relay: RelayState,
/**
 * Whether the friend has this game open.
 */
isFriendHere: boolean,
/**
 * Whether the friend has begun the next game.
 */
hasRematch: boolean, };

type CopyingView = {
/**
 * The moves to make now.
 */
steps: Array<StepView>,
/**
 * The pieces that may have come to light, of those that are on the board.
 */
known: Array<PieceView>,
/**
 * The same of those that are not.
 */
new: Array<PieceView>, };

/**
 * An event worth a sound.
 */
type Cue = "move" | "refusal" | "win" | "end";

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
 * What only the editor has.
 */
type EditorView = {
/**
 * The piece in hand, or `None` for the eraser.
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
frame: [number, number, number, number] | null, isLegal: boolean,
/**
 * The work so far, for [`Editor::resume`](super::Editor::resume).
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
 * What to sound, and to show in motion.
 */
cue: Cue | null,
/**
 * Where the game is to be stored from now on, if that changes.
 */
branch: Branch | null,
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
 * Why a new game or a link was refused.
 */
error: string | null,
/**
 * The level that has just been passed.
 */
achievement: Achievement | null,
/**
 * The game for the player's record that has just ended.
 */
result: RecordedResult | null,
/**
 * What to tell later tables, if that has changed.
 */
winsRunning: WinsRunning | null,
/**
 * What to add to the game's journal.
 */
facts: Array<string>, };

/**
 * How a game has ended for the people who played it.
 */
type Ending = "win" | "draw" | "loss";

/**
 * How the engine is doing, as far as one game goes.
 */
type EngineState = "ready" | { "fetching": number } | "bookMissing" | "failed";

/**
 * A game or an editor's draft.
 */
type Entry = {
/**
 * Its key in storage.
 */
id: string,
/**
 * Which game it is.
 */
game: Kind,
/**
 * When it was last opened or changed, in milliseconds.
 */
opened: number,
/**
 * Whether it came from a file, a link or the editor.
 */
isOpened?: boolean,
/**
 * Whether it is a try from a review.
 */
isSideLine?: boolean,
/**
 * Present if it is a level of a stored pack.
 */
pack?: PackLevel,
/**
 * Present in a game.
 */
play?: Stored,
/**
 * Present in a draft.
 */
draft?: string,
/**
 * The tab that last changed it.
 */
writer?: string,
/**
 * What was there before that tab first did.
 */
inherited?: Inherited, };

/**
 * One task of a lesson.
 */
type Exercise = {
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
showsThreats?: boolean, };

/**
 * A game against a friend, as one of the two devices has it.
 */
type Friend = {
/**
 * Tells this game's links from those of any other.
 */
id: number,
/**
 * The side that is played on this device.
 */
side: Side,
/**
 * How many moves have been sent, or received and shown. A resignation counts as one.
 */
settled: number,
/**
 * The side that has resigned.
 */
resigned: Side | null,
/**
 * Whether the game came to this device in the friend's link.
 */
isInvited: boolean,
/**
 * Present if it can go through a relay.
 */
live?: Live, };

/**
 * What only a game with a friend has.
 */
type FriendView = {
/**
 * The side that is played on this device.
 */
side: Side,
/**
 * The names that the two sides have been given. One may be empty.
 */
names: [string, string],
/**
 * The words to send with the link.
 */
note: string,
/**
 * Whether the friend has yet to come.
 */
isInviting: boolean,
/**
 * Whether the game is waiting for the player, whichever position is on the board.
 */
isToMove: boolean,
/**
 * Whether to offer a field for the player's name.
 */
asksName: boolean,
/**
 * Present in a live game: what the table was last told.
 */
connection: Connection | null, };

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
 * What makes a game a puzzle.
 */
type Goal = {
/**
 * How many of their own moves the side that starts has, to win.
 */
moves: number,
/**
 * Which puzzle this is.
 */
source: PuzzleSource, };

/**
 * What comes of the relay's messages.
 */
type Heard = {
/**
 * The line that goes on, if it has acts that the listener's copy lacks.
 */
ahead: Stored | null,
/**
 * Whether the friend has begun the next game.
 */
hasRematch: boolean,
/**
 * Entries to write under their ids.
 */
put: Array<Entry>,
/**
 * The ids of entries that another now holds.
 */
remove: Array<string>,
/**
 * How many lines have something that was not stored.
 */
added: number, };

/**
 * Who has the guest's seat, by the random number of their claim. Of two, the greater stands.
 */
type Holder = "nobody" | { "claimed": number } | { "confirmed": number };

/**
 * Another tab's part of a line.
 */
type Inherited = {
/**
 * Of the text of its moves.
 */
length: number, place: number, };

/**
 * The secret of a live game and its rematches. It is written as 32 hexadecimal digits.
 */
type Key = string;

/**
 * One of Parlour's games. It displays as the name used in commands, routes and files.
 */
type Kind = "three-musketeers" | "ball-sort" | "connect-four";

/**
 * A few tasks on the real board, as the files in `lessons/` hold them. See docs/lessons.md.
 */
type Lesson = {
/**
 * What its messages and the record of having done it are named for.
 */
id: string,
/**
 * In order.
 */
tasks: Array<Exercise>,
/**
 * The one to begin with, counted from 0.
 */
first?: number, };

type LessonView = { id: string,
/**
 * The task on the board, counted from 0, unless it is the first.
 */
laterTask?: number, isPassed: boolean, };

/**
 * One level of a file, as the player has chosen to play it.
 */
type LevelChoice = {
/**
 * The file's name, unless it was pasted.
 */
name?: string,
/**
 * Counted from 0.
 */
level: number,
/**
 * Whether to turn each stack upside down.
 */
flip: boolean,
/**
 * How many empty stacks to add.
 */
extraColumns: number, };

/**
 * One line in the list of moves.
 */
type LineView = {
/**
 * Which variation it is, unless it is the game's own line.
 */
variation: number | null,
/**
 * How many moves it shares with the game's line, and so leaves out.
 */
fork: number,
/**
 * Those within the view's extent.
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
 * What comes of opening a friend's link.
 */
type LinkMerged = {
/**
 * The line that goes on.
 */
entry: Entry,
/**
 * The line that does not, if the link contradicted the game.
 */
other: Entry | null,
/**
 * What to tell the player, for `Language.word`.
 */
news: unknown,
/**
 * Entries to write under their ids.
 */
put: Array<Entry>,
/**
 * The ids of entries that another now holds.
 */
remove: Array<string>,
/**
 * How many lines have something that was not stored.
 */
added: number, };

/**
 * What a live game has beside its moves.
 */
type Live = { key: Key,
/**
 * The side of whoever made the first invitation.
 */
host: Side,
/**
 * Who has the other seat.
 */
guest: Holder, takeBacks: TakeBacks,
/**
 * Each side's wins in the games before this one.
 */
score: [number, number],
/**
 * This device's claim to the guest's seat. It is never sent unless it holds the seat.
 */
claim: number | null,
/**
 * Whether this device has had any word of this game from the friend.
 */
hasFriendCome: boolean, };

/**
 * The value of one legal move.
 */
type Mark = { from: number | null, to: number,
/**
 * 1 for good, 0 for middling, -1 for bad, and `None` until the engine has come to it.
 */
grade: number | null,
/**
 * How soon, or how many moves it wastes: a character or three.
 */
label: string, isProven: boolean, isBest: boolean,
/**
 * The move and its value in words.
 */
text: string,
/**
 * Why it has that value.
 */
reason: Reason | null, };

type MoveView = { side: Side,
/**
 * The piece that moved.
 */
symbol: string | null, name: string,
/**
 * The same in a few characters, for a strip on a phone.
 */
brief: string, };

/**
 * A button, and the command that it gives.
 */
type Offer = { label: string, command: Command,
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
 * Its parts, in order.
 */
parts: Array<PartOverview>, };

/**
 * A level of a stored pack, and how the pack is being read.
 */
type PackLevel = { key: string,
/**
 * How many levels the pack has.
 */
levels: number,
/**
 * The file's name, unless it was pasted.
 */
name?: string,
/**
 * Counted from 0.
 */
level: number,
/**
 * Whether to turn each stack upside down.
 */
flip: boolean,
/**
 * How many empty stacks to add.
 */
extraColumns: number, };

/**
 * One part of a course.
 */
type PartOverview = { number: number, title: string,
/**
 * How many of its exercises have been won unaided.
 */
won: number, exercises: number, };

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
 * What a player has chosen to practise.
 */
type Plan = "today" | { "part": number } | "start";

/**
 * What only a game in play has.
 */
type PlayView = {
/**
 * What to call this game in a list.
 */
title: string,
/**
 * Whether the whole line ends the game.
 */
isFinished: boolean,
/**
 * Whether another board is about to take this one's place.
 */
isBeingMade: boolean,
/**
 * Whether the line is a solution or another that is only shown, rather than the player's game.
 */
isSolution: boolean,
/**
 * Whether the unknown pieces of another app's level are being found out.
 */
isSurvey: boolean, copying: CopyingView,
/**
 * What a level of the ladder has earned, at its end.
 */
stars: number | null,
/**
 * How the game on the board has ended.
 */
ending: Ending | null,
/**
 * Whether it is a game with a friend, which has fixed sides and no help until the end.
 */
isByLink: boolean,
/**
 * Present in such a game.
 */
friend: FriendView | null,
/**
 * The date of the daily puzzle, once it is solved.
 */
solvedDaily: string | null,
/**
 * How it was solved, in words that give nothing away.
 */
dailyResult: string | null,
/**
 * Present in a lesson.
 */
lesson: LessonView | null,
/**
 * Present in practice, unless that was begun from a review.
 */
practice: Plan | null,
/**
 * Whether a review is open, or a side line that was tried from one.
 */
isUnderReview: boolean,
/**
 * The smallest and the largest board of a new game.
 */
newSizes: [Size, Size],
/**
 * The board that the game is usually played on.
 */
usualSize: Size,
/**
 * Whether the engine has a book that helps with this game.
 */
hasBook: boolean,
/**
 * Whether that book is likely to be needed, and so worth fetching now.
 */
expectsBook: boolean,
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
 * The moves open to a person just now.
 */
options: Array<Choice>, lastMove: Gesture | null,
/**
 * A move that the engine recommends.
 */
hint: Gesture | null,
/**
 * The spot to tap next, for a player who is being shown how to move.
 */
pointsAt: number | null,
/**
 * Whether this is a player's first game, in which the board marks what can move.
 */
isGuided: boolean,
/**
 * Whether to picture how each side wins.
 */
showsGoals: boolean,
/**
 * The move that was played instead, in a review.
 */
slip: Gesture | null,
/**
 * The reply that shows it up.
 */
reply: Gesture | null,
/**
 * What the status explains, to be drawn.
 */
reason: Reason | null,
/**
 * Each side's threats, in analysis and in some lessons.
 */
threats: Array<Threat>,
/**
 * Whether every move has the same result, which the status then says once.
 */
isUnanimous: boolean,
/**
 * Present while analysis is on.
 */
marks: Array<Mark> | null, review: ReviewView | null,
/**
 * What a script may want to tell a player once. The page says it only after a loss.
 */
tip: string | null,
/**
 * What the engine should be working on, most urgent first.
 */
questions: Array<string>,
/**
 * Whether something is waiting for [`Tick`](super::Action::Tick).
 */
isDue: boolean, };

/**
 * Whom a player can give a side to.
 */
type Player = "person" | Skill;

/**
 * Where a puzzle comes from.
 */
type PuzzleSource = { "endless": Difficulty } | { "daily": string };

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
 * How a whole game against the computer went.
 */
type RecordedResult = {
/**
 * How well the computer played.
 */
skill: Skill,
/**
 * How it went.
 */
ending: Ending,
/**
 * The size of the board, unless it is the usual one. Each size has a record of its own.
 */
size?: Size, };

/**
 * Whether the relay can be reached.
 */
type RelayState = "absent" | "connecting" | "up" | "down";

type ReviewView = {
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
slips: Array<SlipView>, summary: string, };

/**
 * An optional rule, as a form offers it.
 */
type RuleView = { word: string, question: string,
/**
 * For off and for on, unless it is a checkbox.
 */
answers: [string, string] | null, isOn: boolean, };

/**
 * What comes of saving a tab's game.
 */
type Saved = {
/**
 * Where the tab's game is now.
 */
entry: Entry,
/**
 * Whether that has acts of a game with a friend that the tab must catch up with.
 */
isAhead: boolean,
/**
 * Entries to write under their ids.
 */
put: Array<Entry>,
/**
 * The ids of entries that another now holds.
 */
remove: Array<string>,
/**
 * How many lines have something that was not stored.
 */
added: number, };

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
 * How well the computer plays.
 */
type Skill = "gentle" | "beginner" | "easy" | "medium" | "hard" | "perfect";

type SlipView = { ply: number,
/**
 * Which move it was, and whose.
 */
heading: string, text: string, };

/**
 * The status line.
 */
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
offers: Array<Offer>, };

type StepView = { from: number | null, to: number,
/**
 * The piece that moves.
 */
symbol: string | null,
/**
 * The move in a few characters.
 */
brief: string,
/**
 * The move in words, with its piece.
 */
text: string, };

/**
 * A game, and the solution that was being shown in its place.
 */
type Stored = {
/**
 * Which game it is.
 */
game: Kind,
/**
 * The player's own moves.
 */
line: StoredLine,
/**
 * Who plays, and where the game came from.
 */
settings: WrittenSettings,
/**
 * The solution, and whether it is proven shortest.
 */
solution: [StoredLine, boolean] | null, };

/**
 * A line of play. Its moves are one text, so that storing a long game costs no more than a copy.
 */
type StoredLine = {
/**
 * The first position, in one-line notation.
 */
start: string,
/**
 * Each move, and a space after it.
 */
moves: string,
/**
 * How many of the moves are on the board.
 */
place: number, };

/**
 * A game in a list.
 */
type Summary = { title: string,
/**
 * Who plays, unless it is a game for one or the title says so.
 */
players: string | null,
/**
 * How many moves there are, and how it ended.
 */
progress: string, isFinished: boolean,
/**
 * Whether the player has a move to make or to send, or one of the friend's to see.
 */
isAwaited: boolean, };

/**
 * What a player has done or seen in the other app. Saved games keep these.
 */
type SurveyReport = { "moved": string } | { "saw": [string, string | null] } | "carried" | "deeper" | "restarted" | { "pictured": string };

/**
 * A request is known by the length of the line when it was made, so any move lets it lapse.
 */
type TakeBacks = { agreed: number,
/**
 * Each side's latest request since the last that was agreed, or 0.
 */
asked: [number, number],
/**
 * The latest request that each side has refused, or 0.
 */
refused: [number, number], };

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
 * Which pieces of a mystery game the player has yet to see, as sets of bits that only the game can
 * read. All the positions of a line have the same, since what has been seen stays seen.
 */
type Unseen = Array<number>;

/**
 * Everything that there is to show.
 */
type View = {
/**
 * Which game this is.
 */
game: Kind,
/**
 * The pieces.
 */
board: BoardView,
/**
 * How things stand, and what is on offer.
 */
status: Status,
/**
 * The two sides, or none in a game for one.
 */
seats: Array<SeatView>,
/**
 * The moves of the line, or those within the view's extent.
 */
history: Array<string>,
/**
 * How many moves come before those.
 */
historyStart: number,
/**
 * The list of moves, as a player reads it: the game's line, and then any variations.
 */
lines: Array<LineView>,
/**
 * How many moves the whole line has.
 */
length: number,
/**
 * How many of its moves are on the board.
 */
place: number,
/**
 * What may be done now. Every button, key and typed line goes by it.
 */
allowed: Allowed,
/**
 * Whether there is anything to undo.
 */
canUndo: boolean,
/**
 * Whether there is anything to redo.
 */
canRedo: boolean,
/**
 * Whether the position on the board is the end of the game.
 */
isOver: boolean,
/**
 * Present in a game.
 */
play: PlayView | null,
/**
 * Present in the editor.
 */
editor: EditorView | null, };

/**
 * The player's latest unbroken wins against one difficulty. The page keeps them between visits.
 */
type WinsRunning = {
/**
 * How well the computer played.
 */
skill: Skill,
/**
 * It is 0 after a loss or a draw.
 */
wins: number, };

/**
 * Changes to storage.
 */
type Writes = {
/**
 * Entries to write under their ids.
 */
put: Array<Entry>,
/**
 * The ids of entries that another now holds.
 */
remove: Array<string>,
/**
 * How many lines have something that was not stored.
 */
added: number, };

/**
 * One game's journal, as the page has it.
 */
type WrittenJournal = {
/**
 * The player's own calendar date, in days since 1970.
 */
today: number,
/**
 * In any order. Those that cannot be read are passed over, since a later release may know more.
 */
facts: Array<string>, };

/**
 * A level has its help in fields of its own, where older releases look for it.
 */
type WrittenLevel = { level: number, par: number, isHelped: boolean, hasExtraStack: boolean, hasSeenSolution: boolean, isMystery: boolean, };

/**
 * Settings as saved games and browser storage have them. Every later release must read this form.
 */
type WrittenSettings = { players: [Player, Player], name?: string, puzzle?: Goal, ladder?: WrittenLevel, deal?: number, shelves: Array<number>, names: [string, string], score: [number, number],
/**
 * Wrong moves, and then hints.
 */
effort: [number, number], friend?: Friend, hasSeenAnalysis: boolean, hasSeenSolution: boolean, isOffRecord: boolean, toBeat?: number, unseen?: Unseen, restarts: number, lastUncovering: number, reports?: Array<SurveyReport>, variations: WrittenVariations, };

/**
 * Variations as they are saved. A line is its moves, each followed by a space.
 */
type WrittenVariations = { lines: Array<string>,
/**
 * The moves on the board, if they are a variation's.
 */
shown?: string, };
