//! How a player fares with each idea in games and puzzles.

use arcade_engine::Idea;

use super::progress::Progress;
use super::syllabus::{Lesson, Syllabus};
use crate::store::{IdeaCounts, Study};

/// Each half of the recent games must have had an idea this often for a trend to mean anything.
const ENOUGH_FOR_A_TREND: u32 = 4;
/// So many of the latest puzzles count towards the weakest and strongest ideas.
const RANKED_PUZZLES: usize = 100;
const RANKED_IDEAS: usize = 3;
/// An idea is a strength once it was found this often, and missed in under this share.
const STRONG_FINDS: u32 = 2;
const STRONG_MISSES: f64 = 0.2;
/// In a game of less accuracy than this, what was found may have been found by chance. In 2048,
/// two keys pressed by turns keep a corner, and reach over 60% in a lucky game.
const BLIND_ACCURACY: f64 = 0.7;

/// What these games showed of a lesson's idea.
pub(super) fn total(studies: &[Study], lesson: &Lesson) -> IdeaCounts {
    let mut sum = IdeaCounts::default();
    for counts in studies.iter().filter_map(|study| study.ideas.get(lesson.idea.id)) {
        sum.found = sum.found.saturating_add(counts.found);
        sum.missed = sum.missed.saturating_add(counts.missed);
        sum.ms = sum.ms.saturating_add(counts.ms);
    }
    sum
}

/// The games that luck does not explain. One without an accuracy is taken to be like the others.
fn better_than_blind(studies: &[Study]) -> Vec<Study> {
    let known = Vec::from_iter(studies.iter().filter_map(|study| study.accuracy));
    let usual = (!known.is_empty()).then(|| known.iter().sum::<f64>() / known.len() as f64);
    let is_blind = |study: &Study| study.accuracy.or(usual).is_some_and(|it| it < BLIND_ACCURACY);
    studies.iter().filter(|study| !is_blind(study)).cloned().collect()
}

impl IdeaCounts {
    pub fn seen(self) -> u32 {
        self.found.saturating_add(self.missed)
    }

    /// How long it took on average, when it was found.
    pub fn seconds(self) -> Option<f64> {
        (self.found > 0).then(|| f64::from(self.ms) / 1000.0 / f64::from(self.found))
    }

    fn share_missed(self) -> f64 {
        f64::from(self.missed) / f64::from(self.seen().max(1))
    }
}

/// Up to three ideas at each end, with how they went in recent games and puzzles.
pub struct Ranking {
    pub weakest: Vec<(Idea, IdeaCounts)>,
    pub strongest: Vec<(Idea, IdeaCounts)>,
}

impl Progress {
    pub(super) fn ranking(&self, syllabus: &Syllabus) -> Ranking {
        let game = self.game(syllabus.game);
        let counts = |studies: &[Study], lesson: &Lesson| {
            let mut counts = total(studies, lesson);
            let puzzles = game.rating.history.iter().rev().take(RANKED_PUZZLES);
            for rated in puzzles.filter(|rated| lesson.teaches(&rated.answer.idea)) {
                counts.found = counts.found.saturating_add(rated.answer.right.into());
                counts.missed = counts.missed.saturating_add((!rated.answer.right).into());
            }
            counts
        };
        let thoughtful = better_than_blind(game.recent());
        let mut strongest = Vec::new();
        let mut weakest = Vec::new();
        for lesson in &syllabus.lessons {
            let all = counts(game.recent(), lesson);
            let is_proved = counts(&thoughtful, lesson).found >= STRONG_FINDS;
            if is_proved && all.share_missed() < STRONG_MISSES {
                strongest.push((lesson.idea, all));
            } else {
                weakest.push((lesson.idea, all));
            }
        }
        // The hardest ideas that are sure come first.
        strongest.reverse();
        strongest.truncate(RANKED_IDEAS);
        // Two more finds are supposed, so that one miss does not outrank a habit.
        let weakness =
            |counts: IdeaCounts| f64::from(counts.missed) / (f64::from(counts.seen()) + 2.0);
        weakest.retain(|(_, counts)| counts.missed > 0);
        weakest.sort_by(|&(_, a), &(_, b)| weakness(b).total_cmp(&weakness(a)));
        let neediest = self.most_missed(syllabus).map(|index| syllabus.lessons[index].idea);
        weakest.sort_by_key(|&(idea, _)| Some(idea) != neediest);
        weakest.truncate(RANKED_IDEAS);
        Ranking { weakest, strongest }
    }
}

#[derive(Clone, Copy)]
pub enum Trend {
    MissedLess,
    MissedMore,
    Quicker,
    Slower,
    Steady,
}

impl Trend {
    pub(super) fn between(older: IdeaCounts, newer: IdeaCounts) -> Option<Self> {
        let pace = newer.seconds().zip(older.seconds()).map_or(1.0, |(now, then)| now / then);
        Some(match newer.share_missed() - older.share_missed() {
            _ if older.seen().min(newer.seen()) < ENOUGH_FOR_A_TREND => return None,
            ..-0.1 => Self::MissedLess,
            0.1.. => Self::MissedMore,
            _ if pace < 0.8 => Self::Quicker,
            _ if pace > 1.25 => Self::Slower,
            _ => Self::Steady,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::MissedLess | Self::Quicker => "better",
            Self::MissedMore | Self::Slower => "worse",
            Self::Steady => "steady",
        }
    }

    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::MissedLess => "Lately you miss it less.",
            Self::MissedMore => "Lately you miss it more.",
            Self::Quicker => "You are getting quicker.",
            Self::Slower => "You are slower than you were.",
            Self::Steady => "That is holding steady.",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_goes_by_misses_and_then_by_pace() {
        let counts =
            |found, missed, seconds: u32| IdeaCounts { found, missed, ms: found * seconds * 1000 };
        let older = counts(8, 2, 10);
        let cases = [
            (counts(3, 0, 1), None),
            (counts(10, 0, 20), Some("Lately you miss it less.")),
            (counts(0, 4, 0), Some("Lately you miss it more.")),
            (counts(8, 2, 7), Some("You are getting quicker.")),
            (counts(8, 2, 13), Some("You are slower than you were.")),
            (counts(4, 1, 11), Some("That is holding steady.")),
        ];
        for (newer, expected) in cases {
            assert_eq!(Trend::between(older, newer).map(Trend::in_words), expected, "{newer:?}");
        }
    }
}
