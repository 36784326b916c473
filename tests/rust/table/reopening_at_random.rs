//! A mode's state is what is stored: opening it again gives the same view and the same future.

use parlour::internals::{Dice, Locale};
use serde_json::{Value, json};

use crate::support::actions::{warn_of, with};
use crate::support::rambling::{Rambler, rambles};
use crate::support::{Page, at_same_moments};

/// Gives a tab what the page tells it afresh, and clears what need not outlast a reload.
fn settle(page: &mut Page) -> Value {
    page.act_alone(warn_of(true, true));
    page.act_alone(with("live.connect", json!({ "relay": "absent", "isFriendHere": false })));
    page.take_progress();
    page.think();
    page.act_alone("table.dismiss");
    json!(page.table.view(Locale::english()))
}

#[test]
fn a_table_that_is_opened_again_has_the_same_view_and_the_same_future() {
    rambles(60, |mut rambler| {
        for _ in 0..12 {
            (0..rambler.dice.below(8)).for_each(|_| rambler.step());
            let action = rambler.next_action();
            rambler.page.act_alone(action);
            rambler.note_modes();
            let reopened = rambler.page.device.twin().open_latest();
            assert_eq!(reopened.saved(), rambler.page.saved(), "a change was not stored");

            let mut twins = [rambler, Rambler { page: reopened, dice: Dice::new(0) }];
            let mut views = Vec::new();
            at_same_moments(&mut twins, |twin| views.push(settle(&mut twin.page)));
            assert_eq!(views[0], views[1]);
            for _ in 0..4 {
                let action = twins[0].next_action();
                let mut outcomes = Vec::new();
                at_same_moments(&mut twins, |Rambler { page, .. }| {
                    let is_refused = page.act(action.clone()).is_refused;
                    outcomes.push((
                        is_refused,
                        json!(page.table.view(Locale::english())),
                        page.device.sheets().len(),
                    ));
                });
                assert_eq!(outcomes[0], outcomes[1], "after {action:?}");
            }
            [rambler, _] = twins;
        }
    });
}
