use serde_json::json;

use crate::client::{Browser, PASSWORD, Site, play};

fn name_of(browser: &mut Browser) -> serde_json::Value {
    browser.read("/api/account")["name"].take()
}

fn bot_of(site: &Site, owner: &mut Browser) -> Browser {
    let made = owner.ask("/api/account/tokens", json!({"label": "laptop"})).unwrap();
    site.browser().with("authorization", &format!("Bearer {}", made["token"].as_str().unwrap()))
}

#[test]
fn a_guest_keeps_their_games_on_signing_up_and_on_signing_in() {
    let site = Site::start();
    let (mut first, mut second) = (site.browser(), site.browser());
    let games = [&mut first, &mut second].map(|browser| browser.follow("/new/pente", ""));
    let mut planted = first.clone();
    first.ask("/api/sign-up", json!({"name": "Kővári Éva", "password": PASSWORD})).unwrap();
    // With the accents typed as marks of their own.
    second.sign_in(" ko\u{30b}vári éva", "jelszo\u{301} 1234").unwrap();
    for browser in [&mut first, &mut second] {
        let list = browser.get("/games").into_body();
        assert!(games.iter().all(|game| list.contains(game)));
        assert_eq!(name_of(browser), "Kővári Éva");
    }
    assert_eq!(name_of(&mut planted), json!(null), "the guest's cookie does not open the account");
    second.ask("/api/sign-out", json!({})).unwrap();
    assert_eq!([name_of(&mut first), name_of(&mut second)], [json!("Kővári Éva"), json!(null)]);
}

#[test]
fn one_account_is_never_merged_into_another() {
    let site = Site::start();
    let (mut anna, _) = (site.member("Anna"), site.member("Béla"));
    let game = anna.follow("/new/pente", "");
    let mut other = site.browser();
    other.sign_in("Anna", PASSWORD).unwrap();
    anna.sign_in("Béla", PASSWORD).unwrap();
    other.get(&site.sign_in);
    assert!(
        !anna.get("/games").body().contains(&game) && !other.get("/games").body().contains(&game)
    );
    anna.sign_in("Anna", PASSWORD).unwrap();
    assert!(anna.get("/games").body().contains(&game));
}

#[test]
fn a_bad_name_or_password_is_refused_with_the_reason() {
    let site = Site::start();
    let mut anna = site.member("Anna");
    for (name, password, reason) in [
        ("ANNA", PASSWORD, "is taken"),
        ("<b>", PASSWORD, "letters or digits"),
        ("Béla", "short", "8 to 256"),
    ] {
        let refusal =
            site.browser().ask("/api/sign-up", json!({"name": name, "password": password}));
        assert!(refusal.unwrap_err().contains(reason), "{reason}");
    }
    assert!(anna.ask("/api/sign-up", json!({"name": "Other", "password": PASSWORD})).is_err());
    assert_eq!(
        site.browser().sign_in("Anna", "a wrong one"),
        Err("That is not the password.".into())
    );
    assert_eq!(site.browser().sign_in("Béla", PASSWORD), Err("There is no account “Béla”.".into()));
    let hash: String = site
        .database()
        .query_row("SELECT password FROM users WHERE name = 'Anna'", [], |row| row.get(0))
        .unwrap();
    assert!(hash.starts_with("$argon2id$"), "{hash}");
}

#[test]
fn a_new_password_ends_other_sessions_and_tokens_even_on_an_open_socket() {
    let site = Site::start();
    let (mut anna, mut thief) = (site.member("Anna"), site.browser());
    thief.sign_in("Anna", PASSWORD).unwrap();
    let (game, mut bot) = (anna.follow("/new/gomoku", "seat-2=person"), bot_of(&site, &mut anna));
    let mut socket = thief.open(&game, 0);
    let change = |password: &str| json!({"password": password, "newPassword": "another one"});
    assert!(anna.ask("/api/account/password", change("a guess")).is_err());
    anna.ask("/api/account/password", change(PASSWORD)).unwrap();
    socket.send(json!({"type": "act", "number": 0, "action": {"type": "move", "notation": "H8"}}));
    assert_eq!((socket.next(), &anna.state(&game)["moves"]), (None, &json!([])));
    assert_eq!(
        (name_of(&mut thief), bot.get("/api/account").status().as_u16()),
        (json!(null), 401)
    );
    assert!(
        thief.sign_in("Anna", PASSWORD).is_err() && thief.sign_in("Anna", "another one").is_ok()
    );
}

#[test]
fn a_token_plays_under_a_bot_s_name_and_cannot_touch_its_account() {
    let site = Site::start();
    let (mut owner, mut host) = (site.member("Robi"), site.browser());
    let (mut bot, game) =
        (bot_of(&site, &mut owner), host.follow("/new/gomoku", "seat-2=friend&listed=on"));
    assert_eq!(format!("/games/{}", bot.read("/api/lobby")[0]["id"].as_str().unwrap()), game);
    assert!(!bot.call(&format!("/api{game}/sit"), json!({})).headers().contains_key("set-cookie"));
    let mut players = [host, bot.clone()];
    play(&mut players, &game, "H8");
    let running = bot.read("/api/games");
    assert_eq!(
        json!([running[0]["players"][1], running[0]["isYourTurn"]]),
        json!(["Robi (bot)", true])
    );
    bot.open(&game, 1).play("J9").unwrap();
    for path in ["tokens", "delete"] {
        let body = json!({"label": "another", "password": PASSWORD});
        assert_eq!(bot.call(&format!("/api/account/{path}"), body).status(), 403);
    }
    owner.ask("/api/account/tokens/revoke", json!({"label": "laptop"})).unwrap();
    assert_eq!(bot.get("/api/games").status(), 401);
}

#[test]
fn a_profile_shows_games_with_others_and_only_its_owner_gets_the_private_ones() {
    let site = Site::start();
    let (mut anna, mut friend) = (site.member("Anna K."), site.browser());
    let [private, unanswered, public] =
        ["", "seat-2=friend", "seat-2=friend"].map(|form| anna.follow("/new/gomoku", form));
    friend.sit(&public).unwrap();
    let page = friend.get("/players/anna%20k.").into_body();
    assert_eq!(
        [private, unanswered, public].map(|game| page.contains(&game)),
        [false, false, true]
    );
    let count = |browser: &mut Browser| {
        browser.get("/api/players/Anna%20K./pgn").body().matches("\"Anna K.\"").count()
    };
    assert_eq!([count(&mut friend), count(&mut anna)], [1, 3]);
}

#[test]
fn a_deleted_account_leaves_nothing_but_its_opponents_games() {
    let site = Site::start();
    let mut players = ["Zsófi", "Béla"].map(|name| site.member(name));
    let private = players[0].follow("/new/pente", "");
    let set = players[0].follow("/new/gomoku", "seat-2=friend&stake=set");
    players[1].sit(&set).unwrap();
    play(&mut players, &set, "H8 J9");
    let [zsofi, bela] = &mut players;
    zsofi.post("/api/import?game=pente", "1. K10 L9");
    assert!(zsofi.ask("/api/account/delete", json!({"password": "a guess"})).is_err());
    zsofi.ask("/api/account/delete", json!({"password": PASSWORD})).unwrap();
    assert_eq!(
        [&*private, "/players/Zs%C3%B3fi"].map(|path| bela.get(path).status().as_u16()),
        [404, 404]
    );
    assert!(bela.get(&set).body().contains("Deleted player"));
    assert_eq!(bela.read("/api/games"), json!([]));
    let ranking = bela.read("/api/rankings/gobang");
    assert_eq!(
        (ranking.as_array().unwrap().len(), ranking[0]["rating"].as_f64().map(f64::round)),
        (1, Some(1662.0))
    );
    let left = "SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM users WHERE name LIKE 'Zs%')";
    assert_eq!(site.database().query_row(left, [], |row| row.get(0)), Ok(0));
    assert!(!site.member("Zsófi").get("/games").body().contains(&set), "the name is free again");
}

#[test]
fn a_guest_s_imported_games_are_counted_once_in_the_account_that_they_join() {
    let site = Site::start();
    let (mut anna, mut guest) = (site.member("Anna"), site.browser());
    anna.post("/api/import?game=pente", "1. K10 L9 1-0 1. K10 L10 1-0");
    guest.post("/api/import?game=pente", "1. K10 L9 1-0 1. K10 M10 1-0");
    guest.sign_in("Anna", PASSWORD).unwrap();
    assert!(anna.get("/games").body().contains("3 imported games"));
}

#[test]
fn an_open_game_follows_a_guest_into_an_account_and_out_of_it() {
    let site = Site::start();
    let (_, mut players) = (site.member("Anna"), [(); 3].map(|()| site.browser()));
    let game = players[0].follow("/new/pente-party", "seat-2=friend&seat-3=friend");
    let mut watcher = site.browser().open(&game, 0);
    players[1].sit(&game).unwrap();
    players[0].sign_in("Anna", PASSWORD).unwrap();
    watcher.wait_for(|state| state["frame"]["players"][0]["name"] == "Anna");
    let is_shown = || site.browser().get("/players/Anna").body().contains(&game);
    assert!(!is_shown(), "a stranger could take the last seat");
    players[2].sit(&game).unwrap();
    assert!(is_shown());
    watcher.wait_for(|state| state["moves"] == json!(["K10"]));
    play(&mut players, &game, "A1 A19 T1");
    players[0].ask("/api/account/delete", json!({"password": PASSWORD})).unwrap();
    watcher.wait_for(|state| state["frame"]["players"][0]["name"] == "Deleted player");
    assert_eq!(watcher.state["frame"]["players"][0]["hasLeft"], true);
}
