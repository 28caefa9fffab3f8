//! What the keys and the mouse do, beyond what holds for every game.

use std::time::Duration;
use std::{fs, thread};

use crossterm::event::Event;
use crossterm::event::MouseButton::{Left, Middle, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Up};

use super::player::Player;

/// A board with one mine in the way of a chord, and one that keeps the game from ending at once.
pub const FIELD: &str = "........\n........\n......*.\n........\n*......*\n**....**";

pub fn moves(player: &Player) -> usize {
    player.saved()[0].summary.moves
}

pub fn paste(text: &str, config: &str) -> Player {
    let mut player = Player::new(config);
    player.send(Event::Paste(text.into()));
    player
}

/// The middle of a cell, found from the labels of its row and column.
fn cell(player: &mut Player, row: u16, column: u16) -> (u16, u16) {
    let screen = player.screen();
    let labels = screen.lines().skip(1).find(|line| line.contains('1')).unwrap();
    let x = labels.chars().position(|label| label.to_digit(10) == Some(column.into())).unwrap();
    let is_row = |line: &str| line != labels && line.trim_start().starts_with(&format!("{row} "));
    (x as u16, screen.lines().skip(1).position(is_row).unwrap() as u16 + 1)
}

#[test]
fn a_swipe_slides_once() {
    let mut player = paste("2 2 . .\n. . . .\n. . . .", "");
    player
        .mouse(Down(Left), (20, 8))
        .mouse(Drag(Left), (25, 9))
        .mouse(Drag(Left), (40, 9))
        .mouse(Up(Left), (40, 9));
    assert_eq!((moves(&player), player.saved()[0].summary.score), (1, Some(4)));
}

#[test]
fn play_goes_on_after_the_target_and_the_score_with_it() {
    let mut player = paste("1024 1024 . .\n4 4 . .\n8 . . .\n. . . .", "");
    player.press("left").sees("You made 2048").press("up").sees("Play on");
    let summary = &player.saved()[0].summary;
    assert_eq!((summary.over, summary.finish.unwrap().score), (false, summary.score));
    assert_eq!(summary.score, Some(2048 + 8 + 16));
}

#[test]
fn a_flag_is_set_on_press_and_a_cell_opens_on_release() {
    let mut player = paste(FIELD, "");
    let mine = cell(&mut player, 3, 7);
    let safe = cell(&mut player, 3, 8);
    player.mouse(Down(Right), mine);
    assert_eq!(moves(&player), 2);
    player.mouse(Up(Right), mine).mouse(Down(Left), safe);
    assert_eq!(moves(&player), 2);
    assert_eq!(moves(player.mouse(Up(Left), safe)), 3);
}

#[test]
fn a_number_is_chorded_by_a_click_the_middle_button_or_both() {
    let clicks = [
        &[Down(Left), Up(Left)][..],
        &[Down(Middle), Up(Middle)],
        &[Down(Right), Down(Left), Up(Left), Up(Right)],
    ];
    for click in clicks {
        let mut player = paste(FIELD, "");
        let mine = cell(&mut player, 3, 7);
        let number = cell(&mut player, 2, 7);
        player.click(Right, mine);
        for &kind in click {
            player.mouse(kind, number);
        }
        assert_eq!(moves(&player), 3, "{click:?}\n{}", player.screen());
    }
}

#[test]
fn a_loss_is_explained_and_undoing_it_leaves_it_counted() {
    let mut player = paste(FIELD, "");
    let mine = cell(&mut player, 3, 7);
    player
        .click(Left, mine)
        .sees("had to be")
        .press("u")
        .sees("assisted")
        .follow_hints()
        .sees("Cleared");
    assert_eq!(player.saved()[0].status(), "lost");
}

#[test]
fn a_board_too_dense_for_no_guess_offers_another_mode() {
    let mut player = Player::new("[minesweeper]\nmines = 76");
    player.press("3 space").sees("No game was dealt");
    player.click_on("Play 9x9").press("space").sees("custom");
}

#[test]
fn the_digit_pad_enters_a_wrong_digit_and_a_hint_leads_back() {
    let mut player = Player::new("");
    player.press("2");
    player.repeat_until(|player| moves(player) > 0, |player| player.press("right").click_on("×"));
    player.press("2 3 t").sees("undo all mistakes").press("b").sees("before the first mistake");
    assert_eq!(moves(&player), 0);
}

#[test]
fn practice_skips_to_its_technique() {
    let mut player = Player::new("[sudoku]\ntechnique = 'X_Wing'");
    player.press("2").sees("skip ahead").press("y t t").sees("X-wing   ");
}

#[test]
fn one_undo_takes_back_a_run_of_autoplay() {
    let mut player = Player::new("autoplay_speed = 100");
    player.press("1 g").repeat_until(|player| moves(player) >= 3, Player::tick);
    player.press("left").sees("Autoplay has stopped").press("u");
    assert_eq!((moves(&player), player.saved()[0].is_assisted()), (0, true));
}

#[test]
fn restart_asks_before_it_makes_a_clean_game_assisted() {
    let mut player = Player::new("");
    player.press("1 left down p").click_on("Restart").sees("assisted game").press("enter");
    player.press("p").click_on("Restart").sees("assisted game").press("esc");
    assert_eq!(moves(&player), 2);
    assert!(!player.saved()[0].is_assisted());
    player.press("p").click_on("Restart").click_on("Yes, restart").sees("Back at the start");
    assert_eq!(moves(&player), 0);
    assert!(player.saved()[0].is_assisted());
}

#[test]
fn a_key_for_restart_asks_too_and_no_other_question_answers_for_it() {
    let mut player = Player::new("[keys]\nrestart = 'f2'");
    player.press("1 left down").press_until_asked("u");
    player.press_until_asked("f2").sees("A restart makes").sees("Press f2 again");
    assert_eq!(moves(&player), 2);
    assert_eq!(moves(player.press("f2")), 0);
}

#[test]
fn a_restart_that_costs_nothing_asks_nothing() {
    for (config, keys) in [("", "2 i"), ("", "1 t left"), ("confirm_help = false", "1 left")] {
        let mut player = Player::new(config);
        player.press(keys).press("p").click_on("Restart").sees("Back at the start");
    }
}

#[test]
fn a_review_says_that_autoplay_had_a_part() {
    let mut player = Player::new("autoplay_speed = 100");
    player.press("1 g").repeat_until(|player| moves(player) >= 3, Player::tick);
    player.press("left p").give_up().press("v").sees("Autoplay's");
}

#[test]
fn a_win_throws_confetti_that_holds_up_no_key_and_then_wants_no_frames() {
    let won = |config| {
        let mut player = paste(FIELD, config);
        player.repeat_until(|player| player.saved()[0].summary.over, |player| player.press("t"));
        player
    };
    assert_eq!(won("animation = 'off'").app.next_frame(), None);
    let mut player = won("animation = 'slow'");
    assert!(player.app.next_frame().is_some());
    assert_eq!(player.press("v").sees("REPLAY").press("esc").app.next_frame(), None);
    let mut player = won("animation = 'fast'");
    player.repeat_until(
        |player| player.app.next_frame().is_none(),
        |player| {
            thread::sleep(Duration::from_millis(10));
            player.sees("★ Cleared ★").tick()
        },
    );
    player.does_not_see("◆");
}

#[test]
fn the_footer_has_a_few_keys_and_the_help_has_the_rest_to_click() {
    for keys in ["", "1", "1 left u", "2", "2 t t", "3 space", "3 space t", "3 space o"] {
        let screen = Player::new("").press(keys).screen();
        assert!(screen.lines().last().unwrap().split("  ").count() <= 7, "{screen}");
    }
    let mut player = Player::new("");
    player.size = (120, 40);
    player.press("3 space ?").sees("Getting help").click_on("Show the chance of a mine");
    player.click_on("go on  ?").sees("hide odds");
}

#[test]
fn records_keep_clean_games_apart() {
    let mut player = Player::new("[2048]\ntarget = 8");
    let win = format!("{} p", "left down right down ".repeat(5));
    let won = player.press("1").press_blindly(&win).give_up().screen();
    assert!(!won.contains("New best"), "{won}");
    player.press("p").click_on("Retry").sees("Best").press_blindly(&win).give_up();
    let tallies = player.records();
    let rows: Vec<_> =
        tallies.iter().map(|tally| (tally.assisted, tally.games.len(), tally.won)).collect();
    assert_eq!(rows, [(false, 1, 1), (true, 1, 1)]);
}

#[test]
fn play_on_from_a_replay_is_a_new_assisted_game() {
    let mut player = Player::new("");
    player.press("1 left down right up p").give_up().press("v home right right n");
    let [new, old] = &player.saved()[..] else { panic!() };
    assert_eq!((new.summary.moves, new.is_assisted(), old.is_assisted()), (2, true, false));
}

#[test]
fn playing_on_from_after_a_win_is_not_another_win() {
    let mut player = Player::new("[2048]\ntarget = 8");
    player.press("1").press_blindly(&"left down right down ".repeat(5)).press("v n");
    let tallies = player.records();
    assert_eq!((player.saved().len(), tallies.iter().map(|tally| tally.won).sum()), (2, 1));
}

#[test]
fn an_exported_board_opens_again() {
    let mut player = paste(FIELD, "");
    player.press("p").give_up().press("e").click_on(".mbf").sees("Exported");
    let path = player.home.path().join("minesweeper-1.mbf");
    assert_eq!(fs::read(&path).unwrap()[..4], [8, 6, 0, 7]);
    player.press("esc").send(Event::Paste(path.display().to_string())).sees("imported · 8×6");
}

#[test]
fn a_board_can_be_typed_row_by_row() {
    let mut player = Player::new("");
    player
        .click_on("Open a code")
        .press("2 space 4 space 8 enter . space . space . enter . space . space 3 enter enter");
    player.sees("line 3").press("backspace backspace 2 enter enter").sees("imported · 3×3");
}

#[test]
fn the_very_corner_of_the_footer_is_its_first_key() {
    Player::new("").click(Left, (0, 22)).sees("Score");
}
