//! Slow work on a thread of its own, so that the screen never freezes.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use arcade_engine::Cancel;

/// How long a deal or a hint may hold up the screen before its wait is shown.
pub const GRACE: Duration = Duration::from_millis(150);

#[derive(Clone)]
pub enum Workers {
    /// Each job has a thread, and calls this when it is done.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// Each job is done before `start` returns, unless this is raised. For plain mode.
    InTurn(Cancel),
    /// Each job is handed to a test, which says when it is done.
    #[cfg(test)]
    Scheduled(Arc<dyn Fn(Work) + Send + Sync>),
}

/// A job's work, with the sending of its result.
#[cfg(test)]
pub type Work = Box<dyn FnOnce() + Send>;

impl Workers {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::Threads(Arc::new(wake))
    }

    /// Whether whoever starts a job waits for all of it.
    pub fn makes_caller_wait(&self) -> bool {
        matches!(self, Self::InTurn(_))
    }

    /// Whether a job may have given up half way, though nobody has dropped it.
    pub fn is_quitting(&self) -> bool {
        matches!(self, Self::InTurn(quit) if quit.is_raised())
    }

    /// Starts `work`, and waits up to `grace` for its result. Quick work is then done before the
    /// next frame, which does not flicker, and before the next key, which does not get lost.
    pub fn start<T: Send + 'static>(
        &self,
        grace: Duration,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        let (mut job, reply) = self.new_job();
        let cancel = job.cancel.clone();
        match self {
            Self::Threads(_) => {
                thread::spawn(move || reply(work(&cancel)));
                job.early = job.answer.recv_timeout(grace).ok();
            }
            Self::InTurn(quit) => reply(work(quit)),
            #[cfg(test)]
            Self::Scheduled(schedule) => schedule(Box::new(move || reply(work(&cancel)))),
        }
        job
    }

    /// Like [`Workers::start`], for work that `order` hands to a thread that exists already.
    pub fn await_reply<T: Send + 'static>(
        &self,
        grace: Duration,
        order: impl FnOnce(Cancel, Box<dyn FnOnce(T) + Send>),
    ) -> Job<T> {
        let (mut job, reply) = self.new_job();
        order(job.cancel.clone(), reply);
        job.early = match self {
            Self::Threads(_) => job.answer.recv_timeout(grace).ok(),
            _ => job.answer.recv().ok(),
        };
        job
    }

    /// A job, and the function that gives it its result.
    fn new_job<T: Send + 'static>(&self) -> (Job<T>, Box<dyn FnOnce(T) + Send>) {
        let (sender, answer) = mpsc::channel();
        let workers = self.clone();
        let reply = move |result| {
            let is_wanted = sender.send(result).is_ok();
            if is_wanted && let Self::Threads(wake) = workers {
                wake();
            }
        };
        (Job { early: None, answer, cancel: Cancel::default() }, Box::new(reply))
    }
}

/// Work under way. Dropping a job cancels it, so a result for a position that has gone is never
/// seen.
pub struct Job<T> {
    /// The result, if it came within the grace.
    early: Option<T>,
    answer: Receiver<T>,
    cancel: Cancel,
}

impl<T> Job<T> {
    /// The result of the job in `slot` if it is done, which empties the slot.
    pub fn collect(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.as_mut()?;
        let result = job.early.take().or_else(|| job.answer.try_recv().ok())?;
        *slot = None;
        Some(result)
    }

    /// Blocks until the result comes. None only if the work has panicked.
    pub fn wait(mut self) -> Option<T> {
        self.early.take().or_else(|| self.answer.recv().ok())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}
