//! A shortest solution, by A*.

use super::bounds::lower_bound;
use super::moves;
use super::shapes::{ShapeId, Shapes};
use crate::engine::memory::reserve;
use crate::engine::slices::pause;
use crate::games::ball_sort::rules::MAX_TUBES;
use crate::games::ball_sort::{Move, Position};

const NODES_PER_SLICE: usize = 8192;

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

    /// Queues the moves from the newest position.
    fn expand(&mut self, position: &[ShapeId], bound: u16) {
        let (parent, queues) = (self.edges.len() as u32 - 1, &mut self.queues);
        let queue = |from: usize, to: usize, waste: u16| {
            let edge = Edge { parent, from: from as u8, to: to as u8, bound: bound + waste - 1 };
            queues[usize::from(waste)].push(edge);
        };
        if self.shapes.pours {
            moves::pours(&self.shapes, position, queue);
        } else {
            moves::single_balls(&self.shapes, position, queue);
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
    let (shapes, start) = Shapes::new(&tubes, position.height, position.pours);
    let mut search = Search::new(shapes, tubes.len(), most_bytes);
    let bound = lower_bound(tubes.iter().map(Vec::as_slice), position.pours) as u16;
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
