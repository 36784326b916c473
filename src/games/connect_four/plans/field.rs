//! The empty places of a position as the bits of a number. Only they matter to a plan, so a board of
//! any size fits once it is full enough.

use crate::games::connect_four::Position;
use crate::games::connect_four::rules::{DIRECTIONS, step};
use crate::rules::{BySide, Game, Side};

/// A set of empty places. They are numbered up each column, from the left.
pub(super) type Places = u64;

/// The places of a set, each as a set of its own.
pub(super) fn each(mut places: Places) -> impl Iterator<Item = Places> {
    std::iter::from_fn(move || {
        let first = lowest(places)?;
        places ^= first;
        Some(first)
    })
}

/// The lowest place in the leftmost column.
pub(super) fn lowest(places: Places) -> Option<Places> {
    (places != 0).then(|| places & places.wrapping_neg())
}

pub(super) fn number(place: Places) -> usize {
    place.trailing_zeros() as usize
}

/// What stays the same however the empty places are filled.
pub(super) struct Field {
    /// The side that has just moved, whose plan is in question.
    pub(super) holder: Side,
    /// The board's cell for each place.
    cells: Vec<usize>,
    pub(super) columns: Vec<Places>,
    pub(super) start: Stage,
    /// For each side and place, what is missing from each four that the side could still make there.
    fours: BySide<Vec<Vec<Places>>>,
}

/// How the places have been filled so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Stage {
    pub(super) discs: BySide<Places>,
    pub(super) playable: Places,
    /// The places that would complete a four, though they may be filled since.
    threats: BySide<Places>,
}

impl Stage {
    pub(super) fn is_threat(&self, place: Places, side: Side) -> bool {
        self.threats[side] & place != 0
    }

    /// Where a side could complete a four at once.
    pub(super) fn wins(&self, side: Side) -> Places {
        self.threats[side] & self.playable
    }
}

impl Field {
    /// There is none if the empty places are too many.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let size = position.size();
        if size.area() - position.discs > Places::BITS as usize {
            return None;
        }
        let mut field = Self {
            holder: position.turn().other(),
            cells: Vec::new(),
            columns: vec![0; size.columns],
            start: Stage::default(),
            fours: BySide::default(),
        };
        for column in 0..size.columns {
            for cell in size.column(column).filter(|&cell| position.cells[cell].is_none()) {
                field.columns[column] |= 1 << field.cells.len();
                field.cells.push(cell);
            }
            field.start.playable |= lowest(field.columns[column]).unwrap_or(0);
        }
        for side in Side::BOTH {
            field.list_fours(position, side);
        }
        Some(field)
    }

    fn list_fours(&mut self, position: &Position, side: Side) {
        self.fours[side] = vec![Vec::new(); self.cells.len()];
        let open = |cell: &usize| position.cells[*cell] != Some(side.other());
        for first in 0..position.cells.len() {
            for direction in DIRECTIONS {
                let cells =
                    (0..4).filter_map(|steps| step(position.size(), first, direction, steps));
                if cells.clone().filter(open).count() < 4 {
                    continue;
                }
                let missing: Places = cells.filter_map(|cell| self.place(cell)).sum();
                if missing.is_power_of_two() {
                    self.start.threats[side] |= missing;
                }
                each(missing).for_each(|place| self.fours[side][number(place)].push(missing));
            }
        }
    }

    /// The place of a cell, unless it is filled.
    pub(super) fn place(&self, cell: usize) -> Option<Places> {
        self.cells.iter().position(|&it| it == cell).map(|number| 1 << number)
    }

    pub(super) fn cell(&self, place: Places) -> usize {
        self.cells[number(place)]
    }

    /// The column of a set's first place.
    pub(super) fn column_of(&self, place: Places) -> usize {
        self.cell(place) % self.columns.len()
    }

    /// The place straight above, or nothing at the top of a column.
    pub(super) fn above(&self, place: Places) -> Places {
        let all = Places::MAX >> (Places::BITS as usize - self.cells.len());
        place << 1 & all & !self.start.playable
    }

    #[inline(always)]
    pub(super) fn after(&self, mut stage: Stage, side: Side, place: Places) -> Stage {
        stage.discs[side] |= place;
        stage.playable ^= place | self.above(place);
        for four in &self.fours[side][number(place)] {
            let missing = four & !stage.discs[side];
            if missing.is_power_of_two() {
                stage.threats[side] |= missing;
            }
        }
        stage
    }
}
