//! The store's warnings to the player, each of which is given once.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use arcade_engine::counted;

use super::folder::Folders;
use super::listed::stable_hash;
use super::saved::Unreadable;
use crate::disk::create_folder;

#[derive(Clone)]
pub struct Notices {
    folders: Folders,
    say: Arc<dyn Fn(String) + Send + Sync>,
    topics: Arc<Mutex<HashSet<String>>>,
}

impl Notices {
    pub fn new(folders: Folders, say: impl Fn(String) + Send + Sync + 'static) -> Self {
        Self { folders, say: Arc::new(say), topics: Arc::default() }
    }

    /// Gives a notice, unless this run has had one on the same topic.
    pub fn once(&self, topic: &str, notice: String) {
        if self.is_new(topic) {
            (self.say)(notice);
        }
    }

    /// Gives a notice of damage in a file, unless any run has done so since its size last changed.
    pub fn of_damage(&self, path: &Path, notice: String) {
        if self.is_new_damage(path) {
            (self.say)(notice);
        }
    }

    /// Tells of the damaged games in one notice, and of the others in one more. Any file may be half
    /// copied, so all are left where they are.
    pub fn of_unreadable(&self, games: Vec<(String, Unreadable)>) {
        let mut damaged = Vec::new();
        let mut others = Vec::new();
        for (file, why) in games {
            let path = self.folders.game(&file);
            match why {
                // Another window has removed it.
                _ if !path.exists() => {}
                Unreadable::Damaged(why) if self.is_new_damage(&path) => damaged.push((path, why)),
                Unreadable::Damaged(_) => {}
                why if self.is_new(&file) => others.push((path, why)),
                _ => {}
            }
        }
        self.of_damaged_games(&damaged);
        if let [(path, why), more @ ..] = &others[..] {
            let fate = match more.len() {
                0 => "It is left alone.".into(),
                more => {
                    format!(
                        "It is left alone, with {} that cannot be opened.",
                        counted(more, "other")
                    )
                }
            };
            (self.say)(format!("{} {why}. {fate}", path.display()));
        }
    }

    fn of_damaged_games(&self, games: &[(PathBuf, String)]) {
        let Some((path, why)) = games.first() else { return };
        (self.say)(match games.len() {
            1 => format!(
                "A saved game is damaged or half copied ({why}) and was left as {}",
                path.display()
            ),
            count => {
                let games = counted(count, "saved game");
                let folder = path.with_file_name("");
                format!("{games} are damaged or half copied and were left in {}", folder.display())
            }
        });
    }

    fn is_new(&self, topic: &str) -> bool {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner).insert(topic.into())
    }

    /// An empty file in the state folder remembers each damaged file that the player was told of.
    fn is_new_damage(&self, path: &Path) -> bool {
        let size = fs::metadata(path).map_or(0, |file| file.len());
        let topic = format!("{:016x}", stable_hash(&[&path.to_string_lossy(), &size.to_string()]));
        let folder = self.folders.state.join("told");
        let marked = create_folder(&folder).and_then(|()| File::create_new(folder.join(&topic)));
        let was_told = marked.is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
        self.is_new(&topic) && !was_told
    }
}
