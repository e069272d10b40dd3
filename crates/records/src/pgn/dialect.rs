//! pente.org's names for its games.

use std::sync::LazyLock;

use kavics_rules::Spec;
use kavics_text::{Arg, Message};

use crate::Tags;

pub(super) const SWAPPED: &str = "Player's Swapped?";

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

/// Each game's rules, unrated and rated.
static SPECS: LazyLock<[[Spec; 2]; GAMES.len()]> = LazyLock::new(|| {
    GAMES.map(|(_, spec, has_rated_form)| {
        let rated = match spec {
            "pente" => "pente-tournament",
            _ if has_rated_form => &format!("{spec}:opening=tournament"),
            _ => spec,
        };
        [spec, rated].map(|spec| spec.parse().expect("the table's specs are sound"))
    })
});

pub(super) fn spec(name: &str, is_rated: bool) -> Result<Spec, Message> {
    let words: Vec<&str> = name
        .split([' ', '-'])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("speed"))
        .collect();
    let plain = words.join("-");
    let known = GAMES.iter().position(|(known, ..)| known.eq_ignore_ascii_case(&plain));
    let known =
        known.ok_or_else(|| Message::new("record-unknown-game").with("name", Arg::quote(name)))?;
    Ok(SPECS[known][usize::from(is_rated)].clone())
}

/// pente.org's name for these rules, if it has them; and whether they are those of a rated game,
/// where that makes a difference.
pub(super) fn name(rules: &Spec) -> Option<(&'static str, Option<bool>)> {
    GAMES.iter().zip(&*SPECS).find_map(|(&(name, _, has_rated_form), specs)| {
        let is_rated = specs.iter().position(|spec| spec == rules)? == 1;
        Some((name, has_rated_form.then_some(is_rated)))
    })
}

/// The `Termination` that the word `Resign` or `Forfeit` among the moves stands for.
pub(super) fn termination(word: &str) -> &'static str {
    if word.eq_ignore_ascii_case("resign") { "resignation" } else { "forfeit" }
}

/// Only the tags that pente.org writes, in its order.
pub(super) fn own_tags(tags: &Tags) -> Tags {
    const NAMES: [&str; 17] = [
        "Game",
        "Site",
        "Event",
        "Round",
        "Section",
        "Date",
        "Time",
        "TimeControl",
        "Rated",
        "Player 1 Name",
        "Player 2 Name",
        "Player 1 Rating",
        "Player 2 Rating",
        "Player 1 Type",
        "Player 2 Type",
        "Result",
        SWAPPED,
    ];
    Tags(NAMES.into_iter().filter_map(|name| Some((name.into(), tags.get(name)?.into()))).collect())
}
