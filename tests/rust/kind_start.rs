//! A newcomer's first games, and what the page offers and says along the way.

use parlour::internals::{Action, Again, Command, Lesson, Player, Skill, WinsRunning};
use parlour::{Kind, Side};
use serde_json::json;

use crate::small_child;
use crate::support::{Discs, Musketeers, Page, lessons};

const TM_START: &str = "ooooM/ooooo/ooMoo/ooooo/Moooo m";

fn saved(game: &str, start: &str, moves: &[&str], settings: serde_json::Value) -> Page {
    let file = json!({
        "format": "parlour", "version": 3, "game": game, "start": start,
        "moves": moves, "place": moves.len(), "settings": settings,
    });
    Page::open(&file.to_string())
}

/// Red wins in column 1. If red plays in column 7, yellow can win in column 2.
fn about_to_end(opponent: &str) -> Page {
    let moves = ["1", "2", "1", "2", "1", "2"];
    saved("connect-four", "-", &moves, json!({ "players": ["person", opponent] }))
}

fn players(page: &Page) -> Vec<Player> {
    page.view().seats.iter().map(|seat| seat.player).collect()
}

#[test]
fn a_small_child_beats_gentle_about_two_times_in_three_on_either_side() {
    for side in [Side::First, Side::Second] {
        let discs = small_child::wins::<Discs>(side, Skill::Gentle, 400);
        let musketeers = small_child::wins::<Musketeers>(side, Skill::Gentle, 400);
        assert!(
            [discs, musketeers].iter().all(|it| (58..=76).contains(it)),
            "{side:?}: {discs}, {musketeers}"
        );
    }
}

#[test]
fn playing_again_keeps_the_sides_and_can_change_the_opponent() {
    use Command::{Easier, Harder, PlayAgain, Review, SameAgain};
    let against = |skill| [Player::Person, Player::Computer(skill)];
    for (column, offers, again, next) in [
        (0, [SameAgain, Harder, PlayAgain, Review], Again::Same, Skill::Easy),
        (0, [SameAgain, Harder, PlayAgain, Review], Again::Harder, Skill::Medium),
        (6, [SameAgain, Easier, PlayAgain, Review], Again::Easier, Skill::Beginner),
    ] {
        let mut page = about_to_end("easy");
        page.make(None, column);
        assert_eq!(page.offers(), offers);
        page.act(Action::Again(again));
        assert_eq!((players(&page), page.view().length), (against(next).to_vec(), 0));
    }
    let mut page = about_to_end("perfect");
    page.make(None, 0);
    assert_eq!(page.offers(), [SameAgain, PlayAgain, Review]);
    assert!(page.act(Action::Again(Again::Harder)).is_refused);
}

#[test]
fn the_next_difficulty_comes_first_after_two_wins_running() {
    let after = |before: (Skill, u16), column| {
        let mut page = about_to_end("beginner");
        page.act(Action::WinsRunning(WinsRunning { skill: before.0, wins: before.1 }));
        page.make(None, column);
        page
    };
    let mut page = after((Skill::Beginner, 1), 0);
    assert_eq!(page.status(), "You win! | 2 wins in a row! Are you ready for Easy?");
    let first = page.view().status.offers.remove(0);
    assert_eq!((first.command, first.is_primary), (Command::Harder, true));
    page.act(Action::Undo);
    assert_eq!(page.act(Action::Touch(0)).wins_running, None, "one game counts once");
    for (before, column) in
        [((Skill::Beginner, 0), 0), ((Skill::Gentle, 5), 0), ((Skill::Beginner, 5), 6)]
    {
        assert_eq!(after(before, column).offers()[0], Command::SameAgain);
    }
}

#[test]
fn a_first_game_shows_what_to_tap_and_that_is_no_help() {
    let mut page =
        saved("three-musketeers", TM_START, &[], json!({ "players": ["person", "gentle"] }));
    assert_eq!(page.view().play.unwrap().points_at, None);
    page.act(Action::Guide(true));
    assert!(page.view().play.unwrap().shows_goals && page.offers() == [Command::Lessons]);
    while let Some(spot) = page.view().play.unwrap().points_at {
        page.act(Action::Touch(spot));
    }
    let play = page.view().play.unwrap();
    assert_eq!((page.view().length, play.is_guided, play.shows_goals), (4, true, false));
    assert_eq!(page.table.record().unwrap().settings.help, Default::default());
}

#[test]
fn each_first_lesson_is_begun_by_following_the_hand() {
    for &kind in Kind::ALL {
        let mut page = Page::of(parlour::internals::new_table(kind, 0).unwrap());
        page.act(Action::Learn(lessons::<Lesson>(kind).remove(0)));
        while let Some(spot) = page.view().play.unwrap().points_at {
            page.act(Action::Touch(spot));
        }
        assert!(page.status().starts_with("That's it"), "{kind}: {}", page.status());
    }
}

#[test]
fn only_analysis_tells_of_a_loss_to_perfect_play() {
    for lost in [TM_START, "4", "44444156666523323762242613375"] {
        let mut page = Page::open(lost);
        for _ in 0..2 {
            page.act(Action::Nudge);
            let status = page.status();
            assert!(!status.contains("lost") && !status.contains("lose"), "{status}");
        }
        let mut page = Page::open(lost);
        page.act(Action::Analyse(true));
        assert!(page.status().contains("every move loses"), "{}", page.status());
    }
}

#[test]
fn a_hints_first_stage_rings_the_piece_to_move_or_narrows_the_choice() {
    let mut page = Page::open(TM_START);
    page.act(Action::Nudge);
    let ringed = page.view().play.unwrap().reason.unwrap().cells;
    page.act(Action::Nudge);
    assert_eq!(ringed, [page.view().play.unwrap().hint.unwrap().from.unwrap()]);

    let mut page = Page::open("-");
    page.act(Action::Nudge);
    assert_eq!(page.view().status.detail, "Choose from these: Column 4, Column 5, Column 6.");
}

#[test]
fn a_move_is_listed_with_its_piece_and_its_name() {
    let listed = |board: &str, typed: &str| {
        let mut page = Page::open(board);
        page.type_all(typed);
        let moves = page.view().lines.remove(0).moves.into_iter();
        Vec::from_iter(moves.map(|it| format!("{} {} ({})", it.symbol.unwrap(), it.name, it.brief)))
    };
    assert_eq!(listed("-", "4 4"), ["X Column 4 (4)", "O Column 4 (4)"]);
    assert_eq!(listed(TM_START, "a,5=l"), ["M A5 to A4 (A5→A4)"]);
    assert_eq!(listed("2 ab/ba/-", "1>3 2>1"), ["b Tube 1 to 3 (1→3)", "a Tube 2 to 1 (2→1)"]);
}

#[test]
fn a_review_calls_people_by_their_names() {
    let moves = ["4", "4", "4", "4", "1"];
    let mut page = saved("connect-four", "-", &moves, json!({ "names": ["Ann", "Bo"] }));
    page.act(Action::Review(true));
    let review = page.view().play.unwrap().review.unwrap();
    assert_eq!(review.slips[0].heading, "Move 5, Ann");
    assert_eq!(review.ends, ["Ann winning", "Bo winning"]);
}

#[test]
fn a_review_puts_what_changed_the_result_first_and_leaves_out_the_computers_dawdling() {
    let game = crate::support::wander(Musketeers::default(), 3, |_| false);
    let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
    let slips = |players| {
        let moves = Vec::from_iter(moves.iter().map(String::as_str));
        let mut page = saved("three-musketeers", TM_START, &moves, json!({ "players": players }));
        page.act(Action::Review(true));
        let slips = page.view().play.unwrap().review.unwrap().slips.into_iter();
        Vec::from_iter(
            slips.map(|it| (!it.text.contains("into a loss"), it.heading.ends_with("Cardinal"))),
        )
    };
    let (of_people, of_computer) = (slips(["person", "person"]), slips(["person", "easy"]));
    assert!(of_people.contains(&(true, true)) && !of_computer.contains(&(true, true)));
    assert!(of_computer.is_sorted_by_key(|&(is_minor, _)| is_minor) && !of_computer[0].0);
}

#[test]
fn an_imported_level_is_played_again_and_its_symbols_have_a_key() {
    let mut page = Page::open("2 *@/@*/-");
    assert!(page.act(Action::Greet).transcript.contains("On the board: @ is red, * is blue."));
    page.type_all("1>3 2>1 2>3");
    let first = page.view().status.offers.remove(0);
    assert_eq!((first.label.as_str(), first.command), ("Play again", Command::Restart));
}

#[test]
fn the_move_that_lost_at_once_heads_a_review_and_a_try_hides_the_marks() {
    let moves = ["A,5=D", "A,4=R", "B,5=D", "B,4=R", "E,1=U", "E,2=L", "D,1=U"];
    let mut page = saved("three-musketeers", TM_START, &moves, json!({}));
    page.act(Action::Review(true));
    page.act(Action::Analyse(true));
    let worst = page.view().play.unwrap().review.unwrap().slips.remove(0);
    assert!(worst.text.starts_with("D1 to C1 loses at once."), "{}", worst.text);
    page.act(Action::TryAgain(worst.ply));
    assert!(page.view().play.unwrap().marks.is_none());
}

#[test]
fn an_invited_newcomer_is_guided_and_an_earlier_position_is_not_their_move() {
    let mut host = Page::open(TM_START);
    let options = parlour::internals::Options::sized(parlour::Size::new(5, 5));
    host.act(Action::Invite(options, Side::First, Default::default()));
    host.make(Some(12), 13);
    let mut guest = Page::of_link(&host.send());
    guest.act(Action::Guide(true));
    assert!(guest.status().ends_with("Your friend invites you to play. Your side: Cardinal."));
    guest.act(Action::Touch(guest.view().play.unwrap().points_at.unwrap()));
    let play = guest.view().play.unwrap();
    assert!(play.shows_goals && play.points_at.is_some());
    host.act(Action::Undo);
    assert!(host.status().starts_with("An earlier position"), "{}", host.status());
}
