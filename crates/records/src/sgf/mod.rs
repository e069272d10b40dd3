//! SGF for Gomoku (`GM[4]`), and pentedb's dialect of it for Pente (`GM[101]`).
//!
//! Kavics adds `KR`, a spec, for rules that `SZ` does not settle.

mod header;
mod lexer;
mod reader;
mod writer;

use encoding_rs::{Encoding, WINDOWS_1252};
use kavics_rules::Game;
use kavics_rules::gobang::Gobang;
use kavics_rules::grid::Grid;
use kavics_rules::pente::Pente;

pub use reader::read;
pub use writer::write;

use crate::Glyph;

/// The property and value of each glyph that SGF has.
const GLYPHS: [(Glyph, &str, &str); 6] = [
    (Glyph::GOOD, "TE", "1"),
    (Glyph::BRILLIANT, "TE", "2"),
    (Glyph::MISTAKE, "BM", "1"),
    (Glyph::BLUNDER, "BM", "2"),
    (Glyph::INTERESTING, "IT", ""),
    (Glyph::DUBIOUS, "DO", ""),
];

/// Whether the first bracket of a text is that of an SGF property, rather than a PGN tag.
pub(crate) fn is_sgf(text: &str) -> bool {
    text.split_once('[').is_some_and(|(before, _)| {
        before.trim_end().ends_with(char::is_alphabetic) && lexer::start(before).is_some()
    })
}

/// What `CA` says, or SGF's default of Latin-1. A file that is sound UTF-8 has been saved anew since.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    const HEADER_BYTES: usize = 1 << 10;
    let header = String::from_utf8_lossy(&bytes[..bytes.len().min(HEADER_BYTES)]);
    let label = header.split_once("CA[").and_then(|(_, rest)| rest.split_once(']'));
    let encoding =
        label.map_or(Some(WINDOWS_1252), |(label, _)| Encoding::for_label(label.as_bytes()));
    encoding.filter(|_| is_sgf(&header) && str::from_utf8(bytes).is_err())
}

fn grid(game: &Game) -> Option<Grid> {
    let gobang = game.history::<Gobang>().map(|history| history.rules().grid());
    gobang.or(game.history::<Pente>().map(|history| history.rules().grid()))
}

/// From two letters, counted from the top left, to a point's name.
fn read_point(grid: Grid, letters: &str) -> Option<String> {
    let [column, row] = <[u8; 2]>::try_from(letters.as_bytes()).ok()?.map(|letter| {
        letter.is_ascii_alphabetic().then(|| i16::from(letter.to_ascii_lowercase() - b'a'))
    });
    Some(grid.point(column?, grid.size() - 1 - row?)?.to_string())
}

fn write_point(grid: Grid, name: &str) -> Option<String> {
    let point = grid.named(name)?;
    let letters = [point.column(), grid.size() - 1 - point.row()];
    Some(letters.into_iter().map(|index| char::from(b'a' + index as u8)).collect())
}
