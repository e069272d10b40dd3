use fastrand::Rng;
use kavics_engine::row::{self, ThreatKind};
use kavics_engine::tactics::{OutOfBudget, Tactician};
use kavics_engine::{Engine, Limits, Proven};
use kavics_rules::{Game, Seat};

use crate::{game, level};

/// The last positions of a careless game.
fn ending(spec: &str, seed: u64, plies: usize) -> impl Iterator<Item = Game> + use<> {
    let (mut whole, mut engine) = (game(spec, ""), Engine::new());
    while let Some(thought) =
        engine.think(&whole, &level(2).seeded(seed)).filter(|_| whole.plies() < 80)
    {
        whole.play(thought.best()).unwrap();
    }
    (whole.plies().saturating_sub(plies)..whole.plies()).map(move |ply| whole.until(ply))
}

#[test]
fn the_patterns_change_no_answer_of_the_search_by_the_rules_alone() {
    let mut wins = 0;
    for spec in [
        "pente",
        "keryo-org",
        "pente-mtte",
        "boat-pente",
        "pente-hex",
        "gomoku",
        "gomoku:exact=yes",
    ] {
        let spec =
            spec.parse::<kavics_rules::Spec>().unwrap().with("size", "15").unwrap().to_string();
        for game in (0..4).flat_map(|seed| ending(&spec, seed, 8)) {
            let winners = |mut tactician: Tactician| -> Vec<_> {
                tactician.winning_moves(&game, 2).collect()
            };
            let tactician = || Tactician::new(game.turn().seat().unwrap(), &Limits::default());
            let (quick, plain) = (winners(tactician()), winners(tactician().by_the_rules_alone()));
            assert_eq!(quick, plain, "{game:?}");
            assert_eq!(tactician().wins_within(&game, 2), Ok(!plain.is_empty()), "{game:?}");
            wins += usize::from(!plain.is_empty());
        }
    }
    assert!(wins > 40, "only {wins} wins");
}

#[test]
fn the_distances_are_those_of_the_retrograde_solver() {
    let (mut rng, mut longest) = (Rng::with_seed(1), 0);
    for _ in 0..200 {
        let mut game = game("do-guti:points=11,repetition=no", "");
        while let Some(notation) = game.random_move(&mut rng).filter(|_| rng.u8(..20) > 0) {
            game.play(&notation).unwrap();
        }
        let Some(seat) = game.turn().seat() else { continue };
        let value = kavics_engine::solve(&game, &Limits::default()).value.unwrap();
        let moves =
            value.moves().filter(|_| matches!(value, Proven::Win { .. })).map(|moves| moves as u8);
        assert_eq!(
            Tactician::new(seat, &Limits::default()).quickest_win(&game, 6),
            Ok(moves),
            "{game:?}"
        );
        longest = longest.max(moves.unwrap_or(0));
    }
    assert!(longest >= 3);
}

#[test]
fn the_best_defence_is_the_one_that_holds_out_longest() {
    // Dark has a four and an open three. Only the block does not lose at once.
    let game = game("pente", "K10 H10 J10 A1 L10 A3 M9 A5 M8 A7 M10");
    let mut tactician = Tactician::new(Seat::FIRST, &Limits::default());
    assert_eq!(tactician.best_defence(&game, 2), Ok(Some("N10".into())));
}

#[test]
fn a_search_that_meets_its_limits_gives_no_answer() {
    let mut tactician = Tactician::new(Seat::FIRST, &Limits::nodes(1_000));
    assert_eq!(tactician.wins_within(&game("pente", "K10 L9"), 5), Err(OutOfBudget));
}

#[test]
fn threats_are_named_for_both_sides() {
    let threats = row::threats(&game("pente", "K10 L9 L10 L8 M10 A1 L7 A3")).unwrap();
    let of = |kind| -> Vec<_> {
        threats
            .iter()
            .filter(|it| it.kind == kind)
            .map(|it| (&*it.point, it.side.number()))
            .collect()
    };
    assert_eq!(of(ThreatKind::OpenFour), [("J10", 1), ("N10", 1)]);
    assert_eq!(of(ThreatKind::Four), [("H10", 1), ("O10", 1)]);
    let threats = row::threats(&game("pente", "K10 J10 L10")).unwrap();
    assert_eq!(
        (threats.len(), &*threats[0].point, threats[0].kind),
        (1, "M10", ThreatKind::Capture)
    );
    assert_eq!(row::threats(&game("seega", "")), None);
}
