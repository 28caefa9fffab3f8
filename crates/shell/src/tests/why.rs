//! Asking a question of one's own, in play and in a review.

use super::player::Player;

#[test]
fn a_question_makes_no_move_and_counts_as_help_once_it_is_confirmed() {
    let mut player = Player::new("");
    player.press("1 left").press_until_asked("f2").sees("Asking why makes this an assisted game");
    player.press("f2").sees("It will not be made").press("esc").does_not_see("assisted");
    player
        .press_until_asked("f2")
        .press("f2 up")
        .finish_jobs()
        .sees("assisted")
        .does_not_see("It will not be made");
    assert_eq!(player.saved()[0].summary.moves, 1);
}

#[test]
fn minesweeper_answers_at_once_for_the_cursors_cell() {
    let mut player = Player::new("confirm_help = false");
    player.press("3 enter f2").finish_jobs().sees("Nothing is left to find round r5c5");
    player.press("tab f2").finish_jobs().sees("close").sees("assisted");
}

#[test]
fn sudoku_takes_the_digit_as_the_question() {
    let mut player = Player::new("confirm_help = false");
    player.press("2 f2").sees("It will not be entered").press("5").finish_jobs();
    assert!(player.screen().contains(" be 5.") || player.screen().contains("is given as"));
    assert!(player.saved().iter().all(|listed| listed.summary.moves == 0));
}

#[test]
fn a_review_lets_the_player_point_before_it_answers() {
    let mut player = Player::new("");
    player.press("3 enter p").give_up().press("v").finish_jobs();
    player.press("f2").sees("Go to a cell").press("tab enter").finish_jobs();
    player.sees("REPLAY").sees("close").does_not_see("Go to a cell");
}
