use kavics_text::{Arg, Message};

use crate::scanner::Scanner;

#[derive(Debug)]
pub(super) enum Token {
    Open,
    Close,
    Node(Vec<Property>),
    /// Nothing after it can be read.
    Fault(Message),
}

#[derive(Debug)]
pub(super) struct Property {
    pub line: usize,
    pub name: String,
    /// At least one.
    pub values: Vec<String>,
}

/// Where the first game begins.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// The tokens of a text, each with its line.
pub(super) struct Lexer<'a>(Scanner<'a>);

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer(Scanner::new(text))
    }

    /// Passes over everything up to the next game, and tells whether there is one.
    pub fn find_game(&mut self) -> bool {
        self.0.advance(start(self.0.rest).unwrap_or(self.0.rest.len()));
        !self.0.rest.is_empty()
    }

    /// What is left, unless it is blank.
    pub fn leftover(&mut self) -> Option<(usize, &'a str)> {
        self.0.skip_separators();
        (!self.0.rest.is_empty()).then_some((self.0.line, self.0.rest))
    }

    fn take(&mut self, sign: char) -> bool {
        self.0.skip_separators();
        self.0.rest.starts_with(sign).then(|| self.0.advance(1)).is_some()
    }

    fn properties(&mut self) -> Result<Vec<Property>, Message> {
        let mut properties = Vec::new();
        while self.leftover().is_some_and(|(_, rest)| !rest.starts_with(['(', ')', ';'])) {
            let (line, text) = (self.0.line, self.0.rest);
            let name = self.0.advance_to(|c| !c.is_ascii_alphabetic());
            // Old files spell names out, as in `GaMe`, and typed ones may be all small.
            let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
            let name = if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals };
            let mut values = Vec::new();
            while self.take('[') {
                values.push(self.value().ok_or(Message::new("sgf-open-value"))?);
            }
            if name.is_empty() || values.is_empty() {
                return Err(no_property(text));
            }
            properties.push(Property { line, name, values });
        }
        Ok(properties)
    }

    /// A backslash takes the next character as it is, and swallows a line break.
    fn value(&mut self) -> Option<String> {
        let (mut chars, mut value) = (self.0.rest.chars(), String::new());
        loop {
            match chars.next()? {
                ']' => break,
                '\\' => match chars.as_str() {
                    rest if rest.starts_with("\r\n") => drop(chars.nth(1)),
                    _ => value.extend(chars.next().filter(|c| !['\r', '\n'].contains(c))),
                },
                c => value.push(c),
            }
        }
        self.0.advance(self.0.rest.len() - chars.as_str().len());
        Some(value)
    }
}

pub(super) fn no_property(text: &str) -> Message {
    Message::new("sgf-no-property").with("text", Arg::quote(text.lines().next().unwrap_or(text)))
}

impl Iterator for Lexer<'_> {
    type Item = (usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        let (line, rest) = self.leftover()?;
        let token = if self.take('(') {
            Ok(Token::Open)
        } else if self.take(')') {
            Ok(Token::Close)
        } else if self.take(';') {
            self.properties().map(Token::Node)
        } else {
            Err(no_property(rest))
        };
        Some(token.map_or_else(|cause| (self.0.line, Token::Fault(cause)), |token| (line, token)))
    }
}
