use std::fs;

use assert_cmd::assert::Assert;
use tempfile::tempdir;

use crate::lines::first_mover;
use crate::{assert_has, assert_refused, halma, stdout};

const SHORT: [&str; 4] = ["--rules", "halma,limit=20", "--movetime", "5000"];

fn check(script: &str, more: &[&str]) -> Assert {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    halma(&["check", "--engine", "cmd=sh bot.sh"]).args(more).current_dir(&folder).assert()
}

fn check_lines(on_turn: &str, more: &[&str]) -> Assert {
    check(&first_mover(on_turn), &[&["protocol=lines"], more].concat())
}

#[test]
fn good_bots_pass_every_part() {
    let own =
        halma(&["check", "--engine", "depth=1", "--rules", "chinese-checkers,players=4,teams=2"])
            .assert();
    for run in [own, check_lines(":", &SHORT)] {
        let said = stdout(&run.success());
        assert_eq!(said.lines().filter(|line| line.starts_with("ok ")).count(), 5, "{said}");
        assert_has(&said, "It would get through a tournament");
    }
}

#[test]
fn each_fault_fails_its_part_and_is_told_what_to_mend() {
    let late = r#"case $line in *' 19"'*) echo 'no such cell' >&2; exit 3;; esac"#;
    let slow = ["--movetime", "20"];
    for (run, part, advice) in [
        (check("exit 1", &[]), "starting: it ended", "Run the command by hand"),
        (check("cat >/dev/null", &["--timeout", "0.2"]), "starting: no answer", "protocol=lines"),
        (check_lines("echo hello", &[]), "legal moves: ", "standard error"),
        (check_lines("move=a1-a2", &[]), "legal moves: a1-a2", "one of the moves in \"legal\""),
        (check_lines("continue", &["--timeout", "0.1"]), "legal moves: no answer", "flush"),
        (check_lines("sleep 0.1", &slow), "time: at most", "Look at the clock"),
        (
            check_lines(late, &SHORT),
            "whole games: it ended (exit status: 3), saying: no such",
            "Mend",
        ),
    ] {
        let said = stdout(&run.code(1));
        assert_has(&said, &format!("FAILED   {part}"));
        assert_has(&said, advice);
    }
}

#[test]
fn a_bot_that_cannot_pass_fails_where_it_may_have_to() {
    let never = r#"[ "$move" = pass ] && move=a1-a2"#;
    for rules in ["chinese-checkers,players=3", "chinese-checkers"] {
        let said = stdout(&check_lines(never, &["--rules", rules]).code(1));
        assert_has(&said, "FAILED   passing");
    }
    assert_has(&stdout(&check_lines(never, &SHORT).success()), "warning  passing");
}

#[test]
fn it_needs_a_bot_and_an_opponent() {
    assert_refused(&["check"], 2, "--engine");
    assert_refused(&["check", "--engine", "--rules", "halma,players=1"], 1, "solitaire");
}
