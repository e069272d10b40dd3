//! The explorer, the editor, the trainer and imports.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::analysis::Line;
use super::{Choice, Scene};

messages! { Deserialize:
    pub struct Inquiry {
        pub line: Line,
        pub source: Source,
        /// The fields of the form, as they were typed.
        pub filter: BTreeMap<String, String>,
        /// How many of the games to list.
        pub games: usize,
    }

    #[derive(Clone, Copy, PartialEq, Eq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Source {
        Book,
        Played,
        Imported,
    }

    pub struct Layout {
        pub game: String,
        /// The symbol on each point that has a piece.
        pub pieces: BTreeMap<String, String>,
        pub mover: usize,
        pub dials: Vec<u8>,
    }

    pub struct Try {
        /// The moves of both sides so far.
        pub line: Vec<String>,
        pub deed: Deed,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Deed {
        Move { notation: String },
        /// Asks what kind of move to look for.
        Nudge,
        /// Asks for the move.
        Hint,
    }
}

messages! { Serialize:
    #[serde(rename_all = "camelCase")]
    pub struct Exploration {
        pub summary: String,
        pub moves: Vec<Sequel>,
        pub games: Vec<Example>,
        pub has_more_games: bool,
    }

    pub struct Sequel {
        pub notation: String,
        /// The book counts no games.
        pub games: Option<u32>,
        /// Side 1's wins, draws and side 2's wins, as shares of the games that have a result.
        pub shares: [f32; 3],
        pub text: String,
    }

    pub struct Example {
        pub address: String,
        pub players: [String; 2],
        pub result: String,
        pub date: String,
    }

    pub struct Arranged {
        pub position: String,
        /// Why it cannot be played from.
        pub fault: Option<String>,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Feedback {
        /// `verdict` is `wrong`, `right` or `solved`. There is a scene after each of `moves`.
        Played { verdict: String, moves: Vec<String>, scenes: Vec<Scene>, text: String },
        Hint { choice: Option<Choice>, text: String },
    }

    /// One line of the answer to an import.
    #[serde(rename_all = "camelCase")]
    pub struct ImportNews {
        /// From 0 to 1.
        pub share: f32,
        pub summary: String,
        /// Those that are new since the last line.
        pub complaints: Vec<String>,
        /// Where the game is, if the file held just one.
        pub address: Option<String>,
        pub is_done: bool,
        pub has_failed: bool,
    }
}
