//! Lists of the columns played.

use crate::files::Reading;
use crate::files::grid::is_blank;
use crate::files::nested::Node;
use crate::files::search::Site;
use crate::files::tidy::{Framed, TextLine, Token, has_word, is_separator};
use crate::games::connect_four::{Move, Position};
use crate::message;
use crate::message::Message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Arrangeable, Describable, ReadError, Session, Size, latin};

type Attempt = Result<Reading<Position>, ReadError>;

/// More words than a full board has moves, each with its number.
const MOST_WORDS: usize = 1000;
/// What the keys of lists of moves have in them.
const KEYS: [&str; 3] = ["move", "history", "sequence"];
/// With one of these too, a key counts or names moves.
const COUNTING_KEYS: [&str; 6] = ["id", "count", "num", "total", "index", "max"];

/// Plays plain columns. Without separators, and up to nine columns, each digit is a move.
pub(super) fn play_columns(list: &[Token], size: Size) -> Result<Session<Position>, ReadError> {
    let mut game = Session::new(Position::empty(size)?);
    let mut words = list.iter().flat_map(|part| part.split(is_separator)).filter(|w| !is_blank(w));
    let (first, second) = (words.next(), words.next());
    let columns: Box<dyn Iterator<Item = Token>> = match (first, second) {
        (Some(none), None) if none.text == "-" => return Ok(game),
        (Some(digits), None) if size.columns <= 9 => Box::new(digits.characters()),
        _ => Box::new(first.into_iter().chain(second).chain(words)),
    };
    for (number, column) in (1..).zip(columns) {
        let unplayable = |why| ReadError::unplayable(number, column.text, why).at(column.place);
        let mv: Move = column.text.parse().map_err(|why| unplayable(Position::explain(&why)))?;
        game.play(mv).map_err(|why| unplayable(why.message(Position::explain)))?;
    }
    Ok(game)
}

/// The board as plain columns: one line of numbers, or a spreadsheet's column of them.
pub(super) fn column_list<'a>(framed: &Framed<'_, 'a>) -> Option<Vec<Token<'a>>> {
    if is_among_tubes(framed) || has_groups(framed.board) {
        return None;
    }
    let parts: Vec<_> =
        framed.board.iter().map(|line| line.content()).filter(|c| !is_blank(c)).collect();
    let is_numbers = |part: &Token| {
        part.text.starts_with(|c: char| c.is_ascii_digit())
            && part.text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
    };
    let is_list = match parts[..] {
        [] => false,
        [only] if is_dashed(only.text) => return Some(only.split(|c| c == '-').collect()),
        [only] => only.text == "-" || is_numbers(&only) || is_mistyped(only.text),
        _ => parts.iter().all(|part| part.text.len() == 1 && is_numbers(part)),
    };
    is_list.then_some(parts)
}

/// Whether a line is like `4-4-5-3`, with one slip at most. With fewer moves it could be a score or a date.
fn is_dashed(line: &str) -> bool {
    let moves = || line.split_terminator('-').map(str::trim);
    let slips = moves().filter(|mv| !is_digits(mv)).count();
    moves().count() > 3 && moves().all(|mv| mv.chars().count() == 1) && slips <= 1
}

/// Whether a line is columns but for a stray letter or so. Playing it then says which move is wrong.
fn is_mistyped(line: &str) -> bool {
    let marks = || line.chars().filter(|&c| !is_separator(c));
    let columns = marks().filter(|c| ('1'..='9').contains(c)).count();
    let letters = marks().filter(|c| c.is_alphabetic()).count();
    columns + letters == marks().count() && (1..=columns / 4).contains(&letters)
}

/// A list that stands alone, or under a key that says what it is.
pub(super) fn at(site: Site, is_from_zero: bool, size: Size) -> Option<Attempt> {
    let is_named = site.node.is_named(&KEYS);
    let is_of_one =
        site.node.key.eq_ignore_ascii_case("move") || site.node.is_named(&COUNTING_KEYS);
    match site.node.atom() {
        Some(text) if is_named && !is_of_one => {
            play(&words(text).collect::<Vec<_>>(), is_from_zero, size)
        }
        // One number in brackets is more likely a footnote.
        None if site.node.is_flat()
            && (is_named || site.is_outermost() && site.node.items().len() > 1) =>
        {
            play(&site.node.atoms().take(MOST_WORDS).collect::<Vec<_>>(), is_from_zero, size)
        }
        _ => None,
    }
}

/// Whether any list of moves under a node has a column 0, so that all of them count from there.
pub(super) fn has_column_zero(node: &Node) -> bool {
    let has_zero = |text: Token| words(text).any(|it| is_digits(it.text) && it.text.contains('0'));
    let is_list = || node.is_flat() && node.atoms().any(has_zero);
    // A lone number under such a key is a count of moves.
    let is_run = || node.atom().is_some_and(|text| text.text.len() > 2 && has_zero(text));
    let says_so = node.is_named(&["zeroindex", "zero_index", "zerobased", "zero_based"])
        && node.atom().is_some_and(|it| it.text.eq_ignore_ascii_case("true"));
    says_so
        || node.is_named(&KEYS) && (is_list() || is_run())
        || node.items().iter().any(has_column_zero)
}

/// A list in a text: in a solver's link, after a label, numbered, as squares or with scores.
pub(super) fn in_text(lines: &[TextLine], size: Size) -> Option<Attempt> {
    let mut links = lines.iter().filter_map(|line| {
        let start = line.text.find("?pos=").or_else(|| line.text.find("&pos="))? + "?pos=".len();
        line.whole().from(start).split(|c| !c.is_ascii_digit()).next()
    });
    if let Some(digits) = links.next() {
        return links
            .all(|other| other.text == digits.text)
            .then(|| play(&[digits], false, size))?;
    }
    let framed = Framed::new(lines, |line| has_word(unlabelled(line).text));
    let is_level = is_among_tubes(&framed) || has_groups(framed.board);
    if framed.captions.len() > 4 || is_level || framed.board.len() > MAX_LEVELS {
        return None;
    }
    let lines: Vec<Vec<_>> =
        framed.board.iter().map(|it| words(unlabelled(it)).collect()).collect();
    let is_scored = |line: &Vec<Token>| {
        let is_score =
            |text: &str| text.parse::<i8>().is_ok_and(|score| score.unsigned_abs() <= 21);
        // A solver may go on to say how many positions it saw, and how long it took.
        matches!(&line[..], [moves, score, effort @ ..] if is_digits(moves.text)
            && is_score(score.text)
            && effort.len() <= 2
            && effort.iter().all(|it| is_digits(it.text)))
    };
    // Lines of short numbers are a grid's rows, or plain moves.
    let has_run = |line: &Vec<Token>| line[0].text.len() > if line.len() > 2 { 2 } else { 1 };
    let attempt = if lines.iter().all(is_scored) && lines.iter().any(has_run) {
        play_each(&lines.iter().map(|line| &line[..1]).collect::<Vec<_>>(), size)?
    } else if is_a_game_a_line(framed.board, &lines) {
        play_each(&lines.iter().map(Vec::as_slice).collect::<Vec<_>>(), size)
            .filter(Result::is_ok)?
    } else {
        let all = lines.concat();
        // Lines of plain numbers are the rows of a grid.
        let is_grid = lines.len() > 1 && all.iter().all(|word| is_digits(word.text));
        let is_lone = all.iter().map(|word| word.text.len()).sum::<usize>() < 2;
        // Brackets may hold each round, but longer lists are not one game.
        let bracketed = framed.board.iter().flat_map(|line| line.whole().split(|c| c == '['));
        let are_several = bracketed.skip(1).filter(|&part| words(part).count() > 2).count() > 1;
        if are_several
            || is_lone
            || is_grid && all.iter().map(|word| word.text.len()).sum::<usize>() > lines.len()
        {
            return None;
        }
        play(&all, false, size)?
    };
    Some(attempt.map(|reading| reading.noting(framed.notes())))
}

/// Whether each line is a run of digits or a list of them in brackets, unlike any board's rows.
fn is_a_game_a_line(lines: &[TextLine], lists: &[Vec<Token>]) -> bool {
    let is_list = |(line, list): (&TextLine, &Vec<Token>)| {
        let is_whole = list.len() == 1 || line.content().text.starts_with('[');
        is_whole && list.iter().all(|word| is_digits(word.text))
    };
    if lines.len() < 2 || !lines.iter().zip(lists).all(is_list) {
        return false;
    }
    let (mut counts, mut longest) = ([0_usize; 10], 0);
    for list in lists {
        let digits = || list.iter().flat_map(|word| word.text.bytes());
        digits().for_each(|digit| counts[usize::from(digit - b'0')] += 1);
        longest = longest.max(digits().count());
    }
    // A grid of discs has few digits above 2, and tubes have about a line's worth of each digit.
    let is_grid = counts[3..].iter().sum::<usize>() * 5 < counts.iter().sum();
    let used = || counts.iter().filter(|&&count| count > 0);
    let is_tubes = used().filter(|it| it.abs_diff(longest) <= 1).count() * 2 >= used().count();
    longest > 1 && !is_grid && !is_tubes
}

/// A pack. One program wrote all its games, so they all count from 0 if any does.
fn play_each(games: &[&[Token]], size: Size) -> Option<Attempt> {
    let has_zero = games.iter().copied().flatten().any(|word| word.text.contains('0'));
    Some(Reading::pack(
        games.iter().map(|game| play(game, has_zero, size)).collect::<Option<Vec<_>>>()?,
    ))
}

/// Numbers are Ball Sort's counts or balls where lines of words follow them, or share their words.
fn is_among_tubes(Framed { board, captions }: &Framed) -> bool {
    let first = board.first().map_or(0, |line| line.number);
    let words = |line: &TextLine| {
        line.text
            .split(is_separator)
            .filter(|it| !it.is_empty())
            .take(20)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let lines: Vec<_> = captions.iter().take(4).map(words).collect();
    let shares =
        |pair: &[Vec<String>]| pair[0].iter().any(|word| word != "#" && pair[1].contains(word));
    let is_short = board.iter().all(|line| line.content().text.len() < 4);
    captions.iter().filter(|caption| caption.number > first).count() > 1
        || is_short && lines.windows(2).any(shares)
}

/// Whether a line has runs of numbers between two kinds of separator, as tubes are written.
fn has_groups(lines: &[TextLine]) -> bool {
    let kinds = |text: &str| [',', ';', '|'].into_iter().filter(|&it| text.contains(it)).count();
    lines.iter().any(|line| kinds(line.content().text) > 1)
}

pub(super) fn size_in_words(size: Size) -> Message {
    Message::verbatim(format!("{}×{}", size.columns, size.rows))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A line without a label such as `Moves:`.
fn unlabelled<'a>(line: &TextLine<'a>) -> Token<'a> {
    let label = line.text.split_once([':', '=']).map(|(label, _)| label);
    let label = label.filter(|label| label.to_ascii_lowercase().contains("moves"));
    line.whole().from(label.map_or(0, |label| label.len() + 1))
}

/// The words of a list. A move's number ends a word, even with nothing between it and the move.
fn words(text: Token<'_>) -> impl Iterator<Item = Token<'_>> {
    let parts = text.split(|c| is_separator(c) || "[(]".contains(c));
    let halves = parts.flat_map(|word| {
        let end = word.text.find(['.', ')', ':']).map_or(0, |mark| mark + 1);
        [Token { text: &word.text[..end], ..word }, word.from(end)]
    });
    halves.filter(|word| !is_blank(word)).take(MOST_WORDS)
}

/// A move as it is written: its column from 0 or 1, and its row from 1 if it names a square.
fn written(word: &str) -> Option<(usize, Option<usize>)> {
    let mut characters = word.chars();
    match latin(characters.next()?).to_ascii_lowercase() {
        letter @ 'a'..='g' => {
            Some((letter as usize - 'a' as usize, Some(characters.as_str().parse().ok()?)))
        }
        _ => Some((word.parse().ok()?, None)),
    }
}

/// Plays the words, if they are a list of moves at all.
fn play(words: &[Token], is_from_zero: bool, size: Size) -> Option<Attempt> {
    let (mut moves, mut numbers) = (Vec::new(), 1..);
    let is_numbered = words.first()?.text.ends_with(['.', ')', ':']);
    for &word in words {
        match word.text.strip_suffix(['.', ')', ':']) {
            Some(number) if is_numbered => {
                (number.parse::<u8>().ok() == numbers.next()).then_some(())?
            }
            // The bracket or full stop that ends the list.
            _ => moves.push(word.trimmed(|c| c == ')' || c == '.')),
        }
    }
    moves.retain(|word| !is_blank(word));
    if let [digits] = moves[..]
        && is_digits(digits.text)
        && size.columns <= 9
    {
        moves = digits.characters().take(MOST_WORDS).collect();
    }
    let read: Vec<_> = moves.iter().map(|word| written(word.text)).collect::<Option<_>>()?;
    let has_squares = read.first()?.1.is_some();
    let strays = read.iter().filter(|(column, _)| *column > size.columns).count();
    if read.iter().any(|(_, row)| row.is_some() != has_squares) || strays * 5 > read.len() {
        return None;
    }
    let is_from_zero = is_from_zero || has_squares || read.iter().any(|&(column, _)| column == 0);
    let first = usize::from(!is_from_zero);
    let mut game = match Position::empty(size) {
        Ok(start) => Session::new(start),
        Err(flaw) => return Some(Err(flaw.into())),
    };
    for (number, (word, (column, row))) in (1..).zip(moves.iter().zip(read)) {
        let column = column - first;
        let landing = game.position().setup().stacks().get(column).map_or(0, Vec::len) + 1;
        let why = match game.play(Move { column }) {
            Err(why) => why.message(Position::explain),
            Ok(()) if row.is_none_or(|row| row == landing) => continue,
            // Other games have squares too.
            Ok(()) if number <= 2 => return None,
            Ok(()) => message!("connect-four-wrong-square", row = landing),
        };
        return Some(Err(ReadError::unplayable(number, word.text, why).at(word.place)));
    }
    let note = (!has_squares)
        .then(|| message!("connect-four-read-as-columns", first, size = size_in_words(size)));
    Some(Ok(Reading::of_game(game, Vec::from_iter(note))))
}
