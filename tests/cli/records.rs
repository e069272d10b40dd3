//! `convert`, `review` and `import`.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::{KAVICS, Run, run_in};

fn piped(arguments: &str, input: &str) -> Run {
    run_in(&TempDir::new().unwrap(), &arguments.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn convert_carries_notes_from_bare_moves_to_sgf_and_back() {
    let sgf = piped("convert - --game gomoku --to sgf", "h8 j9! {ő]} (g7) 0-1").stdout;
    assert!(sgf.contains("RE[W+]\n;B[hh]\n(;W[ig]TE[1]C[ő\\]])\n(;W[gi]))"), "{sgf}");
    assert!(piped("convert -", &sgf).stdout.ends_with("\n\n1. H8 J9! {ő]} (1... G7) 0-1\n\n"));
}

#[test]
fn convert_writes_a_file_only_when_all_is_well() {
    let folder = TempDir::new().unwrap();
    let convert = |arguments: &str, input: &str| {
        run_in(&folder, &arguments.split(' ').collect::<Vec<_>>(), input)
    };
    let two = "K10 L9 N10 1-0 K10 K9 0-1";
    for (arguments, input, cause) in [
        ("convert - -o out.svg", two, "choose with --number"),
        ("convert - -o out.svg --number 3", two, "last game is number 2"),
        ("convert - -o out.sgf", two, "SGF is written for Gomoku"),
        ("convert - -o out.pgn", "K10 1-0 K10 K10", "that point is taken"),
        ("convert - -o out.pgn", " ", "holds no game"),
    ] {
        let run = convert(arguments, input);
        assert!(run.status == 1 && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert_eq!(convert("convert - -o out.svg --number 1 --ply 2", two).status, 0);
    let picture = fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert_eq!(picture.rsplit_once("</defs>").unwrap().1.matches("href=\"#stone-").count(), 2);
}

#[test]
fn review_gives_the_chances_and_each_mistake() {
    let game = "K10 L9 N10 M9 G7 N9 A1 O9 K9 P9";
    let review = piped("review - --json", game).objects().remove(0);
    let last = review["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&last["ply"], &last["move"], &last["reason"]),
        (&json!(7), &json!("A1"), &json!("allows a win in 2"))
    );
    assert_eq!(
        (review["chances"].as_array().unwrap().len(), &review["chances"][10]),
        (11, &json!(0.0))
    );
    assert!(
        piped("review - --lang hu", game)
            .stdout
            .contains("Sötét: A1 után az ellenfél 2 lépésben nyer.")
    );
    assert!(piped("review - --pgn", game).stdout.contains("{A1 allows a win in 2."));
    assert!(
        piped("review - --game pente-party", "K10").stderr.contains("only games of two players")
    );
}

#[test]
fn an_import_that_is_killed_leaves_a_sound_database_and_can_be_finished() {
    const GAMES: usize = 6_000;
    let folder = TempDir::new().unwrap();
    let games: String =
        (0..GAMES).map(|round| format!("[Round \"{round}\"] K10 L9 N10 M8 1-0\n")).collect();
    fs::write(folder.path().join("games.pgn"), games).unwrap();
    let arguments = ["import", "games.pgn", "--db", "k.db", "--json"];
    let mut child = Command::new(KAVICS)
        .current_dir(&folder)
        .args(arguments)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let open = || rusqlite::Connection::open(folder.path().join("k.db")).unwrap();
    let count =
        || open().query_row("SELECT count(*) FROM records", [], |row| row.get(0)).unwrap_or(0_u32);
    while !folder.path().join("k.db-wal").exists() || count() == 0 {
        if child.try_wait().unwrap().is_some() {
            break;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let (kept, soundness) = (
        count() as usize,
        open().query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)),
    );
    assert!(soundness.unwrap() == "ok" && kept > 0);
    for added in [GAMES - kept, 0] {
        let done = run_in(&folder, &arguments, "").objects().remove(0);
        assert_eq!(
            done,
            json!({"file": "games.pgn", "added": added, "known": GAMES - added, "refused": 0})
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_samples_of_all_dialects_are_one_game_and_pente_orgs_files_come_back_unchanged() {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");
    let run = |arguments: &[&str]| run_in(&TempDir::new().unwrap(), arguments, "").stdout;
    for name in ["pente-org.pgn", "brainking.pgn", "pentedb.sgf"] {
        let text = run(&["convert", &format!("{data}/records/{name}")]);
        let facts = [
            "Date \"03/15/2024",
            "1 Name \"anna",
            "2 Rating \"1650",
            "Result \"1-0",
            "4. M10 O6 5. O10 1-0",
        ];
        assert!(facts.iter().all(|fact| text.contains(fact)), "{text}");
    }
    let file = format!("{data}/pente-org/games.pgn");
    let (original, again) =
        (fs::read_to_string(&file).unwrap(), run(&["convert", &file, "--to", "pente-org"]));
    assert!(original.split_whitespace().eq(again.split_whitespace()));
}

#[test]
fn a_game_is_chosen_by_its_players_and_its_number_among_theirs() {
    let games = "[White \"Ágnes\"]\nK10 A1 1-0\n[White \"Béla\"]\nK10 A2 1-0\n[Black \"Ágnes\"]\nK10 A3 0-1";
    let chosen = piped("convert - --player agn --number 2", games).stdout;
    assert!(chosen.contains("A3") && !chosen.contains("A1"), "{chosen}");
    assert!(
        piped("review - --player béla", games).stdout.starts_with("-:3: pente, Béla – ?, 1-0\n")
    );
    assert!(piped("review - --player Cili", games).stderr.contains("no game has such players"));
}

#[test]
fn after_an_import_the_database_file_alone_has_the_games() {
    let folder = TempDir::new().unwrap();
    for round in 1..=10 {
        run_in(
            &folder,
            &["import", "-", "--db", "k.db"],
            &format!("[Round \"{round}\"] K10 L9 1-0"),
        );
        let copy = folder.path().join(format!("{round}.db"));
        fs::copy(folder.path().join("k.db"), &copy).unwrap();
        let copy = rusqlite::Connection::open(copy).unwrap();
        assert_eq!(copy.query_row("SELECT count(*) FROM records", [], |row| row.get(0)), Ok(round));
    }
}
