//! Job control: stopping for the shell, and keeping off the terminal while the shell has it.
//!
//! The kernel stops a background process that reads the terminal or sets its modes. After
//! `kill %1` that would stop us again before we could end.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{self, getpgrp, getppid, getsid};
use rustix::termios::tcgetpgrp;

use crate::tui::terminal::Stop;
use crate::tui::terminal::signals::is_quitting;

/// Long enough to hear a signal to quit that came with the one to continue.
pub const MOMENT: Duration = Duration::from_millis(100);

/// Whether a shell could continue us. Such a shell shares our session, and gives each job a process
/// group of its own. Under `ssh -t host arcade` or `xterm -e arcade` there is none.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| getpgrp() != session && getsid(getppid()) == Ok(session))
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops, and returns when we are continued. The signal is SIGSTOP because we catch SIGTSTP ourselves.
pub fn stop(what: Stop) -> io::Result<()> {
    if is_quitting() {
        return Ok(());
    }
    match what {
        Stop::Process => process::kill_process(process::getpid(), process::Signal::STOP)?,
        Stop::Job => process::kill_current_process_group(process::Signal::STOP)?,
    }
    Ok(())
}

/// Stays stopped until `fg`. Fails if we are told to quit first, or no `fg` can come.
pub fn wait_for_foreground() -> io::Result<()> {
    while is_in_background() {
        thread::sleep(MOMENT);
        if is_quitting() || !has_job_control() {
            return Err(io::Error::other("another program has the terminal"));
        }
        if is_in_background() {
            stop(Stop::Job)?;
        }
    }
    Ok(())
}
