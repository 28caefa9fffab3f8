//! What counts as played, as won and as clean.

use crossterm::event::Event;
use jiff::civil::date;

use super::player::Player;

const REAL_PLAY: &str = "left down right up left down right up";

/// Played, won and the streak of each row.
fn records(player: &Player) -> Vec<(usize, usize, usize)> {
    let tallies = player.records();
    tallies.iter().map(|tally| (tally.games.len(), tally.won, tally.streak)).collect()
}

fn states(player: &Player) -> Vec<&'static str> {
    player.saved().iter().map(|game| game.state()).collect()
}

#[test]
fn a_game_left_for_a_new_one_is_played_until_it_is_picked_up() {
    for leave in ["n", "esc n", "p down down down enter"] {
        let mut player = Player::new("[2048]\ntarget = 32");
        player.press("1").press_blindly(&"left down right down ".repeat(15)).sees("32").press("n");
        assert_eq!(records(&player), [(1, 1, 1)]);
        player.press_blindly(REAL_PLAY).press(leave).sees("counts as not won");
        assert_eq!(
            (records(&player), states(&player)),
            (vec![(2, 1, 0)], vec!["playing", "left", "won"])
        );
        player.press("esc").click_on("Saved games").press("down enter").sees("Welcome back");
        assert_eq!(records(&player), [(1, 1, 1)]);
    }
}

#[test]
fn quick_restarts_leave_nothing_but_a_deal_whose_answers_were_seen() {
    let mut player = Player::new("[mines]\ndifficulty = 'expert'");
    player.press("3").press_blindly(&"space n ".repeat(30));
    assert_eq!((states(&player), records(&player)), (vec!["playing"], vec![]));
    player.press("space t n");
    assert_eq!((states(&player), records(&player)), (vec!["playing"; 2], vec![]));
}

#[test]
fn a_deal_is_clean_only_the_first_time_that_it_is_played() {
    for (play, is_assisted) in [("", false), ("left down", true), ("t", true)] {
        let mut player = Player::new("");
        let code =
            player.press("1").press(play).press("c").app.cx.outside.clipboard.take().unwrap();
        player.repeat_until(
            |player| player.screen().contains("Saved games"),
            |player| player.press("esc"),
        );
        player.send(Event::Paste(code));
        assert_eq!(player.saved()[0].is_assisted(), is_assisted, "{play}");
    }
}

#[test]
fn what_a_second_try_teaches_does_not_help_the_first_for_free() {
    let mut player = Player::new("");
    let code = player.press("1 c").app.cx.outside.clipboard.take().unwrap();
    player.press("esc").send(Event::Paste(code)).press_blindly(REAL_PLAY).press("esc");
    player.click_on("Saved games").press("down enter").sees("played this deal before");
}

#[test]
fn saved_games_are_filtered_and_cleared_in_one_go() {
    let mut player = Player::new("");
    player.press("1").press_blindly(REAL_PLAY).press("esc right enter left esc 2 i esc");
    player.click_on("Saved games").sees("3 games").press("right").sees("2 games");
    player.press("x").click_on("Throw them away").sees("1 game gone. 1 game given up");
    player.click_on("All").sees("2 games").click_on("Unfinished").sees("1 game");
    player.press("delete").click_on("Throw it away").sees("is gone").sees("No such games");
    assert_eq!(states(&player), ["lost"]);
}

#[test]
fn each_built_in_level_has_a_daily_game_of_its_own() {
    let mut player = Player::new("");
    player.click_on("Today").press("down enter esc m").sees("2048 hard");
    player.press("enter esc enter").sees("Welcome back");
    let games = player.saved();
    assert_eq!(Vec::from_iter(games.iter().map(|game| &game.label.difficulty)), ["hard", "medium"]);
    assert_eq!(games[0].summary.code.as_deref(), Some("22VY-SKWM-Z9Z8"));
}

#[test]
fn help_is_named_with_its_cost_when_it_is_asked_for_and_afterwards() {
    let mut player = Player::new("");
    player.press("1 left down").press_until_asked("t").sees("it cannot set a record");
    player
        .press("t esc u p")
        .sees("Assisted by a hint or a question")
        .give_up()
        .sees("Assisted by");
    player.press("esc").click_on("Records").sees("+ is assisted").sees("+ medium");
    Player::new("[sudoku]\ncheck = true").press("2").sees("Assisted by showing mistakes");
}

#[test]
fn a_result_from_the_future_stays_last_when_results_are_sorted_by_date() {
    let mut player = Player::new("");
    for day in [date(2040, 1, 1), date(2030, 5, 17)] {
        player.time.set_to(day);
        player.press("1").press_blindly(REAL_PLAY).press("p").give_up().press("esc");
    }
    player.click_on("Records").press("enter right left");
    assert!(player.find("2030-05-17").1 < player.find("2040-01-01").1);
}
