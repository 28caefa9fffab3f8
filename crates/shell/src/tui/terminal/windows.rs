//! The Windows console, which gives keys whole, and has no job control.

use std::future::poll_fn;
use std::io::{self, Read, Write};
use std::task::Poll;
use std::time::Duration;

use crossterm::event;
use tokio::runtime::{self, Runtime};
use tokio::signal::windows::{self, CtrlBreak, CtrlC, CtrlClose};

use super::burst::Gatherer;
use super::events::{Event, Signal, Stop};

/// Gives each key and click to `gatherer`, until the console has gone.
pub fn read_input(gatherer: &mut Gatherer<impl Fn(Event)>) -> io::Result<()> {
    loop {
        if !event::poll(Duration::ZERO)?
            && let Some(pause) = gatherer.pause()
            && !event::poll(pause)?
        {
            gatherer.flush();
        }
        gatherer.push(event::read()?);
    }
}

pub struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}

pub struct Output;

impl Output {
    pub fn open() -> Self {
        Self
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        io::stdout().write_all(bytes)
    }
}

/// Hears Ctrl-C, Ctrl-Break and the closing of the window.
///
/// Windows ends the process as soon as a handler returns from the last of these. tokio's handler
/// never returns, which leaves five seconds to save. The smaller crates' handlers return at once.
pub struct SignalListener {
    runtime: Runtime,
    ctrl_c: CtrlC,
    ctrl_break: CtrlBreak,
    close: CtrlClose,
}

impl SignalListener {
    pub fn new() -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().build()?;
        let context = runtime.enter();
        let ctrl_c = windows::ctrl_c()?;
        let ctrl_break = windows::ctrl_break()?;
        let close = windows::ctrl_close()?;
        drop(context);
        Ok(Self { runtime, ctrl_c, ctrl_break, close })
    }

    /// Blocks until the next signal.
    pub fn wait(&mut self) -> Signal {
        self.runtime.block_on(poll_fn(|cx| {
            let is_heard = self.ctrl_c.poll_recv(cx).is_ready()
                || self.ctrl_break.poll_recv(cx).is_ready()
                || self.close.poll_recv(cx).is_ready();
            if is_heard { Poll::Ready(Signal::Quit) } else { Poll::Pending }
        }))
    }
}

pub fn has_job_control() -> bool {
    false
}

pub fn is_in_background() -> bool {
    false
}

pub fn wait_for_foreground() -> io::Result<()> {
    Ok(())
}

pub fn stop(_what: Stop) -> io::Result<()> {
    Ok(())
}
