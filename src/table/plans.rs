//! The engine's plans, for any mode to ask for, word and draw.

use serde::Serialize;

use super::Scope;
use crate::any::{Position, Question};
use crate::engine::{Answer, Plan, Task};
use crate::message::Message;
use crate::rules::{Gesture, Side};

/// A position that may have a plan: the one on the board, or one that is a move or two on.
#[derive(Clone)]
pub(crate) struct Prospective {
    /// The moves that lead to it from the board.
    lead_in: Vec<Gesture>,
    pub(crate) position: Position,
}

/// A plan, and where it begins.
#[derive(Clone)]
pub(crate) struct Planned {
    pub(super) is_drawn: bool,
    pub(crate) start: Prospective,
    pub(crate) plan: Plan,
    /// Whether it is being played out already, on the board.
    pub(crate) is_in_play: bool,
}

/// A plan as the board shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanView {
    /// Whose it is.
    pub side: Side,
    /// Cells to join.
    pub pairs: Vec<[usize; 2]>,
    /// Spots to mark, in order.
    pub spares: Vec<usize>,
    /// Moves to number, from the position on the board.
    pub march: Vec<Gesture>,
    /// The cells that it wins with.
    pub goal: Vec<usize>,
}

impl Prospective {
    /// There is none in a game for one, or once the game is over.
    pub(crate) fn after(board: &Position, lead_in: &[Gesture]) -> Option<Self> {
        let position = lead_in.iter().try_fold(board.clone(), |it, &mv| it.after(mv).ok())?;
        let is_open = position.outcome().is_none() && !position.game().is_for_one();
        is_open.then(|| Self { lead_in: lead_in.to_vec(), position })
    }

    pub(crate) fn question(&self) -> Question {
        Question::about(Task::Plan, &*self.position)
    }

    /// Its plan, once the engine has answered with one.
    pub(crate) fn planned(self, scope: Scope) -> Option<Planned> {
        match scope.answers.to(Some(self.question()))? {
            Answer::Plan(plan) => {
                Some(Planned { start: self, plan: plan.clone(), is_drawn: true, is_in_play: false })
            }
            _ => None,
        }
    }
}

impl Planned {
    /// The side whose plan it is.
    pub(crate) fn holder(&self) -> Side {
        self.start.position.turn().other()
    }

    pub(crate) fn in_words(&self) -> Message {
        self.start.position.describe_plan(&self.plan)
    }

    /// What is left of it after so many of its moves, without the pairs that are used on this board.
    pub(crate) fn after_plies(mut self, plies: usize, board: &Position) -> Self {
        self.plan.march.drain(..plies.min(self.plan.march.len()));
        let cells = board.setup().cells;
        self.plan.pairs.retain(|pair| pair.iter().all(|&cell| cells[cell].is_none()));
        if plies > 0 {
            // The player may have left the longest defence.
            self.plan.goal.clear();
        }
        self.start.lead_in.clear();
        self.is_in_play = true;
        self
    }

    /// For trying it, where its pairs and columns would crowd the marks of other moves.
    pub(crate) fn only_offered(mut self) -> Self {
        self.is_drawn = !self.plan.march.is_empty();
        self
    }

    pub(super) fn view(&self, board: &Position) -> PlanView {
        let Plan { pairs, spares, march: steps, goal, .. } = self.plan.clone();
        let mut march = if steps.is_empty() { Vec::new() } else { self.start.lead_in.clone() };
        let mut position = Prospective::after(board, &march).map(|it| it.position);
        for step in steps {
            let mv = position.as_ref().and_then(|it| it.read_move(&step).ok());
            position = position.zip(mv).and_then(|(it, mv)| it.after(mv).ok());
            march.extend(mv);
        }
        PlanView { side: self.holder(), pairs, spares, march, goal }
    }
}
