//! Iterative deepening over the legal moves of an unfinished game.

use super::board::Board;
use super::search::{Node, Search};
use crate::engine::lookahead::{DECISIVE, WON};
use crate::engine::slices::{Meter, Paused, in_slices};
use crate::engine::{Distance, Proof, Verdict};
use crate::games::connect_four::{Move, Position};
use crate::rules::Game;

/// The deepest that the search goes, forced and forcing moves aside.
const MOST_DEPTH: i32 = 60;
/// An entry for every so many nodes is enough, since most nodes are too shallow to need one.
const NODES_PER_ENTRY: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    EveryValue,
    /// Of the other moves, it is enough to know that they are no better.
    BestMove,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// What the lines are worth before it.
    pub(super) lines: i32,
    pub(super) value: i32,
    /// The depth of its next search.
    depth: i32,
}

impl Candidate {
    fn is_open(&self) -> bool {
        self.value.abs() < DECISIVE
    }
}

pub(super) struct Root {
    pub(super) search: Search,
    pub(super) moves: Vec<Candidate>,
    /// Which move is best. Values alone do not tell, since they come from different depths.
    pub(super) leader: usize,
}

impl Root {
    /// `known` has the moves' verdicts so far, if there are any.
    pub(super) fn new(position: &Position, known: &[Verdict], nodes: u64) -> Self {
        let (board, lines) = Board::new(position);
        let (safe, mut moves, mut leader) = (board.survey().safe, Vec::<Candidate>::new(), 0);
        for (index, mv) in position.legal_moves().into_iter().enumerate() {
            let value = match known.get(index) {
                Some(&Verdict::Proven(Proof::Win(Distance::Exact(plies)))) => {
                    WON - i32::from(plies)
                }
                Some(&Verdict::Proven(Proof::Loss(Distance::Exact(plies)))) => {
                    i32::from(plies) - WON
                }
                _ if board.wins_at_once(mv.column) => WON - 1,
                _ if safe >> mv.column & 1 == 0 => 2 - WON,
                _ => 0,
            };
            moves.push(Candidate { mv, lines, value, depth: 0 });
            leader = if value > moves[leader].value { index } else { leader };
        }
        let entries = (nodes / NODES_PER_ENTRY).next_power_of_two() as usize;
        Self { search: Search::new(board, entries), moves, leader }
    }

    /// Searches the moves in turn, each a ply deeper than before, until there is no more to learn.
    pub(super) async fn deepen(&mut self, aim: Aim, nodes: u64) {
        in_slices(nodes, |meter| self.deepen_for_slice(aim, meter)).await;
    }

    fn deepen_for_slice(&mut self, aim: Aim, meter: &mut Meter) -> Result<(), Paused> {
        while let Some(index) = self.next(aim) {
            let Candidate { mv, lines, value: before, depth } = self.moves[index];
            let best = self.moves[self.leader].value;
            let floor = match aim == Aim::EveryValue || index == self.leader {
                true => -DECISIVE,
                false => best.clamp(-DECISIVE, DECISIVE - 1),
            };
            let (disc, node) =
                (self.search.board.disc_in(mv.column), Node { lines, ply: 0, depth });
            let mut value = DECISIVE;
            if floor > -DECISIVE {
                value = self.search.value_of(disc, node, floor, floor + 1, meter)?;
            }
            value = match value > floor {
                true => self.search.value_of(disc, node, floor, DECISIVE, meter)?,
                false => value.min(before),
            };
            self.moves[index] = Candidate { mv, lines, value, depth: depth + 1 };
            if value > best {
                self.leader = index;
            }
        }
        Ok(())
    }

    /// The open move that has been searched least, or among those the most promising.
    fn next(&mut self, aim: Aim) -> Option<usize> {
        let indices = 0..self.moves.len();
        if self.moves[self.leader].value < -DECISIVE {
            self.leader = indices.clone().max_by_key(|&index| self.moves[index].value)?;
        }
        let (mut next, mut open) = (self.leader, 0);
        let urgency = |index: usize| {
            let Candidate { value, depth, .. } = self.moves[index];
            (if index == self.leader { DECISIVE } else { value }) - depth * WON
        };
        for index in indices.filter(|&index| self.moves[index].is_open()) {
            if open == 0 || urgency(index) > urgency(next) {
                next = index;
            }
            open += 1;
        }
        let (leader, depth) = (self.moves[self.leader], self.moves[next].depth);
        // After a win, the other moves get the same depth, in case one of them wins sooner.
        let is_chosen = if leader.is_open() { open == 1 } else { depth >= leader.depth };
        (open > 0 && depth <= MOST_DEPTH && !(aim == Aim::BestMove && is_chosen)).then_some(next)
    }
}
