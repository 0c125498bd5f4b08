//! The engine's settings, and the start of every search.

use std::time::Instant;

use halma_rules::{Game, Move, Rules};

use crate::brain::{Brain, Phase};
use crate::budget::{Budget, MOST_DEPTH, Meter};
use crate::chance::winning_chance;
use crate::course::Course;
use crate::haste::{clear_home, is_pressed, stalled_rounds};
use crate::job::{Found, Job, Report, prefer};
use crate::network::Weights;
use crate::score::{MOVE, WIN};
use crate::sight::Sight;
use crate::table::Table;
use crate::tuning::Tuning;
use crate::{Analysis, Level, Limits, Line, Score, baseline, conduct, keys};

/// At full strength, chance picks among moves this close, in hundredths of a move, in the first
/// rounds, so that games vary.
const OPENING_WHIM: i32 = 6;
const OPENING_ROUNDS: u32 = 4;
/// With this few pieces left to bring in, every level looks closely.
const LAST_PIECES: usize = 1;

/// A computer player for any rules and any number of games in turn.
#[derive(Debug)]
pub struct Engine {
    is_baseline: bool,
    level: Level,
    seed: Option<u64>,
    threads: usize,
    lines: usize,
    table_megabytes: usize,
    table: Table,
    /// For the rules last played.
    pub(crate) knowledge: Option<Knowledge>,
}

#[derive(Debug)]
pub(crate) struct Knowledge {
    pub rules: Rules,
    salt: u64,
    pub courses: Vec<Course>,
    pub brain: Brain,
    pub tuning: Tuning,
    pub baseline: baseline::Weights,
}

impl Knowledge {
    pub fn new(rules: Rules, pace: &Weights, contact: &Weights) -> Knowledge {
        let courses = Course::all(&rules);
        Knowledge {
            rules,
            salt: rules.to_string().bytes().fold(0, |salt, byte| keys::mix(salt ^ u64::from(byte))),
            brain: Brain::new(&rules, &courses, pace, contact),
            courses,
            tuning: Tuning::default(),
            baseline: baseline::Weights::tuned(rules.board().shape()),
        }
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl Engine {
    /// The size of a new engine's table, in megabytes.
    pub const DEFAULT_TABLE_SIZE: usize = 16;
    /// The largest table, in megabytes.
    pub const MAX_TABLE_SIZE: usize = 16_384;
    /// The most threads for one search.
    pub const MAX_THREADS: usize = 256;
    /// The most lines that a search reports.
    pub const MAX_LINES: usize = 256;

    /// An engine at full strength on one thread. Its table is made when it is first needed.
    pub fn new() -> Engine {
        Engine {
            is_baseline: false,
            level: Level::FULL,
            seed: None,
            threads: 1,
            lines: 1,
            table_megabytes: Engine::DEFAULT_TABLE_SIZE,
            table: Table::default(),
            knowledge: None,
        }
    }

    /// The fixed opponent for measuring engines: plain alpha-beta on a hand-written evaluation.
    /// It uses one thread and gives one line, and a level below 8 is its depth in plies.
    pub fn baseline() -> Engine {
        Engine { is_baseline: true, ..Engine::new() }
    }

    /// Sets how well it plays.
    pub fn set_level(&mut self, level: Level) {
        self.level = level;
    }

    /// Makes its choices repeatable, or with `None` lets games vary again.
    pub fn set_seed(&mut self, seed: impl Into<Option<u64>>) {
        self.seed = seed.into();
    }

    /// Sets how many threads search at level 8, from 1 to [`MAX_THREADS`](Self::MAX_THREADS).
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Engine::MAX_THREADS);
    }

    /// Sets how many lines a search reports, from 1 to [`MAX_LINES`](Self::MAX_LINES).
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.clamp(1, Engine::MAX_LINES);
    }

    /// Makes the table now, with 1 to [`MAX_TABLE_SIZE`](Self::MAX_TABLE_SIZE) megabytes.
    pub fn set_table_size(&mut self, megabytes: usize) {
        self.table_megabytes = megabytes.clamp(1, Engine::MAX_TABLE_SIZE);
        self.table.resize(self.table_megabytes.saturating_mul(1 << 20));
    }

    /// Forgets earlier searches. It is needed only to make a seeded game repeat exactly.
    pub fn new_game(&mut self) {
        self.table.clear();
        if let Some(knowledge) = &mut self.knowledge {
            knowledge.brain.forget();
        }
    }

    /// Looks for the best move of the player to move.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        self.search_with(game, limits, |_| {})
    }

    /// [`search`](Self::search), calling `progress` each time that it has deepened.
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let (started, position, rules) = (Instant::now(), game.position(), *game.rules());
        let mut analysis = Analysis::default();
        if position.outcome().is_some() {
            return analysis;
        }
        self.set_table_size(self.table_megabytes);
        self.table.start_search();
        self.knowledge.take_if(|known| known.rules != rules);
        let learn = || Knowledge::new(rules, &Weights::pace(&rules), &Weights::contact(&rules));
        let Knowledge { salt, courses, brain, tuning, baseline, .. } =
            self.knowledge.get_or_insert_with(learn);
        brain.set_haste(game, courses);
        let course = &courses[position.turn().index()];
        let stalled = stalled_rounds(game, course);
        let phase =
            brain.phase(position, courses, if stalled > 1 { i32::MAX } else { tuning.finish });
        let moves_left = (-brain.pace(position, position.turn()) / MOVE).max(1) as u32;

        let sight = Sight::of(self.level, rules.board().shape()).filter(|_| !self.is_baseline);
        let nodes = limits.nodes.into_iter().chain(sight.map(|sight| sight.nodes)).min();
        // The last moves are a race, which needs little time. The baseline knows of no races.
        let moves_to_go = if self.is_baseline { 25 } else { moves_left.saturating_sub(6).max(8) };
        let budget = Budget::new(&Limits { nodes, ..limits.clone() }, started, moves_to_go);
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut job = Job {
            game,
            moves: position.legal_moves().iter().collect(),
            courses,
            table: &self.table,
            salt: *salt,
            budget: &budget,
            seed: keys::mix(seed) ^ keys::full(keys::placement(position), position),
            lines: self.lines,
            careful: (position.pieces(course.player) - course.goal).len() <= LAST_PIECES
                || stalled > 0,
            tuning: *tuning,
        };

        prefer(&mut job.moves, |played| limits.among.contains(&played));

        let players = position.players_in().count();
        let mut report = |depth, found: &[Found], meter: &Meter<'_>| {
            let line = |found: &Found| {
                let score = Score::from_value(found.value, players);
                let winning_chance = winning_chance(score, position, phase, moves_left);
                Line { moves: found.moves.clone(), score, winning_chance }
            };
            let lines = found.iter().map(line).collect();
            analysis = Analysis { lines, depth, nodes: meter.nodes(), time: meter.elapsed() };
            progress(&analysis);
        };
        if self.is_baseline {
            search_as_baseline(job, *baseline, self.level, &mut report);
        } else {
            let approach = Approach { phase, sight, threads: self.threads, among: &limits.among };
            approach.search(job, brain, &mut report);
        }
        Analysis { nodes: budget.meter().nodes(), time: budget.elapsed(), ..analysis }
    }
}

/// How the engine goes about one job.
struct Approach<'a> {
    phase: Phase,
    sight: Option<Sight>,
    threads: usize,
    among: &'a [Move],
}

impl Approach<'_> {
    fn search(self, mut job: Job<'_>, brain: &mut Brain, report: Report<'_>) {
        let Approach { phase, sight, threads, among } = self;
        let one_line_will_do = job.lines == 1 || sight.is_some() || phase == Phase::Crowd;
        if let Some(win) = win_at_once(&job).filter(|_| one_line_will_do) {
            return report(1, &[Found { moves: vec![win], value: WIN - 1 }], &job.budget.meter());
        }
        conduct::narrow(&mut job, brain, phase, sight, among);
        let is_opening = job.game.position().round() <= OPENING_ROUNDS;
        let opening_whim = if is_opening { OPENING_WHIM } else { 0 };
        let (threads, whim) = sight.map_or((threads, opening_whim), |sight| (1, sight.whim));
        // Chance would put several lines out of the order of their scores.
        let whim = if job.lines == 1 { whim } else { 0 };
        brain.search(job, phase, threads, whim, report);
    }
}

fn search_as_baseline(
    mut job: Job<'_>,
    weights: baseline::Weights,
    level: Level,
    report: Report<'_>,
) {
    let position = job.game.position();
    let course = &job.courses[position.turn().index()];
    if win_at_once(&job).is_none() && job.lines == 1 && is_pressed(position, course) {
        clear_home(position, course, &mut job.moves);
    }
    let depth = if level == Level::FULL { MOST_DEPTH } else { level.get().into() };
    baseline::search(&job, weights, depth, report);
}

fn win_at_once(job: &Job<'_>) -> Option<Move> {
    let position = job.game.position();
    job.moves.iter().copied().find(|&played| {
        let outcome = position.after_unchecked(played).outcome();
        outcome.is_some_and(|outcome| outcome.winner() == Some(position.turn()))
    })
}
