//! Playing live. The page tells the relay of each act at once, so a move stands as soon as it is made,
//! and only the friend can let it be taken back.

use super::scene::earlier_position;
use super::{Connection, Friend, FriendCommand, RelayState};
use crate::formats::{Holder, TakeBacks};
use crate::message;
use crate::message::Message;
use crate::modes::analysis::Review;
use crate::rules::Side;
use crate::table::{Allowed, Cue, Line, Offer, Remark, Scene, Scope, Seat, TableCommand, Turn};

/// How many moves come before this side's last, if it has made one.
fn before_last_move(line: &Line, side: Side) -> Option<usize> {
    (0..line.length()).rfind(|&ply| line.position_at(ply).turn() == side)
}

impl Friend {
    pub(super) fn take_backs(&self) -> TakeBacks {
        self.live.as_ref().map(|live| live.told.take_backs).unwrap_or_default()
    }

    fn set_take_backs(&mut self, take_backs: TakeBacks) {
        if let Some(live) = &mut self.live {
            live.told.take_backs = take_backs;
        }
    }

    fn is_friend_asking(&self, line: &Line) -> bool {
        self.take_backs().is_asking(self.side.other(), line.length()) && !line.is_finished()
    }

    fn may_ask(&self, line: &Line) -> bool {
        before_last_move(line, self.side).is_some()
            && !self.take_backs().has_asked(self.side, line.length())
            && !self.is_inviting(line)
            && !self.is_friend_asking(line)
    }

    pub(super) fn ask_take_back(&mut self, line: &Line) {
        let mut take_backs = self.take_backs();
        take_backs.asked[self.side] = line.length();
        self.set_take_backs(take_backs);
    }

    pub(super) fn refuse_take_back(&mut self, line: &Line) {
        let mut take_backs = self.take_backs();
        take_backs.refused[self.side] = line.length();
        self.set_take_backs(take_backs);
    }

    pub(super) fn allow_take_back(&mut self, turn: &mut Turn) {
        let agreed = self.take_backs().agreed.saturating_add(1);
        self.set_take_backs(TakeBacks { agreed, ..TakeBacks::default() });
        turn.go_to(
            before_last_move(turn.line(), self.side.other()).unwrap_or(turn.line().length()),
        );
        turn.drop_undone();
        self.settled = turn.line().length();
        self.other_lines.clear();
        turn.note(message!("live-taken-back"));
    }

    /// Asks for the guest's seat, if this is a guest's device and the seat is free.
    pub(super) fn claim_seat(&mut self, turn: &mut Turn) {
        if let Some(live) = self.live.as_mut().filter(|live| live.is_yet_to_claim(self.side)) {
            let claim = turn.draw() as u32;
            live.told.guest = Holder::Claimed(claim);
            live.claim = Some(claim);
        }
    }

    pub(super) fn take_seat(&mut self, turn: &mut Turn) {
        if let Some(live) = &mut self.live {
            live.claim = live.told.guest.claim();
            turn.arrive(Cue::Move);
        }
    }

    pub(super) fn allowed_live(&self, scope: Scope) -> Allowed {
        use FriendCommand::{
            AllowTakeBack, AskTakeBack, PlayOn, RefuseTakeBack, Resign, TakeSeat, Watch,
        };
        let line = scope.line;
        if !self.is_seated() {
            return Allowed::of([TakeSeat]).and_if(!self.pending.is_watching, [Watch]);
        }
        if line.is_finished() {
            return Allowed::default();
        }
        let is_latest = line.next_move().is_none();
        (Allowed::of([Resign]).and_if(self.pending.is_about_to_resign, [PlayOn]))
            .and_if(is_latest && line.is_persons_turn(), [TableCommand::Move])
            .and_if(is_latest && self.may_ask(line), [AskTakeBack])
            .and_if(self.is_friend_asking(line), [AllowTakeBack, RefuseTakeBack])
    }

    /// A question that the player has to answer, and the answers.
    fn question(&self, line: &Line) -> Option<(Message, Vec<Offer>)> {
        use FriendCommand::{AllowTakeBack, PlayOn, RefuseTakeBack, Resign, TakeSeat, Watch};
        let take_seat = Offer::new(TakeSeat, message!("offer-take-seat"));
        Some(if !self.is_seated() && !self.pending.is_watching {
            (
                message!("live-seat-taken"),
                vec![Offer::new(Watch, message!("offer-watch")), take_seat],
            )
        } else if !self.is_seated() {
            (message!("live-watching"), vec![take_seat])
        } else if self.pending.is_about_to_resign && !line.is_finished() {
            let play_on = Offer::new(PlayOn, message!("offer-keep-playing"));
            (message!("live-really-resign"), vec![play_on, Offer::new(Resign, message!("resign"))])
        } else if self.is_friend_asking(line) {
            let allow = Offer::new(AllowTakeBack, message!("offer-allow-take-back"));
            let refuse = Offer::new(RefuseTakeBack, message!("offer-keep-playing"));
            (
                message!("live-asks-take-back", name = line.who(self.side.other())),
                vec![allow, refuse],
            )
        } else {
            return None;
        })
    }

    /// How things stand with the friend and the relay.
    fn standing(&self, scope: Scope) -> Option<Message> {
        let (line, Connection { relay, is_friend_here, has_rematch }) =
            (scope.line, self.connection);
        let (take_backs, name) = (self.take_backs(), line.who(self.side.other()));
        Some(match relay {
            _ if has_rematch && line.is_over() => message!("live-wants-rematch", name),
            RelayState::Down => message!("live-down"),
            _ if line.is_finished() => return None,
            _ if self.is_inviting(line) => {
                message!("live-inviting", may_move = line.is_persons_turn())
            }
            _ if take_backs.is_asking(self.side, line.length()) => message!("live-take-back-asked"),
            _ if take_backs.has_asked(self.side, line.length()) => {
                message!("live-take-back-refused", name)
            }
            RelayState::Up if scope.note().is_none() => {
                message!("live-presence", name, is_here = is_friend_here)
            }
            _ => return None,
        })
    }

    /// A link is the way to a friend whom the relay cannot reach.
    fn offer_to_send(&self, line: &Line) -> Option<Offer> {
        let Connection { relay, is_friend_here, .. } = self.connection;
        let is_cut_off = matches!(relay, RelayState::Absent | RelayState::Down);
        let is_away = relay == RelayState::Up && !is_friend_here;
        let (what, is_primary) = if is_cut_off && self.has_unsent(line) {
            (if self.loser(line).is_some() { "resignation" } else { "move" }, true)
        } else if self.is_inviting(line) {
            ("invitation", true)
        } else if is_cut_off && !line.is_finished() {
            ("link", false)
        } else if is_away && line.mover() == Some(Seat::Friend) && line.next_move().is_none() {
            ("reminder", false)
        } else {
            return None;
        };
        Some(Offer { is_primary, ..Offer::new(FriendCommand::Send, message!("offer-send", what)) })
    }

    pub(super) fn scene_live(&self, scope: Scope) -> Scene {
        let (line, mut scene) = (scope.line, self.common_scene(scope));
        if let Some((question, offers)) = self.question(line) {
            return Scene {
                remark: Some(Remark::plain(question)),
                offers,
                ..Scene::new(scene.headline)
            };
        }
        if !line.is_finished() && line.next_move().is_some() && self.unshown_move(line).is_none() {
            return earlier_position();
        }
        if self.is_inviting(line) {
            scene.headline = message!("live-waiting");
        }
        scene.standing = self.standing(scope);
        let is_pressing = self.connection.has_rematch || self.connection.relay == RelayState::Down;
        if is_pressing && scene.standing.is_some() {
            scene.remark = None;
        }
        let mut offers = Vec::from_iter(self.offer_to_send(line));
        if line.is_over() {
            offers.push(Offer::primary(FriendCommand::Rematch, message!("offer-rematch")));
            offers.extend(Review::offer(line));
        }
        scene.with_offers_alone(offers)
    }
}
