//! The shell without a terminal: keys go in, and screens are read as text.

mod analysis;
mod config;
mod contract;
mod endings;
mod explaining;
mod fourth_game;
mod importing;
mod keys;
mod late_jobs;
mod learning;
mod mangled;
mod menu;
mod merging;
mod minesweeper;
mod monkey;
mod player;
mod playing;
mod properties;
mod rating;
mod records;
mod screens;
mod screenshot;
mod sharing;
mod sudoku;
mod sudoku_editor;
mod sudoku_kinds;
mod test_clock;
mod today;
mod twenty48;
mod why;

pub use properties::seeded;
pub use test_clock::TestClock;
