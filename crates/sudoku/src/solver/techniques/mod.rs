//! The ways in which people reason, a family to a file.
//!
//! Each finder takes a board and returns every deduction of its kind. None knows the solution.

pub(crate) mod almost_locked;
pub(crate) mod avoidable;
pub(crate) mod bug;
pub(crate) mod cages;
pub(crate) mod chains;
pub(crate) mod colouring;
pub(crate) mod diagonal;
pub(crate) mod finned;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod forty_five;
pub(crate) mod grouped_chains;
pub(crate) mod leftovers;
pub(crate) mod links;
pub(crate) mod locked;
pub(crate) mod rectangles;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod sue_de_coq;
pub(crate) mod uniqueness;
pub(crate) mod w_wing;
pub(crate) mod wings;

mod choose;
#[cfg(test)]
mod example;
mod fitting;
mod inference;
mod narration;
