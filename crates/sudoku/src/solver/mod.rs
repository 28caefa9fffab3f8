//! Searches that count solutions, and a ladder of techniques that reasons as people do.

pub(crate) mod argument;
mod backtracking;
pub(crate) mod balance;
mod bands;
pub(crate) mod deduction;
mod general;
mod glossary;
pub(crate) mod ladder;
pub(crate) mod rating;
pub(crate) mod solutions;
pub(crate) mod step;
pub(crate) mod survey;
pub(crate) mod technique;
pub(crate) mod techniques;
