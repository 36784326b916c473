//! The 7×6 book: the score of every position with 12 discs. See books/README.md.
//!
//! It holds no keys. A position's slot follows from its column heights and from which six of its
//! discs are player 1's.

use crate::engine::{BadBook, inflate};

/// How many discs the book's positions have.
pub const DISCS: i32 = 12;
const COLUMNS: usize = 7;
const ROWS: u32 = 6;
/// The ways to choose player 1's six discs of twelve.
const COLOURINGS: usize = 924;
/// A slot holds the score plus this, or 0 for a position that play does not reach.
const BIAS: i32 = 32;

/// Scores for player 1, who is to move.
pub struct Book {
    /// Every pattern of heights that is no greater than its mirror image, in order.
    patterns: Vec<u32>,
    /// The rank of each 12-bit number among those with six bits set.
    colouring_ranks: Vec<u16>,
    slots: Vec<u8>,
}

impl Default for Book {
    fn default() -> Self {
        let mut book = Self::without_slots();
        book.slots = vec![0; book.patterns.len() * COLOURINGS];
        book
    }
}

impl Book {
    fn without_slots() -> Self {
        let mut patterns = Vec::new();
        collect_patterns(&mut patterns, [0; COLUMNS], 0, DISCS as u32);
        let ranks = (0..1_u32 << DISCS).scan(0, |next, colouring| {
            let rank = *next;
            *next += u16::from(colouring.count_ones() == DISCS as u32 / 2);
            Some(rank)
        });
        Self { patterns, colouring_ranks: ranks.collect(), slots: Vec::new() }
    }

    pub(super) fn read(file: &[u8]) -> Result<Self, BadBook> {
        let book = Self::without_slots();
        let length = book.patterns.len() * COLOURINGS;
        let slots = inflate(file, length)?;
        if slots.len() == length { Ok(Self { slots, ..book }) } else { Err(BadBook) }
    }

    /// The slot of a position, given as two bitboards with a byte for each column.
    fn slot(&self, first: u64, second: u64) -> Option<usize> {
        let (discs, firsts) = ((first | second).to_le_bytes(), first.to_le_bytes());
        let add = |(pattern, colouring): (u32, u32), column: usize| {
            let height = discs[column].trailing_ones();
            (pattern << 3 | height, colouring << height | u32::from(firsts[column]))
        };
        let (pattern, colouring) =
            (0..COLUMNS).fold((0, 0), add).min((0..COLUMNS).rev().fold((0, 0), add));
        let rank = self.colouring_ranks.get(colouring as usize)?;
        Some(self.patterns.binary_search(&pattern).ok()? * COLOURINGS + usize::from(*rank))
    }

    pub(super) fn score(&self, first: u64, second: u64) -> Option<i32> {
        let stored = self.slots[self.slot(first, second)?];
        (stored != 0).then(|| i32::from(stored) - BIAS)
    }

    /// Records a score, and says whether the position has a slot.
    pub fn insert(&mut self, first: u64, second: u64, score: i32) -> bool {
        self.slot(first, second).map(|slot| self.slots[slot] = (score + BIAS) as u8).is_some()
    }

    /// The book's file before compression.
    pub fn bytes(&self) -> &[u8] {
        &self.slots
    }
}

fn collect_patterns(
    patterns: &mut Vec<u32>,
    mut heights: [u32; COLUMNS],
    column: usize,
    discs: u32,
) {
    if column == COLUMNS {
        let add = |pattern, height: &u32| pattern << 3 | height;
        let pattern = heights.iter().fold(0, add);
        if discs == 0 && pattern <= heights.iter().rev().fold(0, add) {
            patterns.push(pattern);
        }
        return;
    }
    for height in 0..=ROWS.min(discs) {
        heights[column] = height;
        collect_patterns(patterns, heights, column + 1, discs - height);
    }
}
