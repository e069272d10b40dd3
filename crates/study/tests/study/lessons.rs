use std::collections::BTreeSet;

use kavics_engine::tactics::Tactician;
use kavics_engine::{Limits, row};
use kavics_rules::Game;
use kavics_study::exercise::Verdict;
use kavics_study::lesson::{ENGINE_GAMES, Goal, LESSONS};
use kavics_text::Lang;

fn captured(game: &Game) -> usize {
    game.change_at(game.plies()).vanished.len()
}

/// The moves that do what `goal` says, by the rules and a search of every move.
fn right_moves(start: &Game, goal: Goal) -> BTreeSet<String> {
    let (solver, side) = (start.turn().seat().unwrap(), start.kit().mover);
    let wins = |seat, game: &Game, moves| {
        Tactician::new(seat, &Limits::default()).wins_within(game, moves).unwrap()
    };
    let captures = |game: &Game, side| {
        let threats = row::threats(game).unwrap().into_iter();
        threats.filter(|it| it.side == side && it.kind == row::ThreatKind::Capture).count()
    };
    let book = row::book_moves(start);
    let is_right = |notation: &String| {
        let next = start.after(notation).unwrap();
        match goal {
            Goal::Win(moves) => wins(solver, &next, moves - 1),
            Goal::Hold(moves) => !wins(solver.other(), &next, moves),
            Goal::Capture(pairs) => captured(&next) == 2 * usize::from(pairs),
            Goal::Guard => captures(&next, side.other()) == 0,
            Goal::Attack(count) => captures(&next, side) == count.into(),
            Goal::Book(percent) => book.iter().any(|(listed, chance)| {
                start.after(listed).unwrap().likeness() == next.likeness()
                    && 100.0 * (book[0].1 - chance) <= percent.into()
            }),
        }
    };
    start.legal().into_iter().map(|action| action.notation).filter(is_right).collect()
}

#[test]
fn the_answers_of_every_step_are_the_moves_that_reach_its_goal() {
    let mut faults = Vec::new();
    for lesson in &*LESSONS {
        for (number, step) in (1..).zip(&lesson.steps) {
            let exercise = step.exercise();
            let (start, answers) = (&exercise.start, BTreeSet::from_iter(exercise.answers.clone()));
            let mut right = right_moves(start, step.goal);
            // An opening lesson asks for one of the good moves, in any of its images.
            if let Goal::Book(_) = step.goal {
                let likeness = |notation: &String| start.after(notation).unwrap().likeness();
                right.retain(|notation| likeness(notation) == likeness(&exercise.answers[0]));
            }
            let is_quicker = matches!(step.goal, Goal::Win(moves) if moves > 1 && !right_moves(start, Goal::Win(moves - 1)).is_empty());
            if right != answers || is_quicker {
                faults.push(format!("{} {number}: {right:?}, quicker: {is_quicker}", lesson.name));
            }
        }
    }
    assert!(faults.is_empty() && LESSONS.len() >= 10, "{faults:#?}");
}

#[test]
fn every_step_has_its_words_and_can_be_played_to_its_end() {
    for lesson in &*LESSONS {
        for (number, step) in (1..).zip(&lesson.steps) {
            for message in [lesson.title(), lesson.task(number), lesson.moral(number)] {
                assert!(Lang::ALL.iter().all(|&lang| message.text(lang) != message.id()));
            }
            let exercise = step.exercise();
            let mut attempt = exercise.attempt(&[], &Limits::default()).unwrap();
            let mut verdicts = Vec::new();
            while let Some(hint) =
                attempt.hint().unwrap().filter(|_| verdicts.last() != Some(&Verdict::Solved))
            {
                verdicts.push(attempt.play(&hint).unwrap().verdict);
            }
            assert_eq!(
                (verdicts.len(), verdicts.last()),
                (exercise.wins_in.unwrap_or(1).into(), Some(&Verdict::Solved))
            );
        }
    }
}

#[test]
fn the_engines_games_were_won_on_the_board() {
    assert!(ENGINE_GAMES.len() >= 3);
    assert!(
        ENGINE_GAMES
            .iter()
            .all(|record| record.game.turn().outcome().is_some() && record.warning().is_none())
    );
}
