//! Games of self-play as lines of text.
//!
//! A move that was searched is `L9:0.53`, with its mover's chance. One that was then replaced by a
//! random move names the search's choice last: `F3:0.53:L9`. An opening's moves stand alone.

use anyhow::Context;
use kavics_rules::Game;

/// A move as the search saw it.
pub struct Step<'a> {
    pub best: &'a str,
    pub chance: f32,
    /// Another move than the best was played.
    pub has_slipped: bool,
}

pub fn write(played: &str, best: &str, chance: f32) -> String {
    if played == best {
        format!("{played}:{chance:.3}")
    } else {
        format!("{played}:{chance:.3}:{best}")
    }
}

/// Replays `line`, and gives what `look` makes of the position before each searched move, and the
/// score of the seat that made the last.
pub fn replay<'a, T>(
    mut game: Game,
    line: &'a str,
    mut look: impl FnMut(&Game, Step<'a>) -> T,
) -> anyhow::Result<(Vec<T>, f32)> {
    let (mut seen, mut last_mover) = (Vec::new(), None);
    for word in line.split_whitespace() {
        let mut parts = word.split(':');
        let played = parts.next().unwrap_or(word);
        if let Some(chance) = parts.next() {
            let best = parts.next().unwrap_or(played);
            seen.push(look(
                &game,
                Step { best, chance: chance.parse()?, has_slipped: best != played },
            ));
        }
        last_mover = game.turn().seat();
        game.play(played).with_context(|| format!("in the game {line}"))?;
    }
    let winner = game.turn().outcome().and_then(|outcome| outcome.winner);
    Ok((seen, winner.map_or(0.5, |winner| f32::from(Some(winner) == last_mover))))
}
