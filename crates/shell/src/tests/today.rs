//! Today, puzzles, Rush and Progress, as a player meets them.

use insta::assert_snapshot;
use jiff::civil::date;

use super::fourth_game::PILE;
use super::learning::{answers, careless_sudoku};
use super::player::Player;
use super::screens::at_three_sizes;

fn at_a_puzzle() -> Player {
    let mut player = Player::of(&[PILE], "");
    player.click_on("Today").press("end enter").sees("Your first puzzle");
    player
}

fn answer_rightly(player: &mut Player) -> &mut Player {
    let is_over = |player: &mut Player| !player.screen().contains("Your turn");
    player.repeat_until(is_over, |player| {
        let [right, _] = answers(player);
        player.press(right)
    })
}

fn rating(player: &Player) -> (usize, i32) {
    let rating = player.app.cx.learner.progress().rating("pile");
    (rating.answered(), rating.value())
}

/// Starts the five minutes, and answers rightly until they end.
fn five_minutes(player: &mut Player) -> &mut Player {
    let is_done = |player: &mut Player| player.screen().contains("Done for today");
    player.press("enter").repeat_until(is_done, |player| answer_rightly(player).press("enter"))
}

#[test]
fn a_puzzle_names_no_idea_until_a_wrong_answer_ends_it() {
    let mut player = at_a_puzzle();
    player.does_not_see("Keep it even");
    let [right, wrong] = answers(&mut player);
    player.press(wrong).sees("Not that").sees("That leaves").press_to_no_effect(right);
    assert!(matches!(rating(&player), (1, ..900)));
    player.press("y").sees("LEARN").sees("Count.").press("esc enter").sees("Your turn");
}

#[test]
fn a_puzzle_that_is_left_waits_and_a_hint_counts_as_a_miss() {
    let mut player = at_a_puzzle();
    let posed = player.screen();
    assert_eq!(player.press("esc enter").screen(), posed);
    player.press_to_no_effect("n").press("t esc esc");
    assert!(matches!(rating(&player), (1, ..900)));
}

#[test]
fn a_puzzle_of_several_moves_waits_where_it_stands() {
    let mut player = at_a_puzzle();
    answer_rightly(&mut player).press("enter").sees("move 1 of 2");
    let [right, _] = answers(&mut player);
    player.press(right).press("esc enter").sees("move 2 of 2");
    assert_eq!(rating(&player).0, 1);
}

#[test]
fn ten_puzzles_place_a_player_and_name_their_level() {
    let mut player = at_a_puzzle();
    for _ in 0..9 {
        answer_rightly(&mut player).sees("? (+").press("enter");
    }
    answer_rightly(&mut player).sees("You are ready for");
    player.press("esc").sees("Ready for large");
}

#[test]
fn the_five_minutes_run_through_to_a_result_and_days_make_a_streak() {
    let mut player = Player::of(&[PILE], "");
    five_minutes(player.click_on("Today")).sees("8 of 8 right").press("enter esc");
    player.time.pass_days(1);
    five_minutes(player.click_on("Today")).sees("2 days in a row").press("enter esc");
    player.time.pass_days(1);
    player.click_on("Today").sees("Lesson: Keep it even");
    five_minutes(&mut player).sees("passed").press("enter esc").sees("3 days in a row");
    player.time.pass_days(2);
    player.click_on("Today").does_not_see("in a row");
}

#[test]
fn the_five_minutes_go_on_where_they_were_left() {
    let mut player = Player::of(&[PILE], "");
    answer_rightly(player.click_on("Today").press("enter")).press("esc").sees("1 of 8");
    five_minutes(&mut player).sees("8 of 8 right");
}

#[test]
fn the_five_minutes_are_of_the_games_that_are_played() {
    let mut player = careless_sudoku();
    player.press("esc").click_on("Today").sees("Your own mistakes").sees("Lesson: ");
    player.press("enter").sees("TODAY").sees("Your game of 17 May");
}

#[test]
fn a_daily_game_is_dealt_once_and_counts_for_the_streak_though_it_is_lost() {
    let mut player = Player::new("");
    for _ in 0..2 {
        player.time.pass_days(1);
        player
            .click_on("Today")
            .press("down enter left down p")
            .give_up()
            .press("esc")
            .sees("lost");
        player.press("enter").sees("You gave up").press("esc esc");
    }
    assert_eq!(player.sees("2 days in a row").saved().len(), 2);
}

#[test]
fn the_daily_games_are_pinned_whatever_the_config_and_past_days_can_be_played() {
    let mut player = Player::new("[2048]\nsize = 6\n[minesweeper]\nmode = 'classic'");
    player.time.set_to(date(2026, 12, 28));
    player.click_on("Today").click_on("25").sees("Games of Friday 25 December");
    player.press("enter").sees("21PX-MSVT-NB77");
    player.press("esc down enter").sees("S1GM-QTNX-RDT1");
    player.press("esc down enter").sees("M13S-CRQP-YZVJ-3GK");
}

#[test]
fn a_rush_is_unrated_keeps_its_best_and_goes_over_the_misses() {
    let mut player = Player::of(&[PILE], "");
    player.click_on("Today").press("end r").sees("RUSH");
    for choice in [0, 0, 1, 0] {
        let key = answers(&mut player)[choice];
        player.press(key);
    }
    player.press("esc").sees("You solved 3, and missed 1").sees("Best ever: 3");
    player.press("enter").sees("That leaves").press("enter").sees("TODAY");
    player.time.pass_days(1);
    player.press("r esc").sees("Best today: 0").sees("Best ever: 3");
    assert_eq!(rating(&player).0, 0);
}

#[test]
fn misses_use_up_the_time_of_a_rush() {
    let mut player = Player::of(&[PILE], "");
    player.click_on("Today").press("end r");
    let is_over = |player: &mut Player| player.screen().contains("You solved 0");
    player.repeat_until(is_over, |player| {
        let [_, wrong] = answers(player);
        player.press_blindly(wrong)
    });
    player.sees("go over the misses");
}

#[test]
fn starting_a_lesson_does_not_hide_how_often_its_idea_is_missed() {
    let mut player = careless_sudoku();
    player.press("esc").click_on("Learn").sees("×").press("enter n t esc esc").sees("× · 0 of");
}

#[test]
fn a_chapter_ends_in_a_whole_game_that_can_be_left_and_taken_up() {
    let mut player = Player::new("");
    player.click_on("Learn").click_on("Sudoku").click_on("A whole game").press("enter");
    player
        .sees("SUDOKU")
        .press_blindly("1 right 1 right 1 right 1 esc")
        .sees("begun")
        .press("enter");
    assert_eq!(player.sees("SUDOKU").saved().len(), 1);
}

#[test]
fn today_for_a_new_player() {
    assert_snapshot!(at_three_sizes(Player::new("").click_on("Today")));
}

#[test]
fn progress_after_a_careless_game() {
    let mut player = careless_sudoku();
    assert_snapshot!(at_three_sizes(player.press("esc").click_on("Today").press("tab")));
}

#[test]
fn the_lesson_of_the_day_is_the_one_that_the_card_named() {
    let mut player = Player::new("");
    player.press("1").play_to_the_end("left down right up").sees("Keep the corner");
    player.press("esc").click_on("Today").sees("Lesson: Keep the corner");
    player.press("tab").sees("Keep the corner  ");
}

#[test]
fn the_key_that_finishes_a_sudoku_is_no_answer_to_a_puzzle() {
    let mut player = Player::new("");
    player.click_on("Today").press("end up enter ctrl-f").sees("Your turn");
    assert_eq!(player.app.cx.learner.progress().rating("sudoku").answered(), 0);
}

#[test]
fn today_and_progress_fill_a_large_window_and_its_days_can_be_clicked() {
    for (columns, rows) in [(120, 40), (160, 48)] {
        let mut player = Player::new("");
        player.size = (columns, rows);
        player.click_on("Today");
        assert!(player.find("Your five minutes").1 < rows / 8);
        assert!(player.find("Your ratings").1 > rows / 2);
        player.click_on(" 25 ").sees("Games of Thursday 25 April");
        assert!(player.press("tab").find("Next lesson").1 > rows * 3 / 4);
    }
}

#[test]
fn the_selection_stays_in_sight_in_a_low_window() {
    let mut player = Player::new("");
    player.click_on("Today").size = (30, 8);
    player.sees("Your five minutes").press("down down down").sees("Minesweeper");
    player.press("end").sees("Your ratings").sees("Minesweeper");
    player.press("home").sees("Your five minutes");
}
