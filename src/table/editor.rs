//! Setting up a position by hand.
//!
//! Any cell can be painted in any order, even with nothing under it yet. That lets a level be copied
//! one colour at a time.

use super::board::Board;
use super::view::{EditorView, SeatView, Status, Tone};
use super::{Action, Cue, Effect, Table, View};
use crate::catalogue::with_game;
use crate::files::{Player, Record, Settings};
use crate::rules::setup::{Setup, Tangible};
use crate::{Flaw, Game, Kind, Session, Side, Size};

/// A board being set up, with undo.
#[derive(Clone)]
pub struct Editor {
    kind: Kind,
    /// Every state so far.
    setups: Vec<Setup>,
    place: usize,
    brush: Option<char>,
}

impl Editor {
    pub(super) fn new(kind: Kind, setup: Setup) -> Self {
        let pieces = with_game!(kind, G => G::brushes(setup.pieces));
        let brush = pieces.first().map(|piece| piece.symbol);
        Self { kind, setups: vec![Setup { pieces, ..setup }], place: 0, brush }
    }

    /// The editor whose view had this draft, unless the text is no such thing.
    pub fn resume(draft: &str) -> Option<Self> {
        let (kind, setup): (Kind, Setup) = serde_json::from_str(draft).ok()?;
        with_game!(kind, G => G::check_size(setup.size)).ok()?;
        let is_known = |symbol: &char| setup.piece(*symbol).is_some();
        let is_sound =
            setup.cells.len() == setup.size.area() && setup.cells.iter().flatten().all(is_known);
        is_sound.then(|| Self::new(kind, setup))
    }

    fn setup(&self) -> &Setup {
        &self.setups[self.place]
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup().clone();
        change(&mut setup);
        self.setups.truncate(self.place + 1);
        self.setups.push(setup);
        self.place += 1;
    }

    /// The position's record, its side to move and whether it is over; or what is still wrong.
    fn validate(&self) -> Result<(Record, Side, bool), Flaw> {
        with_game!(self.kind, G => {
            let position = G::from_setup(self.setup())?;
            let (turn, is_over) = (position.turn(), position.outcome().is_some());
            Ok((Record::of(&Session::new(position), Settings::default()), turn, is_over))
        })
    }
}

/// Keeps what still fits, from the bottom left.
fn resize(setup: &mut Setup, size: Size) {
    let mut resized = Setup { size, cells: vec![None; size.area()], ..setup.clone() };
    for column in 0..size.columns.min(setup.size.columns) {
        for (new, old) in resized.column(column).zip(setup.column(column)) {
            resized.cells[new] = setup.cells[old];
        }
    }
    *setup = resized;
}

impl Table for Editor {
    fn act(&mut self, action: Action) -> Effect {
        let mut effect = Effect::default();
        match action {
            Action::Touch(cell) if cell < self.setup().cells.len() => {
                // A second tap takes the piece away again.
                let paint = self.brush.filter(|_| self.setup().cells[cell] != self.brush);
                self.change(|setup| setup.cells[cell] = paint);
                effect.cue = Some(Cue::Move);
                effect.announcement = self.view().board.spots.swap_remove(cell);
            }
            Action::Brush(brush) => {
                self.brush = brush.filter(|&symbol| self.setup().piece(symbol).is_some())
            }
            Action::Resize(size) => match with_game!(self.kind, G => G::check_size(size)) {
                Ok(()) => self.change(|setup| resize(setup, size)),
                Err(flaw) => effect.error = Some(flaw.sentence()),
            },
            Action::Clear => self.change(|setup| setup.cells.fill(None)),
            Action::SwapTurn => self.change(|setup| setup.turn = setup.turn.map(Side::other)),
            Action::Undo => self.place = self.place.saturating_sub(1),
            Action::Redo => self.place = (self.place + 1).min(self.setups.len() - 1),
            _ => {}
        }
        effect
    }

    fn view(&self) -> View {
        let (setup, validated) = (self.setup(), self.validate());
        let turn = setup.turn.or(validated.as_ref().ok().map(|&(_, turn, _)| turn));
        let (board, seats) = with_game!(self.kind, G => {
            (Board::of_cells::<G>(setup.clone()), SeatView::all::<G>(|_| Player::Person, turn))
        });
        let to_move =
            seats.iter().find(|seat| seat.is_to_move).map(|seat| format!("{} to move.", seat.name));
        let mut status = match &validated {
            Ok((.., true)) => {
                Status::new("Ready", "This game is already over.".into(), Tone::Plain)
            }
            Ok(_) => Status::new("Ready to play", to_move.unwrap_or_default(), Tone::Good),
            Err(flaw) => {
                Status::new("Choose a piece, then tap the board", flaw.sentence(), Tone::Plain)
            }
        };
        status.offer(setup.turn.is_some(), "Change the side to move", "swapTurn");
        let draft = serde_json::to_string(&(self.kind, setup)).unwrap_or_default();
        View {
            game: self.kind,
            board,
            status,
            seats,
            history: Vec::new(),
            place: 0,
            can_undo: self.place > 0,
            can_redo: self.place + 1 < self.setups.len(),
            is_over: false,
            play: None,
            editor: Some(EditorView { brush: self.brush, is_legal: validated.is_ok(), draft }),
        }
    }

    fn record(&self) -> Option<Record> {
        self.validate().ok().map(|(record, ..)| record)
    }

    fn edit(&self) -> Self {
        self.clone()
    }
}
