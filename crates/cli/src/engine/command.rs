//! Reading one line of UGI. A line is checked whole before anything changes.

use std::time::Duration;

use halma_engine::Limits;
use halma_rules::text::{excerpt, is_space};
use halma_rules::{Action, Game, Player, Position, Record, RecordError, Rules};

use super::settings::{Settings, number};

/// In bytes. Far above the longest game, which takes about 200 kB.
pub const LONGEST_LINE: usize = 1 << 20;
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

/// The words before `keyword`, and those after it if it is there.
fn split_at<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|word| word.eq_ignore_ascii_case(keyword)) {
        Some(at) => (&words[..at], &words[at + 1..]),
        None => (words, &[]),
    }
}

impl Command {
    pub fn parse(line: &str, settings: &Settings) -> Result<Command, String> {
        if line.len() > LONGEST_LINE {
            return Err(format!("a line may have at most {LONGEST_LINE} bytes"));
        }
        let words: Vec<&str> = line.split(is_space).filter(|word| !word.is_empty()).collect();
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
                    "there is no command \"{}\": the commands are ugi, isready, uginewgame, setoption, \
                     position, go, query, stop and quit",
                    excerpt(first)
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
    match moves.iter().map(|word| word.parse()).collect::<Result<Vec<Action>, _>>() {
        Ok(actions) => play(start, &actions).map_err(|cause| {
            match read_as_record(&start, moves).err().and_then(|error| error.legal_if()) {
                Some(seen) => format!("{cause}; the game is legal with the board {seen}"),
                None => cause,
            }
        }),
        Err(_) => read_pasted(&start, moves),
    }
}

fn play(start: Position, actions: &[Action]) -> Result<Game, String> {
    let mut game = Game::new(start);
    for (number, action) in (1..).zip(actions) {
        let refused =
            |error| format!("move {number}, \"{}\": {error}", excerpt(&action.to_string()));
        game.apply(action).map_err(refused)?;
    }
    Ok(game)
}

/// Moves pasted from a record, with its round numbers, comments and variations.
fn read_pasted(start: &Position, moves: &[&str]) -> Result<Game, String> {
    let record = read_as_record(start, moves).map_err(|error| {
        // The line's number is one in the text made here, and means nothing to the sender.
        error.to_string().replacen(&format!("line {}: ", error.line()), "", 1)
    })?;
    Ok(record.game().clone())
}

fn read_as_record(start: &Position, moves: &[&str]) -> Result<Record, RecordError> {
    // The usual start needs no tag, which would be reoriented along with the moves.
    let is_usual = *start == start.rules().start();
    let position = if is_usual { String::new() } else { format!("[Position \"{start}\"]") };
    // An empty mark and comment begin the moves, so that nothing passes for a title or a tag.
    format!("[Rules \"{}\"]{position}\n$0 {{}} {}", start.rules(), moves.join(" ")).parse()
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
                        "go has no limit \"{}\": it takes movetime, depth, nodes, infinite, and p1time \
                         and p1inc to p6time and p6inc",
                        excerpt(word)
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
