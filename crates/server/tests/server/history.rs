//! Choosing among a player's finished games, and downloading them.

use serde_json::{Value, json};

use crate::support::{Client, Server, each, play_a_round, seat};

fn finished(players: [&Client; 2], settings: Value, loser: usize) -> String {
    let id = seat(&players, settings);
    play_a_round(&id, &players);
    players[loser].act(&id, "resign", json!({})).ok();
    id
}

#[test]
fn games_are_chosen_by_opponent_rules_result_and_date() {
    let server = Server::start();
    let [ada, bob, cat] = ["ada", "Bobby", "cat"].map(|name| server.account(name));
    let won = finished([&ada, &bob], json!({ "public": true }), 1);
    let lost = finished([&cat, &ada], json!({ "public": true, "rules": "halma,size=8" }), 1);
    let private = finished([&ada, &bob], json!({ "rules": "chinese-checkers" }), 0);
    let own = |query: &str| each(&ada.get(&format!("/api/me/history?{query}")).ok()["games"], "id");
    assert_eq!(own("opponent=BOB"), json!([private, won]));
    assert_eq!(own("opponent=ada"), json!([]));
    assert_eq!(own("game=halma"), json!([lost, won]));
    assert_eq!(own("rules=halma,size=10"), json!([won]));
    assert_eq!(own("result=loss&since=2020-01-01"), json!([private, lost]));
    assert_eq!(own("until=2020-01-01T12:00%2B01:00"), json!([]));
    ada.get("/api/me/history?since=yesterday").refused(422, "not a date");

    let theirs = bob.get("/api/players/ada/history?result=win").ok();
    assert_eq!(each(&theirs["games"], "id"), json!([won]));
    let count = |client: &Client, path| client.get(path).text.matches("[Rules ").count();
    assert_eq!(count(&server.visitor(), "/api/players/ada/export"), 2);
    assert_eq!(count(&ada, "/api/players/ada/export?opponent=bob"), 1);
    assert_eq!(count(&ada, "/api/me/export?opponent=bob"), 2);
}

#[test]
fn a_filter_finds_an_old_game_behind_many_others() {
    let server = Server::start();
    let [ada, bob] = server.guests();
    let first = finished([&ada, &bob], json!({}), 1);
    (0..35).for_each(|_| _ = finished([&ada, &bob], json!({}), 0));
    let wins = ada.get("/api/me/history?result=win").ok();
    assert_eq!((each(&wins["games"], "id"), &wins["next"]), (json!([first]), &Value::Null));
    let next = &ada.get("/api/me/history?result=loss").ok()["next"];
    let rest = ada.get(&format!("/api/me/history?result=loss&before={next}")).ok();
    assert_eq!(rest["games"].as_array().unwrap().len(), 5);
}
