//! Dealing: what each mode promises, and the boards that seeds and codes are pinned to.

use arcade_engine::{Cancel, Game, NoDeal, Outcome, Spot};
use arcade_minesweeper::{Deal, Logic, Minesweeper, Mode, Move, Settings, Tile};
use proptest::prelude::*;

use crate::oracle::{Cells, deduce};
use crate::support::*;

/// Whether the oracle finishes a deal without a guess.
fn is_solved(deal: &Deal, pairs: bool) -> bool {
    let mut game = begun(deal);
    let mut mines = Cells::new();
    while !game.is_over() {
        let known = mines.len();
        let safe = deduce(&game, &mut mines, pairs);
        if safe.is_empty() && mines.len() == known {
            return false;
        }
        for spot in safe {
            if game.tile(spot) == Tile::Covered {
                game.play(&Move::Open(spot)).unwrap();
            }
        }
    }
    game.outcome() == Some(Outcome::Won)
}

fn complete(settings: Settings, start: &str, cancel: &Cancel) -> Result<Deal, NoDeal<Settings>> {
    let blank = Minesweeper::deal(&settings, 1, cancel)?;
    Minesweeper::complete(&blank, Some(&Move::Open(spot(start))), cancel)
}

#[test]
fn logic_finishes_the_built_in_difficulties_and_dense_boards() {
    let built_in = Minesweeper::difficulties().into_iter().map(|(_, settings)| settings);
    let built_in = built_in.filter(|settings| settings.logic() == Logic::Pairs);
    for settings in built_in.chain([settings(30, 16, 170, Mode::NoGuess)]) {
        for seed in 0..4 {
            assert!(is_solved(&deal(settings, seed, None), true), "{settings}, seed {seed}");
        }
    }
}

#[test]
fn evil_needs_more_than_single_numbers() {
    // The first board that each of the last three seeds gives is too easy, and has to be redealt.
    for seed in (0..10).chain([402, 543, 2994]) {
        assert!(!is_solved(&deal(settings(30, 20, 130, Mode::NoGuess), seed, None), false));
    }
}

/// How often the oracle sticks, where the odds then always show a safe cell.
fn hard_steps(deal: &Deal) -> usize {
    let mut game = begun(deal);
    let mut mines = Cells::new();
    let mut steps = 0;
    while !game.is_over() {
        let known = mines.len();
        let mut safe = deduce(&game, &mut mines, true);
        if safe.is_empty() && mines.len() == known {
            let odds = game.position().odds(&never()).unwrap();
            safe.extend(all_spots(&game).filter(|&spot| odds.at(spot) == Some(0.0)));
            assert!(!safe.is_empty(), "a guess is needed:\n{game}");
            steps += 1;
        }
        safe.into_iter().for_each(|spot| drop(game.play(&Move::Open(spot))));
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    steps
}

#[test]
fn fiendish_twice_needs_more_than_two_numbers_and_never_a_guess() {
    let (name, fiendish) = Minesweeper::difficulties().pop().unwrap();
    assert_eq!((name, &*fiendish.to_string()), ("fiendish", "30x20, 130 mines, no-guess, chains"));
    for seed in 0..5 {
        assert!(hard_steps(&deal(fiendish, seed, None)) >= 2, "seed {seed}");
    }
}

#[test]
fn a_logic_is_the_hardest_that_a_board_needs() {
    let dealt =
        |logic, seed| deal(settings(10, 8, 20, Mode::NoGuess).with_logic(logic), seed, None);
    assert!((0..60).all(|seed| is_solved(&dealt(Logic::Simple, seed), false)));
    assert!((0..60).map(|seed| hard_steps(&dealt(Logic::Chains, seed))).sum::<usize>() > 10);
    for logic in Logic::ALL {
        let deal = dealt(logic, 1);
        let recipe = Minesweeper::recipe(&deal).unwrap();
        assert_eq!(Minesweeper::from_recipe(&recipe, &never()).as_ref(), Some(&deal));
        assert_eq!(deal.to_string().parse(), Ok(deal));
        let classic = settings(9, 9, 10, Mode::Classic);
        assert_eq!(classic.with_logic(logic), classic);
    }
}

#[test]
fn no_guess_boards_are_hardly_more_clumped_than_random_ones() {
    let bv3 = |mode| -> usize {
        let deals = (0..300).map(|seed| deal(settings(30, 16, 99, mode), seed, None));
        deals.map(|deal| deal.layout().unwrap().measures().bv3).sum()
    };
    assert!(bv3(Mode::NoGuess) * 100 > bv3(Mode::Opening) * 96);
}

#[test]
fn a_board_that_is_too_dense_offers_a_mode_that_works() {
    for (mines, mode, offered) in [
        (55, Mode::NoGuess, Mode::Opening),
        (73, Mode::NoGuess, Mode::Classic),
        (80, Mode::Opening, Mode::Classic),
    ] {
        let Err(NoDeal::Unmet { reason, instead }) =
            complete(settings(9, 9, mines, mode), "r5c5", &never())
        else {
            panic!("{mines} mines were dealt");
        };
        assert!(reason.contains("too dense"), "{reason}");
        assert_eq!(instead, Some(settings(9, 9, mines, offered)));
        assert!(complete(instead.unwrap(), "r5c5", &never()).is_ok());
    }
}

#[test]
fn dealing_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.raise();
    assert_eq!(
        complete(settings(30, 16, 99, Mode::NoGuess), "r1c1", &cancel),
        Err(NoDeal::Cancelled)
    );
}

/// If this fails, share codes that are already out deal other boards. Add a generator version.
#[test]
fn recipes_deal_the_same_boards_in_every_release() {
    for (recipe, expected) in PINNED {
        let deal = Minesweeper::from_recipe(recipe, &never()).unwrap();
        assert_eq!(deal.to_string(), expected);
    }
}

const PINNED: [(&[u64], &str); 9] = [
    (&[1, 0, 40, 7], "9x9x10 no-guess seed 7 v1 start r5c5 mines 044800200e00000081100"),
    (&[1, 2, 0, 7], "9x9x10 classic seed 7 v1 start r1c1 mines 0a1200020500000204200"),
    (
        &[1, 1, 80, 4294967295],
        "9x9x10 opening seed 4294967295 v1 start r9c9 mines \
         520060000c20000000500",
    ),
    (
        &[1, 6, 100, 42],
        "30x16x99 no-guess seed 42 v1 start r4c11 mines \
         108820000873001680401060c008019e80a45042502442200c4202182422b22408382000c0c08080\
         41c242000c480309088121400004000100a10c20",
    ),
    (
        &[1, 9, 599, 3],
        "30x20x130 no-guess seed 3 v1 start r20c30 mines \
         0c84106010001a8200022200004201004700fca00030140112107312010c82442f1c1904004a0123\
         0002828802402052008240600f302868274a019107a040020c00250500c00024201000",
    ),
    (
        &[1, 12, 17, 5, 10, 8, 30],
        "10x8x30 no-guess seed 5 v1 start r2c8 mines e03d12c0e02b89088ae1",
    ),
    (
        &[1, 27, 17, 5, 10, 8, 24],
        "10x8x24 no-guess/simple seed 5 v1 start r2c8 mines 802004c7e0c8910079c0",
    ),
    (
        &[1, 42, 17, 5, 10, 8, 24],
        "10x8x24 no-guess/chains seed 5 v1 start r2c8 mines 200915c000818a0d2bf0",
    ),
    (
        &[1, 39, 599, 3],
        "30x20x130 no-guess/chains seed 3 v1 start r20c30 mines \
         10300492c2240683088112480a1108020402ace22004a00485002410b9200114209102004002e0a8\
         2200000c800804801100083c4000a042381a1086444c060a4005020808108023829310",
    ),
];

/// Fiendish dealing calls the odds counter, so a change to that could change its boards.
#[test]
fn fiendish_seeds_deal_the_same_boards_in_every_release() {
    let (_, fiendish) = Minesweeper::difficulties().pop().unwrap();
    // FNV-1a, over the rows of all the boards.
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for seed in 1..=100 {
        let rows = deal(fiendish, seed, None).layout().unwrap().to_string();
        for byte in rows.bytes().filter(|&byte| byte != b'\n') {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(digest, 0x0aef_500d_d080_51e5);
}

/// Daily games rest on the start that a seed picks.
#[test]
fn a_seed_picks_the_same_start_in_every_release() {
    let deal = deal(settings(16, 16, 40, Mode::NoGuess), 20_270_101, None);
    assert_eq!(Minesweeper::recipe(&deal), Some(vec![1, 3, 241, 20_270_101]));
}

#[test]
fn nonsense_is_no_recipe() {
    let recipes: [&[u64]; 7] = [
        &[],
        &[2, 0, 0, 1],
        &[1, 0, 81, 1],
        &[1, 12, 0, 1],
        &[1, 12, 0, 1, 9, 9, 10],
        &[1, 14, 0, 1, 256, 9, 10],
        &[1, u64::MAX, 0, 1, 5, 5, 3],
    ];
    for recipe in recipes {
        assert_eq!(Minesweeper::from_recipe(recipe, &never()), None, "{recipe:?}");
    }
}

#[test]
fn an_imported_board_starts_where_logic_can_finish_it() {
    for seed in 0..20 {
        let layout =
            deal(settings(16, 16, 50, Mode::NoGuess), seed, None).layout().unwrap().clone();
        let imported = Deal::from_layout(layout).unwrap();
        assert!(is_solved(&imported, true), "seed {seed}");
        assert_eq!(imported.to_string().parse(), Ok(imported));
    }
}

#[test]
fn an_imported_board_without_an_opening_starts_on_its_lowest_number() {
    let deal = Deal::from_layout("*.*\n..*\n...\n**.".parse().unwrap()).unwrap();
    assert_eq!(Minesweeper::first_move(&deal), Some(Move::Open(spot("r2c1"))));
}

#[test]
fn a_board_that_is_no_game_is_not_imported() {
    for (rows, fault) in [("..\n..", "mines"), ("**\n**", "mines"), (".*.", "height")] {
        let message = Deal::from_layout(rows.parse().unwrap()).unwrap_err().message;
        assert!(message.contains(fault), "{message}");
    }
}

fn deals(modes: &'static [Mode]) -> impl Strategy<Value = (Settings, u64, Spot)> {
    let mode = prop::sample::select(modes);
    (5..13usize, 5..11usize, 5..28usize, mode, any::<u64>(), 0..130usize).prop_map(
        |(width, height, percent, mode, seed, index)| {
            let settings = settings(width, height, width * height * percent / 100, mode);
            (settings, seed, Spot::new(index / width % height, index % width))
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_independent_solver_finishes_no_guess_boards(
        (settings, seed, start) in deals(&[Mode::NoGuess]),
    ) {
        prop_assert!(is_solved(&deal(settings, seed, Some(start)), true));
    }

    #[test]
    fn a_deal_keeps_its_promises((settings, seed, start) in deals(&Mode::ALL)) {
        let deal = deal(settings, seed, Some(start));
        let game = begun(&deal);
        prop_assert_eq!(mines(&game).len(), settings.mines());
        prop_assert!(matches!(game.tile(start), Tile::Open(_)));
        prop_assert!(settings.mode() == Mode::Classic || game.tile(start) == Tile::Open(0));
        prop_assert_eq!(Minesweeper::complete(&deal, None, &never()), Ok(deal));
    }

    #[test]
    fn a_deal_comes_back_from_its_line_and_its_recipe((settings, seed, start) in deals(&Mode::ALL)) {
        let blank = Minesweeper::deal(&settings, seed, &never()).unwrap();
        prop_assert_eq!(blank.to_string().parse(), Ok(blank));
        let deal = deal(settings, seed, Some(start));
        prop_assert_eq!(deal.to_string().parse(), Ok(deal.clone()));
        let recipe = Minesweeper::recipe(&deal).unwrap();
        prop_assert_eq!(Minesweeper::from_recipe(&recipe, &never()), Some(deal));
    }
}
