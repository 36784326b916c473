//! The typed dialogue, as lines in and text out.

pub(crate) mod typed;

use self::typed::{Interpreter, Response, TypedGame};
use crate::any::{AnyPosition, AnySession, Question};
use crate::engine::{Answer, Task};
use crate::explain;
use crate::games::Playable;
use crate::message::{Locale, Message};
use crate::rules::{Session, Side};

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
        Self(Conversation::new(session, None))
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
    /// The side whose moves the caller enters for the computer.
    computer: Option<Side>,
    interpreter: Interpreter,
}

/// A game in which undo and redo pass over the computer's replies.
struct AgainstComputer<'a, G: Playable>(&'a mut Session<G>);

impl<G: Playable> TypedGame for AgainstComputer<'_, G> {
    fn position(&self) -> &dyn AnyPosition {
        self.0.position()
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.0.play_written(text)
    }

    fn undo(&mut self) -> bool {
        self.0.place() >= 2 && self.0.undo() && self.0.undo()
    }

    fn redo(&mut self) -> bool {
        let has_stepped = self.0.redo();
        self.0.redo();
        has_stepped
    }
}

#[allow(missing_docs, reason = "each method is as in `Dialogue`")]
impl<G: Playable> Conversation<G> {
    pub fn new(session: Session<G>, computer: Option<Side>) -> Self {
        Self { session, computer, interpreter: Interpreter::default() }
    }

    /// Whether the next line should be the computer's move.
    pub fn is_computers_turn(&self) -> bool {
        self.computer == Some(self.session.position().turn())
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn opening(&self, locale: &Locale) -> Reply {
        Reply::new(&typed::opening(self.session.position()), self.next(), locale)
    }

    pub fn prompt(&self, locale: &Locale) -> String {
        locale.word(&self.interpreter.prompt(self.session.position()))
    }

    pub fn enter(&mut self, line: &str, locale: &Locale) -> Reply {
        let response = match self.computer {
            Some(_) => self.interpreter.enter(&mut AgainstComputer(&mut self.session), line),
            None => self.interpreter.enter(&mut self.session, line),
        };
        let (lines, next) = match response {
            Response::Played | Response::Stepped => {
                (typed::report(self.session.position()), self.next())
            }
            Response::Refused(why) => (vec![why], Next::Prompt),
            Response::Said(lines) => (lines, Next::Prompt),
            Response::Hint => (Vec::new(), Next::Hint),
            Response::Stop => (Vec::new(), Next::Save),
        };
        Reply::new(&lines, next, locale)
    }

    /// What to ask an engine for a hint.
    pub fn hint_question(&self) -> Question {
        let session = AnySession::of(self.session.clone());
        Question::about_moves(Task::Hint, &session, 0..session.place())
    }

    /// Words the engine's answer to a request for a hint.
    pub fn hint(&self, answer: &Answer, locale: &Locale) -> String {
        locale.word(&explain::typed_hint(self.session.position(), answer))
    }

    pub fn farewell(&self, file_name: &str, locale: &Locale) -> String {
        locale.lines(&typed::farewell(file_name, self.session.position().file_caveat()))
    }

    fn next(&self) -> Next {
        if self.session.position().outcome().is_some() { Next::Save } else { Next::Prompt }
    }
}
