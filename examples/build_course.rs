//! Builds each game's `course.tsv`. See docs/lessons.md.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use parlour::internals::{
    Answer, BookReader, Budget, Dice, Distance, Hint, Proof, Prospect, Solver, Task, Verdict,
    answer, finish,
};
use parlour::{Game, Playable, Session, Side, connect_four, three_musketeers};

/// How many main lines each reply to the centre has.
const MAIN_LINES: usize = 3;
/// Each of them has an exercise where the win is about so many moves off.
const WINS_IN: [u16; 5] = [3, 5, 8, 11, 15];
/// The parts of the Cardinal's course, by the soldiers that he has left.
const SOLDIERS: [usize; 7] = [7, 9, 11, 13, 15, 18, 21];
const EXERCISES_A_PART: usize = 8;

/// A position in which the learner has the move.
struct Exercise {
    wins_in: u16,
    is_estimate: bool,
    start: String,
    line: String,
    /// Whether some moves let the win go, and some do not lose at once.
    has_pitfalls: bool,
}

struct Coach<G: Playable>(G::Solver);

impl<G: Playable> Coach<G> {
    fn new() -> Result<Self, Box<dyn Error>> {
        let mut solver = G::Solver::new(Budget::Brisk);
        solver.load_book(G::Solver::BUILT_IN_BOOK).map_err(|_| "the book is damaged")?;
        Ok(Self(solver))
    }

    /// Plays a game out as practice would, if the learner followed every hint.
    fn play_out(&mut self, mut game: Session<G>, learner: Side, seed: u32) -> Session<G> {
        loop {
            let task = match game.position().turn() == learner {
                true => Task::Coach,
                false => Task::Resist(seed * 100 + game.place() as u32),
            };
            let (Answer::Move(mv) | Answer::Hint(Hint::Play(mv, ..))) =
                finish(answer(&mut self.0, &task, &game, &|_| ()))
            else {
                return game;
            };
            game.play(mv.parse().expect("a move")).expect("a legal move");
        }
    }

    /// There is none unless the side to move wins.
    fn exercise(&mut self, game: &Session<G>, ply: usize) -> Option<Exercise> {
        let mut earlier = game.clone();
        while earlier.place() > ply && earlier.undo() {}
        let position = earlier.position();
        let verdicts = finish(self.0.rate(position, &|_| ()));
        let best = verdicts.iter().max_by_key(|verdict| verdict.rank())?;
        let (plies, is_estimate) = match *best {
            Verdict::Proven(Proof::Win(Distance::Exact(plies))) => (plies, false),
            Verdict::Proven(Proof::Win(Distance::About(tenths))) => (tenths / 10, true),
            _ => return None,
        };
        let winning =
            verdicts.iter().filter(|verdict| verdict.result() == Some(Prospect::Win)).count();
        let lasting = verdicts.iter().filter(|it| **it != Proof::Loss(Distance::Exact(2)).into());
        Some(Exercise {
            wins_in: plies.div_ceil(2),
            is_estimate,
            start: position.full_notation(),
            line: Vec::from_iter(game.moves()[ply..].iter().map(ToString::to_string)).join(" "),
            has_pitfalls: winning < verdicts.len() && lasting.count() > 1,
        })
    }
}

fn rows(part: usize, mut exercises: Vec<Exercise>) -> String {
    exercises.sort_by(|one, other| (one.wins_in, &one.start).cmp(&(other.wins_in, &other.start)));
    let row = |Exercise { wins_in, is_estimate, start, line, .. }: &Exercise| {
        format!("{part}\t{}{wins_in}\t{start}\t{line}\n", if *is_estimate { "~" } else { "" })
    };
    exercises.iter().map(row).collect()
}

/// A part for each reply to the centre. Its main lines part ways at the defence's next move if they can.
fn connect_four() -> Result<String, Box<dyn Error>> {
    let (mut coach, mut table, mut seen) = (Coach::new()?, String::new(), BTreeSet::new());
    for reply in 1..=7 {
        let mut opening = Session::new(connect_four::Position::default());
        for mv in [4, reply] {
            opening.play(mv.to_string().parse()?)?;
        }
        let mut lines: Vec<Session<_>> = Vec::new();
        for seed in 0.. {
            let game = coach.play_out(opening.clone(), Side::First, 1000 * reply as u32 + seed);
            let early = 4 + 2 * (seed as usize / 10);
            if lines.iter().all(|other| other.moves().get(..early) != game.moves().get(..early)) {
                lines.push(game);
            }
            if lines.len() == MAIN_LINES {
                break;
            }
        }
        let mut exercises = Vec::new();
        for game in &lines {
            let plies = (2..game.moves().len()).step_by(2);
            let mut all = Vec::from_iter(plies.filter_map(|ply| coach.exercise(game, ply)));
            exercises.push(all.remove(0));
            for wins_in in WINS_IN {
                all.retain(|it| it.has_pitfalls && it.wins_in > 2 && !seen.contains(&it.start));
                let nearest = (0..all.len()).min_by_key(|&at| all[at].wins_in.abs_diff(wins_in));
                exercises.extend(nearest.map(|at| all.remove(at)));
                seen.extend(exercises.last().map(|it| it.start.clone()));
            }
        }
        table += &rows(reply, exercises);
    }
    Ok(table)
}

/// A part for each number of soldiers. Some slower wins among the first moves make the games differ,
/// and last until the soldiers are few.
fn three_musketeers() -> Result<String, Box<dyn Error>> {
    let mut coach = Coach::<three_musketeers::Position>::new()?;
    let mut dice = Dice::new(1);
    let mut parts = SOLDIERS.map(|_| Vec::<Exercise>::new());
    for seed in 0..400 {
        let mut game = Session::new(three_musketeers::Position::default());
        for _ in 0..2 * (seed % 8) {
            let verdicts = finish(coach.0.rate(game.position(), &|_| ()));
            let best = verdicts.iter().filter_map(|verdict| verdict.result()).max();
            let moves = game.position().legal_moves().into_iter().zip(verdicts);
            let sound = Vec::from_iter(moves.filter(|(_, verdict)| verdict.result() == best));
            let Some(&(mv, _)) = dice.pick(&sound) else { break };
            game.play(mv)?;
        }
        let game = coach.play_out(game, Side::Second, seed as u32);
        for (part, soldiers) in parts.iter_mut().zip(SOLDIERS) {
            // The Musketeers take one of the 22 soldiers before each of his moves.
            let ply = 2 * (22 - soldiers) - 1;
            let is_wanted = part.len() < EXERCISES_A_PART
                && (2 * (seed % 8)..game.moves().len()).contains(&ply);
            let exercise = is_wanted.then(|| coach.exercise(&game, ply)).flatten();
            let is_new = |it: &Exercise| part.iter().all(|old| old.start != it.start);
            let is_good = |it: &Exercise| {
                is_new(it)
                    && usize::from(it.wins_in) + 1 >= soldiers / 2
                    && (it.has_pitfalls || soldiers > 12)
            };
            part.extend(exercise.filter(is_good));
        }
        if parts.iter().all(|part| part.len() == EXERCISES_A_PART) {
            break;
        }
    }
    Ok(SOLDIERS.into_iter().zip(parts).map(|(soldiers, part)| rows(soldiers, part)).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    fs::write("src/games/connect_four/course.tsv", connect_four()?)?;
    Ok(fs::write("src/games/three_musketeers/course.tsv", three_musketeers()?)?)
}
