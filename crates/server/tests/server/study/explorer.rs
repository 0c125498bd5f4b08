//! The opening explorer.

use halma_rules::Record;
use serde_json::{Value, json};

use crate::support::{Client, Server, each, eventually, seat};

/// Plays some moves, after which the player `loser` resigns.
fn game(players: [&Client; 2], public: bool, moves: &str, loser: usize) -> String {
    let id = seat(&players, json!({ "public": public }));
    for (ply, written) in (0..).zip(moves.split(' ')) {
        players[ply as usize % 2].play(&id, ply, written).ok();
    }
    players[loser].act(&id, "resign", json!({})).ok();
    id
}

fn after(moves: &str) -> String {
    let position = moves.parse::<Record>().unwrap().game().position().to_string();
    format!("position={}", position.replace(' ', "+"))
}

fn explored(client: &Client, query: &str, games: u64) -> Value {
    eventually("the games to be counted", || {
        Some(client.get(&format!("/api/explorer?{query}")).ok()).filter(|it| it["games"] == games)
    })
}

#[test]
fn mirror_images_and_transpositions_count_together() {
    let server = Server::start();
    let [ada, bob] = server.guests();
    game([&ada, &bob], true, "j2-h4 c8-d7 g2-f3 a6-b5", 1);
    game([&ada, &bob], true, "g2-f3 c8-d7 j2-h4 a6-b5", 1);
    game([&ada, &bob], true, "j2-h4 a6-b5", 1);
    game([&ada, &bob], true, "i1-g3 c8-d7 i4-h5 a9-c7", 0);
    let start = explored(&server.visitor(), "rules=halma", 4);
    let first = json!({ "move": "j2-h4", "games": 3, "score": 0.667 });
    assert_eq!(start["moves"], json!([first, { "move": "g2-f3", "games": 1, "score": 1.0 }]));

    let later = explored(&ada, &after("j2-h4 c8-d7 g2-f3"), 3);
    assert_eq!(each(&later["moves"], "move"), json!(["a6-b5", "b10-d8"]));
    assert_eq!(each(&later["moves"], "score"), json!([0.0, 1.0]));
    assert_eq!(later["examples"].as_array().unwrap().len(), 2);
    let mirrored = explored(&ada, &after("i1-g3 c8-d7 i4-h5"), 3);
    assert_eq!(each(&mirrored["moves"], "move"), json!(["e10-f9", "a9-c7"]));
    explored(&ada, "rules=halma,size=8", 0);
}

#[test]
fn private_games_show_only_to_their_players_and_follow_a_guest_who_logs_in() {
    let server = Server::start();
    let (ada, bob, guest) = (server.account("ada"), server.account("bob"), server.guest());
    let hidden = game([&guest, &bob], false, "h3-g4 c8-d7", 1);
    game([&bob, &ada], true, "j2-h4 c8-d7", 1);
    explored(&bob, "mine=true", 2);
    assert_eq!(explored(&bob, "mine=true&side=b", 1)["examples"][0]["id"], hidden);
    for query in ["", "player=bob", "player=ada"] {
        assert!(!explored(&bob, query, 1).to_string().contains(&hidden));
    }
    guest.log_in("ada", Client::PASSWORD).ok();
    explored(&ada, "mine=true", 2);
    explored(&bob, "mine=true", 2);

    server.visitor().get("/api/explorer?mine=true").refused(401, "");
    bob.get("/api/explorer?side=a").refused(422, "only with one of them");
    bob.get("/api/explorer?player=nobody").refused(404, "");
    bob.get("/api/explorer?depth=3").refused(400, "depth");
}

#[test]
fn a_position_from_ones_own_game_in_play_is_refused() {
    let server = Server::start();
    let [ada, bob] = server.guests();
    ada.play(&seat(&[&ada, &bob], json!({})), 0, "j2-h4").ok();
    for route in ["explorer", "explorer/book"] {
        bob.get(&format!("/api/{route}?{}", after("i1-g3"))).refused(403, "still playing");
    }
    assert!(bob.get("/api/explorer/book").ok()["moves"][0]["lead"].is_number());
}

#[test]
fn older_games_are_counted_after_the_start_and_none_twice() {
    let server = Server::start();
    let database = server.database();
    let [ada, bob] = server.guests();
    (0..3).for_each(|_| _ = game([&ada, &bob], true, "h3-g4 c8-d7", 1));
    explored(&ada, "", 3);
    let count_again = || {
        database.sql("UPDATE pulse SET explored_to = ''");
        let is_done = || database.sql("SELECT site FROM pulse WHERE explored_to IS NULL").pop();
        eventually("the older games", is_done);
        assert_eq!(ada.get("/api/explorer").ok()["games"], 3);
    };
    count_again();
    database.sql("DELETE FROM openings");
    database.sql("DELETE FROM explored");
    count_again();
}
