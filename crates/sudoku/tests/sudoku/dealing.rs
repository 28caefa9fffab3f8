//! Levels, deals and recipes.

use arcade_engine::{Cancel, Game, NoDeal, Spot};
use arcade_sudoku::{Deal, Settings, Sudoku, Symmetry, Technique};

use crate::support::*;

fn rebuild(recipe: &[u64]) -> Option<Deal> {
    Sudoku::from_recipe(recipe, &Cancel::default())
}

#[test]
fn each_difficulty_deals_its_own_puzzles() {
    for (name, level) in Sudoku::difficulties() {
        for seed in 0..8 {
            let puzzle = deal(level, seed);
            assert_eq!(import(&puzzle.givens().to_string()).rating(), puzzle.rating());
            assert_eq!(puzzle.rating().difficulty(), name);
            assert_eq!(Sudoku::settings(&puzzle), level);
            assert_ne!(puzzle.givens(), deal(level, seed + 1).givens());
        }
    }
}

#[test]
fn an_easy_puzzle_has_plenty_of_givens() {
    for seed in 0..50 {
        assert!(deal(level(0), seed).givens().to_string().matches('.').count() <= 45);
    }
}

#[test]
fn givens_are_symmetric() {
    type Twin = fn(Spot) -> Spot;
    let twins: [(Symmetry, Twin); 3] = [
        (Symmetry::Rotational, |spot| Spot::new(8 - spot.row, 8 - spot.column)),
        (Symmetry::Mirror, |spot| Spot::new(spot.row, 8 - spot.column)),
        (Symmetry::Diagonal, |spot| Spot::new(spot.column, spot.row)),
    ];
    for (symmetry, twin) in twins {
        let game = Sudoku::start(&deal(Settings::new(1.7, 3.0, symmetry).unwrap(), 1));
        assert!(Spot::all(9, 9).all(|spot| game.is_given(spot) == game.is_given(twin(spot))));
    }
}

#[test]
fn a_deal_survives_its_line_and_its_recipe() {
    for level in [
        level(1),
        Settings::new(1.0, 1.0, Symmetry::None).unwrap(),
        Settings::new(2.6, 4.0, Symmetry::Mirror).unwrap(),
        Settings::practice(Technique::XyWing, Symmetry::Diagonal),
    ] {
        let puzzle = deal(level, 7);
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        assert_eq!(rebuild(&Sudoku::recipe(&puzzle).unwrap()), Some(puzzle));
    }
    let imported = import(GIVENS);
    assert_eq!(Sudoku::recipe(&imported), None);
    assert_eq!(Sudoku::settings(&imported).to_string(), "imported");
    assert_eq!(imported.to_string().parse(), Ok(imported));
}

/// Players hold share codes with these numbers. Never change a line here.
#[test]
fn recipes_hold_forever() {
    let pins: &[(&[u64], &str, &str)] = &[
        (
            &[0, 1],
            "rated 1.0 to 1.5, rotational",
            "6....875..7..5...3.2.1.79..15.6.4...2.68.34.5...5.1.98..27.5.3.4...8..7..673....9",
        ),
        (
            &[1, 3428475886],
            "rated 1.7 to 2.3, rotational",
            "4....12.9......8....5.4.......68.15...45.73...26.13.......3.6....7......3.94....1",
        ),
        (
            &[10, 2],
            "rated 2.5 to 3.4, no symmetry",
            ".9...3.752..4.8.......2.3.....7..........64....8..45629.1....5..3....6......3.9..",
        ),
        (
            &[19, 3],
            "rated 3.6 to 5.2, mirror",
            "..54.86...4.....1.....6.....9.....3.3.41.95.75.6...4.9.5.3.2.7.2.......5..85.72..",
        ),
        (
            &[28, 4],
            "rated 5.3 to 12.0, diagonal",
            ".1..7..637...5..1...561......9.2....8349.1.......3.69......615.49...73..5.......9",
        ),
        (
            &[5, 5, 10, 10],
            "rated 1.0 to 1.0, rotational",
            ".7231.568165...39.438695217..92837412179.68533841576..546871932.93...185821.3947.",
        ),
        (
            &[5, 6, 26, 40],
            "rated 2.6 to 4.0, rotational",
            "...6.9.75..3.....8.6...3...1..2...6...2...9...4...5..1...5...4.6.....8..23.7.1...",
        ),
        (
            &[6, 7, 1],
            "practice Hidden single, rotational",
            "289.513.77.6.9.4.11.......2.9...8.75.........82.7...4.3.......84.7.8.2.69.823.714",
        ),
        (
            &[6, 8, 9],
            "practice X-wing, rotational",
            "43..1...8.5.4......6...5.......9.7....96.43....6.3.......3...5......2.1.3...5..84",
        ),
    ];
    for &(recipe, level, givens) in pins {
        let puzzle = rebuild(recipe).unwrap();
        assert_eq!(Sudoku::settings(&puzzle).to_string(), level);
        assert_eq!(puzzle.givens().to_string(), givens);
    }
}

#[test]
fn nonsense_is_no_recipe() {
    let too_short_or_long: [&[u64]; 4] = [&[], &[1], &[1, 2, 3], &[6, 2]];
    let unknown: [&[u64]; 5] = [&[7, 2], &[33, 2], &[65, 2], &[6, 2, 99], &[u64::MAX, 2]];
    let bad_bands: [&[u64]; 3] = [&[5, 2, 30, 20], &[5, 2, 0, 20], &[5, 2, 17, 23]];
    for recipe in [&too_short_or_long[..], &unknown, &bad_bands].concat() {
        assert_eq!(rebuild(recipe), None, "{recipe:?}");
    }
}

#[test]
fn an_inconsistent_deal_is_refused() {
    let line = format!(
        "{GIVENS}; {SOLUTION}; rated 1.7 to 2.3, rotational; 2.0 Direct hidden pair; recipe 1 5"
    );
    assert!(line.parse::<Deal>().is_ok());
    for (from, to, message) in [
        ("4....", "43...5", "A grid is 81 digits and dots."),
        ("4....", "46...", "The deal's givens do not fit its solution."),
        ("438751", "483751", "The deal's solution breaks the rules."),
        ("recipe 1", "recipe 2", "The deal's level does not fit its recipe."),
        ("2.0 Direct", "20 Direct", "Write a rating as 3.2 X-wing."),
    ] {
        assert_eq!(line.replacen(from, to, 1).parse::<Deal>().unwrap_err().message, message);
    }
}

#[test]
fn a_bad_band_names_its_key() {
    let error = |min, max| Settings::new(min, max, Symmetry::None).unwrap_err().to_string();
    assert_eq!(error(0.5, 2.0), "min_rating must be from 1.0 to 12.0");
    assert_eq!(error(f64::NAN, 2.0), "min_rating must be from 1.0 to 12.0");
    assert_eq!(error(3.0, 2.0), "max_rating must be from 3.0 to 12.0");
    assert_eq!(error(3.0, f64::INFINITY), "max_rating must be from 3.0 to 12.0");
}

#[test]
fn a_band_without_ratings_is_unmet() {
    let band = Settings::new(1.3, 1.4, Symmetry::default()).unwrap();
    let reason = "Puzzles rated 1.3 to 1.4 are too rare to find.".into();
    let unmet = NoDeal::Unmet { reason, instead: Some(level(0)) };
    assert_eq!(Sudoku::deal(&band, 1, &Cancel::default()), Err(unmet));
}

#[test]
fn dealing_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.raise();
    assert_eq!(Sudoku::deal(&level(4), 1, &cancel), Err(NoDeal::Cancelled));
}

#[test]
fn practice_leads_up_to_its_technique() {
    use Technique::*;
    for technique in [LastCell, NakedSingle, Claiming, Skyscraper, UniqueRectangle, XyChain] {
        let (puzzle, game) = practising(technique);
        assert_eq!(puzzle.rating().technique(), technique);
        assert_eq!(explain(&game).unwrap().idea().title, technique.name());
    }
    assert_eq!(deal(level(2), 2).lead_up(), []);
}

#[test]
fn techniques_that_only_hints_use_can_be_practised_too() {
    use Technique::*;
    for technique in [
        WWing,
        FinnedXWing,
        SimpleColouring,
        HiddenRectangle,
        FinnedSwordfish,
        SueDeCoq,
        AlsXz,
        IncompleteRectangle,
        GroupedChain,
    ] {
        let (puzzle, game) = practising(technique);
        assert_eq!(explain(&game).unwrap().idea().title, technique.name());
        assert_eq!(rebuild(&Sudoku::recipe(&puzzle).unwrap()), Some(puzzle));
    }
}

#[test]
fn techniques_are_found_by_name() {
    for technique in Technique::all() {
        assert_eq!(technique.name().parse(), Ok(technique));
    }
    for name in ["x-wing", "X_WING", " xwing", "X wing"] {
        assert_eq!(name.parse(), Ok(Technique::XWing));
    }
    assert_eq!("aic".parse(), Ok(Technique::MixedChain));
    assert!("wing".parse::<Technique>().is_err());
}
