//! Principal variation search that follows promising and forcing moves furthest.
//!
//! A value beyond [`DECISIVE`] is a proof all the same. No window reaches past it, and moves are left
//! out only once one is found that does not lose, so a loss has had every move tried.

use super::board::{Board, CELLS, Disc, MOST_COLUMNS, take_bit};
use crate::engine::lookahead::{DECISIVE, WON};
use crate::engine::memory::allocate_table;
use crate::engine::ordering::take_greatest;
use crate::engine::slices::{Meter, Paused};

/// What it is worth to have the move.
const TEMPO: i32 = 20;
/// How many threats in a row are followed past the search's depth.
const MOST_FORCING_MOVES: i32 = 8;
/// This near the search's depth, a position that looks good by so much a ply is taken to be.
const FUTILE_DEPTH: i32 = 3;
const FUTILITY_MARGIN: i32 = 25;

/// What was found in a position. Its key is whole, so a hit is never a collision.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: i32,
    depth: i8,
    column: u8,
    is_at_least: bool,
    is_at_most: bool,
}

/// A position in the search, from the side to move.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// What its lines are worth.
    pub(super) lines: i32,
    pub(super) ply: usize,
    /// The plies left in which any move may be tried. After those, only forcing ones are.
    pub(super) depth: i32,
}

pub(super) struct Search {
    pub(super) board: Board,
    table: Vec<Entry>,
    /// For each cell and player, how well a disc there has done lately.
    history: Box<[[i32; 2]; CELLS]>,
}

impl Search {
    /// The length of the table is a power of two.
    pub(super) fn new(board: Board, entries: usize) -> Self {
        let table = allocate_table(entries, Entry::default());
        Self { board, table, history: Box::new([[0; 2]; CELLS]) }
    }

    /// The value of a safe move, searched to the node's depth after it. Outside `alpha` to `beta`
    /// it is only a bound.
    pub(super) fn value_of(
        &mut self,
        disc: Disc,
        node: Node,
        alpha: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<i32, Paused> {
        meter.tick()?;
        let child = Node { lines: -(node.lines + disc.gain), ply: node.ply + 1, ..node };
        let played = self.board.play(disc);
        let value = self.value(child, -beta, -alpha, meter);
        self.board.undo(played);
        Ok(-value?)
    }

    /// The side to move must have no win at once.
    fn value(
        &mut self,
        node: Node,
        alpha: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<i32, Paused> {
        if self.board.empties == 0 {
            return Ok(0);
        }
        let survey = self.board.survey();
        let mut safe = survey.safe;
        let Some(first) = take_bit(&mut safe) else { return Ok(node.ply as i32 + 2 - WON) };
        if safe == 0 {
            // A forced move costs no depth.
            return self.value_of(self.board.disc_in(first), node, alpha, beta, meter);
        }
        let looks = node.lines + survey.value + TEMPO;
        if node.depth <= 0 {
            return self.best_forcing(node, survey.safe, looks, alpha, beta, meter);
        }
        if node.depth <= FUTILE_DEPTH && looks - FUTILITY_MARGIN * node.depth >= beta {
            return Ok(looks);
        }
        let key = self.board.key(node.ply);
        let hash = key.unwrap_or(0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (hash >> (u64::BITS - self.table.len().ilog2())) as usize;
        let (known, mut favourite) = (self.table[index], MOST_COLUMNS);
        if key == Some(known.key) {
            let is_enough = (known.is_at_least || known.value <= alpha)
                && (known.is_at_most || known.value >= beta);
            if known.value.abs() > DECISIVE || is_enough && i32::from(known.depth) >= node.depth {
                return Ok(known.value);
            }
            favourite = known.column.into();
        }
        let (value, column) = self.best_move(node, survey.safe, favourite, alpha, beta, meter)?;
        if let Some(key) = key {
            let (depth, column) = (node.depth as i8, column as u8);
            let (is_at_least, is_at_most) = (value > alpha, value < beta);
            self.table[index] = Entry { key, value, depth, column, is_at_least, is_at_most };
        }
        Ok(value)
    }

    /// The best of stopping at how the position `looks` and going on with a threat.
    fn best_forcing(
        &mut self,
        node: Node,
        mut moves: u32,
        looks: i32,
        alpha: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<i32, Paused> {
        let (mut best, next) = (looks, Node { depth: node.depth - 1, ..node });
        while best < beta
            && node.depth > -MOST_FORCING_MOVES
            && let Some(column) = take_bit(&mut moves)
        {
            let disc = self.board.disc_in(column);
            if self.board.is_forcing(disc) {
                best = best.max(self.value_of(disc, next, alpha.max(best), beta, meter)?);
            }
        }
        Ok(best)
    }

    /// The best value among `moves`, and its column.
    fn best_move(
        &mut self,
        node: Node,
        mut moves: u32,
        favourite: usize,
        mut alpha: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Result<(i32, usize), Paused> {
        let turn = self.board.turn & 1;
        // The priority of each move, with its column in the low bits.
        let (mut order, mut count) = ([0; MOST_COLUMNS], 0);
        while let Some(column) = take_bit(&mut moves) {
            let disc = self.board.disc_in(column);
            let priority = disc.gain + self.history[disc.cell][turn] / 16;
            let priority = if column == favourite { DECISIVE } else { priority };
            order[count] = priority << 5 | column as i32;
            count += 1;
        }
        let (mut best, mut tried) = ((-WON, favourite), 0);
        while let Some(top) = take_greatest(&mut order, &mut count) {
            let disc = self.board.disc_in(top as usize & 31);
            let is_quiet = !self.board.is_forcing(disc);
            // A move far from the discs gains little, so it comes last and is seldom tried.
            if is_quiet && best.0 > -DECISIVE && tried >= node.depth + 2 {
                continue;
            }
            let next = Node { depth: node.depth - 1, ..node };
            let mut value = beta;
            // A later move is only tested, and the later the less deeply, unless it proves better.
            if tried > 0 {
                let reduction = match is_quiet && tried >= 2 && node.depth >= 3 {
                    true => (1 + node.depth * tried / 10).min(next.depth - 1),
                    false => 0,
                };
                let reduced = Node { depth: next.depth - reduction, ..node };
                value = self.value_of(disc, reduced, alpha, alpha + 1, meter)?;
            }
            if value > alpha {
                value = self.value_of(disc, next, alpha, beta, meter)?;
            }
            tried += 1;
            if value > best.0 {
                best = (value, if value > alpha { disc.column } else { best.1 });
            }
            alpha = alpha.max(value);
            // A running mean, in which deeper searches count for more.
            let history = &mut self.history[disc.cell][turn];
            let aim = if value >= beta { 1024 } else { -1024 };
            *history += (aim - *history) * node.depth.min(16) / 64;
            if value >= beta {
                break;
            }
        }
        Ok(best)
    }
}
