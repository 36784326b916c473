//! A puzzle: win in so many moves against the best defence, or solve in the fewest.

mod for_one;
mod for_two;
mod maker;
mod result;

use serde::{Deserialize, Serialize};

pub use self::maker::PuzzleMaker;
use crate::any::Question;
use crate::engine::{Difficulty, Hint, PuzzleSource, Task};
use crate::formats::{Aid, AidKind, Link, LinkKind, Subject};
use crate::message;
use crate::message::{Locale, Message};
use crate::table::{
    Allowed, Deed, Due, Label, Line, Mode, NewGame, Permits, PlanTold, Role, Scene, Scope, Seat,
    Seats, TableAction, TableCommand, Turn,
};

/// What makes a game a puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzle {
    /// How many of their own moves the side that starts has.
    moves: u8,
    source: PuzzleSource,
}

actions! {
    PuzzleAction and PuzzleCommand of Puzzle {
        /// Asks for a puzzle that suits the player's rating.
        Next,
    }
    page {
        /// Copies the daily puzzle's result.
        ShareResult,
    }
}

/// What a puzzle shows of its own.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    /// How the daily puzzle was solved, in words that give nothing away.
    pub daily_result: Option<String>,
}

impl Mode for Puzzle {
    const NAME: &'static str = "puzzle";
    const ROLE: Role = Role::Game;
    type Start = PuzzleSource;
    type Action = PuzzleAction;
    type View = PuzzleView;

    fn start(source: PuzzleSource, turn: &mut Turn) {
        PuzzleMaker::order(source, turn);
    }

    fn seats(&self, line: &Line, _: &Seats) -> Seats {
        Seats::facing(line.start().turn(), Seat::Defence)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        let has_result = self.solved_daily(scope.line).is_some();
        scope.stepping().and(scope.moving()).and_if(has_result, [PuzzleCommand::ShareResult])
    }

    fn always_allowed(&self, scope: Scope) -> Allowed {
        (Allowed::of([TableCommand::Restart]).and([PuzzleCommand::Next]))
            .and_if(!scope.line.game().is_for_one(), [TableCommand::Seat])
    }

    /// Only the quickest win solves a puzzle.
    fn hint_task(&self) -> Task {
        Task::Best
    }

    fn permits(&self, scope: Scope) -> Permits {
        Permits {
            variations: false,
            warnings: scope.line.game().is_for_one(),
            // The editor can solve a position, and that would be help that nothing counts.
            editing: scope.line.is_finished(),
            ..Permits::ALL
        }
    }

    fn act(&mut self, PuzzleAction::Next: PuzzleAction, turn: &mut Turn) {
        let suited = turn.scope().standing().map(|it| it.summary.rating.next_difficulty());
        PuzzleMaker::order(PuzzleSource::Endless(suited.unwrap_or(self.source.difficulty())), turn);
    }

    /// Starting again keeps the help, since it is the same puzzle.
    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        let line = turn.line();
        if let TableAction::Seat { side, player } = action {
            let mut players = line.seats.players();
            players[side] = player;
            let seats = Seats::of_players(players, &line.seats.names);
            let game = NewGame::ordinary(line.session().clone(), seats);
            // The position is now free to be explored, by either side or by the computer.
            turn.note_help(Aid::once(AidKind::Analysis));
            return turn.begin(game.carrying_on(turn.scope()));
        }
        if line.game().is_for_one() {
            self.note_moves_given_up(&action, turn);
        }
        turn.usual(action);
    }

    fn objection_to(&self, hint: &Hint, scope: Scope) -> Option<Message> {
        self.out_of_reach(hint, scope.line)
    }

    fn reply_question(&self, scope: Scope) -> Option<Question> {
        self.defence_question(scope.line)
    }

    fn study_questions(&self, scope: Scope) -> Vec<Question> {
        let mut questions = Vec::from_iter(result::theme_question(scope.line));
        if !scope.line.game().is_for_one() && scope.line.is_persons_turn() {
            questions.extend(scope.praise_questions(PlanTold::Never));
        }
        questions
    }

    fn due(&self, scope: Scope) -> Option<Due> {
        self.reply_or_refutation(scope)
    }

    fn scene(&self, scope: Scope) -> Scene {
        if scope.line.game().is_for_one() {
            self.scene_for_one(scope)
        } else {
            self.scene_for_two(scope)
        }
    }

    fn label(&self, _: Scope, label: &mut Label) {
        label.title = match &self.source {
            PuzzleSource::Daily(date) => message!("title-daily", date = Message::excerpt(date)),
            PuzzleSource::Endless(Difficulty::Easy) => message!("title-easy-puzzle"),
            PuzzleSource::Endless(Difficulty::Medium) => message!("title-medium-puzzle"),
            PuzzleSource::Endless(Difficulty::Hard) => message!("title-hard-puzzle"),
        };
    }

    fn view(&self, scope: Scope, locale: &Locale) -> PuzzleView {
        PuzzleView { daily_result: self.daily_result(scope).map(|result| locale.word(&result)) }
    }

    fn link(&self, scope: Scope) -> Option<Link> {
        let kind = LinkKind::Puzzle { moves: self.moves, source: self.source.clone() };
        Some(Link { session: scope.line.session().restarted(), kind })
    }

    fn subject(&self, scope: Scope) -> Option<Subject> {
        Some(result::subject(scope.line))
    }

    fn deeds(&self, scope: Scope) -> Vec<Deed> {
        self.tries(scope)
    }

    fn is_worth_keeping(&self, scope: Scope) -> bool {
        scope.is_touched() || !scope.all_help().is_none()
    }

    fn tags(&self, scope: Scope) -> Vec<String> {
        let mut tags = Vec::from_iter(self.is_solved(scope.line).then(|| "solved".to_owned()));
        if let PuzzleSource::Daily(date) = &self.source {
            tags.push(format!("daily {date}"));
        }
        tags
    }
}
