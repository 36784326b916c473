//! Practice, and positions that come back.

use std::collections::BTreeSet;

use parlour::internals::{Player, Skill, Subject, upgrade_progress};
use parlour::{Kind, Side, Size};
use serde_json::json;

use crate::support::actions::{EASY, engine, new_game, practise, press, seat, touch};
use crate::support::{Backup, Discs, Page};

const GAMES: [Kind; 2] = [Kind::ConnectFour, Kind::ThreeMusketeers];

/// Goes through the day's steps as far as its ending.
fn begin_an_ending(learner: &mut Page) {
    for _ in 0..5 {
        learner.act(practise("today"));
        if learner.saved().modes["practice"]["exercise"]["drill"].is_object() {
            return;
        }
        learner.finish();
    }
    panic!("the day has no ending")
}

fn won(learner: &Page) -> usize {
    learner.overview().parts.iter().map(|part| part.won).sum()
}

/// Lets the days pass until a position is due, and gives how many that took.
fn days_until_due(learner: &mut Page) -> u32 {
    let is_due = |_: &u32| {
        learner.wait(1);
        learner.overview().due > 0
    };
    (1..1000).find(is_due).unwrap()
}

/// Has the learner missed these positions of Connect Four, so many days ago.
fn miss(learner: &mut Page, days_ago: u32, positions: impl IntoIterator<Item = String>) {
    let day = learner.device.moment().today - days_ago;
    let sheet =
        |position| upgrade_progress(&format!("journal:connect-four:{day}:0:missed:{position}"), "");
    learner.device.restore(&Backup {
        sheets: positions.into_iter().flat_map(sheet).collect(),
        ..Backup::default()
    });
    learner.take_progress();
}

#[test]
fn a_move_that_lets_the_win_go_is_stopped_and_shown_up() {
    for game in GAMES {
        let mut learner = Page::new(game);
        begin_an_ending(&mut learner);
        assert!(learner.status().contains("Any move that keeps the win"));
        learner.make_a_move(false);
        let (view, status) = (learner.view(), learner.status());
        assert!(
            view.length == 0 && status.contains(" a win ") && status.ends_with("Try another."),
            "{status}"
        );
        assert!(view.drawing.slip.is_some() && learner.offers() == ["start.demonstration"]);
        learner.finish();
        assert!(learner.status().ends_with("Next time, try it without help."));
        assert_eq!(won(&learner), 0);
        // The second time, the same wrong move needs no word from the engine.
        learner.act("table.restart");
        learner.make_a_move(false);
        learner.finish();
        assert_eq!(won(&learner), 0);
        learner.wait(1);
        begin_an_ending(&mut learner);
        learner.finish();
        assert!(learner.status().ends_with("You did it unaided.") && won(&learner) == 1);
        assert!(learner.device.backup().games.is_empty(), "an exercise is no game to list");
    }
}

#[test]
fn a_hint_is_help() {
    let mut learner = Page::open("-");
    learner.act(practise(json!({ "part": 4 })));
    assert_eq!(learner.view().title, "Yellow answers in column 4");
    learner.act("table.nudge");
    learner.finish();
    assert_eq!(won(&learner), 0);
}

#[test]
fn without_the_book_nothing_is_claimed_and_the_course_goes_on() {
    let mut learner = Page::open_without_book("-");
    miss(&mut learner, 1, [Discs::default().to_string()]);
    learner.act(engine("bookMissing"));
    learner.act(practise("start"));
    assert!(learner.act(touch(0)).is_refused && learner.view().expects_book);
    assert!(
        learner.status().contains("only with the hint data")
            && learner.is_offered("table.retryEngine")
    );
    learner.act(practise("today"));
    assert!(learner.allows("table.move") && !learner.status().contains("hint data"));
}

#[test]
fn misses_in_the_course_leave_room_for_what_is_due() {
    let mut learner = Page::new(Kind::ConnectFour);
    miss(&mut learner, 0, (0..12).map(|number| number.to_string()));
    miss(&mut learner, 1, [Discs::default().to_string()]);
    assert_eq!(learner.overview().due, 1);
}

#[test]
fn the_defence_varies_from_the_start() {
    for game in GAMES {
        let (mut learner, mut openings) = (Page::new(game), BTreeSet::new());
        for _ in 0..8 {
            learner.act(practise("start"));
            learner.make_a_move(true);
            openings.insert(learner.moves());
        }
        assert!(openings.len() >= 3, "{openings:?}");
    }
}

#[test]
fn a_missed_position_comes_back_and_sooner_if_it_is_missed_again() {
    let mut learner = Page::new(Kind::ConnectFour);
    learner.act(practise("today"));
    let missed = learner.table.board_file().unwrap().text;
    learner.make_a_move(false);
    assert_eq!(learner.overview().due, 0);
    let mut waits = Vec::new();
    for is_right in [true, true, true, false, true] {
        waits.push(days_until_due(&mut learner));
        learner.act(practise("today"));
        assert!(
            learner.table.board_file().unwrap().text == missed
                && learner.status().contains("went wrong here")
        );
        learner.make_a_move(is_right);
        assert_eq!(learner.status().starts_with("That's it | Column"), is_right);
        assert_eq!(learner.overview().due, 0);
    }
    assert!(
        waits[0] == 1 && waits[..4].is_sorted_by(|a, b| a < b) && waits[4] < waits[2],
        "{waits:?}"
    );
}

#[test]
fn the_player_s_own_mistakes_in_a_review_come_back_once() {
    let mut learner = Page::open("-");
    learner.type_all("1 1 4 7");
    learner.act(seat(Side::Second, Player::Computer(Skill::Easy)));
    for _ in 0..2 {
        learner.act("start.review");
        learner.act("review.close");
        learner.wait(1);
    }
    let [sheet] =
        &Vec::from_iter(learner.device.sheets().into_iter().filter(|it| it.due.is_some()))[..]
    else {
        panic!()
    };
    assert_eq!(
        (&sheet.subject, sheet.facts.len()),
        (&Subject::Position(Discs::default().to_string()), 1)
    );
    assert_eq!(learner.overview().due, 1);
}

#[test]
fn a_part_goes_from_short_wins_to_long() {
    let mut learner = Page::new(Kind::ThreeMusketeers);
    learner.act(practise(json!({ "part": 30 })));
    let mut lengths = Vec::new();
    for _ in 0..6 {
        lengths.push(learner.finish());
        learner.act("practice.next");
    }
    assert!(lengths.is_sorted() && lengths[0] < lengths[5], "{lengths:?}");
    assert_eq!(won(&learner), 6);
}

#[test]
fn an_opening_is_shown_first_then_played_from_memory_and_ends_in_its_plan() {
    let mut learner = Page::new(Kind::ConnectFour);
    let yellow = || practise(json!({ "part": 8 }));
    learner.act(yellow());
    assert_eq!(learner.moves(), ["1"]);
    assert!(learner.status().contains("Follow the arrows."), "{}", learner.status());
    while let Some(mv) = learner.view().drawing.advised {
        learner.make(mv.from, mv.to);
    }
    let line = learner.moves();
    assert!(learner.view().drawing.plan.is_some(), "{}", learner.status());
    learner.finish();
    assert!(learner.status().ends_with("Next time, try it without help.") && won(&learner) == 0);

    learner.wait(1);
    learner.act(yellow());
    assert!(learner.status().contains("from memory") && learner.view().drawing.advised.is_none());
    let own = line.iter().skip(1).step_by(2).take(2);
    own.for_each(|column| learner.type_all(column));
    learner.finish();
    assert_eq!(won(&learner), 1, "{}", learner.status());
}

#[test]
fn in_holding_out_a_move_that_loses_much_sooner_is_taken_back() {
    let mut learner = Page::new(Kind::ConnectFour);
    learner.act(practise(json!({ "part": 10 })));
    learner.make(None, 0);
    assert!(
        learner.moves() == ["4"] && learner.status().contains("sooner"),
        "{}",
        learner.status()
    );
    assert_eq!(learner.finish(), 8);
    assert!(learner.status().contains("You have held out well."), "{}", learner.status());
}

#[test]
fn a_right_move_is_told_what_it_did() {
    let mut learner = Page::new(Kind::ConnectFour);
    learner.act(practise("start"));
    learner.make(None, 3);
    assert!(
        learner.status().ends_with("Column 4: the only move that keeps the win."),
        "{}",
        learner.status()
    );
    learner.act(practise(json!({ "idea": "seven" })));
    learner.make_a_move(true);
    assert!(learner.status().contains("springs a 7 trap"), "{}", learner.status());
    assert_eq!(learner.view().drawing.reason.unwrap().lines.len(), 2);
}

#[test]
fn no_reload_restart_or_second_tab_makes_a_helped_win_an_unaided_one() {
    let helps: [fn(&mut Page); 3] = [
        |learner| drop(learner.act("table.nudge")),
        |learner| learner.act_all(["table.hint", "start.demonstration"]),
        |learner| learner.make_a_move(false),
    ];
    for (help, in_other_tab) in
        helps.into_iter().zip([true, false, false]).chain([(helps[0], false)])
    {
        let mut learner = Page::new(Kind::ConnectFour);
        begin_an_ending(&mut learner);
        let mut other = learner.second_tab();
        help(if in_other_tab { &mut other } else { &mut learner });
        if !in_other_tab {
            learner.reload();
        }
        learner.act("table.restart");
        learner.finish();
        assert!(
            learner.status().contains("try it without help") && won(&learner) == 0,
            "{}",
            learner.status()
        );
    }
}

#[test]
fn a_mistake_that_is_made_again_in_a_game_brings_its_position_back() {
    let mut learner = Page::open("-");
    let err = |learner: &mut Page| {
        learner.act(new_game(Size::new(7, 6), [Player::Person, EASY], None));
        learner.act_all([touch(0), press("start.review")]);
    };
    err(&mut learner);
    for _ in 0..3 {
        learner.act(practise("today"));
        learner.make_a_move(true);
        days_until_due(&mut learner);
    }
    learner.act(practise("today"));
    learner.make_a_move(true);
    learner.wait(1);
    assert_eq!(learner.overview().due, 0);
    err(&mut learner);
    assert_eq!(learner.overview().due, 1);
}
