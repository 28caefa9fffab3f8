//! What a player has done in Learn. Each installation adds lines to a file of its own, and reads
//! the files of all. Progress, ratings and the drills' schedule are derived from them each time.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;

use super::clock::Present;
use super::entry::{Entry, FORMAT, LogEvent};
use super::folder::{Folders, unique_name};
use super::lock::lock_logbook;
use super::notices::Notices;
use super::open_games::Unsaved;
use crate::disk::{self, create_folder, write_atomically};

/// Up to this many lines are parsed sooner than threads are started.
const FEW_LINES: usize = 2000;

/// How often the logbook has changed while the program runs. Each added entry is one change.
pub type Revision = u64;

/// A file with its length and its time, which show whether it has changed.
type Stamp = (PathBuf, Option<(u64, SystemTime)>);

pub struct Logbook {
    folders: Folders,
    notices: Notices,
    /// The file that this installation adds to, once it has been checked against its backup.
    own: Option<PathBuf>,
    /// What the disk would not take. It lasts while the program runs.
    unwritten: Vec<Entry>,
    revision: Revision,
    /// The files as they were at this revision.
    stamps: Vec<Stamp>,
}

impl Logbook {
    pub fn new(folders: Folders, notices: Notices) -> Self {
        Self { folders, notices, own: None, unwritten: Vec::new(), revision: 0, stamps: Vec::new() }
    }

    pub fn add(&mut self, entry: Entry) {
        self.unwritten.push(entry);
        self.revision += 1;
        if let Err(error) = self.write() {
            let folder = self.folders.learn();
            let notice =
                format!("Learn is not being saved ({}). See {}", error.kind(), folder.display());
            self.notices.once("unsaved logbook", notice);
        }
    }

    /// Fails only if something of the player's own would be lost. A study can be made again.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        if self.unwritten.iter().all(|entry| matches!(entry.event, LogEvent::Study(_))) {
            return Ok(());
        }
        self.write().map_err(|error| {
            let folder = self.folders.learn();
            let folder = folder.display();
            Unsaved(format!("your last answers could not be saved in {folder} ({}).", error.kind()))
        })
    }

    /// Reads every file in the folder, after restoring what ours has lost. None if the logbook is
    /// still at the `known` revision.
    pub fn read(&mut self, known: Option<Revision>) -> Option<LogFiles> {
        self.notice_changes();
        if known == Some(self.revision) {
            return None;
        }
        let mut files = Vec::new();
        if self.folders.learn().exists() {
            let _lock = lock_logbook(&self.folders);
            self.own = self.check_own_files().ok().flatten();
            self.notice_changes();
            for path in logs_in(&self.folders.learn()) {
                match fs::read(&path) {
                    Ok(bytes) => files.push((path, bytes)),
                    Err(_) => {
                        let notice = format!("{} cannot be read.", path.display());
                        self.notices.once("unread logbook", notice);
                    }
                }
            }
        }
        let unwritten = self.unwritten.clone();
        Some(LogFiles { revision: self.revision, files, unwritten, notices: self.notices.clone() })
    }

    /// Counts a revision if another program has changed the files.
    fn notice_changes(&mut self) {
        let stamps = stamps_in(&self.folders.learn());
        if stamps != self.stamps {
            self.revision += 1;
            self.stamps = stamps;
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let mut text = String::new();
        for entry in &self.unwritten {
            text += &serde_json::to_string(entry)?;
            text.push('\n');
        }
        let _lock = lock_logbook(&self.folders);
        let path = self.own_file()?;
        self.notice_changes();
        append(&path, &text, true)?;
        self.stamps.retain(|(other, _)| *other != path);
        self.stamps.push(stamp(path.clone()));
        self.stamps.sort();
        self.unwritten.clear();
        // The file itself is safe by now. A backup that lags is brought up to date at the next check.
        let _ = append(&self.folders.backup(&path), &text, false);
        Ok(())
    }

    /// The file to add to. It is checked again whenever its length is not that of its backup.
    fn own_file(&mut self) -> io::Result<PathBuf> {
        let length = |path: &Path| fs::metadata(path).map(|file| file.len()).ok();
        let is_in_step = |path: &PathBuf| {
            length(path).is_some() && length(path) == length(&self.folders.backup(path))
        };
        let path = match self.own.take().filter(is_in_step) {
            Some(path) => path,
            None => self.check_own_files()?.unwrap_or_else(|| self.new_file()),
        };
        Ok(self.own.insert(path).clone())
    }

    fn new_file(&self) -> PathBuf {
        self.folders.learn().join(format!("{}.jsonl", unique_name("log")))
    }

    /// Compares each file of ours with its backup, and returns one that can be added to.
    fn check_own_files(&self) -> io::Result<Option<PathBuf>> {
        let mut usable = None;
        for path in logs_in(&self.folders.learn()) {
            let backup_path = self.folders.backup(&path);
            let Ok(backup) = fs::read(&backup_path) else { continue };
            let bytes = fs::read(&path)?;
            if bytes.starts_with(whole_lines(&backup)) {
                // A crash may have cut the last line short, or come before the backup was written.
                let lines = whole_lines(&bytes);
                if lines.len() < bytes.len() {
                    File::options().write(true).open(&path)?.set_len(lines.len() as u64)?;
                }
                if lines != backup {
                    write_atomically(&backup_path, lines)?;
                }
                usable = Some(path);
            } else {
                // The lines get a new name, because whatever replaced the file would do so again.
                let restored = self.new_file();
                write_atomically(&restored, whole_lines(&backup))?;
                fs::rename(&backup_path, self.folders.backup(&restored))?;
                usable = Some(restored);
            }
        }
        Ok(usable)
    }
}

fn logs_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    paths.sort();
    paths
}

fn stamp(path: PathBuf) -> Stamp {
    let state = fs::metadata(&path).and_then(|file| Ok((file.len(), file.modified()?)));
    (path, state.ok())
}

fn stamps_in(folder: &Path) -> Vec<Stamp> {
    logs_in(folder).into_iter().map(stamp).collect()
}

fn whole_lines(bytes: &[u8]) -> &[u8] {
    let end = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    &bytes[..end]
}

/// Adds all of `text` to a file, or on a full disk none of it.
fn append(path: &Path, text: &str, is_synced: bool) -> io::Result<()> {
    create_folder(path.parent().unwrap_or(path))?;
    let mut file = File::options().create(true).truncate(false).write(true).open(path)?;
    let length = file.seek(SeekFrom::End(0))?;
    let mut result = file.write_all(text.as_bytes());
    if is_synced {
        result = result.and_then(|()| disk::sync(&file));
    }
    if result.is_err() {
        let _ = file.set_len(length);
    }
    result
}

/// The logbook's files as they were read, not yet parsed.
pub struct LogFiles {
    pub revision: Revision,
    files: Vec<(PathBuf, Vec<u8>)>,
    unwritten: Vec<Entry>,
    notices: Notices,
}

enum ParsedLine {
    Entry(Entry),
    /// It is of a later format.
    Newer,
    Damaged,
}

impl LogFiles {
    /// The entries, oldest first. A line that stands in several files counts once.
    pub fn entries(self, present: Present) -> Vec<Entry> {
        let mut entries: Vec<(Entry, &[u8])> = Vec::new();
        for (path, bytes) in &self.files {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            let lines: Vec<&[u8]> =
                bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).collect();
            let parsed: Vec<ParsedLine> = match lines.len() {
                ..=FEW_LINES => lines.iter().map(|line| parse(line)).collect(),
                _ => lines.par_iter().map(|line| parse(line)).collect(),
            };
            let mut is_damaged = false;
            for (index, (parsed, line)) in parsed.into_iter().zip(&lines).enumerate() {
                match parsed {
                    ParsedLine::Entry(entry) => entries.push((entry, line)),
                    ParsedLine::Newer => {}
                    // A last line without its end is still being written or copied.
                    ParsedLine::Damaged => {
                        is_damaged |= !line.is_empty() && index + 1 < lines.len()
                    }
                }
            }
            if is_damaged {
                let notice = format!(
                    "Part of your progress in Learn is damaged. The rest still counts. See {}",
                    path.display()
                );
                self.notices.of_damage(path, notice);
            }
        }
        entries.extend(self.unwritten.into_iter().map(|entry| (entry, &[][..])));
        entries.sort_by(|(a, a_line), (b, b_line)| {
            present.order(a.at).cmp(&present.order(b.at)).then_with(|| a_line.cmp(b_line))
        });
        entries.dedup_by(|(a, _), (b, _)| a == b);
        entries.into_iter().map(|(entry, _)| entry).collect()
    }
}

fn parse(line: &[u8]) -> ParsedLine {
    #[derive(serde::Deserialize)]
    struct AnyEntry {
        format: u32,
    }

    match serde_json::from_slice::<Entry>(line) {
        Ok(entry) if (1..=FORMAT).contains(&entry.format) => ParsedLine::Entry(entry),
        _ => match serde_json::from_slice::<AnyEntry>(line) {
            Ok(entry) if entry.format > FORMAT => ParsedLine::Newer,
            _ => ParsedLine::Damaged,
        },
    }
}
