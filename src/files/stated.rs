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
    /// Two sides as in `8x7`, which programs give in either order.
    sides: Option<([usize; 2], Place)>,
    /// How many pieces in a row win.
    pub(crate) winning_row: Option<(usize, Place)>,
}

/// A small number, in digits or as a word. `Connect 4453` is a title and its moves.
fn number(word: &str) -> Option<usize> {
    let spelled = ["three", "four", "five", "six"].into_iter().zip(3..).find(|it| it.0 == word);
    spelled.map(|(_, number)| number).or(word.parse().ok().filter(|&it| it < 100))
}

impl Stated {
    /// From the fields round a value, the nearest first, and then from the file's other lines.
    pub(crate) fn beside(site: Site, captions: &[TextLine]) -> Self {
        let mut stated = Self::default();
        for field in site.settings() {
            let numbers = Vec::from_iter(field.atoms().take(3).map(|it| it.text.parse().ok()));
            match (field.atom(), &numbers[..]) {
                (Some(atom), _) => match atom.text.parse() {
                    Ok(number) => stated.note(field.key, number, field.place),
                    Err(_) if field.is_named(&["size"]) => {
                        stated.note_sides(atom.text, field.place)
                    }
                    Err(_) => {}
                },
                (None, &[Some(one), Some(other)]) if field.is_named(&["size", "dimension"]) => {
                    stated.sides.get_or_insert(([one, other], field.place));
                }
                _ => {}
            }
        }
        stated.note_lines(captions);
        stated
    }

    /// From lines such as `rows: 9`, `6 rows`, `8x7`, `Connect 5` or `Five in a row`.
    pub(crate) fn in_lines(lines: &[TextLine]) -> Self {
        let mut stated = Self::default();
        stated.note_lines(lines);
        stated
    }

    fn note_lines(&mut self, lines: &[TextLine]) {
        const MOST_LINES: usize = 40;
        for line in lines.iter().take(MOST_LINES).filter(|it| it.text.len() < 200) {
            let (text, place) = (line.text.to_ascii_lowercase(), line.content().place);
            let parts = text.split(|c: char| c.is_whitespace() || ":=,;\"()#".contains(c));
            let words = Vec::from_iter(parts.filter(|word| !word.is_empty()));
            let is_size = |word: &&str| COLUMNS.contains(word) || ROWS.contains(word);
            let after_last = words.iter().rposition(is_size).map(|at| words.get(at + 1));
            let are_numbers_first =
                after_last.is_some_and(|it| it.and_then(|it| number(it)).is_none());
            for (at, word) in words.iter().enumerate() {
                self.note_sides(word, place);
                let (key, value) = match words[at..] {
                    [value, "in", "a", "row", ..] if at == 0 => ("inarow", value),
                    [value, key, ..] if is_size(&key) && are_numbers_first => (key, value),
                    [key, value, ..] if !(is_size(&key) && are_numbers_first) => (key, value),
                    _ => continue,
                };
                number(value).into_iter().for_each(|number| self.note(key, number, place));
            }
        }
    }

    fn note_sides(&mut self, word: &str, place: Place) {
        let side = |text: &str| text.trim().parse().ok().filter(|it| (4..100).contains(it));
        if let Some((one, other)) = word.split_once(['x', '×'])
            && let Some(sides) = side(one).zip(side(other))
        {
            self.sides.get_or_insert((sides.into(), place));
        }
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
        self.columns.or(self.rows).map(|(_, place)| place).or(self.sides.map(|(_, place)| place))
    }

    /// The size, with whatever is not given taken from another.
    pub(crate) fn size_or(self, other: Size) -> Size {
        // Most boards are wider than they are high.
        let other = match self.sides.map(|(sides, _)| sides) {
            Some([one, two]) if ![Size::new(one, two), Size::new(two, one)].contains(&other) => {
                Size::new(one.max(two), one.min(two))
            }
            _ => other,
        };
        let number = |given: Option<(usize, Place)>, otherwise| given.map_or(otherwise, |it| it.0);
        // A number that is far too large is still too large, and cannot overflow.
        let [columns, rows] = [number(self.columns, other.columns), number(self.rows, other.rows)];
        Size::new(columns.min(9999), rows.min(9999))
    }
}
