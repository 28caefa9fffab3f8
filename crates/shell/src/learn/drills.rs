//! When each drill is due, and which of them fit into a day.

use std::cmp::Reverse;
use std::collections::VecDeque;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::progress::{Progress, RECENT};
use super::syllabus::Syllabus;
use crate::store::{DrillId, StoredDrill, local_date};

const DAILY_SECONDS: u32 = 300;
/// The days until a drill comes back, by the right answers in a row that it has had.
const INTERVALS: [i32; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 365];
/// A drill is mastered once it has been right on so many days in a row.
const MASTERED: usize = 3;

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

/// A drill, and the day from which it is due.
#[derive(Clone)]
pub struct Due {
    pub game: String,
    pub id: DrillId,
    pub drill: StoredDrill,
    /// When its game was played.
    pub played: Timestamp,
    pub day: Date,
    /// The right answers in a row that it has had. None if it was never tried.
    streak: Option<usize>,
}

impl Progress {
    /// Every drill, the soonest first. Those that do not fit into today are put off to tomorrow.
    pub fn drills(&self) -> Vec<Due> {
        // Finding the date takes a millisecond, which a start without any studies is spared.
        if self.games.values().all(|game| game.studies.is_empty()) {
            return Vec::new();
        }
        let today = self.today();
        let present = self.clock.present();
        let (mut drills, mut seconds) = self.scheduled(today);
        // What is half learned comes before what is new, and new games before old ones.
        drills.sort_by_key(|due| {
            (due.day.max(today), due.streak.is_none(), Reverse(present.order(due.played)))
        });
        let later = drills.split_off(drills.partition_point(|due| due.day <= today));
        let varied = taking_turns(drills, |due| &due.drill.idea);
        let mut drills = taking_turns(varied, |due| &due.game);
        for due in &mut drills {
            if seconds >= DAILY_SECONDS {
                due.day = today.saturating_add(1.day());
            }
            seconds = seconds.saturating_add(due.drill.seconds);
        }
        drills.extend(later);
        drills
    }

    /// Today's drills.
    pub fn due(&self) -> Vec<Due> {
        let mut drills = self.drills();
        if !drills.is_empty() {
            let today = self.today();
            drills.retain(|due| due.day <= today);
        }
        drills
    }

    /// Today's drills in one game. A later release may have stored some of ideas that this one lacks.
    pub fn due_in(&self, syllabus: &Syllabus) -> Vec<Due> {
        let mut drills = self.due();
        drills.retain(|due| {
            due.game == syllabus.game && syllabus.teaching(&due.drill.idea).is_some()
        });
        drills
    }

    /// How many of a game's drills are mastered, and how many there are.
    pub(super) fn mastered(&self, game: &str) -> (usize, usize) {
        let mut drills = self.drills();
        drills.retain(|due| due.game == game);
        (drills.iter().filter(|due| due.streak >= Some(MASTERED)).count(), drills.len())
    }

    /// The drills that are being learned or are new, and the seconds that today's answers have used
    /// up. A drill that was never tried lapses once its game is no longer a recent one.
    fn scheduled(&self, today: Date) -> (Vec<Due>, u32) {
        let mut drills = Vec::new();
        let mut spent = 0_u32;
        for (name, game) in &self.games {
            let first =
                game.studies.iter().rev().enumerate().map(|(age, study)| (study, age < RECENT));
            for (study, is_recent) in
                first.chain(game.second_studies.iter().map(|study| (study, false)))
            {
                for (index, drill) in study.drills.iter().enumerate() {
                    let id = DrillId(study.key().into(), index);
                    let (day, streak) = match game.tried.get(&id) {
                        Some(&Tried::Answered { day, streak }) => {
                            spent =
                                spent.saturating_add(if day == today { drill.seconds } else { 0 });
                            (next_day(day, streak, today), Some(streak))
                        }
                        None if is_recent => (local_date(study.played).min(today), None),
                        None | Some(Tried::Dropped) => continue,
                    };
                    let game = name.clone();
                    drills.push(Due {
                        game,
                        id,
                        drill: drill.clone(),
                        played: study.played,
                        day,
                        streak,
                    });
                }
            }
        }
        (drills, spent)
    }
}

/// When a drill comes back. One whose last answer is dated after today is due now.
fn next_day(answered: Date, streak: usize, today: Date) -> Date {
    let interval = INTERVALS[streak.min(INTERVALS.len() - 1)];
    if answered > today { today } else { answered.saturating_add(interval.days()) }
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
    use super::*;
    use crate::store::{Entry, LogEvent, Study};
    use crate::tests::TestClock;

    fn with_games(games: &[&str], time: &TestClock) -> Progress {
        let study = |(number, game): (i64, &&str)| {
            let drill = StoredDrill { idea: "any".into(), position: String::new(), seconds: 60 };
            let study = Study {
                id: number.to_string(),
                key: None,
                played: Timestamp::from_second(number).unwrap(),
                accuracy: None,
                focus: None,
                ideas: Default::default(),
                drills: vec![drill],
            };
            Entry::new(time.clock.now(), game, LogEvent::Study(Box::new(study)))
        };
        Progress::of((0..).zip(games).map(study).collect(), time.clock)
    }

    fn answer(progress: &mut Progress, right: bool) {
        let Due { game, id: of, .. } = progress.due().remove(0);
        progress.add(Entry::new(
            progress.clock.now(),
            &game,
            LogEvent::Drill { of, day: progress.today(), right },
        ));
    }

    #[test]
    fn the_wait_grows_with_right_answers_and_a_wrong_one_ends_it() {
        let time = TestClock::new();
        let mut progress = with_games(&["a"], &time);
        let waits = [true, true, true, false, true].map(|right| {
            answer(&mut progress, right);
            let wait = (progress.drills()[0].day - progress.today()).get_days();
            time.pass_days(wait);
            wait
        });
        assert_eq!(waits, [2, 4, 8, 1, 2]);
    }

    #[test]
    fn a_day_has_five_minutes_and_every_game_gets_its_turn() {
        let time = TestClock::new();
        let mut progress = with_games(&["b", "a", "a", "a", "a", "a", "a", "a"], &time);
        let ids: Vec<_> = progress.due().into_iter().map(|due| due.id.0).collect();
        assert_eq!(ids, ["7", "0", "6", "5", "4"]);
        for left in (0..5).rev() {
            answer(&mut progress, true);
            assert_eq!(progress.due().len(), left);
        }
        time.pass_days(1);
        assert_eq!(progress.due().len(), 3);
    }

    #[test]
    fn a_drill_that_is_being_learned_outlasts_any_number_of_later_games() {
        let time = TestClock::new();
        let mut progress = with_games(&["a"; 300], &time);
        let of = DrillId("0".into(), 0);
        let event = LogEvent::Drill { of: of.clone(), day: progress.today(), right: true };
        progress.add(Entry::new(time.clock.now(), "a", event));
        assert!(progress.drills().iter().any(|due| due.id == of));
    }
}
