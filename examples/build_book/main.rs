//! Builds the files in `books/`. See books/README.md.

mod connect_four;
mod three_musketeers;

use std::error::Error;
use std::{env, fs};

const USAGE: &str = "usage: build_book three-musketeers | connect-four book_12ply_distances.dat";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let streams = match &arguments[..] {
        [game] if game == "three-musketeers" => three_musketeers::build()?,
        [game, source] if game == "connect-four" => {
            vec![connect_four::convert(&fs::read(source)?)?]
        }
        _ => return Err(USAGE.into()),
    };
    let mut file = Vec::new();
    let options = zopfli::Options { iteration_count: 5.try_into()?, ..Default::default() };
    for bytes in streams {
        let start = file.len();
        zopfli::compress(options, zopfli::Format::Zlib, &bytes[..], &mut file)?;
        println!("a stream of {} bytes, {} unpacked", file.len() - start, bytes.len());
    }
    let path = format!("books/{}.bin", arguments[0]);
    println!("{path}: {} bytes", file.len());
    Ok(fs::write(path, file)?)
}
