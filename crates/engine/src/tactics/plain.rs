use kavics_rules::{History, Rules, Turn};

use super::Walk;

/// Any game, with nothing known of it but the rules.
pub(crate) struct Plain<'a, R: Rules> {
    rules: &'a R,
    position: R::Position,
}

impl<'a, R: Rules> Plain<'a, R> {
    pub fn new(history: &'a History<R>) -> Plain<'a, R> {
        Plain { rules: history.rules(), position: history.position().clone() }
    }
}

impl<R: Rules> Walk for Plain<'_, R> {
    type Move = R::Move;

    fn turn(&self) -> Turn {
        self.rules.turn(&self.position)
    }

    fn key(&self) -> u64 {
        self.rules.key(&self.position)
    }

    fn after(&mut self, mv: R::Move, then: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut next = Plain { rules: self.rules, position: self.position.clone() };
        self.rules.play(&mut next.position, mv);
        then(&mut next)
    }

    fn is_legal(&self, mv: R::Move) -> bool {
        self.rules.check(&self.position, mv).is_ok()
    }

    fn moves(&self, _: bool, _: u8) -> Vec<R::Move> {
        self.rules.moves(&self.position)
    }
}
