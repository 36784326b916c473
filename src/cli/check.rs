//! `parlour check`.

use std::io::{self, BufWriter, Write};

use crate::failure::Failure;
use crate::{Check, sources};

pub fn run(check: &Check) -> Result<(), Failure> {
    let opened = sources::open(&check.file, &sources::read(&check.file)?, check.game, check.flip)?;
    sources::tell_notes(&opened);
    let mut output = BufWriter::new(io::stdout().lock());
    for position in opened.positions() {
        writeln!(output, "{} {position}", opened.kind())?;
    }
    Ok(output.flush()?)
}
