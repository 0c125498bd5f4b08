//! The best lines of one position.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use halma_api::analysis::{AnalysisLine, Threat};
use halma_engine::{Engine, Limits};
use halma_rules::{Game, Position};
use serde::Serialize;

use crate::words::state;

#[derive(Serialize)]
pub struct Lines {
    depth: u32,
    lines: Vec<AnalysisLine>,
    threat: Option<Threat>,
}

/// How long to search where no limit is given.
pub const USUAL_TIME: Duration = Duration::from_secs(2);

impl Lines {
    pub fn find(engine: &mut Engine, position: Position, limits: &Limits) -> anyhow::Result<Lines> {
        ensure!(position.outcome().is_none(), "there is nothing to analyse. {}", state(&position));
        let found = engine.search(&Game::new(position), limits);
        Ok(Lines {
            depth: found.depth(),
            lines: found.lines().iter().map(|line| AnalysisLine::new(&position, line)).collect(),
            threat: Threat::find(engine, &position, Arc::default()),
        })
    }

    pub fn text(&self, position: &Position) -> String {
        let mut rows = vec![format!("{} Depth {}.\n", state(position), self.depth)];
        rows.push("chance        lead  line".into());
        rows.extend(self.lines.iter().map(row));
        if let Some(Threat { player, line }) = &self.threat {
            rows.push(format!("\nAfter a pass, player {player} would have:\n{}", row(line)));
        }
        rows.join("\n")
    }
}

fn row(line: &AnalysisLine) -> String {
    let lead = match (line.win_in, line.loss_in) {
        (Some(moves), _) => format!("win in {moves}"),
        (_, Some(moves)) => format!("loss in {moves}"),
        _ => format!("{:+.2}", line.lead.unwrap_or(0.0)),
    };
    format!("{:6.3}  {lead:>10}  {}", line.chance, line.moves.join(" "))
}
