//! The analysis board, and all the ways to it.

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use kavics_engine::Limits;
use kavics_engine::row::{Placing, ThreatKind};
use kavics_records::{Format, Glyph, Record};
use kavics_rules::{Game, Seat, Spec};
use kavics_text::Message;
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;
use tokio::task::block_in_place;

use super::icons::Icon;
use super::layout::Page;
use super::parts;
use crate::error::Error;
use crate::frames;
use crate::live::Role;
use crate::server::App;
use crate::study::drafts;
use crate::token::{GameId, Token};
use crate::visitor::Visitor;
use crate::wire::analysis::{Draft, Saved};

/// A position, as an address holds it.
#[derive(Deserialize)]
pub struct Link {
    game: Option<String>,
    position: Option<String>,
    #[serde(default)]
    moves: String,
}

impl Link {
    pub fn game(&self) -> Result<Game, Error> {
        let spec: Spec = self.game.as_deref().unwrap_or("pente").parse()?;
        let position = self.position.as_deref().filter(|text| !text.trim().is_empty());
        let lots = Limits::nodes(50_000).seeded(fastrand::u64(..));
        let mut game = block_in_place(|| kavics_engine::start(&spec, position, &lots))?;
        kavics_records::play_step(&mut game, &self.moves)?;
        Ok(game)
    }
}

pub async fn of_link(visitor: Visitor, Query(link): Query<Link>) -> Result<Markup, Error> {
    let mut game = link.game()?;
    if let Some(first) = game.automatic_move().filter(|_| game.plies() == 0) {
        kavics_records::play_step(&mut game, &first)?;
    }
    Ok(page(&Record::bare(&game), Origin::default(), &visitor))
}

/// The position as a picture, for a script to make a PNG of.
pub async fn picture(Query(link): Query<Link>) -> Result<Response, Error> {
    Ok(drafts::download(&Record::bare(&link.game()?), Format::Svg)?.into_response())
}

pub async fn of_game(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Markup, Error> {
    let (sitting, stored) = super::game::load(&app, id).await?;
    if !sitting.allows_help() {
        return Err(Message::new("error-no-help").into());
    }
    let own_seat =
        <[Seat; 1]>::try_from(Role::of(&stored, visitor.user).seats).ok().map(|[seat]| seat);
    Ok(page(
        &sitting.record(stored.created_at, visitor.lang),
        Origin { own_seat, saved: None },
        &visitor,
    ))
}

/// Anyone who has the address can look. Their changes are saved as an analysis of their own.
pub async fn of_saved(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<Token>,
) -> Result<Markup, Error> {
    let stored = app.store.analysis(id).await?.ok_or(Error::NotFound)?;
    let saved = (visitor.user == Some(stored.owner))
        .then(|| Saved { id: id.to_string(), version: stored.version });
    Ok(page(&drafts::read(&stored.pgn)?, Origin { saved, own_seat: None }, &visitor))
}

pub async fn of_imported(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<i64>,
) -> Result<Markup, Error> {
    let pgn =
        app.store.record(visitor.user.ok_or(Error::NotFound)?, id).await?.ok_or(Error::NotFound)?;
    Ok(page(&drafts::read(&pgn)?, Origin::default(), &visitor))
}

/// What a record is to the visitor.
#[derive(Default)]
pub struct Origin {
    saved: Option<Saved>,
    own_seat: Option<Seat>,
}

const WORDS: [&str; 13] = [
    "analysis-saved",
    "analysis-saving",
    "analysis-forked",
    "analysis-copied",
    "analysis-start",
    "analysis-ask-delete",
    "error-offline",
    "severity-inaccuracy",
    "severity-mistake",
    "severity-blunder",
    "retry-task",
    "retry-same",
    "retry-done",
];

pub fn page(record: &Record, origin: Origin, visitor: &Visitor) -> Markup {
    let (game, title) = (&record.game, record.tags.get("Title").unwrap_or_default());
    let is_duel = game.seats() == 2;
    let tabs = [("notes", true), ("explorer", is_duel), ("review", is_duel), ("share", true)];
    let tabs = tabs.into_iter().filter(|&(_, is_offered)| is_offered).map(|(name, _)| name);
    let body = html! {
        kv-analysis.table data-draft=(json!(Draft::of(record))) data-saved=(json!(origin.saved)) data-moves=(json!(frames::words(visitor.lang)))
            data-words=(parts::words(&WORDS, visitor)) {
            (parts::board(game, visitor))
            header.about {
                div { (parts::about(game.spec(), visitor)) }
                input #title type="text" maxlength="120" value=(title) placeholder=(visitor.say("analysis-title")) aria-label=(visitor.say("analysis-title"));
            }
            ul #players aria-label=(visitor.say("game-players")) {}
            section.state aria-label=(visitor.say("game-state")) {
                p #status {}
                p.sentence #note {}
                p #offline hidden { (visitor.say("game-offline")) }
                (parts::choices(visitor))
            }
            (engine(game, visitor))
            kv-tree role="group" aria-label=(visitor.say("game-moves")) {
                div.lines {}
                (parts::steps(visitor))
            }
            kv-tabs {
                div role="tablist" {
                    @for name in tabs.clone() {
                        button type="button" role="tab" id={ (name) "-tab" } aria-controls=(name) { (visitor.text(&Message::new(format!("tab-{name}")))) }
                    }
                }
                @for name in tabs {
                    div role="tabpanel" id=(name) aria-labelledby={ (name) "-tab" } hidden {
                        @match name {
                            "notes" => (notes(visitor)),
                            "explorer" => (explorer(game, visitor)),
                            "review" => (review(origin.own_seat, game, visitor)),
                            _ => (share(record, visitor)),
                        }
                    }
                }
            }
            p.visually-hidden #announcer aria-live="polite" {}
        }
    };
    let title = if title.is_empty() { visitor.say("study-analysis") } else { title.to_owned() };
    Page::new(title, &["game", "controls", "analysis-panels", "analysis"], body)
        .scripted("analysis")
        .render(visitor)
}

fn engine(game: &Game, visitor: &Visitor) -> Markup {
    html! {
        kv-engine role="group" aria-label=(visitor.say("analysis-engine")) {
            div.switches {
                button.toggle #thinks type="button" aria-pressed="true" { (visitor.say("analysis-engine")) }
                @if Placing::of(&game.until(0)).is_some() {
                    button.toggle #threats type="button" aria-pressed="false" { (visitor.say("analysis-threats")) }
                }
                span #caption {}
            }
            div.gauge aria-hidden="true" { i {} }
            ol {}
            ul #verdicts aria-label=(visitor.say("game-values")) {}
            div #legend hidden {
                @for kind in ThreatKind::ALL {
                    span class={ "threat " (kind.name()) } { (visitor.text(&Message::new(format!("threat-{}", kind.name())))) }
                }
                ul.visually-hidden {}
            }
        }
    }
}

fn notes(visitor: &Visitor) -> Markup {
    let glyphs = [
        Glyph::BRILLIANT,
        Glyph::GOOD,
        Glyph::INTERESTING,
        Glyph::DUBIOUS,
        Glyph::MISTAKE,
        Glyph::BLUNDER,
    ];
    html! {
        kv-notes {
            div.row {
                @for glyph in glyphs {
                    @let label = visitor.text(&Message::new("glyph").with("number", glyph.0));
                    button.toggle type="button" data-glyph=(glyph.0) aria-label=(label) title=(label) { (glyph.sign().unwrap_or_default()) }
                }
                button.toggle #ring type="button" aria-pressed="false" title=(visitor.say("notes-ring-help")) { (visitor.say("notes-ring")) }
            }
            textarea #comment rows="3" maxlength="10000" placeholder=(visitor.say("notes-comment")) aria-label=(visitor.say("notes-comment")) {}
            div.row {
                button.quiet #promote type="button" { (Icon::Up) (visitor.say("notes-promote")) }
                button.quiet #prune type="button" { (Icon::Delete) (visitor.say("notes-prune")) }
                span #saving role="status" {}
            }
        }
    }
}

fn explorer(game: &Game, visitor: &Visitor) -> Markup {
    let view = game.until(0).view();
    let field = |name: &str, kind: &str, label: &'static str| {
        html! { label.field { span { (visitor.say(label)) } input type=(kind) name=(name) autocomplete="off"; } }
    };
    html! {
        kv-explorer {
            form {
                div.row role="radiogroup" aria-label=(visitor.say("explorer-source")) {
                    @for (source, label) in [("book", "explorer-book"), ("played", "nav-games"), ("imported", "explorer-imported")] {
                        label.toggle { input.visually-hidden type="radio" name="source" value=(source); (visitor.say(label)) }
                    }
                }
                details {
                    summary { (visitor.say("explorer-filters")) }
                    div.fields {
                        (field("player", "text", "explorer-player"))
                        label.field {
                            span { (visitor.say("explorer-side")) }
                            select name="side" {
                                option value="" { (visitor.say("explorer-either")) }
                                @for player in &view.players { option value=(player.figure.side) { (visitor.text(&player.name)) } }
                            }
                        }
                        (field("least", "number", "explorer-least"))
                        (field("most", "number", "explorer-most"))
                        (field("since", "date", "explorer-since"))
                        (field("until", "date", "explorer-until"))
                    }
                }
            }
            p.summary.sentence role="status" {}
            ul.sequels {}
            ul.examples aria-label=(visitor.say("explorer-examples")) {}
            button.quiet.more type="button" hidden { (visitor.say("explorer-more")) }
            a.quiet.import href="/library" { (Icon::Upload) (visitor.say("study-import")) }
        }
    }
}

fn review(own_seat: Option<Seat>, game: &Game, visitor: &Visitor) -> Markup {
    let players = game.view().players;
    html! {
        kv-review {
            div.overview {
                @let caption = visitor.text(&Message::new("review-graph").with("side", players[0].name.clone()));
                kv-graph role="img" aria-label=(caption) hidden {}
                p.fault role="status" {}
                div.row {
                    button.button.primary.start type="button" { (visitor.say("review-start")) }
                    @for (seat, player) in Seat::all(2).zip(&players).filter(|&(seat, _)| own_seat.is_none_or(|own| own == seat)) {
                        button.button.retry type="button" value=(seat) hidden {
                            @if own_seat.is_some() { (visitor.say("retry-mine")) }
                            @else { (visitor.text(&Message::new("retry-side").with("side", player.name.clone()))) }
                        }
                    }
                    button.quiet.keep type="button" hidden { (visitor.say("review-keep")) }
                }
                p.flawless hidden { (visitor.say("review-flawless")) }
                ul.faults {}
            }
            div #retry hidden {
                p.count {}
                p.task role="status" {}
                div.row {
                    button.button.primary.next type="button" { (visitor.say("trainer-next")) }
                    button.button.reveal type="button" { (visitor.say("trainer-reveal")) }
                    button.button.again type="button" hidden { (visitor.say("retry-again")) }
                    button.quiet.stop type="button" { (visitor.say("retry-stop")) }
                }
            }
        }
    }
}

fn share(record: &Record, visitor: &Visitor) -> Markup {
    let start = Record::bare(&record.game.until(0));
    let formats = [(Format::Pgn, "PGN"), (Format::PenteOrg, "pente.org"), (Format::Sgf, "SGF")];
    html! {
        kv-share {
            div.row {
                a.button.primary #play href="/" { (visitor.say("share-play")) }
                a.button #edit href="/editor" { (visitor.say("study-editor")) }
                button.button #save type="button" { (visitor.say("share-save")) }
            }
            div.row {
                input #link type="text" readonly aria-label=(visitor.say("share-link"));
                button.quiet #copy type="button" { (Icon::Link) (visitor.say("share-copy")) }
            }
            div.row {
                @for (format, label) in formats.into_iter().filter(|(format, _)| format.write(&start).is_ok()) {
                    button.quiet type="button" data-format=(format.name()) { (Icon::Download) (label) }
                }
                a.quiet #svg href="/picture.svg" download { (Icon::Download) "SVG" }
                button.quiet #png type="button" { (Icon::Download) "PNG" }
            }
            p.sentence role="status" {}
        }
    }
}
