//! The moves of a record, with their variations and notes.

use std::ops::{Index, IndexMut};

/// A judgement of a move or position, by its number in PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub u8);

impl Glyph {
    pub const GOOD: Glyph = Glyph(1);
    pub const MISTAKE: Glyph = Glyph(2);
    pub const BRILLIANT: Glyph = Glyph(3);
    pub const BLUNDER: Glyph = Glyph(4);
    pub const INTERESTING: Glyph = Glyph(5);
    pub const DUBIOUS: Glyph = Glyph(6);

    const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

    /// Only the six for moves have one.
    pub fn sign(self) -> Option<&'static str> {
        Glyph::SIGNS.get(usize::from(self.0).wrapping_sub(1)).copied()
    }

    /// Reads a sign, or `$` and a number.
    pub fn read(text: &str) -> Option<Glyph> {
        match text.strip_prefix('$') {
            Some(number) => number.parse().ok().map(Glyph),
            None => {
                (1..).zip(Glyph::SIGNS).find(|&(_, sign)| sign == text).map(|(it, _)| Glyph(it))
            }
        }
    }
}

/// A move, and the position that it leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// What [`play_step`](crate::play_step) reads: the move, and any resignations after it. The
    /// root has no move.
    pub notation: String,
    pub glyphs: Vec<Glyph>,
    /// A comment before the first move of a variation.
    pub preface: String,
    /// Its lines are trimmed, and none is empty.
    pub comment: String,
    /// Points that the commentator has ringed.
    pub rings: Vec<String>,
    /// The first goes on with this line.
    pub children: Vec<usize>,
}

/// Adds lines to a comment.
pub(crate) fn append(comment: &mut String, text: &str) {
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        comment.extend((!comment.is_empty()).then_some('\n'));
        comment.push_str(line);
    }
}

impl Node {
    pub fn add_comment(&mut self, text: &str) {
        append(&mut self.comment, text);
    }

    pub fn add_preface(&mut self, text: &str) {
        append(&mut self.preface, text);
    }
}

/// Nodes by number. They lie in one list, so that no depth of tree can overflow the stack.
#[derive(Clone, Debug)]
pub struct Tree(Vec<Node>);

impl Default for Tree {
    fn default() -> Tree {
        Tree(vec![Node::default()])
    }
}

impl Tree {
    pub const ROOT: usize = 0;

    /// Adds a last child to `parent`, and gives its number.
    pub fn add(&mut self, parent: usize, notation: String) -> usize {
        let number = self.0.len();
        self.0[parent].children.push(number);
        self.0.push(Node { notation, ..Node::default() });
        number
    }

    /// Adds those moves of a line from `start` on that are not there yet.
    pub fn add_line(&mut self, start: usize, line: &[String]) {
        line.iter().fold(start, |node, notation| {
            let known = self[node]
                .children
                .iter()
                .copied()
                .find(|&child| self[child].notation == *notation);
            known.unwrap_or_else(|| self.add(node, notation.clone()))
        });
    }

    /// Each comes after its parent.
    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    /// From the root on.
    pub fn main_line(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(Tree::ROOT), |&node| self[node].children.first().copied())
    }
}

impl Index<usize> for Tree {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.0[node]
    }
}

impl IndexMut<usize> for Tree {
    fn index_mut(&mut self, node: usize) -> &mut Node {
        &mut self.0[node]
    }
}

/// The same moves and notes, in whichever order they were added.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        let mut pairs = vec![(Tree::ROOT, Tree::ROOT)];
        while let Some((own, others)) = pairs.pop() {
            let (own, others) = (&self[own], &other[others]);
            let alike = Node { children: own.children.clone(), ..others.clone() };
            if *own != alike || own.children.len() != others.children.len() {
                return false;
            }
            pairs.extend(own.children.iter().copied().zip(others.children.iter().copied()));
        }
        true
    }
}
