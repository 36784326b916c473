//! The status line: the mode's scene, with the engine's advice where that is more pressing.

use super::advice::Advice;
use crate::app::scene::{Offers, Scene};
use crate::app::view::{Remark, Status, Tone};
use crate::app::{Allowed, Command, explain};
use crate::message;
use crate::message::{Locale, Message, game_message};

impl Advice<'_> {
    pub(super) fn status(&self, allowed: &Allowed, locale: &Locale) -> Status {
        let scene = self.mode.scene(self.board);
        let headline = self.engine_headline().unwrap_or_else(|| scene.headline.clone());
        let offers = self.offers(scene.offers.clone(), allowed);
        let Remark(detail, tone) = self.detail(scene);
        let detail = Message::any_of([Some(detail), self.caveat()]);
        Status::new(&headline, Remark(detail, tone), offers, locale)
    }

    /// The pictures of how each side wins give way to any help that was asked for.
    pub(super) fn shows_goals(&self) -> bool {
        let is_quiet = self.board.here.request.is_none() && !self.is_analysing();
        is_quiet && self.mode.scene(self.board).shows_goals
    }

    /// The most pressing of the things that there are to say.
    fn detail(&self, Scene { remark, standing, after_refusal, .. }: Scene) -> Remark {
        let (here, bad) = (&self.board.here, |text| Remark(text, Tone::Bad));
        let refusal =
            here.refusal.clone().map(|why| bad(Message::any_of([Some(why), after_refusal])));
        (refusal.or_else(|| self.remark()))
            .or_else(|| here.taken_back.clone().map(|(why, _)| bad(why)))
            .or_else(|| self.engine_trouble().map(bad))
            .or(remark)
            .unwrap_or_else(|| {
                let text =
                    self.commentary().map(|(text, _)| text).or(standing).or(here.notes.clone());
                Remark(text.unwrap_or_else(|| self.standing()), Tone::Plain)
            })
    }

    fn standing(&self) -> Message {
        let line = &self.board.line;
        // A mode that asks for the fewest moves by itself has them in its headline.
        let is_in_headline = || self.mode.study_question(self.board) == self.fewest_question();
        let fewest = self.fewest().filter(|_| line.is_over() || !is_in_headline()).map(|verdict| {
            let is_matched = verdict.solution_length().map(usize::from) == Some(line.place());
            match line.is_over() && verdict.is_proven() && is_matched {
                true => message!("fewest-matched"),
                false => explain::fewest(verdict),
            }
        });
        Message::any_of([Some(line.genre().standing(line)), fewest])
    }

    fn offers(&self, of_mode: Offers, allowed: &Allowed) -> Offers {
        let offer = |command, label| allowed.has(command).then_some((command, label));
        let offers_restart = of_mode.iter().any(|(command, _)| *command == Command::Restart);
        let before = [
            offer(Command::ShowMe, message!("offer-show-me")),
            self.keeps_move_back().then(|| (Command::Hint, message!("offer-show-move"))),
        ];
        let after = [
            offer(Command::RetryEngine, message!("offer-retry-engine")),
            offer(
                Command::AddStackAndSolve,
                game_message!(self.board.line.kind(), "offer-tube-and-solve"),
            ),
            offer(Command::Rescue, message!("offer-rescue")),
            offer(Command::Restart, message!("offer-try-puzzle-again"))
                .filter(|_| self.objection().is_some() && !offers_restart),
        ];
        before.into_iter().flatten().chain(of_mode).chain(after.into_iter().flatten()).collect()
    }
}
