//! Listing puzzles, and judging tries at them.

use std::sync::atomic::Ordering;

use axum::Json;
use axum::extract::{Path, Query, State};
use halma_engine::{Engine, SolveError, SolveOptions, solve};
use halma_rules::{Action, Player, Position};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::positions::Situation;
use super::{promptly, read_action, sender};
use crate::api::description::Empty;
use crate::api::extract::{Caller, Post};
use crate::api::{App, Routes};
use crate::hall::{Hall, Stop};
use crate::ids::UserId;
use crate::puzzles::{self, Collection, PuzzleGrade, PuzzleKind, PuzzleStanding, PuzzleState};
use crate::refusal::{Cause, Refusal, Result};
use crate::store::{PuzzleProgress, date};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_puzzles))
        .routes(routes!(read_daily_puzzle))
        .routes(routes!(read_puzzle))
        .routes(routes!(try_puzzle))
        .routes(routes!(show_solution))
}

fn today() -> i64 {
    date() / (24 * 60 * 60 * 1000)
}

/// The first puzzle of `candidates` that is neither solved nor shown.
fn first_open<'a>(
    mut candidates: impl Iterator<Item = &'a puzzles::Puzzle>,
    progress: &PuzzleProgress,
) -> Option<&'static str> {
    candidates.find(|puzzle| progress.state(puzzle.id) < PuzzleState::Shown).map(|puzzle| puzzle.id)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct GameQuery {
    /// `halma`, the default, or `chinese-checkers`.
    game: Option<String>,
}

impl GameQuery {
    fn collection(&self) -> Result<&'static Collection> {
        Collection::of(self.game.as_deref().unwrap_or("halma"))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct PuzzlePath {
    /// The puzzle's name.
    id: String,
}

#[derive(Serialize, ToSchema)]
struct PuzzleEntry {
    id: &'static str,
    kind: PuzzleKind,
    grade: PuzzleGrade,
    state: PuzzleState,
}

impl PuzzleEntry {
    fn new(puzzle: &puzzles::Puzzle, progress: &PuzzleProgress) -> PuzzleEntry {
        let &puzzles::Puzzle { id, kind, grade, .. } = puzzle;
        PuzzleEntry { id, kind, grade, state: progress.state(id) }
    }
}

#[derive(Serialize, ToSchema)]
struct PuzzleList {
    /// Easiest first.
    puzzles: Vec<PuzzleEntry>,
    /// The id of today's.
    daily: &'static str,
    /// The id of the first that is neither solved nor shown.
    #[schema(required)]
    next: Option<&'static str>,
    standing: PuzzleStanding,
}

/// One game's puzzles, and how far the caller has come.
#[utoipa::path(get, path = "/api/puzzles", params(GameQuery),
    responses((status = 200, description = "The puzzles", body = PuzzleList)))]
async fn list_puzzles(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<GameQuery>,
) -> Result<Json<PuzzleList>> {
    let (all, progress) = (query.collection()?, app.hall.store.puzzle_progress(caller.id()).await?);
    Ok(Json(PuzzleList {
        puzzles: all.puzzles.iter().map(|puzzle| PuzzleEntry::new(puzzle, &progress)).collect(),
        daily: all.daily(today()).id,
        next: first_open(all.puzzles.iter(), &progress),
        standing: progress.standing.on(today()),
    }))
}

#[derive(Serialize, ToSchema)]
struct Puzzle {
    #[serde(flatten)]
    entry: PuzzleEntry,
    game: &'static str,
    /// How many moves the solution has.
    length: usize,
    /// Whether it is today's.
    daily: bool,
    /// The id of the next in the list that is neither solved nor shown.
    #[schema(required)]
    next: Option<&'static str>,
    situation: Situation,
    standing: PuzzleStanding,
}

async fn show(hall: &Hall, caller: &Caller, id: &str) -> Result<Json<Puzzle>> {
    let (all, puzzle) = puzzles::Puzzle::find(id)?;
    let progress = hall.store.puzzle_progress(caller.id()).await?;
    let later = all.puzzles.iter().skip_while(|other| other.id != id).skip(1);
    let earlier = all.puzzles.iter().take_while(|other| other.id != id);
    Ok(Json(Puzzle {
        entry: PuzzleEntry::new(puzzle, &progress),
        game: all.game,
        length: puzzle.solution.len(),
        daily: all.daily(today()).id == id,
        next: first_open(later.chain(earlier), &progress),
        situation: Situation::new(&puzzle.position, None),
        standing: progress.standing.on(today()),
    }))
}

/// Today's puzzle, which changes at midnight UTC.
#[utoipa::path(get, path = "/api/puzzles/daily", params(GameQuery),
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
async fn read_daily_puzzle(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<GameQuery>,
) -> Result<Json<Puzzle>> {
    show(&app.hall, &caller, query.collection()?.daily(today()).id).await
}

/// A puzzle, without its solution.
#[utoipa::path(get, path = "/api/puzzles/{id}", params(PuzzlePath),
    responses((status = 200, description = "The puzzle", body = Puzzle)))]
async fn read_puzzle(
    State(app): State<App>,
    caller: Caller,
    Path(path): Path<PuzzlePath>,
) -> Result<Json<Puzzle>> {
    show(&app.hall, &caller, &path.id).await
}

#[derive(Deserialize, ToSchema)]
struct PuzzleMoves {
    /// All of the caller's moves so far, the new one last.
    moves: Vec<String>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum AttemptVerdict {
    Right,
    Solved,
    Wrong,
}

#[derive(Serialize, ToSchema)]
struct Attempt {
    verdict: AttemptVerdict,
    /// After the move, or before it if it was wrong.
    situation: Situation,
    /// How many moves are still to be made from `situation`.
    left: usize,
    state: PuzzleState,
    standing: PuzzleStanding,
}

/// Judges the last of some moves. On the way home, any shortest way is right.
#[utoipa::path(post, path = "/api/puzzles/{id}/moves", params(PuzzlePath),
    request_body = PuzzleMoves,
    responses((status = 200, description = "The verdict", body = Attempt)))]
async fn try_puzzle(
    State(App { hall, .. }): State<App>,
    Path(path): Path<PuzzlePath>,
    post: Post,
) -> Result<Json<Attempt>> {
    let (user, (all, puzzle)) = (sender(&hall, &post)?, puzzles::Puzzle::find(&path.id)?);
    let (texts, length) = (post.body.parse::<PuzzleMoves>()?.moves, puzzle.solution.len());
    let fits = (1..=length).contains(&texts.len());
    Cause::Invalid.unless(fits, "Give at least one move, and no more than the solution has.")?;
    let moves = texts.iter().map(|text| read_action(text)).collect::<Result<Vec<_>>>()?;
    let positions = puzzle.play(&moves)?;

    let (end, left) = (positions[moves.len()], length - moves.len());
    let is_right = match puzzle.kind {
        PuzzleKind::Best => puzzle.play(&puzzle.solution)?[length] == end,
        PuzzleKind::Home => arrives(&hall, user, end, left).await?,
    };
    let daily = Some(today()).filter(|&day| all.daily(day).id == puzzle.id);
    let enter = |result| hall.store.enter_try(user, puzzle.id, result, daily);
    let (verdict, progress) = match (is_right, left) {
        (false, _) => (AttemptVerdict::Wrong, enter(PuzzleState::Missed).await?),
        (true, 0) => (AttemptVerdict::Solved, enter(PuzzleState::Solved).await?),
        (true, _) => (AttemptVerdict::Right, hall.store.puzzle_progress(Some(user)).await?),
    };

    let kept = moves.len() - usize::from(!is_right);
    let last_move = kept.checked_sub(1).map(|last| with_path(&positions[last], &moves[last]));
    Ok(Json(Attempt {
        verdict,
        situation: Situation::new(&positions[kept], last_move.transpose()?),
        left: length - kept,
        state: progress.state(puzzle.id),
        standing: progress.standing.on(today()),
    }))
}

fn with_path(position: &Position, action: &Action) -> Result<Action> {
    position.resolve(action).map(|legal| position.action(legal)).map_err(Refusal::invalid)
}

/// Whether player `a` has arrived, or can in `moves` more.
async fn arrives(hall: &Hall, user: UserId, position: Position, moves: usize) -> Result<bool> {
    if position.outcome().is_some() || moves == 0 {
        return Ok(position.outcome().and_then(|outcome| outcome.winner()) == Some(Player::A));
    }
    let prove = move |_: &mut Engine, stop: Stop| {
        let found = solve(&position, &SolveOptions::new().within(moves).stop(stop.clone()));
        let is_known = found != Err(SolveError::NotFound) && !stop.load(Ordering::Relaxed);
        is_known.then_some(found.is_ok())
    };
    promptly(hall.computers.study(user, prove)).await
}

#[derive(Serialize, ToSchema)]
struct PuzzleSolution {
    /// With their paths.
    moves: Vec<String>,
    /// One after each move.
    positions: Vec<String>,
    state: PuzzleState,
    standing: PuzzleStanding,
}

/// Gives up, and shows a solution.
#[utoipa::path(post, path = "/api/puzzles/{id}/solution", params(PuzzlePath), request_body = Empty,
    responses((status = 200, description = "A solution", body = PuzzleSolution)))]
async fn show_solution(
    State(App { hall, .. }): State<App>,
    Path(path): Path<PuzzlePath>,
    post: Post,
) -> Result<Json<PuzzleSolution>> {
    let (user, (_, puzzle)) = (sender(&hall, &post)?, puzzles::Puzzle::find(&path.id)?);
    let progress = hall.store.enter_try(user, puzzle.id, PuzzleState::Shown, None).await?;
    Ok(Json(PuzzleSolution {
        moves: puzzle.solution.iter().map(Action::to_string).collect(),
        positions: puzzle.play(&puzzle.solution)?[1..].iter().map(Position::to_string).collect(),
        state: progress.state(puzzle.id),
        standing: progress.standing.on(today()),
    }))
}
