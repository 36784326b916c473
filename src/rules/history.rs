//! Positions and the moves between them, with a place that undo and redo move.

use super::PlayError;
use super::limits::MAX_MOVES;

/// What a [`Session`](super::Session) holds, for any types of position and move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<Position, Move> {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    place: usize,
}

impl<Position, Move: Copy + Eq> History<Position, Move> {
    pub(crate) fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), place: 0 }
    }

    pub(crate) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub(crate) fn position(&self) -> &Position {
        &self.positions[self.place]
    }

    /// The position at the end of the whole line.
    pub(crate) fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move of the whole line.
    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn place(&self) -> usize {
        self.place
    }

    /// Plays a move by `rules`. Undone moves are dropped, unless this is the first of them.
    pub(crate) fn play<Refusal>(
        &mut self,
        mv: Move,
        rules: impl FnOnce(&Position) -> Result<Position, Refusal>,
    ) -> Result<(), PlayError<Refusal>> {
        if self.moves.get(self.place) != Some(&mv) {
            let next = rules(self.position())?;
            if self.place >= MAX_MOVES {
                return Err(PlayError::TooLong);
            }
            self.drop_undone();
            self.moves.push(mv);
            self.positions.push(next);
        }
        self.place += 1;
        Ok(())
    }

    /// Goes to the position after `place` moves, and says whether the line is that long.
    pub(crate) fn go_to(&mut self, place: usize) -> bool {
        let exists = place <= self.moves.len();
        if exists {
            self.place = place;
        }
        exists
    }

    pub(crate) fn drop_undone(&mut self) {
        self.moves.truncate(self.place);
        self.positions.truncate(self.place + 1);
    }

    /// Changes every position in a way that leaves the moves between them legal.
    pub(crate) fn revise(&mut self, revised: impl Fn(&Position) -> Position) {
        self.positions.iter_mut().for_each(|position| *position = revised(position));
    }

    /// The same line in other types.
    pub(crate) fn map<P, M>(self, position: fn(Position) -> P, mv: fn(Move) -> M) -> History<P, M> {
        History {
            positions: self.positions.into_iter().map(position).collect(),
            moves: self.moves.into_iter().map(mv).collect(),
            place: self.place,
        }
    }
}
