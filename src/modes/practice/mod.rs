//! Practice: keep a win against a tough defence. A move that lets it go is taken back, with the reason.

mod judging;
mod routine;
mod scene;

use serde::{Deserialize, Serialize};

use self::judging::{is_defences_turn, judgement, question_about, slip, unjudged_move};
pub use self::routine::Routine;
use crate::any::Question;
use crate::engine::Task;
use crate::formats::{Day, Ending, Event, Subject};
use crate::message;
use crate::message::{Locale, Message};
use crate::progress::{Course, Drill};
use crate::rules::{Gesture, Side};
use crate::table::{
    Allowed, Command, Deed, Due, Label, Line, Mode, Permits, Role, Scene, Scope, Seat, Seats,
    TableCommand, Turn,
};

/// An exercise. The help that it has had is the game's, so no restart or reload forgets any.
#[derive(Clone, Serialize, Deserialize)]
pub struct Practice {
    exercise: Exercise,
    /// The learner's side.
    side: Side,
    routine: Routine,
    /// The day on which it was begun, and for which it counts.
    day: Day,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Exercise {
    /// One good move, in a position where the player once went wrong.
    Recall,
    /// A win of the course. The defence keeps to the main line for as long as the learner does.
    Drill { main_line: Option<String> },
    /// Any other win.
    Free,
}

actions! {
    PracticeAction and PracticeCommand of Practice {
        /// Begins the routine's next exercise.
        Next,
    }
}

/// What practice shows of its own.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeView {
    /// What the player chose to practise.
    pub routine: Routine,
}

impl Practice {
    fn is_recall(&self) -> bool {
        self.exercise == Exercise::Recall
    }

    /// The course's row for the exercise, if it is one of the course.
    fn drill(&self, line: &Line) -> Option<Drill> {
        let Exercise::Drill { .. } = self.exercise else { return None };
        Course::of(line.game()).drill_from(&line.start().full_notation())
    }

    fn move_of_main_line(&self, line: &Line) -> Option<Gesture> {
        let Exercise::Drill { main_line: Some(main_line) } = &self.exercise else { return None };
        let mut moves = main_line.split(' ');
        let is_followed = line.moves_so_far().iter().all(|mv| moves.next() == Some(mv));
        if is_followed { line.read_move(moves.next()?) } else { None }
    }
}

impl Mode for Practice {
    const NAME: &'static str = "practice";
    const ROLE: Role = Role::Game;
    const SHELF: &'static str = "practice";
    type Start = Routine;
    type Action = PracticeAction;
    type View = PracticeView;

    fn start(routine: Routine, turn: &mut Turn) {
        routine.begin_next(turn);
    }

    fn fits(line: &Line) -> bool {
        !line.game().is_for_one()
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        Seats::facing(self.side, if self.is_recall() { Seat::Script } else { Seat::Defence })
    }

    /// A move that cannot be judged is not asked for.
    fn allowed(&self, scope: Scope) -> Allowed {
        scope.stepping().and_if(!scope.lacks_book(), scope.moving())
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([TableCommand::Restart]).and([PracticeCommand::Next])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits { hints: true, playing_out: true, ..Permits::NONE }
    }

    fn why_not(&self, command: Command, scope: Scope) -> Option<Message> {
        if self.is_recall() || scope.lacks_book() { None } else { scope.usual_refusal(command) }
    }

    fn act(&mut self, PracticeAction::Next: PracticeAction, turn: &mut Turn) {
        self.routine.begin_next(turn);
    }

    fn hint_task(&self) -> Task {
        Task::Coach
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        if !is_defences_turn(scope) {
            return unjudged_move(scope.line);
        }
        match self.move_of_main_line(scope.line) {
            Some(_) => None,
            None => scope.line.ask(Task::Resist(scope.seed())),
        }
    }

    /// The status says how the learner's last move has left the game.
    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        let before_reply = scope.line.place().checked_sub(2);
        Vec::from_iter(before_reply.and_then(|ply| question_about(scope.line, ply)))
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        if !is_defences_turn(scope) {
            return judging::take_back(scope);
        }
        let engines_reply = || scope.answered_move(self.reply_question(scope));
        self.move_of_main_line(scope.line).or_else(engines_reply).map(Due::Play)
    }

    fn scene(&self, scope: Scope) -> Scene {
        self.describe(scope)
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.needs_book = true;
        label.title = match self.drill(scope.line) {
            Some(drill) => Course::of(scope.line.game()).title(drill.part),
            None if self.is_recall() => message!("title-second-look"),
            None => message!("practice"),
        };
    }

    fn view(&self, _: Scope, _: &Locale) -> PracticeView {
        PracticeView { routine: self.routine }
    }

    fn subject(&self, scope: Scope) -> Option<Subject> {
        let Exercise::Drill { .. } = self.exercise else { return None };
        Some(Subject::Exercise { day: self.day, start: scope.line.start().full_notation() })
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        let line = scope.line;
        let position = |ply| Subject::Position(line.position_at(ply).full_notation());
        let is_proven =
            || judgement(scope).is_some_and(|it| it.verdicts.iter().all(|v| v.is_proven()));
        let deed = if slip(scope).is_some() {
            Some((position(line.place() - 1), Event::Missed))
        } else if self.is_recall() && !scope.all_help().is_none() {
            Some((position(0), Event::Missed))
        } else if self.is_recall() && is_proven() {
            Some((position(0), Event::Recalled))
        } else if line.final_ending() == Some(Ending::Win) {
            self.subject(scope).map(|subject| (subject, Event::Won))
        } else {
            None
        };
        Vec::from_iter(deed.map(|(subject, event)| Deed { subject, event, day: self.day }))
    }

    /// Its facts say all that matters of an exercise that has been left.
    fn is_worth_keeping(&self, _: Scope) -> bool {
        false
    }
}
