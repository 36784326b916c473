//! All of a table that lasts, to and from a saved game.

use std::any::Any;
use std::collections::BTreeMap;

use serde_json::Value;

use super::any_mode::AnyMode;
use super::{Context, Line, Mode, ModeType, Moment, NewGame, Role, Seats, Table, Tree};
use crate::any::game;
use crate::catalogue::Kind;
use crate::formats::{GameId, Help, HintStage, SavedGame, Source, Time, WrittenLine, fingerprint};
use crate::message;
use crate::message::Message;
use crate::rules::{Dice, Options, ReadError};

/// The key under which the table keeps a mode's own line, among that mode's fields.
const LINE: &str = "line";

/// The fields are those of [`SavedGame`], ready for use.
pub(super) struct State {
    pub(super) id: GameId,
    /// The game's own line. The tree has the same moves as its main line.
    pub(super) line: Line,
    pub(super) tree: Tree<String>,
    pub(super) help: Help,
    pub(super) hint: Option<HintStage>,
    pub(super) source: Source,
    pub(super) seed: u32,
    pub(super) moved: Time,
    pub(super) changed: Time,
    pub(super) stamp: u32,
    /// The open modes, in the order of the list of modes. The first is the game.
    pub(super) layers: Vec<Layer>,
}

/// An open mode.
pub(super) struct Layer {
    pub(super) mode: Box<dyn AnyMode>,
    /// The line that it shows, if not the one beneath it.
    pub(super) line: Option<Line>,
}

/// Enough of a state to tell whether an action has changed it, however long the game is.
#[derive(PartialEq)]
pub(super) struct Outline {
    pub(super) id: GameId,
    pub(super) advance: (u32, usize),
    aids: usize,
    hint: Option<HintStage>,
    seed: u32,
    lines: Vec<(usize, usize, bool)>,
    modes: Vec<(&'static str, Value)>,
}

impl State {
    pub(super) fn of(game: NewGame, modes: &[ModeType], moment: &mut Moment) -> Option<Self> {
        let NewGame { session, mode, seats, id, source, help, .. } = game;
        let tree = Tree::new(session.written(0..session.moves().len()));
        let mut line = Line::new(session);
        line.seats = seats;
        let mode = mode.or_else(|| modes.iter().find_map(|it| (it.for_board)(&line)))?;
        Some(Self {
            id: id.unwrap_or_else(|| GameId::new(moment.draw())),
            line,
            tree,
            help,
            hint: None,
            source,
            seed: moment.draw() as u32,
            moved: moment.now,
            changed: moment.now,
            stamp: 0,
            layers: vec![Layer { mode, line: None }],
        })
    }

    fn read(saved: &SavedGame, modes: &[ModeType], moment: &mut Moment) -> Result<Self, ReadError> {
        saved.check()?;
        let session = saved.session()?;
        let main_line = session.written(0..session.moves().len());
        let mut line = Line::new(session);
        line.set_resumed(saved.is_resumed);
        let mut layers = read_layers(saved, modes, &line)?;
        if layers.first().is_none_or(|layer| layer.mode.role() != Role::Game) {
            let mode = modes.iter().find_map(|it| (it.for_board)(&line));
            layers.insert(0, Layer { mode: mode.ok_or_else(|| damaged("modes"))?, line: None });
        }
        if layers[1..].iter().any(|layer| layer.mode.role() == Role::Game) {
            return Err(damaged("modes"));
        }
        let id = saved.id.clone().unwrap_or_else(|| GameId::new(moment.draw()));
        // A game that no table has had yet would otherwise always get the same replies.
        let seed = if saved.seed == 0 { fingerprint(&id.to_string()) as u32 } else { saved.seed };
        Ok(Self {
            id,
            line,
            tree: Tree::read(main_line, &saved.tree),
            help: saved.help.clone(),
            hint: saved.hint,
            source: saved.source.clone(),
            seed,
            moved: saved.moved,
            changed: saved.changed,
            stamp: saved.stamp,
            layers,
        })
    }

    pub(super) fn written(&self) -> SavedGame {
        let start = self.line.start().full_notation();
        SavedGame {
            place: self.line.place(),
            is_resumed: self.line.is_resumed(),
            id: Some(self.id.clone()),
            tree: self.tree.branches(),
            help: self.help.clone(),
            hint: self.hint,
            source: self.source.clone(),
            seed: self.seed,
            moved: self.moved,
            changed: self.changed,
            stamp: self.stamp,
            modes: self.layers.iter().map(Layer::written).collect::<BTreeMap<_, _>>(),
            ..SavedGame::new(self.line.kind(), start, self.tree.line().to_vec())
        }
    }

    pub(super) fn outline(&self) -> Outline {
        let lines = [&self.line].into_iter().chain(self.layers.iter().flat_map(|it| &it.line));
        Outline {
            id: self.id.clone(),
            advance: self.tree.advance(),
            aids: self.help.aids().count(),
            hint: self.hint,
            seed: self.seed,
            lines: lines.map(|line| (line.place(), line.length(), line.is_resumed())).collect(),
            modes: self.layers.iter().map(|it| (it.mode.name(), it.mode.written())).collect(),
        }
    }

    /// The layer of the mode that has the board.
    pub(super) fn top(&self) -> usize {
        self.layers.iter().rposition(|layer| layer.mode.role() != Role::Alongside).unwrap_or(0)
    }

    /// The layer of an open mode, and the mode.
    pub(super) fn find<M: Mode>(&self) -> Option<(usize, &M)> {
        self.layers.iter().enumerate().find_map(|(index, layer)| {
            let mode: &dyn Any = &*layer.mode;
            Some((index, mode.downcast_ref()?))
        })
    }

    /// The layer whose line this one shows, unless that is the game's own.
    pub(super) fn owner_of_line(&self, layer: usize) -> Option<usize> {
        self.layers[..=layer].iter().rposition(|it| it.line.is_some())
    }

    pub(super) fn line_of(&self, layer: usize) -> &Line {
        let own = self.layers[..=layer].iter().rev().find_map(|it| it.line.as_ref());
        own.unwrap_or(&self.line)
    }

    pub(super) fn line_of_mut(&mut self, layer: usize) -> &mut Line {
        let own = self.layers[..=layer].iter_mut().rev().find_map(|it| it.line.as_mut());
        own.unwrap_or(&mut self.line)
    }

    /// Has each mode say who plays its line.
    pub(super) fn seat_players(&mut self) {
        self.line.seats = self.layers[0].mode.seats(&self.line, &Seats::default());
        let mut beneath = self.line.seats.clone();
        for Layer { mode, line } in &mut self.layers {
            if let Some(line) = line {
                line.seats = mode.seats(line, &beneath);
                beneath = line.seats.clone();
            }
        }
    }
}

impl Layer {
    fn written(&self) -> (String, Value) {
        let mut state = self.mode.written();
        if let Some(line) = &self.line
            && !self.mode.rebuilds_line()
        {
            state[LINE] = serde_json::to_value(line.written()).unwrap_or_default();
        }
        (self.mode.name().to_owned(), state)
    }
}

fn damaged(field: &str) -> ReadError {
    ReadError::malformed(message!("read-saved-game-damaged", field = Message::excerpt(field)))
}

fn read_layers(
    saved: &SavedGame,
    modes: &[ModeType],
    game: &Line,
) -> Result<Vec<Layer>, ReadError> {
    if let Some(unknown) = saved.modes.keys().find(|name| modes.iter().all(|it| it.name != *name)) {
        let mode = Message::excerpt(unknown);
        return Err(ReadError::malformed(message!("read-unknown-mode", mode)));
    }
    let read = |mode_type: &ModeType, state: &Value| {
        if !(mode_type.fits)(game) {
            return Err(ReadError::malformed(message!("read-mode-unfit")));
        }
        let mut line = None;
        if let Some(written) = state.get(LINE) {
            let written: WrittenLine = SavedGame::read_fields(written.clone())?;
            let mut own = Line::new(written.session(saved.game)?);
            own.set_resumed(written.is_resumed);
            own.learn_from(game.start());
            line = Some(own);
        }
        Ok(Layer { mode: (mode_type.read)(state.clone())?, line })
    };
    let open = modes.iter().filter_map(|it| Some((it, saved.modes.get(it.name)?)));
    let locate = |mode_type: &ModeType, error: ReadError| {
        error.within(|clause| message!("read-in-mode", mode = mode_type.name, clause))
    };
    open.map(|(it, state)| read(it, state).map_err(|error| locate(it, error))).collect()
}

impl Table {
    fn of(modes: &'static [ModeType], state: State, moment: Moment) -> Result<Self, ReadError> {
        let mut table = Self {
            modes,
            state,
            context: Context { moment, ..Context::default() },
            answers: Default::default(),
            passing: Default::default(),
            outbox: Default::default(),
        };
        table.prepare().map_err(ReadError::malformed)?;
        table.outbox = Default::default();
        Ok(table)
    }

    /// Has each open mode make ready.
    pub(super) fn prepare(&mut self) -> Result<(), Message> {
        self.state.seat_players();
        for layer in 0..self.state.layers.len() {
            self.with_mode(layer, |mode, turn| mode.prepare(turn))?;
        }
        // What has been seen in the game has been seen in every line.
        let start = self.state.line.start().clone();
        let lines = self.state.layers.iter_mut().flat_map(|layer| &mut layer.line);
        lines.for_each(|line| line.learn_from(&start));
        Ok(())
    }

    /// An ordinary game of the usual size.
    pub(crate) fn fresh(
        modes: &'static [ModeType],
        kind: Kind,
        mut moment: Moment,
    ) -> Result<Self, ReadError> {
        let options = Options::sized(game(kind).usual_size());
        let start = game(kind).start(&options, &mut Dice::new(moment.draw()))?;
        let saved = SavedGame::new(kind, start.full_notation(), Vec::new());
        let mut table = Self::read(modes, &saved, moment)?;
        table.change(|table| table.with_mode(0, |mode, turn| mode.choose_start(turn)));
        table.outbox = Default::default();
        Ok(table)
    }

    pub(crate) fn read(
        modes: &'static [ModeType],
        saved: &SavedGame,
        mut moment: Moment,
    ) -> Result<Self, ReadError> {
        let state = State::read(saved, modes, &mut moment)?;
        Self::of(modes, state, moment)
    }

    /// A table for a new game, with the same list of modes as this one.
    pub(super) fn beside(&self, game: NewGame) -> Option<Self> {
        let mut moment = self.context.moment;
        Self::of(self.modes, State::of(game, self.modes, &mut moment)?, moment).ok()
    }

    /// All of it that lasts.
    pub fn saved(&self) -> SavedGame {
        self.state.written()
    }

    /// Shows some notes, such as what was assumed in reading a file, until the position changes.
    pub fn show_notes(&mut self, notes: &[Message]) {
        if !notes.is_empty() {
            self.passing.note = Some(Message::sentences(notes.to_vec()));
        }
    }
}
