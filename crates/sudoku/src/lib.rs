//! Sudoku: the rules, a fast solver, a solver that reasons as people do, and a generator.

mod dealing;
mod formats;
mod game;
mod rules;
mod solver;
mod teach;

pub use dealing::deal::Deal;
pub use dealing::progress::Progress;
pub use formats::{holds_a_code, read_progress};
pub use game::Sudoku;
pub use rules::cage::Cage;
pub use rules::digit::{Digit, Digits};
pub use rules::geometry::{Diagonal, Geometry};
pub use rules::grid::Grid;
pub use rules::kind::{Kind, Size, Variant};
pub use rules::moves::Move;
pub use rules::settings::Settings;
pub use rules::sheet::Colour;
pub use rules::symmetry::Symmetry;
pub use solver::rating::Rating;
pub use solver::solutions::Solutions;
pub use solver::step::SolutionStep;
pub use solver::technique::Technique;
pub use teach::diagram::{Diagram, Legend, Link, MarkedCandidate, Role, Strength};
