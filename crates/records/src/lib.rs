//! Games on paper: records in PGN, boards as SVG, and the diagrams of the rules pages.
//!
//! ```
//! use kavics_records::pgn;
//!
//! let text = "[Game \"Pente\"]\n\n1. K10 L10 2. A1 M10 3. N10";
//! let record = pgn::read(text, &"pente".parse()?).next().expect("there is a game")?;
//! assert_eq!(record.game.view().counts("captured"), [2, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
pub mod openings;
pub mod pgn;
pub mod picture;
pub mod rulebook;

pub use error::ReadError;
pub use file::{MAX_FILE_BYTES, read_text};
