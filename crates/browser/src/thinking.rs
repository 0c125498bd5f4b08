//! What the engine does. The page stops it by ending its worker.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use halma_api::Refusal;
use halma_api::analysis::{AnalysisEvent, AnalysisRequest, Progress, Threat, find_way_home};
use halma_api::computer::{HINT_TIME, Hint, SHORTEST_SEARCH, THINK_TIME};
use halma_api::local_game::LOCAL_USER;
use halma_api::read::Moves;
use halma_api::review::{GradedMove, Grading, Retry, Review, ReviewEvent};
use halma_engine::{Engine, Limits, Reviewer, Strength};
use halma_rules::{Game, Move};
use halma_table::wire;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::to_raw_value;

use crate::Host;
use crate::request::{Reply, Request, Result};

/// An analysis shows its first lines after so long, and then the threat and the ways home.
const FIRST_SEARCH: Duration = Duration::from_millis(250);
/// A review gives a search the nodes that this device looks at in so long, ...
const REVIEW_TIME: Duration = Duration::from_millis(120);
/// ... but no fewer than a server does, and no more than this many times as many.
const DEEPEST_REVIEW: u64 = 4;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

fn with_engine<T>(request: &Request, strength: Strength, work: impl FnOnce(&mut Engine) -> T) -> T {
    ENGINE.with_borrow_mut(|engine| {
        engine.set_strength(strength);
        engine.set_lines(1);
        engine.set_seed(request.seed());
        work(engine)
    })
}

fn best_move(request: &Request, game: &Game, strength: Strength, limits: &Limits) -> Result<Move> {
    let best = with_engine(request, strength, |engine| engine.search(game, limits).best());
    Ok(best.ok_or(halma_table::Refusal::GameOver)?)
}

fn send(host: &dyn Host, event: &impl Serialize) {
    host.send(&serde_json::to_string(event).expect("an event can be written as JSON"));
}

/// The computer's move, if it is to make one, as `computer-moves` takes it.
pub fn computer_move(request: &Request) -> Result<Reply> {
    let open = request.open_game()?;
    let (table, game) = (open.table(), open.table().game());
    let Some(computer) = table.computer_to_move() else { return Reply::of(&()) };
    let strength = Strength::new(computer.strength()).map_err(Refusal::broken)?;
    let mut limits =
        Limits::new().time(if table.is_winding_up() { SHORTEST_SEARCH } else { THINK_TIME });
    if let Some((left, increment)) = table.live_clock(open.now()) {
        limits = limits.clock(left, increment);
    }
    let action = game.position().action(best_move(request, game, strength, &limits)?);
    let (ply, version) = (game.ply() as i64, Some(table.version()));
    Reply::of(&wire::Move { ply, version, r#move: action.to_string() })
}

pub fn hint(request: &Request) -> Result<Reply> {
    let mut open = request.open_game()?;
    open.table().require_hint(LOCAL_USER)?;
    let game = open.table().game();
    let best = best_move(request, game, Strength::FULL, &Limits::new().time(HINT_TIME))?;
    let mut reply = Reply::of(&Hint::new(game, best))?;
    if game.rules().player_count() == 1 && !open.game().hinted {
        (open.game().hinted, open.has_changed) = (true, true);
        reply.games.extend(open.close());
    }
    Ok(reply)
}

pub fn analyse(request: &Request, host: &dyn Host) -> Result<Reply> {
    let question = request.body::<AnalysisRequest>()?.read()?;
    let position = *question.game.position();
    if position.outcome().is_none() {
        with_engine(request, Strength::FULL, |engine| {
            let (first, tell) = (FIRST_SEARCH.min(question.time), |event| send(host, &event));
            let progress =
                Progress::default().search(engine, &question, first, Arc::default(), tell);
            if question.wants_threat {
                let threat = Threat::find(engine, &position, Arc::default());
                threat.map(AnalysisEvent::Threat).into_iter().for_each(tell);
            }
            let way_home = |player| find_way_home(position, player, Arc::default());
            position.players_racing().filter_map(way_home).for_each(tell);
            if !progress.is_settled {
                progress.search(engine, &question, question.time - first, Arc::default(), tell);
            }
        });
    }
    send(host, &AnalysisEvent::Done);
    Reply::of(&())
}

/// What is kept of a review, from its start. It may be dropped at any time.
#[derive(Serialize, Deserialize)]
struct StoredReview {
    /// A move that is tried again must be looked at as deeply as the one that was played.
    nodes: u64,
    review: Option<Review>,
}

#[derive(Deserialize)]
struct ReviewName {
    id: String,
}

fn stored_review(request: &Request) -> StoredReview {
    let stored = request.stored.as_ref().and_then(|json| serde_json::from_str(json.get()).ok());
    stored.unwrap_or_else(|| {
        let (game, limits) =
            (Game::new(halma_rules::Rules::halma().start()), Limits::new().time(REVIEW_TIME));
        let nodes =
            with_engine(request, Strength::FULL, |engine| engine.search(&game, &limits).nodes());
        let least = Reviewer::DEFAULT_NODES;
        StoredReview { nodes: nodes.clamp(least, DEEPEST_REVIEW * least), review: None }
    })
}

fn no_grade() -> Refusal {
    Refusal::broken("no grade")
}

fn reviewer(nodes: u64) -> Reviewer {
    let mut reviewer = Reviewer::new();
    reviewer.set_nodes(nodes);
    reviewer
}

pub fn review(request: &Request, host: &dyn Host) -> Result<Reply> {
    let (game, id) = (request.body::<Moves>()?.play()?, request.query::<ReviewName>()?.id);
    let (mut stored, mut reply) = (stored_review(request), Reply::of(&())?);
    send(host, &json!({ "type": "stored", "stored": { "nodes": stored.nodes } }));
    send(host, &ReviewEvent::start(&id, &game));
    if stored.review.is_none() {
        let mut grading = Grading::new(reviewer(stored.nodes), &game);
        for _ in 0..game.ply() {
            grading = grading.step(Arc::default()).ok_or_else(no_grade)?;
            send(host, &grading.progress());
        }
        stored.review = Some(grading.finish(id, &game));
        reply.stored = Some(to_raw_value(&stored)?);
    }
    let worded = stored.review.map(|review| review.worded(game.rules(), host));
    worded.into_iter().for_each(|review| send(host, &ReviewEvent::Done(review)));
    Ok(reply)
}

/// The body has the reviewed game's moves too.
pub fn try_again(request: &Request, host: &dyn Host) -> Result<Reply> {
    let (before, tried) = request.body::<Retry>()?.read(request.body::<Moves>()?.play()?)?;
    let grade =
        reviewer(stored_review(request).nodes).grade(&before, tried).ok_or_else(no_grade)?;
    Reply::of(&GradedMove::new(&grade, before.actions().len()).worded(before.rules(), host))
}

/// One search of `halma bench`, for tests and benchmarks to set beside it.
pub fn bench(request: &Request) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Depth {
        depth: u32,
    }
    let (game, Depth { depth }) = (request.body::<Moves>()?.play()?, request.body()?);
    let found = with_engine(request, Strength::FULL, |engine| {
        engine.set_seed(0);
        engine.new_game();
        engine.search(&game, &Limits::new().depth(depth))
    });
    Reply::of(&json!({ "nodes": found.nodes(), "seconds": found.time().as_secs_f64() }))
}
