//! The games. Each folder holds one game's `Hosted` and `View`, and nothing else names it.

mod minesweeper;
mod sudoku;
mod twenty48;

use crate::lobby::any_game::{Games, Host};

/// Every game, in the menu's order. A [`Host`] turns a game's `View`, and the `Game` behind it,
/// into a row of the menu, a subcommand and a section of the config.
pub const ALL: Games = &[
    &Host::<twenty48::Twenty48View>::NEW,
    &Host::<sudoku::SudokuView>::NEW,
    &Host::<minesweeper::MinesweeperView>::analysing(minesweeper::read_analysis),
];
