//! Several games between the same players: their score, and who plays the next.

use super::Versus;
use crate::engine::Skill;
use crate::rules::{BySide, Outcome};
use crate::table::{Line, Player, tidy_names};

/// How the next game's computer compares with the last one's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opponent {
    Harder,
    Easier,
}

impl Opponent {
    /// The difficulty that follows this one, if there is one.
    pub(super) fn after(self, skill: Skill) -> Option<Skill> {
        let step = if self == Self::Harder { 1 } else { -1 };
        Skill::ALL.get((skill as usize).checked_add_signed(step)?).copied()
    }
}

impl Versus {
    pub(super) fn is_between_people(&self) -> bool {
        self.players == BySide([Player::Person; 2])
    }

    pub(super) fn has_names(&self) -> bool {
        self.names != BySide::default()
    }

    /// The wins of two people, with this game's, once there are any.
    pub(super) fn score_with(&self, line: &Line) -> Option<BySide<u16>> {
        let mut score = self.score;
        if let Some(Outcome::Won(side)) = line.final_outcome() {
            score[side] = score[side].saturating_add(1);
        }
        (score != BySide::default() && self.is_between_people()).then_some(score)
    }

    /// The game after this one.
    pub(super) fn next_of_sitting(&self, line: &Line) -> Self {
        let score = self.score_with(line).unwrap_or_default();
        Self { players: self.players, names: self.names.clone(), score, ..Self::default() }
    }

    /// The next game against another difficulty, unless there is no such opponent.
    pub(super) fn next_against(&self, opponent: Opponent, line: &Line) -> Option<Self> {
        let (side, skill) = line.seats.lone_computer()?;
        let mut next = self.next_of_sitting(line);
        next.players[side] = Player::Computer(opponent.after(skill)?);
        Some(next)
    }

    /// The people change sides, and take their names and their wins with them.
    pub(super) fn swapped(self) -> Self {
        let (players, names) = (self.players.swapped(), self.names.swapped());
        Self { players, names, score: self.score.swapped(), ..self }
    }

    /// The game that these players sit down to. The score goes with the names: other people have none.
    pub(super) fn seating(self, players: BySide<Player>, names: Option<BySide<String>>) -> Self {
        let is_same_sitting = players == self.players && self.is_between_people();
        match names.as_ref().map(tidy_names) {
            None if is_same_sitting => self,
            Some(names) if is_same_sitting && self.has_names() && names == self.names => self,
            Some(names)
                if is_same_sitting && self.has_names() && names == self.names.clone().swapped() =>
            {
                self.swapped()
            }
            names => Self { players, names: names.unwrap_or_default(), ..Self::default() },
        }
    }
}
