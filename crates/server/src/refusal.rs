//! Why a request is turned down, in a player's words.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// The kind of a refusal. `api::problem` gives each its HTTP status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLarge,
    Malformed,
    Unidentified,
    NotFound,
    Forbidden,
    Conflict,
    Invalid,
    /// Past a limit, until this long has gone by.
    TooMany(Duration),
    Unavailable,
    Broken,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    pub cause: Cause,
    pub detail: Cow<'static, str>,
    /// What lies behind a fault of the server's. It is for the log, not for the player.
    pub internal: Option<Box<str>>,
}

impl Cause {
    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { cause: self, detail: detail.into(), internal: None }
    }

    /// Refuses unless `holds`.
    pub fn unless(self, holds: bool, detail: &'static str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.because(detail)) }
    }
}

impl Refusal {
    pub fn no_such_game() -> Refusal {
        Cause::NotFound.because("There is no such game. Check the link.")
    }

    /// Bad input, as another crate's error explains it.
    pub fn invalid(error: impl Display) -> Refusal {
        Cause::Invalid.because(sentence(error))
    }

    /// The database cannot be used.
    pub fn unavailable(error: impl Display) -> Refusal {
        let detail = "The server cannot use its database just now. Try again in a moment.";
        Refusal { internal: Some(error.to_string().into()), ..Cause::Unavailable.because(detail) }
    }

    /// A fault of the server's own, such as a stored game that cannot be read.
    pub fn broken(error: impl Display) -> Refusal {
        let detail = "Something went wrong on the server. Its log says what.";
        Refusal { internal: Some(error.to_string().into()), ..Cause::Broken.because(detail) }
    }

    /// Logs it, if it is the server's fault.
    pub fn log(&self) {
        if let Some(error) = self.internal.as_deref() {
            tracing::error!(cause = ?self.cause, error, "failed");
        }
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Refusal {
        Refusal::unavailable(error)
    }
}

/// Gives a message its full stop, and its capital unless it starts with notation such as `h3`.
pub fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    let first_word = text.split(' ').next().unwrap_or_default();
    if !first_word.is_empty() && first_word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        text[..1].make_ascii_uppercase();
    }
    text
}
