//! A file or a link that has been read.

use super::{Adjustment, LevelChoice};
use crate::catalogue::{Kind, with_game};
use crate::files::{MOST_NOTES, Readable, Reading};
use crate::formats::{PackLevel, SavedGame};
use crate::games::Playable;
use crate::message::Message;
use crate::rules::{ReadError, RuleChoices};

/// A file or link that was read, of whichever game. Every game in it is known to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// One game, or the levels of a pack.
    games: Vec<SavedGame>,
    /// What had to be assumed.
    pub notes: Vec<Message>,
    /// Whether the format leaves it open which way up the board is.
    pub unoriented: bool,
    /// Whether this is a saved game or a link, rather than a board.
    pub is_game: bool,
}

impl Opened {
    pub(super) fn of_game(game: SavedGame) -> Result<Self, ReadError> {
        game.check()?;
        Ok(Self { games: vec![game], notes: Vec::new(), unoriented: false, is_game: true })
    }

    pub(super) fn of_reading<G: Playable>(
        Reading { games, notes, unoriented }: Reading<G>,
    ) -> Self {
        Self { games: games.iter().map(SavedGame::of).collect(), notes, unoriented, is_game: false }
    }

    /// Which game it holds.
    pub fn kind(&self) -> Kind {
        self.games[0].game
    }

    /// How many levels it holds.
    pub fn levels(&self) -> usize {
        self.games.len()
    }

    /// A level, counted from 0. Past the end it is the last one.
    pub fn level(&self, level: usize) -> &SavedGame {
        &self.games[level.min(self.games.len() - 1)]
    }

    /// The current position of each level, as `parlour check` prints it.
    pub fn positions(&self) -> Vec<String> {
        let current = |game: &SavedGame| Some(game.session().ok()?.position().standard_notation());
        self.games.iter().filter_map(current).collect()
    }

    /// Adds the levels of another reading of the same game.
    pub(super) fn extend(&mut self, other: Self) {
        self.games.extend(other.games);
        self.unoriented |= other.unoriented;
        for note in other.notes {
            if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.games[0].moves.is_empty()
    }

    /// Whether this character is anywhere in what was read.
    pub(super) fn has_character(&self, character: char) -> bool {
        self.games.iter().any(|game| game.to_json().contains(character))
    }

    /// Whether its boards can be turned upside down.
    pub fn may_be_flipped(&self) -> bool {
        !self.is_game && !self.has_moves() && with_game!(self.kind(), G => G::MAY_BE_FLIPPED)
    }

    /// Turns every level upside down.
    pub fn flip(&mut self) -> Result<(), ReadError> {
        let flip = Adjustment { flip: true, ..Adjustment::default() };
        self.games.iter_mut().try_for_each(|game| flip.apply(game))
    }

    /// Its boards under these rules, as far as the game has them.
    pub(super) fn under(mut self, rules: &RuleChoices) -> Self {
        let adjustment = Adjustment { rules: rules.clone(), ..Adjustment::default() };
        for game in self.games.iter_mut().filter(|game| game.moves.is_empty()) {
            // Only more columns can be refused.
            let _ = adjustment.apply(game);
        }
        self
    }

    /// A level as it is to be played. A board takes the name of its file.
    pub fn choose(&self, choice: &LevelChoice) -> Result<SavedGame, ReadError> {
        let mut game = self.level(choice.level).clone();
        game.source.is_opened = true;
        if self.is_game {
            return Ok(game);
        }
        choice.adjustment.apply(&mut game)?;
        let Adjustment { flip, extra_columns, rules } = choice.adjustment.clone();
        let (name, level, levels) = (choice.name.clone(), choice.level, self.levels());
        game.source.file_name = name.clone();
        game.source.pack = (choice.pack.clone()).map(|key| PackLevel {
            key,
            name,
            level,
            levels,
            flip,
            extra_columns,
            rules,
        });
        Ok(game)
    }
}
