//! `parlour check`.

use std::io::{self, BufWriter, Write};

use parlour::internals::Locale;

use crate::arguments::Check;
use crate::failure::{Failure, warn};
use crate::sources;

pub fn run(check: &Check, locale: &Locale) -> Result<(), Failure> {
    let opened =
        sources::open(&check.file, &sources::read(&check.file)?, check.game, check.flip, false)?;
    opened.notes.iter().for_each(|note| warn(note, locale));
    let mut output = BufWriter::new(io::stdout().lock());
    for position in opened.positions() {
        writeln!(output, "{} {position}", opened.kind())?;
    }
    Ok(output.flush()?)
}
