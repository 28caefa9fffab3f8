//! The shapes of the networks, which the adviser reads and `examples/train` fills.

pub use super::small::shape as small;
pub use super::steady::features as steady;
pub use super::{hashed, packed, tuples};
