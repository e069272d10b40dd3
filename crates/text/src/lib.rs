//! Everything that Kavics says, in English and Hungarian.
//!
//! Other crates produce a [`Message`], which has no language until it is shown.
//!
//! ```
//! use kavics_text::{Lang, Message};
//!
//! let side = Message::new("pente-side-1");
//! let status = Message::new("to-move").with("side", side);
//! assert_eq!(status.to_string(), "Dark to move");
//! assert_eq!(status.text(Lang::Hungarian), "Sötét következik");
//! ```

mod lang;
mod message;

pub use lang::Lang;
pub use message::{Arg, Message};
