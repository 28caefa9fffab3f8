use arcade_engine::{Cancel, Game};
use arcade_twenty48::{Deal, Settings, Twenty48};
use proptest::prelude::*;

use crate::{any_board, board, deal, original, seeded};

fn from_recipe(recipe: &[u64]) -> Option<Deal> {
    Twenty48::from_recipe(recipe, &Cancel::default())
}

/// Share codes and saved games hold these, so this test never changes.
#[test]
fn recipes_and_lines_are_pinned() {
    let cases: [(&[u64], &str); 5] = [
        (&[0, 7], "5x5 target=2048 fours=0.1 seed=7"),
        (&[1, 7], "4x4 target=2048 fours=0.1 seed=7"),
        (&[2, 0], "4x4 target=4096 fours=0.2 seed=0"),
        (&[3, u64::MAX], "4x4 target=8192 fours=0.3 seed=18446744073709551615"),
        (&[3, 8, 9, 125, 7], "3x8 target=512 fours=0.125 seed=7"),
    ];
    for (recipe, line) in cases {
        let deal: Deal = line.parse().unwrap();
        assert_eq!(deal.to_string(), line);
        assert_eq!(Twenty48::recipe(&deal).as_deref(), Some(recipe));
        assert_eq!(from_recipe(recipe), Some(deal));
    }
}

#[test]
fn nonsense_is_no_recipe() {
    let spelled_out_medium = [4, 4, 11, 100, 7];
    let recipes: [&[u64]; 7] = [
        &[],
        &[1],
        &[4, 7],
        &[2, 4, 5, 100, 7],
        &[4, 4, 64, 100, 7],
        &[4, 4, 11, 1001, 7],
        &spelled_out_medium,
    ];
    for recipe in recipes {
        assert_eq!(from_recipe(recipe), None, "{recipe:?}");
    }
}

#[test]
fn a_typed_board_is_saved_whole_and_has_no_recipe() {
    let deal = Deal::from_board(board("2 . . 8 / . 4 . . / . . . ."), &original(), 7).unwrap();
    let line = "4x3 target=2048 fours=0.1 seed=7 board=2,.,.,8/.,4,.,./.,.,.,.";
    assert_eq!((deal.to_string().as_str(), Twenty48::recipe(&deal)), (line, None));
    assert!(line.replace("4x3", "4x4").parse::<Deal>().is_err());
}

#[test]
fn a_typed_board_gets_a_target_that_suits_it() {
    let cases = [
        ("1024 . . . / . . . . / . . . .", 2048),
        ("2048 . . . / . . . . / . . . .", 4096),
        ("65536 . . . / . . . . / . . . . / . . . .", 131_072),
        ("2 . . / . . . / . . .", 1024),
    ];
    for (rows, target) in cases {
        let deal = Deal::from_board(board(rows), &original(), 7).unwrap();
        assert_eq!(deal.settings().target(), target, "{rows}");
    }
}

#[test]
fn a_typed_board_needs_a_move() {
    let refusal = |rows| Deal::from_board(board(rows), &original(), 7).unwrap_err().message;
    assert!(refusal(". . . / . . . / . . .").contains("empty"));
    assert!(refusal("2 4 2 / 4 2 4 / 2 4 2").contains("No move"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_deal_survives_its_line_and_its_recipe(
        (width, height, rank) in (3..=8usize, 3..=8usize, 3..=9),
        (chance, seed) in (0.0..=1.0, any::<u64>()),
    ) {
        let deal = deal(&Settings::new(width, height, 1u64 << rank, chance).unwrap(), seed);
        prop_assert_eq!(&deal.to_string().parse::<Deal>().unwrap(), &deal);
        prop_assert_eq!(from_recipe(&Twenty48::recipe(&deal).unwrap()), Some(deal));
    }

    #[test]
    fn a_typed_deal_survives_its_line(board in any_board()) {
        if let Ok(deal) = Deal::from_board(board.clone(), &original(), 7) {
            let game = Twenty48::start(&deal.to_string().parse().unwrap());
            prop_assert_eq!((game.board(), game.outcome()), (&board, None));
            prop_assert_eq!(game, Twenty48::start(&deal));
        }
    }

    #[test]
    fn any_recipe_is_refused_or_is_its_deals_own(
        recipe in prop::collection::vec(prop_oneof![8 => 0..12u64, 1 => any::<u64>()], 0..7),
    ) {
        if let Some(deal) = from_recipe(&recipe) {
            prop_assert_eq!(Twenty48::recipe(&deal), Some(recipe));
        }
    }
}
