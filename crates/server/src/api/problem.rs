//! The one place where a refusal becomes HTTP.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header::{ALLOW, CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use halma_pages::Catalogue;
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use crate::language::Asked;
use crate::refusal::Refusal;
use crate::text::printable;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request was refused (RFC 9457).
#[derive(Serialize, ToSchema)]
pub struct Problem {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// A stable word for the cause, such as `not-your-turn`. Later releases may add more.
    code: String,
    /// A sentence for the player, in their language.
    detail: String,
}

impl Problem {
    pub fn new(refusal: &Refusal, words: &Catalogue) -> Problem {
        let status = status(refusal);
        Problem {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code: refusal.code(),
            detail: printable(&refusal.words(words)),
        }
    }
}

fn status(refusal: &Refusal) -> StatusCode {
    use Refusal::*;
    match refusal {
        Table(refusal) => status_at_table(refusal),
        NotASocket | BodyBrokeOff | NotJson { .. } | BadRequest { .. } => StatusCode::BAD_REQUEST,
        Competition(refusal) => status_in_competition(refusal),
        CompetitionNeedsAccount => StatusCode::FORBIDDEN,
        NoSuchCompetition => StatusCode::NOT_FOUND,
        TooManyCompetitions => StatusCode::TOO_MANY_REQUESTS,
        NoSession | WrongLogin | MetricsToken => StatusCode::UNAUTHORIZED,
        CrossSite | WrongPassword | Banned | GuestHasNoPassword | GameInPlay => {
            StatusCode::FORBIDDEN
        }
        NoSuchRoute | NoSuchPlayer | NoSuchGame | NoSuchReview => StatusCode::NOT_FOUND,
        NoSuchAnalysis | Api(halma_api::Refusal::NoSuchPuzzle) => StatusCode::NOT_FOUND,
        NotYourAnalysis => StatusCode::FORBIDDEN,
        AnalysisChanged | TooManyAnalyses { .. } => StatusCode::CONFLICT,
        Blocked | YouHaveBlocked | RegistrationClosed | InvitationNeeded | BadInvitation
        | AddressBarred | MembersOnly | AdminsOnly | IsAdmin | HolidayNeedsAccount => {
            StatusCode::FORBIDDEN
        }
        NoSuchLine | NoSuchReport => StatusCode::NOT_FOUND,
        AlreadyOnHoliday
        | TooManyInvitations { .. }
        | TooManyChallenges { .. }
        | TooManyBlocks { .. }
        | TooManyReports { .. } => StatusCode::CONFLICT,
        GuestHasNoAddress => StatusCode::FORBIDDEN,
        NoMail => StatusCode::CONFLICT,
        LinkVoid => StatusCode::NOT_FOUND,
        WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        AlreadyRegistered | NameTaken | NameLookAlike { .. } => StatusCode::CONFLICT,
        BodyTooLarge | MessageTooLong => StatusCode::PAYLOAD_TOO_LARGE,
        TooOften { .. } | TooManyGames | TooManySockets | ComputerTimeUsed { .. } => {
            StatusCode::TOO_MANY_REQUESTS
        }
        ComputerBusy | Stopping | Unhealthy | Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
        Broken(_) => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

fn status_at_table(refusal: &halma_table::Refusal) -> StatusCode {
    use halma_table::Refusal::*;
    match refusal {
        NoSeat | AccountNeeded | NotInvited | OnlyHostGivesSeats | OnlyHostCancels
        | NotYourTurn | NotYourSeat | NoHelp => StatusCode::FORBIDDEN,
        SeatCount { .. }
        | PositionIsOver
        | SameColour
        | ColoursDoNotFit { .. }
        | ColoursPartPartners
        | TeamNotWhole
        | InvitedTwice
        | HeadStartLength
        | HeadStartWithPosition
        | RatedRules
        | RatedSeats
        | ClockInitial
        | ClockIncrement
        | ClockDays
        | ClockBank
        | ClockFields
        | NoSuchSeat
        | NotAMove(_)
        | IllegalMove(_) => StatusCode::UNPROCESSABLE_ENTITY,
        _ => StatusCode::CONFLICT,
    }
}

fn status_in_competition(refusal: &halma_table::competition::Refusal) -> StatusCode {
    use halma_table::competition::Refusal::*;
    match refusal {
        OnlyOrganiser | EntryByInvitation | NotAnEntrant => StatusCode::FORBIDDEN,
        CompetitionAlone
        | TwoSidesOnly
        | LiveAllAtOnce
        | SettingOutOfRange { .. }
        | NotItsGame
        | PlacesDoNotFit { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        _ => StatusCode::CONFLICT,
    }
}

fn retry_after(refusal: &Refusal) -> Option<u64> {
    match *refusal {
        Refusal::TooOften { seconds, .. } | Refusal::ComputerTimeUsed { seconds } => Some(seconds),
        Refusal::TooManyGames | Refusal::TooManyCompetitions => Some(60),
        Refusal::TooManySockets => Some(10),
        _ => (status(refusal) == StatusCode::SERVICE_UNAVAILABLE).then_some(1),
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        self.log();
        let (status, body) = (status(&self), Json(Problem::new(&self, Catalogue::english())));
        let mut response = (status, [(CONTENT_TYPE, MEDIA_TYPE)], body).into_response();
        let headers = response.headers_mut();
        headers.extend(retry_after(&self).map(|seconds| (RETRY_AFTER, seconds.into())));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(self);
        response
    }
}

/// Words a refusal again for the one who asked, whom `into_response` cannot know.
pub async fn in_own_language(State(app): State<App>, request: Request, next: Next) -> Response {
    let headers = request.headers().clone();
    let mut response = next.run(request).await;
    let Some(refusal) = response.extensions_mut().remove::<Refusal>() else { return response };
    // When the fault may be the database's, nobody should wait for that again.
    let words = match response.status().is_server_error() {
        true => Asked::by(&headers).words(),
        false => app.words_for(&headers).await,
    };
    response.headers_mut().remove(CONTENT_LENGTH);
    response.map(|_| Json(Problem::new(&refusal, words)).into_response().into_body())
}

/// Rewrites the plain-text errors of axum's own, which are for a wrong method, path or query.
pub async fn for_every_error(response: Response) -> Response {
    let is_problem = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == MEDIA_TYPE);
    if response.status().as_u16() < 400 || is_problem {
        return response;
    }
    let (head, body) = response.into_parts();
    let text = axum::body::to_bytes(body, 1024).await.unwrap_or_default();
    let refusal = match head.status {
        StatusCode::METHOD_NOT_ALLOWED => Refusal::WrongMethod,
        _ => Refusal::BadRequest { why: String::from_utf8_lossy(&text).into() },
    };
    let mut response = refusal.into_response();
    response.headers_mut().extend(head.headers.get(ALLOW).map(|allow| (ALLOW, allow.clone())));
    response
}
