//! The race solver, checked against the rules and against a plain search.

mod exact;
mod limits;
mod long;
mod no_way;

use halma_rules::{Cell, CellSet, Move, Player, Position, Rules};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn cells(rules: Rules, names: &str) -> CellSet {
    names
        .split_whitespace()
        .map(|name| rules.board().cell(name.parse().unwrap()).unwrap())
        .collect()
}

/// The position with each player's pieces, in turn order.
fn position(rules: Rules, armies: &[CellSet], turn: Player) -> Position {
    let armies = armies.iter().zip(rules.players());
    let pieces = armies.flat_map(|(army, player)| army.iter().map(move |cell| (cell, player)));
    Position::from_pieces(rules, pieces, turn, 1).unwrap()
}

/// The same pieces with `turn` to move in round 1.
fn with_turn(position: &Position, turn: Player) -> Position {
    let armies: Vec<_> = position.rules().players().map(|player| position.pieces(player)).collect();
    self::position(*position.rules(), &armies, turn)
}

/// Plays the moves under the full rules, with nobody else getting a turn.
#[track_caller]
fn assert_wins(start: &Position, moves: &[Move]) {
    let mut position = *start;
    for &next in moves {
        position = with_turn(&position, start.turn());
        position.play(next).unwrap_or_else(|error| panic!("{error} in {position} from {start}"));
    }
    assert_eq!(
        position.outcome().and_then(|outcome| outcome.winner()),
        Some(start.turn()),
        "{start}"
    );
}

fn pick(random: &mut fastrand::Rng, cells: impl Iterator<Item = Cell>, count: usize) -> CellSet {
    random.choose_multiple(cells, count).into_iter().collect()
}
