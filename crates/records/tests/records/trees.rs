//! Variations and notes, through both formats.

use fastrand::Rng;
use kavics_records::{Format, Glyph, MAX_NESTING, Record, Tree, pgn};
use kavics_rules::{Game, Spec, catalogue};

use crate::{moves, only, read};

const SCRAPS: [&str; 16] = [
    "ő",
    "]",
    "\"",
    "\\",
    "}",
    "{",
    "(",
    ")",
    ";",
    "\n",
    " ",
    "1-0",
    "[Game \"x\"]",
    "K10",
    "%",
    "$1",
];

fn text(rng: &mut Rng) -> String {
    (0..rng.usize(..8)).map(|_| rng.choice(SCRAPS).unwrap()).collect()
}

fn random_record(start: &Game, rng: &mut Rng, most_glyphs: usize) -> Record {
    let (mut tree, mut games) = (Tree::default(), vec![start.clone()]);
    for _ in 0..rng.usize(..60) {
        let parent = if rng.bool() { games.len() - 1 } else { rng.usize(..games.len()) };
        let Some(notation) = games[parent].random_move(rng) else { continue };
        games.push(games[parent].after(&notation).unwrap());
        let (node, is_variation) = (tree.add(parent, notation), tree[parent].children.len() > 1);
        let glyph =
            |rng: &mut Rng| Glyph(if most_glyphs > 1 { rng.u8(..20) } else { rng.u8(1..=6) });
        tree[node].glyphs = (0..rng.usize(..=most_glyphs)).map(|_| glyph(rng)).collect();
        tree[node].add_preface(&if is_variation { text(rng) } else { String::new() });
    }
    let points = start.board().points;
    for node in 0..games.len() {
        tree[node].add_comment(&text(rng));
        tree[node].rings =
            (0..rng.usize(..6) / 2).map(|_| rng.choice(&points).unwrap().name.clone()).collect();
    }
    let mut record = Record {
        game: games[tree.main_line().last().unwrap()].clone(),
        tree,
        ..Record::bare(start)
    };
    record.tags.set("Player 1 Name", format!("a{}z", text(rng).replace('\n', "")));
    record
}

fn check_round_trip(record: &Record, format: Format) {
    let text = format.write(record).unwrap();
    for text in [text.replace('\n', "\r\n"), text.clone()] {
        let again = only(&text);
        assert!(again.tree == record.tree, "{text}\n{}", format.write(&again).unwrap());
        assert_eq!((again.game.spec(), again.game.key()), (record.game.spec(), record.game.key()));
        assert_eq!(again.tags.get("Player 1 Name"), record.tags.get("Player 1 Name"));
    }
    assert_eq!(format.write(&only(&text)).unwrap(), text);
}

#[test]
fn random_trees_of_every_preset_round_trip_through_pgn() {
    let rng = &mut Rng::with_seed(1);
    for spec in catalogue::presets() {
        let start = spec.with("stones", "K10+L11+N10+M12").unwrap_or(spec).start().unwrap();
        (0..8).for_each(|_| check_round_trip(&random_record(&start, rng, 3), Format::Pgn));
    }
}

#[test]
fn random_trees_of_gomoku_round_trip_through_sgf() {
    let rng = &mut Rng::with_seed(2);
    for spec in ["gomoku", "gomoku:size=19,exact=yes", "ox"].repeat(30) {
        let (spec, plies) = (spec.parse::<Spec>().unwrap(), rng.usize(..4));
        let mut start = spec.start().unwrap();
        (0..plies).for_each(|_| start.play(&start.random_move(rng).unwrap()).unwrap());
        let start = spec.start_from(Some(&start.position_text())).unwrap();
        check_round_trip(&random_record(&start, rng, 1), Format::Sgf);
    }
}

#[test]
fn comments_stay_where_they_stand() {
    let record = only(
        "{game} 1. K10 {first} L9?! ({or else} 1... K9! {[%csl GK7,RN10] straight} N10 $14) {too} 2. N10",
    );
    let notes = |node: usize| {
        let node = &record.tree[node];
        (&*node.notation, &*node.preface, &*node.comment, node.glyphs.clone(), node.rings.join(" "))
    };
    assert_eq!(notes(0), ("", "", "game", vec![], String::new()));
    assert_eq!(notes(2), ("L9", "", "too", vec![Glyph::DUBIOUS], String::new()));
    assert_eq!(notes(3), ("K9", "or else", "straight", vec![Glyph::GOOD], "K7 N10".into()));
    assert_eq!((notes(4).3, moves(&record.game)), (vec![Glyph(14)], "K10 L9 N10".into()));
}

#[test]
fn variations_may_lie_as_deep_as_the_limit_and_no_deeper() {
    let pgn = |depth: usize| format!("K10 L9 {}{}", "(K9 ".repeat(depth), ")".repeat(depth));
    let sgf = |depth: usize| format!("(;GM[4]{}{}", "(;C[]".repeat(depth), ")".repeat(depth + 1));
    for nested in [pgn, sgf] {
        let record = only(&nested(MAX_NESTING));
        assert!(only(&pgn::write(&record)).tree == record.tree);
        let refused = read(&nested(1_000_000)).remove(0).unwrap_err();
        assert_eq!(refused.to_string(), "line 1: variations may lie at most 1000 deep");
    }
}
