use jiff::Timestamp;
use jiff::tz::TimeZone;
use kavics_engine::Level;
use kavics_records::{Header, Record};
use kavics_rules::{Game, Seat, Spec};
use kavics_text::{Lang, Message};

use super::{Event, Occupant, Setup};
use crate::error::Error;
use crate::store::StoredGame;
use crate::wire::game::Action;

/// The most events that a game can have, which bounds the time to load it.
const MAX_EVENTS: u32 = 20_000;

/// A game after some of its events.
#[derive(Clone)]
pub struct Sitting {
    pub setup: Setup,
    pub game: Game,
    /// How many events there have been.
    pub number: u32,
    /// The seats that want a draw, while an offer stands.
    pub agreed: Vec<Seat>,
    /// The last event turned a draw down.
    pub is_draw_declined: bool,
}

impl Sitting {
    pub fn load(stored: &StoredGame) -> Result<Sitting, Error> {
        let replay = || -> Result<Sitting, Message> {
            let game = stored
                .setup
                .spec
                .parse::<Spec>()
                .and_then(|spec| spec.start_from(stored.setup.position.as_deref()))
                .map_err(|error| error.message())?;
            let mut sitting = Sitting {
                setup: stored.setup.clone(),
                game,
                number: 0,
                agreed: Vec::new(),
                is_draw_declined: false,
            };
            stored.events.iter().try_for_each(|event| sitting.apply(event))?;
            Ok(sitting)
        };
        replay().map_err(|cause| {
            tracing::error!("a stored game of {} does not replay: {cause}", stored.setup.spec);
            Error::Storage
        })
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Message> {
        if self.number == MAX_EVENTS {
            return Err(Message::new("error-too-long"));
        }
        let seats = self.game.seats();
        let seat =
            |number: usize| Seat::numbered(number, seats).ok_or(Message::new("error-not-now"));
        let mut agreed = std::mem::take(&mut self.agreed);
        match *event {
            Event::Move { ref notation } => {
                self.game.play(notation).map_err(|refusal| refusal.message())?
            }
            Event::Undo { plies } => self.game.rewind(plies),
            Event::Resign { seat: number } => self.game.resign(seat(number)?),
            Event::DeclineDraw { .. } => {}
            Event::AgreeDraw { seat: number } => {
                agreed.push(seat(number)?);
                if self.game.playing().all(|seat| agreed.contains(&seat)) {
                    self.game.agree_draw();
                } else {
                    self.agreed = agreed;
                }
            }
        }
        self.is_draw_declined = matches!(event, Event::DeclineDraw { .. });
        self.number += 1;
        Ok(())
    }

    /// The event that the owner's action stands for. Whether a move is legal is left to `apply`.
    pub(super) fn event_for(&self, action: Action) -> Result<Event, Message> {
        let event = match action {
            Action::Move { notation } => {
                let notation = self.game.check(&notation).map_err(|refusal| refusal.message())?;
                self.awaits_person().then_some(Event::Move { notation })
            }
            Action::Undo => self.undo_target().map(|plies| Event::Undo { plies }),
            Action::Resign => {
                self.person_at_hand().map(|seat| Event::Resign { seat: seat.number() })
            }
            Action::AgreeDraw => self
                .person_at_hand()
                .filter(|seat| !self.agreed.contains(seat))
                .map(|seat| Event::AgreeDraw { seat: seat.number() }),
            Action::DeclineDraw => {
                self.person_asked_to_draw().map(|seat| Event::DeclineDraw { seat: seat.number() })
            }
        };
        event.ok_or(Message::new("error-not-now"))
    }

    /// `None` for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        match self.setup.seats.get(seat.index())? {
            Occupant::Owner { .. } => None,
            Occupant::Computer { level } => Level::new(*level),
        }
    }

    pub fn people(&self) -> usize {
        self.setup
            .seats
            .iter()
            .filter(|occupant| matches!(occupant, Occupant::Owner { .. }))
            .count()
    }

    pub fn name(&self, seat: Seat) -> Message {
        match self.setup.seats[seat.index()] {
            Occupant::Computer { level } => Message::new("player-computer").with("level", level),
            Occupant::Owner { .. } if self.people() == 1 => Message::new("player-alone"),
            Occupant::Owner { person } => Message::new("player-person").with("seat", person),
        }
    }

    /// The game as it is written down, with the players' names in `lang`.
    pub fn record(&self, created_at: Timestamp, lang: Lang) -> Record {
        let players = Seat::all(self.game.seats()).map(|seat| self.name(seat).text(lang)).collect();
        let date = created_at.to_zoned_datetime(TimeZone::system());
        Record::new(&self.game, &Header { event: "Casual game".into(), date, players })
    }

    /// Whether it is a person's turn, with something to decide.
    pub(super) fn awaits_person(&self) -> bool {
        self.game.turn().seat().is_some_and(|seat| self.level(seat).is_none())
            && self.game.automatic_move().is_none()
    }

    /// A result that the players themselves settled is final. One on the board can be taken back.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let is_settled =
            self.game.turn().outcome().is_some_and(|outcome| outcome.reason.is_by_consent());
        self.game.undo_target(|seat| self.level(seat).is_none()).filter(|_| !is_settled)
    }

    /// The person that the buttons speak for: the one who is asked for a draw, or the next to move.
    pub(super) fn person_at_hand(&self) -> Option<Seat> {
        let mover = self.game.turn().seat()?;
        let people = self.game.playing().filter(|&seat| self.level(seat).is_none());
        self.person_asked_to_draw().or(people.min_by_key(|&seat| (seat < mover, seat)))
    }

    /// The next seat that has to answer an offer of a draw.
    pub(super) fn asked_to_draw(&self) -> Option<Seat> {
        self.game.playing().find(|seat| !self.agreed.is_empty() && !self.agreed.contains(seat))
    }

    pub(super) fn person_asked_to_draw(&self) -> Option<Seat> {
        self.asked_to_draw().filter(|&seat| self.level(seat).is_none())
    }

    /// The same rules and players, each one seat further round.
    pub fn rematch(&self) -> Setup {
        let mut seats = self.setup.seats.clone();
        seats.rotate_right(1);
        Setup { seats, seed: fastrand::u32(..), ..self.setup.clone() }
    }
}
