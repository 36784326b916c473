//! Following a solution. Its moves are a line of their own, and never the player's game.

use super::{Behaviour, Context, Due, Line, Offers};
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Settings};
use crate::engine::Verdict;
use crate::games::Playable;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::Session;

pub(crate) struct Solution<G: Playable> {
    pub(super) line: Line<G>,
    is_shortest: bool,
    is_playing: bool,
}

impl<G: Playable> Solution<G> {
    /// The moves from `start`, about to play, if they do solve it.
    pub(crate) fn new(start: G, moves: &[String], verdict: Verdict) -> Option<Self> {
        let mut session = Session::new(start);
        for text in moves {
            session.play(text.parse().ok()?).ok()?;
        }
        session.position().outcome().filter(|_| !moves.is_empty())?;
        session.go_to(0);
        let line = Line::new(session, Settings::default());
        Some(Self { line, is_shortest: verdict.is_proven(), is_playing: true })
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

    fn headline(&self, _: Context<G>) -> Message {
        match self.line.is_over() {
            true => message!("solution-shown"),
            false => message!("solution-step", made = self.line.place(), moves = self.length()),
        }
    }

    fn remark(&self, _: Context<G>) -> Option<Remark> {
        let progress = match self.line.next_move() {
            Some(mv) => message!("solution-next", move_name = G::move_name(mv)),
            None => game_message!(G::KIND, "solved-in", moves = self.length()),
        };
        let quality = message!("solution-quality", is_shortest = self.is_shortest);
        Some(Remark(Message::Sentences(vec![progress, quality]), Tone::Plain))
    }

    fn offers(&self, _: Context<G>) -> Offers {
        let mut offers = match (self.line.is_over(), self.is_playing) {
            (true, _) => Offers::new(),
            (false, true) => vec![(Command::Pause, message!("offer-pause"))],
            (false, false) => vec![
                (Command::Redo, message!("offer-next-step")),
                (Command::ShowSolution, message!("offer-play-on")),
            ],
        };
        offers.push((Command::LeaveSolution, message!("offer-leave-solution")));
        offers
    }
}
