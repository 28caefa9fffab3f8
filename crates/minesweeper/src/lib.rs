//! Minesweeper rules, deduction, odds and no-guess boards, for arcade.
//!
//! A [`Layout`] says where the mines are, and a [`Position`] what the player sees. The modules
//! that reason (`logic`, `guess` and the hints in `teach`) are given only positions.
//!
//! ```
//! use arcade_engine::{Cancel, Game, Outcome, Teach};
//! use arcade_minesweeper::{Field, Minesweeper, Mode};
//!
//! let cancel = Cancel::default();
//! let blank = Minesweeper::deal(&Field::new(9, 9, 10, Mode::NoGuess)?, 7, &cancel)?;
//! let mut game = Minesweeper::start(&Minesweeper::complete(&blank, None, &cancel)?);
//! while let Some(hint) = game.explain(None, &cancel) {
//!     game.play(hint.action().ok_or("a hint has a move")?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod board;
mod dealing;
mod field;
mod game;
mod grid;
mod guess;
mod layout;
mod logic;
mod measures;
mod moves;
mod plain;
mod position;
mod position_text;
mod replay;
mod rows;
mod speed;
mod teach;
mod zini;

pub use autoplay::autoplay;
pub use board::Tile;
pub use dealing::Deal;
pub use field::{Field, Logic, Mode};
pub use game::Minesweeper;
pub use layout::{Layout, read_layouts};
pub use logic::Odds;
pub use measures::Measures;
pub use moves::Move;
pub use position::Position;
pub use position_text::{looks_like_position, read_positions};
pub use replay::ReplayFormat;
pub use speed::Speed;
pub use teach::{Deduction, Diagram, Reduced};
