//! What is kept with a game beside its moves, and how the saved formats write that.

use serde::{Deserialize, Serialize};

use super::any::game;
use super::friend::Friend;
use super::modes::{GameKind, Goal, Level, Solitaire, Versus};
use super::variations::WrittenVariations;
use super::{Command, Help, Player};
use crate::catalogue::Kind;
use crate::engine::Skill;
use crate::rules::{Report, Unseen};

/// What is kept with a game beside its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What kind of game it is.
    pub kind: GameKind,
    /// The help that it has had.
    pub help: Help,
    /// Where its board came from.
    pub source: Source,
    /// In a mystery game, what the player has yet to see.
    pub unseen: Option<Unseen>,
    /// The other lines that were tried.
    pub variations: WrittenVariations,
}

/// Where a board came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The name of its file.
    pub file_name: Option<String>,
    /// How many stacks stand in each row of its picture.
    pub shelves: Vec<usize>,
}

impl Settings {
    /// Those of a board that has just been opened, with people on every side.
    pub fn plain(kind: Kind) -> Self {
        WrittenSettings::default().read(kind)
    }
}

/// Settings as saved games and browser storage have them. Every later release must read this form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct WrittenSettings {
    players: [Player; 2],
    #[serde(skip_serializing_if = "is_default")]
    name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    puzzle: Option<Goal>,
    #[serde(skip_serializing_if = "is_default")]
    ladder: Option<WrittenLevel>,
    #[serde(skip_serializing_if = "is_default")]
    deal: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    shelves: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    names: [String; 2],
    #[serde(skip_serializing_if = "is_default")]
    score: [u16; 2],
    /// Wrong moves, and then hints.
    #[serde(skip_serializing_if = "is_default")]
    effort: [u16; 2],
    #[serde(skip_serializing_if = "is_default")]
    friend: Option<Friend>,
    #[serde(skip_serializing_if = "is_default")]
    has_seen_analysis: bool,
    #[serde(skip_serializing_if = "is_default")]
    has_seen_solution: bool,
    #[serde(skip_serializing_if = "is_default")]
    is_off_record: bool,
    #[serde(skip_serializing_if = "is_default")]
    to_beat: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    unseen: Option<Unseen>,
    #[serde(skip_serializing_if = "is_default")]
    restarts: u16,
    #[serde(skip_serializing_if = "is_default")]
    last_uncovering: usize,
    #[serde(skip_serializing_if = "is_default")]
    reports: Option<Vec<Report>>,
    #[serde(skip_serializing_if = "is_default")]
    variations: WrittenVariations,
}

/// A level has its help in fields of its own, where older releases look for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
struct WrittenLevel {
    level: u32,
    par: u8,
    is_helped: bool,
    has_extra_stack: bool,
    has_seen_solution: bool,
    #[serde(skip_serializing_if = "is_default")]
    is_mystery: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl WrittenSettings {
    /// The oldest version of the saved game that can hold them. Every version passes over fields
    /// that it does not know, so those that only note help need none.
    pub(super) fn saved_version(&self) -> u64 {
        let has_gentle = self.players.contains(&Player::Computer(Skill::Gentle));
        let has_people = self.friend.is_some() || !is_default(&self.names) || self.score != [0; 2];
        match &self.friend {
            _ if !self.variations.lines.is_empty() => 6,
            _ if self.reports.is_some() => 5,
            Some(Friend { live: Some(_), .. }) => 4,
            _ if has_gentle || has_people => 3,
            _ => 1,
        }
    }

    /// Takes in what the player has seen and tried in another copy of the game.
    pub(super) fn recall(&mut self, other: &Self) {
        self.variations.recall(&other.variations);
        if let Some(its) = &other.unseen {
            self.unseen = Some(self.unseen.take().map_or(its.clone(), |own| own.and(its)));
            self.restarts = self.restarts.max(other.restarts);
        }
    }

    /// What they mean in a game of this kind. Whatever makes no sense there is left out.
    pub(super) fn read(&self, kind: Kind) -> Settings {
        let (genre, ladder) = (game(kind).genre(), self.ladder.unwrap_or_default());
        let has_levels = genre.ways_in().contains(&Command::Levels);
        let kind = match self {
            Self { friend: Some(friend), .. } if genre.ways_in().contains(&Command::Invite) => {
                GameKind::Friend(friend.clone().named(&self.names))
            }
            Self { puzzle: Some(goal), .. } => genre.puzzle(goal.clone()),
            Self { ladder: Some(_), .. } if has_levels => {
                let WrittenLevel { level: number, par, has_extra_stack, is_mystery, .. } = ladder;
                GameKind::Level(Level { number, par, has_extra_stack, is_mystery })
            }
            Self { reports: Some(reports), .. } if has_levels => GameKind::Survey(reports.clone()),
            &Self { to_beat: to_beat @ Some(_), deal, .. } if has_levels => {
                GameKind::Solitaire(Solitaire { deal, to_beat })
            }
            &Self { players, score, is_off_record, deal, .. } => {
                let versus = Versus { score, is_off_record, ..Versus::between(players) };
                genre.casual(versus.named(&self.names), deal)
            }
        };
        let [wrong_moves, hints] = self.effort;
        let help = Help {
            hints,
            wrong_moves,
            has_seen_analysis: self.has_seen_analysis || ladder.is_helped && hints == 0,
            has_seen_solution: self.has_seen_solution || ladder.has_seen_solution,
            restarts: self.restarts,
            last_uncovering: self.last_uncovering,
        };
        let source = Source { file_name: self.name.clone(), shelves: self.shelves.clone() };
        let (unseen, variations) = (self.unseen.clone(), self.variations.clone());
        Settings { kind, help, source, unseen, variations }
    }
}

impl From<Settings> for WrittenSettings {
    fn from(Settings { kind, help, source, unseen, variations }: Settings) -> Self {
        let common = Self {
            name: source.file_name,
            shelves: source.shelves,
            effort: [help.wrong_moves, help.hints],
            has_seen_analysis: help.has_seen_analysis,
            has_seen_solution: help.has_seen_solution,
            unseen,
            variations,
            restarts: help.restarts,
            last_uncovering: help.last_uncovering,
            ..Self::default()
        };
        match kind {
            GameKind::Versus(Versus { players, names, score, is_off_record, .. }) => {
                Self { players, names, score, is_off_record, ..common }
            }
            GameKind::Friend(mut friend) => {
                Self { names: std::mem::take(&mut friend.names), friend: Some(friend), ..common }
            }
            GameKind::Solitaire(Solitaire { deal, to_beat }) => Self { deal, to_beat, ..common },
            GameKind::Survey(reports) => Self { reports: Some(reports), ..common },
            GameKind::PuzzleForOne(goal) | GameKind::PuzzleForTwo(goal) => {
                Self { puzzle: Some(goal), ..common }
            }
            GameKind::Level(Level { number, par, has_extra_stack, is_mystery }) => Self {
                ladder: Some(WrittenLevel {
                    level: number,
                    par,
                    is_helped: help.has_advice(),
                    has_extra_stack,
                    is_mystery,
                    has_seen_solution: help.has_seen_solution,
                }),
                has_seen_analysis: help.has_seen_analysis && help.hints > 0,
                has_seen_solution: false,
                ..common
            },
        }
    }
}
