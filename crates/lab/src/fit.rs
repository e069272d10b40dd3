//! Logistic regression for the evaluation, and softmax regression for the order of moves.

use fastrand::Rng;
use kavics_engine::row::{Features, Weights};

use crate::self_play::Lesson;

const EPOCHS: usize = 12;
const BATCH: usize = 128;
const LEARNING_RATE: f32 = 0.02;

/// Pulls towards zero the weights that few positions speak for.
const DECAY: f32 = 2e-4;

/// Mean cross-entropies over the last epoch, in nats.
#[derive(Default)]
pub struct Loss {
    pub value: f32,
    pub order: f32,
}

pub fn fit(weights: &mut Weights, lessons: &mut [Lesson], rng: &mut Rng) -> Loss {
    let mut model = Model::new(weights, lessons);
    let mut loss = Loss::default();
    for epoch in 0..EPOCHS {
        rng.shuffle(lessons);
        loss = Loss::default();
        for batch in lessons.chunks(BATCH) {
            for lesson in batch {
                loss.value += model.learn_value(lesson) / lessons.len() as f32;
                loss.order += model.learn_order(&lesson.sample.order) / lessons.len() as f32;
            }
            model.step(LEARNING_RATE * 0.7_f32.powi(epoch as i32));
        }
    }
    *weights = Weights(model.weights.map(|weight| (weight * Weights::ONE as f32).round() as i16));
    loss
}

type Vector = [f32; Weights::COUNT];

/// The weights in log-odds, with the state of Adam.
struct Model {
    weights: Vector,
    /// A term that is counted many times in one position has to move in smaller steps.
    step_sizes: Vector,
    gradient: Vector,
    momentum: Vector,
    variance: Vector,
}

impl Model {
    fn new(weights: &Weights, lessons: &[Lesson]) -> Model {
        let mut usual_counts: Vector = [1.0; _];
        for &(term, count) in lessons.iter().flat_map(|lesson| &lesson.sample.value) {
            usual_counts[usize::from(term)] += f32::from(count) / lessons.len() as f32;
        }
        Model {
            weights: weights.0.map(|weight| f32::from(weight) / Weights::ONE as f32),
            step_sizes: usual_counts.map(f32::recip),
            gradient: [0.0; _],
            momentum: [0.0; _],
            variance: [1e-3; _],
        }
    }

    fn sum(&self, features: &Features) -> f32 {
        features
            .iter()
            .map(|&(term, count)| self.weights[usize::from(term)] * f32::from(count))
            .sum()
    }

    fn blame(&mut self, features: &Features, error: f32) {
        features.iter().for_each(|&(term, count)| {
            self.gradient[usize::from(term)] += error * f32::from(count)
        });
    }

    fn learn_value(&mut self, lesson: &Lesson) -> f32 {
        let chance =
            (1.0 / (1.0 + (-self.sum(&lesson.sample.value)).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.blame(&lesson.sample.value, chance - lesson.target);
        -(lesson.target * chance.ln() + (1.0 - lesson.target) * (1.0 - chance).ln())
    }

    /// The first of `moves` is the right one.
    fn learn_order(&mut self, moves: &[Features]) -> f32 {
        let priorities: Vec<f32> = moves.iter().map(|features| self.sum(features)).collect();
        let top = priorities.iter().copied().fold(f32::MIN, f32::max);
        let log_total =
            top + priorities.iter().map(|priority| (priority - top).exp()).sum::<f32>().ln();
        for (index, (features, priority)) in moves.iter().zip(&priorities).enumerate() {
            self.blame(features, (priority - log_total).exp() - f32::from(index == 0));
        }
        log_total - priorities[0]
    }

    fn step(&mut self, rate: f32) {
        for term in 0..Weights::COUNT {
            let gradient = std::mem::take(&mut self.gradient[term]) / BATCH as f32
                + DECAY * self.weights[term];
            self.momentum[term] += 0.1 * (gradient - self.momentum[term]);
            self.variance[term] += 0.005 * (gradient * gradient - self.variance[term]);
            self.weights[term] -= rate * self.step_sizes[term] * self.momentum[term]
                / (self.variance[term].sqrt() + 1e-4);
        }
    }
}
