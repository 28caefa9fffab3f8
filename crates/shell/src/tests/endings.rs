//! The card on which a game ends, the review that opens on it, and the ways out of both.

use crossterm::event::Event;

use super::learning::careless_sudoku;
use super::minesweeper::WALL;
use super::player::Player;
use super::playing::{FIELD, paste};

/// Slides that keep no corner.
const ROUND_AND_ROUND: &str = "left down right up";

fn lost_2048() -> Player {
    let mut player = Player::new("");
    player.press("1").play_to_the_end(ROUND_AND_ROUND);
    player
}

/// Opens the cells of the first column, of which the first that is covered is plainly a mine.
fn lose_minesweeper(player: &mut Player) -> &mut Player {
    player.send(Event::Paste(WALL.into()));
    player.press_blindly("home pageup").play_to_the_end("enter down")
}

fn lost_minesweeper() -> Player {
    let mut player = Player::new("");
    lose_minesweeper(&mut player);
    player
}

/// What the screen has after `label`, on its row.
#[track_caller]
fn value_of(player: &mut Player, label: &str) -> String {
    let screen = player.sees(label).screen();
    let (_, rest) = screen.lines().find_map(|line| line.split_once(label)).unwrap();
    rest.trim().into()
}

/// The name under the card's heading "To work on".
#[track_caller]
fn focus(player: &mut Player) -> String {
    let (column, row) = player.find("To work on");
    let screen = player.screen();
    let line = screen.lines().nth(usize::from(row) + 1).unwrap();
    line.chars().skip(column.into()).collect()
}

#[test]
fn a_loss_has_one_card_at_the_end_and_in_the_review_and_its_lesson_is_a_key_away() {
    let losses = [
        (lost_2048(), "No move is left", "Score  ", "Keep the corner"),
        (careless_sudoku(), "You gave up", "Solved  ", "Wrong digit"),
        (lost_minesweeper(), "You hit a mine", "Cleared  ", "Just enough room"),
    ];
    for (mut player, title, measure, idea) in losses {
        for keys in ["", "v"] {
            let card = player.press(keys).sees(title).sees(measure).does_not_see("▼ more").screen();
            assert_eq!(focus(&mut player), idea);
            player.press("y").sees("LEARN").sees(idea);
            assert_eq!(player.press("esc").screen(), card);
        }
        player.sees("REPLAY").sees("Accuracy");
    }
}

#[test]
fn a_win_is_told_in_plain_words_with_one_measure() {
    let mut sudoku = Player::new("[sudoku]\ndifficulty = 'easy'");
    sudoku.press("2").play_to_the_end("t");
    sudoku.sees("★ Solved ★").sees("only careful").sees("Time  ");

    let mut minesweeper = paste(FIELD, "");
    minesweeper.play_to_the_end("t");
    minesweeper.sees("★ Cleared ★").sees("You got round 7 mines").sees("Time  ");
    minesweeper.does_not_see("3BV");

    let mut twenty48 = Player::new("[2048]\nsize = 3\ntarget = 8");
    twenty48.press("1").play_to_the_end(ROUND_AND_ROUND).sees("★ Game over ★").sees("You made");
    let score = twenty48.saved()[0].summary.score.unwrap();
    assert_eq!(value_of(&mut twenty48, "Score  "), score.to_string());
}

#[test]
fn a_score_stands_beside_the_best_of_the_other_clean_games_with_its_settings() {
    fn play(player: &mut Player, rounds: usize) -> String {
        player.press_blindly(&"left down right down ".repeat(rounds)).press("p").give_up();
        player.saved()[0].summary.score.unwrap().to_string()
    }
    let mut player = Player::new("");
    let first = play(player.press("1"), 4);
    player.does_not_see("best");

    play(player.press("n"), 2);
    assert_eq!(value_of(player.does_not_see("New best"), "Your best"), first);

    let best = play(player.press("n"), 8);
    assert_eq!(value_of(player.sees("New best!"), "Next best"), first);
    assert_eq!(value_of(player.press("v"), "Next best"), first);

    let assisted = play(player.press("esc n t esc"), 14);
    assert!(assisted.parse::<u32>().unwrap() > best.parse().unwrap());
    assert_eq!(value_of(player.does_not_see("New best"), "Your best"), best);

    play(player.press("esc right enter"), 2);
    player.does_not_see("best");
}

#[test]
fn autoplay_leaves_the_player_nothing_to_work_on() {
    let mut player = Player::new("autoplay_speed = 100");
    player.press("1").press_blindly(&format!("{ROUND_AND_ROUND} ").repeat(20));
    let own_moves = player.saved()[0].summary.moves;
    player.press("g");
    player.repeat_until(|player| player.saved()[0].summary.moves > own_moves, Player::tick);
    player.press("left p").give_up().sees("Score").does_not_see("To work on");
}

#[test]
fn a_card_is_shown_before_its_review_is_done() {
    let mut player = Player::new("");
    player.press("2").press_blindly(&"1 right ".repeat(9)).press("p");
    player.hold_jobs().give_up().sees("You gave up").does_not_see("To work on");
    player.finish_jobs().sees("To work on");
}

#[test]
fn the_experts_figures_are_behind_a_key_and_stay_on_once_asked_for() {
    let mut player = lost_minesweeper();
    player.size = (120, 40);
    player.does_not_see("3BV").does_not_see("ZiNi").press("i").sees("3BV").sees("ZiNi");
    player.press("v").sees("ZiNi").press("esc esc");
    lose_minesweeper(&mut player).sees("ZiNi").press("i").does_not_see("ZiNi");
    player.press("v").does_not_see("ZiNi");
    careless_sudoku().does_not_see("figures").press_to_no_effect("i");
}

#[test]
fn the_figures_push_no_advice_out_of_view_and_are_all_reached() {
    for size in [(80, 23), (40, 14)] {
        let mut player = Player::new("");
        player.size = size;
        let row = format!("home {} down ", "enter right ".repeat(9));
        player.press("3 enter").press_blindly(&row.repeat(5)).sees("You hit a mine");
        let mut pages = player.press_blindly("i").sees("To work on").screen();
        for _ in 0..10 {
            pages += &player.press_blindly(".").screen();
        }
        assert!(pages.contains("Efficiency") && pages.contains("Wasted"), "{pages}");
    }
}

#[test]
fn going_back_from_the_proof_of_a_loss_gives_the_same_card() {
    let mut player = paste(WALL, "");
    player.press_blindly("home pagedown right enter");
    let card = player.sees("step 1 of 5").sees("To work on").screen();
    player.press(". . . .").does_not_see("To work on");
    player.press(", , , ,").sees("To work on").does_not_see("▼ more");
    assert_eq!(player.screen(), card);
}

#[test]
fn a_small_window_has_the_whole_card_a_page_at_a_time() {
    for mut player in [lost_2048(), careless_sudoku(), lost_minesweeper()] {
        let idea = focus(&mut player);
        player.size = (40, 14);
        let mut pages = player.screen();
        assert_eq!(pages.contains('▼'), pages.contains("> more"), "{pages}");
        for _ in 0..10 {
            pages += &player.press_blindly(".").screen();
        }
        let mut words = idea.split(' ').chain(["work"]);
        assert!(words.all(|word| pages.contains(word)), "{pages}");
    }
}

#[test]
fn no_mark_of_a_2048_review_is_cut_off_at_80_by_23() {
    let mut player = lost_2048();
    player.press("v");
    for _ in 0..5 {
        player.press_blindly("[").sees("move ").does_not_see("▼ more");
    }
}

#[test]
fn the_adviser_shows_on_a_mark_whether_or_not_the_panel_has_room() {
    for size in [(80, 23), (120, 40)] {
        let mut player = lost_2048();
        player.size = size;
        player.press("v b").does_not_see("← left");
        player.press("o").sees("hide adviser").sees("← left").press("o").does_not_see("← left");
    }
}

#[test]
fn the_title_of_a_mark_does_not_say_one_thing_twice() {
    let mut player = Player::new("");
    player.press("2 i m").press_blindly(&"1 2 3 4 5 6 7 8 9 right ".repeat(3));
    player.press("p").give_up().press("v b").sees("▼ Lost note").does_not_see("Missing");
}

#[test]
fn practice_from_a_mistake_returns_to_that_move_of_the_review() {
    let mut player = lost_2048();
    let mark = player.press("v b").screen();
    player.press("r").sees("practice").press_blindly(ROUND_AND_ROUND);
    assert_eq!(player.press("esc").screen(), mark);
}

#[test]
fn practice_from_a_review_is_not_the_game_that_the_menu_continues() {
    let mut player = lost_2048();
    let own = player.press("n").press_blindly(ROUND_AND_ROUND).saved()[0].id.clone();
    player.press("esc").click_on("Saved games").press("down enter b r").sees("practice");
    player.press_blindly(ROUND_AND_ROUND).press("esc esc esc 1").sees("Welcome back");
    assert_eq!(player.does_not_see("practice").saved()[0].id, own);
}

#[test]
fn a_lessons_game_is_not_the_game_that_the_menu_continues() {
    let mut player = Player::new("");
    let own = player.press("2 i").saved()[0].id.clone();
    player.press("esc").click_on("Learn").click_on("Sudoku").click_on("Pointing");
    player.press("enter r").sees("SUDOKU").sees("Can you find it?");
    player.repeat_until(
        |player| player.screen().contains("Saved games"),
        |player| player.press("esc"),
    );
    player.press("2").sees("Welcome back.").does_not_see("next game");
    assert_eq!(player.saved()[0].id, own);
}
