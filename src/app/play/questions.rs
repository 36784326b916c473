//! What a table wants to know from the engine, and acting on its answers.
//!
//! The questions follow from the table's state, and only an answer to a current question is taken.
//! So nothing needs cancelling by hand, and an answer to an old position cannot be played.

use super::Play;
use super::advice::Advice;
use crate::app::board::{Board, Request};
use crate::app::modes::Solution;
use crate::app::stored::StoredLine;
use crate::app::{Action, Adjustment, Command, EngineState, Question, explain};
use crate::engine::{Answer, Hint, Task};
use crate::message;

impl Advice<'_> {
    /// What to put to the engine, if there is one.
    pub(super) fn open_questions(&self) -> Vec<Question> {
        if self.board.engine == EngineState::Failed { Vec::new() } else { self.wanted_questions() }
    }

    /// The questions that have no complete answer yet, most urgent first.
    pub(super) fn wanted_questions(&self) -> Vec<Question> {
        let wanted = [
            self.request_question(),
            self.mode.reply_question(self.board),
            self.dead_end_question(),
            self.extra_stack_question(),
            self.fewest_question().filter(|_| self.board.line.is_over()),
            self.rating_question(),
            self.mode.study_question(self.board),
        ];
        let (answers, asked) = (&self.board.answers, wanted.into_iter().flatten());
        let thorough =
            asked.clone().filter(|it| self.may_yet_be_proven(it)).map(Question::thorough);
        let mut open: Vec<_> =
            asked.chain(thorough).filter(|it| !answers.is_complete(it)).collect();
        open.dedup();
        open
    }

    fn may_yet_be_proven(&self, question: &Question) -> bool {
        let Board { line, answers, .. } = self.board;
        let latest =
            if question.task == Task::Review { &**line.session().end() } else { line.position() };
        latest.is_nearly_solved()
            && answers.is_complete(question)
            && answers.to(Some(question.clone())).is_some_and(Answer::has_estimates)
    }

    pub(super) fn request_question(&self) -> Option<Question> {
        let line = &self.board.line;
        match self.board.here.request? {
            Request::Idea | Request::Hint => self.with_moves_if_stuck(self.mode.hint_task()),
            Request::Fewest => self.fewest_question(),
            // A game that is over is solved from its start.
            Request::Solution { .. } => line.ask(Task::Solve).or_else(|| self.fewest_question()),
        }
    }

    /// Only a dead end needs the moves that led to it, and a long game has many.
    fn with_moves_if_stuck(&self, task: Task) -> Option<Question> {
        let question = self.board.line.ask(task.clone());
        match self.board.answers.hint(question.clone()) {
            Some(Hint::DeadEnd(_)) => self.board.line.ask_with_moves(task),
            _ => question,
        }
    }

    pub(super) fn dead_end_question(&self) -> Option<Question> {
        let is_wanted = self.of_mode.has(Command::DeadEnds)
            && (self.board.switches.dead_end_warnings
                || self.board.line.position().moves().is_empty());
        if is_wanted { self.with_moves_if_stuck(Task::Rescue) } else { None }
    }

    /// In a game that was lost from the start, whether one more stack would do from here.
    pub(super) fn extra_stack_question(&self) -> Option<Question> {
        let is_hopeless = matches!(self.hint(), Some(Hint::DeadEnd(None)));
        let wider =
            is_hopeless.then(|| Adjustment::add_stack(self.board.line.session().position()))?;
        Some(Question::about(Task::Solve, &*wider.ok()?))
    }

    pub(super) fn fewest_question(&self) -> Option<Question> {
        let question = || Question::about(Task::Solve, &**self.board.line.start());
        self.of_mode.has(Command::ShowFewest).then(question)
    }

    pub(super) fn rating_question(&self) -> Option<Question> {
        if self.is_analysing() { self.board.line.ask(Task::Rate) } else { None }
    }
}

impl Play {
    pub(super) fn take_answer(&mut self, question: &str, answer: &str, is_complete: bool) {
        if let (Ok(question), Ok(answer)) =
            (serde_json::from_str(question), serde_json::from_str(answer))
            && self.advice().open_questions().contains(&question)
        {
            self.board.answers.note(question, answer, is_complete);
        }
    }

    /// Does what the player asked of the engine, once its answer has come.
    pub(super) fn meet_request(&mut self) {
        let Some(request) = self.board.here.request.filter(|_| !self.board.here.is_request_met)
        else {
            return;
        };
        let Some(answer) = self.board.answers.to(self.advice().request_question()).cloned() else {
            return;
        };
        self.board.here.is_request_met = true;
        match (request, answer) {
            (Request::Idea | Request::Hint, answer) => self.give_hint(request, &answer),
            (Request::Solution { plays }, Answer::Solution(verdict, moves)) => {
                self.follow_solution(&moves, verdict.is_proven(), plays);
            }
            _ => {}
        }
    }

    fn give_hint(&mut self, request: Request, answer: &Answer) {
        let objection = self.advice().objection();
        let board = &mut self.board;
        board.output.help.hints +=
            u16::from(!std::mem::replace(&mut board.here.has_had_hint, true));
        if request == Request::Hint {
            let typed = || explain::typed_hint(board.line.position(), answer);
            let said = objection.map_or_else(typed, |hint| message!("typed-hint", hint));
            board.output.say([said]);
            board.prompt();
        }
    }

    fn follow_solution(&mut self, moves: &[String], is_shortest: bool, plays: bool) {
        let line = &self.board.line;
        let start = if line.is_over() { &**line.start() } else { line.position() };
        let solution =
            StoredLine { start: start.full_notation(), moves: moves.join(" "), place: 0 };
        match Solution::over(self.mode.kind(), line.kind(), &(solution, is_shortest)) {
            Some(layer) => {
                self.show(layer);
                self.route(if plays { Action::ShowSolution } else { Action::Solve });
            }
            // These say why there is none.
            None => {
                let is_over = line.is_over();
                self.board.request(if is_over { Request::Fewest } else { Request::Hint });
                self.board.here.lacks_solution = !is_over;
                self.meet_request();
            }
        }
    }
}
