//! Saved analyses.

use serde_json::{Value, json};

use crate::support::{Client, Server, assert_fields, each};

fn tree(client: &Client, record: &str) -> Value {
    client.post("/api/records/read", json!({ "text": record })).ok()["tree"].take()
}

#[test]
fn an_analysis_is_saved_shared_changed_and_deleted() {
    let server = Server::start();
    let (ada, bob) = (server.guest(), server.guest());
    let first = tree(&ada, "1. h3-g4 {<b>solid</b>} (1. j2-h4!? c8-d7) a6-b5");
    let saved = ada.post("/api/analyses", json!({ "name": " Ideas ", "tree": first })).json(201);
    let path = format!("/api/analyses/{}", saved["id"].as_str().unwrap());
    let seen = json!({ "name": "Ideas", "version": 1, "own": false, "tree": first });
    assert_fields(&server.visitor().get(&path).ok(), seen);

    let change = json!({ "name": "Plans", "tree": tree(&ada, "1. g2-f3"), "version": 1 });
    bob.post(&path, change.clone()).refused(403, "someone else");
    bob.post(&format!("{path}/delete"), json!({})).refused(403, "someone else");
    assert_eq!(ada.post(&path, change.clone()).ok()["version"], 2);
    ada.post(&path, change).refused(409, "saved elsewhere");

    let account = server.account("ada");
    ada.log_in("ada", Client::PASSWORD).ok();
    assert_eq!(each(&account.get("/api/me/analyses").ok()["analyses"], "name"), json!(["Plans"]));
    let data = account.get("/api/me/data").ok();
    assert!(data["analyses"][0]["record"].as_str().unwrap().contains("1. g2-f3"));
    assert_eq!(account.post(&format!("{path}/delete"), json!({})).status, 204);
    account.get(&path).refused(404, "no such analysis");
}

#[test]
fn names_sizes_and_counts_are_limited() {
    let server = Server::start_with(&["--rate-limit", "off"]);
    let ada = server.guest();
    let small = tree(&ada, "1. h3-g4");
    let save =
        |name: &str, tree: &Value| ada.post("/api/analyses", json!({ "name": name, "tree": tree }));
    for name in [" ", "two\nlines", &"n".repeat(81)] {
        save(name, &small).refused(422, "1 to 80 characters");
    }
    let mut large = small.clone();
    large["nodes"][1]["comment"] = "word ".repeat(50_000).into();
    save("Large", &large).refused(422, "over 200 kB");
    (0..200).for_each(|_| assert_eq!(save("One of many", &small).status, 201));
    save("Too many", &small).refused(409, "Delete one first");
}
