//! What the engine tells a player who asks.

use std::sync::Arc;

use kavics_engine::{Engine, Limits, Proven};
use kavics_text::{Lang, Message};

use super::Sitting;
use super::snapshot::choice;
use super::wire::{Choice, Reply, Verdict};
use crate::error::Error;
use crate::server::App;

pub(super) async fn hint(app: App, sitting: Arc<Sitting>, lang: Lang) -> Result<Reply, Error> {
    let game = sitting.game.clone();
    let limits = Limits::hint(&game);
    let think = move |limits: &Limits| Engine::new().think(&game, limits);
    let thought = app.thinkers.run(limits.seeded(sitting.setup.seed.into()), think).await?;
    let is_best =
        |notation: &str| thought.as_ref().is_some_and(|thought| thought.best() == notation);
    let action = sitting.game.legal().into_iter().find(|action| is_best(&action.notation));
    let choice = choice(action.ok_or(Error::Busy)?, lang);
    let text = Message::new("hint-text").with("move", in_words(&choice)).text(lang);
    Ok(Reply::Hint { number: sitting.number, choice, text })
}

/// No verdicts unless the game is solved and running.
pub(super) async fn values(app: App, sitting: Arc<Sitting>, lang: Lang) -> Result<Reply, Error> {
    let game = sitting.game.clone();
    let values = app
        .thinkers
        .run(Limits::default(), move |limits| kavics_engine::move_values(&game, limits));
    // Values come in the order of the legal moves.
    let mut moves: Vec<_> =
        sitting.game.legal().into_iter().zip(values.await?.unwrap_or_default()).collect();
    moves.sort_by_key(|&(_, (_, value))| std::cmp::Reverse(value));
    let is_shortest = kavics_engine::has_shortest_distances(&sitting.game);
    let verdict = |(action, (_, value)): (_, (_, Proven))| {
        let (moves, text) = (value.moves(), value.message(is_shortest));
        Verdict {
            choice: choice(action, lang),
            value: value.name().into(),
            moves: moves.filter(|_| is_shortest),
            text: text.text(lang),
        }
    };
    Ok(Reply::Values { number: sitting.number, verdicts: moves.into_iter().map(verdict).collect() })
}

fn in_words(choice: &Choice) -> String {
    let notation = choice.taps.last().map(|_| &choice.notation);
    notation.into_iter().chain(&choice.label).map(String::as_str).collect::<Vec<_>>().join(" – ")
}
