use fastrand::Rng;
use kavics_records::{Header, Record, openings, pgn, read_text};
use kavics_rules::{Seat, Side, catalogue};

use crate::{moves, only, read};

const TAGS: &str =
    "[Game \"Pente\"]\n[Rated \"Y\"]\n[Player 1 Name \"Győző\"]\n[Result \"1-0\"]\n\n";
const MOVES: &str = "1. K10 J9 2. N10 M8 3. L10 N7 4. M10 O6 5. O10 1-0\n";

#[test]
fn a_record_as_people_save_or_type_it_gives_the_same_game() {
    let clean = format!("{TAGS}{MOVES}");
    let with_moves = |moves: &str| format!("{TAGS}{moves}");
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace('\n', "\n\n"),
        clean.replace(". ", ".\n").replace(" N", "\u{A0}N").replace("1\u{A0}Name", "1 Name"),
        clean.replace(". ", "."),
        clean.replace("Player 1 Name", "Player  1\nName\u{17}"),
        clean.trim_end().to_owned(),
        format!("Club night, round 2 (board 1)\n\n{clean}"),
        format!("R1 club night\n{{mine}}\n% kept by another program\n{clean}"),
        with_moves("K10; J9; N10; M8;\nL10;N7;M10; O6; O10."),
        with_moves("1) K–10 J9 2) N10 M8 3 L10 N7 4 M10 O6 5. O10"),
        with_moves("k10 i9 n-10 m8 l10 n7 m10 o6 o10"),
        with_moves("K10, J9, N10*, M8?!, L10 $1 N7, M10 * O6, O10! 1-0"),
        with_moves(
            "{first} 1. K10 {a [%clk 1:00] (b}\n1... J9 (1... L9 (1... A1) 2. B2) 2. N10 ; c\nM8 L10 N7 M10 O6 O10",
        ),
    ] {
        let record = only(&text);
        assert_eq!(moves(&record.game), "K10 J9 N10 M8 L10 N7 M10 O6 O10", "{text}");
        assert_eq!(record.game.spec().to_string(), "pente-tournament");
        assert_eq!(
            (record.tags.get("Player 1 Name"), record.tags.get("Result")),
            (Some("Győző"), Some("1-0"))
        );
    }
}

#[test]
fn brainkings_tags_get_pente_orgs_names() {
    let record = only(
        "[Date \"2024.03.05\"][White \"anna\"][Black \"bela\"][BlackRating \"1650\"]\nK10 L9 ?",
    );
    assert_eq!(
        (record.tags.player(Side::FIRST), record.tags.rating(Side::SECOND)),
        (Some("anna"), Some(1650))
    );
    assert_eq!((record.tags.get("Date"), record.tree[2].glyphs.len()), (Some("03/05/2024"), 0));
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let utf16: Vec<u8> = "\u{FEFF}Győző".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_text(&utf16[..]).unwrap(), "Győző");
    assert_eq!(read_text("\u{FEFF}Győző".as_bytes()).unwrap(), "Győző");
}

#[test]
fn a_bad_game_gets_its_line_and_cause_and_the_next_is_still_read() {
    for (bad, line, cause) in [
        (format!("{TAGS}1. K10 L9\n2. L10 M8"), 7, "L10 cannot be played: the third stone must be"),
        (format!("{TAGS}1. K10 L9 oops N10"), 6, "oops cannot be played: a move is a point"),
        (format!("{TAGS}1. K10 L9 1-0\nN10"), 7, "“N10” follows the end of the game"),
        (format!("{TAGS}1. K10 Resign N10"), 6, "follows the end"),
        (format!("{TAGS}1. K10 {{never\nclosed"), 6, "comment is never closed"),
        (format!("{TAGS}1. K10 L9 (K9\n(M9)"), 6, "variation is never closed"),
        (format!("{TAGS}K10 ; L9 ; N10"), 6, "only moves follow it"),
        (format!("{TAGS}K10 L9 % N10 M8\nL10"), 6, "% cannot be played"),
        (format!("{TAGS}1. K10 L9\n1. N10"), 7, "numbered from 1 again"),
        (format!("{TAGS}(K10) K10"), 6, "a variation must follow a move"),
        (format!("{TAGS}K10 L9\n(K10)"), 7, "K10 cannot be played"),
        (format!("{TAGS}1. K10 ) L9"), 6, "closes no variation"),
        (format!("{TAGS}1. K10 I9 2. N10 J3"), 6, "both I and J"),
        ("[Game \"Pente\"]\n[Site Pente.org]\n\nK10".to_owned(), 2, "is not a tag"),
        (
            "[Game \"Poof-Pente\"]\nK10".to_owned(),
            1,
            "“Poof-Pente” is a game that Kavics does not play",
        ),
        ("K11 L10 M10".to_owned(), 1, "must go on the centre"),
        (format!("{TAGS}1. K10 L9 0-1"), 6, "the moves end with 0-1, but the tag says 1-0"),
        (format!("{TAGS}1. K10 Resign:9"), 6, "names no seat"),
        ("[Game \"Speed Connect6\"]\nK10".to_owned(), 1, "“Speed Connect6”"),
        ("[Rules \"pente:size=3\"]\nK10".to_owned(), 1, "size cannot be “3”"),
        (
            (0..300).map(|n| format!("[T{n} \"\"]")).collect::<String>() + " K10",
            1,
            "at most 200 tags",
        ),
    ] {
        let records = read(&format!("{bad}\n\n{TAGS}{MOVES}"));
        let [Err(error), Ok(next)] = &records[..] else { panic!("{records:?} from {bad}") };
        assert!(error.line == line && error.to_string().contains(cause), "{error} from {bad}");
        assert_eq!(next.game.plies(), 9);
    }
}

#[test]
fn pente_org_names_its_games_and_leaves_out_the_choice_of_colour() {
    for (tags, spec, line) in [
        (
            "[Game \"Speed Keryo-Pente\"][Rated \"Y\"]",
            "keryo-org:opening=tournament",
            "K10 L9 N10 M8 A1 B2",
        ),
        ("[Game \"Boat-Pente\"][Rated \"N\"]", "boat-pente", "K10 L9 N10 M8 A1 B2"),
        (
            "[Game \"D-Pente\"][Player's Swapped? \"Yes\"]",
            "d-pente-org",
            "K10 L9 N10 M8 swap A1 B2",
        ),
        ("[Game \"DK-Pente\"][Rated \"Y\"]", "dk-pente", "K10 L9 N10 M8 keep A1 B2"),
        ("[Game \"Swap2-Keryo\"]", "swap2-pente:captures=both", "K10 L9 N10 M8 A1 keep B2"),
    ] {
        let game = only(&format!("{tags} K10 L9 N10 M8 A1 B2 Forfeit 0-0")).game;
        assert_eq!((game.spec().to_string(), moves(&game)), (spec.to_owned(), line.to_owned()));
    }
}

#[test]
fn a_result_goes_by_side_and_one_that_contradicts_the_board_is_reported() {
    let swapped = "[Game \"D-Pente\"][Player's Swapped? \"Yes\"] K10 A1 L10 A3 M10 A5 N10 A7 O10";
    let record = only(&format!("{swapped} 1-0"));
    assert_eq!(
        (record.game.turn().outcome().unwrap().winner, record.warning()),
        (Some(Seat::SECOND), None)
    );
    let warning = only(&format!("{swapped} 0-1")).warning().unwrap().to_string();
    assert_eq!(warning, "line 1: the result is given as 0-1, but on the board it is 1-0");
}

#[test]
fn games_without_moves_or_without_tags_stay_apart() {
    let plies = |text: &str| {
        read(text).into_iter().map(|record| record.unwrap().game.plies()).collect::<Vec<_>>()
    };
    assert_eq!(plies(&format!("{TAGS}{TAGS}{MOVES}")), [0, 9]);
    assert_eq!(plies(&format!("K10 L9 0-1\n{MOVES}{TAGS}K10")), [2, 9, 1]);
    assert_eq!(
        plies(&format!("Anna vs Bela\nK10 L9 N10 1-0\n\nGame 2\n{TAGS}{MOVES}Game 3\n{TAGS}K10")),
        [3, 9, 1]
    );
    assert_eq!(plies("1. K10 L9 2. N10 ?\n\n1. K10 K9 *\n1.K10"), [3, 2, 1]);
}

#[test]
fn a_bad_game_without_tags_spoils_no_other() {
    let records = read("K10 K10 L9 1-0\nK10 L9 0-1\n1. K10 oops 2. N10\n1. K10");
    let plies: Vec<_> = records
        .iter()
        .map(|it| it.as_ref().map(|it| it.game.plies()).map_err(|it| it.line))
        .collect();
    assert_eq!(plies, [Err(1), Ok(2), Err(3), Ok(1)]);
}

#[test]
fn random_games_of_every_preset_round_trip() {
    let rng = &mut Rng::with_seed(1);
    for spec in catalogue::presets() {
        let mut game = spec.with("stones", "K10+L11+N10+M12").unwrap_or(spec).start().unwrap();
        for _ in 0..rng.usize(5..60) {
            game.random_move(rng).inspect(|text| game.play(text).unwrap());
            if game.plies() == 3 && rng.bool() {
                game = game.spec().start_from(Some(&game.position_text())).unwrap();
            }
            if game.playing().count() > 2 && rng.u8(..4) == 0 {
                game.resign(Seat::SECOND);
            }
        }
        let name = "Ő \"]\\ {x}";
        let text = pgn::write(&Record::new(
            &game,
            &Header::today("a\nb", vec![name.to_owned(); game.seats()]),
        ));
        let record = only(&text);
        assert_eq!(
            (record.game.played(), record.game.key()),
            (game.played(), game.key()),
            "{text}"
        );
        assert_eq!(
            (record.game.spec(), record.game.resignations()),
            (game.spec(), game.resignations())
        );
        assert_eq!(
            (record.tags.get("Player 2 Name"), record.tags.get("Event")),
            (Some(name), Some("a b"))
        );
        assert_eq!(record.warning(), None);
    }
}

#[test]
fn damaged_text_never_panics() {
    let rng = &mut Rng::with_seed(2);
    let scraps =
        ["[", "]", "\"", "\\", "{", "}", "(", ")", "\n", "ő", ".", "Resign:9", "/", "1-0", "$"];
    for _ in 0..2_000 {
        let mut text: Vec<String> =
            format!("{TAGS}{MOVES}").repeat(2).chars().map(String::from).collect();
        for _ in 0..3 {
            let at = rng.usize(..text.len());
            text[at] = rng.choice(scraps).unwrap().to_owned();
        }
        assert!(!read(&text.concat()).is_empty());
    }
}

#[test]
fn a_list_of_openings_names_the_line_of_a_bad_one() {
    let start = only("[Game \"Pente\"]").game;
    let games: Vec<_> = openings::read("# mine\r\n1. K10 l9\r\n\r\nK10 K10\r\n", &start).collect();
    assert_eq!(moves(games[0].as_ref().unwrap()), "K10 L9");
    assert_eq!(
        games[1].as_ref().unwrap_err().to_string(),
        "line 4: K10 cannot be played: that point is taken"
    );
}
