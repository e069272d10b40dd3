use kavics_rules::view::MarkKind;
use kavics_rules::{Game, Outcome, Reason, Seat, Spec};

use crate::{game, marked};

fn note(game: &Game) -> String {
    game.view().note.unwrap().to_string()
}

#[test]
fn a_refused_move_names_its_rule() {
    for (spec, moves, text, rule) in [
        ("gobang", "", "A1-A2", "has to be placed"),
        (
            "gobang:size=5,stones=5",
            "A1 A5 B1 B5 C1 C5 D1 D5 E2 A3",
            "E2-D3",
            "along a row or column",
        ),
        ("do-guti", "", "L2-C", "no piece there"),
        ("do-guti", "", "L1-L2", "is taken"),
        ("do-guti", "", "L3-C", "not on the board"),
        ("do-guti", "", "left", "by the names of its points"),
        ("do-guti", "", "pass", "only when no move is possible"),
        ("mu-torere", "", "2-9", "between two of its own"),
        ("piramis", "", "a1-b2", "first move"),
        ("piramis", "e1-f2 c1-d2 f2-e3", "d2-c3", "is locked"),
        ("piramis", "e1-d2 g1-f2 d2-c3 f2-e3 a1-b2 e3-d4", "i1-j2", "has to withdraw"),
        ("jasir-strict", "a1-c2 a5-c4", "c2-a1", "no step in that direction"),
        ("jasir", "", "a1-b3@b1", "only when a privileged archer arrives"),
        ("hasami", "", "a1-a3", "jumps single pieces"),
        ("seega", "", "c3", "centre stays empty"),
        ("seega", "", "stop", "no chain of captures"),
        ("antelopes", "", "1-6", "a line that an enemy is on"),
        ("antelopes", "2-3 9-4", "3-5", "has to pass"),
        ("leopards", "i3 e2 e6 e4 e6-e5 h4", "e5-e6", "and so it must"),
        ("leopards", "i3 e2 e6 e4 e6-e5 h4", "i3xg5", "takes the most cows"),
    ] {
        let reason = game(spec, moves).check(text).unwrap_err().rule.to_string();
        assert!(reason.contains(rule), "{text}: {reason}");
    }
}

#[test]
fn gobang_s_stones_must_fit_its_board() {
    assert!("gobang:size=5".parse::<Spec>().unwrap_err().to_string().contains("from 5 to 12"));
    assert!("gobang:size=21".parse::<Spec>().unwrap_err().to_string().contains("(5–20)"));
}

#[test]
fn attacks_locks_lines_of_fire_and_compulsory_captures_are_marked() {
    assert_eq!(marked(&game("piramis", "e1-f2 c1-d2 f2-e3"), MarkKind::Lock), ["e3 d2", "d2"]);
    let attacked = game("piramis", "e1-d2 g1-f2 d2-c3 f2-e3 a1-b2 e3-d4");
    assert_eq!(marked(&attacked, MarkKind::Fire), ["d4 c3"]);
    assert!(note(&attacked).contains("has to withdraw to d2"));
    assert_eq!(
        marked(&game("jasir", "a1-b3"), MarkKind::Fire),
        ["b1 a3", "a3", "c1 d3", "e1 d3", "d3"]
    );
    assert_eq!(
        marked(&game("leopards", "i3 e2 e6 e4 e6-e5 h4"), MarkKind::Fire),
        ["e1 e3", "e3 e5"]
    );
}

#[test]
fn a_pass_is_automatic_and_its_reason_stays_for_the_next_move() {
    let mut game = game("antelopes", "2-3 9-4");
    assert_eq!(game.automatic_move().as_deref(), Some("pass"));
    game.play("pass").unwrap();
    assert_eq!(note(&game), "Antelopes: no move is possible, so the turn passes.");
}

#[test]
fn a_jump_chain_is_entered_hop_by_hop_and_written_by_its_ends() {
    let chain =
        game("hasami", "b1-b2 a9-a8").legal().into_iter().find(|action| action.notation == "d1-b3");
    assert_eq!(chain.unwrap().taps, ["d1", "b1", "b3"]);
}

#[test]
fn a_shot_archer_vanishes_where_it_stepped_to_and_the_shooter_turns_over() {
    let game = game("jasir", "a1-b3");
    let change = game.change_at(game.plies());
    assert_eq!(
        (change.travelled, &*change.vanished[0].point),
        (vec!["a1".to_owned(), "b3".to_owned()], "b3")
    );
    let privileged =
        game.view().pieces.into_iter().filter(|piece| piece.figure.kind == "jasir-privileged");
    assert_eq!(privileged.map(|piece| piece.point).collect::<Vec<_>>(), ["a5"]);
}

#[test]
fn the_limit_draws_or_counts_and_an_undo_resets_it() {
    let mut drawn = game("hasami:limit=2", "a1-a2 a9-a8");
    assert_eq!(drawn.turn().outcome(), Some(Outcome::draw(Reason::Limit)));
    drawn.rewind(0);
    drawn.play("a1-a2").unwrap();
    assert_eq!(drawn.turn().outcome(), None);
    let mut counted =
        "seega:limit=1".parse::<Spec>().unwrap().start_from(Some("a1,a2/e3,e4,e5 1")).unwrap();
    counted.play("a1-b1").unwrap();
    assert_eq!(counted.turn().outcome(), Some(Outcome::win(Seat::SECOND, Reason::Limit)));
    assert_eq!(note(&counted), "Too many moves without progress, so the count decides");
}
