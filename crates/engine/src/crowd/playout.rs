//! A few rounds played out quickly, to see how the mover fares among the others.

use std::mem;

use fastrand::Rng;
use halma_rules::{Move, Player, Position};

use crate::budget::Meter;
use crate::course::Course;
use crate::job::Job;
use crate::network::{Network, Sums};
use crate::score::MOVE;

/// What a win adds to the value of a playout, and another player's win takes off.
const VICTORY: i32 = 3 * MOVE;
/// Going out is worse than any other way of losing, since the game goes on without the mover.
const GOING_OUT: i32 = 30 * MOVE;
/// A rival who is this much further from winning than another counts about a third as much.
const RIVAL_SPREAD: i32 = 2 * MOVE;

/// The ground that a move in a crowd gains, roughly.
const USUAL_GAIN: i32 = 3;

pub(super) struct Playout<'a> {
    job: &'a Job<'a>,
    network: &'a Network,
    me: Player,
    rng: Rng,
    pub meter: Meter<'a>,
    position: Position,
    /// For the root, for now, and room to update into.
    sums: [Sums; 3],
    turns: i32,
    /// The network's value for the mover's last move.
    outlook: i32,
    /// Each player's share, in thousandths, of the mover's concern about rivals.
    concern: [i32; Player::MAX],
    /// The rivals' values at the root and the ground that they have gained, weighted by concern.
    rivals_value: i32,
    rivals_gain: i32,
}

impl<'a> Playout<'a> {
    pub fn new(job: &'a Job<'a>, networks: &'a [Network], seed: u64) -> Playout<'a> {
        let position = *job.game.position();
        let me = position.turn();
        let (network, own) = (&networks[me.index()], position.pieces(me));
        let sums = network.sums(&[own, position.occupied() - own]);
        let rivals = position.players_in().filter(|&rival| rival != me);
        let values: Vec<_> =
            rivals.map(|p| (p, networks[p.index()].value_of(&position, p))).collect();
        let leader = values.iter().map(|&(_, value)| value).max().unwrap_or(0);
        let weight = |value: i32| 1 + 1000 * RIVAL_SPREAD / (RIVAL_SPREAD + 2 * (leader - value));
        let total: i32 = values.iter().map(|&(_, value)| weight(value)).sum();
        let mut concern = [0; Player::MAX];
        for &(rival, value) in &values {
            concern[rival.index()] = 1000 * weight(value) / total;
        }
        Playout {
            job,
            network,
            me,
            rng: Rng::with_seed(seed),
            meter: job.budget.meter(),
            position,
            sums: [sums.clone(), sums.clone(), sums],
            turns: 0,
            outlook: 0,
            concern,
            rivals_value: values.iter().map(|&(p, value)| concern[p.index()] * value).sum::<i32>()
                / 1000,
            rivals_gain: 0,
        }
    }

    pub fn restart(&mut self) {
        (self.position, self.turns, self.rivals_gain) = (*self.job.game.position(), 0, 0);
        let [root, now, _] = &mut self.sums;
        self.network.update(now, root, 0, Move::PASS);
    }

    pub fn is_over(&self) -> bool {
        self.turns >= self.job.tuning.horizon
            || self.position.outcome().is_some()
            || !self.position.is_in(self.me)
    }

    /// Lists the mover's moves, each with the network's value. After the first turn, those that
    /// lose ground are left out.
    pub fn options(&mut self, options: &mut Vec<(Move, i32)>) {
        let course = &self.job.courses[self.me.index()];
        let valued = |played| (played, self.network.value_after(&self.sums[1], 0, played));
        options.clear();
        if self.turns == 0 {
            options.extend(self.job.moves.iter().copied().map(valued));
        } else {
            let legal = self.position.legal_moves();
            for (from, destinations) in legal.by_piece() {
                let onward = destinations & course.onward(from, 0);
                options.extend(onward.iter().map(|to| valued(Move::new(from, to))));
            }
            if options.is_empty() {
                options.extend(legal.iter().map(valued));
            }
        }
        self.meter.count(options.len() as u64);
    }

    fn play(&mut self, played: Move) {
        let [_, now, next] = &mut self.sums;
        self.network.update(next, now, usize::from(self.position.turn() != self.me), played);
        mem::swap(now, next);
        self.position.play_unchecked(played);
    }

    /// Plays the mover's move, and the others' replies up to the mover's next turn.
    pub fn play_round(&mut self, played: Move) {
        self.play(played);
        self.outlook = self.network.value(&self.sums[1], 0);
        self.turns += 1;
        while self.position.outcome().is_none()
            && self.position.is_in(self.me)
            && self.position.turn() != self.me
        {
            let rival = self.position.turn().index();
            let course = &self.job.courses[rival];
            let reply = likely_move(&self.position, course, self.rng.u64(..));
            self.rivals_gain += self.concern[rival] * course.gain(reply);
            self.play(reply);
            self.meter.count(1);
        }
    }

    /// The mover's lead as this playout leaves it.
    pub fn value(&self) -> i32 {
        let mine = match self.position.outcome().map(|outcome| outcome.winner()) {
            Some(None) => return 0,
            _ if !self.position.is_in(self.me) => return -GOING_OUT,
            Some(Some(winner)) if winner == self.me => VICTORY,
            Some(Some(_)) => self.outlook - VICTORY,
            None => self.outlook,
        };
        let help_given = (self.rivals_gain - 1000 * USUAL_GAIN * self.turns)
            * self.job.tuning.ladder_price
            / 1000;
        mine - self.turns * MOVE - self.rivals_value - help_given + MOVE / 2
    }
}

/// What another player will probably do: gain much ground, with a piece from the back.
fn likely_move(position: &Position, course: &Course, mut chance: u64) -> Move {
    let legal = position.legal_moves();
    let mut best = (i32::MIN, None);
    for (from, destinations) in legal.by_piece() {
        let ground = course.ground(from);
        for to in destinations & course.within(ground - 1) {
            chance = chance.rotate_right(5);
            let appeal = 20 * (ground - course.ground(to)) + ground - course.sideways(to)
                + (chance % 32) as i32;
            if appeal > best.0 {
                best = (appeal, Some(Move::new(from, to)));
            }
        }
    }
    let least_retreat = || legal.iter().max_by_key(|&played| course.gain(played));
    best.1.or_else(least_retreat).unwrap_or(Move::PASS)
}
