//! The visitor's games, the newest first.

use axum::extract::{Query, State};
use jiff::Timestamp;
use kavics_records::picture;
use kavics_rules::Seat;
use kavics_text::Message;
use maud::{Markup, html};

use super::layout::Page;
use super::parts::{self, Paging};
use crate::error::Error;
use crate::live::Sitting;
use crate::server::App;
use crate::token::GameId;
use crate::visitor::Visitor;

pub struct Entry {
    id: GameId,
    created_at: Timestamp,
    pub sitting: Sitting,
}

pub async fn show(
    State(app): State<App>,
    visitor: Visitor,
    Query(paging): Query<Paging>,
) -> Result<Markup, Error> {
    let mut entries = load(&app, &visitor, paging.skip(), Paging::LENGTH + 1).await?;
    let links = paging.links(&mut entries, "/games", &visitor);
    let body = html! {
        h1 { (visitor.say("nav-games")) }
        @if entries.is_empty() {
            p { (visitor.say("archive-empty")) }
            p { a.button.primary href="/" { (visitor.say("gallery-new")) } }
        } @else {
            (list(&entries, &visitor))
        }
        (links)
    };
    Ok(Page::new(visitor.say("nav-games"), &["lists"], body).render(&visitor))
}

/// A game that does not replay is logged and left out, so that it hides no others.
pub async fn load(app: &App, visitor: &Visitor, skip: u32, most: u32) -> Result<Vec<Entry>, Error> {
    let Some(user) = visitor.user else { return Ok(Vec::new()) };
    let games = app.store.games_of(user, skip, most).await?;
    let entries = games.iter().filter_map(|stored| {
        Some(Entry {
            id: stored.id,
            created_at: stored.created_at,
            sitting: Sitting::load(stored).ok()?,
        })
    });
    Ok(entries.collect())
}

pub fn list(entries: &[Entry], visitor: &Visitor) -> Markup {
    html! {
        ul.games {
            @for Entry { id, created_at, sitting } in entries {
                @let (game, view) = (&sitting.game, sitting.game.view());
                li {
                    a.card href={ "/games/" (id) } {
                        (picture::thumbnail(&game.board(), &view))
                        div {
                            strong { (visitor.text(&game.spec().title())) }
                            p.players {
                                @for (seat, player) in Seat::all(game.seats()).zip(&view.players) {
                                    span { (picture::icon(player.figure)) (visitor.text(&sitting.name(seat))) }
                                }
                            }
                            p.result.running[game.turn().seat().is_some()] {
                                (visitor.text(&view.status))
                                @if let Some(outcome) = game.turn().outcome() { " · " (visitor.text(&outcome.reason.message())) }
                            }
                            p { (parts::time(*created_at, visitor)) " · " (visitor.text(&Message::new("archive-moves").with("count", game.plies()))) }
                        }
                    }
                }
            }
        }
    }
}
