//! The page of one game, its record, and its rematch.

use axum::extract::{Path, State};
use axum::response::Response;
use axum_extra::extract::CookieJar;
use kavics_engine::Level;
use kavics_records::Format;
use kavics_rules::{Seat, Values};
use kavics_text::Message;
use maud::{Markup, html};
use serde_json::json;

use super::icons::Icon;
use super::layout::Page;
use super::{new_game, parts};
use crate::error::Error;
use crate::live::{Sitting, snapshot};
use crate::server::App;
use crate::store::StoredGame;
use crate::study::drafts;
use crate::token::GameId;
use crate::visitor::Visitor;

pub async fn load(app: &App, id: GameId) -> Result<(Sitting, StoredGame), Error> {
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
    let body = html! {
        kv-game.table data-socket={ "/api/games/" (id) "/socket" } data-snapshot=(snapshot) {
            (parts::board(&sitting.game, &visitor))
            header.about { (parts::about(spec, &visitor)) }
            ul #players aria-label=(visitor.say("game-players")) {}
            section.state aria-label=(visitor.say("game-state")) {
                p #status {}
                p.sentence #note {}
                p #offline hidden { (visitor.say("game-offline")) }
                (parts::choices(&visitor))
                ul #verdicts aria-label=(visitor.say("game-values")) {}
                @if is_owner {
                    form #after method="post" action={ "/games/" (id) "/rematch" } hidden {
                        button.button.primary { (visitor.say("game-rematch")) }
                        @if sitting.game.seats() == 2 { a.button href={ "/games/" (id) "/analysis?review" } { (visitor.say("tab-review")) } }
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
            kv-moves role="group" aria-label=(visitor.say("game-moves")) { ol {} (parts::steps(&visitor)) }
            footer.links {
                a.quiet href={ "/rules/" (spec.name()) } { (Icon::Rules) (visitor.say("rules-link")) }
                a.quiet href={ "/games/" (id) "/analysis" } { (Icon::Tree) (visitor.say("game-analyse")) }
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
    Ok(Page::new(title, &["game"], body).scripted().render(&visitor))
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

pub async fn download(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Response, Error> {
    let (sitting, stored) = load(&app, id).await?;
    drafts::download(&sitting.record(stored.created_at, visitor.lang), Format::Pgn)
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
