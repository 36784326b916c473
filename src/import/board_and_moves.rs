//! A board followed by typed moves, as a student feeds them to their own program.

use crate::any::{self, AnyGame};
use crate::dialogue::typed::{self, Interpreter, Response};
use crate::files::Reading;
use crate::files::grid::{cells, is_column_labels};
use crate::files::tidy::TextLine;
use crate::games::Playable;
use crate::rules::{Cause, ReadError, Session, Side, limits::MAX_MOVES};

/// Room for the largest board with its labels and a title.
const MOST_BOARD_LINES: usize = 32;
const MOST_BOARD_BYTES: usize = 8000;

/// The game, if the lines are a board that `read_board` accepts and then a move.
pub(super) fn read<G: Playable>(
    lines: &[TextLine],
    read_board: impl Fn(&[TextLine]) -> Option<Reading<G>>,
) -> Option<Result<Reading<G>, ReadError>> {
    // A board's first rows may be a board too, so the longest one counts.
    (1..lines.len().min(MOST_BOARD_LINES + 1)).rev().find_map(|length| {
        let (board, moves) = lines.split_at(length);
        let bytes: usize = board.iter().map(|line| line.text.len()).sum();
        let is_split = bytes <= MOST_BOARD_BYTES
            && begins_moves(any::game(G::KIND), board[length - 1], moves[0]);
        let Reading { mut games, notes, .. } = is_split.then(|| read_board(board))??;
        let game = games.pop()?;
        let moves = if names_player(board, moves, game.position().turn()) { &[] } else { moves };
        Some(play(game, moves).map(|game| Reading::of_game(game, notes)))
    })
}

/// Whether all that follows a board of numbers is the number of the player to move.
fn names_player(board: &[TextLine], rest: &[TextLine], turn: Side) -> bool {
    let is_in_numbers = board.iter().map(|row| row.text.matches('0').count()).sum::<usize>() > 3;
    is_in_numbers && matches!(rest, [line] if line.content().text == (turn.index() + 1).to_string())
}

fn begins_moves(game: &dyn AnyGame, above: TextLine, line: TextLine) -> bool {
    let words = |line| cells(line).0;
    let is_lone_number =
        above.content().text.parse::<u8>().is_ok() && above.content().text.len() < 3;
    let is_move = || {
        let mut entries = typed::entries(game, line.content()).take(2).peekable();
        entries.peek().is_some()
            && entries.all(|it| it.text.len() < 12 && typed::is_move(game, it.text))
    };
    let is_row = || {
        let row = words(line);
        let length = |line: TextLine| line.content().text.len();
        let is_digits = line.content().text.bytes().all(|byte| byte.is_ascii_digit());
        let is_spelled = is_digits && length(line) > 3 && length(line) == length(above);
        is_spelled || is_column_labels(&row) || row.len() > 2 && row.len() == words(above).len()
    };
    !is_lone_number && is_move() && !is_row()
}

fn play<G: Playable>(mut game: Session<G>, lines: &[TextLine]) -> Result<Session<G>, ReadError> {
    let mut interpreter = Interpreter::default();
    let mut entries =
        lines.iter().flat_map(|line| typed::entries(any::game(G::KIND), line.content()));
    for entry in entries.by_ref().take(4 * MAX_MOVES) {
        let number = game.place() + 1;
        let unplayable = |why| ReadError::unplayable(number, entry.text, why).at(entry.place);
        match interpreter.enter(&mut game, entry.text) {
            Response::Refused(why) => return Err(unplayable(why)),
            Response::Stop => return Ok(game),
            _ => {}
        }
    }
    if let Some(Err(why)) = interpreter.unfinished().map(|half| game.play_written(half)) {
        let last = lines[lines.len() - 1].content();
        return Err(ReadError::unplayable(game.place() + 1, last.text, why).at(last.place));
    }
    if entries.next().is_some() { Err(Cause::TooManyMoves.into()) } else { Ok(game) }
}
