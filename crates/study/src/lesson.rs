//! Lessons in Pente, each a few exercises, and some of the engine's games to replay.
//!
//! `lessons.txt` has the positions, and `lessons.ftl` the words. A step is a paragraph of
//! `key: value` lines:
//!
//! | Key | Value |
//! |---|---|
//! | `lesson` | Its lesson's name |
//! | `game` | A spec, if it is not `pente` |
//! | `moves` | The game so far; or else |
//! | `dark`, `light`, `pairs` | The stones, and both tallies. Dark is to move |
//! | `goal` | What the answers do, which a test has the engine confirm |
//! | `answers` | Every right first move |

use std::sync::LazyLock;

use kavics_records::{Record, rulebook};
use kavics_rules::view::Piece;
use kavics_rules::{Arrangement, Game, Side, Spec};
use kavics_text::Message;

use crate::exercise::Exercise;

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |text| Step::read(text).unwrap_or_else(|| panic!("a step is wrong: {text}"));
    let steps: Vec<Step> = include_str!("../lessons.txt").split("\n\n").map(read).collect();
    let lessons = steps.chunk_by(|one, next| one.lesson == next.lesson);
    lessons.map(|steps| Lesson { name: steps[0].lesson, steps: steps.to_vec() }).collect()
});

/// Played by the engine against itself.
pub static ENGINE_GAMES: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let usual = "pente".parse().expect("it is a game");
    let records = kavics_records::read(include_str!("../engine-games.pgn"), &usual);
    records.collect::<Result<_, _>>().expect("the games are sound")
});

pub struct Lesson {
    pub name: &'static str,
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub struct Step {
    lesson: &'static str,
    pub goal: Goal,
    start: Game,
    answers: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To win in so many moves. All of them have to be played.
    Win(u8),
    /// To capture so many pairs.
    Capture(u8),
    /// To leave the other side no capture.
    Guard,
    /// To threaten so many different captures.
    Attack(u8),
    /// To leave the other side no win in so many moves.
    Hold(u8),
    /// To play a certain move, which the book has within so many percent of its best.
    Book(u8),
}

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Lesson> {
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    /// Steps count from 1.
    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number.checked_sub(1)?)
    }

    pub fn title(&self) -> Message {
        Message::new(format!("lesson-{}", self.name))
    }

    pub fn task(&self, step: usize) -> Message {
        Message::new(format!("lesson-{}-{step}", self.name))
    }

    /// What there is to say once the step is solved.
    pub fn moral(&self, step: usize) -> Message {
        Message::new(format!("lesson-{}-{step}-done", self.name))
    }
}

impl Step {
    fn read(text: &'static str) -> Option<Step> {
        let field = |key: &str| rulebook::field(text, key);
        let words =
            |key: &str| field(key).unwrap_or_default().split_whitespace().map(str::to_owned);
        let spec: Spec = field("game").unwrap_or("pente").parse().ok()?;
        let mut start = spec.start().ok()?;
        if field("moves").is_none() {
            let sides = ["dark", "light"].into_iter().zip(start.kit().figures);
            let pieces = sides
                .flat_map(|(key, figure)| words(key).map(move |point| Piece { point, figure }));
            let dials = words("pairs").map(|pairs| pairs.parse().ok()).collect::<Option<_>>()?;
            let position =
                start.compose(&Arrangement { pieces: pieces.collect(), mover: Side::FIRST, dials });
            start = spec.start_from(Some(&position)).ok()?;
        }
        start.play_line(field("moves").unwrap_or_default()).ok()?;
        let (name, number) = field("goal")?.split_once(' ').unwrap_or((field("goal")?, "0"));
        let goal = match (name, number.parse().ok()?) {
            ("win", moves) => Goal::Win(moves),
            ("capture", pairs) => Goal::Capture(pairs),
            ("guard", _) => Goal::Guard,
            ("attack", captures) => Goal::Attack(captures),
            ("hold", moves) => Goal::Hold(moves),
            ("book", percent) => Goal::Book(percent),
            _ => return None,
        };
        Some(Step { lesson: field("lesson")?, goal, start, answers: words("answers").collect() })
    }

    pub fn exercise(&self) -> Exercise {
        let wins_in = if let Goal::Win(moves) = self.goal { Some(moves) } else { None };
        Exercise { start: self.start.clone(), answers: self.answers.clone(), wins_in }
    }
}
