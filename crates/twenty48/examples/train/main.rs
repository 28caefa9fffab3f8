//! Trains one of the crate's networks from nothing, to the same bytes every time.
//!
//! ```text
//! cargo run --release -p arcade-twenty48 --example train -- 4x4|block|snake|4x3|3x3|steady CHECKPOINT NETWORK
//! ```
//!
//! The checkpoint is written after every round, and a run that finds one goes on from it.

mod checkpoint;
mod curriculum;
mod descent;
mod endgame;
mod exact;
mod four_by_four;
mod learner;
mod small;
mod steady;

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use arcade_engine::Dice;
use arcade_twenty48::networks::formation::Formation;
use arcade_twenty48::networks::packed::Packed;

use checkpoint::Checkpoint;
use endgame::Endgame;

const SEED: u64 = 2048;
const USAGE: &str = "usage: train 4x4|block|snake|4x3|3x3|steady CHECKPOINT NETWORK";

/// How one data file is learned.
trait Training {
    type Model: Checkpoint;

    const ROUNDS: u64;

    /// A model that knows nothing yet.
    fn model(&self) -> Self::Model;

    /// Plays one round, counted from 1, and returns a few words on how it went.
    fn round(&mut self, round: u64, dice: Dice, model: &mut Self::Model) -> String;

    /// The bytes of the file that the adviser reads.
    fn file(&self, model: &Self::Model) -> Vec<u8>;
}

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(std::env::args().skip(1));
    let [name, checkpoint, network] = &words[..] else { return Err(USAGE.into()) };
    let checkpoint = Path::new(checkpoint);
    let file = match name.as_str() {
        "4x4" => train(four_by_four::FourByFour, checkpoint),
        "block" => train(Endgame::solve(Formation::Block, checkpoint)?, checkpoint),
        "snake" => train(Endgame::solve(Formation::Snake, checkpoint)?, checkpoint),
        "4x3" => train(small::FourByThree, checkpoint),
        "3x3" => train(small::ThreeByThree, checkpoint),
        "steady" => train(steady::SteadyPlayer::new(), checkpoint),
        _ => return Err(USAGE.into()),
    };
    Ok(fs::write(network, file?)?)
}

fn train<T: Training>(mut training: T, path: &Path) -> io::Result<Vec<u8>> {
    let mut model = training.model();
    let done = if path.exists() { checkpoint::load(path, &mut model)? } else { 0 };
    for round in done + 1..=T::ROUNDS {
        let news = training.round(round, Dice::new(SEED, round), &mut model);
        eprintln!("round {round} of {}: {news}", T::ROUNDS);
        checkpoint::save(path, round, &model)?;
    }
    Ok(training.file(&model))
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
