//! The page of one game, its record, and its rematch.

use axum::extract::{Path, State};
use axum::response::{Redirect, Response};
use axum_extra::extract::CookieJar;
use kavics_engine::Level;
use kavics_records::Format;
use kavics_rules::{Seat, Values};
use kavics_text::Message;
use maud::{Markup, html};
use serde_json::json;

use super::icons::Icon;
use super::layout::Page;
use super::new_game::{self, Kind};
use super::parts;
use crate::error::Error;
use crate::live::{Order, Role, Sitting, snapshot};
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
    let (spec, role) = (sitting.game.spec(), Role::of(&stored, visitor.user));
    let (title, is_online) = (visitor.text(&spec.title()), sitting.setup.is_online());
    let snapshot = json!(snapshot(&sitting, &role, app.uptime.now(), visitor.lang));
    let buttons = [
        ("undo", Icon::Undo, if is_online { "game-ask-undo" } else { "game-undo" }),
        if is_online {
            ("abort", Icon::Delete, "game-abort")
        } else {
            ("hint", Icon::Hint, "game-hint")
        },
        ("draw", Icon::Draw, "game-draw"),
        ("resign", Icon::Resign, "game-resign"),
    ];
    let body = html! {
        kv-game.table data-socket={ "/api/games/" (id) "/socket" } data-snapshot=(snapshot)
            data-your-turn=[is_online.then(|| visitor.say("game-your-turn"))] {
            (parts::board(&sitting.game, &visitor))
            header.about {
                (parts::about(spec, &visitor))
                @if let Some(clock) = &sitting.clock { p { (visitor.text(&clock.control().label())) } }
            }
            ul #players aria-label=(visitor.say("game-players")) {}
            section.state aria-label=(visitor.say("game-state")) {
                p #status {}
                p.sentence #note {}
                p #offline hidden { (visitor.say("game-offline")) }
                (parts::choices(&visitor))
                ul #verdicts aria-label=(visitor.say("game-values")) {}
                @if sitting.has_empty_seat() { (invitation(id, &role, &app, &visitor)) }
                @if role.takes_part() {
                    form #after method="post" action={ "/games/" (id) "/rematch" } hidden {
                        button.button.primary { (visitor.say("game-rematch")) }
                        @if sitting.game.seats() == 2 { a.button href={ "/games/" (id) "/analysis?review" } { (visitor.say("tab-review")) } }
                        a.button href=(same_again(&sitting)) { (visitor.say("gallery-new")) }
                    }
                }
            }
            div.actions {
                @if role.takes_part() {
                    @for (name, icon, label) in buttons {
                        button.quiet id=(name) type="button" { (icon) span { (visitor.say(label)) } }
                    }
                } @else {
                    p { (visitor.say("game-watching")) }
                }
            }
            kv-moves role="group" aria-label=(visitor.say("game-moves")) { ol {} (parts::steps(&visitor)) }
            footer.links {
                a.quiet href={ "/rules/" (spec.name()) } { (Icon::Rules) (visitor.say("rules-link")) }
                a.quiet #analyse href={ "/games/" (id) "/analysis" } hidden[!sitting.allows_help()] { (Icon::Tree) (visitor.say("game-analyse")) }
                a.quiet href={ "/games/" (id) "/pgn" } download { (Icon::Download) "PGN" }
                @if role.takes_part() && !is_online && kavics_engine::is_solved(&sitting.game) {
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
    Ok(Page::new(title, &["game"], body).scripted("game").render(&visitor))
}

/// A link to pass on for those who have a seat, and a button to take one for those who have none.
fn invitation(id: GameId, role: &Role, app: &App, visitor: &Visitor) -> Markup {
    html! {
        kv-invitation data-network-url=[&app.network_url] {
            @if role.takes_part() {
                label for="invitation" { (visitor.say("invite-lead")) }
                div { input #invitation type="text" readonly; button.button type="button" { (visitor.say("share-copy")) } }
                p.unreachable hidden { (visitor.say("invite-unreachable")) }
            }
            @if role.seats.is_empty() {
                form method="post" action={ "/games/" (id) "/sit" } { button.button.primary { (visitor.say("invite-sit")) } }
            }
        }
    }
}

pub async fn sit(
    State(app): State<App>,
    visitor: Visitor,
    cookies: CookieJar,
    Path(id): Path<GameId>,
) -> Result<(CookieJar, Redirect), Error> {
    app.store.game(id).await?.ok_or(Error::NotFound)?;
    let (user, cookies) = visitor.register(&app, cookies).await?;
    app.tables.join(&app, id).order(Order::Sit(user)).await?;
    Ok((cookies, Redirect::to(&format!("/games/{id}"))))
}

/// The form, filled in as it was for this game, but with any opening to be drawn anew.
fn same_again(sitting: &Sitting) -> String {
    let spec = sitting.game.spec();
    let chosen =
        spec.overrides().filter(|(setting, _)| !matches!(setting.values, Values::Text { .. }));
    let options: String =
        chosen.map(|(setting, value)| format!("&{}={value}", setting.key)).collect();
    let level = Seat::all(sitting.game.seats())
        .find_map(|seat| sitting.level(seat))
        .unwrap_or(Level::DEFAULT);
    let kinds: Vec<Kind> = sitting.setup.seats.iter().map(Kind::of).collect();
    format!(
        "/new/{}?{}{options}",
        spec.name(),
        new_game::query(&kinds, level, sitting.clock.as_ref().map(|clock| clock.control()))
    )
}

pub async fn download(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Response, Error> {
    let (sitting, stored) = load(&app, id).await?;
    drafts::download(&sitting.record(stored.created_at, visitor.lang), Format::Pgn)
}

/// Every player who asks is led to the same new game.
pub async fn rematch(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Redirect, Error> {
    let stored = app.store.game(id).await?.ok_or(Error::NotFound)?;
    if !Role::of(&stored, visitor.user).takes_part() {
        return Err(Message::new("error-not-yours").into());
    }
    let rematch = app.tables.join(&app, id).order(Order::Rematch).await?.rematch;
    Ok(Redirect::to(&format!("/games/{}", rematch.ok_or(Error::Storage)?)))
}
