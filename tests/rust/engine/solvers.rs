//! Each engine against plain search, and each book against the engine's own search.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;

use parlour::internals::Dice;
use parlour::internals::{
    Answer, BadBook, BookReader, Budget, Distance, Estimate, Proof, Prospect, Solvable, Solver,
    Task, Verdict, finish,
};
use parlour::{Game, Playable, Session, Side, Size};

use crate::support::{
    Balls, Discs, Musketeers, ask, at, book, children, fewest_moves, minimax, solver, wander,
};

fn agrees_with_minimax<G: Playable + Hash>(positions: impl Iterator<Item = G>, count: usize) {
    let mut solver = solver::<G>(false);
    for position in positions.filter(|position| position.outcome().is_none()).take(count) {
        let expected = match minimax(&position, &mut HashMap::new()) {
            0 => Proof::Draw,
            value @ 1.. => Proof::Win(Distance::Exact(1000 - value as u16)),
            value => Proof::Loss(Distance::Exact((1000 + value) as u16)),
        };
        assert_eq!(finish(solver.solve(&position)), expected.into(), "{position}");
        let best = finish(solver.rate(&position, &|_| ()))
            .into_iter()
            .max_by_key(|verdict| verdict.rank());
        assert_eq!(best, Some(expected.into()), "the best move of {position}");
    }
}

/// Random play that avoids winning, so that it gets near the end of the game.
fn crowded(size: Size, empties: usize, seed: u64) -> Option<Discs> {
    let (mut position, mut dice) = (Discs::empty(size).unwrap(), Dice::new(seed));
    for _ in empties..size.columns * size.rows {
        let quiet: Vec<_> = children(&position).filter(|next| next.outcome().is_none()).collect();
        let is_calm = |next: &&Discs| children(*next).all(|reply| reply.outcome().is_none());
        let calm: Vec<_> = quiet.iter().filter(is_calm).cloned().collect();
        position = dice.pick(&calm).or(dice.pick(&quiet))?.clone();
    }
    Some(position)
}

#[test]
fn connect_four_agrees_with_minimax_on_every_kind_of_board() {
    // Odd and even sides, both widths of bitboard, and one too large for either.
    for (columns, rows, empties, count) in [
        (4, 4, 12, 30),
        (5, 4, 12, 30),
        (5, 5, 12, 30),
        (4, 7, 13, 30),
        (7, 6, 12, 60),
        (8, 7, 11, 20),
        (9, 5, 11, 20),
        (4, 12, 9, 10),
    ] {
        let positions = (0..).filter_map(|seed| {
            crowded(Size::new(columns, rows), empties - seed as usize % 2, seed)
        });
        agrees_with_minimax(positions, count);
    }
}

fn soldiers(position: &Musketeers) -> usize {
    position.to_string().matches('o').count()
}

/// Positions from random play with so many soldiers, and each side to move in turn.
fn musketeers_with(count: usize) -> impl Iterator<Item = Musketeers> {
    let position = move |seed| {
        let is_there = |session: &Session<Musketeers>| {
            soldiers(session.position()) == count && session.place() % 2 == seed as usize % 2
        };
        *wander(Musketeers::default(), seed, is_there).position()
    };
    (0..).map(position).filter(|position| position.outcome().is_none())
}

#[test]
fn three_musketeers_agrees_with_minimax() {
    for (soldiers, count) in [(3, 30), (5, 40), (6, 20)] {
        agrees_with_minimax(musketeers_with(soldiers), count);
    }
}

#[test]
fn ball_sort_agrees_with_breadth_first_search() {
    let (mut solver, mut dead_ends) = (solver::<Balls>(false), 0);
    for seed in 0..600 {
        let deal = Balls::deal(Size::new(4 + seed % 3, 2 + seed / 3 % 4), seed as u64).unwrap();
        // With one empty tube, many cannot be solved.
        let cramped =
            deal.to_string().replacen("-/", "", seed % 2) + if seed < 400 { "" } else { " pour" };
        let session =
            wander(at::<Balls>(&cramped), seed as u64, |session| session.place() == seed % 7);
        let expected = fewest_moves(session.position());
        dead_ends += usize::from(expected.is_none());
        let Answer::Solution(verdict, moves) = ask(&mut solver, Task::Solve, &session) else {
            panic!()
        };
        assert_eq!(
            verdict,
            expected
                .map_or(Proof::Loss(Distance::Unknown), |moves| Proof::Win(Distance::Exact(moves)))
                .into(),
            "{}",
            session.position()
        );
        assert_eq!(solves(session.position(), &moves), expected.is_some());
    }
    assert!(dead_ends > 20, "only {dead_ends} dead ends were tried");
}

fn solves(start: &Balls, moves: &[String]) -> bool {
    moves
        .iter()
        .fold(start.clone(), |position, mv| position.play(mv.parse().unwrap()).unwrap())
        .outcome()
        .is_some()
}

#[test]
fn a_huge_ball_sort_gets_a_solution_that_is_not_called_shortest() {
    for (seed, size) in (0..).zip([Size::new(16, 16), Size::new(16, 9), Size::new(11, 16)]) {
        let session = Session::new(Balls::deal(size, seed).unwrap());
        let Answer::Solution(verdict, moves) =
            ask(&mut solver::<Balls>(false), Task::Solve, &session)
        else {
            panic!()
        };
        assert!(solves(session.start(), &moves));
        assert_eq!(verdict, Estimate::SolvedWithin(moves.len() as u16).into());
        assert!(moves.len() < 3 * size.columns * size.rows, "{} moves", moves.len());
    }
}

#[test]
fn the_connect_four_book_agrees_with_search() {
    let (mut with_book, mut without) = (solver::<Discs>(true), solver::<Discs>(false));
    for position in (0..60).filter_map(|seed| crowded(Size::new(7, 6), 30, seed)) {
        assert_eq!(
            finish(with_book.solve(&position)),
            finish(without.solve(&position)),
            "{position}"
        );
    }
    let scores = finish(with_book.rate(&Discs::default(), &|_| ()));
    let scores = scores.into_iter().map(|verdict| Discs::default().result_text(verdict));
    assert_eq!(scores.collect::<Vec<_>>(), ["-2", "-1", "0", "1", "0", "-1", "-2"]);
}

#[test]
fn a_position_that_play_cannot_reach_is_searched() {
    // Player 2 holds the whole bottom row, so player 1 had no first move.
    let position: Discs = at("......./......./......./X..O.../XX.XX.X/OO.OO.O");
    assert_eq!(
        finish(solver::<Discs>(true).solve(&position)),
        finish(solver::<Discs>(false).solve(&position))
    );
}

#[test]
fn the_three_musketeers_book_agrees_with_search() {
    let (mut with_book, mut without) =
        (solver::<Musketeers>(true), <Musketeers as Solvable>::Solver::new(Budget::Patient));
    // Random play is nearly always won by the Cardinal, so these scatter the soldiers instead.
    let scattered = (0..).map(|seed| {
        let mut squares: Vec<_> = "MMMooooooooooo...........".chars().collect();
        Dice::new(seed).shuffle(&mut squares);
        at::<Musketeers>(
            &(squares.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("/") + " c"),
        )
    });
    let is_listed = |position: &Musketeers| {
        finish(solver_result(&mut with_book, position)) == Some(Prospect::Loss)
    };
    let listed: Vec<_> = scattered.filter(is_listed).take(10).collect();
    for position in
        listed.into_iter().chain(musketeers_with(11).take(20)).chain(musketeers_with(12).take(10))
    {
        assert_eq!(
            finish(solver_result(&mut with_book, &position)),
            finish(solver_result(&mut without, &position)),
            "{position}"
        );
    }
}

/// The verdict on the best move.
fn best_of(verdicts: Vec<Verdict>) -> Verdict {
    verdicts.into_iter().max_by_key(|verdict| verdict.rank()).unwrap()
}

fn distance(verdict: Verdict) -> Distance {
    let Verdict::Proven(Proof::Win(distance) | Proof::Loss(distance)) = verdict else {
        panic!("{verdict:?} has no winner")
    };
    distance
}

#[test]
fn three_musketeers_distances_are_exact_at_both_ends_of_the_game() {
    let mut solver = solver::<Musketeers>(true);
    let openings = (18..=21).flat_map(|soldiers| musketeers_with(soldiers).take(100));
    let endings = musketeers_with(11).take(4).chain(musketeers_with(12).take(4));
    for position in openings.chain(endings).chain([Musketeers::default()]) {
        let verdicts = finish(solver.rate(&position, &|_| ()));
        assert!(
            verdicts.iter().all(|&it| matches!(distance(it), Distance::Exact(_))),
            "{position}"
        );
        assert_eq!(finish(solver.solve(&position)), best_of(verdicts), "{position}");
    }
}

#[test]
fn an_opening_that_play_cannot_reach_has_its_moves_searched_if_there_is_time() {
    let position: Musketeers = at("oo.M./oo.oo/MooMo/ooo.o/ooooo m");
    let mut patient = <Musketeers as Solvable>::Solver::new(Budget::Patient);
    patient.load_book(&book(Musketeers::KIND).unwrap()).unwrap();
    let verdicts = finish(patient.rate(&position, &|_| ()));
    let texts: Vec<_> = verdicts.iter().map(|&verdict| position.result_text(verdict)).collect();
    assert_eq!(texts, ["c 23", "c 21", "c 21", "c 23", "c 19", "c 23", "c 21"]);
    assert_eq!(finish(solver::<Musketeers>(true).solve(&position)), best_of(verdicts));
}

#[test]
fn a_three_musketeers_estimate_is_close_and_is_not_printed_as_exact() {
    let mut solver = solver::<Musketeers>(true);
    let mut errors = Vec::new();
    // Every capture leaves 12 soldiers, so the moves are searched where the position is not.
    for position in musketeers_with(13).filter(|it| it.turn() == Side::First).take(20) {
        let verdict = finish(solver.solve(&position));
        let exact = best_of(finish(solver.rate(&position, &|_| ())));
        match (distance(verdict), distance(exact)) {
            (Distance::About(tenths), Distance::Exact(plies @ 9..)) => {
                assert_eq!(position.result_text(verdict), "c ?");
                errors.push(tenths.abs_diff(10 * plies));
            }
            _ => assert_eq!(verdict, exact, "{position}"),
        }
    }
    assert!(
        errors.len() >= 10 && errors.iter().sum::<u16>() < 12 * errors.len() as u16,
        "{errors:?}"
    );
}

#[test]
fn every_three_musketeers_winner_is_reported_before_any_distance_is_searched_for() {
    let position = musketeers_with(12).find(|it| it.turn() == Side::Second).unwrap();
    let reports = RefCell::new(Vec::new());
    let report = |verdicts: &[Verdict]| reports.borrow_mut().push(verdicts.to_vec());
    let last = finish(solver::<Musketeers>(true).rate(&position, &report));
    let first = reports.take().into_iter().find(|report| report.len() == last.len()).unwrap();
    for (early, late) in first.into_iter().zip(last) {
        assert_eq!(early.result(), late.result());
        assert!(matches!(distance(early), Distance::About(_) | Distance::Exact(1)), "{early:?}");
    }
}

/// The first edition of the Three Musketeers book is how the file begins.
const FIRST_EDITION_BYTES: usize = 347_943;

#[test]
fn the_first_edition_of_the_three_musketeers_book_still_gives_the_winners() {
    let (mut solver, file) = (solver::<Musketeers>(false), book(Musketeers::KIND).unwrap());
    solver.load_book(&file[..FIRST_EDITION_BYTES]).unwrap();
    assert_eq!(
        finish(solver.rate(&Musketeers::default(), &|_| ())),
        [Verdict::Proven(Proof::Loss(Distance::Unknown)); 8]
    );
}

#[test]
fn damage_after_the_first_edition_is_refused_too() {
    let (mut solver, file) = (solver::<Musketeers>(false), book(Musketeers::KIND).unwrap());
    for place in (FIRST_EDITION_BYTES + 1..file.len()).step_by(90_000) {
        assert_eq!(solver.load_book(&file[..place]), Err(BadBook));
        let mut damaged = file.clone();
        damaged[place] ^= 1;
        assert_eq!(solver.load_book(&damaged), Err(BadBook));
    }
}

async fn solver_result(
    solver: &mut impl Solver<Musketeers>,
    position: &Musketeers,
) -> Option<Prospect> {
    solver.solve(position).await.result()
}

#[test]
fn a_damaged_book_is_refused_and_play_goes_on_with_estimates() {
    fn check<G: Playable + Default>() {
        let (mut solver, mut file) = (solver::<G>(false), book(G::KIND).unwrap());
        assert_eq!(solver.load_book(&file[..file.len() - 1]), Err(BadBook));
        assert_eq!(solver.load_book(b"<!doctype html>"), Err(BadBook));
        file[100_000] ^= 1;
        assert_eq!(solver.load_book(&file), Err(BadBook));
        assert!(matches!(
            finish(solver.solve(&G::default())),
            Verdict::Estimated(Estimate::Leaning(_))
        ));
    }
    check::<Discs>();
    check::<Musketeers>();
}

/// The results are from John Tromp's table.
#[test]
fn every_empty_board_up_to_30_squares_is_exact() {
    let mut solver = solver::<Discs>(false);
    for size in
        (4..=7).flat_map(|columns| (4..=30 / columns).map(move |rows| Size::new(columns, rows)))
    {
        let verdicts = finish(solver.rate(&Discs::empty(size).unwrap(), &|_| ()));
        assert!(verdicts.iter().all(|verdict| matches!(verdict, Verdict::Proven(_))), "{size}");
        let result = verdicts.iter().filter_map(|verdict| verdict.result()).max();
        assert_eq!(
            result,
            Some(if size == Size::new(6, 4) { Prospect::Loss } else { Prospect::Draw }),
            "{size}"
        );
    }
}
