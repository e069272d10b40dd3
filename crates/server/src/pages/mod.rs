//! The pages, rendered on the server.

pub mod analysis;
pub mod archive;
pub mod editor;
pub mod gallery;
pub mod game;
mod icons;
mod layout;
pub mod learn;
pub mod library;
pub mod lobby;
pub mod new_game;
mod parts;
mod preview;
pub mod puzzles;
pub mod rules;
pub mod study;
mod trainer;
pub mod worksheet;

use axum::Json;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kavics_text::Message;
use maud::html;
use serde_json::json;

use crate::error::Error;
use crate::visitor::Visitor;
use layout::Page;
pub use preview::FEATURED;

/// Gives every failed request a page that says why, in the visitor's language; or for a script, JSON.
pub async fn explain_errors(request: Request, next: Next) -> Response {
    let visitor = Visitor::unknown(request.headers(), request.uri());
    let response = next.run(request).await;
    let reason = match response.extensions().get::<Error>() {
        Some(error) => error.message(),
        // The framework's own refusals: an address or a form that does not parse.
        None if is_plain_refusal(&response) => Message::new("error-bad-request"),
        None if response.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Message::new("error-too-large")
        }
        None => return response,
    };
    if visitor.address.starts_with("/api/") {
        return (response.status(), Json(json!({"error": visitor.text(&reason)}))).into_response();
    }
    let body = html! {
        section.notice-page {
            h1 { (visitor.say("error-title")) }
            p.sentence { (visitor.text(&reason)) }
            a.button.primary href="/" { (visitor.say("error-home")) }
        }
    };
    (response.status(), Page::new(visitor.say("error-title"), &["error"], body).render(&visitor))
        .into_response()
}

fn is_plain_refusal(response: &Response) -> bool {
    let is_page = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    !is_page
        && [StatusCode::BAD_REQUEST, StatusCode::UNPROCESSABLE_ENTITY].contains(&response.status())
}
