//! How a puzzle has gone, for the player and for their progress.

use super::{Puzzle, PuzzleCommand};
use crate::any::Question;
use crate::engine::{Answer, PuzzleSource, Task};
use crate::formats::{AidKind, Event, FactSheet, Help, Subject, day_of};
use crate::message;
use crate::message::{Message, game_message};
use crate::modes::lesson::Lesson;
use crate::progress::Standing;
use crate::rules::Outcome;
use crate::table::{Deed, Line, Mode, Offer, Scope};

/// A puzzle is the same one wherever it turns up: in a link, a file or another tab.
pub(super) fn subject(line: &Line) -> Subject {
    Subject::Puzzle(line.start().full_notation())
}

/// Whether the board shows the puzzle won, in however many moves.
pub(super) fn is_won(line: &Line) -> bool {
    line.position().outcome() == Some(Outcome::Won(line.start().turn()))
}

pub(super) fn theme_question(line: &Line) -> Option<Question> {
    is_won(line).then(|| Question::about_moves(Task::Theme, line.session(), 0..line.place()))
}

/// The help that came before the puzzle was first solved, in this game or in any other.
fn help(scope: Scope) -> Help {
    scope.sheet().and_then(FactSheet::help_before_win).unwrap_or_else(|| scope.help())
}

/// The headline of a solved puzzle. Guessing through it is not solving it.
pub(super) fn how_solved(scope: Scope) -> Message {
    let help = help(scope);
    match help.count(AidKind::WrongMove) {
        _ if help.has_advice() || help.has(AidKind::Solution) => {
            message!("puzzle-solved-with-help")
        }
        0 => message!("puzzle-solved"),
        tries => message!("puzzle-solved-after-tries", tries),
    }
}

impl Puzzle {
    /// What follows the headline: the puzzle's theme, and the player's streak or else their rating.
    pub(super) fn afterword(&self, scope: Scope) -> Option<Message> {
        let mut sentences = Vec::new();
        if let Some(Answer::Theme(motif)) = scope.answers.to(theme_question(scope.line)) {
            let theme = game_message!(scope.line.kind(), "theme", motif = motif.as_str());
            sentences.push(message!("puzzle-theme", theme));
        }
        if let Some(days) = self.streak(scope) {
            sentences.push(message!("puzzle-streak", days));
        } else if let Some(rating) = scope.standing().map(|standing| standing.summary.rating) {
            let points = rating.points().to_string();
            sentences.push(message!("puzzle-rating", rating = points, solved = rating.solved));
        }
        (is_won(scope.line) && !sentences.is_empty()).then(|| Message::sentences(sentences))
    }

    /// The days in a row, if the board shows a daily puzzle solved and there are several.
    fn streak(&self, scope: Scope) -> Option<usize> {
        self.solved_daily(scope.line)?;
        let days = scope.progress()?.streak(scope.today());
        (days > 1).then_some(days)
    }

    /// How many moves both sides have, in all.
    fn plies(&self, line: &Line) -> usize {
        usize::from(self.moves) * line.game().plies_per_round()
    }

    /// Whether the whole line solves it within its moves.
    pub(super) fn is_solved(&self, line: &Line) -> bool {
        let is_won = line.final_outcome() == Some(Outcome::Won(line.start().turn()));
        is_won && line.length() <= self.plies(line)
    }

    /// The date of the daily puzzle, if the board shows it solved.
    pub(super) fn solved_daily(&self, line: &Line) -> Option<&str> {
        let PuzzleSource::Daily(date) = &self.source else { return None };
        (line.is_over() && self.is_solved(line)).then_some(date)
    }

    pub(super) fn daily_result(&self, scope: Scope) -> Option<Message> {
        let (date, help) = (Message::excerpt(self.solved_daily(scope.line)?), help(scope));
        let (mistakes, hints) = (help.count(AidKind::WrongMove), help.count(AidKind::Hint));
        let how = if help.has_advice() || help.has(AidKind::Solution) {
            "with-help"
        } else if mistakes > 0 {
            "wrong-tries"
        } else {
            "first-try"
        };
        let game = game_message!(scope.line.kind(), "title");
        Some(message!("daily-result", game, date, how, mistakes, hints))
    }

    pub(super) fn offers_at_the_end(&self, scope: Scope) -> Vec<Offer> {
        let mut offers = Vec::new();
        // Such a game has no practice, so these puzzles are its path's.
        let has_ended_day = |standing: &Standing| standing.agenda(scope.today()).has_just_ended();
        if scope.line.game().is_for_one() && scope.standing().is_some_and(has_ended_day) {
            offers.push(Offer::primary(Lesson::start_command(), message!("offer-days-summary")));
        }
        if self.solved_daily(scope.line).is_some() {
            offers.push(Offer::new(PuzzleCommand::ShareResult, message!("offer-share-daily")));
        }
        offers.push(Offer::primary(PuzzleCommand::Next, message!("offer-next-puzzle")));
        offers
    }

    /// A puzzle counts from the first move or help, so leaving it half done is a failure. One that
    /// needed help comes back in practice.
    pub(super) fn tries(&self, scope: Scope) -> Vec<Deed> {
        let line = scope.line;
        let deed = |event| scope.deed(subject(line), event);
        let mut deeds = Vec::new();
        if line.length() > 0 || !scope.all_help().is_none() {
            deeds.push(deed(Event::Begun(self.source.difficulty())));
        }
        if !line.game().is_for_one() && !scope.help().is_none() {
            deeds.push(scope.deed(Subject::Position(line.start().full_notation()), Event::Missed));
        }
        if self.is_solved(line) {
            deeds.push(deed(Event::Won));
            if let PuzzleSource::Daily(date) = &self.source {
                deeds.extend(day_of(date).map(|day| scope.deed(Subject::Daily(day), Event::Won)));
            }
        } else if line.length() >= self.plies(line) {
            deeds.push(deed(Event::Failed));
        }
        deeds
    }
}
