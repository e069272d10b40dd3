mod conformance;
mod pente;
mod reference;
mod spec;

use kavics_rules::{Game, Spec};

fn game(spec: &str, moves: &str) -> Game {
    let mut game = spec.parse::<Spec>().unwrap().start().unwrap();
    game.play_line(moves).unwrap();
    game
}

fn legal(game: &Game) -> Vec<String> {
    game.legal().into_iter().map(|action| action.notation).collect()
}
