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
    NextLevel,
    Levels,
    OpenFile,
    DownloadBoard,
    DownloadGame,
    Share,
    Recents,
    Console,
    CloseConsole,
    DeadEnds,
    Sound,
    Rules,
    Shortcuts,
    RetryEngine,
    FreshDraft,
    BackUp,
}
