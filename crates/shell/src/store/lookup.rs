//! Finding the few games that a start asks about, without listing all of them.
//!
//! The lookup only points at games, and each is read before it is believed. It is used only while
//! the games' folder has the time that it gives. Our own changes keep that time in step, so one
//! made by anything else, such as the first release or a sync tool, leads to a full list.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::sync::Arc;
use std::time::SystemTime;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::{Folder, create_folder};
use super::listed::{Listed, fingerprint};

/// Fewer games than this are listed as quickly as they are looked up.
const MANY: usize = 50;
/// The most games that a lookup points at for one question. The list has any others.
const MAX_LEADS: usize = 8;
/// Deals and days are spread over this many files, so that each stays short.
const DRAWERS: u64 = 256;

#[derive(Clone, Copy)]
pub enum Wanted {
    /// The games of this name that can go on.
    Unfinished(&'static str),
    /// The daily game of this name and difficulty.
    Daily(Date, &'static str, &'static str),
    /// The games whose deals have this secret.
    Deal(u64),
}

impl Wanted {
    pub(super) fn matches(self, game: &Listed) -> bool {
        match self {
            Self::Unfinished(name) => game.can_go_on(name),
            Self::Daily(date, name, level) => game.is_daily(date, name, level),
            Self::Deal(secret) => game.secret == Some(secret),
        }
    }
}

fn deal_key(secret: u64) -> String {
    format!("{secret:016x}")
}

fn daily_key(date: Date, game: &str, level: &str) -> String {
    format!("{date}/{game}/{level}")
}

/// Ids of games that may be the wanted ones, the latest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Leads {
    pub ids: Vec<String>,
    /// Whether a list may find others.
    pub has_more: bool,
}

impl Leads {
    pub fn unknown() -> Self {
        Self { ids: Vec::new(), has_more: true }
    }

    fn push_older(&mut self, id: &str) {
        match self.ids.len() < MAX_LEADS {
            true => self.ids.push(id.into()),
            false => self.has_more = true,
        }
    }

    fn push_latest(&mut self, id: &str) {
        let older = std::mem::replace(&mut self.ids, vec![id.into()]);
        older.iter().filter(|other| *other != id).for_each(|other| self.push_older(other));
    }
}

/// The one file of the lookup that is ever rewritten. One that is cut short does not parse.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Head {
    folder_time: SystemTime,
    /// By the game's name.
    unfinished: BTreeMap<String, Leads>,
}

/// How things stood before a list was made.
#[derive(PartialEq)]
pub struct Mark {
    folder_time: Option<SystemTime>,
    head: Option<Head>,
}

impl Mark {
    pub fn is_in_step(&self) -> bool {
        self.head.is_some()
    }
}

#[derive(Clone)]
pub struct Lookup(pub Folder);

impl Lookup {
    pub fn leads(&self, wanted: Wanted) -> Leads {
        let Some(mut head) = self.mark().head else { return Leads::unknown() };
        let key = match wanted {
            Wanted::Unfinished(game) => return head.unfinished.remove(game).unwrap_or_default(),
            Wanted::Daily(date, game, level) => daily_key(date, game, level),
            Wanted::Deal(secret) => deal_key(secret),
        };
        let Ok(drawer) = self.read_drawer(drawer_of(&key)) else { return Leads::unknown() };
        let ids =
            drawer.lines().rev().filter_map(|line| line.strip_prefix(&key)?.strip_prefix(' '));
        let mut leads = Leads::default();
        ids.take(MAX_LEADS + 1).for_each(|id| leads.push_older(id));
        leads
    }

    pub fn mark(&self) -> Mark {
        let folder_time = self.folder_time();
        let head = File::open(self.0.lookup("head.json")).ok().and_then(|file| read_head(&file));
        Mark { folder_time, head: head.filter(|head| Some(head.folder_time) == folder_time) }
    }

    /// Takes in a full list, the last played first, that was begun at `mark`. `new` are those of
    /// its games that the lookup may lack. A failure costs only time later.
    pub fn renew(&self, mark: &Mark, games: &[Arc<Listed>], new: &[Arc<Listed>]) -> Option<()> {
        if games.len() < MANY && !mark.is_in_step() {
            return None;
        }
        create_folder(&self.0.lookup("")).ok()?;
        self.file(new.iter().rev().map(AsRef::as_ref)).ok()?;
        let mut head = Head { folder_time: mark.folder_time?, unfinished: BTreeMap::new() };
        for game in games.iter().filter(|game| !game.summary.over) {
            head.unfinished.entry(game.summary.game.clone()).or_default().push_older(&game.id);
        }
        let is_news = || mark.head.as_ref() != Some(&head) && self.mark() == *mark;
        let file = is_news().then(|| self.open_head(true))?.ok()?;
        file.try_lock().ok()?;
        // A change since the mark has moved the folder's time on, and leaves this head unused.
        write_head(&file, &head).ok()
    }

    /// To be held while the games' folder is changed.
    pub fn change(&self) -> Change {
        let held = self.open_head(false).ok().and_then(|file| {
            if file.try_lock().is_err() {
                // Its holder would take our change for its own, and not know what it was.
                let _ = fs::remove_file(self.0.lookup("head.json"));
                return None;
            }
            let head =
                read_head(&file).filter(|head| Some(head.folder_time) == self.folder_time())?;
            Some(Held { file, before: head.clone(), head })
        });
        Change { lookup: self.clone(), held }
    }

    fn folder_time(&self) -> Option<SystemTime> {
        fs::metadata(self.0.games()).and_then(|folder| folder.modified()).ok()
    }

    fn open_head(&self, create: bool) -> io::Result<File> {
        File::options().read(true).write(true).create(create).open(self.0.lookup("head.json"))
    }

    fn read_drawer(&self, drawer: u64) -> io::Result<String> {
        match fs::read(self.0.lookup(&format!("{drawer:02x}"))) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            bytes => Ok(String::from_utf8_lossy(&bytes?).into()),
        }
    }

    /// Adds a line of a key and an id for each game's deal and day, unless it is there.
    fn file<'a>(&self, games: impl Iterator<Item = &'a Listed>) -> io::Result<()> {
        let mut drawers = BTreeMap::<u64, Vec<String>>::new();
        for Listed { id, label, summary, secret, .. } in games {
            let day = label.daily.map(|date| daily_key(date, &summary.game, &label.difficulty));
            for key in secret.map(deal_key).into_iter().chain(day) {
                drawers.entry(drawer_of(&key)).or_default().push(format!("{key} {id}"));
            }
        }
        for (drawer, mut lines) in drawers {
            let text = self.read_drawer(drawer)?;
            let known = HashSet::<_>::from_iter(text.lines());
            lines.retain(|line| !known.contains(line.as_str()));
            if !lines.is_empty() {
                let path = self.0.lookup(&format!("{drawer:02x}"));
                let mut file = File::options().create(true).append(true).open(path)?;
                // The line end comes first, in case a crash has cut the last line short.
                file.write_all(format!("\n{}", lines.join("\n")).as_bytes())?;
            }
        }
        Ok(())
    }
}

/// A change of ours to the games' folder. Dropping it brings the lookup into step again, if it was
/// in step before. A crash before then leaves it out of step, which is safe.
pub struct Change {
    lookup: Lookup,
    held: Option<Held>,
}

struct Held {
    /// Locked.
    file: File,
    before: Head,
    head: Head,
}

impl Change {
    pub fn is_followed(&self) -> bool {
        self.held.is_some()
    }

    /// For a game that was just played, or that is over.
    pub fn played(&mut self, id: &str, game: &str, is_over: bool) {
        match &mut self.held {
            Some(_) if is_over => self.forget(id),
            Some(held) => held.head.unfinished.entry(game.into()).or_default().push_latest(id),
            None => {}
        }
    }

    pub fn forget(&mut self, id: &str) {
        let all = self.held.iter_mut().flat_map(|held| held.head.unfinished.values_mut());
        all.for_each(|leads| leads.ids.retain(|other| other != id));
    }

    /// For a game whose deal has become known.
    pub fn dealt(&mut self, game: &Listed) {
        if self.lookup.file([game].into_iter()).is_err() {
            self.held = None;
        }
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        if let Some(Held { file, before, head }) = self.held.take()
            && let Some(folder_time) = self.lookup.folder_time()
            && let head = (Head { folder_time, ..head })
            && head != before
        {
            let _ = write_head(&file, &head);
        }
    }
}

fn drawer_of(key: &str) -> u64 {
    fingerprint(key.bytes()) % DRAWERS
}

fn read_head(file: &File) -> Option<Head> {
    let mut bytes = Vec::new();
    file.take(1 << 16).read_to_end(&mut bytes).ok()?;
    serde_json::from_slice(&bytes).ok()
}

fn write_head(mut file: &File, head: &Head) -> io::Result<()> {
    let bytes = serde_json::to_vec(head)?;
    file.rewind()?;
    file.write_all(&bytes)?;
    file.set_len(bytes.len() as u64)
}
