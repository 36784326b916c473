//! Who plays each side.

use serde::{Deserialize, Serialize};

use super::exports::is_control;
use crate::engine::Skill;
use crate::message::Message;
use crate::rules::{BySide, Side};

const LONGEST_NAME: usize = 16;

/// Whom a player can give a side to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Whoever is at the page.
    #[default]
    Person,
    /// The computer, written as its skill.
    #[serde(untagged)]
    Computer(Skill),
}

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    /// A person at this device.
    #[default]
    Person,
    /// A person elsewhere.
    Friend,
    Computer(Skill),
    /// The engine, as the other side of an exercise.
    Defence,
    /// Replies that were written beforehand, or a line that is only shown.
    Script,
}

/// Both sides. In a game for one the second never has the move.
#[derive(Clone, Debug, Default)]
pub struct Seats {
    pub(crate) sides: BySide<Seat>,
    /// What the people are called. A name may be empty.
    pub(crate) names: BySide<String>,
    /// The side that has given up at the end of the line.
    pub(crate) resigned: Option<Side>,
}

impl Seats {
    pub(crate) fn all(seat: Seat) -> Self {
        Self { sides: BySide([seat; 2]), ..Self::default() }
    }

    /// A person on this side, and the opponent on the other.
    pub(crate) fn facing(side: Side, opponent: Seat) -> Self {
        let mut seats = Self::all(opponent);
        seats.sides[side] = Seat::Person;
        seats
    }

    pub(crate) fn of_players(players: BySide<Player>, names: &BySide<String>) -> Self {
        let seat = |player| match player {
            Player::Person => Seat::Person,
            Player::Computer(skill) => Seat::Computer(skill),
        };
        Self { sides: BySide(players.0.map(seat)), names: tidy_names(names), resigned: None }
    }

    /// Whether a person plays the side at this device.
    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.sides[side] == Seat::Person
    }

    /// The side of the only person at this device.
    pub(crate) fn lone_person(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_person(side) && !self.is_person(side.other()))
    }

    /// The side and the skill of a computer that is playing a person.
    pub(crate) fn lone_computer(&self) -> Option<(Side, Skill)> {
        let side = self.lone_person()?.other();
        if let Seat::Computer(skill) = self.sides[side] { Some((side, skill)) } else { None }
    }

    /// The nearest to a seat that a player could choose.
    pub(crate) fn player(&self, side: Side) -> Player {
        match self.sides[side] {
            Seat::Computer(skill) => Player::Computer(skill),
            Seat::Defence => Player::Computer(Skill::Perfect),
            Seat::Person | Seat::Friend | Seat::Script => Player::Person,
        }
    }

    pub(crate) fn players(&self) -> BySide<Player> {
        BySide(Side::BOTH.map(|side| self.player(side)))
    }

    pub(crate) fn name(&self, side: Side) -> Option<Message> {
        let name = &self.names[side];
        (!name.is_empty() && self.player(side) == Player::Person).then(|| Message::name(name))
    }
}

/// Names that are short, and can neither move a cursor nor reverse the text around them.
pub(crate) fn tidy_names(names: &BySide<String>) -> BySide<String> {
    BySide(names.0.each_ref().map(|name| {
        let plain = name.trim().chars().filter(|&c| !is_control(c));
        plain.take(LONGEST_NAME).collect::<String>().trim().to_owned()
    }))
}
