//! How long the race solver takes to prove the shortest finish, by its length, on seeded positions.
//!
//! A position that it neither proves nor shows to be more than 8 moves from the end within
//! 10 seconds is a miss. An argument sets how many positions of each kind are tried.

use std::time::{Duration, Instant};

use fastrand::Rng;
use halma_engine::{SolveError, SolveOptions, solve};
use halma_rules::{Cell, CellSet, Player, Position, Rules};

const LONGEST: usize = 8;

type Maker = fn(Rules, &mut Rng) -> Option<Position>;

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(200);
    println!("| rules | positions | moves | count | median ms | slowest ms |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for rules in [Rules::halma(), Rules::chinese_checkers()] {
        for (kind, make) in [("played", played as Maker), ("scattered", scattered)] {
            let mut random = Rng::with_seed(1);
            let positions = std::iter::repeat_with(|| make(rules, &mut random)).flatten();
            let mut results: Vec<_> = positions.take(count).map(|p| measure(&p)).collect();
            results.sort();
            for group in results.chunk_by(|a, b| a.0 == b.0) {
                let milliseconds = |index: usize| group[index].1.as_secs_f64() * 1000.0;
                let (moves, count) = (group[0].0, group.len());
                let (median, slowest) = (milliseconds(count / 2), milliseconds(count - 1));
                println!("| {rules} | {kind} | {moves} | {count} | {median:.2} | {slowest:.1} |");
            }
        }
    }
}

fn measure(position: &Position) -> (&'static str, Duration) {
    let started = Instant::now();
    let group = match solve(position, &SolveOptions::new().within(LONGEST)) {
        Ok(solution) if solution.proven() => match solution.moves().len() {
            ..=4 => "1-4",
            5..=6 => "5-6",
            7 => "7",
            _ => "8",
        },
        Ok(_) | Err(SolveError::NotFound) => {
            eprintln!("missed: {position}");
            "missed"
        }
        Err(_) => "more",
    };
    (group, started.elapsed())
}

/// The first position of a game between careless, greedy players in which the mover's goal is free
/// and no more than a chosen number of pieces, up to 7, is still to enter it.
fn played(rules: Rules, random: &mut Rng) -> Option<Position> {
    let (board, outside) = (rules.board(), random.usize(1..=7));
    let mut position = rules.start();
    loop {
        let (goal, own) = (rules.goal(position.turn()), position.pieces(position.turn()));
        if (own - goal).len() <= outside && (goal & (position.occupied() - own)).is_empty() {
            return Some(position);
        }
        let far = |cell| goal.iter().map(|end| board.distance(cell, end)).sum::<u32>() as i32;
        let chosen = position.legal_moves().iter().min_by_key(|candidate| {
            far(candidate.to()) - far(candidate.from()) + random.i32(0..goal.len() as i32)
        })?;
        position.play_unchecked(chosen);
    }
}

/// Up to 6 pieces out of the goal, within a random distance of it, among the other player's
/// pieces strewn over the same ground.
fn scattered(rules: Rules, random: &mut Rng) -> Option<Position> {
    let (board, goal) = (rules.board(), rules.goal(Player::A));
    let reach = random.u32(2..=9);
    let is_near = |&cell: &Cell| goal.iter().any(|end| board.distance(cell, end) <= reach);
    let near: CellSet = (rules.may_end(Player::A) - goal).iter().filter(is_near).collect();
    let (count, outside) = (rules.piece_count(), random.usize(1..=6));
    let mut pick = |cells: CellSet, count| -> CellSet {
        random.choose_multiple(cells.iter(), count).into_iter().collect()
    };
    let own = pick(goal, count - outside) | pick(near, outside);
    let close = pick(near - own, count * 2 / 3);
    let others = close | pick(rules.may_end(Player::B) - goal - own - close, count - close.len());
    let pieces = own.iter().map(|cell| (cell, Player::A));
    let pieces = pieces.chain(others.iter().map(|cell| (cell, Player::B)));
    Position::from_pieces(rules, pieces, Player::A, 1).ok()
}
