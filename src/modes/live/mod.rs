//! A live match with a friend who is elsewhere, through a relay or by its links.
//!
//! Its state is a set of signed statements, and all else follows from that: who has a seat, in
//! `roster.rs`, and how the game stands, in `record.rs`. So copies merge by taking the statements of
//! both. The invitation only reads the match. See docs/stored-formats.md.

mod actions;
mod acts;
mod channel;
mod connection;
mod copies;
mod door;
mod notices;
mod record;
mod roster;
mod scene;
mod signing;
mod standing;
mod view;

use std::collections::BTreeSet;
use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::actions::{LiveAction, LiveCommand};
pub use self::channel::{Channel, Post};
pub use self::connection::{Connection, RelayState};
use self::record::{Moves, replay};
use self::roster::Member;
use self::standing::Standing;
pub use self::view::LiveView;
use crate::formats::is_default;
use crate::formats::live::{Inheritance, Key, Packed, Party, Secret, Signed, Terms};
use crate::message;
use crate::message::{Locale, Message};
use crate::modes::analysis::Review;
use crate::modes::friend::FriendStart;
use crate::modes::friend::wording::{permits, refusal};
use crate::rules::{Dice, Gesture};
use crate::table::{
    Allowed, Command, Deed, Due, Label, Line, Mode, NewGame, OtherCopy, Permits, Role, Scene,
    Scope, Seat, Seats, TableAction, TableCommand, Turn, guide,
};

/// A point in a match: its round, its era, and how many acts that has had.
type Mark = (u16, u16, usize);

/// A match, as one device has it. The board has its latest game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Live {
    terms: Packed<Terms>,
    /// A downloaded copy has none, and so cannot follow the match.
    #[serde(default, skip_serializing_if = "is_default")]
    secret: Option<Packed<Secret>>,
    /// This device's signing keys.
    #[serde(default, skip_serializing_if = "is_default")]
    keys: BTreeSet<Key>,
    statements: Packed<BTreeSet<Signed>>,
    /// The key of a pass that has come in a link, until it is used.
    #[serde(default, skip_serializing_if = "is_default")]
    pass: Option<Key>,

    /// What the match had come to under an earlier release.
    #[serde(default, skip_serializing_if = "is_default")]
    inheritance: Option<Inheritance>,
    /// Whom this device played for then.
    #[serde(default, skip_serializing_if = "is_default")]
    earlier_party: Option<Party>,
    /// In such a match, the first device that this one has heard from another seat.
    #[serde(default, skip_serializing_if = "is_default")]
    first_heard: Packed<Option<Member>>,

    /// The lines that were played and do not go on.
    #[serde(default, skip_serializing_if = "is_default")]
    other_lines: BTreeSet<Moves>,
    /// A fingerprint of each thing that the player has been told.
    #[serde(default, skip_serializing_if = "is_default")]
    noted: BTreeSet<u32>,
    /// How far the friend's moves have been played out on the board.
    #[serde(default, skip_serializing_if = "is_default")]
    shown: Mark,
    /// How far the player's acts are known to have left this device.
    #[serde(default, skip_serializing_if = "is_default")]
    delivered: Mark,
    /// A resignation cannot be taken back, so the player is asked first.
    #[serde(default, skip_serializing_if = "is_default")]
    is_about_to_resign: bool,

    #[serde(skip)]
    connection: Connection,
    #[serde(skip)]
    standing: Rc<Standing>,
    /// Whether the statements' signatures have been checked since they were read.
    #[serde(skip)]
    is_checked: bool,
    /// What was read with it from devices that have no seat. A stored copy may yet let those in.
    #[serde(skip)]
    strays: Vec<Signed>,
}

impl Live {
    fn of_terms(terms: Terms) -> Self {
        Self {
            terms: Packed(terms),
            secret: None,
            keys: BTreeSet::new(),
            statements: Packed::default(),
            pass: None,
            inheritance: None,
            earlier_party: None,
            first_heard: Packed(None),
            other_lines: BTreeSet::new(),
            noted: BTreeSet::new(),
            shown: Mark::default(),
            delivered: Mark::default(),
            is_about_to_resign: false,
            connection: Connection::default(),
            standing: Rc::default(),
            is_checked: true,
            strays: Vec::new(),
        }
    }

    /// A short link has no moves, so its holder waits for the relay rather than play on an empty board.
    fn is_yet_to_hear(&self) -> bool {
        let expects_game = self.party().is_some() || self.has_guest();
        !self.record().is_known && (expects_game || self.connection.relay == RelayState::Connecting)
    }

    /// Whether the friend may not know of the match yet.
    fn is_inviting(&self, line: &Line) -> bool {
        self.party() == Some(Party::Host) && !self.has_guest() && !line.is_finished()
    }

    fn may_ask_to_be(&self, party: Party) -> bool {
        let is_claimed = party == Party::Guest && self.has_unconfirmed_guest();
        self.is_visitor() && (is_claimed || !self.standing.roster.is_free(party))
    }

    fn may_ask_rematch(&self, line: &Line) -> bool {
        line.is_finished() && self.side().is_some_and(|side| !self.record().wants_rematch[side])
    }

    fn may_ask_take_back(&self, line: &Line) -> bool {
        let Some(side) = self.side() else { return false };
        self.without_last_move(line, side).is_some()
            && self.record().take_backs[side].is_none()
            && self.friends_request(line).is_none()
            && !self.is_inviting(line)
    }

    /// The friend's move, while the board is waiting to show it.
    fn unshown_move(&self, line: &Line) -> Option<Gesture> {
        let is_next = line.place() + 1 == line.length() && self.has_unshown_move(line.start());
        if is_next { line.next_move() } else { None }
    }
}

impl Mode for Live {
    const NAME: &'static str = "live";
    const ROLE: Role = Role::Game;
    type Start = FriendStart;
    type Action = LiveAction;
    type View = LiveView;

    fn start(FriendStart { options, side, names }: FriendStart, turn: &mut Turn) {
        let start = match turn.line().game().start(&options, &mut Dice::new(0)) {
            Ok(start) => start,
            Err(flaw) => return turn.reject(flaw.sentence()),
        };
        let chance = Key(turn.scope().secret());
        let (secret, key) =
            (Secret { key: chance.derive("match").0, number: 0 }, chance.derive("founder"));
        let terms =
            Terms { name: secret.name(), host: side, founder: Some(signing::public_key(key)) };
        let mut live =
            Self { secret: Some(Packed(secret)), keys: [key].into(), ..Self::of_terms(terms) };
        live.reckon(&Line::starting_at(start.clone()));
        live.sign_line(Vec::new());
        live.give_name(Party::Host, &names[side]);
        live.give_name(Party::Guest, &names[side.other()]);
        turn.begin(NewGame::new(live, start).with_id(terms.game_id()));
    }

    fn fits(line: &Line) -> bool {
        !line.game().is_for_one()
    }

    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message> {
        if !mem::replace(&mut self.is_checked, true) {
            let start = turn.line().start();
            let is_other_secret = self.secret.is_some_and(|it| it.0.name() != self.terms.0.name);
            let is_illegal =
                self.inheritance.as_ref().is_some_and(|it| replay(start, &it.moves).is_none());
            if is_other_secret || is_illegal {
                return Err(message!("read-mode-unfit"));
            }
            let statements = mem::take(&mut self.statements.0);
            self.add_sound(statements, start);
            self.strays = self.statements.0.iter().cloned().collect();
        }
        self.reckon(turn.line());
        self.admit_expected(turn.line());
        self.follow(&self.record().clone(), turn);
        if self.has_unshown_move(turn.line().start()) {
            turn.go_to(turn.line().length() - 1);
        }
        Ok(())
    }

    fn without_secrets(&self) -> Self {
        Self {
            statements: self.statements.clone(),
            inheritance: self.inheritance.clone(),
            first_heard: self.first_heard,
            other_lines: self.other_lines.clone(),
            ..Self::of_terms(self.terms.0)
        }
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        let free_side = self.may_join().then(|| self.side_of(Party::Guest));
        let seats = match self.side().or(free_side) {
            Some(side) => Seats::facing(side, Seat::Friend),
            None => Seats::all(Seat::Script),
        };
        Seats { names: self.record().names.clone(), resigned: self.record().resigned, ..seats }
    }

    /// The friend's move is shown before the player can look elsewhere.
    fn allowed(&self, scope: Scope) -> Allowed {
        use LiveCommand::*;
        let line = scope.line;
        if self.is_yet_to_hear() {
            return Allowed::default();
        }
        let is_playing = self.party().is_some() && !line.is_finished();
        let is_latest = line.next_move().is_none() && !line.is_finished();
        Allowed::default()
            .and_if(!self.has_unshown_move(line.start()), scope.stepping())
            .and_if(is_latest && line.is_persons_turn(), [TableCommand::Move])
            .and_if(self.may_join(), [Join])
            .and_if(self.may_ask_to_be(Party::Host), [AskAsHost])
            .and_if(self.may_ask_to_be(Party::Guest), [AskAsGuest])
            .and_if(self.at_door().is_some(), [LetIn, KeepOut])
            .and_if(self.own_newcomer().is_some(), [TurnOut])
            .and_if(self.freeable_guest(line).is_some(), [FreeSeat])
            .and_if(is_playing, [Resign])
            .and_if(is_playing && self.is_about_to_resign, [PlayOn])
            .and_if(is_latest && self.may_ask_take_back(line), [AskTakeBack])
            .and_if(self.friends_request(line).is_some(), [AllowTakeBack, RefuseTakeBack])
            .and_if(!self.other_lines.is_empty(), [OpenOther])
            .and_if(self.unnoted_newcomer().is_some() || self.has_unnoted_line(), [Acknowledge])
    }

    fn always_allowed(&self, scope: Scope) -> Allowed {
        use LiveCommand::*;
        let may_offer_pass = self.confirmed_seat().is_some() && self.standing.roster.has_room();
        Allowed::default()
            .and_if(self.secret.is_some(), [Hear, Connect])
            .and_if(self.party().is_some() || self.is_asking(), [Send, Sent])
            .and_if(self.party().is_some(), [Name, Seen])
            .and_if(may_offer_pass, [OfferPass])
            .and_if(self.may_ask_rematch(scope.line), [Rematch])
    }

    fn permits(&self, scope: Scope) -> Permits {
        permits(scope.line)
    }

    fn why_not(&self, command: Command, scope: Scope) -> Option<Message> {
        let line = scope.line;
        refusal(command, scope, || {
            if self.is_yet_to_hear() {
                message!("live-not-arrived")
            } else if self.party().is_none() && !self.may_join() {
                message!("live-watching", was_refused = false)
            } else if line.next_move().is_some() && self.unshown_move(line).is_none() {
                message!("friend-moves-stand")
            } else {
                message!("friend-to-move", is_live = true)
            }
        })
    }

    fn is_news(action: &LiveAction) -> bool {
        matches!(action, LiveAction::Hear { .. } | LiveAction::Connect { .. } | LiveAction::Seen)
    }

    fn act(&mut self, action: LiveAction, turn: &mut Turn) {
        self.carry_out(action, turn);
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Move(mv) if turn.line().is_persons_turn() => {
                self.take_inherited_seat(turn);
                if self.may_join() {
                    self.claim(Party::Guest, turn);
                }
                self.is_about_to_resign = false;
                self.note_notices();
                turn.play(mv);
                self.sign_line(turn.line().moves());
                self.follow(&self.record().clone(), turn);
            }
            _ => turn.usual(action),
        }
    }

    fn observe(&mut self, turn: &mut Turn) {
        if let Some(pass) = self.pass.take() {
            self.redeem(pass, turn);
            self.follow(&self.record().clone(), turn);
        }
        if turn.line().next_move().is_none() && self.has_unshown_move(turn.line().start()) {
            self.shown = self.mark();
        }
        // The next game may have begun, and there is no help until its end.
        if !turn.line().is_finished() && turn.scope().mode::<Review>().is_some() {
            turn.uncover();
        }
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        self.unshown_move(scope.line).map(Due::Play)
    }

    fn scene(&self, scope: Scope) -> Scene {
        self.whole_scene(scope)
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        self.describe(scope, label);
    }

    fn view(&self, scope: Scope, locale: &Locale) -> LiveView {
        self.live_view(scope.line, locale)
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        Vec::from_iter(guide::first_win(scope))
    }

    fn is_worth_keeping(&self, _: Scope) -> bool {
        true
    }

    fn tags(&self, scope: Scope) -> Vec<String> {
        let is_followed = self.party().is_some() || self.is_asking();
        let tags = [("awaited", self.waiting(scope.line).is_some()), ("live", is_followed)];
        tags.into_iter().filter(|&(_, holds)| holds).map(|(tag, _)| tag.to_owned()).collect()
    }

    /// The statements say which line goes on, so the copy that was changed last leads in all else.
    fn advance(&self, _: Scope) -> (u32, usize) {
        (0, 0)
    }

    fn merge(&mut self, other: OtherCopy<Self>, turn: &mut Turn) {
        self.merge_copy(other.mode, turn);
    }

    fn receive(&mut self, arriving: OtherCopy<Self>, turn: &mut Turn) -> bool {
        self.receive_copy(arriving.mode, turn);
        true
    }
}
