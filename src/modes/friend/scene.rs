//! What is said and shown of a game by link.

use serde::Serialize;

use super::wording::{NAMING_PLIES, covering_note, turn_or_result, welcome};
use super::{Friend, FriendCommand};
use crate::message;
use crate::message::Locale;
use crate::rules::{BySide, Gesture, Side};
use crate::table::{Label, Line, Offer, Remark, Scene, Scope, guide, shared_steps};

/// What only a game by link shows.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FriendView {
    /// The side that is played on this device.
    pub side: Side,
    /// The names that the two sides have been given. One may be empty.
    pub names: BySide<String>,
    /// The route of the link to send to the friend.
    pub link: String,
    /// The words to send with it.
    pub note: String,
    /// Whether the friend has yet to come.
    pub is_inviting: bool,
    /// Whether to offer a field for the player's name.
    pub asks_name: bool,
}

impl Friend {
    /// The friend's move, while the board is waiting to show it.
    pub(super) fn unshown_move(&self, line: &Line) -> Option<Gesture> {
        let is_next = line.place() + 1 == line.length() && self.has_unshown_move(line.session());
        if is_next { line.next_move() } else { None }
    }

    /// Whose turn it is or how the game ended, with a welcome for a guest who has not moved yet.
    pub(super) fn usual_scene(&self, scope: Scope) -> Scene {
        let (line, mut scene) = (scope.line, turn_or_result(scope));
        let is_yet_to_move = line.length() <= usize::from(line.start().turn() != self.side);
        if let Some(loser) = self.loser(line)
            && line.is_over()
        {
            let is_own = line.seats.is_person(loser);
            scene.remark =
                Some(Remark::plain(message!("friend-resigned", name = line.who(loser), is_own)));
        } else if self.is_invited
            && is_yet_to_move
            && !line.is_finished()
            && scope.lifted().is_none()
        {
            scene.remark = Some(Remark::plain(welcome(line, self.side)));
            // The pictures would take the place of the words.
            scene.shows_goals = false;
        }
        scene
    }

    /// It stands under the status until the game has gone on from the line's parting, and then in the menu.
    pub(super) fn offer_of_other_line(&self, line: &Line) -> Option<Offer> {
        let other = &self.other_lines.first()?.moves;
        let is_recent = line.length() <= other.len().max(shared_steps(other, &line.moves()) + 2);
        is_recent.then(|| Offer::new(FriendCommand::OpenOther, message!("friend-open-other")))
    }

    /// Whether the friend may not know of the game yet.
    fn is_inviting(&self, line: &Line) -> bool {
        let is_unanswered = line.length() <= usize::from(line.start().turn() == self.side);
        !self.is_invited && is_unanswered && !line.is_finished()
    }

    /// Whether the player has a move to make or to send, or one of the friend's to see.
    pub(super) fn is_awaited(&self, line: &Line) -> bool {
        let is_to_move = !line.is_finished() && line.session().end().turn() == self.side;
        is_to_move || self.has_unsent(line) || self.has_unshown_move(line.session())
    }

    pub(super) fn describe(&self, scope: Scope, label: &mut Label) {
        label.title = message!("title-by-link", name = scope.line.who(self.side.other()));
        label.lists_players = true;
        label.is_guided = guide::is_wanted(scope);
        label.is_awaited = self.is_awaited(scope.line);
    }

    pub(super) fn friend_view(&self, line: &Line, locale: &Locale) -> FriendView {
        let (is_inviting, is_unnamed) = (self.is_inviting(line), self.names[self.side].is_empty());
        FriendView {
            side: self.side,
            names: self.names.clone(),
            link: self.link_for_friend(line).route(),
            note: locale.word(&covering_note(line, is_inviting.then_some(self.side))),
            is_inviting,
            asks_name: is_unnamed && line.length() < NAMING_PLIES && !line.is_finished(),
        }
    }
}
