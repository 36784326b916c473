//! Analysis, review and trying again.

use parlour::Side;
use parlour::internals::{Action, Branch, Player, Skill};

use crate::support::Page;

fn marks(page: &Page) -> Vec<String> {
    page.view().play.unwrap().marks.unwrap().into_iter().map(|mark| mark.text).collect()
}

fn slips(page: &mut Page) -> Vec<(usize, String)> {
    page.act(Action::Review(true));
    let review = page.view().play.unwrap().review.unwrap();
    assert!(review.points.iter().all(|point| point.as_ref().is_some_and(|point| point.is_proven)));
    review.slips.into_iter().map(|slip| (slip.ply, slip.text)).collect()
}

#[test]
fn marks_wait_for_the_engine_and_follow_the_move_list() {
    let mut page = Page::open("-");
    page.act_alone(Action::Analyse(true));
    assert_eq!(marks(&page)[0], "Column 1 is being worked out");
    page.type_all("4");
    assert_eq!(marks(&page)[3], "Column 4 loses in 20 moves");
    page.act(Action::GoTo(0));
    assert_eq!(
        marks(&page)[1..4],
        ["Column 2 loses in 21 moves", "Column 3 draws", "Column 4 wins in 21 moves"]
    );
}

#[test]
fn estimates_are_never_marked_as_proofs() {
    let mut page = Page::open(&vec![".".repeat(12); 12].join("/"));
    page.act(Action::Analyse(true));
    assert!(
        page.view()
            .play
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
    page.act(Action::Analyse(true));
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
    page.act(Action::Analyse(true));
    assert!(marks(&page).iter().any(|mark| mark.ends_with("is a dead end")));
}

#[test]
fn review_passes_a_perfect_game() {
    for start in ["-", "ooooM/ooooo/ooMoo/ooooo/Moooo", "4 abba/baab/-/-"] {
        let mut page = Page::open(start);
        while !page.view().is_over {
            page.act(Action::Hint);
            let mv = page.view().play.unwrap().hint.unwrap();
            page.make(mv.from, mv.to);
        }
        assert_eq!(slips(&mut page), []);
    }
}

#[test]
fn perfect_plays_itself_to_a_win_that_review_passes() {
    let mut page = Page::open("-");
    for side in [Side::Second, Side::First] {
        page.act(Action::Seat(side, Player::Computer(Skill::Perfect)));
    }
    assert!(page.status().starts_with("Red wins!"));
    assert_eq!(slips(&mut page), []);
}

#[test]
fn review_finds_a_planted_blunder_in_each_game() {
    let games = [
        (
            "-",
            "4 4 4 4 1",
            4,
            "Column 1 turns a win into a loss. Yellow replies: Column 3. That move takes the place where the other side would make a threat. Column 4 wins in 19 moves.",
        ),
        (
            "M.o.M/.oM../...../...../..... m",
            "B,3=U",
            0,
            "B3 to A3 turns a win into a loss. That move puts all three Musketeers in one line. B3 to B2 wins in 2 moves.",
        ),
        (
            "2 ab/ba/-/-",
            "1>3 3>4 2>1 2>4",
            1,
            "Tube 3 to 4 wastes 1 move. That move only swaps one tube for another. Tube 2 to 1 finishes in 2 moves.",
        ),
    ];
    for (start, moves, ply, text) in games {
        let mut page = Page::open(start);
        page.type_all(moves);
        assert_eq!(slips(&mut page).iter().map(|&(ply, _)| ply).collect::<Vec<_>>(), [ply]);
        page.act(Action::GoTo(ply));
        assert_eq!(page.view().status.detail, text);
    }
}

#[test]
fn trying_again_judges_the_move_and_leaves_the_game_whole() {
    let mut page = Page::open("-");
    page.type_all("4 4 4 4 1 2");
    let played = page.table.stored().unwrap().line;
    assert_eq!(page.act(Action::TryAgain(4)).branch, Some(Branch::Detour));
    page.type_all("7");
    assert!(page.status().contains("That does not work."), "{}", page.status());
    page.act(Action::Retry);
    page.type_all("4");
    assert!(page.status().ends_with("That works. Column 4 keeps the win."));
    assert_eq!(page.act(Action::Review(true)).branch, Some(Branch::Rejoin));
    assert_eq!(page.table.stored().unwrap().line, played);
}

#[test]
fn review_finds_the_moves_that_change_the_length_of_a_three_musketeers_game() {
    let mut page = Page::open("ooooM/ooooo/ooMoo/ooooo/Moooo");
    page.type_all("A,5=L B,5=U C,3=L");
    let opening = slips(&mut page);
    assert!(
        matches!(&opening[..], [(2, text)] if text.starts_with("C3 to C2 loses 1 move sooner."))
    );
    let mut page = Page::open("....o/o.Mo./...o./...M./.o.M. c");
    page.type_all("B,4=U");
    assert!(slips(&mut page)[0].1.starts_with("B4 to A4 puts the win off by 2 moves."));
}
