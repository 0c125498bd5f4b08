//! The engine's best lines in any position, as it thinks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::response::Response;
use halma_api::analysis::{
    AnalysisEvent, AnalysisRequest, Progress, Question, Threat, find_way_home,
};
use halma_engine::Engine;
use halma_rules::Player;
use halma_table::UserId;
use utoipa_axum::routes;

use super::sender;
use super::stream::{Event, EventSender, stream};
use crate::api::extract::Post;
use crate::api::{App, Routes};
use crate::refusal::Result;
use crate::services::Turn;

/// Between searches the thread goes to others who study. Each search is three times as long,
/// so that it gets further than the last even on another thread, until others would wait too long.
const FIRST_SEARCH: Duration = Duration::from_millis(250);
const LONGEST_SEARCH: Duration = Duration::from_secs(5);
const LONGEST_ANALYSIS: Duration = Duration::from_secs(600);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(analyse))
}

impl Event for AnalysisEvent {
    fn ping() -> Self {
        AnalysisEvent::Ping
    }

    fn error(code: String, detail: String) -> Self {
        AnalysisEvent::Error { code, detail }
    }
}

/// The best lines after some moves, ever deeper until the connection closes or the time is up.
#[utoipa::path(post, path = "/api/analysis", request_body = AnalysisRequest, responses((status = 200,
    description = "An event a line", body = AnalysisEvent, content_type = "application/x-ndjson")))]
async fn analyse(State(app): State<App>, post: Post) -> Result<Response> {
    let user = sender(&app, &post)?;
    let question = Arc::new(post.body.parse::<AnalysisRequest>()?.read()?);
    app.require_fair_play(user, &[*question.game.position()]).await?;
    app.engines.admit(user)?;
    stream(&app.clone(), &post.caller, |events| async move {
        let analyst = Analyst { app, user, question, events };
        if analyst.question.game.outcome().is_none() {
            analyst.run().await?;
        }
        analyst.events.send(AnalysisEvent::Done).await;
        Ok(())
    })
}

struct Analyst {
    app: App,
    user: UserId,
    question: Arc<Question>,
    events: EventSender<AnalysisEvent>,
}

impl Analyst {
    async fn run(&self) -> Result<()> {
        let end = Instant::now() + self.question.time.min(LONGEST_ANALYSIS);
        let mut time = FIRST_SEARCH.min(self.question.time);
        let mut progress = self.search(time, Progress::default()).await?;
        if self.question.wants_threat {
            self.send_threat().await?;
        }
        for player in self.question.game.position().players_racing() {
            self.send_way_home(player).await?;
        }
        while let Some(left) = end.checked_duration_since(Instant::now())
            && !progress.is_settled
        {
            time = (3 * time).min(LONGEST_SEARCH).min(left);
            progress = self.search(time, progress).await?;
        }
        Ok(())
    }

    async fn send_threat(&self) -> Result<()> {
        let position = *self.question.game.position();
        let find =
            move |engine: &mut Engine, turn: Turn| Some(Threat::find(engine, &position, turn.stop));
        if let Some(threat) = self.app.engines.study(self.user, find).await? {
            self.events.send(AnalysisEvent::Threat(threat)).await;
        }
        Ok(())
    }

    async fn search(&self, time: Duration, progress: Progress) -> Result<Progress> {
        let (question, events) = (self.question.clone(), self.events.clone());
        let search = move |engine: &mut Engine, turn: Turn| {
            let time = turn.time(time);
            Some(progress.search(engine, &question, time, turn.stop, |event| events.offer(event)))
        };
        self.app.engines.study(self.user, search).await
    }

    async fn send_way_home(&self, player: Player) -> Result<()> {
        let position = *self.question.game.position();
        let prove =
            move |_: &mut Engine, turn: Turn| Some(find_way_home(position, player, turn.stop));
        if let Some(event) = self.app.engines.study(self.user, prove).await? {
            self.events.send(event).await;
        }
        Ok(())
    }
}
