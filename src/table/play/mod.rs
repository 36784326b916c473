//! A game in play: its state, and which part of it each action is for.

mod advice;
mod lines;
mod moves;
mod replies;
mod status;
mod study;

use self::advice::Answers;
use super::{Action, Branch, Editor, Effect, Table, View};
use crate::engine::{PuzzleSource, Skill};
use crate::files::{Player, Record, Settings};
use crate::rules::random::Dice;
use crate::{Dialogue, Playable, ReadError, Session, Side};

pub(super) struct Play<G: Playable> {
    dialogue: Dialogue<G>,
    settings: Settings,
    /// Changes with every position, so that the computer varies its play.
    seed: u32,
    answers: Answers,
    lifted: Option<usize>,
    /// Why the last attempt was refused.
    refusal: Option<String>,
    /// What had to be assumed in reading the game.
    notes: Vec<String>,
    /// Whether the computer may move. It waits while the player looks through earlier positions.
    is_live: bool,
    is_analysing: bool,
    is_reviewing: bool,
    warns_of_dead_ends: bool,
    wants_hint: bool,
    wants_fewest: bool,
    wanted_puzzle: Option<PuzzleSource>,
    solution: Solution,
    detour: Option<Detour<G>>,
    /// What the action in hand has come to so far.
    effect: Effect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Solution {
    Hidden,
    Wanted,
    /// The solution is the line ahead, and each tick redoes a move of it.
    Playing,
    Paused,
}

/// A side line that began with "Try again", and the game to go back to.
struct Detour<G: Playable> {
    ply: usize,
    game: Session<G>,
    settings: Settings,
}

impl<G: Playable> Play<G> {
    fn new(session: Session<G>, settings: Settings, seed: u32) -> Self {
        Self {
            is_live: session.place() == session.moves().len(),
            dialogue: session.into(),
            settings,
            seed,
            answers: Answers::default(),
            lifted: None,
            refusal: None,
            notes: Vec::new(),
            is_analysing: false,
            is_reviewing: false,
            warns_of_dead_ends: false,
            wants_hint: false,
            wants_fewest: false,
            wanted_puzzle: None,
            solution: Solution::Hidden,
            detour: None,
            effect: Effect::default(),
        }
    }

    pub(super) fn fresh(seed: u64) -> Result<Self, ReadError> {
        let start = G::fresh(G::USUAL_SIZE, &mut Dice::new(seed))?;
        Ok(Self::new(Session::new(start), Settings::default(), seed as u32))
    }

    pub(super) fn resume(record: &Record, notes: &[String], seed: u64) -> Result<Self, ReadError> {
        let play = Self::new(record.replay()?, record.settings.clone(), seed as u32);
        Ok(Self { notes: notes.to_vec(), ..play })
    }

    fn session(&self) -> &Session<G> {
        &self.dialogue.session
    }

    fn position(&self) -> &G {
        self.session().position()
    }

    fn player(&self, side: Side) -> Player {
        match &self.settings.puzzle {
            _ if G::SEATS.is_empty() => Player::Person,
            Some(_) if side == self.session().start().turn() => Player::Person,
            Some(_) => Player::Computer(Skill::Perfect),
            None => self.settings.players[side.index()],
        }
    }

    fn is_person(&self, side: Side) -> bool {
        self.player(side) == Player::Person
    }

    fn say(&mut self, text: &str) {
        self.effect.transcript.push_str(text);
    }

    fn prompt(&mut self) {
        if self.position().outcome().is_none() {
            self.say(&(self.dialogue.prompt() + "\n"));
        }
    }

    fn greet(&mut self) {
        self.say(&self.dialogue.opening().text);
        self.prompt();
    }

    fn seat(&mut self, side: Side, player: Player) {
        self.settings.players = [Side::First, Side::Second].map(|side| self.player(side));
        self.settings.players[side.index()] = player;
        (self.settings.puzzle, self.lifted, self.is_live) = (None, None, true);
    }
}

impl<G: Playable> Table for Play<G> {
    fn act(&mut self, action: Action) -> Effect {
        if !matches!(action, Action::Answer(..) | Action::Reconsider) {
            self.refusal = None;
        }
        match action {
            Action::Greet => self.greet(),
            Action::Touch(spot) => self.touch(spot, false),
            Action::Release(spot) => self.touch(spot, true),
            Action::PutBack => self.lifted = None,
            Action::Type(line) => self.type_line(&line),
            Action::Undo => self.go_to(self.undo_target().unwrap_or(self.session().place())),
            Action::Redo => self.go_to(self.redo_target().unwrap_or(self.session().place())),
            Action::GoTo(place) => self.go_to(place),
            Action::Resume => (self.is_live, self.is_reviewing) = (true, false),
            Action::Restart => {
                self.begin(
                    Session::new(self.session().start().clone()),
                    self.settings.clone(),
                    Branch::Fork,
                );
            }
            Action::NewGame(size, players, seed) => self.new_game(size, players, seed),
            Action::PlayAgain => self.play_again(),
            Action::NewPuzzle(source) => {
                self.seed = self.seed.wrapping_add(1);
                self.wanted_puzzle = Some(source);
            }
            Action::Seat(side, player) => self.seat(side, player),
            Action::SwapTurn => {
                if let Some(start) = self.other_start() {
                    self.dialogue = Dialogue::new(start);
                    self.arrive();
                }
            }
            Action::Hint => self.ask_for_hint(),
            Action::Rescue => {
                let place = self.hint().and_then(|hint| hint.last_solvable);
                self.go_to(place.unwrap_or(self.session().place()));
            }
            Action::ShowFewest => self.wants_fewest = true,
            Action::ShowSolution if G::SEATS.is_empty() => {
                self.solution = if self.solution == Solution::Paused {
                    Solution::Playing
                } else {
                    Solution::Wanted
                };
                self.lay_out_solution();
            }
            Action::Pause if self.solution == Solution::Playing => self.solution = Solution::Paused,
            Action::WarnOfDeadEnds(is_on) => self.warns_of_dead_ends = is_on,
            Action::Analyse(is_on) => self.is_analysing = is_on,
            Action::Review(is_open) => self.review(is_open),
            Action::TryAgain(ply) => self.try_again(ply),
            Action::Retry => {
                self.try_again(self.detour.as_ref().map_or(usize::MAX, |detour| detour.ply))
            }
            Action::Tick => self.tick(),
            Action::Answer(question, answer, is_complete) => {
                if let (Ok(question), Ok(answer)) =
                    (serde_json::from_str(&question), serde_json::from_str(&answer))
                {
                    self.take_answer(question, answer, is_complete);
                }
            }
            Action::Reconsider => self.answers = Answers::default(),
            _ => {}
        }
        std::mem::take(&mut self.effect)
    }

    fn view(&self) -> View {
        self.describe()
    }

    fn record(&self) -> Option<Record> {
        Some(Record::of(self.session(), self.settings.clone()))
    }

    fn edit(&self) -> Editor {
        Editor::new(G::KIND, self.position().setup())
    }
}
