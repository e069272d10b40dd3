use kavics_records::picture;
use kavics_text::Lang;
use maud::{DOCTYPE, Html, html};

use super::club;
use super::icons::Icon;
use crate::assets;
use crate::visitor::Visitor;

/// What every page is wrapped in.
pub struct Page {
    title: String,
    stylesheets: &'static [&'static str],
    script: Option<&'static str>,
    body: Html,
}

impl Page {
    pub fn new(title: String, stylesheets: &'static [&'static str], body: Html) -> Page {
        Page { title, stylesheets, script: None, body }
    }

    pub fn scripted(self, script: &'static str) -> Page {
        Page { script: Some(script), ..self }
    }

    pub fn render(self, visitor: &Visitor) -> Html {
        html! {
            (DOCTYPE)
            html lang=(visitor.lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Kavics" }
                    link rel="icon" href=(assets::address("pebble.svg"));
                    @for name in ["site", "board"].iter().chain(self.stylesheets) {
                        link rel="stylesheet" href=(assets::address(&format!("css/{name}.css")));
                    }
                    // Not deferred, so that a chosen theme is there for the first paint.
                    script src=(assets::address("js/theme.js")) {}
                    @if let Some(name) = self.script {
                        script type="module" src=(assets::address(&format!("js/{name}.js"))) {}
                    }
                }
                body data-offline=(visitor.say("error-offline")) {
                    (picture::definitions())
                    (header(visitor))
                    main { (self.body) }
                }
            }
        }
    }
}

/// The link in the header under which the page at `path` is found.
fn section(path: &str) -> Option<&'static str> {
    Some(match path.split('/').nth(1)? {
        "new" | "rules" => "/",
        "games" => "/games",
        "tournaments" | "rankings" | "players" | "account" | "sign-in" => "/lobby",
        "puzzles" => "/puzzles",
        "learn" => "/learn",
        "analysis" | "analyses" | "editor" | "library" => "/study",
        _ => return None,
    })
}

fn header(visitor: &Visitor) -> Html {
    let back = serde_urlencoded::to_string([("to", &visitor.address)]).unwrap_or_default();
    let here = visitor.address.split('?').next().unwrap_or_default();
    let link = |path: &str, id: &'static str| {
        let current =
            (here == path).then_some("page").or((section(here) == Some(path)).then_some("true"));
        html! { a href=(path) aria-current=[current] { (visitor.say(id)) } }
    };
    html! {
        header.site {
            a.brand href="/" aria-label="Kavics" { img src=(assets::address("pebble.svg")) alt="" width="28" height="28"; span { "Kavics" } }
            nav aria-label=(visitor.say("nav-label")) {
                (link("/", "nav-play"))
                (link("/lobby", "nav-club"))
                span.wide { (link("/puzzles", "study-puzzles")) (link("/learn", "nav-learn")) }
                (link("/study", "nav-study"))
                (link("/games", "nav-games"))
            }
            span.wide {
                @if let Some(name) = visitor.name() { a.quiet.account href="/account" { (Icon::Person) span { (name) } } }
                @else if !visitor.address.starts_with("/sign-in") { a.quiet href=(club::sign_in_address(visitor)) { (visitor.say("account-sign-in")) } }
            }
            @for other in Lang::ALL.into_iter().filter(|&lang| lang != visitor.lang) {
                a.quiet href={ "/language/" (other.code()) "?" (back) } lang=(other.code()) { (other.say("language-name")) }
            }
            button.quiet #theme type="button" aria-label=(visitor.say("theme-switch")) title=(visitor.say("theme-switch")) { (Icon::Theme) }
        }
    }
}
