//! What the page says and keeps is so.

use parlour::internals::{
    Action, Command, Editor, EngineState, Lesson, Locale, Options, Player, PuzzleSource, Skill,
    restore_table, write_link,
};
use parlour::{Kind, Side, Size};

use crate::support::{Page, lessons};

const MUSKETEERS: &str = "ooooM/ooooo/ooMoo/ooooo/Moooo m";
const HARD: Player = Player::Computer(Skill::Hard);

fn reloaded(page: &Page) -> Page {
    let mut page = Page::of(restore_table(&page.table.stored().unwrap(), &[], 0).unwrap());
    page.act(Action::Greet);
    page
}

fn summary(page: &Page) -> String {
    let summary = page.table.summary(Locale::english());
    format!("{} · {}", summary.players.unwrap_or_default(), summary.progress)
}

fn against_hard(start: &str, moves: &str) -> Page {
    let moves: Vec<_> = moves.split_whitespace().collect();
    let saved = serde_json::json!({
        "format": "parlour", "version": 1, "game": "connect-four", "start": start,
        "moves": moves, "place": moves.len(), "settings": { "players": ["person", "hard"] },
    });
    Page::open_without_book(&saved.to_string())
}

fn named(names: [&str; 2]) -> Action {
    Action::Name(names.map(String::from))
}

fn scores(page: &Page) -> Vec<Option<u16>> {
    page.view().seats.iter().map(|seat| seat.score).collect()
}

#[test]
fn a_result_names_its_board_unless_that_is_the_usual_one() {
    let size_of = |start| against_hard(start, "1 2 1 2 1 3").act_alone(Action::Touch(0)).result;
    assert_eq!(size_of("-").unwrap().size, None);
    assert_eq!(size_of("..../..../..../....").unwrap().size, Some(Size::new(4, 4)));
}

#[test]
fn a_finished_game_keeps_its_players_when_the_seats_change_for_the_next() {
    let mut page = against_hard("-", "1 2 1 2 1 2 3 2");
    let (status, listed) = (page.status(), summary(&page));
    page.act(Action::Seat(Side::Second, Player::Person));
    page.act(Action::Seat(Side::First, Player::Computer(Skill::Gentle)));
    assert!(listed.contains("Hard") && listed.contains("The computer wins"), "{listed}");
    assert_eq!((page.status(), summary(&reloaded(&page))), (status, listed));
    page.act_alone(Action::PlayAgain);
    assert_eq!(page.view().seats[1].player, Player::Computer(Skill::Gentle));
}

#[test]
fn a_score_lasts_for_as_long_as_the_same_people_play() {
    let mut page = Page::open_without_book("-");
    page.act(named(["Ann", "Bo"]));
    page.type_all("1 2 1 2 1 2 1");
    page.act(Action::Restart);
    assert_eq!(scores(&page), [Some(1), Some(0)]);
    for (names, score) in [(["Bo", "Ann"], [Some(0), Some(1)]), (["Bo", "Cy"], [None; 2])] {
        page.act(Action::NewGame(Options::sized(Size::new(5, 4)), [Player::Person; 2], None));
        page.act(named(names));
        assert_eq!(scores(&page), score, "{names:?}");
    }
}

#[test]
fn an_edited_game_keeps_its_seats_and_its_rows() {
    let through_editor = |page: &Page| {
        let draft = Page::of_editor(Editor::of(&*page.table)).view().editor.unwrap().draft;
        let editor = Page::of_editor(Editor::resume(&draft).unwrap());
        Page::open_without_book(&editor.table.record().unwrap().to_json()).view()
    };
    assert_eq!(through_editor(&against_hard("-", "4 4")).seats[1].player, HARD);
    let mut scanned = Page::open("2 ab/ba/-/-").table.record().unwrap();
    scanned.settings.source.shelves = vec![3, 1];
    assert_eq!(through_editor(&Page::open(&scanned.to_json())).board.shelves, [3, 1]);
}

#[test]
fn the_verdict_on_an_unsolvable_level_outlasts_a_reload() {
    let mut page = Page::open("2 ab/bc/ca pour");
    page.act(Action::Solve);
    assert!(page.offers().contains(&Command::AddStackAndSolve));
    let again = reloaded(&reloaded(&page));
    assert_eq!((again.status(), again.offers()), (page.status(), page.offers()));
}

#[test]
fn one_more_tube_is_promised_only_if_it_helps_from_the_board_on_show() {
    let mut page = Page::open("4 jfid/jdgg/djfk/eage/bkdb/cafi/chcb/iage/cbah/hejk/ihkf/- pour");
    page.act(Action::Hint);
    assert!(page.status().contains("With one more tube it can"), "{}", page.status());
    page.type_all("5>12 1>5 7>12 6>1 11>6 10>11");
    page.act(Action::Hint);
    assert!(page.status().contains("would not be enough"), "{}", page.status());
}

#[test]
fn a_shown_variation_owns_up_to_its_estimates() {
    let mut page = Page::open(MUSKETEERS);
    page.type_all("C,3=D C,4=L E,1=R B,4=D A,5=D A,4=D B,5=L");
    page.act(Action::Hint);
    page.act(Action::ShowMe);
    while !page.view().is_over {
        page.act(Action::Redo);
    }
    assert!(page.status().contains("were estimates"), "{}", page.status());
}

#[test]
fn a_review_lists_a_slip_that_analysis_knows_exactly() {
    let mut page = Page::open(MUSKETEERS);
    page.type_all(
        "A,5=D A,4=R E,1=R B,4=U E,2=R D,1=D E,3=U E,1=R B,5=D C,4=U C,3=L D,2=L D,3=R D,1=R \
         C,2=D E,2=R D,4=D D,5=L E,4=L C,1=D D,2=L E,5=U C,5=D D,4=L E,3=U",
    );
    page.act(Action::Review(true));
    let slips = page.view().play.unwrap().review.unwrap().slips;
    assert!(slips.iter().any(|slip| slip.ply == 18), "{slips:?}");
}

#[test]
fn advice_that_had_to_do_without_the_book_says_so() {
    for action in [Action::Hint, Action::Analyse(true), Action::Review(true)] {
        let mut page = Page::open_without_book("-");
        page.act(Action::Engine(EngineState::BookMissing));
        assert!(!page.status().contains("may be wrong"));
        page.act_alone(action.clone());
        assert!(page.status().contains("may be wrong"), "{action:?}");
        assert!(page.offers().contains(&Command::RetryEngine));
    }
}

#[test]
fn a_lessons_advice_on_the_first_move_is_not_given_for_the_second() {
    let mut page = Page::open_without_book("-");
    let forcing = lessons::<Lesson>(Kind::ConnectFour).into_iter().find(|it| it.id == "forcing");
    page.act(Action::Learn(forcing.unwrap()));
    page.make(None, 4);
    assert!(page.status().contains("right so far"), "{}", page.status());
    page.make(None, 0);
    assert!(page.status().contains("quickest way"), "{}", page.status());
}

fn solution_of(page: &Page) -> String {
    let mut coach = reloaded(page);
    coach.act(Action::Solve);
    coach.view().history.join(" ")
}

#[test]
fn moves_that_are_given_up_in_a_ball_sort_puzzle_are_a_wrong_try() {
    for way_back in [Action::Undo, Action::Restart] {
        let mut page = Page::open("2 ab/ba/-");
        page.act(Action::NewPuzzle(PuzzleSource::Daily("2027-03-14".into())));
        let (solution, choices) = (solution_of(&page), page.view().play.unwrap().choices);
        let mut moves = choices.iter().map(|it| format!("{}>{}", it.from.unwrap() + 1, it.to + 1));
        page.type_all(&moves.find(|mv| !solution.starts_with(mv)).unwrap());
        page.act(way_back);
        page.type_all(&solution);
        assert!(page.view().play.unwrap().daily_result.unwrap().contains("wrong tries: 1"));
    }
}

#[test]
fn levels_and_puzzles_say_what_a_move_takes() {
    let mut page = Page::open("2 ab/ba/-");
    page.act(Action::Level(2));
    assert!(page.status().contains("move together"), "{}", page.status());
    page.act(Action::NewPuzzle(PuzzleSource::Daily("2027-03-14".into())));
    assert!(page.status().contains("One ball moves"), "{}", page.status());
}

fn won_level() -> (Page, String) {
    let mut page = Page::open("2 ab/ba/-");
    page.act(Action::Level(2));
    let solution = solution_of(&page);
    page.type_all(&solution);
    (page, solution)
}

#[test]
fn a_won_level_is_shared_unsolved() {
    let record = won_level().0.table.record().unwrap();
    let theirs = Page::of_link(&write_link(&record).unwrap()).table.record().unwrap();
    assert_eq!((theirs.start, theirs.moves.len()), (record.start, 0));
}

#[test]
fn a_win_in_a_variation_says_why_it_earns_nothing() {
    let (mut page, solution) = won_level();
    page.act(Action::TryAgain(0));
    page.type_all(&solution);
    assert!(page.view().is_over && page.status().contains("earns no stars"), "{}", page.status());
}

#[test]
fn a_solution_that_was_followed_is_listed_as_that() {
    let mut page = Page::open("2 ab/ba/-");
    page.act(Action::ShowSolution);
    assert_eq!(summary(&reloaded(&page)), " · Solution · steps followed: 3 of 3");
}

#[test]
fn a_move_that_has_been_sent_no_longer_asks_to_be() {
    let mut page = Page::open_without_book("-");
    page.act(Action::Invite(Options::sized(Size::new(4, 4)), Side::First, Default::default()));
    page.type_all("1");
    assert!(page.view().status.offers[0].is_primary);
    page.send();
    assert!(!page.view().status.offers[0].is_primary && page.status().contains("is sent"));
}

#[test]
fn names_that_are_written_from_the_right_do_not_reorder_their_row() {
    let mut page = Page::open_without_book("-");
    page.act(named(["محمد", "Bo"]));
    assert!(summary(&page).starts_with("\u{2068}محمد\u{2069} – Bo"));
}

#[test]
fn a_tap_is_refused_in_plain_words_and_a_typed_move_in_the_dialogues() {
    for (start, (from, to), typed, dialogues) in [
        (MUSKETEERS, (None, 0), "A,1=R", "You can't move there!"),
        ("2 ab/ba/-", (Some(0), 1), "1>2", "MUST BE SAME"),
    ] {
        let mut page = Page::open_without_book(start);
        let before = page.status();
        page.make(from, to);
        assert!(page.status() != before && !page.status().contains(dialogues));
        page.type_all(typed);
        assert!(page.status().contains(dialogues));
    }
}
