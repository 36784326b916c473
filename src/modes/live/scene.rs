//! What is said and offered in a live game, to a player and to a visitor.

use super::{Connection, Live, LiveCommand, RelayState};
use crate::formats::live::Party;
use crate::message;
use crate::message::Message;
use crate::modes::analysis::Review;
use crate::modes::friend::wording::{earlier_position, turn_or_result, welcome};
use crate::rules::Side;
use crate::table::{Line, Offer, Remark, Scene, Scope, Seat};

/// A player's name, or else their side's.
fn name_or_side(line: &Line, side: Side) -> Message {
    line.seats.name(side).unwrap_or_else(|| line.game().side_name(side))
}

fn asking(headline: Message, question: Message, offers: Vec<Offer>) -> Scene {
    Scene { remark: Some(Remark::plain(question)), offers, ..Scene::new(headline) }
}

impl Live {
    pub(super) fn whole_scene(&self, scope: Scope) -> Scene {
        let line = scope.line;
        if self.is_yet_to_hear() {
            let remark = (self.connection.relay != RelayState::Connecting)
                .then(|| Remark::plain(message!("live-not-arrived")));
            return Scene { remark, ..Scene::new(message!("live-connecting")) };
        }
        let scene = turn_or_result(scope);
        let Some(side) = self.side() else { return self.visitors_scene(scene, line) };
        if let Some((question, offers)) = self.question(line, side) {
            return asking(scene.headline, question, offers);
        }
        if !line.is_finished() && line.next_move().is_some() && self.unshown_move(line).is_none() {
            return earlier_position();
        }
        self.players_scene(scene, scope, side)
    }

    fn visitors_scene(&self, scene: Scene, line: &Line) -> Scene {
        let ask = |party, command| {
            let side = self.side_of(party);
            let is_named = line.seats.name(side).is_some();
            let label = message!("offer-ask-seat", name = name_or_side(line, side), is_named);
            self.may_ask_to_be(party).then(|| Offer::new(command, label))
        };
        let mut offers = Vec::new();
        let words = if self.secret.is_none() {
            offers.extend(Review::offer(line));
            if line.is_finished() { line.standing() } else { message!("live-copy") }
        } else if self.is_asking() {
            let link = Offer::new(LiveCommand::Send, message!("offer-send", what = "link"));
            offers.extend(self.connection.is_cut_off().then_some(link));
            message!("live-asking")
        } else if self.has_just_lost_seat() {
            offers.push(Offer::new(LiveCommand::OpenOther, message!("offer-open-own-moves")));
            offers.push(Offer::new(LiveCommand::Acknowledge, message!("offer-watch")));
            message!("live-seat-lost")
        } else if self.may_join() {
            offers.push(Offer::primary(LiveCommand::Join, message!("offer-join")));
            offers.extend(ask(Party::Host, LiveCommand::AskAsHost));
            welcome(line, self.side_of(Party::Guest))
        } else {
            offers.extend(ask(Party::Host, LiveCommand::AskAsHost));
            offers.extend(ask(Party::Guest, LiveCommand::AskAsGuest));
            if self.has_unconfirmed_guest() {
                message!("live-unconfirmed", name = name_or_side(line, self.side_of(Party::Host)))
            } else {
                message!("live-watching", was_refused = !self.keys.is_empty())
            }
        };
        let resignation = self.resignation(line).filter(|_| line.is_over());
        let remark = Some(Remark::plain(resignation.unwrap_or(words)));
        Scene { remark, shows_goals: false, ..scene }.with_offers_alone(offers)
    }

    /// Something that the player has to answer or to acknowledge, and the ways to do so.
    fn question(&self, line: &Line, side: Side) -> Option<(Message, Vec<Offer>)> {
        use LiveCommand::*;
        let acknowledge = Offer::new(Acknowledge, message!("offer-acknowledge"));
        Some(if self.is_about_to_resign && !line.is_finished() {
            let play_on = Offer::new(PlayOn, message!("offer-keep-playing"));
            (message!("live-really-resign"), vec![play_on, Offer::new(Resign, message!("resign"))])
        } else if let Some(knocker) = self.at_door() {
            let its_side = self.side_of(knocker.party);
            let (name, is_own) = (name_or_side(line, its_side), its_side == side);
            let let_in = Offer::new(LetIn, message!("offer-let-in"));
            let keep_out = Offer::new(KeepOut, message!("offer-keep-out"));
            (message!("live-at-door", name, is_own), vec![let_in, keep_out])
        } else if let Some(newcomer) = self.unnoted_newcomer() {
            let its_side = self.side_of(newcomer.party);
            let (name, is_own) = (name_or_side(line, its_side), its_side == side);
            let turn_out = is_own.then(|| Offer::new(TurnOut, message!("offer-turn-out")));
            (
                message!("live-newcomer", name, is_own),
                [acknowledge].into_iter().chain(turn_out).collect(),
            )
        } else if self.friends_request(line).is_some() {
            let allow = Offer::new(AllowTakeBack, message!("offer-allow-take-back"));
            let refuse = Offer::new(RefuseTakeBack, message!("offer-keep-playing"));
            let (name, has_reply) =
                (line.who(side.other()), line.session().last_mover() == Some(side));
            (message!("live-asks-take-back", name, has_reply), vec![allow, refuse])
        } else if self.has_unnoted_line() {
            let open = Offer::new(OpenOther, message!("friend-open-other"));
            (message!("live-parted"), vec![acknowledge, open])
        } else {
            return None;
        })
    }

    fn players_scene(&self, mut scene: Scene, scope: Scope, side: Side) -> Scene {
        let line = scope.line;
        if self.is_inviting(line) {
            scene.headline = message!("live-waiting");
        }
        scene.standing = self.state_of_play(scope, side);
        if line.is_over() {
            let ending = self.resignation(line).unwrap_or_else(|| line.standing());
            scene.remark =
                Some(Remark::plain(Message::any_of([Some(ending), scene.standing.take()])));
        }
        // A newcomer's pictures would hide the words, so they show only while there is no news.
        let has_request =
            self.record().take_backs[side].is_some() || self.record().is_just_taken_back;
        scene.shows_goals &= self.connection.is_friend_here && !has_request;
        let mut offers = Vec::from_iter(self.offer_to_send(line));
        if line.is_over() {
            let rematch = Offer::primary(LiveCommand::Rematch, message!("offer-rematch"));
            offers.extend(self.may_ask_rematch(line).then_some(rematch));
            offers.extend(Review::offer(line));
        }
        scene.with_offers_alone(offers)
    }

    /// How things stand with the friend and the relay.
    fn state_of_play(&self, scope: Scope, side: Side) -> Option<Message> {
        let (line, record) = (scope.line, self.record());
        let (Connection { relay, is_friend_here }, name) =
            (self.connection, line.who(side.other()));
        Some(if line.is_over() && record.wants_rematch[side.other()] {
            message!("live-wants-rematch", name)
        } else if relay == RelayState::Down {
            message!("live-down")
        } else if line.is_finished() {
            return record.wants_rematch[side].then(|| message!("live-rematch-asked"));
        } else if self.is_inviting(line) {
            message!("live-inviting", may_move = line.is_persons_turn())
        } else if let Some(request) = record.take_backs[side] {
            if request.is_refused {
                message!("live-take-back-refused", name)
            } else {
                message!("live-take-back-asked")
            }
        } else if record.is_just_taken_back {
            message!("live-taken-back")
        } else if relay == RelayState::Up && scope.note().is_none() {
            message!("live-presence", name, is_here = is_friend_here)
        } else {
            return None;
        })
    }

    /// A link is the way to a friend whom the relay cannot reach.
    fn offer_to_send(&self, line: &Line) -> Option<Offer> {
        let is_cut_off = self.connection.is_cut_off();
        let is_away = self.connection.relay == RelayState::Up && !self.connection.is_friend_here;
        let has_asked_rematch = self.side().is_some_and(|it| self.record().wants_rematch[it]);
        let is_friends_turn = line.mover() == Some(Seat::Friend) && line.next_move().is_none();
        let (what, is_primary) = if is_cut_off && self.has_undelivered(line.start()) {
            (if self.resignation(line).is_some() { "resignation" } else { "move" }, true)
        } else if self.is_inviting(line) {
            ("invitation", true)
        } else if is_cut_off && (!line.is_finished() || has_asked_rematch) {
            ("link", false)
        } else if is_away && (is_friends_turn || has_asked_rematch) {
            ("reminder", false)
        } else {
            return None;
        };
        Some(Offer { is_primary, ..Offer::new(LiveCommand::Send, message!("offer-send", what)) })
    }
}
