//! The one shape of view. `www/types.d.ts` describes it for the page.

use serde::Serialize;

use super::board::Board;
use crate::catalogue::with_game;
use crate::console::Spoken;
use crate::files::{Player, Record, board_file_name};
use crate::rules::setup::{Gesture, Seat, Tangible};
use crate::{Game, Kind, ReadError, Side};

/// Everything that there is to show.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Which game this is.
    pub game: Kind,
    /// The pieces.
    pub board: Board,
    /// How things stand, and what is on offer.
    pub status: Status,
    /// The two sides, or none in a game for one.
    pub seats: Vec<SeatView>,
    /// The whole line.
    pub history: Vec<String>,
    /// How many of its moves are on the board.
    pub place: usize,
    /// Whether there is anything to undo.
    pub can_undo: bool,
    /// Whether there is anything to redo.
    pub can_redo: bool,
    /// Whether the position on the board is the end of the game.
    pub is_over: bool,
    /// Present in a game.
    pub play: Option<PlayView>,
    /// Present in the editor.
    pub editor: Option<EditorView>,
}

/// The status line.
#[derive(Debug, Serialize)]
pub struct Status {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// A refusal, a hint, or how things stand.
    pub detail: String,
    /// How the detail is to be taken.
    pub tone: Tone,
    /// Buttons that make sense just now.
    pub offers: Vec<Offer>,
}

impl Status {
    pub(super) fn new(headline: &str, detail: String, tone: Tone) -> Self {
        Self { headline: headline.to_owned(), detail, tone, offers: Vec::new() }
    }

    pub(super) fn offer(&mut self, is_apt: bool, label: &str, command: &'static str) {
        self.offers.extend(is_apt.then(|| Offer { label: label.to_owned(), command }));
    }
}

/// How a message is to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// A button, and the page's command that it gives.
#[derive(Debug, Serialize)]
pub struct Offer {
    pub label: String,
    pub command: &'static str,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub side: Side,
    pub name: &'static str,
    pub goal: &'static str,
    pub symbol: char,
    pub player: Player,
    pub is_to_move: bool,
}

impl SeatView {
    pub(super) fn all<G: Tangible>(
        player: impl Fn(Side) -> Player,
        to_move: Option<Side>,
    ) -> Vec<Self> {
        let view = |(&Seat { name, goal, symbol, .. }, side)| Self {
            side,
            name,
            goal,
            symbol,
            player: player(side),
            is_to_move: to_move == Some(side),
        };
        G::SEATS.iter().zip([Side::First, Side::Second]).map(view).collect()
    }
}

/// What only a game in play has.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// What to call this game in a list.
    pub title: String,
    /// Whether the whole line ends the game.
    pub is_finished: bool,
    /// Whether a move begins by picking a piece up.
    pub lifts: bool,
    /// The spot whose piece is picked up.
    pub lifted: Option<usize>,
    /// The moves open to a person just now.
    pub options: Vec<Choice>,
    pub last_move: Option<Gesture>,
    /// A move that the engine recommends.
    pub hint: Option<Gesture>,
    /// The move that was played instead, in a review.
    pub slip: Option<Gesture>,
    /// Present while analysis is on.
    pub marks: Option<Vec<Mark>>,
    pub review: Option<ReviewView>,
    /// Something that a player should be told once.
    pub tip: Option<&'static str>,
    /// What the engine should be working on, most urgent first.
    pub questions: Vec<String>,
    /// Whether something is waiting for [`Tick`](super::Action::Tick).
    pub is_due: bool,
}

/// A legal move.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub from: Option<usize>,
    pub to: usize,
    /// Whether it hands the opponent the game on the spot.
    pub is_fatal: bool,
}

/// The value of one legal move.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub from: Option<usize>,
    pub to: usize,
    /// 1 for good, 0 for middling, -1 for bad, and `None` until the engine has come to it.
    pub grade: Option<i8>,
    /// How soon, or how many moves it wastes: a character or three.
    pub label: String,
    pub is_proven: bool,
    pub is_best: bool,
    /// The move and its value in words.
    pub text: String,
}

#[derive(Debug, Serialize)]
pub struct ReviewView {
    /// One for the start and one for each move. They arrive from the last backwards.
    pub points: Vec<Option<Point>>,
    /// What the top and the bottom of the chart stand for.
    pub ends: [String; 2],
    pub slips: Vec<SlipView>,
    pub summary: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Point {
    /// From -100 at the bottom of the chart to 100 at the top.
    pub height: i32,
    pub is_proven: bool,
}

#[derive(Debug, Serialize)]
pub struct SlipView {
    pub ply: usize,
    /// Which move it was, and whose.
    pub heading: String,
    pub text: String,
}

/// What only the editor has.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// The piece in hand, or `None` for the eraser.
    pub brush: Option<char>,
    pub is_legal: bool,
    /// The work so far, for [`Editor::resume`](super::Editor::resume).
    pub draft: String,
}

/// A file for the player to keep.
#[derive(Debug, Serialize)]
pub struct Download {
    /// A name that is safe on any system.
    pub name: String,
    /// Its contents.
    pub text: String,
    /// What it fails to keep.
    pub caveat: Option<String>,
}

impl Download {
    /// The current board of a game.
    pub fn board(record: &Record) -> Result<Self, ReadError> {
        let name = board_file_name(record.settings.name.as_deref(), record.game);
        with_game!(record.game, G => {
            let session = record.replay::<G>()?;
            Ok(Self { name, text: session.position().board_file(), caveat: session.position().file_caveat() })
        })
    }

    /// The whole game.
    pub fn game(record: &Record) -> Self {
        Self { name: format!("{}.parlour.json", record.game), text: record.to_json(), caveat: None }
    }
}
