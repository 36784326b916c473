//! Leaving one line of play for another: new games, forks and side lines.

use super::{Detour, Play};
use crate::engine::{Difficulty, PuzzleSource};
use crate::files::{Player, Settings};
use crate::rules::random::Dice;
use crate::rules::setup::with_turn;
use crate::table::Branch;
use crate::{Playable, Session, Size};

/// Playing over this many undone moves keeps the old line as a game of its own.
const WORTH_KEEPING: usize = 4;

impl<G: Playable> Play<G> {
    /// Has the line kept as a game of its own, if what is about to replace its end would be missed.
    pub(super) fn protect_line(&mut self) {
        let undone = self.session().moves().len() - self.session().place();
        let is_precious = undone >= WORTH_KEEPING || self.session().end().outcome().is_some();
        if undone > 0 && (is_precious || self.is_reviewing) && self.detour.is_none() {
            self.effect.branch = Some(Branch::Fork);
        }
    }

    /// Turns to another game, keeping the player's switches.
    pub(super) fn begin(&mut self, session: Session<G>, settings: Settings, branch: Branch) {
        // The marks would give a puzzle away.
        let is_analysing = self.is_analysing && settings.puzzle.is_none();
        let answers = std::mem::take(&mut self.answers);
        let next = Self::new(session, settings, self.seed.wrapping_add(1));
        *self = Self { answers, is_analysing, warns_of_dead_ends: self.warns_of_dead_ends, ..next };
        self.effect.branch = Some(branch);
        self.greet();
    }

    pub(super) fn new_game(&mut self, size: Size, players: [Player; 2], seed: Option<u32>) {
        match G::fresh(size, &mut Dice::new(seed.unwrap_or(self.seed).into())) {
            Ok(start) => self.begin(
                Session::new(start),
                Settings { players, ..Settings::default() },
                Branch::New,
            ),
            Err(flaw) => self.effect.error = Some(flaw.sentence()),
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Some(goal) = &self.settings.puzzle {
            let difficulty = match goal.source {
                PuzzleSource::Endless(difficulty) => difficulty,
                PuzzleSource::Daily(_) => Difficulty::Medium,
            };
            self.wanted_puzzle = Some(PuzzleSource::Endless(difficulty));
            return;
        }
        let [first, second] = self.settings.players;
        self.new_game(self.position().setup().size, [second, first], None);
        // A file may be of a size that is never dealt.
        if self.effect.error.take().is_some() {
            self.new_game(G::USUAL_SIZE, [second, first], None);
        }
    }

    /// The start with the other side to move, while that can still be chosen.
    pub(super) fn other_start(&self) -> Option<G> {
        let is_open =
            G::FREE_TURN && self.session().moves().is_empty() && self.settings.puzzle.is_none();
        let start = self.session().start();
        if is_open { with_turn(start, start.turn().other()) } else { None }
    }

    pub(super) fn try_again(&mut self, ply: usize) {
        if ply >= self.session().moves().len() {
            return;
        }
        self.go_to(ply);
        if self.detour.is_none() {
            self.detour =
                Some(Detour { ply, game: self.session().clone(), settings: self.settings.clone() });
            self.effect.branch = Some(Branch::Detour);
        }
        self.dialogue.session.drop_undone();
        let side = self.position().turn();
        if !self.is_person(side) {
            self.seat(side.other(), self.player(side));
        }
        self.seat(side, Player::Person);
        self.is_reviewing = false;
    }

    pub(super) fn review(&mut self, is_open: bool) {
        if let Some(Detour { game, settings, .. }) = self.detour.take_if(|_| is_open) {
            self.begin(game, settings, Branch::Rejoin);
        }
        self.is_reviewing = is_open;
    }
}
