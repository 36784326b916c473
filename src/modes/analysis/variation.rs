//! One of the game's variations on the board. The game stays as it was, and the list of moves has both.

use serde::{Deserialize, Serialize};

use crate::any::AnySession;
use crate::message;
use crate::rules::Gesture;
use crate::table::{
    Allowed, Cue, Label, Line, Mode, NoView, Offer, Role, Scene, Scope, TableAction, Turn,
};

/// Its only state is its line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Variation {}

/// A position in one of the game's variations.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VariationStart {
    /// Which variation, as the list of moves numbers them.
    pub index: usize,
    /// After how many moves from the start.
    pub place: usize,
}

actions! {
    VariationAction and VariationCommand of Variation {
        /// Goes back to the game, as it was left.
        Leave,
        /// Goes to the game's own position after so many moves.
        LeaveAt { place: usize },
        /// Deletes it, as far back as no other line shares its moves.
        Delete,
    }
}

/// These moves from the game's start, with so many of them on the board.
fn line_of(steps: &[String], place: usize, scope: Scope) -> Option<Line> {
    let game = scope.of_game().line;
    let mut line =
        Line::new(AnySession::replay(game.kind(), &game.start().full_notation(), steps).ok()?);
    line.seats = game.seats.clone();
    line.go_to(place);
    Some(line)
}

impl Variation {
    /// Whether one has the board, with nothing over it.
    pub(crate) fn is_on_show(scope: Scope) -> bool {
        scope.mode::<Self>().is_some() && scope.permits().variations
    }

    /// Opens it with a move from the game's position.
    pub(super) fn begin_with(mv: Gesture, turn: &mut Turn) {
        turn.open(Self {}, Some(turn.line().clone()));
        turn.then(TableAction::Move(mv));
    }

    fn leave_at(place: usize, turn: &mut Turn) {
        turn.close::<Self>();
        turn.then(TableAction::GoTo { place });
    }

    /// A move that a variation has already goes on along that one.
    fn play_move(mv: Gesture, turn: &mut Turn) {
        let scope = turn.scope();
        let mut steps = scope.line.moves_so_far();
        steps.extend(scope.line.game().notation(mv));
        if scope.line.next_move() != Some(mv) {
            let known = scope.tree().variation_from(&steps);
            if let Some(line) = known.and_then(|it| line_of(it, scope.line.place(), scope)) {
                turn.show(line);
            } else if !scope.tree().has_room() && scope.line.is_persons_turn() {
                return turn.refuse(message!("variations-full"));
            }
        }
        turn.play(mv);
        turn.keep_as_variation();
    }
}

impl Mode for Variation {
    const NAME: &'static str = "variation";
    const ROLE: Role = Role::Cover;
    type Start = VariationStart;
    type Action = VariationAction;
    type View = NoView;

    fn may_start(scope: Scope) -> bool {
        scope.permits().variations && scope.tree().variations().len() > 0
    }

    fn start(VariationStart { index, place }: VariationStart, turn: &mut Turn) {
        let scope = turn.scope();
        let steps = scope.tree().variations().nth(index);
        let Some(mut line) = steps.and_then(|steps| line_of(steps, 0, scope)) else { return };
        if place <= line.shared_with(scope.of_game().line) {
            return Self::leave_at(place, turn);
        }
        if line.go_to(place) {
            turn.announce(line.announcement_of_place());
            turn.arrive(Cue::Move);
            turn.open(Self {}, Some(line));
        }
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        scope.stepping().and(scope.moving()).and([
            VariationCommand::Leave,
            VariationCommand::LeaveAt,
            VariationCommand::Delete,
        ])
    }

    fn act(&mut self, action: VariationAction, turn: &mut Turn) {
        match action {
            VariationAction::Leave => turn.close::<Self>(),
            VariationAction::LeaveAt { place } => Self::leave_at(place, turn),
            VariationAction::Delete => {
                turn.remove_variation();
                turn.close::<Self>();
            }
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Move(mv) => Self::play_move(mv, turn),
            _ => turn.usual(action),
        }
        // Before the fork, the way forward is the game's.
        let (scope, place) = (turn.scope(), turn.line().place());
        if place <= scope.line.shared_with(scope.of_game().line) {
            Self::leave_at(place, turn);
        }
    }

    fn scene(&self, scope: Scope) -> Scene {
        let mut scene = Scene::new(message!("show-me-heading", standing = scope.headline()));
        scene.standing = scope.line.is_over().then(|| message!("try-does-not-count"));
        scene.offers.push(Offer::new(VariationCommand::Leave, message!("offer-leave-solution")));
        scene.offers.extend(scope.offer_to_resume());
        scene
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.is_guided = false;
    }
}
