//! A tree of steps, such as a game's moves: a main line, and the variations that leave it.
//!
//! Two copies merge by taking every line of both. So that a step which was taken back does not come
//! back from an older copy, the tree counts how often each was made and taken back. The count is
//! odd while the step stands, and the higher count of two copies is the later.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::formats::{Branches, Variation, fingerprint};
use crate::rules::limits::{MAX_MOVES, MAX_VARIATION_MOVES};

/// A step, by how many come before it and a fingerprint of the line that ends with it.
type StepKey = (usize, u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree<Step> {
    line: Vec<Step>,
    /// Each has all its steps from the start. None is the beginning of another, or of the main line.
    variations: BTreeSet<Vec<Step>>,
    /// A step that is not here has been made once.
    revisions: BTreeMap<StepKey, u32>,
    /// How often the main line has changed other than by growing.
    rewrites: u32,
}

impl<Step> Default for Tree<Step> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<Step> Tree<Step> {
    pub(crate) fn new(line: Vec<Step>) -> Self {
        Self { line, variations: BTreeSet::new(), revisions: BTreeMap::new(), rewrites: 0 }
    }

    pub(crate) fn line(&self) -> &[Step] {
        &self.line
    }

    /// In the order of their steps.
    pub(crate) fn variations(&self) -> impl ExactSizeIterator<Item = &Vec<Step>> {
        self.variations.iter()
    }

    /// Of two copies, the one with the greater of these has the main line that goes on.
    pub(crate) fn advance(&self) -> (u32, usize) {
        (self.rewrites, self.line.len())
    }

    /// Whether the player may add a variation. The rest of the limit is for merging copies.
    pub(crate) fn has_room(&self) -> bool {
        self.variations.iter().map(Vec::len).sum::<usize>() < MAX_VARIATION_MOVES / 4
    }
}

/// How many steps two lines begin with alike.
pub(crate) fn shared_steps<Step: PartialEq>(one: &[Step], other: &[Step]) -> usize {
    one.iter().zip(other).take_while(|(own, its)| own == its).count()
}

fn keys<Step: Serialize>(line: &[Step]) -> Vec<StepKey> {
    let mut hash = 0;
    let key = |(depth, step)| {
        hash = fingerprint(&format!("{hash} {}", serde_json::to_string(step).unwrap_or_default()));
        (depth, hash)
    };
    line.iter().enumerate().map(key).collect()
}

impl<Step: Clone + Ord + Serialize> Tree<Step> {
    pub(crate) fn read(line: Vec<Step>, branches: &Branches<Step>) -> Self {
        let mut tree = Self::new(line);
        for Variation { after, steps } in &branches.variations {
            let shared = &tree.line[..tree.line.len().min(*after)];
            tree.insert([shared, steps].concat());
        }
        let revision = |(depth, hash, count): &(usize, String, u32)| {
            Some(((*depth, u64::from_str_radix(hash, 16).ok()?), *count))
        };
        tree.revisions = branches.revisions.iter().filter_map(revision).collect();
        tree.rewrites = branches.rewrites;
        tree
    }

    pub(crate) fn branches(&self) -> Branches<Step> {
        let variation = |steps: &Vec<Step>| {
            let after = shared_steps(steps, &self.line);
            Variation { after, steps: steps[after..].to_vec() }
        };
        let revision = |(&(depth, hash), &count)| (depth, format!("{hash:x}"), count);
        Branches {
            variations: self.variations.iter().map(variation).collect(),
            revisions: self.revisions.iter().map(revision).collect(),
            rewrites: self.rewrites,
        }
    }

    /// The first variation that begins with these steps.
    pub(crate) fn variation_from(&self, steps: &[Step]) -> Option<&Vec<Step>> {
        let later = self.variations.range::<[Step], _>((Bound::Included(steps), Bound::Unbounded));
        later.into_iter().next().filter(|variation| variation.starts_with(steps))
    }

    /// Adds a step to the main line.
    pub(crate) fn push(&mut self, step: Step) {
        self.line.push(step);
        self.variations.remove(&self.line);
        let depth = self.line.len() - 1;
        if self.revisions.range((depth, 0)..=(depth, u64::MAX)).next().is_some() {
            self.revive(&self.line.clone());
        }
    }

    /// Shortens the main line. The steps that it loses stay as a variation.
    pub(crate) fn branch_off(&mut self, length: usize) {
        if length < self.line.len() {
            let old = self.line.clone();
            self.line.truncate(length);
            self.rewrites = self.rewrites.saturating_add(1);
            self.insert(old);
        }
    }

    /// Shortens the main line. The steps that it loses are gone, unless a variation has them too.
    pub(crate) fn take_back(&mut self, length: usize) {
        if length >= self.line.len() {
            return;
        }
        self.withdraw(&self.line.clone(), length);
        self.line.truncate(length);
        self.rewrites = self.rewrites.saturating_add(1);
    }

    /// Adds a line that the player has made.
    pub(crate) fn add_variation(&mut self, steps: Vec<Step>) {
        self.revive(&steps);
        self.insert(steps);
    }

    /// Takes back the variations that begin with these steps. The steps that other lines have too stay.
    pub(crate) fn remove_variations(&mut self, beginning: &[Step]) {
        let all = std::mem::take(&mut self.variations).into_iter();
        let (removed, kept): (BTreeSet<_>, _) = all.partition(|steps| steps.starts_with(beginning));
        self.variations = kept;
        for steps in removed {
            self.withdraw(&steps, shared_steps(&steps, &self.line));
        }
    }

    /// Counts the steps of a line from `depth` on as taken back, unless a variation has them.
    fn withdraw(&mut self, steps: &[Step], depth: usize) {
        for (depth, key) in keys(steps).into_iter().enumerate().skip(depth) {
            if self.variation_from(&steps[..=depth]).is_none() {
                let count = self.revisions.entry(key).or_insert(1);
                *count = count.saturating_add(*count % 2);
            }
        }
    }

    /// Makes a variation the main line, and the main line a variation.
    pub(crate) fn promote(&mut self, variation: Vec<Step>) {
        let old = self.line.clone();
        self.replace_line(variation);
        self.rewrites = self.rewrites.saturating_add(1);
        self.insert(old);
    }

    /// Promotes another variation. Each has its turn.
    pub(crate) fn turn_to_next_variation(&mut self) {
        let later = self.variations.iter().find(|variation| **variation > self.line);
        if let Some(next) = later.or(self.variations.first()).cloned() {
            self.promote(next);
        }
    }

    /// Puts other steps in the main line's place, and forgets those that were there.
    pub(crate) fn replace_line(&mut self, steps: Vec<Step>) {
        self.variations.retain(|variation| !steps.starts_with(variation));
        self.line = steps;
    }

    /// Whether the last of these steps has been taken back.
    pub(crate) fn is_taken_back(&self, steps: &[Step]) -> bool {
        keys(steps).last().is_some_and(|key| self.is_withdrawn(key))
    }

    fn is_withdrawn(&self, key: &StepKey) -> bool {
        self.revisions.get(key).is_some_and(|count| count.is_multiple_of(2))
    }

    fn revive(&mut self, steps: &[Step]) {
        if self.revisions.is_empty() {
            return;
        }
        for key in keys(steps) {
            self.revisions.entry(key).and_modify(|count| *count |= 1);
        }
    }

    fn insert(&mut self, steps: Vec<Step>) {
        if self.line.starts_with(&steps) || self.variation_from(&steps).is_some() {
            return;
        }
        // A line that these steps go on from sorts just before them.
        let before =
            self.variations.range::<[Step], _>((Bound::Unbounded, Bound::Excluded(&steps[..])));
        if let Some(shorter) = before.into_iter().next_back().filter(|it| steps.starts_with(it)) {
            let shorter = shorter.clone();
            self.variations.remove(&shorter);
        }
        self.variations.insert(steps);
    }

    /// Takes in all of another copy. This one's main line stands.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.merge_lines(other, Some(&other.line));
    }

    /// Takes in another copy without its main line.
    pub(crate) fn merge_variations(&mut self, other: &Self) {
        self.merge_lines(other, None);
    }

    fn merge_lines(&mut self, other: &Self, its_line: Option<&Vec<Step>>) {
        for (&key, &count) in &other.revisions {
            let own = self.revisions.entry(key).or_insert(count);
            *own = count.max(*own);
        }
        self.rewrites = self.rewrites.max(other.rewrites);
        let own = std::mem::take(&mut self.variations);
        for mut steps in own.into_iter().chain(other.variations.iter().chain(its_line).cloned()) {
            if !self.revisions.is_empty() {
                let standing = keys(&steps).iter().rposition(|key| !self.is_withdrawn(key));
                steps.truncate(standing.map_or(0, |last| last + 1));
            }
            self.insert(steps);
        }
    }

    /// Makes ready to take in a copy that may be further advanced, since the player has asked for
    /// this one. If the other only goes on from it, its further steps stay on the main line.
    pub(crate) fn outrank(&mut self, other: &Self) {
        self.merge_variations(other);
        self.revive(&self.line.clone());
        if other.line.starts_with(&self.line) {
            self.replace_line(other.line.clone());
        } else if !self.line.starts_with(&other.line) {
            self.rewrites = self.rewrites.saturating_add(1);
        }
    }

    /// The merge of two copies of a tree that is part of a mode's state.
    pub(crate) fn merged(&self, other: &Self) -> Self {
        let is_ahead = (self.advance(), &self.line) >= (other.advance(), &other.line);
        let (leading, other) = if is_ahead { (self, other) } else { (other, self) };
        let mut merged = leading.clone();
        merged.merge(other);
        merged
    }
}

/// A tree as a mode's state has it.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "Step: DeserializeOwned"))]
struct WrittenTree<Step> {
    steps: Vec<Step>,
    #[serde(default = "Branches::default")]
    tree: Branches<Step>,
}

impl<Step: Clone + Ord + Serialize> Serialize for Tree<Step> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WrittenTree { steps: self.line.clone(), tree: self.branches() }.serialize(serializer)
    }
}

impl<'de, Step: Clone + Ord + Serialize + DeserializeOwned> Deserialize<'de> for Tree<Step> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenTree { steps, tree } = WrittenTree::deserialize(deserializer)?;
        if steps.len() > MAX_MOVES || tree.size() > MAX_VARIATION_MOVES {
            return Err(serde::de::Error::custom("too many steps"));
        }
        Ok(Self::read(steps, &tree))
    }
}
