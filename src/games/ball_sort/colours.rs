//! Which symbol, name and paint each colour gets.

use std::sync::Arc;

use super::hidden::QUESTION_MARK;
use super::rules::{MAX_COLOURS, UNKNOWN};
use crate::rules::Piece;

/// The symbols in the order they are dealt, each with its paint. The page's style sheet defines the
/// paints, and the first ones are the easiest to tell apart.
pub(super) const PALETTE: [(char, &str); MAX_COLOURS] = [
    ('@', "red"),
    ('*', "blue"),
    ('+', "yellow"),
    ('^', "green"),
    ('#', "purple"),
    ('$', "orange"),
    ('%', "light blue"),
    ('&', "pink"),
    ('=', "white"),
    ('?', "black"),
    ('!', "light green"),
    ('~', "brown"),
    ('A', "gray"),
    ('B', "dark blue"),
    ('C', "dark green"),
    ('D', "magenta"),
    ('E', "teal"),
    ('F', "dark red"),
    ('G', "light purple"),
    ('H', "olive"),
    ('J', "beige"),
    ('K', "cyan"),
];

/// What a picture's colour may be called, though no paint is.
pub(super) const SALMON: &str = "salmon";

/// Other names for the paints, as level files spell them once case and punctuation are gone.
const ALIASES: [(&str, &str); 20] = [
    ("red", "r re rd crimson scarlet"),
    ("blue", "b bl blu"),
    ("yellow", "y ye yl yel ylw yellw gold"),
    ("green", "g gr gn grn"),
    ("purple", "p pu pr prp pur violet v vi darkpurple"),
    ("orange", "o or org ora orn amber"),
    ("light blue", "lb lbl lblue sky skyblue azure"),
    ("pink", "pi pk pnk pin rose salmon coral"),
    ("white", "w wh wht ivory"),
    ("black", "k bk blk"),
    ("light green", "lg lgn lgr lgreen lime li mint"),
    ("brown", "br bn brn"),
    ("gray", "gy gry silver lightgray darkgray"),
    ("dark blue", "db dbl navy indigo"),
    ("dark green", "dg dgn dgr forest"),
    ("magenta", "m ma mag fuchsia"),
    ("dark red", "dr maroon burgundy"),
    ("light purple", "lp lavender lilac"),
    ("beige", "tan cream peach"),
    ("cyan", "c cy cyn aqua turquoise"),
];

/// Whether a character may stand for a colour. The others mean something in some format.
pub(super) fn is_symbol(c: char) -> bool {
    !c.is_whitespace() && !c.is_control() && !"-/|._·,;\"`[]{}".contains(c)
}

/// The two parts of a name that a picture gave, such as `green #32af7b`.
fn word_and_shade(name: &str) -> Option<(&str, &str)> {
    let is_word = |word| word == SALMON || PALETTE.iter().any(|&(_, paint)| paint == word);
    name.rsplit_once(' ').filter(|&(word, shade)| is_word(word) && shade.starts_with('#'))
}

/// The word of the palette that a piece goes by, unless a file has given it a name of its own.
pub(super) fn word_for(Piece { name, paint, .. }: &Piece) -> Option<&str> {
    // The editor names a spare colour for its paint.
    let name = name.as_ref().unwrap_or(paint);
    let is_paint = squeezed(name) == squeezed(paint) && PALETTE.iter().any(|(_, it)| it == paint);
    if is_paint { Some(paint) } else { word_and_shade(name).map(|(word, _)| word) }
}

/// A name without what differs from one file's spelling of it to another's.
fn squeezed(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '_', '-'], "").replace("grey", "gray")
}

/// The paint that a name asks for.
fn paint_named(name: &str) -> Option<String> {
    let name = word_and_shade(name).map_or(name, |(_, shade)| shade);
    if let Some(digits) = name.strip_prefix('#')
        && matches!(digits.len(), 3 | 6)
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    {
        return Some(name.to_ascii_lowercase());
    }
    let name = squeezed(name);
    let own = PALETTE.iter().map(|&(_, paint)| paint).find(|paint| squeezed(paint) == name);
    let alias = || ALIASES.iter().find(|(_, others)| others.split(' ').any(|other| other == name));
    own.or_else(|| alias().map(|&(paint, _)| paint)).map(str::to_owned)
}

/// The paint of a ball written as a coloured emoji.
fn paint_shown(symbol: char) -> Option<String> {
    let balls = "🔴🔵🟡🟢🟣🟠⚪⚫🟤🟥🟦🟨🟩🟪🟧⬜⬛🟫".chars();
    let paints = ["red", "blue", "yellow", "green", "purple", "orange", "white", "black", "brown"];
    balls
        .zip(paints.into_iter().cycle())
        .find(|&(ball, _)| ball == symbol)
        .map(|(_, paint)| paint.to_owned())
}

/// Names in the order of their symbols, so that equal positions compare equal.
pub(super) fn in_order(mut names: Vec<(char, String)>) -> Arc<[(char, String)]> {
    names.sort_by_key(|&(symbol, _)| symbol);
    names.into()
}

/// A piece for each symbol, no two with the same paint. Names choose first, then dealt symbols.
pub(super) fn pieces(mut symbols: Vec<char>, names: &[(char, String)]) -> Vec<Piece> {
    let unknown = symbols.contains(&UNKNOWN).then(Piece::unknown);
    symbols.retain(|&symbol| symbol != UNKNOWN);
    let rank = |symbol| PALETTE.iter().position(|&(dealt, _)| dealt == symbol);
    symbols.sort_by_key(|&symbol| (rank(symbol).unwrap_or(MAX_COLOURS), symbol));
    let name_of = |symbol| names.iter().find(|(named, _)| *named == symbol).map(|(_, name)| name);
    // Letters are initials only where one is R: a, b, c… are just labels until there are 18.
    let has = |letter| symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&letter));
    let are_initials = has('r') && !has('q');
    let by_name = |symbol: char| match name_of(symbol) {
        Some(name) => paint_named(name),
        None if are_initials => paint_named(&symbol.to_string()),
        None => paint_shown(symbol),
    };
    let by_symbol = |symbol| rank(symbol).map(|rank| PALETTE[rank].1.to_owned());

    let mut paints: Vec<Option<String>> = vec![None; symbols.len()];
    let mut offer = |choices: &dyn Fn(char) -> Vec<String>| {
        for (index, &symbol) in symbols.iter().enumerate() {
            if paints[index].is_none() {
                paints[index] = choices(symbol)
                    .into_iter()
                    .map(Some)
                    .find(|paint| !paints.contains(paint))
                    .flatten();
            }
        }
    };
    offer(&|symbol| by_name(symbol).into_iter().collect());
    offer(&|symbol| by_symbol(symbol).into_iter().collect());
    offer(&|_| PALETTE.iter().map(|&(_, paint)| paint.to_owned()).collect());

    let piece = |(&symbol, paint): (&char, Option<String>)| Piece {
        symbol,
        name: name_of(symbol).cloned(),
        paint: paint.unwrap_or_default(),
    };
    symbols.iter().zip(paints).map(piece).chain(unknown).collect()
}

/// The pieces in use, then one for each paint that is left, as far as the symbols go.
pub(super) fn with_spares(mut pieces: Vec<Piece>) -> Vec<Piece> {
    for (own_symbol, paint) in PALETTE {
        let mut symbols = [own_symbol].into_iter().chain(PALETTE.map(|(symbol, _)| symbol));
        let free = symbols.find(|&symbol| pieces.iter().all(|piece| piece.symbol != symbol));
        let is_like = |piece: &Piece| piece.paint == paint || word_for(piece) == Some(paint);
        let is_wanted = pieces.len() < MAX_COLOURS && !pieces.iter().any(is_like);
        if let Some(symbol) = free.filter(|_| is_wanted) {
            // Named, unless the symbol alone will bring this paint back.
            let name = (symbol != own_symbol).then(|| paint.to_owned());
            pieces.push(Piece { name, ..Piece::new(symbol, paint) });
        }
    }
    pieces
}

/// The same where balls are unknown, so that no colour has their question mark.
pub(super) fn with_spares_beside_unknown(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut pieces = with_spares(pieces);
    let is_free = |symbol: &char| pieces.iter().all(|piece| piece.symbol != *symbol);
    let free = ('L'..='Z').chain('a'..='z').find(is_free).unwrap_or('L');
    for piece in pieces.iter_mut().filter(|piece| piece.symbol == QUESTION_MARK) {
        (piece.symbol, piece.name) = (free, Some(piece.paint.clone()));
    }
    pieces
}
