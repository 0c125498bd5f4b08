//! "Find the best move" puzzles.

use halma_engine::{Engine, Limits, Score};
use halma_rules::{Cell, Game, Move, Player, Position, Shape};

use crate::puzzle::{Grade, Kind, Puzzle, is_chain};

/// How far the best move must be ahead of the second, in hundredths of a move.
const MARGIN: i32 = 40;
/// Each search weeds positions out before the next, dearer one.
const SIEVES: [u64; 4] = [2000, 50_000, 1_000_000, 5_000_000];
/// Beyond this lead, in hundredths of a move, the choice no longer matters.
const DECIDED: i32 = 400;

/// The best move and how far it is ahead of the second, if the game is still open.
fn margin(engine: &mut Engine, position: &Position, nodes: u64) -> Option<(Move, i32)> {
    engine.set_seed(0);
    engine.set_lines(2);
    let found = engine.search(&Game::new(*position), &Limits::new().nodes(nodes));
    let [first, second] = found.lines() else { return None };
    match (first.score(), second.score()) {
        (Score::Lead(best), Score::Lead(next)) if best.abs() <= DECIDED => {
            Some((first.moves()[0], best - next))
        }
        _ => None,
    }
}

/// The puzzle in `position`, if there is one of a grade that is wanted.
pub fn find(
    engine: &mut Engine,
    position: &Position,
    is_wanted: impl Fn(Grade) -> bool,
) -> Option<Puzzle> {
    if !is_in_contact(position) {
        return None;
    }
    let [quick, longer @ ..] = SIEVES;
    let (best, _) = margin(engine, position, quick).filter(|found| found.1 >= MARGIN)?;
    let grade = grade(position, best).filter(|&grade| is_wanted(grade))?;
    let holds =
        |nodes| margin(engine, position, nodes).is_some_and(|f| f.0 == best && f.1 >= MARGIN);
    let puzzle = Puzzle { kind: Kind::Best, grade, position: *position, solution: vec![best] };
    longer.into_iter().all(holds).then_some(puzzle)
}

/// Whether the answer is still the best, by half the margin, in a search of so many nodes.
pub fn holds(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    engine.new_game();
    margin(engine, &puzzle.position, nodes)
        .is_some_and(|(best, lead)| best == puzzle.solution[0] && lead >= MARGIN / 2)
}

/// How far along player `a`'s way a cell lies.
fn ground(position: &Position, cell: Cell) -> i32 {
    let board = position.rules().board();
    let coord = board.coord(cell);
    if board.shape() == Shape::Square { coord.rank() - coord.file() } else { coord.rank() }
}

/// Whether several pieces of each army have yet to pass the other. In a race the engine's counts
/// are estimates, and another move might be just as quick.
fn is_in_contact(position: &Position) -> bool {
    let grounds = |player| {
        let mut all: Vec<i32> =
            position.pieces(player).iter().map(|c| ground(position, c)).collect();
        all.sort_unstable();
        all
    };
    let (a, b) = (grounds(Player::A), grounds(Player::B));
    a[1] < b[b.len() - 2]
}

/// People look first at the moves that gain the most ground. A single step or jump that gains the
/// most is no puzzle at all.
fn grade(position: &Position, best: Move) -> Option<Grade> {
    let gain = |played: Move| ground(position, played.to()) - ground(position, played.from());
    let legal = position.legal_moves();
    let rivals = legal.iter().filter(|&other| other != best && gain(other) >= gain(best)).count();
    match rivals {
        0 => is_chain(position, best).then_some(Grade::Easy),
        1..=4 => Some(Grade::Medium),
        _ => Some(Grade::Hard),
    }
}
