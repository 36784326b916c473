//! Setting up a position by hand.
//!
//! Any cell can be painted in any order, even with nothing under it yet. That lets a level be copied
//! one colour at a time.

mod draft;

use super::view::{Board, EditorView, Remark, SeatView, Status, Tone};
use super::{
    Action, Command, Cue, Download, Effect, Extent, Player, Record, Settings, Stored, Summary,
    Table, View,
};
use crate::catalogue::{Kind, with_game};
use crate::games::Playable;
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::{Arrangeable, ReadError, Session, Setup, Side, Size, Startable};

/// A board being set up, with undo.
pub struct Editor {
    kind: Kind,
    /// Every state so far.
    setups: Vec<Setup>,
    current: usize,
    brush: Option<char>,
    /// Whether it began from a draft, rather than from the game's position.
    is_resumed: bool,
}

impl Editor {
    /// An editor that starts from the board that a table shows.
    pub fn of(table: &dyn Table) -> Self {
        let (kind, setup) = table.setup();
        Self::new(kind, setup)
    }

    /// The editor whose view had this draft, unless the text is no such thing.
    pub fn resume(draft: &str) -> Option<Self> {
        Self::mend(draft).map(|editor| Self { is_resumed: true, ..editor })
    }

    /// The draft of a board that was refused although it is nearly right.
    pub fn draft_of(refusal: &ReadError) -> Option<String> {
        refusal.draft().map(|(kind, setup)| draft::write(*kind, setup))
    }

    /// An editor for such a draft, which is new to the player.
    pub fn mend(draft: &str) -> Option<Self> {
        draft::read(draft).map(|(kind, setup)| Self::new(kind, setup))
    }

    fn new(kind: Kind, setup: Setup) -> Self {
        let pieces = with_game!(kind, G => G::brushes(setup.pieces));
        let brush = pieces.first().map(|piece| piece.symbol);
        Self { kind, setups: vec![Setup { pieces, ..setup }], current: 0, brush, is_resumed: false }
    }

    fn shown(&self) -> &Setup {
        &self.setups[self.current]
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.shown().clone();
        change(&mut setup);
        self.setups.truncate(self.current + 1);
        self.setups.push(setup);
        self.current += 1;
    }

    fn view_as<G: Playable>(&self, locale: &Locale) -> View {
        let (setup, position) = (self.shown(), G::from_setup(self.shown()));
        let (is_legal, turn) = (position.is_ok(), position.as_ref().ok().map(G::turn));
        let (headline, mut remark) = match position {
            Err(flaw) => (message!("editor-incomplete"), Remark(flaw.sentence(), Tone::Plain)),
            Ok(position) if position.outcome().is_some() => {
                (message!("editor-ready"), Remark(message!("editor-game-over"), Tone::Plain))
            }
            Ok(_) if G::IS_FOR_ONE => {
                (message!("editor-ready-to-play"), Remark(Message::NOTHING, Tone::Good))
            }
            Ok(position) => {
                let to_move = game_message!(G::KIND, "to-move", side = position.turn().key());
                (message!("editor-ready-to-play"), Remark(to_move, Tone::Good))
            }
        };
        let mut offers = Vec::new();
        if self.is_resumed && self.setups.len() == 1 {
            remark.0 = Message::Sentences(vec![message!("editor-resumed"), remark.0]);
            offers.push((Command::FreshDraft, message!("editor-start-afresh")));
        }
        offers.extend(setup.turn.map(|_| (Command::SwapTurn, message!("editor-swap-turn"))));
        let draft = draft::write(self.kind, setup);
        View {
            game: self.kind,
            board: Board::of_cells::<G>(setup, locale),
            status: Status::new(&headline, remark, offers, locale),
            seats: SeatView::all::<G>(|_| Player::Person, setup.turn.or(turn), locale),
            history: Vec::new(),
            history_start: 0,
            length: 0,
            place: 0,
            can_undo: self.current > 0,
            can_redo: self.current + 1 < self.setups.len(),
            is_over: false,
            play: None,
            editor: Some(EditorView { brush: self.brush, is_legal, draft }),
        }
    }
}

/// Keeps what still fits, from the bottom left.
fn resize(setup: &mut Setup, size: Size) {
    let mut cells = vec![None; size.area()];
    for column in 0..size.columns.min(setup.size().columns) {
        for (new, old) in size.column(column).zip(setup.size().column(column)) {
            cells[new] = setup.cells[old];
        }
    }
    (setup.options.size, setup.cells) = (size, cells);
}

impl Table for Editor {
    fn act(&mut self, action: Action, locale: &Locale) -> Effect {
        let mut effect = Effect::default();
        match action {
            Action::Touch(cell) if cell < self.shown().cells.len() => {
                // A second tap takes the piece away again.
                let paint = self.brush.filter(|_| self.shown().cells[cell] != self.brush);
                self.change(|setup| setup.cells[cell] = paint);
                effect.cue = Some(Cue::Move);
                effect.announcement = self.view(Extent::Near, locale).board.spots.swap_remove(cell);
            }
            Action::Brush(brush) => {
                self.brush = brush.filter(|&symbol| self.shown().piece(symbol).is_some());
            }
            Action::Resize(size) => {
                let mut options = self.shown().options;
                options.size = size;
                match with_game!(self.kind, G => G::check_options(options)) {
                    Ok(()) => self.change(|setup| resize(setup, size)),
                    Err(flaw) => effect.error = Some(locale.word(&flaw.sentence())),
                }
            }
            Action::Clear => self.change(|setup| setup.cells.fill(None)),
            Action::SwapTurn => self.change(|setup| setup.turn = setup.turn.map(Side::other)),
            Action::Undo => self.current = self.current.saturating_sub(1),
            Action::Redo => self.current = (self.current + 1).min(self.setups.len() - 1),
            _ => {}
        }
        effect
    }

    fn view(&self, _: Extent, locale: &Locale) -> View {
        with_game!(self.kind, G => self.view_as::<G>(locale))
    }

    fn summary(&self, locale: &Locale) -> Summary {
        let pieces = self.shown().cells.iter().flatten().count();
        Summary {
            title: locale.word(&message!("editor-draft")),
            players: None,
            progress: locale.word(&message!("editor-pieces-placed", pieces)),
            is_finished: false,
        }
    }

    fn stored(&self) -> Option<Stored> {
        None
    }

    fn record(&self) -> Option<Record> {
        with_game!(self.kind, G => {
            let session = Session::new(G::from_setup(self.shown()).ok()?);
            Some(Record::of(&session, Settings::default()))
        })
    }

    fn board_file(&self, locale: &Locale) -> Option<Download> {
        with_game!(self.kind, G => {
            Some(Download::board(&G::from_setup(self.shown()).ok()?, None, locale))
        })
    }

    fn setup(&self) -> (Kind, Setup) {
        (self.kind, self.shown().clone())
    }
}
