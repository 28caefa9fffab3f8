//! 2048 in the shell.

mod adviser;
mod digits;
mod formats;
mod hosted;
mod input;
mod previews;
mod settings;
mod tiles;
mod tools;
mod view;

pub use view::Twenty48View;
