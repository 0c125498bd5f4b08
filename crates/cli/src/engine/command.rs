//! Reading one line of UGI. A line is checked whole before anything changes.

use std::time::Duration;

use halma_engine::Limits;
use halma_rules::{Action, Game, Player, Position, Record, Rules};

use super::settings::{Settings, number};

/// A year, which is more than any clock.
const MOST_MILLISECONDS: i64 = 365 * 86_400_000;

pub enum Command {
    Nothing,
    Ugi,
    IsReady,
    NewGame,
    Set(Settings),
    Position(Game),
    Go(Go),
    Query(Query),
    Stop,
    Quit,
}

#[derive(Clone, Copy)]
pub enum Query {
    FirstPlayersTurn,
    GameOver,
    Result,
}

#[derive(Default)]
pub struct Go {
    pub infinite: bool,
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    clocks: [Option<Duration>; Player::MAX],
    increments: [Duration; Player::MAX],
}

/// The start of what was typed, for an error.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("\"{shown}{}\"", if shown.len() < text.len() { "..." } else { "" })
}

/// The words before `keyword`, and those after it if it is there.
fn split_at<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|word| word.eq_ignore_ascii_case(keyword)) {
        Some(at) => (&words[..at], &words[at + 1..]),
        None => (words, &[]),
    }
}

impl Command {
    pub fn parse(line: &str, settings: &Settings) -> Result<Command, String> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let Some((first, rest)) = words.split_first() else { return Ok(Command::Nothing) };
        Ok(match first.to_ascii_lowercase().as_str() {
            "ugi" => Command::Ugi,
            "isready" => Command::IsReady,
            "uginewgame" => Command::NewGame,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            "position" => Command::Position(read_game(settings.rules, rest)?),
            "go" => Command::Go(Go::parse(rest)?),
            "setoption" => match split_at(rest, "value") {
                ([key, name @ ..], value) if key.eq_ignore_ascii_case("name") => {
                    Command::Set(settings.with(&name.join(" "), &value.join(" "))?)
                }
                _ => return Err("write setoption name NAME value VALUE".into()),
            },
            "query" => Command::Query(match rest.join(" ").to_ascii_lowercase().as_str() {
                "p1turn" => Query::FirstPlayersTurn,
                "gameover" => Query::GameOver,
                "result" => Query::Result,
                _ => return Err("query takes p1turn, gameover or result".into()),
            }),
            _ => {
                return Err(format!(
                    "there is no command {}: the commands are ugi, isready, uginewgame, setoption, \
                     position, go, query, stop and quit",
                    quoted(first)
                ));
            }
        })
    }
}

fn read_game(rules: Rules, words: &[&str]) -> Result<Game, String> {
    let (start, moves) = split_at(words, "moves");
    let start = match start {
        [word] if word.eq_ignore_ascii_case("startpos") => rules.start(),
        [word, text @ ..] if word.eq_ignore_ascii_case("fen") => {
            Position::parse(rules, &text.join(" ")).map_err(|error| error.to_string())?
        }
        _ => return Err(
            "write position startpos or position fen POSITION, then any moves after the word moves"
                .into(),
        ),
    };
    let mut game = Game::new(start);
    for (index, word) in moves.iter().enumerate() {
        let action: Action = match word.parse() {
            Ok(action) => action,
            Err(error) => {
                return read_as_record(&start, moves).ok_or(format!("move {}: {error}", index + 1));
            }
        };
        game.apply(&action)
            .map_err(|error| format!("move {}, {}: {error}", index + 1, quoted(word)))?;
    }
    Ok(game)
}

/// Moves pasted from a record, with its round numbers, comments and variations.
fn read_as_record(start: &Position, moves: &[&str]) -> Option<Game> {
    let text =
        format!("[Rules \"{}\"]\n[Position \"{start}\"]\n{}", start.rules(), moves.join(" "));
    let game = text.parse::<Record>().ok()?.game().clone();
    // With no move in it, the reader has taken the line for a title.
    (game.start() == start && !game.actions().is_empty()).then_some(game)
}

impl Go {
    fn parse(words: &[&str]) -> Result<Go, String> {
        let (mut go, mut words) = (Go::default(), words.iter());
        while let Some(word) = words.next() {
            let name = word.to_ascii_lowercase();
            let mut value = || words.next().copied().unwrap_or_default();
            // Runners send a clock that has run over as a negative time.
            let time = |text, least| {
                let milliseconds = number(&name, text, least..=MOST_MILLISECONDS)?;
                Ok::<_, String>(Duration::from_millis(milliseconds.max(0).unsigned_abs()))
            };
            match name.as_bytes() {
                b"infinite" => go.infinite = true,
                b"movetime" => go.time = Some(time(value(), 0)?),
                b"depth" => go.depth = Some(number(&name, value(), 0..=u32::MAX)?),
                b"nodes" => go.nodes = Some(number(&name, value(), 0..=u64::MAX)?),
                [b'p', player @ b'1'..=b'6', b't', b'i', b'm', b'e'] => {
                    go.clocks[usize::from(player - b'1')] =
                        Some(time(value(), -MOST_MILLISECONDS)?);
                }
                [b'p', player @ b'1'..=b'6', b'i', b'n', b'c'] => {
                    go.increments[usize::from(player - b'1')] = time(value(), 0)?;
                }
                _ => {
                    return Err(format!(
                        "go has no limit {}: it takes movetime, depth, nodes, infinite, and p1time \
                         and p1inc to p6time and p6inc",
                        quoted(word)
                    ));
                }
            }
        }
        Ok(go)
    }

    /// Nothing if no limit applies to `mover`.
    pub fn limits(&self, mover: Player) -> Option<Limits> {
        let clock = self.clocks[mover.index()];
        let bounded =
            self.time.is_some() || self.depth.is_some() || self.nodes.is_some() || clock.is_some();
        let mut limits = Limits::new();
        limits = self.time.into_iter().fold(limits, Limits::time);
        limits = self.depth.into_iter().fold(limits, Limits::depth);
        limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        if let Some(remaining) = clock {
            limits = limits.clock(remaining, self.increments[mover.index()]);
        }
        (bounded && !self.infinite).then_some(limits)
    }
}
