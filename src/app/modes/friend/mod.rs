//! What the two ways to play a friend have in common. Each moves only their own side, and there is
//! no help until the end.

mod by_link;
mod live;

use self::by_link::ByLink;
use self::live::LiveGame;
use super::{Due, Layer, Next};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::friend::Friend;
use crate::app::line::Line;
use crate::app::scene::{FriendLabel, Label, Scene};
use crate::app::seats::Seat;
use crate::app::view::{Remark, Tone};
use crate::app::{Allowed, Branch, Command, guide};
use crate::message;
use crate::message::{Message, game_message};

/// A player who has no name is asked for one until so many moves have been made.
const NAMING_PLIES: usize = 4;

impl Friend {
    pub(crate) fn open(self, session: AnySession) -> Layer {
        let line = self.line(session);
        match self.live {
            Some(_) => Layer::new(LiveGame::new(self), line),
            None => Layer::new(ByLink::new(self), line),
        }
    }

    fn begin_rematch(&self, Board { line, .. }: &Board) -> Next {
        let start = line.game().usual_start(&line.start().options());
        let open = |start| self.rematch(line).open(AnySession::new(start));
        start.map_or(Next::Stay, |start| Next::Begin(open(start), Branch::New))
    }

    /// The friend's move is shown before the player can look elsewhere.
    fn looking(&self, board: &Board) -> Allowed {
        (Allowed::default().and([Command::Receive]))
            .and_if(!self.has_unshown_move(&board.line), board.stepping())
            .and_if(board.line.is_finished(), board.study())
    }

    /// `is_open` is whether a move from the position on the board would change only what may be changed.
    fn why_not(&self, command: Command, board: &Board, is_open: bool) -> Option<Message> {
        use Command::{Analyse, Hint, Move, Nudge, Review, TryAgain};
        let line = &board.line;
        match command {
            Hint | Nudge | Analyse | Review | TryAgain if !line.is_finished() => {
                Some(message!("friend-no-help"))
            }
            Move if line.is_over() => None,
            Move if self.resigned.is_some() => Some(message!("game-over")),
            Move | Hint | Nudge if !self.is_seated() => Some(message!("live-watching")),
            Move if !is_open && self.due(line).is_none() => Some(message!("friend-moves-stand")),
            Move | Hint | Nudge if !line.is_over() => {
                Some(message!("friend-to-move", is_live = self.live.is_some()))
            }
            _ => board.why_not(command),
        }
    }

    fn due(&self, line: &Line) -> Option<Due> {
        let is_next = line.place() + 1 == line.length() && self.has_unshown_move(line);
        line.next_move().filter(|_| is_next).map(Due::Play)
    }

    /// Whose turn it is or how the game ended, with a guest's welcome and a newcomer's guide.
    fn scene(&self, board: &Board) -> Scene {
        let line = &board.line;
        let headline = match line.mover() {
            Some(Seat::Friend) if line.next_move().is_none() => {
                message!("name-to-move", name = line.who(line.position().turn()))
            }
            _ => line.turn_or_result(),
        };
        let resignation = self.loser(line).filter(|_| line.is_over()).map(|loser| {
            let is_own = line.seats.is_person(loser);
            message!("friend-resigned", name = line.who(loser), is_own)
        });
        let welcome = self.welcome(line).filter(|_| board.here.lifted.is_none());
        let mut scene = Scene::new(headline);
        if guide::is_wanted(board) && line.mover() == Some(Seat::Person) {
            scene = guide::added_to(scene, board);
            // Its pictures would take the place of the words.
            scene.shows_goals &= welcome.is_none();
        }
        Scene { remark: resignation.or(welcome).map(|it| Remark(it, Tone::Plain)), ..scene }
    }

    /// Whose game this is, for a guest who has not moved yet.
    fn welcome(&self, line: &Line) -> Option<Message> {
        let is_new = self.is_invited && self.is_seated() && self.is_yet_to_move(line);
        let (name, side) = (line.who(self.side.other()), line.game().side_name(self.side));
        (is_new && !line.is_finished()).then(|| message!("friend-welcome", name, side))
    }

    fn is_yet_to_move(&self, line: &Line) -> bool {
        line.length() == 0 || line.length() == 1 && line.start().turn() != self.side
    }

    /// Whether the friend may not know of the game yet.
    fn is_inviting(&self, line: &Line) -> bool {
        match &self.live {
            Some(live) => !live.has_friend_come && self.is_seated() && !line.is_finished(),
            None => {
                let is_unanswered = line.length() <= usize::from(line.start().turn() == self.side);
                !self.is_invited && is_unanswered && !line.is_finished()
            }
        }
    }

    /// The words that go with the link.
    fn covering_note(&self, line: &Line) -> Message {
        let (name, game) = (line.seats.name(self.side), game_message!(line.kind(), "title"));
        match name {
            Some(name) if self.is_inviting(line) => message!("friend-note-invites", name, game),
            None if self.is_inviting(line) => message!("friend-note-invitation", game),
            _ => message!("friend-note-latest", game),
        }
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        let (side, is_seated) = (self.side, self.is_seated());
        let is_own_turn = !line.is_finished() && line.session().end().turn() == side;
        let is_unnamed = self.names[side.index()].is_empty() && is_seated;
        label.is_guided = guide::is_wanted(board) && is_seated;
        label.lists_players = true;
        label.is_awaited =
            is_seated && (is_own_turn || self.has_unsent(line) || self.has_unshown_move(line));
        label.friend = Some(FriendLabel {
            side,
            names: self.names.clone(),
            note: self.covering_note(line),
            is_inviting: self.is_inviting(line),
            is_to_move: is_seated && is_own_turn,
            asks_name: is_unnamed && line.length() < NAMING_PLIES && !line.is_finished(),
            connection: self.live.as_ref().map(|_| board.connection),
        });
    }
}

/// What is said of a position that the game has gone on from.
fn earlier_position() -> Scene {
    let standing = Some(message!("friend-moves-stand"));
    Scene { standing, ..Scene::new(message!("earlier-position")) }
}
