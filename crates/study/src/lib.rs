//! What a player learns from: reviews of games, puzzles, lessons and an explorer of openings.
//!
//! ```
//! use kavics_study::review::Review;
//!
//! let mut game = "pente".parse::<kavics_rules::Spec>()?.start()?;
//! game.play_line("K10 A1 L10 A3 N10 A5 T19")?;
//! let fault = Review::new(&game)?.find_map(|assessment| assessment.fault).expect("T19 is one");
//! assert_eq!((&*fault.better[0], &*fault.reason.to_string()), ("M10", "misses a win in 2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod exercise;
pub mod explorer;
pub mod lesson;
pub mod puzzle;
pub mod review;
