//! From a sitting to what one visitor is told of it.

use std::collections::BTreeSet;

use kavics_records::picture::{figure_id, round};
use kavics_rules::view::{self, Board, Change, Figure, View};
use kavics_rules::{Played, Seat, Turn};
use kavics_text::{Lang, Message};

use super::Sitting;
use super::wire::{Choice, Counter, Frame, Geometry, Mark, Player, Snapshot};

/// Anyone but the owner only watches.
pub fn snapshot(sitting: &Sitting, is_owner: bool, lang: Lang) -> Snapshot {
    let (game, view) = (&sitting.game, sitting.game.view());
    let side = |seat: Seat| view.players[seat.index()].name.clone();
    let ask = |id: &'static str, seat: Seat| Message::new(id).with("side", side(seat)).text(lang);
    let at_hand = sitting.person_at_hand().filter(|_| is_owner);
    let can_move = is_owner && sitting.awaits_person();
    let mut frame = frame(sitting, game.plies(), lang);
    if sitting.is_draw_declined {
        frame.note = Some(lang.say("draw-declined"));
    }
    Snapshot {
        number: sitting.number,
        frame,
        moves: game.notations(),
        words: ["keep", "swap", "pass", "stop"]
            .map(|word| (word.into(), Message::new(format!("word-{word}")).text(lang)))
            .into(),
        choices: game
            .legal()
            .into_iter()
            .filter(|_| can_move)
            .map(|action| choice(action, lang))
            .collect(),
        placing: view.placing.map(figure_id),
        is_over: game.turn().seat().is_none(),
        is_thinking: sitting
            .asked_to_draw()
            .or(game.turn().seat())
            .is_some_and(|seat| sitting.level(seat).is_some()),
        can_undo: is_owner && sitting.undo_target().is_some(),
        resign_question: at_hand.map(|seat| ask("ask-resign", seat)),
        can_offer_draw: at_hand.is_some() && sitting.agreed.is_empty(),
        draw_question: sitting
            .person_asked_to_draw()
            .filter(|_| is_owner)
            .map(|seat| ask("ask-draw", seat)),
    }
}

/// `ply` must be at most the number of moves made.
pub(super) fn frame(sitting: &Sitting, ply: usize, lang: Lang) -> Frame {
    let (game, played) = (&sitting.game, sitting.game.played());
    let (view, change) = (game.view_at(ply), game.change_at(ply));
    let turn = played.get(ply).map_or(game.turn(), |next| Turn::Of(next.seat));
    let player = |(seat, player): (Seat, &view::Player)| Player {
        name: sitting.name(seat).text(lang),
        side: player.name.text(lang),
        symbol: figure_id(player.figure),
        counters: player.counters.iter().map(|it| counter(it, lang)).collect(),
        is_to_move: turn.seat() == Some(seat),
        is_winner: turn.outcome().is_some_and(|outcome| outcome.winner == Some(seat)),
        has_left: game.resignations().iter().any(|&(at, who)| who == seat && at <= ply),
    };
    let figures: BTreeSet<Figure> = view.pieces.iter().map(|piece| piece.figure).collect();
    let name = |figure: Figure| (figure_id(figure), view.name_of(figure).text(lang));
    let shot = change
        .destination()
        .filter(|_| is_self_inflicted(&change))
        .map(|point| Message::new("note-shot").with("point", &**point));
    Frame {
        ply,
        pieces: view
            .pieces
            .iter()
            .map(|piece| (piece.point.clone(), figure_id(piece.figure)))
            .collect(),
        names: figures.into_iter().map(name).collect(),
        marks: view
            .marks
            .iter()
            .map(|mark| Mark { kind: mark.kind.name().into(), points: mark.points.clone() })
            .collect(),
        players: Seat::all(game.seats()).zip(&view.players).map(player).collect(),
        status: view.status.text(lang),
        note: view.note.as_ref().or(shot.as_ref()).map(|note| note.text(lang)),
        last: change.destination().cloned(),
        story: ply
            .checked_sub(1)
            .map(|last| story(sitting, &played[last], &view, &change).text(lang)),
        vanished: change.vanished.into_iter().map(|piece| piece.point).collect(),
        travelled: change.travelled,
    }
}

pub(super) fn choice(action: view::Action, lang: Lang) -> Choice {
    Choice {
        notation: action.notation,
        taps: action.taps,
        label: action.label.map(|label| label.text(lang)),
        label_point: action.label_point,
    }
}

fn counter(counter: &view::Counter, lang: Lang) -> Counter {
    Counter {
        count: counter.value / counter.unit,
        goal: counter.goal / counter.unit,
        text: counter.text.text(lang),
    }
}

/// Whether the piece that moved was lost by it.
fn is_self_inflicted(change: &Change) -> bool {
    change.vanished.iter().any(|piece| Some(&piece.point) == change.destination())
}

fn story(sitting: &Sitting, played: &Played, view: &View, change: &Change) -> Message {
    let moved = view
        .pieces
        .iter()
        .chain(&change.vanished)
        .find(|piece| Some(&piece.point) == change.destination());
    let actor = moved.map_or_else(|| sitting.name(played.seat), |piece| view.name_of(piece.figure));
    let captured: Vec<&str> = change.vanished.iter().map(|piece| piece.point.as_str()).collect();
    let story = Message::new(match captured[..] {
        [] => "story-move",
        _ if is_self_inflicted(change) => "story-shot",
        _ => "story-capture",
    });
    story.with("side", actor).with("move", &*played.notation).with("points", captured.join(", "))
}

impl From<&Board> for Geometry {
    fn from(board: &Board) -> Geometry {
        Geometry {
            points: board
                .points
                .iter()
                .map(|spot| (spot.name.clone(), (round(spot.place.x), round(spot.place.y))))
                .collect(),
        }
    }
}
