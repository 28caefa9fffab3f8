//! The data folder: where each file is, and the locks that keep two copies off one game.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

/// A temporary file that is this old is no longer being written.
const STALE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Folder(pub PathBuf);

/// Another copy of the program has the lock.
pub struct InUse;

/// The sole right to write one game. Where the disk takes no lock it guards nothing, and only the
/// check before each write keeps two copies apart.
pub struct Lock {
    path: PathBuf,
    file: Option<File>,
}

impl Lock {
    /// Whether its file is still the one that other copies would lock.
    pub fn is_held(&self) -> bool {
        self.file.as_ref().is_some_and(|file| is_at(file, &self.path))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_held() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Folder {
    pub fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub fn game(&self, id: &str) -> PathBuf {
        self.games().join(format!("{id}.toml"))
    }

    pub fn index(&self) -> PathBuf {
        self.0.join("index.jsonl")
    }

    pub fn lookup(&self, file: &str) -> PathBuf {
        self.0.join("lookup").join(file)
    }

    pub fn draft(&self, game: &str) -> PathBuf {
        self.0.join(format!("{game}-draft.txt"))
    }

    pub fn damaged(&self) -> PathBuf {
        self.0.join("damaged")
    }

    /// The lock is a file of its own because saving replaces the game's file.
    pub fn lock(&self, id: &str) -> Result<Lock, InUse> {
        // Its holder may be about to let go: one that is closing the game, or tidying up.
        for _ in 0..5 {
            if let Ok(lock) = self.try_lock(id) {
                return Ok(lock);
            }
            thread::sleep(Duration::from_millis(1));
        }
        self.try_lock(id)
    }

    pub fn try_lock(&self, id: &str) -> Result<Lock, InUse> {
        let path = self.games().join(format!(".{id}.lock"));
        let _ = create_folder(&self.games());
        let opened = File::options().create(true).append(true).open(&path);
        let Ok(file) = opened.or_else(|_| File::open(&path)) else {
            return Ok(Lock { path, file: None });
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(InUse),
            _ if is_at(&file, &path) => Ok(Lock { path, file: Some(file) }),
            _ => Err(InUse),
        }
    }

    pub fn free_place_aside(&self, name: &str, extension: &str) -> PathBuf {
        let names = (1..).map(|n| if n == 1 { name.into() } else { format!("{name}-{n}") });
        let mut paths = names.map(|name| self.damaged().join(name + "." + extension));
        paths.find(|path| !path.exists()).unwrap_or_default()
    }

    /// Moves a game's file out of the way as it is, and returns where it is now.
    pub fn set_aside(&self, id: &str) -> PathBuf {
        let aside = self.free_place_aside(id, "toml");
        let moved = create_folder(&self.damaged()).and_then(|()| fs::rename(self.game(id), &aside));
        if moved.is_ok() { aside } else { self.game(id) }
    }

    /// Whether [`Folder::tidy`] may have work to do. The lock of a game in play is no litter.
    pub fn is_litter(&self, name: &str) -> bool {
        let is_free = |file: File| !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let is_ours = name.ends_with(".lock") || temporary_of(name).is_some();
        is_ours && name.starts_with('.') && File::open(self.games().join(name)).is_ok_and(is_free)
    }

    /// Removes `name` from the games' folder if it is a lock or a temporary file that a crash left.
    pub fn tidy(&self, name: &str) {
        let Some(name_after_dot) = name.strip_prefix('.') else { return };
        if let Some(id) = name_after_dot.strip_suffix(".lock") {
            drop(self.try_lock(id));
        } else if let Some(id) =
            temporary_of(name_after_dot).and_then(|file| file.strip_suffix(".toml"))
            && let Ok(_lock) = self.try_lock(id)
        {
            let _ = fs::remove_file(self.games().join(name));
        }
    }

    /// The same for the index, which has no lock.
    pub fn tidy_index(&self) {
        for file in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let is_ours = file.file_name().to_str().and_then(temporary_of) == Some(".index.jsonl");
            let age = file
                .metadata()
                .and_then(|file| file.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if is_ours && age.is_some_and(|age| age > STALE) {
                let _ = fs::remove_file(file.path());
            }
        }
    }
}

/// The name of the file that this one was to become, if it has the ending that ours get.
fn temporary_of(name: &str) -> Option<&str> {
    let is_random =
        |end: &str| end.len() == 6 && end.bytes().all(|byte| byte.is_ascii_alphanumeric());
    name.rsplit_once('.').filter(|(_, end)| is_random(end)).map(|(file, _)| file)
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    let both = file.metadata().ok().zip(path.metadata().ok());
    both.is_some_and(|(open, named)| (open.dev(), open.ino()) == (named.dev(), named.ino()))
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

/// For the player's eyes alone, as XDG asks.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Puts a new version of a file on the disk, to take its place when it is committed. After a crash
/// or a power cut the file is either the old one or the new one.
pub fn prepare(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    create_folder(path.parent().unwrap_or(path))?;
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
    let mut options = AtomicWriteFile::options();
    // Some mounted drives refuse every change of mode or owner.
    #[cfg(unix)]
    {
        use atomic_write_file::unix::OpenOptionsExt;
        options.preserve_mode(false).preserve_owner(false);
    }
    let mut file = options.open(path)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(file)
}
