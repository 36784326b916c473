//! Show me.

use crate::support::actions::touch;
use crate::support::{MUSKETEERS, Page};

#[test]
fn a_shown_variation_owns_up_to_its_estimates() {
    let mut page = Page::open(MUSKETEERS);
    page.type_all("C,3=D C,4=L E,1=R B,4=D A,5=D A,4=D B,5=L");
    page.act("table.hint");
    page.act("start.demonstration");
    while !page.view().is_over {
        page.act("table.redo");
    }
    assert!(page.status().contains("were estimates"), "{}", page.status());
}

#[test]
fn show_me_steps_through_a_side_line_and_leaves_the_game_as_it_was() {
    let mut page = Page::open("-");
    page.type_all("4 4 3 3");
    let line = |page: &Page| (page.saved().moves, page.saved().place);
    let stored = line(&page);
    page.act("table.hint");
    page.act("start.demonstration");
    assert_eq!(page.view().place, 1);
    assert!(page.status().starts_with("Variation · Yellow to move | Column "), "{}", page.status());
    assert!(page.act(touch(6)).cue.is_some() && page.view().place == 1);
    for _ in 0..3 {
        page.act("table.redo");
    }
    assert_eq!(page.status(), "Variation · Red wins! | Four in a row, side by side.");
    assert_eq!(line(&page), stored);
    page.act("demonstration.leave");
    assert_eq!((page.moves().len(), line(&page)), (4, stored));
}
