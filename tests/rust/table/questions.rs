//! What a table asks of the engine, and says when that is not at its best.

use parlour::Side;
use serde_json::json;

use crate::support::Page;
use crate::support::actions::{EASY, PERFECT, engine, press, seat, touch};

#[test]
fn an_answer_to_an_old_position_is_dropped() {
    let mut page = Page::open("-");
    page.act(seat(Side::Second, EASY));
    page.act_alone(touch(3));
    let late = page.answer(page.questions().remove(0));
    page.act_alone("table.undo");
    assert!(page.questions().is_empty());
    page.act(late.clone());
    page.act_alone(touch(0));
    page.act_alone(late);
    page.act_alone("table.tick");
    assert_eq!(page.moves(), ["1"]);
}

#[test]
fn an_engine_that_will_not_start_is_not_said_to_be_thinking() {
    for request in [press("table.hint"), seat(Side::First, EASY)] {
        let mut page = Page::open("-");
        page.act_alone(request);
        page.act_alone(engine("failed"));
        assert!(!page.status().contains("hinking"), "{}", page.status());
        assert_eq!((page.questions().len(), page.offers()), (0, vec!["table.retryEngine".into()]));
        page.act(engine("ready"));
        assert!(!page.status().contains("stopped") && !page.is_offered("table.retryEngine"));
    }
}

#[test]
fn perfect_says_when_it_is_waiting_for_its_book_or_playing_without_it() {
    let mut page = Page::open("-");
    assert!(!page.view().expects_book);
    page.act_alone(seat(Side::First, PERFECT));
    assert!(page.view().expects_book);
    page.act_alone(engine(json!({ "fetching": 1_500_000 })));
    assert!(page.status().starts_with("The computer is getting ready: 52%"), "{}", page.status());
    page.act(engine("bookMissing"));
    assert!(page.status().ends_with("may make mistakes."));
    page.act(seat(Side::First, EASY));
    assert!(!page.status().contains("mistakes"));
}

#[test]
fn advice_that_had_to_do_without_the_book_says_so() {
    for action in ["start.analysis", "start.review"] {
        let mut page = Page::open_without_book("-");
        page.act(engine("bookMissing"));
        assert!(!page.status().contains("may be wrong"));
        page.act_alone(action);
        assert!(page.status().contains("may be wrong"), "{action:?}");
        assert!(page.is_offered("table.retryEngine"));
    }
}

#[test]
fn without_the_book_a_hint_is_given_only_where_it_is_proven() {
    for (columns, is_given) in [("-", false), ("4455", true)] {
        let mut page = Page::open_without_book(columns);
        page.act(engine("bookMissing"));
        page.act("table.hint");
        assert_eq!(page.view().drawing.advised.is_some(), is_given, "{}", page.status());
        assert_eq!(page.status().contains("needs the hint data"), !is_given);
        assert_eq!(page.saved().help.is_none(), !is_given);
    }
}

#[test]
fn a_game_against_perfect_without_its_book_is_off_the_record() {
    let mut page = Page::open_without_book("-");
    page.act(engine("bookMissing"));
    page.act(seat(Side::Second, PERFECT));
    while !page.view().is_over {
        let column = page.view().hand.choices[0].to;
        page.make(None, column);
    }
    assert!(page.device.sheets().is_empty());
}
