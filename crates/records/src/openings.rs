//! A list of openings for a match: the moves of one on each line.

use kavics_rules::Game;
use kavics_text::Message;

use crate::scanner::is_separator;
use crate::{ReadError, pgn};

/// Each opening, played from `start`. Blank lines and lines that begin with `#` are passed over.
pub fn read<'a>(text: &'a str, start: &'a Game) -> impl Iterator<Item = Result<Game, ReadError>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    lines.filter(|(text, _)| !text.trim().is_empty() && !text.trim_start().starts_with('#')).map(
        |(text, line)| {
            let mut game = start.clone();
            let mut moves = text.split(is_separator).filter_map(pgn::bare_move);
            moves
                .try_for_each(|text| game.play(text))
                .map_err(|error| ReadError { line, cause: error.message() })?;
            let is_running = game.turn().seat().is_some();
            is_running
                .then_some(game)
                .ok_or(ReadError { line, cause: Message::new("game-is-over") })
        },
    )
}
