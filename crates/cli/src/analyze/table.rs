//! A review for a person to read.

use halma_engine::{Grade, Review, Verdict};
use halma_rules::{Move, Player};

use crate::input::Entry;
use crate::words::{count, player_tag};

/// With `own`, the turning points and lessons are only that player's.
pub fn table(entry: &Entry, review: &Review, own: Option<Player>) -> String {
    let rules = entry.record.game().rules();
    let mut lines = vec![format!("{}: {rules}\n", entry.place)];
    lines.extend(moves(review));
    lines.push("\nplayer  accuracy  inaccuracies  mistakes  blunders".into());
    for player in rules.players() {
        let accuracy = review.accuracy(player).map_or("-".into(), |share| format!("{share:.0}%"));
        let [slight, bad, worst] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder]
            .map(|verdict| review.count(player, verdict));
        let (letter, name) = (player.letter(), entry.record.tag(&player_tag(player)).unwrap_or(""));
        let row = format!("{letter:6}  {accuracy:>8}  {slight:12}  {bad:8}  {worst:8}  {name}");
        lines.push(row.trim_end().into());
    }

    for grade in own.map_or_else(|| review.turning_points(), |it| review.turning_points_of(it)) {
        let (round, player) = (grade.position().round(), grade.position().turn());
        lines.push(format!("\nRound {round}, player {player}: {}", name(grade, grade.played())));
        lines.extend(grade.remarks().iter().map(|remark| format!("  {remark}")));
    }
    for player in rules.players().filter(|&player| own.is_none_or(|own| own == player)) {
        lines.extend(lessons(review, player));
    }
    lines.join("\n") + "\n"
}

/// With its path, as in the reasons and in a record.
fn name(grade: &Grade, legal: Move) -> String {
    grade.position().action(legal).to_string()
}

fn moves(review: &Review) -> Vec<String> {
    let names = review.grades().iter().map(|grade| name(grade, grade.played()).len());
    let width = names.fold(7, usize::max);
    let row = |grade: &Grade| {
        let (round, player) = (grade.position().round(), grade.position().turn().letter());
        let (chance, loss, played) =
            (grade.winning_chance(), grade.loss(), name(grade, grade.played()));
        let (verdict, best) = match grade.verdict() {
            Verdict::Best => ("best", String::new()),
            Verdict::Good if !grade.remarks().is_empty() => ("slow", name(grade, grade.best())),
            verdict => (verdict.as_str(), name(grade, grade.best())),
        };
        let row = format!(
            "{round:5}  {player:6}  {played:width$}  {chance:6.3}  {loss:5.3}  {verdict:10}  {best}"
        );
        row.trim_end().into()
    };
    let head = format!("round  player  {:width$}  chance   loss  verdict     best", "move");
    [head].into_iter().chain(review.grades().iter().map(row)).collect()
}

fn lessons(review: &Review, player: Player) -> Vec<String> {
    let lessons = review.lessons(player);
    let head = (!lessons.is_empty()).then(|| format!("\nLessons for player {player}"));
    let rows = lessons.iter().map(|lesson| {
        let (kind, moves, worst) =
            (lesson.kind.as_str(), count(lesson.count, "move"), lesson.example);
        let (round, played) = (worst.position().round(), name(worst, worst.played()));
        format!("  {kind}, {moves}. Round {round}, {played}: {}", worst.remarks()[0])
    });
    head.into_iter().chain(rows).collect()
}
