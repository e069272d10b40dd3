use jiff::civil::date;
use kavics_rules::Side;
use kavics_study::explorer::{Entry, Filter, Tally, explore, group};

use crate::game;

const GAMES: &str = r#"
[Player 1 Name "Győző"][Player 2 Name "bela"][Player 1 Rating "1800"][Player 2 Rating "1600"][Date "03/15/2024"]
K10 L9 N10 M8 G10 1-0
[Player 1 Name "bela"][Player 2 Name "Győző"][Player 1 Rating "1500"][Date "2020.01.02"][Game "Pente"][Rated "Y"]
K10 J11 G10 H12 N10 A1 0-1
[Player 1 Name "cili"]
K10 L9 G10 M8 N10 1/2-1/2
[Player 1 Name "cili"]
K10 K9 N10
"#;

fn entries() -> Vec<(usize, Entry)> {
    let usual = "pente".parse().unwrap();
    kavics_records::read(GAMES, &usual)
        .map(|record| Entry::of(&record.unwrap()))
        .enumerate()
        .collect()
}

#[test]
fn turned_boards_and_other_orders_of_moves_fall_together() {
    let entries = entries();
    let first = explore(&entries, &game("pente", "K10"), &Filter::default(), 0);
    let tallies: Vec<Tally> = first.moves.iter().map(|&(_, tally)| tally).collect();
    assert_eq!(
        tallies,
        [Tally { games: 3, wins: [1, 1], draws: 1 }, Tally { games: 1, ..Tally::default() }]
    );
    let later =
        explore(&entries, &game("pente-tournament", "K10 M12 G10 L11 N10"), &Filter::default(), 2);
    assert_eq!((later.total.games, later.moves.len(), &*later.moves[0].0), (3, 1, "T1"));
    assert_eq!(
        later.games.iter().map(|found| (*found.id, found.ply)).collect::<Vec<_>>(),
        [(0, 5), (1, 5)]
    );
}

#[test]
fn filters_go_by_player_side_rating_and_date() {
    let (entries, any) = (entries(), Filter::default());
    let named = Filter { player: Some("GYŐZŐ".into()), ..any.clone() };
    for (filter, games) in [
        (named.clone(), vec![0, 1]),
        (Filter { side: Some(Side::SECOND), ..named }, vec![1]),
        (Filter { player: Some("Győ".into()), ..any.clone() }, vec![]),
        (Filter { least_rating: Some(1700), ..any.clone() }, vec![0]),
        (Filter { most_rating: Some(1699), ..any.clone() }, vec![1]),
        (Filter { since: Some(date(2020, 1, 3)), ..any.clone() }, vec![0]),
        (Filter { until: Some(date(2020, 1, 2)), ..any.clone() }, vec![1]),
    ] {
        let found = explore(&entries, &game("pente", "K10"), &filter, 9).games;
        assert_eq!(found.iter().map(|found| *found.id).collect::<Vec<_>>(), games, "{filter:?}");
    }
}

#[test]
fn rules_share_an_explorer_only_if_nothing_but_their_opening_differs() {
    let group = |spec: &str| group(&spec.parse().unwrap());
    assert!(
        ["pente-tournament", "d-pente", "swap2-pente"]
            .iter()
            .all(|spec| group(spec) == group("pente"))
    );
    assert_eq!(group("pente-mtte-2005:stones=K10+L11+N10+M12"), group("pente-mtte"));
    assert!(
        ["keryo", "pente-mtte", "pente:size=15", "gomoku:size=19"]
            .iter()
            .all(|spec| group(spec) != group("pente"))
    );
}

/// Databases keep these. A change needs a migration that works them out again from the records.
#[test]
fn groups_and_likenesses_stay_as_they_were_stored() {
    let stored = [("pente", "K10 L9"), ("gomoku", "H8 J9"), ("seega", "a1 b2"), ("jasir", "")].map(
        |(spec, moves)| {
            let game = game(spec, moves);
            (group(game.spec()), game.likeness())
        },
    );
    assert_eq!(
        stored.each_ref().map(|(group, likeness)| (&**group, *likeness)),
        [
            ("pente:opening=free", 4581231489819121906),
            ("gobang:size=15,stones=0", 1878565562185463535),
            ("seega", 9177201945549399787),
            ("jasir", 7123790008542319388)
        ]
    );
}
