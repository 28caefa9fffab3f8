//! What a player has done in Learn: a file to which lines are only added. `docs/learning.md` has its
//! format. Progress and the drills' schedule are derived from it each time.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::{Folder, create_folder, prepare};
use super::notices::Notices;

const FORMAT: u32 = 1;

/// So many of the latest games of each kind are studied, and count towards an idea's figures.
pub const RECENT: usize = 20;
/// Studies that no longer count are cleared out once there are this many.
const MAX_SPENT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    format: u32,
    pub at: Timestamp,
    pub game: String,
    pub deed: Deed,
}

impl Entry {
    pub fn now(game: &str, deed: Deed) -> Self {
        Self { format: FORMAT, at: Timestamp::now(), game: game.into(), deed }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    /// `ms` is the time that a right answer took, and is missing after a wrong one or a hint.
    Exercise {
        lesson: String,
        ms: Option<u64>,
    },
    Study(Study),
    Drill {
        of: DrillId,
        day: Date,
        right: bool,
    },
    Drop(DrillId),
}

/// What one finished game showed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// The saved game's.
    pub id: String,
    pub played: Timestamp,
    pub ideas: BTreeMap<String, Showing>,
    pub drills: Vec<StoredDrill>,
}

/// How the player fared with one idea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub found: u32,
    pub missed: u32,
    /// For all that were found.
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDrill {
    pub idea: String,
    pub position: String,
    /// About how long it takes.
    pub seconds: u32,
}

/// A study's id, and a place in its drills.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DrillId(pub String, pub usize);

/// A line of the file, with its entry unless that is of a later format.
struct Line<'a> {
    text: &'a [u8],
    entry: Option<Entry>,
}

pub struct Logbook {
    folder: Folder,
    notices: Notices,
    /// What the disk would not take. It lasts while the program runs.
    unwritten: Vec<Entry>,
}

impl Logbook {
    pub fn new(folder: Folder, notices: Notices) -> Self {
        Self { folder, notices, unwritten: Vec::new() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.0.join("learn")
    }

    pub fn add(&mut self, entry: Entry) {
        self.unwritten.push(entry);
        if let Err(error) = self.write() {
            let (cause, place) = (error.kind(), self.path());
            let notice = format!("Learn is not being saved ({cause}). See {}", place.display());
            self.notices.once("learn", notice);
        }
    }

    /// Fails only if something of the player's own would be lost. A study can be made again.
    pub fn flush(&mut self) -> io::Result<()> {
        let is_own = |entry: &Entry| !matches!(entry.deed, Deed::Study(_));
        if self.unwritten.iter().any(is_own) { self.write() } else { Ok(()) }
    }

    /// The oldest first. A sync tool's conflict copies are read too, and a line counts once.
    pub fn read(&self) -> Vec<Entry> {
        let files = fs::read_dir(self.path()).into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(files.map(|file| file.path()));
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
        let _lock = (!paths.is_empty()).then(|| self.lock());
        let (mut entries, mut seen) = (self.unwritten.clone(), HashSet::new());
        for path in paths {
            let Ok(bytes) = fs::read(&path) else {
                self.notices.once("learn", format!("{} cannot be read.", path.display()));
                continue;
            };
            let lines = self.lines_of(&path, &bytes).into_iter();
            let new = lines.filter(|line| seen.insert(line.text.to_vec()));
            entries.extend(new.filter_map(|line| line.entry));
        }
        entries.sort_unstable_by_key(|entry| entry.at);
        entries
    }

    /// Keeps other copies out until it is dropped, where the disk takes locks.
    fn lock(&self) -> io::Result<File> {
        create_folder(&self.path())?;
        let file = File::options().create(true).append(true).open(self.path().join(".lock"))?;
        let _ = file.lock();
        Ok(file)
    }

    fn write(&mut self) -> io::Result<()> {
        let _lock = self.lock()?;
        let path = self.path().join("log.jsonl");
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        // A line that was cut short must not take the next one with it.
        let mut text = if last == [b'\n'] { String::new() } else { "\n".into() };
        for entry in &self.unwritten {
            text += &(serde_json::to_string(entry)? + "\n");
        }
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        self.unwritten.clear();
        Ok(())
    }

    /// The good lines. If there are others, or many spent ones, the file is written without them.
    fn lines_of<'a>(&self, path: &Path, bytes: &'a [u8]) -> Vec<Line<'a>> {
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let texts = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        let read = Vec::from_iter(texts.filter(|text| !text.is_empty()).map(read_line));
        let is_damaged = read.iter().any(Option::is_none);
        let mut lines = Vec::from_iter(read.into_iter().flatten());
        let spent = spent_studies(&lines);
        let is_crowded = spent.len() > MAX_SPENT;
        if is_crowded {
            let is_spent = |study: &Study| spent.contains(&study.id);
            lines.retain(|line| !study_in(line).is_some_and(|(_, study)| is_spent(study)));
        }
        let may_rewrite = if is_damaged { self.set_aside(path, bytes) } else { is_crowded };
        if may_rewrite {
            let text = Vec::from_iter(lines.iter().flat_map(|line| [line.text, b"\n"])).concat();
            let _ = prepare(path, &text).and_then(|file| file.commit());
        }
        lines
    }

    /// Says whether a copy of the damaged file is safely kept.
    fn set_aside(&self, path: &Path, bytes: &[u8]) -> bool {
        let aside = self.folder.free_place_aside("learn", "jsonl");
        let is_kept = prepare(&aside, bytes).and_then(|file| file.commit()).is_ok();
        let place = if is_kept { &aside } else { path }.display();
        let notice = format!(
            "Part of your progress in Learn is damaged. The rest still counts, and the file as it \
             was is {place}"
        );
        self.notices.once("damaged learn", notice);
        is_kept
    }
}

/// None if it is damaged.
fn read_line(text: &[u8]) -> Option<Line<'_>> {
    match serde_json::from_slice::<Entry>(text) {
        Ok(entry) if entry.format == FORMAT => Some(Line { text, entry: Some(entry) }),
        _ => {
            let fields: serde_json::Value = serde_json::from_slice(text).ok()?;
            (fields["format"].as_u64()? > FORMAT.into()).then_some(Line { text, entry: None })
        }
    }
}

fn study_in<'a>(line: &'a Line) -> Option<(&'a str, &'a Study)> {
    match line.entry.as_ref()? {
        Entry { game, deed: Deed::Study(study), .. } => Some((game, study)),
        _ => None,
    }
}

/// The ids of those that are not recent, and none of whose drills was ever tried.
fn spent_studies(lines: &[Line]) -> HashSet<String> {
    let mut studies = Vec::from_iter(lines.iter().filter_map(study_in));
    studies.sort_unstable_by_key(|(_, study)| study.played);
    let (mut spent, mut later) = (HashSet::new(), HashMap::<&str, HashSet<&str>>::new());
    for (game, study) in studies.into_iter().rev() {
        let ids = later.entry(game).or_default();
        if ids.insert(&study.id) && ids.len() > RECENT {
            spent.insert(study.id.clone());
        }
    }
    for entry in lines.iter().filter_map(|line| line.entry.as_ref()) {
        if let Deed::Drill { of: DrillId(id, _), .. } = &entry.deed {
            spent.remove(id);
        }
    }
    spent
}
