//! Following a solution. Its moves are a line of their own, and never the player's game.

use super::{Behaviour, Context, Due, Exhibit, Line, Offers};
use crate::app::stored::StoredLine;
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Settings};
use crate::catalogue::Kind;
use crate::message;
use crate::message::{Message, game_message};

pub(crate) struct Solution {
    pub(super) line: Line,
    is_shortest: bool,
    is_playing: bool,
}

impl Solution {
    /// The solution in a stored line, paused, if the moves do solve its start.
    pub(crate) fn new(game: Kind, stored: &StoredLine, is_shortest: bool) -> Option<Self> {
        let session = stored.record(game, Settings::default()).session().ok()?;
        let solves = !session.moves().is_empty() && session.end().outcome().is_some();
        solves.then(|| Self {
            line: Line::new(session, Settings::default()),
            is_shortest,
            is_playing: false,
        })
    }

    pub(crate) fn stored(&self) -> (StoredLine, bool) {
        (self.line.stored(), self.is_shortest)
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Plays on, from the start if it has ended. It says whether it went back for that.
    pub(crate) fn play_on(&mut self) -> bool {
        self.is_playing = true;
        self.line.is_over() && self.line.go_to(0)
    }

    fn length(&self) -> usize {
        self.line.session().moves().len()
    }
}

impl Behaviour for Solution {
    fn due(&self, _: Context) -> Option<Due> {
        self.line.next_move().filter(|_| self.is_playing).map(Due::Play)
    }

    fn exhibit(&self, _: Context) -> Option<Exhibit> {
        self.line.next_move().map(Exhibit::of_move)
    }

    fn headline(&self, _: Context) -> Message {
        let Some(mv) = self.line.next_move() else { return message!("solution-shown") };
        let (step, moves) = (self.line.place() + 1, self.length());
        message!("solution-step", step, moves, what = self.line.position().move_in_full(mv))
    }

    fn remark(&self, _: Context) -> Option<Remark> {
        let end = self.line.is_over();
        let end = end.then(|| game_message!(self.line.kind(), "solved-in", moves = self.length()));
        let quality = message!("solution-quality", is_shortest = self.is_shortest);
        Some(Remark(Message::any_of([end, Some(quality)]), Tone::Plain))
    }

    /// Back and Next keep their places throughout, for a finger that does not look.
    fn offers(&self, _: Context) -> Offers {
        let pace = match self.is_playing && !self.line.is_over() {
            true => (Command::Pause, message!("offer-pause")),
            false => {
                (Command::ShowSolution, message!("offer-play-on", is_over = self.line.is_over()))
            }
        };
        vec![
            (Command::Undo, message!("offer-step-back")),
            (Command::Redo, message!("offer-step-on")),
            pace,
            (Command::LeaveSolution, message!("offer-leave-solution")),
        ]
    }
}
