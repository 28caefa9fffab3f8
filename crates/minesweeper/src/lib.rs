//! Minesweeper rules, deduction, odds and no-guess boards, for arcade.
//!
//! A [`Layout`] says where the mines are, and a [`Position`] what the player sees. The modules
//! that reason (`solver`, and the hints in `teach`) are given only positions.
//!
//! ```
//! use arcade_engine::{Cancel, Game, Outcome, Teach};
//! use arcade_minesweeper::{Settings, Minesweeper, Mode};
//!
//! let cancel = Cancel::default();
//! let blank = Minesweeper::deal(&Settings::new(9, 9, 10, Mode::NoGuess)?, 7, &cancel)?;
//! let mut game = Minesweeper::start(&Minesweeper::complete(&blank, None, &cancel)?);
//! while let Some(hint) = game.explain(None, &cancel) {
//!     game.play(hint.action().ok_or("a hint has a move")?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dealing;
mod formats;
mod game;
mod rules;
mod solver;
mod teach;

pub use dealing::Deal;
pub use formats::{ReplayFormat, looks_like_position, read_layouts, read_positions};
pub use game::Minesweeper;
pub use rules::{Layout, Logic, Measures, Mode, Move, Position, Settings, Tile};
pub use solver::{BestGuess, Drawback, Odds, SaferCell, autoplay};
pub use teach::{Deduction, Diagram, Forecast, Reduced, Speed};
