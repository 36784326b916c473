//! The typed dialogue, as lines in and text out.

use super::advice;
use super::any::game;
use super::typed::{self, LineReader, Typed};
use crate::engine::Answer;
use crate::games::Playable;
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{Front, Session};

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
    fn new(lines: &[Message], next: Next, locale: &Locale) -> Self {
        Self { text: locale.lines(lines), next }
    }
}

/// Plays a game by typed lines. It speaks English, and does no input or output itself.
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
pub struct Dialogue<G: Playable>(Conversation<G>);

impl<G: Playable> From<Session<G>> for Dialogue<G> {
    fn from(session: Session<G>) -> Self {
        Self(Conversation::new(session))
    }
}

impl<G: Playable> Dialogue<G> {
    /// A dialogue for a game that begins at `start`.
    pub fn new(start: G) -> Self {
        Session::new(start).into()
    }

    /// The game so far.
    pub fn session(&self) -> &Session<G> {
        self.0.session()
    }

    /// The banner, how to play, and the board.
    pub fn opening(&self) -> Reply {
        self.0.opening(Locale::english())
    }

    /// The question that the next line answers.
    pub fn prompt(&self) -> String {
        self.0.prompt(Locale::english())
    }

    /// Takes one typed line.
    pub fn enter(&mut self, line: &str) -> Reply {
        self.0.enter(line, Locale::english())
    }

    /// The last words, once the board has been saved as `file_name`.
    pub fn farewell(&self, file_name: &str) -> String {
        self.0.farewell(file_name, Locale::english())
    }
}

/// A [`Dialogue`] in any language.
#[derive(Clone, Debug)]
pub struct Conversation<G: Playable> {
    session: Session<G>,
    reader: LineReader,
}

#[allow(missing_docs, reason = "each method is as in `Dialogue`")]
impl<G: Playable> Conversation<G> {
    pub fn new(session: Session<G>) -> Self {
        Self { session, reader: LineReader::default() }
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn opening(&self, locale: &Locale) -> Reply {
        Reply::new(&typed::opening(self.session.position()), self.next(), locale)
    }

    pub fn prompt(&self, locale: &Locale) -> String {
        locale.word(&self.reader.prompt(self.session.position()))
    }

    pub fn enter(&mut self, line: &str, locale: &Locale) -> Reply {
        let position = self.session.position();
        let moved = match self.reader.read(position, line) {
            Typed::Move(text) => self.session.play_written(&text),
            Typed::Refused(why) => Err(why),
            Typed::Undo => self.session.undo().then_some(()).ok_or(message!("nothing-to-undo")),
            Typed::Redo => self.session.redo().then_some(()).ok_or(message!("nothing-to-redo")),
            Typed::Board => return Reply::new(&typed::report(position), Next::Prompt, locale),
            Typed::Help => return Reply::new(&typed::help(game(G::KIND)), Next::Prompt, locale),
            Typed::Hint => return Reply::new(&[], Next::Hint, locale),
            Typed::Stop => return Reply::new(&[], Next::Save, locale),
            Typed::Nothing => return Reply::new(&[], Next::Prompt, locale),
        };
        match moved {
            Ok(()) => Reply::new(&typed::report(self.session.position()), self.next(), locale),
            Err(refusal) => Reply::new(&[refusal], Next::Prompt, locale),
        }
    }

    /// Words the engine's answer to a request for a hint.
    pub fn hint(&self, answer: &Answer, locale: &Locale) -> String {
        locale.word(&advice::typed_hint(self.session.position(), answer))
    }

    pub fn farewell(&self, file_name: &str, locale: &Locale) -> String {
        locale.lines(&typed::farewell(self.session.position(), file_name, Front::Terminal))
    }

    fn next(&self) -> Next {
        if self.session.position().outcome().is_some() { Next::Save } else { Next::Prompt }
    }
}
