//! Signals, heard on a thread of their own, since the main one may be stuck in a write.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{io, process, thread};

use super::system::SignalListener;
use super::{Signal, restore};
use crate::store::Store;

/// How long the main thread has to end the program in the usual way.
const GRACE: Duration = Duration::from_secs(1);
/// How long the terminal has, after [`GRACE`], to take the codes that restore it.
const RESTORE_TIME: Duration = Duration::from_millis(100);

static IS_QUITTING: AtomicBool = AtomicBool::new(false);

/// Whether a signal has told the program to quit.
#[cfg(unix)]
pub(super) fn is_quitting() -> bool {
    IS_QUITTING.load(Ordering::SeqCst)
}

/// Lends the store to the thread that hears signals, which outlives it.
pub struct Signals {
    store: Arc<Store>,
}

impl Signals {
    /// Passes each signal to `send`, which must not block. A signal to quit ends the program even
    /// if nobody answers it.
    pub fn catch(store: Store, send: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
        let mut listener = SignalListener::new()?;
        let store = Arc::new(store);
        let lent = Arc::downgrade(&store);
        thread::spawn(move || {
            loop {
                match listener.wait() {
                    Signal::Quit => break,
                    signal => send(signal),
                }
            }
            IS_QUITTING.store(true, Ordering::SeqCst);
            send(Signal::Quit);
            thread::sleep(GRACE);
            save_and_exit(&lent);
        });
        Ok(Self { store })
    }
}

impl Drop for Signals {
    /// Saves, because from here on a signal ends the program without doing so.
    fn drop(&mut self) {
        let _ = self.store.flush();
    }
}

fn save_and_exit(store: &Weak<Store>) -> ! {
    thread::spawn(restore);
    thread::sleep(RESTORE_TIME);
    // The output is blocked, so only the status can say that moves were lost.
    let has_failed = store.upgrade().is_some_and(|store| store.flush().is_err());
    process::exit(has_failed.into())
}
