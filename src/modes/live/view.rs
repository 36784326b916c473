//! What the page is given of a live game.

use serde::Serialize;

use super::{Channel, Connection, Live};
use crate::formats::live::Party;
use crate::message;
use crate::message::Locale;
use crate::modes::friend::wording::{NAMING_PLIES, covering_note};
use crate::rules::{BySide, Side};
use crate::table::{Label, Line, Scope, guide};

/// What only a live game shows.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LiveView {
    /// The side that is played on this device. A visitor has none.
    pub side: Option<Side>,
    /// The names that the two sides have been given. One may be empty.
    pub names: BySide<String>,
    /// The route of the link to send to the friend. A copy from a file has none.
    pub link: Option<String>,
    /// The words to send with it.
    pub note: String,
    /// The route of the link that seats another device, from when one is asked for until it is used.
    pub pass_link: Option<String>,
    /// Whether the friend has yet to come.
    pub is_inviting: bool,
    /// What is waiting for the player, for the home page.
    pub waiting: Option<String>,
    /// Whether the page is to say when the player has had the game in view.
    pub has_unseen_news: bool,
    /// Whether to offer a field for the player's name.
    pub asks_name: bool,
    /// What the table was last told of the relay.
    pub connection: Connection,
    /// Where the match is on the relay. A copy from a file does not know.
    pub channel: Option<Channel>,
}

impl Live {
    pub(super) fn live_view(&self, line: &Line, locale: &Locale) -> LiveView {
        let (side, names) = (self.side(), self.record().names.clone());
        let is_unnamed = side.is_some_and(|side| names[side].is_empty());
        let inviter = side.filter(|_| self.is_inviting(line));
        LiveView {
            side,
            names,
            link: self.invitation(line),
            note: locale.word(&covering_note(line, inviter)),
            pass_link: self.pass_link(line),
            is_inviting: inviter.is_some(),
            waiting: self.waiting(line).map(|words| locale.word(&words)),
            has_unseen_news: self.unseen_news(line).is_some(),
            asks_name: is_unnamed
                && self.record().is_known
                && line.length() < NAMING_PLIES
                && !line.is_finished(),
            connection: self.connection,
            channel: self.channel(line),
        }
    }

    pub(super) fn describe(&self, scope: Scope, label: &mut Label) {
        let line = scope.line;
        let free_side = self.may_join().then(|| self.side_of(Party::Guest));
        label.title = match self.side().or(free_side) {
            Some(side) => message!("title-live", name = line.who(side.other())),
            None if self.secret.is_some() => message!("title-watching"),
            None => message!("title-live-copy"),
        };
        label.lists_players = true;
        label.is_guided = guide::is_wanted(scope) && self.side().is_some();
        label.is_awaited = self.waiting(line).is_some();
        label.score = Some(self.score(line)).filter(|&score| score != BySide::default());
    }
}
