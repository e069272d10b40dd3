use anyhow::Context;
use kavics_engine::exact::smallest_traps;
use kavics_text::Message;
use serde_json::json;

use crate::output::Output;
use crate::terminal::draw_board;

pub fn run(output: &mut Output) -> anyhow::Result<()> {
    let traps = smallest_traps();
    let smallest = traps.first().context("the leopards cannot be trapped")?;
    let (game, pairs) =
        (&smallest.game, traps.iter().filter(|trap| trap.cows == smallest.cows).count());
    let json = json!({"cows": smallest.cows, "pairs": pairs, "position": game.position_text()});
    let answer =
        Message::new("leopards-trap").with("cows", smallest.cows as usize).with("pairs", pairs);
    Ok(output.result(json, |output| {
        draw_board(&game.board(), &game.view(), None, output) + "\n" + &answer.text(output.lang)
    })?)
}
