//! Reading records and positions into trees, and writing trees as records.

use base64::prelude::{BASE64_STANDARD, Engine};
use halma_rules::text::{from_bytes, is_space};
use halma_rules::{Game, OptionName, OptionValue, Options, Position, Record, RecordReader, Rules};
use halma_table::study::{Tree, TreeError};
use halma_table::wire::GameResult;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::read::{read_rules, read_start};
use crate::{Fault, Refusal, Result, Words};

const MOST_LISTED: usize = 2000;

/// The rules that a bare position is tried under, if it does not fit those given.
const USUAL_RULES: [&str; 11] = [
    "halma",
    "halma,size=8",
    "halma,size=16",
    "halma,size=16,players=4",
    "chinese-checkers",
    "chinese-checkers,pieces=15",
    "chinese-checkers,players=3",
    "chinese-checkers,players=3,pieces=15",
    "chinese-checkers,players=4",
    "chinese-checkers,players=4,seating=far",
    "chinese-checkers,players=6",
];

impl From<TreeError> for Refusal {
    fn from(error: TreeError) -> Refusal {
        let at_node = |index, why| Refusal::BadNode((index, why).into());
        match error {
            TreeError::TooManyNodes => Refusal::TooManyNodes,
            TreeError::FirstNode => Refusal::FirstNode,
            TreeError::BadTag(why) => Refusal::BadEdit(why),
            TreeError::NotAMove(why) => halma_table::Refusal::NotAMove(why).into(),
            TreeError::Orphan(index) => at_node(index, Refusal::OrphanNode),
            TreeError::Repeated(index) => at_node(index, Refusal::RepeatedNode),
            TreeError::NotAMark(index) => at_node(index, Refusal::NotAMark),
            TreeError::BadMove(index, why) => at_node(index, Refusal::BadEdit(why)),
        }
    }
}

/// Records, or a position string.
#[derive(Deserialize, ToSchema)]
pub struct Pasted {
    /// Give either this or `base64`.
    text: Option<String>,
    /// A file's bytes, in any encoding that records may have.
    base64: Option<String>,
    /// For a record without a `Rules` tag, or a position, which is tried on the usual boards if it
    /// does not fit. The default is `halma`.
    rules: Option<String>,
    /// Which game to read, from 0.
    index: Option<usize>,
    /// Whether to read a game that is illegal as written with the board mirrored or turned.
    reorient: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct ReadingFault {
    /// The line, the move and the cause, in a sentence.
    detail: String,
    /// How the board must be seen for the game to be legal, in English words, if there is such a
    /// way. `reorient` reads it so.
    #[schema(required)]
    legal_if: Option<String>,
}

/// One of a text's games. One that cannot be read has only its `fault`.
#[derive(Default, Serialize, ToSchema)]
struct ListedRecord {
    /// The names in its tags, in turn order. A name that is missing is empty.
    players: Vec<String>,
    /// As its tags have them, or empty.
    date: String,
    event: String,
    rules: String,
    /// The winner's letter, `draw` or `*`.
    #[schema(required)]
    result: Option<GameResult>,
    plies: usize,
    #[schema(required)]
    fault: Option<String>,
}

impl ListedRecord {
    fn of(record: &Record) -> ListedRecord {
        let (game, tag) = (record.game(), |name: &str| record.tag(name).unwrap_or("").to_owned());
        ListedRecord {
            players: game.rules().players().map(|it| tag(&format!("Player{it}"))).collect(),
            date: tag("Date"),
            event: tag("Event"),
            rules: game.rules().to_string(),
            result: Some(game.outcome().into()),
            plies: game.ply(),
            fault: None,
        }
    }
}

#[derive(Default, Serialize, ToSchema)]
pub struct Reading {
    /// How many the text holds.
    games: usize,
    /// The first 2,000 of them, unless an `index` was given.
    list: Vec<ListedRecord>,
    /// Null if there is a fault.
    #[schema(required)]
    tree: Option<Tree>,
    #[schema(required)]
    fault: Option<ReadingFault>,
    /// How the board was seen, if not as written.
    #[schema(required)]
    reoriented: Option<String>,
}

impl Pasted {
    pub fn read(self, words: &dyn Words) -> Result<Reading> {
        let rules = read_rules(self.rules.as_deref())?;
        let bytes = match (self.text, self.base64) {
            (Some(text), None) => text.into_bytes(),
            (None, Some(coded)) => BASE64_STANDARD.decode(coded).map_err(|_| Refusal::NotBase64)?,
            _ => return Err(Refusal::TextOrBase64),
        };
        let fault = |detail, legal_if| Some(ReadingFault { detail, legal_if });
        let position = read_position(rules, &bytes);
        if let Some(Ok(position)) = position {
            let tree = Tree::of(&Record::new(&Game::new(position)))?;
            return Ok(Reading { games: 1, tree: Some(tree), ..Reading::default() });
        }

        let reader = RecordReader::new(&bytes[..]).assume(rules.start());
        let (mut reader, mut reading) =
            (reader.reorient(self.reorient == Some(true)), Reading::default());
        while let Some(game) = reader.next() {
            if self.index.is_none() && reading.games < MOST_LISTED {
                reading.list.push(game.as_ref().map_or_else(
                    |error| ListedRecord { fault: Some(error.words(words)), ..Default::default() },
                    ListedRecord::of,
                ));
            }
            match game {
                _ if reading.games != self.index.unwrap_or(0) => {}
                Ok(record) => {
                    reading.tree = Some(Tree::of(&record)?);
                    reading.reoriented = reader.reoriented().map(|seen| seen.to_string());
                }
                Err(error) => {
                    let legal_if = error.legal_if().map(|seen| seen.to_string());
                    reading.fault = fault(error.words(words), legal_if);
                }
            }
            reading.games += 1;
        }
        let missing = || words.say_with("reading-no-such-game", json!({ "games": reading.games }));
        match position {
            _ if reading.tree.is_some() => {}
            Some(Err(why)) => reading.fault = fault(why.words(words), None),
            _ if reading.fault.is_some() => {}
            _ => reading.fault = fault(missing(), None),
        }
        Ok(reading)
    }
}

/// The position, or why there is none, if `bytes` look like a position string.
fn read_position(given: Rules, bytes: &[u8]) -> Option<Result<Position>> {
    let text = from_bytes(bytes).ok()?;
    let ranks = text.split(is_space).find(|word| !word.is_empty())?;
    // A title may be a link.
    if ranks.matches('/').count() < 7 || ranks.contains([':', '.']) {
        return None;
    }
    let usual = USUAL_RULES.iter().filter_map(|name| name.parse::<Options>().ok());
    let alone = usual.clone().map(|rules| rules.with(OptionName::Players, OptionValue::Number(1)));
    // A list of those who have finished needs rules that play on. Nothing in it tells of teams.
    let for_places = [given.options()].into_iter().chain(usual.clone());
    let for_places = for_places.map(|rules| rules.with(OptionName::Places, OptionValue::On));
    let mut tried = usual.chain(alone).chain(for_places);
    let mut guess = || tried.find_map(|rules| Position::read(rules.validate().ok()?, &text).ok());
    let read = Position::read(given, &text).or_else(|error| guess().ok_or(error));
    Some(read.map_err(|error| Refusal::BadPosition(error.into())))
}

#[derive(Serialize, ToSchema)]
pub struct Written {
    /// The text of an `.hgn` file.
    pub record: String,
}

pub fn write(tree: &Tree) -> Result<Written> {
    let start = read_start(Some(&tree.rules), Some(&tree.start))?;
    Ok(Written { record: tree.record(start)?.to_string() })
}
