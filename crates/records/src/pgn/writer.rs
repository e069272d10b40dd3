use kavics_rules::Game;
use kavics_text::Message;

use super::{dialect, rings};
use crate::{Node, Record, Score, Tags, Tree};

const LINE_WIDTH: usize = 79;

/// One game, ending in a blank line, so that games can follow each other in a file.
pub fn write(record: &Record) -> String {
    let (game, mut tags) = (&record.game, header(record));
    tags.set("Rules", game.spec().to_string());
    game.start_text().inspect(|position| tags.set("Position", position));
    let mut sheet = Sheet::new(&tags, game);
    sheet.tree(&record.tree);
    sheet.finish(&tags)
}

/// The main line alone, as pente.org itself would write it.
pub fn write_for_pente_org(record: &Record) -> Result<String, Message> {
    let (game, mut tags) = (&record.game, header(record));
    if dialect::name(game.spec()).is_none() || game.start_text().is_some() {
        return Err(Message::new("record-not-pente-org").with("spec", game.spec().to_string()));
    }
    let (choices, stones): (Vec<String>, Vec<String>) =
        game.notations().into_iter().partition(|it| ["keep", "swap"].contains(&it.as_str()));
    choices
        .last()
        .inspect(|&it| tags.set(dialect::SWAPPED, if it == "swap" { "Yes" } else { "No" }));
    let tags = dialect::own_tags(&tags);
    let mut sheet = Sheet::new(&tags, game);
    stones.iter().enumerate().for_each(|(ply, stone)| sheet.numbered(ply, stone, false));
    Ok(sheet.finish(&tags))
}

/// The record's tags, with those that say its rules and result brought up to date.
fn header(record: &Record) -> Tags {
    let (spec, mut tags) = (record.game.spec(), record.tags.clone());
    match dialect::name(spec) {
        Some((name, is_rated)) => {
            let said =
                tags.get("Game").and_then(|said| dialect::spec(said, tags.is_yes("Rated")).ok());
            if said.as_ref() != Some(spec) {
                tags.remove("Game");
                tags.0.insert(0, ("Game".into(), name.into()));
                is_rated.inspect(|&is_rated| tags.set("Rated", if is_rated { "Y" } else { "N" }));
            }
        }
        None => {
            tags.remove("Game");
            tags.0.insert(0, ("Game".into(), spec.title().to_string()));
        }
    }
    if record.recorded().is_none() {
        let score = Score::of(&record.game).map(|score| score.write(record.game.seats()));
        tags.set("Result", score.unwrap_or("?".into()));
    }
    tags
}

/// The text so far.
struct Sheet {
    text: String,
    /// Of its last line.
    width: usize,
    seats: usize,
}

enum Task {
    /// The moves that follow a node at this ply.
    After {
        node: usize,
        ply: usize,
        is_interrupted: bool,
    },
    Variation {
        node: usize,
        ply: usize,
    },
    Close,
}

impl Sheet {
    fn new(tags: &Tags, game: &Game) -> Sheet {
        let tag = |(name, value): &(String, String)| {
            let value =
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            format!("[{name} \"{value}\"]\n")
        };
        Sheet { text: tags.0.iter().map(tag).collect(), width: LINE_WIDTH, seats: game.seats() }
    }

    fn finish(mut self, tags: &Tags) -> String {
        self.word(tags.get("Result").unwrap_or("?"));
        self.text + "\n\n"
    }

    fn word(&mut self, word: &str) {
        let fits = self.width + 1 + word.len() <= LINE_WIDTH;
        let is_joined = self.text.ends_with('(') || (word == ")" && self.width < LINE_WIDTH);
        if !is_joined {
            self.text.push(if fits { ' ' } else { '\n' });
            self.width = if fits { self.width + 1 } else { 0 };
        }
        self.text += word;
        self.width += word.len();
    }

    /// A move gets its number at the start of a round, and after an interruption.
    fn numbered(&mut self, ply: usize, text: &str, is_interrupted: bool) {
        match (ply / self.seats + 1, ply % self.seats) {
            (round, 0) => self.word(&format!("{round}. {text}")),
            (round, _) if is_interrupted => self.word(&format!("{round}... {text}")),
            _ => self.word(text),
        }
    }

    fn tree(&mut self, tree: &Tree) {
        let root = &tree[Tree::ROOT];
        root.notation.split_whitespace().for_each(|word| self.word(word));
        self.notes(root);
        let mut tasks = vec![Task::After { node: Tree::ROOT, ply: 0, is_interrupted: true }];
        while let Some(task) = tasks.pop() {
            match task {
                Task::After { node, ply, is_interrupted } => {
                    let [main, others @ ..] = &tree[node].children[..] else { continue };
                    let has_notes = self.node(&tree[*main], ply, is_interrupted);
                    let is_interrupted = has_notes || !others.is_empty();
                    tasks.push(Task::After { node: *main, ply: ply + 1, is_interrupted });
                    tasks.extend(others.iter().rev().map(|&node| Task::Variation { node, ply }));
                }
                Task::Variation { node, ply } => {
                    self.word("(");
                    let is_interrupted = self.node(&tree[node], ply, true);
                    tasks.extend([Task::Close, Task::After { node, ply: ply + 1, is_interrupted }]);
                }
                Task::Close => self.word(")"),
            }
        }
    }

    /// Tells whether a comment followed the move.
    fn node(&mut self, node: &Node, ply: usize, is_interrupted: bool) -> bool {
        self.comment(&node.preface);
        let mut words = node.notation.split_whitespace();
        let sign = node.glyphs.first().and_then(|glyph| glyph.sign());
        let text = format!("{}{}", words.next().unwrap_or_default(), sign.unwrap_or_default());
        self.numbered(ply, &text, is_interrupted);
        for glyph in node.glyphs.iter().skip(sign.iter().len()) {
            self.word(&format!("${}", glyph.0));
        }
        words.for_each(|word| self.word(word));
        self.notes(node)
    }

    fn notes(&mut self, node: &Node) -> bool {
        self.comment(&node.comment);
        rings::write(&node.rings).inspect(|rings| self.word(&format!("{{{rings}}}")));
        !node.comment.is_empty() || !node.rings.is_empty()
    }

    /// Each line is a comment of its own. PGN cannot escape a brace, but a comment that runs to the
    /// end of its line can hold one.
    fn comment(&mut self, comment: &str) {
        for line in comment.lines() {
            if line.contains('}') {
                self.word(&format!("; {line} "));
                self.width = LINE_WIDTH;
            } else {
                self.word(&format!("{{{line}}}"));
            }
        }
    }
}
