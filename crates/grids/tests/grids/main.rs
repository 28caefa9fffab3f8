//! The reader of grids, tried with three games that exist only here.

mod edges;
mod games;
mod order;
mod properties;
mod spellings;
mod streams;
