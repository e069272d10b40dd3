//! What the form holds, from its fields.

use std::collections::HashMap;

use kavics_club::TimeControl;
use kavics_engine::{Level, Limits};
use kavics_rules::view::View;
use kavics_rules::{Game, Seat, Setting, Spec, SpecError, Values};
use kavics_text::Message;

use crate::error::Error;
use crate::live::Occupant;

pub type Fields = HashMap<String, String>;

/// Who takes a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Person,
    Friend,
    Computer,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Person, Kind::Friend, Kind::Computer];

    pub fn of(occupant: &Occupant) -> Kind {
        match occupant {
            Occupant::Owner { .. } => Kind::Person,
            Occupant::Friend { .. } => Kind::Friend,
            Occupant::Computer { .. } => Kind::Computer,
        }
    }

    pub fn name(self) -> &'static str {
        ["person", "friend", "computer"][self as usize]
    }
}

pub struct Draft {
    pub spec: Spec,
    /// What each option could be, given those before it.
    pub offers: Vec<(&'static Setting, Vec<&'static str>)>,
    /// Why an option that was typed in cannot be played.
    pub fault: Option<SpecError>,
    /// The game, if it starts from a position of its own. Its rules are then settled.
    pub set_up: Option<Game>,
    /// The start of the game, for its sides.
    pub start: View,
    /// For each seat.
    pub kinds: Vec<Kind>,
    pub time: Option<TimeControl>,
    /// Anyone may take the friends' seats from the lobby.
    pub is_listed: bool,
    pub level: Level,
    /// Those that differ in this game.
    pub levels: Vec<Level>,
    pub is_solved: bool,
}

impl Draft {
    /// A choice that an earlier one has ruled out goes back to its default.
    pub fn new(game: &str, fields: &Fields) -> Result<Draft, Error> {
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
pub fn time_field(is_online: bool) -> &'static str {
    if is_online { "time" } else { "own-time" }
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
