//! Reviews, and trying another move.

use std::collections::BTreeMap;

use parlour::Side;
use parlour::internals::{Player, Skill};

use crate::support::actions::{EASY, GENTLE, PEOPLE, go_to, press, seat, touch, try_again};
use crate::support::{MUSKETEERS, Musketeers, Page, game_between, wander};

fn slips(page: &mut Page) -> Vec<(usize, String)> {
    page.act("start.review");
    let review = page.modes().review.unwrap().findings.unwrap();
    assert!(review.points.iter().all(|point| point.as_ref().is_some_and(|point| point.is_proven)));
    let told = |ply| {
        page.act(go_to(ply));
        (ply, parts(page))
    };
    review.slips.iter().map(|slip| slip.ply).map(told).collect()
}

#[test]
fn review_passes_a_perfect_game() {
    for start in ["-", "ooooM/ooooo/ooMoo/ooooo/Moooo", "4 abba/baab/-/-"] {
        let mut page = Page::open(start);
        while !page.view().is_over {
            page.act("table.hint");
            let mv = page.view().drawing.advised.unwrap();
            page.make(mv.from, mv.to);
        }
        assert_eq!(slips(&mut page), []);
    }
}

#[test]
fn perfect_plays_itself_to_a_win_that_review_passes() {
    let mut page = Page::open("-");
    for side in [Side::Second, Side::First] {
        page.act(seat(side, Player::Computer(Skill::Perfect)));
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
            "Column 1 turns a win into a loss. | Yellow replies: Column 3. That reply takes the place where Red would make a threat. | Column 4 wins in 19 moves.",
        ),
        (
            "M.o.M/.oM../...../...../..... m",
            "B,3=U",
            0,
            "B3 to A3 turns a win into a loss. It puts all three Musketeers in one line. |  | B3 to B2 wins in 2 moves. That better move makes the only capture that keeps the Musketeers out of one line.",
        ),
        (
            "2 ab/ba/-/-",
            "1>3 3>4 2>1 2>4",
            1,
            "Tube 3 to 4 wastes 1 move. It only swaps one tube for another. |  | Tube 2 to 1 finishes in 2 moves. That better move completes a tube.",
        ),
    ];
    for (start, moves, ply, text) in games {
        let mut page = Page::open(start);
        page.type_all(moves);
        assert_eq!(slips(&mut page).iter().map(|&(ply, _)| ply).collect::<Vec<_>>(), [ply]);
        page.act(go_to(ply));
        assert_eq!((parts(&page), page.view().status.detail), (text.to_owned(), String::new()));
    }
}

#[test]
fn trying_again_judges_the_move_and_leaves_the_game_whole() {
    let mut page = Page::open("-");
    page.type_all("4 4 4 4 1 2");
    let played = page.saved().moves;
    page.act_all(try_again(4));
    page.type_all("7");
    assert!(page.status().contains("That does not work."), "{}", page.status());
    page.act("retry.again");
    page.type_all("4");
    assert!(page.status().ends_with("That works. Column 4 keeps the win."));
    page.reload();
    assert!(page.status().ends_with("That works. Column 4 keeps the win."));
    page.act("retry.leave");
    assert_eq!((page.view().top, page.saved().moves), ("review", played));
    assert_eq!(page.device.games().len(), 1, "a try is no game of its own");
    let beginnings = Vec::from_iter(page.device.lines().iter().map(|line| line[..9].to_owned()));
    assert_eq!(beginnings, ["4 4 4 4 1", "4 4 4 4 4", "4 4 4 4 7"]);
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

#[test]
fn closing_a_review_goes_back_to_the_end_of_the_game() {
    let mut page = Page::open_without_book(&game_between(
        "-",
        "1 2 1 2 1 3 1",
        [Player::Person, GENTLE],
        ["", ""],
    ));
    page.act_all([press("start.review"), go_to(2), press("review.close")]);
    assert_eq!((page.view().place, page.view().is_over), (7, true));
}

#[test]
fn the_computer_answers_a_move_that_is_played_again_from_a_review() {
    let mut page =
        Page::open_without_book(&game_between("-", "1 2 1 2", [Player::Person, GENTLE], ["", ""]));
    page.act_all([press("start.review"), press("table.undo"), touch(0)]);
    assert_eq!(page.view().place, 4);
    assert!(page.status().starts_with("Your move"));
}

#[test]
fn a_review_calls_people_by_their_names() {
    let mut page = Page::open(&game_between("-", "4 4 4 4 1", PEOPLE, ["Ann", "Bo"]));
    page.act("start.review");
    let review = page.modes().review.unwrap().findings.unwrap();
    assert_eq!(review.slips[0].heading, "Move 5, Ann");
    assert_eq!(review.ends, ["Ann winning", "Bo winning"]);
}

#[test]
fn a_review_puts_what_changed_the_result_first_and_leaves_out_the_computers_dawdling() {
    let game = wander(Musketeers::default(), 3, |_| false);
    let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
    let slips = |players| {
        let mut page = Page::open(&game_between(MUSKETEERS, &moves.join(" "), players, ["", ""]));
        page.act("start.review");
        let slips = page.modes().review.unwrap().findings.unwrap().slips.into_iter();
        Vec::from_iter(
            slips.map(|it| (!it.text.contains("to a loss"), it.heading.ends_with("Cardinal"))),
        )
    };
    let (of_people, of_computer) = (slips(PEOPLE), slips([Player::Person, EASY]));
    assert!(of_people.contains(&(true, true)) && !of_computer.contains(&(true, true)));
    assert!(of_computer.is_sorted_by_key(|&(is_minor, _)| is_minor) && !of_computer[0].0);
}

#[test]
fn the_move_that_lost_at_once_heads_a_review_and_a_try_hides_the_marks() {
    let moves = "A,5=D A,4=R B,5=D B,4=R E,1=U E,2=L D,1=U";
    let mut page = Page::open(&game_between(MUSKETEERS, moves, PEOPLE, ["", ""]));
    page.act("start.review");
    page.act("start.analysis");
    let worst = page.modes().review.unwrap().findings.unwrap().slips.remove(0);
    page.act(go_to(worst.ply));
    assert!(parts(&page).starts_with("D1 to C1 loses at once."), "{}", parts(&page));
    page.act_all(try_again(worst.ply));
    assert!(page.modes().analysis.is_none());
}

#[test]
fn a_review_lists_a_slip_that_analysis_knows_exactly() {
    let mut page = Page::open(MUSKETEERS);
    page.type_all(
        "A,5=D A,4=R E,1=R B,4=U E,2=R D,1=D E,3=U E,1=R B,5=D C,4=U C,3=L D,2=L D,3=R D,1=R \
         C,2=D E,2=R D,4=D D,5=L E,4=L C,1=D D,2=L E,5=U C,5=D D,4=L E,3=U",
    );
    page.act("start.review");
    let slips = page.modes().review.unwrap().findings.unwrap().slips;
    assert!(slips.iter().any(|slip| slip.ply == 18), "{slips:?}");
}

#[test]
fn a_mistake_has_three_parts_and_a_try_hides_the_answer() {
    let mut page = Page::open("-");
    page.type_all("4 4 3 1");
    page.act("start.review");
    let slip = page.modes().review.unwrap().findings.unwrap().slips.pop().unwrap();
    page.act(go_to(slip.ply));
    let told = parts(&page);
    assert!(
        told.starts_with(
            "Column 1 turns a win into a loss. It lets Red make two threats. | Red replies: "
        ),
        "{told}"
    );
    page.act_all(try_again(slip.ply));
    assert_eq!(
        (page.view().drawing.advised, page.view().status.detail.contains("Column")),
        (None, false)
    );
    page.act("retry.leave");
    page.act(go_to(slip.ply));
    page.act("start.demonstration");
    assert_eq!(page.moves(), ["1"]);
    assert!(page.status().contains("two threats"));
    page.act("demonstration.leave");
    assert!(page.modes().review.unwrap().findings.is_some());
}

#[test]
fn the_story_names_the_move_that_lost_the_threat_that_won_and_the_plan() {
    let mut page = Page::open("44444333311634111137567555566656777722");
    page.act_all([go_to(3), press("start.review")]);
    assert_eq!(
        page.view().status.detail,
        "Red lost the game with move 11 (Column 1). From move 22 nothing could be done: Yellow had a plan that \
         answers every move. Yellow won by the threat in column 2, row 2 from the bottom, which stood from move \
         10 until Red ran out of safe moves."
    );
    assert_eq!(page.view().drawing.reason.unwrap().cells, [4 * 7 + 1]);
    page.act(go_to(20));
    assert!(page.view().drawing.plan.is_none());
    page.act(go_to(22));
    assert_eq!(page.view().drawing.plan.unwrap().side, Side::Second);
    assert!(page.is_offered("start.rehearsal"));
}

#[test]
fn every_kind_of_game_has_a_true_story() {
    let stories = [
        ("4433552", "Move 5 finished it: it makes two threats at once"),
        ("1212121", "Move 6 ended it: it leaves Red's four open."),
        ("4453", "Red has been losing since move 3 (Column 5)"),
        (
            "........./........./........./........./........./........./.........\n5 1 5 2 5 3 5",
            "Move 6 ended it",
        ),
        ("4141414", "Red had a forced win from the start, and never let it go."),
        ("3", "Red let the win go with move 1 (Column 3), and then it was a draw with best play."),
        ("..../..../..../....\n1 2", "With best play the game was a draw from the start,"),
        (
            "M.o.M/.oM../...../...../..... m\nB,3=U",
            "The Musketeers lost the game with move 1 (B3 to A3).",
        ),
    ];
    for (game, story) in stories {
        let mut page = Page::open(game);
        page.act("start.review");
        assert!(page.status().contains(story), "{game}: {}", page.status());
    }
}

/// The three parts of the mistake that comes next on the board.
fn parts(page: &Page) -> String {
    let mistake = page.modes().review.unwrap().mistake.unwrap();
    [mistake.played, mistake.allowed.unwrap_or_default(), mistake.better].join(" | ")
}

/// What is said at each of a reviewed game's mistakes, and whether a refutation is drawn.
fn mistakes(columns: &str) -> BTreeMap<usize, (String, bool)> {
    let mut page = Page::open("-");
    columns.chars().for_each(|column| page.type_all(&column.to_string()));
    page.act("start.review");
    let slips = page.modes().review.unwrap().findings.unwrap().slips;
    let mut told = |ply| {
        page.act(go_to(ply));
        let drawing = page.view().drawing;
        (
            parts(&page),
            drawing.reply.is_some()
                && (drawing.reason.is_some() || page.is_offered("start.rehearsal")),
        )
    };
    slips.iter().map(|slip| (slip.ply + 1, told(slip.ply))).collect()
}

#[test]
fn a_mistake_is_explained_by_its_refutation() {
    let mistakes = mistakes("4444462551552522542666121136671177");
    assert!(mistakes.len() >= 3, "{mistakes:?}");
    assert!(mistakes[&21].1 && !mistakes[&7].1, "only a reason that singles the move out is drawn");
    assert!(
        mistakes[&7].0.contains("Yellow replies: Column 3. No simple rule shows why"),
        "{mistakes:?}"
    );
    let (text, _) = &mistakes[&21];
    assert!(text.contains("| Yellow replies: Column 6. After that reply a fixed plan"), "{text}");
    assert!(text.ends_with("| Any other move keeps the win."), "{text}");
}

#[test]
fn an_oversight_in_a_lost_game_is_shown() {
    let mistakes = mistakes("4131526");
    let (text, _) = &mistakes[&4];
    assert!(text.contains("sooner. It lets Red make two threats."), "{text}");
}

#[test]
fn each_move_of_a_try_is_judged_and_the_computer_answers() {
    let mut page = Page::open("4433");
    page.act_all(try_again(4));
    page.act(touch(2));
    assert_eq!(
        (page.view().length, page.view().status.detail.as_str()),
        (6, "That works. Column 3 keeps the win.")
    );
    let mut losing =
        page.view().hand.choices.into_iter().map(|choice| choice.to).filter(|&column| {
            page.act(touch(column));
            let fails = page.status().contains("That does not work.");
            page.act("retry.again");
            assert_eq!(page.view().length, 6);
            fails
        });
    assert!(losing.next().is_some());
}

#[test]
fn a_four_that_is_left_open_is_a_mistake_on_a_board_that_is_too_large_to_solve() {
    let mut page = Page::open(&(["........."; 7].join("/") + "\n5 1 5 2 5 3 5"));
    page.act_all([press("start.review"), go_to(5)]);
    assert!(
        parts(&page).starts_with("Column 3 loses at once. It leaves Red's four open."),
        "{}",
        parts(&page)
    );
    assert!(parts(&page).contains("| Column 5 does not lose at once."), "{}", parts(&page));
}
