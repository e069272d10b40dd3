use kavics_rules::catalogue;

use crate::client::Site;

#[test]
fn every_preset_has_its_pages_in_both_languages() {
    let site = Site::start();
    for (code, start) in [("en", "Start the game"), ("hu", "Kezdjük!")] {
        let mut browser = site.browser().with("accept-language", code);
        let gallery = browser.get("/").into_body();
        for spec in catalogue::presets() {
            assert!(gallery.contains(&format!("\"/new/{}\"", spec.name())), "{spec}");
            assert!(browser.get(&format!("/new/{}", spec.name())).body().contains(start), "{spec}");
            assert!(
                browser.get(&format!("/rules/{}", spec.name())).body().contains("<figure"),
                "{spec}"
            );
        }
    }
}

#[test]
fn the_form_offers_only_what_goes_together_and_explains_a_wrong_entry() {
    let mut browser = Site::start().browser();
    let duel = browser.get("/new/pente-mtte").into_body();
    assert!(
        duel.contains("name=\"breakable\"")
            && !duel.contains("name=\"duty\"")
            && !duel.contains("name=\"row\"")
    );
    let party = browser.get("/new/pente-mtte?players=5").into_body();
    assert!(
        !party.contains("name=\"breakable\"")
            && party.contains("name=\"seat-5\"")
            && party.contains("four is recommended")
    );
    let refusal = browser.post("/new/pente-mtte-2005", "stones=K10%2BL10%2B<b>%2BN10");
    assert!(
        refusal.status() == 400 && refusal.body().contains("&lt;B&gt; is not"),
        "{}",
        refusal.body()
    );
}

#[test]
fn past_games_are_listed_a_page_at_a_time() {
    let mut browser = Site::start().browser();
    let games: Vec<String> = (0..25).map(|_| browser.follow("/new/pente", "")).collect();
    let (first, second) =
        (browser.get("/games").into_body(), browser.get("/games?page=1").into_body());
    assert!(games[1..].iter().all(|game| first.contains(game) && !second.contains(game)));
    assert!(second.contains(&games[0]) && first.contains("Older") && !second.contains("Older"));
}

#[test]
fn a_wrong_address_gets_a_page_that_says_so() {
    let mut browser = Site::start().browser().with("accept-language", "hu");
    let missing_game = format!("/games/{}", "0".repeat(32));
    for (path, status) in [
        ("/nothing", 404),
        ("/new/chess", 404),
        (&missing_game, 404),
        ("/games/x", 400),
        ("/games?page=-1", 400),
        ("/assets/0/../Cargo.toml", 404),
    ] {
        let response = browser.get(path);
        assert!(
            response.status() == status && response.body().contains("Ez nem sikerült"),
            "{path}"
        );
    }
}

#[test]
fn choosing_a_language_leads_back_but_never_to_another_site() {
    let mut browser = Site::start().browser();
    for (to, location) in [
        ("/rules/pente", "/rules/pente"),
        ("//other.test", "/"),
        ("/%5Cother.test", "/"),
        ("/%09/other.test", "/"),
        ("", "/"),
    ] {
        assert_eq!(browser.get(&format!("/language/hu?to={to}")).headers()["location"], location);
    }
    assert!(browser.get("/").body().contains("Válassz táblát!"));
}
