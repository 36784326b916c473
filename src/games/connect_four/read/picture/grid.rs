//! A rectangle of a lattice's places.

use super::lattice::Node;
use super::perspective::{Perspective, Point, distance};
use crate::rules::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Border {
    Top,
    Bottom,
    Left,
    Right,
}

impl Border {
    pub(super) const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// The axis that crosses it: 0 is across, and 1 is down.
    pub(super) fn axis(self) -> usize {
        usize::from(matches!(self, Self::Top | Self::Bottom))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) perspective: Perspective,
    /// The top left place.
    pub(super) first: Node,
    /// The bottom right place.
    pub(super) last: Node,
}

impl Grid {
    /// The grid whose corner places have their middles at these pixels, clockwise from the top left.
    pub(super) fn between(corners: [Point; 4], size: Size) -> Option<Self> {
        let last = [size.columns as i32 - 1, size.rows as i32 - 1];
        let pairs = Vec::from_iter(corner_nodes([0, 0], last, 0.0).into_iter().zip(corners));
        Some(Self { perspective: Perspective::fitted(&pairs, 0.0)?, first: [0, 0], last })
    }

    pub(super) fn size(&self) -> Size {
        let [columns, rows] = [0, 1].map(|axis| (self.last[axis] - self.first[axis] + 1).max(0));
        Size::new(columns as usize, rows as usize)
    }

    /// Row by row from the top left.
    pub(super) fn nodes(self) -> impl Iterator<Item = Node> {
        let (first, last) = (self.first, self.last);
        (first[1]..=last[1]).flat_map(move |row| (first[0]..=last[0]).map(move |it| [it, row]))
    }

    /// The grid with a border moved outwards by so many places.
    pub(super) fn moved(mut self, border: Border, by: i32) -> Self {
        match border {
            Border::Top | Border::Left => self.first[border.axis()] -= by,
            Border::Bottom | Border::Right => self.last[border.axis()] += by,
        }
        self
    }

    /// The row or column that lies so many places outside the one along a border.
    pub(super) fn line(self, border: Border, outside: i32) -> Self {
        let (mut line, axis) = (self.moved(border, outside), border.axis());
        match border {
            Border::Top | Border::Left => line.last[axis] = line.first[axis],
            Border::Bottom | Border::Right => line.first[axis] = line.last[axis],
        }
        line
    }

    /// The pixels so many places outside the middles of the corner places, clockwise from the top left.
    pub(super) fn corners(&self, margin: f64) -> [Point; 4] {
        corner_nodes(self.first, self.last, margin).map(|it| self.perspective.pixel(it))
    }

    /// About how many pixels it covers.
    pub(super) fn area(&self) -> f64 {
        let [top_left, top_right, bottom_right, bottom_left] = self.corners(0.5);
        let width = distance(top_left, top_right).midpoint(distance(bottom_left, bottom_right));
        width * distance(top_left, bottom_left).midpoint(distance(top_right, bottom_right))
    }
}

fn corner_nodes(first: Node, last: Node, margin: f64) -> [Point; 4] {
    let [left, top] = first.map(|it| f64::from(it) - margin);
    let [right, bottom] = last.map(|it| f64::from(it) + margin);
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}
