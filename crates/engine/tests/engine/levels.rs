use std::collections::BTreeSet;

use fastrand::Rng;
use kavics_engine::Engine;
use kavics_rules::grid::Point;
use kavics_rules::pente::Pente;
use kavics_rules::{Game, Seat, Side};

use crate::{game, level};

/// A model of a child who has just learnt the rules: it makes its longest row longer, looks no
/// move ahead, misses one four in five and half the threes, and captures only by luck.
fn child_move(game: &Game, rng: &mut Rng) -> String {
    let history = game.history::<Pente>().unwrap();
    let (grid, stones, own) =
        (history.rules().grid(), history.position().stones(), history.position().mover());
    let longest = |point: Point, side: Side| {
        grid.axes().iter().map(|&axis| stones.run(point, side, axis).length).max().unwrap()
    };
    let noticed = [(5, 80), (4, 50)]
        .into_iter()
        .filter(|&(_, percent)| rng.u8(..100) < percent)
        .map(|(length, _)| length);
    let noticed: Vec<i16> = noticed.collect();
    let urge = |&point: &Point| {
        let block = Some(longest(point, own.other()))
            .filter(|length| noticed.contains(length))
            .unwrap_or(0);
        (
            (2 * longest(point, own)).max(2 * block - 1),
            -grid.distance(grid.centre(), point) / 4,
            rng.u32(..),
        )
    };
    stones.empty_points().max_by_key(urge).unwrap().to_string()
}

fn wins_of_the_child(number: u8, games: u64) -> usize {
    let child_wins = |&seed: &u64| {
        let (mut game, mut rng) = (game("pente", "K10"), Rng::with_seed(seed));
        let child = if seed % 2 == 0 { Seat::FIRST } else { Seat::SECOND };
        while let Some(seat) = game.turn().seat() {
            let engine_move = || {
                Engine::new().think(&game, &level(number).seeded(seed)).unwrap().best().to_owned()
            };
            let text = if seat == child { child_move(&game, &mut rng) } else { engine_move() };
            game.play(&text).unwrap();
        }
        game.turn().outcome().unwrap().winner == Some(child)
    };
    (0..games).filter(child_wins).count()
}

#[test]
fn a_child_usually_beats_level_1_and_hardly_ever_level_5() {
    let wins = [1, 5].map(|number| wins_of_the_child(number, 100));
    assert!(wins[0] >= 60 && wins[1] <= 2, "{wins:?} of 100");
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let opening = |number: u8, seed: u64| {
        let mut game = game("pente", "K10");
        for _ in 0..4 {
            game.play(Engine::new().think(&game, &level(number).seeded(seed)).unwrap().best())
                .unwrap();
        }
        game.key()
    };
    for number in [1, 4, 7] {
        assert_eq!(opening(number, 1), opening(number, 1));
        assert!(
            (0..6).map(|seed| opening(number, seed)).collect::<BTreeSet<_>>().len() >= 5,
            "level {number}"
        );
    }
}
