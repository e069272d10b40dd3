//! A position as one line: `PIECES/PIECES SIDE [key=value]...`.

use kavics_text::{Arg, Message};

use super::{Bits, Classic, Layout, Position};
use crate::Side;

pub(super) fn write<G: Classic>(game: &G, position: &Position<G::State>) -> String {
    let [first, second] = position.pieces.map(|pieces| write_squares(game.layout(), pieces));
    let state = game
        .write_state(&position.state)
        .into_iter()
        .filter(|(_, value)| !["", "-", "0"].contains(&value.as_str()));
    format!(
        "{first}/{second} {}{}",
        position.mover,
        state.map(|(key, value)| format!(" {key}={value}")).collect::<String>()
    )
}

pub(super) fn read<G: Classic>(game: &G, text: &str) -> Result<Position<G::State>, Message> {
    let mut fields = text.split_whitespace();
    let sides = fields.next().and_then(|sides| sides.split_once('/'));
    let ((first, second), mover) =
        sides.zip(fields.next()).ok_or(Message::new("position-fields"))?;
    let misfit = |field: &str| Message::new("position-field").with("field", Arg::quote(field));
    let [first, second] = [first, second]
        .map(|names| read_squares(game.layout(), names).ok_or_else(|| misfit(names)));
    let mut position = Position::new([first?, second?], G::State::default());
    let mover = mover.parse().ok().and_then(|number| Side::numbered(number, 2));
    position.mover = mover.ok_or(Message::new("position-side").with("sides", 2_u8))?;
    for field in fields {
        let (key, value) = field.split_once('=').ok_or_else(|| misfit(field))?;
        game.read_state(&mut position.state, key, value).ok_or_else(|| misfit(field))?;
    }
    if (position.own() & position.enemy()).any() || !game.is_possible(&position) {
        return Err(Message::new("position-impossible"));
    }
    position.outcome = game.judge(&position);
    Ok(position)
}

/// Joined by commas, or `-` for none.
pub(super) fn write_squares(layout: &Layout, squares: Bits) -> String {
    if squares.any() { layout.names(squares).join(",") } else { "-".to_owned() }
}

pub(super) fn read_squares(layout: &Layout, text: &str) -> Option<Bits> {
    text.split(',').filter(|&name| name != "-").map(|name| layout.square(name)).collect()
}
