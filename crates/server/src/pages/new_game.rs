//! The form that starts a game: presets first, options behind them.
//!
//! The form is sent back at each change, so that it offers only what can be played.

use std::collections::HashMap;

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use kavics_engine::{Level, Limits};
use kavics_records::picture;
use kavics_rules::view::View;
use kavics_rules::{Game, Seat, Setting, Spec, SpecError, Values};
use kavics_text::Message;
use maud::{Markup, html};
use tokio::task::block_in_place;

use super::icons::Icon;
use super::layout::Page;
use super::preview;
use crate::error::Error;
use crate::live::{Occupant, Setup};
use crate::server::App;
use crate::token::GameId;
use crate::visitor::Visitor;

type Fields = HashMap<String, String>;

/// What the form holds.
struct Draft {
    spec: Spec,
    /// What each option could be, given those before it.
    offers: Vec<(&'static Setting, Vec<&'static str>)>,
    /// Why an option that was typed in cannot be played.
    fault: Option<SpecError>,
    /// The game, if it starts from a position of its own. Its rules are then settled.
    set_up: Option<Game>,
    /// The start of the game, for its sides.
    start: View,
    /// For each seat.
    is_person: Vec<bool>,
    level: Level,
    /// Those that differ in this game.
    levels: Vec<Level>,
    is_solved: bool,
}

impl Draft {
    /// A choice that an earlier one has ruled out goes back to its default.
    fn new(game: &str, fields: &Fields) -> Result<Draft, Error> {
        let wanted: Spec = game.parse().map_err(|error| match error {
            SpecError::UnknownGame(_) => Error::NotFound,
            error => error.into(),
        })?;
        let (mut spec, mut offers, mut fault) = (wanted.with_defaults(), Vec::new(), None);
        // What was typed may be possible only together with what is typed after it.
        let mut typed = Vec::new();
        for setting in wanted.family().settings {
            let key = setting.key;
            let value = fields.get(key).map_or(wanted.value(key), |value| value.trim());
            match setting.values {
                _ if !(setting.matters)(&spec) => {}
                Values::Words(words) => {
                    offers.push((
                        setting,
                        words.iter().copied().filter(|word| spec.with(key, word).is_ok()).collect(),
                    ));
                    spec = spec.with(key, value).unwrap_or(spec);
                }
                Values::Number { .. } | Values::Text { .. } => {
                    offers.push((setting, Vec::new()));
                    typed.push((key, value));
                    fault = spec.with_all(&typed).map(|chosen| spec = chosen).err();
                }
            }
        }
        let position = fields.get("position").map(String::as_str);
        let spec = if position.is_some() { wanted } else { spec };
        let game = kavics_engine::start(&spec, position, &Limits::nodes(1))?;
        let first = game.turn().seat().ok_or(Message::new("game-is-over"))?;
        let (start, levels) = (game.view(), kavics_engine::levels(&game));
        let is_person = |seat: Seat| {
            fields.get(&format!("seat-{seat}")).map_or(seat == first, |kind| kind == "person")
        };
        let asked =
            fields.get("level").and_then(|level| level.parse().ok()).unwrap_or(Level::DEFAULT);
        let nearest =
            levels.iter().copied().min_by_key(|level| level.number().abs_diff(asked.number()));
        let level = nearest.unwrap_or(asked);
        Ok(Draft {
            is_person: Seat::all(start.players.len()).map(is_person).collect(),
            spec,
            offers,
            fault,
            start,
            level,
            levels,
            is_solved: kavics_engine::is_solved(&game),
            set_up: position.map(|_| game),
        })
    }
}

pub async fn show(
    visitor: Visitor,
    Path(game): Path<String>,
    Query(fields): Query<Fields>,
) -> Result<Markup, Error> {
    // The preview takes the engine some milliseconds.
    block_in_place(|| Ok(page(&Draft::new(&game, &fields)?, &fields, &visitor)))
}

fn page(draft: &Draft, fields: &Fields, visitor: &Visitor) -> Markup {
    let (spec, title) = (&draft.spec, visitor.text(&draft.spec.title()));
    let body = html! {
        form.new-game method="post" action={ "/new/" @if let Some(game) = &draft.set_up { (game.spec()) } @else { (spec.name()) } } {
            div.preview data-part {
                @if let Some(game) = draft.set_up.clone().or_else(|| preview::in_play(spec)) { (picture::position(&game.board(), &game.view(), None)) }
            }
            div.choices {
                header {
                    h1 { (title) }
                    p { (visitor.text(&spec.summary())) " " a href={ "/rules/" (spec.name()) } { (visitor.say("rules-link")) } }
                }
                @if let Some(game) = &draft.set_up {
                    input type="hidden" name="position" value=(game.position_text());
                    p { strong { (visitor.say("form-set-up")) } " " (visitor.text(&draft.start.status)) "." }
                    div.players data-part { (players(draft, visitor)) }
                } @else {
                    (presets(draft, visitor))
                    div.players data-part { (players(draft, visitor)) }
                    details open[spec.overrides().next().is_some() || draft.fault.is_some()] {
                        summary { (Icon::Next) (visitor.say("form-options")) }
                        div.options data-part { (options(draft, fields, visitor)) }
                    }
                }
                div.submit {
                    div data-part {
                        @if let Some(fault) = &draft.fault { p.fault.sentence role="alert" { (visitor.text(&fault.message())) } }
                    }
                    button.button.primary.start { (visitor.say("form-start")) }
                }
            }
        }
    };
    Page::new(title, &["new-game"], body).scripted().render(visitor)
}

pub async fn create(
    State(app): State<App>,
    visitor: Visitor,
    cookies: CookieJar,
    Path(game): Path<String>,
    Form(fields): Form<Fields>,
) -> Result<Response, Error> {
    let draft = Draft::new(&game, &fields)?;
    if draft.fault.is_some() {
        return Ok((StatusCode::BAD_REQUEST, page(&draft, &fields, &visitor)).into_response());
    }
    let Draft { spec, is_person, level, set_up, .. } = draft;
    let seed = fastrand::u32(..);
    let game = match set_up.map_or_else(|| spec.start(), Ok) {
        Err(SpecError::NotDrawn) => {
            app.thinkers
                .run(Limits::advice().seeded(seed.into()), move |limits| {
                    kavics_engine::start(&spec, None, limits)
                })
                .await?
        }
        started => started,
    }?;
    let occupant = |(is_person, person): (bool, usize)| {
        if is_person {
            Occupant::Owner { person }
        } else {
            Occupant::Computer { level: level.number() }
        }
    };
    let setup = Setup {
        spec: game.spec().to_string(),
        position: game.start_text(),
        seats: is_person.into_iter().zip(1..).map(occupant).collect(),
        seed,
    };
    open(&app, &visitor, cookies, setup).await
}

/// Stores a new game of the visitor's, and takes them to it.
pub async fn open(
    app: &App,
    visitor: &Visitor,
    cookies: CookieJar,
    setup: Setup,
) -> Result<Response, Error> {
    let (id, (owner, cookies)) = (GameId::random(), visitor.register(app, cookies).await?);
    app.store.add_game(id, owner, setup).await?;
    Ok((cookies, Redirect::to(&format!("/games/{id}"))).into_response())
}

/// The part of the form's address that says who plays.
pub fn query(is_person: &[bool], level: Level) -> String {
    let seat = |(number, &is_person): (usize, &bool)| {
        format!("&seat-{number}={}", if is_person { "person" } else { "computer" })
    };
    format!("level={level}{}", (1..).zip(is_person).map(seat).collect::<String>())
}

/// Each link keeps the players and the level.
fn presets(draft: &Draft, visitor: &Visitor) -> Markup {
    let (spec, query) = (&draft.spec, query(&draft.is_person, draft.level));
    html! {
        nav.presets data-part hidden[spec.family().presets.len() == 1] aria-label=(visitor.say("form-presets")) {
            @for preset in spec.family().specs() {
                a href={ "/new/" (preset.name()) "?" (query) } title=(visitor.text(&preset.summary())) aria-current=[(preset.name() == spec.name()).then_some("page")] {
                    (visitor.text(&preset.title()))
                }
            }
        }
    }
}

fn players(draft: &Draft, visitor: &Visitor) -> Markup {
    let radio = |name: &str, value: &str, label: &str, is_checked: bool| {
        html! {
            label { input type="radio" id={ (name) "-" (value) } name=(name) value=(value) checked[is_checked]; span { (label) } }
        }
    };
    html! {
        @for (seat, player) in Seat::all(draft.is_person.len()).zip(&draft.start.players) {
            @let (name, is_person) = (format!("seat-{seat}"), draft.is_person[seat.index()]);
            div.field role="radiogroup" aria-labelledby=(name) {
                span.name id=(name) {
                    @if draft.start.are_sides_settled { (picture::icon(player.figure)) (visitor.text(&player.name)) }
                    @else { (visitor.text(&Message::new("player-person").with("seat", seat.number()))) }
                }
                div.switch {
                    (radio(&name, "person", &visitor.say("form-person"), is_person))
                    (radio(&name, "computer", &visitor.say("form-computer"), !is_person))
                }
            }
        }
        @if draft.is_person.contains(&false) {
            div.field.levels role="radiogroup" aria-labelledby="level" {
                span.name #level {
                    (visitor.say("form-level"))
                    small { (visitor.text(&Message::new(if draft.is_solved { "form-level-solved" } else { "form-level-name" }).with("level", draft.level.number()))) }
                }
                div.switch { @for &level in &draft.levels { (radio("level", &level.to_string(), &level.to_string(), level == draft.level)) } }
            }
        }
    }
}

fn options(draft: &Draft, fields: &Fields, visitor: &Visitor) -> Markup {
    let (spec, family) = (&draft.spec, draft.spec.family());
    html! {
        @for (setting, words) in draft.offers.iter().filter(|(_, words)| words.len() != 1) {
            @let (key, value) = (setting.key, spec.value(setting.key));
            label.field {
                span.name { (visitor.text(&family.setting_label(key))) }
                @if let Values::Text { example } = setting.values {
                    input type="text" id=(key) name=(key) value=(fields.get(key).map_or(value, String::as_str)) placeholder=(example) autocomplete="off" spellcheck="false";
                } @else if let Values::Number { range, .. } = &setting.values {
                    input type="number" id=(key) name=(key) value=(fields.get(key).map_or(value, String::as_str)) min=(range.start()) max=(range.end()) required;
                } @else {
                    select id=(key) name=(key) {
                        @for &word in words { option value=(word) selected[word == value] { (visitor.text(&family.value_label(key, word))) } }
                    }
                }
            }
            @if let Some(advice) = (setting.advice)(spec) { p.advice { (visitor.text(&advice)) } }
        }
    }
}
