//! A match's topics on the relay, its links and its sealed messages. A message is the match's link, so
//! the relay sees only names and bytes that look random. See docs/stored-formats.md.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::Serialize;

use super::Live;
use super::signing::public_key;
use crate::any::AnySession;
use crate::formats::live::{Dispatch, Key, Party, Secret, Statement};
use crate::formats::{Link, LinkKind};
use crate::table::Line;

/// A link is padded to a multiple of this, so that a message's length does not count the moves.
const BLOCK: usize = 1280;
/// A relay refuses a longer one.
const LONGEST_MESSAGE: usize = 16_000;

const REACTIONS: [&str; 4] = ["wave", "well-played", "oops", "thanks"];

type Nonce = [u8; 24];

impl Secret {
    fn topic(self, purpose: &str) -> String {
        let digits =
            self.hash(purpose)[..16].iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        format!("parlour/{digits}")
    }

    fn cipher(self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.hash("seal").into())
    }

    /// The nonce is a secret hash of the text, so no two texts share one.
    pub(super) fn seal(self, route: &str) -> Option<Vec<u8>> {
        let padded = format!("{route:width$}", width = route.len().next_multiple_of(BLOCK));
        let nonce: Nonce = *self.hash(&format!("nonce {route}")).first_chunk()?;
        let sealed = self.cipher().encrypt(&nonce.into(), padded.as_bytes()).ok()?;
        Some([&nonce[..], &sealed].concat())
    }

    pub(super) fn open(self, message: &[u8]) -> Option<Dispatch> {
        if message.len() > LONGEST_MESSAGE {
            return None;
        }
        let (nonce, sealed): (&Nonce, _) = message.split_first_chunk()?;
        let padded = self.cipher().decrypt(nonce.into(), sealed).ok()?;
        match Link::read(str::from_utf8(&padded).ok()?.trim_end()).ok()?.kind {
            LinkKind::Live(dispatch) => Some(dispatch),
            _ => None,
        }
    }
}

/// Where a device meets the others on the relay.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Channel {
    /// The topics of the two seats, and the one for devices that have no seat yet.
    pub topics: [String; 3],
    /// What this device has to say. One that only watches says nothing.
    pub post: Option<Post>,
    /// The topics that say whether this device's player is here, and whether the friend is.
    pub presence: Option<[String; 2]>,
    /// Present for a player.
    pub reactions: Option<Reactions>,
}

/// The few fixed things that players can say to each other. Neither the relay nor a device keeps them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reactions {
    /// The topic on which this device's player sends them, and the friend's.
    pub topics: [String; 2],
    /// Each one's name, and the message that stands for it in this match.
    pub codes: Vec<(&'static str, String)>,
}

/// A message for the relay to keep.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Post {
    /// One of the channel's topics.
    pub topic: String,
    /// All that the device knows of the match, sealed.
    pub message: Vec<u8>,
}

impl Live {
    /// The route of a link with the statements that `is_wanted` picks.
    fn route(
        &self,
        line: &Line,
        pass: Option<Key>,
        is_wanted: fn(&Statement) -> bool,
    ) -> Option<String> {
        let terms = self.terms.0;
        let has_open_seat = Party::BOTH.into_iter().any(|it| self.standing.roster.is_free(it));
        let dispatch = Dispatch {
            secret: self.secret?.0,
            host: terms.host,
            founder: terms.founder,
            statements: self
                .statements
                .0
                .iter()
                .filter(|it| is_wanted(&it.statement))
                .cloned()
                .collect(),
            inheritance: self.inheritance.clone().filter(|_| has_open_seat),
            pass: pass.map(|Key(key)| key),
        };
        let session = AnySession::new(line.start().clone());
        Some(Link { session, kind: LinkKind::Live(dispatch) }.route())
    }

    /// The link for the friend. It leaves out whatever they can hear from the relay, and is then short.
    pub(super) fn invitation(&self, line: &Line) -> Option<String> {
        self.route(line, None, if self.connection.is_cut_off() { |_| true } else { |_| false })
    }

    /// The link that seats another device, once this one has offered a pass.
    pub(super) fn pass_link(&self, line: &Line) -> Option<String> {
        let has_offer = |it: &Statement| matches!(it, Statement::Pass { .. });
        self.statements.0.iter().find(|it| has_offer(&it.statement))?;
        let pass = self.next_pass()?;
        let offer = Statement::Pass { key: public_key(pass) };
        self.statements.0.iter().find(|it| it.statement == offer)?;
        let is_of_seats = |it: &Statement| {
            matches!(
                it,
                Statement::Admit { .. } | Statement::TurnOut { .. } | Statement::Pass { .. }
            )
        };
        self.route(
            line,
            Some(pass),
            if self.connection.is_cut_off() { |_| true } else { is_of_seats },
        )
    }

    pub(super) fn channel(&self, line: &Line) -> Option<Channel> {
        let secret = self.secret?.0;
        let topic = |purpose: &str, party: Party| {
            secret.topic(&format!("{purpose} {}", self.terms.0.side_of(party, 0).index() + 1))
        };
        let door = secret.topic("door");
        // Only a device with a seat writes on a seat's topic, so a knock never replaces a move.
        let own_topic = match self.standing.seat {
            Some(seat) if !seat.is_provisional => Some(topic("game", seat.member.party)),
            Some(_) => Some(door.clone()),
            None => self.is_asking().then(|| door.clone()),
        };
        let post = own_topic.and_then(|topic| {
            Some(Post { topic, message: secret.seal(&self.route(line, None, |_| true)?)? })
        });
        Some(Channel {
            topics: [topic("game", Party::Host), topic("game", Party::Guest), door],
            post,
            presence: self.party().map(|own| [topic("here", own), topic("here", own.other())]),
            reactions: self.party().map(|own| Reactions {
                topics: [topic("reaction", own), topic("reaction", own.other())],
                codes: REACTIONS.map(|name| (name, secret.topic(name))).into(),
            }),
        })
    }
}
