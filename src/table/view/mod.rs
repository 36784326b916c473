//! The parts of a view that every mode has, in the player's language.

#![allow(missing_docs, reason = "only the fields that do not explain themselves have a comment")]

mod board;
mod drawing;
mod moves;
mod status;

use std::ops::Range;

use serde::Serialize;

pub(crate) use self::board::describe_cell;
pub use self::board::{BoardView, PieceView};
pub use self::drawing::{Choice, DrawingView, HandView};
pub use self::moves::{LineView, MoveView};
pub use self::status::Status;
use super::{Allowed, Label, Mode, Player, Scene, Table, TableCommand};
use crate::catalogue::Kind;
use crate::formats::{Ending, GameId, PackLevel};
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::rules::{Gesture, Side, Size};

/// Which of `length` items to list around the one at `place`, so that a long game costs no more than
/// a short one. The range moves a block at a time.
pub(crate) fn window(place: usize, length: usize) -> Range<usize> {
    const BLOCK: usize = 40;
    if length <= 3 * BLOCK {
        return 0..length;
    }
    let start = (place / BLOCK).saturating_sub(1) * BLOCK;
    start..length.min(start + 3 * BLOCK)
}

/// What any table shows.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub game: Kind,
    pub id: GameId,
    /// The name of the mode that has the board.
    pub top: &'static str,
    /// What to call this game, beside the name of its kind.
    pub title: String,
    pub board: BoardView,
    pub hand: HandView,
    pub drawing: DrawingView,
    pub status: Status,
    /// What may be done now. Every button, key and typed line goes by it.
    #[cfg_attr(test, ts(type = "Command[]"))]
    pub allowed: Allowed,
    /// The two sides, or none in a game for one.
    pub seats: Vec<SeatView>,
    /// The list of moves: the game's line, and then the variations near the board.
    pub lines: Vec<LineView>,
    /// How many moves the line on the board has.
    pub length: usize,
    /// How many of them are on the board.
    pub place: usize,
    pub last_move: Option<Gesture>,
    /// Whether the position on the board is the end of the game.
    pub is_over: bool,
    /// Whether the game's own line has ended, wherever the board is.
    pub is_finished: bool,
    /// How the game on the board has ended.
    pub ending: Option<Ending>,
    /// Whether the line on the board is only being shown, and is nobody's game.
    pub is_only_shown: bool,
    /// Whether the player has a moment to wait, as for the computer's move.
    pub is_waiting: bool,
    /// Whether something is waiting for the table's `Tick` action.
    pub is_due: bool,
    /// Present if the game is a level of a stored pack.
    pub pack: Option<PackLevel>,
    /// The smallest and the largest board of a new game.
    pub new_sizes: [Size; 2],
    pub usual_size: Size,
    /// What the engine should be working on, most urgent first.
    pub questions: Vec<String>,
    /// Whether the engine has a book that helps with this game.
    pub has_book: bool,
    /// Whether that book is likely to be needed, and so worth fetching now.
    pub expects_book: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub side: Side,
    pub name: String,
    pub goal: String,
    pub symbol: char,
    pub player: Player,
    pub is_to_move: bool,
    /// Who sits there, in a word or two.
    pub who: String,
    /// Their wins in this sitting, once two people have finished a game.
    pub score: Option<u16>,
}

/// A game in a list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub title: String,
    /// Who plays, unless it is a game for one or the title says so.
    pub players: Option<String>,
    /// How many moves there are, and how it ended.
    pub progress: String,
    /// Whether the game's own line has ended.
    pub is_finished: bool,
    /// Whether there is anything left to play or to follow.
    pub is_under_way: bool,
    /// Whether somebody elsewhere is waiting for the player.
    pub is_awaited: bool,
    /// Present if the game is a level of a stored pack.
    pub pack: Option<PackLevel>,
}

impl Table {
    pub(super) fn label(&self) -> Label {
        let mut label = Label::default();
        for (layer, open) in self.state.layers.iter().enumerate() {
            open.mode.label(self.scope(layer), &mut label);
        }
        if let Some(PackLevel { level, levels, .. }) = self.state.source.pack {
            label.title = message!("title-in-pack", title = label.title, level = level + 1, levels);
        }
        label
    }

    /// The scene of the mode on top, with what the modes alongside and the hint add to it.
    pub(super) fn scene(&self) -> Scene {
        let top = self.state.top();
        let mut scene = self.state.layers[top].mode.scene(self.scope(top));
        for (layer, open) in self.state.layers.iter().enumerate().skip(top + 1) {
            open.mode.amend(&mut scene, self.scope(layer));
        }
        let taken_back = self.passing.taken_back.as_ref().map(|(_, drawing)| drawing.clone());
        scene.drawing = self.drawing_of_hint().or(taken_back).or(scene.drawing);
        // The pictures of the goals give way to help that was asked for.
        scene.shows_goals &= self.state.hint.is_none();
        scene
    }

    pub(crate) fn shared_view(&self, locale: &Locale) -> TableView {
        let (line, game) = (self.shown_line(), self.state.line.game());
        let (scene, label, allowed) = (self.scene(), self.label(), self.allowed());
        let hand = self.hand_view(allowed.has(TableCommand::Move));
        let drawing = self.drawing_view(&scene, &label);
        let (is_due, is_draft) = (self.due().is_some(), self.draft().is_some());
        let seats = self.seat_views(&label, locale);
        let is_computers_turn = seats.iter().any(|it| it.is_to_move && it.player != Player::Person);
        TableView {
            game: game.kind(),
            id: self.state.id.clone(),
            top: self.state.layers[self.state.top()].mode.name(),
            title: locale.word(&label.title),
            board: self.board_view(&scene, &label, &hand, &drawing, locale),
            hand,
            drawing,
            status: self.status(scene, &label, &allowed, locale),
            allowed,
            seats,
            lines: self.line_views(locale),
            length: line.length(),
            place: line.place(),
            last_move: line.last_move(),
            is_over: line.is_over(),
            is_finished: self.state.line.is_finished(),
            ending: if label.is_only_shown || is_due { None } else { line.ending() },
            is_only_shown: label.is_only_shown,
            is_waiting: is_due && !label.is_only_shown
                || is_computers_turn && !is_draft
                || label.is_about_to_change,
            is_due,
            pack: self.state.source.pack.clone(),
            new_sizes: game.new_sizes(),
            usual_size: game.usual_size(),
            questions: self.open_questions().iter().flat_map(serde_json::to_string).collect(),
            has_book: self.has_book(),
            expects_book: self.expects_book(),
        }
    }

    /// A mode's own part of the view, if it is open.
    pub(crate) fn view_of<M: Mode>(&self, locale: &Locale) -> Option<M::View> {
        let (layer, mode) = self.state.find::<M>()?;
        Some(mode.view(self.scope(layer), locale))
    }

    fn seat_views(&self, label: &Label, locale: &Locale) -> Vec<SeatView> {
        let (line, game) = (self.shown_line(), self.state.line.game());
        let to_move = match self.draft() {
            Some(draft) => draft.turn.or_else(|| Some(game.arrange(draft).ok()?.turn())),
            None => line.mover().map(|_| line.position().turn()),
        };
        let view = |(&symbol, side): (&char, Side)| SeatView {
            side,
            name: locale.word(&game.side_name(side)),
            goal: locale.word(&game_message!(game.kind(), "goal", side = side.key())),
            symbol,
            player: line.seats.player(side),
            is_to_move: to_move == Some(side),
            who: locale.word(&line.who(side)),
            score: label.score.map(|score| score[side]),
        };
        game.side_symbols().iter().zip(Side::BOTH).map(view).collect()
    }

    /// The pieces, with what is marked on them in words for a screen reader.
    fn board_view(
        &self,
        scene: &Scene,
        label: &Label,
        hand: &HandView,
        drawing: &DrawingView,
        locale: &Locale,
    ) -> BoardView {
        let (line, game) = (self.shown_line(), self.state.line.game());
        let mut board = match self.draft() {
            Some(draft) => BoardView::of_draft(game, draft, locale),
            None => {
                BoardView::of_position(line.position(), |cell| line.piece_ids().at(cell), locale)
            }
        };
        board.shelve(label.shelves.as_ref().unwrap_or(&self.state.source.shelves));
        let mut notes: Vec<(usize, Message)> = scene.spot_notes.clone();
        for &Choice { from, to, .. } in hand.choices.iter().filter(|choice| choice.is_blunder) {
            let move_name = game.move_name(Gesture { from, to });
            notes.push((from.unwrap_or(to), message!("mark-loses", move_name, moves = 0_usize)));
        }
        for threat in &drawing.threats {
            let note =
                message!("spot-threat", side = game.side_name(threat.side), row = threat.row);
            notes.push((threat.cell % board.columns, note));
        }
        for (spot, note) in notes {
            board.annotate(spot, &locale.word(&note), locale);
        }
        board
    }

    /// A few words for a list of games.
    pub fn listing(&self, locale: &Locale) -> Listing {
        let (mut line, label) = (self.state.line.clone(), self.label());
        line.seats = label.listed_seats.unwrap_or(line.seats);
        let [first, second] = Side::BOTH.map(|side| line.who(side));
        let players = label.lists_players.then(|| message!("summary-players", first, second));
        Listing {
            title: locale.word(&label.title),
            players: players.map(|players| locale.word(&players)),
            progress: locale.word(&label.progress.unwrap_or_else(|| line.summary())),
            is_finished: line.is_finished(),
            is_under_way: label.goes_on || !line.is_finished(),
            is_awaited: label.is_awaited,
            pack: self.state.source.pack.clone(),
        }
    }
}
