//! The messages between a browser and the server. The browser's types are generated from these.
//!
//! Points go by their names, and all text is in the visitor's language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

macro_rules! messages {
    ($direction:ident: $($item:item)*) => {
        $(
            #[derive($direction)]
            #[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "wire.d.ts"))]
            $item
        )*
    };
}

messages! { Deserialize:
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Request {
        /// `number` is that of the snapshot that the action answers.
        Act { number: u32, action: Action },
        Hint,
        /// Asks for the value of each move, in a solved game.
        Values,
        /// Asks for the position after so many moves.
        Look { ply: usize },
        /// Asks for a snapshot.
        Sync,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Action {
        Move { notation: String },
        Undo,
        Resign,
        AgreeDraw,
        DeclineDraw,
    }
}

messages! { Serialize:
    /// Each carries the number of events so far, by which a browser notices that it missed one.
    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum Reply {
        Snapshot(Box<Snapshot>),
        Heartbeat { number: u32 },
        /// A snapshot follows.
        Refused { number: u32, reason: String },
        Hint { number: u32, choice: Choice, text: String },
        Values { number: u32, verdicts: Vec<Verdict> },
        Frame { number: u32, frame: Box<Frame> },
    }

    /// All that a browser needs to show a game.
    #[serde(rename_all = "camelCase")]
    pub struct Snapshot {
        pub number: u32,
        pub frame: Frame,
        pub moves: Vec<String>,
        /// How the list shows the moves that are words, such as `pass`.
        pub words: BTreeMap<String, String>,
        /// Empty unless the move is the visitor's to make.
        pub choices: Vec<Choice>,
        /// The symbol of the piece that a choice would place.
        pub placing: Option<String>,
        pub is_over: bool,
        pub is_thinking: bool,
        pub can_undo: bool,
        /// What to ask before resigning, if the visitor can.
        pub resign_question: Option<String>,
        pub can_offer_draw: bool,
        /// An offer of a draw that the visitor has to answer.
        pub draw_question: Option<String>,
    }

    /// One position, and the move that led to it.
    pub struct Frame {
        pub ply: usize,
        /// The symbol on each point that has a piece.
        pub pieces: BTreeMap<String, String>,
        /// What each symbol is called.
        pub names: BTreeMap<String, String>,
        pub marks: Vec<Mark>,
        pub players: Vec<Player>,
        pub status: String,
        pub note: Option<String>,
        /// Where the move ended.
        pub last: Option<String>,
        pub travelled: Vec<String>,
        pub vanished: Vec<String>,
        /// The move in words.
        pub story: Option<String>,
    }

    pub struct Mark {
        pub kind: String,
        pub points: Vec<String>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Player {
        pub name: String,
        pub side: String,
        pub symbol: String,
        pub counters: Vec<Counter>,
        pub is_to_move: bool,
        pub is_winner: bool,
        pub has_left: bool,
    }

    pub struct Counter {
        pub count: u8,
        pub goal: u8,
        pub text: String,
    }

    /// A legal move.
    #[serde(rename_all = "camelCase")]
    pub struct Choice {
        pub notation: String,
        pub taps: Vec<String>,
        pub label: Option<String>,
        /// A point to tap instead of the label.
        pub label_point: Option<String>,
    }

    /// What a move leads to, with best play. The best moves come first.
    pub struct Verdict {
        pub choice: Choice,
        /// `win`, `draw` or `loss`.
        pub value: String,
        /// How many moves the winner still needs, where that is known exactly.
        pub moves: Option<u32>,
        pub text: String,
    }

    /// Where each point is, in the units of the board's picture.
    pub struct Geometry {
        pub points: BTreeMap<String, (f32, f32)>,
    }
}
