//! One game of the engine against itself, turned into lessons.

use std::sync::Arc;

use fastrand::Rng;
use kavics_engine::row::{self, Knowledge, Sample};
use kavics_engine::{Engine, Limits};
use kavics_rules::Game;

/// How much of a position's target is the search's own estimate; the rest is that of the next
/// position, and in the end the result.
const TRUST: f32 = 0.25;

/// One move in this many is random, so that the weights also learn the positions that a search
/// meets and good play does not.
const SLIP_ODDS: u8 = 14;

pub struct Lesson {
    pub sample: Sample,
    /// The mover's expected score.
    pub target: f32,
}

pub fn play(mut game: Game, knowledge: &Arc<Knowledge>, nodes: u64, rng: &mut Rng) -> Vec<Lesson> {
    let mut engine = Engine::with_knowledge(Arc::clone(knowledge));
    let random_stones = rng.usize(2..=6);
    let mut steps = Vec::new();
    while game.turn().seat().is_some() {
        let is_random = game.plies() < random_stones || rng.u8(..SLIP_ODDS) == 0;
        let mut text = random_central_move(&game, rng).filter(|_| is_random);
        if game.plies() >= random_stones {
            let thought = engine.think(&game, &Limits::nodes(nodes)).expect("the game is running");
            steps.push((
                Sample::new(&game, knowledge, thought.best()),
                thought.chance,
                text.is_some(),
            ));
            text = text.or(thought.line.into_iter().next());
        }
        game.play(&text.expect("there is a move")).expect("the move is legal");
    }
    let last_mover = game.played().last().map(|played| played.seat);
    let winner = game.turn().outcome().and_then(|outcome| outcome.winner);
    let mut future = winner.map_or(0.5, |winner| f32::from(Some(winner) == last_mover));
    let lesson = |(sample, chance, has_slipped): (Option<Sample>, f32, bool)| {
        let target = if has_slipped { chance } else { TRUST * chance + (1.0 - TRUST) * future };
        future = 1.0 - target;
        Some(Lesson { sample: sample?, target })
    };
    steps.into_iter().rev().filter_map(lesson).collect()
}

fn random_central_move(game: &Game, rng: &mut Rng) -> Option<String> {
    let (rules, position) = row::placing(game)?;
    let grid = rules.grid();
    let reach = rng.i16(2..=4);
    let central = position
        .stones()
        .empty_points()
        .filter(|&point| grid.distance(grid.centre(), point) <= reach);
    rng.choice(central.collect::<Vec<_>>()).map(|point| point.to_string())
}
