//! Who has been let in, and who is at the door. It follows from the statements alone, in whatever
//! order they came.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::formats::live::{Party, PublicKey, Signed, Stage, Statement, Way};

/// Anybody with the invitation can knock, so only a few knocks are kept.
const MOST_KNOCKS: usize = 4;
/// More changes to the roster than these might not fit a message.
const MOST_CHANGES: u16 = 20;

/// A device that has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) device: PublicKey,
    pub(super) party: Party,
}

/// A device that wants a seat.
#[derive(Clone)]
pub(super) struct Knock {
    pub(super) member: Member,
    pub(super) way: Way,
    pub(super) signed: Signed,
}

#[derive(Clone, Default)]
pub(super) struct Roster {
    /// In the order in which they were let in.
    pub(super) members: Vec<Member>,
    /// The devices that have lost a seat. Nothing that they have signed counts.
    pub(super) turned_out: BTreeSet<PublicKey>,
    /// The devices whose knock has been answered, either way.
    answered: BTreeSet<PublicKey>,
    used_passes: BTreeSet<PublicKey>,
    last_rank: u16,
    /// How many guests have had their seat freed.
    freed: u16,
}

fn rank_of(signed: &Signed) -> Option<u16> {
    match signed.statement {
        Statement::Admit { rank, .. } | Statement::TurnOut { rank, .. } => Some(rank),
        _ => None,
    }
}

impl Roster {
    /// All trust begins at the anchor.
    pub(super) fn of(anchor: Option<Member>, statements: &BTreeSet<Signed>) -> Self {
        let mut changes = Vec::from_iter(statements.iter().filter(|it| rank_of(it).is_some()));
        changes.sort_by_key(|it| rank_of(it));
        let mut turned_out = BTreeSet::new();
        // A device can put any rank on what it signs, so all is gone through again without it.
        loop {
            let members = Vec::from_iter(anchor);
            let mut roster = Self { members, turned_out: turned_out.clone(), ..Self::default() };
            match changes.iter().find_map(|change| roster.apply(change)) {
                Some(device) => turned_out.insert(device),
                None => return roster,
            };
        }
    }

    /// Makes a change if its signer may, and gives the device that it turns out.
    fn apply(&mut self, change: &Signed) -> Option<PublicKey> {
        self.party_of(&change.signer)?;
        self.last_rank = rank_of(change)?;
        match change.statement {
            Statement::Admit { device, party, way, .. } => {
                self.answered.insert(device);
                if let Way::Pass(key) = way {
                    self.used_passes.insert(key);
                }
                if way == Way::Claimed && party == Party::Guest && self.turned_out.contains(&device)
                {
                    self.freed = self.freed.saturating_add(1);
                }
                let is_new = self.party_of(&device).is_none() && !self.turned_out.contains(&device);
                if is_new && self.is_free(party) == (way == Way::Claimed) {
                    self.members.push(Member { device, party });
                }
                None
            }
            Statement::TurnOut { device, .. } => {
                self.answered.insert(device);
                self.may_turn_out(&change.signer, &device).then_some(device)
            }
            _ => None,
        }
    }

    /// A device may turn out a later one of its own seat, and the host may free the guest's seat.
    pub(super) fn may_turn_out(&self, by: &PublicKey, device: &PublicKey) -> bool {
        let place = |device| self.members.iter().position(|it| it.device == device);
        let (Some(earlier), Some(later)) = (place(*by), place(*device)) else { return false };
        let (own, its) = (self.members[earlier].party, self.members[later].party);
        let is_freeing = own == Party::Host && self.first_of(Party::Guest) == Some(*device);
        // The anchor stays, whatever is said.
        later > 0 && (is_freeing || own == its && earlier < later)
    }

    pub(super) fn party_of(&self, device: &PublicKey) -> Option<Party> {
        self.members.iter().find(|it| it.device == *device).map(|it| it.party)
    }

    pub(super) fn first_of(&self, party: Party) -> Option<PublicKey> {
        self.members.iter().find(|it| it.party == party).map(|it| it.device)
    }

    pub(super) fn is_free(&self, party: Party) -> bool {
        self.first_of(party).is_none()
    }

    pub(super) fn is_used(&self, pass: &PublicKey) -> bool {
        self.used_passes.contains(pass)
    }

    /// Each new guest begins at a stage of their own, so that no move made against the last one counts.
    pub(super) fn first_stage(&self) -> Stage {
        const ERAS_FOR_A_GUEST: u16 = 1000;
        Stage { round: 0, era: self.freed.saturating_mul(ERAS_FOR_A_GUEST) }
    }

    pub(super) fn next_rank(&self) -> u16 {
        self.last_rank.saturating_add(1)
    }

    pub(super) fn has_room(&self) -> bool {
        self.last_rank < MOST_CHANGES
    }

    /// The knocks that are still to be answered. Those of these devices are never crowded out.
    pub(super) fn knocks(&self, statements: &BTreeSet<Signed>, own: &[PublicKey]) -> Vec<Knock> {
        let mut knocks =
            Vec::from_iter(statements.iter().filter_map(|it| self.knock(it, statements)));
        knocks.sort_by_key(|knock| (!own.contains(&knock.member.device), knock.way == Way::Asked));
        knocks.truncate(MOST_KNOCKS);
        knocks
    }

    fn knock(&self, signed: &Signed, statements: &BTreeSet<Signed>) -> Option<Knock> {
        let signer = signed.signer;
        let is_claimed = |party| {
            let claim = Statement::Claim { party, turned_out: self.turned_out.len() };
            statements.iter().any(|it| it.statement == claim)
        };
        let (device, party, way) = match signed.statement {
            Statement::Claim { party, turned_out }
                if self.is_free(party) && turned_out == self.turned_out.len() =>
            {
                (signer, party, Way::Claimed)
            }
            Statement::Ask { party } if !self.is_free(party) || is_claimed(party) => {
                (signer, party, Way::Asked)
            }
            Statement::Redeem { device } if !self.is_used(&signer) => {
                let mut offers =
                    statements.iter().filter(|it| it.statement == Statement::Pass { key: signer });
                (device, offers.find_map(|offer| self.party_of(&offer.signer))?, Way::Pass(signer))
            }
            _ => return None,
        };
        let is_open = !self.answered.contains(&device) && self.party_of(&device).is_none();
        is_open.then(|| Knock { member: Member { device, party }, way, signed: signed.clone() })
    }
}
