//! Playing on from a position of a review. The try is a variation of the game, and each of the
//! player's moves is judged.

use serde::{Deserialize, Serialize};

use crate::any::Question;
use crate::engine::{Review, Skill, Task};
use crate::message::Message;
use crate::rules::BySide;
use crate::table::{
    Allowed, Drawing, Label, Line, Mode, Never, NoView, Offer, Permits, Player, Remark, Role,
    Scene, Scope, Seats, TableAction, TableCommand, Turn,
};
use crate::{explain, message};

/// Where the try began, and who plays it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Retry {
    /// How many moves come before the try.
    ply: usize,
    players: BySide<Player>,
}

actions! {
    RetryAction and RetryCommand of Retry {
        /// Takes the player's latest move back, for another.
        Again,
        /// Goes back to the review.
        Leave,
    }
}

impl Retry {
    /// Opens it over a review. The player takes the side to move, against the game's computer if it had one.
    pub(super) fn open_here(turn: &mut Turn) {
        let mut line = turn.line().clone();
        line.drop_undone();
        let skill = line.seats.lone_computer().map_or(Skill::Perfect, |(_, skill)| skill);
        let mut players = BySide::default();
        if !line.game().is_for_one() {
            players[line.position().turn().other()] = Player::Computer(skill);
        }
        turn.open(Self { ply: line.place(), players }, Some(line));
    }

    /// How many moves come before the player's latest one in the try.
    fn latest(&self, line: &Line) -> Option<usize> {
        (self.ply..line.place())
            .rev()
            .find(|&ply| line.seats.is_person(line.position_at(ply).turn()))
    }

    fn question(&self, line: &Line) -> Option<Question> {
        let ply = self.latest(line)?;
        Some(Question::about_moves(Task::Review, line.session(), ply..ply + 1))
    }

    fn judgement<'a>(&self, scope: Scope<'a>) -> Option<&'a Review> {
        scope.answers.review(&self.question(scope.line)?)
    }

    fn remark(&self, scope: Scope) -> Option<Remark> {
        let line = scope.line;
        if line.place() == self.ply {
            return Some(Remark::plain(message!("try-begin")));
        }
        let (judgement, ply) = (self.judgement(scope)?, self.latest(line)?);
        let mv = line.session().moves()[ply];
        if let Some(slip) = judgement.slips.first() {
            let harm = explain::harm(&**line.position_at(ply), mv, slip);
            return Some(Remark::bad(Message::sentences(vec![message!("try-fails"), harm])));
        }
        let [after, before] = judgement.verdicts[..] else { return None };
        if line.is_over() {
            return None;
        }
        Some(if after.is_proven() && before.is_proven() {
            Remark::good(explain::move_holds(line.game(), mv, before))
        } else {
            Remark::plain(message!("try-unproven", move_name = line.game().move_name(mv)))
        })
    }

    fn drawing(&self, scope: Scope) -> Option<Drawing> {
        let (line, slip) = (scope.line, self.judgement(scope)?.slips.first()?);
        let (ply, mut drawing) = (self.latest(line)?, Drawing::default());
        if line.place() == ply + 1 {
            drawing.reason = slip.refutation.reason().cloned();
        }
        // Only an opponent can refute a move.
        if !line.game().is_for_one() {
            drawing.in_question = Some((ply, line.session().moves()[ply]));
        }
        Some(drawing)
    }
}

impl Mode for Retry {
    const NAME: &'static str = "retry";
    const ROLE: Role = Role::Cover;
    type Start = Never;
    type Action = RetryAction;
    type View = NoView;

    fn may_start(_: Scope) -> bool {
        false
    }

    fn start(never: Never, _: &mut Turn) {
        match never {}
    }

    fn seats(&self, _: &Line, beneath: &Seats) -> Seats {
        Seats::of_players(self.players, &beneath.names)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        scope.stepping().and(scope.moving()).and([RetryCommand::Again, RetryCommand::Leave])
    }

    fn always_allowed(&self, scope: Scope) -> Allowed {
        Allowed::default().and_if(!scope.line.game().is_for_one(), [TableCommand::Seat])
    }

    fn permits(&self, scope: Scope) -> Permits {
        Permits { variations: false, warnings: scope.line.game().is_for_one(), ..Permits::ALL }
    }

    fn act(&mut self, action: RetryAction, turn: &mut Turn) {
        match action {
            RetryAction::Again => {
                turn.go_to(self.latest(turn.line()).unwrap_or(self.ply));
                turn.drop_undone();
            }
            RetryAction::Leave => turn.close::<Self>(),
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Seat { side, player } => {
                self.players[side] = player;
                turn.pause();
            }
            TableAction::Move(mv) => {
                turn.play(mv);
                if turn.scope().tree().has_room() {
                    turn.keep_as_variation();
                }
            }
            _ => turn.usual(action),
        }
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        Vec::from_iter(self.question(scope.line))
    }

    fn scene(&self, scope: Scope) -> Scene {
        let mut scene = Scene::new(scope.headline());
        scene.remark = self.remark(scope);
        scene.standing = scope.line.is_over().then(|| message!("try-does-not-count"));
        scene.drawing = self.drawing(scope);
        if self.question(scope.line).is_some() {
            scene.offers.push(Offer::new(RetryCommand::Again, message!("offer-retry")));
        }
        scene.offers.push(Offer::new(RetryCommand::Leave, message!("offer-back-to-review")));
        scene.offers.extend(scope.offer_to_resume());
        scene
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.score = None;
    }
}
