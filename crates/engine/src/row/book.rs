//! Opening books: positions with their best moves, as `cargo lab book` grows them.
//!
//! A line is a position's [key](Page::key), then moves with the mover's chances in percent:
//! `K10 K9: N10 58.2, N8 57.0`. It is looked up as text, so a book takes no time to load.

use std::fmt;

use fastrand::Rng;
use kavics_rules::grid::{Point, Shape};
use kavics_rules::pente::{Breakable, Captures, Move, Pente, Position, Step};
use kavics_rules::{Game, Rules, Side};

use super::Placing;

/// A move whose log-odds are further below the best's is never played, and one near that seldom.
const LEEWAY: f32 = 1.6;

/// The mover's chance in an even start is within this of a half.
const EVEN: f32 = 0.08;

/// No book goes further.
const MOST_STONES: usize = 20;

/// One line of a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub key: String,
    /// The best first.
    pub moves: Vec<(String, f32)>,
}

impl Page {
    /// The stones of the position's least image, dark and light in turn and each from the centre
    /// outwards; and the symmetries that give that image. `None` after a capture.
    pub fn key(rules: &Pente, position: &Position) -> Option<(String, Vec<usize>)> {
        let (grid, stones) = (rules.grid(), position.stones().iter().collect::<Vec<_>>());
        let lights = stones.iter().filter(|&&(_, side)| side == Side::SECOND).count();
        let is_plain = Side::all(2).all(|side| position.tally(side) == 0)
            && stones.len() == 2 * lights + position.mover().index();
        let image = |symmetry: usize| -> Vec<Point> {
            let mut image: Vec<_> = stones
                .iter()
                .map(|&(point, side)| (side, grid.transform(point, symmetry)))
                .collect();
            image.sort_by_key(|&(side, point)| {
                (side.index(), grid.distance(grid.centre(), point), point)
            });
            let darks = stones.len() - lights;
            (0..stones.len()).map(|turn| image[turn % 2 * darks + turn / 2].1).collect()
        };
        let images: Vec<_> = (is_plain && stones.len() <= MOST_STONES)
            .then(|| (0..grid.symmetries()).map(image).collect())?;
        let least = images.iter().min()?;
        let names: Vec<String> = least.iter().map(Point::to_string).collect();
        Some((
            names.join(" "),
            (0..images.len()).filter(|&symmetry| images[symmetry] == *least).collect(),
        ))
    }

    /// The legal move that `symmetry` turns into the one that a page lists as `notation`.
    pub fn original(
        rules: &Pente,
        position: &Position,
        notation: &str,
        symmetry: usize,
    ) -> Option<Move> {
        let image = rules.read_move(notation).ok()?;
        rules.moves(position).into_iter().find(|&mv| rules.transform_move(mv, symmetry) == image)
    }

    pub fn read(line: &str) -> Option<Page> {
        let (key, moves) = line.split_once(": ")?;
        let read = |text: &str| {
            let (notation, percent) = text.split_once(' ')?;
            Some((notation.to_owned(), percent.parse::<f32>().ok()? / 100.0))
        };
        Some(Page {
            key: key.to_owned(),
            moves: moves.split(", ").map(read).collect::<Option<_>>()?,
        })
    }

    pub fn chance(&self) -> f32 {
        self.moves[0].1
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<String> = self
            .moves
            .iter()
            .map(|(notation, chance)| format!("{notation} {:.1}", 100.0 * chance))
            .collect();
        write!(f, "{}: {}", self.key, moves.join(", "))
    }
}

/// What the book has for the present position: moves with their mover's chances, the best first.
pub fn book_moves(game: &Game) -> Vec<(String, f32)> {
    let moves = Placing::of(game)
        .filter(|_| game.turn().seat().is_some())
        .and_then(|Placing { rules, position, .. }| Book::of(&rules)?.moves(&position));
    moves.into_iter().flatten().map(|(forms, chance)| (forms[0].to_string(), chance)).collect()
}

pub(super) struct Book<'a> {
    rules: &'a Pente,
    text: &'static str,
}

impl<'a> Book<'a> {
    /// The book for these rules, whatever their opening.
    pub fn of(rules: &'a Pente) -> Option<Book<'a>> {
        let text = match (rules.breakable(), rules.has_choice()) {
            (Breakable::No, false) => include_str!("../../books/pente.txt"),
            (Breakable::Yes, true) => include_str!("../../books/pente-mtte.txt"),
            _ => return None,
        };
        let board = (rules.grid().shape(), rules.grid().size(), rules.captures());
        (board == (Shape::Square, 19, Captures::Pairs)).then_some(Book { rules, text })
    }

    /// The moves of a position's page, the best first. Each is given in all the forms that the
    /// position's own symmetry makes alike.
    fn moves(&self, position: &Position) -> Option<Vec<(Vec<Move>, f32)>> {
        let (key, symmetries) = Page::key(self.rules, position)?;
        // Before the third stone, a book is right only for the tournament rule that it was grown by.
        if key.split(' ').count() < 3
            && self.rules.steps_left(position).last() != Some(&Step::Distant)
        {
            return None;
        }
        let is_its =
            |line: &&str| line.strip_prefix(&key).is_some_and(|rest| rest.starts_with(':'));
        let page = Page::read(self.text.lines().find(is_its)?)?;
        let forms = |(notation, chance): &(String, f32)| {
            let turned =
                symmetries.iter().map(|&it| Page::original(self.rules, position, notation, it));
            Some((turned.collect::<Option<_>>()?, *chance))
        };
        page.moves.iter().map(forms).collect()
    }

    /// One of the best moves, by lot, with its chance.
    pub fn choose(&self, position: &Position, rng: &mut Rng) -> Option<(Move, f32)> {
        let moves = self.moves(position)?;
        let log_odds = |chance: f32| ((chance + 0.001) / (1.001 - chance)).ln();
        let best = log_odds(moves.first()?.1);
        let appeal = |chance: f32| (log_odds(chance) - best + LEEWAY).max(0.0).powi(2);
        // The greatest of these falls to each move in proportion to its appeal.
        let lots = moves.iter().map(|entry| (entry, appeal(entry.1) / -rng.f32().ln()));
        let ((forms, chance), _) = lots.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((*rng.choice(forms)?, *chance))
    }

    /// The starts of so many stones in which neither side is better, each turned every way.
    pub fn even_starts(&self, stones: usize) -> Vec<Vec<Move>> {
        let is_even = |page: &Page| {
            page.key.split(' ').count() == stones && (page.chance() - 0.5).abs() <= EVEN
        };
        let images = |page: Page| {
            let turned = move |symmetry: usize| {
                let turn = |name| {
                    Some(self.rules.transform_move(self.rules.read_move(name).ok()?, symmetry))
                };
                page.key.split(' ').map(turn).collect()
            };
            (0..self.rules.symmetries()).filter_map(turned)
        };
        self.text.lines().filter_map(Page::read).filter(is_even).flat_map(images).collect()
    }
}
