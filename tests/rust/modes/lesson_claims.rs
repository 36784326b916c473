//! The engine checks what each lesson claims.

use std::collections::BTreeSet;

use parlour::internals::{
    Answer, CATALOGUES, Distance, Proof, Solver, Verdict, Visitor, finish, visit,
};
use parlour::{Kind, Outcome, Playable, Session};
use serde::Deserialize;

use crate::support::{ask, at, children, lessons, signatures, solver};

/// What a task's words say. See docs/lessons.md.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Claims {
    /// The lines hold exactly these moves.
    right: Option<Right>,
    /// The start is a win in so many moves, and each line ends in it.
    wins_in: Option<u16>,
    /// The shortest solution has so many moves.
    fewest: Option<u16>,
    /// Each right first move has this reason.
    motif: Option<String>,
    /// Each wrong first move has this reason.
    fault: Option<String>,
    /// The result of each legal move, in order.
    results: Option<String>,
    /// Each right first move reaches a winning plan of this idea.
    plan: Option<String>,
}

/// What sets the right moves apart.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Right {
    /// They do not lose at once.
    Safe,
    /// They keep the best result.
    Soundest,
    Fastest,
}

#[derive(Deserialize)]
struct Task {
    start: String,
    lines: Vec<String>,
    claims: Claims,
}

#[derive(Deserialize)]
struct Claimed {
    id: String,
    tasks: Vec<Task>,
}

fn words(tag: &str) -> String {
    std::fs::read_to_string(format!("lessons/{tag}.ftl")).unwrap()
}

fn moves_that_are<G: Playable>(
    right: Right,
    position: &G,
    solver: &mut G::Solver,
) -> BTreeSet<String> {
    let verdicts = finish(solver.rate(position, &|_| ()));
    assert!(verdicts.iter().all(|verdict| matches!(verdict, Verdict::Proven(_))), "{position}");
    let best = verdicts.iter().copied().max_by_key(|verdict| verdict.rank()).unwrap();
    let is_lost = |next: &G| next.outcome() == Some(Outcome::Won(position.turn().other()));
    let is_right = |next: &G, verdict: Verdict| match right {
        Right::Safe => !is_lost(next) && !children(next).any(|reply| is_lost(&reply)),
        Right::Soundest => verdict.result() == best.result(),
        Right::Fastest => verdict == best,
    };
    let moves = position.legal_moves().into_iter().zip(verdicts);
    let moves = moves.filter(|&(mv, verdict)| is_right(&position.play(mv).unwrap(), verdict));
    moves.map(|(mv, _)| mv.to_string()).collect()
}

/// The lines must hold every right move of the learner's and no other, and only best replies.
fn check_lines<G: Playable>(Task { start, lines, claims }: &Task, solver: &mut G::Solver) {
    let start: G = at(start);
    let lines: Vec<Vec<_>> = lines.iter().map(|line| line.split(' ').collect()).collect();
    for line in &lines {
        let mut position = start.clone();
        for (ply, mv) in line.iter().enumerate() {
            if position.turn() == start.turn() {
                let others = lines.iter().filter(|other| other.starts_with(&line[..ply]));
                let accepted: BTreeSet<_> = others.map(|other| other[ply].to_owned()).collect();
                assert_eq!(
                    accepted,
                    moves_that_are(claims.right.unwrap(), &position, solver),
                    "{position}"
                );
            } else {
                assert!(
                    moves_that_are(Right::Fastest, &position, solver).contains(*mv),
                    "{position}"
                );
            }
            position = position.play(mv.parse().unwrap()).unwrap();
        }
        let is_won = position.outcome() == Some(Outcome::Won(start.turn()));
        assert_eq!(is_won, claims.wins_in.is_some(), "{start}");
    }
}

fn check_start<G: Playable>(Task { start, lines, claims }: &Task, solver: &mut G::Solver) {
    let start: G = at(start);
    let exact = |solver: &mut G::Solver| match finish(solver.solve(&start)) {
        Verdict::Proven(Proof::Win(Distance::Exact(plies))) => plies,
        other => panic!("{start} is {other:?}"),
    };
    assert_eq!(claims.wins_in, claims.wins_in.map(|_| exact(solver).div_ceil(2)), "{start}");
    assert_eq!(claims.fewest, claims.fewest.map(|_| exact(solver)), "{start}");
    let verdicts = finish(solver.rate(&start, &|_| ()));
    if let Some(results) = &claims.results {
        let word = |verdict: &Verdict| verdict.result().unwrap().key();
        assert_eq!(&verdicts.iter().map(word).collect::<Vec<_>>().join(" "), results);
    }
    let mut wrong_moves = 0;
    for (mv, verdict) in start.legal_moves().into_iter().zip(verdicts) {
        let is_right = lines.iter().any(|line| line.split(' ').next() == Some(&mv.to_string()));
        let (claimed, found) = if is_right {
            (&claims.motif, start.merits(mv, verdict))
        } else {
            (&claims.fault, Vec::from_iter(start.fault(mv, true)))
        };
        let is_found = |motif: &String| found.iter().any(|it| it.motif == *motif);
        assert!(claimed.as_ref().is_none_or(is_found), "{mv} in {start}");
        if let Some(claimed) = claims.plan.as_deref().filter(|_| is_right) {
            let next = Session::new(start.play(mv).unwrap());
            let Answer::Plan(plan) = ask(solver, parlour::internals::Task::Plan, &next) else {
                panic!("{mv} in {start} has no plan")
            };
            assert_eq!((plan.wins, G::idea_of_plan(&plan)), (true, Some(claimed)), "{start}");
        }
        wrong_moves += usize::from(!is_right);
    }
    assert!(wrong_moves > 0, "{start} asks nothing");
}

#[test]
fn the_engine_bears_out_every_claim() {
    struct Check;
    impl Visitor for Check {
        type Output = ();

        fn visit<G: Playable>(self) {
            let (lessons, mut solver) = (lessons::<Claimed>(G::KIND), solver::<G>(true));
            assert!(lessons.iter().map(|it| &it.id).eq(G::IDEAS.iter().map(|idea| idea.id)));
            for task in lessons.iter().flat_map(|lesson| &lesson.tasks) {
                check_start::<G>(task, &mut solver);
                check_lines::<G>(task, &mut solver);
            }
        }
    }
    Kind::ALL.iter().for_each(|&kind| visit(kind, Check));
}

#[test]
fn every_language_has_each_lesson_s_words_and_no_others() {
    let mut wanted = BTreeSet::new();
    for &kind in Kind::ALL {
        for Claimed { id, tasks } in lessons(kind) {
            let steps =
                (1..=tasks.len()).flat_map(|task| [format!("{task}"), format!("{task}-wrong")]);
            wanted.extend(steps.chain(["done".into()]).map(|part| format!("{kind}-{id}-{part}")));
        }
    }
    for (tag, _) in CATALOGUES {
        let text = words(tag);
        let ids: BTreeSet<_> = signatures(&text).into_keys().map(str::to_owned).collect();
        assert_eq!(ids, wanted, "{tag}");
    }
}
