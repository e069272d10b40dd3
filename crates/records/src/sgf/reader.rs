use kavics_rules::Spec;
use kavics_text::{Arg, Message};

use super::header::Header;
use super::lexer::{self, Lexer, Property, Token};
use super::{GLYPHS, grid, read_point};
use crate::grower::Grower;
use crate::{MAX_NESTING, ReadError, Record};

/// As [`read`](crate::read), for SGF. A title above the first game is passed over.
pub fn read<'a>(text: &'a str, usual: &'a Spec) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut lexer = Lexer::new(text);
    lexer.find_game();
    std::iter::from_fn(move || {
        let (line, rest) = lexer.leftover()?;
        if !rest.starts_with('(') {
            lexer.find_game();
            return Some(Err(ReadError { line, cause: lexer::no_property(rest) }));
        }
        let mut tokens = Brackets { lexer: &mut lexer, depth: 0, has_ended: false };
        let record = read_game(&mut tokens, line, usual);
        tokens.for_each(drop);
        Some(record)
    })
}

/// The tokens of one game.
struct Brackets<'a, 'text> {
    lexer: &'a mut Lexer<'text>,
    depth: usize,
    has_ended: bool,
}

impl Iterator for Brackets<'_, '_> {
    type Item = (usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        let (line, token) = (!self.has_ended).then(|| self.lexer.next())??;
        match token {
            Token::Open => self.depth += 1,
            Token::Close => self.depth -= 1,
            Token::Node(_) => {}
            // Brackets cannot be matched beyond this, so the rest of the text goes with it.
            Token::Fault(_) => (*self.lexer, self.depth) = (Lexer::new(""), 0),
        }
        self.has_ended = self.depth == 0;
        Some((line, token))
    }
}

fn read_game(tokens: &mut Brackets, line: usize, usual: &Spec) -> Result<Record, ReadError> {
    let at = |line: usize| move |cause: Message| ReadError { line, cause };
    let root = match tokens.nth(1) {
        Some((_, Token::Node(properties))) => properties,
        Some((line, Token::Fault(cause))) => return Err(at(line)(cause)),
        _ => return Err(at(line)(lexer::no_property("("))),
    };
    let (start, tags) = (Header(&root).start(usual), Header(&root).tags());
    let (mut grower, tags) =
        (Grower::new(start.map_err(at(line))?, false), tags.map_err(at(line))?);
    read_node(
        &mut grower,
        root.into_iter().filter(|it| !["AB", "AW"].contains(&&*it.name)).collect(),
    )?;
    // How many moves there were at each bracket that is open.
    let mut forks = Vec::new();
    let first_line = line;
    for (line, token) in tokens.by_ref() {
        match token {
            Token::Open if forks.len() == MAX_NESTING => {
                return Err(at(line)(Message::new("record-deep").with("most", MAX_NESTING)));
            }
            Token::Open => {
                forks.push(grower.game().plies());
                if !grower.node().children.is_empty() {
                    grower.fork();
                }
            }
            Token::Close => match forks.pop() {
                Some(plies) => drop(grower.back_to(plies)),
                None => {
                    let (tree, game) = grower.finish();
                    return Ok(Record { line: first_line, tags, tree, game });
                }
            },
            Token::Node(properties) => read_node(&mut grower, properties)?,
            Token::Fault(cause) => return Err(at(line)(cause)),
        }
    }
    Err(at(line)(Message::new("sgf-open-game")))
}

/// The move comes first, wherever it stands in its node.
fn read_node(grower: &mut Grower, mut properties: Vec<Property>) -> Result<(), ReadError> {
    properties.sort_by_key(|property| !["B", "W"].contains(&&*property.name));
    properties.iter().try_for_each(|property| {
        read_property(grower, property).map_err(|cause| ReadError { line: property.line, cause })
    })
}

fn read_property(
    grower: &mut Grower,
    Property { name, values, .. }: &Property,
) -> Result<(), Message> {
    let grid = grid(grower.game()).expect("the header has checked the game");
    let point = |value: &String| read_point(grid, value.trim()).unwrap_or(value.trim().to_owned());
    let has_move = grower.game().plies() > 0 && !grower.is_at_fork();
    match name.as_str() {
        "B" | "W" => {
            let mover = grower.game().kit().mover;
            grower.play(
                &Some(point(&values[0])).filter(|it| !it.is_empty()).unwrap_or("pass".into()),
            )?;
            if *name != ["B", "W"][mover.index() % 2] {
                let text = format!("{name}[{}]", values[0]);
                return Err(Message::new("sgf-out-of-turn").with("text", Arg::quote(&text)));
            }
        }
        "AB" | "AW" | "AE" => return Err(Message::new("sgf-late-setup")),
        "C" | "GC" | "N" => values.iter().for_each(|text| grower.comment(text)),
        "CR" | "MA" | "SQ" | "TR" if !grower.is_at_fork() => {
            let points = values.iter().filter_map(|value| grid.named(&point(value)));
            grower.node().rings.extend(points.map(|point| point.to_string()));
        }
        _ => {
            let is_it = |&&(_, property, value): &&(_, &str, &str)| {
                property == name && (value == "2") == (values[0].trim() == "2")
            };
            grower
                .node()
                .glyphs
                .extend(GLYPHS.iter().find(is_it).filter(|_| has_move).map(|it| it.0));
        }
    }
    Ok(())
}
