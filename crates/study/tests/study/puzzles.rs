use std::collections::BTreeSet;

use fastrand::Rng;
use kavics_engine::{Limits, tactics};
use kavics_study::exercise::{Exercise, Verdict};
use kavics_study::puzzle::{GRADES, Puzzle, SETS, Set, Theme, sole_solution};

use crate::game;

fn prove(set: &Set, puzzle: &Puzzle) {
    let solution = sole_solution(&puzzle.position(&set.spec), puzzle.wins_in, &Limits::default());
    assert_eq!(solution, Ok(Some(puzzle.solution[0].clone())), "{} {}", set.spec, puzzle.id);
}

#[test]
fn the_sets_are_as_large_as_promised_and_hold_no_position_twice() {
    for set in &*SETS {
        // The smallest games have no more such positions.
        let least = match set.spec.name() {
            "pente" => 1_000,
            "mu-torere" | "antelopes" => 3,
            _ => 30,
        };
        let positions: BTreeSet<u64> =
            set.puzzles.iter().map(|it| it.position(&set.spec).likeness()).collect();
        let ids: BTreeSet<&String> = set.puzzles.iter().map(|puzzle| &puzzle.id).collect();
        assert!(positions.len() >= least, "{} has {}", set.spec, positions.len());
        assert_eq!((positions.len(), ids.len()), (set.puzzles.len(), set.puzzles.len()));
        assert!(
            set.puzzles.is_sorted_by_key(|it| (it.grade, it.effort))
                && set.puzzles.iter().all(|it| it.grade <= GRADES)
        );
    }
}

#[test]
fn every_solution_wins_in_its_number_of_moves_and_has_its_themes() {
    for set in &*SETS {
        for puzzle in set.puzzles.iter().filter(|puzzle| !puzzle.themes.contains(&Theme::Text)) {
            let (start, end) = (puzzle.position(&set.spec), puzzle.solved(&set.spec));
            let own = end
                .played()
                .split_off(puzzle.ply)
                .into_iter()
                .filter(|it| Some(it.seat) == start.turn().seat());
            assert_eq!(end.turn().outcome().unwrap().winner, start.turn().seat(), "{}", puzzle.id);
            assert_eq!(own.count(), puzzle.wins_in.into(), "{}", puzzle.id);
            assert!((2..=5).contains(&puzzle.wins_in));
            assert_ne!(tactics::first_guess(&start).unwrap(), puzzle.solution[0], "{}", puzzle.id);
            assert_eq!(Puzzle::read(&puzzle.write()).unwrap().write(), puzzle.write());
        }
        let puzzle = &set.puzzles[set.puzzles.len() / 2];
        assert_eq!(Theme::of(&puzzle.position(&set.spec), &puzzle.solution), puzzle.themes);
    }
}

#[test]
fn every_win_in_two_or_three_is_proved_again() {
    for set in &*SETS {
        set.puzzles
            .iter()
            .filter(|puzzle| puzzle.wins_in <= 3)
            .for_each(|puzzle| prove(set, puzzle));
    }
}

/// A win in four takes a third of a second in a row game, and one in five several seconds.
#[test]
fn a_sample_of_the_longer_wins_is_proved_again() {
    let mut rng = Rng::with_seed(1);
    for set in &*SETS {
        let of_length =
            |moves: u8| set.puzzles.iter().filter(move |puzzle| puzzle.wins_in == moves);
        let counts = if set.spec.name() == "pente" { [(4, 12), (5, 1)] } else { [(4, 2), (5, 0)] };
        for (moves, count) in counts {
            rng.choose_multiple(of_length(moves), count)
                .into_iter()
                .for_each(|puzzle| prove(set, puzzle));
        }
    }
}

#[test]
fn the_texts_example_is_won_at_once_by_two_pairs() {
    let set = Set::named("pente").unwrap();
    let puzzle = set.get("text").unwrap();
    prove(set, puzzle);
    assert_eq!(puzzle.solved(&set.spec).view().counts("captured")[0], 10);
}

#[test]
fn the_trainer_accepts_every_equally_fast_win_and_no_slower_one() {
    // M10 makes a four and an open three. After the block, either end of the three wins as fast.
    let start = game("pente", "K10 H10 J10 A1 L10 A3 M9 A5 M8 A7");
    let exercise = Exercise { start, answers: vec!["M10".into()], wins_in: Some(3) };
    let play = |line: &str, notation: &str| {
        let line: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
        exercise.attempt(&line, &Limits::default()).unwrap().play(notation).unwrap()
    };
    assert_eq!(
        (play("", "M10").verdict, play("", "M10").replies),
        (Verdict::Right, vec!["N10".to_owned()])
    );
    assert_eq!(
        (play("", "N10").verdict, play("", "N10").replies),
        (Verdict::Wrong, vec!["M10".to_owned()])
    );
    for (notation, verdict) in
        [("M11", Verdict::Right), ("M7", Verdict::Right), ("M12", Verdict::Wrong)]
    {
        assert_eq!(play("M10 N10", notation).verdict, verdict, "{notation}");
    }
    assert_eq!(play("M10 N10 M11 M12", "M7").verdict, Verdict::Solved);
    assert_eq!(play("T19 T18 T17 T16 S19 S18", "M10").verdict, Verdict::Wrong);
}
