//! Hidden balls that Parlour knows and the player does not.

use parlour::internals::{Dice, Locale};
use parlour::{Game, Kind, Size};
use serde_json::json;

use crate::support::actions::{enter, mystery_level, play_solution, press, warn_of, with};
use crate::support::{Balls, Device, Page, at, check, typed};

const GAME: &str = "4 abca/bcab/cabc/-/- hidden";

fn tubes(page: &Page) -> String {
    let board = page.view().board;
    let ball = |cell| board.tokens.iter().find(|it| it.cell == cell).map(|it| it.symbol);
    let tube =
        |at| (0..board.rows).rev().filter_map(|row| ball(row * board.columns + at)).collect();
    (0..board.columns).map(tube).collect::<Vec<String>>().join("/").replace('·', "?")
}

#[test]
fn a_ball_is_seen_once_it_is_in_the_top_run_and_stays_seen() {
    let mut page = Page::open("4 abba/baab/-/- hidden");
    assert_eq!(tubes(&page), "???a/???b//");
    page.type_all("1>3");
    assert_eq!(tubes(&page), "?bb/???b/a/");
    page.act("table.undo");
    assert_eq!((tubes(&page), page.status().contains("Restarts: 1")), ("?bba/???b//".into(), true));
    page.type_all("2>3");
    page.act("table.restart");
    let reloaded = page.second_tab();
    let saved = Page::open(&page.saved().to_json());
    for page in [&page, &reloaded, &saved] {
        assert_eq!(
            (tubes(page), page.status().contains("Restarts: 2")),
            ("?bba/?aab//".into(), true)
        );
    }
    assert_eq!(tubes(&Page::of_link(&page.table.link().unwrap())), "???a/???b//");
    assert!(page.view().board.spots[0].contains("hidden"));
}

#[test]
fn undoing_a_move_that_showed_nothing_is_no_restart() {
    let mut page = Page::open(GAME);
    page.type_all("1>4 4>5 undo");
    assert!(page.status().starts_with("Moves: 1 · Restarts: 0"));
}

#[test]
fn backups_merge_what_was_seen_by_union() {
    let (device, first) = (Device::default(), Page::open(GAME));
    for moves in ["1>4 undo", "2>4"] {
        let mut page = first.elsewhere();
        page.type_all(moves);
        device.restore(&page.device.backup());
    }
    let mut page = device.open_latest();
    page.act("table.restart");
    assert_eq!((tubes(&page), device.games().len()), ("??ca/??ab/???c//".into(), 1));
}

#[test]
fn two_games_that_look_alike_get_the_same_hint_warnings_and_marks() {
    for games in [
        [GAME, "4 bcba/cacb/aabc/-/- hidden"],
        ["3 cba/cab/abc/- hidden", "3 bca/acb/abc/- hidden"],
    ] {
        let [one, other] = games.map(|game| {
            let mut page = Page::open(game);
            let views = [
                warn_of(true, false),
                press("table.nudge"),
                press("table.hint"),
                press("start.analysis"),
            ]
            .map(|action| {
                page.act_alone(action);
                let questions = page.questions();
                page.act("table.tick");
                let mut view = json!(page.table.view(Locale::english()));
                view["id"].take();
                (questions, view)
            });
            assert!(page.status().contains("is a guess"), "{}", page.status());
            views
        });
        assert_eq!(one, other);
    }
}

#[test]
fn nothing_that_would_show_a_hidden_ball_is_allowed() {
    let mut page = Page::open(GAME);
    page.type_all("1>4");
    for action in [
        play_solution(),
        press("solitaire.showTarget"),
        press("start.review"),
        press("review.tryAgain"),
    ] {
        assert!(page.act(action).is_refused);
    }
    assert!(!page.allows("start.editor"));
    page.act("mystery.addTube");
    assert_eq!(tubes(&page), "??c/???b/???c/a//");
}

#[test]
fn a_game_with_no_way_to_a_hidden_ball_says_to_restart() {
    let mut page = Page::open("4 bcda/acdb/abdc/acdb/- hidden");
    page.type_all("1>5");
    page.act("table.hint");
    assert!(page.status().contains("No hidden colour can be reached"), "{}", page.status());
    assert!(page.is_offered("table.restart"));
}

#[test]
fn the_terminal_shows_what_was_seen_and_the_file_has_the_truth() {
    let (dialogue, said) = typed(at::<Balls>("4 abba/baab/-/- pour hidden"), "1>3 undo");
    assert!(said.ends_with(" 3 | b | ? |   |   |\n 4 | ? | ? |   |   |\n    --- --- --- ---\n     1   2   3   4\n\n"), "{said}");
    let file = dialogue.session().position().board_file();
    assert!(file.ends_with("pour\nhidden\n"));
    assert_eq!(check(file).unwrap(), "ball-sort 4 abba/baab/-/- pour hidden");
}

#[test]
fn no_colour_has_the_question_mark_where_balls_are_hidden() {
    let deal = Balls::deal(Size::new(14, 4), 1).unwrap().to_string();
    assert!(
        deal.contains('?') && !at::<Balls>(&format!("{deal} hidden")).to_string().contains('?')
    );
}

fn playing(number: u32) -> Page {
    let mut page = Page::open("2 ab/ba/-");
    page.act(mystery_level(number));
    page
}

/// Follows the hints to the end, restarting when they say so, and gives the stars.
fn finish_by_hints(page: &mut Page) -> u8 {
    for _ in 0..2000 {
        if let Some(stars) = page.modes().mystery.unwrap().stars {
            return stars;
        }
        page.act("table.hint");
        match page.view().drawing.advised {
            Some(mv) => page.make(mv.from, mv.to),
            None => drop(page.act("table.restart")),
        }
    }
    panic!("the hints go round in circles")
}

#[test]
fn the_levels_are_fair_and_the_early_ones_need_no_restart() {
    let pinned = include_str!("../../../fixtures/mystery-levels.txt")
        .lines()
        .map(|it| it.split_once(' ').unwrap());
    for (number, start) in pinned {
        assert_eq!(playing(number.parse().unwrap()).saved().start, start);
    }
    for number in (1..=10).chain([25, 80, 500]) {
        let mut page = playing(number);
        let wins = at::<Balls>(&page.saved().start).casual_wins(200, &mut Dice::new(1));
        assert!(wins >= if number <= 10 { 190 } else { 20 }, "level {number} was won {wins} times");
        // Help costs one star, and a restart would cost another.
        assert!(finish_by_hints(&mut page) >= if number <= 10 { 2 } else { 1 }, "level {number}");
    }
}

#[test]
fn stars_go_by_restarts_and_the_track_is_a_track_of_its_own() {
    let solution = {
        let mut page = playing(2);
        finish_by_hints(&mut page);
        page.moves().join(" ")
    };
    for (restarts, stars) in [(0, 3), (1, 2), (3, 1)] {
        let mut page = playing(2);
        for _ in 0..restarts {
            let seen = tubes(&page);
            for mv in solution.split(' ') {
                page.type_all(mv);
                if tubes(&page).matches('?').count() < seen.matches('?').count() {
                    break;
                }
            }
            page.act("table.restart");
        }
        page.act(enter(&solution));
        let summary = page.device.summary(Kind::BallSort);
        assert_eq!((summary.stars(2, true), summary.stars(2, false)), (Some(stars), None));
        page.act("mystery.next");
        assert_eq!(page.view().title, "Mystery level 3");
    }
}

#[test]
fn a_copy_from_before_a_restart_counts_it_and_a_try_after_a_win_is_fresh() {
    let mut page = playing(2);
    let (hidden, before) = (tubes(&page), page.saved());
    page.act_all([enter("1>4"), press("table.restart")]);
    assert!(page.device.open(&before).status().contains("Restarts: 1"));
    finish_by_hints(&mut page);
    page.act("table.restart");
    assert_eq!((tubes(&page), page.saved().help.is_none()), (hidden, true));
}

#[test]
fn a_look_at_the_hidden_balls_is_help_and_the_console_gives_none() {
    let mut page = playing(2);
    page.act("table.downloadBoard");
    assert!(page.status().contains("Help has cost a star"), "{}", page.status());

    let key = Page::open("4 @@@*/+++*/*@+*/-/- hidden").act("news.shown").transcript;
    assert!(key.contains("* is blue") && !key.contains("@ is"), "{key}");
}

#[test]
fn a_game_with_no_moves_left_offers_the_extra_tube() {
    let mut page = Page::open("3 abc/cab/bca hidden");
    page.think();
    assert!(page.status().starts_with("No moves left") && page.is_offered("mystery.addTube"));
}

#[test]
fn solving_a_draft_with_hidden_balls_ticked_shows_the_solution() {
    let mut page = Page::open("2 ab/ba/-");
    let rule = serde_json::json!({ "word": "hidden", "isOn": true });
    page.act_all([press("start.editor"), with("editor.rule", rule), press("editor.solve")]);
    assert_eq!(page.view().top, "solution");
}
