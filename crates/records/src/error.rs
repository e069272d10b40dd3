use std::fmt;

use kavics_text::Message;

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub cause: Message,
}

impl ReadError {
    pub fn message(&self) -> Message {
        Message::new("record-error").with("line", self.line).with("cause", self.cause.clone())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadError {}
