//! Positions and pages as text.

mod board;
mod canvas;
mod markdown;

pub use board::{draw_board, draw_game};
pub use markdown::render_markdown;
