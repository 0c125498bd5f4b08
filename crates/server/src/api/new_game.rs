//! Making games: from settings, or as a rematch.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::LOCATION;
use axum::response::IntoResponse;
use halma_engine::Level;
use halma_rules::{Player, Position, Rules};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::description::Empty;
use super::extract::{AtTable, GamePath, Post};
use super::summary::Clock;
use super::view::Game;
use super::{App, Routes};
use crate::hall::{Hall, Snapshot};
use crate::ids::GameId;
use crate::limits::CURRENT_GAMES;
use crate::refusal::Cause::{Invalid, TooMany};
use crate::refusal::{Refusal, Result};
use crate::store::User;
use crate::table::{self, Colour, Event, Occupant, Order, Plan, Status, Table, Wish};
use crate::text;

const DEFAULT_LEVEL: i64 = 3;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(create_game)).routes(routes!(rematch))
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum NewSeatKind {
    Me,
    Open,
    Computer,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeat {
    kind: NewSeatKind,
    /// For a computer. The default is 3.
    #[schema(minimum = 1, maximum = 8)]
    level: Option<i64>,
    /// For an open seat: the account that it is kept for.
    invite: Option<String>,
    #[schema(max_length = 40)]
    name: Option<String>,
    #[serde(alias = "color")]
    colour: Option<Colour>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGame {
    /// A rules string. The default is `halma`.
    rules: Option<String>,
    /// One a player.
    #[schema(min_items = 1, max_items = 6)]
    seats: Vec<NewSeat>,
    /// The first position, if it is not the usual one.
    position: Option<String>,
    order: Option<Order>,
    clock: Option<Clock>,
    /// Whether the lobby lists the game.
    public: Option<bool>,
    rated: Option<bool>,
}

pub fn read_level(level: Option<i64>) -> Result<u8> {
    let level = level.unwrap_or(DEFAULT_LEVEL).to_string().parse::<Level>();
    level.map(|level| level.get()).map_err(Refusal::invalid)
}

pub fn read_rules(rules: Option<&str>) -> Result<Rules> {
    rules.map_or(Ok(Rules::halma()), str::parse).map_err(Refusal::invalid)
}

pub fn read_position(rules: Rules, position: Option<&str>) -> Result<Option<Position>> {
    let read = position.map(|text| Position::parse(rules, text)).transpose();
    read.map_err(|error| Invalid.because(format!("The position cannot be played: {error}.")))
}

fn read_clock(clock: Clock) -> Result<table::Clock> {
    let ms = |seconds: f64| (seconds * 1000.0).round() as i64;
    match clock {
        Clock { initial: Some(initial), increment, days: None } => {
            let (initial_ms, increment_ms) = (ms(initial), ms(increment.unwrap_or(0.0)));
            let fits = (1..=86_400_000).contains(&initial_ms);
            Invalid.unless(fits, "A clock's initial time must be above 0, up to 86400 seconds.")?;
            let fits = (0..=3_600_000).contains(&increment_ms);
            Invalid.unless(fits, "A clock's increment must be from 0 to 3600 seconds.")?;
            Ok(table::Clock::Live { initial_ms, increment_ms })
        }
        Clock { initial: None, increment: None, days: Some(days) } => {
            Invalid.unless((1..=30).contains(&days), "A clock may give 1 to 30 days a move.")?;
            Ok(table::Clock::Days(days as u8))
        }
        _ => Err(Invalid.because("A clock has either `initial` and `increment`, or `days`.")),
    }
}

impl NewSeat {
    async fn wish(&self, hall: &Hall, host: &User, earlier: &[Wish]) -> Result<Wish> {
        let occupant = match (self.kind, self.level, &self.invite) {
            (NewSeatKind::Me, None, None) => Occupant::Person { user: host.id },
            (NewSeatKind::Computer, level, None) => {
                Occupant::Computer { level: read_level(level)? }
            }
            (NewSeatKind::Open, None, None) => Occupant::Open { invited: None },
            (NewSeatKind::Open, None, Some(name)) => {
                let guest = hall.store.account(name).await?.filter(|guest| !guest.banned);
                let unknown = || Invalid.because(format!("No player is named \"{name:.40}\"."));
                let invited = Some(guest.ok_or_else(unknown)?.id);
                Invalid.unless(invited != Some(host.id), "You cannot challenge yourself.")?;
                let twice = earlier.iter().any(|wish| wish.occupant.user() == invited);
                Invalid.unless(!twice, "A player can be invited to only one seat.")?;
                Occupant::Open { invited }
            }
            _ => {
                return Err(
                    Invalid.because("`level` is for a computer, `invite` for an open seat.")
                );
            }
        };
        Ok(Wish { occupant, colour: self.colour, name: text::seat_name(self.name.as_deref())? })
    }
}

impl NewGame {
    async fn plan(self, hall: &Hall, host: &User) -> Result<Plan> {
        let rules = read_rules(self.rules.as_deref())?;
        let rated = self.rated.unwrap_or(false);
        Invalid.unless(!rated || host.has_account(), "A rated game needs an account.")?;
        Invalid.unless(self.seats.len() <= Player::MAX, "A game has at most 6 seats.")?;
        let mut wishes = Vec::new();
        for seat in &self.seats {
            wishes.push(seat.wish(hall, host, &wishes).await?);
        }
        Ok(Plan {
            rules,
            position: read_position(rules, self.position.as_deref())?,
            wishes,
            order: self.order.unwrap_or_default(),
            clock: self.clock.map(read_clock).transpose()?,
            public: self.public.unwrap_or(false),
            rated,
            host: host.id,
        })
    }
}

async fn create_within_limits(hall: &Arc<Hall>, plan: Plan) -> Result<Arc<Snapshot>> {
    hall.limits.games.take(plan.host)?;
    if plan.has_computer() {
        hall.computers.admit(plan.host)?;
    }
    let has_room = !hall.limits.on || hall.store.count_hosted(plan.host).await? < CURRENT_GAMES;
    TooMany(Duration::from_secs(60))
        .unless(has_room, "You have too many unfinished games. End some of them first.")?;
    hall.create(plan).await
}

/// Makes a game, with the caller as its host.
#[utoipa::path(post, path = "/api/games", request_body = NewGame,
    responses((status = 201, description = "The game", body = Game)))]
async fn create_game(State(app): State<App>, post: Post) -> Result<impl IntoResponse> {
    let (hall, host) = (&app.hall, post.caller.user()?);
    let plan = post.body.parse::<NewGame>()?.plan(hall, host).await?;
    let snapshot = create_within_limits(hall, plan).await?;
    let location = [(LOCATION, format!("/api/games/{}", snapshot.id))];
    Ok((StatusCode::CREATED, location, Game::new(hall, &snapshot, Some(host.id))))
}

/// Makes or joins the rematch, in which the next player starts.
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(GamePath), request_body = Empty,
    responses((status = 200, description = "The rematch", body = Game)))]
async fn rematch(at: AtTable) -> Result<Game> {
    let (hall, user) = (&at.hall, at.user.id);
    let old = at.current().await?;
    old.table.require_rematch(user)?;
    let known = old.table.rematch().cloned();
    if let Some(id) = &known {
        let status = hall.current(&*hall.room(id).await?).await?.table.status();
        if matches!(status, Status::Waiting | Status::Playing) {
            return join_rematch(&at, id).await;
        }
    }

    let made = create_within_limits(hall, old.table.rematch_plan(user, old.seat_names())).await?;
    let offer = Event::Rematch { game: made.id.clone() };
    let record =
        move |table: &Table| Ok((table.rematch() == known.as_ref()).then(|| offer.clone()));
    match hall.change(&at.room, record).await?.table.rematch() {
        // Another player asked at the same moment, and theirs counts.
        Some(theirs) if *theirs != made.id => {
            hall.change(&hall.room(&made.id).await?, move |table| table.abort(user)).await?;
            join_rematch(&at, theirs).await
        }
        _ => Ok(at.view(made)),
    }
}

async fn join_rematch(at: &AtTable, id: &GameId) -> Result<Game> {
    let (hall, user, has_account) = (&at.hall, at.user.id, at.user.has_account());
    let room = hall.room(id).await?;
    Ok(at.view(hall.change(&room, move |table| table.join(user, has_account)).await?))
}
