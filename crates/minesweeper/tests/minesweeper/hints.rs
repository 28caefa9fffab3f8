//! Hints: their words, and that they finish every no-guess board.

use arcade_engine::{Cancel, Game, Outcome, Teach};
use arcade_minesweeper::{Diagram, Minesweeper, Mode, Move};
use proptest::prelude::*;

use crate::oracle::{covered, layouts, risk};
use crate::support::*;

/// Holds the hint nearest the top left corner to its title, its stages and its move, a line each.
fn check(rows: &str, moves: &str, expected: &str) {
    let hint = game(rows, moves).explain(Some(spot("r1c1")), &never()).unwrap();
    let found = format!("{}\n{}\n{}", hint.idea().title, texts(&hint).join("\n"), advised(&hint));
    assert_eq!(found, expected.lines().map(str::trim).collect::<Vec<_>>().join("\n"));
}

#[test]
fn one_number_after_the_mines_that_are_not_flagged() {
    check(
        ".... .... ...* **..",
        "r1c4",
        "One number
         Look at the 2 at r3c1.
         First, the 2 at r3c1 touches only 2 covered cells. So r4c1 and r4c2 are mines.
         The 2 at r3c2 already has both its mines, at r4c1 and r4c2. So r4c3 is safe.
         open r4c3",
    );
    check(
        ".... ..** ....",
        "r1c1, flag r2c3",
        "One number
         Look at the 1 at r2c2.
         The 1 at r2c2 already has its mine, at r2c3. So r1c3 and r3c3 are safe.
         chord r2c2",
    );
}

#[test]
fn a_pattern_is_named_once_the_known_mines_are_taken_off() {
    check(
        "..... ..... *...* .*.*.",
        "r1c1, flag r3c1",
        "1-2-1
         Look at the 1 at r2c4.
         First, the 1 at r2c4 touches only 1 covered cell. So r3c5 is a mine.
         Subtract the known mines, and the 2-2-2 from r3c2 to r3c4 reads 1-2-1.
         A 1-2-1 from r3c2 to r3c4: neither 1 can touch both mines of the 2, so the 2 has one at \
         each end.
         So r4c2 and r4c4 are mines. Those are all that these numbers need, so r4c1, r4c3 and r4c5 \
         are safe.
         open r4c1",
    );
}

#[test]
fn a_chain_goes_link_by_link_to_its_contradiction() {
    check(
        ".... .*.. ..*. *..*",
        "r1c4",
        "A chain
         Look at the 1 at r1c3, the 2 at r2c3 and the 1 at r2c4.
         Suppose that r3c2 were a mine.
         Then the 2 at r2c3 and the 1 at r1c3 would read 1-1, making r3c3 and r3c4 safe.
         But then the 1 at r2c4 would have no room for a mine.
         That cannot be, so r3c2 is safe.
         open r3c2",
    );
}

#[test]
fn counting_shows_its_sums() {
    check(
        "*....*. ....... ......*",
        "r2c2, r2c6",
        "Counting mines
         Count the mines that are left.
         The board has 3 mines, in 19 cells.
         The 1 at r2c2 and the 2 at r2c6 share no cell, so they take 1 + 2 = 3 mines.
         That leaves none for the other 3 cells, so r1c4, r2c4 and r3c4 are safe.
         open r1c4",
    );
}

/// A `?` is a known mine, which is taken off the numbers round it.
#[test]
fn the_largest_pattern_that_fits_is_named() {
    for (rows, pattern, safe, mines) in [
        ("4x3x3 11## #### ####", "1-1", "r1c3 r2c3", ""),
        ("4x3x5 ?23? #### ####", "1-2", "r2c1", "r2c4"),
        ("5x3x5 ?222? ##### #####", "1-2-1", "r2c1 r2c3 r2c5", "r2c2 r2c4"),
        ("6x3x5 ?2222? ###### ######", "1-2-2-1", "r2c1 r2c2 r2c5 r2c6", "r2c3 r2c4"),
        ("3x4x5 ?3? #3# ### ###", "hole", "r3c1 r3c2 r3c3", ""),
        ("4x4x8 ???# ?53# ?33# ####", "1-3-1-corner", "r1c4 r4c1", "r4c4"),
        ("4x4x9 ???# ?54# ?42# ####", "2-2-2-corner", "r4c4", "r1c4 r4c1"),
    ] {
        let steps = position(rows).explain(&never()).unwrap();
        let step = steps.iter().find(|step| step.idea.id != "one-number").unwrap();
        assert_eq!((step.idea.id, &step.safe, &step.mines), (pattern, &spots(safe), &spots(mines)));
    }
}

#[test]
fn a_flag_that_can_be_proved_wrong() {
    check(
        ".... ..** ....",
        "r1c1, flag r2c3, flag r3c3",
        "A wrong flag
         A flag is wrong. Look at the 1 at r2c2. Count only the flags you can prove.
         The 1 at r2c2 already has its mine, at r2c3. So r1c3 and r3c3 are safe. The flag at r3c3 \
         should come off.
         clear r3c3",
    );
}

#[test]
fn a_forced_guess_takes_no_notice_of_an_unproved_flag() {
    for moves in ["r2c2", "r2c2, flag r1c3", "r2c2, flag r2c3"] {
        check(
            "..*. .... .... .**.",
            moves,
            "Weighing the odds
             No cell is certain to be safe, so you have to guess.
             The best guess is r1c1: its chance of a mine is 13%.
             With the best play, r1c1 wins 84% of the time.
             open r1c1",
        );
    }
}

#[test]
fn there_is_no_hint_after_the_end_or_once_cancelled() {
    assert!(game("*. ..", "r1c1").explain(None, &never()).is_none());
    let cancel = Cancel::default();
    cancel.raise();
    assert!(game("*. ..", "r2c2").explain(None, &cancel).is_none());
}

#[test]
fn hints_alone_finish_no_guess_boards() {
    for (_, settings) in Minesweeper::difficulties() {
        for seed in 0..4 {
            let mut game = Minesweeper::start(&deal(settings, seed, None));
            let mut near = None;
            while let Some(hint) = game.explain(near, &never()) {
                assert_eq!(hint.conclusion().diagram.guess, None);
                game.play(&advised(&hint)).unwrap();
                near = Some(advised(&hint).spot());
            }
            assert_eq!(game.outcome(), Some(Outcome::Won), "{settings}, seed {seed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn hints_finish_a_no_guess_board_whatever_flags_are_on_it(
        seed: u64,
        flags in prop::collection::vec(1..=64usize, 0..20),
    ) {
        let mut game = begun(&deal(settings(8, 8, 14, Mode::NoGuess), seed, None));
        for cell in flags {
            // A flag on an open cell is refused, which is as good as any other outcome here.
            game.play(&game.parse_move(&format!("flag {cell}"))?).ok();
        }
        for _ in 0..200 {
            let Some(hint) = game.explain(None, &never()) else { break };
            game.play(&advised(&hint))?;
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }

    #[test]
    fn a_hint_claims_only_what_every_layout_bears_out(game in small_games()) {
        let hint = game.explain(None, &never()).unwrap();
        let layouts = layouts(&game);
        let Diagram { safe, mines, guess, .. } = hint.conclusion().diagram.clone();
        prop_assert!(safe.iter().all(|&spot| risk(&layouts, spot) == 0.0));
        prop_assert!(mines.iter().all(|&spot| risk(&layouts, spot) == 1.0));
        if guess.is_some() {
            prop_assert!(covered(&game).iter().all(|&spot| risk(&layouts, spot) > 0.0));
        }
        let mut after = game.clone();
        prop_assert_eq!(after.play(&advised(&hint)), Ok(()));
        prop_assert!(guess.is_some() || after.outcome() != Some(Outcome::Lost));
        if let Move::Flag(spot) = advised(&hint) {
            prop_assert!(mines.contains(&spot));
        }
        prop_assert!(texts(&hint).iter().all(|text| !text.contains("  ") && text.ends_with('.')));
    }
}

#[test]
fn a_chain_that_takes_too_many_mines_adds_them_up() {
    let (_, fiendish) = Minesweeper::difficulties().into_iter().last().unwrap();
    let mut sums = (0..40).flat_map(|seed| {
        let mut game = begun(&deal(fiendish, seed, None));
        let hints = std::iter::from_fn(move || {
            let hint = game.explain(None, &never())?;
            game.play(&advised(&hint)).ok().map(|()| texts(&hint))
        });
        hints.flatten().filter(|text| text.contains("the board has only 130"))
    });
    let text = sums.next().unwrap();
    let numbers = Vec::from_iter(text.split(' ').filter_map(|word| word.parse::<usize>().ok()));
    let [known, supposed, all] = numbers[..] else { panic!("{text}") };
    assert!(supposed > 0 && known + supposed == all && all > 130, "{text}");
}
