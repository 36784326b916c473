//! Requests to the engine, and acting on its answers.

use super::Play;
use super::modes::{Due, Mode, Solution};
use super::questions::Request;
use crate::app::any::AnySession;
use crate::app::saved::Goal;
use crate::app::stored::StoredLine;
use crate::app::{Attempt, Branch, Settings, advice};
use crate::engine::Answer;
use crate::message;
use serde_json::from_str as from_json;

impl Play {
    pub(super) fn request(&mut self, request: Request) {
        let is_hint = matches!(request, Request::Idea | Request::Hint);
        if is_hint && self.is_sealed() {
            return self.refuse(message!("friend-no-help"));
        }
        if is_hint && self.line().is_over() {
            return self.refuse(message!("game-over"));
        }
        if is_hint
            && let Mode::Learning(learning) = &mut self.mode
            && learning.guide()
        {
            self.moment.lapse = None;
            return;
        }
        if is_hint && !self.is_for_one() && !self.admit_person() {
            return;
        }
        if let Request::Puzzle(_) = request {
            self.seed = self.seed.wrapping_add(1);
        }
        if is_hint && self.moment.request.is_none() {
            self.note_effort([0, 1]);
        }
        self.engine.try_again();
        // The next step would take the answer away before it could be read.
        self.mode.pause();
        self.moment.request = Some(request);
        self.meet_request();
    }

    pub(super) fn take_answer(&mut self, question: &str, answer: &str, is_complete: bool) {
        let (Ok(question), Ok(answer)) = (from_json(question), from_json(answer)) else {
            return;
        };
        if !self.open_questions().contains(&question) {
            return;
        }
        let is_requested = self.request_question().as_ref() == Some(&question);
        self.answers.note(question, answer, is_complete);
        if is_requested {
            self.meet_request();
        }
    }

    /// Does what was asked for, if its answer has come.
    fn meet_request(&mut self) {
        let Some(answer) = self.answers.to(self.request_question()).cloned() else { return };
        match (self.moment.request.clone(), answer) {
            (Some(Request::Hint), answer) => {
                let line = match self.hint().and_then(|hint| self.objection_to(hint)) {
                    Some(hint) => message!("typed-hint", hint),
                    None => advice::typed_hint(self.position(), &answer),
                };
                self.output.say([line]);
                self.prompt();
            }
            (Some(Request::Puzzle(source)), Answer::Puzzle(start, moves)) => {
                let Some(start) = self.game().read(&start) else { return };
                let settings =
                    Settings { puzzle: Some(Goal { moves, source }), ..Settings::default() };
                self.begin(AnySession::new(start), settings, Branch::New);
            }
            (Some(Request::Level(level)), Answer::Puzzle(start, par)) if self.is_for_one() => {
                let Some(start) = self.game().read(&start) else { return };
                let ladder = Some(Attempt::new(level, par));
                self.begin(
                    AnySession::new(start),
                    Settings { ladder, ..Settings::default() },
                    Branch::New,
                );
            }
            (Some(Request::Puzzle(_) | Request::Level(_)), _) => {
                self.moment.request = None;
                self.refuse(message!("puzzle-not-found"));
            }
            (Some(Request::Solution { plays }), Answer::Solution(verdict, moves))
                if self.is_for_one() =>
            {
                let start =
                    self.line().session().positions()[self.solution_start()].full_notation();
                let line = StoredLine { start, moves: moves.join(" "), place: 0 };
                match Solution::new(self.kind(), &line, verdict.is_proven()) {
                    Some(solution) => {
                        self.enter(Mode::Solution(solution));
                        self.show_solution(plays);
                    }
                    // These say why there is none.
                    None if self.line().is_over() => self.request(Request::Fewest),
                    None => self.request(Request::Hint),
                }
            }
            _ => {}
        }
    }

    /// Adds to a puzzle's count of wrong moves and of hints.
    fn note_effort(&mut self, more: [u16; 2]) {
        if let Mode::Puzzle(_) = self.mode {
            let effort = &mut self.own.settings.effort;
            *effort = [0, 1].map(|index| effort[index].saturating_add(more[index]));
        }
    }

    /// What happens by itself at the next tick.
    pub(super) fn due(&self) -> Option<Due> {
        if self.is_being_made() { None } else { self.mode.due(self.context()) }
    }

    pub(super) fn tick(&mut self) {
        match self.due() {
            Some(Due::Play(mv)) => self.make_gesture(mv),
            Some(Due::TakeBack(why, exhibit)) => {
                self.go_to(self.line().undo_target().or(Some(0)));
                self.line_mut().drop_undone();
                self.note_effort([1, 0]);
                self.refuse(why.clone());
                self.moment.lapse = Some((why, exhibit));
            }
            None => {}
        }
    }
}
