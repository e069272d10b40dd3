use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::Lang;

/// Something to tell a person: the name of a Fluent message, and its arguments.
///
/// It displays in English, and serves as an error where no caller needs more than that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

/// An argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(usize),
    Text(String),
    /// Another message, shown in the same language.
    Message(Message),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name, value.into()));
        self
    }

    /// The message `fallback` in its place, if there is no message of this name.
    #[must_use]
    pub fn or(self, fallback: impl Into<Cow<'static, str>>) -> Message {
        if Lang::English.bundle().has_message(&self.id) {
            self
        } else {
            Message { id: fallback.into(), ..self }
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// The message in `lang`. A missing message or argument is a bug: a debug build panics, and a
    /// release build shows its name.
    pub fn text(&self, lang: Lang) -> String {
        let bundle = lang.bundle();
        let pattern = bundle.get_message(&self.id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{}` in {lang:?}", self.id);
        let Some(pattern) = pattern else { return self.id.to_string() };
        let args: FluentArgs =
            self.args.iter().map(|(name, arg)| (*name, arg.value(lang))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "`{}` in {lang:?}: {errors:?}", self.id);
        text.into_owned()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Lang::English))
    }
}

impl std::error::Error for Message {}

impl Arg {
    /// The most characters of somebody's input that a message quotes back.
    const LONGEST_QUOTE: usize = 40;

    /// Input of any length and content, made fit to stand inside one line.
    pub fn quote(input: &str) -> Arg {
        let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let mut chars = input.chars().map(printable);
        let mut quote: String = chars.by_ref().take(Arg::LONGEST_QUOTE).collect();
        quote.extend(chars.next().map(|_| '…'));
        Arg::Text(quote)
    }

    fn value(&self, lang: Lang) -> FluentValue<'_> {
        match self {
            Arg::Number(number) => number.into(),
            Arg::Text(text) => text.as_str().into(),
            Arg::Message(message) => message.text(lang).into(),
        }
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Arg {
        Arg::Number(number)
    }
}

impl From<u8> for Arg {
    fn from(number: u8) -> Arg {
        Arg::Number(number.into())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Arg {
        Arg::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Arg {
        Arg::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Arg {
        Arg::Message(message)
    }
}
