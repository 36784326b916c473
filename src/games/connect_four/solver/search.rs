//! The exact search: null-window alpha-beta on the score, as Pascal Pons describes it. Dead discs in
//! the key, the follow-up bound, forced chains and looking children up first are ideas from
//! Christophe Steininger's solver.
//!
//! A score is for the side to move: 0 for a draw, and for a win one more than the number of moves
//! that the winner has to spare.

use super::bitboard::{Frame, Node};
use super::book::{self, Book};
use super::cells::{Bits, MOST_COLUMNS, fours, in_fours};
use super::move_ordering::{self, BegunLines, History};
use super::shallow;
use super::transpositions::{Entry, Key, TranspositionTable};
use crate::engine::ordering::take_greatest;
use crate::engine::slices::{Meter, Paused};

/// Past this many discs, a search hardly ever meets a position's mirror image.
const MIRROR_DISCS: i32 = 16;

pub(super) struct Search<'a, B> {
    pub(super) frame: Frame<B>,
    pub(super) table: &'a mut TranspositionTable<B>,
    pub(super) history: &'a mut History,
    pub(super) book: Option<&'a Book>,
    pub(super) meter: &'a mut Meter,
}

/// A position with a real choice of moves, reached by playing out whatever was forced.
#[derive(Clone, Copy)]
struct Choice<B> {
    node: Node<B>,
    moves: B,
    /// Its key and its index in the table, unless the deadline is so near that it needs none.
    slot: Option<(Key<B>, usize)>,
    /// 1 if the same side is to move as before the forced moves, otherwise -1.
    sign: i32,
}

/// The target for the other side that decides whether this side reaches `target`.
fn seen_by(sign: i32, target: i32) -> i32 {
    if sign > 0 { target } else { 1 - target }
}

impl<B: Bits> Search<'_, B> {
    /// Tests whether the score reaches `target`. The result is a lower bound if it does, and an
    /// upper bound if it does not.
    pub(super) fn test(&mut self, node: Node<B>, target: i32) -> Result<i32, Paused> {
        if (node.my_threats & node.playable(&self.frame)).any() {
            return Ok((self.frame.area + 1 - node.discs) / 2);
        }
        match self.settle(node, target) {
            Ok(choice) => Ok(choice.sign * self.choose(&choice, seen_by(choice.sign, target))?),
            Err(bound) => Ok(bound),
        }
    }

    /// Plays out forced moves. It gives a bound instead of a choice where one decides the test
    /// without search. The side to move must have no win at once.
    fn settle(&self, mut node: Node<B>, mut target: i32) -> Result<Choice<B>, i32> {
        let frame = &self.frame;
        let mut sign = 1;
        let moves = loop {
            let empties = frame.area - node.discs;
            let moves = node.safe_moves(frame);
            if !moves.any() {
                return Err(sign * -(empties / 2));
            }
            let (worst, best) = (-((empties - 2) / 2), (empties - 1) / 2);
            if worst >= target {
                return Err(sign * worst);
            }
            if best < target {
                return Err(sign * best);
            }
            if node.discs == book::DISCS
                && let Some(score) =
                    self.book.and_then(|book| book.score(node.mine.folded(), node.theirs.folded()))
            {
                return Err(sign * score);
            }
            if moves.has_several() {
                break moves;
            }
            (node, target, sign) = (node.after(moves, frame), 1 - target, -sign);
        };
        if self.plies_to_deadline(&node, target) <= shallow::MOST_PLIES {
            return Ok(Choice { node, moves, slot: None, sign });
        }
        if let Some(bound) = self.follow_up_bound(&node).filter(|&bound| bound < target) {
            return Err(sign * bound);
        }
        let live_mine = in_fours(frame.cells & !node.theirs);
        let live_theirs = in_fours(frame.cells & !node.mine);
        if !live_mine.any() && target > 0 || !live_theirs.any() && target <= 0 {
            return Err(0);
        }
        let (my_discs, their_discs) = (node.mine & live_mine, node.theirs & live_theirs);
        // The cell above each stack marks its height.
        let mut key = Key(my_discs | ((node.mine | node.theirs) + frame.bottom), their_discs);
        if node.discs < MIRROR_DISCS {
            key = key.min(Key(key.0.mirrored(frame.width), key.1.mirrored(frame.width)));
        }
        Ok(Choice { node, moves, slot: Some((key, self.table.index(key))), sign })
    }

    /// How many plies are left for the win that decides the test: this side's if the target is
    /// above a draw, and otherwise the opponent's.
    fn plies_to_deadline(&self, node: &Node<B>, target: i32) -> i32 {
        let empties = self.frame.area - node.discs;
        if target > 0 { 2 * ((empties + 1) / 2 - target) + 1 } else { 2 * (empties / 2 + target) }
    }

    /// An upper bound, if the opponent can hold by always answering in the same column.
    ///
    /// That gives the opponent every second cell, counted from the top. Columns with an odd number
    /// of empty cells are paired up, so their first cells may go to either player. If the total is
    /// odd, the opponent needs a threat of the other parity, which then acts as that column's top.
    fn follow_up_bound(&self, node: &Node<B>) -> Option<i32> {
        let frame = &self.frame;
        let mut parity = frame.top_parity;
        if (frame.area - node.discs) % 2 == 1 {
            let off_parity = node.their_threats & !parity;
            if !off_parity.any() {
                return None;
            }
            parity = parity ^ frame.column(off_parity.first() / B::STRIDE);
        }
        let empty = node.empty(frame);
        let their_share = empty & parity & !node.playable(frame);
        let reachable = frame.up_to(node.their_threats & their_share);
        let mine = node.mine | empty & reachable & !their_share;
        let theirs = node.theirs | their_share;
        let mut their_fours = B::NONE;
        for step in [B::STRIDE, B::STRIDE - 1, B::STRIDE + 1] {
            // A four straight above one of theirs comes too late.
            let below = fours(theirs, step);
            if (fours(mine, step) & frame.up_to(below)).any() {
                return None;
            }
            their_fours = their_fours | below;
        }
        let unreached = (frame.cells & !reachable).count();
        (!fours(mine, 1).any()).then_some(if their_fours.any() { -1 - unreached / 2 } else { 0 })
    }

    fn choose(&mut self, choice: &Choice<B>, target: i32) -> Result<i32, Paused> {
        let Some((key, index)) = choice.slot else {
            self.meter.tick()?;
            let plies = self.plies_to_deadline(&choice.node, target);
            let succeeds = shallow::succeeds(&self.frame, &choice.node, choice.moves, plies);
            return Ok(target - i32::from(!succeeds));
        };
        let known = self.table.get(index, key);
        if i32::from(known.lower) >= target {
            return Ok(known.lower.into());
        }
        if i32::from(known.upper) < target {
            return Ok(known.upper.into());
        }
        self.meter.tick()?;
        let nodes_before = self.meter.left();
        let score = self.best_move(choice, target)?;
        let work = known.work.max((nodes_before - self.meter.left() + 1).ilog2() as u8 + 1);
        let entry = match score >= target {
            true => Entry { lower: score as i8, work, ..known },
            false => Entry { upper: score as i8, work, ..known },
        };
        self.table.put(index, key, entry);
        Ok(score)
    }

    /// Tries everything cheap on every move before it searches any.
    fn best_move(&mut self, choice: &Choice<B>, target: i32) -> Result<i32, Paused> {
        let mut best = i32::MIN;
        let mut children = [const { None }; MOST_COLUMNS];
        // The priority of each child, with its number in the low bits.
        let mut order = [0; MOST_COLUMNS];
        let (mut count, mut touched) = (0, 0);
        let mut moves = choice.moves;
        let begun = BegunLines::new(&self.frame, &choice.node);
        while let Some(cell) = moves.take_first() {
            let child = choice.node.after(cell, &self.frame);
            match self.settle(child, 1 - target) {
                Err(bound) if -bound >= target => return Ok(-bound),
                Err(bound) => best = best.max(-bound),
                Ok(next) => {
                    if let Some((_, index)) = next.slot {
                        touched ^= self.table.touch(index);
                    }
                    let priority = move_ordering::of_move(&self.frame, &child, cell)
                        + begun.priority(cell)
                        + self.history.priority(&self.frame, &choice.node, cell)
                        + move_ordering::of_choice(next.moves);
                    order[count] = priority << 4 | count as i32;
                    children[count] = Some((cell, next));
                    count += 1;
                }
            }
        }
        std::hint::black_box(touched);

        let mut open = 0;
        for (number, (_, child)) in children[..count].iter().flatten().enumerate() {
            let known = match child.slot {
                Some((key, index)) => self.table.get(index, key),
                None => Entry::UNKNOWN,
            };
            let (lower, upper) = (i32::from(known.lower), i32::from(known.upper));
            let (lower, upper) = if child.sign > 0 { (-upper, -lower) } else { (lower, upper) };
            if lower >= target {
                return Ok(lower);
            }
            if upper < target {
                best = best.max(upper);
            } else {
                order[open] = order[number];
                open += 1;
            }
        }

        let mut failed = B::NONE;
        while let Some((cell, child)) = take_greatest(&mut order, &mut open)
            .and_then(|top| children[top as usize & 15].as_ref())
        {
            best = best.max(-child.sign * self.choose(child, seen_by(-child.sign, target))?);
            if best >= target {
                if failed.any() {
                    self.history.learn(&choice.node, *cell, failed);
                }
                break;
            }
            failed = failed | *cell;
        }
        Ok(best)
    }
}
