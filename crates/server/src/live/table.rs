//! The task that owns a game while anyone has it open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kavics_engine::{Engine, Limits};
use kavics_text::Message;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::sleep;

use super::{Event, Sitting};
use crate::error::Error;
use crate::server::App;
use crate::token::GameId;
use crate::wire::game::Action;

/// The computer takes at least this long, so that people see their own move land first.
const COURTESY: Duration = Duration::from_millis(350);

/// How long the computer waits before it tries again, when the engine or the disk has failed it.
const RETRY: Duration = Duration::from_secs(1);

/// The games that are open.
#[derive(Default)]
pub struct Tables(Mutex<HashMap<GameId, Handle>>);

#[derive(Clone)]
struct Handle {
    orders: mpsc::Sender<Order>,
    /// `None` until the game is loaded.
    latest: watch::Sender<Option<Arc<Sitting>>>,
}

struct Order {
    /// The number of events that its sender had seen.
    number: u32,
    action: Action,
    done: oneshot::Sender<Result<(), Error>>,
}

/// A socket's place at a table. The table closes when the last one is dropped.
pub(super) struct Chair {
    orders: mpsc::Sender<Order>,
    latest: watch::Receiver<Option<Arc<Sitting>>>,
}

impl Tables {
    pub(super) fn join(&self, app: &App, id: GameId) -> Chair {
        let mut tables = self.lock();
        let handle = tables.entry(id).or_insert_with(|| {
            let (orders, inbox) = mpsc::channel(16);
            let latest = watch::Sender::new(None);
            tokio::spawn(Table { app: app.clone(), id, latest: latest.clone() }.run(inbox));
            Handle { orders, latest }
        });
        Chair { orders: handle.orders.clone(), latest: handle.latest.subscribe() }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Handle>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Chair {
    /// The game as it stands. `None` if it could not be loaded.
    pub async fn sitting(&mut self) -> Option<Arc<Sitting>> {
        self.latest.wait_for(Option::is_some).await.ok()?.clone()
    }

    /// The game, once it has changed since it was last asked for.
    pub async fn next_sitting(&mut self) -> Option<Arc<Sitting>> {
        self.latest.changed().await.ok()?;
        self.sitting().await
    }

    /// Succeeds once the action is stored. One that was meant for an earlier position is refused,
    /// so a repeated one applies once.
    pub async fn act(&self, number: u32, action: Action) -> Result<(), Error> {
        let (done, result) = oneshot::channel();
        self.orders.send(Order { number, action, done }).await.map_err(|_| Error::Storage)?;
        result.await.map_err(|_| Error::Storage)?
    }
}

struct Table {
    app: App,
    id: GameId,
    latest: watch::Sender<Option<Arc<Sitting>>>,
}

impl Table {
    async fn run(self, mut inbox: mpsc::Receiver<Order>) {
        let stored = self.app.store.game(self.id).await.map_err(Error::from);
        let Ok(sitting) = stored.and_then(|stored| Sitting::load(&stored.ok_or(Error::NotFound)?))
        else {
            self.app.tables.lock().remove(&self.id);
            return;
        };
        let mut sitting = Arc::new(sitting);
        self.latest.send_replace(Some(Arc::clone(&sitting)));
        loop {
            let own_event = own_event(self.app.clone(), Arc::clone(&sitting));
            tokio::pin!(own_event);
            let number = sitting.number;
            while sitting.number == number {
                tokio::select! {
                    event = &mut own_event => {
                        if self.commit(&mut sitting, event).await.is_err() {
                            sleep(RETRY).await;
                            break;
                        }
                    }
                    Some(Order { number, action, done }) = inbox.recv() => {
                        done.send(self.obey(&mut sitting, number, action).await).ok();
                    }
                    () = self.latest.closed() => {
                        if self.close_if_deserted() {
                            return;
                        }
                    }
                }
            }
        }
    }

    /// Chairs are handed out under the same lock, so a game never has two tables.
    fn close_if_deserted(&self) -> bool {
        let mut tables = self.app.tables.lock();
        self.latest.is_closed() && tables.remove(&self.id).is_some()
    }

    async fn obey(
        &self,
        sitting: &mut Arc<Sitting>,
        number: u32,
        action: Action,
    ) -> Result<(), Error> {
        // A lone person's resignation means the same whatever the computer has done meanwhile.
        let is_stale = number != sitting.number
            && !(matches!(action, Action::Resign) && sitting.people() == 1);
        if is_stale {
            return Err(Error::Refused(Message::new("error-moved-on")));
        }
        let event = sitting.event_for(action).map_err(Error::Refused)?;
        self.commit(sitting, event).await
    }

    /// Nobody hears of an event before it is on the disk.
    async fn commit(&self, sitting: &mut Arc<Sitting>, event: Event) -> Result<(), Error> {
        let mut next = Sitting::clone(sitting);
        next.apply(&event).map_err(Error::Refused)?;
        self.app.store.add_event(self.id, next.number, event).await?;
        *sitting = Arc::new(next);
        self.latest.send_replace(Some(Arc::clone(sitting)));
        Ok(())
    }
}

/// What the computer does next, or what is done for a person who has nothing to decide. Never
/// ready while a person is awaited.
async fn own_event(app: App, sitting: Arc<Sitting>) -> Event {
    let courtesy = sleep(COURTESY);
    let asked = sitting.asked_to_draw();
    let Some(seat) = asked.or(sitting.game.turn().seat()) else {
        return std::future::pending().await;
    };
    if let Some(notation) = sitting.game.automatic_move().filter(|_| asked.is_none()) {
        if sitting.game.plies() > 0 {
            courtesy.await;
        }
        return Event::Move { notation };
    }
    let Some(level) = sitting.level(seat) else { return std::future::pending().await };
    loop {
        let limits = if asked.is_some() { Limits::advice() } else { Limits::level(level) };
        let (seed, sitting) = (sitting.setup.seed.into(), Arc::clone(&sitting));
        let decide = move |limits: &Limits| match asked {
            Some(_) if Engine::new().accepts_draw(&sitting.game, seat, limits) => {
                Some(Event::AgreeDraw { seat: seat.number() })
            }
            Some(_) => Some(Event::DeclineDraw { seat: seat.number() }),
            None => Engine::new()
                .think(&sitting.game, limits)
                .map(|thought| Event::Move { notation: thought.best().to_owned() }),
        };
        if let Ok(Some(event)) = app.thinkers.run(limits.seeded(seed), decide).await {
            courtesy.await;
            return event;
        }
        sleep(RETRY).await;
    }
}
