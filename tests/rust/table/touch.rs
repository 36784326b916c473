//! Moves by touch.

use parlour::internals::Cue;

use crate::support::actions::{touch, warn_of};
use crate::support::{MUSKETEERS, Page};

#[test]
fn touches_lift_put_back_and_move() {
    let mut page = Page::open(MUSKETEERS);
    let mut touch = |spot| (page.act(touch(spot)).cue, page.view().hand.lifted);
    assert_eq!(touch(0), (Some(Cue::Refusal), None), "a soldier");
    assert_eq!(touch(4), (None, Some(4)));
    assert_eq!(touch(4), (None, None));
    assert_eq!(touch(4), (None, Some(4)));
    assert_eq!(touch(12), (None, Some(12)), "a change of mind");
    assert_eq!(touch(0), (Some(Cue::Refusal), None), "too far");
    assert_eq!(touch(12), (None, Some(12)));
    assert_eq!(touch(13), (Some(Cue::Move), None));
    assert_eq!(page.moves(), ["C,3=R"]);
    assert!(
        page.view().board.tokens.iter().any(|token| (token.id, token.cell) == (12, 13)),
        "the piece keeps its id"
    );
}

#[test]
fn a_capture_that_lines_the_three_up_is_marked() {
    let options = Page::open("M.o.M/.oM../...../...../..... m").view().hand.choices;
    assert_eq!(
        options.iter().map(|choice| (choice.to, choice.is_fatal)).collect::<Vec<_>>(),
        [(2, true), (6, false)]
    );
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

#[test]
fn the_warning_marks_just_the_moves_that_lose_at_once() {
    let mut page = Page::open("12121");
    let marked =
        |page: &Page| page.view().hand.choices.iter().map(|it| it.is_blunder).collect::<Vec<_>>();
    assert_eq!(marked(&page), [false; 7]);
    page.act(warn_of(false, true));
    assert_eq!(marked(&page), [false, true, true, true, true, true, true]);
}
