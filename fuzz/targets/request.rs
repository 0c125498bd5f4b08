//! The input is a route's name, a line break and a body, for a server in this process.
//!
//! Routes that think or hash a password are left out as too slow. Their bodies have the shapes of
//! `solitaire`, `moves` and `login`.
#![no_main]

use std::net::TcpListener;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use halma_fuzz::assert_fit_to_show;
use halma_rules::Record;
use halma_server::{Database, Server, Settings};
use serde_json::{Value, json};
use tokio::sync::oneshot;
use ureq::Agent;

const AT_SITE: [&str; 6] =
    ["games", "login", "setup", "solitaire", "records/read", "records/write"];
const AT_TABLE: [&str; 8] =
    ["moves", "resign", "draw", "takeback", "chat", "mute", "join", "computer"];
/// A server is replaced after this many inputs, since it keeps every game.
const INPUTS_A_SERVER: usize = 5000;

static SITE: Mutex<Option<Site>> = Mutex::new(None);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let (Some(Ok(route)), Some(body)) = (parts.next().map(str::from_utf8), parts.next()) else {
        return;
    };
    let send = || {
        let mut site = SITE.lock().unwrap();
        if let Some(worn) = site.take_if(|site| site.inputs == INPUTS_A_SERVER) {
            worn.stop();
        }
        let site = site.get_or_insert_with(Site::start);
        if AT_SITE.contains(&route) {
            site.try_at_site(route, body);
        } else if AT_TABLE.contains(&route) {
            site.try_at_table(route, body);
        }
    };
    // libFuzzer's signals come to this thread, where they would interrupt the client's reads.
    thread::scope(|scope| _ = scope.spawn(send));
});

struct Site {
    agent: Agent,
    address: String,
    token: String,
    inputs: usize,
    /// A game in play and one that waits, for as long as no request has changed them.
    tables: [Option<Value>; 2],
    stop: oneshot::Sender<()>,
    server: JoinHandle<()>,
}

impl Site {
    fn start() -> Site {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let (stop, stopped) = oneshot::channel();
        let server = thread::spawn(|| serve(listener, stopped));
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let (token, tables) = (String::new(), [None, None]);
        let mut site = Site { agent, address, token, inputs: 0, tables, stop, server };
        site.token = site.post("session", b"{}").unwrap()["token"].as_str().unwrap().into();
        site
    }

    fn stop(self) {
        drop((self.agent, self.stop));
        self.server.join().unwrap();
    }

    fn get(&self, path: &str) -> String {
        let answer = self.agent.get(format!("http://{}/api/{path}", self.address)).call().unwrap();
        assert_eq!(answer.status(), 200);
        answer.into_body().read_to_string().unwrap()
    }

    /// `None` for a refusal, which must be the sender's fault and say why.
    fn post(&self, path: &str, body: &[u8]) -> Option<Value> {
        let request = self.agent.post(format!("http://{}/api/{path}", self.address));
        let sent = request.header("authorization", format!("Bearer {}", self.token)).send(body);
        let (head, mut text) = sent.unwrap().into_parts();
        let answer: Value = serde_json::from_reader(text.as_reader()).unwrap();
        if head.status.is_success() {
            return Some(answer);
        }
        assert!(head.status.is_client_error(), "{answer}");
        assert_eq!(head.headers["content-type"], "application/problem+json");
        assert_fit_to_show(&answer["detail"].as_str().unwrap());
        None
    }

    fn post_json(&self, path: &str, body: &Value) -> Value {
        self.post(path, body.to_string().as_bytes()).expect("the server takes what it gave")
    }

    fn try_at_site(&mut self, route: &str, body: &[u8]) {
        self.inputs += 1;
        let Some(answer) = self.post(route, body) else { return };
        let read = |text: &Value| self.post_json("records/read", &json!({ "text": text }));
        match route {
            "games" => {
                self.assert_is_recorded(&answer);
                // A computer would play on.
                self.post(&format!("games/{}/abort", id(&answer)), b"{}");
            }
            "records/write" => assert_eq!(read(&answer["record"])["fault"], Value::Null),
            "records/read" if answer["fault"].is_null() => {
                // A record may hold one move twice, which a tree may not.
                let tree = answer["tree"].to_string();
                if let Some(written) = self.post("records/write", tree.as_bytes()) {
                    assert_eq!(read(&written["record"])["tree"], answer["tree"]);
                }
            }
            "records/read" => assert_fit_to_show(&answer["fault"]["detail"].as_str().unwrap()),
            _ => {}
        }
    }

    fn try_at_table(&mut self, route: &str, body: &[u8]) {
        self.inputs += 1;
        let waits = matches!(route, "join" | "computer");
        let seats = json!([{ "kind": "me" }, { "kind": if waits { "open" } else { "me" } }]);
        let before = self.tables[usize::from(waits)].take();
        let before = before.unwrap_or_else(|| {
            self.post_json("games", &json!({ "seats": seats, "order": "given" }))
        });
        let path = format!("games/{}", id(&before));
        let answer = self.post(&format!("{path}/{route}"), body);
        let after: Value = serde_json::from_str(&self.get(&path)).unwrap();
        if after["version"] == before["version"] {
            self.tables[usize::from(waits)] = Some(before);
        } else {
            assert!(answer.is_some(), "a refusal changes nothing");
            self.assert_is_recorded(&after);
        }
    }

    /// The record must be one game with the same start and moves, whatever the seats are named.
    fn assert_is_recorded(&self, game: &Value) {
        let record: Record = self.get(&format!("games/{}/record", id(game))).parse().unwrap();
        assert_eq!(record.game().start().to_string(), game["start"]);
        let moves: Vec<Value> =
            record.game().actions().iter().map(|a| a.to_string().into()).collect();
        assert!(moves.starts_with(game["moves"].as_array().unwrap()), "{record}");
    }
}

fn id(game: &Value) -> &str {
    game["id"].as_str().unwrap()
}

fn serve(listener: TcpListener, stopped: oneshot::Receiver<()>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("halma.db");
    let mut settings = Settings::new(Database::new(file.to_str().unwrap()).unwrap());
    (settings.rate_limit, settings.think_time) = (false, Duration::from_millis(1));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        Server::start(listener, settings).await.unwrap().run(async { _ = stopped.await }).await;
    });
}
