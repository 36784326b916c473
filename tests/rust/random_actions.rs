//! Random actions in every mode, with answers that come late, in part or never.

use std::collections::BTreeSet;

use parlour::internals::{
    Action, Again, Branch, CATALOGUES, Command, Connection, Dice, Difficulty, Editor, EngineState,
    Extent, GameKind, Key, Lesson, Locale, Options, Plan, Player, PuzzleSource, Record, RelayState,
    Skill, Step, View, restore_table, resume_table, write_friend_link,
};
use parlour::{Side, Size};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::support::{Page, lessons, seeded};

/// Short games, so that endings, reviews and solutions are all reached.
const STARTS: [&str; 10] = [
    "3 abc/cab/bca/-/- hidden",
    "3 ??a/??b/??c/- pour",
    "..../..../..../....",
    "oo.M./.o.../....M/M..oo/..ooo",
    "3 acc/aca/bbb/-",
    "2 ab/ba/-/-",
    r#"{"format":"parlour","version":1,"game":"ball-sort","start":"2 ab/ac/bc/-","moves":["1>4"],"place":1}"#,
    include_str!("../fixtures/saved-puzzle-1.json"),
    include_str!("../fixtures/saved-game-3.json"),
    include_str!("../fixtures/saved-game-6.json"),
];
const STEPS: usize = 150;

/// Touches the first or the second spot of a legal move, if there is one.
fn legal_touch(view: &View, dice: &mut Dice) -> Option<Action> {
    let play = view.play.as_ref()?;
    let choice = dice.pick(&play.choices)?;
    Some(Action::Touch(choice.from.filter(|_| choice.from != play.lifted).unwrap_or(choice.to)))
}

/// The link that a friend might send back, after a move, a resignation or nothing.
fn friends_reply(page: &Page, dice: &mut Dice) -> Option<Action> {
    let mut friend = Page::of_link(&write_friend_link(&page.table.record()?).ok()?);
    friend.act_alone(Action::TakeSeat);
    friend.act_alone(Action::Tick);
    for _ in 0..2 {
        let touch = legal_touch(&friend.view(), dice).filter(|_| dice.below(6) > 0);
        friend.act_alone(touch.unwrap_or(Action::Resign(dice.below(4) == 0)));
    }
    if dice.below(3) == 0 {
        friend.act_alone(Action::AskTakeBack);
    }
    let reply = Page::of_link(&write_friend_link(&friend.table.record()?).ok()?);
    Some(Action::Receive(reply.table.stored()?.into()))
}

/// One action of every sort, with values at random.
fn actions(page: &Page, view: &View, dice: &mut Dice) -> Vec<Action> {
    let (place, spot) = (dice.below(view.length + 2), dice.below(view.board.spots.len() + 1));
    let side = *dice.pick(&[Side::First, Side::Second]).unwrap();
    let player = dice.pick(&Skill::ALL).copied().filter(|_| dice.below(2) == 0);
    let player = player.map_or(Player::Person, Player::Computer);
    let size = Size::new(3 + dice.below(3), 3 + dice.below(3));
    let typed = dice.pick(&["1", "2 3", "undo", "redo", "hint", "quit", "a,4=l", "?"]).unwrap();
    let state = [EngineState::Failed, EngineState::BookMissing, EngineState::Fetching(spot)];
    let names = ["Ann".to_owned(), String::new()];
    let relay = *dice.pick(&[RelayState::Connecting, RelayState::Up, RelayState::Down]).unwrap();
    let mut actions = vec![
        Action::Touch(spot),
        Action::Release(spot),
        Action::PutBack,
        Action::Type((*typed).into()),
        Action::Undo,
        Action::Redo,
        Action::GoTo(place),
        Action::GoToLine(dice.below(3).checked_sub(1), place),
        Action::Practise([Plan::Today, Plan::Part(7)][spot % 2]),
        Action::PractiseHere,
        Action::Resume,
        Action::Restart,
        Action::NewGame(Options::sized(size), [Player::Person, player], None),
        Action::PlayAgain,
        Action::Again(*dice.pick(&[Again::Same, Again::Harder, Again::Easier]).unwrap()),
        Action::Guide(spot % 2 == 0),
        Action::NewPuzzle(PuzzleSource::Endless(Difficulty::Easy)),
        Action::Learn(dice.pick(&lessons::<Lesson>(view.game)).unwrap().clone()),
        Action::Seat(side, player),
        Action::Name(names.clone()),
        Action::SwapTurn,
        Action::Hint,
        Action::Nudge,
        Action::Invite(Options::sized(size), side, names.clone()),
        Action::InviteLive(Options::sized(size), side, names, Key(1)),
        Action::Connection(Connection { relay, is_friend_here: spot % 2 == 0, has_rematch: false }),
        Action::AskTakeBack,
        Action::AllowTakeBack,
        Action::RefuseTakeBack,
        Action::Watch,
        Action::TakeSeat,
        Action::Sent,
        Action::Resign(true),
        Action::Resign(false),
        Action::WarnOfBlunders(true),
        Action::ShowMe,
        Action::Rescue,
        Action::ShowFewest,
        Action::ShowSolution,
        Action::Solve,
        Action::Level(1 + spot as u32 % 2),
        Action::MysteryLevel(1),
        Action::Saw(dice.pick(&view.board.pieces).map_or('@', |piece| piece.symbol)),
        Action::Carried,
        Action::Deeper,
        Action::Restarted,
        Action::Unsay,
        Action::Picture(String::new()),
        Action::NextSteps,
        Action::EarlierSteps,
        Action::FewSteps(spot % 2 == 0),
        Action::AddStack,
        Action::Pause,
        Action::LeaveSolution,
        Action::WarnOfDeadEnds(spot % 2 == 0),
        Action::Analyse(spot % 4 == 0),
        Action::Review(true),
        Action::Review(false),
        Action::TryAgain(place),
        Action::Retry,
        Action::Brush(view.board.pieces.first().map(|piece| piece.symbol)),
        Action::Correct,
        Action::Rule("pour".into(), spot % 2 == 0),
        Action::Resize(size),
        Action::Clear,
        Action::Tick,
        Action::Tick,
        Action::Tick,
        Action::Reconsider,
        Action::Recap,
        Action::Engine(*dice.pick(&state).unwrap()),
        Action::Engine(EngineState::Ready),
    ];
    actions.extend(friends_reply(page, dice));
    actions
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
    let is_played_over = kept == before.place && before.moves.len() - kept < 4 && !was_finished;
    before.start == after.start
        && match &before.settings.kind {
            GameKind::Friend(friend) => kept >= friend.settled || *action == Action::AllowTakeBack,
            GameKind::PuzzleForTwo(_) if *action == Action::Tick && after.moves.len() == kept => {
                true
            }
            _ => is_move && is_played_over,
        }
}

/// All that a refusal must leave alone. It may say why, in place of the status's detail.
fn state_of(page: &Page) -> (Value, Option<Record>) {
    let mut view = serde_json::to_value(page.view()).unwrap();
    (view["status"]["detail"], view["status"]["tone"]) = Default::default();
    (view, page.table.record())
}

fn assert_refuses_what_is_not_allowed(page: &mut Page, actions: &[Action]) {
    let (allowed, before) = (page.view().allowed, state_of(page));
    for action in actions.iter().filter(|it| it.command().is_some_and(|it| !allowed.has(it))) {
        let effect = page.act_alone(action.clone());
        assert!(effect.is_refused && effect.branch.is_none(), "{action:?} gave {effect:?}");
        assert_eq!(state_of(page), before, "{action:?}");
    }
    let typed = [(Command::Undo, "undo"), (Command::Redo, "redo"), (Command::Hint, "hint")];
    for (_, line) in typed.into_iter().filter(|&(command, _)| !allowed.has(command)) {
        page.act_alone(Action::Type(line.into()));
        assert_eq!(state_of(page), before, "{line}");
    }
}

/// Once the engine and the clock have had their way, nothing is awaited and there is a way on.
fn assert_is_not_stuck(page: &mut Page) {
    page.act(Action::Engine(EngineState::Ready));
    let (view, status) = (page.view(), page.status());
    let Some(play) = &view.play else { return assert!(view.allowed.has(Command::LeaveEditor)) };
    assert!(!status.contains('…') && !page.offers().contains(&Command::Pause), "{status}");
    let can_go_on = !play.choices.is_empty()
        || !page.offers().is_empty()
        || play.is_survey && view.allowed.has(Command::Saw);
    let can_go_back =
        [Command::CloseReview, Command::Undo, Command::Redo, Command::AddStack, Command::Unsay];
    let is_at_rest = play.review.is_some()
        || play.is_survey
        || play.is_by_link
        || status.starts_with("No moves left");
    let can_go_back = is_at_rest && can_go_back.iter().any(|&it| view.allowed.has(it));
    assert!(can_go_on || can_go_back, "{status}");
    let mover = view.seats.iter().find(|seat| seat.is_to_move).map(|seat| seat.player);
    if matches!(mover, Some(Player::Computer(_))) && !play.is_solution {
        // It has not moved, so it is waiting in the middle of the line or for a lesson's next step.
        let is_explained = view.allowed.has(Command::Resume) || play.lesson.is_some();
        assert!(is_explained || play.review.is_some(), "the computer is silent: {status}");
    }
}

fn mode_of(page: &Page, view: &View) -> String {
    let name = match &view.play {
        None => "Editor",
        Some(play) if play.is_being_made => "Making",
        Some(play) if play.is_solution => "Shown",
        Some(play) if play.review.is_some() => "Review",
        Some(play) if play.practice.is_some() => "Practice",
        Some(_) if view.lines[0].place.is_none() => "Variation",
        Some(play) if play.is_under_review => "SideLine",
        Some(play) if play.lesson.is_some() => "Lesson",
        Some(_) => &format!("{:?}", page.table.record().unwrap().settings.kind),
    };
    name.split('(').next().unwrap().to_owned()
}

/// Goes into the editor or out of it, as the page would.
fn change_table(page: &mut Page, view: &View) {
    if view.allowed.has(Command::Edit) {
        page.table = Box::new(Editor::of(&*page.table));
    } else if view.allowed.has(Command::PlayDraft) {
        page.table = resume_table(&page.table.record().unwrap(), &[], 3).unwrap();
    }
}

/// Acts, and checks that what is stored opens again and has lost nothing. `reviewed` is the game as
/// it was left for a side line.
fn act_without_loss(
    page: &mut Page,
    action: &Action,
    locale: &Locale,
    reviewed: &mut Option<Record>,
) {
    let before = page.table.stored().and(page.table.record());
    let was_finished = page.table.summary(locale).is_finished;
    let is_allowed = action.command().is_none_or(|command| page.view().allowed.has(command));
    let effect = page.table.act(action.clone(), locale);
    assert_eq!(effect.is_refused, !is_allowed, "{action:?}");
    let status = page.table.view(Extent::Near, locale).status;
    let words = format!("{} {} {}", status.headline, status.detail, effect.transcript);
    assert!(!words.contains("{$"), "a variable is missing in {words}");
    let Some((before, stored)) = before.zip(page.table.stored()) else { return *reviewed = None };
    let after = stored.record();
    match effect.branch {
        Some(Branch::Detour) => *reviewed = Some(before),
        Some(Branch::Rejoin) => {
            let left = reviewed.take().unwrap();
            assert!(may_replace(&left, &after, true, action), "{left:?} came back as {after:?}");
        }
        Some(Branch::New | Branch::Fork) => *reviewed = None,
        None => assert!(
            reviewed.is_some() || may_replace(&before, &after, was_finished, action),
            "{action:?} turned {before:?} into {after:?}"
        ),
    }
    assert_eq!(restore_table(&stored, &[], 0).unwrap().stored(), Some(stored));
}

/// Plays at random, and gives the modes and the offers that it met.
fn ramble(start: &str, seed: u64, locale: &Locale) -> BTreeSet<String> {
    let (mut page, dice) = (Page::open_without_book(start), &mut Dice::new(seed));
    let (mut late, mut met, mut reviewed) = (Vec::new(), BTreeSet::new(), None);
    for _ in 0..STEPS {
        let view = page.view();
        met.insert(mode_of(&page, &view));
        for offer in &view.status.offers {
            // A solution's Back and Next keep their places even at its ends.
            let is_step = matches!(
                offer.command,
                Command::Undo | Command::Redo | Command::NextSteps | Command::EarlierSteps
            );
            assert!(is_step || view.allowed.has(offer.command), "{offer:?} is not allowed");
            met.insert(format!("{:?}", offer.command));
        }
        let mut actions = actions(&page, &view, dice);
        match dice.below(if view.editor.is_some() { 8 } else { 80 }) {
            0 => {
                change_table(&mut page, &view);
                reviewed = None;
                continue;
            }
            1..=3 if reviewed.is_none() => assert_is_not_stuck(&mut page),
            4..=20 => assert_refuses_what_is_not_allowed(&mut page, &actions),
            _ => {}
        }
        actions
            .retain(|it| dice.below(4) == 0 || it.command().is_none_or(|it| view.allowed.has(it)));
        late.extend((dice.below(2) == 0).then(|| some_answer(&mut page, dice)).flatten());
        let action = match legal_touch(&view, dice) {
            _ if !late.is_empty() && dice.below(3) > 0 => late.swap_remove(dice.below(late.len())),
            Some(touch) if dice.below(2) == 0 => touch,
            _ => dice.pick(&actions).unwrap().clone(),
        };
        act_without_loss(&mut page, &action, locale, &mut reviewed);
    }
    assert_is_not_stuck(&mut page);
    met
}

#[test]
fn no_run_of_actions_gets_past_a_refusal_sticks_or_loses_a_move() {
    let locales: Vec<_> =
        CATALOGUES.iter().map(|(tag, text)| Locale::new(tag, (*text).into())).collect();
    let met = std::cell::RefCell::new(BTreeSet::new());
    let run = |(start, seed, locale): (usize, u64, usize)| {
        met.borrow_mut().extend(ramble(STARTS[start], seed, &locales[locale]));
        Ok(())
    };
    let cases = (0..STARTS.len(), any::<u64>().no_shrink(), 0..locales.len());
    TestRunner::new(seeded(80)).run(&cases, run).unwrap();
    let modes = "Versus Friend Solitaire Level PuzzleForOne PuzzleForTwo Lesson Review SideLine Shown Making Editor Survey Practice Variation";
    let offers = "PlayAgain Restart Retry Pause Resume Rescue RetryEngine AddStack Send PlayOn";
    for name in modes.split(' ').chain(offers.split(' ')) {
        assert!(met.borrow().contains(name), "{name} was never met");
    }
}
