//! A game for two at one device.

use parlour::internals::{Cue, Locale, Player, Skill, upgrade_progress};
use parlour::{Side, Size};

use crate::support::actions::{
    EASY, GENTLE, HARD, PEOPLE, PERFECT, go_to, new_game, press, seat, touch, with,
};
use crate::support::{Backup, MUSKETEERS, Page, game_between, read};

fn against(opponent: Player, start: &str, moves: &str) -> String {
    game_between(start, moves, [Player::Person, opponent], ["", ""])
}

/// Red wins in column 1. If red plays in column 7, yellow can win in column 2.
fn about_to_end(opponent: Player) -> Page {
    Page::open(&against(opponent, "-", "1 2 1 2 1 2"))
}

fn recorded_wins(page: &Page) -> u32 {
    page.overview().records.iter().map(|record| record.won).sum()
}

/// Plays the fourth disc in column 1, and says whether the win goes on the record.
fn wins_on_record(page: &mut Page) -> bool {
    let before = recorded_wins(page);
    page.act_alone(touch(0));
    assert!(page.view().is_over);
    recorded_wins(page) > before
}

fn players(page: &Page) -> Vec<Player> {
    page.view().seats.iter().map(|seat| seat.player).collect()
}

fn summary(page: &Page) -> String {
    let summary = page.table.listing(Locale::english());
    format!("{} · {}", summary.players.unwrap_or_default(), summary.progress)
}

fn scores(page: &Page) -> Vec<Option<u16>> {
    page.view().seats.iter().map(|seat| seat.score).collect()
}

#[test]
fn a_worked_out_turn_is_told_and_can_be_changed_only_to_a_side_that_can_move() {
    let mut page = Page::open("oo.M.\n.o...\n....M\nM..oo\n..ooo");
    assert_eq!(
        page.status(),
        "Cardinal to move | Worked out from the board: the Cardinal to move."
    );
    assert_eq!(page.offers(), ["versus.swapTurn"]);
    page.act("versus.swapTurn");
    assert!(page.status().starts_with("Musketeers to move"));
    assert!(Page::open("M...M/...../..M../...../o.... c").offers().is_empty());
}

#[test]
fn the_computer_replies_and_undo_goes_back_to_the_person() {
    let mut page = Page::open("-");
    page.act(seat(Side::Second, EASY));
    page.type_all("4 4");
    assert_eq!(page.view().place, 4);
    page.act("table.undo");
    assert_eq!(page.view().place, 2);
    page.type_all("undo");
    assert_eq!(page.view().place, 0);
    page.act(go_to(1));
    assert_eq!(
        (page.view().place, page.offers()),
        (1, vec!["table.resume".into()]),
        "it waits while the player looks back"
    );
    assert_eq!(page.act(touch(0)).cue, Some(Cue::Refusal));
}

#[test]
fn the_person_is_told_of_their_win_and_a_rematch_swaps_sides() {
    let mut page = Page::open("121212");
    page.act(seat(Side::Second, EASY));
    assert_eq!(page.act(touch(0)).cue, Some(Cue::Win));
    assert!(page.status().starts_with("You win!"));
    assert!(page.act("versus.swapSides").is_another_board);
    assert!(page.status().starts_with("Your move (Yellow)") && !page.allows("table.undo"));
}

#[test]
fn a_computer_that_is_given_the_seat_takes_a_win_in_one() {
    for skill in Skill::ALL.into_iter().filter(|&skill| skill != Skill::Gentle) {
        let mut page = Page::open_without_book("727272");
        page.act(seat(Side::First, Player::Computer(skill)));
        assert!(page.status().starts_with("The computer wins"), "{skill:?}");
    }
}

#[test]
fn changing_a_player_in_the_middle_of_a_line_plays_nothing() {
    let mut page = Page::open("-");
    page.type_all("1 2 3 4 5 6 7 1");
    page.act(go_to(5));
    page.act(seat(Side::Second, EASY));
    assert_eq!((page.moves().len(), page.view().place), (8, 5));
    assert_eq!(page.offers(), ["table.resume"]);
}

#[test]
fn playing_again_keeps_the_sides_and_can_change_the_opponent() {
    let [same, harder, easier, swap] =
        ["versus.playAgain", "versus.harder", "versus.easier", "versus.swapSides"];
    for (column, offered, chosen, next) in [
        (0, harder, same, Skill::Easy),
        (0, harder, harder, Skill::Medium),
        (6, easier, easier, Skill::Beginner),
    ] {
        let mut page = about_to_end(EASY);
        page.make(None, column);
        assert_eq!(page.offers(), [same, offered, swap, "start.review"]);
        page.act(chosen);
        assert_eq!(
            (players(&page), page.view().length),
            (vec![Player::Person, Player::Computer(next)], 0)
        );
    }
    let mut page = about_to_end(PERFECT);
    page.make(None, 0);
    assert_eq!(page.offers(), [same, swap, "start.review"]);
    assert!(page.act(harder).is_refused);
}

#[test]
fn the_next_difficulty_comes_first_after_two_wins_in_a_row_on_the_record() {
    const BEGINNER: Player = Player::Computer(Skill::Beginner);
    let after = |(opponent, start, is_hinted): (Player, &str, bool), column| {
        let mut earlier = Page::open_without_book(&against(opponent, start, "1 2 1 2 1 3"));
        earlier.act_all(is_hinted.then_some("table.hint"));
        earlier.make(None, 0);
        let mut page = earlier.device.open(&read(against(BEGINNER, "-", "1 2 1 2 1 2")));
        page.make(None, column);
        page
    };
    let page = after((BEGINNER, "-", false), 0);
    assert_eq!(
        page.status(),
        "You win! | Four in a row, straight up. 2 wins in a row! Are you ready for Easy?"
    );
    let first = page.view().status.offers.remove(0);
    assert_eq!((first.command.to_string(), first.is_primary), ("versus.harder".into(), true));
    for (earlier, column) in [
        ((BEGINNER, "-", true), 0),
        ((BEGINNER, "..../..../..../....", false), 0),
        ((GENTLE, "-", false), 0),
        ((BEGINNER, "-", false), 6),
    ] {
        assert_eq!(after(earlier, column).offers()[0], "versus.playAgain", "{earlier:?}");
    }
}

#[test]
fn a_first_game_shows_what_to_tap_and_that_is_no_help() {
    let mut page = Page::open(&against(GENTLE, MUSKETEERS, ""));
    assert!(page.view().drawing.shows_goals && page.offers() == ["start.lesson"]);
    while let Some(spot) = page.view().drawing.points_at {
        page.act(touch(spot));
    }
    let drawing = page.view().drawing;
    assert_eq!((page.view().length, drawing.is_guided, drawing.shows_goals), (4, true, false));
    assert!(page.saved().help.is_none());

    let won = upgrade_progress("hasWon:three-musketeers", "true");
    page.device.restore(&Backup { sheets: Vec::from_iter(won), ..Backup::default() });
    page.act("versus.playAgain");
    assert_eq!(page.view().drawing.points_at, None);
}

#[test]
fn only_a_whole_game_against_the_computer_without_help_goes_on_the_record() {
    let mut whole = Page::open_without_book(&against(GENTLE, "-", "1 2 1 2 1 3"));
    assert!(wins_on_record(&mut whole));
    whole.act_alone("table.undo");
    assert!(!wins_on_record(&mut whole), "the same ending counts once");

    let mut seated_last = Page::open_without_book("-");
    seated_last.type_all("1 2 1 2 1 3");
    seated_last.act(seat(Side::Second, GENTLE));
    assert!(!wins_on_record(&mut seated_last));

    for help in ["table.hint", "start.analysis", "start.review"] {
        let mut helped = Page::open_without_book(&against(GENTLE, "-", "1 2 1 2 1 3"));
        helped.act(help);
        let mut reloaded = helped.second_tab();
        assert!(!wins_on_record(&mut reloaded), "{help:?}");
        reloaded.act("analysis.stop");
        assert!(reloaded.status().ends_with("because you had help."), "{}", reloaded.status());
    }
}

#[test]
fn a_second_ending_of_a_game_is_not_recorded() {
    let mut page = Page::open_without_book(&against(GENTLE, "-", "2 2 3 3 4 4 5"));
    page.act_alone("table.undo");
    assert!(!wins_on_record(&mut page));
}

#[test]
fn a_result_names_its_board_unless_that_is_the_usual_one() {
    let size_of = |start| {
        let mut page = Page::open_without_book(&against(HARD, start, "1 2 1 2 1 3"));
        page.act_alone(touch(0));
        page.overview().records[0].size
    };
    assert_eq!([size_of("-"), size_of("..../..../..../....")], [None, Some(Size::new(4, 4))]);
}

#[test]
fn a_finished_game_keeps_its_players_when_the_seats_change_for_the_next() {
    let mut page = Page::open_without_book(&against(HARD, "-", "1 2 1 2 1 2 3 2"));
    let (status, listed) = (page.status(), summary(&page));
    page.act(seat(Side::Second, Player::Person));
    page.act(seat(Side::First, Player::Computer(Skill::Gentle)));
    assert!(listed.contains("Hard") && listed.contains("The computer wins"), "{listed}");
    assert_eq!((page.status(), summary(&page.second_tab())), (status, listed));
    page.act_alone("versus.swapSides");
    assert_eq!(page.view().seats[1].player, Player::Computer(Skill::Gentle));
}

#[test]
fn a_score_lasts_for_as_long_as_the_same_people_play() {
    let mut page = Page::open_without_book("-");
    page.act(new_game(Size::new(7, 6), PEOPLE, Some(["Ann", "Bo"])));
    page.type_all("1 2 1 2 1 2 1");
    page.act("table.restart");
    assert_eq!(scores(&page), [Some(1), Some(0)]);
    for (names, score) in [(["Bo", "Ann"], [Some(0), Some(1)]), (["Bo", "Cy"], [None; 2])] {
        page.act(new_game(Size::new(5, 4), PEOPLE, Some(names)));
        assert_eq!(scores(&page), score, "{names:?}");
    }
}

#[test]
fn names_that_are_written_from_the_right_do_not_reorder_their_row() {
    let mut page = Page::open_without_book("-");
    page.act(new_game(Size::new(7, 6), PEOPLE, Some(["محمد", "Bo"])));
    assert!(summary(&page).starts_with("\u{2068}محمد\u{2069} – Bo"));
}

#[test]
fn two_people_keep_their_names_and_score_as_they_take_turns_to_start() {
    let mut page = Page::open("-");
    page.act(new_game(Size::new(7, 6), PEOPLE, Some([" Ann\u{202e}\n", &"B".repeat(99)])));
    let seats = |page: &Page| {
        page.view().seats.into_iter().map(|it| (it.who, it.score)).collect::<Vec<_>>()
    };
    assert_eq!(seats(&page), [("Ann".into(), None), ("B".repeat(16), None)]);
    page.type_all("1 2 1 2 1 2 1");
    page.act("versus.swapSides");
    page.type_all("1 2 1 2 1 2 3 2");
    assert_eq!(seats(&page), [("B".repeat(16), Some(0)), ("Ann".into(), Some(2))]);
}

#[test]
fn two_people_who_sit_down_again_keep_their_names_and_score() {
    let mut page = Page::open("-");
    page.act(new_game(Size::new(7, 6), PEOPLE, Some(["Ann", "Bo"])));
    page.type_all("1 2 1 2 1 2 1");
    page.reload();
    assert!(page.table.entry().tags.contains(&"sitting".into()));
    page.act(new_game(Size::new(7, 6), PEOPLE, None));
    assert_eq!((scores(&page), &*page.view().seats[0].who), (vec![Some(1), Some(0)], "Ann"));
}

#[test]
fn a_game_counts_once_however_often_its_file_is_opened_and_finished() {
    let mut page = Page::open_without_book(&against(GENTLE, "-", "1 2 1 2 1 3"));
    let file = read(page.table.game_file().unwrap().text);
    for _ in 0..3 {
        page.device.open(&file).act_all([go_to(6), touch(0)]);
    }
    page.act_all([touch(0), go_to(4), touch(1)]);
    assert_eq!((recorded_wins(&page), page.device.games().len()), (1, 1));
}

#[test]
fn analysis_after_a_game_is_no_help_in_it_or_in_the_next() {
    let mut page = about_to_end(GENTLE);
    page.act_all([touch(0), press("start.analysis"), press("versus.playAgain")]);
    assert!(page.modes().analysis.is_none() && page.saved().help.is_none());
    assert_eq!(recorded_wins(&page), 1);
}

#[test]
fn a_result_says_how_the_four_lies() {
    let games =
        [("1122334", "side by side"), ("1212121", "straight up"), ("12233434474", "on a diagonal")];
    for (columns, way) in games {
        let status = Page::open(columns).status();
        assert!(status.starts_with("Red wins!") && status.contains(way), "{status}");
    }
}

#[test]
fn two_people_give_their_names_in_their_seats_and_keep_them_for_the_next_game() {
    let mut page = Page::open("-");
    page.act(with("versus.name", serde_json::json!({ "side": "second", "name": " Bo " })));
    page.type_all("1 2 1 2 3 2 4 2");
    page.reload();
    assert!(page.status().starts_with("Bo wins"), "{}", page.status());
    page.act("versus.swapSides");
    assert_eq!(page.view().seats[0].who, "Bo");
    page.act(seat(Side::Second, EASY));
    assert!(!page.allows("versus.name"));
}
