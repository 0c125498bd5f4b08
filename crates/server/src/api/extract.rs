//! Reading a request, in the order in which it can be refused: size, JSON, token, game.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, COOKIE, EXPECT};
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use utoipa::IntoParams;

use super::App;
use super::view::Game;
use crate::hall::{Hall, Room, Snapshot};
use crate::ids::{Token, UserId};
use crate::limits::Address;
use crate::refusal::{Cause, Refusal, Result};
use crate::store::User;
use crate::table::{Decision, Table};

const LARGEST_BODY: usize = 1 << 20;

/// Who sent a request.
pub struct Caller {
    pub address: Address,
    /// Whether it came by HTTPS.
    pub is_secure: bool,
    session: Option<(User, Token)>,
}

impl Caller {
    pub fn user(&self) -> Result<&User> {
        let user = self.session.as_ref().map(|(user, _)| user);
        user.ok_or(Cause::Unidentified.because("Log in, or start a session as a guest, first."))
    }

    pub fn id(&self) -> Option<UserId> {
        self.session.as_ref().map(|(user, _)| user.id)
    }

    pub fn token(&self) -> Option<&Token> {
        self.session.as_ref().map(|(_, token)| token)
    }
}

impl App {
    /// Browsers share cookies between the ports of a host, so each database has its own name.
    pub fn cookie_name(&self) -> String {
        format!("halma_{}", self.hall.pulse.site)
    }

    fn token(&self, headers: &HeaderMap) -> Option<Token> {
        let authorization = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let bearer = authorization.and_then(|value| value.split_once(' '));
        if let Some((_, token)) = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        {
            return Some(Token(token.trim().into()));
        }
        let name = self.cookie_name();
        // Read as bytes, since another program's cookie on the same host may hold anything.
        let cookies =
            headers.get_all(COOKIE).iter().flat_map(|v| v.as_bytes().split(|&b| b == b';'));
        let mut pairs = cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.split_once('='));
        pairs.find(|(key, _)| key.trim() == name).map(|(_, token)| Token(token.trim().into()))
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Caller> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.ok_or_else(|| Refusal::broken("a request has no peer"))?.0;
        let session = match app.token(&parts.headers) {
            Some(token) => app.hall.store.user_of(&token).await?.map(|user| (user, token)),
            None => None,
        };
        let address = app.site.client(&parts.headers, peer).into();
        Ok(Caller { address, is_secure: app.site.is_secure(&parts.headers), session })
    }
}

/// A body that is JSON, though perhaps not of the right shape.
pub struct Payload(String);

impl Payload {
    async fn read(parts: &Parts, body: Body) -> Result<Payload> {
        let too_large = Cause::TooLarge.because("A request may be at most 1 MB.");
        let announced = body.size_hint().lower() > LARGEST_BODY as u64;
        if announced && parts.headers.contains_key(EXPECT) {
            return Err(too_large);
        }
        let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
        while !announced
            && bytes.len() <= LARGEST_BODY
            && let Some(chunk) = chunks.next().await
        {
            bytes.extend(chunk.map_err(|_| Cause::Malformed.because("The body broke off."))?);
        }
        if announced || bytes.len() > LARGEST_BODY {
            // Many clients do not read an answer until they have sent everything.
            let drain = async { while let Some(Ok(_)) = chunks.next().await {} };
            _ = tokio::time::timeout(Duration::from_secs(1), drain).await;
            return Err(too_large);
        }
        let not_json =
            |why: String| Cause::Malformed.because(format!("The body is not JSON: {why}."));
        let text = String::from_utf8(bytes).map_err(|_| not_json("it is not UTF-8".into()))?;
        let text = match text.trim_start_matches('\u{feff}').trim_ascii() {
            "" => "{}",
            text => text,
        };
        serde_json::from_str::<IgnoredAny>(text).map_err(|error| not_json(error.to_string()))?;
        Ok(Payload(text.into()))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        Cause::Invalid.unless(self.0.starts_with('{'), "The body must be a JSON object.")?;
        let read =
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&self.0));
        read.map_err(|error| {
            let (path, why) = (error.path().to_string(), error.inner().to_string());
            let why = why.rsplit_once(" at line ").map_or(why.as_str(), |(why, _)| why);
            let place = if path == "." { "The body".into() } else { format!("`{path:.60}`") };
            Cause::Invalid.because(format!("{place} is not right: {why:.240}."))
        })
    }
}

/// A `POST` from anyone.
pub struct Post {
    pub caller: Caller,
    pub body: Payload,
}

impl FromRequest<App> for Post {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &App) -> Result<Post> {
        let (mut parts, body) = request.into_parts();
        let body = Payload::read(&parts, body).await?;
        Ok(Post { body, caller: Caller::from_request_parts(&mut parts, app).await? })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GamePath {
    /// The game's name.
    id: String,
}

/// The game that the path names.
pub struct Named(pub Arc<Room>);

impl FromRequestParts<App> for Named {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Named> {
        let path = Path::<GamePath>::from_request_parts(parts, app).await;
        let id = path.map_err(|_| Refusal::no_such_game())?.id.parse()?;
        Ok(Named(app.hall.room(&id).await?))
    }
}

/// A `POST` to a game from someone with a session.
pub struct AtTable {
    pub hall: Arc<Hall>,
    pub room: Arc<Room>,
    pub user: User,
    body: Payload,
}

impl FromRequest<App> for AtTable {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &App) -> Result<AtTable> {
        let (mut parts, body) = request.into_parts();
        let body = Payload::read(&parts, body).await?;
        let user = Caller::from_request_parts(&mut parts, app).await?.user()?.clone();
        let Named(room) = Named::from_request_parts(&mut parts, app).await?;
        Ok(AtTable { hall: app.hall.clone(), room, user, body })
    }
}

impl AtTable {
    pub async fn current(&self) -> Result<Arc<Snapshot>> {
        self.hall.current(&self.room).await
    }

    /// Reads the body. A bad one is the last reason to refuse, so whatever `first` finds wrong is
    /// said instead.
    pub async fn read<B: DeserializeOwned, T>(
        &self,
        check: impl FnOnce(B) -> Result<T>,
        first: fn(&Table, UserId) -> Result<()>,
    ) -> Result<T> {
        let refusal = match self.body.parse().and_then(check) {
            Ok(read) => return Ok(read),
            Err(refusal) => refusal,
        };
        first(&self.current().await?.table, self.user.id).and(Err(refusal))
    }

    /// Puts a request other than a move to the table, and answers with the game.
    pub async fn ask(
        &self,
        decide: impl Fn(&Table, UserId) -> Decision + Send + Sync + 'static,
    ) -> Result<Game> {
        let user = self.user.id;
        self.hall.limits.actions.take(user)?;
        Ok(self.view(self.hall.change(&self.room, move |table| decide(table, user)).await?))
    }

    pub fn view(&self, snapshot: Arc<Snapshot>) -> Game {
        Game::new(&self.hall, &snapshot, Some(self.user.id))
    }
}
