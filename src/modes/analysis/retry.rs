//! Trying another move in place of one that a review has found fault with. The try is a variation of
//! the game, and its first move is judged.

use serde::{Deserialize, Serialize};

use crate::any::Question;
use crate::engine::{Review, Task};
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
    /// How many moves come before the one that is being tried.
    ply: usize,
    players: BySide<Player>,
}

actions! {
    RetryAction and RetryCommand of Retry {
        /// Goes back to where the try began, for yet another move.
        Again,
        /// Goes back to the review.
        Leave,
    }
}

impl Retry {
    /// Opens it over a review, with a person to make the move after so many.
    pub(super) fn open_at(ply: usize, turn: &mut Turn) {
        let mut line = turn.line().clone();
        line.go_to(ply);
        line.drop_undone();
        let (side, mut players) = (line.position().turn(), line.seats.players());
        if players[side] != Player::Person {
            players[side.other()] = players[side];
            players[side] = Player::Person;
        }
        turn.open(Self { ply, players }, Some(line));
    }

    /// A review of the one move that was tried, for as long as it is the player's latest.
    fn question(&self, line: &Line) -> Option<Question> {
        let since = line.place().checked_sub(self.ply)?;
        let is_latest = (1..=line.game().plies_per_round()).contains(&since);
        is_latest
            .then(|| Question::about_moves(Task::Review, line.session(), self.ply..self.ply + 1))
    }

    fn judgement<'a>(&self, scope: Scope<'a>) -> Option<&'a Review> {
        scope.answers.review(&self.question(scope.line)?)
    }

    fn remark(&self, scope: Scope) -> Option<Remark> {
        let line = scope.line;
        if line.place() == self.ply {
            return Some(Remark::plain(message!("try-find-better")));
        }
        let (judgement, mv) = (self.judgement(scope)?, line.session().moves()[self.ply]);
        if let Some(slip) = judgement.slips.first() {
            let harm = explain::harm(&**line.position_at(self.ply), mv, slip);
            return Some(Remark::bad(Message::sentences(vec![message!("try-fails"), harm])));
        }
        let [after, before] = judgement.verdicts[..] else { return None };
        Some(if after.is_proven() && before.is_proven() {
            Remark::good(explain::move_holds(line.game(), mv, before))
        } else {
            Remark::plain(message!("try-unproven", move_name = line.game().move_name(mv)))
        })
    }

    fn drawing(&self, scope: Scope) -> Option<Drawing> {
        let (line, slip) = (scope.line, self.judgement(scope)?.slips.first()?);
        let mut drawing = Drawing::default();
        if line.place() == self.ply + 1 {
            drawing.reason = slip.refutation.reason().cloned();
        }
        // Only an opponent can refute a move.
        if !line.game().is_for_one() {
            drawing.in_question = Some((self.ply, line.session().moves()[self.ply]));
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
                turn.go_to(self.ply);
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
