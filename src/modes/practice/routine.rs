//! What a player has chosen to practise, and the exercise that comes next in it.

use serde::{Deserialize, Serialize};

use super::{Exercise, Practice};
use crate::any::Position;
use crate::progress::{Assignment, Course, Progress};
use crate::rules::{Dice, Options, Side};
use crate::table::{EngineState, NewGame, Scope, Turn};

/// What a player has chosen to practise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Routine {
    /// The positions that are due, and then the course.
    #[default]
    Today,
    /// One part of the course.
    Part(usize),
    /// Whole games, on the side that can win.
    Start,
}

impl Routine {
    /// Begins its next exercise, if it has any.
    pub(super) fn begin_next(self, turn: &mut Turn) {
        let mut dice = Dice::new(turn.draw());
        let scope = turn.scope();
        if let Some((exercise, side, start)) = self.next(scope, &mut dice) {
            let practice = Practice { exercise, side, routine: self, day: scope.today() };
            turn.begin(NewGame::new(practice, start));
        }
    }

    fn next(self, scope: Scope, dice: &mut Dice) -> Option<(Exercise, Side, Position)> {
        let (game, today, newcomer) = (scope.line.game(), scope.today(), Progress::default());
        let (course, standing) =
            (Course::of(game), scope.standing().unwrap_or(newcomer.of(game.kind())));
        let has_book = scope.engine() != EngineState::BookMissing;
        let assignment = match self {
            Self::Today => standing.next_of_today(today, has_book, dice),
            Self::Part(number) => standing.next_among(course.part(number).collect(), today, dice),
            Self::Start => None,
        };
        match assignment {
            Some(Assignment::Recall(start)) => Some((Exercise::Recall, start.turn(), start)),
            Some(Assignment::Drill(drill)) => {
                // Whoever knows the main line is ready for surprises.
                let lines =
                    if standing.has_won(&drill) { Vec::new() } else { course.main_lines(&drill) };
                let main_line = dice.pick(&lines).map(ToString::to_string);
                let start = game.read(drill.start)?;
                Some((Exercise::Drill { main_line }, start.turn(), start))
            }
            None => {
                let start = game.usual_start(&Options::sized(game.usual_size()))?;
                Some((Exercise::Free, course.side()?, start))
            }
        }
    }
}
