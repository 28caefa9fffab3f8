//! Copying a game, and writing it to a file.

use std::fs;

use super::player::Player;

#[test]
fn a_second_press_reaches_the_position_at_any_size() {
    for size in [(80, 22), (80, 23), (40, 14), (120, 40)] {
        let mut player = Player::new("");
        player.size = size;
        player.press("2 c").sees("Sent").press("c").sees("Copy the position");
    }
}

#[test]
fn what_was_sent_is_shown_and_not_called_copied() {
    let mut player = Player::new("");
    let sent = player.press("1 left c c").app.cx.outside.clipboard.take().unwrap();
    for line in sent.lines() {
        player.sees(line.trim_end());
    }
    player.sees("e writes it to a file").does_not_see("Copied");
}

#[test]
fn more_than_the_terminal_can_take_is_not_sent() {
    let mut player = Player::new("");
    player.app.cx.outside.abilities.max_copy = 180;
    assert!(player.press("2 c").app.cx.outside.clipboard.take().is_some());
    player.press("c enter").sees("Too long to copy");
    assert_eq!(player.app.cx.outside.clipboard, None);
}

#[test]
fn a_game_in_play_writes_its_position_and_gives_no_answers_away() {
    for (keys, file) in [
        ("1 left e", "2048-1.txt"),
        ("2 i e down", "sudoku-1.marks"),
        ("3 enter e", "minesweeper-1.mine"),
    ] {
        let mut player = Player::new("");
        let choices = player.press(keys).screen();
        assert!(!choices.contains(".toml") && !choices.contains(".mbf"), "{choices}");
        player.press("enter").sees("Exported");
        assert_ne!(fs::read_to_string(player.home.path().join(file)).unwrap(), "");
        assert!(!player.saved()[0].is_assisted());
    }
}
