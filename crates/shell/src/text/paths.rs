//! A file's name as a terminal gives it, when the file is dropped on it or its name is pasted.

use std::path::{Path, PathBuf};

/// No system allows a path of this many bytes.
const MAX_PATH: usize = 32 * 1024;

/// The file that `text` names. Not a pipe or a device, which could keep the screen waiting for ever.
pub fn dropped_file(text: &str) -> Option<PathBuf> {
    if text.len() >= MAX_PATH {
        return None;
    }
    let home = std::env::home_dir();
    readings(text, home.as_deref()).into_iter().find(|path| path.is_file())
}

/// The paths that `text` may mean: as it stands, without its quotes, as a shell would read it, and
/// as a link.
fn readings(text: &str, home: Option<&Path>) -> Vec<PathBuf> {
    // PowerShell puts `&` before a dropped name.
    let trimmed = text.trim().trim_start_matches("& ");
    let unquoted = trimmed.trim_matches(['\'', '"']);
    let mut names = vec![text.to_string(), unquoted.to_string()];
    if let Ok([word]) = shell_words::split(trimmed).as_deref() {
        names.push(word.clone());
    }
    names.extend(linked_path(unquoted));
    names.iter().map(|name| expand_home(name, home)).collect()
}

/// The path in a `file://` link.
fn linked_path(link: &str) -> Option<String> {
    let encoded = link.strip_prefix("file://")?.trim_start_matches("localhost");
    let path = percent_encoding::percent_decode_str(encoded).decode_utf8_lossy();
    match path.strip_prefix('/') {
        // On Windows the link is `file:///C:/…`.
        Some(from_drive) if cfg!(windows) => Some(from_drive.into()),
        _ => Some(path.into_owned()),
    }
}

fn expand_home(name: &str, home: Option<&Path>) -> PathBuf {
    let in_home = name.strip_prefix("~/").or(name.strip_prefix("~\\"));
    match (home, in_home) {
        (Some(home), Some(rest)) => home.join(rest),
        _ => name.into(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_a_terminal_wraps_it() {
        for text in [
            "/home/jo/Jo's board (2).txt",
            "\"/home/jo/Jo's board (2).txt\" ",
            r"'/home/jo/Jo'\''s board (2).txt' ",
            r"/home/jo/Jo\'s\ board\ \(2\).txt ",
            r"~/Jo\'s\ board\ \(2\).txt",
            "~/Jo's board (2).txt\n",
            "file:///home/jo/Jo's%20board%20(2).txt",
        ] {
            let found = readings(text, Some(Path::new("/home/jo")));
            assert!(found.contains(&"/home/jo/Jo's board (2).txt".into()), "{text}: {found:?}");
        }
    }
}
