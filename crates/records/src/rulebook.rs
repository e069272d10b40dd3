//! The rules pages: Markdown with diagrams that are played out by the rules themselves.
//!
//! A diagram is a fenced `diagram` block of `key: value` lines:
//!
//! | Key | Value |
//! |---|---|
//! | `game` | A spec |
//! | `position` | Where to start, if not at the start |
//! | `moves` | Played from there |
//! | `from` | The first number of moves to show, if the reader can step through them |
//! | `show` | Two opposite corners of the part of the board to show |
//! | `ring` | Points to draw attention to |
//! | `caption` | Plain text |

use kavics_rules::catalogue::Family;
use kavics_rules::view::{Board, Mark, MarkKind, View};
use kavics_rules::{Game, Spec};
use kavics_text::Lang;

pub enum Block {
    Markdown(String),
    Diagram(Diagram),
}

pub struct Diagram {
    pub game: Game,
    /// The board, cut down to the part that is shown.
    pub board: Board,
    pub first_ply: usize,
    pub caption: String,
    rings: Vec<String>,
}

impl Diagram {
    /// The position after `ply` moves.
    pub fn view(&self, ply: usize) -> View {
        let mut view = self.game.view_at(ply);
        let rings = self.rings.iter().filter(|_| ply == self.first_ply);
        view.marks.extend(
            rings.map(|point| Mark { kind: MarkKind::Threat, points: vec![point.clone()] }),
        );
        view
    }
}

pub fn page(family: &Family, lang: Lang) -> Vec<Block> {
    let source = lang.rules_page(family.name()).expect("every family has a rules page");
    // Fences open and close in turn, so every other piece is a diagram.
    let block = |(index, piece): (usize, &str)| match index % 2 {
        0 => Block::Markdown(piece.to_owned()),
        _ => {
            Block::Diagram(diagram(piece).unwrap_or_else(|| panic!("a diagram is wrong: {piece}")))
        }
    };
    source.split("```").enumerate().map(block).collect()
}

/// The value in the first `key: value` line of `text` that has this key.
pub fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(':')?.trim()))
}

fn diagram(source: &str) -> Option<Diagram> {
    let field = |key: &str| field(source, key);
    let mut game = field("game")?.parse::<Spec>().ok()?.start_from(field("position")).ok()?;
    game.play_line(field("moves").unwrap_or_default()).ok()?;
    let board = match field("show").and_then(|corners| corners.split_once(' ')) {
        Some((one, other)) => game.board().cropped(one, other)?,
        None => game.board(),
    };
    Some(Diagram {
        board,
        first_ply: field("from").map_or(Some(game.plies()), |ply| ply.parse().ok())?,
        caption: field("caption")?.to_owned(),
        rings: field("ring").unwrap_or_default().split_whitespace().map(str::to_owned).collect(),
        game,
    })
}
