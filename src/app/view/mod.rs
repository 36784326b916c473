//! The one shape of view, in the player's language.

#![allow(missing_docs, reason = "only the fields that do not explain themselves have a comment")]

mod board;
mod copying;
mod marks;
mod moves;
mod review;
mod status;

use std::ops::Range;

use serde::Serialize;

pub(super) use self::board::BoardView;
pub(super) use self::copying::CopyingView;
pub(super) use self::marks::Mark;
pub(super) use self::moves::LineView;
pub(super) use self::review::ReviewView;
pub(super) use self::status::{Remark, Status, Tone};

use super::any::AnyGame;
use super::scene::FriendLabel;
use super::{Allowed, Connection, Ending, Plan, Player};
use crate::catalogue::Kind;
use crate::engine::{Reason, Threat};
use crate::message::{Locale, Message, game_message};
use crate::rules::{Gesture, Side, Size};

/// How much of a long game a view holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Every move and every slip.
    Whole,
    /// Only those near the position on the board, so that a long game costs no more than a short one.
    Near,
}

impl Extent {
    /// Which of `length` items to show around the one at `place`. The range moves a block at a time.
    pub(super) fn around(self, place: usize, length: usize) -> Range<usize> {
        const BLOCK: usize = 40;
        match self {
            Self::Near if length > 3 * BLOCK => {
                let start = (place / BLOCK).saturating_sub(1) * BLOCK;
                start..length.min(start + 3 * BLOCK)
            }
            _ => 0..length,
        }
    }
}

/// A game in a list.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub title: String,
    /// Who plays, unless it is a game for one or the title says so.
    pub players: Option<String>,
    /// How many moves there are, and how it ended.
    pub progress: String,
    pub is_finished: bool,
    /// Whether the player has a move to make or to send, or one of the friend's to see.
    pub is_awaited: bool,
}

/// Everything that there is to show.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Which game this is.
    pub game: Kind,
    /// The pieces.
    pub board: BoardView,
    /// How things stand, and what is on offer.
    pub status: Status,
    /// The two sides, or none in a game for one.
    pub seats: Vec<SeatView>,
    /// The moves of the line, or those within the view's extent.
    pub history: Vec<String>,
    /// How many moves come before those.
    pub history_start: usize,
    /// The list of moves, as a player reads it: the game's line, and then any variations.
    pub lines: Vec<LineView>,
    /// How many moves the whole line has.
    pub length: usize,
    /// How many of its moves are on the board.
    pub place: usize,
    /// What may be done now. Every button, key and typed line goes by it.
    pub allowed: Allowed,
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

impl SeatView {
    /// `seat` gives a side's player, what they are called, and their score.
    pub(super) fn all(
        game: &dyn AnyGame,
        seat: impl Fn(Side) -> (Player, Message, Option<u16>),
        to_move: Option<Side>,
        locale: &Locale,
    ) -> Vec<Self> {
        let view = |(&symbol, side): (&char, Side)| {
            let (player, who, score) = seat(side);
            Self {
                side,
                name: locale.word(&game.side_name(side)),
                goal: locale.word(&game_message!(game.kind(), "goal", side = side.key())),
                symbol,
                player,
                is_to_move: to_move == Some(side),
                who: locale.word(&who),
                score,
            }
        };
        game.side_symbols().iter().zip(Side::BOTH).map(view).collect()
    }
}

/// What only a game in play has.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// What to call this game in a list.
    pub title: String,
    /// Whether the whole line ends the game.
    pub is_finished: bool,
    /// Whether another board is about to take this one's place.
    pub is_being_made: bool,
    /// Whether the line is a solution or another that is only shown, rather than the player's game.
    pub is_solution: bool,
    /// Whether the unknown pieces of another app's level are being found out.
    pub is_survey: bool,
    pub copying: CopyingView,
    /// What a level of the ladder has earned, at its end.
    pub stars: Option<u8>,
    /// How the game on the board has ended.
    pub ending: Option<Ending>,
    /// Whether it is a game with a friend, which has fixed sides and no help until the end.
    pub is_by_link: bool,
    /// Present in such a game.
    pub friend: Option<FriendView>,
    /// The date of the daily puzzle, once it is solved.
    pub solved_daily: Option<String>,
    /// How it was solved, in words that give nothing away.
    pub daily_result: Option<String>,
    /// Present in a lesson.
    pub lesson: Option<LessonView>,
    /// Present in practice, unless that was begun from a review.
    pub practice: Option<Plan>,
    /// Whether a review is open, or a side line that was tried from one.
    pub is_under_review: bool,
    /// The smallest and the largest board of a new game.
    pub new_sizes: [Size; 2],
    /// The board that the game is usually played on.
    pub usual_size: Size,
    /// Whether the engine has a book that helps with this game.
    pub has_book: bool,
    /// Whether that book is likely to be needed, and so worth fetching now.
    pub expects_book: bool,
    /// Whether a move begins by picking a piece up.
    pub lifts: bool,
    /// The spot whose piece is picked up.
    pub lifted: Option<usize>,
    /// How many pieces are picked up from it.
    pub handful: usize,
    /// The moves open to a person just now.
    #[serde(rename = "options")]
    pub choices: Vec<Choice>,
    pub last_move: Option<Gesture>,
    /// A move that the engine recommends.
    pub hint: Option<Gesture>,
    /// The spot to tap next, for a player who is being shown how to move.
    pub points_at: Option<usize>,
    /// Whether this is a player's first game, in which the board marks what can move.
    pub is_guided: bool,
    /// Whether to picture how each side wins.
    pub shows_goals: bool,
    /// The move that was played instead, in a review.
    pub slip: Option<Gesture>,
    /// The reply that shows it up.
    pub reply: Option<Gesture>,
    /// What the status explains, to be drawn.
    pub reason: Option<Reason>,
    /// Each side's threats, in analysis and in some lessons.
    pub threats: Vec<Threat>,
    /// Whether every move has the same result, which the status then says once.
    pub is_unanimous: bool,
    /// Present while analysis is on.
    pub marks: Option<Vec<Mark>>,
    pub review: Option<ReviewView>,
    /// What a script may want to tell a player once. The page says it only after a loss.
    pub tip: Option<String>,
    /// What the engine should be working on, most urgent first.
    pub questions: Vec<String>,
    /// Whether something is waiting for [`Tick`](super::Action::Tick).
    pub is_due: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    pub id: String,
    /// The task on the board, counted from 0, unless it is the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub later_task: Option<usize>,
    pub is_passed: bool,
}

/// What only a game with a friend has.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FriendView {
    /// The side that is played on this device.
    pub side: Side,
    /// The names that the two sides have been given. One may be empty.
    pub names: [String; 2],
    /// The words to send with the link.
    pub note: String,
    /// Whether the friend has yet to come.
    pub is_inviting: bool,
    /// Whether the game is waiting for the player, whichever position is on the board.
    pub is_to_move: bool,
    /// Whether to offer a field for the player's name.
    pub asks_name: bool,
    /// Present in a live game: what the table was last told.
    pub connection: Option<Connection>,
}

impl FriendView {
    pub(super) fn new(label: FriendLabel, locale: &Locale) -> Self {
        let FriendLabel { side, names, note, is_inviting, is_to_move, asks_name, connection } =
            label;
        Self {
            side,
            names,
            note: locale.word(&note),
            is_inviting,
            is_to_move,
            asks_name,
            connection,
        }
    }
}

/// A legal move.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub from: Option<usize>,
    pub to: usize,
    /// Whether it hands the opponent the game on the spot.
    pub is_fatal: bool,
    /// Whether it loses at once, if the player has asked to be warned.
    pub is_blunder: bool,
}

/// What only the editor has.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// The piece in hand, or `None` for the eraser.
    pub brush: Option<char>,
    /// Whether a touch turns a cell to the next likeliest thing instead.
    pub is_correcting: bool,
    /// How many of each of the board's pieces are left to place, where their number is fixed.
    pub left: Vec<isize>,
    /// The cells that a picture left in doubt.
    pub doubts: Vec<usize>,
    /// The board's left, top, right and bottom in that picture, in thousandths.
    pub frame: Option<[u16; 4]>,
    pub is_legal: bool,
    /// The work so far, for [`Editor::resume`](super::Editor::resume).
    pub draft: String,
}
