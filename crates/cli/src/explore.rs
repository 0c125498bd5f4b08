//! `halma explore`.

use std::collections::HashMap;
use std::io::{self, Write};

use halma_api::explorer::{Canonical, Explored, Tally, turns};
use halma_rules::{Game, Move, Position, Rules};

use crate::input::RecordArgs;
use crate::words::count;

const EXAMPLES: &str = "Examples:
  halma explore games.hgn
  halma explore games.hgn --rules chinese-checkers --json
  halma explore games.hgn --position \"bbbbb5/bbbb6/bbb7/bb8/b9/9a/6a1aa/8aa/6aaaa/5aaaaa b 1\"";

/// Show what was played from a position in some records, and how it scored
///
/// Only games with the rules of --rules count. A position's mirror image counts with it, and so do
/// other orders of moves. The score is the mover's, in the games that have ended.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("rules", |arg| arg.help_heading("What to explore")))]
#[command(mut_arg("position", |arg| arg.help_heading("What to explore")))]
pub struct Args {
    /// Print one line of JSON, with the games and each move's games and score
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let position = args.records.assumed.position()?;
    let (rules, key) = (*position.rules(), Canonical::of(&position).key);
    let (mut tallies, mut others) = (HashMap::<Move, Tally>::new(), Others::default());
    let mut games = 0;
    let read = args.records.for_each_assuming(rules.start(), |entry| {
        entry.mention_orientation();
        let game = entry.record.game();
        games += 1;
        if *game.rules() != rules {
            others.add(game);
        } else if let Some(turn) = turns(game).find(|turn| turn.key == key) {
            tallies.entry(turn.played).or_default().add(Tally::of_game(turn.points));
        }
        Ok(())
    });
    if games > 0 {
        let explored = Explored::new(&position, tallies);
        let text =
            if args.json { serde_json::to_string(&explored)? } else { table(&position, &explored) };
        writeln!(io::stdout(), "{text}")?;
        others.mention();
    }
    read
}

/// The games that have other rules.
#[derive(Default)]
struct Others {
    games: usize,
    first: Option<Rules>,
}

impl Others {
    fn add(&mut self, game: &Game) {
        self.games += 1;
        self.first.get_or_insert(*game.rules());
    }

    fn mention(&self) {
        if let Some(rules) = self.first {
            let games = count(self.games, "game");
            _ = writeln!(io::stderr(), "left out {games} with other rules: try --rules {rules}");
        }
    }
}

fn table(position: &Position, explored: &Explored) -> String {
    let (games, turn) = (count(explored.games as usize, "game"), position.turn());
    let mut rows = vec![format!("{games} went on from here, with player {turn} to move.")];
    let width = explored.moves.iter().map(|it| it.r#move.len()).fold(4, usize::max);
    rows.extend((explored.games > 0).then(|| format!("\n{:width$}  games  share  score", "move")));
    for it in &explored.moves {
        let share = 100.0 * it.games as f64 / explored.games as f64;
        let score = it.score.map_or("-".into(), |score| format!("{:.0}%", 100.0 * score));
        rows.push(format!("{:width$}  {:5}  {share:4.0}%  {score:>5}", it.r#move, it.games));
    }
    rows.join("\n")
}
