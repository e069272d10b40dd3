use kavics_engine::Limits;
use kavics_engine::tactics::Tactician;
use kavics_rules::{Game, Reason, Seat};
use kavics_text::Message;

/// What a solution is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The first move captures.
    Capture,
    /// The first move neither captures nor threatens to win at once.
    Quiet,
    /// Every move threatens to win at once.
    Forcing,
    /// The solver loses pieces on the way.
    Sacrifice,
    /// The solver plays on a point that one of its own captures has cleared.
    Clearance,
    /// The solver is about to lose, and wins first.
    Counter,
    ByCaptures,
    ByBlockade,
    /// The example of the Pente text, as reconstructed.
    Text,
}

impl Theme {
    pub const ALL: [Theme; 9] = {
        use Theme::{
            ByBlockade, ByCaptures, Capture, Clearance, Counter, Forcing, Quiet, Sacrifice, Text,
        };
        [Capture, Quiet, Forcing, Sacrifice, Clearance, Counter, ByCaptures, ByBlockade, Text]
    };

    pub fn name(self) -> &'static str {
        const NAMES: [&str; Theme::ALL.len()] = [
            "capture",
            "quiet",
            "forcing",
            "sacrifice",
            "clearance",
            "counter",
            "by-captures",
            "by-blockade",
            "text",
        ];
        NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub fn label(self) -> Message {
        Message::new(format!("theme-{}", self.name()))
    }

    /// What kind of move a legal one is, for a hint that does not give it away.
    pub fn nudge(game: &Game, notation: &str) -> Message {
        let themes = Theme::of(game, &[notation.to_owned()]);
        let is_last = game.after(notation).is_ok_and(|next| next.turn().outcome().is_some());
        let kind = themes.first().filter(|_| !is_last).map_or("win", |theme| theme.name());
        Message::new(format!("nudge-{kind}"))
    }

    /// Of a `solution` that is legal from `start`.
    pub fn of(start: &Game, solution: &[String]) -> Vec<Theme> {
        let (mut game, solver) = (start.clone(), start.turn().seat().expect("a puzzle is running"));
        let (own, mut steps) = (start.side_of(solver), Vec::new());
        let (mut cleared, mut is_clearance, mut is_sacrifice) = (Vec::new(), false, false);
        game.play_on();
        for notation in solution {
            let is_own = game.turn().seat() == Some(solver);
            game.play(notation).expect("the solution is legal");
            let change = game.change_at(game.plies());
            is_clearance |=
                is_own && change.destination().is_some_and(|point| cleared.contains(point));
            let (lost, taken): (Vec<_>, Vec<_>) =
                change.vanished.into_iter().partition(|piece| piece.figure.side == own);
            is_sacrifice |= !lost.is_empty();
            if is_own {
                steps.push((!taken.is_empty(), is_about_to_win(&game, solver)));
            }
            cleared.extend(taken.into_iter().map(|piece| piece.point));
        }
        let reason = game.turn().outcome().map(|outcome| outcome.reason);
        let holds = |theme: &Theme| match theme {
            Theme::Capture => steps[0].0,
            Theme::Quiet => steps[0] == (false, false),
            Theme::Forcing => steps.iter().all(|&(_, threatens)| threatens),
            Theme::Sacrifice => is_sacrifice,
            Theme::Clearance => is_clearance,
            Theme::Counter => is_about_to_win(start, solver.other()),
            Theme::ByCaptures => reason == Some(Reason::Captures),
            Theme::ByBlockade => reason == Some(Reason::Blocked),
            Theme::Text => false,
        };
        Theme::ALL.into_iter().filter(holds).collect()
    }
}

/// Whether `seat` wins with its next move, or would after most of the other's. No game here has a
/// pass that could show a threat more exactly.
fn is_about_to_win(game: &Game, seat: Seat) -> bool {
    let mut tactician = Tactician::new(seat, &Limits::default());
    let mut wins = |game: &Game| tactician.wins_within(game, 1) == Ok(true);
    if game.turn().seat() != Some(seat.other()) {
        return wins(game);
    }
    let legal = game.legal();
    let losing =
        legal.iter().filter(|action| game.after(&action.notation).is_ok_and(|next| wins(&next)));
    2 * losing.count() > legal.len()
}
