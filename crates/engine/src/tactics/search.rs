use kavics_rules::Turn;

use super::Tactician;

/// More positions than this are not remembered, which keeps a search within about 70 MB.
const MOST_KNOWN: usize = 3_000_000;

/// A position that can be moved through.
pub(crate) trait Walk {
    type Move: Copy + PartialEq;

    fn turn(&self) -> Turn;

    fn key(&self) -> u64;

    fn after(&mut self, mv: Self::Move, then: impl FnOnce(&mut Self) -> bool) -> bool;

    fn is_legal(&self, mv: Self::Move) -> bool;

    /// Whether the attacker wins with `left` more moves, where that is plain without a search.
    fn verdict(&self, _is_attacker: bool, _left: u8) -> Option<bool> {
        None
    }

    /// Every move that is not plainly useless to the mover, the most promising first.
    fn moves(&self, is_attacker: bool, left: u8) -> Vec<Self::Move>;
}

/// With fewer moves than the first the attacker does not win, and with the second it does.
#[derive(Clone, Copy)]
pub(super) struct Bounds(u8, u8);

impl Tactician {
    pub(crate) fn search<W: Walk>(&mut self, walk: &mut W, moves: u8) -> bool {
        self.wins(walk, moves, &mut vec![[None; 2]; usize::from(moves) + 1])
    }

    /// `killers` has the move that last decided, for each number of moves left and each side.
    fn wins<W: Walk>(
        &mut self,
        walk: &mut W,
        left: u8,
        killers: &mut [[Option<W::Move>; 2]],
    ) -> bool {
        let is_attacker = match walk.turn() {
            Turn::Over(outcome) => return outcome.winner == Some(self.attacker),
            Turn::Of(seat) => seat == self.attacker,
        };
        self.budget.spend(1);
        if (is_attacker && left == 0) || self.budget.is_spent() {
            return false;
        }
        if let Some(wins) = walk.verdict(is_attacker, left) {
            return wins;
        }
        let key = (is_attacker && left > 1).then(|| walk.key());
        let Bounds(least, enough) =
            key.and_then(|key| self.known.get(&key).copied()).unwrap_or(Bounds(0, u8::MAX));
        if left < least || left >= enough {
            return left >= enough;
        }
        // Far from the end, a good defence saves much more than looking for it costs.
        let killer = killers[usize::from(left)][usize::from(is_attacker)]
            .filter(|&mv| (is_attacker || left <= 2) && walk.is_legal(mv));
        let mut decides = |walk: &mut W, mv: W::Move| {
            let rest = left - u8::from(is_attacker);
            let decides = walk.after(mv, |walk| self.wins(walk, rest, killers)) == is_attacker;
            if decides {
                killers[usize::from(left)][usize::from(is_attacker)] = Some(mv);
            }
            decides
        };
        let is_decided = killer.is_some_and(|mv| decides(walk, mv))
            || walk
                .moves(is_attacker, left)
                .into_iter()
                .any(|mv| Some(mv) != killer && decides(walk, mv));
        let wins = is_decided == is_attacker;
        if let Some(key) = key.filter(|_| !self.budget.is_spent() && self.known.len() < MOST_KNOWN)
        {
            self.known
                .insert(key, if wins { Bounds(least, left) } else { Bounds(left + 1, enough) });
        }
        wins
    }
}
