//! Which first moves a search may choose from. The filter holds for every kind of search.

use halma_rules::{Move, Player, Position, Shape};

use crate::book;
use crate::courtesy::{keep_out_of_the_way, leave_way_out};
use crate::geometry::Geometry;
use crate::job::{Job, prefer};
use crate::searcher::{Phase, Searcher};
use crate::skill::Skill;
use crate::urgency::{find_way_out, is_deadline_near, is_overdue, stalled_rounds};

/// A piece is near a home when it is within so much ground of it.
const NEAR_HOME: i32 = 2;
/// The book's moves count as equal within so many hundredths of a move, so that games vary.
const BOOK_MARGIN: i32 = 4;

/// Leaves in `job` the moves that a fair player of this skill would think of. A caller who asks
/// for several lines, or for some moves (`among`), wants those judged whatever they are.
pub(crate) fn filter(
    job: &mut Job<'_>,
    searcher: &Searcher,
    phase: Phase,
    skill: Option<Skill>,
    among: &[Move],
) {
    let position = job.game.position();
    let geometry = &job.geometries[position.turn().index()];
    prefer(&mut job.moves, |played| among.contains(&played) || !geometry.goes_home(played));
    let novice = skill.filter(|skill| skill.is_novice(job.seed));
    if job.lines == 1 {
        // It looks too little ahead to see the way out being shut.
        if novice.is_some() && is_home_threatened(position, geometry) {
            find_way_out(position, geometry, &mut job.moves);
            deepest_first(geometry, &mut job.moves);
        } else if is_deadline_near(position, geometry) || is_overdue(position, geometry) {
            find_way_out(position, geometry, &mut job.moves);
        }
    }
    if job.lines == 1 && among.is_empty() {
        mind_others(job, skill);
        // On the square, matches show no gain from the book.
        if job.tuning.book > 0 && position.rules().board().shape() == Shape::Star {
            follow_book(position, &mut job.moves);
        }
        if phase != Phase::Race {
            searcher.keep_racing_if_lost(job.game, geometry, &mut job.moves);
        }
    }
    if let Some(skill) = novice.filter(|_| !job.careful) {
        skill.filter(position, geometry, &mut job.moves, job.seed);
    }
}

/// Keeps the book's best moves. The search still chooses among them, and gives the line and score.
fn follow_book(position: &Position, moves: &mut Vec<Move>) {
    let known = book::moves(position);
    let Some(best) = known.iter().map(|&(_, lead)| lead).max() else { return };
    prefer(moves, |played| {
        known.iter().any(|&(it, lead)| it == played && lead >= best - BOOK_MARGIN)
    });
}

/// Shuts in no partner, and a rival only where that wins games and suits the strength.
fn mind_others(job: &mut Job<'_>, skill: Option<Skill>) {
    let (position, rules) = (job.game.position(), job.game.rules());
    let (me, geometries) = (position.turn(), job.geometries);
    let own = &geometries[me.index()];
    let may_wall = rules.goal_filled()
        || job.tuning.courtesy == 0
        || rules.deadline().is_some() && skill.is_none_or(|skill| skill.builds_walls);
    let partners: Vec<_> = job.partners().collect();
    let is_spared = |other: &Player| *other != me && (!may_wall || partners.contains(other));
    for other in position.players_racing().filter(is_spared) {
        let is_stalled = stalled_rounds(job.game, own) > 0;
        leave_way_out(position, &geometries[other.index()], is_stalled, &mut job.moves);
    }
    for partner in partners {
        keep_out_of_the_way(position, own, &geometries[partner.index()], &mut job.moves);
    }
}

/// Whether a piece has moved into the home, or those who will are near it.
fn is_home_threatened(position: &Position, geometry: &Geometry) -> bool {
    let others = position.occupied() - position.pieces(geometry.player);
    let front = geometry.home.iter().map(|cell| geometry.ground(cell)).min().unwrap_or(0);
    let is_near = |rival| {
        position.rules().goal(rival) == geometry.home
            && !(position.pieces(rival) - geometry.within(front - NEAR_HOME - 1)).is_empty()
    };
    !(others & geometry.home).is_empty() || position.players_in().any(is_near)
}

/// Of the moves that clear the home, keeps those of the pieces that are likeliest to be shut in.
fn deepest_first(geometry: &Geometry, moves: &mut Vec<Move>) {
    let depth = |played: Move| geometry.steps_to_clear(played.from().into());
    let deepest =
        moves.iter().copied().filter(|&played| geometry.clears_home(played)).map(depth).max();
    prefer(moves, |played| Some(depth(played)) == deepest);
}
