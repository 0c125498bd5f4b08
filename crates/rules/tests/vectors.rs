//! The expected values in `tests/data`.

use halma_rules::{Action, Game, Kernel, Position, Rules, perft_with};

/// Deeper rows are for benchmarks.
const MOST_LEAVES: u64 = 150_000_000;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap_or_else(|e| panic!("{text}: {e}"))
}

#[test]
fn perft_counts_on_every_kernel() {
    for row in rows(include_str!("data/perft.tsv")) {
        let start = row[0].parse::<Rules>().unwrap().start();
        let (depth, count) = (row[1].parse().unwrap(), row[2].parse().unwrap());
        let kernels = match count {
            0..5_000_000 => Kernel::available(),
            5_000_000..MOST_LEAVES if !start.rules().long_jumps() => vec![Kernel::best()],
            _ => vec![],
        };
        for kernel in kernels {
            assert_eq!(perft_with(kernel, &start, depth), count, "{row:?} on {kernel}");
        }
    }
}

#[test]
fn legal_moves() {
    for line in include_str!("data/moves.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str().unwrap();
        let position = position(field("rules"), field("position"));
        let board = position.rules().board();
        let mut found: Vec<String> =
            position.legal_moves().iter().map(|m| m.written(board).to_string()).collect();
        let mut expected: Vec<&str> = field("moves").split_whitespace().collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{position:?}");
        assert_eq!(position.rules().to_string(), field("rules"));
    }
}

#[test]
fn illegal_moves_are_refused_with_their_cause() {
    for row in rows(include_str!("data/illegal.tsv")) {
        let words = match row[3] {
            "nothing to jump over" => "nothing to jump over",
            "the cell is taken" => "is taken",
            "not that player's turn" => "not their turn",
            "no piece there" => "no stone on e5",
            "no such cell" => "no cell k5",
            "a step after a jump" => "h4 to h5 is a step",
            "ends where it began" => "end where it began",
            "there are moves" => "only when you have no move",
            "not one of the six directions" => "six directions",
            "a peg may not leave its goal" | "nor in mid-chain" => "cannot leave its destination",
            "another player's goal" => "another player's triangle",
            "a barred corner" => "corner",
            other => panic!("no message is expected for {other}"),
        };
        let mut game = Game::new(position(row[0], row[1]));
        let before = game.clone();
        let message = game.apply(&row[2].parse::<Action>().unwrap()).unwrap_err().to_string();
        assert!(message.contains(words), "{row:?}: {message}");
        assert_eq!(game, before);
    }
}
