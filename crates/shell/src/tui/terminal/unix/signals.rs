//! The Unix signals that we catch, and what each one means.

use std::io;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::tui::terminal::Signal;

pub struct SignalListener {
    signals: Signals,
}

impl SignalListener {
    pub fn new() -> io::Result<Self> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ, SIGTSTP, SIGCONT, SIGWINCH];
        Ok(Self { signals: Signals::new(caught)? })
    }

    /// Blocks until the next signal.
    pub fn wait(&mut self) -> Signal {
        for signal in self.signals.forever() {
            match signal {
                SIGTSTP => return Signal::Suspend,
                SIGCONT => return Signal::Resumed,
                SIGWINCH => return Signal::Resized,
                // A limit on file sizes is a full disk, and the failed write reports it.
                SIGXFSZ => {}
                _ => break,
            }
        }
        Signal::Quit
    }
}
