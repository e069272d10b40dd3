//! Pictures of games that stand for their rules.

use std::sync::LazyLock;

use kavics_engine::{Engine, Level, Limits};
use kavics_records::picture;
use kavics_rules::{Game, Spec, catalogue};
use maud::Markup;

/// Each preset, with a picture of it being played.
pub static PRESETS: LazyLock<Vec<(Spec, Markup)>> = LazyLock::new(|| {
    let entry = |(spec, seed): (Spec, u64)| {
        let picture = in_play(&spec, seed);
        (spec, picture)
    };
    catalogue::presets().zip(0..).map(entry).collect()
});

/// The position after a few rounds of a weak level against itself, which takes a millisecond.
pub fn in_play(spec: &Spec, seed: u64) -> Markup {
    let limits = Limits::level(Level::new(4).expect("a level")).seeded(seed);
    let Ok(mut game) = kavics_engine::start(spec, None, &limits) else { return Markup::default() };
    let mut engine = Engine::new();
    while game.plies() < 20 + 4 * game.seats()
        && let Some(thought) =
            engine.think(&game, &limits).filter(|thought| thought.proven.is_none())
    {
        game.play(thought.best()).expect("the engine's move is legal");
    }
    thumbnail(&game)
}

/// The present position, without what would be too small to read.
pub fn thumbnail(game: &Game) -> Markup {
    let mut board = game.board();
    board.labels.clear();
    picture::position(&board, &game.view(), None)
}
