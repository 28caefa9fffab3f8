//! Writing frames in a way that can be given up, so that keys typed at a stalled terminal are still
//! played and saved when a signal ends the program.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsRawFd;

use filedescriptor::{POLLOUT, poll, pollfd};
use rustix::fs::{Mode, OFlags, open};
use rustix::termios::tcgetpgrp;

use super::job::MOMENT;
use crate::tui::terminal::signals::is_quitting;

pub struct Output {
    /// The terminal, opened again: to make standard output non-blocking would do it to the shell
    /// too. None if standard output is not our own terminal.
    tty: Option<File>,
}

impl Output {
    pub fn open() -> Self {
        let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let tty = tcgetpgrp(io::stdout()).and_then(|_| open("/dev/tty", flags, Mode::empty()));
        Self { tty: tty.ok().map(File::from) }
    }

    /// Writes all of `bytes`, however long that takes, unless we have been told to quit.
    pub fn send(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        let Some(tty) = &mut self.tty else { return io::stdout().write_all(bytes) };
        while !bytes.is_empty() {
            match tty.write(bytes) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(written) => bytes = &bytes[written..],
                Err(why)
                    if matches!(why.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    let mut room = [pollfd { fd: tty.as_raw_fd(), events: POLLOUT, revents: 0 }];
                    if matches!(poll(&mut room, Some(MOMENT)), Ok(0)) && is_quitting() {
                        break;
                    }
                }
                Err(why) => return Err(why),
            }
        }
        Ok(())
    }
}
