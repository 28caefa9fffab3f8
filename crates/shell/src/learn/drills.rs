//! When each drill is due, and which of them make up a day's five minutes.

use std::cmp::Reverse;
use std::collections::VecDeque;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::progress::{Progress, RECENT};
use crate::store::{DrillId, StoredDrill};

const DAILY_SECONDS: u32 = 300;
/// The days until a drill comes back, by the right answers in a row that it has had.
const INTERVALS: [i32; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 365];

/// How a drill has gone so far.
#[derive(Clone, Copy)]
pub(super) enum Tried {
    Answered { day: Date, streak: usize },
    Dropped,
}

impl Tried {
    pub(super) fn after(earlier: Option<Self>, day: Date, is_right: bool) -> Self {
        let streak = match earlier {
            Some(Self::Dropped) => return Self::Dropped,
            _ if !is_right => 0,
            // Two windows may ask the same drill.
            Some(Self::Answered { day: last, streak }) => streak + usize::from(last != day),
            None => 1,
        };
        Self::Answered { day, streak }
    }
}

#[derive(Clone)]
pub struct Due {
    pub game: String,
    pub id: DrillId,
    pub drill: StoredDrill,
    /// When its game was played.
    pub played: Timestamp,
    pub day: Date,
    is_new: bool,
}

impl Progress {
    /// Every drill, the soonest first. Those that do not fit into today are put off to tomorrow.
    pub fn drills(&self, today: Date) -> Vec<Due> {
        let (mut drills, spent) = self.scheduled(today);
        // What is half learned comes before what is new, and new games before old ones.
        drills.sort_unstable_by_key(|due| {
            (due.day.max(today), due.is_new, Reverse(due.played), due.id.1)
        });
        let later = drills.split_off(drills.partition_point(|due| due.day <= today));
        let varied = taking_turns(drills, |due| &due.drill.idea);
        let mut plan = taking_turns(varied, |due| &due.game);
        let mut seconds = spent;
        for due in &mut plan {
            if seconds >= DAILY_SECONDS {
                due.day = today.saturating_add(1.day());
            }
            seconds = seconds.saturating_add(due.drill.seconds);
        }
        plan.extend(later);
        plan
    }

    pub fn due(&self, today: Date) -> Vec<Due> {
        self.drills(today).into_iter().take_while(|due| due.day <= today).collect()
    }

    /// Finding the time zone takes a millisecond, which a start without any drills is spared.
    pub fn count_due(&self, today: fn() -> Date) -> usize {
        if self.studies.is_empty() { 0 } else { self.due(today()).len() }
    }

    /// The drills that are being learned or are new, and the seconds that today's answers have used
    /// up. A drill that was never tried lapses once its game is no longer a recent one.
    fn scheduled(&self, today: Date) -> (Vec<Due>, u32) {
        let first_studies = self.studies.iter().flat_map(|(game, studies)| {
            studies.iter().enumerate().map(move |(age, study)| (game, study, age < RECENT))
        });
        let second_studies = self.second_studies.iter().map(|(game, study)| (game, study, false));
        let mut drills = Vec::new();
        let mut spent = 0_u32;
        for (game, study, is_recent) in first_studies.chain(second_studies) {
            for (index, drill) in study.drills.iter().enumerate() {
                let id = DrillId(study.key().into(), index);
                let tried = self.tried.get(&id).copied();
                let day = match tried {
                    Some(Tried::Answered { day, streak }) => {
                        if day == today {
                            spent = spent.saturating_add(drill.seconds);
                        }
                        let interval = INTERVALS[streak.min(INTERVALS.len() - 1)];
                        if day > today { today } else { day.saturating_add(interval.days()) }
                    }
                    None if is_recent => {
                        study.played.to_zoned(TimeZone::system()).date().min(today)
                    }
                    None | Some(Tried::Dropped) => continue,
                };
                let game = game.clone();
                let is_new = tried.is_none();
                drills.push(Due {
                    game,
                    id,
                    drill: drill.clone(),
                    played: study.played,
                    day,
                    is_new,
                });
            }
        }
        (drills, spent)
    }
}

/// One of each kind after another, so that no game or idea crowds the others out of a day.
fn taking_turns(drills: Vec<Due>, kind: fn(&Due) -> &str) -> Vec<Due> {
    let mut queues = Vec::<VecDeque<Due>>::new();
    for due in drills {
        match queues.iter_mut().find(|queue| kind(&queue[0]) == kind(&due)) {
            Some(queue) => queue.push_back(due),
            None => queues.push([due].into()),
        }
    }
    let mut turns = Vec::new();
    while queues.iter().any(|queue| !queue.is_empty()) {
        turns.extend(queues.iter_mut().filter_map(VecDeque::pop_front));
    }
    turns
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::store::{Clock, Entry, LogEvent, Study};

    const FIRST: Date = date(2030, 1, 1);

    fn with_games(games: &[&str]) -> Progress {
        let study = |(number, game): (i64, &&str)| {
            let drill = StoredDrill { idea: "any".into(), position: String::new(), seconds: 60 };
            let played = Timestamp::from_second(number).unwrap();
            let study = Study {
                id: number.to_string(),
                key: None,
                played,
                accuracy: None,
                ideas: Default::default(),
                drills: vec![drill],
            };
            Entry::new(played, game, LogEvent::Study(Box::new(study)))
        };
        Progress::of((0..).zip(games).map(study).collect(), Clock::SYSTEM)
    }

    fn answer(progress: &mut Progress, day: Date, right: bool) {
        let Due { game, id: of, .. } = progress.due(day).remove(0);
        progress.add(Entry::new(Timestamp::now(), &game, LogEvent::Drill { of, day, right }));
    }

    #[test]
    fn the_wait_grows_with_right_answers_and_a_wrong_one_ends_it() {
        let mut progress = with_games(&["a"]);
        let mut day = FIRST;
        let waits = [true, true, true, false, true].map(|right| {
            answer(&mut progress, day, right);
            let last = day;
            day = progress.drills(day)[0].day;
            (day - last).get_days()
        });
        assert_eq!(waits, [2, 4, 8, 1, 2]);
    }

    #[test]
    fn a_day_has_five_minutes_and_every_game_gets_its_turn() {
        let mut progress = with_games(&["b", "a", "a", "a", "a", "a", "a", "a"]);
        let ids = Vec::from_iter(progress.due(FIRST).into_iter().map(|due| due.id.0));
        assert_eq!(ids, ["7", "0", "6", "5", "4"]);
        for left in (0..5).rev() {
            answer(&mut progress, FIRST, true);
            assert_eq!(progress.due(FIRST).len(), left);
        }
        assert_eq!(progress.due(FIRST.tomorrow().unwrap()).len(), 3);
    }
}
