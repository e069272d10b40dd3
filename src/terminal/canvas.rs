use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use kavics_rules::view::{Board, Look, Place};

const WOOD: Ansi256Color = Ansi256Color(179);

pub fn ink(colour: u8) -> Style {
    Ansi256Color(colour).on(WOOD)
}

/// Characters with their colours, which a board's places are scaled onto.
pub struct Canvas {
    rows: BTreeMap<i32, Vec<(char, u8)>>,
    origin: Place,
    /// Columns and rows to a unit of the board.
    scale: (f32, f32),
    width: usize,
    /// A small board is spread out, so that its lines can be drawn. Jasir's cross too much.
    is_ruled: bool,
}

impl Canvas {
    pub fn new(board: &Board) -> Canvas {
        let (origin, high) = board.bounds();
        let least_gap = |coordinate: fn(&Place) -> f32| {
            let mut values: Vec<f32> = board.places().map(|place| coordinate(&place)).collect();
            values.sort_by(f32::total_cmp);
            values
                .array_windows()
                .map(|[a, b]| b - a)
                .filter(|&gap| gap > 0.01)
                .fold(f32::MAX, f32::min)
        };
        let is_ruled = !board.lines.is_empty() && ![Look::Wood, Look::Steppe].contains(&board.look);
        let rows = if is_ruled { 2.0 } else { 1.0 } / least_gap(|place| place.y);
        // A character is about half as wide as it is high.
        let columns = if is_ruled {
            (2.0 * rows).max(if board.names_its_points() { 4.5 } else { 0.0 })
        } else {
            2.0 / least_gap(|place| place.x).max(1.0)
        };
        let origin = Place { x: origin.x - (4.0 / columns).max(1.5), ..origin };
        let width = ((high.x + 1.0 - origin.x) * columns) as usize + 2;
        Canvas { rows: BTreeMap::new(), origin, scale: (columns, rows), width, is_ruled }
    }

    fn cell(&self, place: Place) -> (i32, i32) {
        (
            ((place.x - self.origin.x) * self.scale.0).round() as i32,
            ((place.y - self.origin.y) * self.scale.1).round() as i32,
        )
    }

    pub fn write(&mut self, place: Place, offset: i32, text: &str, colour: u8) {
        let (column, row) = self.cell(place);
        text.chars()
            .zip(column + offset..)
            .for_each(|(sign, column)| self.put(column, row, (sign, colour)));
    }

    pub fn line(&mut self, from: Place, to: Place, colour: u8) {
        let ((left, top), (right, bottom)) = (self.cell(from), self.cell(to));
        let (across, down) = (right - left, bottom - top);
        let (sign, steps) = match (across.signum(), down.signum()) {
            (_, 0) => ('─', across.abs()),
            (0, _) => ('│', down.abs()),
            (x, y) => (if x == y { '╲' } else { '╱' }, down.abs()),
        };
        for step in 1..if self.is_ruled { steps } else { 0 } {
            self.put(left + across * step / steps, top + down * step / steps, (sign, colour));
        }
    }

    fn put(&mut self, column: i32, row: i32, sign: (char, u8)) {
        let row = self.rows.entry(row).or_insert_with(|| vec![(' ', 0); self.width]);
        if let Some(cell) = row.get_mut(column as usize) {
            *cell = sign;
        }
    }

    /// Rows that hold nothing are left out.
    pub fn text(&self, has_colour: bool) -> String {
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
