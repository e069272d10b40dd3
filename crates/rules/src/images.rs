use crate::Rules;

/// A position, turned and mirrored in every way. Playing on all of them is much quicker than
/// turning each new position.
#[derive(Clone)]
pub(crate) struct Images<'a, R: Rules> {
    rules: &'a R,
    positions: Vec<R::Position>,
}

impl<'a, R: Rules> Images<'a, R> {
    pub fn of(rules: &'a R, position: &R::Position) -> Images<'a, R> {
        let images = (0..rules.symmetries()).map(|symmetry| rules.transform(position, symmetry));
        Images { rules, positions: images.collect() }
    }

    pub fn play(&mut self, mv: R::Move) {
        for (symmetry, image) in self.positions.iter_mut().enumerate() {
            self.rules.play(image, self.rules.transform_move(mv, symmetry));
        }
    }

    pub fn likeness(&self) -> u64 {
        self.positions.iter().map(|image| self.rules.likeness(image)).fold(u64::MAX, u64::min)
    }
}
