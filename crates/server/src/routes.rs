use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::error::Error;
use crate::server::App;
use crate::{assets, guard, live, pages, visitor};

/// The largest form is well under a kilobyte.
const MAX_BODY_BYTES: usize = 16 << 10;

pub fn router(app: App) -> Router {
    Router::new()
        .route("/", get(pages::gallery::show))
        .route("/new/{game}", get(pages::new_game::show).post(pages::new_game::create))
        .route("/rules/{game}", get(pages::rules::show))
        .route("/games", get(pages::archive::show))
        .route("/games/{id}", get(pages::game::show))
        .route("/games/{id}/pgn", get(pages::game::download))
        .route("/games/{id}/rematch", post(pages::game::rematch))
        .route("/api/games/{id}/socket", get(live::connect))
        .route("/sign-in/{key}", get(visitor::sign_in))
        .route("/language/{code}", get(visitor::choose_language))
        .route("/assets/{*path}", get(assets::serve))
        .fallback(async || Error::NotFound)
        .layer(middleware::from_fn(pages::explain_errors))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
