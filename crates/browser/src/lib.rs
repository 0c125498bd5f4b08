//! The server's stand-in in a browser, built as WebAssembly.
//!
//! It answers the API's routes for what needs no other person. It stores nothing itself: a request
//! brings what it needs from the browser's storage, and the reply says what to store. The pages'
//! `lib/local/` is the other side.
//!
//! It is built twice. Without the feature `engine` it is small, and replies `needs_engine` to all
//! that a first move does not need.

mod games;
#[cfg(feature = "engine")]
mod progress;
mod request;
mod saved;
#[cfg(feature = "engine")]
mod study;
#[cfg(feature = "engine")]
mod thinking;
#[cfg(target_arch = "wasm32")]
mod wasm;

use halma_api::{Fault, Refusal, Words, board, options, positions};
use serde_json::json;

use self::request::{Failure, Reply, Request, Result};

/// What the worker that runs the module provides.
pub trait Host: Words {
    /// Passes on an event of a stream, as JSON.
    fn send(&self, event: &str);
}

/// The reply to a request, both as JSON.
pub fn reply(request: &str, host: &dyn Host) -> String {
    let request = serde_json::from_str(request).map_err(Failure::from);
    match request.and_then(|request| answer(&request, host)) {
        Ok(reply) => serde_json::to_string(&reply).expect("a reply can be written as JSON"),
        // The small module has no words, so the other one is asked, and refuses too.
        Err(Failure::Refused(refusal)) if cfg!(feature = "engine") => problem(&refusal, host),
        Err(_) => r#"{"needs_engine":true}"#.into(),
    }
}

fn problem(refusal: &Refusal, words: &dyn Words) -> String {
    let cause = match refusal {
        Refusal::Table(halma_table::Refusal::Broken(cause)) => Some(cause),
        _ => None,
    };
    let problem = json!({ "code": json!(refusal)["code"], "detail": refusal.words(words) });
    json!({ "problem": problem, "cause": cause }).to_string()
}

fn answer(request: &Request, host: &dyn Host) -> Result<Reply> {
    match &*request.route {
        "GET /api/board" => Reply::of(&board::describe(&request.query()?)?),
        "GET /api/options" => Reply::of(&options::menus(&request.query()?)?),
        "GET /api/position" => Reply::of(&positions::situation(&request.query()?)?),
        "GET /api/strength" => games::read_strength(request),
        "GET /api/me/games" | "GET /api/me/history" => games::list(request, |_| true),
        "POST /api/games" => games::create(request),
        "GET /api/games/{id}/positions" => {
            Reply::of(&positions::Positions::of(request.open_game()?.table()))
        }
        _ => games::change(request).unwrap_or_else(|| with_engine(request, host)),
    }
}

#[cfg(feature = "engine")]
use study::answer as with_engine;

#[cfg(not(feature = "engine"))]
fn with_engine(_: &Request, _: &dyn Host) -> Result<Reply> {
    Err(Failure::NeedsEngine)
}
