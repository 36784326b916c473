//! What a typed line asks for, and what is said back. The terminal and the console share it.

use super::any::{AnyGame, AnyPosition};
use crate::files::tidy::Token;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Front, Outcome, latin};

const STOP: &str = "0,0=e";

/// What a typed line asks for.
pub(super) enum Typed {
    /// What should be a move, in notation.
    Move(String),
    /// The first half of a move, with what is wrong with it.
    Refused(Message),
    Undo,
    Redo,
    Board,
    Hint,
    Help,
    Stop,
    /// A blank line, or the first half of a move.
    Nothing,
}

/// Reads typed lines, and remembers the first half of a move that is typed in two.
#[derive(Clone, Debug, Default)]
pub(super) struct LineReader {
    /// The half, and the question for the rest.
    half_move: Option<(String, Message)>,
}

impl LineReader {
    /// The question that the next line answers.
    pub(super) fn prompt(&self, position: &dyn AnyPosition) -> Message {
        self.half_move.as_ref().map_or_else(|| position.prompt(), |(_, prompt)| prompt.clone())
    }

    pub(super) fn read(&mut self, position: &dyn AnyPosition, line: &str) -> Typed {
        let line = line.trim_start_matches('\u{feff}').trim();
        let word = as_command(line);
        if matches!(word.as_str(), "undo" | "redo") {
            self.half_move = None;
        }
        match word.as_str() {
            "" => Typed::Nothing,
            STOP | "quit" => Typed::Stop,
            "undo" => Typed::Undo,
            "redo" => Typed::Redo,
            "board" => Typed::Board,
            "hint" => Typed::Hint,
            "help" => Typed::Help,
            _ => self.read_move(position, line),
        }
    }

    /// The half of a move that waits for its rest.
    pub(super) fn unfinished(&self) -> Option<&str> {
        self.half_move.as_ref().map(|(half, _)| half.as_str())
    }

    fn read_move(&mut self, position: &dyn AnyPosition, line: &str) -> Typed {
        match (self.half_move.take(), position.after_half_move(line)) {
            (Some((first, _)), _) => Typed::Move(format!("{first} {line}")),
            (None, Some(Ok(prompt))) => {
                self.half_move = Some((line.to_owned(), prompt));
                Typed::Nothing
            }
            (None, Some(Err(refusal))) => Typed::Refused(refusal),
            (None, None) => Typed::Move(line.to_owned()),
        }
    }
}

fn as_command(line: &str) -> String {
    line.chars().filter(|c| !c.is_whitespace()).map(|c| latin(c).to_ascii_lowercase()).collect()
}

/// Whether a text is written as a move or as half of one, legal or not.
pub(super) fn is_move(game: &dyn AnyGame, text: &str) -> bool {
    game.is_move(text) || game.is_move(&format!("{text} {text}"))
}

/// What a line has to enter: itself, or each of several moves.
pub(super) fn entries<'a>(
    game: &dyn AnyGame,
    line: Token<'a>,
) -> impl Iterator<Item = Token<'a>> + use<'a> {
    let parts = move |splits_commas: bool| {
        let separates = move |c: char| c.is_whitespace() || c == ';' || splits_commas && c == ',';
        line.split(separates)
            .map(|part| part.trimmed(|c| c == ','))
            .filter(|it| !it.text.is_empty())
    };
    let begins_with_move =
        |&commas: &bool| parts(commas).next().is_some_and(|it| is_move(game, it.text));
    let several = [false, true]
        .into_iter()
        .find(begins_with_move)
        .filter(|_| !is_move(game, line.text) && as_command(line.text) != STOP);
    several.into_iter().flat_map(parts).chain(several.is_none().then_some(line))
}

/// The banner, how to play, and the board.
pub(super) fn opening(position: &dyn AnyPosition) -> Vec<Message> {
    let game = position.game();
    [vec![game_message!(game.kind(), "banner")], help(game), report(position)].concat()
}

pub(super) fn help(game: &dyn AnyGame) -> Vec<Message> {
    vec![game_message!(game.kind(), "instructions"), message!("typed-commands")]
}

/// The board between blank lines, and the end if it has come.
pub(super) fn report(position: &dyn AnyPosition) -> Vec<Message> {
    let mut lines = vec![format!("\n{}", position.text_board()).into()];
    match position.outcome() {
        Some(outcome) => lines.extend(ending(position.game(), outcome)),
        None if position.moves().is_empty() => lines.push(message!("typed-stuck")),
        None => {}
    }
    lines
}

pub(super) fn ending(game: &dyn AnyGame, outcome: Outcome) -> Vec<Message> {
    match outcome {
        Outcome::Won(side) => game.victory(side),
        Outcome::Draw => vec![message!("game-drawn")],
    }
}

/// The last words, once the board has been saved as `file`.
pub(super) fn farewell(position: &dyn AnyPosition, file: &str, front: Front) -> Vec<Message> {
    let (saved, goodbye) = (message!("typed-saved", file), message!("typed-goodbye"));
    [Some(saved), position.file_caveat(front), Some(goodbye)].into_iter().flatten().collect()
}
