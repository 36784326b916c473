//! The ways to play. Each is one file, which says what it allows, does and shows.
//!
//! A game is the mode at the bottom of a table. Others, such as a review, open over it with a line
//! of their own, so that they cannot change it.

mod demonstration;
mod friend;
mod lesson;
mod level;
mod making;
mod mystery;
mod practice;
mod puzzle;
mod review;
mod side_line;
mod solitaire;
mod solution;
mod survey;
mod variation;
mod versus;

pub(super) use self::demonstration::Demonstration;
pub use self::lesson::Lesson;
pub use self::level::Level;
use self::making::Making;
pub use self::practice::Plan;
pub use self::puzzle::Goal;
use self::review::Review;
pub use self::solitaire::Solitaire;
pub(super) use self::solution::Solution;
use self::variation::Variation;
pub use self::versus::Versus;
use super::any::{AnySession, Position};
use super::board::Board;
use super::friend::Friend;
use super::journal::Event;
use super::line::Line;
use super::scene::{Drawing, Label, Scene};
use super::stored::StoredLine;
use super::{Achievement, Action, Allowed, Branch, Command, Question};
use crate::engine::{self, Hint, Task};
use crate::message::Message;
use crate::rules::{Gesture, Report};

/// A way to play. The defaults are those of an ordinary game.
pub(crate) trait Mode {
    /// What the player may do now. The table adds what every mode allows, and refuses the rest.
    fn allowed(&self, board: &Board) -> Allowed;

    /// Why a command is not allowed, if that needs saying.
    fn why_not(&self, command: Command, board: &Board) -> Option<Message> {
        board.why_not(command)
    }

    /// Does what was allowed, or what was due.
    fn act(&mut self, action: Action, board: &mut Board) -> Next;

    /// What a hint asks of the engine.
    fn hint_task(&self) -> Task {
        Task::Hint
    }

    /// What the engine must answer before play can go on.
    fn reply_question(&self, _board: &Board) -> Option<Question> {
        None
    }

    /// What the engine may answer at leisure.
    fn study_question(&self, _board: &Board) -> Option<Question> {
        None
    }

    /// What happens by itself at the next tick.
    fn due(&self, _board: &Board) -> Option<Due> {
        None
    }

    /// What it says, offers and draws while it is on top.
    fn scene(&self, board: &Board) -> Scene;

    /// Adds what it has to say of the table as a whole, even from beneath another mode.
    fn label(&self, line: &Line, board: &Board, label: &mut Label);

    /// What to say in place of a hint that would mislead here.
    fn objection_to(&self, _hint: &Hint, _board: &Board) -> Option<Message> {
        None
    }

    /// What the position on the board has earned.
    fn earned(&self, _board: &Board) -> Option<Achievement> {
        None
    }

    /// What the journal should know of its line. An event is noted when it first appears.
    fn events(&self, _line: &Line, _board: &Board) -> Vec<(Event, Position)> {
        Vec::new()
    }

    /// The findings to chart beside the board.
    fn review<'a>(&self, _board: &'a Board) -> Option<&'a engine::Review> {
        None
    }

    /// What kind of game its line is stored as, if it is one.
    fn kind(&self) -> Option<GameKind> {
        None
    }

    /// The line that is stored, where that is not the one on show.
    fn kept<'a>(&'a self, shown: &'a Line) -> &'a Line {
        shown
    }

    /// What is stored beside the game beneath, so that a reload comes back to this mode.
    fn stored_solution(&self, _line: &Line) -> Option<(StoredLine, bool)> {
        None
    }
}

/// A mode, and the line that it shows.
pub(crate) struct Layer {
    pub(crate) mode: Box<dyn Mode>,
    pub(crate) line: Line,
}

impl Layer {
    fn new(mode: impl Mode + 'static, line: Line) -> Self {
        Self { mode: Box::new(mode), line }
    }
}

/// What comes of an action.
pub(crate) enum Next {
    Stay,
    /// The action comes to this one.
    Then(Action),
    /// Another mode opens over this one.
    Open(Layer),
    /// This mode closes, and the one beneath is as it was left.
    Close,
    /// This mode closes, since it cannot be had for this reason.
    Fail(Message),
    /// This mode closes, and the one beneath takes the action.
    HandDown(Action),
    /// The same, from as many moves into its line as are on the board.
    PlayOn(Action),
    /// The same game goes on in another mode.
    Become(Layer),
    /// Every mode closes, and another game begins.
    Begin(Layer, Branch),
}

/// What happens by itself.
pub(crate) enum Due {
    Play(Gesture),
    /// A wrong move goes back, and this says why.
    TakeBack(Message, Box<Drawing>),
}

/// What kind of game a stored line is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// A game for two at this device, between people or the computer.
    Versus(Versus),
    /// A game for two, with a friend who is elsewhere.
    Friend(Friend),
    /// A win to find.
    PuzzleForTwo(Goal),
    /// A game for one.
    Solitaire(Solitaire),
    /// A numbered level.
    Level(Level),
    /// A shortest solution to find.
    PuzzleForOne(Goal),
    /// A level of another app, with what the player has said of its unknown pieces.
    Survey(Vec<Report>),
}

impl GameKind {
    /// The mode in which it is played.
    pub(crate) fn open(self, session: AnySession) -> Layer {
        let is_mystery = session.start().unseen().is_some();
        match self {
            Self::Survey(reports) if session.start().is_unknown() => {
                survey::open(&session, reports)
            }
            _ if session.start().is_unknown() => survey::open(&session, Vec::new()),
            Self::Solitaire(_) | Self::Level(_) if is_mystery => mystery::open(self, session),
            Self::Survey(_) => Self::Solitaire(Solitaire::default()).open(session),
            Self::Versus(versus) => versus.open(session),
            Self::Friend(friend) => friend.open(session),
            Self::PuzzleForTwo(goal) => puzzle::for_two(goal, session),
            Self::Solitaire(solitaire) => solitaire.open(session),
            Self::Level(level) => level.open(session),
            Self::PuzzleForOne(goal) => puzzle::for_one(goal, session),
        }
    }

    /// Whether nothing is at stake, so that analysis may stay on from the last game.
    pub(crate) fn is_casual(&self) -> bool {
        matches!(self, Self::Versus(_) | Self::Solitaire(_))
    }
}

/// The mode that opens over any game to take this action, if there is one.
pub(super) fn taking(action: &Action, game: &Line) -> Option<Layer> {
    match action {
        Action::Review(true) | Action::TryAgain(_) => Some(Review::of(game, false)),
        Action::NewPuzzle(_) | Action::Level(_) | Action::MysteryLevel(_) => {
            Some(Making::over(game))
        }
        Action::Move(_) | Action::GoToLine(Some(_), _) => Some(Variation::over(game)),
        _ => None,
    }
}
