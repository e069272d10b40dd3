//! What people type to name themselves and their tournaments.

use std::fmt;
use std::str::FromStr;

use kavics_text::Message;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// An account's name: letters and digits, with spaces and `-_.'` after the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MOST_CHARS: usize = 24;

    /// The same for two names that differ only in case, spacing or the way that they were typed.
    pub fn key(text: &str) -> String {
        tidy(text).nfkc().collect::<String>().to_lowercase().replace('’', "'")
    }

    /// For sorting and searching: in lower case, and without accents.
    pub fn plain(text: &str) -> String {
        text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
    }
}

impl FromStr for Name {
    type Err = Message;

    fn from_str(text: &str) -> Result<Name, Message> {
        let name = tidy(text);
        let is_letter = |c: char| c.is_alphanumeric() && !is_invisible(c);
        let is_fit = (2..=Name::MOST_CHARS).contains(&name.chars().count())
            && name.starts_with(is_letter)
            && name.chars().all(|c| is_letter(c) || " -_.'’".contains(c));
        is_fit
            .then_some(Name(name))
            .ok_or(Message::new("name-unfit").with("most", Name::MOST_CHARS))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

pub const MOST_CAPTION_CHARS: usize = 80;

/// Any short text on one line, such as a title or the name of an entrant who has no account.
pub fn caption(text: &str) -> Result<String, Message> {
    let caption = tidy(&text.replace(is_invisible, ""));
    let is_fit = (1..=MOST_CAPTION_CHARS).contains(&caption.chars().count());
    is_fit.then_some(caption).ok_or(Message::new("caption-unfit").with("most", MOST_CAPTION_CHARS))
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Controls, the marks that turn text round, and the fillers that pass for letters.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}
