//! The table of bounds. Keys are stored whole, so a hit is never a collision.

use super::cells::Bits;
use crate::engine::memory::allocate_table;

/// Three 64-bit keys of two words each, with their entries, fill one cache line.
const WAYS: usize = 3;

/// The column heights and each player's discs that can still be part of a four.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key<B>(pub(super) B, pub(super) B);

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) lower: i8,
    pub(super) upper: i8,
    /// The logarithm of the nodes it took.
    pub(super) work: u8,
}

impl Entry {
    pub(super) const UNKNOWN: Self = Self { lower: -i8::MAX, upper: i8::MAX, work: 0 };
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket<B> {
    keys: [Key<B>; WAYS],
    entries: [Entry; WAYS],
}

impl<B: Bits> Bucket<B> {
    const EMPTY: Self =
        Self { keys: [Key(B::NONE, B::NONE); WAYS], entries: [Entry::UNKNOWN; WAYS] };

    #[inline(always)]
    fn way(&self, key: Key<B>) -> Option<usize> {
        // Without branches, since whether a key is there cannot be predicted.
        fn is<B: Bits>(held: Key<B>, key: Key<B>) -> u32 {
            u32::from(!(held.0 ^ key.0 | held.1 ^ key.1).any())
        }
        let ways = is(self.keys[0], key) | is(self.keys[1], key) << 1 | is(self.keys[2], key) << 2;
        (ways != 0).then_some(ways.trailing_zeros() as usize)
    }
}

pub(super) struct TranspositionTable<B> {
    buckets: Vec<Bucket<B>>,
    /// How far to shift a hash to get an index.
    shift: u32,
}

impl<B: Bits> TranspositionTable<B> {
    /// A table of `bytes`, which is a power of two.
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = allocate_table(bytes / size_of::<Bucket<B>>(), Bucket::EMPTY);
        Self { shift: u64::BITS - buckets.len().ilog2(), buckets }
    }

    pub(super) fn index(&self, Key(first, second): Key<B>) -> usize {
        let mixed = first.folded().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (mixed.rotate_left(29) ^ second.folded()).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (hash >> self.shift) as usize
    }

    /// Reads a bucket without waiting on the result, which starts it on its way into the cache.
    pub(super) fn touch(&self, index: usize) -> u8 {
        self.buckets[index].entries[0].work
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize, key: Key<B>) -> Entry {
        let bucket = &self.buckets[index];
        bucket.way(key).map_or(Entry::UNKNOWN, |way| bucket.entries[way])
    }

    /// Stores an entry over the same position's, or else over the one that took least work. The
    /// survivors age a little, so that an old game's entries give way in the end.
    pub(super) fn put(&mut self, index: usize, key: Key<B>, entry: Entry) {
        let bucket = &mut self.buckets[index];
        let way = bucket.way(key).unwrap_or_else(|| {
            let work = bucket.entries.map(|entry| entry.work);
            let cheaper = usize::from(work[1] < work[0]);
            let cheapest = if work[2] < work[cheaper] { 2 } else { cheaper };
            if work[cheapest] > entry.work {
                bucket.entries.iter_mut().for_each(|entry| entry.work -= 1);
            }
            cheapest
        });
        bucket.keys[way] = key;
        bucket.entries[way] = entry;
    }
}
