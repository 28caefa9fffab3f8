//! Input, signals and workers all feed one channel, so that the main thread has one thing to wait
//! on.

use std::sync::mpsc::Sender;
use std::thread;

use super::burst::{Burst, Gatherer};
use super::system;

pub enum Event {
    Input(crossterm::event::Event),
    Burst(Burst),
    /// A worker has something to show.
    Wake,
    /// A warning for the player.
    Notice(String),
    Signal(Signal),
}

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum Signal {
    Quit,
    Suspend,
    Resumed,
    Resized,
}

/// What is stopped when we are suspended.
#[derive(Clone, Copy)]
pub enum Stop {
    /// This process alone. That is for a signal, whose sender has chosen who gets it.
    Process,
    /// The whole job. That is for Ctrl-Z as a key: the shell may be waiting for a script that has
    /// started us.
    Job,
}

/// Reads the terminal's input on a thread, which is never joined, since it waits for a key.
pub fn listen(events: Sender<Event>) {
    thread::spawn(move || {
        let send = |event| {
            let _ = events.send(event);
        };
        let mut gatherer = Gatherer::new(send);
        // An error, like the end of the input, means that the terminal has gone.
        let _ = system::read_input(&mut gatherer);
        gatherer.flush();
        send(Event::Signal(Signal::Quit));
    });
}
