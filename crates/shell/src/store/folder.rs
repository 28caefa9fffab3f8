//! Where each of the store's files is.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rand::TryRng;
use rand::rngs::SysRng;

#[derive(Clone)]
pub struct Folders {
    /// Holds `games` and `learn`, which players copy between machines.
    pub data: PathBuf,
    /// Holds what belongs to this installation alone.
    pub state: PathBuf,
}

impl Folders {
    /// The folders of the user who runs the program.
    pub fn of_user() -> Self {
        let Ok(base) = etcetera::choose_base_strategy() else {
            return Self::under(Path::new("arcade"));
        };
        // Windows has no folder for state. Its folder for caches is the one that does not roam.
        let state = base.state_dir().unwrap_or_else(|| base.cache_dir());
        Self { data: base.data_dir().join("arcade"), state: state.join("arcade") }
    }

    /// Both folders within `root`.
    pub fn under(root: &Path) -> Self {
        Self { data: root.into(), state: root.join("state") }
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn learn(&self) -> PathBuf {
        self.data.join("learn")
    }

    /// The path of the saved game whose file name, without its extension, is `file`.
    pub fn game(&self, file: &str) -> PathBuf {
        self.games().join(format!("{file}.toml"))
    }

    /// Where this installation keeps its own copy of a file in `games` or `learn`.
    ///
    /// A file is ours to write only if it has a backup. The backup also restores it when a sync
    /// tool, misled by a wrong clock, puts an older version in its place.
    pub fn backup(&self, path: &Path) -> PathBuf {
        self.state.join("own").join(path.strip_prefix(&self.data).unwrap_or(path))
    }

    pub fn is_own(&self, path: &Path) -> bool {
        self.backup(path).exists()
    }

    pub fn index(&self) -> PathBuf {
        self.state.join("index.jsonl")
    }

    pub fn locks(&self) -> PathBuf {
        self.state.join("locks")
    }

    pub fn memo(&self, name: &str) -> PathBuf {
        self.state.join("memos").join(name)
    }
}

/// Eight hexadecimal digits that no other installation will choose.
pub fn random_id() -> String {
    let from_clock = |_| jiff::Timestamp::now().subsec_nanosecond() as u32;
    format!("{:08x}", SysRng.try_next_u32().unwrap_or_else(from_clock))
}

/// A name that begins with `stem`, and that no other installation will write to.
pub fn unique_name(stem: &str) -> String {
    format!("{stem}-{}", random_id())
}
