//! What is usually said of a line. Most of it differs between a game for one and a game for two.

use super::{Line, Player, Seat};
use crate::any::skill_key;
use crate::engine::Skill;
use crate::formats::Ending;
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Gesture, Outcome, Side};

impl Line {
    /// Who plays a side, in a word or two.
    pub(crate) fn who(&self, side: Side) -> Message {
        self.seats.name(side).unwrap_or_else(|| match self.seats.player(side) {
            Player::Computer(skill) => {
                let size = self.position().options().size;
                message!("computer", skill = skill_key(skill, self.kind(), size))
            }
            Player::Person if self.seats.lone_person() == Some(side) => message!("you"),
            Player::Person if self.seats.sides[side] == Seat::Friend => message!("your-friend"),
            Player::Person => self.game().side_name(side),
        })
    }

    /// The usual headline.
    pub(crate) fn turn_or_result(&self) -> Message {
        match self.outcome() {
            Some(outcome) => self.result(outcome),
            None if self.position().moves().is_empty() => message!("no-moves-left"),
            None if self.game().is_for_one() => message!("moves-made", moves = self.place()),
            None => self.whose_turn(),
        }
    }

    fn whose_turn(&self) -> Message {
        let side = self.position().turn();
        if self.seats.lone_person() == Some(side) {
            return message!("your-move", side = self.game().side_name(side));
        }
        match self.seats.name(side) {
            Some(name) => message!("name-to-move", name),
            None => game_message!(self.kind(), "to-move", side = side.key()),
        }
    }

    fn result(&self, outcome: Outcome) -> Message {
        if self.game().is_for_one() {
            return game_message!(self.kind(), "solved");
        }
        let Outcome::Won(winner) = outcome else { return message!("game-drawn") };
        let lone_person = self.seats.lone_person();
        if lone_person == Some(winner) {
            message!("you-win")
        } else if lone_person.is_some() && self.seats.player(winner) != Player::Person {
            message!("computer-wins")
        } else if lone_person.is_some() || self.seats.name(winner).is_some() {
            message!("name-wins", name = self.who(winner))
        } else {
            game_message!(self.kind(), "won", side = winner.key())
        }
    }

    /// How far the whole line has come, for a list of games.
    pub(super) fn summary(&self) -> Message {
        let moves = self.length();
        match self.final_outcome() {
            None => message!("summary-under-way", moves),
            Some(_) if self.game().is_for_one() => game_message!(self.kind(), "solved-in", moves),
            Some(outcome) => message!("summary-finished", moves, result = self.result(outcome)),
        }
    }

    /// A sentence or two on how things stand, or on why the game has ended.
    pub(crate) fn standing(&self) -> Message {
        if self.game().is_for_one() && self.is_over() {
            return self.summary();
        }
        // Only a player who has lost to perfect play needs to hear that nothing would have done.
        let has_lost = |side: Side| {
            self.ending() == Some(Ending::Loss)
                && self.seats.lone_computer() == Some((side.other(), Skill::Perfect))
        };
        let odds = self.start().forewarning().filter(|&(side, _)| has_lost(side));
        Message::any_of([Some(self.position().caption()), odds.map(|(_, odds)| odds)])
    }

    /// A move that has just been made, for a screen reader.
    pub(super) fn announcement(&self, mover: Side, mv: Gesture) -> Message {
        let move_name = self.game().move_name(mv);
        if self.game().is_for_one() {
            return message!("said-move", move_name);
        }
        let is_person = self.seats.player(mover) == Player::Person;
        message!("said-move-by", side = self.game().side_name(mover), is_person, move_name)
    }

    /// A position that has been reached by a jump, for a screen reader.
    pub(crate) fn announcement_of_place(&self) -> Message {
        let Some(mv) = self.last_move() else { return message!("said-at-start") };
        message!("said-after-move", place = self.place(), move_name = self.game().move_name(mv))
    }
}
