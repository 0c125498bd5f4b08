//! Growing an opening book, one deep search at a time.
//!
//! The next position to search is the one that good play is likeliest to reach: the one whose way
//! from the start gives up least. What a search finds is carried back to the moves before it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use fastrand::Rng;
use halma_engine::training::{BookMove, read_moves};
use halma_engine::{Line, Score};
use halma_rules::{Game, Move, Position, Rules};

use crate::contender::{Contender, HELP};

/// What each ply counts as giving up, in hundredths of a move. Less makes a narrower, longer book.
const PLY_COST: i32 = 3;

/// Make an opening book, or add to one.
#[derive(clap::Args)]
pub struct Args {
    rules: Rules,
    #[arg(help = HELP)]
    contender: String,
    /// The book. It is written after every search.
    #[arg(long)]
    out: PathBuf,
    /// How many positions it should have.
    #[arg(long, default_value_t = 250)]
    positions: usize,
    /// How many moves to keep for each.
    #[arg(long, default_value_t = 4)]
    moves: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(args.rules.player_count() == 2, "a book is for two players");
    let path = args.out.display();
    let text = match fs::read_to_string(&args.out) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        text => text.with_context(|| format!("cannot read {path}"))?,
    };
    let mut book = Book::read(args.rules, &text).with_context(|| format!("{path} is no book"))?;
    let mut player = Contender::new(args.rules, &args.contender)?;
    player.training.engine.set_lines(args.moves);
    player.training.engine.set_table_size(128);
    while book.0.len() < args.positions {
        let position = book.next(args.rules);
        book.0.insert(position, search(&mut player, position)?);
        book.back_up();
        fs::write(&args.out, book.text()).with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}

fn search(player: &mut Contender, position: Position) -> anyhow::Result<Vec<BookMove>> {
    // Where two moves lead to mirror images, one stands for both.
    let mut distinct: Vec<Move> = position.legal_moves().iter().collect();
    distinct.sort_by_cached_key(|&played| listed(&position.after_unchecked(played)).to_string());
    distinct.dedup_by_key(|played| listed(&position.after_unchecked(*played)));
    player.training.engine.new_game();
    let analysis = player.think_among(&Game::new(position), distinct, &mut Rng::with_seed(0));
    let book_move = |line: &Line| match line.score() {
        Score::Lead(lead) => Ok((line.moves()[0], lead)),
        _ => bail!("{position} is past the opening"),
    };
    analysis.lines().iter().map(book_move).collect()
}

/// Of a position and its mirror image, the one that a book lists.
fn listed(position: &Position) -> Position {
    let images =
        position.rules().symmetries_in_place().filter_map(|symmetry| symmetry.position(position));
    images.min_by_key(Position::to_string).unwrap_or(*position)
}

/// Each listed position's moves, best first.
struct Book(HashMap<Position, Vec<BookMove>>);

impl Book {
    fn read(rules: Rules, text: &str) -> Option<Book> {
        let entry = |line: &str| {
            let (position, moves) = line.split_once('\t')?;
            let position = Position::parse(rules, position).ok()?;
            Some((position, read_moves(&position, moves)?))
        };
        text.lines().map(entry).collect::<Option<_>>().map(Book)
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for position in self.earliest_first() {
            let board = position.rules().board();
            text += &position.to_string();
            for &(played, lead) in &self.0[&position] {
                text += &format!("\t{} {lead}", played.written(board));
            }
            text.push('\n');
        }
        text
    }

    fn earliest_first(&self) -> Vec<Position> {
        let mut positions: Vec<Position> = self.0.keys().copied().collect();
        positions.sort_by_cached_key(|it| (it.round(), it.turn(), it.to_string()));
        positions
    }

    /// Gives each move that stays in the book the value of the best reply.
    fn back_up(&mut self) {
        for position in self.earliest_first().into_iter().rev() {
            let mut moves = self.0[&position].clone();
            for (played, lead) in &mut moves {
                if let Some(replies) = self.0.get(&listed(&position.after_unchecked(*played))) {
                    *lead = -replies[0].1;
                }
            }
            moves.sort_by_key(|&(_, lead)| Reverse(lead));
            self.0.insert(position, moves);
        }
    }

    /// The position just outside the book whose way from the start gives up least.
    fn next(&self, rules: Rules) -> Position {
        let mut costs = HashMap::from([(rules.start(), 0)]);
        for position in self.earliest_first() {
            let (Some(cost), moves) = (costs.remove(&position), &self.0[&position]) else {
                continue;
            };
            for &(played, lead) in moves {
                let next = listed(&position.after_unchecked(played));
                let least = costs.entry(next).or_insert(i32::MAX);
                *least = (cost + PLY_COST + moves[0].1 - lead).min(*least);
            }
        }
        let cheapest = costs.into_iter().min_by_key(|(it, cost)| (*cost, it.to_string()));
        cheapest.map_or(rules.start(), |(position, _)| position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_that_is_made_in_two_runs_is_the_same_as_in_one() {
        let make = |runs: &[usize]| {
            let name = format!("halma-book-{}-{}", std::process::id(), runs.len());
            let out = std::env::temp_dir().join(name);
            for &positions in runs {
                let (rules, contender) = (Rules::halma(), "nodes=3000".into());
                run(&Args { rules, contender, out: out.clone(), positions, moves: 3 }).unwrap();
            }
            let text = fs::read_to_string(&out).unwrap();
            fs::remove_file(out).unwrap();
            text
        };
        let whole = make(&[12]);
        assert_eq!(whole.lines().count(), 12);
        assert_eq!(make(&[5, 12]), whole);
    }
}
