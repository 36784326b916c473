//! What a player may change in a board that was read, before playing it.

use crate::rules::{Arrangeable, Flaw, Setup, with_more_stacks, with_pour};

/// Changes to a board that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Adjustment {
    /// Whether to turn each stack upside down.
    pub flip: bool,
    /// How many empty stacks to add.
    pub extra_stacks: usize,
    /// Whether to pour, unless the file is to say.
    pub pour: Option<bool>,
}

impl Adjustment {
    pub(super) fn apply<G: Arrangeable>(self, mut start: G) -> Result<G, Flaw> {
        if self.flip {
            let setup = start.setup();
            let mut stacks = setup.stacks();
            stacks.iter_mut().for_each(|stack| stack.reverse());
            start = G::from_setup(&Setup::of_stacks(setup.options, &stacks, setup.pieces))?;
        }
        if self.extra_stacks > 0 {
            start = with_more_stacks(&start, self.extra_stacks)?;
        }
        Ok(self.pour.map(|pour| with_pour(&start, pour)).unwrap_or(start))
    }
}
