//! A shortest solution, by A*.
//!
//! Every ball must move at least once, except those at the bottom of the tube where their colour
//! ends; and balls of that colour higher up that tube must move twice. That is the lower bound.

use super::shapes::{EMPTY, ShapeId, Shapes};
use crate::engine::memory::reserve;
use crate::engine::slices::pause;
use crate::games::ball_sort::rules::{MAX_COLOURS, MAX_TUBES};
use crate::games::ball_sort::{Move, Position};

const NODES_PER_SLICE: usize = 8192;

/// How many moves its bottom colour saves by ending in this tube.
pub(super) fn saving(tube: &[u8]) -> usize {
    let is_bottom_colour = |ball: &&u8| **ball == tube[0];
    let settled = tube.iter().take_while(is_bottom_colour).count();
    settled.saturating_sub(tube[settled..].iter().filter(is_bottom_colour).count())
}

/// The fewest moves that could possibly sort these tubes.
pub(super) fn lower_bound<'a>(tubes: impl Iterator<Item = &'a [u8]>) -> usize {
    let (mut balls, mut best) = (0, [0; MAX_COLOURS]);
    for tube in tubes.filter(|tube| !tube.is_empty()) {
        balls += tube.len();
        let best = &mut best[usize::from(tube[0])];
        *best = saving(tube).max(*best);
    }
    balls - best.iter().sum::<usize>()
}

/// A move from a position that has been reached. Its result is only made if the search gets to it.
#[derive(Clone, Copy)]
struct Edge {
    parent: u32,
    from: u8,
    to: u8,
    /// The lower bound of the position that it leads to.
    bound: u16,
}

struct Search {
    shapes: Shapes,
    tubes: usize,
    /// The positions reached, one after another, each with its tubes in order of shape.
    positions: Vec<ShapeId>,
    /// How each was reached.
    edges: Vec<Edge>,
    /// An open-addressed set of positions: a hash, and a position's number plus one.
    seen: Vec<(u32, u32)>,
    /// The edges that waste no move, one move and two, beside the best solution still possible.
    queues: [Vec<Edge>; 3],
}

impl Search {
    fn position(&self, number: u32) -> &[ShapeId] {
        &self.positions[number as usize * self.tubes..][..self.tubes]
    }

    /// Records a position, unless it has been reached before.
    fn reach(&mut self, position: &mut [ShapeId], edge: Edge) -> bool {
        let hash =
            position.iter().fold(0_u32, |hash, &id| hash.wrapping_add(self.shapes.get(id).hash));
        // An insertion sort, since all but two tubes are in place.
        for end in 1..position.len() {
            let (id, mut at) = (position[end], end);
            while at > 0 && position[at - 1] > id {
                position[at] = position[at - 1];
                at -= 1;
            }
            position[at] = id;
        }
        let mask = self.seen.len() - 1;
        let mut slot = hash as usize & mask;
        while let (held, number @ 1..) = self.seen[slot] {
            if held == hash && self.position(number - 1) == position {
                return false;
            }
            slot = (slot + 1) & mask;
        }
        self.positions.extend_from_slice(position);
        self.edges.push(edge);
        self.seen[slot] = (hash, self.edges.len() as u32);
        true
    }

    /// Reserves its lists whole, since growing them by steps would leave the wasm's memory full of
    /// holes. It takes less than `bytes` if the device cannot spare that.
    fn new(shapes: Shapes, tubes: usize, bytes: usize) -> Self {
        // Beside its tubes, a position has an edge, two places in `seen` and two in each queue.
        let most = bytes / (tubes * size_of::<ShapeId>() + 9 * size_of::<Edge>());
        let (positions, edges) = (reserve(most * tubes), reserve(most));
        let queues = [(); 3].map(|()| reserve(2 * most));
        Self { shapes, tubes, positions, edges, seen: vec![(0, 0); 1024], queues }
    }

    /// Makes room for one more position, and says whether there is any left.
    fn make_room(&mut self) -> bool {
        if self.edges.len() * 2 >= self.seen.len() {
            let length = self.seen.len() * 2;
            let mut seen = Vec::new();
            if seen.try_reserve_exact(length).is_err() {
                return false;
            }
            seen.resize(length, (0, 0));
            for &(hash, number) in self.seen.iter().filter(|(_, number)| *number != 0) {
                let mut slot = hash as usize & (length - 1);
                while seen[slot].1 != 0 {
                    slot = (slot + 1) & (length - 1);
                }
                seen[slot] = (hash, number);
            }
            self.seen = seen;
        }
        self.positions.len() + self.tubes <= self.positions.capacity()
            && self.edges.len() < self.edges.capacity()
            && self
                .queues
                .iter()
                .all(|queue| queue.len() + MAX_TUBES * MAX_TUBES <= queue.capacity())
    }

    /// Queues the moves from the newest position, less those that another move is sure to match.
    ///
    /// A colour never lacks room in a tube that holds only that colour. So such a tube is always as
    /// good a target as an empty one, and the fullest of them is as good as any.
    fn expand(&mut self, position: &[ShapeId], bound: u16) {
        const NONE: u8 = u8::MAX;
        let (shapes, parent) = (&self.shapes, self.edges.len() as u32 - 1);
        // For each colour: the mixed tubes that would take a ball, the tubes that it is the bottom
        // of, and its fullest pure tube.
        let (mut takers, mut bases, mut pure) =
            ([0_u32; MAX_COLOURS], [0_u32; MAX_COLOURS], [NONE; MAX_COLOURS]);
        let empties = position.iter().take_while(|&&id| id == EMPTY).count();
        for (index, &id) in position.iter().enumerate().skip(empties) {
            let shape = shapes.get(id);
            let top = usize::from(shape.top);
            bases[usize::from(shape.bottom)] |= 1 << index;
            takers[top] |= u32::from(!shape.is_pure && shape.pushed != EMPTY) << index;
            // Longer runs of a colour have higher numbers, so the last is the fullest.
            pure[top] = if shape.is_pure { index as u8 } else { pure[top] };
        }
        for (from, &id) in position.iter().enumerate().skip(empties) {
            let colour = usize::from(shapes.get(id).top);
            let home = match pure[colour] {
                NONE => u32::from(empties > 0),
                index => 1 << index,
            };
            let mut targets = (takers[colour] | home) & !(1 << from);
            if targets == 0 {
                continue;
            }
            let best_saving = |change: &dyn Fn(usize) -> ShapeId, mut tubes: u32| {
                let mut best = 0;
                while tubes != 0 {
                    best = best.max(shapes.get(change(tubes.trailing_zeros() as usize)).saving);
                    tubes &= tubes - 1;
                }
                u16::from(best)
            };
            let before = best_saving(&|index| position[index], bases[colour]);
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                let (source, target) = shapes.after_move(id, position[to]);
                let changed = |index| {
                    if index == from {
                        source
                    } else if index == to {
                        target
                    } else {
                        position[index]
                    }
                };
                let after =
                    best_saving(&changed, bases[colour] | u32::from(position[to] == EMPTY) << to);
                let edge =
                    Edge { parent, from: from as u8, to: to as u8, bound: bound + before - after };
                self.queues[usize::from(1 + before - after)].push(edge);
            }
        }
    }

    /// The moves to the newest position, in the numbering of the real tubes.
    fn line(&self, mut real: Vec<ShapeId>) -> Option<Vec<Move>> {
        let earlier = |edge: &Edge| (edge.parent > 0).then(|| self.edges[edge.parent as usize]);
        let edges: Vec<_> = std::iter::successors(self.edges.last().copied(), earlier).collect();
        let replay = |edge: &Edge| {
            let shape = |index: u8| self.position(edge.parent)[usize::from(index)];
            let from = real.iter().position(|&id| id == shape(edge.from))?;
            let to = (0..real.len()).find(|&to| to != from && real[to] == shape(edge.to))?;
            (real[from], real[to]) = self.shapes.after_move(real[from], real[to]);
            Some(Move { from, to })
        };
        edges.iter().rev().map(replay).collect()
    }
}

/// A shortest solution of an unsorted position, if it turns up within `most_bytes` of memory.
pub(super) async fn shortest(position: &Position, most_bytes: usize) -> Option<Vec<Move>> {
    let tubes = position.numbered();
    let (shapes, start) = Shapes::new(&tubes, position.height);
    let mut search = Search::new(shapes, tubes.len(), most_bytes);
    let bound = lower_bound(tubes.iter().map(Vec::as_slice)) as u16;
    let mut current = start.clone();
    search.reach(&mut current, Edge { parent: 0, from: 0, to: 0, bound });
    search.expand(&current, bound);
    while search.queues.iter().any(|queue| !queue.is_empty()) {
        // Last in, first out: among equals, the position nearest the end goes first.
        while let Some(edge) = search.queues[0].pop() {
            current.copy_from_slice(search.position(edge.parent));
            let (from, to) = (usize::from(edge.from), usize::from(edge.to));
            (current[from], current[to]) = search.shapes.after_move(current[from], current[to]);
            if !search.reach(&mut current, edge) {
                continue;
            }
            if edge.bound == 0 {
                return search.line(start);
            }
            if !search.make_room() {
                return None;
            }
            search.expand(&current, edge.bound);
            if search.edges.len().is_multiple_of(NODES_PER_SLICE) {
                pause().await;
            }
        }
        search.queues.rotate_left(1);
    }
    None
}
