use std::fs;

use tempfile::tempdir;

use crate::{assert_has, assert_refused, halma, stdout};

#[test]
fn every_shell_gets_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = stdout(&halma(&["completions", shell]).assert().success());
        assert_has(&script, "tournament");
        assert_has(&script, "password-file");
    }
    assert_refused(&["completions", "dos"], 2, "bash");
}

#[test]
fn the_manual_has_a_page_for_each_command_that_it_names() {
    let folder = tempdir().unwrap();
    halma(&["manual", "man1"]).current_dir(&folder).assert().success();
    let page = |name: &str| fs::read_to_string(folder.path().join("man1").join(name)).unwrap();
    let main = page("halma.1").replace("\\-", "-");
    let named: Vec<&str> = main.lines().filter_map(|line| line.strip_suffix("(1)")).collect();
    assert!(named.contains(&"halma-bot"), "{main}");
    for name in named {
        assert_has(&page(&format!("{name}.1")), ".SH EXAMPLES\n.nf\n");
    }
    assert_has(&page("halma-admin-ban.1"), ".TH HALMA-ADMIN-BAN 1");
}
