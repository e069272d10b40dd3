use kavics_engine::arena::{self, Contender, Match, Standing};
use kavics_engine::gomocup::ClientError;

use crate::game;

fn duel(
    spec: &str,
    contenders: [&str; 2],
    pairs: u64,
) -> Result<(Standing, Vec<String>), ClientError> {
    let openings = (0..pairs).map(|seed| arena::random_opening(&game(spec, ""), seed)).collect();
    let [first, second] = contenders.map(|text| text.parse::<Contender>().unwrap());
    let duel = Match { contenders: [&first, &second], openings, jobs: 2, seed: 1 };
    let mut forfeits = Vec::new();
    let standing = duel.play(|bout, _| {
        forfeits.extend(bout.forfeit.clone());
        Ok::<(), ClientError>(())
    });
    Ok((standing?, forfeits))
}

#[test]
fn equal_engines_split_every_pair_and_a_stronger_one_wins() {
    let (equal, _) = duel("pente-mtte", ["nodes=300"; 2], 6).unwrap();
    assert_eq!((equal.games(), equal.score()), (12, 0.5));
    let (unequal, _) = duel("swap2-pente", ["level=5", "level=2"], 10).unwrap();
    assert!(unequal.elo().low > 0.0 && unequal.effort[0].moves > 100, "{unequal:?}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_misbehaves_forfeits_with_the_reason() {
    for (reply, reason) in [
        ("echo 9,9", "K10 cannot be played"),
        ("echo 19,0", "answered \"19,0\""),
        ("exit", "has ended"),
    ] {
        let script = format!(
            "while read -r line; do case $line in *START*) echo OK;; DONE*) echo MESSAGE hm; {reply};; END*) exit;; esac; done"
        );
        let (standing, forfeits) =
            duel("pente", ["level=1", &format!("run=sh -c '{script}'")], 1).unwrap();
        assert_eq!((standing.wins, standing.forfeits), (2, 2));
        assert!(forfeits.iter().all(|forfeit| forfeit.contains(reason)), "{forfeits:?}");
    }
}

#[test]
fn an_engine_that_cannot_start_ends_the_match() {
    let error = duel("pente", ["level=1", "run=./no-such-engine"], 1).unwrap_err();
    assert!(error.to_string().starts_with("cannot run `./no-such-engine`"), "{error}");
}

#[test]
fn a_contender_needs_limits_that_make_sense() {
    for text in ["", "threads=2", "time=0", "time=fast", "level=11", "depth=3", "level=3,run=x"] {
        assert!(text.parse::<Contender>().is_err(), "{text}");
    }
}
