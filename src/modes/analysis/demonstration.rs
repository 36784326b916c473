//! "Show me": one move, and then the engine's play for both sides, a step at a time and with reasons.

use serde::{Deserialize, Serialize};

use crate::any::Question;
use crate::engine::{Hint, Outlook, Task};
use crate::formats::{Aid, AidKind};
use crate::message::Message;
use crate::table::{
    Allowed, Drawing, Due, Label, Line, Mode, NoView, Offer, Permits, Remark, Role, Scene, Scope,
    Seat, Seats, TableAction, TableCommand, Turn,
};
use crate::{explain, message};

/// How far the line has been shown.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Demonstration {
    /// The move that is in question, in notation. It need not be a good one.
    first: String,
    /// How many moves the player has asked to see. The engine may still be finding them.
    wanted: usize,
    /// Whether a move so far was chosen by an estimate of how soon the game ends.
    has_estimate: bool,
}

actions! {
    DemonstrationAction and DemonstrationCommand of Demonstration {
        /// Goes back to what was there before.
        Leave,
    }
}

impl Demonstration {
    fn hint<'a>(&self, scope: Scope<'a>) -> Option<&'a Hint> {
        scope.answers.hint(self.reply_question(scope))
    }

    fn drawing(&self, scope: Scope) -> Option<Drawing> {
        if scope.line.place() == 0 {
            return scope.line.read_move(&self.first).map(Drawing::of_move);
        }
        let Hint::Play(mv, _, reason) = self.hint(scope)? else { return None };
        Some(Drawing { reason: reason.clone(), ..Drawing::of_move(scope.line.read_move(mv)?) })
    }

    fn commentary(&self, scope: Scope) -> Message {
        let line = scope.line;
        match (self.hint(scope), line.read_move(&self.first)) {
            (Some(hint), _) => explain::hint(line.position(), hint),
            (None, Some(first)) if line.place() == 0 => {
                message!("show-me-first", move_name = line.game().move_name(first))
            }
            _ if line.is_over() => {
                let caveat = self.has_estimate.then(|| message!("show-me-estimated"));
                Message::any_of([Some(line.position().caption()), caveat])
            }
            _ => message!("thinking"),
        }
    }
}

impl Mode for Demonstration {
    const NAME: &'static str = "demonstration";
    const ROLE: Role = Role::Cover;
    type Start = ();
    type Action = DemonstrationAction;
    type View = NoView;

    fn may_start(scope: Scope) -> bool {
        scope.permits().playing_out && scope.move_in_question().is_some()
    }

    fn start((): (), turn: &mut Turn) {
        let Some((ply, mv)) = turn.scope().move_in_question() else { return };
        let line = Line::starting_at(turn.line().position_at(ply).clone());
        let first = line.game().notation(mv).unwrap_or_default();
        turn.note_help(Aid::once(AidKind::Solution));
        turn.open(Self { first, wanted: 1, has_estimate: false }, Some(line));
    }

    fn offer_to_start(_: &Scene) -> Option<Offer> {
        Some(Offer::new(Self::start_command(), message!("offer-show-me")))
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        Seats::all(Seat::Script)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        (scope.stepping().and([DemonstrationCommand::Leave]))
            .and_if(!scope.line.is_over(), [TableCommand::Redo])
    }

    fn permits(&self, scope: Scope) -> Permits {
        scope.permits_beneath().for_watching()
    }

    fn act(&mut self, DemonstrationAction::Leave: DemonstrationAction, turn: &mut Turn) {
        turn.close::<Self>();
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Redo => self.wanted = self.wanted.saturating_add(1),
            TableAction::Undo | TableAction::GoTo { .. } => {
                turn.usual(action);
                self.wanted = turn.line().place();
            }
            TableAction::Move(mv) => {
                self.has_estimate |= matches!(
                    self.hint(turn.scope()),
                    Some(Hint::Play(_, Outlook::WinsInAbout(_) | Outlook::SeemsToResist, _))
                );
                turn.play(mv);
            }
            _ => turn.usual(action),
        }
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        if scope.line.place() > 0 { scope.line.ask(Task::Best) } else { None }
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        let next = self.drawing(scope)?.advised?;
        (scope.line.place() < self.wanted).then_some(Due::Play(next))
    }

    fn scene(&self, scope: Scope) -> Scene {
        Scene {
            remark: Some(Remark::plain(self.commentary(scope))),
            offers: vec![
                Offer::new(TableCommand::Undo, message!("offer-step-back")),
                Offer::primary(TableCommand::Redo, message!("offer-step-on")),
                Offer::new(DemonstrationCommand::Leave, message!("offer-leave-solution")),
            ],
            drawing: self.drawing(scope),
            ..Scene::new(message!("show-me-heading", standing = scope.line.turn_or_result()))
        }
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.is_only_shown = true;
        label.score = None;
    }
}
