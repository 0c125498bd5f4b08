//! Hints, analysis and reviews, and the games that get none of them.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{
    Answer, Client, Database, Server, assert_fields, each, eventually, seat, settings,
};

/// Both sides are one step from home.
const CLOSE: &str = "aaaa4/aaa5/aa6/8/a6b/6bb/5bbb/3b1bbb a 30";

#[track_caller]
fn events(answer: &Answer) -> Vec<Value> {
    assert_eq!((answer.status, answer.header("content-type")), (200, "application/x-ndjson"));
    let all = answer.text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|event| event["type"] != "ping").collect()
}

fn analyse(client: &Client, position: &Value) -> Answer {
    client.post("/api/analysis", json!({ "rules": "halma", "position": position }))
}

/// Opens a stream, and gives the connection with the first event of this type.
fn open(
    server: &Server,
    client: &Client,
    path: &str,
    body: Value,
    kind: &str,
) -> (TcpStream, Value) {
    let (mut stream, body) = (TcpStream::connect(&server.address).unwrap(), body.to_string());
    let (host, token, length) = (&server.address, &client.token, body.len());
    let head = format!("Host: {host}\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
    write!(stream, "POST {path} HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
    let lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let mut events = lines.filter_map(|line| serde_json::from_str::<Value>(&line).ok());
    let event = events.find(|event| event["type"] == kind).unwrap();
    (stream, event)
}

#[test]
fn a_hint_is_a_good_move_for_the_one_person_at_the_table() {
    let server = Server::start();
    let [ada, stranger] = server.guests();
    let close = json!({ "rules": "halma,size=8", "position": CLOSE });
    let id = ada.create(settings(&["me", "computer"], close));
    assert!(ada.game(&id)["can"].as_array().unwrap().contains(&json!("hint")));
    let hint = ada.act(&id, "hint", json!({})).ok();
    assert_eq!(hint, json!({ "ply": 0, "piece": "a4", "move": "a4-a5" }));
    stranger.act(&id, "hint", json!({})).refused(403, "no seat");
    server.visitor().act(&id, "hint", json!({})).refused(401, "session");
    ada.play(&id, 0, "a4-a5").ok();
    ada.act(&id, "hint", json!({})).refused(409, "not being played");
}

#[test]
fn a_game_against_a_person_gets_no_help_until_it_is_over() {
    let server = Server::start();
    let [ada, bob, stranger] = server.guests();
    let id = seat(&[&ada, &bob], json!({}));
    ada.play(&id, 0, "j2-h4").ok();
    let position = ada.game(&id)["position"].clone();
    assert!(!bob.game(&id)["can"].as_array().unwrap().contains(&json!("hint")));
    bob.act(&id, "hint", json!({})).refused(403, "another person");
    for client in [&ada, &bob, &stranger] {
        client.act(&id, "review", json!({})).refused(403, "another person");
    }

    analyse(&bob, &position).refused(403, "still playing");
    bob.post("/api/reviews", json!({ "moves": ["j2-h4"] })).refused(403, "still playing");
    let copy = bob.create(settings(&["computer", "me"], json!({ "position": position })));
    bob.act(&copy, "hint", json!({})).refused(403, "still playing");
    // An opening belongs to everybody else.
    events(&stranger.post("/api/reviews", json!({ "moves": ["j2-h4"] })));

    bob.act(&id, "resign", json!({})).ok();
    assert_eq!(events(&bob.act(&id, "review", json!({}))).last().unwrap()["type"], "done");
    bob.act(&copy, "hint", json!({})).ok();

    let one_screen = ada.create(settings(&["me", "me"], json!({})));
    ada.act(&one_screen, "hint", json!({})).ok();
}

#[test]
fn a_middle_game_cannot_be_carried_to_another_session() {
    let server = Server::start();
    let [ada, bob, disguised] = server.guests();
    let middle = "10/10/2bbbbb3/2bbbbb3/2bbbbb3/3aaaaa2/3aaaaa2/3aaaaa2/10/10 a 20";
    seat(&[&ada, &bob], json!({ "position": middle }));
    analyse(&disguised, &json!(middle)).refused(403, "still playing");
    let a_move_on = json!({ "position": middle, "moves": ["h5-i6"] });
    disguised.post("/api/analysis", a_move_on).refused(403, "still playing");
}

#[test]
fn an_analysis_gives_three_lines_and_the_proven_ways_home() {
    let server = Server::start();
    let ada = server.guest();
    let body = json!({ "rules": "halma,size=8", "position": CLOSE, "moves": ["a4-a3"] });
    let all = events(&ada.post("/api/analysis", body));
    let lines = &all.iter().rfind(|event| event["type"] == "lines").unwrap()["lines"];
    assert_eq!(lines.as_array().unwrap().len(), 3);
    assert_fields(
        &lines[0],
        json!({ "moves": ["d1-e1"], "chance": 1.0, "win_in": 1, "lead": null }),
    );
    let homes: Vec<_> = all.iter().filter(|event| event["type"] == "home").collect();
    assert_eq!(each(&json!(homes), "player"), json!(["a", "b"]));
    assert_eq!(homes[0]["moves"].as_array().unwrap().len(), 2);
    assert_eq!(all.last().unwrap()["type"], "done");

    let over = ada.post("/api/analysis", json!({ "moves": ["resign:a"] }));
    assert_eq!(events(&over), [json!({ "type": "done" })]);
    ada.post("/api/analysis", json!({ "moves": ["j2-h4", "j2-h4"] })).refused(422, "Move 2");
    analyse(&ada, &json!("a/b")).refused(422, "position");
}

#[test]
fn games_and_analyses_go_on_during_a_long_review_which_ends_with_its_connection() {
    let server = Server::start_with(&["--engine-threads", "1"]);
    let [ada, bob] = server.guests();
    let moves = ["h3-g4", "c8-d7", "g4-h3", "d7-c8"].repeat(490);
    let long = json!({ "rules": "halma,deadline=1000,limit=1000", "moves": moves });
    let (review, start) = open(&server, &ada, "/api/reviews", long, "start");

    let unfinished = format!("/api/reviews/{}", start["id"].as_str().unwrap());
    let tried = ada.post(&format!("{unfinished}/try"), json!({ "ply": 0, "move": "j2-h4" })).ok();
    assert_eq!(tried["move"], "j2-h4");

    let id = bob.create(settings(&["computer", "me"], json!({})));
    bob.game_when(&id, |game| game["ply"] == 1);
    let (analysis, first) = open(&server, &bob, "/api/analysis", json!({}), "lines");
    assert_eq!(first["lines"].as_array().unwrap().len(), 3);

    drop((review, analysis));
    eventually("the streams to end", || (ada.metric("halma_sockets ") == 0.0).then_some(()));
    ada.get(&unfinished).refused(404, "no such review");
}

#[test]
fn a_review_streams_in_is_kept_and_grades_another_try() {
    let database = Database::new();
    let server = Server::on(&database.location, &[]);
    let ada = server.guest();
    let game = json!({ "rules": "halma,size=8", "position": CLOSE, "moves": ["a4-b4", "d1-e1"] });
    let all = events(&ada.post("/api/reviews", game.clone()));
    assert_eq!(each(&json!(all), "type"), json!(["start", "move", "move", "done"]));
    assert_eq!((&all[0]["total"], &all[0]["positions"][0]["position"]), (&json!(2), &json!(CLOSE)));
    let missed = json!({ "kind": "missed-win", "text": "a4-a5 would have won at once.", "cells": ["a4", "a5"], "fact": { "code": "missed-win", "best": "a4-a5" } });
    assert_fields(&all[1], json!({ "best": "a4-a5", "verdict": "blunder" }));
    assert_eq!(each(&all[1]["reasons"], "line"), json!([["a4-a5"]]));
    assert_fields(&all[1]["reasons"][0], missed);
    assert_eq!(all[3]["turning_points"], json!([0]));
    assert_fields(&all[3]["players"][1], json!({ "accuracy": 100.0, "blunders": 0 }));

    drop(server);
    assert!(!database.sql("SELECT review FROM reviews")[0].contains("at once"));
    // Only a stored review could say this.
    database.sql("UPDATE reviews SET review = REPLACE(review, 'a4-a5', 'h1-h8')");
    let server = Server::on(&database.location, &[]);
    let (ada, path) = (ada.at(&server), format!("/api/reviews/{}", all[0]["id"].as_str().unwrap()));
    let again = events(&ada.post("/api/reviews", game));
    assert_eq!(again[1]["reasons"][0]["text"], "h1-h8 would have won at once.");
    assert_eq!(server.visitor().get(&path).ok()["moves"], again[3]["moves"]);

    let retry = |ply: usize, tried: &str| {
        ada.post(&format!("{path}/try"), json!({ "ply": ply, "move": tried }))
    };
    assert_eq!(retry(0, "a4-a5").ok()["verdict"], "best");
    assert_eq!(retry(0, "a4-a3").ok()["verdict"], "blunder");
    retry(0, "a4-h8").refused(422, "h8");
    retry(2, "a4-a5").refused(422, "no such ply");
    ada.get("/api/reviews/00").refused(404, "no such review");
    ada.get("/api/reviews/%00").refused(404, "no such review");
}

#[test]
fn a_review_for_three_has_progress_and_skips_resignations() {
    let server = Server::start();
    let moves = ["k3-k5", "resign:b", "m10-l10"];
    let game = json!({ "rules": "chinese-checkers,players=3", "moves": moves });
    let review = events(&server.guest().post("/api/reviews", game)).pop().unwrap();
    assert_eq!(each(&review["moves"], "index"), json!([0, 2]));
    assert_eq!(each(&review["moves"], "player"), json!(["a", "c"]));
    assert_eq!(review["players"][1]["accuracy"], Value::Null);
    assert_eq!(review["positions"][1]["progress"], json!([0.017, 0.0, 0.0]));
}

#[test]
fn new_reviews_are_limited_and_stored_ones_are_not() {
    let server = Server::start();
    let ada = server.guest();
    let review =
        |limit: usize| ada.post("/api/reviews", json!({ "rules": format!("halma,limit={limit}") }));
    let refused = (1..100).map(review).find(|answer| answer.status != 200);
    refused.unwrap().refused(429, "new reviews");
    events(&review(1));
}

#[test]
fn games_at_full_strength_hold_up_no_hint_and_no_low_level() {
    let server = Server::start_with(&["--engine-threads", "1", "--think-ms", "600000"]);
    let [ada, bob] = server.guests();
    let strongest = json!({ "kind": "computer", "level": 8 });
    let endless = ada.create(json!({ "seats": [strongest, strongest] }));
    let id = bob.create(settings(&["me", "computer"], json!({})));
    bob.play_any(&id);
    bob.game_when(&id, |game| game["ply"] == 2);
    // Nobody is watching, so it has not begun.
    assert_eq!(bob.metric("halma_thinking "), 0.0);

    let _watching = server.visitor().follow(&endless);
    eventually("its search", || (bob.metric("halma_thinking ") == 1.0).then_some(()));
    bob.act(&id, "hint", json!({})).ok();
    bob.play_any(&id);
    bob.game_when(&id, |game| game["ply"] == 4);
    assert_eq!(ada.game(&endless)["ply"], 0);
}

#[test]
fn an_analysis_has_the_lines_asked_for_a_threat_and_whole_lines_in_a_crowd() {
    let server = Server::start();
    let ada = server.guest();
    let rules = "chinese-checkers,players=3";
    let asked = json!({ "rules": rules, "lines": 5, "time": 0.5, "threat": true });
    let all = events(&ada.post("/api/analysis", asked));
    let last = |kind: &str| all.iter().rfind(|event| event["type"] == kind).unwrap();
    assert_eq!(last("lines")["lines"].as_array().unwrap().len(), 5);
    assert_eq!(last("threat")["player"], "b");
    assert_eq!(last("threat")["line"]["moves"].as_array().unwrap().len(), 9);
    ada.post("/api/analysis", json!({ "lines": 11 })).refused(422, "1 to 10 lines");
    ada.post("/api/analysis", json!({ "time": -1 })).refused(422, "seconds above 0");
}
