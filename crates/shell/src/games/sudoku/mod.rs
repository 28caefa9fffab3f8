//! Sudoku in the shell.

mod bench;
mod cells;
mod chain;
mod editor;
mod formats;
mod hosted;
mod ink;
mod input;
mod lines;
mod notes;
mod options;
mod outline;
mod pad;
mod picker;
mod plan;
mod preview;
mod print;
mod settings;
mod shading;
mod shapes;
mod sums;
mod tints;
mod tools;
mod view;

pub use view::SudokuView;
