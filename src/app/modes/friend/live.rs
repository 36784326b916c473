//! A live game with a friend. The page tells the relay of each act at once, so a move stands as soon
//! as it is made, and only the friend can let it be taken back.

use super::earlier_position;
use crate::app::any::AnySession;
use crate::app::board::Board;
use crate::app::friend::{Connection, Friend, Holder, RelayState, TakeBacks};
use crate::app::line::Line;
use crate::app::modes::{Due, GameKind, Mode, Next};
use crate::app::scene::{Label, Offers, Scene};
use crate::app::seats::Seat;
use crate::app::view::{Remark, Tone};
use crate::app::{Action, Allowed, Command, Cue, Ending, Stored, merge};
use crate::message;
use crate::message::Message;
use crate::rules::Side;

pub(super) struct LiveGame {
    friend: Friend,
    /// A resignation cannot be taken back, so the player is asked first.
    is_about_to_resign: bool,
    /// Whether somebody who found the seat taken has chosen to watch.
    is_watching: bool,
}

impl LiveGame {
    pub(super) fn new(friend: Friend) -> Self {
        Self { friend, is_about_to_resign: false, is_watching: false }
    }

    fn take_backs(&self) -> TakeBacks {
        self.friend.live.as_ref().map(|live| live.take_backs).unwrap_or_default()
    }

    fn is_friend_asking(&self, line: &Line) -> bool {
        self.take_backs().is_asking(self.friend.side.other(), line.length()) && !line.is_finished()
    }

    fn may_ask(&self, line: &Line) -> bool {
        let (side, length) = (self.friend.side, line.length());
        before_last_move(line, side).is_some()
            && !self.take_backs().has_asked(side, length)
            && !self.friend.is_inviting(line)
            && !self.is_friend_asking(line)
    }

    /// Does what changes only the game's live part.
    fn negotiate(&mut self, action: &Action, board: &Board) {
        let (side, length) = (self.friend.side, board.line.length());
        let Some(live) = &mut self.friend.live else { return };
        let has_heard_all = board.connection.relay == RelayState::Up;
        let is_playing = matches!(action, Action::Move(_) if board.line.mover() == Some(Seat::Person))
            || matches!(action, Action::Resign(true) | Action::Sent);
        if live.is_yet_to_claim(side) && (has_heard_all || is_playing) {
            (live.guest, live.claim) = (Holder::Claimed(board.seed), Some(board.seed));
        }
        match action {
            Action::AskTakeBack => live.take_backs.asked[side.index()] = length,
            Action::RefuseTakeBack => live.take_backs.refused[side.index()] = length,
            Action::AllowTakeBack => {
                let agreed = live.take_backs.agreed.saturating_add(1);
                live.take_backs = TakeBacks { agreed, ..TakeBacks::default() };
            }
            Action::TakeSeat => live.claim = live.guest.claim(),
            _ => {}
        }
    }

    fn take_back_friends_move(&mut self, board: &mut Board) {
        board.go_to(before_last_move(&board.line, self.friend.side.other()));
        board.line.drop_undone();
        self.friend.settled = board.line.length();
        board.here.notes = Some(message!("live-taken-back"));
    }

    fn resign(&mut self, board: &mut Board) {
        self.friend.resigned = Some(self.friend.side);
        board.line.resigned = self.friend.resigned;
        board.line.go_to(board.line.length());
        board.output.cue = Some(Cue::End);
        board.arrive();
    }

    /// Goes on with the game as the merge has it. The board is disturbed only if it has to be.
    fn adopt(&mut self, friend: Friend, session: AnySession, board: &mut Board) {
        let (line, before) = (friend.line(session), std::mem::replace(&mut self.friend, friend));
        let is_same_line = line.session().moves() == board.line.session().moves();
        if is_same_line && before.resigned == self.friend.resigned {
            board.line.seats = line.seats;
            if before.has_unshown_move(&board.line) && !self.friend.has_unshown_move(&board.line) {
                board.go_to(Some(board.line.length()));
            }
            return;
        }
        let is_as_shown = line.position().is(board.line.position()) && !line.is_over();
        board.line = line;
        if !is_as_shown {
            board.output.cue = Some(match board.line.ending() {
                None => Cue::Move,
                Some(Ending::Win) => Cue::Win,
                Some(_) => Cue::End,
            });
            board.arrive();
        }
        if before.agreed_take_backs() < self.friend.agreed_take_backs() {
            board.here.notes = Some(message!("live-taken-back"));
        }
    }

    fn own(&self, board: &Board) -> Stored {
        board.stored(GameKind::Friend(self.friend.clone()), &board.line, None)
    }

    fn receive(&mut self, link: &Stored, board: &mut Board) {
        match merge::take_in_link(&self.own(board), link) {
            Ok((friend, session, news)) => {
                self.adopt(friend, session, board);
                board.here.notes = news;
            }
            Err(contradiction) => board.output.error = Some(contradiction),
        }
    }

    /// A question that the player has to answer, and the answers.
    fn question(&self, line: &Line) -> Option<(Message, Offers)> {
        let name = line.who(self.friend.side.other());
        let take_seat = (Command::TakeSeat, message!("offer-take-seat"));
        Some(if !self.friend.is_seated() && !self.is_watching {
            let watch = (Command::Watch, message!("offer-watch"));
            (message!("live-seat-taken"), vec![watch, take_seat])
        } else if !self.friend.is_seated() {
            (message!("live-watching"), vec![take_seat])
        } else if self.is_about_to_resign && !line.is_finished() {
            let play_on = (Command::PlayOn, message!("offer-keep-playing"));
            (message!("live-really-resign"), vec![play_on, (Command::GiveUp, message!("resign"))])
        } else if self.is_friend_asking(line) {
            let allow = (Command::AllowTakeBack, message!("offer-allow-take-back"));
            let refuse = (Command::RefuseTakeBack, message!("offer-keep-playing"));
            (message!("live-asks-take-back", name), vec![allow, refuse])
        } else {
            return None;
        })
    }

    /// How things stand with the friend and the relay.
    fn standing(&self, board: &Board) -> Option<Message> {
        let (line, Connection { relay, is_friend_here, has_rematch }) =
            (&board.line, board.connection);
        let (side, name) = (self.friend.side, line.who(self.friend.side.other()));
        Some(match relay {
            _ if has_rematch && line.is_over() => message!("live-wants-rematch", name),
            RelayState::Down => message!("live-down"),
            _ if line.is_finished() => return None,
            _ if self.friend.is_inviting(line) => {
                message!("live-inviting", may_move = line.mover() == Some(Seat::Person))
            }
            _ if self.take_backs().is_asking(side, line.length()) => {
                message!("live-take-back-asked")
            }
            _ if self.take_backs().has_asked(side, line.length()) => {
                message!("live-take-back-refused", name)
            }
            RelayState::Up if board.here.notes.is_none() => {
                message!("live-presence", name, is_here = is_friend_here)
            }
            _ => return None,
        })
    }

    /// A link is the way to a friend whom the relay cannot reach.
    fn offer_to_send(&self, Board { line, connection, .. }: &Board) -> Option<(Command, Message)> {
        let is_cut_off = matches!(connection.relay, RelayState::Absent | RelayState::Down);
        let is_away = connection.relay == RelayState::Up && !connection.is_friend_here;
        let (command, what) = if is_cut_off && self.friend.has_unsent(line) {
            (Command::Send, if self.friend.loser(line).is_some() { "resignation" } else { "move" })
        } else if self.friend.is_inviting(line) {
            (Command::Send, "invitation")
        } else if is_cut_off && !line.is_finished() {
            (Command::SendAgain, "link")
        } else if is_away && line.mover() == Some(Seat::Friend) && line.next_move().is_none() {
            (Command::SendAgain, "reminder")
        } else {
            return None;
        };
        Some((command, message!("offer-send", what)))
    }
}

impl Mode for LiveGame {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{AllowTakeBack, AskTakeBack, GiveUp, Move, Name, PlayAgain, PlayOn};
        use Command::{RefuseTakeBack, Send, SendAgain, TakeSeat, Watch};
        let (line, looking) = (&board.line, self.friend.looking(board));
        if !self.friend.is_seated() {
            return looking.and([TakeSeat]).and_if(!self.is_watching, [Watch]);
        }
        let is_latest = line.next_move().is_none() && !line.is_finished();
        (looking.and([Send, SendAgain, Name]))
            .and(if line.is_finished() { [PlayAgain] } else { [GiveUp] })
            .and_if(self.is_about_to_resign && !line.is_finished(), [PlayOn])
            .and_if(is_latest && line.mover() == Some(Seat::Person), [Move])
            .and_if(is_latest && self.may_ask(line), [AskTakeBack])
            .and_if(self.is_friend_asking(line), [AllowTakeBack, RefuseTakeBack])
    }

    fn why_not(&self, command: Command, board: &Board) -> Option<Message> {
        self.friend.why_not(command, board, board.line.next_move().is_none())
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        self.negotiate(&action, board);
        let mut next = Next::Stay;
        match action {
            Action::Resign(true) if self.is_about_to_resign => self.resign(board),
            Action::Resign(resigns) => self.is_about_to_resign = resigns,
            Action::AllowTakeBack => self.take_back_friends_move(board),
            Action::Watch => self.is_watching = true,
            Action::Sent => self.friend.note_sent(&board.line),
            Action::Receive(link) => self.receive(&link, board),
            Action::CatchUp(copy) => {
                if let Some((friend, session)) = merge::catch_up(&self.own(board), &copy) {
                    self.adopt(friend, session, board);
                }
            }
            Action::Name(names) => {
                self.friend.fill_in_names(&names);
                board.line.seats.names = self.friend.names.clone();
            }
            Action::TakeSeat => {
                board.line = self.friend.line(board.line.session().clone());
                board.arrive();
            }
            Action::PlayAgain => return self.friend.begin_rematch(board),
            Action::AskTakeBack | Action::RefuseTakeBack => {}
            _ => {
                let is_own_move = board.line.mover() == Some(Seat::Person);
                self.is_about_to_resign &= !(is_own_move && matches!(action, Action::Move(_)));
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
        let (line, mut scene) = (&board.line, self.friend.scene(board));
        if let Some((question, offers)) = self.question(line) {
            let remark = Some(Remark(question, Tone::Plain));
            return Scene { remark, offers, ..Scene::new(scene.headline) };
        }
        if !line.is_finished() && line.next_move().is_some() && self.due(board).is_none() {
            return earlier_position();
        }
        if self.friend.is_inviting(line) {
            scene.headline = message!("live-waiting");
        }
        scene.standing = self.standing(board);
        if board.connection.has_rematch || board.connection.relay == RelayState::Down {
            scene.remark = scene.remark.filter(|_| scene.standing.is_none());
        }
        let mut offers = Offers::from_iter(self.offer_to_send(board));
        if line.is_over() {
            offers.push((Command::PlayAgain, message!("offer-rematch")));
            offers.push((Command::Review, message!("review")));
        }
        if !offers.is_empty() {
            (scene.offers, scene.shows_goals) = (offers, false);
        }
        scene
    }

    fn label(&self, line: &Line, board: &Board, label: &mut Label) {
        self.friend.label(line, board, label);
        label.title = message!("title-live", name = line.who(self.friend.side.other()));
        let score = self.friend.live.as_ref().map(|live| live.score_after(line.final_outcome()));
        label.score = score.filter(|&score| score != [0; 2]);
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Friend(self.friend.clone()))
    }
}

/// How many moves come before this side's last, if it has made one.
fn before_last_move(line: &Line, side: Side) -> Option<usize> {
    line.session().positions()[..line.length()].iter().rposition(|before| before.turn() == side)
}
