//! Two solvers: a fast one that backtracks, and a ladder of techniques that reasons as people do.

pub(crate) mod argument;
pub(crate) mod backtracking;
mod bands;
pub(crate) mod deduction;
pub(crate) mod ladder;
pub(crate) mod rating;
pub(crate) mod step;
pub(crate) mod survey;
pub(crate) mod technique;
pub(crate) mod techniques;
