//! What can be asked of a table, and what the page must do in return.

use serde::{Deserialize, Serialize};

use super::{Achievement, Lesson, Player, Stored};
use crate::engine::{PuzzleSource, Skill};
use crate::rules::{Options, Side, Size};

/// Something that the player, the clock or the engine does. A table ignores what does not apply.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Opens the dialogue.
    Greet,
    /// Gives the whole transcript again, as after a change of language.
    Recap,
    /// Picks up, puts down or plays at a spot. In the editor, paints a cell.
    Touch(usize),
    /// Ends a drag of the lifted piece at a spot.
    Release(usize),
    /// Puts the lifted piece back.
    PutBack,
    /// A line of the typed dialogue, or several.
    Type(String),
    /// Goes back to the person's last turn.
    Undo,
    /// Goes forward to the person's next turn.
    Redo,
    /// Goes to the position after so many moves.
    GoTo(usize),
    /// Lets the computer play on from a position in the middle of the line.
    Resume,
    /// Begins again from the same start.
    Restart,
    /// A new game with these options and players, and from a given deal if there is a seed.
    NewGame(Options, [Player; 2], Option<u32>),
    /// A new game by link, with this side played here, and the names of the two sides.
    Invite(Options, Side, [String; 2]),
    /// Gives the two sides' people their names.
    Name([String; 2]),
    /// Says that the game's link has gone to the friend, so that its moves now stand.
    Sent,
    /// Resigns a game by link, or takes back a resignation that has not been sent.
    Resign(bool),
    /// Takes in what a link says of this game. One that contradicts it is refused with an error.
    Receive(Box<Stored>),
    /// A new game like this one, with the sides swapped; or the next puzzle, level or task.
    PlayAgain,
    /// Asks the engine for a puzzle.
    NewPuzzle(PuzzleSource),
    /// Asks the engine for a level of the ladder.
    Level(u32),
    /// Begins a lesson, which is never stored.
    Learn(Lesson),
    /// Adds an empty stack to a game for one, and keeps its moves.
    AddStack,
    /// Gives a side to a person or the computer.
    Seat(Side, Player),
    /// Gives the first move to the other side.
    SwapTurn,
    /// Asks for a whole hint: the move, and why.
    Hint,
    /// Asks for the idea of a hint, and the next time for its move.
    Nudge,
    /// Plays out what the status claims, on a line of its own.
    ShowMe,
    /// Goes back from a dead end to the last solvable position.
    Rescue,
    /// Asks how few moves the game can be done in.
    ShowFewest,
    /// Plays a solution, a step at a time.
    ShowSolution,
    /// Shows a solution, and waits at its first step.
    Solve,
    /// Stops playing the solution.
    Pause,
    /// Goes back from the solution, or the line of `ShowMe`, to what was there before.
    LeaveSolution,
    /// Turns the automatic warning of dead ends on or off.
    WarnOfDeadEnds(bool),
    /// Turns the marks on moves that lose at once on or off.
    WarnOfBlunders(bool),
    /// Turns the marks on the legal moves on or off.
    Analyse(bool),
    /// Opens or closes the review. Opening it ends a try.
    Review(bool),
    /// Goes back to before the move at this ply, to try another on a side line.
    TryAgain(usize),
    /// Goes back to where the side line began, to try yet another move.
    Retry,
    /// The board has come to rest and a moment has passed: whatever was due happens.
    Tick,
    /// One of the view's questions, the engine's answer, and whether that is complete.
    Answer(String, String, bool),
    /// The engine has its book now, so estimates are worth asking for again.
    Reconsider,
    /// Says how the engine is doing.
    Engine(EngineState),
    /// Says that this game no longer needs the network.
    ReadyOffline,
    /// Chooses the editor's piece, or with `None` the eraser.
    Brush(Option<char>),
    /// Puts the editor's piece away, so that a touch turns a cell to the next likeliest thing.
    Correct,
    /// Switches the optional rule with this word on or off, in the editor.
    Rule(String, bool),
    /// Changes the size of the editor's board.
    Resize(Size),
    /// Empties the editor's board.
    Clear,
}

impl Action {
    /// Whether the player did it, and so has seen what was said before.
    pub(super) fn is_the_players(&self) -> bool {
        use Action::{Answer, Engine, ReadyOffline, Recap, Reconsider};
        !matches!(self, Answer(..) | Engine(_) | ReadyOffline | Recap | Reconsider)
    }
}

/// How the engine is doing, as far as one game goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum EngineState {
    /// Nothing is amiss.
    #[default]
    Ready,
    /// Its book is on its way, and so many bytes have come.
    Fetching(usize),
    /// Its book could not be had.
    BookMissing,
    /// It will not start.
    Failed,
}

/// What the page does beside drawing the new view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Effect {
    /// What to sound, and to show in motion.
    pub cue: Option<Cue>,
    /// Where the game is to be stored from now on, if that changes.
    pub branch: Option<Branch>,
    /// Text to add to the transcript.
    pub transcript: String,
    /// Words for a screen reader that the status does not have.
    pub announcement: String,
    /// Whether to download the board.
    pub download: bool,
    /// Why a new game or a link was refused.
    pub error: Option<String>,
    /// The level that has just been passed.
    pub achievement: Option<Achievement>,
    /// The whole game against the computer that has just ended.
    pub result: Option<Match>,
}

/// How a game has ended for the people who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// Somebody at this device has won.
    Win,
    /// Nobody here has won or lost.
    Draw,
    /// The computer has won, or a friend elsewhere.
    Loss,
}

/// A game for the player's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Match {
    /// The computer's level.
    pub skill: Skill,
    /// How it went.
    pub ending: Ending,
}

/// An event worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    /// A piece has moved.
    Move,
    /// A move was refused.
    Refusal,
    /// The game is over, and a person has won.
    Win,
    /// The game is over otherwise.
    End,
}

/// How the stored games change. The one that was in play is always left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Branch {
    /// This is another game.
    New,
    /// This is another line from the same start.
    Fork,
    /// This is a side line of a game under review.
    Detour,
    /// This is the game again, after a side line.
    Rejoin,
}
