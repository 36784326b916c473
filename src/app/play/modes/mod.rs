//! What a table is doing. Each mode holds its own state, and says what it wants and shows.

mod ladder;
mod playing;
mod puzzle;
mod review;
mod side_line;
mod solution;

use std::ops::Deref;

use self::ladder::Ladder;
use self::playing::Playing;
use self::puzzle::Puzzle;
pub(super) use self::review::Review;
pub(super) use self::side_line::SideLine;
pub(super) use self::solution::Solution;
use super::answers::Answers;
use super::line::Line;
use crate::app::view::Remark;
use crate::app::{Command, Question};
use crate::engine::Hint;
use crate::games::Playable;
use crate::message::Message;

pub(super) enum Mode<G: Playable> {
    Playing(Playing),
    Puzzle(Puzzle),
    Ladder(Ladder),
    Review(Review),
    SideLine(SideLine<G>),
    Solution(Solution<G>),
}

/// What a mode may look at.
pub(super) struct Context<'a, G: Playable> {
    /// The line that is on the board.
    pub(super) line: &'a Line<G>,
    pub(super) answers: &'a Answers,
    pub(super) seed: u32,
}

impl<G: Playable> Clone for Context<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for Context<'_, G> {}

/// Buttons, with their labels.
pub(super) type Offers = Vec<(Command, Message)>;

/// What happens by itself at the next tick.
pub(super) enum Due<Move> {
    Play(Move),
    /// A wrong move in a puzzle goes back.
    TakeBack,
}

/// What differs from mode to mode. All of it follows from the mode's state and the context.
pub(super) trait Behaviour<G: Playable> {
    /// What the engine must answer before the game can go on.
    fn reply_question(&self, _context: Context<G>) -> Option<Question> {
        None
    }

    /// What the engine may answer at leisure.
    fn study_question(&self, _context: Context<G>) -> Option<Question> {
        None
    }

    fn due(&self, _context: Context<G>) -> Option<Due<G::Move>> {
        None
    }

    /// A move to point out on the board.
    fn arrow(&self, _context: Context<G>) -> Option<G::Move> {
        None
    }

    fn headline(&self, context: Context<G>) -> Message;

    /// What to say rather than how things stand.
    fn remark(&self, _context: Context<G>) -> Option<Remark> {
        None
    }

    /// What to say in place of a hint that would mislead here.
    fn objection_to(&self, _hint: &Hint, _context: Context<G>) -> Option<Message> {
        None
    }

    fn offers(&self, context: Context<G>) -> Offers;
}

impl<G: Playable> Mode<G> {
    /// The mode in which a game is played.
    pub(super) fn of(game: &Line<G>) -> Self {
        match &game.settings.puzzle {
            Some(goal) => Self::Puzzle(Puzzle { moves: goal.moves }),
            None if G::IS_FOR_ONE && game.settings.ladder.is_some() => Self::Ladder(Ladder),
            None => Self::Playing(Playing),
        }
    }

    /// The line that the mode shows in place of the player's game.
    pub(super) fn line(&self) -> Option<&Line<G>> {
        match self {
            Self::SideLine(SideLine { line, .. }) | Self::Solution(Solution { line, .. }) => {
                Some(line)
            }
            Self::Playing(_) | Self::Puzzle(_) | Self::Ladder(_) | Self::Review(_) => None,
        }
    }

    pub(super) fn line_mut(&mut self) -> Option<&mut Line<G>> {
        match self {
            Self::SideLine(SideLine { line, .. }) | Self::Solution(Solution { line, .. }) => {
                Some(line)
            }
            Self::Playing(_) | Self::Puzzle(_) | Self::Ladder(_) | Self::Review(_) => None,
        }
    }

    /// Stops whatever is playing by itself.
    pub(super) fn pause(&mut self) {
        if let Self::Solution(solution) = self {
            solution.pause();
        }
    }
}

impl<G: Playable> Deref for Mode<G> {
    type Target = dyn Behaviour<G>;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Playing(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Ladder(mode) if G::IS_FOR_ONE => mode,
            Self::Review(mode) => mode,
            Self::SideLine(mode) => mode,
            Self::Solution(mode) if G::IS_FOR_ONE => mode,
            // A game for two is never in these, and so is built without them.
            Self::Ladder(_) | Self::Solution(_) => &Playing,
        }
    }
}
