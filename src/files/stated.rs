//! What a file says of its own board. A reader obeys that or refuses the file.

use super::search::Site;
use super::tidy::TextLine;
use crate::rules::{Place, Size};

const COLUMNS: [&str; 5] = ["columns", "cols", "width", "ncols", "ncolumns"];
const ROWS: [&str; 3] = ["rows", "height", "nrows"];
const WINNING_ROW: [&str; 9] = [
    "inarow",
    "inrow",
    "connect",
    "connectn",
    "winlength",
    "winlen",
    "linelength",
    "towin",
    "wincount",
];

/// The numbers that a file gives for a board of two sides, and where it gives them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stated {
    columns: Option<(usize, Place)>,
    rows: Option<(usize, Place)>,
    /// How many pieces in a row win.
    pub(crate) winning_row: Option<(usize, Place)>,
}

impl Stated {
    /// From the fields round a value. The nearest has the say.
    pub(crate) fn beside(site: Site) -> Self {
        let mut stated = Self::default();
        for field in site.settings() {
            if let Some(number) = field.atom().and_then(|it| it.text.parse().ok()) {
                stated.note(field.key, number, field.place);
            }
        }
        stated
    }

    /// From lines such as `rows: 9` or `Connect 5`.
    pub(crate) fn in_lines(lines: &[TextLine]) -> Self {
        const MOST_LINES: usize = 40;
        let mut stated = Self::default();
        for line in lines.iter().take(MOST_LINES).filter(|it| it.text.len() < 200) {
            let parts = line.text.split(|c: char| c.is_whitespace() || ":=,;\"()#".contains(c));
            let words = Vec::from_iter(parts.filter(|word| !word.is_empty()));
            let place = line.content().place;
            for pair in words.windows(2) {
                // `Connect 4453` is a title and its moves.
                if let Some(number) = pair[1].parse().ok().filter(|&it| it < 100) {
                    stated.note(pair[0], number, place);
                }
            }
        }
        stated
    }

    fn note(&mut self, key: &str, number: usize, place: Place) {
        let key = key.to_ascii_lowercase().replace(['_', '-', ' '], "");
        let key = ["board", "grid", "num"].iter().fold(&*key, |key, it| key.trim_start_matches(it));
        let slots = [
            (&COLUMNS[..], &mut self.columns),
            (&ROWS[..], &mut self.rows),
            (&WINNING_ROW[..], &mut self.winning_row),
        ];
        if let Some((_, slot)) = slots.into_iter().find(|(keys, _)| keys.contains(&key)) {
            slot.get_or_insert((number, place));
        }
    }

    /// Where a size is given, if one is.
    pub(crate) fn place_of_size(self) -> Option<Place> {
        self.columns.or(self.rows).map(|(_, place)| place)
    }

    /// The size, with whatever is not given taken from another.
    pub(crate) fn size_or(self, other: Size) -> Size {
        let number = |given: Option<(usize, Place)>, otherwise| given.map_or(otherwise, |it| it.0);
        // A number that is far too large is still too large, and cannot overflow.
        let [columns, rows] = [number(self.columns, other.columns), number(self.rows, other.rows)];
        Size::new(columns.min(9999), rows.min(9999))
    }
}
