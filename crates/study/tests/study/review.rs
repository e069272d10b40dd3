use kavics_records::{Record, pgn};
use kavics_rules::catalogue;
use kavics_study::review::{self, Review, Severity};
use kavics_text::Lang;

use crate::game;

#[test]
fn a_mistake_gets_its_reason_in_words() {
    for (spec, moves, reason, better) in [
        ("pente", "K10 A1 L10 A3 M10 A5 N10 A7 T19", "misses a win in 1", "J10 O10"),
        ("pente", "K10 A1 L10 A3 N10 A5 T19", "misses a win in 2", "M10"),
        ("pente", "K10 L9 N10 M9 G7 N9 A1", "allows a win in 2", "K9 O9"),
        ("pente", "K10 L10 K13 M10 A1", "misses a capture of a pair", "N10"),
        ("d-pente-org", "K10 A1 L10 A3 keep", "takes the weaker colour", "swap"),
        ("antelopes", "2-3", "allows a win in 3", "1-3"),
    ] {
        let fault = review::judge(&game(spec, moves)).expect(moves);
        assert_eq!(fault.reason.to_string(), reason, "{moves}");
        assert!(better.contains(&fault.better[0]), "{fault:?} in {moves}");
    }
}

#[test]
fn a_good_move_is_no_mistake_even_if_the_engine_prefers_another() {
    for end in ["J10", "N10"] {
        assert_eq!(review::judge(&game("pente", &format!("K10 A1 L10 A3 M10 A5 {end}"))), None);
    }
}

#[test]
fn a_move_that_still_wins_is_not_said_to_miss_the_win_though_its_proof_is_harder() {
    for moves in [
        "K10 J11 G10 G9 J12 H10 K12 L12 H12 L14 K11 K9 K14 K13 M15",
        "K10 L11 N10 N11 M11 N13 L12 K13 M10 O10 L10 J10 P8 O9 O8 M12 O11",
    ] {
        assert_eq!(review::judge(&game("pente-tournament", moves)), None, "{moves}");
    }
}

#[test]
fn between_people_only_a_proof_is_worth_more_than_four_in_five() {
    let game =
        game("pente-tournament", "K10 J11 G10 G9 J12 H10 K12 L12 H12 L14 K11 K9 K14 K13 M15");
    let (proofs, estimates): (Vec<f32>, _) =
        Review::new(&game).unwrap().map(|it| it.chance).partition(|&chance| chance == 1.0);
    let surest = estimates.into_iter().fold(0.0, f32::max);
    assert!(!proofs.is_empty() && (0.75..0.8).contains(&surest), "{surest}");
}

#[test]
fn of_two_moves_that_mirror_each_other_neither_is_better() {
    for (one, other) in [("N10", "G10"), ("G10", "N10")] {
        let fault = review::judge(&game("pente-tournament", &format!("K10 K9 {one}")));
        assert!(fault.is_none_or(|fault| fault.better[0] != other));
    }
}

#[test]
fn careless_games_have_every_kind_of_reason_in_both_languages() {
    let (mut rng, mut reasons) = (fastrand::Rng::with_seed(1), std::collections::BTreeSet::new());
    for spec in ["pente", "keryo", "gomoku", "seega", "leopards"].repeat(2) {
        let (mut game, mut engine) = (game(spec, ""), kavics_engine::Engine::new());
        let limits =
            kavics_engine::Limits::level(kavics_engine::Level::new(2).unwrap()).seeded(rng.u64(..));
        while let Some(thought) = engine.think(&game, &limits).filter(|_| game.plies() < 36) {
            game.play(thought.best()).unwrap();
        }
        for assessment in Review::new(&game).unwrap() {
            let Some(fault) = assessment.fault else { continue };
            assert!(game.until(assessment.ply).play_line(&fault.better.join(" ")).is_ok());
            assert_ne!(fault.reason.text(Lang::English), fault.reason.text(Lang::Hungarian));
            reasons.insert(fault.reason.id().to_owned());
        }
    }
    for kind in ["misses-win", "allows-win", "allows-capture", "costs", "allows-threat"] {
        assert!(reasons.contains(&format!("fault-{kind}")), "no {kind} among {reasons:?}");
    }
}

#[test]
fn the_chances_are_seat_ones_and_come_from_the_end_backwards() {
    let assessments: Vec<_> =
        Review::new(&game("antelopes", "2-3 9-4 pass 10-7 3-8 4-2")).unwrap().collect();
    let chances: Vec<_> = assessments.iter().map(|it| (it.ply, it.chance)).collect();
    assert_eq!(chances, [(6, 0.0), (5, 0.0), (4, 0.0), (3, 0.0), (2, 0.0), (1, 0.0), (0, 0.5)]);
    let faults: Vec<_> =
        assessments.iter().filter_map(|it| Some((it.ply, it.fault.as_ref()?.severity))).collect();
    assert_eq!(faults, [(0, Severity::Blunder)]);
}

#[test]
fn only_games_of_two_are_reviewed() {
    for spec in catalogue::presets().filter_map(|spec| spec.start().ok()) {
        assert_eq!(Review::new(&spec).is_ok(), spec.seats() == 2);
    }
}

#[test]
fn a_fault_is_written_into_a_record_once() {
    let game = game("pente", "K10 A1 L10 A3 N10 A5 T19");
    let (mut record, fault) = (Record::bare(&game), review::judge(&game).unwrap());
    review::annotate(&mut record, 6, &fault, Lang::English);
    let once = pgn::write(&record);
    review::annotate(&mut record, 6, &fault, Lang::English);
    assert_eq!(pgn::write(&record), once);
    assert!(
        once.replace('\n', " ").contains("{T19 misses a win in 2. Better is M10.} (4. M10"),
        "{once}"
    );
}
