//! PGN as pente.org and BrainKing write it, and as Kavics extends it to every game.
//!
//! `Player N Name` and the result go by side, so after a swap player 1 is the one who ended up
//! with side 1. Kavics adds the tags `Rules` (a spec) and `Position`, writes `keep` and `swap` as
//! moves, and among three or more writes `Resign:SEAT` where a seat left.

mod dialect;
mod lexer;
mod reader;
mod rings;
mod writer;

pub(crate) use lexer::bare_move;
pub use reader::read;
pub use writer::{write, write_for_pente_org};
