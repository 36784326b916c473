//! Fits the network to the solution, by Adam on a Huber loss. It uses only the floating-point
//! operations that are rounded alike everywhere, in a fixed order, so the weights never vary.

use std::array::from_fn;

use parlour::internals::Dice;
use parlour::three_musketeers::book::network::{
    HEAD_ONE, HEAD_ROWS, HEADS, INPUT_ONE, INPUT_ROWS, NARROW, OUTPUT_PLIES, WIDE, head, input_rows,
};
use parlour::three_musketeers::book::placements::FREE_SQUARES;

use super::samples::{self, Sample};
use super::solution::Solution;

const STEPS: usize = 40_000;
const BATCH: usize = 8192;
/// The learning rate at first. It falls evenly to nothing.
const RATE: f32 = 0.004;
/// How much of Adam's two running means each step keeps.
const KEPT: (f32, f32) = (0.9, 0.995);
/// Weight decay, which also makes the file smaller.
const DECAY: f32 = 0.02;
/// An error beyond this, in outputs, pulls no harder.
const HUBER: f32 = 0.5;

/// Rows of weights, with what Adam knows about each.
struct Layer<const UNITS: usize> {
    weights: Vec<[f32; UNITS]>,
    gradients: Vec<[f32; UNITS]>,
    means: Vec<f32>,
    mean_squares: Vec<f32>,
    /// What a weight of 1 is stored as.
    one: f32,
}

impl<const UNITS: usize> Layer<UNITS> {
    /// Every group of `period` rows starts alike, with weights of up to `spread` either way.
    fn new(rows: usize, period: usize, spread: f32, one: i32, dice: &mut Dice) -> Self {
        let mut weight = |_| spread * (dice.below(2001) as f32 / 1000.0 - 1.0);
        let group: Vec<_> = (0..period).map(|_| from_fn(&mut weight)).collect();
        Self {
            weights: group.into_iter().cycle().take(rows).collect(),
            gradients: vec![[0.0; UNITS]; rows],
            means: vec![0.0; rows * UNITS],
            mean_squares: vec![1.0; rows * UNITS],
            one: one as f32,
        }
    }

    fn step(&mut self, rate: f32) {
        /// Keeps the means of weights that no sample uses away from the slow subnormal numbers.
        const TINY: f32 = 1e-10;
        let limit = f32::from(i8::MAX) / self.one;
        let weights =
            self.weights.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in
            weights.zip(self.means.iter_mut().zip(&mut self.mean_squares))
        {
            let gradient = std::mem::take(gradient) + TINY;
            *mean = KEPT.0 * *mean + (1.0 - KEPT.0) * gradient;
            *square = KEPT.1 * *square + (1.0 - KEPT.1) * gradient * gradient;
            let change = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-limit, limit);
        }
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        self.weights
            .as_flattened()
            .iter()
            .map(|weight| ((weight * self.one).round() as i8).cast_unsigned())
    }
}

#[inline(always)]
fn add<const UNITS: usize>(sums: &mut [f32; UNITS], row: &[f32; UNITS], times: f32) {
    *sums = from_fn(|unit| sums[unit] + times * row[unit]);
}

/// It adds in eight lanes, since the compiler may not reorder a sum to vectorise it.
#[inline(always)]
fn dot(left: &[f32; NARROW], right: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    let half: [f32; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (half[0] + half[2]) + (half[1] + half[3])
}

struct Model {
    inputs: Layer<WIDE>,
    heads: Layer<NARROW>,
}

impl Model {
    /// Adds a sample's gradients, and gives its error in plies.
    fn learn(&mut self, &Sample { key, turn, score }: &Sample) -> f32 {
        let first = head(key, turn) * HEAD_ROWS;
        let weights = &self.heads.weights[first..][..HEAD_ROWS];
        let mut wide = [0.0; WIDE];
        for row in input_rows(key) {
            add(&mut wide, &self.inputs.weights[row], 1.0);
        }
        let active = (0..WIDE).fold(0_u64, |set, unit| set | u64::from(wide[unit] > 0.0) << unit);
        let mut narrow = weights[WIDE];
        for unit in members(active) {
            add(&mut narrow, &weights[unit], wide[unit]);
        }
        let narrow = narrow.map(|unit| unit.max(0.0));
        let error = dot(&narrow, &weights[WIDE + 1]) - score as f32 / OUTPUT_PLIES as f32;

        let pull = error.clamp(-HUBER, HUBER);
        let gradients = &mut self.heads.gradients[first..][..HEAD_ROWS];
        add(&mut gradients[WIDE + 1], &narrow, pull);
        let narrow_pull =
            from_fn(|unit| f32::from(narrow[unit] > 0.0) * pull * weights[WIDE + 1][unit]);
        add(&mut gradients[WIDE], &narrow_pull, 1.0);
        let mut wide_pull = [0.0; WIDE];
        for unit in members(active) {
            add(&mut gradients[unit], &narrow_pull, wide[unit]);
            wide_pull[unit] = dot(&narrow_pull, &weights[unit]);
        }
        for row in input_rows(key) {
            add(&mut self.inputs.gradients[row], &wide_pull, 1.0);
        }
        error * OUTPUT_PLIES as f32
    }
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// The network's weights, as the file has them.
pub fn fit(solution: &Solution) -> Vec<u8> {
    let dice = &mut Dice::new(0);
    let mut model = Model {
        inputs: Layer::new(INPUT_ROWS, FREE_SQUARES + 1, 0.2, INPUT_ONE, dice),
        heads: Layer::new(HEADS * HEAD_ROWS, HEAD_ROWS, 0.25, HEAD_ONE, dice),
    };
    for step in 0..STEPS {
        let batch = samples::draw(solution, dice, BATCH);
        let errors: f32 = batch.iter().map(|sample| model.learn(sample).abs()).sum();
        let rate = RATE * (STEPS - step) as f32 / STEPS as f32;
        model.inputs.step(rate);
        model.heads.step(rate);
        if (step + 1) % (STEPS / 20) == 0 {
            println!("step {}: a mean error of {:.3} plies", step + 1, errors / batch.len() as f32);
        }
    }
    model.inputs.bytes().chain(model.heads.bytes()).collect()
}
