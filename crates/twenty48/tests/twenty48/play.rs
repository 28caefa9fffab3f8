use arcade_engine::{Game, Outcome, Refusal, Spot};
use arcade_twenty48::Direction::{Down, Left, Right, Up};
use arcade_twenty48::{Board, Direction, Settings, Twenty48};
use proptest::prelude::*;

use crate::{board, dealt, original, practice, seeded};

fn tiles(board: &Board) -> Vec<u64> {
    Spot::all(board.width(), board.height()).filter_map(|spot| board.tile(spot)).collect()
}

/// Saved games and share codes replay through these tiles, so this test never changes.
#[test]
fn a_seed_deals_the_same_tiles_forever() {
    let mut game = dealt(&original(), 1);
    assert_eq!(game.board(), &board(". . . . / . . . . / . . 2 . / . . 2 ."));
    for direction in [Left, Down, Right, Up].repeat(15) {
        game.play(&direction).unwrap();
    }
    assert_eq!(
        (game.board(), game.score()),
        (&board("2 2 32 16 / . . 64 4 / . . 16 . / . 2 . ."), Some(520))
    );
    let wide = dealt(&Settings::new(5, 3, 64, 0.5).unwrap(), u64::MAX);
    assert_eq!(wide.board(), &board(". . 2 . . / . . . . 4 / . . . . ."));
}

#[test]
fn a_move_that_changes_nothing_is_refused() {
    let mut game = practice("2 4 . / . . . / . . .", 1);
    let before = game.clone();
    assert_eq!(game.play(&Left), Err(Refusal::illegal("Nothing slides left.")));
    assert_eq!(game, before);
}

#[test]
fn play_goes_on_after_the_target() {
    let mut game = practice("1024 1024 . . / . . . . / . . . . / . . . .", 1);
    assert_eq!(game.outcome(), None);
    game.play(&Left).unwrap();
    assert_eq!((game.outcome(), game.is_over()), (Some(Outcome::Won), false));
    while Direction::ALL.iter().any(|direction| game.play(direction).is_ok()) {}
    assert_eq!((game.outcome(), game.is_over()), (Some(Outcome::Won), true));
}

#[test]
fn a_full_board_is_lost_only_without_a_merge() {
    let mut game = practice("8 8 32 / 64 128 256 / 8 16 32", 1);
    assert_eq!(game.outcome(), None);
    game.play(&Left).unwrap();
    assert_eq!((game.outcome(), game.is_over()), (Some(Outcome::Lost), true));
    assert_eq!(game.play(&Up), Err(Refusal::illegal("No move is left.")));
}

#[test]
fn fours_come_as_often_as_the_rules_say() {
    for (chance, expected) in [(0.0, 0..=0), (0.1, 160..=240), (1.0, 2000..=2000)] {
        let settings = Settings::new(4, 4, 2048, chance).unwrap();
        let opening = (0..1000).flat_map(|seed| tiles(dealt(&settings, seed).board()));
        let fours = opening.filter(|&tile| tile == 4).count();
        assert!(expected.contains(&fours), "{fours} fours at {chance}");
    }
}

#[test]
fn a_new_tile_can_come_in_any_empty_cell() {
    let mut counts = [0; 9];
    for seed in 0..800 {
        let mut game = practice(". 8 . / . . . / . . .", seed);
        game.play(&Left).unwrap();
        let spot = game.new_tile().unwrap();
        counts[3 * spot.row + spot.column] += 1;
    }
    assert!(counts[0] == 0 && counts[1..].iter().all(|n| (70..130).contains(n)), "{counts:?}");
}

#[test]
fn plain_mode_prints_and_describes_a_move() {
    let before = practice("2 . 2 / . 16384 . / . . .", 1);
    let mut after = before.clone();
    after.play(&Left).unwrap();
    assert_eq!(before.describe(&Left, &after), "Slid left for 4 points. A 2 appeared at r2c2.");
    let lines = [
        "      c1    c2    c3",
        "r1     2     .     2",
        "r2     . 16384     .",
        "r3     .     .     .",
        "Score 0, largest tile 16384, 0 moves",
    ];
    assert_eq!(before.to_string(), lines.join("\n"));
}

#[test]
fn settings_out_of_range_are_named() {
    let targets = "target must be a power of two from 8 to";
    let cases = [
        ((2, 4, 2048, 0.1), "width must be from 3 to 8".to_string()),
        ((4, 9, 2048, 0.1), "height must be from 3 to 8".into()),
        ((4, 4, 2048, 1.5), "four_chance must be from 0 to 1".into()),
        ((4, 4, 2048, f64::NAN), "four_chance must be from 0 to 1".into()),
        ((4, 4, 2000, 0.1), format!("{targets} 131072 on a 4x4 board")),
        ((4, 4, 4, 0.1), format!("{targets} 131072 on a 4x4 board")),
        ((4, 4, 131_072, 0.0), format!("{targets} 65536 on a 4x4 board")),
        ((3, 3, 2048, 0.1), format!("{targets} 1024 on a 3x3 board")),
    ];
    for ((width, height, target, chance), message) in cases {
        assert_eq!(Settings::new(width, height, target, chance).unwrap_err().to_string(), message);
    }
}

/// Records are kept under these texts.
#[test]
fn the_difficulties_are_pinned() {
    let texts =
        Twenty48::difficulties().into_iter().map(|(name, rules)| format!("{name}: {rules}"));
    assert_eq!(
        Vec::from_iter(texts),
        [
            "easy: 5x5, target 2048, 10% fours",
            "medium: 4x4, target 2048, 10% fours",
            "hard: 4x4, target 4096, 20% fours",
            "expert: 4x4, target 8192, 30% fours",
            "mini: 3x3, target 256, 10% fours",
        ]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_move_is_a_slide_and_one_new_tile(
        (width, height, seed) in (3..=8usize, 3..=8usize, any::<u64>()),
        directions in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..40),
    ) {
        let mut game = dealt(&Settings::new(width, height, 64, 0.1).unwrap(), seed);
        prop_assert_eq!(tiles(game.board()).len(), 2);
        for direction in directions {
            let before = game.clone();
            let slide = before.board().slide(direction);
            prop_assert_eq!(game.play(&direction).is_ok(), slide.is_some());
            let Some((slid, points)) = slide else { continue };
            let changed = |&spot: &Spot| slid.tile(spot) != game.board().tile(spot);
            let new_tile = game.new_tile().unwrap();
            prop_assert_eq!(Vec::from_iter(Spot::all(width, height).filter(changed)), [new_tile]);
            prop_assert!(matches!((slid.tile(new_tile), game.board().tile(new_tile)), (None, Some(2 | 4))));
            prop_assert_eq!(game.score(), before.score().map(|score| score + points));
            prop_assert_eq!(game.moves(), before.moves() + 1);
        }
    }
}
