//! A solution that is copied into another app, and a level that is sent to be beaten.

use parlour::internals::{Action, Answer, Command, Task, write_link};
use parlour::{Game, Session, Size};

use crate::support::{Balls, Page, ask, solver};

#[test]
fn a_solution_is_shown_five_steps_at_a_time_with_the_board_after_them() {
    let mut page = Page::open("4 abcd/bcae/dade/ceeb/dbac/-/- pour");
    page.act(Action::FewSteps(true));
    page.act(Action::Solve);
    let (moves, mut copied) = (page.view().history, Vec::new());
    assert!(
        page.status().starts_with(&format!("Steps 1–5 of {}", moves.len())),
        "{}",
        page.status()
    );
    loop {
        let steps = page.view().play.unwrap().copying.steps;
        assert!(steps.iter().all(|step| step.symbol.is_some() && step.text.contains("tube")));
        copied.extend(steps.iter().map(|step| step.brief.replace('→', ">")));
        assert_eq!(page.view().place, copied.len());
        if page.act(Action::NextSteps).is_refused {
            break;
        }
    }
    assert_eq!(copied, moves);
    while page.view().allowed.has(Command::EarlierSteps) {
        page.act(Action::EarlierSteps);
    }
    assert_eq!(page.view().place, 5);
}

#[test]
fn a_solution_stays_with_one_colour_whenever_its_next_move_could() {
    for seed in 0..20 {
        let mut position = Balls::deal(Size::new(9, 4), seed).unwrap();
        let answer = ask(&mut solver::<Balls>(false), Task::Solve, &Session::new(position.clone()));
        let Answer::Solution(_, moves) = answer else { panic!() };
        let tubes = |mv: &String| {
            mv.split('>').map(|it| it.parse::<usize>().unwrap() - 1).collect::<Vec<_>>()
        };
        let mut last = None;
        for (ply, mv) in moves.iter().enumerate() {
            let text = position.to_string();
            let colour = |mv| text[2..].split('/').nth(tubes(mv)[0]).unwrap().chars().last();
            let is_free = |at: &usize| {
                moves[ply..*at].iter().flat_map(tubes).all(|it| !tubes(&moves[*at]).contains(&it))
            };
            let could_stay =
                (ply..moves.len()).filter(is_free).any(|at| colour(&moves[at]) == last);
            assert!(!could_stay || colour(mv) == last, "deal {seed}, move {ply}");
            last = colour(mv);
            position = position.play(mv.parse().unwrap()).unwrap();
        }
        assert!(position.outcome().is_some());
    }
}

#[test]
fn a_won_level_is_shared_unsolved_with_the_count_to_beat() {
    let mut page = Page::open(
        r#"{"format":"parlour","version":2,"game":"ball-sort","start":"2 ab/ba/-/-","moves":[],"place":0,
            "settings":{"ladder":{"level":9,"par":3}}}"#,
    );
    page.type_all("1>3 3>4 4>3 2>1 2>3");
    let link = write_link(&page.table.record().unwrap()).unwrap();
    let results = [("1>3 2>1 2>3", "You beat it: 3 against 5!"), ("1>3 3>4 4>3 2>1 2>3", "A tie")];
    for (moves, result) in results {
        let mut friend = Page::of_link(&link);
        assert!(friend.status().starts_with("Moves: 0 · To beat: 5"), "{}", friend.status());
        friend.type_all(moves);
        assert!(friend.status().starts_with(result), "{}", friend.status());
    }
}
