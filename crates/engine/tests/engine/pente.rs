use std::thread;

use fastrand::Rng;
use kavics_engine::{Engine, Limits, Proven};
use kavics_rules::{Game, Seat, Spec, catalogue};

use crate::{game, level, think};

/// Dark has three pairs, and J11 takes two more.
const EXAMPLE: &str = "K10 H12 C14 D14 J11 E14 J8 G13 F14 L9 H8 H12 M11 K8 O9 L8 M8 K10 G15 J9 L13 J10 F10 N7 L5 O6 H16 J12 N4 D14";

/// The position after `moves`, with another mover or other tallies.
fn altered(spec: &str, moves: &str, mover_and_tallies: &str) -> Game {
    let played = game(spec, moves);
    let text = format!("{} {mover_and_tallies}", played.position_text().split(' ').next().unwrap());
    played.spec().start_from(Some(&text)).unwrap()
}

#[test]
fn it_takes_a_win_by_captures() {
    let thought = think(&game("pente", EXAMPLE), 1);
    assert_eq!((thought.best(), thought.proven), ("J11", Some(Proven::Win { plies: 1 })));
}

#[test]
fn it_answers_two_fours_with_a_capture() {
    let mut game = altered("pente", EXAMPLE, "2 6-0");
    game.play("J11").unwrap();
    assert_eq!(think(&game, 20_000).best(), "L11");
}

#[test]
fn at_eight_stones_it_saves_a_pair_before_it_stops_a_three() {
    let game = altered("pente:opening=free", "A1 B1 K10 C1 L10 T19 M10", "2 8-0");
    assert_eq!(think(&game, 20_000).best(), "D1");
}

#[test]
fn it_breaks_a_five_and_knows_that_a_breakable_one_has_not_won() {
    let line = "F10 K12 G10 A1 H10 A4 K11 A7 J10 E10";
    assert_eq!(
        think(&game("pente:opening=free", line), 5_000).proven,
        Some(Proven::Win { plies: 1 })
    );
    let mut game = game("boat-pente:opening=free", line);
    assert_ne!(think(&game, 5_000).proven, Some(Proven::Win { plies: 1 }));
    game.play("K10").unwrap();
    assert_eq!(think(&game, 5_000).best(), "K9");
}

#[test]
fn it_spends_a_pair_when_nothing_else_keeps_the_tally_from_winning() {
    let game =
        altered("pente:opening=free,choice=yes", "A1 B1 A19 C1 K10 B19 L10 C19 T5 J10", "2 8-0");
    assert_eq!(think(&game, 20_000).best(), "M10/1");
}

#[test]
fn it_gives_up_a_pair_so_that_the_five_can_be_broken() {
    let position =
        "19/19/14ooo2/19/19/19/6x2o9/6xox10/7x11/4oxxxx1o8/7o3o7/11o7/11x7/19/19/19/19/19/19 2 6-8";
    let game = game("pente:breakable=yes", "").spec().start_from(Some(position)).unwrap();
    assert_eq!(think(&game, 50_000).best(), "J11");
}

#[test]
fn it_takes_the_better_colour() {
    assert_eq!(think(&game("d-pente", "K10 A1 L11"), 20_000).best(), "keep");
    assert_eq!(think(&game("d-pente-org", "K10 A1 L11 T19"), 20_000).best(), "swap");
    assert_eq!(think(&game("d-pente-org", "A1 K10 T19 M10"), 20_000).best(), "keep");
    assert_eq!(think(&game("swap2-pente", "A1 K10 T19"), 20_000).best(), "keep");
}

#[test]
fn without_a_book_the_openings_that_it_offers_are_even_and_vary() {
    for spec in ["d-pente:size=15", "dk-pente", "swap2-pente:captures=triples"] {
        let offer = |seed: u64| {
            let limits = Limits::nodes(150_000).seeded(seed);
            let mut game = kavics_engine::start(&spec.parse().unwrap(), None, &limits).unwrap();
            while game.check("keep").is_err() {
                let thought = Engine::new().think(&game, &limits).unwrap();
                game.play(thought.best()).unwrap();
            }
            game
        };
        let games = [1, 2, 3, 4, 5].map(offer);
        let chooser_scores = games.iter().map(|game| think(game, 60_000).chance).sum::<f32>() / 5.0;
        assert!(chooser_scores < 0.72, "{spec}: {chooser_scores}");
        assert!(games[0].key() != games[1].key() && games[1].key() != games[2].key());
    }
}

#[test]
fn a_lost_engine_resists_and_a_winning_one_finishes() {
    // Dark has a four and an open three: blocking the four lasts longest.
    let mut game = game("pente:opening=free", "A1 T19 B1 T17 K10 T15 C1 R19 L10 R17 M10 R15 D1");
    let thought = think(&game, 50_000);
    assert_eq!((thought.best(), thought.proven), ("E1", Some(Proven::Loss { plies: 4 })));
    for _ in 0..4 {
        game.play(think(&game, 50_000).best()).unwrap();
    }
    assert_eq!(game.turn().outcome().unwrap().winner, Some(Seat::FIRST));
}

#[test]
fn its_whole_line_is_legal_in_every_game_on_empty_and_crowded_boards() {
    let rng = &mut Rng::with_seed(1);
    for spec in catalogue::presets() {
        let small: Spec = spec
            .with_all(&[("size", "7"), ("stones", "8")])
            .or(spec.with("size", "15"))
            .unwrap_or(spec);
        let mut game = game(&small.to_string(), "");
        while let Some(text) = game.random_move(rng).filter(|_| game.plies() < 220) {
            if game.plies() < 7 || rng.u8(..10) == 0 {
                let limits =
                    if rng.bool() { level(rng.u8(1..=5)) } else { Limits::nodes(rng.u64(1..500)) };
                let line =
                    Engine::new().think(&game, &limits.seeded(rng.u64(..))).unwrap().line.join(" ");
                game.clone()
                    .play_line(&line)
                    .unwrap_or_else(|error| panic!("{error}: {line} in {game:?}"));
            }
            game.play(&text).unwrap();
        }
    }
}

#[test]
fn a_search_keeps_to_its_nodes_and_repeats_itself() {
    let game = game("pente", "K10 L9 N10 N11 L12");
    let [first, second] = [(); 2].map(|()| think(&game, 30_000));
    assert_eq!((first.nodes, &first.line), (30_000, &second.line));
}

#[test]
fn an_endless_search_on_several_threads_ends_when_it_is_stopped() {
    for spec in ["pente", "d-pente", "pente-party", "gomoku"] {
        let (game, limits) = (game(spec, "K10 L9"), Limits { helpers: 2, ..Limits::default() });
        thread::scope(|scope| {
            let search = scope.spawn(|| Engine::new().think(&game, &limits).unwrap());
            limits.stop.request();
            assert!(game.check(search.join().unwrap().best()).is_ok());
        });
    }
}

#[test]
fn it_accepts_an_early_draw_only_when_it_is_lost() {
    let accepts = |moves: &str| {
        [Seat::FIRST, Seat::SECOND].map(|seat| {
            Engine::new().accepts_draw(&game("pente", moves), seat, &Limits::nodes(5_000))
        })
    };
    assert_eq!(
        (accepts("K10 K9"), accepts("K10 A1 L10 A3 M10 A5")),
        ([false, false], [false, true])
    );
}

#[test]
fn among_three_it_builds_no_overline_and_takes_an_exact_row() {
    let line = "A1 T19 T1 B1 T17 T3 C1 T15 T5 E1 R19 R1 F1 R17 R3";
    assert_ne!(think(&game("pente-party:opening=free,duty=no", line), 300).best(), "D1");
    let four = game("pente-party:opening=free,duty=no,row=4", "A1 T19 T1 B1 T17 T3 C1 T15 T5");
    assert_eq!(think(&four, 1).best(), "D1");
}
