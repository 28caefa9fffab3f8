//! Minesweeper in the shell.

mod analysis;
mod cells;
mod diagram;
mod figures;
mod formats;
mod hosted;
mod input;
mod odds;
mod options;
mod overlay;
mod position_tools;
mod settings;
mod tools;
mod view;

pub use analysis::read_analysis;
pub use view::MinesweeperView;
