//! Saves that change under us, long saves, and what a crash leaves behind.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::pipes::output_of;
use crate::sandbox::Sandbox;
use crate::terminal::{eventually, signal};

const ROUND: &str = "left\ndown\nright\nup\n";

/// The file in which the game that was played last began.
pub fn last_file(sandbox: &Sandbox) -> PathBuf {
    sandbox.data(&format!("games/{}.toml", sandbox.history()[0]["id"].as_str().unwrap()))
}

impl Sandbox {
    fn backup_of(&self, game: &Path) -> PathBuf {
        self.home.path().join(".local/state/arcade/own/games").join(game.file_name().unwrap())
    }
}

fn moves(sandbox: &Sandbox) -> Vec<u64> {
    sandbox.history().iter().map(|game| game["moves"].as_u64().unwrap()).collect()
}

#[test]
fn a_save_that_changed_on_disk_is_never_overwritten() {
    for (keys, expected) in [("q", vec![8]), ("jq", vec![5, 8])] {
        let sandbox = Sandbox::new();
        sandbox.run("2048 --plain --size 8 --seed 1", ROUND);
        let file = last_file(&sandbox);
        let early = fs::read(&file).unwrap();
        sandbox.run("2048 --plain", ROUND);
        let late = fs::read(&file).unwrap();
        fs::write(&file, &early).unwrap();
        fs::write(sandbox.backup_of(&file), &early).unwrap();
        let mut window = sandbox.open("2048");
        window.sees("Welcome back");
        eventually("picked up", || fs::read(&file).unwrap() != early);
        fs::write(&file, &late).unwrap();
        assert!(window.press(keys).wait_for_exit().success());
        assert_eq!((moves(&sandbox), fs::read(&file).unwrap() == late), (expected, true));
    }
}

#[test]
fn a_deleted_folder_is_made_again_with_its_lock() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("2048 --size 8 --seed 1");
    window.sees("Score").press("h");
    eventually("saved", || moves(&sandbox) == [1]);
    // The program may still be writing into the folder.
    eventually("deleted", || fs::remove_dir_all(sandbox.home.path().join(".local")).is_ok());
    window.press("j");
    eventually("saved again", || moves(&sandbox) == [2]);
    assert!(sandbox.run("2048 --plain", "").out.contains("another window"));
    assert_eq!(fs::metadata(sandbox.data("games")).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn two_copies_deal_one_daily_game() {
    let sandbox = Sandbox::new();
    let copies = [(); 4].map(|()| sandbox.command("sudoku --daily --plain").spawn().unwrap());
    for copy in copies {
        output_of(copy);
    }
    assert_eq!(sandbox.history().len(), 1);
}

#[test]
fn a_long_game_grows_by_a_line_a_move_and_is_one_piece_again_when_it_is_closed() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --size 8 --seed 1", &ROUND.repeat(300));
    let file = last_file(&sandbox);
    let text = || fs::read_to_string(&file).unwrap();
    assert!(!text().contains('#'));
    let mut window = sandbox.open("2048");
    window.sees("Welcome back").press("h");
    eventually("saved", || moves(&sandbox) == [1201]);
    let before = text();
    window.press("j");
    eventually("saved", || moves(&sandbox) == [1202]);
    signal(&window, "KILL");
    window.wait_for_exit();
    let after = text();
    assert!(after.starts_with(&before) && after.len() < before.len() + 400);
    assert!(sandbox.run(&format!("export {}", file.display()), "").out.contains("moves = 1202"));

    fs::write(&file, &after[..before.len() + 9]).unwrap();
    fs::write(sandbox.backup_of(&file), &before).unwrap();
    assert!(sandbox.run("2048 --plain", "down\n").out.contains("1,202 moves"));
    assert!(!text().contains('#'));
}

#[test]
fn stale_locks_and_temporary_files_go() {
    let sandbox = Sandbox::new();
    sandbox.write(".local/state/arcade/locks/0a0a0a0a.lock", "");
    for name in [".0a0a0a0a.toml.Xy12Zq", ".keep"] {
        sandbox.write(&format!(".local/share/arcade/games/{name}"), "");
    }
    sandbox.run("2048 --plain", ROUND);
    assert_eq!(fs::read_dir(sandbox.data("games")).unwrap().count(), 2);
    assert!(sandbox.data("games/.keep").exists());
}

#[test]
fn many_damaged_files_give_one_message() {
    let sandbox = Sandbox::new();
    (0..20).for_each(|name| sandbox.write(&format!(".local/share/arcade/games/{name}.toml"), "?"));
    let run = sandbox.run("history", "");
    assert!(run.err.lines().count() == 1 && run.err.contains("20 saved games"), "{run:?}");
    assert_eq!(fs::read_dir(sandbox.data("games")).unwrap().count(), 20);
}

#[test]
fn a_save_from_the_future_does_not_stay_the_latest() {
    let sandbox = Sandbox::new();
    sandbox.run("2048 --plain --seed 1", ROUND);
    let text = fs::read_to_string(last_file(&sandbox)).unwrap();
    fs::write(last_file(&sandbox), text.replace("played = \"2", "played = \"3")).unwrap();
    sandbox.run("2048 --plain --size 5", ROUND);
    assert!(sandbox.run("2048 --plain", "").out.contains("5x5"));
}

#[test]
fn quitting_the_full_screen_with_unsaved_moves_says_so_and_fails() {
    let sandbox = Sandbox::new();
    sandbox.write(".local/share/arcade", "a file where the folder should be");
    let mut window = sandbox.open("2048 --seed 1");
    window.sees("not being saved").press("hjq").sees("could not be saved");
    assert!(!window.terminal.screen().alternate_screen());
    assert_eq!(window.wait_for_exit().exit_code(), 1);
}
