//! Files as they come, and as they are written.

use std::io::{Cursor, Write};

use kavics_records::{Format, MAX_FILE_BYTES, Record, unpack};
use kavics_rules::catalogue;
use zip::write::SimpleFileOptions;

use crate::only;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_zip_gives_its_files_but_the_hidden_ones() {
    let archive = zip(&[
        ("a/1.pgn", b"K10 L9"),
        ("__MACOSX/a/._1.pgn", b"\0"),
        ("a/.DS_Store", b"\0"),
        ("2.sgf", b"(;GM[4])"),
    ]);
    let documents = unpack(&archive).unwrap();
    let listed: Vec<_> =
        documents.iter().map(|it| (it.name.as_deref().unwrap(), &*it.text)).collect();
    assert_eq!(listed, [("a/1.pgn", "K10 L9"), ("2.sgf", "(;GM[4])")]);
}

#[test]
fn a_zip_that_is_empty_nested_cut_or_too_large_is_refused() {
    let sound = zip(&[("1.pgn", b"K10 L9")]);
    // The size of the file stands 24 bytes into its entry in the directory.
    let (mut vast, entry) =
        (sound.clone(), sound.windows(4).position(|it| it == b"PK\x01\x02").unwrap());
    vast[entry + 24..entry + 28].copy_from_slice(&(MAX_FILE_BYTES as u32 + 1).to_le_bytes());
    for (archive, cause) in [
        (zip(&[]), "holds no game"),
        (zip(&[("inner.zip", &sound)]), "“inner.zip” is a zip within the zip"),
        (sound[..sound.len() - 30].to_vec(), "cannot be unpacked"),
        (vast, "unzipped, it is larger than 256 MB"),
    ] {
        let refusal = unpack(&archive).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn letters_that_are_not_utf_8_are_reported() {
    let text = unpack(b"[White \"Gy\xF5z\xF5\"]\nK10").unwrap().remove(0).text;
    assert!(only(&text).warning().unwrap().to_string().contains("save the file as UTF-8"));
}

#[test]
fn a_date_that_cannot_be_read_is_reported() {
    let warning =
        |date: &str| only(&format!("[Date \"{date}\"] K10")).warning().map(|it| it.to_string());
    assert!(warning("15/03/2024").unwrap().contains("counts as undated"));
    assert_eq!(["????.??.??", "-", "2024. 03. 15."].map(warning), [None, None, None]);
}

#[test]
fn pente_orgs_form_has_its_own_tags_and_the_stones_alone() {
    let record = only(
        "[Rules \"d-pente-org\"][White \"a\"][Title \"x\"] K10 L9 N10! {c} M8 (A1) swap G7 0-1",
    );
    let expected = "[Game \"D-Pente\"]\n[Player 1 Name \"a\"]\n[Result \"0-1\"]\n[Player's Swapped? \"Yes\"]\n\n1. K10 L9 2. N10 M8 3. G7 0-1\n\n";
    assert_eq!(Format::PenteOrg.write(&record).unwrap(), expected);
    for spec in catalogue::presets().filter_map(|spec| spec.start().ok()) {
        if let Ok(text) = Format::PenteOrg.write(&Record::bare(&spec)) {
            assert_eq!(only(&text).game.spec(), spec.spec());
        }
    }
    assert!(Format::PenteOrg.write(&only("[Rules \"pente-mtte\"]")).is_err());
}

#[test]
fn a_picture_holds_every_symbol_that_it_uses() {
    for mut game in catalogue::presets().filter_map(|spec| spec.start().ok()) {
        game.play(&game.legal()[0].notation).unwrap();
        let picture = Format::Svg.write(&Record::bare(&game)).unwrap();
        let uses = picture
            .split('#')
            .skip(1)
            .zip(picture.split('#'))
            .filter(|(_, before)| before.ends_with("href=\"") || before.ends_with("url("));
        let ids: Vec<&str> = uses.filter_map(|(rest, _)| rest.split(['"', ')']).next()).collect();
        assert!(
            ids.len() > 1 && ids.iter().all(|id| picture.contains(&format!("id=\"{id}\""))),
            "{game:?}"
        );
        assert!(picture.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\""));
    }
}
