//! How a match stands for this device: all that follows from its keys and the statements it has.

use std::collections::BTreeSet;

use super::Live;
use super::record::Record;
use super::roster::{Knock, Member, Roster};
use super::signing::public_key;
use crate::any::Position;
use crate::formats::live::{Key, Party, PublicKey, Signed, Statement, Way};
use crate::rules::Side;

#[derive(Clone, Default)]
pub(super) struct Standing {
    pub(super) roster: Roster,
    pub(super) knocks: Vec<Knock>,
    /// The public halves of this device's keys.
    pub(super) own_devices: Vec<PublicKey>,
    pub(super) seat: Option<OwnSeat>,
    pub(super) record: Record,
}

/// The seat in which this device plays.
#[derive(Clone, Copy)]
pub(super) struct OwnSeat {
    pub(super) key: Key,
    pub(super) member: Member,
    /// Until a player's device has let it in, its moves count only here.
    pub(super) is_provisional: bool,
}

impl Standing {
    pub(super) fn of(live: &Live, start: &Position) -> Self {
        let statements = &live.statements.0;
        let roster = Roster::of(live.anchor(), statements);
        let own_devices = Vec::from_iter(live.keys.iter().copied().map(public_key));
        let knocks = roster.knocks(statements, &own_devices);

        let admitted = roster.members.iter().map(|&member| (member, false));
        let expected = knocks.iter().filter(|it| it.way != Way::Asked).map(|it| (it.member, true));
        let seat = admitted.chain(expected).find_map(|(member, is_provisional)| {
            let (&key, _) = live.keys.iter().zip(&own_devices).find(|it| *it.1 == member.device)?;
            Some(OwnSeat { key, member, is_provisional })
        });

        let mut standing = Self { roster, knocks, own_devices, seat, record: Record::default() };
        let said = statements.iter().filter_map(|it| Some((standing.author(it)?, &it.statement)));
        let first = standing.roster.first_stage();
        standing.record = Record::of(
            &Vec::from_iter(said),
            first,
            &live.terms.0,
            live.inheritance.as_ref(),
            start,
        );
        standing
    }

    /// Whose word a statement is, if its signer has a seat.
    fn author(&self, signed: &Signed) -> Option<Party> {
        let own = self.seat.map(|seat| seat.member).filter(|own| own.device == signed.signer);
        own.map(|own| own.party).or_else(|| self.roster.party_of(&signed.signer))
    }

    /// The statements that still matter. Each device's own are kept, in case another is turned out.
    pub(super) fn worth_keeping(&self, statements: &BTreeSet<Signed>) -> BTreeSet<Signed> {
        let seated = Vec::from_iter(statements.iter().filter(|it| self.author(it).is_some()));
        let is_outdone = |signed: &Signed| {
            let mut same_signer = seated.iter().filter(|it| it.signer == signed.signer);
            same_signer.any(|it| self.outdoes(&it.statement, &signed.statement))
        };
        let current = seated.iter().filter(|it| self.is_current(&it.statement) && !is_outdone(it));
        let knocks = self.knocks.iter().map(|knock| &knock.signed);
        current.copied().chain(knocks).chain(self.in_transit(statements)).cloned().collect()
    }

    /// The latest line and name of each device that is yet to be confirmed. Whoever else writes to the door
    /// passes them on, since the relay keeps only one message there.
    fn in_transit<'a>(&self, statements: &'a BTreeSet<Signed>) -> Vec<&'a Signed> {
        if self.seat.is_some_and(|seat| !seat.is_provisional) {
            return Vec::new();
        }
        let latest = |knock: &Knock| {
            let own = || statements.iter().rev().filter(|it| it.signer == knock.member.device);
            let line = own().find(|it| matches!(it.statement, Statement::Line(_)));
            [line, own().find(|it| matches!(it.statement, Statement::Name { .. }))]
        };
        self.knocks.iter().filter(|it| it.way != Way::Asked).flat_map(latest).flatten().collect()
    }

    fn is_current(&self, statement: &Statement) -> bool {
        let now = self.record.stage;
        match statement {
            Statement::Admit { .. } | Statement::TurnOut { .. } | Statement::Name { .. } => true,
            Statement::Claim { .. } | Statement::Ask { .. } | Statement::Redeem { .. } => false,
            Statement::Pass { key } => !self.roster.is_used(key),
            Statement::Line(line) => line.stage >= now,
            Statement::Refuse { stage } => *stage > now,
            Statement::Resign { round } => *round >= now.round,
        }
    }

    /// Whether one statement of a device's makes another needless.
    fn outdoes(&self, later: &Statement, earlier: &Statement) -> bool {
        match (later, earlier) {
            (Statement::Name { party, .. }, Statement::Name { party: of, .. }) => {
                party == of && later > earlier
            }
            (Statement::Refuse { .. }, Statement::Refuse { .. }) => later > earlier,
            (Statement::Line(new), Statement::Line(old)) if new.stage == old.stage => {
                let is_longer = new.moves.len() > old.moves.len();
                is_longer && new.moves.starts_with(&old.moves) && old.request.is_none()
            }
            (Statement::Line(new), Statement::Line(old)) => {
                let is_open_request = old.request.is_some() && old.stage > self.record.stage;
                is_open_request && new.request.is_some() && new.stage > old.stage
            }
            _ => false,
        }
    }
}

impl Live {
    /// The device that all trust begins at.
    pub(super) fn anchor(&self) -> Option<Member> {
        let founder = self.terms.0.founder.map(|device| Member { device, party: Party::Host });
        founder.or(self.first_heard.0)
    }

    pub(super) fn record(&self) -> &Record {
        &self.standing.record
    }

    /// Whom this device plays for.
    pub(super) fn party(&self) -> Option<Party> {
        self.standing.seat.map(|seat| seat.member.party).or(self.inherited_seat())
    }

    /// The seat that the device had under an earlier release, until it or another has signed for that.
    pub(super) fn inherited_seat(&self) -> Option<Party> {
        self.earlier_party.filter(|&it| self.keys.is_empty() && self.standing.roster.is_free(it))
    }

    pub(super) fn side_of(&self, party: Party) -> Side {
        self.terms.0.side_of(party, self.record().stage.round)
    }

    /// The side that this device plays in the present game.
    pub(super) fn side(&self) -> Option<Side> {
        self.party().map(|party| self.side_of(party))
    }

    /// The seat, once a player's device has confirmed it.
    pub(super) fn confirmed_seat(&self) -> Option<OwnSeat> {
        self.standing.seat.filter(|seat| !seat.is_provisional)
    }

    pub(super) fn has_guest(&self) -> bool {
        !self.standing.roster.is_free(Party::Guest)
            || self.has_unconfirmed_guest()
            || self.inheritance.as_ref().is_some_and(|it| it.has_guest)
    }

    /// Whether the device has no seat, and could take the guest's.
    pub(super) fn may_join(&self) -> bool {
        self.is_visitor() && !self.has_guest() && !self.has_just_lost_seat()
    }

    /// Whether the device can follow the match, and neither has a seat nor has asked for one.
    pub(super) fn is_visitor(&self) -> bool {
        self.secret.is_some() && self.party().is_none() && !self.is_asking()
    }

    /// Whether the player has yet to be told that this device's moves no longer count.
    pub(super) fn has_just_lost_seat(&self) -> bool {
        self.is_visitor() && !self.keys.is_empty() && self.has_unnoted_line()
    }

    /// Whether somebody has claimed the guest's seat, and no device of the host's has confirmed it yet.
    pub(super) fn has_unconfirmed_guest(&self) -> bool {
        let is_claim = |it: &Knock| it.way == Way::Claimed && it.member.party == Party::Guest;
        self.standing.knocks.iter().any(is_claim)
    }

    /// Whether the device is waiting to be let in.
    pub(super) fn is_asking(&self) -> bool {
        let Standing { knocks, own_devices, seat, .. } = &*self.standing;
        seat.is_none() && knocks.iter().any(|it| own_devices.contains(&it.member.device))
    }

    /// The first device that is waiting for this one's answer.
    pub(super) fn at_door(&self) -> Option<Member> {
        self.confirmed_seat().filter(|_| self.standing.roster.has_room())?;
        self.standing.knocks.iter().find(|it| it.way == Way::Asked).map(|it| it.member)
    }
}
