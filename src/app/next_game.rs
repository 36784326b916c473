//! What comes after a game for two: the same again, or a harder or an easier opponent.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::scene::Offers;
use super::{Command, Ending, skill_key};
use crate::engine::Skill;
use crate::message;
use crate::message::Message;

/// So many wins running show that a player is ready for the next difficulty.
const WINS_TO_MOVE_UP: u16 = 2;

/// How the next game's opponent compares with the last one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Again {
    /// The same person, or the same difficulty.
    Same,
    /// The next difficulty up.
    Harder,
    /// The next difficulty down.
    Easier,
}

impl Again {
    pub(super) fn command(self) -> Command {
        match self {
            Self::Same => Command::SameAgain,
            Self::Harder => Command::Harder,
            Self::Easier => Command::Easier,
        }
    }

    /// The difficulty that follows this one, if there is one.
    pub(super) fn after(self, skill: Skill) -> Option<Skill> {
        let step = match self {
            Self::Same => 0,
            Self::Harder => 1,
            Self::Easier => -1,
        };
        Skill::ALL.get((skill as usize).checked_add_signed(step)?).copied()
    }
}

/// The player's latest unbroken wins against one difficulty. The page keeps them between visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WinsRunning {
    /// How well the computer played.
    pub skill: Skill,
    /// It is 0 after a loss or a draw.
    pub wins: u16,
}

impl WinsRunning {
    /// What those before come to with one more game.
    pub(super) fn after(before: Option<Self>, skill: Skill, ending: Ending) -> Self {
        let earlier = before.filter(|it| it.skill == skill).map_or(0, |it| it.wins);
        Self { skill, wins: if ending == Ending::Win { earlier.saturating_add(1) } else { 0 } }
    }

    fn have_outgrown(self, skill: Skill) -> bool {
        self.skill == skill && self.wins >= WINS_TO_MOVE_UP
    }
}

/// What to offer beside the result, the obvious step first, and perhaps a word on why that is.
pub(super) fn next_steps(board: &Board) -> (Offers, Option<Message>) {
    let line = &board.line;
    let Some((_, skill)) = line.seats.lone_computer() else {
        let swapped = (Command::PlayAgain, message!("offer-play-again-swapped"));
        let same = (Command::SameAgain, message!("offer-same-sides"));
        return (board.offers_at_the_end([swapped, same]), None);
    };
    let (again, label) = match line.ending() {
        Some(Ending::Loss) => (Again::Easier, message!("offer-easier")),
        _ => (Again::Harder, message!("offer-harder")),
    };
    let other = again.after(skill).map(|_| (again.command(), label));
    let same = Some((Command::SameAgain, message!("offer-play-again")));
    let swapped = Some((Command::PlayAgain, message!("offer-swap-sides")));
    let outgrown =
        board.wins_running.filter(|it| again == Again::Harder && it.have_outgrown(skill));
    let praise = outgrown.zip(again.after(skill)).map(|(WinsRunning { wins, .. }, next)| {
        let next = skill_key(next, line.kind(), line.position().options().size);
        message!("wins-running", wins, next = message!("skill", skill = next))
    });
    let steps = if praise.is_some() { [other, same, swapped] } else { [same, other, swapped] };
    (board.offers_at_the_end(steps.into_iter().flatten()), praise)
}
