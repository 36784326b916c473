//! Practice: keep a win against a tough defence. A move that lets it go is taken back, with the
//! reason. Like a lesson it is never stored, but the journal notes how it went.

use serde::{Deserialize, Serialize};

use super::{Due, Layer, Mode, Next};
use crate::app::any::{AnySession, Position};
use crate::app::board::Board;
use crate::app::course::{Course, Drill};
use crate::app::journal::{Assignment, Event, Journal};
use crate::app::line::Line;
use crate::app::scene::{Drawing, Label, Offers, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Branch, Command, Ending, EngineState, Question, explain};
use crate::engine::{Answer, Prospect, Review, Slip, Task};
use crate::message;
use crate::message::Message;
use crate::rules::{Dice, Gesture, Options, Side};

/// What a player has chosen to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Plan {
    /// The positions that are due, and then the course.
    Today,
    /// One part of the course.
    Part(usize),
    /// Whole games, on the side that can win.
    Start,
}

#[derive(Clone, Copy)]
enum Exercise {
    /// One good move, in a position where the player once went wrong.
    Recall,
    /// A win of the course. The defence keeps to the main line for as long as the learner does.
    Drill(Drill, Option<&'static str>),
    /// Any other win.
    Free,
}

#[derive(Clone, Copy)]
pub(super) struct Practice {
    exercise: Exercise,
    /// There is none if it was begun from a review.
    plan: Option<Plan>,
    /// Whether there has been a hint or a wrong move.
    is_aided: bool,
}

impl Plan {
    /// Begins its next exercise, if it has any.
    pub(crate) fn begin(self, board: &mut Board) -> Next {
        let (game, dice) = (board.line.game(), &mut Dice::new(board.seed.into()));
        let has_book = board.engine != EngineState::BookMissing;
        let (course, journal) = (Course::of(game), board.journal.get_or_insert_default());
        let assignment = match self {
            Self::Today => journal.next_of_today(game, has_book, dice),
            Self::Part(number) => journal.next_among(course.part(number).collect(), dice),
            Self::Start => None,
        };
        let on_move = |start: Position| (start.turn(), start);
        let (exercise, start) = match assignment {
            Some(Assignment::Recall(start)) => (Exercise::Recall, Some(on_move(start))),
            Some(Assignment::Drill(drill)) => {
                // Whoever knows the main line is ready for surprises.
                let line = dice.pick(&course.main_lines(&drill)).copied();
                let exercise = Exercise::Drill(drill, line.filter(|_| !journal.has_won(&drill)));
                (exercise, game.read(drill.start).map(on_move))
            }
            None => {
                let usual = game.usual_start(&Options::sized(game.usual_size()));
                (Exercise::Free, course.side().zip(usual))
            }
        };
        let practice = Practice { exercise, plan: Some(self), is_aided: false };
        start.map_or(Next::Stay, |(side, start)| {
            Next::Begin(practice.open(side, start), Branch::New)
        })
    }
}

impl Practice {
    /// From a position of a review, in which this side can win.
    pub(super) fn from_review(side: Side, start: Position) -> Layer {
        Self { exercise: Exercise::Free, plan: None, is_aided: false }.open(side, start)
    }

    fn open(self, side: Side, start: Position) -> Layer {
        let opponent = if self.is_recall() { Seat::Script } else { Seat::Defence };
        Layer::new(self, Line::new(AnySession::new(start), Seats::facing(side, opponent)))
    }

    fn is_recall(self) -> bool {
        matches!(self.exercise, Exercise::Recall)
    }

    /// About the learner's move, if that is the last on the board and is still to be answered.
    fn judging_question(line: &Line) -> Option<Question> {
        Self::question_about(line, line.place().checked_sub(1).filter(|_| line.is_live())?)
    }

    fn question_about(line: &Line, ply: usize) -> Option<Question> {
        let is_learners = line.seats.is_person(line.session().positions()[ply].turn());
        is_learners.then(|| Question::about_moves(Task::Judge, line.session(), ply..ply + 1))
    }

    fn judgement<'a>(line: &Line, board: &'a Board) -> Option<&'a Review> {
        let question = Self::judging_question(line).filter(|it| board.answers.is_complete(it))?;
        board.answers.review(&question)
    }

    fn slip<'a>(line: &Line, board: &'a Board) -> Option<&'a Slip> {
        Self::judgement(line, board)?.slips.first()
    }

    /// Whether the learner's last move, if there is one, has been judged and may stand.
    fn is_accepted(line: &Line, board: &Board) -> bool {
        Self::judging_question(line).is_none()
            || Self::judgement(line, board).is_some_and(|review| review.slips.is_empty())
    }

    fn is_done(self, line: &Line, board: &Board) -> bool {
        let is_far_enough = line.is_over() || self.is_recall() && line.place() > 0;
        is_far_enough && Self::is_accepted(line, board)
    }

    fn is_defences_turn(line: &Line, board: &Board) -> bool {
        line.is_live() && line.mover() == Some(Seat::Defence) && Self::is_accepted(line, board)
    }

    fn move_of_main_line(self, line: &Line) -> Option<Gesture> {
        let Exercise::Drill(_, Some(main_line)) = self.exercise else { return None };
        let mut moves = main_line.split(' ');
        let played = line.session().written(0..line.place());
        let is_followed = played.iter().all(|mv| moves.next() == Some(mv));
        line.read_move(moves.next().filter(|_| is_followed)?)
    }

    fn take_back(line: &Line, slip: &Slip) -> Option<Due> {
        let ply = line.place() - 1;
        let drawing = Drawing::of_slip(line, ply, &slip.refutation)?;
        let harm = explain::harm(&*line.session().positions()[ply], drawing.slip?, slip);
        Some(Due::TakeBack(
            Message::sentences(vec![harm, message!("puzzle-try-another")]),
            drawing.into(),
        ))
    }

    /// How the learner's move before the defence's last one left the game. Without the book, a
    /// move may have let the win go unnoticed.
    fn standing(Board { line, answers, .. }: &Board) -> Message {
        let review =
            Self::question_about(line, line.place() - 2).and_then(|it| answers.review(&it));
        match review.and_then(|review| review.verdicts.first()).map(|defences| defences.result()) {
            Some(Some(Prospect::Loss)) => message!("practice-still-winning"),
            Some(Some(_)) => message!("practice-win-gone"),
            Some(None) => message!("practice-unchecked"),
            None => line.position().caption(),
        }
    }

    fn instruction(self, board: &Board) -> Message {
        match self.exercise {
            Exercise::Recall => message!("practice-recall"),
            _ if board.line.place() > 1 => Self::standing(board),
            Exercise::Drill(Drill { moves, is_estimate: false, .. }, _) => {
                message!("practice-drill", moves)
            }
            Exercise::Drill(..) | Exercise::Free => message!("practice-free"),
        }
    }

    /// The headline and the first thing to say, once the exercise is done.
    fn result(self, line: &Line, board: &Board) -> (Message, Message) {
        let verdicts = Self::judgement(line, board).map(|review| &review.verdicts[..]);
        let move_name = line.last_move().map(|mv| line.game().move_name(mv)).unwrap_or_default();
        match (self.exercise, verdicts) {
            (Exercise::Recall, Some([after, before]))
                if after.is_proven() && before.is_proven() =>
            {
                let kept = line.genre().what_is_kept(*before);
                let text = match before.result() {
                    Some(Prospect::Loss) => message!("practice-no-oversight", move_name),
                    _ => message!("try-holds", move_name, kept),
                };
                (message!("lesson-right"), text)
            }
            (Exercise::Recall, _) => (line.turn_or_result(), message!("try-unproven", move_name)),
            _ if line.ending() != Some(Ending::Win) => {
                (line.turn_or_result(), line.position().caption())
            }
            (Exercise::Drill(drill, _), _)
                if board.journal.as_ref().is_some_and(|it| !it.has_won(&drill)) =>
            {
                (line.turn_or_result(), message!("practice-not-won-yet"))
            }
            _ => (line.turn_or_result(), message!("practice-won", is_aided = self.is_aided)),
        }
    }

    fn scene_at_the_end(self, board: &Board) -> Scene {
        let (headline, result) = self.result(&board.line, board);
        let is_day_done = |journal: &Journal| journal.is_day_done(&Course::of(board.line.game()));
        let is_day_done =
            self.plan == Some(Plan::Today) && board.journal.as_ref().is_some_and(is_day_done);
        let again = (Command::Restart, message!("offer-try-puzzle-again"));
        let course = (Command::Practice, message!("offer-course"));
        let offers = match self.plan {
            None => vec![again],
            Some(_) if is_day_done => {
                vec![course, (Command::PlayAgain, message!("offer-practise-more"))]
            }
            Some(_) => {
                let again = (self.is_aided && !self.is_recall()).then_some(again);
                let next = (Command::PlayAgain, message!("offer-step-on"));
                [next].into_iter().chain(again).chain([course]).collect()
            }
        };
        let text =
            Message::any_of([Some(result), is_day_done.then(|| message!("practice-day-done"))]);
        Scene { remark: Some(Remark(text, Tone::Good)), offers, ..Scene::new(headline) }
    }
}

impl Mode for Practice {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{Hint, LeaveSolution, Nudge, PlayAgain, Receive, Restart, ShowMe};
        let is_learners = board.line.mover() == Some(Seat::Person);
        (board.stepping().and(board.moving()).and([Restart, ShowMe]))
            .and_if(is_learners, [Hint, Nudge])
            .and([if self.plan.is_some() { PlayAgain } else { LeaveSolution }])
            .and(board.allowed_beneath.among(&[Receive]))
    }

    fn why_not(&self, command: Command, board: &Board) -> Option<Message> {
        board.why_not(command).filter(|_| !self.is_recall())
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        self.is_aided |= matches!(action, Action::Hint | Action::Nudge);
        let next = match (action, self.plan, board.line.seats.lone_person()) {
            (Action::Restart, _, Some(side)) => {
                // One move that has been seen cannot be found afresh.
                let again = Self { is_aided: self.is_aided && self.is_recall(), ..*self };
                Next::Become(again.open(side, board.line.start().clone()))
            }
            (Action::PlayAgain, Some(plan), _) => plan.begin(board),
            (Action::LeaveSolution, ..) => Next::Close,
            (action, ..) => board.act(action),
        };
        self.is_aided |= Self::slip(&board.line, board).is_some();
        next
    }

    fn hint_task(&self) -> Task {
        Task::Coach
    }

    fn reply_question(&self, board @ Board { line, seed, .. }: &Board) -> Option<Question> {
        match Self::is_defences_turn(line, board) {
            true => {
                line.ask(Task::Resist(*seed)).filter(|_| self.move_of_main_line(line).is_none())
            }
            false => Self::judging_question(line),
        }
    }

    fn due(&self, board @ Board { line, .. }: &Board) -> Option<Due> {
        if !Self::is_defences_turn(line, board) {
            return Self::take_back(line, Self::slip(line, board)?);
        }
        let reply = || match board.answers.to(self.reply_question(board))? {
            Answer::Move(text) => line.read_move(text),
            _ => None,
        };
        self.move_of_main_line(line).or_else(reply).map(Due::Play)
    }

    fn scene(&self, board @ Board { line, .. }: &Board) -> Scene {
        let mut scene = if self.is_done(line, board) {
            self.scene_at_the_end(board)
        } else if Self::slip(line, board).is_some() {
            Scene::new(message!("puzzle-not-that-one"))
        } else if line.is_live() && line.mover() != Some(Seat::Person) {
            Scene::new(message!("computer-thinking"))
        } else {
            let offers = Offers::from_iter(board.offer_to_resume());
            Scene {
                standing: Some(self.instruction(board)),
                offers,
                ..Scene::new(line.turn_or_result())
            }
        };
        let back = || (Command::LeaveSolution, message!("offer-back-to-review"));
        scene.offers.extend(self.plan.is_none().then(back));
        scene
    }

    fn label(&self, line: &Line, _: &Board, label: &mut Label) {
        label.title = match self.exercise {
            Exercise::Recall => message!("title-second-look"),
            Exercise::Drill(drill, _) => Course::of(line.game()).title(drill.part),
            Exercise::Free => message!("practice"),
        };
        label.practice = self.plan;
        (label.score, label.is_guided) = (None, false);
    }

    fn events(&self, line: &Line, board: &Board) -> Vec<(Event, Position)> {
        let is_proven = |review: &Review| review.verdicts.iter().all(|verdict| verdict.is_proven());
        let (event, ply) = match self.exercise {
            _ if Self::slip(line, board).is_some() => (Event::Missed, line.place() - 1),
            Exercise::Recall if self.is_aided => (Event::Missed, 0),
            Exercise::Recall if Self::judgement(line, board).is_some_and(is_proven) => {
                (Event::Recalled, 0)
            }
            Exercise::Drill(..) if line.ending() == Some(Ending::Win) => {
                (if self.is_aided { Event::Helped } else { Event::Won }, 0)
            }
            _ => return Vec::new(),
        };
        vec![(event, line.session().positions()[ply].clone())]
    }
}
