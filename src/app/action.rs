//! What can be asked of a table.

use serde::Deserialize;

use super::{
    Again, Command, Connection, Key, Lesson, Plan, Player, Stored, WinsRunning, WrittenJournal,
};
use crate::engine::PuzzleSource;
use crate::rules::{Gesture, Options, Side, Size};

/// Something that the player, the clock or the engine does. A table refuses what is not allowed.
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
    /// A whole legal move, which touches, typing or the clock have come to.
    #[serde(skip)]
    Move(Gesture),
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
    /// The same in the variation with this index, or else in the game itself.
    GoToLine(Option<usize>, usize),
    /// Lets the computer play on from a position in the middle of the line.
    Resume,
    /// Begins again from the same start.
    Restart,
    /// A new game with these options and players, and from a given deal if there is a seed.
    NewGame(Options, [Player; 2], Option<u32>),
    /// A new game by link, with this side played here, and the names of the two sides.
    Invite(Options, Side, [String; 2]),
    /// The same, as a live game with this key.
    InviteLive(Options, Side, [String; 2], Key),
    /// Gives the two sides' people their names.
    Name([String; 2]),
    /// Says that the game's link has gone to the friend, so that its moves now stand.
    Sent,
    /// Resigns a game with a friend, or takes back a resignation that does not stand yet.
    Resign(bool),
    /// Takes in what a link says of this game. One that contradicts it is refused with an error.
    Receive(Box<Stored>),
    /// Takes in this device's stored copy of a live game, which the relay or another tab has added to.
    CatchUp(Box<Stored>),
    /// Says how things stand with the relay.
    Connection(Connection),
    /// Asks the friend in a live game to let the player's last move be taken back.
    AskTakeBack,
    /// Agrees to the friend's request.
    AllowTakeBack,
    /// Refuses it.
    RefuseTakeBack,
    /// Watches a live game whose seat somebody else has taken.
    Watch,
    /// Plays in that seat, as the same player on another device.
    TakeSeat,
    /// A new game like this one, with the sides swapped; or the next puzzle, level or task.
    PlayAgain,
    /// A new game like this one, in which everybody keeps their side.
    Again(Again),
    /// Asks the engine for a puzzle.
    NewPuzzle(PuzzleSource),
    /// Asks the engine for a level of the ladder.
    Level(u32),
    /// The same of the mystery levels.
    MysteryLevel(u32),
    /// Says which piece has come to light in the other app.
    Saw(char),
    /// Says that it went along with the last move.
    Carried,
    /// Says that the piece under it has shown itself too.
    Deeper,
    /// Says that the level in the other app has been begun again.
    Restarted,
    /// Takes back the last thing that was said of the other app.
    Unsay,
    /// Takes in the draft that was read from a further picture of that level.
    Picture(String),
    /// Goes on to the next few steps of a line that is to be copied.
    NextSteps,
    /// Goes back to the few before.
    EarlierSteps,
    /// Says whether a solution is to be followed several steps at a time.
    FewSteps(bool),
    /// Begins a lesson, which is never stored.
    Learn(Lesson),
    /// Begins the next exercise of practice. That is not stored either.
    Practise(Plan),
    /// Practises winning from the position that a review shows.
    PractiseHere,
    /// Says what the player has done in this game's practice and puzzles.
    Journal(WrittenJournal),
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
    /// Says whether the player is new to the game, and so should be shown what to tap.
    Guide(bool),
    /// Says how the player's latest games against the computer went.
    WinsRunning(WinsRunning),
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
    /// What must be allowed for it to be done. News from the engine and the clock needs no leave,
    /// and nor does a switch, or putting something away.
    pub fn command(&self) -> Option<Command> {
        Some(match self {
            Self::Touch(_) | Self::Release(_) | Self::Move(_) => Command::Move,
            Self::Type(_) => Command::Console,
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::GoTo(_) => Command::GoTo,
            Self::GoToLine(..) => Command::GoToLine,
            Self::Resume => Command::Resume,
            Self::Restart => Command::Restart,
            Self::NewGame(..) => Command::NewGame,
            Self::Invite(..) | Self::InviteLive(..) => Command::Invite,
            Self::Name(_) => Command::Name,
            Self::Sent => Command::Send,
            Self::Resign(true) => Command::GiveUp,
            Self::Resign(false) => Command::PlayOn,
            Self::Receive(_) | Self::CatchUp(_) => Command::Receive,
            Self::AskTakeBack => Command::AskTakeBack,
            Self::AllowTakeBack => Command::AllowTakeBack,
            Self::RefuseTakeBack => Command::RefuseTakeBack,
            Self::Watch => Command::Watch,
            Self::TakeSeat => Command::TakeSeat,
            Self::PlayAgain => Command::PlayAgain,
            Self::Again(again) => again.command(),
            Self::NewPuzzle(_) => Command::Puzzles,
            Self::Level(_) | Self::MysteryLevel(_) => Command::Levels,
            Self::Saw(_) => Command::Saw,
            Self::Carried => Command::Carried,
            Self::Deeper => Command::Deeper,
            Self::Restarted => Command::Restarted,
            Self::Unsay => Command::Unsay,
            Self::Picture(_) => Command::AddPicture,
            Self::NextSteps => Command::NextSteps,
            Self::EarlierSteps => Command::EarlierSteps,
            Self::Learn(_) => Command::Lessons,
            Self::Practise(_) => Command::Practice,
            Self::PractiseHere => Command::PractiseHere,
            Self::AddStack => Command::AddStack,
            Self::Seat(..) => Command::Seat,
            Self::SwapTurn => Command::SwapTurn,
            Self::Hint => Command::Hint,
            Self::Nudge => Command::Nudge,
            Self::ShowMe => Command::ShowMe,
            Self::Rescue => Command::Rescue,
            Self::ShowFewest => Command::ShowFewest,
            Self::ShowSolution | Self::Solve => Command::ShowSolution,
            Self::Pause => Command::Pause,
            Self::LeaveSolution => Command::LeaveSolution,
            Self::Analyse(true) => Command::Analyse,
            Self::Review(true) => Command::Review,
            Self::Review(false) => Command::CloseReview,
            Self::TryAgain(_) => Command::TryAgain,
            Self::Retry => Command::Retry,
            Self::Brush(_) | Self::Correct | Self::Rule(..) | Self::Resize(_) => Command::Arrange,
            Self::Clear => Command::Clear,
            Self::Greet | Self::Recap | Self::PutBack | Self::Analyse(false) => return None,
            Self::WarnOfDeadEnds(_) | Self::WarnOfBlunders(_) | Self::Tick => return None,
            Self::FewSteps(_) | Self::Journal(_) => return None,
            Self::Guide(_) | Self::WinsRunning(_) | Self::Connection(_) => return None,
            Self::Answer(..) | Self::Reconsider | Self::Engine(_) | Self::ReadyOffline => {
                return None;
            }
        })
    }

    /// Whether the player did it, and so has seen what was said before.
    pub(super) fn is_the_players(&self) -> bool {
        use Action::{Answer, CatchUp, Connection, Engine, ReadyOffline, Recap, Reconsider};
        let is_from_relay = matches!(self, CatchUp(_) | Connection(_));
        !is_from_relay
            && !matches!(self, Answer(..) | Engine(_) | ReadyOffline | Recap | Reconsider)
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

impl EngineState {
    /// Gives an engine that would not start another chance.
    pub(super) fn try_again(&mut self) {
        if *self == Self::Failed {
            *self = Self::Ready;
        }
    }
}
