//! `parlour check`.

use std::io::{self, BufWriter, Write};

use parlour::internals::{Locale, RuleChoices};

use crate::arguments::Check;
use crate::failure::{Failure, warn};
use crate::sources;

pub fn run(check: &Check, locale: &Locale) -> Result<(), Failure> {
    let bytes = sources::read(&check.file)?;
    let opened = sources::open(&check.file, &bytes, check.game, check.flip, &RuleChoices::NONE)?;
    opened.notes.iter().for_each(|note| warn(note, locale));
    let mut output = BufWriter::new(io::stdout().lock());
    for position in opened.positions() {
        writeln!(output, "{} {position}", opened.kind())?;
    }
    Ok(output.flush()?)
}
