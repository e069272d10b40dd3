//! Every game that Kavics plays.

use kavics_text::Message;

use crate::classic::{antelopes, blockade, hasami, jasir, leopards, piramis, seega};
use crate::{Game, History, Preset, Rules, Setting, Spec, SpecError};
use crate::{gobang, pente};

pub static FAMILIES: &[Family] = &[
    Family::of::<pente::Pente>(pente::SETTINGS, pente::PRESETS),
    Family::of::<gobang::Gobang>(gobang::SETTINGS, gobang::PRESETS),
    Family::of::<blockade::Blockade>(blockade::DO_GUTI_SETTINGS, blockade::DO_GUTI_PRESETS),
    Family::of::<blockade::Blockade>(blockade::MU_TORERE_SETTINGS, blockade::MU_TORERE_PRESETS),
    Family::of::<piramis::Piramis>(piramis::SETTINGS, piramis::PRESETS),
    Family::of::<jasir::Jasir>(jasir::SETTINGS, jasir::PRESETS),
    Family::of::<hasami::Hasami>(hasami::SETTINGS, hasami::PRESETS),
    Family::of::<seega::Seega>(seega::SETTINGS, seega::PRESETS),
    Family::of::<antelopes::Antelopes>(antelopes::SETTINGS, antelopes::PRESETS),
    Family::of::<leopards::Leopards>(leopards::SETTINGS, leopards::PRESETS),
];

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
        Message::new(format!("{}-option-{key}", self.name())).or(format!("option-{key}"))
    }

    /// What a value of an option is called.
    pub fn value_label(&self, key: &str, value: &str) -> Message {
        Message::new(format!("{}-value-{key}", self.name())).or("value").with("value", value)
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
