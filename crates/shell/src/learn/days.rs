//! The days on which a player did something, and their streak.

use std::collections::BTreeSet;
use std::iter;
use std::sync::Arc;

use arcade_engine::counted;
use jiff::civil::Date;

use super::progress::Progress;
use crate::store::{Listed, local_date};

/// The days with an answer or a finished daily game, won or not.
#[derive(Default)]
pub struct Days(BTreeSet<Date>);

impl Days {
    pub fn of(progress: &Progress, dailies: &[Arc<Listed>]) -> Self {
        let present = progress.clock.present();
        let played = dailies.iter().filter(|game| game.summary.moves > 0);
        let finished = played.filter_map(|game| game.label.finished);
        let finished = finished.filter(|&date| present.believes(date)).map(local_date);
        Self(finished.chain(progress.days.iter().copied()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    /// The days in a row up to `today`, which breaks nothing until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let backwards = iter::successors(Some(today), |day| day.yesterday().ok());
        let backwards = backwards.skip(usize::from(!self.contains(today)));
        backwards.take_while(|&day| self.contains(day)).count()
    }

    /// The streak in words. One day is no streak yet.
    pub fn streak_in_words(&self, today: Date) -> Option<String> {
        let streak = self.streak(today);
        (streak > 1).then(|| format!("{} in a row", counted(streak, "day")))
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<Date> = self.0.iter().copied().collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        runs.map(<[Date]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lasts_through_the_day_after_its_last() {
        let days = Days([1, 2, 3, 5, 6].map(|day| date(2030, 1, day)).into());
        assert_eq!([6, 7, 8].map(|day| days.streak(date(2030, 1, day))), [2, 2, 0]);
        assert_eq!(days.longest_streak(), 3);
    }
}
