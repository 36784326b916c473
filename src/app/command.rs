//! The page's commands.

use serde::{Deserialize, Serialize};

/// What a button, an offer or a shortcut asks for. `www/commands.js` must handle each one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each is named for its button")]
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
    // These need the page too.
    NewGame,
    Analyse,
    Review,
    CloseReview,
    Puzzles,
    Edit,
    LeaveEditor,
    PlayDraft,
    SolveDraft,
    AddStackAndSolve,
    SolveMyLevel,
    ChoosePicture,
    EnterByHand,
    NextLevel,
    Levels,
    Lessons,
    NextLesson,
    OpenFile,
    DownloadBoard,
    DownloadGame,
    Share,
    Send,
    ShareDaily,
    GiveUp,
    PlayOn,
    Blunders,
    Recents,
    Console,
    CloseConsole,
    DeadEnds,
    Sound,
    Emblems,
    Rules,
    Shortcuts,
    RetryEngine,
    FreshDraft,
    BackUp,
}

impl Command {
    /// Whether it is the obvious next step, wherever it is offered.
    pub(super) fn is_way_on(self) -> bool {
        matches!(
            self,
            Self::PlayAgain | Self::Send | Self::NextLesson | Self::Redo | Self::AddStackAndSolve
        )
    }
}
