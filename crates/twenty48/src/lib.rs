//! The rules of 2048, and an adviser that hints, reviews and plays.
//!
//! ```
//! use arcade_twenty48::{Board, Direction, Effort, advise};
//!
//! let board: Board = "2 2 4\n8 16 32\n64 128 256".parse()?;
//! let (after, points) = board.slide(Direction::Left).expect("the 2s merge");
//! assert_eq!((after.largest(), points), (256, 4));
//! assert!(advise(&board, 0.1, Effort::Fast).rating(Direction::Up).is_none());
//! # Ok::<(), arcade_engine::BadText>(())
//! ```

mod dealing;
mod formats;
mod game;
mod rules;
mod solver;
mod teach;

pub use dealing::deal::Deal;
pub use formats::read_boards;
pub use game::Twenty48;
pub use rules::board::{Board, Travel};
pub use rules::direction::Direction;
pub use rules::settings::Settings;
pub use solver::autoplay::{Played, autoplay};
pub use solver::endgame::formation::Formation;
pub use solver::{Advice, Effort, Rating, advise, choose, networks};
pub use teach::{Diagram, Preview, Verdict, Verdicts, chance_in_words};
