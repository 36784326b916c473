//! The five rules by which a plan answers each disc.

use super::field::{Field, Places, Stage, lowest};
use crate::engine::PlanRule;

const MOST_PAIRS: usize = 3;
const MOST_SPARES: usize = 3;

/// A plan's pairs and spare columns. The entries that are not in use are empty, and come last.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Policy {
    /// No place is in two of them. They are kept in order, so that equal plans look equal.
    pairs: [Places; MOST_PAIRS],
    spares: [Places; MOST_SPARES],
}

impl Policy {
    pub(super) fn pairs(&self) -> impl Iterator<Item = Places> {
        self.pairs.into_iter().filter(|&pair| pair != 0)
    }

    pub(super) fn spares(&self) -> impl Iterator<Item = Places> {
        self.spares.into_iter().filter(|&column| column != 0)
    }

    pub(super) fn parts(&self) -> usize {
        self.pairs().count() + self.spares().count()
    }

    /// With one more pair, if there is room for it and both its places are free.
    pub(super) fn with_pair(mut self, pair: Places) -> Option<Self> {
        if self.pairs().any(|other| other & pair != 0) {
            return None;
        }
        *self.pairs.iter_mut().find(|it| **it == 0)? = pair;
        self.pairs.sort_unstable_by(|one, other| other.cmp(one));
        Some(self)
    }

    /// With one more spare column after the others, if there is room for it.
    pub(super) fn with_spare(mut self, column: Places) -> Option<Self> {
        *self.spares.iter_mut().find(|it| **it == 0)? = column;
        Some(self)
    }

    /// Where the plan plays, now that the other side has `taken` a place, and by which rule.
    #[inline(always)]
    pub(super) fn answer(
        &self,
        field: &Field,
        stage: &Stage,
        taken: Places,
    ) -> Option<(Places, PlanRule)> {
        if let Some(place) = lowest(stage.wins(field.holder)) {
            return Some((place, PlanRule::Complete));
        }
        if let Some(place) = lowest(stage.wins(field.holder.other())) {
            return Some((place, PlanRule::Block));
        }
        let pair = self.pairs.iter().find(|&&pair| pair & taken != 0);
        if let Some(place) = pair.and_then(|pair| lowest(pair & stage.playable)) {
            return Some((place, PlanRule::Pair));
        }
        if let Some(place) = lowest(field.above(taken)) {
            return Some((place, PlanRule::OnTop));
        }
        let place = self.spares.iter().find_map(|column| lowest(column & stage.playable))?;
        Some((place, PlanRule::Spare))
    }
}
