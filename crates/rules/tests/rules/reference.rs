//! Counts and games from a separate implementation of the rules.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Map, Value, json};

use crate::{game, legal};

#[test]
fn perft_counts() {
    let mut checked = 0;
    for line in include_str!("../data/perft.tsv").lines() {
        let (spec, counts) = line.split_once('\t').unwrap();
        for (depth, count) in (1..).zip(counts.split('\t')) {
            assert_eq!(game(spec, "").perft(depth).to_string(), count, "{spec} at depth {depth}");
            checked += 1;
        }
    }
    assert!(checked >= 350, "only {checked} counts");
}

#[test]
fn edge_cases() {
    assert!(check_all(include_str!("../data/cases.jsonl")) >= 50);
}

#[test]
#[ignore = "needs ../shared"]
fn playthroughs() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/playthroughs");
    let files = fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()));
    assert!(files.map(|text| check_all(&text.unwrap())).sum::<usize>() >= 300);
}

fn check_all(lines: &str) -> usize {
    let cases = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases.map(|case| check(&case)).count()
}

fn check(case: &Value) {
    let words = |key: &str| serde_json::from_value::<Vec<String>>(case[key].clone());
    let mut game = game(case["spec"].as_str().unwrap(), "");
    for (ply, text) in words("moves").unwrap().iter().enumerate() {
        if let Some(count) = case["legal_counts"].get(ply) {
            assert_eq!(game.legal().len(), *count, "before move {ply} of {case}");
        }
        game.play(text).unwrap_or_else(|error| panic!("{error} in {case}"));
    }
    let winner = |outcome: kavics_rules::Outcome| json!({"winner": outcome.winner.map(|seat| seat.number())});
    assert_eq!(json!(game.turn().outcome().map(winner)), case["outcome"], "{case}");
    let view = game.view();
    if let Some(captured) = case.get("captured") {
        assert_eq!(json!(view.counts("captured")), *captured, "{case}");
    }
    if let Some(pieces) = case.get("pieces") {
        let ours = view
            .pieces
            .iter()
            .map(|piece| (piece.point.clone(), piece.figure.side.number().into()));
        assert_eq!(json!(ours.collect::<Map<_, _>>()), *pieces, "{case}");
    }
    if let Ok(moves) = words("legal") {
        assert_eq!(BTreeSet::from_iter(legal(&game)), BTreeSet::from_iter(moves), "{case}");
    }
    for text in words("illegal").unwrap_or_default() {
        assert!(game.check(&text).is_err(), "{text} in {case}");
    }
}
