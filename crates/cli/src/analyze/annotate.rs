//! A review written into its record.

use halma_engine::{Review, Verdict};
use halma_rules::{Mark, NodeId, Record};

/// Adds to the record's own comments, marks and variations, and replaces none of them.
pub fn annotate(mut record: Record, review: &Review) -> anyhow::Result<Record> {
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
