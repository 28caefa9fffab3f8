//! The one thing for a player to work on.

use arcade_engine::Idea;

use super::marks::Finding;
use crate::teach::course::Topic;
use crate::teach::ideas;

/// How many other mistakes the one that lost the game counts as.
const FATAL: usize = 2;

/// How often each lesson would have helped. Every slip of a run counts.
#[derive(Default)]
pub(super) struct Focus {
    mistakes: Vec<(Idea, usize)>,
    /// The lesson of the first slow moment, for a game without a mistake.
    slow: Option<Idea>,
}

impl Focus {
    /// Counts a finding, if it says what should have been done and has a lesson.
    pub(super) fn add(&mut self, Finding { mark, explanation }: &Finding) {
        let idea = match Topic::advised(explanation) {
            Some(topic) => topic.idea(),
            None if explanation.idea() == ideas::WRONG_FLAG => ideas::WRONG_FLAG,
            None => return,
        };
        if !mark.mistake {
            self.slow.get_or_insert(idea);
            return;
        }
        let weight = if mark.weight < 1.0 { 1 } else { FATAL };
        match self.mistakes.iter_mut().find(|(known, _)| *known == idea) {
            Some((_, total)) => *total += weight,
            None => self.mistakes.push((idea, weight)),
        }
    }

    /// The lesson that would have helped most. Of equals, it is the one that came up last.
    pub(super) fn idea(&self) -> Option<Idea> {
        let heaviest = self.mistakes.iter().max_by_key(|&&(_, weight)| weight);
        heaviest.map(|&(idea, _)| idea).or(self.slow)
    }
}
