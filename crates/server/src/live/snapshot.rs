//! From a sitting to what one visitor is told of it.

use kavics_records::picture::figure_id;
use kavics_rules::Seat;
use kavics_text::{Lang, Message};

use super::Sitting;
use crate::frames::{self, choice};
use crate::wire::Frame;
use crate::wire::game::Snapshot;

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
        words: frames::words(lang),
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
    let mut frame = frames::frame(&sitting.game, ply, lang);
    for (seat, player) in Seat::all(sitting.game.seats()).zip(&mut frame.players) {
        player.name = sitting.name(seat).text(lang);
    }
    frame
}
