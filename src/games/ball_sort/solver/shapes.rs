//! Tubes as small numbers, with all that the search asks about each worked out beforehand.

use super::bounds::saving;
use crate::games::ball_sort::rules::{MAX_COLOURS, border};

/// The number of a [`Shape`].
pub(super) type ShapeId = u16;
pub(super) const EMPTY: ShapeId = 0;

/// One possible content of a tube. A tube only ever holds part of what it began with, under a run
/// of one colour, so there are few.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub(super) top: u8,
    pub(super) bottom: u8,
    pub(super) saving: u8,
    pub(super) is_pure: bool,
    /// How many balls of the top colour lie together, and how many more would fit.
    pub(super) run: u8,
    pub(super) room: u8,
    popped: ShapeId,
    /// With one more ball of the top colour, or [`EMPTY`] if there is no room.
    pub(super) pushed: ShapeId,
    pub(super) hash: u32,
}

pub(super) struct Shapes {
    pub(super) pours: bool,
    height: usize,
    all: Vec<Shape>,
    /// Each shape with one more ball of each colour, where that has been needed.
    above: Vec<[ShapeId; MAX_COLOURS]>,
}

impl Shapes {
    /// The shapes that can arise, and each tube's.
    pub(super) fn new(tubes: &[Vec<u8>], height: usize, pours: bool) -> (Self, Vec<ShapeId>) {
        let (all, above) = (vec![Shape::default()], vec![[EMPTY; MAX_COLOURS]]);
        let mut shapes = Self { pours, height, all, above };
        for tube in tubes {
            for length in 1..=tube.len() {
                for mut balls in [tube[..length].to_vec(), vec![tube[length - 1]]] {
                    balls.resize(height, tube[length - 1]);
                    shapes.intern(&balls);
                }
            }
        }
        let ids = tubes.iter().map(|tube| shapes.intern(tube)).collect();
        (shapes, ids)
    }

    fn intern(&mut self, balls: &[u8]) -> ShapeId {
        let mut id = EMPTY;
        for (index, &top) in balls.iter().enumerate() {
            let (popped, below) = (id, usize::from(id));
            id = self.above[below][usize::from(top)];
            if id == EMPTY {
                id = self.all.len() as ShapeId;
                let balls = &balls[..=index];
                let mixed = u64::from(id).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                self.all.push(Shape {
                    top,
                    bottom: balls[0],
                    saving: saving(balls) as u8,
                    is_pure: balls.iter().all(|&ball| ball == top),
                    run: (balls.len() - border(balls)) as u8,
                    room: (self.height - balls.len()) as u8,
                    popped,
                    pushed: EMPTY,
                    hash: ((mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32,
                });
                self.above.push([EMPTY; MAX_COLOURS]);
                self.above[below][usize::from(top)] = id;
                if popped != EMPTY && self.all[below].top == top {
                    self.all[below].pushed = id;
                }
            }
        }
        id
    }

    pub(super) fn get(&self, id: ShapeId) -> &Shape {
        &self.all[usize::from(id)]
    }

    /// The two tubes after a move from one to the other.
    pub(super) fn after_move(&self, from: ShapeId, to: ShapeId) -> (ShapeId, ShapeId) {
        let source = self.get(from);
        let target =
            if to == EMPTY { self.above[0][usize::from(source.top)] } else { self.get(to).pushed };
        let (mut rest, mut target) = (source.popped, target);
        for _ in 1..if self.pours { source.run } else { 1 } {
            if self.get(target).room == 0 {
                break;
            }
            (rest, target) = (self.get(rest).popped, self.get(target).pushed);
        }
        (rest, target)
    }
}
