use crate::{assert_refused, data, halma, stdout};

#[test]
fn counts_are_the_same_on_any_number_of_threads() {
    let table = std::fs::read_to_string(data("perft.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    for row in rows.filter(|row| row[2].len() < 7) {
        for threads in ["1", "3"] {
            let args = ["perft", row[1], "--rules", row[0], "--threads", threads];
            halma(&args).assert().success().stdout(format!("{}\n", row[2]));
        }
    }
    halma(&["perft", "0", "--divide"]).assert().success().stdout("1\n");
}

#[test]
fn divide_adds_up_to_the_count() {
    let output = stdout(&halma(&["perft", "3", "--divide"]).assert().success());
    let parts = output.lines().filter_map(|line| line.split_once(' '));
    let sum: u64 = parts.map(|(_, count)| count.parse::<u64>().unwrap()).sum();
    assert!(output.ends_with(&format!("\n{sum}\n")));
    halma(&["perft", "3"]).assert().stdout(format!("{sum}\n"));
}

#[test]
fn depth_and_threads_have_limits() {
    halma(&["perft", "64", "--rules", "halma,limit=1"]).assert().success().stdout("0\n");
    assert_refused(&["perft", "1000000"], 2, "0..=64");
    assert_refused(&["perft", "3", "--threads", "0"], 2, "1..=256");
}
