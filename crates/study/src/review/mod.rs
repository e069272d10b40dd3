//! A game's winning chances from move to move, and its mistakes.

mod reason;

use kavics_engine::row::Placing;
use kavics_engine::tactics::Tactician;
use kavics_engine::{Engine, Limits, Proven, Thought};
use kavics_records::{Glyph, Record};
use kavics_rules::pente::Pente;
use kavics_rules::{Game, Seat, Turn};
use kavics_text::{Lang, Message};

/// The most moves of a game that is reviewed.
pub const MAX_PLIES: usize = 1_000;

/// For each position. A row game's nodes take up to ten times as long.
const NODES: (u64, u64) = (30_000, 300_000);

/// Before a move that stays far ahead is said to miss a long win.
const SECOND_LOOK: u64 = 200_000;

/// What is left of the engine's log-odds in Pente when people play on. It was fitted to real games.
const BETWEEN_PEOPLE: f32 = 0.1;

/// What the marks go by instead. The surest estimate must be less than an inaccuracy away from a
/// proof, since a search can fail to find one again.
const FOR_MARKS: f32 = 0.2;

/// How much of a better line is shown.
const LINE_PLIES: usize = 7;

/// One position of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// After so many moves.
    pub ply: usize,
    /// Seat 1's expected score.
    pub chance: f32,
    /// What is wrong with the move that was made here.
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub seat: Seat,
    pub severity: Severity,
    pub better: Vec<String>,
    /// Follows the move in a sentence: "allows a capture of two pairs".
    pub reason: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Severity {
    /// Of a move that gives away so much of its mover's expected score.
    fn of(loss: f32) -> Option<Severity> {
        let least =
            [(0.25, Severity::Blunder), (0.15, Severity::Mistake), (0.08, Severity::Inaccuracy)];
        least.into_iter().find(|&(least, _)| loss >= least).map(|(_, severity)| severity)
    }

    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn glyph(self) -> Glyph {
        [Glyph::DUBIOUS, Glyph::MISTAKE, Glyph::BLUNDER][self as usize]
    }
}

/// A position with what the engine makes of it.
struct Look {
    game: Game,
    /// `None` once the game is over.
    thought: Option<Thought>,
}

impl Look {
    fn at(game: Game, engine: &mut Engine) -> Look {
        let nodes = if Placing::of(&game).is_some() { NODES.0 } else { NODES.1 };
        let limits = if kavics_engine::is_solved(&game) {
            Limits::hint(&game)
        } else {
            Limits::nodes(nodes)
        };
        Look { thought: engine.think(&game, &limits), game }
    }

    /// With this `share` of the log-odds of an estimate in Pente.
    fn chance(&self, seat: Seat, share: f32) -> f32 {
        let is_estimate = self.thought.as_ref().is_some_and(|it| it.proven.is_none());
        let chance = self.engines_chance(seat);
        let odds = (chance / (1.0 - chance)).clamp(1e-6, 1e6).powf(share);
        if is_estimate && self.game.history::<Pente>().is_some() {
            odds / (1.0 + odds)
        } else {
            chance
        }
    }

    fn engines_chance(&self, seat: Seat) -> f32 {
        match (self.game.turn(), &self.thought) {
            (Turn::Of(mover), Some(thought)) if mover == seat => thought.chance,
            (_, Some(thought)) => 1.0 - thought.chance,
            (turn, None) => turn
                .outcome()
                .and_then(|it| it.winner)
                .map_or(0.5, |winner| f32::from(winner == seat)),
        }
    }

    /// In how many more moves `seat` is proven to win.
    fn win_for(&self, seat: Seat) -> Option<u32> {
        let is_mover = self.game.turn().seat()? == seat;
        match self.thought.as_ref()?.proven? {
            proven @ Proven::Win { .. } if is_mover => proven.moves(),
            proven @ Proven::Loss { .. } if !is_mover => proven.moves(),
            _ => None,
        }
    }

    /// Whether a longer search proves a win for `seat`.
    fn hides_win_for(&self, seat: Seat, engine: &mut Engine) -> bool {
        let limits = Limits { until_proven: true, ..Limits::nodes(SECOND_LOOK) };
        let thought = engine.think(&self.game, &limits);
        Look { game: self.game.clone(), thought }.win_for(seat).is_some()
    }

    fn line(&self) -> &[String] {
        self.thought.as_ref().map_or(&[], |thought| &thought.line)
    }
}

/// Assesses the positions of a game from the last to the first, so that each search knows what the
/// later ones found.
pub struct Review {
    engine: Engine,
    game: Game,
    /// The position that was assessed last.
    later: Option<Look>,
}

impl Review {
    /// Refuses a game of more than two players or [`MAX_PLIES`].
    pub fn new(game: &Game) -> Result<Review, Message> {
        if game.seats() > 2 {
            return Err(Message::new("review-two-players"));
        }
        if game.plies() > MAX_PLIES {
            return Err(Message::new("review-too-long").with("most", MAX_PLIES));
        }
        Ok(Review { engine: Engine::new(), game: game.clone(), later: None })
    }
}

impl Iterator for Review {
    type Item = Assessment;

    fn next(&mut self) -> Option<Assessment> {
        let ply = match &self.later {
            Some(later) => later.game.plies().checked_sub(1)?,
            None => self.game.plies(),
        };
        let look = Look::at(self.game.until(ply), &mut self.engine);
        let fault = self.later.as_ref().and_then(|later| fault(&look, later, &mut self.engine));
        let chance = self.later.insert(look).chance(Seat::FIRST, BETWEEN_PEOPLE);
        Some(Assessment { ply, chance, fault })
    }
}

/// What a review would say of the last move of `game`.
pub fn judge(game: &Game) -> Option<Fault> {
    Review::new(game).ok()?.nth(1)?.fault
}

fn fault(before: &Look, after: &Look, engine: &mut Engine) -> Option<Fault> {
    let played = after.game.played().pop()?;
    let (seat, better) = (played.seat, before.line());
    let instead = before.game.after(&better[0]).ok()?;
    // Until a colour is chosen, a seat's chances are even whatever stones it places.
    let [.., was, is] = after.game.likenesses()[..] else { return None };
    let is_choice = was == is;
    let is_alike = instead.likeness() == is || !before.game.view().are_sides_settled;
    if better[0] == played.notation || (is_alike && !is_choice) {
        return None;
    }
    let is_slower = |moves: u32| {
        let mut tactician = Tactician::new(seat, &Limits::nodes(NODES.1));
        moves <= 3 && tactician.wins_within(&after.game, moves as u8 - 1) == Ok(false)
    };
    let is_dawdling = before.win_for(seat).is_some_and(is_slower);
    // A side that is far behind has few chances to lose, but should still hear of a quick loss.
    let is_sudden =
        |moves: u32| moves <= 4 && before.win_for(seat.other()).is_none_or(|was| was >= moves + 3);
    let is_collapse = after.win_for(seat.other()).is_some_and(is_sudden);
    let hope = |look: &Look| look.chance(seat, FOR_MARKS);
    let loss = |from: &Look| Severity::of(hope(from) - hope(after));
    // A search one move earlier sees less, so a loss has to show from the same distance too.
    let severity = loss(before).and_then(|first| match before.win_for(seat) {
        Some(moves) => {
            let is_in_doubt = moves > 3 && first < Severity::Blunder;
            (!(is_in_doubt && after.hides_win_for(seat, engine))).then_some(first)
        }
        None => loss(&Look::at(instead, engine)).min(Some(first)),
    });
    Some(Fault {
        seat,
        severity: severity.or((is_dawdling || is_collapse).then_some(Severity::Inaccuracy))?,
        better: better.iter().take(LINE_PLIES).cloned().collect(),
        reason: if is_choice {
            Message::new("fault-colour")
        } else {
            reason::reason(before, &played, after)
        },
    })
}

/// Writes a fault into the record's main line: a glyph, a comment, and the better line.
pub fn annotate(record: &mut Record, ply: usize, fault: &Fault, lang: Lang) {
    let nodes: Vec<usize> = record.tree.main_line().skip(ply).take(2).collect();
    let ([before, after], tree) = ([nodes[0], nodes[1]], &mut record.tree);
    let comment = fault.sentence(&tree[after].notation).text(lang);
    if !tree[after].comment.contains(&comment) {
        tree[after].add_comment(&comment);
    }
    if tree[after].glyphs.is_empty() {
        tree[after].glyphs.push(fault.severity.glyph());
    }
    tree.add_line(before, &fault.better);
}

impl Fault {
    /// "K10 allows a win in 3. Better is L9."
    pub fn sentence(&self, played: &str) -> Message {
        let sentence =
            Message::new("review-fault").with("move", played).with("reason", self.reason.clone());
        sentence.with("better", &*self.better[0])
    }
}
