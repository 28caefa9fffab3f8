//! Where a player stands with each lesson, and which lesson would help them most.

use std::cmp::Reverse;

use arcade_engine::{PUZZLE_RATINGS, counted};
use jiff::Timestamp;

use super::ideas::{Trend, total};
use super::progress::Progress;
use super::syllabus::Syllabus;
use crate::store::{ExerciseAnswer, IdeaCounts};

/// A lesson's time is the middle one of so many latest answers.
const TIMED_ANSWERS: usize = 5;
/// The chance that guessing ever passes a lesson is at most this.
const LUCKY_PASS: f64 = 0.04;
/// The logbook format in which a lesson was passed by a number of right answers, in a row or not.
const FORMAT_WITHOUT_RUNS: u32 = 1;
/// Misses in so many of the latest puzzles count towards a suggestion.
const RECENT_PUZZLES: usize = 30;
/// A miss in a puzzle that is more than this above the player's rating shows no weakness.
const WITHIN_REACH: f64 = 250.0;
/// A placed player is taken to know the lessons up to this far below their rating.
const TAKEN_AS_KNOWN: i32 = 400;

/// A player's first tries in one lesson.
#[derive(Default)]
pub(super) struct LessonRecord {
    /// The milliseconds that each right answer took.
    times: Vec<u64>,
    /// The right answers since the last wrong one or hint.
    run: usize,
    wrong: usize,
    right_without_runs: usize,
    /// Whether an answer has passed it. That is stored, so that no later merge takes it back.
    is_passed: bool,
    last: Timestamp,
}

impl LessonRecord {
    pub(super) fn add(&mut self, answer: &ExerciseAnswer, at: Timestamp, format: u32) {
        self.times.extend(answer.ms);
        self.run = if answer.ms.is_some() { self.run + 1 } else { 0 };
        if format == FORMAT_WITHOUT_RUNS {
            self.right_without_runs += usize::from(answer.ms.is_some());
        } else {
            self.wrong += usize::from(answer.ms.is_none() && !answer.hinted);
        }
        self.is_passed |= answer.passes;
        self.last = at;
    }
}

/// The right answers in a row that pass a lesson after so many `wrong` ones.
///
/// Each wrong answer begins another attempt, and attempt `n` may succeed by luck with a chance of
/// `LUCKY_PASS / (n * (n + 1))`. Those chances add up to `LUCKY_PASS`, however many there are.
fn run_needed(fewest: usize, blind_chance: f64, wrong: usize) -> usize {
    let attempt = wrong as f64 + 1.0;
    let allowed = LUCKY_PASS / (attempt * (attempt + 1.0));
    fewest.max(allowed.log(blind_chance).ceil() as usize)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    New,
    Started,
    Passed,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Started => "started",
            Self::Passed => "passed",
        }
    }
}

/// Where a player stands with one lesson, and with its idea in play.
pub struct LessonProgress {
    pub status: Status,
    /// The right answers in a row so far, and how many it takes to pass.
    pub run: usize,
    pub needed: usize,
    /// Whether wrong answers have made that more than it was at first.
    pub needs_more: bool,
    /// How long the idea takes to spot in an exercise.
    pub seconds: Option<f64>,
    /// The number of recent games, and what they showed together.
    pub games: usize,
    pub in_play: IdeaCounts,
    pub trend: Option<Trend>,
}

impl Progress {
    pub fn lesson(&self, syllabus: &Syllabus, index: usize) -> LessonProgress {
        let lesson = &syllabus.lessons[index];
        let record = self.record(syllabus, index);
        let times = record.map_or(&[][..], |record| &record.times);
        let mut latest: Vec<u64> = times.iter().rev().take(TIMED_ANSWERS).copied().collect();
        latest.sort_unstable();
        let studies = self.game(syllabus.game).recent();
        let (older, newer) = studies.split_at(studies.len().div_ceil(2));
        let wrong = record.map_or(0, |record| record.wrong);
        let needed_after = |wrong| run_needed(syllabus.answers, lesson.blind_chance, wrong);
        LessonProgress {
            status: match record {
                None => Status::New,
                Some(_) if self.has_passed(syllabus, index) => Status::Passed,
                Some(_) => Status::Started,
            },
            run: record.map_or(0, |record| record.run),
            needed: needed_after(wrong),
            needs_more: needed_after(wrong) > needed_after(0),
            seconds: latest.get(latest.len() / 2).map(|&ms| ms as f64 / 1000.0),
            games: studies.len(),
            in_play: total(studies, lesson),
            trend: Trend::between(total(older, lesson), total(newer, lesson)),
        }
    }

    /// How many lessons of a course are passed.
    pub fn passed(&self, syllabus: &Syllabus) -> usize {
        (0..syllabus.lessons.len()).filter(|&index| self.has_passed(syllabus, index)).count()
    }

    /// The index of the lesson that would help most: the one that the last game showed to be
    /// needed, or whose idea is missed most, or else the next that is not passed.
    pub fn suggestion(&self, syllabus: &Syllabus) -> usize {
        self.most_missed(syllabus).or_else(|| self.next_unpassed(syllabus)).unwrap_or(0)
    }

    pub(super) fn most_missed(&self, syllabus: &Syllabus) -> Option<usize> {
        if let Some(index) = self.last_focus(syllabus) {
            return Some(index);
        }
        let misses = (0..syllabus.lessons.len()).map(|index| (self.misses(syllabus, index), index));
        let (misses, index) = misses.min_by_key(|&(misses, _)| Reverse(misses))?;
        (misses > 0).then_some(index)
    }

    /// The lesson that the last game's card said to work on, unless it has been passed since.
    fn last_focus(&self, syllabus: &Syllabus) -> Option<usize> {
        let study = self.game(syllabus.game).studies.last()?;
        let index = syllabus.teaching(study.focus.as_deref()?)?;
        (self.misses(syllabus, index) > 0).then_some(index)
    }

    /// The first lesson that is not passed, from the last one taken or from the player's level on.
    pub(super) fn next_unpassed(&self, syllabus: &Syllabus) -> Option<usize> {
        let count = syllabus.lessons.len();
        let present = self.clock.present();
        let taken =
            (0..count).filter_map(|index| Some((self.record(syllabus, index)?.last, index)));
        let last_taken = taken.max_by_key(|&(last, _)| present.order(last)).map(|(_, index)| index);
        let first = last_taken.unwrap_or(0).max(self.level(syllabus));
        let mut onward = (first..count).chain((0..first).rev());
        onward.find(|&index| !self.has_passed(syllabus, index))
    }

    /// The index of the first lesson that a player's rating does not show them to know.
    fn level(&self, syllabus: &Syllabus) -> usize {
        let Some(rating) = self.rating(syllabus.game).placed() else { return 0 };
        let lowest = i32::from(*PUZZLE_RATINGS.start());
        let span = i32::from(*PUZZLE_RATINGS.end()) - lowest;
        let known = (rating - TAKEN_AS_KNOWN - lowest).clamp(0, span - 1);
        syllabus.lessons.len() * known as usize / span as usize
    }

    /// The index of the course with the most missed idea, or else of the one that was last worked on.
    pub fn neediest(&self, courses: &[Syllabus]) -> usize {
        let present = self.clock.present();
        let need = |syllabus: &Syllabus| {
            let game = self.game(syllabus.game);
            let answered = game.lessons.values().map(|record| record.last);
            let played = game.studies.last().map(|study| study.played);
            let last = answered.chain(played).map(|date| present.order(date)).max();
            (self.misses(syllabus, self.suggestion(syllabus)), last)
        };
        (0..courses.len()).min_by_key(|&course| Reverse(need(&courses[course]))).unwrap_or(0)
    }

    /// How often a lesson's idea was missed in recent games and puzzles. Once the lesson is passed,
    /// only the misses since its last answer count.
    pub fn misses(&self, syllabus: &Syllabus, index: usize) -> u32 {
        let lesson = &syllabus.lessons[index];
        let game = self.game(syllabus.game);
        let present = self.clock.present();
        let passed = self.record(syllabus, index).filter(|_| self.has_passed(syllabus, index));
        let is_later = |date| passed.is_none_or(|it| present.order(date) > present.order(it.last));
        let studies = game.recent();
        let in_games =
            total(&studies[studies.partition_point(|study| !is_later(study.played))..], lesson);
        let reach = f64::from(game.rating.value()) + WITHIN_REACH;
        let in_puzzles = game.rating.history.iter().rev().take(RECENT_PUZZLES).filter(|rated| {
            let is_miss = !rated.answer.right && lesson.teaches(&rated.answer.idea);
            is_miss && f64::from(rated.answer.rating) <= reach && is_later(rated.at)
        });
        in_games.missed.saturating_add(in_puzzles.count() as u32)
    }

    fn has_passed(&self, syllabus: &Syllabus, index: usize) -> bool {
        let record = self.record(syllabus, index);
        record
            .is_some_and(|record| record.is_passed || record.right_without_runs >= syllabus.answers)
    }

    fn record(&self, syllabus: &Syllabus, index: usize) -> Option<&LessonRecord> {
        self.game(syllabus.game).lessons.get(syllabus.lessons[index].idea.id)
    }
}

impl LessonProgress {
    /// A few words to stand beside the lesson's title in a list.
    pub fn in_brief(&self) -> String {
        let own = match (self.status, self.seconds) {
            (Status::New, _) => None,
            (Status::Passed, Some(seconds)) => Some(format!("{seconds:.1} s")),
            _ => Some(format!("{} of {}", self.run, self.needed)),
        };
        let missed = (self.in_play.missed > 0).then(|| format!("missed {}×", self.in_play.missed));
        missed.into_iter().chain(own).collect::<Vec<_>>().join(" · ")
    }

    /// A heading and its sentences on the idea in play, once there is a game to go by.
    pub fn in_words(&self) -> Option<(String, String)> {
        let heading = match self.games {
            0 => return None,
            1 => "In your last game".into(),
            games => format!("In your last {games} games"),
        };
        let seen = times(self.in_play.seen());
        let missed = match self.in_play.missed {
            0 => "never missed it".into(),
            count => format!("missed it {}", times(count)),
        };
        let mut text = match self.in_play.seconds() {
            None if self.in_play.missed == 0 => "It did not come up.".into(),
            None => format!("You {missed}."),
            Some(seconds) => {
                format!("It came up {seen}. It took you {seconds:.1} seconds, and you {missed}.")
            }
        };
        if let Some(trend) = self.trend {
            text = format!("{text} {}", trend.in_words());
        }
        Some((heading, text))
    }
}

fn times(count: u32) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => counted(count as usize, "time"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guessing_passes_under_one_time_in_twenty_however_long_it_goes_on() {
        for blind_chance in [0.1_f64, 0.2, 0.34, 0.5] {
            let lucky_run = |wrong| blind_chance.powi(run_needed(3, blind_chance, wrong) as i32);
            assert!((0..1_000_000).map(lucky_run).sum::<f64>() < 0.05);
        }
    }

    #[test]
    fn someone_who_has_learned_the_idea_needs_a_short_run_even_after_many_slips() {
        assert_eq!([0, 3, 20].map(|wrong| run_needed(3, 0.1, wrong)), [3, 3, 5]);
        assert_eq!([0, 3, 20].map(|wrong| run_needed(5, 0.34, wrong)), [5, 6, 9]);
    }
}
