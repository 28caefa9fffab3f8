//! What the menu remembers from one start to the next.

use std::fs;
use std::path::Path;

use super::player::Player;

fn writing(config: &str) -> impl FnOnce(&Path) {
    move |home| fs::write(home.join("config.toml"), config).unwrap()
}

#[test]
fn the_later_of_the_menus_difficulty_and_the_files_wins() {
    let mut player = Player::new("[2048]\ndifficulty = 'easy'");
    player.press("right right").sees("‹ hard ›");
    let mut player = player.restart(writing("theme = 'light'\n[2048]\ndifficulty = 'easy'"));
    player.sees("‹ hard ›");
    let mut player = player.restart(writing("a mistake"));
    player.sees("mistake");
    let mut player = player.restart(writing("[2048]\ndifficulty = 'easy'"));
    player.sees("‹ hard ›");
    let mut player = player.restart(writing("[2048]\ndifficulty = 'expert'"));
    player.sees("‹ expert ›");
    player.restart(writing("[2048]\ndifficulty = 'easy'")).sees("‹ easy ›");
}

#[test]
fn the_menu_opens_on_the_game_played_last() {
    let mut player = Player::new("");
    player.press("down down right enter");
    let mut player = player.restart(writing("[minesweeper]\nmode = 'strict'"));
    player.sees("‹ intermediate ›");
    let mut player = player.restart(writing("[minesweeper]\nmines = 12"));
    player.sees("‹ beginner ›");
}

#[test]
fn a_difficulty_that_is_passed_on_the_way_to_practice_is_not_chosen() {
    let mut player = Player::new("");
    player.press("right right right right right").sees("‹ practice ›");
    player.restart(|_| ()).sees("‹ medium ›");
}
