//! Filling the database with games, and timing the lists that pages ask for.

use std::time::Instant;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use crate::client::Client;
use crate::server::Server;
use crate::timings;

const ACCOUNTS: usize = 100;
const SAMPLES: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to store
    #[arg(long, default_value_t = 100_000)]
    games: usize,
}

/// `player0` hosts a tenth of the games. Half are public and rated. One in 200 is left open, one in
/// 200 left in play, and the rest end after two moves.
async fn store_game(players: &[Client], number: usize) -> anyhow::Result<()> {
    let other = |offset: usize| &players[1 + (number + offset) % (ACCOUNTS - 1)];
    let (host, guest) = (if number.is_multiple_of(10) { &players[0] } else { other(0) }, other(1));
    let (public, fate) = ((number / 10).is_multiple_of(2), (number / 20) % 200);
    let seats = json!([{ "kind": "me" }, { "kind": "open" }]);
    let path = host
        .create(json!({ "seats": seats, "order": "given", "public": public, "rated": public }))
        .await?;
    let steps = [
        (guest, "join", json!({})),
        (host, "moves", json!({ "ply": 0, "move": "j2-h4" })),
        (guest, "moves", json!({ "ply": 1, "move": "a9-c7" })),
        (if number.is_multiple_of(3) { host } else { guest }, "resign", json!({})),
    ];
    for (player, route, body) in steps.into_iter().take([0, 3, 4][fate.min(2)]) {
        player.post(&format!("{path}/{route}"), body).await?;
    }
    Ok(())
}

pub async fn run(server: &Server, args: &Args) -> anyhow::Result<()> {
    let (visitor, mut players) = (Client::visitor(server), Vec::new());
    for number in 0..ACCOUNTS {
        players.push(visitor.account(&format!("player{number}")).await?);
    }
    eprintln!("storing {} games", args.games);
    let storing = stream::iter(0..args.games).map(|number| store_game(&players, number));
    storing.buffer_unordered(128).try_collect::<()>().await?;

    for path in [
        "/api/lobby",
        "/api/me/games",
        "/api/me/history",
        "/api/players/player0",
        "/api/players/player0/history",
        "/api/leaderboard",
    ] {
        let mut samples = Vec::new();
        for _ in 0..SAMPLES {
            let began = Instant::now();
            players[0].get(path).await?;
            samples.push(began.elapsed());
        }
        let answer: Value = serde_json::from_slice(&players[0].get(path).await?)?;
        let lists =
            ["games", "open", "playing"].map(|name| answer[name].as_array().map_or(0, Vec::len));
        println!("{path} ({} games): {}", lists.iter().sum::<usize>(), timings::summary(samples));
    }
    Ok(())
}
