//! Signing a statement, and checking a signature.

use ed25519_dalek::{Signature, Signer as _, SigningKey, VerifyingKey};

use crate::formats::live::{Key, PublicKey, Signed, Statement, Terms, pack};

fn signing_key(key: Key) -> SigningKey {
    SigningKey::from_bytes(&key.hash("signing"))
}

pub(super) fn public_key(key: Key) -> PublicKey {
    signing_key(key).verifying_key().to_bytes()
}

pub(super) fn sign(key: Key, terms: &Terms, statement: Statement) -> Signed {
    let key = signing_key(key);
    let signature = key.sign(pack(&(terms, &statement)).as_bytes());
    Signed {
        statement,
        signer: key.verifying_key().to_bytes(),
        signature: [*signature.r_bytes(), *signature.s_bytes()],
    }
}

pub(super) fn is_genuine(signed: &Signed, terms: &Terms) -> bool {
    let Signed { statement, signer, signature: [r, s] } = signed;
    let (text, signature) = (pack(&(terms, statement)), Signature::from_components(*r, *s));
    VerifyingKey::from_bytes(signer)
        .is_ok_and(|key| key.verify_strict(text.as_bytes(), &signature).is_ok())
}
