//! Minesweeper through its public interface. `PROPTEST_CASES` scales the property tests.

mod course;
mod dealing;
mod formats;
mod guessing;
mod hints;
mod mangled;
mod odds;
mod oracle;
mod players;
mod proofs;
mod puzzles;
mod replays;
mod reviews;
mod rules;
mod speed;
mod strict;
mod support;
mod why;
