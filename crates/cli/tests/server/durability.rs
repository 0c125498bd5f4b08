//! No acknowledged move is ever lost, and none is played twice.

use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Client, Database, Link, Server, assert_fields, eventually, seat, settings};

/// Plays random moves until the server is gone, and returns the moves as last acknowledged.
fn play_until_gone(client: &Client, mut game: Value, seed: u64, count: &AtomicUsize) -> Vec<Value> {
    let mut random = StdRng::seed_from_u64(seed);
    let path = format!("/api/games/{}/moves", game["id"].as_str().unwrap());
    loop {
        let chosen = game["legal"].as_array().unwrap().choose(&mut random).expect("a move");
        let body = json!({ "ply": game["ply"], "move": chosen }).to_string();
        match client.try_send("POST", &path, body.as_bytes()) {
            Ok(answer) => game = answer.ok(),
            Err(_) => return game["moves"].as_array().unwrap().clone(),
        }
        count.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn every_acknowledged_move_survives_sigkill_at_random_moments() {
    let (database, mut random) = (Database::new(), StdRng::seed_from_u64(1));
    let mut server = Server::on(&database.location, &[]);
    let ada = server.guest();
    let endless = json!({ "rules": "halma,size=16,deadline=1000,limit=1000" });
    let ids: Vec<String> =
        (0..8).map(|_| ada.create(settings(&["me", "me"], endless.clone()))).collect();
    let computers = ada.create(settings(&["computer"; 2], json!({})));

    for life in 0..6 {
        let (ada, count) = (&ada.at(&server), &AtomicUsize::new(0));
        let games: Vec<Value> = ids.iter().map(|id| ada.game(id)).collect();
        let enough = random.random_range(10..150);
        let acknowledged: Vec<Vec<Value>> = thread::scope(|scope| {
            let playing = (8 * life..).zip(games);
            let playing = playing
                .map(|(seed, game)| scope.spawn(move || play_until_gone(ada, game, seed, count)));
            let playing: Vec<_> = playing.collect();
            eventually("moves", || (count.load(Ordering::Relaxed) >= enough).then_some(()));
            server.stop(Signal::KILL);
            playing.into_iter().map(|player| player.join().unwrap()).collect()
        });

        server = Server::on(&database.location, &[]);
        let ada = ada.at(&server);
        for (id, acknowledged) in ids.iter().zip(acknowledged) {
            let stored = ada.game(id)["moves"].as_array().unwrap().clone();
            assert!(stored.starts_with(&acknowledged), "{stored:?} lacks some of {acknowledged:?}");
            assert!(stored.len() <= acknowledged.len() + 1);
        }
    }
    ada.at(&server).game_when(&computers, |game| game["status"] == "over");
}

/// Kills a server while its computer thinks and a clock runs. `heir` must then finish both, once.
pub fn assert_work_is_taken_over(database: &Database, heir: impl FnOnce() -> Server) {
    let mut server = Server::on(&database.location, &["--think-ms", "60000"]);
    let [ada, bob] = server.guests();
    let seats = json!([{ "kind": "me" }, { "kind": "computer", "level": 8 }]);
    let thought =
        ada.create(settings(&["me"; 2], json!({ "seats": seats, "rules": "halma,size=16" })));
    let timed = seat(&[&ada, &bob], json!({ "clock": { "initial": 2 } }));
    ada.play_any(&thought);
    server.stop(Signal::KILL);

    let heir = heir();
    let ada = ada.at(&heir);
    assert_eq!(ada.game_when(&thought, |game| game["ply"] == 2)["version"], 3);
    assert_eq!(
        ada.game_when(&timed, |game| game["status"] == "over")["moves"],
        json!(["timeout:a"])
    );
}

#[test]
fn computers_and_clocks_carry_on_after_sigkill() {
    let database = Database::new();
    assert_work_is_taken_over(&database, || Server::on(&database.location, &[]));
}

/// Has each client send its own move for each of ten plies at once. They must share the seats.
pub fn race(clients: &[Client], id: &str) {
    for ply in 0..10 {
        let (legal, start) = (&clients[0].game(id)["legal"], &Barrier::new(clients.len()));
        let statuses: Vec<u16> = thread::scope(|scope| {
            let send = |(index, client): (usize, Client)| {
                scope.spawn(move || {
                    start.wait();
                    client.play(id, ply, legal[index].as_str().unwrap()).status
                })
            };
            let sending: Vec<_> = clients.iter().cloned().enumerate().map(send).collect();
            sending.into_iter().map(|sent| sent.join().unwrap()).collect()
        });
        assert_eq!(statuses.iter().filter(|&&status| status == 409).count(), clients.len() - 1);
        let winner = statuses.iter().position(|&status| status == 200).expect("one is taken");
        for client in clients {
            assert_fields(&client.game(id), json!({ "ply": ply + 1, "last_move": legal[winner] }));
        }
    }
}

#[test]
fn of_moves_raced_for_one_ply_exactly_one_is_taken() {
    let server = Server::start();
    let ada = server.guest();
    race(&vec![ada.clone(); 4], &ada.create(settings(&["me", "me"], json!({}))));
}

/// Between `fail` and `mend` the server must refuse moves, and afterwards carry on by itself.
fn assert_outage_is_survived(server: &Server, fail: impl FnOnce(), mend: impl FnOnce()) {
    let ada = server.guest();
    let id = ada.create(settings(&["me", "computer"], json!({})));
    let mut socket = ada.follow(&id);
    assert_eq!(socket.next()["ply"], 0);
    let health_is =
        |status| eventually("/healthz", || (ada.get("/healthz").status == status).then_some(()));

    fail();
    let refused = ada.play(&id, 0, "j2-h4");
    refused.refused(503, "database");
    assert_eq!(refused.header("retry-after"), "1");
    server.visitor().post("/api/session", json!({})).refused(503, "database");
    health_is(503);

    mend();
    health_is(200);
    assert_eq!(ada.game(&id)["ply"], 0);
    ada.play(&id, 0, "h3-g4").ok();
    assert_eq!(socket.next()["moves"], json!(["h3-g4"]));
    socket.until(|game| game["ply"] == 2);
}

#[test]
fn a_lost_database_gives_503_and_the_server_recovers() {
    let database = Database::new();
    let link = Link::to(&database);
    assert_outage_is_survived(&Server::on(&link.location, &[]), || link.cut(), || link.mend());
}

/// A limit of 0 on the size of files makes the kernel refuse every write, as a full disk does.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_503_and_the_server_recovers() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let database = Database::sqlite();
    let (server, usual) = (Server::on(&database.location, &[]), getrlimit(Resource::Fsize));
    let limit = |limit| _ = prlimit(Some(server.pid()), Resource::Fsize, limit).unwrap();
    assert_outage_is_survived(
        &server,
        || limit(Rlimit { current: Some(0), ..usual }),
        || limit(usual),
    );
    assert_eq!(database.sql("PRAGMA integrity_check"), ["ok"]);
}
