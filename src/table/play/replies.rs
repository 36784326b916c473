//! Acting on the engine's answers.

use super::{Play, Solution};
use crate::engine::{Answer, Question};
use crate::table::Branch;
use crate::{Outcome, Playable};

/// What happens by itself at the next tick.
pub(super) enum Due<Move> {
    Play(Move),
    /// A wrong move in a puzzle goes back.
    TakeBack,
}

impl<G: Playable> Play<G> {
    pub(super) fn due(&self) -> Option<Due<G::Move>> {
        if self.solution == Solution::Playing {
            return self.session().moves().get(self.session().place()).copied().map(Due::Play);
        }
        if self.settings.puzzle.is_some() && self.session().place() > 0 {
            let solved = Outcome::Won(self.session().start().turn());
            if self.is_live && self.position().outcome().is_some_and(|outcome| outcome != solved) {
                return Some(Due::TakeBack);
            }
        }
        match self.answers.to(self.reply_question())? {
            Answer::Move(text) => text.parse().ok().map(Due::Play),
            Answer::Refuted => Some(Due::TakeBack),
            _ => None,
        }
    }

    pub(super) fn tick(&mut self) {
        match self.due() {
            Some(Due::Play(mv)) => {
                self.say(&format!("> {mv}\n"));
                self.play(mv);
            }
            Some(Due::TakeBack) => {
                self.go_to(self.undo_target().unwrap_or(0));
                self.dialogue.session.drop_undone();
                self.refuse("That move does not win in time. Try another.".to_owned());
            }
            None => {}
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.wants_hint = true;
        self.tell_hint();
    }

    fn tell_hint(&mut self) {
        if let Some(Answer::Hint(hint)) = self.answers.to(self.hint_question()) {
            self.say(&(hint.typed() + "\n"));
            self.prompt();
        }
    }

    pub(super) fn take_answer(&mut self, question: Question, answer: Answer, is_complete: bool) {
        if !self.open_questions().contains(&question) {
            return;
        }
        let is_hint = self.hint_question().as_ref() == Some(&question);
        self.answers.note(question, answer, is_complete);
        if is_hint {
            self.tell_hint();
        }
        if let Some(Answer::Puzzle(record)) = self.answers.to(self.puzzle_question())
            && let Ok(session) = record.replay()
        {
            self.begin(session, record.settings.clone(), Branch::New);
        }
        self.lay_out_solution();
    }

    /// Makes the solution the line ahead, once it has come.
    pub(super) fn lay_out_solution(&mut self) {
        let Some(Answer::Solution(_, moves)) = self.answers.to(self.solution_question()) else {
            return;
        };
        let moves: Vec<G::Move> = moves.iter().filter_map(|text| text.parse().ok()).collect();
        if moves.is_empty() {
            // The hint says why there is none.
            (self.solution, self.wants_hint) = (Solution::Hidden, true);
            return;
        }
        self.protect_line();
        let session = &mut self.dialogue.session;
        let place = session.place();
        let _ = moves.into_iter().try_for_each(|mv| session.play(mv));
        session.go_to(place);
        (self.solution, self.lifted) = (Solution::Playing, None);
    }
}
