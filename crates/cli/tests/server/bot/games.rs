//! How people get a game with a bot, and how it behaves at the table.

use rustix::process::Signal;
use serde_json::json;

use super::{Home, challenge, exchange, tables, url};
use crate::support::{Server, assert_fields, assert_has, each, settings};

#[test]
fn it_keeps_a_table_open_while_it_has_room_and_accepts_a_rematch() {
    let (server, home) = (Server::start(), Home::new());
    let mut bot = home.start(&url(&server), "--depth 1 --live-games 1 --clock 300+2.5");
    let (table, ada) = (tables(&server, 1).remove(0), server.account("Ada"));
    assert_fields(
        &table,
        json!({ "rules": "halma", "clock": { "initial": 300, "increment": 2.5 } }),
    );
    let id = table["id"].as_str().unwrap();
    ada.act(id, "join", json!({})).ok();
    assert_eq!(exchange(&ada, id)["status"], "playing");

    let second = challenge(&server.guest(), json!({ "clock": { "initial": 60 } }));
    ada.game_when(&second, |game| game["status"] == "aborted");
    bot.await_log("as many games as it may");
    assert_eq!(ada.get("/api/lobby").ok()["open"], json!([]));

    ada.act(id, "resign", json!({})).ok();
    bot.await_result(&format!("{}/game/{id} won against Ada (resigned)\n", url(&server)));
    tables(&server, 1);
    let rematch = ada.act(id, "rematch", json!({})).ok()["id"].as_str().unwrap().to_owned();
    assert_eq!(exchange(&ada, &rematch)["status"], "playing");
    tables(&server, 0);
    ada.act(&rematch, "resign", json!({})).ok();
    tables(&server, 1);
    assert_eq!(bot.stop(Signal::TERM), Some(0));
    assert_eq!(ada.get("/api/lobby").ok()["open"], json!([]));
}

#[test]
fn it_joins_a_game_by_its_link_and_plays_it_to_the_end() {
    let (server, home) = (Server::start(), Home::new());
    let host = server.guest();
    let id = host.create(settings(&["computer", "open", "computer"], json!({})));
    let link = format!("{}/game/{id}", url(&server));
    let mut bot = home.start(&url(&server), &format!("--depth 1 --join {link}"));
    assert_eq!(bot.await_exit(), Some(0));
    let game = host.game(&id);
    assert_eq!(each(&game["seats"], "bot"), json!([false, true, false]));
    assert!(game["ply"].as_u64().unwrap() > 30, "{game}");
    let verdict = match game["result"].as_str().unwrap() {
        "b" => "won",
        "draw" if game["seats"][1]["out"].is_null() => "drew",
        _ => "lost",
    };
    assert_has(&home.read("results"), &format!("{link} {verdict} against Computer"));
}

#[test]
fn it_plays_only_its_own_rules_unless_told_otherwise() {
    let (server, home) = (Server::start(), Home::new());
    let (ada, star) = (server.guest(), json!({ "rules": "chinese-checkers" }));
    let mut bot = home.start(&url(&server), "--depth 1 --no-table");
    ada.game_when(&challenge(&ada, star.clone()), |game| game["status"] == "aborted");
    bot.await_log("it plays other rules");
    bot.stop(Signal::INT);

    // Both games take turns at one engine, which has to change boards for each move.
    let _bot = home.start(&url(&server), "--depth 1 --no-table --challenges any");
    let games = [challenge(&ada, star), challenge(&ada, json!({}))];
    for ply in [2, 4] {
        games.iter().for_each(|id| assert_eq!(exchange(&ada, id)["ply"], ply));
    }
    assert_eq!(ada.get("/api/lobby").ok()["open"], json!([]));
}

#[test]
fn it_grants_take_backs_unless_the_game_is_rated_and_declines_draws() {
    let (server, home) = (Server::start(), Home::new());
    let (_bot, ada) = (home.start(&url(&server), "--depth 1"), server.account("Ada"));
    for (rated, ply) in [(false, 0), (true, 2)] {
        let id = challenge(&ada, json!({ "rated": rated }));
        exchange(&ada, &id);
        ada.act(&id, "takeback", json!({})).ok();
        assert_eq!(ada.game_when(&id, |game| game["takeback"].is_null())["ply"], ply);
        ada.act(&id, "draw", json!({})).ok();
        assert_eq!(ada.game_when(&id, |game| game["draw"] == json!([]))["status"], "playing");
        assert_eq!(exchange(&ada, &id)["ply"], ply + 2);
    }
}

#[test]
fn the_engine_is_told_a_live_clock_but_not_a_clock_of_days() {
    let (server, home) = (Server::start(), Home::new());
    home.wrap_engine("line='go depth 1'");
    let (_bot, ada) = (home.start(&url(&server), "WRAPPED"), server.guest());
    let last_go =
        || home.read("told").lines().rfind(|line| line.starts_with("go")).unwrap().to_owned();

    exchange(&ada, &challenge(&ada, json!({ "clock": { "initial": 300, "increment": 3 } })));
    let go = last_go();
    let numbers: Vec<u32> = go.split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(go.starts_with("go p1time ") && go.ends_with(" p2inc 2500"), "{go}");
    assert!((200_000..=299_500).contains(&numbers[2]), "{go}");

    exchange(&ada, &challenge(&ada, json!({ "clock": { "days": 3 } })));
    assert_eq!(last_go(), "go movetime 2000");
}

#[test]
fn a_new_run_goes_on_with_its_games_and_replaces_its_old_table() {
    let (server, home) = (Server::start(), Home::new());
    let (mut bot, ada) = (home.start(&url(&server), "--depth 1"), server.guest());
    let id = challenge(&ada, json!({ "clock": { "days": 1 } }));
    exchange(&ada, &id);
    let old = tables(&server, 1).remove(0);
    bot.stop(Signal::KILL);
    ada.play_any(&id);

    let flags = "--depth 1 --days 2 --rules halma --rules chinese-checkers,players=4";
    let _bot = home.start(&url(&server), flags);
    ada.game_when(&id, |game| game["ply"] == 4);
    ada.game_when(old["id"].as_str().unwrap(), |game| game["status"] == "aborted");
    let open = json!(tables(&server, 2));
    assert_eq!(each(&open, "clock"), json!([{ "days": 2 }, { "days": 2 }]));
    exchange(&ada, &id);
    assert_eq!(home.read("log").matches("offering").count(), 2);
}

#[test]
fn it_claims_a_game_that_was_abandoned_a_week_ago() {
    let (database, home) = (crate::support::Database::new(), Home::new());
    let server = Server::on(&database.location, &[]);
    let robo = json!({ "name": "Robo", "password": "long enough", "bot": true });
    let (robo, ada) = (server.visitor().sign_in("/api/register", robo, 201), server.guest());
    let bob = server.guest();
    let [old, watched, recent] = [&bob, &ada, &bob].map(|who| {
        let id = crate::support::seat(&[who, &robo], json!({}));
        crate::support::play_a_round(&id, &[who, &robo]);
        id
    });
    drop(server);
    database.sql(&format!(
        "UPDATE events SET created = created - 700000000, uptime = 0 WHERE game_id <> '{recent}'"
    ));

    let server = Server::on(&database.location, &["--claim-after", "0"]);
    let (ada, bob) = (ada.at(&server), bob.at(&server));
    let mut socket = ada.sit_at(&watched);
    socket.until_present(&["a"], 0);
    let mut command = home.command(&url(&server), "--name Robo --depth 1");
    let bot = home.spawn(command.env("HALMA_BOT_PASSWORD", "long enough"));
    bot.await_result(&format!("{old} won against Guest"));
    bot.await_log("still at the table");
    for (who, id) in [(ada, watched), (bob, recent)] {
        assert_eq!(exchange(&who, &id)["ply"], 4);
    }
}

#[test]
fn a_bot_that_speaks_lines_plays_too() {
    let (server, home) = (Server::start(), Home::new());
    let script = r#"while read -r line; do echo "$line" >> told
        move=${line#*'"legal":["'}; echo "${move%%'"'*}"; done"#;
    std::fs::write(home.file("engine.sh"), script).unwrap();
    let (_bot, ada) = (home.start(&url(&server), "WRAPPED --protocol lines"), server.guest());
    let id = challenge(&ada, json!({}));
    exchange(&ada, &id);
    assert_eq!(exchange(&ada, &id)["ply"], 4);
    let told = home.read("told");
    assert_eq!((told.lines().count(), told.matches(r#""time":2.0}"#).count()), (2, 2));
}
