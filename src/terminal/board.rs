use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use kavics_rules::view::{Board, Figure, MarkKind, Place, View};
use kavics_rules::{Game, MAX_SEATS, Seat};

use crate::output::Output;

const WOOD: Style = Style::new().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(179))));
const INK: u8 = 94;
const ALERT: u8 = 160;

/// Each side's letter where there is no colour, and its sign and colour where there is.
const PIECES: [(char, char, u8); MAX_SEATS] = [
    ('X', '●', 16),
    ('O', '●', 231),
    ('C', '▲', 160),
    ('D', '■', 20),
    ('E', '◆', 22),
    ('F', '★', 226),
    ('G', '✚', 91),
    ('H', '▬', 202),
    ('I', '◎', 30),
];

/// The board, each side with its counters, and the status.
pub fn draw_game(game: &Game, output: &Output) -> String {
    let (view, change) = (game.view(), game.change_at(game.plies()));
    let mut text = draw_board(&game.board(), &view, change.destination(), output);
    for (seat, player) in Seat::all(game.seats()).zip(&view.players) {
        let (sign, colour) = piece(player.figure, output);
        let (style, pointer) =
            (ink(colour), if game.turn().seat() == Some(seat) { '>' } else { ' ' });
        let counters = player.counters.iter().map(|counter| counter.text.text(output.lang));
        let name = player.name.text(output.lang);
        text += &format!(
            "\n{pointer} {seat} {style} {sign} {style:#} {name:<10}{}",
            counters.collect::<Vec<_>>().join(", ")
        );
    }
    let note = view.note.map(|note| format!(". {}", note.text(output.lang))).unwrap_or_default();
    let bold = Style::new().bold();
    format!("{text}\n\n{bold}{}{bold:#}{note}", view.status.text(output.lang))
}

/// Ends with a line break.
pub fn draw_board(board: &Board, view: &View, last: Option<&String>, output: &Output) -> String {
    let mut canvas = Canvas::new(board);
    for spot in &board.points {
        canvas.put(spot.place, 0, (if board.stars.contains(&spot.place) { '+' } else { '·' }, INK));
    }
    for label in &board.labels {
        label
            .name
            .chars()
            .rev()
            .zip(0..)
            .for_each(|(letter, back)| canvas.put(label.place, -back, (letter, INK)));
    }
    let mut put = |point: &String, offset: i32, sign: (char, u8)| {
        board.place(point).map(|place| canvas.put(place, offset, sign))
    };
    for mark in &view.marks {
        for point in &mark.points {
            match mark.kind {
                MarkKind::Barred => put(point, 0, ('-', INK)),
                MarkKind::Threat | MarkKind::Win => put(point, 1, ('*', ALERT)),
            };
        }
    }
    for it in &view.pieces {
        put(&it.point, 0, piece(it.figure, output));
    }
    if let Some(point) = last {
        put(point, -1, ('(', ALERT));
        put(point, 1, (')', ALERT));
    }
    canvas.text(output.has_colour)
}

fn piece(figure: Figure, output: &Output) -> (char, u8) {
    let (letter, sign, colour) = PIECES[figure.side.index()];
    (if output.has_colour { sign } else { letter }, colour)
}

fn ink(colour: u8) -> Style {
    WOOD.fg_color(Some(Ansi256Color(colour).into()))
}

/// Characters with their colours. Each height of the board that holds anything is one row.
struct Canvas {
    rows: BTreeMap<i32, Vec<(char, u8)>>,
    left: f32,
    width: usize,
}

impl Canvas {
    /// A character is about half as wide as it is high.
    const COLUMNS_A_STEP: f32 = 2.0;

    fn new(board: &Board) -> Canvas {
        let (low, high) = board.bounds();
        let left = low.x - 2.0;
        Canvas {
            rows: BTreeMap::new(),
            left,
            width: ((high.x + 1.5 - left) * Canvas::COLUMNS_A_STEP) as usize,
        }
    }

    fn put(&mut self, place: Place, offset: i32, sign: (char, u8)) {
        let row = self
            .rows
            .entry((place.y * 10.0).round() as i32)
            .or_insert_with(|| vec![(' ', INK); self.width]);
        row[(((place.x - self.left) * Canvas::COLUMNS_A_STEP).round() as i32 + offset) as usize] =
            sign;
    }

    fn text(&self, has_colour: bool) -> String {
        let mut text = String::new();
        for row in self.rows.values() {
            for stretch in row.chunk_by(|a, b| a.1 == b.1) {
                let style = if has_colour { ink(stretch[0].1) } else { Style::new() };
                text += &format!(
                    "{style}{}{style:#}",
                    stretch.iter().map(|&(sign, _)| sign).collect::<String>()
                );
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}
