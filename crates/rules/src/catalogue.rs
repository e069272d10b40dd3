//! Every game that Kavics plays.

use kavics_text::Message;

use crate::pente::{self, Pente};
use crate::{Game, History, Preset, Rules, Setting, Spec, SpecError};

pub static FAMILIES: &[Family] = &[Family::of::<Pente>(pente::SETTINGS, pente::PRESETS)];

/// Every name that a spec can begin with, as a spec of its own.
pub fn presets() -> impl Iterator<Item = Spec> {
    FAMILIES.iter().flat_map(Family::specs)
}

/// A game with all its variants.
#[derive(Debug)]
pub struct Family {
    pub settings: &'static [Setting],
    /// The first is the plain game, which names the family.
    pub presets: &'static [Preset],
    pub(crate) check: fn(&Spec) -> Result<(), SpecError>,
    pub(crate) start: fn(&Spec, Option<&str>) -> Result<Game, SpecError>,
}

impl Family {
    const fn of<R: Rules>(settings: &'static [Setting], presets: &'static [Preset]) -> Family {
        Family { settings, presets, check: |spec| R::new(spec).map(drop), start: start::<R> }
    }

    pub fn name(&self) -> &'static str {
        self.presets[0].name
    }

    pub fn specs(&'static self) -> impl Iterator<Item = Spec> {
        self.presets.iter().map(move |preset| Spec::of(self, preset))
    }

    /// What an option is called.
    pub fn setting_label(&self, key: &str) -> Message {
        Message::new(format!("{}-option-{key}", self.name()))
    }

    /// What a value of an option is called.
    pub fn value_label(&self, key: &str, value: &str) -> Message {
        Message::new(format!("{}-value-{key}", self.name())).with("value", value)
    }
}

fn start<R: Rules>(spec: &Spec, position: Option<&str>) -> Result<Game, SpecError> {
    let rules = R::new(spec)?;
    let start = match position {
        Some(text) => rules.read_position(text).map_err(SpecError::Position)?,
        None => rules.start(),
    };
    Ok(Box::new(History::new(spec.clone(), rules, start)))
}
