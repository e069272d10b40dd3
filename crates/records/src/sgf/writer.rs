use kavics_rules::grid::Grid;
use kavics_rules::{Game, Side};
use kavics_text::Message;

use super::header::TAGS;
use super::{GLYPHS, grid, write_point};
use crate::{Node, Record, Score, Tree};

/// Standard SGF, for the games in which stones are placed for a row and never taken or moved.
pub fn write(record: &Record) -> Result<String, Message> {
    let (spec, start) = (record.game.spec(), record.game.until(0));
    let is_gomoku = spec.family().name() == "gobang" && start.view().players[0].counters.is_empty();
    let grid = grid(&start).filter(|_| is_gomoku);
    let grid = grid.ok_or_else(|| Message::new("record-not-sgf").with("spec", spec.to_string()))?;
    let mut text = format!("(;FF[4]CA[UTF-8]GM[4]SZ[{}]{}\n", grid.size(), header(record));
    text += &setup(&start, grid);
    text += &notes(&record.tree[Tree::ROOT], grid);
    // What is left to write: a node with its side and whether it opens a bracket, or a closing one.
    let (mut tasks, mut parent) = (Vec::new(), Some((Tree::ROOT, start.kit().mover.other())));
    loop {
        if let Some((node, side)) = parent.take() {
            let children = &record.tree[node].children;
            for &child in children.iter().rev() {
                tasks.extend((children.len() > 1).then_some(None));
                tasks.push(Some((child, side.other(), children.len() > 1)));
            }
        }
        match tasks.pop() {
            Some(Some((node, side, is_branch))) => {
                text += if is_branch { "\n(" } else { "" };
                text += &step(&record.tree[node], side, grid);
                parent = Some((node, side));
            }
            Some(None) => text.push(')'),
            None => return Ok(text + ")\n"),
        }
    }
}

fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
}

fn points<'a>(name: &str, grid: Grid, points: impl Iterator<Item = &'a String>) -> String {
    let values: Vec<String> = points.filter_map(|point| write_point(grid, point)).collect();
    if values.is_empty() { String::new() } else { format!("{name}[{}]", values.join("][")) }
}

fn header(record: &Record) -> String {
    let (spec, mut tags) = (record.game.spec(), record.tags.clone());
    tags.date().inspect(|date| tags.set("Date", date.to_string()));
    let result = record.recorded().or(Score::of(&record.game)).map(|score| match score {
        Score::Won(Side::FIRST) => "B+",
        Score::Won(_) => "W+",
        Score::Drawn => "0",
    });
    let rules = if spec.is_on("exact") { "Standard" } else { "Freestyle" };
    let known = TAGS.iter().filter_map(|&(name, tag)| Some(property(name, tags.get(tag)?)));
    let own = [property("RU", rules), property("KR", &spec.to_string())];
    own.into_iter().chain(known).chain(result.map(|result| property("RE", result))).collect()
}

fn setup(start: &Game, grid: Grid) -> String {
    let pieces = start.view().pieces;
    let stones = |(side, name): (Side, &str)| {
        let own = pieces.iter().filter(|piece| piece.figure.side == side);
        points(name, grid, own.map(|piece| &piece.point))
    };
    let mover = start.start_text().map(|_| property("PL", ["B", "W"][start.kit().mover.index()]));
    Side::all(2).zip(["AB", "AW"]).map(stones).chain(mover).collect()
}

fn step(node: &Node, side: Side, grid: Grid) -> String {
    let preface = (!node.preface.is_empty()).then(|| format!(";{}", property("C", &node.preface)));
    let stone = node.notation.split(' ').next().map(str::to_owned);
    let stone = points([";B", ";W"][side.index()], grid, stone.iter());
    // A node may have only one of these.
    let glyph = node.glyphs.iter().find_map(|&glyph| GLYPHS.iter().find(|it| it.0 == glyph));
    let glyph = glyph.map(|&(_, name, value)| property(name, value));
    preface.into_iter().chain([stone]).chain(glyph).chain([notes(node, grid)]).collect()
}

fn notes(node: &Node, grid: Grid) -> String {
    let comment = (!node.comment.is_empty()).then(|| property("C", &node.comment));
    points("CR", grid, node.rings.iter()) + &comment.unwrap_or_default()
}
