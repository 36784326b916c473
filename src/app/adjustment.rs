//! What a player may change in a board that was read, before playing it.

use super::any::Position;
use crate::rules::{Flaw, Setup};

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
    pub(super) fn apply(self, start: &Position) -> Result<Position, Flaw> {
        let (game, setup) = (start.game(), start.setup());
        let (mut options, mut stacks) = (setup.options, setup.stacks());
        if self.flip {
            stacks.iter_mut().for_each(|stack| stack.reverse());
        }
        options.pour = self.pour.unwrap_or(options.pour) && game.may_pour();
        options.size.columns = options.size.columns.saturating_add(self.extra_stacks);
        game.check_options(options)?;
        match game.is_stacked() {
            true => game.arrange(&Setup::of_stacks(options, &stacks, setup.pieces)),
            false => Ok(start.clone()),
        }
    }

    /// The start with one more empty stack after the last.
    pub(super) fn add_stack(start: &Position) -> Result<Position, Flaw> {
        Self { extra_stacks: 1, ..Self::default() }.apply(start)
    }
}
