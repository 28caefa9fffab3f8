//! How a game starts: from a seed, a share code, a typed board or a position to practise.

pub(crate) mod deal;
pub(crate) mod practice;
mod recipe;
