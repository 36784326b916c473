//! The one interpreter of typed lines. The terminal, the Console and files of moves all go through it.

use crate::any::{AnyGame, AnyPosition};
use crate::files::tidy::Token;
use crate::games::Playable;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Outcome, Session, latin};

const STOP: &str = "0,0=e";

/// What typed lines are played on.
pub(crate) trait TypedGame {
    fn position(&self) -> &dyn AnyPosition;

    /// Plays what should be a move in notation, or says why not.
    fn play(&mut self, text: &str) -> Result<(), Message>;

    /// Says whether there was anything to undo.
    fn undo(&mut self) -> bool;

    /// Says whether there was anything to redo.
    fn redo(&mut self) -> bool;
}

impl<G: Playable> TypedGame for Session<G> {
    fn position(&self) -> &dyn AnyPosition {
        Self::position(self)
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.play_written(text)
    }

    fn undo(&mut self) -> bool {
        Self::undo(self)
    }

    fn redo(&mut self) -> bool {
        Self::redo(self)
    }
}

/// What has come of a typed line.
pub(crate) enum Response {
    Played,
    /// A move was undone or redone.
    Stepped,
    /// A move, or half of one, was refused.
    Refused(Message),
    /// Nothing has changed, and there are these lines to show.
    Said(Vec<Message>),
    /// The player wants a hint.
    Hint,
    /// The player wants to save and stop.
    Stop,
}

/// Carries out typed lines, and remembers the first half of a move that is typed in two.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interpreter {
    /// The half, and the question for the rest.
    half_move: Option<(String, Message)>,
}

impl Interpreter {
    /// The question that the next line answers.
    pub(crate) fn prompt(&self, position: &dyn AnyPosition) -> Message {
        self.half_move.as_ref().map_or_else(|| position.prompt(), |(_, prompt)| prompt.clone())
    }

    pub(crate) fn enter(&mut self, game: &mut impl TypedGame, line: &str) -> Response {
        let line = line.trim_start_matches('\u{feff}').trim();
        match as_command(line).as_str() {
            "" => Response::Said(Vec::new()),
            STOP | "quit" => Response::Stop,
            "undo" => self.after_step(game.undo(), message!("nothing-to-undo")),
            "redo" => self.after_step(game.redo(), message!("nothing-to-redo")),
            "board" => Response::Said(report(game.position())),
            "hint" => Response::Hint,
            "help" => Response::Said(help(game.position().game())),
            _ => self.enter_move(game, line),
        }
    }

    /// The half of a move that waits for its rest.
    pub(crate) fn unfinished(&self) -> Option<&str> {
        self.half_move.as_ref().map(|(half, _)| half.as_str())
    }

    fn after_step(&mut self, has_stepped: bool, otherwise: Message) -> Response {
        self.half_move = None;
        if has_stepped { Response::Stepped } else { Response::Said(vec![otherwise]) }
    }

    fn enter_move(&mut self, game: &mut impl TypedGame, line: &str) -> Response {
        let played = match (self.half_move.take(), game.position().after_half_move(line)) {
            (Some((first, _)), _) => game.play(&format!("{first} {line}")),
            (None, Some(Ok(prompt))) => {
                self.half_move = Some((line.to_owned(), prompt));
                return Response::Said(Vec::new());
            }
            (None, Some(Err(refusal))) => Err(refusal),
            (None, None) => game.play(line),
        };
        played.map_or_else(Response::Refused, |()| Response::Played)
    }
}

fn as_command(line: &str) -> String {
    line.chars().filter(|c| !c.is_whitespace()).map(|c| latin(c).to_ascii_lowercase()).collect()
}

/// Whether a text is written as a move or as half of one, legal or not.
pub(crate) fn is_move(game: &dyn AnyGame, text: &str) -> bool {
    game.is_move(text) || game.is_move(&format!("{text} {text}"))
}

/// What a line has to enter: itself, or each of several moves.
pub(crate) fn entries<'a>(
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

/// The banner, and how to play.
pub(crate) fn introduction(game: &dyn AnyGame) -> Vec<Message> {
    [vec![game_message!(game.kind(), "banner")], help(game)].concat()
}

/// The introduction, and then the board.
pub(crate) fn opening(position: &dyn AnyPosition) -> Vec<Message> {
    [introduction(position.game()), report(position)].concat()
}

pub(crate) fn help(game: &dyn AnyGame) -> Vec<Message> {
    vec![game_message!(game.kind(), "instructions"), message!("typed-commands")]
}

/// The board between blank lines, and the end if it has come.
pub(crate) fn report(position: &dyn AnyPosition) -> Vec<Message> {
    let mut lines = vec![format!("\n{}", position.text_board()).into()];
    match position.outcome() {
        Some(outcome) => lines.extend(ending(position.game(), outcome)),
        None if position.moves().is_empty() => lines.push(message!("typed-stuck")),
        None => {}
    }
    lines
}

fn ending(game: &dyn AnyGame, outcome: Outcome) -> Vec<Message> {
    match outcome {
        Outcome::Won(side) => game.victory(side),
        Outcome::Draw => vec![message!("game-drawn")],
    }
}

/// The last words, once the board has been saved as `file`.
pub(crate) fn farewell(file: &str, caveat: Option<Message>) -> Vec<Message> {
    let (saved, goodbye) = (message!("typed-saved", file), message!("typed-goodbye"));
    [Some(saved), caveat, Some(goodbye)].into_iter().flatten().collect()
}
