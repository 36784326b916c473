//! Setting up a position by hand.
//!
//! Any cell can be painted in any order, even with nothing under it yet. That lets a level be copied
//! one colour at a time.

mod beginner;
mod edit;
mod view;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::edit::{Edit, Tool};
pub use self::view::EditorView;
use crate::any::{AnyGame, AnySession, Position, Question, game};
use crate::catalogue::Kind;
use crate::formats::{Draft, SavedGame, Source};
use crate::message;
use crate::message::{Locale, Message};
use crate::modes::analysis::Study;
use crate::rules::limits::MAX_MOVES;
use crate::rules::{BySide, Dice, Options, Setup, Side, Size};
use crate::table::view::describe_cell;
use crate::table::{
    Allowed, Command, Cue, Label, Line, Mode, NewGame, OtherCopy, Permits, Player, Role, Scene,
    Scope, Seats, TableAction, TableCommand, Tree, Turn,
};

/// A draft, and every change that has been made to it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Editor {
    /// The board as the editor got it.
    draft: Draft,
    /// Where two tabs have changed it differently, the changes that do not go on are a variation.
    #[serde(default)]
    edits: Tree<Edit>,
    #[serde(default)]
    undone: Undone,
    /// It is absent until the player chooses one.
    #[serde(default)]
    tool: Option<Tool>,
    /// Whether it is worth keeping before it is changed, as a board that was read from a picture is.
    #[serde(default)]
    is_kept: bool,
    /// The draft with its edits. It is worked out again whenever they change.
    #[serde(skip)]
    shown: Option<Rc<Draft>>,
}

/// How many edits have been undone. It lapses if a merge brings edits that are further advanced.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Undone {
    count: usize,
    advance: (u32, usize),
}

/// What the game that is being edited hands on to the next.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Origin {
    players: BySide<Player>,
    names: BySide<String>,
    shelves: Vec<usize>,
}

actions! {
    EditorAction and EditorCommand of Editor {
        /// Chooses a piece to paint with, or without one the eraser.
        Brush { symbol: Option<char> },
        /// Puts the brush away, so that a touch turns a cell to the next likeliest thing.
        Correct,
        /// Switches an optional rule on or off.
        Rule { word: String, is_on: bool },
        /// Changes the size of the board.
        Resize { size: Size },
        /// Empties the board.
        Clear,
        /// Gives the first move to the other side.
        SwapTurn,
        /// Says that the sides of a picture are shown the right way round.
        KeepSides,
        /// Gives each side of a picture the other's colour, since the other began.
        SwapSides,
        /// Turns to the different changes that were made in another tab.
        OtherVersion,
        /// Says that this is a draft that the player left earlier.
        Remind,
        /// Begins a game from the position.
        Play,
        /// Begins one, and shows its solution, or in a game for two analyses it.
        Solve,
    }
    page {
        /// Goes back to the game.
        Leave,
        /// Leaves the draft in Recent games, and edits the game's position.
        StartAfresh,
    }
}

impl Editor {
    fn of(mut draft: Draft, kind: Kind) -> Self {
        draft.setup.pieces = game(kind).brushes(draft.setup.pieces);
        Self {
            draft,
            edits: Tree::default(),
            undone: Undone::default(),
            tool: None,
            is_kept: false,
            shown: None,
        }
    }

    /// The editor for a board that is partly known.
    pub(crate) fn of_setup(setup: Setup, kind: Kind) -> Self {
        Self { is_kept: true, ..Self::of(Draft::of(setup), kind) }
    }

    /// The editor as a game to open. Its own line is never shown, so any start will do.
    fn into_game(self, kind: Kind) -> Option<SavedGame> {
        let start = game(kind).start(&Options::sized(game(kind).usual_size()), &mut Dice::new(0));
        let mut saved = SavedGame::new(kind, start.ok()?.full_notation(), Vec::new());
        saved.modes.insert(Self::NAME.to_owned(), serde_json::to_value(self).ok()?);
        Some(saved)
    }

    /// An empty board, to copy a level of another app into.
    pub fn blank(kind: Kind) -> Option<SavedGame> {
        let options =
            Options { size: game(kind).usual_size(), rules: game(kind).rules_elsewhere() };
        Self::of(Draft::of(Setup::empty(options, Vec::new())), kind).into_game(kind)
    }

    /// The editor for a draft from a picture, a refused file or a view, unless the text is none.
    pub fn of_draft(text: &str) -> Option<SavedGame> {
        let (kind, draft) = Draft::from_text(text)?;
        let is_kept = draft.setup.cells.iter().any(Option::is_some);
        Self { is_kept, ..Self::of(draft, kind) }.into_game(kind)
    }

    fn shown(&self) -> &Draft {
        self.shown.as_deref().unwrap_or(&self.draft)
    }

    fn setup(&self) -> &Setup {
        &self.shown().setup
    }

    fn undone(&self) -> usize {
        let Undone { count, advance } = self.undone;
        if advance == self.edits.advance() { count.min(self.edits.line().len()) } else { 0 }
    }

    /// The edits that are not undone.
    fn edits_made(&self) -> &[Edit] {
        let edits = self.edits.line();
        &edits[..edits.len() - self.undone()]
    }

    fn origin(&self) -> Origin {
        Origin::deserialize(&self.draft.origin).unwrap_or_default()
    }

    fn shelves(&self) -> Vec<usize> {
        self.draft.picture.as_ref().map_or_else(|| self.origin().shelves, |it| it.shelves.clone())
    }

    /// Works out the board after a change to the edits.
    fn redraw(&mut self, turn: &mut Turn) {
        let mut shown = self.draft.clone();
        self.edits_made().iter().for_each(|edit| edit.apply(&mut shown, turn.line().game()));
        self.shown = Some(Rc::new(shown));
    }

    fn edit(&mut self, edit: Edit, turn: &mut Turn) {
        // The longest history that a saved game may have is given up for a new one.
        if self.edits_made().len() >= MAX_MOVES {
            let mut draft = self.shown().clone();
            edit.apply(&mut draft, turn.line().game());
            let next =
                Self { tool: self.tool, is_kept: true, ..Self::of(draft, turn.line().kind()) };
            return turn
                .begin(NewGame::new(next, turn.line().start().clone()).carrying_on(turn.scope()));
        }
        self.edits.take_back(self.edits_made().len());
        self.edits.push(edit);
        self.undo_to(0, turn);
    }

    /// Shows the board with so many of the edits undone.
    fn undo_to(&mut self, count: usize, turn: &mut Turn) {
        self.undone = Undone { count, advance: self.edits.advance() };
        self.redraw(turn);
        turn.arrive(Cue::Move);
    }

    /// The draft becomes a game, and is not needed any more.
    fn play_draft(&self, solves: bool, turn: &mut Turn) {
        let game = turn.line().game();
        let Ok(start) = game.arrange(self.setup()) else { return };
        // Whoever has entered every piece and wants the solution has nothing to hide from themselves.
        let start = if solves { uncovered(game, self.setup()).unwrap_or(start) } else { start };
        let Origin { players, names, .. } = self.origin();
        let seats = Seats::of_players(if solves { BySide::default() } else { players }, &names);
        let source = Source { is_opened: true, shelves: self.shelves(), ..Source::default() };
        if solves && !game.is_for_one() {
            return Study::begin_on(start, source, turn);
        }
        turn.begin(
            NewGame::ordinary(AnySession::new(start), seats).with_source(source).replacing_last(),
        );
        if solves {
            turn.then(TableAction::Solve);
        }
    }
}

/// The position without whichever rule hides its pieces, if one does.
fn uncovered(game: &dyn AnyGame, setup: &Setup) -> Option<Position> {
    let start = game.arrange(setup).ok().filter(|start| start.hides_pieces())?;
    let without = |word: &str| {
        let mut setup = setup.clone();
        setup.options.rules.overrule(&[(word.to_owned(), false)].into_iter().collect());
        game.arrange(&setup).ok().filter(|position| !position.hides_pieces())
    };
    start.options().rules.switched_on().find_map(without)
}

impl Mode for Editor {
    const NAME: &'static str = "editor";
    const ROLE: Role = Role::Game;
    const SHELF: &'static str = "edit";
    type Start = ();
    type Action = EditorAction;
    type View = EditorView;

    fn may_start(scope: Scope) -> bool {
        scope.permits().editing
    }

    /// It starts from the board on show.
    fn start((): (), turn: &mut Turn) {
        let scope = turn.scope();
        let (seats, shelves) = (&scope.games_line().seats, scope.source().shelves.clone());
        let players =
            if seats.lone_computer().is_some() { seats.players() } else { BySide::default() };
        let origin = json!(Origin { players, names: seats.names.clone(), shelves });
        let draft = Draft { origin, ..Draft::of(scope.line.position().setup()) };
        let start = scope.games_line().start().clone();
        turn.begin(NewGame::new(Self::of(draft, scope.line.kind()), start));
    }

    fn prepare(&mut self, turn: &mut Turn) -> Result<(), Message> {
        let game = turn.line().game();
        game.check_size(self.draft.setup.size()).map_err(|flaw| flaw.clause())?;
        self.redraw(turn);
        Ok(())
    }

    fn seats(&self, _: &Line, _: &Seats) -> Seats {
        let Origin { players, names, .. } = self.origin();
        Seats::of_players(players, &names)
    }

    fn allowed(&self, scope: Scope) -> Allowed {
        use EditorCommand::*;
        let game = scope.line.game();
        let asks_whose_move = self.asks_whose_move(game);
        (Allowed::of([Brush, Correct, Rule, Resize, Clear, Remind, Leave])
            .and([TableCommand::Move]))
        .and_if(!self.edits_made().is_empty(), [TableCommand::Undo])
        .and_if(self.undone() > 0, [TableCommand::Redo])
        .and_if(self.setup().turn.is_some(), [SwapTurn])
        .and_if(self.edits.variations().len() > 0, [OtherVersion])
        .and_if(view::is_reminding(scope), [StartAfresh])
        .and_if(asks_whose_move, [KeepSides])
        .and_if(self.may_swap_sides(game), [SwapSides])
        .and_if(game.arrange(self.setup()).is_ok() && !asks_whose_move, [Play, Solve])
    }

    fn permits(&self, _: Scope) -> Permits {
        Permits::NONE
    }

    fn why_not(&self, _: Command, _: Scope) -> Option<Message> {
        None
    }

    fn act(&mut self, action: EditorAction, turn: &mut Turn) {
        match action {
            EditorAction::Brush { symbol } => {
                self.tool =
                    Some(Tool::Brush(symbol.filter(|&it| self.setup().piece(it).is_some())));
            }
            EditorAction::Correct => self.tool = Some(Tool::Corrector),
            EditorAction::Rule { word, is_on } => self.edit(Edit::Rule(word, is_on), turn),
            EditorAction::Resize { size } => match turn.line().game().check_size(size) {
                Ok(()) => self.edit(Edit::Resize(size.columns, size.rows), turn),
                Err(flaw) => turn.reject(flaw.sentence()),
            },
            EditorAction::Clear => self.edit(Edit::Clear, turn),
            EditorAction::SwapTurn => self.edit(Edit::SwapTurn, turn),
            EditorAction::KeepSides => self.edit(Edit::Beginner(Side::First), turn),
            EditorAction::SwapSides => self.edit(Edit::Beginner(Side::Second), turn),
            EditorAction::OtherVersion => {
                self.edits.turn_to_next_variation();
                self.undo_to(0, turn);
            }
            EditorAction::Remind => turn.note(message!("editor-resumed")),
            EditorAction::Play => self.play_draft(false, turn),
            EditorAction::Solve => self.play_draft(true, turn),
        }
    }

    fn play(&mut self, action: TableAction, turn: &mut Turn) {
        match action {
            TableAction::Touch { spot } if spot < self.setup().cells.len() => {
                let game = turn.line().game();
                self.edit(Edit::Paint(spot, self.paint_for(spot, game)), turn);
                turn.announce(describe_cell(game, self.setup(), spot));
            }
            TableAction::Undo => self.undo_to(self.undone() + 1, turn),
            TableAction::Redo => self.undo_to(self.undone() - 1, turn),
            TableAction::DownloadBoard => turn.usual(action),
            _ => {}
        }
    }

    fn reply_question(&self, _: Scope) -> Option<Question> {
        None
    }

    fn scene(&self, scope: Scope) -> Scene {
        self.describe(scope)
    }

    fn label(&self, _: Scope, label: &mut Label) {
        let pieces = self.setup().cells.iter().flatten().count();
        label.title = message!("editor-draft");
        label.progress = Some(message!("editor-pieces-placed", pieces));
        label.shelves = Some(self.shelves());
    }

    fn view(&self, scope: Scope, _: &Locale) -> EditorView {
        self.tools_view(scope.line.game())
    }

    fn draft(&self) -> Option<&Setup> {
        Some(self.setup())
    }

    fn is_worth_keeping(&self, _: Scope) -> bool {
        self.is_kept || !self.edits.line().is_empty()
    }

    fn tags(&self, scope: Scope) -> Vec<String> {
        Vec::from_iter(self.is_worth_keeping(scope).then(|| "draft".to_owned()))
    }

    fn merge(&mut self, other: OtherCopy<Self>, _: &mut Turn) {
        self.edits = self.edits.merged(&other.mode.edits);
    }
}
