//! One mistake of a review, in three parts: what was played, what it allowed, and what was better.

use serde::Serialize;

use crate::engine::{Harm, Slip};
use crate::message::{Locale, Message};
use crate::rules::Gesture;
use crate::table::{Drawing, Planned, Prospective, Scope};
use crate::{explain, message};

/// A mistake in words.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakeView {
    /// The move, and what it cost.
    pub played: String,
    /// The reply and what comes of it, if there is one.
    pub allowed: Option<String>,
    /// A move that would have held.
    pub better: String,
}

/// The slip that comes next on the board.
pub(super) struct Mistake<'a> {
    pub(super) scope: Scope<'a>,
    pub(super) slip: &'a Slip,
    pub(super) played: Gesture,
}

impl Mistake<'_> {
    /// The position after the mistake and its reply, where a plan may show what it cost.
    pub(super) fn sequel(&self) -> Option<Prospective> {
        let (line, reply) = (self.scope.line, self.slip.refutation.reply.as_ref()?);
        let reply = line.position_at(line.place() + 1).read_move(reply).ok()?;
        Prospective::after(line.session().position(), &[self.played, reply])
    }

    fn plan(&self) -> Option<Planned> {
        self.sequel()?.planned(self.scope)
    }

    fn allowed(&self) -> Option<Message> {
        let (refutation, plan) = (&self.slip.refutation, self.plan());
        let merit = refutation.merit_of_reply.as_ref().filter(|_| plan.is_none());
        let reply = explain::reply(
            self.scope.line.position(),
            self.played,
            refutation.reply.as_ref()?,
            merit,
        );
        let no_reason =
            refutation.reason().is_none().then(|| message!("mistake-takes-calculation"));
        Some(Message::any_of([
            Some(reply),
            plan.map(|_| message!("mistake-allows-plan")).or(no_reason),
        ]))
    }

    pub(super) fn view(&self, locale: &Locale) -> MistakeView {
        let position = self.scope.line.position();
        MistakeView {
            played: locale.word(&explain::played(position, self.played, self.slip)),
            allowed: self.allowed().map(|allowed| locale.word(&allowed)),
            better: locale.word(&explain::better(position, self.slip)),
        }
    }

    pub(super) fn drawing(&self) -> Option<Drawing> {
        let (line, slip, plan) = (self.scope.line, self.slip, self.plan());
        let refuted = Drawing::of_slip(line, slip.ply, &slip.refutation)?;
        let better = line.read_move(&slip.better)?;
        // A lost game has a refutation to show. Otherwise the better move says more.
        let is_refuted = matches!(
            slip.harm,
            Harm::WinToLoss | Harm::DrawToLoss | Harm::Blunder | Harm::LosesSooner(_)
        );
        Some(Drawing {
            advised: (!slip.is_only_mistake).then_some(better),
            reason: refuted
                .reason
                .or(slip.merit.clone())
                .filter(|_| plan.is_none() || slip.refutation.fault.is_some()),
            plan: plan.map(Planned::only_offered),
            idea: explain::idea_of_slip(line.position(), slip),
            in_question: if is_refuted { refuted.in_question } else { Some((slip.ply, better)) },
            ..refuted
        })
    }
}
