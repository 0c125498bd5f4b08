//! What the engine knows of one set of rules, and which search it uses when.

use std::cmp::Reverse;

use halma_rules::{Game, Move, Player, Position, Rules};

use crate::budget::Budget;
use crate::course::Course;
use crate::duel::{self, Memory};
use crate::haste::Haste;
use crate::job::{Job, Report, prefer};
use crate::keys::Trail;
use crate::network::{Network, Weights};
use crate::race::{self, Runner};
use crate::score::MOVE;
use crate::{crowd, keys};

/// Further behind than this, holding the others up only drags the game out.
const CLEARLY_LOST: i32 = -5 * MOVE;
/// A lost player's pieces leave home before a rival has so few moves to go.
const RIVAL_NEARLY_HOME: i32 = -12 * MOVE;
const TRIAL_BEAM: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The armies of a game for two are in contact.
    Duel,
    /// Those of a game for more are.
    Crowd,
    /// The mover's army is on its own.
    Race,
}

#[derive(Debug)]
pub(crate) struct Brain {
    /// By player.
    pub paces: Vec<Network>,
    /// One duel network, or a crowd network a player.
    pub contact: Vec<Network>,
    /// What the haste in the networks adds to keys, since it changes values.
    salt: u64,
    memories: Vec<Memory>,
    plan: Vec<Move>,
}

impl Brain {
    pub fn new(rules: &Rules, courses: &[Course], pace: &Weights, contact: &Weights) -> Brain {
        let cells = rules.board().all();
        let each = |weights| {
            courses.iter().map(|course| Network::new(weights, cells, &[course])).collect()
        };
        let contact = match courses {
            [_] => Vec::new(),
            [first, second] => vec![Network::new(contact, cells, &[first, second])],
            _ => each(contact),
        };
        Brain { paces: each(pace), contact, salt: 0, memories: Vec::new(), plan: Vec::new() }
    }

    pub fn forget(&mut self) {
        self.memories.clear();
        self.plan.clear();
    }

    /// Tells the networks what they cannot see in the position. Call it first for each one.
    pub fn set_haste(&mut self, game: &Game, courses: &[Course]) {
        self.salt = 0;
        for (index, course) in courses.iter().enumerate() {
            let haste = Haste::of(game, course);
            self.salt = keys::mix(self.salt ^ haste.key());
            match &mut self.contact[..] {
                [duel] => duel.set_haste(index, course, haste),
                crowd => crowd
                    .iter_mut()
                    .skip(index)
                    .take(1)
                    .for_each(|own| own.set_haste(0, course, haste)),
            }
        }
    }

    /// Minus the moves that `player` would need on an empty board, in hundredths.
    pub fn pace(&self, position: &Position, player: Player) -> i32 {
        self.paces[player.index()].value_of(position, player)
    }

    /// With three or more players, an army that can arrive within `finish` moves races.
    pub fn phase(&self, position: &Position, courses: &[Course], finish: i32) -> Phase {
        let passed = |player: Player| race::has_passed(position, &courses[player.index()]);
        let (me, players) = (position.turn(), position.rules().player_count());
        let (course, pieces) = (&courses[me.index()], position.pieces(me));
        let is_nearly_there = || {
            let runner = Runner::new(position, course, &self.paces[me.index()]);
            let plan =
                || runner.plan(None, TRIAL_BEAM, finish as usize, &mut Budget::unlimited().meter());
            self.pace(position, me) / MOVE >= -finish && plan().is_some_and(|plan| plan.arrives)
        };
        let is_open = position.rules().goal_filled()
            || ((position.occupied() - pieces) & course.goal).is_empty();
        let is_free = is_open && (pieces & course.home).is_empty();
        match players {
            1 => Phase::Race,
            2 if is_free && position.players_in().all(passed) => Phase::Race,
            2 => Phase::Duel,
            _ if is_free && (passed(me) || is_nearly_there()) => Phase::Race,
            _ => Phase::Crowd,
        }
    }

    /// Leaves a player who has clearly lost only the moves that keep racing, or draw at once.
    pub fn concede(&self, game: &Game, course: &Course, moves: &mut Vec<Move>) {
        let (position, me) = (game.position(), course.player);
        let rivals = || position.players_in().filter(|&player| player != me);
        let Some(leader) = rivals().min_by_key(|&rival| Reverse(self.pace(position, rival))) else {
            return;
        };
        let value = |player: Player| self.contact[player.index()].value_of(position, player);
        let lead = match &self.contact[..] {
            [duel] => duel.value_of(position, me),
            _ => value(me) - value(leader),
        };
        // A parked piece can make the network hopeful, so the bare paces have a say too.
        let lead = lead.min(self.pace(position, me) - self.pace(position, leader) + 3 * MOVE);
        if lead < CLEARLY_LOST {
            let (trail, placement) = (Trail::new(game), keys::placement(position));
            let draws = |played| {
                let next = position.after_unchecked(played);
                trail.is_third_time(placement ^ keys::change(me, played), &next)
            };
            prefer(moves, |played| course.gain(played) > 0 || draws(played));
            if self.pace(position, leader) > RIVAL_NEARLY_HOME {
                prefer(moves, |played| course.home.contains(played.from()));
            }
        }
    }

    pub fn search(
        &mut self,
        mut job: Job<'_>,
        phase: Phase,
        threads: usize,
        whim: i32,
        report: Report<'_>,
    ) {
        job.salt ^= self.salt;
        match phase {
            Phase::Race => race::search(&job, &self.paces, &mut self.plan, report),
            Phase::Crowd => crowd::search(&job, &self.contact, threads, report),
            Phase::Duel => {
                self.memories.resize_with(threads, Memory::new);
                duel::search(&job, &self.contact[0], &mut self.memories, whim, report);
            }
        }
    }
}
