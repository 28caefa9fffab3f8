//! Damaged input is either refused in printable words or gives something that works.

use arcade_engine::{BadText, Game, Spot};
use arcade_minesweeper::{Deal, Layout, Minesweeper, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

/// One of the samples with a few characters replaced, added or dropped.
fn mangled(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let likely = select("0123456789 \n,xrcHF?#*.-".chars().collect::<Vec<char>>());
    let symbol = prop_oneof![4 => likely, 1 => any::<char>()];
    let edits = prop::collection::vec((any::<Index>(), 0..6, symbol), 1..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (index, kind, symbol) in edits {
            let index = index.index(text.len());
            match kind {
                0 => drop(text.remove(index)),
                1 => text.insert(index, symbol),
                _ => text[index] = symbol,
            }
        }
        text.into_iter().collect()
    })
}

/// The value, or None once the error has been checked.
fn accepted<T>(result: Result<T, BadText>) -> Option<T> {
    let printable = |c: char| c.is_ascii() && !c.is_ascii_control();
    result.map_err(|fault| assert!(fault.line > 0 && fault.message.chars().all(printable))).ok()
}

fn assert_playable(deal: &Deal) {
    assert_eq!(deal.to_string().parse().as_ref(), Ok(deal));
    let mut game = Minesweeper::start(deal);
    if let Some(first) = Minesweeper::first_move(deal) {
        assert_eq!(game.play(&first), Ok(()));
        assert_ne!(game.outcome(), Some(arcade_engine::Outcome::Lost));
    }
}

fn assert_usable(layout: Layout) {
    assert_eq!(Layout::from_mbf(&layout.to_mbf()).as_ref(), Ok(&layout));
    assert!(layout.measures().bv3 >= layout.measures().openings);
    accepted(Deal::from_layout(layout)).iter().for_each(assert_playable);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn deals(text in mangled(&[
        "9x9x10 opening seed 18446744073709551615",
        "4x3x2 no-guess seed 7 v1 start r1c1 mines 101",
        "4x3x2 imported start r1c1 mines 101",
    ])) {
        accepted(text.parse()).iter().for_each(assert_playable);
    }

    #[test]
    fn moves(text in mangled(&["r2c3", "flag r1c1", "chord 12", "? r18446744073709551615c1"])) {
        let game = game("*... .... ...*", "r2c2");
        if let Some(action) = accepted(game.parse_move(&text)) {
            prop_assert!(action.spot().row < 3 && action.spot().column < 4);
        }
    }

    #[test]
    fn boards(text in mangled(&[
        "*...\n....\n..**",
        "*.\n.*",
        "* . .\n. . *",
        "2 3\n,A,B,C\n1,*,,\n2,,,*",
        "|*| |\n---\n| |*|",
    ])) {
        accepted(text.parse()).into_iter().for_each(assert_usable);
    }

    #[test]
    fn positions(text in mangled(&[
        "5x4x5\n1HHHH\nH2H3H\nHHHFH\n1H2H?",
        "4x3x2\n.1HH\n.1HH\n.1HH",
        "  1 2 3\n1 . 1 #\n2 . 1 F\nMines left: 0",
        "6x1x2\nH1HH1H",
    ])) {
        if let Some(position) = accepted(text.parse::<Position>())
            && let Some(odds) = accepted(position.odds(&never()))
        {
            let cells = Spot::all(position.width(), position.height());
            prop_assert!(cells.filter_map(|spot| odds.at(spot)).all(|p| (0.0..=1.0).contains(&p)));
            prop_assert!(position.best(&odds).is_none_or(|best| odds.at(best).unwrap() < 1.0));
        }
    }

    #[test]
    fn mbf(
        edits in prop::collection::vec((0..10usize, prop_oneof![0..5u8, any::<u8>()]), 0..3),
        len in 0..30usize,
    ) {
        let mut bytes = vec![4, 3, 0, 3, 0, 0, 3, 1, 2, 2];
        edits.into_iter().for_each(|(index, byte)| bytes[index] = byte);
        bytes.truncate(len);
        accepted(Layout::from_mbf(&bytes)).into_iter().for_each(assert_usable);
    }

    #[test]
    fn recipes(
        sample in select(vec![vec![1, 0, 40, 7], vec![1, 13, 3, 7, 6, 5, 4]]),
        index: Index,
        number in prop_oneof![0..16u64, 0..300u64, any::<u64>()],
        len in 0..20usize,
    ) {
        let mut recipe = sample;
        *index.get_mut(&mut recipe) = number;
        recipe.truncate(len);
        if let Some(deal) = Minesweeper::from_recipe(&recipe, &never()) {
            assert_playable(&deal);
            prop_assert_eq!(Minesweeper::recipe(&deal), Some(recipe));
        }
    }
}
