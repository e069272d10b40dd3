//! Positions from `BOARD` and `TAKEBACK`. Without captures a position is its stones, in any order
//! and number; with them it is its moves.

use std::collections::BTreeSet;

use kavics_rules::grid::{Grid, Point};
use kavics_rules::pente::Pente;
use kavics_rules::view::Piece;
use kavics_rules::{Arrangement, Game, Seat, Side};

use super::{from_wire, to_wire};
use crate::row::Placing;

/// The position of `entries`, under the rules of `game`, with the engine to move.
pub(super) fn load(game: &Game, grid: Grid, entries: &[String]) -> Result<Game, String> {
    fn read(entry: &str) -> Option<(&str, bool)> {
        let (text, field) = entry.rsplit_once(',')?;
        ["1", "2"].contains(&field.trim()).then_some((text, field.trim() == "1"))
    }
    let stones: Option<Vec<_>> = entries.iter().map(|entry| read(entry)).collect();
    let stones = stones.ok_or("a line of BOARD is x,y,1 or x,y,2")?;
    if game.history::<Pente>().is_some() {
        return replay(game.clone(), grid, &stones);
    }
    let own = [Side::FIRST, Side::SECOND][stones.len() % 2];
    let stone = |&(text, is_own): &(&str, bool)| {
        Ok((point(grid, text)?, if is_own { own } else { own.other() }))
    };
    set_up(game, grid, &stones.iter().map(stone).collect::<Result<Vec<_>, String>>()?, own)
}

/// `game` without the stone that `text` names.
pub(super) fn take_back(game: &Game, grid: Grid, text: &str) -> Result<Game, String> {
    if let Some(placing) = Placing::of(game).filter(|_| game.history::<Pente>().is_none()) {
        let (point, stones) = (point(grid, text)?, placing.position.stones());
        let side = stones.at(point).side().ok_or("there is no stone on that point")?;
        let rest: Vec<_> = stones.iter().filter(|&(other, _)| other != point).collect();
        return set_up(game, grid, &rest, side);
    }
    let last = game.notations().pop().ok_or("there is no move to take back")?;
    if from_wire(grid, text).as_deref() != last.split('/').next() {
        return Err(format!("the last move is {}", to_wire(grid, &last)));
    }
    Ok(game.until(game.plies() - 1))
}

/// Gives the seat that made the move.
pub(super) fn play(game: &mut Game, grid: Grid, text: &str) -> Result<Seat, String> {
    let seat = game.turn().seat().ok_or("the game is over")?;
    let notation = from_wire(grid, text).ok_or(NO_MOVE)?;
    game.play(&notation).map_err(|error| format!("{}: {}", text.trim(), error.rule))?;
    Ok(seat)
}

const NO_MOVE: &str = "a move is x,y, on the board";

fn point(grid: Grid, text: &str) -> Result<Point, &'static str> {
    from_wire(grid, text).and_then(|notation| grid.named(&notation)).ok_or(NO_MOVE)
}

fn replay(mut game: Game, grid: Grid, moves: &[(&str, bool)]) -> Result<Game, String> {
    game.rewind(0);
    let owner = |&(text, is_own): &(&str, bool)| Ok((play(&mut game, grid, text)?, is_own));
    let owners: Vec<(Seat, bool)> = moves.iter().map(owner).collect::<Result<_, String>>()?;
    let is_right = |own: Seat| owners.iter().all(|&(seat, is_own)| is_own == (seat == own));
    let misorder =
        "BOARD must list every move in order, captured stones included, with the engine to move";
    game.turn().seat().is_none_or(is_right).then_some(game).ok_or(misorder.to_owned())
}

fn set_up(game: &Game, grid: Grid, stones: &[(Point, Side)], mover: Side) -> Result<Game, String> {
    let (kit, mut seen) = (game.kit(), BTreeSet::new());
    if let Some((point, _)) = stones.iter().find(|&&(point, _)| !seen.insert(point)) {
        return Err(format!("{} has two stones", to_wire(grid, &point.to_string())));
    }
    let piece = |&(point, side): &(Point, Side)| Piece {
        point: point.to_string(),
        figure: kit.figures[side.index()],
    };
    let arrangement =
        Arrangement { pieces: stones.iter().map(piece).collect(), mover, dials: Vec::new() };
    game.spec().start_from(Some(&game.compose(&arrangement))).map_err(|error| error.to_string())
}
