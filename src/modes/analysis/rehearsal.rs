//! Trying a plan: the player holds it against the computer, or tries to break it and sees each rule answer.

use serde::{Deserialize, Serialize};

use crate::any::Question;
use crate::engine::{PlanRule, Task};
use crate::formats::{Aid, AidKind};
use crate::message;
use crate::message::Message;
use crate::rules::{Gesture, Outcome, Side};
use crate::table::{
    Allowed, Drawing, Due, Label, Line, Mode, NoView, Offer, Permits, Planned, Prospective, Remark,
    Role, Scene, Scope, Seat, Seats, TableAction, Turn,
};

/// Its line starts where the plan does. The plan is not stored, so none is shown that the engine has not proven.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rehearsal {
    /// Whether the player follows the plan, and does not play against it.
    is_holding: bool,
}

actions! {
    RehearsalAction and RehearsalCommand of Rehearsal {
        /// Begins again on the same side.
        Again,
        /// Begins again on the other side.
        SwapSides,
        /// Goes back to what was there before.
        Leave,
    }
}

fn holder(line: &Line) -> Side {
    line.start().turn().other()
}

fn planned(scope: Scope) -> Option<Planned> {
    Prospective::after(scope.line.start(), &[])?.planned(scope)
}

/// How the plan answers the move that has so many before it, if that was the other side's.
fn answer_to(ply: usize, scope: Scope) -> Option<(Gesture, PlanRule)> {
    let (position, mv) = (scope.line.position_at(ply), *scope.line.session().moves().get(ply)?);
    if position.turn() == holder(scope.line) || position.is_fatal(mv) {
        return None;
    }
    position.answer_by(&planned(scope)?.plan, ply, mv)
}

/// The plan's move on the board, if it has the turn.
fn due_answer(scope: Scope) -> Option<(Gesture, PlanRule)> {
    answer_to(scope.line.place().checked_sub(1)?, scope)
}

/// The plan's latest move and its rule, in words.
fn last_answer(is_holding: bool, scope: Scope) -> Option<Message> {
    let (line, place) = (scope.line, scope.line.place());
    let mut plies = (place.saturating_sub(3)..place.saturating_sub(1)).rev();
    let (ply, (_, rule)) = plies.find_map(|ply| Some((ply, answer_to(ply, scope)?)))?;
    let move_name = line.game().move_name(line.session().moves()[ply + 1]);
    Some(message!(
        "plan-answered",
        is_holding,
        move_name,
        rule = message!("plan-rule", rule = rule.key())
    ))
}

impl Rehearsal {
    /// The plan is told at the start, and after that what it has just done.
    fn commentary(&self, plan: &Planned, scope: Scope) -> Remark {
        let (line, is_holding) = (scope.line, self.is_holding);
        if line.is_over() {
            let ending = message!("plan-has-held", is_holding);
            return Remark::good(Message::sentences(vec![line.position().caption(), ending]));
        }
        let Some(answer) = last_answer(is_holding, scope) else {
            return Remark::plain(plan.in_words());
        };
        if is_holding { Remark::good(answer) } else { Remark::plain(answer) }
    }

    fn offers(&self, line: &Line) -> Vec<Offer> {
        let swap = if self.is_holding {
            message!("offer-break-plan")
        } else {
            message!("offer-hold-plan")
        };
        let again = line
            .is_over()
            .then(|| Offer::new(RehearsalCommand::Again, message!("offer-try-puzzle-again")));
        let others = [
            Offer::new(RehearsalCommand::SwapSides, swap),
            Offer::new(RehearsalCommand::Leave, message!("offer-leave-plan")),
        ];
        again.into_iter().chain(others).collect()
    }
}

impl Mode for Rehearsal {
    const NAME: &'static str = "rehearsal";
    const ROLE: Role = Role::Cover;
    type Start = ();
    type Action = RehearsalAction;
    type View = NoView;

    fn may_start(scope: Scope) -> bool {
        scope.permits().playing_out && scope.plan_on_show().is_some_and(|plan| !plan.is_in_play)
    }

    /// A player who is facing the plan begins by trying to break it.
    fn start((): (), turn: &mut Turn) {
        let Some(plan) = turn.scope().plan_on_show() else { return };
        let is_holding = turn.line().seats.lone_person() != Some(plan.holder().other());
        turn.note_help(Aid::once(AidKind::Solution));
        turn.open(Self { is_holding }, Some(Line::starting_at(plan.start.position)));
    }

    fn offer_to_start(_: &Scene) -> Option<Offer> {
        Some(Offer::new(Self::start_command(), message!("offer-try-plan")))
    }

    fn fits(line: &Line) -> bool {
        !line.game().is_for_one()
    }

    fn seats(&self, line: &Line, _: &Seats) -> Seats {
        Seats::facing(
            if self.is_holding { holder(line) } else { holder(line).other() },
            Seat::Defence,
        )
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        use RehearsalCommand::{Again, Leave, SwapSides};
        scope
            .stepping()
            .and_if(planned(scope).is_some(), scope.moving())
            .and([Again, SwapSides, Leave])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits::NONE
    }

    fn act(&mut self, action: RehearsalAction, turn: &mut Turn) {
        if action == RehearsalAction::Leave {
            return turn.close::<Self>();
        }
        self.is_holding ^= action == RehearsalAction::SwapSides;
        turn.go_to(0);
        turn.drop_undone();
    }

    /// A move that is not the plan's is refused with the rule that applies, unless it wins at once.
    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        let line = turn.line();
        let wins = |mv| {
            line.position()
                .after(mv)
                .is_ok_and(|it| it.outcome() == Some(Outcome::Won(holder(line))))
        };
        match (&action, due_answer(turn.scope())) {
            (&TableAction::Move(mv), Some((answer, rule))) if mv != answer && !wins(mv) => {
                turn.refuse(message!(
                    "plan-not-that",
                    rule = message!("plan-rule", rule = rule.key())
                ));
            }
            _ => turn.usual(action),
        }
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        let line = scope.line;
        if planned(scope).is_none() {
            return Prospective::after(line.start(), &[]).map(|it| it.question());
        }
        let is_due = self.is_holding && line.is_running() && !line.is_persons_turn();
        if is_due { line.ask(Task::Resist(scope.seed())) } else { None }
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        if self.is_holding {
            return scope.answered_move(self.reply_question(scope)).map(Due::Play);
        }
        let (answer, _) =
            due_answer(scope).filter(|_| scope.line.is_running() && !scope.line.is_over())?;
        Some(Due::Play(answer))
    }

    fn scene(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let task = message!("plan-task", is_holding = self.is_holding);
        let mut scene = Scene::new(if line.is_over() { line.turn_or_result() } else { task });
        scene.offers = self.offers(line);
        scene.offers.extend(scope.offer_to_resume());
        scene.shows_threats = true;
        if let Some(plan) = planned(scope) {
            scene.remark = Some(self.commentary(&plan, scope));
            scene.after_refusal = (plan.plan.spares.len() > 1).then(|| plan.in_words());
            // A pair stays in view until the plan has answered in it.
            let rest = plan.after_plies(line.place(), line.position_at(line.place() / 2 * 2));
            scene.drawing = (!line.is_over()).then(|| Drawing::of_plan(rest));
        }
        scene
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.score = None;
        label.is_guided = false;
    }
}
