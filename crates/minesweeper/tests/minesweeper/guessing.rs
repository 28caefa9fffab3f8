//! The best guess, and whole games played by it.

use arcade_engine::Outcome;
use arcade_minesweeper::{Mode, autoplay};
use proptest::prelude::*;

use crate::oracle::best_clicks;
use crate::support::*;

fn best(text: &str) -> Option<String> {
    let position = position(text);
    position.best(&position.odds(&never()).unwrap()).map(|spot| spot.to_string())
}

/// An Expert position with these rows in its top left corner.
fn expert(corner: &[&str]) -> String {
    let row = |index: usize| format!("{:H<30}", corner.get(index).unwrap_or(&""));
    format!("30x16x99 {}", (0..16).map(row).collect::<Vec<String>>().join(" "))
}

#[test]
fn a_safe_cell_is_best_and_a_mine_never_is() {
    assert_eq!(best("3x2x2 121 HHH").as_deref(), Some("r2c2"));
    assert_eq!(best("2x1x1 1H"), None);
}

#[test]
fn a_safe_cell_without_a_flag_is_better_than_one_with() {
    assert_eq!(best("3x2x1 0F1 0HH").as_deref(), Some("r2c2"));
}

#[test]
fn after_a_lone_number_another_corner_is_best() {
    let best = best(&expert(&["1"])).unwrap();
    assert!(["r1c30", "r16c1", "r16c30"].contains(&best.as_str()), "{best}");
}

#[test]
fn a_toss_that_cannot_be_avoided_is_made_first() {
    let best = best(&expert(&["13?", "HH?", "???"])).unwrap();
    assert!(["r2c1", "r2c2"].contains(&best.as_str()), "{best}");
}

#[test]
fn autoplay_wins_every_no_guess_board() {
    for seed in 0..50 {
        assert_eq!(autoplay(&settings(30, 16, 99, Mode::NoGuess), seed), Ok(Outcome::Won));
    }
}

#[test]
fn autoplay_wins_most_classic_beginner_boards() {
    let settings = settings(9, 9, 10, Mode::Classic);
    let won = (0..500).filter(|&seed| autoplay(&settings, seed) == Ok(Outcome::Won)).count();
    assert!((440..490).contains(&won), "{won} of 500");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_endgame_is_played_perfectly(game in small_games()) {
        if let Some(best) = best_clicks(&game) {
            let position = game.position();
            prop_assert!(best.contains(&position.best(&position.odds(&never())?).unwrap()));
        }
    }
}
