use kavics_rules::pente::Pente;
use kavics_rules::view::MarkKind;
use kavics_rules::{Game, Outcome, Reason, Rules, Seat, Spec};

use crate::{game, legal, marked};

fn refusal(game: &Game, text: &str) -> String {
    game.check(text).unwrap_err().rule.to_string()
}

fn seat(number: usize) -> Seat {
    Seat::numbered(number, 9).unwrap()
}

#[test]
fn a_refused_move_names_its_rule() {
    for (spec, moves, text, rule) in [
        ("pente", "", "A1", "must go on the centre, K10"),
        ("pente", "K10", "K10", "is taken"),
        ("pente:size=15", "H8", "Q1", "not on the board"),
        ("pente", "K10", "A20", "not on the board"),
        ("pente", "K10", "A0", "not on the board"),
        ("pente", "K10", "ő1", "a move is a point"),
        ("pente", "K10", "", "a move is a point"),
        ("pente", "K10", "swap", "no choice of colour"),
        ("pente-tournament", "K10 L10", "M12", "at least 3 steps"),
        ("g-pente", "K10 L10", "O10", "3 or 4 steps"),
        ("d-pente", "K10 L10 M10", "A1", "colour must be chosen"),
        ("pente", "K10 L10 A1 M10", "N10/1", "only with choice=yes"),
        ("pente:choice=yes", "K10 L10 A1 M10", "N10/0", "a move is a point"),
        ("pente:choice=yes", "K10 L10 A1 M10", "N10/2", "does not capture that many"),
        ("pente:choice=yes", "K10 L10 A1 M10", "N10/1", "tally does not hold"),
        ("pente-party:row=4", "K10 A1 G1 L10 A4 J2 M10", "T19", "threatens to win"),
        ("pente-party", "K10 A1 G1 L10 A4 J2 M10", "T19", "open three"),
        ("pente", "K10 A1 L10 A3 M10 A5 N10 A7 O10", "T19", "the game is over"),
    ] {
        let reason = refusal(&game(spec, moves), text);
        assert!(reason.contains(rule), "{text}: {reason}");
    }
}

/// Tries `stones` on every line of every board, also where that line would run off the edge and
/// come back on the other side. The last stone must succeed exactly where the line is whole.
fn along_every_line(stones: &[usize], succeeded: impl Fn(&Game) -> bool) {
    for options in ["size=19", "size=15", "board=hex,size=17"] {
        let spec: Spec = format!("pente:opening=free,{options}").parse().unwrap();
        let grid = Pente::new(&spec).unwrap().grid();
        let index = |column: i16, row: i16| row * grid.size() + column;
        for (first, (x, y)) in grid
            .points()
            .flat_map(|point| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|step| (point, step)))
        {
            let steps = 0..stones.len() as i16;
            let is_whole = steps
                .clone()
                .all(|n| grid.point(first.column() + n * x, first.row() + n * y).is_some());
            let wrapped = steps.map(|n| index(first.column(), first.row()) + n * index(x, y));
            let points: Option<Vec<_>> =
                wrapped.map(|at| grid.point(at % grid.size(), at / grid.size())).collect();
            let Some(points) = points else { continue };
            let write_row = |row: i16| {
                let letter = |point| {
                    points[1..]
                        .iter()
                        .position(|&p| p == point)
                        .map_or('.', |n| ['x', 'o'][stones[n + 1]])
                };
                let cells: String = grid.row(row).map(letter).collect();
                let gap = |cells: &[u8]| {
                    if cells[0] == b'.' {
                        cells.len().to_string()
                    } else {
                        char::from(cells[0]).into()
                    }
                };
                cells
                    .as_bytes()
                    .chunk_by(|a, b| (*a, *b) == (b'.', b'.'))
                    .map(gap)
                    .collect::<String>()
            };
            let board: Vec<String> = (0..grid.size()).rev().map(write_row).collect();
            let mut game = spec.start_from(Some(&format!("{} 1 0-0", board.join("/")))).unwrap();
            game.play(&first.to_string()).unwrap();
            let is_line = is_whole && (grid.axes().len() == 4 || x != -1);
            assert_eq!(succeeded(&game), is_line, "{points:?} in {spec}");
        }
    }
}

#[test]
fn captures_reach_every_edge_and_never_wrap() {
    along_every_line(&[0, 1, 1, 0], |game| game.view().counts("captured") == [2, 0]);
}

#[test]
fn rows_reach_every_edge_and_never_wrap() {
    along_every_line(&[0; 5], |game| game.turn().outcome().is_some());
}

#[test]
fn the_example_of_the_text_is_won_by_two_more_pairs() {
    let example = "K10 H12 C14 D14 J11 E14 J8 G13 F14 L9 H8 H12 M11 K8 O9 L8 M8 K10 G15 J9 L13 J10 F10 N7 L5 O6 H16 J12 N4 D14";
    let mut game = game("pente", example);
    assert_eq!(game.view().counts("captured")[0], 6);
    game.play("I-11").unwrap();
    assert_eq!(game.turn().outcome(), Some(Outcome::win(seat(1), Reason::Captures)));
    assert_eq!(game.change_at(game.plies()).vanished.len(), 4);
}

#[test]
fn a_full_board_is_a_draw() {
    // Runs of two in every direction, so there is no row, and `triples` captures nothing.
    let letter = |column: usize, row: usize| ['x', 'o'][(column / 2 + row) % 2];
    let rows: Vec<String> =
        (0..15).map(|row| (0..15).map(|column| letter(column, row)).collect()).collect();
    let text = format!("1{} 1 0-0", &rows.join("/")[1..]);
    let mut game = "keryo:size=15".parse::<Spec>().unwrap().start_from(Some(&text)).unwrap();
    assert_eq!(legal(&game), ["A15"]);
    game.play("A15").unwrap();
    assert_eq!(game.turn().outcome(), Some(Outcome::draw(Reason::FullBoard)));
}

#[test]
fn the_same_stones_with_another_mover_tally_or_phase_are_another_position() {
    let start = game("d-pente", "K10 L10 M10");
    let board = start.position_text().split(' ').next().unwrap().to_owned();
    let key = |rest: &str| start.spec().start_from(Some(&format!("{board} {rest}"))).unwrap().key();
    let keys = ["2 0-0 opening=3", "2 0-0", "1 0-0", "2 2-0", "2 0-2", "2 0-0 swapped"].map(key);
    assert_eq!(keys[0], start.key());
    assert_eq!(std::collections::BTreeSet::from(keys).len(), keys.len());
}

#[test]
fn repetition_can_be_switched_off_and_undone() {
    let line = "O10 J10 K10 N10 A1 M10 L10 M10/1 K10 N10 L10 M10/1 K10 N10";
    let mut repeated = game("pente:choice=yes,opening=free", line);
    assert_eq!(repeated.turn().outcome(), Some(Outcome::draw(Reason::Repetition)));
    repeated.rewind(6);
    repeated.play_line("L10 M10/1 K10 N10").unwrap();
    assert_eq!(repeated.turn().outcome(), None);
    assert_eq!(game("pente:choice=yes,opening=free,repetition=no", line).turn().outcome(), None);
}

#[test]
fn a_wrong_position_is_refused_with_the_reason() {
    let empty = ["15"; 14].join("/");
    for (text, reason) in [
        (String::new(), "needs the board"),
        (format!("{empty} 1 0-0"), "must have 15 rows"),
        (format!("14/{empty} 1 0-0"), "row 15 must have 15 points"),
        (format!("99999999999999999999/{empty} 1 0-0"), "row 15 must have 15 points"),
        (format!("c14/{empty} 1 0-0"), "“c” is not a piece"),
        (format!("15/{empty} 3 0-0"), "from 1 to 2"),
        (format!("15/{empty} 1 0-3"), "tallies that captures can reach"),
        (format!("15/{empty} 1 0-0 swapped"), "“swapped” does not fit"),
        (format!("15/{empty} 1 0-0 resigned=2"), "must still be playing"),
        (format!("x14/{empty} 1 0-0 opening=0"), "do not fit that step"),
        (format!("xxxxx10/{empty} 1 0-0"), "would have ended"),
        (format!("15/{empty} 1 10-0"), "would have ended"),
    ] {
        let error = "pente:size=15".parse::<Spec>().unwrap().start_from(Some(&text)).unwrap_err();
        assert!(error.to_string().contains(reason), "{text}: {error}");
    }
}

#[test]
fn the_view_marks_the_winning_row_and_what_must_be_answered() {
    let won = game("pente", "K10 A1 L10 A3 M10 A5 O10 A7 N10");
    assert_eq!(marked(&won, MarkKind::Win), ["K10 L10 M10 N10 O10"]);
    assert_eq!(won.view().status.to_string(), "Dark won");
    let breakable = game("boat-pente:opening=free", "F10 K12 G10 A1 H10 A4 K11 A7 J10 A13 K10");
    assert_eq!(marked(&breakable, MarkKind::Threat), ["F10 G10 H10 J10 K10"]);
    assert_eq!(
        marked(&game("pente-party", "K10 A1 G1 L10 A4 J2 M10"), MarkKind::Threat),
        ["K10 L10 M10"]
    );
    assert_eq!(marked(&game("pente-tournament", "K10 L10"), MarkKind::Barred).len(), 23);
}

#[test]
fn keep_and_swap_are_labelled_by_the_colour_taken() {
    let labels = |game: Game| {
        let actions = game.legal().into_iter();
        actions
            .filter_map(|action| Some(format!("{}: {}", action.notation, action.label?)))
            .collect::<Vec<_>>()
    };
    assert_eq!(labels(game("d-pente", "K10 L10 M10")), ["keep: I play Dark", "swap: I play Light"]);
    assert_eq!(
        labels(game("swap2-pente", "K10 L10 M10")),
        ["keep: I play Light", "swap: I play Dark"]
    );
}

#[test]
fn a_seat_that_resigns_is_skipped_and_threatens_nobody() {
    let mut party = game("pente-party", "K10 A1 G1 L10 A4 J2 M10");
    assert_eq!(legal(&party), ["J10", "N10"]);
    party.resign(seat(1));
    assert_eq!(party.legal().len(), 361 - 7);
    party.play_line("T19 T17").unwrap();
    assert_eq!((party.turn().seat(), party.view().pieces.len()), (Some(seat(2)), 9));
    party.resign(seat(2));
    assert_eq!(party.turn().outcome(), Some(Outcome::win(seat(3), Reason::Resignation)));
    party.rewind(6);
    assert_eq!(party.playing().count(), 3);
}
