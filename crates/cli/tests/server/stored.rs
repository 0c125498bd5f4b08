//! What earlier versions stored still opens, whole. `tools/fixtures.py` made each folder of
//! `tests/stored`, and none may be changed.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Client, Database, Server, halma};

fn entries(folder: &Path, wanted: impl Fn(&PathBuf) -> bool) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<PathBuf> = all.filter(wanted).collect();
    assert!(!found.is_empty(), "{}", folder.display());
    found
}

fn versions() -> Vec<PathBuf> {
    entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"), |path| path.is_dir())
}

fn json_lines(text: &str) -> Value {
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

/// A later version may add fields, but nothing else.
fn assert_kept(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                let place = format!("{place}.{name}");
                assert_kept(now.get(name).expect(&place), then, &place);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_kept(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn databases_of_every_version_open_whole_and_play_on() {
    for version in versions() {
        let database = Database::new();
        let answers = if database.is_postgres() {
            database.sql(&fs::read_to_string(version.join("postgres.sql")).unwrap());
            "postgres.jsonl"
        } else {
            fs::copy(version.join("sqlite.db"), &database.location).unwrap();
            "sqlite.jsonl"
        };
        let server = Server::on(&database.location, &[]);
        let login = json!({ "name": "ann", "password": Client::PASSWORD });
        let ann = server.visitor().sign_in("/api/login", login, 200);
        let answers = json_lines(&fs::read_to_string(version.join(answers)).unwrap());
        let answers = answers.as_array().unwrap();
        for answer in answers {
            let path = answer[0].as_str().unwrap();
            assert_kept(&ann.get(path).ok(), &answer[1], path);
        }
        let waiting =
            answers.iter().map(|answer| &answer[1]).find(|game| game["your_turn"] == true);
        let id = waiting.unwrap()["id"].as_str().unwrap();
        ann.play_any(id);
        ann.game_when(id, |game| game["ply"] == 2);
    }
}

#[test]
fn records_of_every_version_replay_as_they_did() {
    let is_result = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "replayed");
    for result in versions().iter().flat_map(|version| entries(version, is_result)) {
        let record = result.with_extension("hgn");
        let replay = halma(&["replay", "--json"]).arg(&record).output().unwrap();
        let then = fs::read_to_string(result).unwrap();
        let now = String::from_utf8(replay.stdout).unwrap();
        assert_kept(&json_lines(&now), &json_lines(&then), record.to_str().unwrap());
    }
}

#[test]
fn tournaments_of_every_version_keep_their_games() {
    for version in versions() {
        let (results, journal) = (tempfile::tempdir().unwrap(), version.join("journal.jsonl"));
        let now = |name: &str| fs::read_to_string(results.path().join(name)).unwrap();
        fs::copy(&journal, results.path().join("journal.jsonl")).unwrap();
        let mut command = halma(&["tournament", "--output"]);
        let run = command.arg(results.path()).arg(version.join("class.toml")).output().unwrap();
        assert!(run.status.success(), "{run:?}");
        assert_eq!(now("journal.jsonl"), fs::read_to_string(journal).unwrap());
        assert_eq!(now("games.hgn"), fs::read_to_string(version.join("class.hgn")).unwrap());
    }
}
