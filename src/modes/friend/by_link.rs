//! Playing by link. Each sends the other a link after every move, and what has been sent stands.

use super::wording::earlier_position;
use super::{Friend, FriendCommand};
use crate::message;
use crate::modes::analysis::Review;
use crate::rules::Gesture;
use crate::table::{Allowed, Line, Offer, Scene, Scope, Seat, TableAction, TableCommand, Turn};

impl Friend {
    /// Nothing can be taken back by somebody who has seen the engine's view of it.
    fn may_take_back(&self, scope: Scope) -> bool {
        self.has_unsent(scope.line) && scope.all_help().is_none()
    }

    /// Whether a move from the position on the board would change only what may be changed.
    pub(super) fn is_open_to_move(&self, scope: Scope) -> bool {
        match scope.line.length() - scope.line.place() {
            _ if self.resigned.is_some() => false,
            0 => true,
            1 => self.may_take_back(scope),
            _ => false,
        }
    }

    /// Whether the player's own move or resignation is the latest act, and has been sent.
    fn has_sent(&self, line: &Line) -> bool {
        self.loser(line).or(line.session().last_mover()) == Some(self.side)
            && !self.has_unsent(line)
    }

    pub(super) fn move_to_redo(&self, line: &Line) -> Option<Gesture> {
        let is_at_end = line.next_move().is_none() && line.is_persons_turn();
        if is_at_end { line.read_move(self.undone.as_ref()?) } else { None }
    }

    /// A move that has not been sent is taken back. Any other is only looked back over.
    pub(super) fn undo(&mut self, turn: &mut Turn) {
        let is_taken_back = turn.line().next_move().is_none()
            && self.resigned.is_none()
            && self.may_take_back(turn.scope());
        turn.usual(TableAction::Undo);
        if is_taken_back {
            self.undone = turn.line().moves().pop();
            turn.drop_undone();
        }
    }

    pub(super) fn allowed_by_link(&self, scope: Scope) -> Allowed {
        let line = scope.line;
        (Allowed::default().and_if(!line.is_finished(), [FriendCommand::Resign]))
            .and_if(line.is_persons_turn() && self.is_open_to_move(scope), [TableCommand::Move])
            .and_if(self.move_to_redo(line).is_some(), [TableCommand::Redo])
            .and_if(
                self.loser(line).is_some() && self.may_take_back(scope),
                [FriendCommand::PlayOn],
            )
    }

    fn offers_by_link(&self, scope: Scope) -> Vec<Offer> {
        let (line, loser) = (scope.line, self.loser(scope.line));
        let what = match loser {
            Some(loser) => (loser == self.side).then_some("resignation"),
            None if line.length() == 0 => (!self.is_invited).then_some("invitation"),
            None if line.position().turn() == self.side || line.next_move().is_some() => None,
            None => Some("move"),
        };
        let mut offers = Vec::new();
        if let Some(what) = what {
            let send = Offer::new(FriendCommand::Send, message!("offer-send", what));
            offers.push(Offer { is_primary: !self.has_sent(line), ..send });
        }
        if loser.is_some() && self.may_take_back(scope) {
            offers.push(Offer::new(FriendCommand::PlayOn, message!("offer-play-on-after-all")));
        } else if line.is_over() {
            offers.push(Offer::primary(FriendCommand::Rematch, message!("offer-rematch")));
            offers.extend(Review::offer(line));
        }
        offers
    }

    pub(super) fn scene_by_link(&self, scope: Scope) -> Scene {
        let line = scope.line;
        if !line.is_finished() && !self.is_open_to_move(scope) && self.unshown_move(line).is_none()
        {
            return earlier_position();
        }
        let mut scene = self.usual_scene(scope);
        let is_waiting = line.next_move().is_none() && line.mover() == Some(Seat::Friend);
        if is_waiting && self.has_unsent(line) {
            scene.headline = message!("friend-send-now");
        }
        if is_waiting && self.has_sent(line) && scope.note().is_none() {
            scene.standing = Some(message!("friend-sent"));
        }
        scene.with_offers_alone(self.offers_by_link(scope))
    }
}
