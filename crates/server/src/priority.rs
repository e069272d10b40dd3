//! Whether a long computation gives way to the answering of requests.

use std::thread::{self, JoinHandle};

use thread_priority::ThreadPriority;
use tokio::runtime::Handle;

use crate::error::Error;

/// So many tasks are a crowd. Each connection and each open game is one.
const CROWD: usize = 500;

/// A thread that gives way to requests does so to other programs too, and on a busy machine hardly
/// runs at all. So only a crowded server has it give way.
#[derive(Clone, Copy)]
pub struct Priority {
    gives_way: bool,
}

impl Priority {
    pub fn at_present() -> Priority {
        Priority { gives_way: Handle::current().metrics().num_alive_tasks() >= CROWD }
    }

    /// A thread may not raise its priority again, so each piece of work gets a new one.
    pub fn spawn<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<JoinHandle<T>, Error> {
        let thread = thread::Builder::new().spawn(move || {
            if self.gives_way {
                give_way();
            }
            work()
        });
        thread.map_err(|_| Error::Busy)
    }
}

/// Linux lets a thread of the least ordinary priority finish its time slice, but not an idle one.
#[cfg(target_os = "linux")]
fn give_way() {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy};
    let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
    let thread = thread_priority::thread_native_id();
    thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, idle).ok();
}

#[cfg(not(target_os = "linux"))]
fn give_way() {
    thread_priority::set_current_thread_priority(ThreadPriority::Min).ok();
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use kavics_engine::Limits;
    use thread_priority::{
        NormalThreadSchedulePolicy, ThreadSchedulePolicy, thread_schedule_policy,
    };
    use tokio::task::JoinSet;

    use super::CROWD;
    use crate::quotas::{Client, Quotas};
    use crate::store::UserId;
    use crate::thinkers::Thinkers;

    #[tokio::test]
    async fn searches_give_way_only_while_there_is_a_crowd() {
        let thinker = Thinkers::start(Quotas::default()).serving(Client::User(UserId::OPERATOR));
        let policy = async || {
            thinker.run(Limits::default(), |_| thread_schedule_policy().unwrap()).await.unwrap()
        };
        let usual = thread_schedule_policy().unwrap();
        assert_eq!(policy().await, usual);
        let mut crowd: JoinSet<()> = (0..CROWD).map(|_| std::future::pending()).collect();
        assert_eq!(policy().await, ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle));
        crowd.shutdown().await;
        assert_eq!([policy().await, policy().await], [usual; 2]);
    }
}
