//! Taking a lesson.

use parlour::Kind;
use parlour::internals::Locale;
use serde_json::Value;

use crate::support::actions::{learn, touch};
use crate::support::{Page, lessons};

fn begin(kind: Kind, lesson: Value) -> Page {
    let mut page = Page::new(kind);
    page.act(learn(lesson));
    page
}

#[test]
fn hints_lead_through_every_lesson_with_a_reload_at_every_step() {
    for &kind in Kind::ALL {
        for lesson in lessons::<Value>(kind) {
            let mut page = begin(kind, lesson.clone());
            page.follow_the_lesson(Page::reload);
            assert_eq!(page.overview().lessons, [lesson["id"].as_str().unwrap()]);
            assert!(page.device.backup().games.is_empty(), "a lesson is no game to list");
        }
    }
}

#[test]
fn a_lesson_is_done_only_when_every_task_is() {
    let mut lesson = lessons::<Value>(Kind::ConnectFour).remove(1);
    let last = lesson["tasks"].as_array().unwrap().len() - 1;
    lesson["task"] = last.into();
    let mut page = begin(Kind::ConnectFour, lesson);
    page.act("table.hint");
    page.make(None, page.view().drawing.advised.unwrap().to);
    assert_eq!((page.offers(), page.overview().lessons.len()), (vec!["lesson.nextTask".into()], 0));
    page.follow_the_lesson(Page::reload);
    assert_eq!(page.overview().lessons.len(), 1);
}

#[test]
fn a_wrong_move_goes_back_with_the_lesson_s_reply() {
    let locale = Locale::new("en", std::fs::read_to_string("lessons/en.ftl").unwrap());
    let detail = |page: &Page| page.table.view(&locale).table.status.detail;
    let mut page = begin(Kind::ConnectFour, lessons(Kind::ConnectFour).swap_remove(4));
    assert!(detail(&page).starts_with("One threat can be blocked"));
    page.act(touch(6));
    assert_eq!(page.view().length, 0);
    assert!(detail(&page).starts_with("That is too slow."));
    page.act(touch(4));
    assert_eq!(page.moves(), ["5", "2"]);

    let mut page = begin(Kind::BallSort, lessons(Kind::BallSort).swap_remove(0));
    page.type_all("3>2");
    assert!(detail(&page).ends_with("empty tube. Move the ball in tube 3 to tube 1."));
}

#[test]
fn each_first_lesson_is_begun_by_following_the_hand() {
    for &kind in Kind::ALL {
        let mut page = Page::new(kind);
        page.act(learn(lessons::<Value>(kind).remove(0)));
        while let Some(spot) = page.view().drawing.points_at {
            page.act(touch(spot));
        }
        assert!(page.status().starts_with("That's it"), "{kind}: {}", page.status());
    }
}

#[test]
fn a_lesson_takes_no_move_after_its_task_is_done_and_has_no_analysis() {
    let mut page = Page::new(Kind::BallSort);
    let free_a_tube = lessons::<Value>(Kind::BallSort).into_iter().find(|it| it["id"] == "free");
    page.act(learn(free_a_tube.unwrap()));
    assert!(page.act("start.analysis").is_refused);
    page.make(Some(2), 3);
    let praise = page.status();
    page.make(Some(1), 2);
    assert_eq!((page.status(), page.moves()), (praise, vec!["3>4".into()]));
}

#[test]
fn a_lessons_advice_on_the_first_move_is_not_given_for_the_second() {
    let mut page = Page::open_without_book("-");
    let stacked = lessons::<Value>(Kind::ConnectFour).into_iter().find(|it| it["id"] == "stacked");
    page.act(learn(stacked.unwrap()));
    page.make(None, 4);
    assert!(page.status().contains("right so far"), "{}", page.status());
    page.make(None, 0);
    assert!(page.status().contains("quickest way"), "{}", page.status());
}

#[test]
fn a_right_move_is_told_what_it_did_and_that_is_drawn() {
    let mut page = begin(Kind::ConnectFour, lessons(Kind::ConnectFour).swap_remove(4));
    page.make(None, 4);
    assert!(page.status().contains("Column 5: makes two threats at once"), "{}", page.status());
    assert_eq!(page.view().drawing.reason.unwrap().motif, "two-threats");
}
