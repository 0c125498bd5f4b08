//! The `halma` binary, run as its users run it: a module a subcommand.

mod analyze;
#[cfg(unix)]
mod check;
mod copies;
mod engine;
mod explore;
mod family;
mod help;
mod limits;
#[cfg(unix)]
mod lines;
mod manual;
mod matches;
mod messy;
mod moves;
mod perft;
mod play;
mod replay;
#[cfg(unix)]
mod signals;
mod site;
mod solve;
mod tournament;

use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;

/// The binary with these arguments, and nothing on its standard input.
fn halma(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halma"));
    command.args(args).env_remove("CLICOLOR_FORCE").timeout(Duration::from_secs(300));
    command
}

fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// Asserts that the command prints no result, and fails with this status and these words.
#[track_caller]
fn assert_refused(args: &[&str], status: i32, words: &str) {
    let run = halma(args).assert().code(status).stdout("");
    assert_has(&stderr(&run), words);
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no \"{part}\" in:\n{text}");
}

/// The path of one of the rules' test files.
fn data(name: &str) -> String {
    format!("{}/../rules/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))
}
