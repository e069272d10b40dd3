use crate::Glyph;
use crate::scanner::{Scanner, is_separator};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag {
        name: String,
        value: String,
    },
    /// A line that begins like a tag and is none.
    BrokenTag(&'a str),
    Word(&'a str),
    Comment(&'a str),
    VariationStart,
    VariationEnd,
    UnclosedComment,
}

/// The tokens of a text, each with its line.
pub(super) struct Lexer<'a>(Scanner<'a>);

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer(Scanner::new(text))
    }

    /// A comment that is never closed ends at the next game's tags, so that it spoils only its own.
    fn comment(&mut self) -> Token<'a> {
        let inside = &self.0.rest[1..];
        loop {
            self.0.advance_to(|c| c == '}' || is_line_end(c));
            if self.0.rest.starts_with('}') {
                self.0.advance(1);
                return Token::Comment(&inside[..inside.len() - self.0.rest.len() - 1]);
            }
            self.0.advance_to(|c| !c.is_whitespace());
            if self.0.rest.is_empty() || tag(self.0.rest).is_some() {
                return Token::UnclosedComment;
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.0.skip_separators();
            let line = self.0.line;
            let token = match self.0.rest.chars().next()? {
                '{' => Some(self.comment()),
                ';' => Some(Token::Comment(&self.0.advance_to(is_line_end)[1..])),
                '%' => {
                    self.0.advance_to(is_line_end);
                    None
                }
                '(' | ')' => Some(if self.0.advance(1) == "(" {
                    Token::VariationStart
                } else {
                    Token::VariationEnd
                }),
                '[' => Some(match tag(self.0.rest) {
                    Some((token, length)) => {
                        self.0.advance(length);
                        token
                    }
                    None => Token::BrokenTag(self.0.advance_to(is_line_end)),
                }),
                _ => {
                    Some(Token::Word(self.0.advance_to(|c| is_separator(c) || "{;()[".contains(c))))
                }
            };
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}

/// The tag that `text` begins with, and its length.
///
/// pente.org does not escape quotes, so a value ends only at a quote that the bracket follows.
fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let inside = text.strip_prefix('[')?;
    let (name, quoted) = inside.split_at(inside.find(['"', '[', ']'])?);
    let (mut chars, mut value) = (quoted.strip_prefix('"')?.chars(), String::new());
    loop {
        match chars.next().filter(|&c| !is_line_end(c))? {
            '\\' if chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            '"' if let Some(rest) = chars.as_str().trim_start().strip_prefix(']') => {
                return Some((
                    Token::Tag { name: crate::Tags::tidy_name(name), value },
                    text.len() - rest.len(),
                ));
            }
            c => value.push(c),
        }
    }
}

fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// A word without its move number and marks. `None` if that is all there was.
pub(crate) fn bare_move(word: &str) -> Option<&str> {
    let after_number = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let unnumbered = if after_number.starts_with(['.', '…']) {
        after_number.trim_start_matches(['.', '…'])
    } else {
        word
    };
    Some(unnumbered.trim_end_matches(MARKS))
        .filter(|text| !text.is_empty() && Glyph::read(text).is_none())
}

/// pente.org puts a star after a capture.
const MARKS: [char; 3] = ['*', '!', '?'];

/// The judgement that a word ends in, or is.
pub(super) fn glyph_of(word: &str) -> Option<Glyph> {
    let marks = &word[word.trim_end_matches(MARKS).len()..];
    Glyph::read(word).or_else(|| Glyph::read(marks.trim_matches('*')))
}
