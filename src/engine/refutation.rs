//! What is wrong with a move: a fault of its own, and the reply that shows it up.

use serde::{Deserialize, Serialize};

use super::Reason;

/// Why a move fails, as far as that can be said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// What is wrong with the move itself.
    pub fault: Option<Reason>,
    /// The other side's best reply, in notation.
    pub reply: Option<String>,
    /// What speaks for that reply.
    pub merit_of_reply: Option<Reason>,
}

impl Refutation {
    /// One reason is enough, and the fault comes first.
    pub fn reason(&self) -> Option<&Reason> {
        self.fault.as_ref().or(self.merit_of_reply.as_ref())
    }
}
