//! Connect Four search without a book, beside the `connect-four-ai` crate, on Pascal Pons's sets.

use parlour::connect_four::Position;
use parlour::internals::{Budget, Solvable, Solver, finish};

use crate::timings::Timings;

type Ours = <Position as Solvable>::Solver;

pub fn run() {
    // `PEER_SHARE=10` takes a tenth of the positions, for a quick look.
    let share: usize =
        std::env::var("PEER_SHARE").map_or(1, |share| share.parse().expect("a number"));
    let mut peer = connect_four_ai::Solver::empty();
    let mut ratios = Vec::new();
    for (set, count) in [("middle-medium", 1000_usize), ("begin-medium", 1000), ("begin-hard", 20)]
    {
        let Ok(text) = std::fs::read_to_string(format!("../shared/data/connect-four/{set}.txt"))
        else {
            return println!("skipped: ../shared/data is not there");
        };
        let (mut our_times, mut their_times) = (Timings::default(), Timings::default());
        for (moves, score) in
            text.lines().filter_map(|line| line.split_once(' ')).take(count.div_ceil(share))
        {
            // Both tables are empty and paged in before the clock starts.
            let mut ours = Ours::new(Budget::Patient);
            finish(ours.solve(&"121212".parse().expect("a win in one")));
            let position: Position = moves.parse().expect("a position");
            let verdict = our_times.time(|| finish(ours.solve(&position)));
            assert_eq!(position.result_text(verdict), score);

            peer.reset();
            let position = connect_four_ai::Position::from_moves(moves).expect("a position");
            assert_eq!(their_times.time(|| peer.solve(&position)).to_string(), score);
        }
        let ratio = their_times.mean() / our_times.mean();
        let by_position = their_times.geometric_mean() / our_times.geometric_mean();
        println!(
            "{set}: ours {:.2} ms, peer {:.2} ms: {ratio:.2}× ({by_position:.2}× as a geometric mean of positions)",
            our_times.mean(),
            their_times.mean(),
        );
        ratios.push(ratio);
    }
    println!("geometric mean of the three: {:.2}×", ratios.iter().product::<f64>().cbrt());
}
