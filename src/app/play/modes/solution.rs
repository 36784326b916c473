//! Following a solution. Its moves are a line of their own, and never the player's game.

use super::{Behaviour, Context, Due, Line, Offers};
use crate::app::stored::StoredLine;
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Settings};
use crate::games::Playable;
use crate::message;
use crate::message::{Message, game_message};

pub(crate) struct Solution<G: Playable> {
    pub(super) line: Line<G>,
    is_shortest: bool,
    is_playing: bool,
}

impl<G: Playable> Solution<G> {
    /// The solution in a stored line, paused, if the moves do solve its start.
    pub(crate) fn new(stored: &StoredLine, is_shortest: bool) -> Option<Self> {
        let session = stored.record(G::KIND, Settings::default()).replay::<G>().ok()?;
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

impl<G: Playable> Behaviour<G> for Solution<G> {
    fn due(&self, _: Context<G>) -> Option<Due<G::Move>> {
        self.line.next_move().filter(|_| self.is_playing).map(Due::Play)
    }

    fn arrow(&self, _: Context<G>) -> Option<G::Move> {
        self.line.next_move()
    }

    fn headline(&self, _: Context<G>) -> Message {
        let Some(mv) = self.line.next_move() else { return message!("solution-shown") };
        let (step, moves) = (self.line.place() + 1, self.length());
        message!("solution-step", step, moves, what = self.line.position().move_in_full(mv))
    }

    fn remark(&self, _: Context<G>) -> Option<Remark> {
        let end = self.line.is_over();
        let end = end.then(|| game_message!(G::KIND, "solved-in", moves = self.length()));
        let quality = message!("solution-quality", is_shortest = self.is_shortest);
        Some(Remark(Message::Sentences(end.into_iter().chain([quality]).collect()), Tone::Plain))
    }

    /// Back and Next keep their places throughout, for a finger that does not look.
    fn offers(&self, _: Context<G>) -> Offers {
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
