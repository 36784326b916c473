//! What is drawn over the board: the piece in hand, where it may go, and what the status explains.

use serde::Serialize;

use crate::engine::{Reason, Threat};
use crate::rules::Gesture;
use crate::table::plans::PlanView;
use crate::table::{Label, Scene, Table};

/// How a move is made just now.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandView {
    /// Whether a move begins by picking a piece up.
    pub lifts: bool,
    /// The spot whose piece is picked up.
    pub lifted: Option<usize>,
    /// How many pieces are picked up from it.
    pub handful: usize,
    /// The moves that are open to a person.
    pub choices: Vec<Choice>,
}

/// A legal move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub from: Option<usize>,
    pub to: usize,
    /// Whether it hands the opponent the game on the spot.
    pub is_fatal: bool,
    /// Whether it loses at once, if the player has asked to be warned.
    pub is_blunder: bool,
}

/// What is drawn to explain the status.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DrawingView {
    /// A move that is recommended.
    pub advised: Option<Gesture>,
    /// The spot to tap next, for a player who is being shown how to move.
    pub points_at: Option<usize>,
    /// A move that was wrong.
    pub slip: Option<Gesture>,
    /// The reply that shows it up.
    pub reply: Option<Gesture>,
    /// The cells and lines that the status speaks of.
    pub reason: Option<Reason>,
    pub plan: Option<PlanView>,
    /// The moves that a hint says to choose from.
    pub shortlist: Vec<Gesture>,
    pub threats: Vec<Threat>,
    /// Whether a mode marks the moves itself, so that their places are taken.
    pub has_marks: bool,
    /// Whether this is one of a player's first games, in which the board marks what can move.
    pub is_guided: bool,
    /// Whether to picture how each side wins.
    pub shows_goals: bool,
}

impl Table {
    pub(super) fn hand_view(&self, may_move: bool) -> HandView {
        let (line, lifted) = (self.shown_line(), self.passing.lifted);
        let (position, is_draft) = (line.position(), self.draft().is_some());
        let warns = self.context.preferences.warns_of_blunders
            && self.permits().warnings
            && !line.game().is_for_one();
        let choice = |mv @ Gesture { from, to }| {
            let is_fatal = position.is_fatal(mv);
            Choice {
                from,
                to,
                is_fatal,
                is_blunder: warns && (is_fatal || position.allows_loss(mv)),
            }
        };
        let has_choices = may_move && line.is_persons_turn() && !is_draft;
        HandView {
            lifts: line.game().lifts() && !is_draft,
            lifted,
            handful: lifted.map_or(0, |spot| position.handful(spot)),
            choices: if has_choices {
                position.moves().into_iter().map(choice).collect()
            } else {
                Vec::new()
            },
        }
    }

    pub(super) fn drawing_view(&self, scene: &Scene, label: &Label) -> DrawingView {
        let drawing = scene.drawing.clone().unwrap_or_default();
        let next_tap = |mv: Gesture| match mv.from {
            Some(from) if self.passing.lifted != Some(from) => from,
            _ => mv.to,
        };
        DrawingView {
            advised: drawing.advised,
            points_at: if drawing.has_hand { drawing.advised.map(next_tap) } else { None },
            slip: drawing.slip,
            reply: drawing.reply,
            reason: drawing.reason,
            plan: drawing
                .plan
                .filter(|plan| plan.is_drawn)
                .map(|plan| plan.view(self.shown_line().session().position())),
            shortlist: drawing.shortlist,
            threats: if scene.shows_threats {
                self.shown_line().position().threats()
            } else {
                Vec::new()
            },
            has_marks: scene.has_marks,
            is_guided: label.is_guided && self.state.top() == 0,
            shows_goals: scene.shows_goals,
        }
    }
}
