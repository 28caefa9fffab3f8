//! The crate as its users see it.

mod bench;
mod dealing;
mod formats;
mod hints;
mod killer_teaching;
mod mangled;
mod players;
mod progress;
mod proofs;
mod review;
mod rules;
mod solving;
mod support;
mod variant_formats;
mod variants;
mod why;
