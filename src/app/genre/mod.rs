//! All that differs between a game for one and a game for two. `AnyGame::genre` chooses, once.

mod one_player;
mod two_players;

pub(super) use self::one_player::OnePlayer;
pub(super) use self::two_players::TwoPlayers;
use super::Command;
use super::any::{AnyGame, AnyPosition};
use super::line::Line;
use super::modes::{GameKind, Goal, Versus};
use crate::engine::{Prospect, Reason, Review, Verdict};
use crate::message::Message;
use crate::rules::{Outcome, Side};

/// A move's value, as analysis marks it.
#[derive(Default)]
pub(crate) struct Rating {
    /// 1 for good, 0 for middling and -1 for bad.
    pub(crate) grade: Option<i8>,
    /// How soon, or how many moves it wastes: a character or three.
    pub(crate) label: String,
    pub(crate) is_proven: bool,
    pub(crate) text: Message,
}

/// The values of all the legal moves, as far as they are known.
#[derive(Clone, Copy)]
pub(crate) struct Ratings<'a> {
    pub(crate) verdicts: &'a [Verdict],
    /// They come once every verdict has.
    pub(crate) reasons: &'a [Option<Reason>],
    pub(crate) is_complete: bool,
}

impl Ratings<'_> {
    pub(crate) fn best(self) -> Option<Verdict> {
        self.verdicts.iter().copied().max_by_key(|verdict| verdict.rank())
    }

    /// The result of every move, if there are several and it is the same for all.
    fn shared_result(self) -> Option<Prospect> {
        let result = self.verdicts.get(1).filter(|_| self.is_complete)?.result();
        result.filter(|_| self.verdicts.iter().all(|verdict| verdict.result() == result))
    }
}

impl dyn AnyGame {
    pub(crate) fn genre(&self) -> &'static dyn Genre {
        if self.is_for_one() { &OnePlayer } else { &TwoPlayers }
    }
}

pub(crate) trait Genre {
    /// How many moves pass before the same player moves again.
    fn plies_per_round(&self) -> usize;

    /// The commands that only this genre has, and that any of its modes allows.
    fn ways_in(&self) -> &'static [Command];

    /// The help that only this genre has.
    fn tools(&self) -> &'static [Command];

    /// An ordinary game, which takes either these players or this deal's number.
    fn casual(&self, players: Versus, deal: Option<u32>) -> GameKind;

    fn puzzle(&self, goal: Goal) -> GameKind;

    /// Whether the line does a lesson's task that names no moves.
    fn does_open_task(&self, line: &Line) -> bool;

    /// The headline of a game that goes on.
    fn turn(&self, line: &Line) -> Message;

    /// The headline of a game that has ended so.
    fn result(&self, line: &Line, outcome: Outcome) -> Message;

    /// The same in a list of games, with its length.
    fn summary(&self, line: &Line, outcome: Outcome) -> Message;

    /// A sentence or two on how things stand.
    fn standing(&self, line: &Line) -> Message;

    /// A move that has just been made, for a screen reader.
    fn announcement(&self, line: &Line, mover: Side, move_name: Message) -> Message;

    /// What the editor adds when its position is legal.
    fn readiness(&self, position: &dyn AnyPosition) -> Message;

    fn rate(&self, move_name: Message, verdict: Verdict, all: Ratings) -> Rating;

    /// What to say if all the moves have the same result, and that is worth saying.
    fn unanimity(&self, all: Ratings) -> Option<Message>;

    /// What analysis says of the best move, which is the one at `index`.
    fn best_move(&self, position: &dyn AnyPosition, index: usize, all: Ratings) -> Option<Message>;

    /// How high a position stands on a review's chart, from -100 to 100, given its side to move.
    fn chart_height(&self, review: &Review) -> Box<dyn Fn(Verdict, Side) -> i32>;

    /// What the top and the bottom of that chart stand for.
    fn chart_ends(&self, line: &Line) -> [Message; 2];

    /// Which move of a review it was, and whose.
    fn slip_heading(&self, line: &Line, ply: usize) -> Message;

    /// What a review says that has proven every position, and found no slip.
    fn clean_review(&self) -> Message;

    /// Whether a review counts the moves that a slip costs, besides the result.
    fn counts_moves(&self, game: &dyn AnyGame) -> bool;

    /// What a move keeps that is no slip, in a position with this value. The catalogue selects on it.
    fn what_is_kept(&self, verdict: Verdict) -> &'static str;
}
