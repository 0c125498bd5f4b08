//! Choosing among one player's finished games.

use halma_table::Status;
use halma_table::wire::Summary;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::read::read_rules;
use crate::{Refusal, Result};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum OwnResult {
    Win,
    Draw,
    Loss,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GameFilter {
    /// A part of another player's name, in either letter case.
    opponent: Option<String>,
    /// `halma` or `chinese-checkers`, with any options.
    game: Option<String>,
    /// A rules string.
    rules: Option<String>,
    /// For the player whose games they are.
    #[param(inline)]
    result: Option<OwnResult>,
    /// The first day on which a game may have ended, such as `2026-03-01`, in UTC. A moment will do
    /// too, such as `2026-03-01T00:00+01:00`.
    since: Option<String>,
    /// The last day, or moment.
    until: Option<String>,
}

const DAY_MS: i64 = 24 * 3_600_000;

/// A moment, or so far into a day.
fn read_moment(text: &str, into_day: i64) -> Result<i64> {
    let day = || Offset::UTC.to_timestamp(text.parse::<Date>().ok()?.into()).ok();
    let moment = text.parse().ok().map(Timestamp::as_millisecond);
    let moment = moment.or_else(|| Some(day()?.as_millisecond() + into_day));
    moment.ok_or_else(|| Refusal::NotADate { text: format!("{text:.40}") })
}

impl GameFilter {
    /// The test of a game, as the player whose games they are sees it.
    pub fn read(self) -> Result<impl Fn(&Summary) -> bool + Send + Sync + use<>> {
        let canonical = |text: String| read_rules(Some(&text));
        let game = self.game.map(canonical).transpose()?.map(|rules| rules.name());
        let rules = self.rules.map(canonical).transpose()?.map(|rules| rules.to_string());
        let since = self.since.map_or(Ok(i64::MIN), |text| read_moment(&text, 0))?;
        let until = self.until.map_or(Ok(i64::MAX), |text| read_moment(&text, DAY_MS - 1))?;
        let opponent = self.opponent.map(|name| name.trim().to_lowercase());
        Ok(move |it: &Summary| {
            let mut others = it.seats.iter().filter(|seat| !it.you.contains(&seat.player));
            let is_named = |name| others.any(|seat| seat.name.to_lowercase().contains(name));
            (since..=until).contains(&it.updated)
                && game.is_none_or(|game| it.rules.split(',').next() == Some(game))
                && rules.as_ref().is_none_or(|rules| it.rules == *rules)
                && self.result.is_none_or(|result| own_result(it) == Some(result))
                && opponent.as_deref().is_none_or(is_named)
        })
    }
}

fn own_result(game: &Summary) -> Option<OwnResult> {
    let own = || game.seats.iter().filter(|seat| game.you.contains(&seat.player));
    own().next().filter(|_| game.status == Status::Over)?;
    Some(match game.result.winner() {
        Some(side) if own().any(|seat| seat.side == side) => OwnResult::Win,
        None if own().any(|seat| seat.place.is_none_or(|place| place == 1)) => OwnResult::Draw,
        _ => OwnResult::Loss,
    })
}
