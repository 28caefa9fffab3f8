//! The crate as its users see it.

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
mod tools;
mod variant_formats;
mod variants;
mod why;
