use jiff::ZonedDateTime;
use kavics_rules::{Game, Seat, Side};
use kavics_text::{Arg, Message};

use crate::{ReadError, Tags, Tree};

/// One game as it is written down. Every move in it is legal.
#[derive(Clone, Debug)]
pub struct Record {
    /// Where it begins in its text, counted from 1.
    pub line: usize,
    pub tags: Tags,
    pub tree: Tree,
    /// The main line. A resignation or agreement that ended the game may be in the result alone.
    pub game: Game,
}

/// What a new record says beyond the game itself.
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

/// How a game ended, by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Won(Side),
    Drawn,
}

impl Score {
    pub fn of(game: &Game) -> Option<Score> {
        let winner = game.turn().outcome()?.winner;
        Some(winner.map_or(Score::Drawn, |seat| Score::Won(game.side_of(seat))))
    }

    /// Reads each side's points: a win such as `1-0` or `0-0-1`, or a draw.
    pub fn read(word: &str) -> Option<Score> {
        let mut points = word.split(['-', '–']);
        let is_result = points.clone().all(|points| ["0", "1", "1/2", "½"].contains(&points));
        let sides = Some(points.clone().count()).filter(|&sides| is_result && sides > 1)?;
        match points.position(|points| points == "1") {
            Some(index) => Side::numbered(index + 1, sides).map(Score::Won),
            None => Some(Score::Drawn),
        }
    }

    pub fn write(self, sides: usize) -> String {
        let points = |side: Side| match self {
            Score::Won(winner) if winner == side => "1",
            Score::Won(_) => "0",
            Score::Drawn => "1/2",
        };
        Side::all(sides).map(points).collect::<Vec<_>>().join("-")
    }
}

impl Record {
    /// A record that says nothing but the moves.
    pub fn bare(game: &Game) -> Record {
        let (mut tree, mut node) = (Tree::default(), Tree::ROOT);
        let mut resignations = game.resignations().iter().filter(|_| game.seats() > 2).peekable();
        for (ply, notation) in game.notations().into_iter().map(Some).chain([None]).enumerate() {
            while let Some(&(_, seat)) = resignations.next_if(|&&(at, _)| at == ply) {
                crate::grower::note_resignation(&mut tree[node], seat);
            }
            node = notation.map_or(node, |notation| tree.add(node, notation));
        }
        Record { line: 1, tags: Tags::default(), tree, game: game.clone() }
    }

    pub fn new(game: &Game, header: &Header) -> Record {
        let mut record = Record::bare(game);
        let tags = &mut record.tags;
        tags.set("Site", "Kavics");
        tags.set("Event", &header.event);
        tags.set_date(header.date.date());
        tags.set("Time", header.date.strftime("%T").to_string());
        let mut players: Vec<(Side, &String)> =
            Seat::all(game.seats()).map(|seat| game.side_of(seat)).zip(&header.players).collect();
        players.sort();
        players.into_iter().for_each(|(side, name)| tags.set(&format!("Player {side} Name"), name));
        Score::of(game).inspect(|score| tags.set("Result", score.write(game.seats())));
        game.turn().outcome().inspect(|outcome| tags.set("Termination", outcome.reason.name()));
        record
    }

    /// The result as it was recorded.
    pub fn recorded(&self) -> Option<Score> {
        Score::read(self.tags.get("Result")?)
    }

    /// The result on the board or, failing that, the recorded one.
    pub fn score(&self) -> Option<Score> {
        Score::of(&self.game).or(self.recorded())
    }

    /// What is doubtful in the record, though it can be read.
    pub fn warning(&self) -> Option<ReadError> {
        let notes = self.tree.nodes().iter().flat_map(|node| [&node.preface, &node.comment]);
        let mut texts = self.tags.0.iter().map(|(_, value)| value).chain(notes);
        let is_garbled = texts.any(|text| text.contains(char::REPLACEMENT_CHARACTER));
        let is_meant = |date: &&str| date.contains(char::is_numeric) && !date.contains('?');
        let odd_date =
            self.tags.get("Date").filter(is_meant).filter(|_| self.tags.date().is_none());
        let cause =
            (self.contradiction())
                .or(is_garbled.then(|| Message::new("record-garbled")))
                .or(odd_date
                    .map(|date| Message::new("record-odd-date").with("date", Arg::quote(date))));
        cause.map(|cause| ReadError { line: self.line, cause })
    }

    fn contradiction(&self) -> Option<Message> {
        let actual =
            Score::of(&self.game).filter(|&it| self.recorded().is_some_and(|said| said != it))?;
        let contradiction =
            Message::new("record-contradiction").with("recorded", self.tags.get("Result")?);
        Some(contradiction.with("actual", actual.write(self.game.seats())))
    }
}
