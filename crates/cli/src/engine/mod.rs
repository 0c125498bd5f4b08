//! `halma engine`: the engine behind the Universal Game Interface.

mod command;
mod settings;
mod thinker;

use std::io::{self, Write};

use halma_engine::Engine;
use halma_rules::text::Lines;
use halma_rules::{Game, Player};

use self::command::{Command, LONGEST_LINE, Query};
use self::settings::Settings;
use self::thinker::Thinker;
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
}

struct Session {
    name: &'static str,
    settings: Settings,
    game: Game,
    thinker: Thinker,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.start.position()?;
    let (name, engine) = match args.baseline {
        true => ("halma baseline", Engine::baseline()),
        false => ("halma", Engine::new()),
    };
    let mut session = Session {
        name,
        settings: Settings::new(*start.rules()),
        game: Game::new(start),
        thinker: Thinker::start(engine)?,
    };
    for line in Lines::of_dialogue(io::stdin(), LONGEST_LINE) {
        let command = Command::parse(&line?, &session.settings);
        let quits = matches!(command, Ok(Command::Quit));
        match command {
            Ok(command) => session.obey(command)?,
            Err(cause) => say(&format!("info string error: {cause}"))?,
        }
        if quits {
            break;
        }
    }
    Ok(session.thinker.finish()?)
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
                self.thinker.prepare(self.settings);
                say("readyok")?;
            }
            Command::NewGame => {
                self.game = Game::new(self.settings.rules.start());
                self.thinker.forget();
            }
            Command::Set(settings) => {
                if settings.rules != self.settings.rules {
                    self.game = Game::new(settings.rules.start());
                }
                self.settings = settings;
            }
            Command::Position(game) => self.game = game,
            Command::Go(go) => self.thinker.search(self.settings, self.game.clone(), &go),
            Command::Query(query) => say(&format!("response {}", self.answer(query)))?,
            Command::Stop | Command::Quit => self.thinker.stop(),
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
        }
    }
}
