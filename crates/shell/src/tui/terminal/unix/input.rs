//! Reading the terminal's bytes.
//!
//! crossterm's reader is not used: it takes the first piece of a split sequence for the Esc key,
//! and spins at the end of the input.

use std::io::{self, ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::thread;
use std::time::Duration;

use filedescriptor::{Error, POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::decoder::Decoder;
use super::job::{MOMENT, is_in_background};
use crate::tui::terminal::Event;
use crate::tui::terminal::burst::Gatherer;

/// Gives each key, click and paste to `gatherer`, until the input ends.
pub fn read_input(gatherer: &mut Gatherer<impl Fn(Event)>) -> io::Result<()> {
    let mut decoder = Decoder::default();
    let mut buffer = [0; 4096];
    loop {
        let pause = gatherer.pause();
        let inputs = match read_within(pause.or(decoder.timeout()), &mut buffer)? {
            Some(0) => return Ok(()),
            Some(length) => decoder.feed(&buffer[..length]),
            None if pause.is_some() => Vec::new(),
            None => decoder.time_out(),
        };
        for input in inputs {
            gatherer.push(input);
        }
    }
}

/// Standard input, left alone while the shell has the terminal.
pub struct Stdin;

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(read_within(None, buffer)?.unwrap_or(0))
    }
}

/// Reads into `buffer`, and returns the length. None if nothing came within `timeout`.
fn read_within(timeout: Option<Duration>, buffer: &mut [u8]) -> io::Result<Option<usize>> {
    loop {
        let mut input = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
        // Unlike the system's own `poll`, this one works for terminals on macOS.
        match poll(&mut input, timeout) {
            Ok(0) => return Ok(None),
            Ok(_) if is_in_background() => thread::sleep(MOMENT),
            Ok(_) => match rustix::io::read(io::stdin(), &mut *buffer) {
                Err(Errno::INTR | Errno::AGAIN) => {}
                length => return Ok(Some(length?)),
            },
            Err(Error::Poll(why) | Error::Io(why)) if why.kind() == ErrorKind::Interrupted => {}
            Err(why) => return Err(io::Error::other(why)),
        }
    }
}
