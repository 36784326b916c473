//! Finding out the hidden balls of another app's level, by Parlour's advice and at random.

use parlour::ball_sort::Report;
use parlour::internals::{Answer, Arrangeable, Dice, Solvable, Task};
use parlour::{Game, Size, ball_sort::Position};

use crate::timings::{Timings, ask, solver};

const LEVELS: u64 = 200;
const COLOURS: usize = 12;

/// A deal, and how it looks with only the top ball of each tube on show.
fn level(seed: u64) -> (Vec<Vec<char>>, Position) {
    let deal = Position::deal(Size::new(COLOURS + 2, 4), seed).expect("a deal").to_string();
    // One colour of so many has a question mark for its symbol.
    let deal = deal["4 ".len()..].replace('?', "L");
    let tubes: Vec<Vec<char>> = deal.split('/').map(|tube| tube.chars().collect()).collect();
    let shown = |tube: &Vec<char>| tube.get(3).map_or("-".to_owned(), |top| format!("???{top}"));
    let shown: Vec<_> = tubes.iter().map(shown).collect();
    (tubes, format!("4 {} pour", shown.join("/")).parse().expect("a level"))
}

/// How many restarts it takes to know a level and to have it solvable, one ball at a time.
fn restarts(seed: u64, mut advise: impl FnMut(&Position) -> Vec<String>) -> usize {
    let ((tubes, first), mut reports, mut judge) = (level(seed), Vec::new(), solver::<Position>());
    loop {
        let findings = first.survey(&reports).expect("unknown balls").expect("true reports");
        let now = findings.now.expect("the start was seen");
        if let Some(cell) = findings.asked {
            reports.push(Report::Saw(tubes[cell % tubes.len()][3 - cell / tubes.len()], None));
            continue;
        }
        let moves = if now.is_unknown() { advise(&now) } else { Vec::new() };
        match is_solvable_as_known(&mut judge, &now) {
            true => return reports.iter().filter(|&it| *it == Report::Restarted).count(),
            false if moves.is_empty() => reports.push(Report::Restarted),
            false => reports.extend(moves.into_iter().map(Report::Moved)),
        }
    }
}

fn is_solvable_as_known(solver: &mut <Position as Solvable>::Solver, now: &Position) -> bool {
    !now.is_unknown()
        && matches!(ask(solver, &Task::Solve, now), Answer::Solution(_, moves) if !moves.is_empty())
}

/// The shortest way to one of the unknown balls that can be reached, chosen at random.
fn at_random(start: &Position, dice: &mut Dice) -> Vec<String> {
    let (mut reached, mut ways) = (vec![(start.clone(), Vec::new())], Vec::<(String, _)>::new());
    let mut seen = std::collections::HashSet::new();
    for at in 0.. {
        let Some((position, moves)) = reached.get(at).cloned() else { break };
        for mv in position.legal_moves() {
            let (next, source) = (position.play(mv).expect("a legal move"), mv.to_string());
            let (text, moves) = (next.to_string(), [moves.clone(), vec![source.clone()]].concat());
            let source = source.split('>').next().unwrap_or_default().to_owned();
            let mut tubes: Vec<_> = text.split([' ', '/']).map(str::to_owned).collect();
            tubes.sort_unstable();
            if !text.contains("?/") && !text.contains("? ") {
                reached.extend(seen.insert(tubes).then_some((next, moves)));
            } else if ways.iter().all(|(tube, _)| *tube != source) {
                ways.push((source, moves));
            }
        }
    }
    dice.pick(&ways).map(|(_, moves)| moves.clone()).unwrap_or_default()
}

pub fn run() {
    let (mut solver, mut timings, mut dice) =
        (solver::<Position>(), Timings::default(), Dice::new(0));
    let mut advice = |now: &Position| match timings.time(|| ask(&mut solver, &Task::Solve, now)) {
        Answer::Uncovering(moves) => moves,
        other => panic!("{now} got {other:?}"),
    };
    let report = |name: &str, counts: Vec<usize>| {
        let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        let most = counts.iter().max().unwrap_or(&0);
        println!("{name}: {mean:.2} restarts a level, and {most} at most, in {LEVELS} levels");
    };
    report("Parlour's advice", (0..LEVELS).map(|seed| restarts(seed, &mut advice)).collect());
    println!("a piece of advice: {timings}");
    let random = |seed| restarts(seed, |now| at_random(now, &mut dice));
    report("uncovering at random", (0..LEVELS).map(random).collect());
}
