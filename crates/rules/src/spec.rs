use std::fmt;
use std::str::FromStr;

use kavics_text::{Arg, Message};

use crate::catalogue::{FAMILIES, Family};
use crate::{Game, Preset, Setting};

/// A game with its options, written `NAME` or `NAME:key=value,key=value`.
///
/// Two specs are equal when they give the same rules, whichever preset they were reached from.
///
/// ```
/// use kavics_rules::Spec;
///
/// let spec = "keryo".parse::<Spec>()?.with("size", "15")?;
/// assert_eq!(spec.to_string(), "keryo:size=15");
/// assert_eq!(spec, "pente:captures=triples,size=15".parse()?);
/// assert!(spec.with("choice", "yes").is_err(), "that needs captures=pairs");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Spec {
    family: &'static Family,
    preset: &'static Preset,
    /// One for each of the family's settings.
    values: Vec<String>,
}

impl Spec {
    pub(crate) fn of(family: &'static Family, preset: &'static Preset) -> Spec {
        let mut spec = Spec { family, preset, values: Vec::new() }.with_defaults();
        spec.apply(preset.options).expect("a preset's options are its family's");
        spec
    }

    pub fn family(&self) -> &'static Family {
        self.family
    }

    /// The name that the spec begins with.
    pub fn name(&self) -> &'static str {
        self.preset.name
    }

    /// See [`Preset::is_featured`].
    pub fn is_featured(&self) -> bool {
        self.preset.is_featured
    }

    /// The preset's name for people, whatever options are set on top.
    pub fn title(&self) -> Message {
        Message::new(format!("{}-title", self.name()))
    }

    /// One sentence on what sets the preset apart.
    pub fn summary(&self) -> Message {
        Message::new(format!("{}-summary", self.name()))
    }

    /// An option's value, as a spec writes it.
    ///
    /// # Panics
    /// If the game has no such option.
    pub fn value(&self, key: &str) -> &str {
        &self.values[self.index_of(key).expect("the game has this option")]
    }

    /// Whether the [`value`](Spec::value) is `yes`.
    pub fn is_on(&self, key: &str) -> bool {
        self.value(key) == "yes"
    }

    pub(crate) fn number<Number: FromStr>(&self, key: &str) -> Number {
        self.value(key).parse().ok().expect("this option's values are numbers")
    }

    /// How many moves without progress end the game, if any number does.
    pub(crate) fn limit(&self) -> Option<usize> {
        self.index_of("limit").map(|_| self.number("limit")).filter(|&limit| limit > 0)
    }

    /// The options that differ from the preset's.
    pub fn overrides(&self) -> impl Iterator<Item = (&'static Setting, &str)> {
        let preset = Spec::of(self.family, self.preset).values;
        let options = self.family.settings.iter().zip(&self.values).zip(preset);
        options
            .filter(|((_, value), usual)| *value != usual)
            .map(|((setting, value), _)| (setting, &**value))
    }

    /// The [`overrides`](Spec::overrides) in words.
    pub fn variations(&self) -> impl Iterator<Item = Message> {
        self.overrides().map(|(setting, value)| {
            let label = Message::new("spec-variation")
                .with("option", self.family.setting_label(setting.key));
            label.with("value", self.family.value_label(setting.key, value))
        })
    }

    /// The same rules under the plain name, so that every option shows.
    #[must_use]
    pub fn expanded(&self) -> Spec {
        Spec { preset: &self.family.presets[0], ..self.clone() }
    }

    /// The plain game, still written from this preset.
    #[must_use]
    pub fn with_defaults(&self) -> Spec {
        let values = self.family.settings.iter().map(Setting::default);
        Spec { values: values.collect(), ..*self }
    }

    /// A copy with one option changed, unless that cannot be played.
    pub fn with(&self, key: &str, value: &str) -> Result<Spec, SpecError> {
        self.with_all(&[(key, value)])
    }

    /// For options that are possible only together.
    pub fn with_all(&self, options: &[(&str, &str)]) -> Result<Spec, SpecError> {
        let mut spec = self.clone();
        options.iter().try_for_each(|(key, value)| spec.set(key, value).map(drop))?;
        spec.checked()
    }

    /// A new game. One whose opening is [left to lots](SpecError::NotDrawn) needs `kavics_engine::start`.
    pub fn start(&self) -> Result<Game, SpecError> {
        self.start_from(None)
    }

    /// Starts from the text of a position, if there is one.
    pub fn start_from(&self, position: Option<&str>) -> Result<Game, SpecError> {
        (self.family.start)(self, position)
    }

    fn checked(self) -> Result<Spec, SpecError> {
        match (self.family.check)(&self) {
            Ok(()) | Err(SpecError::NotDrawn) => Ok(self),
            Err(error) => Err(error),
        }
    }

    fn apply(&mut self, options: &str) -> Result<(), SpecError> {
        let mut given = Vec::new();
        for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            let (key, value) =
                option.split_once('=').ok_or_else(|| SpecError::NoValue(option.to_owned()))?;
            let key = self.set(key.trim(), value.trim())?.key;
            if given.contains(&key) {
                return Err(SpecError::RepeatedKey(key));
            }
            given.push(key);
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<&'static Setting, SpecError> {
        let unknown = || SpecError::UnknownKey { key: key.to_owned(), family: self.family };
        let index = self.index_of(key).ok_or_else(unknown)?;
        let setting = &self.family.settings[index];
        let unknown = || SpecError::UnknownValue { value: value.to_owned(), setting };
        self.values[index] = setting.read(value).ok_or_else(unknown)?;
        Ok(setting)
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        self.family.settings.iter().position(|setting| setting.key.eq_ignore_ascii_case(key))
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Spec, SpecError> {
        let (name, options) = text.split_once(':').unwrap_or((text, ""));
        let (family, preset) = FAMILIES
            .iter()
            .flat_map(|family| family.presets.iter().map(move |preset| (family, preset)))
            .find(|(_, preset)| preset.name.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| SpecError::UnknownGame(name.to_owned()))?;
        let mut spec = Spec::of(family, preset);
        spec.apply(options)?;
        spec.checked()
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        for (index, (setting, value)) in self.overrides().enumerate() {
            write!(f, "{}{}={value}", if index == 0 { ':' } else { ',' }, setting.key)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Spec) -> bool {
        self.family.name() == other.family.name() && self.values == other.values
    }
}

/// Why a game could not be named or started.
#[derive(Clone, Debug)]
pub enum SpecError {
    UnknownGame(String),
    UnknownKey {
        key: String,
        family: &'static Family,
    },
    UnknownValue {
        value: String,
        setting: &'static Setting,
    },
    /// This option lacks its `=value`.
    NoValue(String),
    RepeatedKey(&'static str),
    /// The options do not go together, for this reason.
    Impossible(Message),
    /// The spec is sound, but its opening has yet to be drawn by lot, which takes an engine.
    NotDrawn,
    /// The text of the starting position is wrong, for this reason.
    Position(Message),
}

impl SpecError {
    /// The refusal as a sentence, in any language.
    pub fn message(&self) -> Message {
        match self {
            SpecError::UnknownGame(name) => {
                Message::new("spec-unknown-game").with("name", Arg::quote(name))
            }
            SpecError::UnknownKey { key, family } => {
                let keys: Vec<&str> = family.settings.iter().map(|setting| setting.key).collect();
                Message::new("spec-unknown-key")
                    .with("key", Arg::quote(key))
                    .with("keys", keys.join(", "))
            }
            SpecError::UnknownValue { value, setting } => Message::new("spec-unknown-value")
                .with("key", setting.key)
                .with("value", Arg::quote(value))
                .with("values", setting.synopsis()),
            SpecError::NoValue(option) => {
                Message::new("spec-no-value").with("option", Arg::quote(option))
            }
            SpecError::RepeatedKey(key) => Message::new("spec-repeated-key").with("key", *key),
            SpecError::Impossible(reason) => reason.clone(),
            SpecError::NotDrawn => Message::new("spec-not-drawn"),
            SpecError::Position(reason) => {
                Message::new("position-refused").with("reason", reason.clone())
            }
        }
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for SpecError {}
