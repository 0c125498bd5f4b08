//! The server keeps the time.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::{Database, Server, assert_fields, seat};

fn time_left(game: &Value, seat: usize) -> f64 {
    game["seats"][seat]["time_left"].as_f64().unwrap()
}

#[test]
fn games_end_on_time_with_nobody_connected() {
    let server = Server::start();
    let [ada, bob, cat] = server.guests();
    let clock = json!({ "clock": { "initial": 0.3, "increment": 0 } });
    let (two, three) = (seat(&[&ada, &bob], clock.clone()), seat(&[&ada, &bob, &cat], clock));

    let game = ada.game_when(&two, |game| game["status"] == "over");
    assert_fields(
        &game,
        json!({ "result": "b", "reason": "timeout", "moves": ["timeout:a"], "ply": 0 }),
    );
    assert_eq!((time_left(&game, 0), time_left(&game, 1)), (0.0, 0.3));
    ada.play(&two, 0, "j2-h4").refused(409, "over");
    let game = ada.game_when(&three, |game| game["status"] == "over");
    assert_fields(&game, json!({ "result": "c", "moves": ["timeout:a", "timeout:b"] }));
}

#[test]
fn time_while_the_server_is_down_is_not_charged() {
    const DOWN: Duration = Duration::from_secs(3);
    let database = Database::new();
    let mut server = Server::on(&database.location, &[]);
    let [ada, bob] = server.guests();
    let began = Instant::now();
    let id = seat(&[&ada, &bob], json!({ "clock": { "initial": 600, "increment": 0 } }));
    ada.game_when(&id, |game| time_left(game, 0) < 598.0);
    server.stop(Signal::KILL);
    std::thread::sleep(DOWN);

    let server = Server::on(&database.location, &[]);
    let left = time_left(&ada.at(&server).game(&id), 0);
    let up = (began.elapsed() - DOWN).as_secs_f64();
    assert!(600.0 - left <= up + 0.01, "{left} left after {up} s of service");
    ada.at(&server).game_when(&id, |game| time_left(game, 0) < left - 0.5);
}
