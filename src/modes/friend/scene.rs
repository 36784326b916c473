//! What is said and shown of a game with a friend, whether by link or live.

use serde::Serialize;

use super::{Channel, Connection, Friend, FriendCommand};
use crate::message;
use crate::message::{Locale, Message, game_message};
use crate::modes::analysis::{Analysis, Review};
use crate::rules::{BySide, Gesture, Side};
use crate::table::{
    Command, Label, Line, Mode, Offer, Remark, Scene, Scope, Seat, TableCommand, guide,
    shared_steps,
};

/// A player who has no name is asked for one until so many moves have been made.
const NAMING_PLIES: usize = 4;

/// What only a game with a friend shows.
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
    /// Whether the game is waiting for the player, whichever position is on the board.
    pub is_to_move: bool,
    /// Whether to offer a field for the player's name.
    pub asks_name: bool,
    /// What the table was last told of the relay.
    pub connection: Connection,
    /// Present in a live game.
    pub channel: Option<Channel>,
}

/// What is said of a position that the game has gone on from.
pub(super) fn earlier_position() -> Scene {
    Scene {
        standing: Some(message!("friend-moves-stand")),
        ..Scene::new(message!("earlier-position"))
    }
}

impl Scene {
    /// With these offers, if there are any. A newcomer's pictures and lessons then give way to them.
    pub(super) fn with_offers_alone(self, offers: Vec<Offer>) -> Self {
        if offers.is_empty() {
            return self;
        }
        Self { offers, shows_goals: false, is_for_newcomer: false, ..self }
    }
}

impl Friend {
    /// The friend's move, while the board is waiting to show it.
    pub(super) fn unshown_move(&self, line: &Line) -> Option<Gesture> {
        let is_next = line.place() + 1 == line.length() && self.has_unshown_move(line.session());
        if is_next { line.next_move() } else { None }
    }

    pub(super) fn refusal(&self, command: Command, scope: Scope) -> Option<Message> {
        let line = scope.line;
        let is_move = command == TableCommand::Move.into();
        let is_hint =
            [TableCommand::Hint, TableCommand::Nudge].map(Command::from).contains(&command);
        let is_study = [Analysis::start_command(), Review::start_command()].contains(&command);
        Some(if (is_hint || is_study) && !line.is_finished() {
            message!("friend-no-help")
        } else if !is_move && !is_hint || line.is_over() {
            return scope.usual_refusal(command);
        } else if is_move && self.resigned.is_some() {
            message!("game-over")
        } else if !self.is_seated() {
            message!("live-watching")
        } else if is_move && !self.is_open_to_move(scope) && self.unshown_move(line).is_none() {
            message!("friend-moves-stand")
        } else {
            message!("friend-to-move", is_live = self.live.is_some())
        })
    }

    /// Whose turn it is or how the game ended, with a guest's welcome and a newcomer's guide.
    pub(super) fn common_scene(&self, scope: Scope) -> Scene {
        let line = scope.line;
        let mut scene = Scene::new(match line.mover() {
            Some(Seat::Friend) if line.next_move().is_none() => {
                message!("name-to-move", name = line.who(line.position().turn()))
            }
            _ => line.turn_or_result(),
        });
        if line.is_persons_turn() {
            guide::add_to(&mut scene, scope);
        }
        if let Some(loser) = self.loser(line)
            && line.is_over()
        {
            let is_own = line.seats.is_person(loser);
            scene.remark =
                Some(Remark::plain(message!("friend-resigned", name = line.who(loser), is_own)));
        } else if let Some(welcome) = self.welcome(line)
            && scope.lifted().is_none()
        {
            scene.remark = Some(Remark::plain(welcome));
            // The pictures would take the place of the words.
            scene.shows_goals = false;
        }
        scene
    }

    /// Whose game this is, for a guest who has not moved yet.
    fn welcome(&self, line: &Line) -> Option<Message> {
        let is_yet_to_move = line.length() <= usize::from(line.start().turn() != self.side);
        let (name, side) = (line.who(self.side.other()), line.game().side_name(self.side));
        (self.is_invited && self.is_seated() && is_yet_to_move && !line.is_finished())
            .then(|| message!("friend-welcome", name, side))
    }

    /// It stands under the status until the game has gone on from the line's parting, and then in the menu.
    pub(super) fn offer_of_other_line(&self, line: &Line) -> Option<Offer> {
        let other = &self.other_lines.first()?.moves;
        let is_recent = line.length() <= other.len().max(shared_steps(other, &line.moves()) + 2);
        is_recent.then(|| Offer::new(FriendCommand::OpenOther, message!("friend-open-other")))
    }

    /// Whether the friend may not know of the game yet.
    pub(super) fn is_inviting(&self, line: &Line) -> bool {
        let is_unanswered = match &self.live {
            Some(live) => !live.has_friend_come && self.is_seated(),
            None => {
                !self.is_invited && line.length() <= usize::from(line.start().turn() == self.side)
            }
        };
        is_unanswered && !line.is_finished()
    }

    fn is_to_move(&self, line: &Line) -> bool {
        self.is_seated() && !line.is_finished() && line.session().end().turn() == self.side
    }

    /// Whether the player has a move to make or to send, or one of the friend's to see.
    pub(super) fn is_awaited(&self, line: &Line) -> bool {
        let has_news = self.has_unsent(line) || self.has_unshown_move(line.session());
        self.is_to_move(line) || self.is_seated() && has_news
    }

    /// The words that go with the link.
    fn covering_note(&self, line: &Line) -> Message {
        let game = game_message!(line.kind(), "title");
        match line.seats.name(self.side) {
            _ if !self.is_inviting(line) => message!("friend-note-latest", game),
            Some(name) => message!("friend-note-invites", name, game),
            None => message!("friend-note-invitation", game),
        }
    }

    pub(super) fn describe(&self, scope: Scope, label: &mut Label) {
        let (line, name) = (scope.line, scope.line.who(self.side.other()));
        label.title = match self.live {
            Some(_) => message!("title-live", name),
            None => message!("title-by-link", name),
        };
        label.lists_players = true;
        label.is_guided = guide::is_wanted(scope) && self.is_seated();
        label.is_awaited = self.is_awaited(line);
        let score = self.live.as_ref().map(|live| live.score_after(line.final_outcome()));
        label.score = score.filter(|&score| score != BySide::default());
    }

    pub(super) fn friend_view(&self, line: &Line, locale: &Locale) -> FriendView {
        let is_unnamed = self.names[self.side].is_empty() && self.is_seated();
        FriendView {
            side: self.side,
            names: self.names.clone(),
            link: self.link_for_friend(line).route(),
            note: locale.word(&self.covering_note(line)),
            is_inviting: self.is_inviting(line),
            is_to_move: self.is_to_move(line),
            asks_name: is_unnamed && line.length() < NAMING_PLIES && !line.is_finished(),
            connection: self.connection,
            channel: Channel::of(self),
        }
    }
}
