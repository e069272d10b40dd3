use crate::Glyph;
use crate::scanner::{Scanner, is_separator};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Nothing but moves follows a `;`, which may be meant to part them or to hide them.
    DoubtfulComment,
}

/// The tokens of a text, each with its line.
#[derive(Clone)]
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

    fn rest_of_line(&mut self) -> Token<'a> {
        let text = &self.0.advance_to(is_line_end)[1..];
        let mut words = words(text).filter_map(bare_move).peekable();
        if words.peek().is_some() && words.all(is_like_a_move) {
            Token::DoubtfulComment
        } else {
            Token::Comment(text)
        }
    }

    /// It takes along the bracket of `1)`, and the semicolon of `K10; L9`.
    fn word(&mut self) -> Token<'a> {
        let word = self.0.advance_to(|c| is_separator(c) || "{;()[".contains(c));
        let is_number =
            self.0.rest.starts_with(')') && word.bytes().all(|byte| byte.is_ascii_digit());
        let is_in_a_list = self.0.rest.starts_with(';')
            && words(self.0.rest).take(2).find_map(bare_move).is_some_and(is_like_a_move);
        self.0.advance(usize::from(is_number || is_in_a_list));
        Token::Word(word)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.0.skip_separators();
        // PGN lets programs keep their own lines in a file.
        while self.0.is_at_line_start && self.0.rest.starts_with('%') {
            self.0.advance_to(is_line_end);
            self.0.skip_separators();
        }
        let line = self.0.line;
        let token = match self.0.rest.chars().next()? {
            '{' => self.comment(),
            ';' => self.rest_of_line(),
            '(' | ')' => {
                if self.0.advance(1) == "(" {
                    Token::VariationStart
                } else {
                    Token::VariationEnd
                }
            }
            '[' => match tag(self.0.rest) {
                Some((token, length)) => {
                    self.0.advance(length);
                    token
                }
                None => Token::BrokenTag(self.0.advance_to(is_line_end)),
            },
            _ => self.word(),
        };
        Some((line, token))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || c == ';').filter(|word| !word.is_empty())
}

/// Whether a [bare move](bare_move) begins as those of some game do: `K10`, `K-10`, `L1-C`, `1-9`.
pub(super) fn is_like_a_move(word: &str) -> bool {
    let rest = word.strip_prefix(|c: char| c.is_ascii_alphanumeric()).unwrap_or_default();
    let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "-–/@".contains(c));
    is_plain && rest.trim_start_matches(['-', '–']).starts_with(|c: char| c.is_ascii_digit())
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
    let unnumbered = if after_number.is_empty() || after_number.starts_with(['.', '…']) {
        after_number.trim_start_matches(['.', '…'])
    } else {
        word
    };
    Some(unnumbered.trim_end_matches(MARKS).trim_end_matches('.'))
        .filter(|text| !text.is_empty() && Glyph::read(text).is_none())
}

/// Whether a word is or begins with the number of the first move.
pub(super) fn is_first_number(word: &str) -> bool {
    word.strip_prefix("1.").is_some_and(|rest| !rest.starts_with('.'))
}

/// pente.org puts a star after a capture.
const MARKS: [char; 3] = ['*', '!', '?'];

/// The judgement that a word ends in, or is.
pub(super) fn glyph_of(word: &str) -> Option<Glyph> {
    let marks = &word[word.trim_end_matches(MARKS).len()..];
    Glyph::read(word).or_else(|| Glyph::read(marks.trim_matches('*')))
}
