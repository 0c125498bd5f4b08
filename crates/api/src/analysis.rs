//! The engine's best lines in any position, as it thinks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use halma_engine::{Analysis, Engine, Limits, Line, Score, SolveOptions, way_home};
use halma_rules::{Game, Player, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::positions::written;
use crate::read::Moves;
use crate::{Refusal, Result};

pub const USUAL_LINES: usize = 3;
const MOST_LINES: usize = 10;
const LONGEST_LINE: usize = 12;
/// The first depths come too fast to read.
const QUIET_START: Duration = Duration::from_millis(20);
const PROOF_NODES: u64 = 200_000;
const THREAT_NODES: u64 = 500_000;

/// A game as its moves, and how to analyse the position after them.
#[derive(Deserialize, ToSchema)]
pub struct AnalysisRequest {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// The first position. The default is the start.
    position: Option<String>,
    /// As in a record.
    #[serde(default)]
    moves: Vec<String>,
    /// How many lines, from 1 to 10. The default is 3.
    lines: Option<usize>,
    /// For how many seconds. The default is 6, and a server stops after 600.
    time: Option<f64>,
    /// Whether to go on until the connection closes, whatever `time` says.
    infinite: Option<bool>,
    /// Whether to say what the next player would do if the mover passed.
    threat: Option<bool>,
}

/// An [`AnalysisRequest`] that has been read.
pub struct Question {
    pub game: Game,
    pub lines: usize,
    pub time: Duration,
    pub wants_threat: bool,
}

impl AnalysisRequest {
    pub fn read(self) -> Result<Question> {
        let AnalysisRequest { rules, position, moves, lines, time, infinite, threat } = self;
        let lines = lines.unwrap_or(USUAL_LINES);
        Refusal::AnalysisLines { most: MOST_LINES }.unless((1..=MOST_LINES).contains(&lines))?;
        let time = Duration::try_from_secs_f64(time.unwrap_or(6.0)).ok();
        let time = time.filter(|time| !time.is_zero()).ok_or(Refusal::AnalysisTime)?;
        Ok(Question {
            game: Moves { rules, position, moves }.play()?,
            lines,
            time: if infinite == Some(true) { Duration::MAX } else { time },
            wants_threat: threat == Some(true),
        })
    }
}

/// A way to play on, and how it stands for the side to move. Once a side has finished, to win is to
/// take the best place that is still open.
#[derive(Serialize, ToSchema)]
pub struct AnalysisLine {
    /// Of every player in turn, with their paths.
    pub moves: Vec<String>,
    /// The winning chance, from 0 to 1.
    pub chance: f64,
    /// The lead in moves. Only one of this, `win_in` and `loss_in` is not null.
    #[schema(required)]
    pub lead: Option<f64>,
    /// The moves to a win.
    #[schema(required)]
    pub win_in: Option<u32>,
    /// The moves to a loss.
    #[schema(required)]
    pub loss_in: Option<u32>,
}

impl AnalysisLine {
    pub fn new(position: &Position, line: &Line) -> AnalysisLine {
        let (lead, win_in, loss_in) = match line.score() {
            Score::Lead(hundredths) => (Some(f64::from(hundredths) / 100.0), None, None),
            Score::Win(moves) => (None, Some(moves), None),
            Score::Loss(moves) => (None, None, Some(moves)),
            _ => (None, None, None),
        };
        let moves = written(*position, &line.moves()[..line.moves().len().min(LONGEST_LINE)]);
        let chance = (line.winning_chance() * 1000.0).round() / 1000.0;
        AnalysisLine { moves, chance, lead, win_in, loss_in }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum AnalysisEvent {
    /// The best lines so far, in place of the last.
    Lines {
        depth: u32,
        lines: Vec<AnalysisLine>,
    },
    /// A proven shortest way home, for a player whom nobody is left to hinder.
    Home {
        player: char,
        moves: Vec<String>,
    },
    Threat(Threat),
    /// It comes at once if the game is over.
    Done,
    Ping,
    Error {
        /// As in a problem.
        code: String,
        detail: String,
    },
}

impl AnalysisEvent {
    fn lines(position: &Position, found: &Analysis) -> AnalysisEvent {
        let lines = found.lines().iter().map(|line| AnalysisLine::new(position, line)).collect();
        AnalysisEvent::Lines { depth: found.depth(), lines }
    }
}

/// How far an analysis has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The depth that was last sent.
    depth: u32,
    /// Whether the engine ended with nothing left to learn.
    pub is_settled: bool,
}

impl Progress {
    /// Searches for `time`, and sends what is deeper than before.
    pub fn search(
        mut self,
        engine: &mut Engine,
        Question { game, lines, .. }: &Question,
        time: Duration,
        stop: Arc<AtomicBool>,
        send: impl Fn(AnalysisEvent),
    ) -> Progress {
        let mut show = |found: &Analysis| {
            if found.depth() > self.depth {
                self.depth = found.depth();
                send(AnalysisEvent::lines(game.position(), found));
            }
        };
        engine.set_lines(*lines);
        let limits = Limits::new().time(time).stop(stop.clone());
        let found = engine.search_with(game, &limits, |found| {
            if found.time() >= QUIET_START {
                show(found);
            }
        });
        show(&found);
        Progress { is_settled: found.time() < time && !stop.load(Ordering::Relaxed), ..self }
    }
}

/// What the next rival would do if the mover passed.
#[derive(Serialize, ToSchema)]
pub struct Threat {
    pub player: char,
    /// As that player sees it.
    pub line: AnalysisLine,
}

impl Threat {
    pub fn find(engine: &mut Engine, position: &Position, stop: Arc<AtomicBool>) -> Option<Threat> {
        let (rules, mover) = (position.rules(), position.turn());
        let rivals = position.players_racing().filter(|&it| rules.side(it) != rules.side(mover));
        let rival = rivals.min_by_key(|&rival| (rival < mover, rival))?;
        let passed = position.with_turn(rival).ok()?;
        engine.set_lines(1);
        let found =
            engine.search(&Game::new(passed), &Limits::new().nodes(THREAT_NODES).stop(stop));
        let line = AnalysisLine::new(&passed, found.lines().first()?);
        Some(Threat { player: rival.letter(), line })
    }
}

/// The event with `player`'s shortest way home, if one can be proved.
pub fn find_way_home(
    mut position: Position,
    player: Player,
    stop: Arc<AtomicBool>,
) -> Option<AnalysisEvent> {
    // Whoever waits for the last reply has no way left to go.
    if position.has_arrived(player) {
        return None;
    }
    let way = way_home(&position, player, &SolveOptions::new().nodes(PROOF_NODES).stop(stop))?;
    let moves = way.into_iter().map_while(|played| {
        position = position.with_turn(player).ok()?;
        let action = position.action(played);
        position.play_unchecked(played);
        Some(action.to_string())
    });
    Some(AnalysisEvent::Home { player: player.letter(), moves: moves.collect() })
}
