//! The Connect Four book.

use std::error::Error;

use parlour::connect_four::book::Book;

/// Converts Markus Thill's records: a big-endian key of four bytes, then a signed value.
pub fn convert(records: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut book = Book::default();
    for &[a, b, c, d, value] in records.as_chunks().0 {
        let [first, second] = bitboards(u32::from_be_bytes([a, b, c, d]));
        let score = match i32::from(value.cast_signed()) {
            value @ 1.. => (value - 69) / 2,
            0 => 0,
            value => (value + 68) / 2,
        };
        if !book.insert(first, second, score) {
            return Err("a record is not a position of 12 discs".into());
        }
    }
    Ok(book.bytes().to_vec())
}

/// From its top bit, a key has each column's discs (`10` or `11`) from the bottom, then a `0`.
fn bitboards(mut key: u32) -> [u64; 2] {
    let mut discs = [0; 2];
    for column in 0..7 {
        let mut cell = 1 << (8 * column);
        while key >> 31 == 1 {
            discs[(key >> 30 & 1) as usize] |= cell;
            (key, cell) = (key << 2, cell << 1);
        }
        key <<= 1;
    }
    discs
}
