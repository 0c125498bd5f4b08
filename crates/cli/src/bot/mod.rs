//! `halma bot`.

mod account;
mod args;
mod pace;
mod player;
mod policy;
mod remote;
mod socket;
mod steward;
mod thinker;
mod trouble;
mod view;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Context;
use serde_json::json;
use url::{Host, Url};

pub use self::args::Args;
use self::player::Player;
use self::policy::Policy;
use self::remote::{Remote, Session};
use self::thinker::Thinker;
use self::trouble::note;
use self::view::Summary;
use crate::arena;

/// What all of a bot's games share.
struct Bot {
    session: Session,
    thinker: Thinker,
    stop: Arc<AtomicBool>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let policy = Policy::new(&args.games)?;
    let remote = Remote::new(args.server.clone(), args.ca_file.as_deref())?;
    let stop = arena::stop_on_interrupt()?;
    let (thinker, engine) = Thinker::new(&args.engine, policy.rules[0], stop.clone())?;
    let name = args.name.unwrap_or_else(|| account::name_for(&engine.unwrap_or_default()));
    if is_exposed(&args.server) {
        note("warning: over http://, others on the network can read the bot's password");
    }
    let session = account::sign_in(remote, &name, args.password_file.as_deref())?;
    note(format!("logged in to {} as {}", args.server, session.name));

    let bot = Bot { session, thinker, stop };
    let result = match &args.games.join {
        Some(id) => play_one(&bot, id),
        None => steward::run(&bot, &policy),
    };
    bot.session.log_out();
    result
}

fn play_one(bot: &Bot, id: &str) -> anyhow::Result<()> {
    let joined = bot.session.post::<Summary>(&format!("games/{id}/join"), &json!({}));
    joined.with_context(|| format!("cannot join {id}"))?;
    note(format!("seated at {}", bot.session.link(id)));
    Player::new(bot, id).play()?;
    if bot.stop.load(Relaxed) {
        // This frees the seat if the game has not started, and is refused if it has.
        let _ = bot.session.post::<Summary>(&format!("games/{id}/leave"), &json!({}));
    }
    Ok(())
}

fn is_exposed(server: &Url) -> bool {
    server.scheme() == "http"
        && match server.host() {
            Some(Host::Ipv4(address)) => !address.is_loopback(),
            Some(Host::Ipv6(address)) => !address.is_loopback(),
            host => host != Some(Host::Domain("localhost")),
        }
}
