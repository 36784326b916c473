//! What a player may change in a board that was read, before playing it.

use serde::Deserialize;

use crate::formats::SavedGame;
use crate::rules::{ReadError, RuleChoices, Setup};

/// Changes to a board that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Adjustment {
    /// Whether to turn each column upside down.
    pub flip: bool,
    /// How many empty columns to add.
    pub extra_columns: usize,
    /// The rules that the file is not to decide.
    #[cfg_attr(test, ts(type = "Record<string, boolean>"))]
    pub rules: RuleChoices,
}

/// One level of a file, as the player has chosen to play it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LevelChoice {
    /// The file's name, unless it was pasted.
    pub name: Option<String>,
    /// Counted from 0.
    pub level: usize,
    /// The key under which the page keeps a file of several levels.
    pub pack: Option<String>,
    /// What is changed in the level.
    #[serde(flatten)]
    pub adjustment: Adjustment,
}

impl Adjustment {
    /// Changes a game's start.
    pub(super) fn apply(&self, saved: &mut SavedGame) -> Result<(), ReadError> {
        if *self == Self::default() {
            return Ok(());
        }
        let start = saved.session()?.start().clone();
        let (game, mut setup) = (start.game(), start.setup());
        let mut stacks = setup.stacks();
        if self.flip {
            stacks.iter_mut().for_each(|stack| stack.reverse());
        }
        let size = &mut setup.options.size;
        size.columns = size.columns.saturating_add(self.extra_columns);
        game.check_size(*size)?;
        setup.options.rules.overrule(&self.rules);
        if game.is_stacked() {
            setup = Setup::of_stacks(setup.options, &stacks, setup.pieces);
        }
        saved.start = game.arrange(&setup)?.full_notation();
        Ok(())
    }
}
