//! Tests of the whole program, in one binary so that it is linked once.

#![cfg(unix)]

mod commands;
mod docs;
mod endings;
mod formats;
mod games;
mod learning;
mod mangled;
mod neighbours;
mod pipes;
mod plain;
mod printing;
#[path = "../../crates/shell/src/tests/properties.rs"]
mod properties;
mod replays;
mod sandbox;
mod saves;
mod sessions;
mod syncing;
mod terminal;
mod true_records;
mod two_writers;
