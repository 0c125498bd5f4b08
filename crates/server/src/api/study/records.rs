//! Records as trees, for a page that can neither read nor write them itself.

use axum::Json;
use axum::extract::State;
use base64::prelude::{BASE64_STANDARD, Engine};
use halma_rules::text::{Lines, is_space};
use halma_rules::{Game, Mark, NodeId, Position, Record, RecordReader, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{read_action, read_start};
use crate::api::extract::Post;
use crate::api::new_game::read_rules;
use crate::api::{App, Routes};
use crate::refusal::{Cause, Refusal, Result, sentence};

const MOST_NODES: usize = 10_000;
const TOO_MANY_NODES: &str = "A tree may have at most 10,000 nodes.";

/// The rules that a bare position is tried under, if it does not fit those given.
const USUAL_RULES: [&str; 10] = [
    "halma",
    "halma,size=8",
    "halma,size=16",
    "halma,size=16,players=4",
    "chinese-checkers",
    "chinese-checkers,pieces=15",
    "chinese-checkers,players=3",
    "chinese-checkers,players=4",
    "chinese-checkers,players=4,seating=far",
    "chinese-checkers,players=6",
];

const MARKS: [Mark; 6] = [
    Mark::Good,
    Mark::Mistake,
    Mark::Brilliant,
    Mark::Blunder,
    Mark::Interesting,
    Mark::Inaccuracy,
];

pub fn routes() -> Routes {
    Routes::new().routes(routes!(read_tree)).routes(routes!(write_tree))
}

#[derive(Serialize, Deserialize, ToSchema)]
struct Tag {
    name: String,
    value: String,
}

/// The start, or the moment after a move. An answer has every field.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
struct TreeNode {
    /// The index of an earlier node; null for the start.
    #[schema(required)]
    parent: Option<usize>,
    /// As in a record; null for the start.
    #[schema(required)]
    r#move: Option<String>,
    #[schema(required)]
    comment: String,
    /// The comment before a move that opens a variation.
    preface: String,
    /// `!`, `?`, `!!`, `??`, `!?` or `?!`.
    mark: Option<String>,
    /// After the move. It is ignored in writing.
    #[schema(required)]
    position: String,
}

/// A game with its variations. Of one parent's nodes, the first continues the line.
#[derive(Serialize, Deserialize, ToSchema)]
struct Tree {
    rules: String,
    start: String,
    #[serde(default)]
    #[schema(required)]
    tags: Vec<Tag>,
    nodes: Vec<TreeNode>,
}

impl Tree {
    fn of(record: &Record) -> Result<Tree> {
        let (mut game, mut nodes) = (Game::new(*record.game().start()), Vec::new());
        // Each node with its parent's index, and how many actions lead to that parent.
        let mut open = vec![(NodeId::START, None, 0)];
        while let Some((node, parent, depth)) = open.pop() {
            Cause::Invalid.unless(nodes.len() < MOST_NODES, TOO_MANY_NODES)?;
            while game.actions().len() > depth {
                game.undo();
            }
            if let Some(action) = record.action(node) {
                game.apply(action).map_err(Refusal::broken)?;
            }
            let (index, depth) = (Some(nodes.len()), game.actions().len());
            open.extend(record.children(node).iter().rev().map(|&child| (child, index, depth)));
            nodes.push(TreeNode {
                parent,
                r#move: record.action(node).map(ToString::to_string),
                comment: record.comment(node).into(),
                preface: record.preface(node).into(),
                mark: record.mark(node).map(|mark| mark.to_string()),
                position: game.position().to_string(),
            });
        }
        let tags =
            record.tags().map(|(name, value)| Tag { name: name.into(), value: value.into() });
        let (rules, start) = (game.rules().to_string(), game.start().to_string());
        Ok(Tree { rules, start, tags: tags.collect(), nodes })
    }

    fn children(&self) -> Result<Vec<Vec<usize>>> {
        Cause::Invalid.unless(self.nodes.len() <= MOST_NODES, TOO_MANY_NODES)?;
        let has_start =
            self.nodes.first().is_some_and(|n| n.parent.is_none() && n.r#move.is_none());
        Cause::Invalid.unless(has_start, "The first node is the start, with no parent or move.")?;
        let mut children = vec![Vec::new(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            let parent = node.parent.filter(|&parent| parent < index && node.r#move.is_some());
            let orphan = || at_node(index, "it needs a move, and an earlier node as its parent");
            children[parent.ok_or_else(orphan)?].push(index);
        }
        Ok(children)
    }

    fn record(&self) -> Result<Record> {
        let mut record = Record::new(&Game::new(read_start(Some(&self.rules), Some(&self.start))?));
        for Tag { name, value } in &self.tags {
            record.set_tag(name, value).map_err(Refusal::invalid)?;
        }
        // Depth first, which is the order in which a record adds moves quickly.
        let (children, mut open) = (self.children()?, vec![(0, NodeId::START)]);
        while let Some((index, parent)) = open.pop() {
            let TreeNode { r#move, comment, preface, mark, .. } = &self.nodes[index];
            let node = match r#move {
                Some(text) => {
                    let known = record.children(parent).len();
                    let node = record.add(parent, &read_action(text)?);
                    let node = node.map_err(|why| at_node(index, why))?;
                    if record.children(parent).len() == known {
                        return Err(at_node(index, "its parent has that move already"));
                    }
                    node
                }
                None => NodeId::START,
            };
            let read_mark = |text: &String| {
                let mark = MARKS.into_iter().find(|mark| mark.to_string() == *text);
                mark.ok_or_else(|| at_node(index, "a mark is one of ! ? !! ?? !? ?!"))
            };
            record.set_mark(node, mark.as_ref().map(read_mark).transpose()?);
            record.set_comment(node, comment);
            record.set_preface(node, preface);
            open.extend(children[index].iter().rev().map(|&child| (child, node)));
        }
        Ok(record)
    }
}

fn at_node(index: usize, why: impl std::fmt::Display) -> Refusal {
    Cause::Invalid.because(format!("Node {index} is refused: {why}."))
}

/// Records, or a position string.
#[derive(Deserialize, ToSchema)]
struct Pasted {
    /// Give either this or `base64`.
    text: Option<String>,
    /// A file's bytes, in any encoding that records may have.
    base64: Option<String>,
    /// For a position, or a record without a `Rules` tag. The default is `halma`.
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
    /// How the board must be seen for the game to be legal, if there is such a way.
    #[schema(required)]
    legal_if: Option<String>,
}

#[derive(Default, Serialize, ToSchema)]
struct Reading {
    /// How many the text holds.
    games: usize,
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
    fn read(self) -> Result<Reading> {
        let rules = read_rules(self.rules.as_deref())?;
        let bytes = match (self.text, self.base64) {
            (Some(text), None) => text.into_bytes(),
            (None, Some(coded)) => BASE64_STANDARD
                .decode(coded)
                .map_err(|_| Cause::Invalid.because("`base64` is not Base64."))?,
            _ => return Err(Cause::Invalid.because("Give either `text` or `base64`.")),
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
            match game {
                _ if reading.games != self.index.unwrap_or(0) => {}
                Ok(record) => {
                    reading.tree = Some(Tree::of(&record)?);
                    reading.reoriented = reader.reoriented().map(|seen| seen.to_string());
                }
                Err(error) => {
                    let legal_if = error.legal_if().map(|seen| seen.to_string());
                    reading.fault = fault(sentence(error), legal_if);
                }
            }
            reading.games += 1;
        }
        match (position, reading.games) {
            _ if reading.tree.is_some() => {}
            (Some(Err(why)), _) => reading.fault = fault(why, None),
            _ if reading.fault.is_some() => {}
            (_, 0) => {
                reading.fault = fault("This is neither a record nor a position.".into(), None)
            }
            (_, games) => reading.fault = fault(format!("The last game is number {games}."), None),
        }
        Ok(reading)
    }
}

/// The position, or why there is none, if `bytes` look like a position string.
fn read_position(given: Rules, bytes: &[u8]) -> Option<Result<Position, String>> {
    let lines: Vec<String> = Lines::of_file(bytes, bytes.len()).collect::<Result<_, _>>().ok()?;
    let text = lines.join(" ");
    let ranks = text.split(is_space).find(|word| !word.is_empty())?;
    // A title may be a link.
    if ranks.matches('/').count() < 7 || ranks.contains([':', '.']) {
        return None;
    }
    let alone = |name: &&str| format!("{name},players=1");
    let names = USUAL_RULES.iter().map(|&name| name.into()).chain(USUAL_RULES.iter().map(alone));
    let guess =
        || names.into_iter().find_map(|name| Position::parse(name.parse().ok()?, &text).ok());
    let read = Position::parse(given, &text).or_else(|error| guess().ok_or(error));
    Some(read.map_err(|error| format!("The position cannot be played: {error}.")))
}

/// Runs what may take a moment, for a record near the limits, away from the serving threads.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<Json<T>> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::broken)?.map(Json)
}

/// Reads a record or a position into a tree.
#[utoipa::path(post, path = "/api/records/read", request_body = Pasted,
    responses((status = 200, description = "The tree, or the fault", body = Reading)))]
async fn read_tree(State(app): State<App>, post: Post) -> Result<Json<Reading>> {
    app.hall.limits.records.take(post.caller.user()?.id)?;
    aside(move || post.body.parse::<Pasted>()?.read()).await
}

#[derive(Serialize, ToSchema)]
struct Written {
    /// The text of an `.hgn` file.
    record: String,
}

/// Writes a tree as a record.
#[utoipa::path(post, path = "/api/records/write", request_body = Tree,
    responses((status = 200, description = "The record", body = Written)))]
async fn write_tree(State(app): State<App>, post: Post) -> Result<Json<Written>> {
    app.hall.limits.records.take(post.caller.user()?.id)?;
    aside(move || Ok(Written { record: post.body.parse::<Tree>()?.record()?.to_string() })).await
}
