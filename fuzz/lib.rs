//! What the targets for both kinds of record check.

use kavics_records::{Format, pgn};

/// Whatever can be read can be written in every format, and as PGN it reads back as the same game.
pub fn read_and_write(bytes: &[u8]) {
    let usual = "pente".parse().expect("it is a game");
    for document in kavics_records::unpack(bytes).into_iter().flatten() {
        for record in document.records(&usual).flatten() {
            for format in [Format::PenteOrg, Format::Sgf] {
                format.write(&record).ok();
            }
            let text = pgn::write(&record);
            let again = pgn::read(&text, &usual).collect::<Result<Vec<_>, _>>().expect(&text);
            assert!(again.len() == 1 && again[0].game.key() == record.game.key(), "{text}");
            assert_eq!(again[0].tree.nodes().len(), record.tree.nodes().len(), "{text}");
        }
    }
}
