//! Runs a tool over a stream of items: on all cores, in the input's order, in flat memory.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use arcade_engine::{BadText, Dice, counted};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use super::tool::Deals;
use crate::text::{self, NumberedLine, printable};

/// The most items in one round. Twice as many may be waiting for theirs.
const MAX_AT_ONCE: usize = 256;
/// Rounds grow while they take less than this, so that slow items still come out steadily.
const ROUND: Duration = Duration::from_millis(200);
/// So many faults at the start of a file wait until it is clear that it was meant for this tool.
const MAX_HELD: usize = 100;

type Lines = Box<dyn Iterator<Item = NumberedLine>>;
type Items<T> = Box<dyn Iterator<Item = Result<(usize, T), BadText>>>;

/// A format that is not text.
pub struct Binary<T> {
    pub extension: &'static str,
    pub read: fn(&[u8]) -> Result<T, BadText>,
}

/// No item of an input had an answer. Perhaps it was meant for another command.
#[derive(Debug)]
pub struct Unanswered {
    summary: String,
    pub name: String,
    /// How the input starts.
    pub start: Vec<u8>,
    /// The faults that are not reported yet.
    pub faults: Vec<String>,
}

impl Display for Unanswered {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.summary.fmt(f)
    }
}

/// Where a tool's input comes from, how its answers are printed, and the threads that make them.
pub struct Batch {
    json: bool,
    /// The file to read, or None for standard input.
    file: Option<PathBuf>,
    pool: rayon::ThreadPool,
}

impl Batch {
    /// Makes a batch with `jobs` threads. Without that number, every core is used.
    pub fn new(json: bool, jobs: Option<usize>, file: Option<PathBuf>) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0)).build()?;
        Ok(Self { json, file: file.filter(|file| file.as_os_str() != "-"), pool })
    }

    /// Prints an answer to each item that `read` finds, which comes with its first line's number.
    pub fn answer<T: Send + 'static, Found, Answer: Serialize + Display>(
        &self,
        read: impl FnOnce(Lines) -> Found + Send + 'static,
        work: impl Fn(T) -> Result<Answer, BadText> + Sync,
    ) -> Result<()>
    where
        Found: Iterator<Item = Result<(usize, T), BadText>> + 'static,
    {
        self.answer_text_or_binary(read, None, work)
    }

    /// As [`Batch::answer`], but an input that is no text is one item for `binary`.
    pub fn answer_text_or_binary<T: Send + 'static, Found, Answer: Serialize + Display>(
        &self,
        read: impl FnOnce(Lines) -> Found + Send + 'static,
        binary: Option<Binary<T>>,
        work: impl Fn(T) -> Result<Answer, BadText> + Sync,
    ) -> Result<()>
    where
        Found: Iterator<Item = Result<(usize, T), BadText>> + 'static,
    {
        let answer = |item| work(item).map(|answer| self.format(&answer));
        self.work_through(read, binary, answer, |answer, out| Ok(writeln!(out, "{answer}")?))
    }

    /// As [`Batch::answer`], but hands what is made of each item to `add`, in order.
    pub fn gather<T: Send + 'static, Found, Made: Send>(
        &self,
        read: impl FnOnce(Lines) -> Found + Send + 'static,
        work: impl Fn(T) -> Result<Made, BadText> + Sync,
        mut add: impl FnMut(Made) -> Result<()>,
    ) -> Result<()>
    where
        Found: Iterator<Item = Result<(usize, T), BadText>> + 'static,
    {
        self.work_through(read, None, work, |made, _| add(made))
    }

    /// Works on each item of the input, and reports those that are bad.
    fn work_through<T: Send + 'static, Found, Done: Send>(
        &self,
        read: impl FnOnce(Lines) -> Found + Send + 'static,
        binary: Option<Binary<T>>,
        work: impl Fn(T) -> Result<Done, BadText> + Sync,
        mut take: impl FnMut(Done, &mut dyn Write) -> Result<()>,
    ) -> Result<()>
    where
        Found: Iterator<Item = Result<(usize, T), BadText>> + 'static,
    {
        let name = match &self.file {
            Some(file) => file.display().to_string(),
            None => "standard input".into(),
        };
        let input: Box<dyn Read + Send> = match &self.file {
            Some(file) => Box::new(File::open(file).context(name.clone())?),
            None => Box::new(io::stdin()),
        };
        let mut input = BufReader::with_capacity(1 << 16, input);
        let start = input.fill_buf().context(name.clone())?.to_vec();
        let binary =
            binary.filter(|binary| self.has_extension(binary.extension) || is_binary(&start));
        let round = read_ahead(move || -> Items<T> {
            match binary {
                Some(binary) => Box::new(iter::once(read_whole(input, &binary))),
                None => Box::new(text::through(text::lines(input), read)),
            }
        });
        let answer = |item: Result<(usize, T), BadText>| {
            let (line, item) = item?;
            work(item).map_err(|bad| bad.below(line))
        };
        let mut good = 0;
        let mut bad = 0;
        let mut faults = Vec::new();
        self.run(None, self.usual_round(), round, answer, |answer: Result<Done, BadText>, out| {
            match &answer {
                Ok(_) => good += 1,
                Err(BadText { line, message }) => {
                    bad += 1;
                    faults.push(format!("{name}, line {line}: {message}"));
                }
            }
            if good > 0 || bad > MAX_HELD || self.file.is_none() {
                for fault in faults.drain(..) {
                    out.flush()?;
                    self.warn(fault)?;
                }
            }
            if let Ok(answer) = answer {
                take(answer, out)?;
            }
            Ok(())
        })?;
        let summary = format!("{bad} of {} could not be answered.", counted(good + bad, "item"));
        match (good, bad) {
            (0, 0) => {
                let summary = format!("{name} holds nothing to work on.");
                bail!(Unanswered { summary, name, start, faults })
            }
            (_, 0) => Ok(()),
            (0, _) => bail!(Unanswered { summary, name, start, faults }),
            _ => bail!(summary),
        }
    }

    fn has_extension(&self, wanted: &str) -> bool {
        let extension = self.file.as_ref().and_then(|file| file.extension());
        extension.is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// Prints `count` things, each made from a seed of its own.
    pub fn deal<Thing: Serialize + Display>(
        &self,
        Deals { count, seed }: Deals,
        make: impl Fn(u64) -> Result<Thing> + Sync,
    ) -> Result<()> {
        let make = |seed| make(seed).map(|thing| self.format(&thing));
        // The first is made alone, so that what cannot be made is refused after one try.
        self.run(Some(count), 1, seeds(count, seed), make, |thing, out| {
            Ok(writeln!(out, "{}", thing?)?)
        })
    }

    /// Plays `count` games, each from a seed of its own, and hands them to `add` in order.
    pub fn play<Played: Send>(
        &self,
        Deals { count, seed }: Deals,
        play: impl Fn(u64) -> Result<Played> + Sync,
        mut add: impl FnMut(Played),
    ) -> Result<()> {
        // One try to a thread takes no longer, and a long game leaves no core idle.
        let first_round = self.pool.current_num_threads();
        self.run(Some(count), first_round, seeds(count, seed), play, |played, _| {
            played.map(&mut add)
        })
    }

    pub fn report(&self, answer: &(impl Serialize + Display)) -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", self.format(answer))?)
    }

    /// Prints a complaint. Fails if nobody is listening, so that a tool does not go on for ever.
    pub fn warn(&self, message: impl Display) -> Result<()> {
        let line = format!("arcade: {}\n", printable(&message.to_string()));
        let said = io::stderr().write_all(line.as_bytes());
        // The error is not passed on as it is: a broken pipe would count as success.
        said.ok().context("standard error is closed")
    }

    /// The size of a round: several items to a thread, so that few stand idle at its end.
    fn usual_round(&self) -> usize {
        4 * self.pool.current_num_threads()
    }

    fn format(&self, answer: &(impl Serialize + Display)) -> String {
        if self.json {
            serde_json::to_string(answer).unwrap_or_default()
        } else {
            answer.to_string()
        }
    }

    fn run<T: Send, Done: Send>(
        &self,
        count: Option<u64>,
        first_round: usize,
        mut round: impl FnMut(usize) -> Vec<T>,
        work: impl Fn(T) -> Done + Sync,
        mut take: impl FnMut(Done, &mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let bar = progress_bar(count)?;
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut size = first_round;
        loop {
            let items = round(size);
            let started = Instant::now();
            if items.is_empty() {
                return Ok(());
            }
            let work = |item| {
                let done = work(item);
                bar.inc(1);
                done
            };
            let done: Vec<Done> =
                self.pool.install(|| items.into_par_iter().with_max_len(1).map(work).collect());
            size = size.max(self.usual_round());
            if started.elapsed() < ROUND {
                size = size.max((size * 2).min(MAX_AT_ONCE));
            }
            bar.suspend(|| {
                done.into_iter().try_for_each(|done| take(done, &mut out))?;
                anyhow::Ok(out.flush()?)
            })?;
        }
    }
}

/// Whether an input is no text. The lowest control codes are in a binary header, or all over. Text
/// has them only as a stray, or if it is marked as UTF-16.
fn is_binary(start: &[u8]) -> bool {
    let controls = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte < b'\t').count();
    let is_utf16 = matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    !is_utf16 && (controls(&start[..start.len().min(4)]) > 0 || controls(start) >= 8)
}

fn read_whole<T>(input: impl Read, binary: &Binary<T>) -> Result<(usize, T), BadText> {
    let bytes = text::take_at_most(input, 1).map_err(|error| BadText::new(format!("{error}.")))?;
    Ok((1, (binary.read)(&bytes)?))
}

/// Reads on a thread of its own, so that the items which have come are answered without the rest.
/// Each round waits for one item, and takes up to the number that it is given.
fn read_ahead<T: Send + 'static, Items: Iterator<Item = T>>(
    items: impl FnOnce() -> Items + Send + 'static,
) -> impl FnMut(usize) -> Vec<T> {
    let (found, queue) = mpsc::channel();
    // The reader is held back once a lap and not at every item, which would cost a wake-up each.
    let (lap_read, laps) = mpsc::sync_channel(1);
    thread::spawn(move || {
        for (item, count) in items().zip(1usize..) {
            if found.send(item).is_err() {
                return;
            }
            if count.is_multiple_of(MAX_AT_ONCE) && lap_read.send(()).is_err() {
                return;
            }
        }
    });
    let mut taken = 0;
    move |max_items| {
        while taken >= MAX_AT_ONCE && laps.recv().is_ok() {
            taken -= MAX_AT_ONCE;
        }
        let round: Vec<T> =
            queue.recv().into_iter().chain(queue.try_iter()).take(max_items).collect();
        taken += round.len();
        round
    }
}

/// Rounds of seeds. The first is `seed` itself, so that a tool starts with the game of `--seed`.
fn seeds(count: u64, seed: u64) -> impl FnMut(usize) -> Vec<u64> {
    let later = move |index| {
        let mut dice = Dice::new(seed, index);
        dice.seed() << 32 | dice.seed()
    };
    let mut seeds = (0..count).map(move |index| if index == 0 { seed } else { later(index) });
    move |max_items| seeds.by_ref().take(max_items).collect()
}

/// A bar or a spinner, which shows only where standard error is a terminal.
fn progress_bar(count: Option<u64>) -> Result<ProgressBar> {
    let (bar, template) = match count {
        Some(count) => (ProgressBar::new(count), "[{bar:40}] {human_pos}/{human_len}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} done"),
    };
    let style = ProgressStyle::with_template(template)?.progress_chars("=> ").tick_chars("-\\|/ ");
    Ok(bar.with_style(style).with_finish(ProgressFinish::AndClear))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn what_cannot_be_made_is_tried_once_or_once_to_a_thread() {
        let batch = Batch::new(false, Some(2), None).unwrap();
        let tries = AtomicUsize::new(0);
        let fail = |_| -> Result<u8> {
            tries.fetch_add(1, Ordering::SeqCst);
            bail!("impossible")
        };
        assert!(batch.deal(Deals { count: 100, seed: 1 }, fail).is_err());
        assert_eq!(tries.swap(0, Ordering::SeqCst), 1);
        assert!(batch.play(Deals { count: 100, seed: 1 }, fail, drop).is_err());
        assert_eq!(tries.into_inner(), 2);
    }
}
