use jiff::ZonedDateTime;
use kavics_rules::{Game, Seat, Side};

use super::dialect;

const LINE_WIDTH: usize = 79;

/// What a record says beyond the game itself.
pub struct Header {
    pub event: String,
    pub date: ZonedDateTime,
    /// In the order of the seats.
    pub players: Vec<String>,
}

impl Header {
    pub fn today(event: &str, players: Vec<String>) -> Header {
        Header { event: event.to_owned(), date: ZonedDateTime::now(), players }
    }
}

/// One game, ending in a blank line, so that games can follow each other in a file.
pub fn write(game: &Game, header: &Header) -> String {
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        text += &format!("[{name} \"{value}\"]\n");
    };
    tag(
        "Game",
        &dialect::name(game.spec()).map_or_else(|| game.spec().title().to_string(), str::to_owned),
    );
    tag("Site", "Kavics");
    tag("Event", &header.event);
    tag("Date", &header.date.strftime("%m/%d/%Y").to_string());
    tag("Time", &header.date.strftime("%T").to_string());
    let mut players: Vec<(Side, &String)> =
        Seat::all(game.seats()).map(|seat| game.side_of(seat)).zip(&header.players).collect();
    players.sort();
    players.into_iter().for_each(|(side, name)| tag(&format!("Player {side} Name"), name));
    let result = result(game);
    tag("Result", &result);
    tag("Rules", &game.spec().to_string());
    game.start_text().inspect(|position| tag("Position", position));
    game.turn().outcome().inspect(|outcome| tag("Termination", outcome.reason.name()));
    let mut width = LINE_WIDTH;
    for word in words(game).into_iter().chain([result]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        text.push(if fits { ' ' } else { '\n' });
        width = word.len() + if fits { width + 1 } else { 0 };
        text += &word;
    }
    text + "\n\n"
}

/// The result as PGN has it: each side's points, or `?` while the game runs.
pub fn result(game: &Game) -> String {
    let Some(outcome) = game.turn().outcome() else { return "?".to_owned() };
    let points = |side: Side| match outcome.winner {
        Some(winner) if game.side_of(winner) == side => "1",
        Some(_) => "0",
        None => "1/2",
    };
    Side::all(game.seats()).map(points).collect::<Vec<_>>().join("-")
}

/// The moves with their numbers, and the resignations that the game went on from.
fn words(game: &Game) -> Vec<String> {
    let mut resignations = game.resignations().iter().filter(|_| game.seats() > 2).peekable();
    let mut words = Vec::new();
    for (ply, played) in game.played().into_iter().map(Some).chain([None]).enumerate() {
        while let Some((_, seat)) = resignations.next_if(|&&(at, _)| at == ply) {
            words.push(format!("Resign:{seat}"));
        }
        let number = if ply % game.seats() == 0 {
            format!("{}. ", ply / game.seats() + 1)
        } else {
            String::new()
        };
        words.extend(played.map(|played| number + &played.notation));
    }
    words
}
