//! The form that starts a game: presets first, options behind them.
//!
//! The form is sent back at each change, so that it offers only what can be played.

use std::collections::HashMap;

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use kavics_club::TimeControl;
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

/// Who takes a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Person,
    Friend,
    Computer,
}

impl Kind {
    const ALL: [Kind; 3] = [Kind::Person, Kind::Friend, Kind::Computer];

    pub fn of(occupant: &Occupant) -> Kind {
        match occupant {
            Occupant::Owner { .. } => Kind::Person,
            Occupant::Friend { .. } => Kind::Friend,
            Occupant::Computer { .. } => Kind::Computer,
        }
    }

    fn name(self) -> &'static str {
        ["person", "friend", "computer"][self as usize]
    }
}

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
    kinds: Vec<Kind>,
    time: Option<TimeControl>,
    /// Anyone may take the friends' seats from the lobby.
    is_listed: bool,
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
        let kind = |seat: Seat| {
            let chosen = fields.get(&format!("seat-{seat}"));
            let usual = if seat == first { Kind::Person } else { Kind::Computer };
            Kind::ALL
                .into_iter()
                .find(|kind| chosen.is_some_and(|it| it == kind.name()))
                .unwrap_or(usual)
        };
        let kinds: Vec<Kind> = Seat::all(start.players.len()).map(kind).collect();
        let is_online = kinds.contains(&Kind::Friend);
        let time = match fields.get(time_field(is_online)).map(String::as_str) {
            Some("none") => None,
            Some(text) => Some(text.parse()?),
            None => is_online.then(|| TimeControl::suiting(&spec)),
        };
        let asked =
            fields.get("level").and_then(|level| level.parse().ok()).unwrap_or(Level::DEFAULT);
        let nearest =
            levels.iter().copied().min_by_key(|level| level.number().abs_diff(asked.number()));
        let level = nearest.unwrap_or(asked);
        Ok(Draft {
            kinds,
            time,
            is_listed: is_online && fields.contains_key("listed"),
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

/// Games with friends have a field of their own, so that they get a clock by default and others do not.
fn time_field(is_online: bool) -> &'static str {
    if is_online { "time" } else { "own-time" }
}

/// For a form that chooses the game in a field.
pub async fn pick(Query(mut fields): Query<Fields>) -> Result<Redirect, Error> {
    let spec: Spec = fields.remove("game").ok_or(Error::NotFound)?.parse()?;
    Ok(Redirect::to(&format!(
        "/new/{spec}?{}",
        serde_urlencoded::to_string(fields).unwrap_or_default()
    )))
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
    Page::new(title, &["new-game"], body).scripted("new-game").render(visitor)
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
    let Draft { spec, kinds, time, is_listed, level, set_up, .. } = draft;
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
    let occupant = |(kind, person): (Kind, usize)| match kind {
        Kind::Person => Occupant::Owner { person },
        Kind::Friend => Occupant::Friend { person },
        Kind::Computer => Occupant::Computer { level: level.number() },
    };
    let setup = Setup {
        spec: game.spec().to_string(),
        position: game.start_text(),
        seats: kinds.into_iter().zip(1..).map(occupant).collect(),
        time: time.map(|time| time.to_string()),
        seed,
    };
    let (id, (owner, cookies)) = (GameId::random(), visitor.register(&app, cookies).await?);
    app.store.add_game(id, owner, setup, is_listed).await?;
    Ok((cookies, Redirect::to(&format!("/games/{id}"))).into_response())
}

/// The part of the form's address that says who plays, and how fast.
pub fn query(kinds: &[Kind], level: Level, time: Option<TimeControl>) -> String {
    let seat = |(number, kind): (usize, &Kind)| format!("&seat-{number}={}", kind.name());
    let (field, time) = (
        time_field(kinds.contains(&Kind::Friend)),
        time.map_or("none".into(), |it| it.to_string()),
    );
    format!("level={level}{}&{field}={time}", (1..).zip(kinds).map(seat).collect::<String>())
}

/// Each link keeps the players, the level and the clock.
fn presets(draft: &Draft, visitor: &Visitor) -> Markup {
    let (spec, query) = (&draft.spec, query(&draft.kinds, draft.level, draft.time));
    html! {
        nav.presets data-part hidden[spec.family().presets.len() == 1] aria-label=(visitor.say("form-presets")) {
            @for preset in spec.family().specs() {
                a href={ "/new/" (preset.name()) "?" (query) @if draft.is_listed { "&listed=on" } } title=(visitor.text(&preset.summary())) aria-current=[(preset.name() == spec.name()).then_some("page")] {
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
        @for (seat, player) in Seat::all(draft.kinds.len()).zip(&draft.start.players) {
            @let name = format!("seat-{seat}");
            div.field role="radiogroup" aria-labelledby=(name) {
                span.name id=(name) {
                    @if draft.start.are_sides_settled { (picture::icon(player.figure)) (visitor.text(&player.name)) }
                    @else { (visitor.text(&Message::new("player-person").with("seat", seat.number()))) }
                }
                div.switch {
                    @for kind in Kind::ALL {
                        @let label = visitor.text(&Message::new(format!("form-{}", kind.name())));
                        (radio(&name, kind.name(), &label, kind == draft.kinds[seat.index()]))
                    }
                }
            }
        }
        @if draft.kinds.contains(&Kind::Computer) {
            div.field.levels role="radiogroup" aria-labelledby="level" {
                span.name #level {
                    (visitor.say("form-level"))
                    small { (visitor.text(&Message::new(if draft.is_solved { "form-level-solved" } else { "form-level-name" }).with("level", draft.level.number()))) }
                }
                div.switch { @for &level in &draft.levels { (radio("level", &level.to_string(), &level.to_string(), level == draft.level)) } }
            }
        }
        @if draft.kinds.contains(&Kind::Friend) {
            (clocks(draft, visitor))
            label.field { span.name { (visitor.say("form-listed")) } input type="checkbox" id="listed" name="listed" checked[draft.is_listed]; }
        }
    }
}

fn clocks(draft: &Draft, visitor: &Visitor) -> Markup {
    let name = time_field(draft.kinds.contains(&Kind::Friend));
    let uncommon = draft.time.filter(|time| !TimeControl::COMMON.contains(time));
    html! {
        label.field {
            span.name { (visitor.say("form-clock")) }
            select id=(name) name=(name) {
                option value="none" { (visitor.say("form-no-clock")) }
                @for time in TimeControl::COMMON.into_iter().chain(uncommon) {
                    option value=(time) selected[draft.time == Some(time)] { (visitor.text(&time.label())) }
                }
            }
        }
    }
}

fn options(draft: &Draft, fields: &Fields, visitor: &Visitor) -> Markup {
    let (spec, family) = (&draft.spec, draft.spec.family());
    html! {
        @if !draft.kinds.contains(&Kind::Friend) { (clocks(draft, visitor)) }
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
