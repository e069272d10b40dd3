//! Scores inside a search, for the side to move.

/// Log-odds of winning in units of [`LOGIT`], or a distance to the end near ±[`WIN`].
pub(crate) type Score = i32;

/// The score at which the odds of winning are e to 1.
pub(crate) const LOGIT: Score = 200;

pub(crate) const MAX_PLY: usize = 120;

pub(crate) const WIN: Score = 30_000;

pub(crate) const INFINITE: Score = WIN + 1;

/// No estimate is further from 0 than this.
pub(crate) const MAX_ESTIMATE: Score = 10_000;

pub(crate) const fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub(crate) const fn is_win(score: Score) -> bool {
    score > 2 * MAX_ESTIMATE
}

pub(crate) const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub(crate) const fn is_decisive(score: Score) -> bool {
    is_win(score.abs())
}

/// `score`, moved by `bias` unless it decides the game.
pub(crate) const fn biased(score: Score, bias: Score) -> Score {
    if is_decisive(score) { score } else { score + bias }
}

pub(crate) fn chance(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / LOGIT as f32).exp())
}
