//! Writing a record.

use std::fmt;

use super::{NodeId, Record, tags};

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        tags::write(f, "Rules", &game.rules().to_string())?;
        if *game.start() != game.rules().start() {
            tags::write(f, "Position", &game.start().to_string())?;
        }
        self.tags().try_for_each(|(name, value)| tags::write(f, name, value))?;
        match game.outcome() {
            Some(outcome) => {
                tags::write(f, "Result", &outcome.to_string())?;
                tags::write(f, "Reason", outcome.reason().as_str())?;
            }
            None => tags::write(f, "Result", "*")?,
        }
        let mut phrases = Vec::from_iter(braced(self.comment(NodeId::START)));
        if let Some(&first) = self.children(NodeId::START).first() {
            self.write_line(first, &mut phrases);
        }
        writeln!(f)?;
        write_wrapped(f, &phrases)
    }
}

impl Record {
    /// Adds the line that begins with `first`, and all its variations.
    fn write_line(&self, first: NodeId, phrases: &mut Vec<String>) {
        let mut numbered = None;
        for at in std::iter::successors(Some(first), |&at| self.children(at).first().copied()) {
            let node = &self.nodes[at.0];
            let Some((parent, action)) = &node.origin else { continue };
            let mut phrase = action.to_string();
            if action.is_turn() && numbered.replace(node.round) != Some(node.round) {
                let dots = if node.opens_round { "." } else { "..." };
                phrase = format!("{}{dots} {phrase}", node.round);
            }
            phrase.extend(node.mark.map(|mark| mark.to_string()));
            phrases.extend(braced(&node.preface));
            phrases.push(phrase);
            phrases.extend(braced(&node.comment));
            match self.children(*parent) {
                [main, others @ ..] if *main == at => {
                    others.iter().for_each(|&other| self.write_variation(other, phrases));
                }
                _ => {}
            }
        }
    }

    fn write_variation(&self, first: NodeId, phrases: &mut Vec<String>) {
        let start = phrases.len();
        self.write_line(first, phrases);
        let end = phrases.len() - 1;
        phrases[start].insert(0, '(');
        phrases[end].push(')');
    }
}

fn braced(comment: &str) -> Option<String> {
    (!comment.is_empty()).then(|| format!("{{{comment}}}"))
}

/// Lines break between phrases only, so no line begins with a comment's own text.
fn write_wrapped(f: &mut fmt::Formatter<'_>, phrases: &[String]) -> fmt::Result {
    let mut column = 0;
    for phrase in phrases {
        let width = phrase.chars().count();
        if column > 0 {
            let fits = column + 1 + width <= LINE_WIDTH;
            f.write_str(if fits { " " } else { "\n" })?;
            column = if fits { column + 1 } else { 0 };
        }
        f.write_str(phrase)?;
        column += width;
    }
    if phrases.is_empty() { Ok(()) } else { writeln!(f) }
}
