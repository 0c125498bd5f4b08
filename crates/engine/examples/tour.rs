//! A tour of `halma-rules` and `halma-engine`: a player of your own meets the engine, and the game
//! is written as a record, read back and reviewed. Then the solver finishes a race.
//!
//! Run it with `cargo run -p halma-engine --example tour`.

use std::error::Error;
use std::io::{self, Write};

use halma_engine::{Engine, Level, Limits, Reviewer, SolveOptions, solve};
use halma_rules::{Cell, Game, Move, Player, Position, Record, Rules};

/// A player of your own: the move that gains the most ground. A forced pass is a move too.
fn greedy(position: &Position) -> Option<Move> {
    let (board, goal) = (position.rules().board(), position.rules().goal(position.turn()));
    let way = |cell: Cell| goal.iter().map(|end| i64::from(board.distance(cell, end))).sum::<i64>();
    position.legal_moves().iter().max_by_key(|legal| way(legal.from()) - way(legal.to()))
}

/// A whole game, with `greedy` as player `a` and the engine as the others.
fn play(rules: Rules) -> Result<Game, Box<dyn Error>> {
    let mut engine = Engine::new();
    engine.set_level(Level::new(5)?);
    engine.set_seed(1);
    let mut game = Game::new(rules.start());
    while game.outcome().is_none() {
        let chosen = match game.position().turn() {
            Player::A => greedy(game.position()),
            _ => engine.search(&game, &Limits::new().nodes(2000)).best(),
        };
        game.play(chosen.ok_or("there is no move")?)?;
    }
    Ok(game)
}

fn tour(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut record = Record::new(&play("halma,size=8".parse()?)?);
    record.set_tag("PlayerA", "Greedy")?;
    record.set_tag("PlayerB", "Level 5")?;
    let text = record.to_string();
    writeln!(out, "{text}")?;

    let read: Record = text.parse()?;
    let mut reviewer = Reviewer::new();
    reviewer.set_nodes(1000);
    let review = reviewer.review(read.game());
    let own = review.grades().iter().filter(|grade| grade.position().turn() == Player::A);
    if let Some(worst) = own.max_by(|one, other| one.loss().total_cmp(&other.loss())) {
        // A move knows only its two ends. Its position finds the path, and names the cells.
        let [played, best] = [worst.played(), worst.best()].map(|m| worst.position().action(m));
        writeln!(out, "Greedy's worst move was {played}, where the engine likes {best}.")?;
    }

    let race = Position::parse("halma,size=8,players=1".parse()?, "aaaa4/aaa5/aa6/8/8/a7/8/8 a 1")?;
    let solution = solve(&race, &SolveOptions::new())?;
    let (moves, proven) = (solution.moves().len(), solution.proven());
    Ok(writeln!(out, "The last stone needs {moves} moves. Proven shortest: {proven}.")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    tour(&mut io::stdout())
}

#[test]
fn the_tour_plays_a_whole_game_reviews_it_and_solves_the_race() {
    let mut out = Vec::new();
    tour(&mut out).unwrap();
    let text = String::from_utf8(out).unwrap();
    let (record, rest) = text.split_once("Greedy's worst move was ").unwrap();
    let record: Record = record.parse().unwrap();
    assert!(record.game().outcome().is_some() && record.game().ply() > 20, "{record}");
    assert!(rest.ends_with("The last stone needs 2 moves. Proven shortest: true.\n"), "{rest}");
}
