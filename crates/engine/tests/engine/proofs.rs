use kavics_engine::row::{Answers, Attack, Placing, Proof};
use kavics_engine::{Engine, Limits, Proven, solve};
use kavics_rules::Rules;

use crate::{game, level};

#[test]
fn every_proof_in_many_games_holds_against_every_defence() {
    let specs = [
        "pente:size=15",
        "keryo:size=15",
        "keryo-org:size=15",
        "pente-mtte:size=15",
        "boat-pente:size=15,captures=both",
        "pente-hex:size=15",
        "gomoku:size=11,exact=yes",
    ];
    let (mut proofs, mut longest) = (0, 0);
    for (seed, spec) in (0..).zip(specs.repeat(4)) {
        let mut game = game(spec, "");
        while let Some(thought) = Engine::new().think(&game, &level(3).seeded(seed)) {
            let solution = solve(&game, &Limits::nodes(600));
            if let Some(plies) = solution.value.and_then(Proven::plies) {
                let checked = solution.check(&game).unwrap();
                assert!(
                    checked.as_ref().is_ok_and(|&checked| checked <= plies),
                    "{checked:?} in {game:?}"
                );
                let mut end = game.clone();
                end.play_line(&solution.line.join(" ")).unwrap();
                let mover_wins =
                    end.turn().outcome().map(|outcome| outcome.winner == game.turn().seat());
                assert_eq!(
                    mover_wins,
                    Some(solution.value == Some(Proven::Win { plies })),
                    "{game:?}"
                );
                (proofs, longest) = (proofs + 1, longest.max(plies));
            }
            game.play(thought.best()).unwrap();
        }
    }
    assert!(proofs >= 100 && longest >= 9, "{proofs} proofs, of at most {longest} plies");
}

/// Checks the claim that an open four on N10 wins, on J10 or else on O10.
fn check_open_four(spec: &str, moves: &str) -> Result<u32, String> {
    let Placing { rules, position, .. } = Placing::of(&game(spec, moves)).unwrap();
    let read = |text: &str| rules.read_move(text).unwrap();
    let five = |text: &str| Attack { mv: read(text), answers: Answers::default() }.into();
    let answers =
        Answers { listed: vec![(read("J10"), five("O10"))], otherwise: Some(five("J10")) };
    let proof = Proof::Win(Attack { mv: read("N10"), answers }.into());
    proof.check(&rules, &position).map_err(|refutation| refutation.to_string())
}

#[test]
fn the_checker_finds_the_defence_that_a_proof_leaves_out() {
    assert_eq!(check_open_four("pente", "K10 A1 L10 A3 M10 A5"), Ok(3));
    // A capture across the row, a five of its own, and a flank that makes the five breakable.
    assert!(
        check_open_four("pente", "K10 L12 L10 A3 M10 A5 L11 A7")
            .unwrap_err()
            .starts_with("N10 L9 J10")
    );
    assert_eq!(check_open_four("pente", "K10 A1 L10 A2 M10 A3 T19 A4"), Err("N10 A5".into()));
    let flankable = "K10 A1 L10 A3 M10 A5 L11 A7";
    assert_eq!(check_open_four("pente", flankable), Ok(3));
    assert!(check_open_four("boat-pente", flankable).unwrap_err().starts_with("N10 J9 J10"));
}

#[test]
fn two_threes_win_in_five_plies_unless_a_capture_delays_them() {
    for (spec, plies) in [("gomoku:size=19", 5), ("pente:opening=free", 7)] {
        let game = game(spec, "K10 A1 M10 A19 L9 T1 L7 T19");
        let solution = solve(&game, &Limits::nodes(5_000));
        assert_eq!(
            (solution.value, solution.check(&game)),
            (Some(Proven::Win { plies }), Some(Ok(plies)))
        );
    }
}

#[test]
fn a_row_that_the_stones_run_out_for_is_no_proof() {
    let has_proof = |stones: u8| {
        let game = game(&format!("gobang:size=11,stones={stones}"), "D4 A1 E4 A3 L11 C1 F4 A11");
        solve(&game, &Limits::nodes(3_000)).check(&game).is_some()
    };
    assert_eq!([has_proof(6), has_proof(5)], [true, false]);
}
