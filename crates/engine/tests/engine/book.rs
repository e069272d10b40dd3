use std::collections::BTreeSet;

use kavics_engine::row::{Page, Placing};
use kavics_engine::{Engine, Limits, Thought};
use kavics_rules::view::Piece;
use kavics_rules::{Arrangement, Game};

use crate::game;

const BOOKS: [(&str, &str); 2] = [
    ("pente-tournament", include_str!("../../books/pente.txt")),
    ("pente-mtte", include_str!("../../books/pente-mtte.txt")),
];

fn from_book(game: &Game, seed: u64) -> Option<Thought> {
    let limits = Limits { book: true, ..Limits::nodes(50).seeded(seed) };
    Engine::new().think(game, &limits).filter(|thought| thought.nodes == 0)
}

fn key(game: &Game) -> String {
    let Placing { rules, position, .. } = Placing::of(game).unwrap();
    Page::key(&rules, &position).unwrap().0
}

#[test]
fn every_page_is_under_its_own_key_with_legal_moves_in_order() {
    for (spec, text) in BOOKS {
        assert!(text.lines().count() >= 300);
        for page in text.lines().map(|line| Page::read(line).unwrap()) {
            let (start, stones) = (game(spec, ""), page.key.split(' '));
            let (figures, count) = (start.kit().figures, stones.clone().count());
            let piece = |(point, &figure): (&str, _)| Piece { point: point.into(), figure };
            let pieces = stones.zip(figures.iter().cycle()).map(piece).collect();
            let position = start.compose(&Arrangement {
                pieces,
                mover: figures[count % 2].side,
                dials: vec![],
            });
            let game = start.spec().start_from(Some(&position)).unwrap();
            assert_eq!(key(&game), page.key);
            assert!(page.moves.iter().all(|(notation, _)| game.check(notation).is_ok()), "{page}");
            assert!(page.moves.is_sorted_by(|a, b| a.1 >= b.1), "{page}");
        }
    }
}

#[test]
fn games_from_the_book_vary_beyond_their_symmetry_and_stay_in_it_for_a_while() {
    for (spec, _) in BOOKS {
        let opening = |seed: u64| {
            let mut game = game(spec, "K10");
            for _ in 0..3 {
                game.play(from_book(&game, seed).unwrap().best()).unwrap();
            }
            key(&game)
        };
        let openings: BTreeSet<String> = (0..20).map(opening).collect();
        assert!(openings.len() >= 5, "{spec}: {openings:?}");
    }
}

#[test]
fn the_book_is_only_for_its_own_rules_and_only_when_asked() {
    assert!(from_book(&game("pente-tournament", "K10"), 1).is_some());
    for spec in ["pente", "g-pente", "keryo:opening=tournament", "boat-pente:opening=tournament"] {
        assert!(from_book(&game(spec, "K10"), 1).is_none(), "{spec}");
    }
    assert_eq!(crate::think(&game("pente-tournament", "K10"), 50).nodes, 50);
}

#[test]
fn offered_and_drawn_openings_are_the_books_even_ones() {
    let books = [("d-pente", 0), ("d-pente-org", 0), ("swap2-pente", 0), ("pente-mtte-2005", 1)];
    for (spec, book) in books {
        let offer = |seed: u64| {
            let limits = Limits::nodes(1).seeded(seed);
            let mut game = kavics_engine::start(&spec.parse().unwrap(), None, &limits).unwrap();
            while game.check("keep").is_err() {
                game.play(Engine::new().think(&game, &limits).unwrap().best()).unwrap();
            }
            key(&game)
        };
        let offers: BTreeSet<String> = (0..12).map(offer).collect();
        let mut pages =
            BOOKS[book].1.lines().filter_map(Page::read).filter(|page| offers.contains(&page.key));
        assert!(offers.len() >= 4 && pages.clone().count() == offers.len(), "{spec}: {offers:?}");
        assert!(pages.all(|page| (page.chance() - 0.5).abs() < 0.081), "{spec}");
    }
}
