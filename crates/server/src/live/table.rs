//! The task that owns a game while anyone has it open, or it goes on unwatched.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kavics_text::Message;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::sleep;

use super::computer::{self, RETRY};
use super::{Event, Role, Sitting};
use crate::error::Error;
use crate::server::App;
use crate::store::{Sequel, UserId};
use crate::token::GameId;
use crate::wire::game::Action;

/// The games that are open.
#[derive(Default)]
pub struct Tables(Mutex<HashMap<GameId, Handle>>);

#[derive(Clone)]
struct Handle {
    orders: mpsc::Sender<Errand>,
    /// `None` until the game is loaded.
    latest: watch::Sender<Option<Arc<Sitting>>>,
}

pub enum Order {
    /// `number` is that of the events that its sender had seen.
    Act { role: Role, number: u32, action: Action },
    /// Takes the first empty seat, unless the user has one.
    Sit(UserId),
    /// Opens the rematch of a game that is over, unless there is one.
    Rematch,
}

/// An order, and who waits for the game after it.
type Errand = (Order, oneshot::Sender<Result<Arc<Sitting>, Error>>);

/// A socket's place at a table. The table closes when the last one is dropped.
pub struct Chair {
    orders: mpsc::Sender<Errand>,
    latest: watch::Receiver<Option<Arc<Sitting>>>,
}

impl Tables {
    pub fn join(&self, app: &App, id: GameId) -> Chair {
        let mut tables = self.lock();
        let handle = tables.entry(id).or_insert_with(|| {
            let (orders, inbox) = mpsc::channel(16);
            let latest = watch::Sender::new(None);
            tokio::spawn(Table { app: app.clone(), id, latest: latest.clone() }.run(inbox));
            Handle { orders, latest }
        });
        Chair { orders: handle.orders.clone(), latest: handle.latest.subscribe() }
    }

    /// Takes up the games that were going on unwatched when the server stopped.
    pub async fn resume(app: App) {
        match app.store.unwatched_games().await {
            Ok(games) => games.into_iter().for_each(|id| drop(app.tables.join(&app, id))),
            Err(error) => tracing::error!("the running games could not be taken up: {error}"),
        }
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

    /// Succeeds once the order's event is stored. An action that was meant for an earlier position is
    /// refused, so a repeated one applies once.
    pub async fn order(&self, order: Order) -> Result<Arc<Sitting>, Error> {
        let (done, result) = oneshot::channel();
        self.orders.send((order, done)).await.map_err(|_| Error::Storage)?;
        result.await.map_err(|_| Error::Storage)?
    }
}

struct Table {
    app: App,
    id: GameId,
    latest: watch::Sender<Option<Arc<Sitting>>>,
}

impl Table {
    async fn run(self, mut inbox: mpsc::Receiver<Errand>) {
        let stored = self.app.store.game(self.id).await.map_err(Error::from);
        let Ok(sitting) = stored.and_then(|stored| Sitting::load(&stored.ok_or(Error::NotFound)?))
        else {
            self.app.tables.lock().remove(&self.id);
            return;
        };
        let mut sitting = Arc::new(sitting);
        self.latest.send_replace(Some(Arc::clone(&sitting)));
        loop {
            let own_event = computer::next_event(self.app.clone(), Arc::clone(&sitting));
            tokio::pin!(own_event);
            let number = sitting.number;
            while sitting.number == number {
                tokio::select! {
                    // A clock that has run out is noticed before any order.
                    biased;
                    event = &mut own_event => {
                        if self.commit(&mut sitting, event, Sequel::None).await.is_err() {
                            sleep(RETRY).await;
                            break;
                        }
                    }
                    Some((order, done)) = inbox.recv() => {
                        let obeyed = self.obey(&mut sitting, order).await;
                        done.send(obeyed.map(|()| Arc::clone(&sitting))).ok();
                    }
                    () = self.latest.closed(), if !sitting.goes_on_unwatched() => {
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

    async fn obey(&self, sitting: &mut Arc<Sitting>, order: Order) -> Result<(), Error> {
        let (event, sequel) = match order {
            Order::Act { role, number, action } if role.is_current(sitting, number, &action) => {
                (role.event_for(sitting, action, self.app.uptime.now())?, Sequel::None)
            }
            Order::Act { .. } => return Err(Message::new("error-moved-on").into()),
            Order::Sit(user) => {
                let stored = self.app.store.game(self.id).await?.ok_or(Error::NotFound)?;
                if !Role::of(&stored, Some(user)).seats.is_empty() {
                    return Ok(());
                }
                let empty = sitting.missing.first().filter(|_| !sitting.is_aborted);
                let person = *empty.ok_or(Message::new("error-no-seat"))?;
                (Event::Sit { person }, Sequel::Friend { person, user })
            }
            Order::Rematch if sitting.rematch.is_some() => return Ok(()),
            Order::Rematch if !sitting.is_over() => {
                return Err(Message::new("error-not-now").into());
            }
            Order::Rematch => {
                let game = GameId::random();
                (Event::Rematch { game }, Sequel::Rematch(game, sitting.setup.rematch()))
            }
        };
        self.commit(sitting, event, sequel).await
    }

    /// Nobody hears of an event before it is on the disk.
    async fn commit(
        &self,
        sitting: &mut Arc<Sitting>,
        event: Event,
        sequel: Sequel,
    ) -> Result<(), Error> {
        let (mut next, now) = (Sitting::clone(sitting), self.app.uptime.now());
        next.apply(&event, now)?;
        self.app.store.add_event(self.id, (next.number, now, event), sequel, &next).await?;
        *sitting = Arc::new(next);
        self.latest.send_replace(Some(Arc::clone(sitting)));
        Ok(())
    }
}
