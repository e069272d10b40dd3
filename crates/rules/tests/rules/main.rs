mod conformance;
mod pente;
mod reference;
mod spec;
mod traditional;

use kavics_rules::view::MarkKind;
use kavics_rules::{Game, Spec};

fn game(spec: &str, moves: &str) -> Game {
    let mut game = spec.parse::<Spec>().unwrap().start().unwrap();
    game.play_line(moves).unwrap();
    game
}

fn legal(game: &Game) -> Vec<String> {
    game.legal().into_iter().map(|action| action.notation).collect()
}

fn marked(game: &Game, kind: MarkKind) -> Vec<String> {
    game.view()
        .marks
        .into_iter()
        .filter(|mark| mark.kind == kind)
        .map(|mark| mark.points.join(" "))
        .collect()
}
