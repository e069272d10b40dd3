use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::error::Error;
use crate::server::App;
use crate::study::drafts::{self, MAX_DRAFT_BYTES};
use crate::{assets, guard, live, pages, study, visitor};

/// The largest form is well under a kilobyte.
const MAX_BODY_BYTES: usize = 16 << 10;

pub fn router(app: App) -> Router {
    Router::new()
        .route("/", get(pages::gallery::show))
        .route("/lobby", get(pages::lobby::show))
        .route("/new", get(pages::new_game::pick))
        .route("/new/{game}", get(pages::new_game::show).post(pages::new_game::create))
        .route("/rules/{game}", get(pages::rules::show))
        .route("/games", get(pages::archive::show))
        .route("/games/{id}", get(pages::game::show))
        .route("/games/{id}/pgn", get(pages::game::download))
        .route("/games/{id}/sit", post(pages::game::sit))
        .route("/games/{id}/rematch", post(pages::game::rematch))
        .route("/api/games/{id}/socket", get(live::connect))
        .merge(study_pages())
        .merge(study_api())
        .route("/sign-in/{key}", get(visitor::sign_in))
        .route("/language/{code}", get(visitor::choose_language))
        .route("/health", get(health))
        .route("/assets/{*path}", get(assets::serve))
        .fallback(async || Error::NotFound)
        .layer(middleware::from_fn(pages::explain_errors))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

/// Answers once the database has taken a write.
async fn health(State(app): State<App>) -> Result<&'static str, Error> {
    app.store.note_uptime(app.uptime.now()).await?;
    Ok("ok\n")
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

fn study_api() -> Router<App> {
    Router::new()
        .route("/api/analyses", post(drafts::save))
        .route("/api/export/{format}", post(drafts::export))
        .route("/api/explorer", post(study::explorer::explore))
        .layer(DefaultBodyLimit::max(MAX_DRAFT_BYTES))
        .route("/api/analysis/socket", get(study::socket::connect))
        .route("/api/arrange", post(study::editor::arrange))
        .route("/api/import", post(study::import::upload))
        .route("/api/puzzles/{set}/{id}", post(study::trainer::puzzle))
        .route("/api/learn/{lesson}/{step}", post(study::trainer::lesson))
}
