//! Every game that Kavics plays.
//!
//! ```
//! let names: Vec<&str> = kavics_rules::catalogue::presets().map(|spec| spec.name()).collect();
//! assert!(names.contains(&"gomoku"));
//! ```

use kavics_text::Message;

use crate::{Game, History, Preset, Reason, Rules, Setting, Spec, SpecError};
use crate::{classic, gobang, pente};

/// In the order in which they are shown.
pub static FAMILIES: &[Family] = &[
    pente::FAMILY,
    gobang::FAMILY,
    classic::blockade::DO_GUTI,
    classic::blockade::MU_TORERE,
    classic::piramis::FAMILY,
    classic::jasir::FAMILY,
    classic::hasami::FAMILY,
    classic::seega::FAMILY,
    classic::antelopes::FAMILY,
    classic::leopards::FAMILY,
];

/// Every name that a spec can begin with, as a spec of its own.
pub fn presets() -> impl Iterator<Item = Spec> {
    FAMILIES.iter().flat_map(Family::specs)
}

/// A game with all its variants.
#[derive(Debug)]
pub struct Family {
    /// Its options, in the order of a form.
    pub settings: &'static [Setting],
    /// The first is the plain game, which names the family.
    pub presets: &'static [Preset],
    pub length: Length,
    pub(crate) check: fn(&Spec) -> Result<(), SpecError>,
    pub(crate) start: fn(&Spec, Option<&str>) -> Result<Game, SpecError>,
}

/// How long people need for a game, which suggests its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// Drawn unless somebody slips, so it is played fast.
    Tiny,
    Short,
    Medium,
    Long,
}

impl Family {
    pub(crate) const fn of<R: Rules>(
        settings: &'static [Setting],
        presets: &'static [Preset],
        length: Length,
    ) -> Family {
        Family {
            settings,
            presets,
            length,
            check: |spec| R::new(spec).map(drop),
            start: start::<R>,
        }
    }

    /// The name of the plain game.
    pub fn name(&self) -> &'static str {
        self.presets[0].name
    }

    /// One for each preset.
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

    /// Why a game ended, in the family's own words if it has any.
    pub fn reason_label(&self, reason: Reason) -> Message {
        let shared = format!("reason-{}", reason.name());
        Message::new(format!("{}-{shared}", self.name())).or(shared)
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
