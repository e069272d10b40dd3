//! A position as one line: `BOARD SIDE TALLIES [opening=N] [swapped] [resigned=SIDES] [won]`.

use kavics_text::{Arg, Message};

use super::{Breakable, Captures, Pente, Position, Step};
use crate::stones::Stones;
use crate::{Rules, Side};

pub(super) fn write(pente: &Pente, position: &Position) -> String {
    let sides = Side::all(pente.players);
    let tallies: Vec<String> = sides.clone().map(|side| position.tally(side).to_string()).collect();
    let mut text =
        format!("{} {} {}", position.stones.write(pente.grid), position.mover, tallies.join("-"));
    if pente.step(position).is_some() {
        text += &format!(" opening={}", position.steps_done);
    }
    if position.swapped {
        text += " swapped";
    }
    if position.resigned != 0 {
        text += " resigned=";
        text.extend(sides.filter(|&side| position.has_resigned(side)).map(|side| side.to_string()));
    }
    if pente.players > 2 && position.outcome.is_some_and(|outcome| outcome.winner.is_some()) {
        text += " won";
    }
    text
}

pub(super) fn read(pente: &Pente, text: &str) -> Result<Position, Message> {
    let mut fields = text.split_whitespace();
    let (Some(board), Some(mover), Some(tallies)) = (fields.next(), fields.next(), fields.next())
    else {
        return Err(Message::new("pente-position-fields"));
    };
    let mut position = Position::new(Stones::read(board, pente.grid, pente.players)?);
    position.steps_done = pente.opening.len() as u8;
    position.mover = read_side(pente, mover)
        .ok_or_else(|| Message::new("position-side").with("sides", pente.players))?;
    read_tallies(pente, &mut position, tallies)
        .ok_or_else(|| Message::new("pente-position-tallies").with("sides", pente.players))?;
    let (won, fields): (Vec<&str>, Vec<&str>) = fields.partition(|&field| field == "won");
    for field in fields {
        read_extra(pente, &mut position, field)
            .ok_or_else(|| Message::new("position-field").with("field", Arg::quote(field)))?;
    }
    let playing = Side::all(pente.players).filter(|&side| !position.has_resigned(side)).count();
    if playing < 2 || position.has_resigned(position.mover) {
        return Err(Message::new("pente-position-resigned"));
    }
    if pente.step(&position).is_some() && !fits_opening(pente, &position) {
        return Err(Message::new("pente-position-opening"));
    }
    judge(pente, position, !won.is_empty())
}

fn read_side(pente: &Pente, text: &str) -> Option<Side> {
    Side::numbered(text.parse().ok()?, pente.players)
}

fn read_tallies(pente: &Pente, position: &mut Position, text: &str) -> Option<()> {
    let goal = pente.captures.goal();
    let is_reachable = |&tally: &u8| {
        tally < goal + 24
            && match pente.captures {
                Captures::Pairs => tally % 2 == 0,
                Captures::Triples => tally % 3 == 0,
                Captures::Both => tally != 1,
                Captures::None => tally == 0,
            }
    };
    let tallies: Vec<u8> = text
        .split('-')
        .map(|tally| tally.parse().ok().filter(is_reachable))
        .collect::<Option<_>>()?;
    (tallies.len() == pente.players)
        .then(|| position.tallies[..pente.players].copy_from_slice(&tallies))
}

fn read_extra(pente: &Pente, position: &mut Position, field: &str) -> Option<()> {
    match field.split_once('=').unwrap_or((field, "")) {
        ("opening", steps) => {
            position.steps_done =
                steps.parse().ok().filter(|&steps| pente.opening.len() > usize::from(steps))?;
        }
        ("swapped", "") if pente.opening.iter().any(|step| step.offers_colours()) => {
            position.swapped = true
        }
        ("resigned", sides) if !sides.is_empty() => {
            for side in sides.chars() {
                position.resigned |= 1 << read_side(pente, &side.to_string())?.index();
            }
        }
        _ => return None,
    }
    Some(())
}

/// Whether the stones are as many as the opening has placed, with the centre taken if it must be.
fn fits_opening(pente: &Pente, position: &Position) -> bool {
    let placed = usize::from(position.steps_done);
    let captured: usize = position.tallies.iter().map(|&tally| usize::from(tally)).sum();
    let centre = position.stones.at(pente.grid.centre()).side();
    let is_in_turn = position.resigned != 0 || position.mover.index() == placed % 2;
    position.stones.iter().count() + captured == placed
        && is_in_turn
        && !position.swapped
        && (placed == 0 || pente.opening[0] != Step::Centre || centre == Some(Side::FIRST))
}

/// Finds out whether the side before the mover has just ended the game.
///
/// Among three or more, the stones cannot tell a winning row from a longer one that a capture has
/// shortened, so a row counts only where the text says that the game `is_won`.
fn judge(pente: &Pente, mut position: Position, is_won: bool) -> Result<Position, Message> {
    let playing = Side::all(pente.players).filter(|&side| !position.has_resigned(side));
    let previous = playing.clone().filter(|&side| side < position.mover).last().or(playing.last());
    let previous = previous.expect("two sides are playing");
    let has_row = pente.rows_of(&position.stones, position.mover).next().is_some();
    let has_tally = |side: Side| side != previous && position.tally(side) >= pente.captures.goal();
    let is_duel = pente.seats() == 2;
    if Side::all(pente.players).any(has_tally)
        || (has_row && is_duel && pente.breakable == Breakable::No)
    {
        return Err(Message::new("position-already-won"));
    }
    position.faces_row = has_row && is_duel;
    let stones =
        position.stones.iter().filter(|&(_, side)| side == previous && (is_duel || is_won));
    let stones: Vec<_> = stones.map(|(point, _)| point).collect();
    pente.judge(&mut position, previous, &stones);
    if is_won && position.outcome.is_none() {
        return Err(Message::new("position-field").with("field", "won"));
    }
    Ok(position)
}
