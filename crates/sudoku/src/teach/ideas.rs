//! The ideas that are no technique, and the order of them all.

use arcade_engine::Idea;

use super::hint::{MISSING_NOTE, WRONG_DIGIT};
use crate::solver::technique::Technique;

/// Every idea, easiest first.
pub(super) fn all() -> Vec<Idea> {
    let mut ideas = vec![WRONG_DIGIT, MISSING_NOTE];
    ideas.extend(Technique::all().map(Technique::idea));
    ideas
}
