//! The moves that take one top run after another off the tubes.

use super::bounds::lower_bound;
use super::dead_ends::Borders;
use crate::games::ball_sort::rules::{MAX_HEIGHT, MAX_TUBES, border};
use crate::games::ball_sort::{Move, Position};

/// The moves so far, and the tubes that they leave.
#[derive(Clone)]
pub(super) struct Plan {
    balls: [[u8; MAX_HEIGHT]; MAX_TUBES],
    lengths: [u8; MAX_TUBES],
    pub(super) borders: Borders,
    tubes: usize,
    height: usize,
    pours: bool,
    moves: Vec<(u8, u8)>,
}

impl Plan {
    pub(super) fn new(position: &Position) -> Self {
        let (balls, lengths, borders, moves) = Default::default();
        let mut plan = Self {
            balls,
            lengths,
            borders,
            tubes: position.tubes.len(),
            height: position.height,
            pours: position.pours,
            moves,
        };
        for (index, tube) in position.numbered().iter().enumerate() {
            plan.balls[index][..tube.len()].copy_from_slice(tube);
            plan.lengths[index] = tube.len() as u8;
            plan.borders[index] = border(tube) as u8;
        }
        plan
    }

    pub(super) fn tube(&self, index: usize) -> &[u8] {
        &self.balls[index][..self.lengths[index].into()]
    }

    fn shift(&mut self, from: usize, to: usize) {
        self.lengths[from] -= 1;
        self.balls[to][usize::from(self.lengths[to])] =
            self.balls[from][usize::from(self.lengths[from])];
        self.lengths[to] += 1;
        // A run always goes to one tube until that is full, which is just what a pour does.
        let mv = (from as u8, to as u8);
        if !self.pours || self.moves.last() != Some(&mv) {
            self.moves.push(mv);
        }
    }

    /// The other tubes that would take the top ball of `from`, and are not empty.
    fn takers(&self, from: usize) -> impl Iterator<Item = usize> {
        let takes =
            move |tube: &[u8]| tube.last() == self.tube(from).last() && tube.len() < self.height;
        (0..self.tubes).filter(move |&to| to != from && takes(self.tube(to)))
    }

    /// The best of them: a pure tube, where the ball may stay, before a mixed one.
    fn taker(&self, from: usize) -> Option<usize> {
        self.takers(from).max_by_key(|&to| (self.borders[to] == 0, self.lengths[to]))
    }

    /// Whether the other tubes have room for the whole top run of `from`.
    fn can_disperse(&self, from: usize) -> bool {
        let room: usize = self.takers(from).map(|to| self.height - self.tube(to).len()).sum();
        room >= usize::from(self.lengths[from] - self.borders[from])
    }

    pub(super) fn disperse(&mut self, from: usize) {
        while self.lengths[from] > self.borders[from]
            && let Some(to) = self.taker(from)
        {
            self.shift(from, to);
        }
    }

    /// The pure tube that is cheapest to empty.
    pub(super) fn cheapest_to_empty(&self) -> Option<usize> {
        let is_pure = |&index: &usize| self.borders[index] == 0 && self.lengths[index] > 0;
        (0..self.tubes)
            .filter(is_pure)
            .filter(|&index| self.can_disperse(index))
            .min_by_key(|&index| self.lengths[index])
    }

    /// Takes the top run off a tube, into an empty tube if `to_empty` is set.
    fn dig(&self, from: usize, to_empty: bool) -> Option<Self> {
        let has_pure_taker = self.takers(from).any(|to| self.borders[to] == 0);
        if self.borders[from] == 0
            || if to_empty { has_pure_taker } else { !self.can_disperse(from) }
        {
            return None;
        }
        let empty = (0..self.tubes).find(|&index| self.lengths[index] == 0);
        let target =
            if to_empty { Some(empty.or_else(|| self.cheapest_to_empty())?) } else { None };
        let mut plan = self.clone();
        if let Some(target) = target {
            plan.disperse(target);
            plan.shift(from, target);
        }
        plan.disperse(from);
        plan.borders[from] = border(plan.tube(from)) as u8;
        Some(plan)
    }

    /// Each way to take one more run off a tube, with that tube.
    pub(super) fn digs(&self) -> impl Iterator<Item = (usize, Self)> {
        let ways = (0..self.tubes).flat_map(|from| [(from, false), (from, true)]);
        ways.filter_map(|(from, to_empty)| Some((from, self.dig(from, to_empty)?)))
    }

    pub(super) fn length(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.moves.iter().map(|&(from, to)| Move { from: from.into(), to: to.into() }).collect()
    }

    pub(super) fn projected_length(&self) -> usize {
        self.moves.len() + lower_bound((0..self.tubes).map(|index| self.tube(index)), self.pours)
    }
}
