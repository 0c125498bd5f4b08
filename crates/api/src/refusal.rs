//! Why a request is turned down, wherever it is answered.

use std::fmt::Display;

use halma_rules::{EditError, ParsePlayerError, ParsePositionError, ParseRulesError};
use serde::Serialize;
use serde_json::json;

use crate::{Fault, Words};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// A variant's name is a problem's `code`, so it must stay. The catalogue has its sentence, under
/// `refusal-CODE`, and its fields are that sentence's variables.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    // New games.
    TooManySeats,
    SeatFields,
    NameTooLong,
    NameNotPlain,
    NoSuchLevel,
    NoSuchStrength,

    // Games that a browser keeps.
    NeedsServer,
    NewerFormat,
    DamagedGame,
    UnfinishedGame,

    // Notation.
    BadRules(#[serde(skip)] ParseRulesError),
    BadPosition(#[serde(skip)] Box<ParsePositionError>),
    BadPlayer(#[serde(skip)] ParsePlayerError),
    BadEdit(#[serde(skip)] EditError),
    BadMoveInLine(#[serde(skip)] Box<(usize, Refusal)>),
    BadNode(#[serde(skip)] Box<(usize, Refusal)>),
    NotACell {
        text: String,
    },
    NoSuchCell {
        cell: String,
    },
    NoSuchOption {
        name: String,
    },

    // Study.
    NoSuchPuzzle,
    NoPuzzlesForGame,
    AttemptLength,
    NoSuchPly,
    AnalysisLines {
        most: usize,
    },
    AnalysisTime,
    NotADate {
        text: String,
    },
    TooManyNodes,
    FirstNode,
    OrphanNode,
    RepeatedNode,
    NotAMark,
    NotBase64,
    TextOrBase64,
    UnlistedCrossing,
    IncompleteCrossing,
    UnknownColour,

    #[serde(untagged)]
    Table(halma_table::Refusal),
}

impl From<halma_table::Refusal> for Refusal {
    fn from(refusal: halma_table::Refusal) -> Refusal {
        Refusal::Table(refusal)
    }
}

impl From<halma_rules::IllegalMove> for Refusal {
    fn from(why: halma_rules::IllegalMove) -> Refusal {
        let illegal = halma_table::IllegalAtTable { why, colours: Vec::new() };
        halma_table::Refusal::IllegalMove(illegal).into()
    }
}

impl Refusal {
    /// Refuses unless `holds`.
    pub fn unless(self, holds: bool) -> Result<()> {
        if holds { Ok(()) } else { Err(self) }
    }

    /// A fault that is not the caller's.
    pub fn broken(cause: impl Display) -> Refusal {
        halma_table::Refusal::Broken(cause.to_string()).into()
    }
}

impl Fault for Refusal {
    fn words(&self, catalogue: &dyn Words) -> String {
        let numbered = |id, (number, why): &(usize, Refusal)| {
            catalogue.say_with(id, json!({ "number": number, "why": why.words(catalogue) }))
        };
        match self {
            Refusal::Table(refusal) => refusal.words(catalogue),
            Refusal::BadRules(fault) => fault.words(catalogue),
            Refusal::BadPlayer(fault) => fault.words(catalogue),
            Refusal::BadEdit(fault) => fault.words(catalogue),
            Refusal::BadPosition(fault) => {
                catalogue.say_with("refusal-bad-position", json!({ "why": fault.words(catalogue) }))
            }
            Refusal::BadMoveInLine(fault) => numbered("refusal-bad-move-in-line", fault),
            Refusal::BadNode(fault) => numbered("refusal-bad-node", fault),
            _ => catalogue.say_coded("refusal", json!(self)),
        }
    }
}

impl Fault for halma_table::Refusal {
    fn words(&self, catalogue: &dyn Words) -> String {
        match self {
            halma_table::Refusal::IllegalMove(fault) => fault.words(catalogue),
            halma_table::Refusal::NotAMove(fault) => fault.words(catalogue),
            _ => catalogue.say_coded("refusal", json!(self)),
        }
    }
}
