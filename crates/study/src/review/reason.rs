//! Why a move is a mistake, in words. The line that follows it is compared with the better one.

use kavics_engine::row::{self, ThreatKind};
use kavics_rules::{Game, Played, Seat};
use kavics_text::Message;

use super::Look;

/// How far a line is followed for what it captures. Its end is too uncertain.
const HORIZON: usize = 6;

/// The pieces that a line wins and loses for a seat.
#[derive(Default)]
struct Trade {
    /// In its first turn.
    taken_at_once: usize,
    /// Until it moves again.
    lost_at_once: usize,
    balance: isize,
}

impl Trade {
    fn of<'a>(start: &Game, line: impl Iterator<Item = &'a String>, seat: Seat) -> Trade {
        let (mut game, mut trade, mut turns) = (start.clone(), Trade::default(), 0);
        for notation in line.take(HORIZON) {
            let mover = game.turn().seat();
            if game.play(notation).is_err() {
                break;
            }
            for piece in game.change_at(game.plies()).vanished {
                let is_own = piece.figure.side == game.side_of(seat);
                trade.taken_at_once += usize::from(!is_own && turns == 0);
                trade.lost_at_once += usize::from(is_own && turns <= 1);
                trade.balance += if is_own { -1 } else { 1 };
            }
            turns += usize::from(game.turn().seat() != mover);
        }
        trade
    }
}

pub(super) fn reason(before: &Look, played: &Played, after: &Look) -> Message {
    let (game, seat) = (&before.game, played.seat);
    let in_moves = |id: &'static str, moves: u32| Message::new(id).with("moves", moves as usize);
    if let Some(moves) = before.win_for(seat) {
        return in_moves("fault-misses-win", moves);
    }
    if let Some(moves) = after.win_for(seat.other()) {
        return in_moves("fault-allows-win", moves);
    }
    if let Some(outcome) = after.game.turn().outcome() {
        return Message::new(if outcome.winner.is_some() { "fault-loses" } else { "fault-draws" });
    }
    let actual = Trade::of(game, [&played.notation].into_iter().chain(after.line()), seat);
    let better = Trade::of(game, before.line().iter(), seat);
    let shortfall = (better.balance - actual.balance).max(0) as usize;
    let with_amount =
        |id: &'static str, pieces: usize| Message::new(id).with("amount", amount(game, pieces));
    if actual.lost_at_once > better.lost_at_once {
        return with_amount("fault-allows-capture", actual.lost_at_once);
    }
    if better.taken_at_once > actual.taken_at_once {
        return with_amount("fault-misses-capture", better.taken_at_once);
    }
    let with_threat = |id: &'static str, game: &Game, notation: Option<&String>| {
        Some(Message::new(id).with("threat", threat_made(game, notation?)?))
    };
    let (reply, best) = (after.line().first(), before.line().first());
    let is_key_point = reply == best && after.game.turn().seat() != Some(seat);
    with_threat("fault-allows-threat", &after.game, reply)
        .filter(|_| threat_made(game, &played.notation).is_none())
        .or_else(|| (shortfall > 0).then(|| with_amount("fault-costs", shortfall)))
        .or_else(|| with_threat("fault-wastes-threat", game, Some(&played.notation)))
        .or_else(|| with_threat("fault-misses-threat", game, best))
        .unwrap_or(Message::new(if is_key_point { "fault-leaves-point" } else { "fault-weakens" }))
}

/// In pairs, where a game counts so.
fn amount(game: &Game, pieces: usize) -> Message {
    let view = game.view();
    let is_in_pairs = view.players[0].counters.iter().any(|counter| counter.unit == 2);
    let (id, count) =
        if is_in_pairs { ("amount-pairs", pieces / 2) } else { ("amount-pieces", pieces) };
    Message::new(id).with("count", count)
}

/// What a move of a row game makes, if that is a threat.
fn threat_made(game: &Game, notation: &str) -> Option<Message> {
    let (side, next) = (game.kit().mover, game.after(notation).ok()?);
    let own =
        |game: &Game| row::threats(game).into_iter().flatten().filter(move |it| it.side == side);
    let count =
        |game: &Game, kind: ThreatKind| own(game).filter(|threat| threat.kind == kind).count();
    let brings = |kind: ThreatKind, name| (count(&next, kind) > count(game, kind)).then_some(name);
    let made = own(game)
        .find(|it| it.point == notation && it.kind != ThreatKind::Capture)
        .map(|it| it.kind.name());
    let name = made
        .or(brings(ThreatKind::OpenFour, "open-three"))
        .or(brings(ThreatKind::Capture, "attack"))?;
    Some(Message::new("fault-threat").with("kind", name))
}
