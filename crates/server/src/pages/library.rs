//! The form that imports games, and those that it has.

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::http::header::REFERER;
use axum::response::Redirect;
use kavics_records::MAX_FILE_BYTES;
use kavics_text::Message;
use maud::{Html, html};
use serde::Deserialize;

use super::layout::Page;
use super::parts::{self, Paging};
use super::study;
use crate::error::Error;
use crate::server::App;
use crate::store::Shelf;
use crate::study::drafts;
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    player: String,
}

pub async fn show(
    State(app): State<App>,
    visitor: Visitor,
    Query(paging): Query<Paging>,
    Query(Search { player }): Query<Search>,
) -> Result<Html, Error> {
    let (count, Shelf { mut records, found }) = match visitor.user() {
        Some(user) => (
            app.store.count_records(user).await?,
            app.store.records_of(user, &player, paging.skip(), Paging::LENGTH + 1).await?,
        ),
        None => Default::default(),
    };
    let search = Some(player.clone()).filter(|it| !it.is_empty());
    let links =
        paging.links(&mut records, &parts::address("/library", &[("player", search)]), &visitor);
    let too_large = Message::new("file-too-large").with("megabytes", MAX_FILE_BYTES >> 20);
    let body = html! {
        h1 { (visitor.say("study-import")) }
        p { (visitor.say("import-lead")) }
        form #import data-most-bytes=(MAX_FILE_BYTES) data-too-large=(visitor.text(&too_large)) data-words=(parts::words(&["import-nothing"], &visitor)) {
            label.field { span { (visitor.say("import-files")) } input type="file" name="files" multiple; }
            label.field { span { (visitor.say("import-paste")) } textarea name="text" rows="4" spellcheck="false" placeholder="1. K10 L9 2. N10 M8" {} }
            div.row {
                (parts::game_select("import-game", &visitor))
                button.button.primary { (visitor.say("import-start")) }
            }
            progress max="1" hidden aria-label=(visitor.say("import-progress")) {}
            div #report role="status" {}
        }
        section #imported {
            @if count > 0 {
                div.row.heading {
                    h2 { (visitor.text(&Message::new("import-count").with("count", count as usize))) }
                    @if let Some(record) = records.first().and_then(|(_, pgn)| drafts::read(pgn).ok()) {
                        a.button href=(parts::address("/analysis", &[("game", Some(record.game.spec().to_string())), ("tab", Some("explorer".into())), ("source", Some("imported".into()))])) { (visitor.say("study-explorer")) }
                    }
                    // Beside a search it would seem to mean the games that were found.
                    @if found.is_none() { (study::deletion("/library/delete", html! { (visitor.say("import-delete-all")) }, &visitor)) }
                }
                form.row #search role="search" action="/library#imported" {
                    input type="search" name="player" value=(player) placeholder=(visitor.say("import-search")) aria-label=(visitor.say("import-search"));
                    button.button { (visitor.say("import-find")) }
                }
                @if let Some(found) = found { p { (visitor.text(&Message::new("import-found").with("count", found))) } }
            }
            ul.games {
                @for (id, pgn) in &records {
                    @if let Ok(record) = drafts::read(pgn) {
                        @let date = record.tags.date().map(|date| date.to_string());
                        (study::card(&record, &format!("/library/{id}"), html! { (date.unwrap_or_default()) }, &visitor))
                    }
                }
            }
            (links)
        }
    };
    Ok(Page::new(visitor.say("study-import"), &["controls", "lists", "library"], body)
        .scripted("library")
        .render(&visitor))
}

/// Without an id, all of them. Leads back to the search and the page that it was asked from.
pub async fn delete(
    State(app): State<App>,
    visitor: Visitor,
    id: Option<Path<i64>>,
    headers: HeaderMap,
) -> Result<Redirect, Error> {
    app.store.delete_records(visitor.user().ok_or(Error::NotFound)?, id.map(|Path(id)| id)).await?;
    let query = headers.get(REFERER).and_then(|page| page.to_str().ok()?.split_once("/library?"));
    Ok(Redirect::to(&query.map_or("/library".into(), |(_, it)| format!("/library?{it}#imported"))))
}
