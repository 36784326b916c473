//! What a device can say in a live match. The order of these variants and fields is the format.

use serde::{Deserialize, Serialize};

/// A device's Ed25519 public key.
pub(crate) type PublicKey = [u8; 32];

/// One of the two people in a match. They change sides with each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Party {
    Host,
    Guest,
}

impl Party {
    pub(crate) const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// How a device came to its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Way {
    /// The seat was free.
    Claimed,
    /// It asked, and a player agreed.
    Asked,
    /// It had the pass with this key.
    Pass(PublicKey),
}

/// How far a match has come. It goes on to a stage once both sides have signed a line for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stage {
    /// Which game it is, counted from 0.
    pub(crate) round: u16,
    /// It rises with each take-back in that game.
    pub(crate) era: u16,
}

/// Where the game stood when a take-back was asked for. Any move lets the request lapse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) era: u16,
    pub(crate) length: usize,
}

/// A whole line of play. It vouches for the signer's own moves in it, and for no others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SignedLine {
    pub(crate) stage: Stage,
    pub(crate) moves: Vec<String>,
    /// How many earlier games the signer has lost. Nobody counts their own wins.
    pub(crate) losses: u16,
    /// Present if it asks for a take-back.
    pub(crate) request: Option<Request>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Statement {
    /// Lets a device in. This and the next take effect in the order of their ranks.
    Admit {
        rank: u16,
        device: PublicKey,
        party: Party,
        way: Way,
    },
    /// Takes a device's seat away, or refuses it one.
    TurnOut {
        rank: u16,
        device: PublicKey,
    },
    /// Offers the signer's seat to whoever has the secret half of this key.
    Pass {
        key: PublicKey,
    },
    /// Takes a free seat. It lapses if more devices than these are turned out.
    Claim {
        party: Party,
        turned_out: usize,
    },
    /// Asks to be let into a seat that is taken.
    Ask {
        party: Party,
    },
    /// Uses a pass for a device. It is signed with the pass's key.
    Redeem {
        device: PublicKey,
    },
    /// A player's own word on their name stands, and of those the latest.
    Name {
        party: Party,
        revision: u16,
        name: String,
    },
    Line(SignedLine),
    /// Refuses the take-back that would lead to this stage.
    Refuse {
        stage: Stage,
    },
    Resign {
        round: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Signed {
    pub(crate) statement: Statement,
    pub(crate) signer: PublicKey,
    /// In two halves, since serde knows no longer array.
    pub(crate) signature: [[u8; 32]; 2],
}
