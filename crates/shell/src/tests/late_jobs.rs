//! Work whose result arrives after the player has pressed further keys.

use super::player::Player;
use super::playing::{FIELD, moves, paste};

#[test]
fn a_hint_for_a_board_that_has_gone_is_never_shown() {
    for (game, a_move) in [("1", "left"), ("2", "i")] {
        let mut player = Player::new("");
        player.press(game).hold_jobs().press("t").sees("Thinking");
        player.press(a_move).does_not_see("Thinking");
        let before = player.screen();
        assert_eq!(player.finish_jobs().screen(), before);
    }
}

#[test]
fn a_hint_that_was_cancelled_is_never_shown() {
    let mut player = Player::new("");
    player.press("2").hold_jobs().press("t").sees("esc cancel").press("esc");
    player.finish_jobs().does_not_see("Look at").sees("esc menu");
}

#[test]
fn more_presses_while_a_hint_is_late_give_away_no_more_of_it() {
    let mut player = Player::new("");
    player.press("2").hold_jobs().press("t").press_to_no_effect("t t t").press("right");
    player.finish_jobs().sees("Look at");
    assert_eq!(moves(&player), 0);
}

#[test]
fn a_hint_that_arrives_behind_the_pause_waits_there() {
    let mut player = Player::new("");
    player.press("2").hold_jobs().press("t p").finish_jobs().does_not_see("Look at");
    player.press("p").sees("Look at");
}

#[test]
fn late_odds_are_those_of_the_board_on_show() {
    let mut timely = Player::new("");
    timely.press("1 o left down");
    let mut late = Player::new("");
    late.press("1").hold_jobs().press("o left down").finish_jobs();
    assert_eq!(late.screen(), timely.sees("← left").screen());
}

#[test]
fn keys_pressed_during_a_deal_make_no_moves() {
    let mut player = Player::new("");
    player.hold_jobs().press("1").sees("Dealing").press_to_no_effect("left down t");
    player.finish_jobs().sees("Score").press("left").hold_jobs();
    player.press("n").sees("Dealing").press_to_no_effect("left down t u p n");
    player.finish_jobs().does_not_see("Dealing");
    assert_eq!(moves(&player), 0);
    assert!(!player.saved()[0].is_assisted());
}

#[test]
fn a_deal_that_was_cancelled_does_not_replace_the_game() {
    let mut player = Player::new("");
    player.press("1 left down").hold_jobs().press("n esc");
    let before = player.screen();
    assert_eq!(player.finish_jobs().screen(), before);
    player.press("esc 1").sees("Welcome back");
    assert_eq!(moves(&player), 2);
}

#[test]
fn a_first_click_that_was_cancelled_opens_nothing() {
    let mut player = Player::new("");
    player.press("3").hold_jobs().press("space").sees("Dealing").press("esc").finish_jobs();
    assert_eq!(moves(&player), 0);
    assert_eq!(moves(player.press("space")), 1);
}

#[test]
fn undo_takes_back_the_last_move_after_an_autoplay_that_made_none() {
    let mut player = Player::new("");
    player.press("1 left down").hold_jobs().press("g").sees("Autoplay");
    player.press("g").sees("Autoplay has stopped.").does_not_see("takes all of it back");
    assert_eq!(moves(player.finish_jobs()), 2);
    assert_eq!(moves(player.press("u").does_not_see("nothing to undo")), 1);
}

#[test]
fn the_reason_for_a_loss_that_was_undone_is_never_shown() {
    let mut player = paste(FIELD, "");
    player.hold_jobs().press("end pagedown space").sees("You hit a mine").press("u");
    let before = player.screen();
    assert_eq!(player.finish_jobs().screen(), before);
}

#[test]
fn a_late_review_leaves_the_replay_where_the_player_went() {
    let mut player = Player::new("");
    player.press("1 left down right up p").give_up();
    // The first round of jobs loads the game, and the second reviews it.
    player.hold_jobs().press("v").sees("Loading").finish_held_jobs().sees("Reviewing");
    player.press("home right").sees("move 2 of 4").finish_jobs().sees("move 2 of 4");
    player.press("end").does_not_see("Reviewing").sees("4 moves");
}
