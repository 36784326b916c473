//! A game in a few words.

use super::Play;
use crate::app::saved::Goal;
use crate::app::{Player, Settings, Summary, skill_key, typed};
use crate::engine::{Difficulty, PuzzleSource};
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::{Options, Outcome, Side, Size};

impl Play {
    pub(super) fn summarise(&self, locale: &Locale) -> Summary {
        let line = self.kept_line();
        let (outcome, moves) = (line.session().end().outcome(), line.session().moves().len());
        let finished = |result| message!("summary-finished", moves, result);
        let progress = match (outcome, line.lone_person()) {
            (None, _) => message!("summary-under-way", moves),
            (Some(_), _) if self.is_for_one() => game_message!(self.kind(), "solved-in", moves),
            (Some(Outcome::Won(side)), Some(person)) if side == person => {
                finished(message!("you-win"))
            }
            (Some(Outcome::Won(_)), Some(_)) => finished(message!("computer-wins")),
            (Some(outcome), _) => finished(typed::ending(self.game(), outcome).swap_remove(0)),
        };
        let [first, second] = Side::BOTH.map(|side| match line.player(side) {
            Player::Person => message!("person"),
            Player::Computer(skill) => message!(
                "computer",
                skill = skill_key(skill, line.kind(), line.position().options().size)
            ),
        });
        let is_told = self.is_for_one()
            || line.settings.puzzle.is_some()
            || line.settings == Settings::default();
        Summary {
            title: locale.word(&self.title()),
            players: (!is_told).then(|| locale.word(&message!("summary-players", first, second))),
            progress: locale.word(&progress),
            is_finished: outcome.is_some(),
        }
    }

    pub(super) fn title(&self) -> Message {
        if let Some(learning) = self.mode.learning() {
            let (task, tasks) = (learning.task + 1, learning.lesson.tasks.len());
            return message!("title-lesson", task, tasks);
        }
        let line = self.kept_line();
        let Options { size: Size { columns, rows }, pour } = line.position().options();
        let size = || {
            let size = game_message!(self.kind(), "size", columns, rows);
            if pour { game_message!(self.kind(), "with-pour", size) } else { size }
        };
        match line.settings {
            Settings { ladder: Some(attempt), .. } if self.is_for_one() => {
                return message!("title-level", level = attempt.level.to_string());
            }
            Settings { deal: Some(deal), .. } if self.is_for_one() => {
                return message!("title-deal", deal = deal.to_string(), size = size());
            }
            _ => {}
        }
        match (&line.settings.puzzle, &line.settings.name) {
            (Some(Goal { source, .. }), _) => match source {
                PuzzleSource::Daily(date) => message!("title-daily", date = Message::excerpt(date)),
                PuzzleSource::Endless(Difficulty::Easy) => message!("title-easy-puzzle"),
                PuzzleSource::Endless(Difficulty::Medium) => message!("title-medium-puzzle"),
                PuzzleSource::Endless(Difficulty::Hard) => message!("title-hard-puzzle"),
            },
            (_, Some(name)) => Message::verbatim(name),
            _ if self.is_for_one() => size(),
            _ if line.lone_person().is_some() => message!("title-against-computer"),
            _ if line.is_person(Side::First) => message!("two-players"),
            _ => message!("title-computer-alone"),
        }
    }
}
