use std::ops::RangeInclusive;

use kavics_text::Message;

use crate::Spec;

/// One option of a game. The spec parser, the help, the new-game form and records all derive
/// from these.
///
/// Which values of an option can be played may depend on the options declared before it, never
/// on those after it.
#[derive(Debug)]
pub struct Setting {
    /// As in `key=value`.
    pub key: &'static str,
    pub values: Values,
    /// Whether the option has any effect beside the others.
    pub matters: fn(&Spec) -> bool,
    /// What to suggest to someone who is setting the option.
    pub advice: fn(&Spec) -> Option<Message>,
}

/// What an option can be set to.
#[derive(Debug)]
pub enum Values {
    /// One of these; the first is the default.
    Words(&'static [&'static str]),
    Number {
        default: u16,
        range: RangeInclusive<u16>,
    },
    /// Text that the game reads itself, and that is empty by default.
    Text {
        example: &'static str,
    },
}

impl Setting {
    /// Every game must have this one.
    pub(crate) const REPETITION: Setting = Setting::words("repetition", &["yes", "no"]);

    pub(crate) const fn words(key: &'static str, words: &'static [&'static str]) -> Setting {
        Setting { key, values: Values::Words(words), matters: |_| true, advice: |_| None }
    }

    pub(crate) const fn number(
        key: &'static str,
        default: u16,
        range: RangeInclusive<u16>,
    ) -> Setting {
        Setting {
            key,
            values: Values::Number { default, range },
            matters: |_| true,
            advice: |_| None,
        }
    }

    /// The game ends after so many moves without progress; with 0, it does not.
    pub(crate) const fn limit(default: u16) -> Setting {
        Setting {
            advice: |_| Some(Message::new("advice-limit")),
            ..Setting::number("limit", default, 0..=10_000)
        }
    }

    /// The value in the plain game, as a spec writes it.
    pub fn default(&self) -> String {
        match self.values {
            Values::Words(words) => words[0].to_owned(),
            Values::Number { default, .. } => default.to_string(),
            Values::Text { .. } => String::new(),
        }
    }

    /// The values, or an example of them, as help and errors show them.
    pub fn synopsis(&self) -> String {
        match self.values {
            Values::Words(words) => words.join(", "),
            Values::Number { default, ref range } => {
                format!("{default} ({}–{})", range.start(), range.end())
            }
            Values::Text { example } => example.to_owned(),
        }
    }

    /// `value` in its proper case, if the option has it.
    pub(crate) fn read(&self, value: &str) -> Option<String> {
        match self.values {
            Values::Words(words) => {
                words.iter().find(|word| word.eq_ignore_ascii_case(value)).map(|&word| word.into())
            }
            Values::Number { ref range, .. } => value
                .parse()
                .ok()
                .filter(|number| range.contains(number))
                .map(|number: u16| number.to_string()),
            Values::Text { .. } => Some(value.to_ascii_uppercase()),
        }
    }
}

/// A name for a set of options.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    /// As in a spec: `key=value,key=value`.
    pub options: &'static str,
    /// It is among the first games that a newcomer is shown.
    pub is_featured: bool,
}

impl Preset {
    pub(crate) const fn new(name: &'static str, options: &'static str) -> Preset {
        Preset { name, options, is_featured: false }
    }

    pub(crate) const fn featured(name: &'static str, options: &'static str) -> Preset {
        Preset { name, options, is_featured: true }
    }
}
