//! Several servers on one PostgreSQL database.

use rustix::process::Signal;
use serde_json::json;

use crate::durability::{assert_work_is_taken_over, race};
use crate::support::{Database, Link, Server, assert_fields, eventually, seat, settings};

fn two_servers(database: &Database) -> [Server; 2] {
    std::thread::scope(|scope| {
        // Both at once, so that they also race to make the tables.
        let starting = [(); 2].map(|()| scope.spawn(|| Server::on(&database.location, &[])));
        starting.map(|server| server.join().unwrap())
    })
}

#[test]
#[ignore = "needs PostgreSQL"]
fn players_on_different_servers_see_each_other() {
    let database = Database::postgres();
    let [one, mut other] = two_servers(&database);
    let (ada, bob) = (one.guest(), other.guest());
    let mut lobby = bob.socket("/api/live?lobby=true");
    lobby.until(|message| message["type"] == "lobby");
    let id = ada.create(settings(&["me", "open"], json!({ "public": true })));
    lobby.until(|message| message["type"] == "lobby");

    let mut at_ada = ada.sit_at(&id);
    bob.act(&id, "join", json!({ "name": "Bob" })).ok();
    assert_eq!(at_ada.until(|game| game["status"] == "playing")["seats"][1]["name"], "Bob");
    let mut at_bob = bob.sit_at(&id);
    at_ada.until_present(&["a", "b"], 0);
    at_bob.until_present(&["a", "b"], 0);

    ada.play(&id, 0, "j2-h4").ok();
    bob.play(&id, 1, "a9-c7").ok();
    at_bob.until(|game| game["ply"] == 1);
    at_ada.until(|game| game["ply"] == 2);
    ada.act(&id, "chat", json!({ "text": "hello" })).ok();
    at_bob.until(|chat| chat["lines"][0]["text"] == "hello");
    ada.register("Ada");
    at_bob.until(|game| game["seats"][0]["name"] == "Ada");

    other.stop(Signal::KILL);
    at_ada.until_present(&["a"], 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_moves_raced_on_two_servers_exactly_one_is_taken() {
    let database = Database::postgres();
    let [one, other] = two_servers(&database);
    let ada = one.guest();
    race(&[ada.clone(), ada.at(&other)], &ada.create(settings(&["me", "me"], json!({}))));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn each_timeout_happens_and_is_rated_once() {
    let database = Database::postgres();
    let [one, other] = two_servers(&database);
    let (ada, bob) = (one.account("Ada"), other.account("Bob"));
    let timed = json!({ "rated": true, "clock": { "initial": 0.5 } });
    let ids: Vec<String> = (0..12).map(|_| seat(&[&ada, &bob], timed.clone())).collect();
    for id in &ids {
        let game = ada.game_when(id, |game| game["status"] == "over");
        assert_fields(&game, json!({ "moves": ["timeout:a"], "version": 3 }));
        assert_eq!(bob.game(id)["seats"], game["seats"]);
    }
    assert_eq!(ada.get("/api/players/Bob").ok()["ratings"][0]["games"], 12);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn another_server_takes_over_the_computers_and_clocks_of_one_that_dies() {
    let database = Database::postgres();
    let other = Server::on(&database.location, &[]);
    assert_work_is_taken_over(&database, || other);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_was_cut_off_tells_its_sockets_what_they_missed() {
    let database = Database::postgres();
    let link = Link::to(&database);
    let (one, other) = (Server::on(&database.location, &[]), Server::on(&link.location, &[]));
    let (ada, bob) = (one.guest(), other.guest());
    let id = seat(&[&ada, &bob], json!({}));
    let mut at_bob = bob.sit_at(&id);
    at_bob.until(|message| message["type"] == "chat");

    link.cut();
    eventually("the cut to show", || (bob.get("/healthz").status == 503).then_some(()));
    ada.play_any(&id);
    let _at_ada = ada.sit_at(&id);
    link.mend();
    let (mut moved, mut met) = (false, false);
    at_bob.until(|message| {
        moved |= message["ply"] == 1;
        met |= message["connected"] == json!(["a", "b"]);
        moved && met
    });
}
