//! Whether a position can be solved at all, after Ito et al., "Sorting Balls and Water".
//!
//! A tube's *border* is the height at which its top run of one colour begins. Balls above borders
//! can be shuffled to and fro freely, so all that matters is how deep each tube has been dug.
//! They prove that the pour rule makes no difference to that.

use rustc_hash::FxHashMap;

use crate::engine::slices::pause;
use crate::games::ball_sort::Position;
use crate::games::ball_sort::rules::{MAX_COLOURS, MAX_TUBES, border};

/// About 20 ms on the largest boards.
const STEPS_PER_SLICE: usize = 2000;

pub(super) type Borders = [u8; MAX_TUBES];

/// The tubes of one position, and what has been learnt about digging them.
pub(crate) struct DeadEndSearch {
    height: i32,
    tubes: Vec<Vec<u8>>,
    known: FxHashMap<Borders, bool>,
    steps_left: usize,
    steps_left_in_slice: usize,
}

#[derive(PartialEq, Eq)]
enum Halt {
    EndOfSlice,
    OutOfSteps,
}

/// What a set of borders leaves to work with.
#[derive(Clone, Copy)]
struct Ledger {
    /// For each colour, its loose balls less the room for them on top of unfinished tubes.
    surplus: [i16; MAX_COLOURS],
    /// Tubes dug to the bottom, less the colours whose surplus needs one.
    spare_tubes: i32,
}

impl Ledger {
    fn add(&mut self, colour: u8, balls: i32) {
        let surplus = &mut self.surplus[usize::from(colour)];
        self.spare_tubes += i32::from(*surplus > 0);
        *surplus += balls as i16;
        self.spare_tubes -= i32::from(*surplus > 0);
    }
}

impl DeadEndSearch {
    /// A search in which at most `steps` sets of borders will be explored.
    pub(crate) fn new(position: &Position, steps: usize) -> Self {
        Self {
            height: position.height as i32,
            tubes: position.numbered(),
            known: FxHashMap::default(),
            steps_left: steps,
            steps_left_in_slice: STEPS_PER_SLICE,
        }
    }

    /// `None` if the steps run out first.
    pub(crate) async fn is_solvable(&mut self) -> Option<bool> {
        let mut borders = Borders::default();
        for (slot, tube) in borders.iter_mut().zip(&self.tubes) {
            *slot = border(tube) as u8;
        }
        self.is_solvable_from(borders).await
    }

    /// The same for a later position, whose tubes have been dug down to `borders`.
    pub(super) async fn is_solvable_from(&mut self, borders: Borders) -> Option<bool> {
        let ledger = self.ledger(borders);
        loop {
            match self.explore(borders, ledger) {
                Ok(is_solvable) => return Some(is_solvable),
                Err(Halt::OutOfSteps) => return None,
                // What is known takes the search back to where it was.
                Err(Halt::EndOfSlice) => pause().await,
            }
            self.steps_left_in_slice = STEPS_PER_SLICE;
        }
    }

    fn ledger(&self, borders: Borders) -> Ledger {
        let mut ledger = Ledger { surplus: [0; MAX_COLOURS], spare_tubes: 0 };
        for (tube, border) in self.tubes.iter().zip(borders.map(usize::from)) {
            tube[border..].iter().for_each(|&ball| ledger.add(ball, 1));
            match border {
                0 => ledger.spare_tubes += 1,
                _ => ledger.add(tube[border], border as i32 - self.height),
            }
        }
        ledger
    }

    /// The borders that one more dig can lead to, each with the tubes that it leaves spare.
    pub(super) fn digs_from(&self, borders: Borders) -> impl Iterator<Item = (Borders, i32)> {
        let ledger = self.ledger(borders);
        let digs = (0..self.tubes.len()).filter_map(move |tube| self.dig(tube, borders, ledger));
        digs.map(|(borders, ledger)| (borders, ledger.spare_tubes))
    }

    /// Takes the top run off a tube, if there is anywhere to put it.
    fn dig(
        &self,
        index: usize,
        mut borders: Borders,
        mut ledger: Ledger,
    ) -> Option<(Borders, Ledger)> {
        let (tube, old) = (&self.tubes[index], usize::from(borders[index]));
        if old == 0 {
            return None;
        }
        ledger.add(tube[old], self.height - old as i32);
        if ledger.spare_tubes < 0 {
            return None;
        }
        let new = border(&tube[..old]);
        let room = if new == 0 { 0 } else { self.height - new as i32 };
        ledger.add(tube[new], (old - new) as i32 - room);
        ledger.spare_tubes += i32::from(new == 0);
        borders[index] = new as u8;
        Some((borders, ledger))
    }

    fn explore(&mut self, borders: Borders, ledger: Ledger) -> Result<bool, Halt> {
        if borders == Borders::default() {
            return Ok(true);
        }
        if let Some(&is_solvable) = self.known.get(&borders) {
            return Ok(is_solvable);
        }
        self.steps_left_in_slice =
            self.steps_left_in_slice.checked_sub(1).ok_or(Halt::EndOfSlice)?;
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Halt::OutOfSteps)?;
        let dig = |index| Some((index, self.dig(index, borders, ledger)?));
        let mut digs: Vec<_> = (0..self.tubes.len()).filter_map(dig).collect();
        let mut is_solvable = false;
        // Keep tubes spare, and otherwise go on with the tube that is nearest its bottom.
        let priority = |(index, (borders, ledger)): &(usize, (Borders, Ledger))| {
            (-ledger.spare_tubes, borders[*index])
        };
        while !is_solvable && let Some(best) = (0..digs.len()).min_by_key(|&at| priority(&digs[at]))
        {
            let (_, (borders, ledger)) = digs.swap_remove(best);
            let explored = self.explore(borders, ledger);
            // This step will be taken again. Counting it twice could change which deal a seed gives.
            let refund = |halt: &Halt| self.steps_left += usize::from(*halt == Halt::EndOfSlice);
            is_solvable = explored.inspect_err(refund)?;
        }
        self.known.insert(borders, is_solvable);
        Ok(is_solvable)
    }
}
