//! The config's file: finding it, reading it, and changing one value with the comments kept.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;
use toml_edit::{DocumentMut, Item, TableLike};

use super::options;
use super::read::Config;
use super::schema::Schema;
use super::theme::Themes;
use crate::disk;
use crate::text::{Document, is_same_name};

const COMMENTED_DEFAULT: &str = include_str!("../../../../assets/config.toml");

pub struct ConfigFile {
    pub path: PathBuf,
    /// Whether the player named the file, which must then exist.
    is_named: bool,
    pub themes: Themes,
    pub schemas: Vec<Schema>,
}

impl ConfigFile {
    /// The file that `--config` names, or else `$ARCADE_CONFIG`, or else the usual one.
    pub fn find(flag: Option<PathBuf>, schemas: Vec<Schema>) -> Self {
        let home = etcetera::choose_base_strategy().map(|base| base.config_dir());
        let usual = home.unwrap_or_default().join("arcade");
        let variable = env::var_os("ARCADE_CONFIG").filter(|path| !path.is_empty());
        let Some(path) = flag.or(variable.map(PathBuf::from)) else {
            return Self::at(usual.join("config.toml"), schemas);
        };
        let mut file = Self { is_named: true, ..Self::at(path, schemas) };
        file.themes.folders.push(usual.join("themes"));
        file
    }

    pub fn at(path: PathBuf, schemas: Vec<Schema>) -> Self {
        let themes = Themes { folders: vec![path.with_file_name("themes")] };
        Self { path, is_named: false, themes, schemas }
    }

    pub fn schema(&self, game: &str) -> &Schema {
        self.schemas.iter().find(|schema| schema.name == game).expect("every game has a schema")
    }

    pub fn load(&self) -> Result<Config> {
        let document = match Document::read(&self.path)? {
            Some(document) => document,
            None if self.is_named => {
                bail!(
                    "{}: there is no such file. `arcade config init` writes one.",
                    self.path.display()
                )
            }
            None => Document::new("", ""),
        };
        Ok(Config::read(&document, &self.schemas, &self.themes)?)
    }

    /// Writes the commented default, and returns false if there is a file already.
    pub fn init(&self) -> Result<bool> {
        let is_new = self.path.symlink_metadata().is_err();
        if is_new {
            self.write(COMMENTED_DEFAULT)?;
        }
        Ok(is_new)
    }

    /// Sets `key` in a game's section, or else among the general options.
    pub fn set(&self, game: Option<&str>, key: &str, value: toml_edit::Value) -> Result<()> {
        // A difficulty that is new in the file would overrule the one that the player chooses in the menu.
        let afresh = || COMMENTED_DEFAULT.replace("\ndifficulty", "\n# difficulty");
        let document = Document::read(&self.path)?.unwrap_or_else(|| Document::new("", afresh()));
        document.entries()?;
        let mut toml: DocumentMut = document.text().parse()?;
        let mut table: &mut dyn TableLike = toml.as_table_mut();
        let has = |name| spelling(table, &[name]).is_some();
        let section = match game {
            Some(game) => Some([&[game], self.schema(game).aliases].concat()),
            None if has(options::SECTION) && !has(key) => Some(vec![options::SECTION]),
            None => None,
        };
        if let Some(names) = section {
            let section = item(table, &names, toml_edit::table()).as_table_like_mut();
            table = section.with_context(|| format!("[{}] is no section", names[0]))?;
        }
        let item = item(table, &[key], toml_edit::value(value.clone()));
        let comment = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
        let mut value = value;
        *value.decor_mut() = comment;
        *item = Item::Value(value);
        let had_returns = fs::read(&self.path).is_ok_and(|old| old.contains(&b'\r'));
        let line_end = if had_returns { "\r\n" } else { "\n" };
        self.write(&toml.to_string().replace('\n', line_end))
    }

    fn write(&self, text: &str) -> Result<()> {
        // Through a link, as dotfile managers make, and not over it.
        follow_links(&self.path)
            .and_then(|path| replace(&path, text))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// The path that links lead to. Unlike with `fs::canonicalize`, its file need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;

    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    disk::write_atomically(path, text.as_bytes())
}

/// The item under one of `names` however the player spelt it, or else `new` under the first.
fn item<'a>(table: &'a mut dyn TableLike, names: &[&str], new: Item) -> &'a mut Item {
    let key = spelling(table, names).unwrap_or(names[0]).to_string();
    table.entry(&key).or_insert(new)
}

/// The key in `table` that means one of `names`.
fn spelling<'a>(table: &'a dyn TableLike, names: &[&str]) -> Option<&'a str> {
    let means = |key: &&str| names.iter().any(|name| is_same_name(name, key));
    table.iter().map(|(key, _)| key).find(means)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_setting_is_written_through_a_dangling_link_and_keeps_the_files_mode() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        let real = folder.path().join("dotfiles/real");
        symlink("dotfiles/real", &link).unwrap();
        let file = ConfigFile::at(link.clone(), Vec::new());
        file.set(None, "mouse", false.into()).unwrap();
        assert!(link.is_symlink());
        assert_eq!(mode(&real) & 0o111, 0);
        assert_eq!(mode(real.parent().unwrap()), 0o700);

        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        file.set(None, "theme", "light".into()).unwrap();
        assert_eq!(mode(&real), 0o640);
        assert!(fs::read_to_string(real).unwrap().contains("theme = \"light\""));
    }
}
