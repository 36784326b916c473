//! A game against a friend who is elsewhere. Each sends the other a link after every move. What has
//! been sent stands, and there is no help until the end.

use serde::{Deserialize, Serialize};

use super::{Due, GameKind, Layer, Mode, Next};
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::line::Line;
use crate::app::scene::{Label, Offers, Scene};
use crate::app::seats::{Seat, Seats, tidy_names};
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Branch, Command, Cue, Stored, guide, merge};
use crate::message;
use crate::message::Message;
use crate::rules::{Gesture, Side};

/// A game against a friend, as one of the two devices has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Friend {
    /// Tells this game's links from those of any other.
    pub id: u32,
    /// The side that is played on this device.
    pub side: Side,
    /// How many moves have been sent, or received and shown. A resignation counts as one.
    pub settled: usize,
    /// The side that has resigned.
    pub resigned: Option<Side>,
    /// What the two sides are called.
    #[serde(skip)]
    pub names: [String; 2],
}

impl Friend {
    pub(crate) fn new(id: u32, side: Side) -> Self {
        Self { id, side, settled: 0, resigned: None, names: Default::default() }
    }

    pub(crate) fn named(self, names: &[String; 2]) -> Self {
        Self { names: tidy_names(names), ..self }
    }

    /// Whether the session's last move is the one of this side.
    pub(crate) fn is_last_by(side: Side, session: &AnySession) -> bool {
        session.positions().iter().rev().nth(1).is_some_and(|before| before.turn() == side)
    }

    pub(crate) fn has_unsent_move(&self, session: &AnySession) -> bool {
        self.settled < session.moves().len() && Self::is_last_by(self.side, session)
    }

    pub(crate) fn has_unsent_resignation(&self, session: &AnySession) -> bool {
        self.resigned == Some(self.side) && self.settled <= session.moves().len()
    }

    /// The side whose resignation has ended the game, which it has not if the board has a result.
    fn loser(&self, line: &Line) -> Option<Side> {
        self.resigned.filter(|_| line.session().end().outcome().is_none())
    }

    fn has_unsent(&self, line: &Line) -> bool {
        match self.loser(line) {
            Some(_) => self.has_unsent_resignation(line.session()),
            None => self.has_unsent_move(line.session()),
        }
    }

    fn has_unshown_move(&self, line: &Line) -> bool {
        self.settled < line.length() && Self::is_last_by(self.side.other(), line.session())
    }

    /// The line, waiting before a move of the friend's that has not been shown yet.
    fn line(&self, session: AnySession) -> Line {
        let seats = Seats { names: self.names.clone(), ..Seats::facing(self.side, Seat::Friend) };
        let mut line = Line::new(session, seats);
        line.resigned = self.resigned;
        if self.has_unshown_move(&line) {
            line.go_to(line.length() - 1);
        }
        line
    }

    pub(crate) fn open(self, session: AnySession) -> Layer {
        let line = self.line(session);
        Layer::new(FriendGame { friend: self, undone: None }, line)
    }
}

struct FriendGame {
    friend: Friend,
    /// A move that was taken back before it was sent. It is no part of the game, and only Redo has it.
    undone: Option<Gesture>,
}

impl FriendGame {
    /// Nothing can be taken back by somebody who has seen the engine's view of it.
    fn may_take_back(&self, board: &Board) -> bool {
        self.friend.has_unsent(&board.line) && board.help.is_none()
    }

    /// Whether a move from the position on the board would change only what may be changed.
    fn is_open(&self, board: &Board) -> bool {
        match board.line.length() - board.line.place() {
            _ if self.friend.resigned.is_some() => false,
            0 => true,
            1 => self.may_take_back(board),
            _ => false,
        }
    }

    /// Whether the player's own move or resignation is the latest act, and has been sent.
    fn has_sent(&self, line: &Line) -> bool {
        let is_own = match self.friend.loser(line) {
            Some(loser) => loser == self.friend.side,
            None => Friend::is_last_by(self.friend.side, line.session()),
        };
        is_own && !self.friend.has_unsent(line)
    }

    fn redo(&self, line: &Line) -> Option<Gesture> {
        self.undone.filter(|_| line.next_move().is_none())
    }

    fn undo(&mut self, board: &mut Board) {
        let is_taken_back = board.line.next_move().is_none()
            && self.friend.resigned.is_none()
            && self.may_take_back(board);
        board.go_to(board.line.undo_target());
        if is_taken_back {
            self.undone = board.line.next_move();
            board.line.drop_undone();
        }
    }

    fn play(&mut self, mv: Gesture, board: &mut Board) {
        if board.line.mover() == Some(Seat::Person) {
            board.line.drop_undone();
        }
        self.undone = None;
        board.play(mv);
    }

    fn resign(&mut self, resigns: bool, board: &mut Board) {
        (self.friend.resigned, self.undone) = (resigns.then_some(self.friend.side), None);
        board.line.resigned = self.friend.resigned;
        board.line.go_to(board.line.length());
        board.output.cue = resigns.then_some(Cue::End);
        board.arrive();
    }

    fn receive(&mut self, link: &Stored, board: &mut Board) {
        let own = board.stored(GameKind::Friend(self.friend.clone()), &board.line);
        match merge::take_in_link(&own, link) {
            Ok((friend, session, news)) => {
                board.line = friend.line(session);
                *self = Self { friend, undone: None };
                board.arrive();
                board.here.notes = news;
            }
            Err(contradiction) => board.output.error = Some(contradiction),
        }
    }

    /// Both may ask for it, and it is then the same game.
    fn rematch(&self, board: &Board) -> Next {
        let Friend { id, side, mut names, .. } = self.friend.clone();
        names.reverse();
        let friend = Friend::new(id.wrapping_add(1), side.other()).named(&names);
        let start = board.line.game().usual_start(&board.line.start().options());
        start.map_or(Next::Stay, |it| Next::Begin(friend.open(AnySession::new(it)), Branch::New))
    }

    fn offers(&self, board: &Board) -> Offers {
        let (line, side) = (&board.line, self.friend.side);
        let loser = self.friend.loser(line);
        let what = match loser {
            Some(loser) => (loser == side).then_some("resignation"),
            None if line.position().turn() == side || line.next_move().is_some() => None,
            None => Some(if line.place() == 0 { "invitation" } else { "move" }),
        };
        let send = if self.has_sent(line) { Command::SendAgain } else { Command::Send };
        let mut offers = Offers::from_iter(what.map(|what| (send, message!("offer-send", what))));
        if loser.is_some() && self.may_take_back(board) {
            offers.push((Command::PlayOn, message!("offer-play-on-after-all")));
        } else if line.is_over() {
            offers.push((Command::PlayAgain, message!("offer-rematch")));
            offers.push((Command::Review, message!("review")));
        }
        offers
    }
}

impl Mode for FriendGame {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{GiveUp, Move, Name, PlayAgain, PlayOn, Receive, Redo, Send, SendAgain};
        let line = &board.line;
        // The friend's move is shown before the player can look elsewhere.
        (Allowed::default().and_if(!self.friend.has_unshown_move(line), board.stepping()))
            .and([Send, SendAgain, Receive, Name, PlayAgain])
            .and_if(line.mover() == Some(Seat::Person) && self.is_open(board), [Move])
            .and_if(self.redo(line).is_some(), [Redo])
            .and_if(!line.is_finished(), [GiveUp])
            .and_if(self.friend.loser(line).is_some() && self.may_take_back(board), [PlayOn])
            .and_if(line.is_finished(), board.study())
    }

    fn why_not(&self, command: Command, board: &Board) -> Option<Message> {
        use Command::{Analyse, Hint, Move, Nudge, Review, TryAgain};
        match command {
            Hint | Nudge | Analyse | Review | TryAgain if !board.line.is_finished() => {
                Some(message!("friend-no-help"))
            }
            Move if board.line.is_over() => None,
            Move if self.friend.resigned.is_some() => Some(message!("game-over")),
            Move if !self.is_open(board) && self.due(board).is_none() => {
                Some(message!("friend-moves-stand"))
            }
            Move | Hint | Nudge if !board.line.is_over() => Some(message!("friend-to-move")),
            _ => board.why_not(command),
        }
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let mut next = Next::Stay;
        match (action, self.redo(&board.line)) {
            (Action::Move(mv), _) | (Action::Redo, Some(mv)) => self.play(mv, board),
            (Action::Undo, _) => self.undo(board),
            (Action::Resign(resigns), _) => self.resign(resigns, board),
            (Action::Sent, _) if self.friend.has_unsent(&board.line) => {
                self.friend.settled =
                    board.line.length() + usize::from(self.friend.resigned.is_some());
            }
            (Action::Sent, _) => self.undone = None,
            (Action::Receive(link), _) => self.receive(&link, board),
            (Action::Name(names), _) => {
                self.friend.names = tidy_names(&names);
                board.line.seats.names = self.friend.names.clone();
            }
            (Action::PlayAgain, _) => return self.rematch(board),
            (action, _) => {
                use Action::{Analyse, Hint, Nudge, Review, TryAgain};
                let is_study =
                    matches!(action, Hint | Nudge | Analyse(_) | Review(_) | TryAgain(_));
                board.help.has_seen_analysis |= is_study && self.friend.has_unsent(&board.line);
                next = board.act(action);
            }
        }
        if board.line.next_move().is_none() && self.friend.has_unshown_move(&board.line) {
            self.friend.settled = board.line.length();
        }
        next
    }

    fn due(&self, Board { line, .. }: &Board) -> Option<Due> {
        let is_next = line.place() + 1 == line.length() && self.friend.has_unshown_move(line);
        line.next_move().filter(|_| is_next).map(Due::Play)
    }

    fn scene(&self, board: &Board) -> Scene {
        let line = &board.line;
        let is_waiting = line.next_move().is_none() && line.mover() == Some(Seat::Friend);
        if !line.is_finished() && !self.is_open(board) && self.due(board).is_none() {
            let standing = Some(message!("friend-moves-stand"));
            return Scene { standing, ..Scene::new(message!("earlier-position")) };
        }
        let headline = match is_waiting {
            true if self.friend.has_unsent(line) => message!("friend-send-now"),
            true => message!("name-to-move", name = line.who(line.position().turn())),
            false => line.turn_or_result(),
        };
        let remark = self.friend.loser(line).filter(|_| line.is_over()).map(|loser| {
            let is_own = loser == self.friend.side;
            Remark(message!("friend-resigned", name = line.who(loser), is_own), Tone::Plain)
        });
        let standing = (is_waiting && self.has_sent(line)).then(|| message!("friend-sent"));
        let scene = Scene { remark, standing, offers: self.offers(board), ..Scene::new(headline) };
        let is_guided = guide::is_wanted(board) && line.mover() == Some(Seat::Person);
        if is_guided { guide::added_to(scene, board) } else { scene }
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        let side = self.friend.side;
        let is_own_turn = !line.is_finished() && line.session().end().turn() == side;
        label.title = message!("title-by-link", name = line.who(side.other()));
        label.is_guided = guide::is_wanted(board);
        (label.is_by_link, label.lists_players) = (true, true);
        label.is_awaited = is_own_turn || self.friend.has_unsent(line);
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Friend(self.friend.clone()))
    }
}
