//! What a table is doing. Each mode holds its own state, and says what it wants and shows.

mod by_link;
mod demonstration;
mod ladder;
mod learning;
mod playing;
mod puzzle;
mod review;
mod side_line;
mod solution;

use std::ops::Deref;

use self::by_link::ByLink;
pub(super) use self::demonstration::Demonstration;
use self::ladder::Ladder;
pub(super) use self::learning::Learning;
use self::playing::Playing;
use self::puzzle::Puzzle;
pub(super) use self::review::Review;
pub(super) use self::side_line::SideLine;
pub(super) use self::solution::Solution;
use super::answers::Answers;
use super::line::Line;
use crate::app::view::Remark;
use crate::app::{Command, Question};
use crate::engine::{Hint, Reason};
use crate::message::Message;
use crate::rules::Gesture;

pub(super) enum Mode {
    Playing(Playing),
    ByLink(ByLink),
    Puzzle(Puzzle),
    Ladder(Ladder),
    Learning(Learning),
    Review(Review),
    SideLine(SideLine),
    Solution(Solution),
    Demonstration(Demonstration),
}

/// What a mode may look at.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The line that is on the board.
    pub(super) line: &'a Line,
    pub(super) answers: &'a Answers,
    pub(super) seed: u32,
}

impl Context<'_> {
    /// A move that the engine gave in notation.
    fn read_move(self, notation: &str) -> Option<Gesture> {
        self.line.position().read_move(notation).ok()
    }
}

/// Buttons, with their labels.
pub(super) type Offers = Vec<(Command, Message)>;

/// What happens by itself at the next tick.
pub(super) enum Due {
    Play(Gesture),
    /// A wrong move goes back, and this says why.
    TakeBack(Message, Exhibit),
}

/// What is pointed out on the board.
#[derive(Clone, Default)]
pub(super) struct Exhibit {
    pub(super) advised: Option<Gesture>,
    pub(super) slip: Option<Gesture>,
    pub(super) reason: Option<Reason>,
    /// The move that "Show me" would begin with, and how many moves of the line come before it.
    pub(super) to_show: Option<(usize, Gesture)>,
}

impl Exhibit {
    fn of_move(advised: Gesture) -> Self {
        Self { advised: Some(advised), ..Self::default() }
    }
}

/// What differs from mode to mode. All of it follows from the mode's state and the context.
pub(super) trait Behaviour {
    /// What the engine must answer before the game can go on.
    fn reply_question(&self, _context: Context) -> Option<Question> {
        None
    }

    /// What the engine may answer at leisure.
    fn study_question(&self, _context: Context) -> Option<Question> {
        None
    }

    fn due(&self, _context: Context) -> Option<Due> {
        None
    }

    fn exhibit(&self, _context: Context) -> Option<Exhibit> {
        None
    }

    fn headline(&self, context: Context) -> Message;

    /// What to say rather than how things stand.
    fn remark(&self, _context: Context) -> Option<Remark> {
        None
    }

    /// What to say in place of a hint that would mislead here.
    fn objection_to(&self, _hint: &Hint, _context: Context) -> Option<Message> {
        None
    }

    fn offers(&self, context: Context) -> Offers;
}

impl Mode {
    /// The mode in which a game is played.
    pub(super) fn of(game: &Line) -> Self {
        match &game.settings.puzzle {
            _ if game.settings.friend.is_some() => Self::ByLink(ByLink),
            Some(goal) => Self::Puzzle(Puzzle { moves: goal.moves }),
            None if game.is_for_one() && game.settings.ladder.is_some() => Self::Ladder(Ladder),
            None => Self::Playing(Playing),
        }
    }

    /// The line that the mode shows in place of the player's game.
    pub(super) fn line(&self) -> Option<&Line> {
        match self {
            Self::SideLine(SideLine { line, .. })
            | Self::Solution(Solution { line, .. })
            | Self::Demonstration(Demonstration { line, .. }) => Some(line),
            _ => None,
        }
    }

    pub(super) fn line_mut(&mut self) -> Option<&mut Line> {
        match self {
            Self::SideLine(SideLine { line, .. })
            | Self::Solution(Solution { line, .. })
            | Self::Demonstration(Demonstration { line, .. }) => Some(line),
            _ => None,
        }
    }

    /// Whether its line is only to be watched.
    pub(super) fn is_shown(&self) -> bool {
        matches!(self, Self::Solution(_) | Self::Demonstration(_))
    }

    /// Itself, or the mode that a demonstration has interrupted.
    pub(super) fn beneath(&self) -> &Self {
        if let Self::Demonstration(its) = self { &its.beneath } else { self }
    }

    /// The lesson that is under way, even behind a demonstration.
    pub(super) fn learning(&self) -> Option<&Learning> {
        if let Self::Learning(learning) = self.beneath() { Some(learning) } else { None }
    }

    /// Stops whatever is playing by itself.
    pub(super) fn pause(&mut self) {
        match self {
            Self::Solution(solution) => solution.pause(),
            Self::Demonstration(demonstration) => demonstration.pause(),
            _ => {}
        }
    }
}

impl Deref for Mode {
    type Target = dyn Behaviour;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Playing(mode) => mode,
            Self::ByLink(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Ladder(mode) => mode,
            Self::Learning(mode) => mode,
            Self::Review(mode) => mode,
            Self::SideLine(mode) => mode,
            Self::Solution(mode) => mode,
            Self::Demonstration(mode) => mode,
        }
    }
}
