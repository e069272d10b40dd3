//! The first node of a game: its rules, its stones to begin with, and its tags.

use kavics_rules::view::Piece;
use kavics_rules::{Arrangement, Game, Side, Spec};
use kavics_text::{Arg, Message};

use super::lexer::Property;
use crate::{MAX_TAGS, Score, Tags};

/// The properties that are tags as they stand. Black is player 1, except in pentedb's header.
pub(super) const TAGS: [(&str, &str); 12] = [
    ("GN", "Title"),
    ("PC", "Site"),
    ("EV", "Event"),
    ("RO", "Round"),
    ("SC", "Section"),
    ("DT", "Date"),
    ("TM", "TimeControl"),
    ("AN", "Annotator"),
    ("PB", "Player 1 Name"),
    ("BR", "Player 1 Rating"),
    ("PW", "Player 2 Name"),
    ("WR", "Player 2 Rating"),
];

pub(super) struct Header<'a>(pub &'a [Property]);

impl Header<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        let property = self.0.iter().find(|property| property.name == name);
        property.map(|property| property.values[0].trim()).filter(|value| !value.is_empty())
    }

    fn is_pentedb(&self) -> bool {
        self.get("GM") == Some("101")
    }

    pub fn start(&self, usual: &Spec) -> Result<Game, Message> {
        let spec = self.spec(usual)?;
        let game = spec.start().map_err(|error| error.message())?;
        let grid = super::grid(&game).ok_or(Message::new("sgf-other-game").with("number", "?"))?;
        let (kit, mut pieces) = (game.kit(), Vec::new());
        for Property { name, values, .. } in self.0 {
            let Some(side) = ["AB", "AW"].iter().position(|setting| setting == name) else {
                continue;
            };
            for value in values {
                let point = super::read_point(grid, value.trim())
                    .or(grid.named(value.trim()).map(|it| it.to_string()));
                let point = point
                    .ok_or_else(|| Message::new("sgf-no-point").with("text", Arg::quote(value)))?;
                pieces.push(Piece { point, figure: kit.figures[side] });
            }
        }
        let lights = pieces.iter().filter(|piece| piece.figure.side == Side::SECOND).count();
        let is_light_next =
            self.get("PL").map_or(pieces.len() > 2 * lights, |side| side.eq_ignore_ascii_case("W"));
        if pieces.is_empty() && !is_light_next {
            return Ok(game);
        }
        let mover = if is_light_next { Side::SECOND } else { Side::FIRST };
        let position = game.compose(&Arrangement { pieces, mover, dials: Vec::new() });
        spec.start_from(Some(&position)).map_err(|error| error.message())
    }

    fn spec(&self, usual: &Spec) -> Result<Spec, Message> {
        let rules = self.get("RU").unwrap_or_default().to_lowercase();
        let name = match (self.get("KR"), self.get("GM")) {
            (Some(spec), _) => spec,
            _ if rules.contains("renju") => {
                return Err(Message::new("record-unknown-game").with("name", "Renju"));
            }
            (_, Some("4")) if rules.contains("standard") => "gomoku:exact=yes",
            (_, Some("4")) => "gomoku",
            (_, Some("101")) if rules == "rated" => "pente-tournament",
            (_, Some("101")) => "pente",
            (_, Some(other)) => {
                return Err(Message::new("sgf-other-game").with("number", Arg::quote(other)));
            }
            (_, None) => &usual.to_string(),
        };
        let spec: Spec = name.parse::<Spec>().map_err(|error| error.message())?;
        self.get("SZ")
            .map_or(Ok(spec.clone()), |size| spec.with("size", size))
            .map_err(|error| error.message())
    }

    pub fn tags(&self) -> Result<Tags, Message> {
        if self.0.len() > MAX_TAGS {
            return Err(Message::new("record-many-tags").with("most", MAX_TAGS));
        }
        let mut tags = Tags::default();
        for (property, tag) in TAGS {
            let property = match property {
                // There it is only a number in the database.
                "GN" if self.is_pentedb() => continue,
                "PB" | "BR" if self.is_pentedb() => &property.replace('B', "W"),
                "PW" | "WR" if self.is_pentedb() => &property.replace('W', "B"),
                _ => property,
            };
            self.get(property).inspect(|&value| tags.set(tag, value));
        }
        self.score().inspect(|score| tags.set("Result", score.write(2)));
        tags.standardise();
        Ok(tags)
    }

    fn score(&self) -> Option<Score> {
        let result = self.get("RE")?.to_lowercase();
        let black = if self.is_pentedb() { Side::SECOND } else { Side::FIRST };
        match result.split('+').next()? {
            "b" | "black" => Some(Score::Won(black)),
            "w" | "white" => Some(Score::Won(black.other())),
            "0" | "d" | "draw" => Some(Score::Drawn),
            other => Score::read(other),
        }
    }
}
