//! What a player can ask for, and which of that is allowed just now.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// What a button, a key or a touch asks for. `www/commands.js` must handle each that a button can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each is named for its button or its action")]
pub enum Command {
    // These are actions of the same name.
    Undo,
    Redo,
    Hint,
    Nudge,
    ShowMe,
    Restart,
    Resume,
    PlayAgain,
    SwapTurn,
    Rescue,
    ShowFewest,
    ShowSolution,
    Pause,
    LeaveSolution,
    Retry,
    Clear,
    AddStack,
    AskTakeBack,
    AllowTakeBack,
    RefuseTakeBack,
    Watch,
    TakeSeat,
    Carried,
    Deeper,
    Restarted,
    Unsay,
    NextSteps,
    EarlierSteps,
    PractiseHere,
    // These have no button of their own, since each takes a value.
    Move,
    GoTo,
    GoToLine,
    Seat,
    Name,
    Invite,
    Receive,
    TryAgain,
    Arrange,
    Saw,
    // These need the page too.
    NewGame,
    SameAgain,
    Harder,
    Easier,
    Analyse,
    Review,
    CloseReview,
    Puzzles,
    Edit,
    LeaveEditor,
    PlayDraft,
    SolveDraft,
    FreshDraft,
    AddStackAndSolve,
    Levels,
    Lessons,
    NextLesson,
    Practice,
    CopyMoves,
    DownloadBoard,
    DownloadGame,
    Share,
    Send,
    SendAgain,
    ShareDaily,
    GiveUp,
    PlayOn,
    Console,
    Blunders,
    DeadEnds,
    RetryEngine,
    AddPicture,
}

impl Command {
    /// Whether it is the obvious next step, unless another such is offered before it.
    pub(super) fn is_way_on(self) -> bool {
        use Command::{AddStackAndSolve, Harder, NextLesson, PlayAgain, Redo, SameAgain, Send};
        matches!(self, PlayAgain | SameAgain | Harder | Send | NextLesson | Redo | AddStackAndSolve)
            || matches!(self, Self::NextSteps | Self::Restarted)
    }
}

/// The commands that may be given just now. A table refuses every other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Allowed(BTreeSet<Command>);

impl Allowed {
    /// Whether this command is one of them.
    pub fn has(&self, command: Command) -> bool {
        self.0.contains(&command)
    }

    pub(super) fn and(mut self, commands: impl IntoIterator<Item = Command>) -> Self {
        self.0.extend(commands);
        self
    }

    pub(super) fn and_if(self, holds: bool, commands: impl IntoIterator<Item = Command>) -> Self {
        if holds { self.and(commands) } else { self }
    }

    pub(super) fn without(mut self, command: Command) -> Self {
        self.0.remove(&command);
        self
    }

    /// Those of some commands that are allowed.
    pub(super) fn among(&self, commands: &[Command]) -> Self {
        Self::default().and(commands.iter().copied().filter(|&command| self.has(command)))
    }
}

impl IntoIterator for Allowed {
    type Item = Command;
    type IntoIter = std::collections::btree_set::IntoIter<Command>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
