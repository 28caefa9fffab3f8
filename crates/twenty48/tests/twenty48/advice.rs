use arcade_engine::Game;
use arcade_twenty48::Direction::{Down, Left, Right, Up};
use arcade_twenty48::{Direction, Effort, Played, Settings, advise, autoplay};
use proptest::prelude::*;

use crate::{TRAP, any_board, board, dealt, original, seeded};

#[test]
fn every_effort_avoids_a_certain_loss() {
    // Right shuts the new tile in among larger ones. Down lines up a run of merges.
    let boards = [
        "128 256 32 / 16 32 64 / 8 16 .",
        TRAP,
        "131072 65536 256 16 / 256 128 16 64 / 32 16 64 128 / 8 32 8 .",
    ];
    for rows in boards {
        for effort in [Effort::Fast, Effort::Normal, Effort::Strong] {
            let advice = advise(&board(rows), 0.1, effort);
            let trap = advice.rating(Right).unwrap();
            assert_eq!((advice.best(), trap.risk, trap.value), (Some(Down), 1.0, 0.0), "{rows}");
            assert_eq!([advice.rating(Left), advice.rating(Up)], [None, None]);
        }
    }
}

#[test]
fn risk_follows_the_chance_of_a_four() {
    // After right, a 4 in the corner ends the game and a 2 sets off a run of merges.
    let tight = board("16 32 512 1024 / 4 8 16 32 / 2 64 128 256 / 8 16 32 .");
    for chance in [0.0, 0.1, 0.5, 1.0] {
        let risk = advise(&tight, chance, Effort::Fast).rating(Right).unwrap().risk;
        assert!((risk - chance as f32).abs() < 0.05, "{risk} at {chance}");
    }
}

#[test]
fn the_large_tiles_are_kept_in_their_corner() {
    let boards = [
        "2048 1024 512 256 / 16 32 64 128 / 2 4 . . / . . . .",
        "131072 65536 32768 256 / 16 32 64 128 / 2 4 . . / . . . .",
        "2048 1024 512 256 128 / 64 32 16 8 4 / 4 2 . . . / . . . . . / . . . . .",
    ];
    for rows in boards {
        assert_eq!(advise(&board(rows), 0.1, Effort::Normal).best(), Some(Right), "{rows}");
    }
}

#[test]
fn autoplay_is_the_dealt_game_with_the_best_moves() {
    let mut game = dealt(&original(), 5);
    for _ in 0..300 {
        game.play(&advise(game.board(), 0.1, Effort::Fast).best().unwrap()).unwrap();
    }
    let by_hand =
        Played { moves: 300, score: game.score().unwrap(), largest: game.board().largest() };
    assert_eq!(autoplay(&original(), 5, Effort::Fast, Some(300)), by_hand);
}

#[test]
fn a_small_board_is_rated_alike_on_its_side() {
    let lying = advise(&board("256 64 16 4 / 8 32 2 . / 2 2 . ."), 0.1, Effort::Fast);
    let standing = advise(&board("256 8 2 / 64 32 2 / 16 2 . / 4 . ."), 0.1, Effort::Fast);
    assert_eq!(
        [Left, Right, Up, Down].map(|direction| lying.rating(direction).map(|it| it.value)),
        [Up, Down, Left, Right].map(|direction| standing.rating(direction).map(|it| it.value))
    );
}

#[test]
fn the_last_points_of_a_lost_3x3_game_are_counted_exactly() {
    // Right merges the 32s, and then no new tile has a neighbour to merge with.
    let advice = advise(&board("32 32 8 / 256 128 16 / 16 512 256"), 0.1, Effort::Normal);
    assert!((advice.rating(Right).unwrap().value - 64.0).abs() < 0.1, "{advice:?}");
}

#[test]
fn the_adviser_lasts_far_longer_than_chance() {
    // Random play lasts about 30 moves on 3x3, 110 on 4x4 and 700 on 5x5.
    for (width, height, moves) in
        [(3, 3, 120), (3, 4, 400), (4, 4, 4000), (5, 5, 4000), (8, 3, 4000)]
    {
        let settings = Settings::new(width, height, 64, 0.1).unwrap();
        let lasts =
            |&seed: &u64| autoplay(&settings, seed, Effort::Fast, Some(moves)).moves == moves;
        assert!((0..4).filter(lasts).count() >= 3, "{width}x{height}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_open_slide_is_rated_and_the_best_is_highest(
        board in any_board(),
        chance in prop_oneof![4 => 0.0..=1.0, 1 => prop::num::f64::ANY],
    ) {
        let advice = advise(&board, chance, Effort::Fast);
        let best = advice.best().map(|best| advice.rating(best).unwrap());
        for direction in Direction::ALL {
            prop_assert_eq!(advice.rating(direction).is_some(), board.slide(direction).is_some());
            if let Some(rating) = advice.rating(direction) {
                prop_assert!((0.0..=best.unwrap().value).contains(&rating.value));
                prop_assert!((0.0..=1.0).contains(&rating.risk));
            }
        }
    }
}
