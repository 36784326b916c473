//! A game for one: it is dealt, and what counts is how few moves solve it.

use super::{Genre, Rating, Ratings};
use crate::app::any::{AnyGame, AnyPosition};
use crate::app::line::Line;
use crate::app::modes::{GameKind, Goal, Solitaire, Versus};
use crate::app::{Command, explain};
use crate::engine::{Prospect, Review, Verdict};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Outcome, Side};

pub(crate) struct OnePlayer;

impl Genre for OnePlayer {
    fn plies_per_round(&self) -> usize {
        1
    }

    fn ways_in(&self) -> &'static [Command] {
        &[Command::Levels]
    }

    fn tools(&self) -> &'static [Command] {
        &[Command::ShowFewest, Command::ShowSolution, Command::DeadEnds]
    }

    fn casual(&self, _: Versus, deal: Option<u32>) -> GameKind {
        GameKind::Solitaire(Solitaire { deal, to_beat: None })
    }

    fn puzzle(&self, goal: Goal) -> GameKind {
        GameKind::PuzzleForOne(goal)
    }

    fn does_open_task(&self, line: &Line) -> bool {
        line.is_over()
    }

    fn turn(&self, line: &Line) -> Message {
        message!("moves-made", moves = line.place())
    }

    fn result(&self, line: &Line, _: Outcome) -> Message {
        game_message!(line.kind(), "solved")
    }

    fn summary(&self, line: &Line, _: Outcome) -> Message {
        game_message!(line.kind(), "solved-in", moves = line.length())
    }

    fn standing(&self, line: &Line) -> Message {
        line.outcome().map_or_else(|| line.position().caption(), |end| self.summary(line, end))
    }

    fn announcement(&self, _: &Line, _: Side, move_name: Message) -> Message {
        message!("said-move", move_name)
    }

    fn readiness(&self, _: &dyn AnyPosition) -> Message {
        Message::nothing()
    }

    /// Beside the best move known.
    fn rate(&self, move_name: Message, verdict: Verdict, all: Ratings) -> Rating {
        // Moves wasted are only sure once the best of all moves is.
        let is_sure = all.is_complete && all.verdicts.iter().all(|verdict| verdict.is_proven());
        let doubt = if is_sure { "" } else { "?" };
        let lengths = verdict.solution_length().zip(all.best().and_then(Verdict::solution_length));
        let (grade, label, text) = match lengths.map(|(its, best)| its - best) {
            Some(0) => (1, format!("0{doubt}"), message!("mark-shortest", move_name, is_sure)),
            Some(moves) => {
                (0, format!("+{moves}{doubt}"), message!("mark-wastes", move_name, moves, is_sure))
            }
            None if verdict.is_proven() => {
                (-1, String::new(), message!("mark-dead-end", move_name))
            }
            None => (0, "?".into(), message!("mark-unknown", move_name)),
        };
        Rating { grade: Some(grade), label, is_proven: is_sure || grade == -1, text }
    }

    /// That every move keeps a solution says little, since so does any that can be taken back.
    fn unanimity(&self, all: Ratings) -> Option<Message> {
        (all.shared_result()? == Prospect::Loss)
            .then(|| message!("analysis-unanimous", result = "dead-end"))
    }

    fn best_move(&self, position: &dyn AnyPosition, index: usize, all: Ratings) -> Option<Message> {
        explain::move_with_reason(position, index, all.reasons)
    }

    fn chart_height(&self, review: &Review) -> Box<dyn Fn(Verdict, Side) -> i32> {
        let lengths = review.verdicts.iter().filter_map(|verdict| verdict.solution_length());
        let longest = i32::from(lengths.fold(1, u16::max));
        Box::new(move |verdict, _| match verdict.solution_length() {
            Some(length) => 100 - 150 * i32::from(length) / longest,
            None if verdict.is_proven() => -100,
            None => 0,
        })
    }

    fn chart_ends(&self, line: &Line) -> [Message; 2] {
        [game_message!(line.kind(), "chart-solved"), message!("chart-dead-end")]
    }

    fn slip_heading(&self, _: &Line, ply: usize) -> Message {
        message!("slip-heading", number = ply + 1)
    }

    fn clean_review(&self) -> Message {
        message!("review-nothing-wasted")
    }

    fn counts_moves(&self, _: &dyn AnyGame) -> bool {
        true
    }

    fn what_is_kept(&self, verdict: Verdict) -> &'static str {
        if verdict.result() == Some(Prospect::Win) { "shortest" } else { "nothing" }
    }
}
