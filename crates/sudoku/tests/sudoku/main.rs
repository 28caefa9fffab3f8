//! The crate as its users see it.

mod bench;
mod dealing;
mod formats;
mod hints;
mod mangled;
mod players;
mod progress;
mod review;
mod rules;
mod solving;
mod support;
mod variant_formats;
mod variants;
mod why;
