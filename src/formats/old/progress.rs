//! Progress as it was kept before browser storage 3: a setting for each fact, journal 1 included.

use serde::de::DeserializeOwned;

use crate::catalogue::Kind;
use crate::formats::{Aid, AidKind, Day, Event, Fact, FactSheet, GameId, Subject, Time, day_of};
use crate::rules::Size;

/// The settings did not say when a game had ended, so their facts come before all others.
const UNDATED: Time = 1;
const MILLISECONDS_A_DAY: Time = 86_400_000;

/// Whether a setting with this name was a fact of progress.
pub fn is_progress(name: &str) -> bool {
    let kinds = ["stars", "result", "wins", "hasWon", "daily", "lesson", "journal"];
    name.split_once(':').is_some_and(|(kind, _)| kinds.contains(&kind))
}

/// The facts in such a setting, unless it cannot have been written by any release.
pub fn upgrade_progress(name: &str, value: &str) -> Option<FactSheet> {
    let (kind, rest) = name.split_once(':')?;
    let parts: Vec<_> = rest.splitn(if kind == "journal" { 5 } else { 3 }, ':').collect();
    let (game, subject, event) = match (kind, &parts[..]) {
        ("stars", &[game, level]) => passed(game, level, false, value)?,
        ("stars", &[game, "mystery", level]) => passed(game, level, true, value)?,
        ("result", &[board, skill, id]) => {
            let (game, size) = match board.split_once('@') {
                Some((game, size)) => (game, Some(Size::parse(size)?)),
                None => (board, None),
            };
            let event = Event::Ended { skill: named(skill)?, size, ending: named(value)? };
            (game, Subject::Try(id.to_owned().try_into().ok()?), event)
        }
        ("wins", &[game]) => {
            let (wins, skill) = value.split_once(' ')?;
            let event = Event::EarlierWins { skill: named(skill)?, wins: wins.parse().ok()? };
            (game, Subject::Try(GameId::of_content("earlier wins")), event)
        }
        ("hasWon", &[game]) => (game, Subject::FirstGames, Event::Won),
        ("daily", &[date, game]) => (game, Subject::Daily(day_of(date)?), Event::Won),
        ("lesson", &[game, id]) => {
            (game, Subject::Lesson(id.to_owned()), Event::TaskDone { task: 0, tasks: 1 })
        }
        ("journal", &[game, day, number, event, position]) => {
            return of_journal(game, day.parse().ok()?, number.parse().ok()?, event, position);
        }
        _ => return None,
    };
    let mut sheet = FactSheet::new(Kind::named(game)?, subject);
    sheet.facts.push(Fact { event, day: 0, at: UNDATED });
    Some(sheet)
}

fn named<T: DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.into()).ok()
}

fn passed<'a>(
    game: &'a str,
    level: &str,
    is_mystery: bool,
    stars: &str,
) -> Option<(&'a str, Subject, Event)> {
    let level = level.parse().ok().filter(|level| (1..1_000_000_000).contains(level))?;
    let stars = stars.parse().ok().filter(|&stars| stars <= 3)?;
    let id = GameId::of_content(&format!("level {level} {is_mystery}"));
    Some((game, Subject::Try(id), Event::Passed { level, is_mystery, stars }))
}

fn of_journal(game: &str, day: Day, number: u32, event: &str, position: &str) -> Option<FactSheet> {
    let position = position.to_owned();
    let (subject, events) = match event.split_once('-').unwrap_or((event, "")) {
        ("mistake", "") => {
            (Subject::Position(position), vec![Event::Mistake(GameId::of_content("earlier game"))])
        }
        ("missed", "") => (Subject::Position(position), vec![Event::Missed]),
        ("recalled", "") => (Subject::Position(position), vec![Event::Recalled]),
        ("won", "") => (Subject::Exercise { day, start: position }, vec![Event::Won]),
        // An exercise could be won unaided later that day, so the helped try gets a subject apart.
        ("helped", "") => {
            let events = vec![Event::Helped(Aid::once(AidKind::Hint)), Event::Won];
            (Subject::Exercise { day: 0, start: position }, events)
        }
        ("solved", difficulty) => {
            (Subject::Puzzle(position), vec![Event::Begun(named(difficulty)?), Event::Won])
        }
        ("failed", difficulty) => {
            (Subject::Puzzle(position), vec![Event::Begun(named(difficulty)?), Event::Failed])
        }
        _ => return None,
    };
    let mut sheet = FactSheet::new(Kind::named(game)?, subject);
    let first = Time::from(day) * MILLISECONDS_A_DAY + 2 * Time::from(number);
    sheet.facts.extend((first..).zip(events).map(|(at, event)| Fact { event, day, at }));
    Some(sheet)
}
