//! `halma analyze`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use anyhow::Context;
use halma_engine::{Grade, Review, Reviewer, Verdict};
use halma_rules::{Game, Mark, NodeId, Record};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::input::{Entry, RecordArgs};
use crate::words::{player_tag, printable};

const EXAMPLES: &str = "Examples:
  halma analyze game.hgn
  halma analyze game.hgn --annotate > annotated.hgn
  halma analyze games.hgn --json";

/// Review records: grade each move, and say what was better and why
///
/// A move's loss is the winning chance that it gave away. From 0.05 it is an inaccuracy, from 0.1
/// a mistake, and from 0.2 a blunder. The same game always gets the same review.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print a line of JSON for each game, with each move's ply, best move, loss and verdict
    #[arg(long)]
    json: bool,
    /// Print each game as a record, with marks, comments and the better moves as variations
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
    /// How many positions the first search of each move looks at, 1000 to 10000000000
    #[arg(long, value_name = "N", default_value_t = Reviewer::DEFAULT_NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1000..=10_000_000_000))]
    nodes: u64,
    /// How many moves to grade at once, 1 to 256 [default, and at most: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    records: RecordArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // Each thread has a table of its own, so none is made that would only wait.
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args.threads.map_or(cores, |asked| cores.min(asked.into()));
    let mut reviewers: Vec<Reviewer> = Vec::new();
    args.records.for_each(|entry| {
        entry.mention_orientation();
        while reviewers.len() < threads.min(entry.record.game().ply()) {
            let mut reviewer = Reviewer::new();
            reviewer.set_nodes(args.nodes);
            reviewers.push(reviewer);
        }
        let review = review(&mut reviewers, entry.record.game())?;
        let text = if args.json {
            serde_json::to_string(&Summary::of(entry.record.game(), &review))?
        } else if args.annotate {
            annotate(entry.record, &review)?.to_string()
        } else {
            printable(&table(&entry, &review))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

fn review(reviewers: &mut [Reviewer], game: &Game) -> anyhow::Result<Review> {
    let (turns, progress) = (Mutex::new(Review::turns(game)), ProgressBar::new(game.ply() as u64));
    let next = || turns.lock().ok()?.next();
    let work = |reviewer: &mut Reviewer| {
        let grades = std::iter::from_fn(next).flat_map(|(before, m)| reviewer.grade(&before, m));
        grades.inspect(|_| progress.inc(1)).collect::<Vec<_>>()
    };
    let review = thread::scope(|scope| {
        let start = |reviewer| thread::Builder::new().spawn_scoped(scope, move || work(reviewer));
        let workers = reviewers.iter_mut().map(start).collect::<io::Result<Vec<_>>>()?;
        io::Result::Ok(
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("grading went well"))
                .collect(),
        )
    });
    progress.finish_and_clear();
    review.context("cannot start a thread (try fewer with --threads)")
}

#[derive(Serialize)]
struct Summary {
    moves: Vec<GradedMove>,
    /// In turn order.
    accuracy: Vec<Option<f64>>,
    turning_points: Vec<usize>,
}

#[derive(Serialize)]
struct GradedMove {
    ply: usize,
    r#move: String,
    best: String,
    loss: f64,
    verdict: &'static str,
    chance: f64,
    reasons: Vec<String>,
}

impl Summary {
    fn of(game: &Game, review: &Review) -> Summary {
        let tenths = |player| review.accuracy(player).map(|exact| (exact * 10.0).round() / 10.0);
        Summary {
            moves: review.grades().iter().map(GradedMove::of).collect(),
            accuracy: game.rules().players().map(tenths).collect(),
            turning_points: review.turning_points().into_iter().map(Grade::ply).collect(),
        }
    }
}

impl GradedMove {
    fn of(grade: &Grade) -> GradedMove {
        GradedMove {
            ply: grade.ply(),
            r#move: grade.position().action(grade.played()).to_string(),
            best: grade.position().action(grade.best()).to_string(),
            loss: grade.loss(),
            verdict: grade.verdict().as_str(),
            chance: grade.winning_chance(),
            reasons: grade.remarks().iter().map(ToString::to_string).collect(),
        }
    }
}

fn table(entry: &Entry, review: &Review) -> String {
    let rules = entry.record.game().rules();
    let short = |grade: &Grade, played: halma_rules::Move| {
        played.written(grade.position().rules().board()).to_string()
    };
    let mut lines = vec![format!("{}: {rules}\n", entry.place)];
    lines.push("round  player  move     chance   loss  verdict     best".into());
    for grade in review.grades() {
        let (round, player) = (grade.position().round(), grade.position().turn().letter());
        let (chance, loss, verdict) = (grade.winning_chance(), grade.loss(), grade.verdict());
        let played = short(grade, grade.played());
        let best =
            if verdict == Verdict::Best { String::new() } else { short(grade, grade.best()) };
        let row = format!(
            "{round:5}  {player:6}  {played:7}  {chance:6.3}  {loss:5.3}  {verdict:10}  {best}"
        );
        lines.push(row.trim_end().into());
    }

    lines.push("\nplayer  accuracy  inaccuracies  mistakes  blunders".into());
    for player in rules.players() {
        let accuracy = review.accuracy(player).map_or("-".into(), |share| format!("{share:.0}%"));
        let [slight, bad, worst] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]
            .map(|verdict| review.count(player, verdict));
        let (letter, name) = (player.letter(), entry.record.tag(&player_tag(player)).unwrap_or(""));
        let row = format!("{letter:6}  {accuracy:>8}  {slight:12}  {bad:8}  {worst:8}  {name}");
        lines.push(row.trim_end().into());
    }

    for grade in review.turning_points() {
        let (round, player) = (grade.position().round(), grade.position().turn());
        lines.push(format!("\nRound {round}, player {player}: {}", short(grade, grade.played())));
        lines.extend(grade.remarks().iter().map(|remark| format!("  {remark}")));
    }
    lines.join("\n") + "\n"
}

/// Adds to the record's own comments, marks and variations, and replaces none of them.
fn annotate(mut record: Record, review: &Review) -> anyhow::Result<Record> {
    let is_turn = |&node: &NodeId| record.action(node).is_some_and(|action| action.is_turn());
    let turns: Vec<NodeId> = record.main_line().filter(is_turn).collect();
    for (node, grade) in turns.into_iter().zip(review.grades()).rev() {
        let remarks: Vec<String> = grade.remarks().iter().map(ToString::to_string).collect();
        let Some(parent) = record.parent(node).filter(|_| !remarks.is_empty()) else { continue };
        let (comment, remarks) = (record.comment(node), remarks.join(" "));
        if !comment.contains(&remarks) {
            record.set_comment(node, &format!("{comment} {remarks}"));
        }
        let mark = match grade.verdict() {
            Verdict::Inaccuracy => Some(Mark::Inaccuracy),
            Verdict::Mistake => Some(Mark::Mistake),
            Verdict::Blunder => Some(Mark::Blunder),
            _ => None,
        };
        record.set_mark(node, record.mark(node).or(mark));
        record.add(parent, &grade.position().action(grade.best()))?;
    }
    for player in record.game().rules().players() {
        if let Some(accuracy) = review.accuracy(player) {
            let tag = format!("Accuracy{}", player.letter().to_ascii_uppercase());
            record.set_tag(&tag, &format!("{accuracy:.0}"))?;
        }
    }
    Ok(record)
}
