//! Play as the page has it: touches, the computer, and what is kept.

use parlour::internals::Player;
use parlour::internals::Skill;
use parlour::internals::{Action, Branch, Command, Cue, Editor, Options};
use parlour::{Side, Size};

use crate::support::Page;

const MUSKETEERS: &str = "ooooM/ooooo/ooMoo/ooooo/Moooo";
const EASY: Player = Player::Computer(Skill::Easy);

#[test]
fn touches_lift_put_back_and_move() {
    let mut page = Page::open(MUSKETEERS);
    let mut touch = |spot| (page.act(Action::Touch(spot)).cue, page.view().play.unwrap().lifted);
    assert_eq!(touch(0), (Some(Cue::Refusal), None), "a soldier");
    assert_eq!(touch(4), (None, Some(4)));
    assert_eq!(touch(4), (None, None));
    assert_eq!(touch(4), (None, Some(4)));
    assert_eq!(touch(12), (None, Some(12)), "a change of mind");
    assert_eq!(touch(0), (Some(Cue::Refusal), None), "too far");
    assert_eq!(touch(12), (None, Some(12)));
    assert_eq!(touch(13), (Some(Cue::Move), None));
    assert_eq!(page.view().history, ["C,3=R"]);
    assert!(
        page.view().board.tokens.iter().any(|token| (token.id, token.cell) == (12, 13)),
        "the piece keeps its id"
    );
}

#[test]
fn a_capture_that_lines_the_three_up_is_marked() {
    let options = Page::open("M.o.M/.oM../...../...../..... m").view().play.unwrap().choices;
    assert_eq!(
        options.iter().map(|choice| (choice.to, choice.is_fatal)).collect::<Vec<_>>(),
        [(2, true), (6, false)]
    );
}

#[test]
fn a_worked_out_turn_is_told_and_can_be_changed_only_to_a_side_that_can_move() {
    let mut page = Page::open("oo.M.\n.o...\n....M\nM..oo\n..ooo");
    assert_eq!(
        page.status(),
        "Cardinal to move | Worked out from the board: the Cardinal to move."
    );
    assert_eq!(page.offers(), [Command::SwapTurn]);
    page.act(Action::SwapTurn);
    assert!(page.status().starts_with("Musketeers to move"));
    assert!(Page::open("M...M/...../..M../...../o.... c").offers().is_empty());
}

#[test]
fn the_computer_replies_and_undo_goes_back_to_the_person() {
    let mut page = Page::open("-");
    page.act(Action::Seat(Side::Second, EASY));
    page.type_all("4 4");
    assert_eq!(page.view().place, 4);
    page.act(Action::Undo);
    assert_eq!(page.view().place, 2);
    page.type_all("undo");
    assert_eq!(page.view().place, 0);
    page.act(Action::GoTo(1));
    assert_eq!(
        (page.view().place, page.offers()),
        (1, vec![Command::Resume]),
        "it waits while the player looks back"
    );
    assert_eq!(page.act(Action::Touch(0)).cue, Some(Cue::Refusal));
}

#[test]
fn an_answer_to_an_old_position_is_dropped() {
    let mut page = Page::open("-");
    page.act(Action::Seat(Side::Second, EASY));
    page.act_alone(Action::Touch(3));
    let late = page.answer(page.questions().remove(0));
    page.act_alone(Action::Undo);
    assert!(page.questions().is_empty());
    page.act(late.clone());
    page.act_alone(Action::Touch(0));
    page.act_alone(late);
    page.act_alone(Action::Tick);
    assert_eq!(page.view().history, ["1"]);
}

#[test]
fn the_person_is_told_of_their_win_and_a_rematch_swaps_sides() {
    let mut page = Page::open("121212");
    page.act(Action::Seat(Side::Second, EASY));
    assert_eq!(page.act(Action::Touch(0)).cue, Some(Cue::Win));
    assert!(page.status().starts_with("You win!"));
    assert_eq!(page.act(Action::PlayAgain).branch, Some(Branch::New));
    assert!(page.status().starts_with("Your move (Yellow)") && !page.view().can_undo);
}

#[test]
fn a_typed_end_downloads_the_board_and_a_touched_one_offers_it() {
    let effect = Page::open("121212").act(Action::Type("1".into()));
    assert!(
        effect.download
            && effect
                .transcript
                .ends_with("Player 1 wins!\nSaving out-connect-four.txt...done\nAu revoir!\n")
    );
    for name in [Some("board.txt"), None] {
        let mut record = Page::open("121212").table.record().unwrap();
        record.settings.source.file_name = name.map(str::to_owned);
        let mut page = Page::of(parlour::internals::resume_table(&record, &[], 0).unwrap());
        assert!(!page.act(Action::Touch(0)).download);
        assert_eq!(page.offers().contains(&Command::DownloadBoard), name.is_some());
    }
}

#[test]
fn playing_over_a_finished_or_long_line_keeps_it() {
    for (moves, place, branch) in [
        ("1 2 1 2 1 2 1", 6, Some(Branch::Fork)),
        ("1 2 3 4 5", 1, Some(Branch::Fork)),
        ("1 2 3 4 5", 4, None),
    ] {
        let mut page = Page::open("-");
        page.type_all(moves);
        page.act(Action::GoTo(place));
        assert_eq!(page.act(Action::Touch(6)).branch, branch, "{moves}");
    }
}

#[test]
fn a_size_that_cannot_be_dealt_leaves_the_game_alone() {
    let mut page = Page::open("2 ab/ba/-");
    let effect =
        page.act(Action::NewGame(Options::sized(Size::new(20, 4)), [Player::Person; 2], None));
    assert!(effect.error.unwrap().contains("4 to 16 tubes") && effect.branch.is_none());
    assert_eq!(page.view().board.columns, 3);
}

#[test]
fn ball_sort_compares_with_the_fewest_moves_and_plays_its_solution() {
    let mut page = Page::open("2 ab/ba/-/-");
    page.act(Action::ShowFewest);
    assert!(page.status().ends_with("The fewest possible is 3 moves."));
    page.type_all("1>3 3>4 2>1 2>4");
    assert_eq!(page.status(), "You won! | Sorted in 4 moves. The fewest possible is 3 moves.");
    page.act(Action::Restart);
    page.act(Action::ShowSolution);
    assert_eq!(page.status(), "That is the solution | Sorted in 3 moves. No solution is shorter.");
}

#[test]
fn a_dead_end_is_reported_on_request_or_by_the_setting() {
    let mut page = Page::open("3 acc/aca/bbb/-");
    page.type_all("2>4");
    assert!(!page.status().contains("Dead end"));
    page.act(Action::WarnOfDeadEnds(true));
    assert!(page.status().contains("Dead end"));
    assert_eq!(page.offers(), [Command::Restart, Command::Rescue]);
    page.act(Action::Rescue);
    assert!(!page.status().contains("Dead end"));
    assert_eq!(page.view().place, 0);
}

#[test]
fn the_editor_says_what_is_wrong_until_the_level_is_whole() {
    let mut editor = Page::of_editor(Editor::of(&*Page::open("2 @*/*@/-").table));
    editor.act_alone(Action::Clear);
    assert_eq!(editor.view().status.detail, "There are no balls.");
    editor.act_alone(Action::Touch(0));
    assert_eq!(editor.view().status.detail, "One red ball; two are needed.");
    editor.act_alone(Action::Touch(4));
    assert!(
        editor.view().status.detail.contains("tube 1 is floating")
            && editor.table.record().is_none()
    );

    let mut editor = Page::of_editor(Editor::resume(&editor.view().editor.unwrap().draft).unwrap());
    editor.act_alone(Action::Brush(Some('^')));
    editor.act_alone(Action::Touch(1));
    editor.act_alone(Action::Touch(3));
    editor.act_alone(Action::Resize(Size::new(4, 2)));
    assert_eq!(editor.table.record().unwrap().start, "2 ^@/@^/-/-");
    assert!(editor.act_alone(Action::Resize(Size::new(2, 2))).error.is_some());
    editor.act_alone(Action::Undo);
    assert_eq!(editor.table.record().unwrap().start, "2 ^@/@^/-");
}

#[test]
fn a_computer_that_is_given_the_seat_takes_a_win_in_one() {
    for skill in Skill::ALL.into_iter().filter(|&skill| skill != Skill::Gentle) {
        let mut page = Page::open_without_book("727272");
        page.act(Action::Seat(Side::First, Player::Computer(skill)));
        assert!(page.status().starts_with("The computer wins"), "{skill:?}");
    }
}
