//! Lines in and lines out, until the input ends or a signal comes.

use std::cell::LazyCell;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::{iter, thread};

use arcade_engine::{BadText, Cancel};

use crate::config::Config;
use crate::jobs::Workers;
use crate::learn::Learner;
use crate::store::Store;
use crate::text::{NumberedLine, lines, plain_name, printable};
use crate::tui::terminal::{self, Panics, Signal, Signals, Stdin, Stop};

enum Input {
    Line(Result<NumberedLine, BadText>),
    Suspend,
    End,
}

pub struct Console {
    pub config: Config,
    pub store: Store,
    /// The flag that a signal to quit, or the end of the input, raises.
    pub quit: Cancel,
    input: Receiver<Input>,
    /// Asks for the next line from a terminal. None for a pipe or a file, which is read ahead.
    requests: Option<Sender<()>>,
    out: BufWriter<Stdout>,
    /// This is dropped after `out`, whose last write may block.
    _signals: Signals,
    _panics: Panics,
}

impl Console {
    pub fn open(config: Config, store: Store) -> io::Result<Self> {
        let (sender, input) = mpsc::sync_channel(16);
        let quit = Cancel::default();
        let signals = Signals::catch(store.clone(), on_signal(quit.clone(), sender.clone()))?;
        let panics = Panics::catch(store.clone());
        let requests = if io::stdin().is_terminal() {
            // A Windows console echoes where the cursor was when the read began, so the read must
            // wait for the prompt.
            let (requests, requested) = mpsc::channel();
            thread::spawn(move || read_lines(Stdin, requested, &sender));
            Some(requests)
        } else {
            thread::spawn(move || read_lines(Stdin, iter::repeat(()), &sender));
            None
        };
        let out = BufWriter::new(io::stdout());
        Ok(Self { config, store, quit, input, requests, out, _signals: signals, _panics: panics })
    }

    /// A learner that has read the logbook, and has studied no new game.
    pub fn learner(&self) -> Learner {
        let mut learner = Learner::new(self.store.clone(), Workers::InTurn(self.quit.clone()));
        learner.read();
        learner
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{}", printable(text.to_string().trim_end()))
    }

    /// The next line that is not blank. `running` is told when Ctrl-Z stops us, and when we go on.
    pub fn ask(&mut self, mut running: impl FnMut(bool)) -> io::Result<Option<String>> {
        let mut is_reading = false;
        while !self.quit.is_raised() {
            if self.requests.is_some() {
                write!(self.out, "> ")?;
            }
            self.out.flush()?;
            if !is_reading && let Some(requests) = &self.requests {
                let _ = requests.send(());
            }
            let input = self.input.recv().unwrap_or(Input::End);
            // A read goes on while we are suspended.
            is_reading = matches!(input, Input::Suspend);
            match input {
                Input::Line(Ok((_, line))) if line.trim().is_empty() => {}
                Input::Line(Ok((_, line))) => return Ok(Some(line.trim().into())),
                Input::Line(Err(bad)) => self.say(bad)?,
                Input::Suspend => {
                    running(false);
                    let _ = self.store.flush();
                    terminal::stop(Stop::Process)?;
                    running(true);
                }
                Input::End => self.quit.raise(),
            }
        }
        Ok(None)
    }

    /// Asks until the player gives a number from 1 to `count`, or a word that `by_name` knows.
    pub fn pick(
        &mut self,
        count: usize,
        by_name: impl Fn(&str) -> Option<usize>,
    ) -> io::Result<Option<usize>> {
        loop {
            self.say(format_args!("Type a number from 1 to {count}, or quit."))?;

            let Some(line) = self.ask(|_| ())?.filter(|line| !is_quit(line)) else {
                return Ok(None);
            };
            let number = line.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
            if let Some(index) = number.map(|number| number - 1).or(by_name(&line)) {
                return Ok(Some(index));
            }
        }
    }
}

/// Whether a line asks to leave.
pub fn is_quit(line: &str) -> bool {
    matches!(plain_name(line).as_str(), "quit" | "q" | "exit")
}

fn on_signal(quit: Cancel, sender: SyncSender<Input>) -> impl Fn(Signal) {
    move |signal| {
        let input = match signal {
            Signal::Quit => {
                quit.raise();
                Input::End
            }
            // With no shell to continue us, stopping would be freezing.
            Signal::Suspend if terminal::has_job_control() => Input::Suspend,
            Signal::Suspend | Signal::Resumed | Signal::Resized => return,
        };
        // The queue may be full, and the next signal must still be heard.
        let sender = sender.clone();
        thread::spawn(move || sender.send(input));
    }
}

/// Sends one line of `source` for each request, and reads nothing before the first.
fn read_lines(source: impl Read, requests: impl IntoIterator<Item = ()>, to: &SyncSender<Input>) {
    // `lines` starts to read as soon as it is called.
    let mut lines = LazyCell::new(|| lines(source));
    for () in requests {
        let Some(line) = lines.next() else { break };
        if to.send(Input::Line(line)).is_err() {
            return;
        }
    }
    let _ = to.send(Input::End);
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A terminal at which `left` is typed for ever.
    struct Typist<'a> {
        reads: &'a Cell<usize>,
    }

    impl Read for Typist<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.reads.set(self.reads.get() + 1);
            b"left\n".as_slice().read(buffer)
        }
    }

    #[test]
    fn no_line_is_read_before_it_is_asked_for() {
        for requests in 0..3 {
            let reads = Cell::new(0);
            let (sender, _input) = mpsc::sync_channel(16);
            read_lines(Typist { reads: &reads }, vec![(); requests], &sender);
            assert_eq!(reads.get(), requests);
        }
    }
}
