//! The options of a rules string, read and written.

use std::fmt;

use crate::Shape;
use crate::action::is_dash;
use crate::board::STAR_SIZE;
use crate::text::{excerpt, is_space, number, trim, unquote};

/// What may happen in the star's triangles that are neither the mover's home nor goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Corners {
    Unused,
    Open,
    Pass,
    Closed,
}

/// The options that decide where pieces start and may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setting {
    pub shape: Shape,
    pub size: u8,
    pub players: u8,
    pub far_seating: bool,
    pub large_camps: bool,
    pub long_jumps: bool,
    pub lock: bool,
    pub corners: Corners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Options {
    pub setting: Setting,
    pub goal_filled: bool,
    pub deadline: Option<u16>,
    pub limit: u16,
}

/// A rules string names no game that can be played. The message lists what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseRulesError(String);

const MOST_ROUNDS: u16 = 1000;
const SQUARE_OPTIONS: &[&str] = &["size", "players", "jumps", "lock", "goal", "deadline", "limit"];
const STAR_OPTIONS: &[&str] =
    &["players", "seating", "pieces", "jumps", "lock", "corners", "goal", "deadline", "limit"];
const CORNERS: &[(&str, Corners)] = &[
    ("unused", Corners::Unused),
    ("open", Corners::Open),
    ("pass", Corners::Pass),
    ("closed", Corners::Closed),
];

pub(crate) fn game_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Square => "halma",
        Shape::Star => "chinese-checkers",
    }
}

fn either(words: &[&str]) -> String {
    match words {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

fn refuse<T>(message: impl Into<String>) -> Result<T, ParseRulesError> {
    Err(ParseRulesError(message.into()))
}

fn not_allowed(name: &str, value: &str, allowed: &str) -> ParseRulesError {
    ParseRulesError(format!("{name}={} is not allowed: {name} may be {allowed}", excerpt(value)))
}

fn choose<T: Copy>(name: &str, value: &str, choices: &[(&str, T)]) -> Result<T, ParseRulesError> {
    choices.iter().find(|(word, _)| *word == value).map(|(_, chosen)| *chosen).ok_or_else(|| {
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        not_allowed(name, value, &either(&words))
    })
}

fn rounds(name: &str, value: &str, or_else: &str) -> Result<u16, ParseRulesError> {
    number(value)
        .filter(|rounds| (1..=MOST_ROUNDS).contains(rounds))
        .ok_or_else(|| not_allowed(name, value, &format!("1 to {MOST_ROUNDS} rounds{or_else}")))
}

impl Options {
    pub fn defaults(shape: Shape) -> Options {
        let star = shape == Shape::Star;
        let setting = Setting {
            shape,
            size: if star { STAR_SIZE } else { 10 },
            players: 2,
            far_seating: false,
            large_camps: false,
            long_jumps: false,
            lock: star,
            corners: Corners::Unused,
        };
        Options { setting, goal_filled: false, deadline: Some(50), limit: 500 }
    }

    fn usual_deadline(&self) -> Option<u16> {
        (self.setting.players > 1).then_some(if self.setting.size == 16 { 80 } else { 50 })
    }

    pub fn parse(text: &str) -> Result<Options, ParseRulesError> {
        let text = unquote(text).to_lowercase();
        let mut parts = text.split(',').map(trim);
        let name = parts.next().unwrap_or_default();
        let is_joiner = |c: char| is_space(c) || c == '_' || (is_dash(c) && c != '=');
        let (shape, known) = match name.replace(is_joiner, "").as_str() {
            "halma" => (Shape::Square, SQUARE_OPTIONS),
            "chinesecheckers" => (Shape::Star, STAR_OPTIONS),
            _ => {
                return refuse(format!(
                    "\"{}\" is not a game: the games are halma and chinese-checkers, and options \
                     follow after commas, as in chinese-checkers,players=3",
                    excerpt(name)
                ));
            }
        };
        let mut options = Options::defaults(shape);
        let mut given = Vec::new();
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let (name, value) = (trim(name), trim(value));
            if !known.contains(&name) {
                return refuse(format!(
                    "{} has no option \"{}\": it takes {}, each written as name=value",
                    game_name(shape),
                    excerpt(name),
                    either(known)
                ));
            }
            if given.contains(&name) {
                return refuse(format!("{name} is given twice: each option may be given once"));
            }
            given.push(name);
            options.set(name, value)?;
        }
        if !given.contains(&"deadline") {
            options.deadline = options.usual_deadline();
        }
        options.check_combination(given.contains(&"seating"))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), ParseRulesError> {
        let switch = |off: &str, on: &str| choose(name, value, &[(off, false), (on, true)]);
        let setting = &mut self.setting;
        match name {
            "size" => setting.size = choose(name, value, &[("8", 8), ("10", 10), ("16", 16)])?,
            "players" if setting.shape == Shape::Square => {
                setting.players = choose(name, value, &[("1", 1), ("2", 2), ("4", 4)])
                    .map_err(|_| not_allowed(name, value, "1 or 2, or 4 with size=16"))?;
            }
            "players" => {
                let counts = [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("6", 6)];
                setting.players = choose(name, value, &counts)?;
            }
            "seating" => setting.far_seating = switch("near", "far")?,
            "pieces" => setting.large_camps = switch("10", "15")?,
            "jumps" => setting.long_jumps = switch("short", "long")?,
            "lock" => setting.lock = switch("off", "on")?,
            "corners" => setting.corners = choose(name, value, CORNERS)?,
            "goal" => self.goal_filled = switch("all", "filled")?,
            "deadline" if value == "off" => self.deadline = None,
            "deadline" => self.deadline = Some(rounds(name, value, ", or off")?),
            _ => self.limit = rounds(name, value, "")?,
        }
        Ok(())
    }

    fn check_combination(self, seating_given: bool) -> Result<Options, ParseRulesError> {
        let Setting { shape, size, players, large_camps, .. } = self.setting;
        if shape == Shape::Square && players == 4 && size != 16 {
            refuse(format!("players=4 needs size=16: with size={size}, players may be 1 or 2"))
        } else if seating_given && players != 4 {
            refuse("seating (near or far) is only for players=4")
        } else if large_camps && players > 2 {
            refuse(format!("pieces=15 is for 1 or 2 players: with {players}, pieces must be 10"))
        } else if players == 1 && self.deadline.is_some() {
            refuse("solitaire has no deadline: with players=1, deadline may only be off")
        } else {
            Ok(self)
        }
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setting, usual) = (self.setting, Options::defaults(self.setting.shape));
        f.write_str(game_name(setting.shape))?;
        let mut option = |name: &str, differs: bool, value: &dyn fmt::Display| {
            if differs { write!(f, ",{name}={value}") } else { Ok(()) }
        };
        option("size", setting.size != usual.setting.size, &setting.size)?;
        option("players", setting.players != usual.setting.players, &setting.players)?;
        option("seating", setting.far_seating, &"far")?;
        option("pieces", setting.large_camps, &15)?;
        option("jumps", setting.long_jumps, &"long")?;
        let lock = if setting.lock { "on" } else { "off" };
        option("lock", setting.lock != usual.setting.lock, &lock)?;
        for (word, corners) in &CORNERS[1..] {
            option("corners", setting.corners == *corners, word)?;
        }
        option("goal", self.goal_filled, &"filled")?;
        let unusual = self.deadline != self.usual_deadline();
        match self.deadline {
            Some(rounds) => option("deadline", unusual, &rounds)?,
            None => option("deadline", unusual, &"off")?,
        }
        option("limit", self.limit != usual.limit, &self.limit)
    }
}
