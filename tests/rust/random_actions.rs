//! Random actions in every mode, with answers that come late, in part or never.

use std::collections::BTreeSet;

use parlour::internals::{
    Action, Branch, CATALOGUES, Command, Dice, Difficulty, EngineState, Extent, Locale, Options,
    Player, PuzzleSource, Record, Skill, Step, restore_table,
};
use parlour::{Side, Size};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support::{Page, seeded};

/// Short games, so that endings, reviews and solutions are all reached.
const STARTS: [&str; 6] = [
    "..../..../..../....",
    "oo.M./.o.../....M/M..oo/..ooo",
    "3 acc/aca/bbb/-",
    "2 ab/ba/-/-",
    r#"{"format":"parlour","version":1,"game":"ball-sort","start":"2 ab/ac/bc/-","moves":["1>4"],"place":1}"#,
    include_str!("../fixtures/saved-puzzle-1.json"),
];
const STEPS: usize = 150;

fn random_action(page: &Page, dice: &mut Dice) -> Action {
    let view = page.view();
    let (place, spot) = (dice.below(view.length + 2), dice.below(view.board.spots.len() + 1));
    let side = *dice.pick(&[Side::First, Side::Second]).unwrap();
    let player = dice.pick(&Skill::ALL).copied().filter(|_| dice.below(2) == 0);
    let player = player.map_or(Player::Person, Player::Computer);
    let play = view.play.unwrap();
    if let Some(choice) = dice.pick(&play.options).filter(|_| dice.below(2) == 0) {
        let is_lifted = choice.from == play.lifted;
        return Action::Touch(choice.from.filter(|_| !is_lifted).unwrap_or(choice.to));
    }
    let options = Options::sized(Size::new(3 + dice.below(3), 3 + dice.below(3)));
    let typed = dice.pick(&["1", "2 3", "undo", "redo", "hint", "quit", "a,4=l", "?"]).unwrap();
    let state = [EngineState::Failed, EngineState::BookMissing, EngineState::Fetching(spot)];
    let actions = [
        Action::Touch(spot),
        Action::Release(spot),
        Action::PutBack,
        Action::Type((*typed).into()),
        Action::Undo,
        Action::Redo,
        Action::GoTo(place),
        Action::Resume,
        Action::Restart,
        Action::NewGame(options.clone(), [Player::Person, player], None),
        Action::PlayAgain,
        Action::NewPuzzle(PuzzleSource::Endless(Difficulty::Easy)),
        Action::Seat(side, player),
        Action::SwapTurn,
        Action::Hint,
        Action::Nudge,
        Action::Invite(options, side, ["Ann".into(), String::new()]),
        Action::Sent,
        Action::Resign(spot % 2 == 0),
        Action::WarnOfBlunders(true),
        Action::ShowMe,
        Action::Rescue,
        Action::ShowFewest,
        Action::ShowSolution,
        Action::Solve,
        Action::Level(1 + spot as u32 % 2),
        Action::AddStack,
        Action::Pause,
        Action::LeaveSolution,
        Action::WarnOfDeadEnds(spot % 2 == 0),
        Action::Analyse(spot % 4 == 0),
        Action::Review(spot % 2 == 0),
        Action::TryAgain(place),
        Action::Retry,
        Action::Tick,
        Action::Tick,
        Action::Tick,
        Action::Reconsider,
        Action::Recap,
        Action::Engine(*dice.pick(&state).unwrap()),
        Action::Engine(EngineState::Ready),
    ];
    dice.pick(&actions).unwrap().clone()
}

/// An answer to one of the open questions: the whole of it, or the first part that there is.
fn some_answer(page: &mut Page, dice: &mut Dice) -> Option<Action> {
    let question = dice.pick(&page.questions())?.clone();
    let wants_part = dice.below(3) == 0;
    page.worker.ask(serde_json::from_str(&question).unwrap());
    let (answer, is_complete) = loop {
        match page.worker.step() {
            Step::Working(Some(part)) if wants_part => break (part, false),
            Step::Working(_) => {}
            Step::Done(whole) => break (whole, true),
        }
    };
    Some(Action::Answer(question, serde_json::to_string(&answer).unwrap(), is_complete))
}

/// Whether storing `after` in the place of `before` loses only what the player may be taken to give up.
fn may_replace(before: &Record, after: &Record, was_finished: bool, action: &Action) -> bool {
    let kept = before.moves.iter().zip(&after.moves).take_while(|(old, new)| old == new).count();
    if kept == before.moves.len() {
        return before.start == after.start || before.moves.is_empty();
    }
    let is_move =
        matches!(action, Action::Touch(_) | Action::Release(_) | Action::Type(_) | Action::Tick);
    let is_taken_back =
        before.settings.puzzle.is_some() && *action == Action::Tick && after.moves.len() == kept;
    let is_played_over = kept == before.place && before.moves.len() - kept < 4 && !was_finished;
    before.start == after.start && is_move && (is_taken_back || is_played_over)
}

/// Plays at random, and gives the offers that it met.
fn ramble(start: &str, seed: u64, locale: &Locale) -> BTreeSet<String> {
    let (mut page, dice) = (Page::open_without_book(start), &mut Dice::new(seed));
    let (mut late, mut offers) = (Vec::new(), BTreeSet::new());
    // The game as it was left for a side line.
    let mut reviewed: Option<Record> = None;
    for _ in 0..STEPS {
        late.extend((dice.below(2) == 0).then(|| some_answer(&mut page, dice)).flatten());
        let action = match late.len() {
            1.. if dice.below(3) > 0 => late.swap_remove(dice.below(late.len())),
            _ => random_action(&page, dice),
        };
        let before = page.table.record().unwrap();
        let was_finished = page.table.summary(locale).is_finished;
        let effect = page.table.act(action.clone(), locale);
        let after = page.table.record().unwrap();
        match effect.branch {
            Some(Branch::Detour) => reviewed = Some(before),
            Some(Branch::Rejoin) => {
                // A solution that is asked for on the way counts against the level.
                let mut left = reviewed.take().unwrap();
                left.settings.ladder = after.settings.ladder;
                assert_eq!(left, after);
            }
            Some(Branch::New | Branch::Fork) => reviewed = None,
            None => assert!(
                reviewed.is_some() || may_replace(&before, &after, was_finished, &action),
                "{action:?} turned {before:?} into {after:?}"
            ),
        }
        let restored = restore_table(&page.table.stored().unwrap(), 0).unwrap();
        assert_eq!((restored.record(), restored.stored()), (Some(after), page.table.stored()));
        let view = page.table.view(Extent::Near, locale);
        let words =
            format!("{} {} {}", view.status.headline, view.status.detail, effect.transcript);
        assert!(!words.contains("{$"), "a variable is missing in {words}");
        offers.extend(view.status.offers.iter().map(|offer| format!("{:?}", offer.command)));
    }
    assert_is_not_stuck(&mut page);
    offers
}

/// Once the engine and the clock have had their way, nothing is awaited and there is a way on.
fn assert_is_not_stuck(page: &mut Page) {
    page.act(Action::Engine(EngineState::Ready));
    let (view, status) = (page.view(), page.status());
    let play = view.play.unwrap();
    assert!(!status.contains('…') && !page.offers().contains(&Command::Pause), "{status}");
    let can_go_on =
        !play.options.is_empty() || !view.status.offers.is_empty() || play.review.is_some();
    assert!(can_go_on || status.starts_with("No moves left"), "{status}");
}

#[test]
fn no_run_of_actions_panics_sticks_or_loses_a_move() {
    let locales: Vec<_> =
        CATALOGUES.iter().map(|(tag, text)| Locale::new(tag, (*text).into())).collect();
    let offers = std::cell::RefCell::new(BTreeSet::new());
    let run = |(start, seed, locale): (usize, u64, usize)| {
        offers.borrow_mut().extend(ramble(STARTS[start], seed, &locales[locale]));
        Ok(())
    };
    TestRunner::new(seeded(60))
        .run(&(0..STARTS.len(), any::<u64>(), 0..locales.len()), run)
        .unwrap();
    for of_a_mode in
        ["PlayAgain", "Restart", "Retry", "Pause", "Resume", "Rescue", "RetryEngine", "AddStack"]
    {
        assert!(offers.borrow().contains(of_a_mode), "{of_a_mode} was never offered");
    }
}
