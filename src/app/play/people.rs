//! Who is playing, and how the game has gone for them.

use super::line::Line;
use crate::app::{Ending, Match, Player, skill_key, typed};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::{Outcome, Side};

impl Line {
    pub(super) fn name(&self, side: Side) -> Option<Message> {
        let name = &self.settings.names[side.index()];
        (!name.is_empty() && self.player(side) == Player::Person).then(|| name.as_str().into())
    }

    /// Who plays a side, in a word or two.
    pub(super) fn who(&self, side: Side) -> Message {
        self.name(side).unwrap_or_else(|| match (self.player(side), self.lone_person()) {
            (Player::Computer(skill), _) => {
                message!(
                    "computer",
                    skill = skill_key(skill, self.kind(), self.position().options().size)
                )
            }
            (_, Some(person)) if person == side => message!("you"),
            (_, Some(_)) => message!("your-friend"),
            (_, None) => game_message!(self.kind(), "side", side = side.key()),
        })
    }

    pub(super) fn result(&self, outcome: Outcome) -> Message {
        match (outcome, self.lone_person()) {
            _ if self.is_for_one() => game_message!(self.kind(), "solved"),
            (Outcome::Won(winner), Some(person)) if winner == person => message!("you-win"),
            (Outcome::Won(winner), Some(_)) if self.player(winner) != Player::Person => {
                message!("computer-wins")
            }
            (Outcome::Won(winner), lone) if lone.is_some() || self.name(winner).is_some() => {
                message!("name-wins", name = self.who(winner))
            }
            _ => typed::ending(self.game(), outcome).swap_remove(0),
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        Some(match self.outcome()? {
            Outcome::Won(side) if self.is_person(side) => Ending::Win,
            Outcome::Won(_) if self.lone_person().is_some() => Ending::Loss,
            _ => Ending::Draw,
        })
    }

    /// The game for the record, if it was against the computer from the usual start, and is over.
    pub(super) fn finished_match(&self) -> Option<Match> {
        let (ending, start) = (self.ending()?, self.session().start());
        let Player::Computer(skill) = self.player(self.lone_person()?.other()) else { return None };
        self.game().usual_start(&start.options())?.is(&**start).then_some(Match { skill, ending })
    }

    /// The wins of two people at one device, with this game's, once there are any.
    pub(super) fn score(&self) -> Option<[u16; 2]> {
        let mut score = self.settings.score;
        if let Some(Outcome::Won(side)) = self.final_outcome() {
            score[side.index()] = score[side.index()].saturating_add(1);
        }
        Some(score)
            .filter(|_| score != [0; 2] && Side::BOTH.iter().all(|&side| self.is_person(side)))
    }
}
