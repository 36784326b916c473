//! What modes usually allow, refuse and offer. Each mode picks the parts that it wants.

use super::Board;
use crate::app::scene::Offers;
use crate::app::seats::Seat;
use crate::app::{Allowed, Command};
use crate::message;
use crate::message::Message;

impl Board {
    /// Looking back and forth along the line.
    pub(crate) fn stepping(&self) -> Allowed {
        (Allowed::default().and([Command::GoTo]))
            .and_if(self.line.undo_target().is_some(), [Command::Undo])
            .and_if(self.line.redo_target().is_some(), [Command::Redo])
    }

    /// Moving from the position on the board, or letting the computer.
    pub(crate) fn moving(&self) -> Allowed {
        (Allowed::default().and_if(self.line.mover() == Some(Seat::Person), [Command::Move]))
            .and_if(self.line.is_paused(), [Command::Resume])
    }

    /// All that the engine can help with.
    pub(crate) fn study(&self) -> Allowed {
        use Command::{Analyse, Edit, Hint, Nudge, Rescue, Review, ShowMe, TryAgain};
        (Allowed::default().and([Analyse, Review, TryAgain, ShowMe, Rescue, Edit]))
            .and(self.line.genre().tools().iter().copied())
            .and_if(self.line.mover() == Some(Seat::Person), [Hint, Nudge])
    }

    pub(crate) fn ordinary_play(&self) -> Allowed {
        self.stepping().and(self.moving()).and(self.study())
    }

    /// What a line that is only shown allows.
    pub(crate) fn watching(&self) -> Allowed {
        use Command::{Analyse, Edit, LeaveSolution, PlayAgain, Receive, Restart};
        let beneath = self.allowed_beneath.among(&[Analyse, Edit, Restart, PlayAgain, Receive]);
        self.stepping().and([LeaveSolution]).and(beneath)
    }

    /// Why there can be no move or hint just now.
    pub(crate) fn why_not(&self, command: Command) -> Option<Message> {
        let is_hint = matches!(command, Command::Hint | Command::Nudge);
        match self.line.mover() {
            _ if !is_hint && command != Command::Move => None,
            None => is_hint.then(|| message!("game-over")),
            Some(Seat::Computer(_) | Seat::Defence) => Some(message!("computer-to-move")),
            Some(Seat::Script) => Some(message!("solution-is-not-yours")),
            Some(Seat::Person | Seat::Friend) => None,
        }
    }

    /// The way on from an earlier position, where the computer is waiting.
    pub(crate) fn offer_to_resume(&self) -> Option<(Command, Message)> {
        self.line.is_paused().then(|| (Command::Resume, message!("offer-resume")))
    }

    /// What follows a game with nothing at stake, after the ways to the next one.
    pub(crate) fn offers_at_the_end(
        &self,
        next_games: impl IntoIterator<Item = (Command, Message)>,
    ) -> Offers {
        let review = (self.line.place() > 0).then(|| (Command::Review, message!("review")));
        let download = || (Command::DownloadBoard, message!("offer-download-board"));
        let download = self.source.file_name.is_some().then(download);
        next_games.into_iter().chain(review).chain(download).collect()
    }

    /// The way back to the start of a game for one, once it has been left.
    pub(crate) fn offer_to_restart(&self) -> Option<(Command, Message)> {
        (self.line.length() > 0).then(|| (Command::Restart, message!("restart")))
    }
}
