//! Somebody with an invitation and a program of their own. It is written from docs/stored-formats.md and the
//! format's types, and shares no code with the library, so it also pins the protocol.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use ed25519_dalek::{Signer, SigningKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Page;

pub type PublicKey = [u8; 32];
pub const HOST: u8 = 0;
pub const GUEST: u8 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub enum Way {
    Claimed,
    Asked,
    Pass(PublicKey),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Statement {
    Admit { rank: u16, device: PublicKey, party: u8, way: Way },
    TurnOut { rank: u16, device: PublicKey },
    Pass { key: PublicKey },
    Claim { party: u8, turned_out: usize },
    Ask { party: u8 },
    Redeem { device: PublicKey },
    Name { party: u8, revision: u16, name: String },
    Line { stage: (u16, u16), moves: Vec<String>, losses: u16, request: Option<(u16, usize)> },
    Refuse { stage: (u16, u16) },
    Resign { round: u16 },
}

/// A line of the first game.
pub fn line(era: u16, moves: &str) -> Statement {
    let moves = moves.split_whitespace().map(str::to_owned).collect();
    Statement::Line { stage: (0, era), moves, losses: 0, request: None }
}

#[derive(Clone, Serialize, Deserialize)]
struct Dispatch {
    secret: (u128, u32),
    host: u8,
    founder: Option<PublicKey>,
    statements: Vec<(Statement, PublicKey, [[u8; 32]; 2])>,
    inheritance: Option<()>,
    pass: Option<u128>,
}

#[derive(Clone)]
pub struct Forger {
    /// The link up to its dispatch.
    head: String,
    dispatch: Dispatch,
    key: SigningKey,
}

fn pack(value: &impl Serialize) -> String {
    BASE64.encode(postcard::to_allocvec(value).unwrap())
}

fn hash(key: u128, purpose: &str) -> [u8; 32] {
    Sha256::digest(format!("parlour {key:032x} {purpose}")).into()
}

impl Forger {
    /// With a key of its own, and all that is in this link.
    pub fn new(route: &str, key: u128) -> Self {
        let [_, dispatch, head] = Vec::from_iter(route.rsplitn(3, '.'))[..] else { panic!() };
        Self {
            head: head.to_owned(),
            dispatch: postcard::from_bytes(&BASE64.decode(dispatch).unwrap()).unwrap(),
            key: SigningKey::from_bytes(&hash(key, "signing")),
        }
    }

    /// A player who cheats with their own device's key.
    pub fn with_key_of(player: &Page) -> Self {
        let key = player.saved().modes["live"]["keys"][0].as_str().unwrap().to_owned();
        Self::new(&player.live_link(), u128::from_str_radix(&key, 16).unwrap())
    }

    pub fn device(&self) -> PublicKey {
        self.key.verifying_key().to_bytes()
    }

    pub fn founder(&self) -> PublicKey {
        self.dispatch.founder.unwrap()
    }

    fn secret(&self, purpose: &str) -> [u8; 32] {
        let (key, number) = self.dispatch.secret;
        hash(key, &format!("{number} {purpose}"))
    }

    /// Signs a statement, and says that this key has.
    pub fn saying_as(mut self, signer: PublicKey, statement: Statement) -> Self {
        let name: [u8; 16] = *self.secret("name").first_chunk().unwrap();
        let terms = (name, self.dispatch.host, self.dispatch.founder);
        let signature = self.key.sign(pack(&(terms, &statement)).as_bytes());
        let halves = [*signature.r_bytes(), *signature.s_bytes()];
        self.dispatch.statements.push((statement, signer, halves));
        self
    }

    pub fn saying(self, statement: Statement) -> Self {
        let own = self.device();
        self.saying_as(own, statement)
    }

    pub fn link(&self) -> String {
        let body = format!("{}.{}", self.head, pack(&self.dispatch));
        let check = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP).checksum(body.as_bytes());
        format!("{body}.{check:06x}")
    }

    pub fn seal(&self, text: &str) -> Vec<u8> {
        let cipher = XChaCha20Poly1305::new(&self.secret("seal").into());
        [&[1; 24][..], &cipher.encrypt(&[1; 24].into(), text.as_bytes()).unwrap()].concat()
    }

    pub fn message(&self) -> Vec<u8> {
        self.seal(&self.link())
    }
}
