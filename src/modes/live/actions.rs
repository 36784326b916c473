//! What can be done in a live match, and what each action comes to.

use super::record::replay;
use super::{Connection, Live, RelayState};
use crate::formats::Source;
use crate::formats::live::{Party, Statement, Way};
use crate::table::{NewGame, Seats, Turn};

actions! {
    LiveAction and LiveCommand of Live {
        /// Takes the free seat.
        Join,
        /// Asks to be let in as the host, on another device.
        AskAsHost,
        /// Asks to be let in as the guest, on another device.
        AskAsGuest,
        /// Lets in the device that is asking.
        LetIn,
        /// Refuses it.
        KeepOut,
        /// Turns out the latest device to come to this one's seat.
        TurnOut,
        /// Takes the guest's seat back, for somebody else.
        FreeSeat,
        /// Makes the link that seats another device.
        OfferPass,
        /// Gives the player a name, or another one.
        Name { name: String },
        /// Says that the match's link has gone to the friend.
        Sent,
        /// Gives the game up. The first only asks whether the player means it.
        Resign,
        /// Thinks better of that.
        PlayOn,
        /// Asks for the next game, with the sides swapped, or agrees to it.
        Rematch,
        /// Asks the friend to let the player's last move be taken back.
        AskTakeBack,
        /// Agrees to the friend's request.
        AllowTakeBack,
        /// Refuses the friend's request.
        RefuseTakeBack,
        /// Opens a line that does not go on, as an ordinary game.
        OpenOther,
        /// Says that the player has read a notice.
        Acknowledge,
        /// Says that the player has had the game in view.
        Seen,
        /// Takes in messages from the relay.
        Hear { messages: Vec<Vec<u8>> },
        /// Says whether the relay can be reached, and whether the friend is there.
        Connect { relay: RelayState, is_friend_here: bool },
    }
    page {
        /// Sends the match's link to the friend.
        Send,
    }
}

impl Live {
    pub(super) fn carry_out(&mut self, action: LiveAction, turn: &mut Turn) {
        self.take_inherited_seat(turn);
        let shown = self.record().clone();
        match action {
            LiveAction::Hear { messages } => self.hear(&messages, turn),
            LiveAction::Connect { relay, is_friend_here } => {
                self.connection = Connection { relay, is_friend_here };
            }
            LiveAction::Sent if self.connection.is_cut_off() => self.note_delivered(),
            LiveAction::Seen => self.note_news(turn.line()),
            LiveAction::Acknowledge => self.note_notices(),
            LiveAction::OpenOther => self.open_other_line(turn),
            LiveAction::PlayOn => self.is_about_to_resign = false,
            LiveAction::Resign if !self.is_about_to_resign => self.is_about_to_resign = true,
            action => {
                self.is_about_to_resign = false;
                let is_own_doing = matches!(action, LiveAction::FreeSeat | LiveAction::LetIn);
                self.sign_for(action, turn);
                self.follow(&shown, turn);
                if is_own_doing {
                    self.note_notices();
                }
            }
        }
    }

    fn open_other_line(&mut self, turn: &mut Turn) {
        let other = self.first_other_line().and_then(|it| replay(turn.line().start(), it));
        self.note_other_lines();
        if let Some(session) = other {
            let seats = Seats { names: self.record().names.clone(), ..Seats::default() };
            let source = Source { is_opened: true, ..Source::default() };
            turn.begin(NewGame::ordinary(session, seats).with_source(source));
        }
    }

    /// The actions that come to a signed statement.
    fn sign_for(&mut self, action: LiveAction, turn: &mut Turn) {
        let (line, party) = (turn.line().clone(), self.party());
        match (action, party) {
            (LiveAction::Join, _) => self.claim(Party::Guest, turn),
            (LiveAction::AskAsHost, _) => self.ask_to_be(Party::Host, turn),
            (LiveAction::AskAsGuest, _) => self.ask_to_be(Party::Guest, turn),
            (LiveAction::LetIn, _) => {
                self.at_door().into_iter().for_each(|member| self.admit(member, Way::Asked));
            }
            (LiveAction::KeepOut, _) => {
                self.at_door().into_iter().for_each(|member| self.refuse_entry(member.device));
            }
            (LiveAction::TurnOut, _) => {
                self.own_newcomer().into_iter().for_each(|it| self.turn_out(it))
            }
            (LiveAction::FreeSeat, _) => {
                self.freeable_guest(&line).into_iter().for_each(|it| self.free_seat(it, &line));
            }
            (LiveAction::OfferPass, _) => self.offer_pass(),
            (LiveAction::Name { name }, Some(party)) => self.give_name(party, &name),
            (LiveAction::Resign, _) => {
                self.say(Statement::Resign { round: self.record().stage.round })
            }
            (LiveAction::Rematch, Some(party)) => self.ask_rematch(party, &line),
            (LiveAction::AskTakeBack, Some(party)) => self.ask_take_back(party, &line),
            (LiveAction::AllowTakeBack, _) => self.answer_take_back(true, &line),
            (LiveAction::RefuseTakeBack, _) => self.answer_take_back(false, &line),
            _ => {}
        }
    }
}
