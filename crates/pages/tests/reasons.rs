//! A review's reasons read the same on a page as on the command line, but for moves' landings.

use std::collections::HashSet;

use halma_api::review::GradedMove;
use halma_engine::Reviewer;
use halma_pages::Catalogue;
use halma_rules::Game;
use rand::prelude::*;
use serde_json::json;

fn without_landings(text: &str) -> String {
    let shorten = |word: &str| match word.split('-').collect::<Vec<_>>()[..] {
        [from, .., to] => format!("{from}-{to}"),
        _ => word.into(),
    };
    text.split(' ').map(shorten).collect::<Vec<_>>().join(" ")
}

/// Careless moves draw most kinds of remark.
#[test]
fn the_catalogue_says_what_the_engine_says() {
    let (mut reviewer, mut kinds) = (Reviewer::new(), HashSet::new());
    let mut random = StdRng::seed_from_u64(1);
    reviewer.set_nodes(300);
    for rules in ["halma,size=8", "chinese-checkers", "chinese-checkers,players=3"] {
        let mut game = Game::new(rules.parse::<halma_rules::Rules>().unwrap().start());
        while game.outcome().is_none() && game.ply() < 90 {
            let position = *game.position();
            let played = position.legal_moves().iter().choose(&mut random).unwrap();
            let grade = reviewer.grade(&game, played).unwrap();
            let worded = GradedMove::new(&grade, 0).worded(game.rules(), Catalogue::english());
            for (index, remark) in grade.remarks().iter().enumerate() {
                assert_eq!(
                    json!(worded)["reasons"][index]["text"],
                    without_landings(&remark.to_string())
                );
                kinds.insert(remark.kind().as_str());
            }
            game.play(grade.best()).unwrap();
        }
    }
    assert!(kinds.len() >= 8, "{kinds:?}");
}
