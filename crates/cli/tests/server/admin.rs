//! `halma admin`, beside a running server.

use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::json;

use crate::support::{Client, Database, Server, assert_has, halma, settings};

fn admin(database: &Database, args: &[&str]) -> Assert {
    halma(&["admin"]).args(args).args(["--db", &database.location]).assert()
}

#[track_caller]
pub fn assert_fails(run: Assert, words: &str) {
    assert_has(&String::from_utf8_lossy(&run.code(1).stdout("").get_output().stderr), words);
}

#[test]
fn a_backup_taken_while_running_can_be_served() {
    let database = Database::new();
    let server = Server::on(&database.location, &[]);
    let ada = server.guest();
    ada.create(settings(&["computer"; 6], json!({})));
    let id = ada.create(settings(&["me", "me"], json!({})));
    let played = ada.play_any(&id);

    let copy = Database::new();
    let file = copy.files.path().join("halma.db").to_str().unwrap().to_owned();
    admin(&database, &["backup", &file]).success();
    assert_fails(admin(&database, &["backup", &file]), "exists");
    ada.play_any(&id);
    if copy.is_postgres() {
        Command::new("pg_restore").args(["--dbname", &copy.location, &file]).assert().success();
    }
    let restored = Server::on(&copy.location, &[]);
    assert_eq!(ada.at(&restored).game(&id), played);
}

#[test]
fn a_reset_password_and_a_ban_take_effect_at_once() {
    let database = Database::new();
    let server = Server::on(&database.location, &[]);
    let (ada, visitor) = (server.account("Ada"), server.visitor());
    ada.create(settings(&["me", "open"], json!({ "public": true })));
    assert_fails(admin(&database, &["ban", "Bob"]), "no account is named \"Bob\"");

    let reset = admin(&database, &["reset-password", "ada"]).success();
    let password = str::from_utf8(&reset.get_output().stdout).unwrap().trim();
    ada.get("/api/me/games").refused(401, "Log in");
    visitor.log_in("Ada", Client::PASSWORD).refused(401, "wrong");
    let ada = visitor.sign_in("/api/login", json!({ "name": "Ada", "password": password }), 200);

    admin(&database, &["ban", "Ada"]).success();
    ada.get("/api/me/games").refused(401, "Log in");
    visitor.log_in("Ada", password).refused(403, "banned");
    assert_eq!(visitor.get("/api/lobby").ok()["open"], json!([]));
    admin(&database, &["unban", "Ada"]).success();
    visitor.log_in("Ada", password).ok();
}

#[test]
fn a_database_from_before_bots_can_be_looked_after_and_served() {
    let database = Database::new();
    Server::on(&database.location, &[]).account("Ada");
    database.sql("ALTER TABLE users DROP COLUMN bot");
    database.sql("DELETE FROM _sqlx_migrations WHERE version = 3");
    admin(&database, &["unban", "Ada"]).success();
    let server = Server::on(&database.location, &[]);
    assert_eq!(server.visitor().log_in("Ada", Client::PASSWORD).ok()["user"]["bot"], false);
}

#[test]
fn a_mistyped_path_makes_no_database() {
    let database = Database::sqlite();
    assert_fails(admin(&database, &["ban", "Ada"]), "cannot open the database");
    assert_eq!(database.files.path().read_dir().unwrap().count(), 0);
}
