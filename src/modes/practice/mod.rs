//! Practice: keep a result against a tough defence. A move that lets it go is taken back, with the reason.

mod judging;
mod routine;
mod scene;

use serde::{Deserialize, Serialize};

use self::judging::{is_judged, judgement, slip, unjudged_move};
pub use self::routine::Routine;
use crate::any::Question;
use crate::engine::{Difficulty, Task};
use crate::formats::{Aid, AidKind, Day, Ending, Event, Subject};
use crate::message::{Locale, Message};
use crate::progress::{Aim, Course, Drill};
use crate::rules::{Gesture, Side};
use crate::table::{
    Allowed, Command, Deed, Due, Label, Line, Mode, Permits, PlanTold, Role, Scene, Scope, Seat,
    Seats, TableAction, TableCommand, Turn,
};
use crate::{explain, message};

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
    /// A line from the usual start to a plan, and then the plan. At first its moves are shown.
    Opening { line: String, is_guided: bool },
    /// A rated puzzle of an idea: a win in so many moves, or with 1 only the move that keeps the result.
    Puzzle { idea: String, difficulty: Difficulty, moves: usize },
    /// Any other win.
    Free,
}

actions! {
    PracticeAction and PracticeCommand of Practice {
        /// Begins the routine's next exercise.
        Next,
    }
    page {
        /// Takes the next step of the path, or shows the path once the day is done.
        GoOn,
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

    /// Whether one right move is all that it asks for.
    fn is_one_move(&self) -> bool {
        matches!(self.exercise, Exercise::Recall | Exercise::Puzzle { moves: 1, .. })
    }

    /// The course's row for the exercise, if it is one of the course.
    fn drill(&self, line: &Line) -> Option<Drill> {
        Course::of(line.game()).drill_with(&self.key(line)?)
    }

    fn key(&self, line: &Line) -> Option<String> {
        match &self.exercise {
            Exercise::Drill { .. } => Some(line.start().full_notation()),
            Exercise::Opening { line, .. } => Some(line.clone()),
            _ => None,
        }
    }

    /// How many moves of both sides it lasts, if it asks the learner to hold out in a lost game.
    fn plies_to_hold(&self, line: &Line) -> Option<usize> {
        let Exercise::Opening { .. } = self.exercise else { return None };
        self.drill(line).filter(|drill| drill.aim == Aim::Hold).map(|drill| 2 * drill.moves)
    }

    /// Whether the board shows its last move, which may still have to be judged.
    fn is_at_end(&self, line: &Line) -> bool {
        let plies = if self.is_one_move() { Some(1) } else { self.plies_to_hold(line) };
        line.is_over() || plies.is_some_and(|plies| line.place() >= plies)
    }

    /// Whether the learner has done what it asks.
    fn is_done(&self, scope: Scope) -> bool {
        match scope.line.final_ending() {
            Some(Ending::Win) => true,
            Some(Ending::Draw) => {
                self.drill(scope.line).is_some_and(|drill| drill.aim == Aim::Draw)
            }
            Some(Ending::Loss) => false,
            None => {
                let is_proven =
                    judgement(scope).is_some_and(|it| it.verdicts.iter().all(|v| v.is_proven()));
                self.is_at_end(scope.line) && is_proven && self.take_back(scope).is_none()
            }
        }
    }

    fn take_back(&self, scope: Scope) -> Option<Due> {
        judging::take_back(scope)
            .or_else(|| self.plies_to_hold(scope.line).and_then(|_| judging::giving_way(scope)))
    }

    fn is_defences_turn(&self, scope: Scope) -> bool {
        let is_to_move = scope.line.is_running() && scope.line.mover() == Some(Seat::Defence);
        is_to_move
            && is_judged(scope)
            && self.take_back(scope).is_none()
            && !self.is_at_end(scope.line)
    }

    fn move_of_main_line(&self, line: &Line) -> Option<Gesture> {
        let (Exercise::Drill { main_line: Some(moves) } | Exercise::Opening { line: moves, .. }) =
            &self.exercise
        else {
            return None;
        };
        let mut moves = moves.split(' ');
        let is_followed = line.moves_so_far().iter().all(|mv| moves.next() == Some(mv));
        if is_followed { line.read_move(moves.next()?) } else { None }
    }

    /// The move of an opening that the board points out.
    fn guided_move(&self, line: &Line) -> Option<Gesture> {
        let is_guided = matches!(self.exercise, Exercise::Opening { is_guided: true, .. });
        self.move_of_main_line(line).filter(|_| is_guided && line.is_persons_turn())
    }

    fn plan_told(&self) -> PlanTold {
        match self.exercise {
            Exercise::Opening { .. } => PlanTold::First,
            Exercise::Puzzle { moves: 2.., .. } => PlanTold::Never,
            _ => PlanTold::AtNeed,
        }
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
        Seats::facing(self.side, if self.is_one_move() { Seat::Script } else { Seat::Defence })
    }

    /// A move that cannot be judged is not asked for.
    fn allowed(&self, scope: Scope) -> Allowed {
        scope.stepping().and_if(!scope.lacks_book() && !self.is_at_end(scope.line), scope.moving())
    }

    fn always_allowed(&self, _: Scope) -> Allowed {
        Allowed::of([TableCommand::Restart]).and([PracticeCommand::Next, PracticeCommand::GoOn])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits { hints: true, playing_out: true, ..Permits::NONE }
    }

    fn why_not(&self, command: Command, scope: Scope) -> Option<Message> {
        if self.is_at_end(scope.line) || scope.lacks_book() {
            None
        } else {
            scope.usual_refusal(command)
        }
    }

    fn act(&mut self, PracticeAction::Next: PracticeAction, turn: &mut Turn) {
        self.routine.begin_next(turn);
    }

    /// An opening knows its own moves, which need not be the engine's.
    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        let is_hint = matches!(action, TableAction::Hint | TableAction::Nudge);
        let is_in_line = self.move_of_main_line(turn.line()).is_some();
        match &mut self.exercise {
            Exercise::Opening { is_guided, .. } if is_hint && is_in_line => *is_guided = true,
            _ => turn.usual(action),
        }
    }

    fn observe(&mut self, turn: &mut Turn) {
        if self.guided_move(turn.line()).is_some() {
            turn.note_help(Aid::once(AidKind::Hint));
        }
    }

    fn hint_task(&self) -> Task {
        Task::Coach
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        if !self.is_defences_turn(scope) {
            return unjudged_move(scope.line);
        }
        match self.move_of_main_line(scope.line) {
            Some(_) => None,
            None => scope.line.ask(Task::Resist(scope.seed())),
        }
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        scope.praise_questions(self.plan_told())
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        if !self.is_defences_turn(scope) {
            return self.take_back(scope);
        }
        let engines_reply = || scope.answered_move(self.reply_question(scope));
        self.move_of_main_line(scope.line).or_else(engines_reply).map(Due::Play)
    }

    fn scene(&self, scope: Scope) -> Scene {
        self.describe(scope)
    }

    fn label(&self, scope: Scope, label: &mut Label) {
        label.needs_book = true;
        label.title = match (&self.exercise, self.drill(scope.line)) {
            (_, Some(drill)) => Course::of(scope.line.game()).title_of(&drill),
            (Exercise::Recall, _) => message!("title-second-look"),
            (Exercise::Puzzle { idea, .. }, _) => {
                message!("path-puzzle", idea = explain::idea_name(scope.line.kind(), idea))
            }
            _ => message!("practice"),
        };
    }

    fn view(&self, _: Scope, _: &Locale) -> PracticeView {
        PracticeView { routine: self.routine.clone() }
    }

    fn subject(&self, scope: Scope) -> Option<Subject> {
        match self.exercise {
            Exercise::Puzzle { .. } => Some(Subject::Puzzle(scope.line.start().full_notation())),
            _ => Some(Subject::Exercise { day: self.day, start: self.key(scope.line)? }),
        }
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        let (line, is_aided) = (scope.line, !scope.all_help().is_none());
        let position = |ply| Subject::Position(line.position_at(ply).full_notation());
        let mut deeds = Vec::new();
        if let Exercise::Puzzle { idea, difficulty, .. } = &self.exercise
            && (line.length() > 0 || is_aided)
        {
            let events = [Event::Idea(idea.clone()), Event::Begun(*difficulty)];
            deeds
                .extend(events.into_iter().filter_map(|event| Some((self.subject(scope)?, event))));
        }
        if slip(scope).is_some() {
            deeds.push((position(line.place() - 1), Event::Missed));
        }
        // A position that needed any help comes back.
        if is_aided && matches!(self.exercise, Exercise::Recall | Exercise::Puzzle { .. }) {
            deeds.push((position(0), Event::Missed));
        }
        if self.is_done(scope) {
            let recalled = (self.is_recall() && !is_aided).then(|| (position(0), Event::Recalled));
            deeds.extend(self.subject(scope).map(|subject| (subject, Event::Won)).or(recalled));
        }
        deeds.into_iter().map(|(subject, event)| Deed { subject, event, day: self.day }).collect()
    }

    /// Its facts say all that matters of an exercise that has been left.
    fn is_worth_keeping(&self, _: Scope) -> bool {
        false
    }
}
