//! A table with a game on it. It routes each action to the mode on top, and carries out what comes next.

mod advice;
mod analysis;
mod console;
mod describe;
mod engine_trouble;
mod layers;
mod questions;
mod status;

use self::layers::Suspended;
use super::any::game;
use super::board::{Board, Request, any_deal, deal};
use super::journal::Event;
use super::modes::{Demonstration, Due, Layer, Mode, Next, Solution, Versus};
use super::scene::Label;
use super::stored::StoredLine;
use super::{
    Action, Allowed, Branch, Command, Download, Effect, Extent, Help, Record, Settings, Source,
    Stored, Summary, Table, View,
};
use crate::catalogue::Kind;
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{Options, ReadError, Setup};

/// A new game with the usual options, and people on both sides. `seed` drives all later chance.
pub fn new_table(kind: Kind, seed: u64) -> Result<Box<dyn Table>, ReadError> {
    let options = Options::sized(game(kind).usual_size());
    let layer = deal(game(kind), &options, Versus::default(), any_deal(!seed))?;
    Ok(Box::new(Play::new(layer, Help::default(), Source::default(), seed)))
}

/// The game in a record. `notes` are shown until the position changes.
pub fn resume_table(
    record: &Record,
    notes: &[Message],
    seed: u64,
) -> Result<Box<dyn Table>, ReadError> {
    Ok(Box::new(Play::resume(record, notes, seed)?))
}

/// The table that gave this to be stored. Likewise.
pub fn restore_table(
    stored: &Stored,
    notes: &[Message],
    seed: u64,
) -> Result<Box<dyn Table>, ReadError> {
    let mut play = Play::resume(&stored.record(), notes, seed)?;
    let solution = stored.solution.as_ref().filter(|_| play.allowed().has(Command::ShowSolution));
    if let Some(layer) = solution.and_then(|it| Solution::over(play.mode.kind(), stored.game, it)) {
        play.open(layer);
        play.board.output = Default::default();
    } else if solution.is_some_and(|(line, _)| line.moves.is_empty()) {
        play.board.request(Request::Hint);
        (play.board.here.lacks_solution, play.board.here.has_had_hint) = (true, true);
    }
    Ok(Box::new(play))
}

struct Play {
    /// The mode on top, whose line is on the board.
    mode: Box<dyn Mode>,
    /// The modes beneath it, from the game upwards.
    beneath: Vec<Suspended>,
    board: Board,
}

impl Play {
    fn new(Layer { mode, line }: Layer, help: Help, source: Source, seed: u64) -> Self {
        Self { mode, beneath: Vec::new(), board: Board::new(line, help, source, seed as u32) }
    }

    fn resume(record: &Record, notes: &[Message], seed: u64) -> Result<Self, ReadError> {
        let Settings { kind, help, source, .. } = record.settings.clone();
        let mut play = Self::new(kind.open(record.session()?), help, source, seed);
        play.board.variations = record.variations()?;
        let shown = record.shown_variation().and_then(|it| it.session().ok());
        if let Some(shown) = shown
            && let Some(index) = play.board.variations.find(shown.moves())
            && play.attempt(Action::GoToLine(Some(index), shown.place()))
        {
            // Or the next move from before the fork would be played over the game.
            play.board.switches.analysis = true;
            play.board.output = Default::default();
        }
        play.board.here.notes = (!notes.is_empty()).then(|| Message::sentences(notes.to_vec()));
        Ok(play)
    }

    /// The mode's list, as far as the engine's findings bear it out, and what every mode allows.
    fn allowed(&self) -> Allowed {
        use Command::{Console, DownloadBoard, DownloadGame, Lessons, NewGame, Puzzles, Share};
        let everywhere = [NewGame, Puzzles, Lessons, Share, DownloadBoard, DownloadGame, Console];
        self.advice()
            .allowed()
            .and(everywhere)
            .and_if(
                self.board.line.start().move_separator().is_some() && self.board.line.place() > 0,
                [Command::CopyMoves],
            )
            .and(self.board.line.genre().ways_in().iter().copied())
    }

    /// Does the action if it is allowed, and says whether it was.
    fn attempt(&mut self, action: Action) -> bool {
        match action.command().filter(|&command| !self.allowed().has(command)) {
            None => self.perform(action),
            Some(command) => {
                if let Some(why) = self.mode.why_not(command, &self.board) {
                    self.board.refuse(why);
                }
                return false;
            }
        }
        self.meet_request();
        true
    }

    /// What is the same in every mode is done here, and the rest is the mode's.
    fn perform(&mut self, action: Action) {
        let board = &mut self.board;
        match action {
            Action::Greet => board.greet(),
            Action::Recap => board.output.repeat_transcript(),
            Action::PutBack => board.here.lifted = None,
            Action::Analyse(false) => board.switches.analysis = false,
            Action::WarnOfDeadEnds(is_on) => board.switches.dead_end_warnings = is_on,
            Action::WarnOfBlunders(is_on) => board.switches.blunder_warnings = is_on,
            Action::FewSteps(is_on) => board.switches.few_steps = is_on,
            Action::Guide(is_on) => board.switches.guide = is_on,
            Action::WinsRunning(wins) => board.wins_running = Some(wins),
            Action::Journal(ref journal) => board.journal = Some(journal.into()),
            Action::Engine(state) => board.engine = state,
            Action::Connection(connection) => {
                board.connection = connection;
                self.route(action);
            }
            Action::Reconsider => (board.answers, board.here.is_request_met) = Default::default(),
            Action::ReadyOffline => drop(board.here.notes.get_or_insert(message!("offline-ready"))),
            Action::Type(text) => self.type_text(&text),
            Action::Answer(ref question, ref answer, is_complete) => {
                self.take_answer(question, answer, is_complete);
                self.route(action);
            }
            Action::Tick => match self.mode.due(board) {
                Some(Due::Play(mv)) => self.route(Action::Move(mv)),
                Some(Due::TakeBack(why, drawing)) => board.take_back(why, *drawing),
                None => {}
            },
            Action::Rescue => self.board.go_to(self.advice().last_solvable()),
            Action::ShowMe => {
                if let Some((ply, first)) = self.advice().drawing().to_show {
                    let start = self.board.line.session().positions()[ply].clone();
                    self.show(Demonstration::of(start, first));
                }
            }
            _ => self.route(action),
        }
    }

    fn route(&mut self, action: Action) {
        let next = self.mode.act(action, &mut self.board);
        if !self.beneath.is_empty() {
            // Only the game itself leaves old lines behind.
            self.board.output.branch = None;
        }
        match next {
            Next::Stay => {}
            Next::Then(action) => self.route(action),
            Next::Open(layer) => self.open(layer),
            Next::Close => self.close(),
            Next::Fail(why) => {
                self.close();
                self.board.refuse(why);
            }
            Next::HandDown(action) => self.hand_down(action),
            Next::PlayOn(action) => {
                if let Some(Suspended { layer, .. }) = self.beneath.last_mut() {
                    layer.line.go_to(self.board.line.place());
                }
                self.hand_down(action);
            }
            Next::Become(layer) => drop(self.swap(layer)),
            Next::Begin(layer, branch) => self.begin(layer, branch),
        }
    }

    /// Opens a line that the engine plays out.
    fn show(&mut self, layer: Layer) {
        self.board.output.help.has_seen_solution = true;
        self.open(layer);
    }

    /// Adds the help that was given to the game's note. Looking back over a finished game is none.
    fn note_help(&mut self) {
        let mut given = std::mem::take(&mut self.board.output.help);
        given.has_seen_analysis |= self.advice().is_analysing();
        if self.layers().next().is_some_and(|(_, game)| !game.is_finished()) {
            self.board.help += given;
        }
    }

    /// What the modes have for the journal, with each position in notation.
    fn events(&self) -> Vec<(Event, String)> {
        let events = self.layers().flat_map(|(mode, line)| mode.events(line, &self.board));
        events.map(|(event, position)| (event, position.full_notation())).collect()
    }

    /// Tells the journal what has happened since `earlier`, and gives the facts to store.
    fn note_events(&mut self, earlier: &[(Event, String)]) -> Vec<String> {
        let events = self.events().into_iter().filter(|event| !earlier.contains(event));
        let Some(journal) = &mut self.board.journal else { return Vec::new() };
        events.filter_map(|(event, position)| journal.note(event, position)).collect()
    }
}

impl Table for Play {
    fn act(&mut self, action: Action, locale: &Locale) -> Effect {
        if action.is_the_players() {
            self.board.here.refusal = None;
        }
        let (earned, was_on_side_line) = (self.mode.earned(&self.board), self.is_on_side_line());
        let (wins_before, events_before) = (self.board.wins_running, self.events());
        let is_refused = !self.attempt(action);
        self.note_help();
        let mut effect = self.board.output.take(locale);
        effect.branch = effect.branch.or(match (was_on_side_line, self.is_on_side_line()) {
            (false, true) => Some(Branch::Detour),
            (true, false) => Some(Branch::Rejoin),
            _ => None,
        });
        let achievement = self.mode.earned(&self.board).filter(|&now| Some(now) != earned);
        let wins_running = self.board.wins_running.filter(|&now| Some(now) != wins_before);
        Effect {
            is_refused,
            achievement,
            wins_running,
            facts: self.note_events(&events_before),
            ..effect
        }
    }

    fn view(&self, extent: Extent, locale: &Locale) -> View {
        self.describe(extent, locale)
    }

    fn summary(&self, locale: &Locale) -> Summary {
        self.summarise(locale)
    }

    fn stored(&self) -> Option<Stored> {
        let (kind, line) = self.kept();
        let Board { line: shown, here, .. } = &self.board;
        // A solution of no moves stands for the finding that there is none.
        let none = || StoredLine {
            start: shown.position().full_notation(),
            moves: String::new(),
            place: 0,
        };
        let solution =
            self.mode.stored_solution(shown).or(here.lacks_solution.then(|| (none(), false)));
        Some(Stored { solution, ..self.board.stored(kind?, line, self.label().variation) })
    }

    fn record(&self) -> Option<Record> {
        let (kind, line) = self.kept();
        let kind = kind.unwrap_or_else(|| Settings::plain(line.kind()).kind);
        let Label { place, variation, .. } = self.label();
        let place = place.filter(|_| variation.is_none()).unwrap_or(line.place());
        Some(Record { place, ..self.board.stored(kind, line, variation).record() })
    }

    fn list_of_moves(&self) -> Option<String> {
        let line = &self.board.line;
        Some(line.session().written(0..line.place()).join(line.start().move_separator()?))
    }

    fn board_file(&self, locale: &Locale) -> Option<Download> {
        let Board { line, source, .. } = &self.board;
        Some(Download::board(line.position(), source.file_name.as_deref(), locale))
    }

    fn setup(&self) -> (Kind, Setup) {
        (self.board.line.kind(), self.board.line.position().setup())
    }
}
