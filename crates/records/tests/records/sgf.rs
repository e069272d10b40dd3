use kavics_records::{Format, Glyph, Score, read_text};
use kavics_rules::Side;

use crate::{moves, only, read};

const PENTEDB: &str = "(;FF[4]CA[ISO-8859-1]GM[101]SZ[19]GN[7]DBNM[x]PC[Pécs]RO[]DT[03/15/2024]
PW[Éva]WR[1700]PB[Ödön]BR[1650]RE[W]RU[Rated]TM[10+5]
(;B[K10];W[J9];B[N10]TE[1]C[usual];W[M8];B[L10];W[N7];B[M10];W[O6];B[O10]))
";

#[test]
fn in_pentedbs_dialect_the_first_player_moves_as_black_and_is_white() {
    for text in [
        PENTEDB.to_owned(),
        PENTEDB.replace('\n', "\r\n"),
        PENTEDB.replace(';', "\n ;\n").replace("J9", "i-9").replace("W[M8]", "w [m8]"),
        format!("\u{FEFF}Club night (board 1)\n\n{}", PENTEDB.trim_end()),
    ] {
        let record = only(&text);
        assert_eq!(moves(&record.game), "K10 J9 N10 M8 L10 N7 M10 O6 O10");
        assert_eq!(
            (record.tags.player(Side::FIRST), record.tags.rating(Side::SECOND)),
            (Some("Éva"), Some(1650))
        );
        assert_eq!((record.recorded(), record.warning()), (Some(Score::Won(Side::FIRST)), None));
        assert_eq!(
            (record.game.spec().name(), record.tags.date().unwrap().to_string()),
            ("pente-tournament", "2024-03-15".into())
        );
        assert_eq!(
            (&*record.tree[3].comment, &record.tree[3].glyphs[..]),
            ("usual", &[Glyph::GOOD][..])
        );
    }
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_declares() {
    let latin: Vec<u8> = PENTEDB.chars().map(|letter| letter as u8).collect();
    assert_eq!(read_text(&latin[..]).unwrap(), PENTEDB);
    assert_eq!(read_text(PENTEDB.as_bytes()).unwrap(), PENTEDB);
    let central = read_text(&b"(;GM[4]CA[windows-1250]PB[Gy\xF5z\xF5])"[..]).unwrap();
    assert_eq!(only(&central).tags.player(Side::FIRST), Some("Győző"));
}

#[test]
fn standard_points_count_from_the_top_left_and_the_first_branch_is_the_main_line() {
    let record = only("(;GM[4]SZ[15]PB[a]PW[b]RE[W+R];B[hh](;W[ia]C[x\\]y\\\nz];B[ao])(;W[oo]))");
    assert_eq!((moves(&record.game), &*record.tree[2].comment), ("H8 J15 A1".into(), "x]yz"));
    assert_eq!(
        (record.tags.player(Side::FIRST), record.recorded()),
        (Some("a"), Some(Score::Won(Side::SECOND)))
    );
    let written = Format::Sgf.write(&record).unwrap();
    assert!(
        written.starts_with("(;FF[4]CA[UTF-8]GM[4]SZ[15]")
            && written.ends_with(";B[ao])\n(;W[oo]))\n"),
        "{written}"
    );
}

#[test]
fn a_bad_game_gets_its_line_and_cause_and_the_next_is_still_read() {
    for (bad, line, cause) in [
        ("(;GM[1]SZ[19];B[aa])", 1, "GM[1] is neither Gomoku"),
        ("(;GM[4]RU[Renju];B[hh])", 1, "“Renju” is a game that Kavics does not play"),
        ("(;GM[4]SZ[99])", 1, "size cannot be “99”"),
        ("(;GM[4]\n;B[hh]\n;B[hi])", 3, "B[hi] is played out of turn"),
        ("(;GM[4];B[hh]\n(;W[hh]))", 2, "that point is taken"),
        ("(;GM[4];B[hh]\n;AB[aa])", 2, "only before the first move"),
        ("(;GM[4]AB[zz])", 1, "“zz” is no point"),
        ("(;GM[101];B[K10];W[I9]\n;B[J3])", 2, "both I and J"),
    ] {
        let records = read(&format!("{bad}\n{PENTEDB}"));
        let [Err(error), Ok(next)] = &records[..] else { panic!("{records:?} from {bad}") };
        assert!(error.line == line && error.to_string().contains(cause), "{error} from {bad}");
        assert_eq!(next.game.plies(), 9);
    }
}

#[test]
fn unread_text_is_an_error_and_never_a_shorter_game() {
    for (bad, cause) in [
        ("(;GM[4];B[hh];W[hi]", "( is never closed"),
        ("(;GM[4];B[hh];W[hi", "[ is never closed"),
        ("(;GM[4];B[hh] oops ;W[hi])", "“oops ;W[hi])” is not a property"),
        ("(;GM[4];B[hh]);W[hi])", "“;W[hi])” is not a property"),
    ] {
        let error = read(bad).pop().unwrap().unwrap_err();
        assert!(error.to_string().contains(cause), "{error} from {bad}");
    }
}
