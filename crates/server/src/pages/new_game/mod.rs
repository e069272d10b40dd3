//! The form that starts a game. It is sent back at each change, so that it offers only what can be
//! played.

mod draft;
mod form;

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use kavics_engine::Limits;
use kavics_rules::{Spec, SpecError};
use maud::Markup;
use tokio::task::block_in_place;

pub use draft::{Kind, query};

use crate::error::Error;
use crate::live::{Occupant, Setup};
use crate::server::App;
use crate::token::GameId;
use crate::visitor::Visitor;
use draft::{Draft, Fields};
use form::page;

/// For a form that chooses the game in a field.
pub async fn pick(Query(mut fields): Query<Fields>) -> Result<Redirect, Error> {
    let spec: Spec = fields.remove("game").ok_or(Error::NotFound)?.parse()?;
    Ok(Redirect::to(&format!(
        "/new/{spec}?{}",
        serde_urlencoded::to_string(fields).unwrap_or_default()
    )))
}

pub async fn show(
    visitor: Visitor,
    Path(game): Path<String>,
    Query(fields): Query<Fields>,
) -> Result<Markup, Error> {
    // The preview takes the engine some milliseconds.
    block_in_place(|| Ok(page(&Draft::new(&game, &fields)?, &fields, &visitor)))
}

pub async fn create(
    State(app): State<App>,
    visitor: Visitor,
    cookies: CookieJar,
    Path(game): Path<String>,
    Form(fields): Form<Fields>,
) -> Result<Response, Error> {
    let draft = Draft::new(&game, &fields)?;
    if draft.fault.is_some() {
        return Ok((StatusCode::BAD_REQUEST, page(&draft, &fields, &visitor)).into_response());
    }
    let Draft { spec, kinds, time, is_listed, level, set_up, .. } = draft;
    let seed = fastrand::u32(..);
    let game = match set_up.map_or_else(|| spec.start(), Ok) {
        Err(SpecError::NotDrawn) => {
            app.thinkers
                .run(Limits::advice().seeded(seed.into()), move |limits| {
                    kavics_engine::start(&spec, None, limits)
                })
                .await?
        }
        started => started,
    }?;
    let occupant = |(kind, person): (Kind, usize)| match kind {
        Kind::Person => Occupant::Owner { person },
        Kind::Friend => Occupant::Friend { person },
        Kind::Computer => Occupant::Computer { level: level.number() },
    };
    let setup = Setup {
        spec: game.spec().to_string(),
        position: game.start_text(),
        seats: kinds.into_iter().zip(1..).map(occupant).collect(),
        time: time.map(|time| time.to_string()),
        seed,
    };
    let (id, (owner, cookies)) = (GameId::random(), visitor.register(&app, cookies).await?);
    app.store.add_game(id, owner, setup, is_listed).await?;
    Ok((cookies, Redirect::to(&format!("/games/{id}"))).into_response())
}
