//! The typed dialogue, as lines in and text out.

use crate::words::latin;
use crate::{Game, Outcome, Playable, Session};

const COMMANDS: &str =
    "Also: undo, redo, board, hint, help. To stop and save the board: 0,0=E (or quit).";
pub(crate) const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
const STUCK: &str = "No moves left. Undo a move, or start again.";

/// What a game says in its dialogue.
pub trait Spoken: Game {
    /// The line that opens the dialogue.
    const BANNER: &str;
    /// How to type a move.
    const INSTRUCTIONS: &str;
    /// The question for the second half of a move that is typed in two.
    const SECOND_PROMPT: &str = "";

    /// The question for a move.
    fn prompt(&self) -> String;

    /// The announcement of the end.
    fn ending(outcome: Outcome) -> &'static str;

    /// Whether a line is only the first half of a move.
    fn is_half_move(_line: &str) -> bool {
        false
    }

    /// What a board file would fail to keep of this position.
    fn file_caveat(&self) -> Option<String> {
        None
    }
}

/// What the caller of [`Dialogue::enter`] has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// Show the prompt and read another line.
    Prompt,
    /// Give a hint, then go on. Hints take an engine, which a dialogue does not have.
    Hint,
    /// Save the board: the player stopped, or the game is over.
    Save,
}

/// The answer to one typed line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Whole lines to show. There may be none.
    pub text: String,
    /// What to do after showing them.
    pub next: Next,
}

impl Reply {
    fn saying(text: impl std::fmt::Display) -> Self {
        Self { text: format!("{text}\n"), next: Next::Prompt }
    }

    fn silent(next: Next) -> Self {
        Self { text: String::new(), next }
    }
}

/// What a typed line asks for.
pub(crate) enum Command<G: Game> {
    Move(Result<G::Move, G::Refusal>),
    Undo,
    Redo,
    Board,
    Hint,
    Help,
    Stop,
    /// A blank line, or the first half of a move.
    Wait,
}

/// Plays a game by typed lines. It does no input or output itself.
///
/// ```
/// use parlour::{Dialogue, Next, three_musketeers};
///
/// let mut dialogue = Dialogue::new(three_musketeers::Position::default());
/// assert_eq!(dialogue.prompt(), "Give the Musketeer's move");
/// assert!(dialogue.enter("a,5=l").text.contains("A o o o M ."));
/// assert_eq!(dialogue.enter("0,0=E").next, Next::Save);
/// ```
#[doc(alias = "play", alias = "ball_sort_puzzle")]
#[derive(Clone, Debug)]
pub struct Dialogue<G: Playable> {
    pub(crate) session: Session<G>,
    /// The first half of a move that is typed in two.
    pub(crate) half_move: Option<String>,
}

impl<G: Playable> From<Session<G>> for Dialogue<G> {
    fn from(session: Session<G>) -> Self {
        Self { session, half_move: None }
    }
}

impl<G: Playable> Dialogue<G> {
    /// A dialogue for a game that begins at `start`.
    pub fn new(start: G) -> Self {
        Session::new(start).into()
    }

    /// The game so far.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// The banner, how to play, and the board.
    pub fn opening(&self) -> Reply {
        let Reply { text, next } = self.report();
        Reply { text: format!("{}\n{}\n{COMMANDS}\n{text}", G::BANNER, G::INSTRUCTIONS), next }
    }

    /// The question that the next line answers.
    pub fn prompt(&self) -> String {
        match self.half_move {
            Some(_) => G::SECOND_PROMPT.to_owned(),
            None => self.session.position().prompt(),
        }
    }

    /// Takes one typed line.
    pub fn enter(&mut self, line: &str) -> Reply {
        let command = self.understand(line);
        self.obey(command)
    }

    pub(crate) fn understand(&mut self, line: &str) -> Command<G> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let letters = line.chars().filter(|c| !c.is_whitespace());
        let word: String = letters.map(|c| latin(c).to_ascii_lowercase()).collect();
        match word.as_str() {
            "" => Command::Wait,
            "0,0=e" | "quit" => Command::Stop,
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "board" => Command::Board,
            "hint" => Command::Hint,
            "help" => Command::Help,
            _ => match self.half_move.take() {
                Some(first) => Command::Move(format!("{first} {line}").parse()),
                None if G::is_half_move(line) => {
                    self.half_move = Some(line.to_owned());
                    Command::Wait
                }
                None => Command::Move(line.parse()),
            },
        }
    }

    pub(crate) fn obey(&mut self, command: Command<G>) -> Reply {
        match command {
            Command::Move(Err(refusal)) => Reply::saying(refusal),
            Command::Move(Ok(mv)) => match self.session.play(mv) {
                Ok(()) => self.report(),
                Err(refusal) => Reply::saying(refusal),
            },
            Command::Undo => self.step(Session::undo, NOTHING_TO_UNDO),
            Command::Redo => self.step(Session::redo, "There is nothing to redo."),
            Command::Board => Reply { next: Next::Prompt, ..self.report() },
            Command::Help => Reply::saying(format_args!("{}\n{COMMANDS}", G::INSTRUCTIONS)),
            Command::Hint => Reply::silent(Next::Hint),
            Command::Stop => Reply::silent(Next::Save),
            Command::Wait => Reply::silent(Next::Prompt),
        }
    }

    fn step(&mut self, step: fn(&mut Session<G>) -> bool, otherwise: &str) -> Reply {
        self.half_move = None;
        if step(&mut self.session) { self.report() } else { Reply::saying(otherwise) }
    }

    /// The board, and the end if it has come.
    pub(crate) fn report(&self) -> Reply {
        let position = self.session.position();
        let board = position.text_board();
        let (remark, next) = match position.outcome() {
            Some(outcome) => (G::ending(outcome), Next::Save),
            None if position.legal_moves().is_empty() => (STUCK, Next::Prompt),
            None => ("", Next::Prompt),
        };
        let end_of_remark = if remark.is_empty() { "" } else { "\n" };
        Reply { text: format!("\n{board}\n{remark}{end_of_remark}"), next }
    }

    /// The last words, once the board has been saved as `file_name`.
    pub fn farewell(&self, file_name: &str) -> String {
        let caveat = self.session.position().file_caveat().map(|caveat| caveat + "\n");
        format!("Saving {file_name}...done\n{}Au revoir!\n", caveat.unwrap_or_default())
    }
}
