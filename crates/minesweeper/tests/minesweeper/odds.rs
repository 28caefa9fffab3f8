//! The chance of a mine, and positions that no layout fits.

use arcade_engine::{Dice, Game, Spot};
use arcade_minesweeper::{Minesweeper, Mode, Move, Odds, Position, Tile};
use proptest::prelude::*;

use crate::oracle::{layouts, risk};
use crate::support::*;

fn total(position: &Position, odds: &Odds) -> f64 {
    Spot::all(position.width(), position.height()).filter_map(|spot| odds.at(spot)).sum()
}

/// A big game in which one safe cell in `rarity` has been opened.
fn peppered(side: usize, count: usize, rarity: usize) -> Minesweeper {
    let mut game = begun(&deal(settings(side, side, count, Mode::Classic), 1, None));
    let shown = game.revealed();
    let mut dice = Dice::new(1, 1);
    for spot in all_spots(&game).filter(|_| dice.below(rarity) == 0) {
        if shown.tile(spot) != Tile::Mine && game.tile(spot) == Tile::Covered {
            game.play(&Move::Open(spot)).unwrap();
        }
    }
    game
}

fn assert_certainties_are_true(game: &Minesweeper, odds: &Odds) {
    let shown = game.revealed();
    for spot in all_spots(game) {
        let impossible = if shown.tile(spot) == Tile::Mine { 0.0 } else { 1.0 };
        assert_ne!(odds.at(spot), Some(impossible), "{spot}");
    }
}

#[test]
fn flags_are_not_trusted_but_known_mines_are() {
    let at = |text, cell| position(text).odds(&never()).unwrap().at(spot(cell));
    assert_eq!(at("3x1x1 F1H", "r1c3"), Some(0.5));
    assert_eq!(at("3x1x1 ?1H", "r1c3"), Some(0.0));
    assert_eq!(at("3x1x1 ?1H", "r1c1"), Some(1.0));
    assert_eq!([at("3x1x1 F1H", "r1c2"), at("3x1x1 F1H", "r9c9")], [None, None]);
}

#[test]
fn an_impossible_position_is_named_with_its_line() {
    for (text, line, words) in [
        ("3x3x3 HHH HHH HH4", 4, "r3c3"),
        ("3x2x1 .1. ...", 2, "r1c2"),
        ("3x2x2 ?1? HHH", 2, "r1c2"),
        ("4x2x3 H14H HHHH", 2, "the 1 at r1c2 and the 4 at r1c3"),
        ("5x2x2 ????? 11211", 3, "so is ? under a line such as 30x16x99"),
        ("5x3x2 HHHHH 11311 00000", 3, "would fit if r2c3 were 2"),
        ("..H 23H ..H", 2, "A dot, a 0 or a gap is read as an open cell"),
        ("5x1x1 1HHH1", 1, "It takes at least 2"),
        ("5x1x1 1HHH1", 1, "has 1 mine"),
        ("5x1x4 H1HHH", 1, "has 4 mines"),
        ("2x1x1 ??", 1, "has 1 mine"),
    ] {
        let position = position(text);
        let fault = position.odds(&never()).unwrap_err();
        assert!(fault.line == line && fault.message.contains(words), "{text}: {fault:?}");
    }
}

#[test]
fn the_largest_board_is_counted_without_overflow() {
    let game = peppered(255, 13_000, 100);
    let odds = game.position().odds(&never()).unwrap();
    assert!(odds.is_exact());
    assert!((total(&game.position(), &odds) - 13_000.0).abs() < 1e-5);
    assert_certainties_are_true(&game, &odds);
}

#[test]
fn the_total_ties_separate_regions_together() {
    // The middle cell of each row is a mine or else both ends are, and a single mine is to spare.
    let rows = vec!["H1H1H"; 100].join(" ????? ").replace('1', "7");
    let rows = format!("????? {rows} ?????");
    let odds = position(&format!("5x201x606 {rows}")).odds(&never()).unwrap();
    assert!((odds.at(spot("r2c1")).unwrap() - 0.01).abs() < 1e-12);
}

#[test]
fn a_tangled_position_gets_an_estimate() {
    let game = peppered(60, 1100, 3);
    let position = game.position();
    let shown = game.revealed();
    let odds = position.odds(&never()).unwrap();
    assert!(!odds.is_exact());
    assert!((total(&position, &odds) - 1100.0).abs() < 20.0);
    assert_certainties_are_true(&game, &odds);

    let unlikely = |&spot: &Spot| odds.at(spot).is_some_and(|risk| risk > 0.0 && risk < 0.2);
    let unlikely: Vec<Spot> = all_spots(&game).filter(unlikely).collect();
    let mined = unlikely.iter().filter(|&&spot| shown.tile(spot) == Tile::Mine).count();
    assert!(unlikely.len() > 100 && mined * 5 < unlikely.len());
}

#[test]
fn an_estimate_stays_a_number_when_the_total_is_far_out() {
    let rows = vec!["H4".repeat(20) + "H"; 20].join(&format!(" {} ", "H".repeat(41)));
    for count in [30, 1150] {
        let position = position(&format!("41x39x{count} {rows}"));
        let odds = position.odds(&never()).unwrap();
        assert!(!odds.is_exact() && total(&position, &odds).is_finite());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn odds_agree_with_brute_force(game in small_games()) {
        let odds = game.position().odds(&never())?;
        let layouts = layouts(&game);
        prop_assert!(odds.is_exact());
        for spot in all_spots(&game) {
            match (odds.at(spot), risk(&layouts, spot)) {
                (None, _) => prop_assert!(matches!(game.tile(spot), Tile::Open(_))),
                (Some(found), wanted @ (0.0 | 1.0)) => prop_assert_eq!(found, wanted),
                (Some(found), wanted) => prop_assert!((found - wanted).abs() < 1e-12),
            }
        }
    }
}

#[test]
fn without_a_count_only_what_the_numbers_prove_is_certain() {
    let counted = position("5x1x1 H1HHH").odds(&never()).unwrap();
    assert_eq!(counted.at(spot("r1c5")), Some(0.0));
    let uncounted = position("H1HHH");
    let odds = uncounted.odds(&never()).unwrap();
    assert_eq!([odds.at(spot("r1c1")), odds.at(spot("r1c5"))], [Some(0.5), Some(0.2)]);
    assert!(!odds.is_exact() && uncounted.explain(&never()).unwrap().is_empty());
    // One mine in the middle is four times as likely as one at each end.
    let shared = position("H1H1H").odds(&never()).unwrap().at(spot("r1c3")).unwrap();
    assert!((shared - 0.8).abs() < 1e-9, "{shared}");
}

#[test]
fn an_explanation_reaches_its_safe_cells_before_any_mine_that_they_do_not_need() {
    let steps = position("H100 1100 0000 11HH H1HH").explain(&never()).unwrap();
    assert!(!steps[0].safe.is_empty() && steps.last().unwrap().safe.is_empty());
}
