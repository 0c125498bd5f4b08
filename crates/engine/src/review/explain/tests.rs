//! No search is involved here: any legal move can stand in for the best one.

use std::collections::HashSet;

use halma_rules::{Rules, Shape};

use super::*;
use crate::{RemarkKind, SolveOptions, solve};

fn said(rules: &str, position: &str, played: &str, best: &str) -> Vec<String> {
    let rules: Rules = rules.parse().unwrap();
    let position = Position::parse(rules, position).unwrap_or(rules.start());
    let [played, best] = [played, best].map(|m| position.resolve(&m.parse().unwrap()).unwrap());
    explain(&position, &[played], &[best], 0.74).iter().map(Remark::to_string).collect()
}

#[test]
fn sentences_name_the_cells_and_the_counts() {
    let alone = "halma,size=8,players=1";
    assert_eq!(
        said(alone, "aaaa4/aaa5/aa6/8/a7/8/8/8 a 1", "a4-b4", "a4-a5"),
        ["a4-a5 would have won at once."]
    );
    assert_eq!(
        said(alone, "aaaa4/aaa5/aa6/8/8/a7/8/8 a 1", "a3-a2", "a3-a4"),
        ["This finish takes 2 moves more: home in 4, but in 2 with a3-a4."]
    );
    let ladder = "bbbbb5/bbbb6/bbb7/bb8/b9/9a/6a1aa/8aa/6aaaa/5aaaaa a 2";
    assert_eq!(
        said("halma", ladder, "j1-h3", "j1-h3-f5"),
        ["The chain could have gone on from h3 to f5."]
    );
    assert_eq!(
        said("halma", ladder, "j5-j6", "j1-h3-f5"),
        ["A chain was there: j1-h3-f5 makes 2 jumps and gains more ground."]
    );
    assert_eq!(
        said("halma", "", "j5-i6", "f1-e2"),
        ["The engine rates f1-e2 about 0.7 moves better."]
    );
}

fn after(position: &Position, legal: Move) -> Position {
    let mut next = *position;
    next.play(legal).unwrap();
    next
}

/// The moves that a remark names, in order.
fn named(remark: &Remark) -> Vec<Action> {
    let text = remark.to_string();
    let words = text.split([' ', ',', '.']).filter(|word| word.contains('-'));
    words.map(|word| word.parse().unwrap()).collect()
}

/// Ground gained, measured afresh from the corner of the goal that is furthest from the home.
fn gain(position: &Position, played: Move) -> i32 {
    let (rules, mover) = (position.rules(), position.turn());
    let apart = |a: Cell, b: Cell| match (rules.board().coord(a), rules.board().coord(b)) {
        _ if rules.board().shape() == Shape::Star => rules.board().distance(a, b) as i32,
        (a, b) => (a.file() - b.file()).abs() + (a.rank() - b.rank()).abs(),
    };
    let from_home = |&cell: &Cell| rules.home(mover).iter().map(|h| apart(h, cell)).sum::<i32>();
    let tip = rules.goal(mover).iter().max_by_key(from_home).unwrap();
    apart(played.from(), tip) - apart(played.to(), tip)
}

fn greedy_line(position: &Position, first: Move) -> Vec<Move> {
    let (mut now, mut line) = (after(position, first), vec![first]);
    while let Some(next) = now.legal_moves().iter().max_by_key(|&legal| gain(&now, legal))
        && line.len() < 6
    {
        now = after(&now, next);
        line.push(next);
    }
    line
}

/// Whether what `remark` says can be seen on the board.
fn is_true(remark: &Remark, before: &Position, played: Move, best: Move) -> bool {
    let (rules, mover, text) = (before.rules(), before.turn(), remark.to_string());
    let (now, otherwise, moves) = (after(before, played), after(before, best), named(remark));
    let names_best = moves.first().is_some_and(|first| before.resolve(first) == Ok(best));
    let is_possible = |position: &Position| position.resolve(moves.last().unwrap()).is_ok();
    let rival_could = || is_possible(&before.with_turn(now.turn()).unwrap());
    let name = |cell| rules.board().coord(cell);
    let winner = |position: &Position| position.outcome().and_then(|outcome| outcome.winner());
    let (&last, way) = remark.line().split_last().unwrap();
    let before_last = way.iter().fold(*before, |position, &legal| after(&position, legal));
    let end = after(&before_last, last);
    let ends_in_chain = || before_last.resolve(moves.last().unwrap()) == Ok(last);
    let is_late = |player| {
        let (own, left) = (end.pieces(player), rules.deadline().unwrap() + 1 - end.round());
        let way = |cell| rules.moves_to_leave_home(player, cell, end.occupied() - own);
        let at_home = own & rules.home(player);
        !end.is_in(player)
            || at_home.len() + 1 > left as usize
            || at_home.iter().any(|cell| way(cell).is_none_or(|way| way + 1 > left))
    };
    match remark.kind() {
        RemarkKind::MissedWin => {
            names_best && winner(&otherwise) == Some(mover) && winner(&now) != Some(mover)
        }
        RemarkKind::Deadline => {
            let left = rules.deadline().unwrap().saturating_sub(before.round()) as usize;
            let late = (now.pieces(mover) & rules.home(mover)).len();
            !now.is_in(mover) || late > left && text.contains(&format!("leaves {late} "))
        }
        RemarkKind::SlowerFinish => {
            let [slow, quick] = [now, otherwise].map(|next| {
                1 + solve(&next.with_turn(mover).unwrap(), &SolveOptions::new())
                    .unwrap()
                    .moves()
                    .len()
            });
            names_best
                && text.contains(&format!("takes {} move", slow - quick))
                && text.contains(&format!("home in {slow}, but in {quick} "))
        }
        RemarkKind::StoppedEarly => {
            let mut onward = before.path(played);
            onward.extend(remark.cells.iter().skip_while(|&&cell| cell != played.to()).skip(1));
            before.resolve(&Action::Move(onward.into_iter().map(name).collect())) == Ok(best)
        }
        RemarkKind::LongerChain => {
            let hops = before.path(best).len() - 1;
            names_best
                && hops >= before.path(played).len()
                && text.contains(&format!("makes {hops} jumps"))
                && gain(before, best) > gain(before, played)
        }
        RemarkKind::Backward => names_best && gain(before, played) < 0 && gain(before, best) > 0,
        RemarkKind::BuiltLadder => {
            let mut jumped = remark.cells.windows(2).map(|hop| [0, 1].map(|end| name(hop[end])));
            let rung = name(played.to());
            let is_over_rung = jumped.any(|[a, b]| {
                (a.file() - rung.file(), a.rank() - rung.rank())
                    == (rung.file() - b.file(), rung.rank() - b.rank())
            });
            is_over_rung && is_possible(&now) && !rival_could() && !is_possible(&otherwise)
        }
        RemarkKind::OpenedWay => {
            remark.cells.contains(&played.from()) && is_possible(&now) && !rival_could()
        }
        RemarkKind::MissedBlock => {
            names_best && is_possible(&now) && rival_could() && !is_possible(&otherwise)
        }
        RemarkKind::Straggler => {
            let (last, own) = (remark.cells[0], now.pieces(mover));
            let others = (own - last.into()).iter();
            let gap = others.clone().map(|cell| rules.board().distance(last, cell)).min().unwrap();
            names_best
                && own.contains(last)
                && best.from() == last
                && others.clone().all(|cell| gain(before, Move::new(last, cell)) > 0)
                && text.contains(&format!("on {}, is {gap} steps", name(last)))
        }
        RemarkKind::MissedLadder => {
            let [with, without] = [otherwise, now].map(|next| next.with_turn(mover).unwrap());
            names_best && is_possible(&with) && !is_possible(&without) && !is_possible(before)
        }
        RemarkKind::Estimate => names_best,
        RemarkKind::WalledIn => remark.line()[0] == played && is_late(mover),
        RemarkKind::MissedWall => names_best && is_late(now.turn()),
        RemarkKind::BrokeLadder => {
            let [with, without] = [otherwise, now].map(|next| next.with_turn(mover).unwrap());
            is_possible(before) && is_possible(&with) && !is_possible(&without)
        }
        RemarkKind::LessGround => {
            let more = gain(before, best) - gain(before, played);
            names_best && more > 0 && text.contains(&format!("gets {more} row"))
        }
        RemarkKind::LaterChain => {
            way[0] == played && ends_in_chain() && before_last.turn() != mover
        }
        RemarkKind::LaterLadder => names_best && ends_in_chain() && before_last.turn() == mover,
        RemarkKind::FrontRunner => {
            names_best && gain(before, Move::new(best.from(), played.from())) >= 4
        }
        RemarkKind::Edge => {
            // Both tips are on the middle line, so a cell and its mirror image lie astride it.
            let mirror = rules.symmetries_in_place().last().unwrap();
            let width = |cell| rules.board().distance(cell, mirror.cell(cell));
            names_best && (rules.player_count() > 2 || width(played.to()) > width(best.to()))
        }
    }
}

#[test]
fn every_kind_of_remark_comes_up_and_each_is_true() {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(5), HashSet::new());
    let all_rules = [
        "halma,size=8,deadline=off",
        "halma,size=8,players=1",
        "halma,deadline=18",
        "chinese-checkers,deadline=off",
        "chinese-checkers,jumps=long,deadline=12",
        "chinese-checkers,players=3,deadline=14",
    ];
    let starts = all_rules.map(|rules| rules.parse::<Rules>().unwrap().start());
    let walls = ["a 44", "b 44"].map(|turn| {
        let pieces = "aaaaa5/aaaa6/aaa7/1a8/a9/4b5/5bb1b1/2b3bbbb/4b1bb2/5b1bba";
        Position::parse(Rules::halma(), &format!("{pieces} {turn}")).unwrap()
    });
    for mut position in [starts.repeat(3), walls.repeat(12)].concat() {
        while position.outcome().is_none() && position.round() < 70 {
            let mut moves: Vec<Move> = position.legal_moves().iter().collect();
            rng.shuffle(&mut moves);
            moves.sort_by_key(|&legal| -gain(&position, legal));
            for _ in 0..4 {
                let (played, best) = (rng.usize(..moves.len()), rng.usize(..moves.len().min(8)));
                let (played, best) = (moves[played], moves[best]);
                let lines = [played, best].map(|first| greedy_line(&position, first));
                for remark in
                    explain(&position, &lines[0], &lines[1], 1.0).iter().filter(|_| played != best)
                {
                    let written = position.action(played);
                    assert!(
                        is_true(remark, &position, played, best),
                        "{position} {written}: {remark}"
                    );
                    seen.insert(remark.kind().as_str());
                }
            }
            position = after(&position, moves[0]);
        }
    }
    assert_eq!(seen.len(), 20, "{seen:?}");
}
