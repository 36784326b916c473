//! Setting up a position by hand.
//!
//! Any cell can be painted in any order, even with nothing under it yet. That lets a level be copied
//! one colour at a time.

mod draft;
mod view;

use serde::{Deserialize, Serialize};

use super::any::{Position, game};
use super::modes::{GameKind, Versus};
use super::{
    Action, Allowed, Command, Cue, Download, Effect, Extent, Player, Record, Stored, Summary,
    Table, View, rules_of, screenshot,
};
use crate::catalogue::Kind;
use crate::files::picture::Picture;
use crate::files::{Clarity, PictureNotes};
use crate::message;
use crate::message::Locale;
use crate::rules::{Options, ReadError, Setup, Side, Size};

/// So many unread places are quicker to tap through than to paint.
const FEW_DOUBTS: usize = 3;

/// What a touch does to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// Puts this piece on it, or with `None` empties it.
    Brush(Option<char>),
    /// Turns it to the next likeliest thing.
    Corrector,
}

/// What the game that is being edited hands on to the next.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Origin {
    players: [Player; 2],
    names: [String; 2],
    shelves: Vec<usize>,
}

impl Origin {
    fn of(Record { settings, .. }: Record) -> Self {
        let Versus { players, names, .. } =
            if let GameKind::Versus(versus) = settings.kind { versus } else { Versus::default() };
        Self { players, names, shelves: settings.source.shelves }
    }
}

/// A board being set up, with undo.
pub struct Editor {
    kind: Kind,
    /// Every state so far.
    setups: Vec<Setup>,
    current: usize,
    tool: Tool,
    /// Present if the board was read from a picture.
    picture_notes: Option<PictureNotes>,
    origin: Origin,
    /// Whether it began from a draft, rather than from the game's position.
    is_resumed: bool,
}

impl Editor {
    /// An editor that starts from the board that a table shows.
    pub fn of(table: &dyn Table) -> Self {
        let (kind, setup) = table.setup();
        let origin = table.record().map(Origin::of).unwrap_or_default();
        Self { origin, ..Self::new(kind, setup, None) }
    }

    /// An empty board, to copy a level of another app into.
    pub fn blank(kind: Kind) -> Self {
        let options =
            Options { size: game(kind).usual_size(), rules: game(kind).rules_elsewhere() };
        Self::new(kind, Setup::empty(options, Vec::new()), None)
    }

    /// The draft of whatever can be seen in a picture, for the player to confirm or complete.
    pub fn draft_of_picture(picture: &Picture) -> Result<String, ReadError> {
        let (kind, mut setup, picture_notes) = screenshot::read_picture(picture)?;
        setup.options.rules = game(kind).rules_elsewhere();
        Ok(draft::write(kind, &setup, Some(picture_notes), Origin::default()))
    }

    /// The editor whose view had this draft, unless the text is no such thing.
    pub fn resume(draft: &str) -> Option<Self> {
        Self::mend(draft).map(|editor| Self { is_resumed: true, ..editor })
    }

    /// The draft of a board that was refused although it is nearly right.
    pub fn draft_of(refusal: &ReadError) -> Option<String> {
        refusal.draft().map(|(kind, setup)| draft::write(*kind, setup, None, Origin::default()))
    }

    /// The position of a draft, and the cells that its picture left in doubt.
    pub(super) fn reading(draft: &str) -> Option<(Position, Vec<usize>)> {
        let (kind, setup, picture_notes, _) = draft::read(draft)?;
        let doubts = picture_notes.map(|notes| notes.doubts).unwrap_or_default();
        Some((game(kind).arrange(&setup).ok()?, doubts))
    }

    /// An editor for such a draft, which is new to the player.
    pub fn mend(draft: &str) -> Option<Self> {
        let (kind, setup, picture_notes, origin) = draft::read(draft)?;
        Some(Self { origin, ..Self::new(kind, setup, picture_notes) })
    }

    fn new(kind: Kind, setup: Setup, picture_notes: Option<PictureNotes>) -> Self {
        let pieces = game(kind).brushes(setup.pieces);
        let tool = match picture_notes.as_ref().map(|notes| (notes.clarity, notes.doubts.len())) {
            Some((Clarity::Clear | Clarity::Doubtful, _)) => Tool::Corrector,
            Some((Clarity::Partial, 1..=FEW_DOUBTS)) => Tool::Corrector,
            _ => Tool::Brush(pieces.first().map(|piece| piece.symbol)),
        };
        let setups = vec![Setup { pieces, ..setup }];
        Self {
            kind,
            setups,
            current: 0,
            tool,
            picture_notes,
            origin: Origin::default(),
            is_resumed: false,
        }
    }

    fn shown(&self) -> &Setup {
        &self.setups[self.current]
    }

    fn allowed(&self) -> Allowed {
        use Command::{DownloadBoard, DownloadGame, PlayDraft, Share, SolveDraft};
        let is_legal = game(self.kind).arrange(self.shown()).is_ok();
        (Allowed::default().and([
            Command::Move,
            Command::Arrange,
            Command::Clear,
            Command::LeaveEditor,
            Command::Lessons,
        ]))
        .and_if(self.current > 0, [Command::Undo])
        .and_if(self.current + 1 < self.setups.len(), [Command::Redo])
        .and_if(self.shown().turn.is_some(), [Command::SwapTurn])
        .and_if(self.is_resumed && self.setups.len() == 1, [Command::FreshDraft])
        .and_if(is_legal, [PlayDraft, SolveDraft, DownloadBoard, DownloadGame, Share])
    }

    fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.shown().clone();
        change(&mut setup);
        self.setups.truncate(self.current + 1);
        self.setups.push(setup);
        self.current += 1;
    }

    fn touch(&mut self, cell: usize) {
        let shown = self.shown();
        let paint = match self.tool {
            // A second tap takes the piece away again.
            Tool::Brush(brush) => brush.filter(|_| shown.cells[cell] != brush),
            Tool::Corrector => self.correction(cell),
        };
        self.change(|setup| setup.cells[cell] = paint);
        if let Some(picture_notes) = &mut self.picture_notes {
            picture_notes.doubts.retain(|&doubt| doubt != cell);
        }
    }

    /// What comes next as a cell is tapped again and again: after what it was at first, the pieces
    /// that are short, then the others, each the likeliest first, and then nothing.
    fn correction(&self, cell: usize) -> Option<char> {
        let mut others = self.shown().clone();
        let current = others.cells[cell].take();
        let likeliest = self.picture_notes.as_ref().and_then(|it| it.likeliest.get(cell));
        let likeliest = likeliest.into_iter().flat_map(|symbols| symbols.chars());
        let symbols = likeliest.chain(others.cells.iter().flatten().copied());
        let symbols = symbols.filter(|&symbol| others.piece(symbol).is_some());
        let quota = game(self.kind).quota(others.size()).unwrap_or(0);
        let short = symbols.clone().filter(|&symbol| others.count(symbol) < quota);
        let first = Some(&self.setups[0]).filter(|first| first.size() == others.size());
        let mut round: Vec<_> = first.map(|first| first.cells[cell]).into_iter().collect();
        for next in short.chain(symbols).map(Some).chain([None]) {
            round.extend((!round.contains(&next)).then_some(next));
        }
        let at = round.iter().position(|&it| it == current);
        round[at.map_or(0, |at| (at + 1) % round.len())]
    }

    /// What a picture said of each cell no longer holds, once the cells are others.
    fn forget_cells(&mut self) {
        if let Some(picture_notes) = &mut self.picture_notes {
            (picture_notes.doubts, picture_notes.likeliest) = (Vec::new(), Vec::new());
        }
    }

    fn shelves(&self) -> &[usize] {
        self.picture_notes.as_ref().map_or(&self.origin.shelves, |notes| &notes.shelves)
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
        let is_refused = action.command().is_some_and(|command| !self.allowed().has(command));
        let mut effect = Effect { is_refused, ..Effect::default() };
        match action {
            _ if is_refused => {}
            Action::Touch(cell) if cell < self.shown().cells.len() => {
                self.touch(cell);
                effect.cue = Some(Cue::Move);
                effect.announcement = self.view(Extent::Near, locale).board.spots.swap_remove(cell);
            }
            Action::Brush(brush) => {
                self.tool = Tool::Brush(brush.filter(|&it| self.shown().piece(it).is_some()));
            }
            Action::Correct => self.tool = Tool::Corrector,
            Action::Rule(word, is_on) if rules_of(self.kind).iter().any(|it| it.word == word) => {
                let choice = [(word, is_on)].into_iter().collect();
                self.change(|setup| setup.options.rules.overrule(&choice));
            }
            Action::Resize(size) => match game(self.kind).check_size(size) {
                Ok(()) => {
                    self.change(|setup| resize(setup, size));
                    self.forget_cells();
                }
                Err(flaw) => effect.error = Some(locale.word(&flaw.sentence())),
            },
            Action::Clear => {
                self.change(|setup| setup.cells.fill(None));
                self.forget_cells();
            }
            Action::SwapTurn => self.change(|setup| setup.turn = setup.turn.map(Side::other)),
            Action::Undo => self.current -= 1,
            Action::Redo => self.current += 1,
            _ => {}
        }
        effect
    }

    fn view(&self, _: Extent, locale: &Locale) -> View {
        self.describe(locale)
    }

    fn summary(&self, locale: &Locale) -> Summary {
        let pieces = self.shown().cells.iter().flatten().count();
        Summary {
            title: locale.word(&message!("editor-draft")),
            players: None,
            progress: locale.word(&message!("editor-pieces-placed", pieces)),
            is_finished: false,
            is_awaited: false,
        }
    }

    fn stored(&self) -> Option<Stored> {
        None
    }

    fn record(&self) -> Option<Record> {
        let mut record = Record::of_start(&*game(self.kind).arrange(self.shown()).ok()?);
        let players = Versus::between(self.origin.players).named(&self.origin.names);
        if !matches!(record.settings.kind, GameKind::Survey(_)) {
            record.settings.kind = game(self.kind).genre().casual(players, None);
        }
        record.settings.source.shelves = self.shelves().to_vec();
        Some(record)
    }

    fn board_file(&self, locale: &Locale) -> Option<Download> {
        Some(Download::board(&*game(self.kind).arrange(self.shown()).ok()?, None, locale))
    }

    fn setup(&self) -> (Kind, Setup) {
        (self.kind, self.shown().clone())
    }
}
