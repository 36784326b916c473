//! Several small numbers in one word, so that one addition adds them all. The wasm is optimised for
//! size, and so the compiler gives it no vector instructions.

/// `COUNT` signed numbers, the first in the lowest bits. Each must fit its share of the word.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const COUNT: usize>(i64);

impl<const COUNT: usize> Lanes<COUNT> {
    pub(super) const ZERO: Self = Self(0);
    const BITS: usize = 64 / COUNT;

    pub(super) fn pack(signed_bytes: &[u8]) -> Vec<Self> {
        let append = |word: i64, byte: &u8| (word << Self::BITS) + i64::from(byte.cast_signed());
        signed_bytes.chunks(COUNT).map(|bytes| Self(bytes.iter().rfold(0, append))).collect()
    }

    #[inline(always)]
    pub(super) fn unpack(self) -> [i64; COUNT] {
        let (mut word, mut numbers) = (self.0, [0; COUNT]);
        for number in &mut numbers {
            *number = word << (64 - Self::BITS) >> (64 - Self::BITS);
            word = (word - *number) >> Self::BITS;
        }
        numbers
    }

    /// Adds a multiple of a row to the sums.
    #[inline(always)]
    pub(super) fn add<const WORDS: usize>(
        sums: &mut [Self; WORDS],
        row: &[Self; WORDS],
        times: i64,
    ) {
        for index in 0..WORDS {
            sums[index].0 += times * row[index].0;
        }
    }
}
