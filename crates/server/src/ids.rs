//! The names of games and people, and the secrets of sessions.

use std::fmt;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

/// Letters and digits from a generator fit for secrets.
pub fn random_text(length: usize) -> String {
    Alphanumeric.sample_string(&mut rand::rng(), length)
}

/// A game's name. Its 95 random bits are all that keeps a game made for a link private.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(String);

impl GameId {
    const LENGTH: usize = 16;

    pub fn random() -> GameId {
        GameId(random_text(Self::LENGTH))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for GameId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<GameId, Refusal> {
        let fits = text.len() == Self::LENGTH && text.bytes().all(|b| b.is_ascii_alphanumeric());
        fits.then(|| GameId(text.into())).ok_or_else(Refusal::no_such_game)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A guest or an account. It is never shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UserId(pub i64);

impl UserId {
    pub fn random() -> UserId {
        UserId(rand::random_range(1..i64::MAX))
    }
}

/// What a caller shows to prove a session. Only its hash is stored.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn random() -> Token {
        Token(random_text(40))
    }

    pub fn hash(&self) -> String {
        BASE64_STANDARD.encode(Sha256::digest(&self.0))
    }
}
