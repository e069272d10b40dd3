use std::time::Instant;

use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::error::Error;
use crate::server::App;
use crate::{api, assets, guard, pages, visitor};

/// The largest form is well under a kilobyte.
const MAX_BODY_BYTES: usize = 16 << 10;

pub fn router(app: App) -> Router {
    Router::new()
        .route("/", get(pages::gallery::show))
        .route("/new", get(pages::new_game::pick))
        .route("/new/{game}", get(pages::new_game::show).post(pages::new_game::create))
        .route("/rules/{game}", get(pages::rules::show))
        .route("/games", get(pages::archive::show))
        .route("/games/{id}", get(pages::game::show))
        .merge(club_pages())
        .merge(study_pages())
        .merge(api::router())
        .route("/sign-in/{key}", get(visitor::sign_in_operator))
        .route("/language/{code}", get(visitor::choose_language))
        .route("/health", get(health))
        .route("/assets/{edition}/{*path}", get(assets::serve))
        .fallback(async || Error::NotFound)
        .layer(middleware::from_fn_with_state(app.clone(), guard::ration))
        .layer(middleware::from_fn_with_state(app.clone(), pages::explain_errors))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .layer(middleware::from_fn(log))
        .with_state(app)
}

/// Answers once the database has taken a write.
async fn health(State(app): State<App>) -> Result<&'static str, Error> {
    app.store.note_uptime(app.uptime.now()).await?;
    Ok("ok\n")
}

/// The route and not the path, since the address of a game is its key.
async fn log(request: Request, next: Next) -> Response {
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let started = Instant::now();
    let response = next.run(request).await;
    let (route, status) = (route.as_ref().map(MatchedPath::as_str), response.status().as_u16());
    tracing::info!(%method, route, status, micros = started.elapsed().as_micros() as u64, "request");
    response
}

fn club_pages() -> Router<App> {
    Router::new()
        .route("/lobby", get(pages::lobby::show))
        .route("/sign-in", get(pages::account::sign_in))
        .route("/account", get(pages::account::show))
        .route("/rankings", get(pages::rankings::show))
        .route("/players/{name}", get(pages::profile::show))
        .route("/tournaments", get(pages::tournament::list))
        .route("/tournaments/new", get(pages::tournament::form))
        .route("/tournaments/{id}", get(pages::tournament::show))
        .route("/tournaments/{id}/boards", get(pages::tournament::boards))
        .route("/tournaments/{id}/schedule", get(pages::tournament::schedule))
}

fn study_pages() -> Router<App> {
    Router::new()
        .route("/study", get(pages::study::show))
        .route("/analysis", get(pages::analysis::of_link))
        .route("/picture.svg", get(pages::analysis::picture))
        .route("/games/{id}/analysis", get(pages::analysis::of_game))
        .route("/analyses/{id}", get(pages::analysis::of_saved))
        .route("/analyses/{id}/delete", post(pages::study::delete))
        .route("/editor", get(pages::editor::show))
        .route("/library", get(pages::library::show))
        .route("/library/delete", post(pages::library::delete))
        .route("/library/{id}", get(pages::analysis::of_imported))
        .route("/library/{id}/delete", post(pages::library::delete))
        .route("/puzzles", get(pages::puzzles::index))
        .route("/puzzles/{set}", get(pages::puzzles::show_set))
        .route("/puzzles/{set}/next", get(pages::puzzles::next))
        .route("/puzzles/{set}/sheet", get(pages::worksheet::show))
        .route("/puzzles/{set}/{id}", get(pages::puzzles::show))
        .route("/puzzles/{set}/{id}/game", get(pages::puzzles::game))
        .route("/learn", get(pages::learn::index))
        .route("/learn/games/{number}", get(pages::learn::game))
        .route("/learn/{lesson}", get(pages::learn::begin))
        .route("/learn/{lesson}/{step}", get(pages::learn::show))
}
