//! Random actions in every mode, with answers that come late, in part or never.

use std::collections::BTreeSet;

use parlour::internals::{CATALOGUES, Locale, Player, SavedGame, Step};
use serde_json::{Value, json};

use crate::support::actions::{Act, engine, enter, press, with};
use crate::support::rambling::{Rambler, rambles};
use crate::support::{Page, read};

const STEPS: usize = 150;

/// An answer to one of the open questions: the whole of it, or the first part that there is.
fn some_answer(Rambler { page, dice }: &mut Rambler) -> Option<Act> {
    let question = dice.pick(&page.questions())?.clone();
    if dice.below(3) > 0 {
        return Some(page.answer(question));
    }
    page.worker.ask(serde_json::from_str(&question).unwrap());
    let (answer, is_complete) = loop {
        match page.worker.step() {
            Step::Working(Some(part)) => break (part, false),
            Step::Working(None) => {}
            Step::Done(whole) => break (whole, true),
        }
    };
    let answer = serde_json::to_string(&answer).unwrap();
    Some(with(
        "news.answer",
        json!({ "question": question, "answer": answer, "isComplete": is_complete }),
    ))
}

/// All that a refusal must leave alone. It may say why, in place of the status's detail.
fn state_of(page: &Page) -> (Value, SavedGame) {
    let mut view = json!(page.table.view(Locale::english()));
    (view["status"]["detail"], view["status"]["tone"]) = Default::default();
    (view, page.saved())
}

fn assert_refuses_what_is_not_allowed(rambler: &mut Rambler, commands: &BTreeSet<String>) {
    let (view, allowed, before) =
        (rambler.page.view(), rambler.page.allowed(), state_of(&rambler.page));
    for command in commands.iter().filter(|command| !allowed.contains(command)) {
        let Some(action) = rambler.action_for(command, &view) else { continue };
        assert!(rambler.page.act_alone(action.clone()).is_refused, "{action:?}");
    }
    for word in ["undo", "redo", "hint"] {
        if !allowed.contains(&format!("table.{word}")) {
            rambler.page.act_alone(enter(word));
        }
    }
    assert_eq!(state_of(&rambler.page), before);
}

/// Once the engine and the clock have had their way, nothing is awaited and there is a way on.
fn assert_is_not_stuck(page: &mut Page) {
    page.act(engine("ready"));
    let (view, status) = (page.view(), page.status());
    assert!(!status.contains('…') && !page.is_offered("solution.pause"), "{status}");
    let can_go_on = page.allows("table.move") && view.top == "editor"
        || !view.hand.choices.is_empty()
        || !page.offers().is_empty()
        || page.allows("survey.saw");
    let is_at_rest = ["review", "survey", "friend", "live"].contains(&view.top)
        || status.starts_with("No moves left");
    let ways_back = [
        "review.close",
        "table.undo",
        "table.redo",
        "solitaire.addTube",
        "mystery.addTube",
        "survey.takeBack",
    ];
    assert!(can_go_on || is_at_rest && ways_back.iter().any(|it| page.allows(it)), "{status}");
    let mover = view.seats.iter().find(|seat| seat.is_to_move).map(|seat| seat.player);
    if matches!(mover, Some(Player::Computer(_))) {
        // It has not moved, so it is waiting in the middle of the line, or the board is not in play.
        let is_explained = page.allows("table.resume") || ["review", "editor"].contains(&view.top);
        assert!(is_explained, "the computer is silent: {status}");
    }
}

/// Whether an action may drop the moves of a game from `kept` on, since the player gives them up.
fn may_drop(before: &SavedGame, was_finished: bool, kept: usize, action: &Act) -> bool {
    let is_few = before.moves.len() - kept < 4 && !was_finished;
    match before.modes.get("friend") {
        Some(friend) => kept as u64 >= friend["settled"].as_u64().unwrap(),
        None if before.modes.contains_key("live") => ["allowTakeBack", "freeSeat", "rematch"]
            .iter()
            .any(|it| action.name == format!("live.{it}")),
        // A wrong move is taken back, and may have been played over others.
        None if action.name == "table.tick" => before.moves.len() - kept < 4,
        None => {
            is_few
                && ["touch", "release", "type", "restart"]
                    .iter()
                    .any(|it| action.name == format!("table.{it}"))
        }
    }
}

/// Acts, and checks that the words are whole and that the game has lost nothing.
fn act_without_loss(page: &mut Page, action: Act, locale: &Locale) {
    let (before, was_finished) = (page.saved(), page.view().is_finished);
    let effect = page.act_in(action.clone(), locale);
    assert!(!effect.is_refused, "{action:?}");
    let status = page.table.view(locale).table.status;
    let words = format!("{} {} {}", status.headline, status.detail, effect.transcript);
    assert!(!words.contains("{$"), "a variable is missing in {words}");

    let after = effect.left.first().map_or_else(|| page.saved(), |left| read(&left.entry.text));
    let variations =
        after.tree.variations.iter().map(|it| [&after.moves[..it.after], &it.steps].concat());
    let shared = |line: Vec<String>| {
        line.iter().zip(&before.moves).take_while(|(new, old)| new == old).count()
    };
    let kept = variations.chain([after.moves.clone()]).map(shared).max().unwrap();
    assert_eq!((&after.id, &after.start), (&before.id, &before.start));
    assert!(
        kept == before.moves.len() || may_drop(&before, was_finished, kept, &action),
        "{action:?} turned {before:?} into {after:?}"
    );
}

#[test]
fn no_run_of_actions_gets_past_a_refusal_sticks_or_loses_a_move() {
    let locales =
        Vec::from_iter(CATALOGUES.iter().map(|(tag, text)| Locale::new(tag, (*text).into())));
    let (commands, offered) =
        (std::cell::RefCell::new(BTreeSet::new()), std::cell::RefCell::new(BTreeSet::new()));
    rambles(81, |mut rambler| {
        let (locale, mut late) = (&locales[rambler.dice.below(locales.len())], Vec::new());
        // So that the start with a hint at a dead end gets its answer, whatever the dice do next.
        rambler.page.think();
        for _ in 0..STEPS {
            rambler.note_modes();
            commands.borrow_mut().extend(rambler.page.allowed());
            for offer in rambler.page.offers() {
                // A solution's Back and Next keep their places even at its ends.
                let is_step = ["undo", "redo", "Steps"].iter().any(|it| offer.ends_with(it));
                assert!(is_step || rambler.page.allows(&offer), "{offer} is not allowed");
                offered.borrow_mut().insert(offer);
            }
            match rambler.dice.below(80) {
                0..3 => assert_is_not_stuck(&mut rambler.page),
                3..9 => assert_refuses_what_is_not_allowed(&mut rambler, &commands.borrow()),
                9..20 => {
                    rambler.friends_reply().into_iter().for_each(|link| rambler.page.receive(&link))
                }
                _ => {}
            }
            if rambler.dice.below(2) == 0 {
                late.extend(some_answer(&mut rambler));
            }
            let troubles =
                [json!("failed"), json!("bookMissing"), json!({ "fetching": 9 }), json!("ready")];
            let action = match rambler.dice.below(60) {
                0..40 if !late.is_empty() => late.swap_remove(rambler.dice.below(late.len())),
                40..43 => engine(rambler.dice.pick(&troubles).unwrap().clone()),
                43 => press("news.reconsider"),
                44 => press("news.reworded"),
                _ => rambler.next_action(),
            };
            act_without_loss(&mut rambler.page, action, locale);
        }
        assert_is_not_stuck(&mut rambler.page);
    });
    let offers = "versus.playAgain table.restart retry.again solution.pause table.resume table.rescue table.retryEngine level.next friend.send friend.playOn live.send";
    for offer in offers.split(' ') {
        assert!(offered.borrow().contains(offer), "{offer} was never offered");
    }
}
