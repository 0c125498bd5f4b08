use crate::{assert_has, assert_refused, halma, stdout};

#[test]
fn the_binary_and_every_command_show_examples() {
    let help = stdout(&halma(&["--help"]).assert().success());
    assert_has(&help, "Examples:");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<&str> = names.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"replay"), "{names:?}");
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = stdout(&halma(&[name, "--help"]).assert().success());
        let examples = help.split_once("Examples:").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("halma {name}")), "{name} has no example:\n{help}");
    }
}

#[test]
fn wrong_usage_is_status_2() {
    assert_refused(&["fly"], 2, "fly");
    assert_refused(&["moves", "--fast"], 2, "--fast");
    assert_refused(&["replay"], 2, "FILE");
}
