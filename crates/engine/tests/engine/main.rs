//! What the engine does for every game, shown on the smallest game that needs all of it.

mod history;
mod reviews;
mod sessions;
mod trail;
