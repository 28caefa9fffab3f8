//! The one thing that a player should work on after a game.

use arcade_engine::Idea;

use super::{Finding, LUCKY_GUESS, SLOW_MOMENT};

/// The weight of a game's findings, by the lesson that each calls for.
#[derive(Default)]
pub(super) struct Focus {
    faults: Weights,
    slow_moments: Weights,
}

impl Focus {
    pub(super) fn add(&mut self, Finding { mark, lesson, .. }: &Finding) {
        if mark.mistake || mark.label == LUCKY_GUESS {
            self.faults.add(*lesson, mark.weight);
        } else if mark.label == SLOW_MOMENT {
            self.slow_moments.add(*lesson, mark.weight);
        }
    }

    /// The lesson whose mistakes and guesses weigh most or, in a game without any, whose slow
    /// moments do.
    pub(super) fn idea(&self) -> Option<Idea> {
        self.faults.heaviest().or_else(|| self.slow_moments.heaviest())
    }
}

#[derive(Default)]
struct Weights(Vec<(Idea, f32)>);

impl Weights {
    fn add(&mut self, idea: Idea, weight: f32) {
        match self.0.iter_mut().find(|(known, _)| *known == idea) {
            Some((_, sum)) => *sum += weight,
            None => self.0.push((idea, weight)),
        }
    }

    /// The heaviest idea. Of equally heavy ones it is the first.
    fn heaviest(&self) -> Option<Idea> {
        let heaviest = self.0.iter().rev().max_by(|(_, one), (_, other)| one.total_cmp(other));
        heaviest.map(|&(idea, _)| idea)
    }
}
