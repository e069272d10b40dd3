/// A text that is being read, and the line that it has got to.
#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    pub rest: &'a str,
    /// Counted from 1.
    pub line: usize,
    pub is_at_line_start: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text, line: 1, is_at_line_start: true }
    }

    /// Gives what it passes.
    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let ((passed, rest), all) = (self.rest.split_at(bytes), self.rest.as_bytes());
        let ends_line =
            |&at: &usize| all[at] == b'\n' || (all[at] == b'\r' && all.get(at + 1) != Some(&b'\n'));
        self.line += (0..bytes).filter(ends_line).count();
        self.is_at_line_start =
            passed.bytes().last().map_or(self.is_at_line_start, |byte| b"\r\n".contains(&byte));
        self.rest = rest;
        passed
    }

    pub fn advance_to(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(is_end).unwrap_or(self.rest.len()))
    }

    pub fn skip_separators(&mut self) {
        self.advance_to(|c| !is_separator(c));
    }
}

/// Byte-order marks turn up inside files that were joined together, and `^Z` at the end of old ones.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}
