//! The games in which anyone may take a seat.

use axum::extract::State;
use jiff::{SignedDuration, Timestamp};
use maud::{Markup, html};

use super::archive::{self, Entry};
use super::layout::Page;
use super::parts;
use crate::error::Error;
use crate::server::App;
use crate::visitor::Visitor;

const MOST_LISTED: u32 = 60;

/// After this, a challenge is reached only by its link.
const LISTED_FOR: SignedDuration = SignedDuration::from_hours(24);

pub async fn show(State(app): State<App>, visitor: Visitor) -> Result<Markup, Error> {
    let games = app.store.listed_games(Timestamp::now() - LISTED_FOR, MOST_LISTED).await?;
    let entries = Entry::all(&games, &visitor);
    let body = html! {
        header.welcome { h1 { (visitor.say("nav-lobby")) } p { (visitor.say("lobby-lead")) } }
        form.row action="/new" {
            (parts::game_select("study-game", &visitor))
            input type="hidden" name="seat-2" value="friend";
            input type="hidden" name="listed" value="yes";
            button.button.primary { (visitor.say("lobby-challenge")) }
        }
        h2 { (visitor.say("lobby-open")) }
        div #challenges {
            @if entries.is_empty() { p { (visitor.say("lobby-empty")) } }
            (archive::list(&entries, &visitor))
        }
    };
    Ok(Page::new(visitor.say("nav-lobby"), &["controls", "lists"], body)
        .scripted("lobby")
        .render(&visitor))
}
