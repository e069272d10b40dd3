//! The engine's lines for the analysis board.

use std::time::Duration;

use kavics_engine::{Engine, Limits, Thought};
use kavics_rules::Game;
use kavics_text::{Lang, Message};
use tokio::sync::Mutex;

use crate::error::Error;
use crate::frames;
use crate::thinkers::Thinker;
use crate::wire::analysis::{EngineLine, Thoughts};

/// One search after another, so that lines show at once and games get a turn in between. Each
/// starts from what the last one left in the table.
const SEARCH_MS: [u64; 5] = [25, 100, 400, 1_500, 3_000];

/// The browser, which may share the processor, shows the position first. And somebody who runs
/// through the moves starts no searches.
const HEAD_START: Duration = Duration::from_millis(40);

const LINES: usize = 3;

/// How much of a line is shown.
const LINE_PLIES: usize = 12;

/// Working out a game's values can take seconds, and goes on when its position is left. Others wait
/// for it here, rather than on all the engine's threads.
static SOLVING: Mutex<()> = Mutex::const_new(());

/// Shows ever better thoughts on a running game to `report`.
pub async fn think(
    thinker: &Thinker,
    game: &Game,
    lang: Lang,
    report: impl AsyncFn(Thoughts),
) -> Result<(), Error> {
    tokio::time::sleep(HEAD_START).await;
    let (mut engine, is_solved) = (Engine::new(), kavics_engine::is_solved(game));
    for (round, time) in (1..).zip(SEARCH_MS.map(Duration::from_millis)) {
        let (copy, is_exact) = (game.clone(), is_solved && round > 1);
        let limits = if is_exact { Limits::hint(game) } else { Limits::time(time) };
        let turn = if is_exact { Some(SOLVING.lock().await) } else { None };
        let search = move |limits: &Limits| {
            let _held_until_done = turn;
            let values = is_exact.then(|| kavics_engine::move_values(&copy, limits)).flatten();
            (engine.think(&copy, limits), values, engine)
        };
        let (thought, values, kept) =
            thinker.run(Limits { others: LINES - 1, ..limits }, search).await?;
        let Some(thought) = thought else { break };
        let has_nothing_to_add = !is_solved && thought.time < time / 2;
        let is_final = is_exact || has_nothing_to_add || round == SEARCH_MS.len();
        let verdicts = frames::verdicts(game, values.unwrap_or_default(), lang);
        report(Thoughts { verdicts, is_final, ..describe(game, &thought, is_exact, lang) }).await;
        if is_final {
            break;
        }
        engine = kept;
    }
    Ok(())
}

fn describe(game: &Game, thought: &Thought, is_exact: bool, lang: Lang) -> Thoughts {
    let line = |moves: &[String], chance: f32, proven: Option<Message>| EngineLine {
        moves: moves.iter().take(LINE_PLIES).cloned().collect(),
        chance,
        text: proven.map_or_else(
            || format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
            |it| it.text(lang),
        ),
    };
    let is_shortest = is_exact && kavics_engine::has_shortest_distances(game);
    let best =
        line(&thought.line, thought.chance, thought.proven.map(|it| it.message(is_shortest)));
    let others = thought.others.iter().map(|other| line(&other.line, other.chance, None));
    let caption = Message::new("analysis-caption").with("side", game.mover_name());
    Thoughts {
        lines: [best].into_iter().chain(others).collect(),
        best: frames::choice_of(game, thought.best(), lang),
        verdicts: Vec::new(),
        caption: caption.with("depth", thought.depth as usize).text(lang),
        is_final: false,
    }
}
