//! Analyses, imports, the explorer and the trainer, through HTTP.

use serde_json::{Value, json};

use crate::client::{Browser, Site};

fn draft(comment: &str) -> Value {
    let node = |parent: usize, notation: &str, comment: &str| json!({"parent": parent, "notation": notation, "glyphs": [], "preface": "", "comment": comment, "rings": []});
    let nodes = [node(0, "", ""), node(0, "K10", ""), node(1, "L9", comment), node(1, "K9", "")];
    json!({"game": "pente", "position": null, "tags": [["Title", "<b>Mine</b>"]], "nodes": nodes})
}

fn save(browser: &mut Browser, saved: &Value, comment: &str) -> Value {
    browser.ask("/api/analyses", json!({"saved": saved, "draft": draft(comment)})).unwrap()
}

fn address(saved: &Value) -> String {
    format!("/analyses/{}", saved["id"].as_str().unwrap())
}

/// The last line of the answer.
fn import(browser: &mut Browser, text: &str) -> Value {
    serde_json::from_str(
        browser.post("/api/import?game=pente", text).body().lines().last().unwrap(),
    )
    .unwrap()
}

fn explore(
    browser: &mut Browser,
    source: &str,
    moves: &[&str],
    filter: Value,
) -> Result<Value, String> {
    let line = json!({"game": "pente-tournament", "position": null, "moves": moves});
    browser
        .ask("/api/explorer", json!({"line": line, "source": source, "filter": filter, "games": 5}))
}

#[test]
fn an_analysis_is_saved_over_only_by_its_owner_and_only_from_its_latest_version() {
    let site = Site::start();
    let (mut owner, mut other) = (site.browser(), site.browser());
    let first = save(&mut owner, &Value::Null, "first");
    let second = save(&mut owner, &first, "second");
    assert_eq!((&second["id"], &second["version"]), (&first["id"], &json!(2)));
    let (stale, foreign) =
        (save(&mut owner, &first, "stale"), save(&mut other, &second, "foreign"));
    for (saved, comment) in [(&second, "second"), (&stale, "stale"), (&foreign, "foreign")] {
        assert!(other.get(&address(saved)).body().contains(comment), "{comment}");
    }
    let list = owner.get("/study").into_body();
    assert!(list.contains(&address(&stale)) && !list.contains(&address(&foreign)));
    assert!(list.contains("&lt;b&gt;Mine") && !list.contains("<b>Mine"));
    assert_eq!(other.post(&format!("{}/delete", address(&first)), "").status(), 404);
    owner.follow(&format!("{}/delete", address(&first)), "");
    assert_eq!(owner.get(&address(&first)).status(), 404);
}

#[test]
fn a_draft_that_is_no_game_is_refused_with_the_cause() {
    let site = Site::start();
    for (field, value, cause) in [
        ("notation", json!("K10"), "that point is taken"),
        ("parent", json!(9), "could not make sense"),
    ] {
        let mut draft = draft("");
        draft["nodes"][3][field] = value;
        let refusal = site
            .browser()
            .ask("/api/analyses", json!({"saved": null, "draft": draft}))
            .unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(
        site.browser()
            .ask("/api/export/sgf", draft(""))
            .unwrap_err()
            .contains("SGF is written for Gomoku")
    );
}

const GAMES: &str = "[White \"anna\"][WhiteRating \"1800\"]\n1. K10 L9 2. N10 1-0\n\
    [White \"bela\"]\n1. K10 J11 2. G10 0-1\n[White \"cili\"]\n1. K10 K10\n";

#[test]
fn an_import_names_what_it_refuses_and_adds_nothing_the_second_time() {
    let site = Site::start();
    let mut browser = site.browser();
    let answer = browser.post("/api/import?game=pente", GAMES).into_body();
    assert!(
        answer.contains("line 6: K10 cannot be played")
            && answer.contains("2 added, 0 there already, 1 refused"),
        "{answer}"
    );
    let retyped = GAMES.replace('\n', "\r\n\r\n").replace("1. K10", "k-10,").replace("J11", "I11");
    assert_eq!(import(&mut browser, &retyped)["summary"], "0 added, 2 there already, 1 refused");
    let single = import(&mut browser, "K10 L9 {mine}")["address"].as_str().unwrap().to_owned();
    assert!(browser.get(&single).body().contains("mine"));
}

#[test]
fn imported_games_are_their_owners_alone_and_follow_a_guest_who_signs_in() {
    let site = Site::start();
    let (mut owner, mut other) = (site.browser(), site.browser());
    let single = import(&mut owner, "K10 L9")["address"].as_str().unwrap().to_owned();
    let saved = save(&mut owner, &Value::Null, "");
    import(&mut other, "K10 K9");
    other.follow(&format!("{single}/delete"), "");
    assert_eq!([other.get(&single).status(), site.browser().get(&single).status()], [404, 404]);
    assert_eq!(
        explore(&mut other, "imported", &["K10", "L9"], json!({})).unwrap()["games"],
        json!([])
    );
    let mut operator = site.browser();
    operator.get(&site.sign_in);
    assert_eq!(explore(&mut operator, "imported", &[], json!({})).unwrap()["games"], json!([]));
    owner.get(&site.sign_in);
    assert!(
        operator.get(&single).status() == 200
            && operator.get("/study").body().contains(&address(&saved))
    );
    assert_eq!(explore(&mut operator, "imported", &[], json!({})).unwrap()["moves"][0]["games"], 1);
}

#[test]
fn the_explorer_follows_imports_deletions_and_played_games() {
    let site = Site::start();
    let mut browser = site.browser();
    let counts = |browser: &mut Browser, source: &str, filter: Value| {
        let moves = explore(browser, source, &["K10"], filter).unwrap()["moves"].take();
        moves
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["games"], it["shares"][0]]))
            .collect::<Value>()
    };
    import(&mut browser, GAMES);
    assert_eq!(counts(&mut browser, "imported", json!({"player": ""})), json!([[2, 0.5]]));
    assert_eq!(
        counts(&mut browser, "imported", json!({"least": "1700", "player": " Anna"})),
        json!([[1, 1.0]])
    );
    assert!(
        explore(&mut browser, "imported", &[], json!({"since": "soon"}))
            .unwrap_err()
            .contains("“soon”")
    );
    browser.follow("/library/delete", "");
    assert_eq!(counts(&mut browser, "imported", json!({})), json!([]));
    let game = browser.follow("/new/pente", "seat-2=person");
    let mut socket = browser.open(&game, 1);
    assert_eq!(counts(&mut browser, "played", json!({})), json!([]));
    socket.play("K9").and_then(|()| socket.press("resign")).unwrap();
    assert_eq!(counts(&mut browser, "played", json!({})), json!([[1, 0.0]]));
    let mut socket = browser.open(&browser.clone().follow("/new/pente", "seat-2=person"), 1);
    socket.play("K9").unwrap();
    assert_eq!(counts(&mut browser, "played", json!({})), json!([[2, 0.0]]));
    socket.press("undo").unwrap();
    assert_eq!(counts(&mut browser, "played", json!({})), json!([[1, 0.0]]));
    assert!(counts(&mut browser, "book", json!({})).as_array().unwrap().len() > 3);
}

#[test]
fn a_game_goes_on_from_a_position_that_was_set_up() {
    let site = Site::start();
    let mut browser = site.browser();
    let layout = json!({"game": "keryo:size=15", "pieces": {"H8": "stone-1", "J8": "stone-1"}, "mover": 2, "dials": [0, 3]});
    let arranged = browser.ask("/api/arrange", layout).unwrap();
    let position = "15/15/15/15/15/15/15/7xx6/15/15/15/15/15/15/15 2 0-3";
    assert_eq!(arranged, json!({"position": position, "fault": null}));
    let game = browser.follow("/new/keryo:size=15", &format!("position={position}&level=1"));
    let mut socket = browser.open(&game, 0);
    assert_eq!(socket.state["frame"]["pieces"], json!({"H8": "stone-1", "J8": "stone-1"}));
    socket.play("A1").unwrap();
    assert!(browser.get(&format!("/api{game}/pgn")).body().contains(position));
    let impossible = browser
        .ask("/api/arrange", json!({"game": "do-guti", "pieces": {}, "mover": 1, "dials": []}));
    assert!(impossible.unwrap()["fault"].as_str().unwrap().contains("cannot arise"));
}

#[test]
fn progress_is_kept_and_help_leads_to_an_easier_puzzle() {
    let site = Site::start();
    let set = kavics_study::puzzle::Set::named("pente").unwrap();
    let rank = |path: &str| set.puzzles.iter().position(|it| path.ends_with(&it.id)).unwrap();
    let solve = |browser: &mut Browser, path: &str| {
        let solution = &set.puzzles[rank(path)].solution;
        let (line, last) = solution.split_at(solution.len() - 1);
        let feedback = browser.ask(
            &format!("/api{path}"),
            json!({"line": line, "deed": {"type": "move", "notation": last[0]}}),
        );
        assert_eq!(feedback.unwrap()["verdict"], "solved");
    };
    let next = |browser: &mut Browser| {
        browser.get("/puzzles/pente/next").headers()["location"].to_str().unwrap().to_owned()
    };
    let mut browser = site.browser();
    let first = next(&mut browser);
    solve(&mut browser, &first);
    let second = next(&mut browser);
    let hint = browser
        .ask(&format!("/api{second}"), json!({"line": [], "deed": {"type": "hint"}}))
        .unwrap();
    assert_eq!(hint["choice"]["notation"], set.puzzles[rank(&second)].solution[0]);
    solve(&mut browser, &second);
    assert_eq!([rank(&first), rank(&next(&mut browser))], [0, 1]);
    assert!(
        rank(&second) > 20
            && browser
                .get("/puzzles")
                .body()
                .contains(&format!("2 of {} solved", set.puzzles.len()))
    );
}

#[test]
fn every_page_of_study_renders_for_every_game_in_both_languages() {
    let site = Site::start();
    let mut paths: Vec<String> =
        ["/study", "/library", "/puzzles", "/learn", "/learn/games/1"].map(String::from).into();
    for spec in kavics_rules::catalogue::presets() {
        paths.extend(
            ["analysis", "editor", "picture.svg"].map(|page| format!("/{page}?game={spec}")),
        );
    }
    for set in &*kavics_study::puzzle::SETS {
        let id = &set.puzzles[0].id;
        paths.extend(
            ["".into(), "/sheet".into(), format!("/{id}"), format!("/{id}/game")]
                .map(|tail| format!("/puzzles/{}{tail}", set.spec.name())),
        );
    }
    paths.extend(
        kavics_study::lesson::LESSONS.iter().map(|lesson| format!("/learn/{}/1", lesson.name)),
    );
    for lang in ["en", "hu"] {
        let mut browser = site.browser().with("accept-language", lang);
        paths.iter().for_each(|path| assert_eq!(browser.get(path).status(), 200, "{path}"));
    }
    for path in [
        "/puzzles/pente/sheet?sheet=999",
        "/puzzles/pente/next?theme=none",
        "/learn/five/0",
        "/learn/games/0",
    ] {
        assert_eq!(site.browser().get(path).status(), 404, "{path}");
    }
}

#[test]
fn imported_games_are_listed_by_date_and_found_by_parts_of_their_players_names() {
    let (site, games) = (
        Site::start(),
        [("Ágnes", "Bo[b]*", 2003), ("Cili", "Ágnes", 2001), ("Cili", "^Dani", 2002)],
    );
    let mut browser = site.browser();
    let pgn = |(first, second, year)| {
        format!("[White \"{first}\"]\n[Black \"{second}\"]\n[Date \"{year}.05.06\"]\nK10 L9 1-0\n")
    };
    import(&mut browser, &games.map(pgn).concat());
    let mut years = |words: &str| {
        let query = serde_urlencoded::to_string([("player", words)]).unwrap();
        let page = browser.get(&format!("/library?{query}")).into_body();
        Vec::from_iter(page.match_indices("-05-06").map(|(at, _)| &page[at - 4..at])).join(" ")
    };
    assert_eq!(
        ["", "áGN", "cili agnes", "Cili,Ágnes", "cili – ágnes", "[b]*", "^d", "?"].map(&mut years),
        ["2003 2002 2001", "2003 2001", "2001", "2001", "2001", "2003", "2002", ""]
    );
    for (path, count) in [
        ("/games", "3 imported games"),
        ("/library?player=cili", "2 games have such players"),
        ("/library?player=cili&page=1", "2 games have such players"),
        ("/library?player=nobody", "No game has such players"),
    ] {
        assert!(browser.get(path).body().contains(count), "{path}");
    }
    assert!(!browser.get("/library?player=cili").body().contains("Delete all"));
    let mut browser = browser.with("referer", "http://localhost/library?player=cili");
    let after = browser.post("/library/2/delete", "");
    assert_eq!(after.headers()["location"], "/library?player=cili#imported");
    assert!(browser.get("/library?player=cili").body().contains("1 game has such players"));
}
