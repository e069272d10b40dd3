//! The page of one game, its record, and its rematch.

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use jiff::tz::TimeZone;
use kavics_engine::Level;
use kavics_records::pgn::{self, Header};
use kavics_records::picture;
use kavics_rules::{Seat, Values};
use kavics_text::Message;
use maud::{Markup, html};
use serde_json::json;

use super::icons::Icon;
use super::layout::Page;
use super::new_game;
use crate::error::Error;
use crate::live::{Geometry, Sitting, snapshot};
use crate::server::App;
use crate::store::StoredGame;
use crate::token::GameId;
use crate::visitor::Visitor;

async fn load(app: &App, id: GameId) -> Result<(Sitting, StoredGame), Error> {
    let stored = app.store.game(id).await?.ok_or(Error::NotFound)?;
    Ok((Sitting::load(&stored)?, stored))
}

pub async fn show(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Markup, Error> {
    let (sitting, stored) = load(&app, id).await?;
    let (spec, is_owner) = (sitting.game.spec(), visitor.user == Some(stored.owner));
    let (title, snapshot) =
        (visitor.text(&spec.title()), json!(snapshot(&sitting, is_owner, visitor.lang)));
    let variations: Vec<String> =
        spec.variations().map(|variation| visitor.text(&variation)).collect();
    let body = html! {
        kv-game data-socket={ "/api/games/" (id) "/socket" } data-snapshot=(snapshot)
            data-confirm=(visitor.say("board-confirm")) data-finish=(visitor.say("board-finish")) {
            (board(&sitting, &visitor))
            header.about {
                h1 { (title) }
                @if !variations.is_empty() { p { (variations.join(" · ")) } }
            }
            ul #players aria-label=(visitor.say("game-players")) {}
            section.state aria-label=(visitor.say("game-state")) {
                p #status {}
                p.sentence #note {}
                p #offline hidden { (visitor.say("game-offline")) }
                div #choices {}
                ul #verdicts aria-label=(visitor.say("game-values")) {}
                @if is_owner {
                    form #after method="post" action={ "/games/" (id) "/rematch" } hidden {
                        button.button.primary { (visitor.say("game-rematch")) }
                        a.button href=(same_again(&sitting)) { (visitor.say("gallery-new")) }
                    }
                }
            }
            div.actions {
                @if is_owner {
                    @for (name, icon, label) in [("undo", Icon::Undo, "game-undo"), ("hint", Icon::Hint, "game-hint"), ("draw", Icon::Draw, "game-draw"), ("resign", Icon::Resign, "game-resign")] {
                        button.quiet id=(name) type="button" { (icon) span { (visitor.say(label)) } }
                    }
                } @else {
                    p { (visitor.say("game-watching")) }
                }
            }
            (move_list(&visitor))
            footer.links {
                a.quiet href={ "/rules/" (spec.name()) } { (Icon::Rules) (visitor.say("rules-link")) }
                a.quiet href={ "/games/" (id) "/pgn" } download { (Icon::Download) "PGN" }
                @if is_owner && kavics_engine::is_solved(&sitting.game) {
                    button.quiet #values type="button" aria-pressed="false" { (Icon::Eye) (visitor.say("game-values")) }
                }
                button.quiet #sound type="button" aria-pressed="true" { (Icon::Sound) (visitor.say("game-sound")) }
            }
            dialog #question aria-labelledby="question-text" {
                form method="dialog" {
                    p #question-text {}
                    button.button value="no" { (visitor.say("answer-no")) }
                    button.button.primary value="yes" { (visitor.say("answer-yes")) }
                }
            }
            p.visually-hidden #announcer aria-live="polite" {}
        }
    };
    Ok(Page::new(title, "game", body).scripted().render(&visitor))
}

/// The form, filled in as it was for this game, but with any opening to be drawn anew.
fn same_again(sitting: &Sitting) -> String {
    let spec = sitting.game.spec();
    let chosen =
        spec.overrides().filter(|(setting, _)| !matches!(setting.values, Values::Text { .. }));
    let options: String =
        chosen.map(|(setting, value)| format!("&{}={value}", setting.key)).collect();
    let levels: Vec<Option<Level>> =
        Seat::all(sitting.game.seats()).map(|seat| sitting.level(seat)).collect();
    let is_person: Vec<bool> = levels.iter().map(Option::is_none).collect();
    let level = levels.into_iter().flatten().next().unwrap_or(Level::DEFAULT);
    format!("/new/{}?{}{options}", spec.name(), new_game::query(&is_person, level))
}

/// The board lies in a picture of its own, so that moving pieces never repaint it.
fn board(sitting: &Sitting, visitor: &Visitor) -> Markup {
    let board = sitting.game.board();
    let view_box = picture::view_box(&board);
    html! {
        kv-board tabindex="0" role="application" aria-label=(visitor.say("board-label")) aria-describedby="board-help"
            data-geometry=(json!(Geometry::from(&board))) data-empty=(visitor.say("board-empty"))  {
            svg.surface viewBox=(view_box) aria-hidden="true" { (picture::surface(&board)) }
            svg.play viewBox=(view_box) aria-hidden="true" { g.targets {} g.pieces {} g.marks {} g.values {} g.pointer {} }
            p.visually-hidden #board-help { (visitor.say("board-help")) }
            p.visually-hidden.speech aria-live="polite" {}
        }
    }
}

fn move_list(visitor: &Visitor) -> Markup {
    let steps = [
        ("first", Icon::First, "step-first"),
        ("previous", Icon::Previous, "step-previous"),
        ("next", Icon::Next, "step-next"),
        ("last", Icon::Last, "step-last"),
    ];
    html! {
        kv-moves role="group" aria-label=(visitor.say("game-moves")) {
            ol {}
            div.steps {
                @for (step, icon, label) in steps {
                    button.quiet type="button" data-step=(step) aria-label=(visitor.say(label)) title=(visitor.say(label)) { (icon) }
                }
            }
        }
    }
}

pub async fn download(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Response, Error> {
    let (sitting, stored) = load(&app, id).await?;
    let date = stored.created_at.to_zoned_datetime(TimeZone::system());
    let file_name = format!("{}-{}.pgn", sitting.game.spec().name(), date.strftime("%F-%H%M"));
    let players =
        Seat::all(sitting.game.seats()).map(|seat| visitor.text(&sitting.name(seat))).collect();
    let record = pgn::write(&sitting.game, &Header { event: "Casual game".into(), date, players });
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\"")),
    ];
    Ok((headers, record).into_response())
}

pub async fn rematch(
    State(app): State<App>,
    visitor: Visitor,
    cookies: CookieJar,
    Path(id): Path<GameId>,
) -> Result<Response, Error> {
    let (sitting, stored) = load(&app, id).await?;
    if visitor.user != Some(stored.owner) {
        return Err(Error::Refused(Message::new("error-not-yours")));
    }
    new_game::open(&app, &visitor, cookies, sitting.rematch()).await
}
