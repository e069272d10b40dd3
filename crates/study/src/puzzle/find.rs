//! What makes a position a puzzle.

use kavics_engine::Limits;
use kavics_engine::tactics::{self, OutOfBudget, Tactician};
use kavics_rules::Game;

use super::{Puzzle, Theme};
use crate::exercise::Exercise;

/// The move that wins in exactly `wins_in`, if no other wins as fast, by a search of all moves.
pub fn sole_solution(
    game: &Game,
    wins_in: u8,
    limits: &Limits,
) -> Result<Option<String>, OutOfBudget> {
    let Some(solver) = game.turn().seat() else { return Ok(None) };
    let mut tactician = Tactician::new(solver, limits);
    if tactician.quickest_win(game, wins_in)? != Some(wins_in) {
        return Ok(None);
    }
    let mut winners = tactician.winning_moves(game, wins_in);
    let (first, second) = (winners.next().transpose()?, winners.next().transpose()?);
    Ok(first.filter(|_| second.is_none()))
}

/// The puzzle after `ply` moves of `whole`, if that is a win in `wins_in` with a sole solution which
/// is not obvious: not the move that the engine would make without looking ahead.
pub fn find(whole: &Game, ply: usize, wins_in: u8, limits: &Limits) -> Option<Puzzle> {
    let start = whole.until(ply);
    let first = sole_solution(&start, wins_in, limits).ok()??;
    if tactics::first_guess(&start)? == first {
        return None;
    }
    let exercise = Exercise { start, answers: vec![first], wins_in: Some(wins_in) };
    let solution = exercise.attempt(&[], limits).ok()?.solution().ok()?;
    Some(Puzzle {
        id: format!("{:08x}", exercise.start.likeness() as u32),
        wins_in,
        effort: tactics::effort(&exercise.start, &solution[0]),
        grade: 1,
        themes: Theme::of(&exercise.start, &solution),
        solution,
        game: whole.notations().join(" "),
        ply,
    })
}
