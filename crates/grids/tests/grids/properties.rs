//! What holds for any board, and for any text.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::games::{Digit, Even, Lamp, read};

type Board = Vec<Vec<bool>>;

/// A sparse board with at least one lamp, so that its edges are often empty.
fn board(sides: RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let of_size = |(width, height)| {
        prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.2), width), height)
    };
    (sides.clone(), sides)
        .prop_flat_map(of_size)
        .prop_filter("no lamp", |board: &Board| board.concat().contains(&true))
}

/// The rows of a board, with `blank` for an unlit cell and `separator` between cells.
fn rows(board: &Board, blank: &str, separator: &str) -> Vec<String> {
    let row_text = |row: &Vec<bool>| {
        let cells: Vec<&str> = row.iter().map(|&is_lit| if is_lit { "o" } else { blank }).collect();
        cells.join(separator)
    };
    board.iter().map(row_text).collect()
}

fn shown(board: &Board) -> String {
    rows(board, ".", "").join("/")
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_board_that_writes_its_blanks_is_read_whatever_pads_it(
        board in board(3..=8),
        separator in select(vec![",", ";", "\t"]),
        left in 0..3usize,
        right in 0..3usize,
        above in 0..3usize,
        below in 0..3usize,
    ) {
        let is_standard = [(4, 3), (6, 6)].contains(&(left + board[0].len() + right, board.len()));
        prop_assume!(!is_standard);
        let empty_row = separator.repeat(left + board[0].len() + right - 1) + "\n";
        let mut text = empty_row.repeat(above);
        for row in rows(&board, ".", separator) {
            text += &format!("{}{row}{}\n", separator.repeat(left), separator.repeat(right));
        }
        text += &empty_row.repeat(below);
        prop_assert_eq!(read::<Lamp>(&text), [shown(&board)]);
    }

    #[test]
    fn a_drawn_board_is_read_as_it_is_drawn(board in board(2..=8)) {
        let rows = rows(&board, " ", " | ");
        let text = format!("+---+\n| {} |\n+---+", rows.join(" |\n+---+\n| "));
        prop_assert_eq!(read::<Lamp>(&text), [shown(&board)]);
    }

    #[test]
    fn a_sheet_of_empty_cells_is_as_written_or_standard_or_asked_about(board in board(2..=8)) {
        let found = read::<Lamp>(&rows(&board, "", ",").join("\n")).remove(0);
        let size = (found.find('/').unwrap_or(0), found.split('/').count());
        let is_standard = [(4, 3), (6, 6)].contains(&size);
        let is_written_standard = [(4, 3), (6, 6)].contains(&(board[0].len(), board.len()));
        let may_differ = is_standard || found.contains("may be cells or padding");
        prop_assert!(found == shown(&board) || may_differ && !is_written_standard, "{found}");
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([o.2416ABr, \t|x#_é+-]{0,12}\n){0,9}") {
        let lines = text.lines().count();
        for found in [read::<Lamp>(&text), read::<Even>(&text), read::<Digit>(&text)] {
            prop_assert!(found.len() <= lines);
        }
    }
}
