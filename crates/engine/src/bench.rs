//! How fast the rules move pieces, and how fast the engine searches, on one thread.

use std::time::{Duration, Instant};

use fastrand::Rng;
use kavics_rules::Game;

use crate::{Engine, Level, Limits, Thought};

/// Moves a second in random games from the start.
pub fn playout_speed(game: &Game, time: Duration) -> f64 {
    let (started, mut rng, mut moves) = (Instant::now(), Rng::with_seed(1), 0);
    while started.elapsed() < time {
        moves += game.playouts(2_000, &mut rng);
    }
    moves as f64 / started.elapsed().as_secs_f64()
}

/// Nodes a second, in middlegames that a weak level reaches against itself. A solved game is
/// searched like any other.
pub fn search_speed(game: &Game, time: Duration) -> f64 {
    const POSITIONS: u32 = 10;
    let (mut nodes, mut spent, mut engine) = (0, Duration::ZERO, Engine::new());
    for game in (0..).map(|seed| middlegame(game.clone(), seed)) {
        let started = Instant::now();
        let thought = engine
            .search(&game, &Limits::time(time / POSITIONS), started)
            .expect("the game is running");
        (nodes, spent) = (nodes + thought.nodes, spent + started.elapsed());
        if spent >= time {
            break;
        }
    }
    nodes as f64 / spent.as_secs_f64()
}

/// Short of the end, if the game has one so soon.
fn middlegame(mut game: Game, seed: u64) -> Game {
    let (mut engine, limits) =
        (Engine::new(), Limits::level(Level::new(5).expect("a level")).seeded(seed));
    for _ in 0..12 + seed % 24 {
        let Some(thought) = engine.think(&game, &limits).filter(|thought| thought.proven.is_none())
        else {
            break;
        };
        game.play(thought.best()).expect("the engine's move is legal");
    }
    game.rewind(game.plies() - usize::from(game.turn().seat().is_none()));
    game
}

/// A number that changes with the search or its weights, and is the same on every machine: the
/// moves and the depths that a fixed number of nodes gives in some middlegames, hashed.
pub fn signature(game: &Game) -> u32 {
    let think = |seed| {
        Engine::new().search(
            &middlegame(game.clone(), seed),
            &Limits::nodes(20_000),
            Instant::now(),
        )
    };
    let describe =
        |thought: Thought| format!("{:?} {} {}", thought.line, thought.depth, thought.nodes);
    let bytes = (0..4).filter_map(think).map(describe).flat_map(String::into_bytes);
    bytes.fold(0, |hash, byte| (31 * hash + u32::from(byte)) % 9_999_991)
}
