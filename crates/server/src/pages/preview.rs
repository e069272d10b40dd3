//! Games that stand for their rules in pictures.

use std::sync::LazyLock;

use kavics_engine::{Engine, Level, Limits};
use kavics_records::picture;
use kavics_rules::{Game, Spec, catalogue};
use maud::Markup;

/// Each featured preset, with a picture of it being played.
pub static FEATURED: LazyLock<Vec<(Spec, Markup)>> = LazyLock::new(|| {
    let entry = |spec: Spec| {
        let picture = in_play(&spec).map(|game| picture::thumbnail(&game.board(), &game.view()));
        (spec, picture.unwrap_or_default())
    };
    catalogue::presets().filter(Spec::is_featured).map(entry).collect()
});

/// The longest of a few short games of a weak level against itself, which take milliseconds.
pub fn in_play(spec: &Spec) -> Option<Game> {
    let play = |seed: u64| {
        let limits = Limits::level(Level::new(4)?).seeded(seed + spec.name().len() as u64);
        let (mut game, mut engine) =
            (kavics_engine::start(spec, None, &limits).ok()?, Engine::new());
        while game.plies() < 20 + 4 * game.seats()
            && let Some(thought) = engine
                .think(&game, &limits)
                .filter(|thought| thought.proven.is_none() && thought.chance < 1.0)
        {
            game.play(thought.best()).ok()?;
        }
        Some(game)
    };
    (0..3).filter_map(play).max_by_key(|game| game.plies())
}
