//! 2048's own screens: small boards, the climb, the end of a won game, and practice.

use std::collections::HashSet;

use arcade_engine::{Cancel, Course, Teach};
use arcade_twenty48::{Effort, Twenty48, Verdicts};
use crossterm::event::Event;

use super::player::Player;
use crate::config::Themes;
use crate::game::Hosted;

/// Rows are split by `/`.
fn playing(rows: &str) -> Player {
    let mut player = Player::new("");
    player.send(Event::Paste(rows.replace('/', "\n")));
    player.sees("imported");
    player
}

#[test]
fn a_hint_shows_what_would_follow_on_small_boards() {
    for size in [(80, 23), (120, 40)] {
        let mut player = playing(". . . . / . 2 . 4 / . 2 8 8 / 1024 512 256 8");
        player.size = size;
        player.press("t").sees("A forced move").sees("After down").sees("Then, forced").sees("[2]");
    }
}

#[test]
fn small_boards_become_a_grid_in_plain_words_and_a_sentence_in_a_short_pane() {
    let board = ". . . .\n. 2 . 4\n. 2 8 8\n1024 512 256 8".parse().unwrap();
    let hint = Verdicts::new(&board, 0.1, Effort::Fast).hint().unwrap();
    let diagram = &hint.conclusion().diagram;
    let grid = Twenty48::spell_out(diagram).unwrap();
    assert!(grid.starts_with("After down, with the new tile in brackets:\n"), "{grid}");
    assert!(
        grid.contains("\n    [2]     4      8      4\n  1024    512    256     16\n"),
        "{grid}"
    );
    assert_eq!(
        Twenty48::spell_out_briefly(diagram).unwrap(),
        "That 2 lands in row 3 from the top, column 1 from the left."
    );
}

#[test]
fn a_lesson_first_says_where_to_look_and_keeps_the_ratings_back() {
    let idea = Twenty48::ideas().into_iter().find(|idea| idea.id == "keep-corner").unwrap();
    let solution = Twenty48::exercise(idea, 5, &Cancel::default()).unwrap().solution;
    assert_eq!(Twenty48::spell_out(&solution.steps()[0].diagram).unwrap(), "Look at r1c1.");
}

#[test]
fn large_tiles_have_block_numbers_and_no_labels() {
    let mut player = playing("2 . . . / . . . . / . . . . / 1024 16384 . .");
    player.size = (120, 40);
    player.sees("▀█  █ █ ▄▄█ █▄█").sees("▀█  █▄▄ █▄▀");
    assert!(!player.screen().lines().skip(1).any(|row| row.trim_start().starts_with('3')));
}

#[test]
fn every_tile_to_131072_has_a_colour_of_its_own() {
    let themes = Themes::default();
    for name in themes.names().into_iter().filter(|name| name != "monochrome") {
        assert_eq!(HashSet::from(themes.load(&name).unwrap().tiles).len(), 17, "{name}");
    }
}

#[test]
fn a_new_largest_tile_is_noticed_from_512_up() {
    playing(". . . . / . . . . / 2 . . . / 256 256 . .").press("left right").sees("★ 512");
    let mut early = playing(". . . . / . . . . / 2 . . . / 128 128 . .");
    assert!(!early.press("left").screen().contains('★'));
}

#[test]
fn a_game_that_goes_on_after_its_win_still_shows_it() {
    let mut player = playing(". . . . / . . . . / 2 . . . / 1024 1024 . .");
    player.does_not_see("won").press("left esc enter").sees("★ won").sees("★ 2048");
    player.press_until_asked("t").sees("only the score so far counts");
}

#[test]
fn a_board_that_fills_after_the_win_says_that_the_game_is_over() {
    let mut player = Player::new("[2048]\nsize = 3\ntarget = 8");
    player.press("1").play_to_the_end("left down right up");
    player.sees("Game over").sees("No move is left.");
    let largest = player.saved()[0].figures["largest_tile"];
    assert!(largest > 8.0);
    player.sees(&format!("made {largest} in"));
}

#[test]
fn the_menu_offers_a_small_board() {
    Player::new("").press("right right right").sees("mini").press("enter").sees("3×3 to 256");
}

#[test]
fn a_position_of_a_replay_is_practised_with_fresh_tiles_and_a_success_rate() {
    let mut player = playing("2 . . . / . . . . / 32 32 . . / 1024 512 256 128");
    player.press("right p").give_up().press("v home r").sees("practice").sees("a new 2048");
    let mut deals = HashSet::new();
    for rate in ["Made 1 of 1", "Made 2 of 2"] {
        deals.insert(player.press("left").screen());
        player.play_to_the_end("t");
        player.sees("You made 2048").sees(rate).press("enter").sees("fresh luck");
    }
    assert_eq!(deals.len(), 2);
    player.press("left p").click_on("Try again").press("p").give_up().sees("Made 2 of 4");
    player.does_not_see("loss");
    let saved = player.saved();
    assert_eq!(saved.len(), 2, "only the last attempt is kept");
    assert!(!saved[0].label.is_for_the_record());
}

#[test]
fn the_menu_sets_up_practice_just_before_a_big_tile() {
    let mut player = Player::new("");
    player.press("left left").sees("practice").press("enter right enter").sees("a new 2048");
    assert!(!player.sees("1024").saved()[0].label.is_for_the_record());
}

#[test]
fn records_say_how_often_each_largest_tile_is_reached() {
    let mut player = Player::new("[2048]\nsize = 3");
    player.press("1").play_to_the_end("left down right up");
    let largest = player.saved()[0].figures["largest_tile"];
    player.press("n left p").give_up().press("esc up up up enter");
    player.sees(&format!("Largest tile: {largest} in 50%, ")).sees(" in 100%");
}

#[test]
fn practice_judges_each_slide_once_it_is_made_and_ends_on_its_par() {
    for verdicts in [true, false] {
        let mut player = Player::new(&format!("[2048]\npractice = 32768\nverdicts = {verdicts}"));
        player.press("enter").sees("a new 32768").does_not_see("chance");
        let screen = player.press("up").screen();
        assert_eq!(screen.contains("Up moves the") || screen.contains("Up pulls the"), verdicts);
        player.press("p").give_up().sees("Made 0 of 1").sees("83%");
    }
}

#[test]
fn the_panel_gives_a_typical_players_chance_beside_the_best_plays() {
    let mut player = playing(". . . . / . 2 . 4 / . 2 8 8 / 1024 512 256 8");
    player.press("o").sees("To 2048").sees("typical  best").sees("% 99.9%");
    player.size = (40, 14);
    player.sees("% best");
}

#[test]
fn practice_gives_help_without_a_question_and_names_each_next_game_once() {
    let mut player = Player::new("");
    player.press("left left enter left enter").press_blindly("o").sees("Chance of 32768");
    player.press("p").sees("New game: practice").sees("New game: other settings");
}

#[test]
fn a_new_game_says_how_to_slide_until_the_first_move() {
    Player::new("").press("1").sees("drag").press("left down").does_not_see("drag");
}

#[test]
fn a_long_verdict_leaves_all_four_slides_in_sight() {
    let mut player = Player::new("[2048]\npractice = 32768");
    player.press("enter").press_blindly("o");
    let (_, last_slide) = player.find("↓ down");
    assert!(last_slide + 3 < player.find("esc").1, "{}", player.screen());
}
