//! Trains one of the crate's networks from nothing, to the same bytes every time.
//!
//! ```text
//! cargo run --release -p arcade-twenty48 --example train -- 4x4|4x3|3x3|steady CHECKPOINT NETWORK
//! ```
//!
//! The checkpoint is written after every round, and a run that finds one goes on from it.

mod export;
mod four_by_four;
mod learner;
mod small;
mod steady;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use arcade_engine::Dice;
use arcade_twenty48::networks::packed::Packed;

use learner::Learner;

const SEED: u64 = 2048;

/// How one data file is learned.
trait Training {
    const ROUNDS: u64;
    /// How many weights each of its learners has.
    const TABLES: &[usize];

    /// Plays one round, counted from 1, and returns a few words on how it went.
    fn round(&mut self, round: u64, dice: Dice, learners: &mut [Learner]) -> String;

    fn file(learners: &[Learner]) -> Vec<u8> {
        export::whole(learners)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["4x4", from, to] => train(four_by_four::FourByFour, from, to)?,
        ["4x3", from, to] => train(small::FourByThree, from, to)?,
        ["3x3", from, to] => train(small::ThreeByThree, from, to)?,
        ["steady", from, to] => train(steady::SteadyPlayer::new(), from, to)?,
        _ => return Err("usage: train 4x4|4x3|3x3|steady CHECKPOINT NETWORK".into()),
    }
    Ok(())
}

fn train<T: Training>(mut training: T, checkpoint: &str, network: &str) -> io::Result<()> {
    let checkpoint = Path::new(checkpoint);
    let mut learners = Vec::from_iter(T::TABLES.iter().copied().map(Learner::new));
    let done = if checkpoint.exists() { load(checkpoint, &mut learners)? } else { 0 };
    for round in done + 1..=T::ROUNDS {
        let news = training.round(round, Dice::new(SEED, round), &mut learners);
        eprintln!("round {round} of {}: {news}", T::ROUNDS);
        save(checkpoint, round, &learners)?;
    }
    fs::write(network, T::file(&learners))
}

/// Puts a new tile on `board`, in a cell that is empty in `room`, and says which tile it is.
fn add_tile(board: Packed, room: Packed, dice: &mut Dice) -> (Packed, u32) {
    let index = dice.below(room.room());
    let cell = room.empty_cells().nth(index).expect("a slide leaves an empty cell");
    let rank = if dice.below(10) == 0 { 2 } else { 1 };
    (board.with_tile(cell, rank), 1 << rank)
}

/// Any one of the open slides.
fn any_slide(slides: [Option<Packed>; 4], dice: &mut Dice) -> Option<Packed> {
    let index = dice.below(slides.iter().flatten().count());
    slides.into_iter().flatten().nth(index)
}

fn save(checkpoint: &Path, round: u64, learners: &[Learner]) -> io::Result<()> {
    let draft = checkpoint.with_extension("draft");
    let mut file = BufWriter::new(File::create(&draft)?);
    file.write_all(&round.to_le_bytes())?;
    for learner in learners {
        learner.save(&mut file)?;
    }
    file.flush()?;
    fs::rename(draft, checkpoint)
}

/// Reads a checkpoint, and returns the number of rounds that are done.
fn load(checkpoint: &Path, learners: &mut [Learner]) -> io::Result<u64> {
    let mut file = BufReader::new(File::open(checkpoint)?);
    let mut round = [0; 8];
    file.read_exact(&mut round)?;
    for learner in learners {
        learner.load(&mut file)?;
    }
    Ok(u64::from_le_bytes(round))
}
