//! What a simulated learner meets, who follows the path's button and sometimes errs.

use std::collections::BTreeSet;

use parlour::internals::Teachable;
use parlour::{Kind, connect_four};

use crate::support::pupil::Pupil;

const SEEDS: u64 = 3;

/// How many positions of the openings have a move to learn. Mirror images count once.
fn moves_to_learn(is_first: bool) -> usize {
    let lines = connect_four::Position::OPENINGS.lines().filter_map(|row| row.rsplit('\t').next());
    let lines = lines.map(|line| line.replace(' ', "").into_bytes());
    let mut positions = BTreeSet::new();
    for line in lines.filter(|line| (line.len() % 2 == 1) == is_first) {
        for before in (usize::from(!is_first)..line.len()).step_by(2) {
            let mirrored = Vec::from_iter(line[..before].iter().map(|column| b'1' + b'7' - column));
            positions.insert(mirrored.min(line[..before].to_vec()));
        }
    }
    positions.len()
}

pub fn run() {
    println!(
        "moves to learn: {} as Red, {} as Yellow",
        moves_to_learn(true),
        moves_to_learn(false)
    );
    println!(
        "game, seed, day: ideas, openings, steps with a plan, exercises as each side, wrong tries, minutes a day (least to most), rating"
    );
    for kind in [Kind::ConnectFour, Kind::ThreeMusketeers] {
        for seed in 0..SEEDS {
            let mut pupil = Pupil::new(kind, seed);
            for day in 1..=30 {
                pupil.spend_a_day();
                if day == 7 || day == 30 {
                    println!("{kind}, {seed}, {day}: {}", figures(&pupil));
                }
            }
        }
    }
}

fn figures(Pupil { met, page, .. }: &Pupil) -> String {
    let mut minutes = Vec::from_iter(met.seconds.iter().map(|&seconds| seconds as f64 / 60.0));
    minutes.sort_by(f64::total_cmp);
    let (days, [first, second], overview) = (minutes.len(), met.exercises, page.overview());
    format!(
        "{} of {}, {}, {}, {first} and {second}, {}, {:.1} ({:.1} to {:.1}), {}",
        met.ideas.len(),
        overview.path.ideas.len(),
        met.openings.len(),
        met.plans,
        met.slips,
        minutes.iter().sum::<f64>() / days as f64,
        minutes[0],
        minutes[days - 1],
        overview.rating,
    )
}
