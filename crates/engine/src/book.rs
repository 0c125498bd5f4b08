//! The opening books, which `halma-train book` computes by deep search.
//!
//! A line of a book is a position and then its best moves, with tabs between. Each move is followed
//! by a space and the mover's lead after it. Of two mirror images, only one is listed.

use halma_rules::{Move, OptionName, Position, Rules};

const HALMA: &str = include_str!("../books/halma.tsv");
const CHINESE_CHECKERS: &str = include_str!("../books/chinese-checkers.tsv");

/// No book goes further, so later positions are not looked up.
const LAST_ROUND: u32 = 20;

/// A move, and the mover's lead after it in hundredths of a move.
pub type BookMove = (Move, i32);

/// The book's moves for a position, if it has any.
pub fn moves(position: &Position) -> Vec<BookMove> {
    let book = (position.round() <= LAST_ROUND).then(|| book_for(position.rules()));
    let Some(book) = book.flatten() else { return Vec::new() };
    let mut found = Vec::new();
    for symmetry in position.rules().symmetries_in_place() {
        let Some(image) = symmetry.position(position) else { continue };
        let start = format!("{image}\t");
        let listed = book.lines().find_map(|line| line.strip_prefix(&start));
        for (played, lead) in listed.and_then(|text| read_moves(&image, text)).unwrap_or_default() {
            // A mirror undoes itself.
            let played = Move::new(symmetry.cell(played.from()), symmetry.cell(played.to()));
            if !found.contains(&(played, lead)) {
                found.push((played, lead));
            }
        }
    }
    found
}

/// The options that only say how a game ends make no difference to its first moves.
fn book_for(rules: &Rules) -> Option<&'static str> {
    let endings = [OptionName::Goal, OptionName::Deadline, OptionName::Limit, OptionName::Reply];
    let plain = endings.into_iter().fold(rules.options(), |options, name| options.without(name));
    match plain.validate().ok()? {
        plain if plain == Rules::halma() => Some(HALMA),
        plain if plain == Rules::chinese_checkers() => Some(CHINESE_CHECKERS),
        _ => None,
    }
}

/// Reads what follows `position` on its line.
pub fn read_moves(position: &Position, text: &str) -> Option<Vec<BookMove>> {
    let read = |field: &str| {
        let (played, lead) = field.split_once(' ')?;
        Some((position.resolve(&played.parse().ok()?).ok()?, lead.parse().ok()?))
    };
    text.split('\t').map(read).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn best(position: &Position) -> Option<i32> {
        moves(position).into_iter().map(|(_, lead)| lead).max()
    }

    #[test]
    fn every_line_is_reached_and_agrees_with_those_after_it() {
        for rules in [Rules::halma(), Rules::chinese_checkers()] {
            let (mut seen, mut waiting) = (HashSet::new(), vec![rules.start()]);
            while let Some(position) = waiting.pop() {
                if !seen.insert(position.to_string()) {
                    continue;
                }
                for (played, lead) in moves(&position) {
                    let next = position.after_unchecked(played);
                    assert!(position.legal_moves().contains(played), "{position}");
                    assert!(best(&next).is_none_or(|reply| lead == -reply), "{next}");
                    waiting.push(next);
                }
            }
            let lines: Vec<&str> = book_for(&rules).unwrap().lines().collect();
            assert!(lines.len() >= 100);
            for line in lines {
                let (position, _) = line.split_once('\t').unwrap();
                assert!(seen.contains(position), "{position}");
                assert!(best(&Position::parse(rules, position).unwrap()).is_some(), "{line}");
            }
        }
    }

    #[test]
    fn a_mirror_image_has_the_mirrored_moves() {
        for rules in [Rules::halma(), Rules::chinese_checkers()] {
            let mirror =
                rules.symmetries_in_place().find(|symmetry| symmetry.is_mirrored()).unwrap();
            let position = rules.start().after_unchecked(moves(&rules.start())[0].0);
            let image = mirror.position(&position).unwrap();
            let replies = |position: &Position| -> HashSet<_> {
                let reply = |(played, lead)| (position.after_unchecked(played), lead);
                moves(position).into_iter().map(reply).collect()
            };
            let mirrored = |(next, lead)| (mirror.position(&next).unwrap(), lead);
            assert!(!replies(&image).is_empty());
            assert_eq!(replies(&image), replies(&position).into_iter().map(mirrored).collect());
        }
    }

    #[test]
    fn other_endings_share_a_book_but_other_moves_do_not() {
        let has_book = |rules: &str| !moves(&rules.parse::<Rules>().unwrap().start()).is_empty();
        assert!(has_book("chinese-checkers,goal=filled,deadline=off"));
        assert!(!has_book("halma,jumps=long"));
        assert!(!has_book("chinese-checkers,players=3"));
    }
}
