//! A game in a few words.

use super::Play;
use crate::app::saved::Goal;
use crate::app::{Settings, Summary};
use crate::engine::{Difficulty, PuzzleSource};
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::Side;

impl Play {
    pub(super) fn summarise(&self, locale: &Locale) -> Summary {
        let line = self.kept_line();
        let (outcome, moves) = (line.final_outcome(), line.session().moves().len());
        let progress = match outcome {
            None => message!("summary-under-way", moves),
            Some(_) if self.is_for_one() => game_message!(self.kind(), "solved-in", moves),
            Some(outcome) => message!("summary-finished", moves, result = line.result(outcome)),
        };
        let [first, second] = Side::BOTH.map(|side| line.who(side));
        let is_own_turn = outcome.is_none() && line.is_person(line.session().end().turn());
        let is_told = self.is_for_one()
            || line.settings.puzzle.is_some()
            || line.settings == Settings::default();
        Summary {
            title: locale.word(&self.title()),
            players: (!is_told).then(|| locale.word(&message!("summary-players", first, second))),
            progress: locale.word(&progress),
            is_finished: outcome.is_some(),
            is_awaited: line.settings.friend.is_some() && (is_own_turn || line.has_unsent()),
        }
    }

    pub(super) fn title(&self) -> Message {
        if let Some(learning) = self.mode.learning() {
            let (task, tasks) = (learning.task + 1, learning.lesson.tasks.len());
            return message!("title-lesson", task, tasks);
        }
        let line = self.kept_line();
        let size = || line.position().form_name();
        match line.settings {
            Settings { friend: Some(friend), .. } => {
                return message!("title-by-link", name = line.who(friend.side.other()));
            }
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
