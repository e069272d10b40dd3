use std::str::FromStr;

use kavics_rules::Spec;
use kavics_text::{Arg, Message};

use crate::{ReadError, Record, pgn, picture, sgf};

/// Every game of a text in PGN, in SGF or as bare moves, going on past a bad one. A game that does
/// not name its rules is played by `usual`.
pub fn read<'a>(
    text: &'a str,
    usual: &'a Spec,
) -> Box<dyn Iterator<Item = Result<Record, ReadError>> + 'a> {
    match sgf::is_sgf(text) {
        true => Box::new(sgf::read(text, usual)),
        false => Box::new(pgn::read(text, usual)),
    }
}

/// What a record can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pgn,
    /// The main line alone, with nothing that pente.org does not write itself.
    PenteOrg,
    Sgf,
    /// A picture of the last position.
    Svg,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Pgn, Format::PenteOrg, Format::Sgf, Format::Svg];

    pub fn name(self) -> &'static str {
        ["pgn", "pente-org", "sgf", "svg"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        if self == Format::PenteOrg { "pgn" } else { self.name() }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Format::Pgn | Format::PenteOrg => "application/x-chess-pgn; charset=utf-8",
            Format::Sgf => "application/x-go-sgf; charset=utf-8",
            Format::Svg => "image/svg+xml",
        }
    }

    /// Refuses a game that the format cannot hold.
    pub fn write(self, record: &Record) -> Result<String, Message> {
        match self {
            Format::Pgn => Ok(pgn::write(record)),
            Format::PenteOrg => pgn::write_for_pente_org(record),
            Format::Sgf => sgf::write(record),
            Format::Svg => Ok(picture::document(&record.game)),
        }
    }
}

impl FromStr for Format {
    type Err = Message;

    fn from_str(name: &str) -> Result<Format, Message> {
        let known = Format::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| Message::new("record-unknown-format").with("name", Arg::quote(name)))
    }
}
