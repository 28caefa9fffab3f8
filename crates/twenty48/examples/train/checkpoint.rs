//! What a run has learned so far, in a file from which it can go on.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

/// Something that learns, and can be written down between two rounds.
pub(crate) trait Checkpoint {
    fn save(&self, file: &mut impl Write) -> io::Result<()>;

    fn load(&mut self, file: &mut impl Read) -> io::Result<()>;
}

pub(crate) fn save(path: &Path, round: u64, model: &impl Checkpoint) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let mut file = BufWriter::new(File::create(&draft)?);
    file.write_all(&round.to_le_bytes())?;
    model.save(&mut file)?;
    file.flush()?;
    fs::rename(draft, path)
}

/// Reads a checkpoint, and returns the number of rounds that are done.
pub(crate) fn load(path: &Path, model: &mut impl Checkpoint) -> io::Result<u64> {
    let mut file = BufReader::new(File::open(path)?);
    let mut round = [0; 8];
    file.read_exact(&mut round)?;
    model.load(&mut file)?;
    Ok(u64::from_le_bytes(round))
}

pub(crate) fn write_numbers(file: &mut impl Write, numbers: &[f32]) -> io::Result<()> {
    numbers.iter().try_for_each(|number| file.write_all(&number.to_le_bytes()))
}

pub(crate) fn read_numbers(file: &mut impl Read, numbers: &mut [f32]) -> io::Result<()> {
    for number in numbers {
        let mut bytes = [0; 4];
        file.read_exact(&mut bytes)?;
        *number = f32::from_le_bytes(bytes);
    }
    Ok(())
}
