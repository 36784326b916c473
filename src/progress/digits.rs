//! A digit for each of some numbers, kept small enough to read at every start.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const BLOCK: u32 = 100;
const ABSENT: u8 = b'-';

/// Each hundred numbers share a text, with a character for each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Digits(BTreeMap<u32, String>);

impl Digits {
    pub(super) fn get(&self, number: u32) -> Option<u8> {
        let digit = *self.0.get(&(number / BLOCK))?.as_bytes().get((number % BLOCK) as usize)?;
        digit.is_ascii_digit().then(|| digit - b'0')
    }

    /// Gives a number this digit, unless it has a higher one.
    pub(super) fn raise(&mut self, number: u32, digit: u8) {
        let digit = digit.max(self.get(number).unwrap_or(0));
        let (block, index) = (self.0.entry(number / BLOCK).or_default(), (number % BLOCK) as usize);
        let mut digits = block.clone().into_bytes();
        digits.resize(digits.len().max(index + 1), ABSENT);
        digits[index] = b'0' + digit;
        *block = digits.into_iter().map(char::from).collect();
    }

    /// The highest number that has a digit.
    pub(super) fn last(&self) -> Option<u32> {
        let (block, digits) = self.0.last_key_value()?;
        block.checked_mul(BLOCK)?.checked_add(digits.len().checked_sub(1)? as u32)
    }
}
