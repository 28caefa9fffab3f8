//! What each screen looks like. `cargo insta review` shows a change.

use insta::assert_snapshot;
use ratatui::style::Modifier;

use super::learning::careless_sudoku;
use super::player::Player;

pub fn at_three_sizes(player: &mut Player) -> String {
    let screens = [(80, 23), (40, 14), (120, 40)].map(|size| {
        player.size = size;
        player.styled_screen()
    });
    screens.join("\n\n")
}

#[test]
fn menu() {
    assert_snapshot!(at_three_sizes(Player::new("").press("1 left down esc right")));
}

#[test]
fn twenty48() {
    assert_snapshot!(at_three_sizes(
        Player::new("").press("1").press_blindly(&"left down right down ".repeat(12))
    ));
}

#[test]
fn sudoku_with_notes_and_a_hint() {
    assert_snapshot!(at_three_sizes(Player::new("").press("2 i t t t")));
}

#[test]
fn minesweeper_expert() {
    assert_snapshot!(at_three_sizes(
        Player::new("[minesweeper]\ndifficulty = 'expert'").press("3 space t t t t")
    ));
}

#[test]
fn minesweeper_odds_without_colour() {
    assert_snapshot!(
        Player::new("colors = 'none'\n[mines]\ndifficulty = 'medium'")
            .press("3 space o")
            .styled_screen()
    );
}

#[test]
fn a_huge_board_scrolls() {
    let mut player =
        Player::new("[minesweeper]\nwidth = 255\nheight = 255\ndensity = 0.15\nmode = 'opening'");
    player.press("3").screen();
    assert_snapshot!(player.press("end pagedown space").screen());
}

#[test]
fn sudoku_in_ascii() {
    assert_snapshot!(Player::new("glyphs = 'ascii'").press("2 i").screen());
}

#[test]
fn a_review_of_a_careless_game() {
    assert_snapshot!(careless_sudoku().press("v tab").styled_screen());
}

#[test]
fn help_follows_remapped_keys() {
    assert_snapshot!(
        Player::new("[keys]\nundo = ['x', 'ctrl-u']\nhint = 'f5'").press("1 ?").screen()
    );
}

#[test]
fn the_screens_behind_the_menu() {
    let screens = ["left left left enter", "down down down down enter", "up up enter", "up enter"];
    assert_snapshot!(screens.map(|keys| Player::new("").press(keys).screen()).join("\n\n"));
}

#[test]
fn only_a_tiny_window_is_refused() {
    let mut player = Player::new("[2048]\nsize = 8");
    player.size = (30, 9);
    player.sees("Sudoku").press("2").sees("SUDOKU").press("esc 1").sees("Needs 34×13");
    player.size = (34, 13);
    player.sees("2048");
}

#[test]
fn without_shades_the_selected_row_is_reversed_until_a_dialog_covers_it() {
    for config in ["theme = 'monochrome'", "colors = '16'"] {
        let is_reversed = |player: &mut Player, text: &str| {
            let position = player.find(text);
            player.buffer()[position].modifier.contains(Modifier::REVERSED)
        };
        let mut player = Player::new(config);
        player.press("1 left down esc").click_on("Saved games");
        assert!(is_reversed(&mut player, "playing"));
        player.press("delete");
        assert!(is_reversed(&mut player, "Keep it"));
        assert!(!is_reversed(&mut player, "Throw it away"));
        assert!(!is_reversed(&mut player, "playing"));
    }
}
