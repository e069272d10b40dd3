mod arena;
mod book;
mod exact;
mod general;
mod gomocup;
mod levels;
mod pente;
mod proofs;
mod search;
mod tactics;

use kavics_engine::{Engine, Level, Limits, Thought};
use kavics_rules::Game;

fn game(spec: &str, moves: &str) -> Game {
    let mut game = kavics_engine::start(&spec.parse().unwrap(), None, &Limits::nodes(100)).unwrap();
    game.play_line(moves).unwrap();
    game
}

fn think(game: &Game, nodes: u64) -> Thought {
    Engine::new().think(game, &Limits::nodes(nodes)).unwrap()
}

fn level(number: u8) -> Limits {
    Limits::level(Level::new(number).unwrap())
}
