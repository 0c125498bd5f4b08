//! `halma engine`: the engine behind the Universal Game Interface.

mod command;
mod go;
mod search_thread;
mod settings;

use std::io::{self, Write};

use halma_engine::Engine;
use halma_rules::text::Lines;
use halma_rules::{Game, Player};
use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use self::command::{Command, LONGEST_LINE, Query};
use self::search_thread::SearchThread;
use self::settings::Settings;
use crate::setup::PositionArgs;

const EXAMPLES: &str = "Examples:
  printf 'position startpos moves h3-g4\\ngo movetime 500\\n' | halma engine
  halma engine --rules chinese-checkers,players=3
  halma engine --baseline";

/// Speak UGI, the engine protocol, on standard input and output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    start: PositionArgs,
    /// Play as the fixed baseline that engines are measured against
    #[arg(long)]
    baseline: bool,
    /// Play any legal move, each as likely as any other
    #[arg(long, conflicts_with = "baseline")]
    random: bool,
}

/// For one line, which may have half a million words.
const MOST_FAULTS_TOLD: usize = 10;

struct Session {
    name: &'static str,
    is_random: bool,
    settings: Settings,
    game: Game,
    searches: SearchThread,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.start.position()?;
    let (name, engine) = match args.baseline {
        _ if args.random => ("halma random", Engine::baseline()),
        true => ("halma baseline", Engine::baseline()),
        false => ("halma", Engine::new()),
    };
    let mut session = Session {
        name,
        is_random: args.random,
        settings: Settings::new(*start.rules()),
        game: Game::new(start),
        searches: SearchThread::start(engine)?,
    };
    for line in Lines::of_dialogue(io::stdin(), LONGEST_LINE) {
        let command = Command::parse(&line?, &session.settings, session.game.position());
        let quits = matches!(command, Ok(Command::Quit));
        match command {
            Ok(command) => session.obey(command)?,
            Err(cause) => say(&format!("info string error: {cause}"))?,
        }
        if quits {
            break;
        }
    }
    Ok(session.searches.finish()?)
}

/// Writes whole lines at once, so that the two threads' lines never mix.
fn say(lines: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(format!("{lines}\n").as_bytes())?;
    out.flush()
}

impl Session {
    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Nothing => {}
            Command::Ugi => {
                let (name, version) = (self.name, env!("CARGO_PKG_VERSION"));
                say(&format!("id name {name} {version}\nid author the halma developers"))?;
                say(&format!("{}\nugiok", self.settings.declarations()))?;
            }
            Command::IsReady => {
                self.searches.prepare(self.settings);
                say("readyok")?;
            }
            Command::NewGame => {
                self.game = Game::new(self.settings.rules.start());
                self.searches.forget();
            }
            Command::Set(settings) => {
                if settings.rules != self.settings.rules {
                    self.game = Game::new(settings.rules.start());
                }
                self.settings = settings;
            }
            Command::Position(game) => self.game = game,
            Command::Go(mut go) => {
                if self.is_random {
                    let seed = self.settings.seed.unwrap_or_else(rand::random);
                    let seed = seed.rotate_left(16) ^ self.game.ply() as u64;
                    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
                    go.narrow(self.game.position(), |moves| moves.choose(&mut random).copied());
                }
                for fault in go.faults.iter().take(MOST_FAULTS_TOLD) {
                    say(&format!("info string error: {fault}"))?;
                }
                self.searches.search(self.settings, self.game.clone(), &go);
            }
            Command::Query(query) => say(&format!("response {}", self.answer(query)))?,
            Command::Stop | Command::Quit => self.searches.stop(),
        }
        Ok(())
    }

    fn answer(&self, query: Query) -> String {
        let outcome = self.game.outcome();
        match query {
            Query::FirstPlayersTurn => (self.game.position().turn() == Player::A).to_string(),
            Query::GameOver => outcome.is_some().to_string(),
            Query::Result => match outcome.map(|outcome| outcome.winner()) {
                Some(Some(winner)) => format!("p{}win", winner.index() + 1),
                Some(None) => "draw".into(),
                None => "none".into(),
            },
            Query::Places => {
                let places = self.game.rules().players().map(|player| self.game.place(player));
                let words = places.map(|place| place.map_or("none".into(), |p| p.to_string()));
                words.collect::<Vec<_>>().join(" ")
            }
        }
    }
}
