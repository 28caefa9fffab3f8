//! The shapes of the networks, which the adviser reads and `examples/train` fills.

pub use super::endgame::formation;
pub use super::four_by_four::features as four_by_four;
pub use super::small::shape as small;
pub use super::steady::features as steady;
pub use super::{hashed, logistic, neural, packed};
