//! Builds the files in `books/`. See books/README.md.

use std::error::Error;
use std::{env, fs};

use parlour::{connect_four, three_musketeers};

const USAGE: &str = "usage: build_book three-musketeers | connect-four book_12ply_distances.dat";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let bytes = match &arguments[..] {
        [game] if game == "three-musketeers" => three_musketeers::book::build(|soldiers, wins| {
            println!("{soldiers:>2} soldiers: the Musketeers win {wins} with the Cardinal to move");
        }),
        [game, source] if game == "connect-four" => convert(&fs::read(source)?)?,
        _ => return Err(USAGE.into()),
    };
    let mut file = Vec::new();
    let options = zopfli::Options { iteration_count: 5.try_into()?, ..Default::default() };
    zopfli::compress(options, zopfli::Format::Zlib, &bytes[..], &mut file)?;
    let path = format!("books/{}.bin", arguments[0]);
    println!("{path}: {} bytes, {} unpacked", file.len(), bytes.len());
    Ok(fs::write(path, file)?)
}

/// Converts Markus Thill's records: a big-endian key of four bytes, then a signed value.
fn convert(records: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut book = connect_four::book::Book::default();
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
