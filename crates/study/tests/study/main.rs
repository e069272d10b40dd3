mod explorer;
mod lessons;
mod puzzles;
mod review;

use kavics_rules::{Game, Spec};

fn game(spec: &str, moves: &str) -> Game {
    let mut game = spec.parse::<Spec>().unwrap().start().unwrap();
    game.play_line(moves).unwrap();
    game
}
