//! Ball Sort with hidden balls that Parlour knows and the player does not.

use parlour::internals::{Action, Command, Dice, Entry, open, restore_table, write_link};
use parlour::{Game, Size};

use crate::device::{Device, new_entry};
use crate::support::{Balls, Page, at, check, read_link, typed};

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
    page.act(Action::Undo);
    assert_eq!((tubes(&page), page.status().contains("Restarts: 1")), ("?bba/???b//".into(), true));
    page.type_all("2>3");
    page.act(Action::Restart);
    let reloaded = Page::of(restore_table(&page.table.stored().unwrap(), &[], 0).unwrap());
    let saved = Page::open(&page.table.record().unwrap().to_json());
    for page in [&page, &reloaded, &saved] {
        assert_eq!(
            (tubes(page), page.status().contains("Restarts: 2")),
            ("?bba/?aab//".into(), true)
        );
    }
    assert_eq!(
        tubes(&Page::of_link(&write_link(&page.table.record().unwrap()).unwrap())),
        "???a/???b//"
    );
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
    let (mut device, first) =
        (Device::default(), new_entry(Page::open(GAME).table.stored().unwrap()));
    for moves in ["1>4 undo", "2>4"] {
        let mut page = Page::open(GAME);
        page.type_all(moves);
        device.merge(vec![Entry { play: page.table.stored(), ..first.clone() }]);
    }
    for game in device.games() {
        let mut page = Page::of(restore_table(game, &[], 0).unwrap());
        page.act(Action::Restart);
        assert_eq!(tubes(&page), "??ca/??ab/???c//");
    }
}

#[test]
fn two_games_that_look_alike_get_the_same_hint_warnings_and_marks() {
    for games in [
        [GAME, "4 bcba/cacb/aabc/-/- hidden"],
        ["3 cba/cab/abc/- hidden", "3 bca/acb/abc/- hidden"],
    ] {
        let [one, other] = games.map(|game| {
            let mut page = Page::open(game);
            let views =
                [Action::WarnOfDeadEnds(true), Action::Nudge, Action::Hint, Action::Analyse(true)]
                    .map(|action| {
                        page.act_alone(action);
                        let questions = page.questions();
                        page.act(Action::Tick);
                        (questions, serde_json::to_string(&page.view()).unwrap())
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
    for action in
        [Action::ShowSolution, Action::ShowFewest, Action::Review(true), Action::TryAgain(0)]
    {
        assert!(page.act(action).is_refused);
    }
    assert!(!page.view().allowed.has(Command::Edit));
    page.act(Action::AddStack);
    assert_eq!(tubes(&page), "??c/???b/???c/a//");
}

#[test]
fn a_game_with_no_way_to_a_hidden_ball_says_to_restart() {
    let mut page = Page::open("4 bcda/acdb/abdc/acdb/- hidden");
    page.type_all("1>5");
    page.act(Action::Hint);
    assert!(page.status().contains("No hidden ball can be reached"), "{}", page.status());
    assert!(page.offers().contains(&Command::Restart));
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

fn level(number: u32) -> Page {
    let mut page = Page::open("2 ab/ba/-");
    page.act(Action::MysteryLevel(number));
    page
}

/// Follows the hints to the end, restarting when they say so, and gives the stars.
fn finish_by_hints(page: &mut Page) -> u8 {
    for _ in 0..2000 {
        if let Some(stars) = page.view().play.unwrap().stars {
            return stars;
        }
        page.act(Action::Hint);
        match page.view().play.unwrap().hint {
            Some(mv) => page.make(mv.from, mv.to),
            None => drop(page.act(Action::Restart)),
        }
    }
    panic!("the hints go round in circles")
}

#[test]
fn the_levels_are_fair_and_the_early_ones_need_no_restart() {
    let pinned = include_str!("../fixtures/mystery-levels.txt")
        .lines()
        .map(|it| it.split_once(' ').unwrap());
    for (number, start) in pinned {
        assert_eq!(level(number.parse().unwrap()).table.record().unwrap().start, start);
    }
    for number in (1..=10).chain([25, 80, 500]) {
        let mut page = level(number);
        let wins =
            at::<Balls>(&page.table.record().unwrap().start).casual_wins(200, &mut Dice::new(1));
        assert!(wins >= if number <= 10 { 190 } else { 20 }, "level {number} was won {wins} times");
        // Help costs one star, and a restart would cost another.
        assert!(finish_by_hints(&mut page) >= if number <= 10 { 2 } else { 1 }, "level {number}");
    }
}

#[test]
fn stars_go_by_restarts_and_the_track_is_a_track_of_its_own() {
    let solution = {
        let mut page = level(2);
        finish_by_hints(&mut page);
        page.view().history.join(" ")
    };
    for (restarts, stars) in [(0, 3), (1, 2), (3, 1)] {
        let mut page = level(2);
        for _ in 0..restarts {
            page.type_all(solution.split(' ').next().unwrap());
            page.act(Action::Restart);
        }
        let earned = page.act(Action::Type(solution.clone())).achievement.unwrap();
        assert_eq!((earned.level, earned.stars, earned.is_mystery), (2, stars, true));
        page.act(Action::PlayAgain);
        assert_eq!(page.view().play.unwrap().title, "Mystery level 3");
    }
}

#[test]
fn version_5_of_the_saved_game_and_versions_6_and_7_of_the_link_open_whole() {
    let [mystery, survey] = [
        include_str!("../fixtures/saved-game-5.json"),
        include_str!("../fixtures/saved-survey-5.json"),
    ];
    for saved in [mystery, survey] {
        assert_eq!(open(saved.as_bytes(), None).unwrap().record(0).to_json(), saved);
    }
    assert_eq!(tubes(&Page::open(mystery)), "??c/??ab/???c/a/");
    for route in [include_str!("../fixtures/links-6.txt"), include_str!("../fixtures/links-7.txt")]
    {
        assert_eq!(write_link(&read_link(route.trim()).unwrap()).unwrap(), route.trim());
    }
}
