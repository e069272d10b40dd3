use serde_json::{Map, Value};

use crate::output::{Output, state_json};
use crate::setup::{Moves, Start};
use crate::terminal::draw_game;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    moves: Moves,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let game = args.moves.play(args.start.game()?)?;
    let pieces = game
        .view()
        .pieces
        .into_iter()
        .map(|piece| (piece.point, piece.figure.side.number().into()));
    let mut json = state_json(&game);
    json["position"] = game.position_text().into();
    json["to_move"] = game.turn().seat().map(|seat| seat.number()).into();
    json["legal"] = game.legal().into_iter().map(|action| action.notation).collect();
    json["pieces"] = pieces.collect::<Map<String, Value>>().into();
    Ok(output.result(json, |output| {
        format!(
            "{}\n{} --position '{}'",
            draw_game(&game, output),
            game.spec(),
            game.position_text()
        )
    })?)
}
