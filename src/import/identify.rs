//! Which game a text holds and in what form, or else whose refusal is the one to give.
//!
//! The forms that the games know come first, then their general rules, then a board with moves.

use super::{Opened, board_and_moves};
use crate::any::rules_of;
use crate::catalogue::{Kind, with_game};
use crate::files::grid::Grid;
use crate::files::nested::Nested;
use crate::files::tidy::{Framed, TextLine, has_word};
use crate::files::{Document, Readable, Reading};
use crate::games::Playable;
use crate::message;
use crate::rules::limits::MAX_LEVELS;
use crate::rules::{Cause, ReadError, RuleChoices, Session};

// When every reader refuses a file, the player is told the reason of the one that recognised it
// most surely. These weights are on the scale of `Readable::resemblance`, which runs from 0 to 100.

/// The reader saw nothing of its own, so its reason would mean nothing to the player.
const UNRECOGNISED: usize = 0;
/// Half of a board's marks are one game's. Below this the player is told that the layout is unknown,
/// since a reason would be a guess.
const RECOGNISABLE: usize = 50;
/// What the game that the player chose gains. It settles a close call, but not a clear one.
const CHOSEN_GAME_BONUS: usize = 5;
/// A game that takes anything for a piece finds its structure in almost any file. That is worth
/// reporting, but not in place of a barely recognisable board of the game that the player chose.
const STRUCTURE_OF_ANY_PIECES: usize = RECOGNISABLE + CHOSEN_GAME_BONUS - 1;
/// The structure is the game's and so are the pieces, which is as sure as a resemblance can be.
const STRUCTURE_OF_OWN_PIECES: usize = 100;
/// A board was read, and a move or a level after it was not. That outweighs any complaint about a board,
/// even with the bonus.
const BOARD_WITH_BAD_MOVES: usize = 200;
/// The file is ambiguous or too large. Nothing more is tried, since another reading would hide that.
const FINAL: usize = usize::MAX;

/// A refusal, and how surely the layout was recognised.
struct Refusal {
    sureness: usize,
    error: ReadError,
}

impl Refusal {
    /// The reading of a further attempt, or else the surer refusal.
    fn or_try(self, attempt: impl FnOnce() -> Attempt) -> Attempt {
        if self.sureness == FINAL {
            return Err(self);
        }
        attempt().map_err(|other| if other.sureness > self.sureness { other } else { self })
    }
}

type Attempt = Result<Opened, Refusal>;

/// `preferred` decides if several games accept. `rules` are for boards that do not ask for them.
pub(super) fn identify(
    lines: &[TextLine],
    preferred: Option<Kind>,
    rules: &RuleChoices,
) -> Result<Opened, ReadError> {
    let mut under_rules = None;
    for &kind in Kind::ALL {
        let Some((board, mut asked)) = take_rule_lines(lines, kind) else { continue };
        asked.overrule(rules);
        match recognise(&board, Some(kind), &asked) {
            Ok(opened) if opened.kind() == kind => return Ok(opened),
            other => under_rules = Some(other),
        }
    }
    // A rule's word may be a caption in another game, or a row of pieces.
    recognise(lines, preferred, rules).or_else(|error| under_rules.unwrap_or(Err(error)))
}

/// The other lines and the rules, if any line asks for one of this game's.
fn take_rule_lines<'a>(
    lines: &[TextLine<'a>],
    kind: Kind,
) -> Option<(Vec<TextLine<'a>>, RuleChoices)> {
    let (mut rest, mut words) = (lines.to_vec(), Vec::new());
    for rule in rules_of(kind) {
        if let Some(at) = rest.iter().rposition(|line| line.asks_for(&rule)) {
            rest.remove(at);
            words.push(rule.word);
        }
    }
    (!words.is_empty()).then(|| (rest, RuleChoices::switching_on(words)))
}

fn recognise(
    lines: &[TextLine],
    preferred: Option<Kind>,
    rules: &RuleChoices,
) -> Result<Opened, ReadError> {
    let with_moves =
        || choose(preferred, |kind| with_game!(kind, G => with_moves::<G>(lines, rules)));
    let alone = || board(lines, preferred).map(|opened| opened.under(rules));
    let attempt = match Nested::opens(lines).then(with_moves) {
        // Lines under nested lists would otherwise pass for captions.
        Some(Ok(game)) => Ok(game),
        Some(Err(refusal)) if refusal.sureness > UNRECOGNISED => Err(refusal),
        Some(Err(_)) => alone(),
        None => alone().or_else(|refusal| refusal.or_try(with_moves)),
    };
    let attempt =
        attempt.or_else(|refusal| refusal.or_try(|| titled_pack(lines, preferred, rules)));
    attempt.map_err(|Refusal { sureness, error }| match sureness {
        RECOGNISABLE.. => error,
        _ => {
            let error =
                if lines.is_empty() { Cause::NoBoard.into() } else { ReadError::unknown_layout() };
            with_example(error, preferred.unwrap_or(Kind::ALL[0]))
        }
    })
}

/// Boards of one game, each under a title that differs from the first only in its numbers.
fn titled_pack(lines: &[TextLine], preferred: Option<Kind>, rules: &RuleChoices) -> Attempt {
    let letters = |line: &TextLine| line.text.replace(|c: char| !c.is_alphabetic(), "");
    let is_numbered = |line: &TextLine| line.text.contains(|c: char| c.is_ascii_digit());
    let title = lines.first().filter(|it| is_numbered(it) && has_word(it.text)).map(letters);
    let is_title = |line: &TextLine| is_numbered(line) && Some(letters(line)) == title;
    let parts = Vec::from_iter(lines.split(is_title).skip(1).take(MAX_LEVELS + 1));
    let unrecognised = || Refusal { sureness: UNRECOGNISED, error: Cause::NoBoard.into() };
    if parts.len() < 2 || parts.iter().any(|part| part.is_empty()) {
        return Err(unrecognised());
    }
    let mut pack = board(parts[0], preferred).map_err(|_| unrecognised())?;
    if parts.len() > MAX_LEVELS {
        return Err(Refusal { sureness: FINAL, error: Cause::TooManyLevels.into() });
    }
    for (level, part) in (2_usize..).zip(&parts[1..]) {
        let error = match board(part, Some(pack.kind())) {
            Ok(next) if next.kind() == pack.kind() => {
                pack.extend(next);
                continue;
            }
            Ok(next) => Cause::OtherGame(next.kind()).into(),
            Err(Refusal { sureness: RECOGNISABLE.., error }) => error,
            Err(_) => ReadError::unknown_layout().at(part[0].content().place),
        };
        let error = error.within(|clause| message!("read-in-level", level, clause));
        return Err(Refusal { sureness: BOARD_WITH_BAD_MOVES, error });
    }
    Ok(pack.under(rules))
}

fn board(lines: &[TextLine], preferred: Option<Kind>) -> Attempt {
    let any_game =
        |document: Document| choose(preferred, |kind| with_game!(kind, G => read::<G>(document)));
    let opens_bracket = Nested::opens(lines);
    let nested = || match Nested::parse(lines) {
        Ok(nested) => any_game(Document::Nested(&nested)),
        Err(error) => Err(Refusal {
            sureness: if opens_bracket { RECOGNISABLE } else { UNRECOGNISED },
            error,
        }),
    };
    let loose = || any_game(Document::Loose(lines));
    if opens_bracket {
        return nested().or_else(|refusal| refusal.or_try(loose));
    }
    let notation = Framed::new(lines, |line| !is_notation(line) && is_prose(line));
    let filled = |line: &&TextLine| !line.content().text.is_empty();
    let positions: Vec<_> = notation.board.iter().filter(filled).copied().collect();
    let known = if positions.first().is_some_and(is_notation) {
        any_game(Document::Notation(&positions)).map(|mut opened| {
            opened.notes.extend(notation.notes());
            opened
        })
    } else {
        any_game(Document::Text(lines))
    };
    known.or_else(|refusal| refusal.or_try(nested)).or_else(|refusal| refusal.or_try(loose))
}

/// Tries every game. `preferred` decides if several accept, or refuse as surely.
fn choose(preferred: Option<Kind>, attempt: impl Fn(Kind) -> Attempt) -> Attempt {
    let mut readings = Vec::new();
    let mut surest = Refusal { sureness: UNRECOGNISED, error: Cause::NoBoard.into() };
    for &kind in Kind::ALL {
        match attempt(kind) {
            Ok(opened) if Some(kind) == preferred => return Ok(opened),
            Ok(opened) => readings.push(opened),
            Err(Refusal { sureness, error }) => {
                let is_favoured = Some(kind) == preferred && sureness > UNRECOGNISED;
                let bonus = if is_favoured { CHOSEN_GAME_BONUS } else { 0 };
                let sureness = sureness.saturating_add(bonus);
                if sureness >= surest.sureness {
                    surest = Refusal { sureness, error: with_example(error, kind) };
                }
            }
        }
    }
    if let [first, second, ..] = &readings[..] {
        let [first, second] =
            [first, second].map(|opened| format!("{} ({})", opened.kind(), opened.level(0).start));
        let error = ReadError::ambiguous(message!("read-two-games", first, second));
        return Err(Refusal { sureness: FINAL, error });
    }
    readings.pop().ok_or(surest)
}

fn read<G: Playable>(document: Document) -> Attempt {
    let reading = match document {
        Document::Nested(nested) => G::read_nested(nested),
        Document::Text(lines) => G::read_text(lines, claimant),
        Document::Loose(lines) => {
            G::read_loose(lines, claimant).unwrap_or(Err(Cause::NoBoard.into()))
        }
        Document::Notation(lines) if lines.len() > MAX_LEVELS => Err(Cause::TooManyLevels.into()),
        Document::Notation(lines) => {
            let games = lines.iter().map(|&line| G::read_notation(line).map(Session::new));
            let games = games.collect::<Result<_, _>>();
            games.map(|games| Reading { games, notes: Vec::new(), unoriented: false })
        }
    };
    reading.map(Opened::of_reading).map_err(|error| {
        let sureness = match (error.cause(), document) {
            (Cause::Ambiguous(_), _) | (Cause::TooManyLevels, Document::Nested(_)) => FINAL,
            (Cause::OtherGame(_) | Cause::NoBoard, _) => UNRECOGNISED,
            (_, Document::Notation(lines)) => G::resemblance(lines, true),
            (_, Document::Text(lines)) => G::resemblance(lines, false),
            _ if G::TAKES_ANY_PIECES => STRUCTURE_OF_ANY_PIECES,
            _ => STRUCTURE_OF_OWN_PIECES,
        };
        Refusal { sureness, error }
    })
}

fn with_moves<G: Playable>(lines: &[TextLine], rules: &RuleChoices) -> Attempt {
    let read_board = |lines: &[TextLine]| {
        let opened = board(lines, Some(G::KIND))
            .ok()
            .filter(|it| it.levels() == 1 && !it.has_moves())?
            .under(rules);
        Some(Reading::of_game(opened.level(0).replay::<G>().ok()?, opened.notes))
    };
    match board_and_moves::read::<G>(lines, read_board) {
        Some(reading) => reading
            .map(Opened::of_reading)
            .map_err(|error| Refusal { sureness: BOARD_WITH_BAD_MOVES, error }),
        None => Err(Refusal { sureness: UNRECOGNISED, error: Cause::NoBoard.into() }),
    }
}

fn with_example(error: ReadError, kind: Kind) -> ReadError {
    error.expecting(kind, with_game!(kind, G => G::EXAMPLE))
}

fn claimant(grid: &Grid) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|&kind| with_game!(kind, G => G::claims(grid)))
}

fn is_notation(line: &TextLine) -> bool {
    let text = line.content().text;
    let mut words = text.split_whitespace().skip_while(|word| Kind::named(word).is_some());
    let first = words.next().unwrap_or_default();
    let slashes = |word: &str| word.matches('/').count();
    let is_tubes =
        first.parse::<u32>().is_ok() && words.next().is_some_and(|word| slashes(word) > 0);
    // Two slashes are a date or a path, unless they part rows of one length with empty places.
    let is_too_low = slashes(first) == 2
        && first.contains('.')
        && first.split('/').all(|row| row.len() * 3 + 2 == first.len());
    is_tubes || is_too_low || slashes(first) >= 3 && !text.contains("://")
}

/// Beside notation, anything with a word in it is prose. A board's rows may pass for words too, but
/// then there is no notation among them.
fn is_prose(line: &TextLine) -> bool {
    line.text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1)
}
