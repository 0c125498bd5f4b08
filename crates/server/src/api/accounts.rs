//! Guests, accounts and sessions.

use axum::Json;
use axum::extract::State;
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::description::Empty;
use super::extract::{Caller, Post};
use super::{App, Routes};
use crate::ids::Token;
use crate::refusal::{Cause, Result};
use crate::table::Table;
use crate::text::{self, AccountName};
use crate::{passwords, store};

/// 400 days, the most that browsers allow. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(read_session, create_guest))
        .routes(routes!(register))
        .routes(routes!(log_in))
        .routes(routes!(log_out))
        .routes(routes!(change_password))
        .routes(routes!(delete_account))
}

#[derive(Serialize, ToSchema)]
struct User {
    name: String,
    /// False for a guest.
    account: bool,
    /// Whether a program plays under the account.
    bot: bool,
}

impl From<&store::User> for User {
    fn from(user: &store::User) -> User {
        User { name: user.name.clone(), account: user.has_account(), bot: user.bot }
    }
}

#[derive(Serialize, ToSchema)]
struct NewSession {
    /// For `Authorization: Bearer`. It is also set as a cookie.
    token: String,
    user: User,
}

impl App {
    /// Sets the session's cookie, or with `None` clears it.
    fn with_cookie(
        &self,
        caller: &Caller,
        token: Option<&Token>,
        answer: impl IntoResponse,
    ) -> Response {
        let (value, seconds) = token.map_or(("", 0), |token| (&token.0, COOKIE_SECONDS));
        let (name, secure) = (self.cookie_name(), if caller.is_secure { "; Secure" } else { "" });
        let cookie =
            format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        ([(SET_COOKIE, cookie)], answer).into_response()
    }

    fn welcome(
        &self,
        caller: &Caller,
        status: StatusCode,
        (user, token): (store::User, Token),
    ) -> Response {
        let session = NewSession { token: token.0.clone(), user: User::from(&user) };
        self.with_cookie(caller, Some(&token), (status, Json(session)))
    }

    /// The account that has this name and password, within the limits on guessing.
    async fn recognise(
        &self,
        caller: &Caller,
        name: &str,
        password: String,
    ) -> Result<Option<store::User>> {
        self.hall.limits.guesses.take((caller.address, name.trim().to_ascii_lowercase()))?;
        self.hall.limits.passwords.take(caller.address)?;
        let user = self.hall.store.account(name).await?;
        let Some(hash) = user.as_ref().and_then(|user| user.password.as_deref()) else {
            return Ok(None);
        };
        Ok(if passwords::verify(password, hash).await? { user } else { None })
    }

    async fn confirm(&self, caller: &Caller, password: String) -> Result<()> {
        let user = self.recognise(caller, &caller.user()?.name, password).await?;
        Cause::Forbidden.unless(user.is_some(), "That is not your password.")
    }
}

#[derive(Serialize, ToSchema)]
struct Session {
    /// Null for a visitor with no session.
    #[schema(required)]
    user: Option<User>,
    /// Whether only this computer can reach the server.
    loopback: bool,
    /// The start of a link that will work for a friend.
    address: String,
}

/// Who the caller is, and how others reach this server.
#[utoipa::path(get, path = "/api/session",
    responses((status = 200, description = "The session", body = Session)))]
async fn read_session(State(app): State<App>, caller: Caller, headers: HeaderMap) -> Response {
    let session = Json(Session {
        user: caller.user().ok().map(User::from),
        loopback: app.site.is_loopback(),
        address: app.site.address(&headers),
    });
    match caller.token() {
        Some(token) => app.with_cookie(&caller, Some(token), session),
        None => session.into_response(),
    }
}

/// Starts a session as a new guest.
#[utoipa::path(post, path = "/api/session", request_body = Empty,
    responses((status = 201, description = "The guest", body = NewSession)))]
async fn create_guest(State(app): State<App>, Post { caller, .. }: Post) -> Result<Response> {
    app.hall.limits.guests.take(caller.address)?;
    Ok(app.welcome(&caller, StatusCode::CREATED, app.hall.store.new_guest().await?))
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    #[schema(pattern = "^[A-Za-z0-9_-]{2,20}$")]
    name: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
}

#[derive(Deserialize, ToSchema)]
struct Registration {
    #[schema(pattern = "^[A-Za-z0-9_-]{2,20}$")]
    name: String,
    #[schema(min_length = 8, max_length = 256)]
    password: String,
    /// Marks the account, for good, as one that a program plays under.
    bot: Option<bool>,
}

/// Makes an account. A guest who calls it keeps their games.
#[utoipa::path(post, path = "/api/register", request_body = Registration,
    responses((status = 201, description = "The account", body = NewSession)))]
async fn register(State(app): State<App>, Post { caller, body }: Post) -> Result<Response> {
    let guest = caller.user().ok().cloned();
    let is_new = guest.as_ref().is_none_or(|guest| !guest.has_account());
    Cause::Conflict.unless(is_new, "You already have an account. Log out first.")?;
    let Registration { name, password, bot } = body.parse()?;
    let name = AccountName::new(&name)?;
    text::check_password(&password)?;
    app.hall.limits.passwords.take(caller.address)?;
    let (hash, bot) = (passwords::hash(password).await?, bot.unwrap_or(false));
    let session = app.hall.store.register(guest, &name, hash, bot).await?;
    app.hall.renamed(session.0.id).await;
    tracing::info!(name = name.as_str(), bot, "account made");
    Ok(app.welcome(&caller, StatusCode::CREATED, session))
}

/// Starts a session for an account.
#[utoipa::path(post, path = "/api/login", request_body = Credentials,
    responses((status = 200, description = "The account", body = NewSession)))]
async fn log_in(State(app): State<App>, Post { caller, body }: Post) -> Result<Response> {
    let Credentials { name, password } = body.parse()?;
    let user = app.recognise(&caller, &name, password).await?;
    let user = user.ok_or(Cause::Unidentified.because("The name or the password is wrong."))?;
    Cause::Forbidden.unless(!user.banned, "This account has been banned.")?;
    // The new cookie replaces the guest's, who could then never finish their games.
    if let Some(guest) = caller.user().ok().filter(|guest| !guest.has_account()) {
        let (hall, guest, account) = (&app.hall, guest.id, user.id);
        for id in hall.store.game_ids(guest, false).await? {
            hall.change(&hall.room(&id).await?, move |table| table.adopt(guest, account)).await?;
        }
    }
    let token = app.hall.store.new_session(user.id).await?;
    Ok(app.welcome(&caller, StatusCode::OK, (user, token)))
}

/// Ends the caller's session.
#[utoipa::path(post, path = "/api/logout", request_body = Empty,
    responses((status = 204, description = "Done")))]
async fn log_out(State(app): State<App>, Post { caller, .. }: Post) -> Result<Response> {
    if let Some(token) = caller.token() {
        app.hall.store.end_session(token).await?;
    }
    Ok(app.with_cookie(&caller, None, StatusCode::NO_CONTENT))
}

#[derive(Deserialize, ToSchema)]
struct PasswordChange {
    old: String,
    #[schema(min_length = 8, max_length = 256)]
    new: String,
}

/// Changes the password, and ends the account's other sessions.
#[utoipa::path(post, path = "/api/me/password", request_body = PasswordChange,
    responses((status = 204, description = "Done")))]
async fn change_password(
    State(app): State<App>,
    Post { caller, body }: Post,
) -> Result<StatusCode> {
    let user = caller.user()?;
    Cause::Forbidden.unless(user.has_account(), "A guest has no password. Register first.")?;
    let PasswordChange { old, new } = body.parse()?;
    text::check_password(&new)?;
    app.confirm(&caller, old).await?;
    app.hall.store.set_password(user.id, &passwords::hash(new).await?, caller.token()).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct Deletion {
    /// A guest needs none.
    password: Option<String>,
}

/// Resigns the caller's games in play, and erases their name, chat and ratings.
#[utoipa::path(post, path = "/api/me/delete", request_body = Deletion,
    responses((status = 204, description = "Done")))]
async fn delete_account(State(app): State<App>, Post { caller, body }: Post) -> Result<Response> {
    let (hall, user) = (&app.hall, caller.user()?.id);
    let Deletion { password } = body.parse()?;
    if caller.user()?.has_account() {
        app.confirm(&caller, password.unwrap_or_default()).await?;
    }
    for id in hall.store.game_ids(user, false).await? {
        let (room, step) = (hall.room(&id).await?, move |table: &Table| table.withdraw(user));
        while step(&hall.change(&room, step).await?.table)?.is_some() {}
    }
    hall.store.erase(user).await?;
    hall.renamed(user).await;
    Ok(app.with_cookie(&caller, None, StatusCode::NO_CONTENT))
}
