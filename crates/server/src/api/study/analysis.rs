//! The engine's best lines in any position, as it thinks.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use halma_engine::{Analysis, Engine, Limits, Line, Score, SolveOptions, way_home};
use halma_rules::{Game, Player, Position};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::stream::{Event, Outlet, stream};
use super::{Moves, sender, written};
use crate::api::extract::Post;
use crate::api::{App, Routes};
use crate::hall::{Hall, Stop};
use crate::ids::UserId;
use crate::refusal::Result;

const LINES: usize = 3;
const LONGEST_LINE: usize = 12;
/// Between searches the thread goes to others who study. Each search is longer, so that it gets
/// further than the last even on another thread.
const SEARCH_MILLISECONDS: [u64; 4] = [250, 750, 2000, 3000];
/// The first depths come too fast to read.
const QUIET_START: Duration = Duration::from_millis(20);
const PROOF_NODES: u64 = 200_000;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(analyse))
}

/// A way to play on, and how it stands for the player to move.
#[derive(Serialize, ToSchema)]
struct AnalysisLine {
    /// Of every player in turn, with their paths.
    moves: Vec<String>,
    /// The winning chance, from 0 to 1.
    chance: f64,
    /// In moves. Only one of this, `win_in` and `loss_in` is not null.
    #[schema(required)]
    lead: Option<f64>,
    #[schema(required)]
    win_in: Option<u32>,
    #[schema(required)]
    loss_in: Option<u32>,
}

impl AnalysisLine {
    fn new(position: &Position, line: &Line) -> AnalysisLine {
        let (lead, win_in, loss_in) = match line.score() {
            Score::Lead(hundredths) => (Some(f64::from(hundredths) / 100.0), None, None),
            Score::Win(moves) => (None, Some(moves), None),
            Score::Loss(moves) => (None, None, Some(moves)),
            _ => (None, None, None),
        };
        let moves = written(*position, &line.moves()[..line.moves().len().min(LONGEST_LINE)]);
        let chance = (line.winning_chance() * 1000.0).round() / 1000.0;
        AnalysisLine { moves, chance, lead, win_in, loss_in }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum AnalysisEvent {
    /// The best lines so far, in place of the last.
    Lines {
        depth: u32,
        lines: Vec<AnalysisLine>,
    },
    /// A proven shortest way home, for a player whom nobody is left to hinder.
    Home {
        player: char,
        moves: Vec<String>,
    },
    Done,
    Ping,
    Error {
        detail: String,
    },
}

impl AnalysisEvent {
    fn lines(position: &Position, found: &Analysis) -> AnalysisEvent {
        let lines = found.lines().iter().map(|line| AnalysisLine::new(position, line)).collect();
        AnalysisEvent::Lines { depth: found.depth(), lines }
    }
}

impl Event for AnalysisEvent {
    fn ping() -> Self {
        AnalysisEvent::Ping
    }

    fn error(detail: String) -> Self {
        AnalysisEvent::Error { detail }
    }
}

/// The best three lines after some moves, ever deeper until the connection closes or time is up.
#[utoipa::path(post, path = "/api/analysis", request_body = Moves, responses((status = 200,
    description = "An event a line", body = AnalysisEvent, content_type = "application/x-ndjson")))]
async fn analyse(State(App { hall, .. }): State<App>, post: Post) -> Result<Response> {
    let user = sender(&hall, &post)?;
    let game = Arc::new(post.body.parse::<Moves>()?.play()?);
    hall.require_fair_play(user, &[*game.position()]).await?;
    hall.computers.admit(user)?;
    stream(&hall.clone(), post.caller.address, |outlet| async move {
        let analyst = Analyst { hall, user, game, outlet };
        if analyst.game.outcome().is_none() {
            analyst.run().await?;
        }
        analyst.outlet.send(AnalysisEvent::Done).await;
        Ok(())
    })
}

struct Analyst {
    hall: Arc<Hall>,
    user: UserId,
    game: Arc<Game>,
    outlet: Outlet<AnalysisEvent>,
}

impl Analyst {
    async fn run(&self) -> Result<()> {
        let [first, others @ ..] = SEARCH_MILLISECONDS.map(Duration::from_millis);
        let (mut depth, mut is_settled) = self.search(first, 0).await?;
        for player in self.game.position().players_in() {
            self.find_way_home(player).await?;
        }
        for time in others {
            if !is_settled {
                (depth, is_settled) = self.search(time, depth).await?;
            }
        }
        Ok(())
    }

    /// Sends what is deeper than `shown`. Gives the depth shown by then, and whether the engine
    /// ended with nothing left to learn.
    async fn search(&self, time: Duration, mut shown: u32) -> Result<(u32, bool)> {
        let (game, outlet) = (self.game.clone(), self.outlet.clone());
        let search = move |engine: &mut Engine, stop: Stop| {
            let mut show = |found: &Analysis| {
                if found.depth() > shown {
                    shown = found.depth();
                    outlet.offer(AnalysisEvent::lines(game.position(), found));
                }
            };
            engine.set_lines(LINES);
            let found =
                engine.search_with(&game, &Limits::new().time(time).stop(stop.clone()), |found| {
                    if found.time() >= QUIET_START {
                        show(found);
                    }
                });
            show(&found);
            Some((shown, found.time() < time && !stop.load(Ordering::Relaxed)))
        };
        self.hall.computers.study(self.user, search).await
    }

    async fn find_way_home(&self, player: Player) -> Result<()> {
        let position = *self.game.position();
        let prove = move |_: &mut Engine, stop: Stop| {
            let options = SolveOptions::new().nodes(PROOF_NODES).stop(stop.clone());
            Some(way_home(&position, player, &options)).filter(|_| !stop.load(Ordering::Relaxed))
        };
        let Some(way) = self.hall.computers.study(self.user, prove).await? else { return Ok(()) };
        let mut position = position;
        let moves = way.into_iter().map_while(|played| {
            position = position.with_turn(player).ok()?;
            let action = position.action(played);
            position.play_unchecked(played);
            Some(action.to_string())
        });
        let event = AnalysisEvent::Home { player: player.letter(), moves: moves.collect() };
        self.outlet.send(event).await;
        Ok(())
    }
}
