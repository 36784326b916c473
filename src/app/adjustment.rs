//! What a player may change in a board that was read, before playing it.

use serde::{Deserialize, Serialize};

use super::any::Position;
use crate::rules::{Flaw, RuleChoices, Setup};

/// Changes to a board that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Adjustment {
    /// Whether to turn each stack upside down.
    pub flip: bool,
    /// How many empty stacks to add.
    #[serde(rename = "extraColumns")]
    pub extra_stacks: usize,
    /// The rules that the file is not to decide.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub rules: RuleChoices,
}

/// One level of a file, as the player has chosen to play it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelChoice {
    /// The file's name, unless it was pasted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub name: Option<String>,
    /// Counted from 0.
    pub level: usize,
    /// What is changed in it.
    #[serde(flatten)]
    pub adjustment: Adjustment,
}

impl Adjustment {
    pub(super) fn apply(&self, start: &Position) -> Result<Position, Flaw> {
        let (game, mut setup) = (start.game(), start.setup());
        let mut stacks = setup.stacks();
        if self.flip {
            stacks.iter_mut().for_each(|stack| stack.reverse());
        }
        let size = &mut setup.options.size;
        size.columns = size.columns.saturating_add(self.extra_stacks);
        game.check_size(*size)?;
        setup.options.rules.overrule(&self.rules);
        if game.is_stacked() {
            setup = Setup::of_stacks(setup.options, &stacks, setup.pieces);
        }
        game.arrange(&setup)
    }

    /// The position with one more empty stack after the last.
    pub(super) fn add_stack(position: &Position) -> Result<Position, Flaw> {
        let wider = Self { extra_stacks: 1, ..Self::default() }.apply(position)?;
        Ok(position.unseen().map_or(wider.clone(), |unseen| wider.with_unseen(unseen)))
    }
}
