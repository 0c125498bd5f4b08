//! `protocol=lines`: a JSON object for each turn, and a move in answer. The bot needs no rules.

use std::collections::BTreeMap;
use std::time::Duration;

use halma_rules::{CellSet, Position};
use halma_table::study::Course;
use serde::Serialize;

use super::limits::{Clock, Limits};
use crate::words::sorted_moves;

/// For a bot that is limited by nodes or depth alone.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// A move gets so small a part of the clock, and its increment.
const MOVES_TO_GO: u32 = 40;

/// Bots read these fields, so their names must stay.
#[derive(Serialize)]
struct Turn {
    rules: String,
    position: String,
    turn: char,
    pieces: BTreeMap<char, Vec<String>>,
    goal: Vec<String>,
    legal: Vec<String>,
    /// For each of `legal`, how many steps nearer the far corner of the goal it ends.
    gains: Vec<i32>,
    time: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u64>,
}

/// The line for the player to move, who has these `limits`.
pub fn request(position: &Position, limits: &Limits) -> String {
    let (rules, mover, board) = (position.rules(), position.turn(), position.rules().board());
    let names = |cells: CellSet| {
        let listed = board.cells().filter(|&cell| cells.contains(cell));
        listed.map(|cell| board.coord(cell).to_string()).collect()
    };
    let (moves, course) = (sorted_moves(position), Course::new(rules, mover));
    let share = |Clock { time, increment }| (time / MOVES_TO_GO + increment).min(time / 2);
    let times = [limits.movetime.map(Duration::from_millis), limits.clock.map(share)];
    let turn = Turn {
        rules: rules.to_string(),
        position: position.to_string(),
        turn: mover.letter(),
        pieces: rules.players().map(|p| (p.letter(), names(position.pieces(p)))).collect(),
        goal: names(rules.goal(mover)),
        legal: moves.iter().map(|legal| legal.written(board).to_string()).collect(),
        gains: moves.iter().map(|&legal| course.gain(legal)).collect(),
        time: times.into_iter().flatten().min().unwrap_or(USUAL_TIME).as_secs_f64(),
        clock: limits.clock.map(|clock| clock.time.as_secs_f64()),
        nodes: limits.nodes,
        depth: limits.depth,
    };
    serde_json::to_string(&turn).expect("it is plain data") + "\n"
}
