//! Games on paper: records in PGN and SGF, boards as SVG, and the diagrams of the rules pages.
//!
//! ```
//! let text = "[Game \"Pente\"]\n\n1. K10 L10 2. A1 (2. N10! {safer}) M10 3. N10";
//! let record = kavics_records::read(text, &"pente".parse()?).next().expect("there is a game")?;
//! assert_eq!(record.game.view().counts("captured"), [2, 0]);
//! assert!(kavics_records::pgn::write(&record).contains("(2. N10! {safer})"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
mod format;
mod grower;
pub mod openings;
pub mod pgn;
pub mod picture;
mod record;
pub mod rulebook;
mod scanner;
pub mod sgf;
mod tags;
mod tree;

pub use error::ReadError;
pub use file::{Document, MAX_FILE_BYTES, read_bytes, read_text, unpack};
pub use format::{Format, read};
pub use grower::{MAX_MOVES, MAX_NESTING, play_step};
pub use record::{Header, Record, Score};
pub use tags::{MAX_TAGS, Tags};
pub use tree::{Glyph, Node, Tree};
