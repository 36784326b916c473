//! A game with a friend by link. Each sends the other a link after every move, and what has been
//! sent stands.

use super::earlier_position;
use crate::app::board::Board;
use crate::app::friend::Friend;
use crate::app::line::Line;
use crate::app::modes::{Due, GameKind, Mode, Next};
use crate::app::scene::{Label, Offers, Scene};
use crate::app::seats::{Seat, tidy_names};
use crate::app::{Action, Allowed, Command, Cue, Stored, merge};
use crate::message;
use crate::message::Message;
use crate::rules::Gesture;

pub(super) struct ByLink {
    friend: Friend,
    /// A move that was taken back before it was sent. It is no part of the game, and only Redo has it.
    undone: Option<Gesture>,
}

impl ByLink {
    pub(super) fn new(friend: Friend) -> Self {
        Self { friend, undone: None }
    }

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
        let own = board.stored(GameKind::Friend(self.friend.clone()), &board.line, None);
        match merge::take_in_link(&own, link) {
            Ok((friend, session, news)) => {
                board.line = friend.line(session);
                *self = Self::new(friend);
                board.arrive();
                board.here.notes = news;
            }
            Err(contradiction) => board.output.error = Some(contradiction),
        }
    }

    fn offers(&self, board: &Board) -> Offers {
        let (line, side) = (&board.line, self.friend.side);
        let loser = self.friend.loser(line);
        let what = match loser {
            Some(loser) => (loser == side).then_some("resignation"),
            None if line.length() == 0 => (!self.friend.is_invited).then_some("invitation"),
            None if line.position().turn() == side || line.next_move().is_some() => None,
            None => Some("move"),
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

impl Mode for ByLink {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{GiveUp, Move, Name, PlayAgain, PlayOn, Redo, Send, SendAgain};
        let line = &board.line;
        (self.friend.looking(board).and([Send, SendAgain, Name, PlayAgain]))
            .and_if(line.mover() == Some(Seat::Person) && self.is_open(board), [Move])
            .and_if(self.redo(line).is_some(), [Redo])
            .and_if(!line.is_finished(), [GiveUp])
            .and_if(self.friend.loser(line).is_some() && self.may_take_back(board), [PlayOn])
    }

    fn why_not(&self, command: Command, board: &Board) -> Option<Message> {
        self.friend.why_not(command, board, self.is_open(board))
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let mut next = Next::Stay;
        match (action, self.redo(&board.line)) {
            (Action::Move(mv), _) | (Action::Redo, Some(mv)) => self.play(mv, board),
            (Action::Undo, _) => self.undo(board),
            (Action::Resign(resigns), _) => self.resign(resigns, board),
            (Action::Sent, _) => {
                self.friend.note_sent(&board.line);
                self.undone = None;
            }
            (Action::Receive(link), _) => self.receive(&link, board),
            (Action::Name(names), _) => {
                self.friend.names = tidy_names(&names);
                board.line.seats.names = self.friend.names.clone();
            }
            (Action::PlayAgain, _) => return self.friend.begin_rematch(board),
            (action, _) => {
                use Action::{Analyse, Hint, Nudge, Review, TryAgain};
                let is_study =
                    matches!(action, Hint | Nudge | Analyse(_) | Review(_) | TryAgain(_));
                board.help.has_seen_analysis |= is_study && self.friend.has_unsent(&board.line);
                next = board.act(action);
            }
        }
        self.friend.note_shown(&board.line);
        next
    }

    fn due(&self, board: &Board) -> Option<Due> {
        self.friend.due(&board.line)
    }

    fn scene(&self, board: &Board) -> Scene {
        let line = &board.line;
        if !line.is_finished() && !self.is_open(board) && self.due(board).is_none() {
            return earlier_position();
        }
        let mut scene = self.friend.scene(board);
        let is_waiting = line.next_move().is_none() && line.mover() == Some(Seat::Friend);
        if is_waiting && self.friend.has_unsent(line) {
            scene.headline = message!("friend-send-now");
        }
        scene.standing = (is_waiting && self.has_sent(line)).then(|| message!("friend-sent"));
        let offers = self.offers(board);
        if !offers.is_empty() {
            (scene.offers, scene.shows_goals) = (offers, false);
        }
        scene
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        self.friend.label(line, board, label);
        label.title = message!("title-by-link", name = line.who(self.friend.side.other()));
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Friend(self.friend.clone()))
    }
}
