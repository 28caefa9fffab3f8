//! The parts that every screen is drawn from.

mod blocks;
mod canvas;
mod chrome;
mod grid;
mod input;
mod legend;
mod list;
mod message;
mod numerals;
mod pane;
mod panel;

pub use blocks::Block;
pub use canvas::{Canvas, Hotspots, centred, width_of, wrap};
pub use chrome::Page;
pub use grid::{Axis, ColumnLabels, Grid, Pitch, Shape, steer};
pub use input::Input;
pub use legend::Swatch;
pub use list::List;
pub use message::{Message, Tone};
pub use numerals::{Weight, small_digits};
pub use pane::{Pane, PaneContent};
pub use panel::Panel;
