//! The searches of a review: the engine's, corrected by proofs of walls.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Move, Position};

use super::comparison::{Comparison, merit};
use super::wall::{Wall, wall_around};
use crate::geometry::Geometry;
use crate::race::has_passed;
use crate::sides::rivals;
use crate::{Engine, Limits, Line, Score};

/// Each method gives `None` once `stop` is set, or if there is no move to judge.
pub(super) struct Judge<'a> {
    pub engine: &'a mut Engine,
    pub stop: Arc<AtomicBool>,
}

impl Judge<'_> {
    /// The best line that starts with one of `among`, or with any move if that is empty.
    pub fn best(&mut self, game: &Game, among: &[Move], nodes: u64) -> Option<Line> {
        let position = game.position();
        let is_allowed = |line: &Line| among.is_empty() || among.contains(&line.moves[0]);
        if let Some(win) = win_by_wall(position).filter(is_allowed) {
            let found = self.search(game, among, 1, nodes).pop()?;
            return Some(if merit(&found) > merit(&win) { found } else { win });
        }
        let found = with_walls(position, self.search(game, among, 1, nodes).pop()?);
        let is_walled_in = |first| wall_around(&position.after_unchecked(first), position.turn());
        if is_walled_in(found.moves[0]).is_none() {
            return Some(found);
        }
        let home = position.rules().home(position.turn());
        let mut ways_out: Vec<Move> = position.legal_moves().iter().collect();
        ways_out.retain(|&first| {
            home.contains(first.from())
                && (among.is_empty() || among.contains(&first))
                && is_walled_in(first).is_none()
        });
        if ways_out.is_empty() { Some(found) } else { self.search(game, &ways_out, 1, nodes).pop() }
    }

    /// Values both moves in the same position and equally deep.
    pub fn compare(
        &mut self,
        game: &Game,
        other: Line,
        played: Move,
        nodes: u64,
    ) -> Option<Comparison> {
        let (moves, position) = ([other.moves[0], played], game.position());
        if moves[0] == played {
            return Some(Comparison::new(other.clone(), other));
        }
        // A crowd's search would hardly look at the worse of two moves.
        let is_crowd = position.players_in().count() > 2;
        let together = if is_crowd { vec![] } else { self.search(game, &moves, 2, nodes) };
        let [other, played] = moves.map(|first| {
            let found = together.iter().find(|line| line.moves[0] == first).cloned();
            let found = found.or_else(|| self.search(game, &[first], 1, nodes / 2).pop());
            found.map(|line| with_walls(position, line))
        });
        Some(Comparison::new(other?, played?))
    }

    /// What becomes of `first` when the engine plays on for both players for so many plies.
    pub fn play_out(&mut self, game: &Game, first: Line, plies: u32, nodes: u64) -> Option<Line> {
        let (mut game, mut line, mut moves) = (game.clone(), first, Vec::new());
        for _ in 0..plies {
            game.play(line.moves[0]).ok()?;
            if game.outcome().is_some() {
                break;
            }
            moves.push(line.moves[0]);
            line = self.best(&game, &[], nodes)?;
        }
        Some(moves.into_iter().rev().fold(line, |line, earlier| before(earlier, &line)))
    }

    /// Scores in contact swing from one depth to the next, so each is the mean of the last two.
    fn search(&mut self, game: &Game, among: &[Move], lines: usize, nodes: u64) -> Vec<Line> {
        let limits = Limits::new().nodes(nodes).among(among.to_vec()).stop(self.stop.clone());
        let (mut earlier, mut latest) = (Vec::new(), Vec::new());
        self.engine.set_lines(lines);
        self.engine.search_with(game, &limits, |found| {
            earlier = std::mem::replace(&mut latest, found.lines.clone());
        });
        if is_in_contact(game.position()) {
            latest.iter_mut().for_each(|line| blend(line, &earlier));
        }
        latest.retain(|_| !self.stop.load(Ordering::Relaxed));
        latest
    }
}

fn is_in_contact(position: &Position) -> bool {
    let geometries = Geometry::all(position.rules());
    position.players_in().count() == 2 && !geometries.iter().all(|it| has_passed(position, it))
}

fn blend(line: &mut Line, earlier: &[Line]) {
    if let Some(other) = earlier.iter().find(|other| other.moves[0] == line.moves[0])
        && let (Score::Lead(now), Score::Lead(then)) = (line.score, other.score)
    {
        line.score = Score::Lead(now.midpoint(then));
        line.winning_chance = line.winning_chance.midpoint(other.winning_chance);
    }
}

/// In a game for two, the line that starts with `played` and goes on with the opponent's `reply`.
pub(super) fn before(played: Move, reply: &Line) -> Line {
    let score = match reply.score {
        Score::Lead(lead) => Score::Lead(-lead),
        Score::Win(moves) => Score::Loss(moves),
        Score::Loss(moves) => Score::Win(moves + 1),
    };
    let moves = [&[played], &reply.moves[..]].concat();
    Line { moves, score, winning_chance: 1.0 - reply.winning_chance }
}

/// The wall around the only rival, which wins the game.
pub(super) fn wall_around_rival(before: &Position, now: &Position) -> Option<Wall> {
    let rival = rivals(before, before.turn()).next()?;
    wall_around(now, rival).filter(|_| before.players_in().count() == 2)
}

fn moves_to_deadline(position: &Position) -> u32 {
    (position.rules().deadline().unwrap_or(0) + 1).saturating_sub(position.round())
}

fn win_by_wall(position: &Position) -> Option<Line> {
    let wall = wall_around_rival(position, position).filter(|wall| !wall.moves.is_empty())?;
    let score = Score::Win(moves_to_deadline(position));
    Some(Line { moves: wall.moves, score, winning_chance: 1.0 })
}

/// `line`, unless its first move decides the game by a wall that the engine has not seen.
fn with_walls(position: &Position, line: Line) -> Line {
    let (first, left) = (line.moves[0], moves_to_deadline(position));
    let next = position.after_unchecked(first);
    let decided = |wall: Wall, score, winning_chance| {
        let moves = [vec![first], wall.moves].concat();
        Line { moves, score, winning_chance }
    };
    if !matches!(line.score, Score::Lead(_)) {
        line
    } else if let Some(wall) = wall_around(&next, position.turn()) {
        decided(wall, Score::Loss(left), 0.0)
    } else {
        let wall = wall_around_rival(position, &next);
        wall.map_or(line, |wall| decided(wall, Score::Win(left), 1.0))
    }
}
