//! The first page: a board for every game.

use axum::extract::State;
use kavics_rules::catalogue;
use maud::{Markup, html};

use super::layout::Page;
use super::{archive, preview};
use crate::error::Error;
use crate::server::App;
use crate::visitor::Visitor;

/// How many of the visitor's latest games are looked through for one to go on with.
const RECENT_GAMES: u32 = 3;

pub async fn show(State(app): State<App>, visitor: Visitor) -> Result<Markup, Error> {
    let mut running = archive::load(&app, &visitor, 0, RECENT_GAMES).await?;
    running.retain(|entry| entry.sitting.game.turn().seat().is_some());
    let body = html! {
        header.welcome {
            h1 { (visitor.say("gallery-title")) }
            p { (visitor.say("gallery-lead")) }
        }
        @if !running.is_empty() {
            section aria-labelledby="running" {
                h2 #running { (visitor.say("gallery-running")) }
                (archive::list(&running, &visitor))
            }
        }
        h2 class=[running.is_empty().then_some("visually-hidden")] { (visitor.say("gallery-new")) }
        ul.gallery {
            @for (spec, picture) in &*preview::FEATURED {
                li {
                    a.card href={ "/new/" (spec.name()) } {
                        (picture)
                        h3 { (visitor.text(&spec.title())) }
                        p { (visitor.text(&spec.summary())) }
                    }
                }
            }
        }
        h2 { (visitor.say("gallery-more")) }
        ul.variants {
            @for spec in catalogue::presets().filter(|spec| !spec.is_featured()) {
                li {
                    a.card href={ "/new/" (spec.name()) } {
                        h3 { (visitor.text(&spec.title())) }
                        p { (visitor.text(&spec.summary())) }
                    }
                }
            }
        }
    };
    Ok(Page::new(visitor.say("nav-play"), &["lists"], body).render(&visitor))
}
