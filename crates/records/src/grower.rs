//! Builds a tree from the moves of a record, in the order in which formats list them.

use kavics_rules::{Game, Seat};
use kavics_text::{Arg, Message};

use crate::{Node, Tree};

/// In a game with all its variations.
pub const MAX_MOVES: usize = 100_000;

/// Variations within variations.
pub const MAX_NESTING: usize = 1_000;

const RESIGN: &str = "Resign:";

/// Plays a node's notation.
pub fn play_step(game: &mut Game, notation: &str) -> Result<(), Message> {
    notation.split_whitespace().try_for_each(|word| match leaver(game, word) {
        Some(seat) => seat.map(|seat| game.resign(seat)),
        None => game.play(word).map_err(|refusal| refusal.message()),
    })
}

/// The seat that a word such as `Resign:2` names. `None` for any other word.
fn leaver(game: &Game, word: &str) -> Option<Result<Seat, Message>> {
    let (_, number) =
        word.split_at_checked(RESIGN.len()).filter(|it| it.0.eq_ignore_ascii_case(RESIGN))?;
    let seat = number.parse().ok().and_then(|number| Seat::numbered(number, game.seats()));
    Some(seat.ok_or_else(|| Message::new("record-no-seat").with("text", Arg::quote(word))))
}

pub(crate) fn note_resignation(node: &mut Node, seat: Seat) {
    node.notation.extend((!node.notation.is_empty()).then_some(' '));
    node.notation += &format!("{RESIGN}{seat}");
}

pub(crate) struct Grower {
    tree: Tree,
    /// At the end of `path`.
    game: Game,
    /// The nodes from the root to the latest.
    path: Vec<usize>,
    /// What to say at a choice of colour that the record leaves out, as pente.org's do.
    swaps: bool,
    /// The letter that the record uses for the ninth column.
    ninth_column: Option<char>,
    /// For the next move, which begins a variation.
    preface: Option<String>,
}

impl Grower {
    pub fn new(start: Game, swaps: bool) -> Grower {
        let (tree, path) = (Tree::default(), vec![Tree::ROOT]);
        Grower { tree, game: start, path, swaps, ninth_column: None, preface: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The latest node.
    pub fn node(&mut self) -> &mut Node {
        &mut self.tree[self.path[self.path.len() - 1]]
    }

    /// Whether a variation has begun, and has no move yet.
    pub fn is_at_fork(&self) -> bool {
        self.preface.is_some()
    }

    pub fn comment(&mut self, text: &str) {
        match &mut self.preface {
            Some(preface) => crate::tree::append(preface, text),
            None => self.node().add_comment(text),
        }
    }

    pub fn play(&mut self, text: &str) -> Result<(), Message> {
        if let Some(seat) = leaver(&self.game, text).transpose()? {
            if self.is_at_fork() {
                return Err(Message::new("record-empty-variation"));
            }
            self.game.resign(seat);
            note_resignation(self.node(), seat);
            return Ok(());
        }
        // Word processors turn hyphens into dashes.
        let text = &text.replace('–', "-");
        let choice = if self.swaps { "swap" } else { "keep" };
        let notation = match self.game.check(text) {
            Err(_) if self.game.check(choice).is_ok() => {
                self.add(choice.to_owned())?;
                self.game.check(text)
            }
            checked => checked,
        };
        self.add(notation.map_err(|refusal| refusal.message())?)?;
        self.check_lettering(text)
    }

    fn add(&mut self, notation: String) -> Result<(), Message> {
        if self.tree.nodes().len() > MAX_MOVES {
            return Err(Message::new("record-many-moves").with("most", MAX_MOVES));
        }
        self.game.play(&notation).map_err(|refusal| refusal.message())?;
        let node = self.tree.add(self.path[self.path.len() - 1], notation);
        self.tree[node].preface = self.preface.take().unwrap_or_default();
        self.path.push(node);
        Ok(())
    }

    /// Where I stands for J, a record with both must have lettered its columns some third way.
    fn check_lettering(&mut self, text: &str) -> Result<(), Message> {
        let letter = text.chars().next().map(|letter| letter.to_ascii_uppercase());
        let Some(letter) = letter.filter(|letter| "IJ".contains(*letter)) else { return Ok(()) };
        let has_ninth_column = self.node().notation.starts_with('J');
        if has_ninth_column && *self.ninth_column.get_or_insert(letter) != letter {
            return Err(Message::new("record-mixed-columns"));
        }
        Ok(())
    }

    /// Goes back to the position after so many moves, and gives the nodes that it left.
    pub fn back_to(&mut self, plies: usize) -> Vec<usize> {
        if let Some(preface) = self.preface.take() {
            self.node().add_comment(&preface);
        }
        self.game.rewind(plies);
        self.path.split_off(plies + 1)
    }

    /// Makes the next move begin a variation.
    pub fn fork(&mut self) {
        self.preface.get_or_insert_default();
    }

    /// Goes on along nodes that [`back_to`](Grower::back_to) left.
    pub fn resume(&mut self, nodes: impl IntoIterator<Item = usize>) {
        for node in nodes {
            play_step(&mut self.game, &self.tree[node].notation).expect("it was played before");
            self.path.push(node);
        }
    }

    /// The tree, and the game at the end of its main line.
    pub fn finish(mut self) -> (Tree, Game) {
        let main_line: Vec<usize> = self.tree.main_line().collect();
        let shared = self.path.iter().zip(&main_line).take_while(|(own, main)| own == main).count();
        self.back_to(shared - 1);
        self.resume(main_line[shared..].iter().copied());
        (self.tree, self.game)
    }
}
