//! The actions that mean the same in every mode.

use serde::Deserialize;

use super::{EngineState, Player, Preferences};
use crate::rules::{Gesture, Side};

/// What a player or the clock can do at any table.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TableAction {
    /// Picks up, puts down or plays at a spot.
    Touch { spot: usize },
    /// Ends a drag of the lifted piece at a spot.
    Release { spot: usize },
    /// A whole legal move, which touches, typing or the clock have come to.
    #[serde(skip)]
    Move(Gesture),
    /// Puts the lifted piece back, and clears the passing messages.
    Dismiss,
    /// A line of the typed dialogue, or several.
    Type { text: String },
    /// Goes back to the person's last turn.
    Undo,
    /// Goes forward to the person's next turn.
    Redo,
    /// Goes to the position after so many moves.
    GoTo { place: usize },
    /// Lets the computer play on from a position in the middle of the line.
    Resume,
    /// Begins again from the same start.
    Restart,
    /// Gives a side to a person or to the computer.
    Seat { side: Side, player: Player },
    /// Asks for the idea of a hint, and the next time for its move.
    Nudge,
    /// Asks for a whole hint: the move, and why.
    Hint,
    /// Asks for all that the engine can show of how to play the position.
    Solve,
    /// Goes back from a dead end to the last solvable position.
    Rescue,
    /// Makes the variation on the board the game's own line.
    Promote,
    /// Asks for the board as a file.
    DownloadBoard,
    /// The board has come to rest and a moment has passed, so whatever was due happens.
    Tick,
}

commands! {
    "table";
    /// The commands that any table may allow.
    TableCommand {
        Move,
        Type,
        Undo,
        Redo,
        GoTo,
        Resume,
        Restart,
        Seat,
        Nudge,
        Hint,
        Solve,
        Rescue,
        Promote,
        DownloadBoard,
        /// The page downloads the saved game.
        DownloadGame,
        /// The page copies a link.
        Share,
        /// The page copies the moves for another program.
        CopyMoves,
        /// The page starts the engine again, or fetches its book.
        RetryEngine,
        /// The page lists the levels of the game's pack.
        ListPack,
        /// The page opens the next level of that pack.
        NextInPack,
    }
}

impl TableAction {
    /// What must be allowed for it to be done. Putting something away and the clock need no leave.
    pub fn command(&self) -> Option<TableCommand> {
        Some(match self {
            Self::Touch { .. } | Self::Release { .. } | Self::Move(_) => TableCommand::Move,
            Self::Type { .. } => TableCommand::Type,
            Self::Undo => TableCommand::Undo,
            Self::Redo => TableCommand::Redo,
            Self::GoTo { .. } => TableCommand::GoTo,
            Self::Resume => TableCommand::Resume,
            Self::Restart => TableCommand::Restart,
            Self::Seat { .. } => TableCommand::Seat,
            Self::Nudge => TableCommand::Nudge,
            Self::Hint => TableCommand::Hint,
            Self::Solve => TableCommand::Solve,
            Self::Rescue => TableCommand::Rescue,
            Self::Promote => TableCommand::Promote,
            Self::DownloadBoard => TableCommand::DownloadBoard,
            Self::Dismiss | Self::Tick => return None,
        })
    }
}

/// What the page tells a table. It is never refused, and leaves the player's messages on show.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    /// The table is on show, so the dialogue opens.
    Shown,
    /// The language has changed, so the whole transcript is wanted again.
    Reworded,
    /// The engine's answer to one of the view's questions, whole or in part.
    Answer { question: String, answer: String, is_complete: bool },
    /// The engine has its book now, so estimates are worth asking for again.
    Reconsider,
    /// How the engine is doing.
    Engine(EngineState),
    /// What the player has chosen in Settings.
    Preferences(Preferences),
    /// This game no longer needs the network.
    ReadyOffline,
}
