mod files;
mod pgn;
mod rulebook;
mod sgf;
mod trees;

use kavics_records::{ReadError, Record};
use kavics_rules::Game;

fn read(text: &str) -> Vec<Result<Record, ReadError>> {
    kavics_records::read(text, &"pente".parse().unwrap()).collect()
}

fn only(text: &str) -> Record {
    let mut records = read(text);
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn moves(game: &Game) -> String {
    game.notations().join(" ")
}
