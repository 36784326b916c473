//! What the status line says under its headline, and what it offers.

use super::Play;
use super::modes::{Mode, Offers};
use super::questions::Request;
use crate::app::view::{Remark, Tone};
use crate::app::{Command, Ending, EngineState, advice};
use crate::message;
use crate::message::{Message, game_message};

impl Play {
    /// The most pressing of the things that there are to say.
    pub(super) fn detail(&self) -> Remark {
        let refusal = self.moment.refusal.clone().map(|why| {
            let help = self.mode.learning().and_then(|it| it.after_refusal(&self.own));
            Remark(Message::any_of([Some(why), help]), Tone::Bad)
        });
        let commentary = || self.commentary().map(|(remark, _)| remark);
        (refusal.or_else(|| self.advice()))
            .or_else(|| self.moment.lapse.clone().map(|(why, _)| Remark(why, Tone::Bad)))
            .or_else(|| self.engine_trouble())
            .or_else(|| commentary().filter(|_| matches!(self.mode, Mode::Ladder(_))))
            .or_else(|| self.mode.remark(self.context()))
            .or_else(commentary)
            .or_else(|| self.moment.notes.clone())
            .unwrap_or_else(|| Remark(self.standing(), Tone::Plain))
    }

    /// The answer to the player's request, or a warning that they have asked to be given.
    fn advice(&self) -> Option<Remark> {
        if let Some(remark) = self.hint_remark() {
            return Some(remark);
        }
        let text = match (self.moment.request.as_ref()?, self.answers.to(self.request_question())) {
            (Request::Puzzle(_) | Request::Level(_), _) => return None,
            (_, None) if self.engine == EngineState::Failed => return None,
            (_, None) => message!("thinking"),
            (Request::Fewest, Some(_)) => advice::fewest(self.fewest()?),
            (_, Some(_)) => message!("hint-none"),
        };
        Some(Remark(text, Tone::Plain))
    }

    fn standing(&self) -> Message {
        let (line, fewest) = (self.line(), self.fewest());
        let (moves, mut sentences) = (line.place(), Vec::new());
        if self.is_for_one() && line.is_over() {
            sentences.push(game_message!(self.kind(), "solved-in", moves));
        } else {
            sentences.push(line.position().caption());
        }
        // Only a player who has lost needs to hear that the odds were against them.
        if let Some((side, odds)) = line.session().start().forewarning()
            && (line.lone_person(), line.ending()) == (Some(side), Some(Ending::Loss))
        {
            sentences.push(odds);
        }
        // The headline has the par of a deal that is under way.
        let fewest = fewest.filter(|_| line.is_over() || line.settings.deal.is_none());
        sentences.extend(fewest.map(|verdict| {
            let is_matched = verdict.solution_length().map(usize::from) == Some(moves);
            match line.is_over() && verdict.is_proven() && is_matched {
                true => message!("fewest-matched"),
                false => advice::fewest(verdict),
            }
        }));
        Message::sentences(sentences)
    }

    pub(super) fn offers(&self) -> Offers {
        let mut offers = Offers::new();
        if self.is_being_made() {
            return offers;
        }
        let start = self.own.session().start();
        let usual =
            || self.game().usual_start(&crate::rules::Options::sized(self.game().usual_size()));
        if let Some(other) = self.other_start()
            && !usual().is_some_and(|usual| usual.is(&**start))
        {
            offers.extend(
                self.game().offer_of_turn(other.turn()).map(|label| (Command::SwapTurn, label)),
            );
        }
        offers.extend(self.mode.offers(self.context()));
        offers.extend(
            self.engine_trouble().map(|_| (Command::RetryEngine, message!("offer-retry-engine"))),
        );
        if matches!(self.mode, Mode::Solution(_)) && self.achievement().is_some() {
            let next = offers.iter_mut().filter(|(command, _)| *command == Command::Redo);
            next.for_each(|offer| *offer = (Command::PlayAgain, message!("next-level")));
        }
        if self.would_extra_stack_do() == Some(true) {
            offers.push((
                Command::AddStackAndSolve,
                game_message!(self.kind(), "offer-stack-and-solve"),
            ));
        }
        if self.last_solvable().is_some() {
            offers.push((Command::Rescue, message!("offer-rescue")));
        }
        let is_objected = self.hint().is_some_and(|hint| self.objection_to(hint).is_some());
        if is_objected && offers.iter().all(|(command, _)| *command != Command::Restart) {
            offers.push((Command::Restart, message!("offer-try-puzzle-again")));
        }
        if self.keeps_move_back() && self.hinted_move().is_some() {
            offers.insert(0, (Command::Hint, message!("offer-show-move")));
        }
        if self.exhibit().to_show.is_some() && !self.mode.is_shown() {
            offers.insert(0, (Command::ShowMe, message!("offer-show-me")));
        }
        offers
    }
}
