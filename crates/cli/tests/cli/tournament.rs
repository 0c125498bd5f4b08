use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use assert_cmd::assert::Assert;
use halma_rules::{Record, RecordReader};
use tempfile::{TempDir, tempdir};

use crate::{assert_has, halma, stderr, stdout};

const TERMS: &str = "rules = \"halma,size=8\"\ndepth = 1\nseed = 7\n";

fn engines(names: &[&str]) -> String {
    names.iter().map(|name| format!("[[engine]]\nname = '{name}'\n")).collect()
}

struct Class(TempDir);

impl Class {
    fn new(text: &str) -> Class {
        let class = Class(tempdir().unwrap());
        class.write("class.toml", text);
        class
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn path(&self, result: &str) -> PathBuf {
        self.0.path().join("class-results").join(result)
    }

    fn read(&self, result: &str) -> String {
        fs::read_to_string(self.path(result)).unwrap()
    }

    /// From another folder than the file's.
    fn run(&self, flags: &[&str]) -> Assert {
        halma(&["tournament"]).arg(self.0.path().join("class.toml")).args(flags).assert()
    }

    fn records(&self) -> Vec<Record> {
        RecordReader::new(self.read("games.hgn").as_bytes()).map(Result::unwrap).collect()
    }

    fn games_played_ever(&self) -> usize {
        self.read("journal.jsonl").lines().filter(|line| line.starts_with("{\"game\"")).count()
    }

    /// One column of the CSV file.
    fn column(&self, name: &str) -> Vec<String> {
        let csv = self.read("standings.csv");
        let index = csv.lines().next().unwrap().split(',').position(|it| it == name).unwrap();
        csv.lines().skip(1).map(|line| line.split(',').nth(index).unwrap().into()).collect()
    }

    /// The lines of the CSV file, as far as the times.
    fn standings(&self) -> Vec<String> {
        self.read("standings.csv")
            .lines()
            .map(|line| line.rsplitn(8, ',').last().unwrap().into())
            .collect()
    }
}

fn names(record: &Record) -> Vec<&str> {
    let players = record.game().rules().players();
    players.map(|player| record.tag(&format!("Player{player}")).unwrap()).collect()
}

#[test]
fn everybody_meets_from_both_sides_and_the_standings_follow_from_the_records() {
    let all = ["Ada", "Bob", "Cy", "Di"];
    let class = Class::new(&format!("{TERMS}games = 3\n{}depth = 2", engines(&all)));
    let table = stdout(&class.run(&["-j", "2"]).success());
    assert_has(&table, "halma,size=8: 4 engines, 24 games, seed 7");
    let records = class.records();
    let opening = |record: &Record| record.game().actions()[..6].to_vec();
    assert_eq!(records.iter().map(opening).collect::<HashSet<_>>().len(), 2);
    assert_eq!(records.iter().map(|r| (names(r), opening(r))).collect::<HashSet<_>>().len(), 24);

    let points = |name: &str| -> f64 {
        let own = records.iter().filter(|record| names(record).contains(&name));
        let earned = |record: &Record| match record.game().outcome().unwrap().winner() {
            Some(winner) => f64::from(names(record)[winner.index()] == name),
            None => 0.5,
        };
        own.map(earned).fold(0.0, |sum, points| sum + points)
    };
    let standings = class.standings();
    assert_eq!(standings[0], "place,name,points,games,score,wins,draws,losses,forfeits,tiebreak");
    let ranked: Vec<&str> =
        standings[1..].iter().map(|row| row.split('"').nth(1).unwrap()).collect();
    assert!(ranked.is_sorted_by(|a, b| points(a) >= points(b)), "{standings:?}");
    for name in all {
        assert_has(&standings.concat(), &format!("\"{name}\",{},12,", points(name)));
    }
}

#[test]
fn in_a_gauntlet_the_class_meets_only_the_fixed_opponents_and_elo_compares_all() {
    let class = Class::new(
        "rules = 'halma,size=8'\nnodes = 100000\nseed = 1\ngames = 4\ngauntlet = ['level 3', 'Random']
        [[engine]]\nname = 'Ada'\noptions = { Level = 1 }
        [[engine]]\nname = 'Zoe'\noptions = { Level = 5 }
        [[engine]]\nname = 'Level 3'\noptions = { Level = 3 }
        [[engine]]\nname = 'Random'\nargs = '--random'",
    );
    assert_has(&stdout(&class.run(&[]).success()), "4 engines, 16 games");
    let is_student = |name: &&str| ["Ada", "Zoe"].contains(name);
    assert!(class.records().iter().all(|it| names(it).into_iter().filter(is_student).count() == 1));
    assert_eq!(class.column("name"), ["\"Zoe\"", "\"Ada\"", "\"Level 3\"", "\"Random\""]);
    assert_eq!(class.column("place"), ["1", "2", "", ""]);
    let numbers =
        |name| -> Vec<i32> { class.column(name).iter().map(|n| n.parse().unwrap()).collect() };
    let elo = numbers("elo");
    assert!(elo[0] > elo[2] && elo[2] > elo[1] && elo[1] > elo[3], "{elo:?}");
    assert!(elo.iter().sum::<i32>().abs() <= 2 && numbers("elo_error").iter().all(|&it| it > 100));
}

#[test]
fn with_three_players_every_three_meet_and_share_a_draw() {
    let terms = "rules = 'chinese-checkers,players=3,limit=5'\ndepth = 1\n";
    let class = Class::new(&format!("{terms}{}", engines(&["a", "b", "c", "d"])));
    class.run(&[]).success();
    assert_eq!(class.records().iter().map(names).collect::<HashSet<_>>().len(), 12);
    let expected = ["a", "b", "c", "d"].map(|name| format!("1,\"{name}\",3,9,33.3,0,9,0,0,18.00"));
    assert_eq!(class.standings()[1..], expected);
}

#[test]
fn players_who_all_miss_the_deadline_share_the_point() {
    let class =
        Class::new(&format!("rules = 'halma,deadline=1'\ndepth = 1\n{}", engines(&["a", "b"])));
    class.run(&[]).success();
    assert_eq!(
        class.standings()[1..],
        ["a", "b"].map(|name| format!("1,\"{name}\",1,2,50.0,0,2,0,0,1.00"))
    );
}

#[test]
fn a_journal_cut_at_any_point_leads_to_the_same_tournament() {
    let class = Class::new(&format!("{TERMS}{}", engines(&["Åda", "Bob", "Cy"])));
    class.run(&[]).success();
    let (journal, standings, records) =
        (class.read("journal.jsonl"), class.standings(), class.records());
    let second_game = journal.match_indices("{\"game\"").nth(1).unwrap().0;
    let within_a_letter = journal.rfind('Å').unwrap() + 1;
    for length in [10, second_game, second_game + 40, within_a_letter, journal.len() - 1] {
        class.write("class-results/journal.jsonl", &journal.as_bytes()[..length]);
        class.run(&[]).success();
        assert_eq!((class.games_played_ever(), class.standings()), (6, standings.clone()));
        assert!(class.records().iter().map(Record::game).eq(records.iter().map(Record::game)));
    }
    let damaged = journal.replacen("{\"game\"", "{\"ga", 1);
    class.write("class-results/journal.jsonl", &damaged);
    assert_has(&stderr(&class.run(&[]).code(1)), "journal.jsonl, line 5 is damaged");
    assert_eq!(class.read("journal.jsonl"), damaged);
}

#[test]
fn a_changed_file_is_noticed_and_only_what_is_needed_is_played() {
    let class = Class::new(&format!("{TERMS}{}", engines(&["Ada", "Bob"])));
    let step = |text: String, flags: &[&str], played_ever: usize, counted: usize| {
        class.write("class.toml", text);
        class.run(flags).success();
        assert_eq!((class.games_played_ever(), class.records().len()), (played_ever, counted));
    };
    let refused = |text: String, words: &str| {
        let journal = class.read("journal.jsonl");
        class.write("class.toml", text);
        assert_has(&stderr(&class.run(&[]).code(1)), words);
        assert_has(&stderr(&class.run(&["--report"]).code(1)), words);
        assert_eq!(class.read("journal.jsonl"), journal);
    };
    let three = engines(&["Bob", "Al", "Ada"]);
    step(format!("{TERMS}{}", engines(&["Ada", "Bob"])), &[], 2, 2);
    step(format!("# reordered\n{TERMS}{}", engines(&["Bob", "Ada"])), &[], 2, 2);
    step(format!("{TERMS}{three}"), &[], 6, 6);
    step(format!("{TERMS}games = 4\n{}", engines(&["Ada", "Bob"])), &[], 8, 4);
    step(format!("{TERMS}{three}"), &[], 8, 6);

    let deeper = format!("{TERMS}{three}depth = 2");
    refused(
        deeper.clone(),
        "\"Ada\" has changed since it played: limits was not set and is \"depth=2\"",
    );
    step(deeper, &["--redo", "ada"], 12, 6);
    assert_has(&stderr(&class.run(&["--redo", "Eve"]).code(1)), "no engine is named \"Eve\"");
    refused(format!("{}{three}", TERMS.replace('7', "8")), "seed was 7 and is 8");
    let larger = format!("depth = 1\n{}", engines(&["Ada", "Bob"]));
    refused(larger.clone(), "rules was \"halma,size=8\" and is \"halma\"");
    step(larger, &["--restart"], 14, 2);
}

#[test]
fn names_stay_text() {
    let hostile = ["=1+1", "</script><b>\"x\",", "\u{202e}evil", "跳棋"];
    let class = Class::new(&format!("name = '<i>'\n{TERMS}{}", engines(&hostile)));
    let table = stdout(&class.run(&[]).success());
    assert_has(&table, "\\u{202e}evil");
    let (csv, page) = (class.read("standings.csv"), class.read("index.html"));
    assert!(csv.starts_with('\u{feff}'));
    assert_has(&csv, ",\"'=1+1\",");
    assert_has(&csv, ",\"</script><b>\"\"x\"\",\",");
    assert_eq!(page.matches("</script>").count(), 2);
    assert!(!page.contains("<b>") && !page.contains("<i>") && !table.contains('\u{202e}'));
    let records = class.records();
    let recorded = [hostile[0], hostile[1], " evil", hostile[3]];
    assert_eq!(records.iter().flat_map(names).collect::<HashSet<_>>(), recorded.into());
}

#[test]
fn the_file_may_be_saved_as_windows_saves_it() {
    let text = format!("{TERMS}{}", engines(&["José", "Bob"])).replace('\n', "\r\n");
    let class = Class::new(&format!("\u{feff}{text}"));
    let table = stdout(&class.run(&[]).success());
    assert_has(&table, "José");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, text.chars().map(|letter| letter as u8).collect::<Vec<u8>>()] {
        class.write("class.toml", bytes);
        class.run(&[]).success().stdout(table.clone());
    }
}

#[test]
fn a_bad_file_is_refused_before_anything_is_written() {
    let two = engines(&["Ada", "Bob"]);
    let many: String = (0..30).map(|n| engines(&[&n.to_string()])).collect();
    for (text, words) in [
        (format!("\n\nmovetme = 5\n{two}"), "class.toml, line 3: unknown field `movetme`"),
        (format!("{two}rules = 'halma'"), "line 5: unknown field `rules`"),
        (format!("{two}[[engine]]\ncmd = 'x'"), "missing field `name`"),
        (format!("name = “Class”\n{two}"), "the line has curly quotes"),
        (format!("depth = '1'\n{two}"), "expected a whole number"),
        (format!("{two}cmd = 5"), "cmd is a line of text, or a list of words"),
        (format!("{two}cmd = []"), "engine \"Bob\": cmd: the list is empty"),
        (format!("{two}cmd = \"a 'b\""), "close every quote"),
        (format!("{two}options = {{ Level = [1] }}"), "option Level: give a word"),
        (format!("movetime = 0\n{two}"), "movetime: give a whole number from 1 to 86400000"),
        (format!("clock = 'soon'\n{two}"), "clock: a clock is seconds plus an increment"),
        (format!("games = -2\n{two}"), "games: give a whole number from 1 to 10000"),
        (format!("timeout = nan\n{two}"), "timeout: give a number of seconds"),
        (format!("rules = 'halma,players=1'\n{two}"), "solitaire"),
        (format!("rules = 'chinese-checkers,players=6'\n{many}"), "would play 3562650 games"),
        (format!("{two}[[engine]]\nname = \"\\u001b[2J\""), "one line of plain text"),
        (format!("gauntlet = ['Cy']\n{two}"), "gauntlet: no engine is named \"Cy\""),
        (format!("gauntlet = ['Ada', 'Bob']\n{two}"), "and not all of them"),
        (format!("{two}protocol = 'json'"), "protocol: the protocols are ugi and lines"),
        (engines(&["Ada", "ada "]), "two engines are named"),
        (engines(&["Ada"]), "it needs 2 to 200 engines"),
    ] {
        let class = Class::new(&text);
        assert_has(&stderr(&class.run(&[]).code(1).stdout("")), words);
        assert!(!class.path("").exists());
    }
}

#[cfg(unix)]
mod with_scripted_engines {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[test]
    fn broken_engines_forfeit_and_the_rest_play_on() {
        let class = Class::new(&format!(
            "{TERMS}{}options = {{ Levle = 3 }}
            [[engine]]\nname = 'missing'\ncmd = './nothing'
            [[engine]]\nname = 'lost'\ndir = 'nowhere'
            [[engine]]\nname = 'crasher'\ndir = 'my bot'\ncmd = ['sh', 'bot.sh']",
            engines(&["Ada", "Bob"])
        ));
        class.write(
            "my bot/bot.sh",
            "while read -r line; do case $line in ugi) echo ugiok;; isready) echo readyok;;
                go*) printf 'out of \\033[1mcheese' >&2; exit 3;; quit) exit;; esac; done",
        );
        let run = class.run(&[]).success();
        assert_has(&stderr(&run), "warning: Bob: there is no option Levle");
        assert_has(&stderr(&run), "warning: lost: it does not start");
        assert_has(
            &stdout(&run),
            "missing forfeited 8 games, first by crash: cannot start ./nothing",
        );
        assert_has(&stdout(&run), "saying: out of \\u{1b}[1mcheese");
        // One that never moved gets no point from the others' forfeits.
        let last = [
            "3,\"crasher\",0,8,0.0,0,0,8,4,0.00",
            "3,\"lost\",0,8,0.0,0,0,8,8,0.00",
            "3,\"missing\",0,8,0.0,0,0,8,8,0.00",
        ];
        assert_eq!(class.standings()[3..], last);
        assert_eq!(class.column("forfeit_wins"), ["6", "6", "0", "0", "0"]);
        let played: f64 =
            class.column("played_score").iter().map(|it| it.parse::<f64>().unwrap()).sum();
        assert_eq!((played, &class.column("elo")[2..]), (100.0, &[""; 3].map(String::from)[..]));
        let records = class.records();
        let void = records.iter().find(|record| names(record) == ["lost", "missing"]).unwrap();
        assert_eq!(void.game().outcome(), None);
        assert_has(&void.to_string(), "a forfeits, crash");
        assert_has(&class.read("index.html"), "All forfeit.");
    }

    #[test]
    fn a_change_to_a_bots_files_is_noticed_until_it_plays_again() {
        let bot = "cmd = 'sh bot.sh'\nprotocol = 'lines'\n";
        let class = Class::new(&format!(
            "{TERMS}{}{bot}{}{bot}dir = 'bob'",
            engines(&["Ada"]),
            engines(&["Bob"])
        ));
        let script = crate::lines::first_mover("echo $move >> log");
        for name in ["bot.sh", "bob/bot.sh", "bob/lib/weights", "bob/log"] {
            class.write(name, &script);
        }
        assert!(!stdout(&class.run(&[]).success()).contains("forfeited"));
        class.write("bob/bot.sh", &script);
        assert!(!stdout(&class.run(&[]).success()).contains("changed"));

        class.write("bot.sh", format!("{script}\n"));
        class.write("bob/lib/weights", "better");
        let table = stdout(&class.run(&["--report"]).success());
        assert_has(&table, "Ada has changed since it played: bot.sh.");
        assert_has(&table, "Bob has changed since it played: lib/weights.");
        assert_has(&class.read("index.html"), "Bob has changed");
        let table = stdout(&class.run(&["--redo", "Ada", "--redo", "Bob"]).success());
        assert!(!table.contains("changed"), "{table}");
    }

    #[test]
    fn a_bot_that_is_handed_in_late_is_noticed_and_one_that_never_answers_is_given_up() {
        let class = Class::new(&format!(
            "{TERMS}games = 6\ntimeout = 3\n{}cmd = 'sh bot.sh'\nprotocol = 'lines'\nmovetime = 1",
            engines(&["Ada", "Late"])
        ));
        class.run(&[]).success();
        class.write("bot.sh", "echo >> starts; cat > /dev/null");
        assert_has(&stdout(&class.run(&[]).success()), "Late has changed since it played: bot.sh");
        let table = stdout(&class.run(&["--redo", "Late"]).success());
        assert_has(&table, "Late forfeited 6 games, first by hang");
        // One start is the tournament's check.
        assert_eq!(fs::read_to_string(class.0.path().join("starts")).unwrap().len(), 3);
    }

    #[test]
    fn a_run_that_is_interrupted_or_killed_goes_on_where_it_was() {
        let class = Class::new(&format!(
            "{TERMS}timeout = 600\n{}cmd = 'sh cy.sh'",
            engines(&["Ada", "Bob", "Cy"])
        ));
        let script = "while read -r line; do
            case $line in go*) [ -e hold ] && : > held && continue;; esac; echo \"$line\"; done";
        class.write("cy.sh", format!("{script} | '{}' engine", env!("CARGO_BIN_EXE_halma")));
        class.write("hold", "");
        let [hold, held] = ["hold", "held"].map(|name| class.0.path().join(name));
        for signal in [Signal::KILL, Signal::INT] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_halma"));
            command.args(["tournament", "class.toml"]).current_dir(&class.0);
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            while fs::remove_file(&held).is_err() {
                assert_eq!(child.try_wait().unwrap(), None);
                std::thread::sleep(Duration::from_millis(20));
            }
            let (second, report) = (class.run(&[]), class.run(&["--report"]));
            // On Windows, a lock on the journal would have kept the report from reading it.
            let unlocked = fs::File::open(class.path("journal.jsonl")).unwrap().try_lock();
            kill_process(Pid::from_child(&child), signal).unwrap();
            let output = child.wait_with_output().unwrap();
            unlocked.unwrap();
            assert_has(&stderr(&second.code(1)), "another run is playing");
            assert_has(&stdout(&report), "2 of 6 games");
            assert_eq!(output.stdout == report.get_output().stdout, signal == Signal::INT);
        }
        fs::remove_file(hold).unwrap();
        let run = class.run(&[]).success();
        assert_has(&stderr(&run), "going on after 2 of 6 games");
        assert!(!stdout(&run).contains("forfeited"));
        assert_eq!(class.games_played_ever(), 6);
    }
}
