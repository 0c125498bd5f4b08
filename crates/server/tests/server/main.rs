//! The real server, through its HTTP API.
//!
//! The tests use SQLite, or PostgreSQL if `HALMA_TEST_POSTGRES` holds the URL of one on which they
//! may make databases. `.ci/with-postgres cargo test --test server -- --include-ignored` sets one up.
//! The tests of mail are ignored too, since they need Python's aiosmtpd.
#![cfg(unix)]

mod access;
mod accidents;
mod accounts;
mod clocks;
mod club;
mod cluster;
mod competitions;
mod deletion;
mod durability;
mod export;
mod family;
mod follow_ups;
mod games;
mod guests;
mod history;
mod languages;
mod limits;
mod lists;
mod lobby;
mod local_games;
mod messy;
mod names;
mod notices;
#[cfg(target_os = "linux")]
mod postgres;
mod pruning;
mod runner;
mod security;
mod sessions;
mod stored;
mod study;
#[allow(dead_code, reason = "the binary's tests use the rest")]
mod support;
mod table;
