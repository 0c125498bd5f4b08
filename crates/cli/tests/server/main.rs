//! The real server, through its HTTP API.
//!
//! The tests use SQLite, or PostgreSQL if `HALMA_TEST_POSTGRES` holds the URL of one on which they
//! may make databases. `.ci/with-postgres cargo test --test server -- --include-ignored` sets one up.
#![cfg(unix)]

mod access;
mod accounts;
mod admin;
mod bot;
mod clocks;
mod cluster;
mod durability;
mod games;
mod limits;
mod lists;
mod messy;
mod security;
mod startup;
mod stored;
mod study;
mod support;
mod table;
