//! pente.org's names for its games.

use kavics_rules::Spec;
use kavics_text::{Arg, Message};

/// The name, its rules, and whether a rated game adds the tournament opening.
const GAMES: [(&str, &str, bool); 9] = [
    ("Pente", "pente", true),
    ("Keryo-Pente", "keryo-org", true),
    ("Boat-Pente", "boat-pente", true),
    ("G-Pente", "g-pente", false),
    ("D-Pente", "d-pente-org", false),
    ("DK-Pente", "dk-pente", false),
    ("Swap2-Pente", "swap2-pente", false),
    ("Gomoku", "gomoku:size=19,exact=yes", false),
    ("Swap2-Keryo", "swap2-pente:captures=both", false),
];

pub(super) fn spec(name: &str, is_rated: bool) -> Result<Spec, Message> {
    let words: Vec<&str> = name
        .split([' ', '-'])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("speed"))
        .collect();
    let plain = words.join("-");
    let known = GAMES.iter().find(|(known, ..)| known.eq_ignore_ascii_case(&plain));
    let &(_, spec, has_rated_form) =
        known.ok_or_else(|| Message::new("record-unknown-game").with("name", Arg::quote(name)))?;
    let spec = match (spec, is_rated && has_rated_form) {
        ("pente", true) => "pente-tournament".parse(),
        (_, true) => format!("{spec}:opening=tournament").parse(),
        (_, false) => spec.parse(),
    };
    Ok(spec.expect("the table's specs are sound"))
}

/// pente.org's name for these rules, if it has them.
pub(super) fn name(rules: &Spec) -> Option<&'static str> {
    let mut names = GAMES.iter().map(|&(name, ..)| name);
    names.find(|name| {
        [false, true].iter().any(|&is_rated| spec(name, is_rated).as_ref() == Ok(rules))
    })
}
