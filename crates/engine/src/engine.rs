//! The engine's settings, and the start of every search.

use std::time::Instant;

use halma_rules::{Game, Rules};

use crate::budget::{Budget, MOST_DEPTH, Meter};
use crate::course::Course;
use crate::job::{Found, Job};
use crate::table::Table;
use crate::{Analysis, Level, Limits, Line, Score, baseline, keys};

/// A computer player for any rules and any number of games in turn.
#[derive(Debug)]
pub struct Engine {
    level: Level,
    seed: Option<u64>,
    threads: usize,
    lines: usize,
    table_megabytes: usize,
    table: Table,
    known: Option<(Rules, Vec<Course>)>,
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
            level: Level::FULL,
            seed: None,
            threads: 1,
            lines: 1,
            table_megabytes: Engine::DEFAULT_TABLE_SIZE,
            table: Table::default(),
            known: None,
        }
    }

    /// The fixed opponent for measuring engines: plain alpha-beta on a hand-written evaluation.
    /// It uses one thread and gives one line, and a level below 8 is its depth in plies.
    pub fn baseline() -> Engine {
        Engine::new()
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
        self.known.take_if(|(known, _)| *known != rules);
        let (_, courses) = self.known.get_or_insert_with(|| (rules, Course::all(&rules)));
        let budget = Budget::new(limits, started, 25);
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let job = Job {
            game,
            moves: position.legal_moves().iter().collect(),
            courses,
            table: &self.table,
            salt: rules.to_string().bytes().fold(0, |salt, byte| keys::mix(salt ^ u64::from(byte))),
            budget: &budget,
            seed: keys::mix(seed) ^ keys::full(keys::placement(position), position),
        };
        let players = position.players_in().count();
        let mut report = |depth, found: &[Found], meter: &Meter<'_>| {
            let line = |found: &Found| Line {
                moves: found.moves.clone(),
                score: Score::from_value(found.value, players),
            };
            let lines = found.iter().map(line).collect();
            analysis = Analysis { lines, depth, nodes: meter.nodes(), time: meter.elapsed() };
            progress(&analysis);
        };
        let depth = if self.level == Level::FULL { MOST_DEPTH } else { self.level.get().into() };
        let weights = baseline::Weights::tuned(rules.board().shape());
        baseline::search(&job, weights, depth, &mut report);
        Analysis { nodes: budget.meter().nodes(), time: budget.elapsed(), ..analysis }
    }
}
