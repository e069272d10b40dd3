//! Plain UCT with random playouts: what a general game system would play.

use std::time::{Duration, Instant};

use fastrand::Rng;
use kavics_rules::classic::{hasami, jasir, leopards, seega};
use kavics_rules::{Game, History, Reason, Rules, Seat, Turn, gobang, pente};

/// `None` for a game that is solved, or over.
pub fn choose(game: &Game, time: Duration, rng: &mut Rng) -> Option<String> {
    (think::<pente::Pente>(game, time, rng))
        .or_else(|| think::<gobang::Gobang>(game, time, rng))
        .or_else(|| think::<jasir::Jasir>(game, time, rng))
        .or_else(|| think::<hasami::Hasami>(game, time, rng))
        .or_else(|| think::<seega::Seega>(game, time, rng))
        .or_else(|| think::<leopards::Leopards>(game, time, rng))
}

struct Node<Move> {
    visits: f32,
    /// For the seat whose move led here.
    points: f32,
    /// Listed at the second visit.
    untried: Option<Vec<Move>>,
    children: Vec<(Move, Node<Move>)>,
}

impl<Move> Node<Move> {
    const NEW: Node<Move> = Node { visits: 0.0, points: 0.0, untried: None, children: Vec::new() };
}

/// A game in the course of one simulation, with the count of moves that `limit` goes by.
struct Simulation<'a, R: Rules> {
    history: &'a History<R>,
    position: R::Position,
    moves_left: usize,
    limit: usize,
}

fn think<R: Rules>(game: &Game, time: Duration, rng: &mut Rng) -> Option<String> {
    let (history, started, mut root) = (game.history::<R>()?, Instant::now(), Node::NEW);
    let limit = history.limit().unwrap_or(1_000);
    while root.children.is_empty() || (started.elapsed() < time && game.automatic_move().is_none())
    {
        let moves_left =
            if history.limit().is_some() { limit - history.idle_moves() } else { limit };
        Simulation { history, position: history.position().clone(), moves_left, limit }
            .descend(&mut root, rng);
        root.visits += 1.0;
    }
    let (mv, _) = root.children.iter().max_by(|a, b| a.1.visits.total_cmp(&b.1.visits))?;
    Some(history.rules().write_move(*mv))
}

impl<R: Rules> Simulation<'_, R> {
    /// Gives the winner.
    fn descend(&mut self, node: &mut Node<R::Move>, rng: &mut Rng) -> Option<Seat> {
        let seat = match self.turn() {
            Turn::Of(seat) => seat,
            Turn::Over(outcome) => return outcome.winner,
        };
        let untried =
            node.untried.get_or_insert_with(|| self.history.rules().moves(&self.position));
        if !untried.is_empty() {
            node.children.push((untried.swap_remove(rng.usize(..untried.len())), Node::NEW));
        }
        let urge = 2.0 * node.visits.max(1.0).ln();
        let bound = |child: &Node<R::Move>| {
            if child.visits == 0.0 {
                f32::MAX
            } else {
                child.points / child.visits + (urge / child.visits).sqrt()
            }
        };
        let (mv, child) =
            node.children.iter_mut().max_by(|a, b| bound(&a.1).total_cmp(&bound(&b.1)))?;
        self.play(*mv);
        let winner =
            if child.visits == 0.0 { self.play_out(rng) } else { self.descend(child, rng) };
        child.visits += 1.0;
        child.points += winner.map_or(0.5, |winner| f32::from(winner == seat));
        winner
    }

    fn play_out(&mut self, rng: &mut Rng) -> Option<Seat> {
        loop {
            match self.turn() {
                Turn::Of(_) => self.play(self.history.rules().random_move(&self.position, rng)),
                Turn::Over(outcome) => return outcome.winner,
            }
        }
    }

    fn play(&mut self, mv: R::Move) {
        let rules = self.history.rules();
        let before = rules.progress(&self.position);
        rules.play(&mut self.position, mv);
        self.moves_left =
            if rules.progress(&self.position) == before { self.moves_left - 1 } else { self.limit };
    }

    fn turn(&self) -> Turn {
        match self.history.rules().turn(&self.position) {
            Turn::Of(_) if self.moves_left == 0 => {
                Turn::Over(self.history.rules().adjudicate(&self.position, Reason::Limit))
            }
            turn => turn,
        }
    }
}
