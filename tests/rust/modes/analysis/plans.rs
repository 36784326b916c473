//! Plans in Hint and Analysis, and trying them.

use parlour::Side;
use parlour::internals::Dice;

use crate::support::Page;
use crate::support::actions::{press, touch};

/// Yellow has just moved, and has a plan with a pair in columns 6 and 7, and column 5 to spare.
const PLANNED: &str = "4444433331163411113756";
/// The Cardinal, to move, can begin a forced march.
const MARCH: &str = "...../.oo../M..M./.oo.M/o.... c";

#[test]
fn analysis_draws_and_tells_the_plan_after_the_values() {
    let mut page = Page::open(PLANNED);
    page.act_alone("start.analysis");
    assert!(page.questions().iter().all(|question| !question.contains("Plan")));
    page.think();
    let plan = page.view().drawing.plan.unwrap();
    assert_eq!((plan.side, plan.pairs, plan.spares), (Side::Second, vec![[26, 34]], vec![4]));
    assert!(page.status().contains("Yellow cannot be stopped now"), "{}", page.status());
    assert!(page.status().ends_with("Red playing under the threat in column 2."));
}

#[test]
fn a_hint_gives_the_plan_with_its_move_and_not_before() {
    let mut page = Page::open(&PLANNED[..21]);
    page.act("table.nudge");
    assert!(page.view().drawing.plan.is_none() && !page.allows("start.rehearsal"));
    page.act("table.nudge");
    let drawing = page.view().drawing;
    assert!(drawing.plan.is_some() && drawing.advised.is_some());
    assert!(
        page.status().contains("Yellow cannot be stopped now")
            && page.is_offered("start.rehearsal")
    );
}

#[test]
fn a_hint_that_says_to_choose_shows_the_choices() {
    let mut page = Page::open("-");
    page.act("table.nudge");
    assert!(page.status().ends_with("Choose from these: Column 4, Column 5, Column 6."));
    assert_eq!(Vec::from_iter(page.view().drawing.shortlist.iter().map(|mv| mv.to)), [3, 4, 5]);
}

#[test]
fn a_march_is_drawn_to_its_end() {
    let mut page = Page::open(MARCH);
    page.act("table.hint");
    let march = page.view().drawing.plan.unwrap().march;
    assert!(march.len() >= 4 && march.first().copied() == page.view().drawing.advised);
    march.into_iter().for_each(|mv| page.make(mv.from, mv.to));
    assert!(page.status().starts_with("Cardinal Richelieu's men win!"));
}

#[test]
fn holding_a_plan_refuses_other_moves_with_the_rule_and_wins() {
    for (start, first) in [(PLANNED, "start.analysis"), (MARCH, "table.hint")] {
        let mut page = Page::open(start);
        let game = page.saved().moves;
        page.act_all([first, "start.rehearsal"]);
        while !page.view().is_over {
            let (before, mut choices) = (page.view().length, page.view().hand.choices.into_iter());
            while page.view().length == before {
                let choice = choices.next().unwrap();
                page.make(choice.from, choice.to);
                assert!(
                    page.view().length > before || page.status().contains("Here its rule is"),
                    "{}",
                    page.status()
                );
                page.act("table.dismiss");
            }
            page.reload();
        }
        assert!(
            page.status().starts_with("You win!") && page.status().contains("You kept to the plan"),
            "{}",
            page.status()
        );
        page.act("rehearsal.leave");
        assert_eq!((page.view().top, page.saved().moves), ("versus", game));
    }
}

#[test]
fn trying_to_break_a_plan_shows_each_rule_answer() {
    let mut page = Page::open(PLANNED);
    page.act_all([
        press("start.analysis"),
        press("start.rehearsal"),
        press("rehearsal.swapSides"),
        touch(6),
    ]);
    assert!(page.status().ends_with("(Column 6) by the rule “take the other place of the pair”."));
    let mut said = String::new();
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        while let Some(choice) = dice.pick(&page.view().hand.choices) {
            page.act(touch(choice.to));
            said += &page.status();
        }
        assert!(page.status().contains("The plan answered every move."), "{}", page.status());
        assert!(page.status().starts_with("The computer wins"), "{}", page.status());
        page.act("rehearsal.again");
    }
    assert!(said.contains("by the rule “answer on top of the last disc”."));
}
