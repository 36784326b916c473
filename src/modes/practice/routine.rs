//! What a player has chosen to practise, and the exercise that comes next in it.

use serde::{Deserialize, Serialize};

use super::{Exercise, Practice};
use crate::any::Position;
use crate::progress::{Agenda, Drill, IdeaPuzzle, Progress, Standing, Step};
use crate::rules::{Dice, Options, Side};
use crate::table::{EngineState, NewGame, Scope, Turn};

/// What a player has chosen to practise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Routine {
    /// The path's steps, apart from its lessons.
    #[default]
    Today,
    /// One part of the course.
    Part(usize),
    /// The puzzles of the idea with this id.
    Idea(String),
    /// Whole games, on the side that can win.
    Start,
}

/// An exercise, the learner's side in it, and its start.
type Choice = (Exercise, Side, Position);

impl Routine {
    /// Begins its next exercise, if it has any.
    pub(super) fn begin_next(&self, turn: &mut Turn) {
        let mut dice = Dice::new(turn.draw());
        let (scope, newcomer) = (turn.scope(), Progress::default());
        let standing = scope.standing().unwrap_or(newcomer.of(scope.line.kind()));
        let chooser = Chooser { scope, standing, agenda: standing.agenda(scope.today()) };
        if let Some((exercise, side, start)) = chooser.next(self, &mut dice) {
            let practice = Practice { exercise, side, routine: self.clone(), day: scope.today() };
            turn.begin(NewGame::new(practice, start));
        }
    }
}

struct Chooser<'a> {
    scope: Scope<'a>,
    standing: &'a Standing,
    agenda: Agenda<'a>,
}

impl Chooser<'_> {
    fn next(&self, routine: &Routine, dice: &mut Dice) -> Option<Choice> {
        let (game, course) = (self.scope.line.game(), &self.agenda.course);
        let chosen = match routine {
            Routine::Today => self.agenda.steps().find_map(|step| self.of_step(step, dice)),
            Routine::Part(number) => {
                let drills = Vec::from_iter(course.part(*number));
                self.agenda.next_among(&drills).and_then(|drill| self.of_drill(&drill, dice))
            }
            Routine::Idea(idea) => {
                // Once all have been tried, any will do, though it is not rated again.
                let again = || dice.pick(&Vec::from_iter(course.puzzles(idea))).copied();
                self.agenda.new_puzzle_of(idea).or_else(again).and_then(|it| self.of_puzzle(&it))
            }
            Routine::Start => None,
        };
        chosen.or_else(|| {
            Some((
                Exercise::Free,
                course.side()?,
                game.usual_start(&Options::sized(game.usual_size()))?,
            ))
        })
    }

    /// What cannot be judged without the book is passed over while that is missing.
    fn of_step(&self, step: Step, dice: &mut Dice) -> Option<Choice> {
        let choice = match step {
            Step::Recall(start) => (Exercise::Recall, start.turn(), start),
            Step::Puzzle(puzzle) => self.of_puzzle(&puzzle)?,
            Step::Drill(drill) => self.of_drill(&drill, dice)?,
            Step::Lesson(_) | Step::FreshPuzzle => return None,
        };
        let lacks_book = self.scope.engine() == EngineState::BookMissing && choice.2.wants_book();
        (!lacks_book).then_some(choice)
    }

    fn of_puzzle(
        &self,
        &IdeaPuzzle { idea, difficulty, moves, start }: &IdeaPuzzle,
    ) -> Option<Choice> {
        let start = self.scope.line.game().read(start)?;
        Some((Exercise::Puzzle { idea: idea.to_owned(), difficulty, moves }, start.turn(), start))
    }

    fn of_drill(&self, drill: &Drill, dice: &mut Dice) -> Option<Choice> {
        let course = &self.agenda.course;
        let exercise = if drill.start.is_none() {
            Exercise::Opening {
                line: drill.line.to_owned(),
                is_guided: !self.standing.has_met(drill),
            }
        } else {
            // Whoever knows the main line is ready for surprises.
            let lines =
                if self.standing.has_won(drill) { Vec::new() } else { course.main_lines(drill) };
            Exercise::Drill { main_line: dice.pick(&lines).map(ToString::to_string) }
        };
        Some((exercise, course.side_in(drill)?, course.start_of(drill)?))
    }
}
