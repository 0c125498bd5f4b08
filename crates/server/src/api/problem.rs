//! The one place where a refusal becomes HTTP.

use axum::Json;
use axum::http::header::{ALLOW, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use halma_rules::text::is_unsafe;
use serde::Serialize;
use utoipa::ToSchema;

use crate::refusal::{Cause, Refusal, sentence};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request was refused (RFC 9457).
#[derive(Serialize, ToSchema)]
pub struct Problem {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// A sentence for the player.
    detail: String,
}

fn problem(status: StatusCode, detail: String) -> Response {
    // Some details quote a request, and a program may print them.
    let detail = detail.replace(is_unsafe, " ");
    let title = status.canonical_reason().unwrap_or_default();
    let body = Problem { r#type: "about:blank", title, status: status.as_u16(), detail };
    (status, [(CONTENT_TYPE, MEDIA_TYPE)], Json(body)).into_response()
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        self.log();
        let retry_after = |seconds: u64| Some((RETRY_AFTER, HeaderValue::from(seconds)));
        let challenge = Some((WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")));
        let (status, header) = match self.cause {
            Cause::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, None),
            Cause::Malformed => (StatusCode::BAD_REQUEST, None),
            Cause::Unidentified => (StatusCode::UNAUTHORIZED, challenge),
            Cause::NotFound => (StatusCode::NOT_FOUND, None),
            Cause::Forbidden => (StatusCode::FORBIDDEN, None),
            Cause::Conflict => (StatusCode::CONFLICT, None),
            Cause::Invalid => (StatusCode::UNPROCESSABLE_ENTITY, None),
            Cause::TooMany(wait) => (StatusCode::TOO_MANY_REQUESTS, retry_after(wait.as_secs())),
            Cause::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, retry_after(1)),
            Cause::Broken => (StatusCode::INTERNAL_SERVER_ERROR, None),
        };
        let mut response = problem(status, self.detail.into());
        response.headers_mut().extend(header);
        response
    }
}

/// Rewrites the plain-text errors of axum's own, such as for a wrong method or a bad query.
pub async fn for_every_error(response: Response) -> Response {
    let is_problem = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == MEDIA_TYPE);
    if response.status().as_u16() < 400 || is_problem {
        return response;
    }
    let (head, body) = response.into_parts();
    let text = axum::body::to_bytes(body, 1024).await.unwrap_or_default();
    let detail = match String::from_utf8_lossy(&text) {
        _ if head.status == StatusCode::METHOD_NOT_ALLOWED => {
            "this route takes another method".into()
        }
        text if text.is_empty() => "the request cannot be read".into(),
        text => text,
    };
    let mut response = problem(head.status, sentence(detail));
    response.headers_mut().extend(head.headers.get(ALLOW).map(|allow| (ALLOW, allow.clone())));
    response
}
