//! The value of each move.

use parlour::Side;

use crate::support::Page;
use crate::support::actions::go_to;

fn marks(page: &Page) -> Vec<String> {
    page.modes().analysis.unwrap().marks.unwrap().into_iter().map(|mark| mark.text).collect()
}

#[test]
fn marks_wait_for_the_engine_and_follow_the_move_list() {
    let mut page = Page::open("-");
    page.act_alone("start.analysis");
    assert_eq!(marks(&page)[0], "Column 1 is being worked out");
    page.type_all("4");
    assert_eq!(marks(&page)[3], "Column 4 loses in 20 moves");
    page.act(go_to(0));
    assert_eq!(
        marks(&page)[1..4],
        ["Column 2 loses in 21 moves", "Column 3 draws", "Column 4 wins in 21 moves"]
    );
}

#[test]
fn estimates_are_never_marked_as_proofs() {
    let mut page = Page::open(&vec![".".repeat(12); 12].join("/"));
    page.act("start.analysis");
    assert!(
        page.modes()
            .analysis
            .unwrap()
            .marks
            .unwrap()
            .iter()
            .all(|mark| !mark.is_proven && mark.text.ends_with("(an estimate)"))
    );
}

#[test]
fn ball_sort_marks_waste_and_dead_ends() {
    let mut page = Page::open("2 a/ba/b/-");
    page.act("start.analysis");
    assert_eq!(
        marks(&page),
        [
            "Tube 1 to 4 wastes 1 move: only swaps one tube for another",
            "Tube 2 to 1 wastes nothing: completes a tube",
            "Tube 2 to 4 wastes 1 move: uses the last empty tube",
            "Tube 3 to 4 wastes 1 move: only swaps one tube for another"
        ]
    );
    let mut page = Page::open("3 acc/aca/bbb/-");
    page.act("start.analysis");
    assert!(marks(&page).iter().any(|mark| mark.ends_with("is a dead end")));
}

#[test]
fn what_is_only_estimated_at_first_is_proven_afterwards() {
    let mut page = Page::open(&["........"; 5].join("/"));
    page.type_all("1 2 1 2 8 7 8 7 3");
    page.act_alone("start.analysis");
    let mut are_proven = Vec::new();
    while let Some(question) = page.questions().pop() {
        let answer = page.answer(question);
        page.act_alone(answer);
        are_proven
            .push(page.modes().analysis.unwrap().marks.unwrap().iter().all(|mark| mark.is_proven));
    }
    are_proven.dedup();
    assert_eq!(are_proven, [false, true]);
}

#[test]
fn analysis_says_a_shared_verdict_once_and_marks_the_threats() {
    let mut page = Page::open("44335");
    page.act("start.analysis");
    let detail = page.view().status.detail;
    assert!(page.modes().analysis.unwrap().is_unanimous);
    assert_eq!(detail, "Against best play, every move loses.");
    let threats: Vec<_> =
        page.view().drawing.threats.iter().map(|it| (it.side, it.cell % 7 + 1, it.row)).collect();
    assert!(threats.contains(&(Side::First, 6, 1)), "{threats:?}");
    assert!(page.view().board.spots[5].contains("Threat on row 1 from the bottom: Red"));
}
