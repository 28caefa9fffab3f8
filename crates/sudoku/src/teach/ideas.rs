//! The ideas that are no technique, the order of all ideas, and which lesson teaches each.

use arcade_engine::Idea;

use crate::solver::technique::Technique;

pub(super) const WRONG_DIGIT: Idea = Idea::new(
    "wrong-digit",
    "Wrong digit",
    "A digit that is not the solution's. Whatever is worked out from it may be wrong too.",
);

/// What answers a question about a digit that was not played, and so is no mistake.
pub(super) const CLASH: Idea =
    Idea::new("clash", "Clash", "A digit cannot go in a cell that sees the same digit.");

pub(super) const GUESS: Idea = Idea::new(
    "guess",
    "Guess",
    "A digit that fitted, but that nothing proved. Right or wrong, another could have gone there.",
);

pub(super) const MISSING_NOTE: Idea = Idea::new(
    "missing-note",
    "Missing note",
    "A cell's true digit was taken off its notes, so they can no longer lead to the solution.",
);

/// Every idea, easiest first.
pub(super) fn all() -> Vec<Idea> {
    let mut ideas = vec![WRONG_DIGIT, CLASH, GUESS, MISSING_NOTE];
    ideas.extend(Technique::all().map(Technique::idea));
    ideas
}

/// The idea whose lesson comes nearest to this one. All but three have a lesson of their own.
pub(super) fn lesson_for(idea: Idea) -> Idea {
    match Technique::of(idea) {
        // No position needs a large wing, since each is an ALS-XZ too.
        Some(Technique::LargeWing) => Technique::AlsXz.idea(),
        Some(Technique::Reveal) => Technique::DynamicChains.idea(),
        None if idea == CLASH => WRONG_DIGIT,
        _ => idea,
    }
}
