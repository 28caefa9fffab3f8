//! Writing files so that a crash or a power cut leaves them whole.

use std::ffi::OsString;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Replaces the file at `path` with `bytes`, and creates its folder if that is missing.
///
/// After a crash the file is either the old one or the new one, and a temporary file called
/// `.NAME.XXXXXX` may be left beside it. An error means that the old file is still there.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let name = path.file_name().ok_or(ErrorKind::IsADirectory)?;
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    create_folder(folder)?;

    let mut prefix = OsString::from(".");
    prefix.push(name);
    prefix.push(".");
    let (mut file, mut temporary) = tempfile::Builder::new()
        .prefix(&prefix)
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    copy_owner_and_mode(path, &file);
    file.write_all(bytes)?;
    sync(&file)?;
    drop(file);
    fs::rename(&temporary, path)?;
    temporary.disable_cleanup(true);

    // The new file is in place by now, so a folder that cannot be synced is no failure to write.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Waits until what was written to `file` is on the disk, if the disk has a way to wait.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// Creates a folder and its parents, for the player's eyes alone, as XDG asks.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Whether a failed sync only says that the disk cannot sync, as some shared disks do.
fn is_unsupported(error: &io::Error) -> bool {
    // On macOS, ENOTSUP is not the EOPNOTSUPP that `ErrorKind::Unsupported` stands for.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
}

/// Gives `new` the owner and mode of the file at `old`. Some mounted drives refuse both.
#[cfg(unix)]
fn copy_owner_and_mode(old: &Path, new: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    if let Ok(old) = fs::metadata(old) {
        let _ = fchown(new, Some(old.uid()), Some(old.gid()));
        let _ = new.set_permissions(old.permissions());
    }
}

#[cfg(not(unix))]
fn copy_owner_and_mode(_old: &Path, _new: &File) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_and_nothing_is_left_beside_it() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("new");
        let path = folder.join("file");
        write_atomically(&path, b"a long first text").unwrap();
        write_atomically(&path, b"short").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"short");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_failed_write_leaves_nothing_behind() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a folder");
        fs::create_dir(&path).unwrap();
        assert!(write_atomically(&path, b"text").is_err());
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_cannot_be_synced_is_no_error() {
        let device = File::options().write(true).open("/dev/null").unwrap();
        assert!(sync(&device).is_ok());
        assert!(!is_unsupported(&rustix::io::Errno::NOSPC.into()));
    }
}
