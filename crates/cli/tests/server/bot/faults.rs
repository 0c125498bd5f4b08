//! A bot whose server, network or engine fails.

use std::fs;
use std::sync::atomic::Ordering::Relaxed;

use rustix::process::Signal;
use serde_json::json;

use super::front::Front;
use super::{Home, challenge, exchange, url};
use crate::support::{Database, Server, assert_has, eventually};

#[test]
fn it_plays_on_when_the_server_is_killed_while_it_thinks() {
    let (database, home) = (Database::new(), Home::new());
    let mut server = Server::on(&database.location, &[]);
    let (front, ada) = (Front::new(&server, false), server.guest());
    home.wrap_engine("while [ -e hold ]; do : > held; sleep 0.05; done");
    let bot = home.start(&front.url, "WRAPPED --depth 1");
    let id = challenge(&ada, json!({ "clock": { "initial": 600 } }));
    exchange(&ada, &id);

    fs::write(home.file("hold"), "").unwrap();
    ada.play_any(&id);
    eventually("the engine to think", || home.file("held").exists().then_some(()));
    server.stop(Signal::KILL);
    fs::remove_file(home.file("hold")).unwrap();
    bot.await_log("sending the move again");

    let server = Server::on(&database.location, &[]);
    front.lead_to(&server);
    let ada = ada.at(&server);
    assert_eq!(exchange(&ada, &id)["ply"], 6);
    assert_eq!(exchange(&ada, &challenge(&ada, json!({})))["ply"], 2);
    assert_eq!(home.read("told").matches("\ngo ").count(), 4);
}

#[test]
fn a_move_whose_answer_is_lost_is_played_once_and_dropped_sockets_come_back() {
    let (server, home) = (Server::start(), Home::new());
    let (front, ada) = (Front::new(&server, false), server.guest());
    let _bot = home.start(&front.url, "--depth 1");
    let id = challenge(&ada, json!({}));
    front.controls.lose_answer.store(true, Relaxed);
    exchange(&ada, &id);
    assert_eq!(exchange(&ada, &id)["moves"].as_array().unwrap().len(), 4);
    assert_eq!(front.controls.moves_sent.load(Relaxed), 3);
    for ply in [6, 8] {
        front.drop_connections();
        assert_eq!(exchange(&ada, &id)["ply"], ply);
    }
}

#[test]
fn it_plays_over_tls_only_with_a_server_that_it_trusts() {
    let (server, home) = (Server::start(), Home::new());
    let (front, other) = (Front::new(&server, true), Front::new(&server, true));
    let trusting = |front: &Front| format!("--depth 1 --ca-file {}", front.authority().display());
    let refused = home.command(&front.url, &trusting(&other)).output().unwrap();
    assert_eq!(refused.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&refused.stderr), "invalid peer certificate");

    let (_bot, ada) = (home.start(&front.url, &trusting(&front)), server.guest());
    let id = challenge(&ada, json!({}));
    ada.sit_at(&id).until_present(&["a", "b"], 0);
    exchange(&ada, &id);
    assert_eq!(exchange(&ada, &id)["ply"], 4);
}

#[test]
fn an_engine_that_dies_or_errs_is_restarted_and_asked_again() {
    let (server, home) = (Server::start(), Home::new());
    home.wrap_engine(
        "if [ ! -e died ]; then : > died; kill -9 0
        elif [ ! -e erred ]; then : > erred; echo 'position startpos'; fi",
    );
    let (_bot, ada) = (home.start(&url(&server), "WRAPPED --depth 1"), server.guest());
    let id = challenge(&ada, json!({ "clock": { "initial": 600 } }));
    assert_eq!(exchange(&ada, &id)["ply"], 2);
    assert_has(&home.read("log"), "restarting the engine after a fault, crash");
    assert_has(&home.read("log"), "restarting the engine after a fault, illegal");
}

#[test]
fn an_engine_that_would_think_for_ever_is_told_to_stop() {
    let (server, home) = (Server::start(), Home::new());
    home.wrap_engine("line='go infinite'");
    let (_bot, ada) = (home.start(&url(&server), "WRAPPED --movetime 1"), server.guest());
    assert_eq!(exchange(&ada, &challenge(&ada, json!({ "clock": { "initial": 600 } })))["ply"], 2);
    assert_has(&home.read("told"), "go movetime 1\nstop\n");
}

#[test]
fn an_engine_that_always_fails_leaves_nobody_waiting() {
    let (server, home) = (Server::start(), Home::new());
    home.wrap_engine("[ -e broken ] && kill -9 0");
    let (bot, ada) = (home.start(&url(&server), "WRAPPED --depth 1"), server.guest());
    let live = json!({ "clock": { "initial": 600 } });
    let begun = challenge(&ada, live.clone());
    exchange(&ada, &begun);
    fs::write(home.file("broken"), "").unwrap();
    assert_eq!(exchange(&ada, &begun)["moves"][3], "resign:b");
    assert_eq!(exchange(&ada, &challenge(&ada, live))["status"], "aborted");
    bot.await_log("giving up, crash");
}
