//! Taking a seat, letting devices in, and turning them out.

use super::Live;
use super::record::mover;
use super::roster::{Knock, Member, Roster};
use super::signing::{public_key, sign};
use crate::formats::live::{Key, Party, PublicKey, Signed, Statement, Way};
use crate::table::{Line, Turn};

impl Live {
    /// Each knock has a new key, since one that has been turned out never counts again.
    fn new_key(&mut self, turn: &Turn) -> Key {
        let key = Key(turn.scope().secret()).derive(&format!("device {}", self.keys.len()));
        self.keys.insert(key);
        key
    }

    fn knock(&mut self, statement: Statement, turn: &mut Turn) {
        let key = self.new_key(turn);
        self.statements.0.insert(sign(key, &self.terms.0, statement));
        self.reckon(turn.line());
    }

    /// Takes a free seat, and signs for the game as it stands.
    pub(super) fn claim(&mut self, party: Party, turn: &mut Turn) {
        let (record, side) = (self.record().clone(), self.side_of(party));
        self.knock(
            Statement::Claim { party, turned_out: self.standing.roster.turned_out.len() },
            turn,
        );
        self.sign_line(record.moves);
        if record.resigned == Some(side) {
            self.say(Statement::Resign { round: record.stage.round });
        }
        if self.inheritance.is_some() && !record.names[side].is_empty() {
            self.say(Statement::Name { party, revision: 0, name: record.names[side].clone() });
        }
        self.reckon(turn.line());
    }

    pub(super) fn take_inherited_seat(&mut self, turn: &mut Turn) {
        if let Some(party) = self.inherited_seat() {
            self.claim(party, turn);
        }
    }

    pub(super) fn ask_to_be(&mut self, party: Party, turn: &mut Turn) {
        self.knock(Statement::Ask { party }, turn);
    }

    /// Uses the pass that the device has come with, unless it has a seat already.
    pub(super) fn redeem(&mut self, pass: Key, turn: &mut Turn) {
        if self.standing.seat.is_none() {
            let device = public_key(self.new_key(turn));
            self.statements.0.insert(sign(pass, &self.terms.0, Statement::Redeem { device }));
            self.reckon(turn.line());
        }
    }

    /// The key of this device's first pass that has not been used.
    pub(super) fn next_pass(&self) -> Option<Key> {
        let key = self.confirmed_seat()?.key;
        let mut passes = (0..).map(|number| key.derive(&format!("pass {number}")));
        passes.find(|&pass| !self.standing.roster.is_used(&public_key(pass)))
    }

    pub(super) fn offer_pass(&mut self) {
        if let Some(pass) = self.next_pass() {
            self.say(Statement::Pass { key: public_key(pass) });
        }
    }

    pub(super) fn admit(&mut self, Member { device, party }: Member, way: Way) {
        self.say(Statement::Admit { rank: self.standing.roster.next_rank(), device, party, way });
    }

    /// Lets in whoever needs no leave: the first to claim the free seat, and the first with each pass.
    pub(super) fn admit_expected(&mut self, line: &Line) {
        self.confirm_first_heard(line);
        let is_expected = |knock: &&Knock| knock.way != Way::Asked;
        while self.confirmed_seat().is_some()
            && self.standing.roster.has_room()
            && let Some(&Knock { member, way, .. }) = self.standing.knocks.iter().find(is_expected)
        {
            self.admit(member, way);
            self.reckon(line);
        }
    }

    /// In a match without a founder, each side trusts the first device that it hears from the other,
    /// and gives that its seat. So the two let each other in.
    fn confirm_first_heard(&mut self, line: &Line) {
        if self.terms.0.founder.is_some() {
            return;
        }
        if self.first_heard.0.is_none() {
            self.first_heard.0 = self.first_claimant();
            self.reckon(line);
        }
        let is_claiming = |own: &Member| {
            self.standing.knocks.iter().any(|it| it.member == *own && it.way == Way::Claimed)
        };
        let own = self.standing.seat.map(|seat| seat.member);
        let is_first = own.is_some_and(|own| {
            is_claiming(&own) || self.standing.roster.first_of(own.party) == Some(own.device)
        });
        if let Some(Member { device, party }) = self.first_heard.0.filter(|_| is_first) {
            self.say(Statement::Admit { rank: 0, device, party, way: Way::Claimed });
            self.reckon(line);
        }
    }

    fn first_claimant(&self) -> Option<Member> {
        let claimant = |signed: &Signed| match signed.statement {
            Statement::Admit { device, party, way: Way::Claimed, .. } => {
                Some(Member { device, party })
            }
            Statement::Claim { party, .. } => Some(Member { device: signed.signer, party }),
            _ => None,
        };
        let own = self.party().or(self.earlier_party);
        self.statements.0.iter().filter_map(claimant).find(|it| Some(it.party) != own)
    }

    pub(super) fn refuse_entry(&mut self, device: PublicKey) {
        self.say(Statement::TurnOut { rank: self.standing.roster.next_rank(), device });
    }

    /// The latest device to come to this one's seat, if it came after this one.
    pub(super) fn own_newcomer(&self) -> Option<PublicKey> {
        let own = self.confirmed_seat()?.member;
        let latest = self.standing.roster.members.iter().rfind(|it| it.party == own.party)?;
        (latest.device != own.device).then_some(latest.device)
    }

    /// All that the device has signed stops counting, so this one signs whatever is to stand.
    pub(super) fn turn_out(&mut self, device: PublicKey) {
        let is_for_friend = |it: &&Signed| {
            it.signer == device
                && matches!(it.statement, Statement::Admit { party, .. } if Some(party) != self.party())
        };
        let admissions = Vec::from_iter(self.statements.0.iter().filter(is_for_friend).cloned());
        admissions.into_iter().for_each(|it| self.say(it.statement));
        self.sign_line(self.record().moves.clone());
        if self.record().resigned.is_some() && self.record().resigned == self.side() {
            self.say(Statement::Resign { round: self.record().stage.round });
        }
        self.refuse_entry(device);
    }

    /// The host's opening move stands for the next guest, if the host opened.
    pub(super) fn free_seat(&mut self, guest: PublicKey, line: &Line) {
        let opening = usize::from(Some(mover(line.start(), 0)) == self.side());
        let moves = self.record().moves.iter().take(opening).cloned().collect();
        self.refuse_entry(guest);
        self.reckon(line);
        self.sign_line(moves);
    }

    /// The guest's device, while the host may still free its seat: until the guest's second move.
    pub(super) fn freeable_guest(&self, line: &Line) -> Option<PublicKey> {
        let own = self.confirmed_seat()?.member;
        let guest = self.standing.roster.first_of(Party::Guest)?;
        let is_guests = |&ply: &usize| mover(line.start(), ply) == self.side_of(Party::Guest);
        let is_early = self.record().stage == self.standing.roster.first_stage()
            && !line.is_finished()
            && (0..line.length()).filter(is_guests).count() < 2;
        // A device that the guest has let in would go with the guest.
        let outlasts_guest = || {
            let mut others = self.statements.0.clone();
            others.retain(|it| it.signer != guest);
            Roster::of(self.anchor(), &others).party_of(&own.device).is_some()
        };
        let is_founded = self.terms.0.founder.is_some();
        (own.party == Party::Host && is_founded && is_early && outlasts_guest()).then_some(guest)
    }
}
