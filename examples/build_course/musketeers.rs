//! The Musketeers' part of their course: wins that a slip of the Cardinal's has given them.

use parlour::internals::{Answer, Hint, Prospect, Task, Teachable};
use parlour::three_musketeers::Position;
use parlour::{Game, Side};

use crate::coach::{Coach, after};

const PART: &str = "30";
const WINS_IN: [u16; 6] = [2, 3, 4, 5, 6, 7];
const OF_EACH_LENGTH: usize = 4;

/// The moves to the end, as practice would go if the learner followed every hint.
fn main_line(coach: &mut Coach<Position>, mut position: Position) -> String {
    let mut moves = Vec::new();
    while position.outcome().is_none() {
        let task = if position.turn() == Side::First { Task::Best } else { Task::Resist(1) };
        let (Answer::Move(mv) | Answer::Hint(Hint::Play(mv, ..))) = coach.ask(&task, &position)
        else {
            break;
        };
        position = after(&position, mv.parse().expect("a move"));
        moves.push(mv);
    }
    moves.join(" ")
}

/// The Cardinal's parts stay as they are, since players have credit for their positions.
pub fn course() -> String {
    let mut coach = Coach::<Position>::new();
    let mut rows = WINS_IN.map(|_| Vec::new());
    for seed in 0..2000 {
        let own = coach.fallible_game(seed).into_iter().filter(|it| it.turn() == Side::First);
        for position in own {
            let sound = coach.sound(&position);
            let (_, best) = sound[0];
            let has_pitfalls = best.result() == Some(Prospect::Win)
                && sound.len() + 1 < position.legal_moves().len();
            let length = WINS_IN.iter().position(|&moves| Some(moves) == best.winners_moves());
            if let Some(index) =
                length.filter(|&index| has_pitfalls && rows[index].len() < OF_EACH_LENGTH)
            {
                let line = main_line(&mut coach, position);
                rows[index].push(format!("{PART}\t{}\t{position}\t{line}", WINS_IN[index]));
                break;
            }
        }
        if rows.iter().all(|rows| rows.len() == OF_EACH_LENGTH) {
            break;
        }
    }
    let cardinals =
        Position::COURSE.lines().filter(|row| !row.starts_with(PART)).map(str::to_owned);
    cardinals.chain(rows.into_iter().flatten()).map(|row| row + "\n").collect()
}
