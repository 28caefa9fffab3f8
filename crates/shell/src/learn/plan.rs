//! A day's five minutes: a few drills, a few puzzles and a lesson, in the games that are played.

use std::sync::Arc;

use arcade_engine::{Idea, counted};
use jiff::ToSpan;
use jiff::civil::Date;

use super::learner::Learner;
use super::progress::Progress;
use super::syllabus::Syllabus;
use crate::store::{Listed, LogEvent, Quota};

/// The seconds for drills, and for drills and puzzles together. The rest is the lesson's.
const DRILL_SECONDS: u32 = 100;
const SECONDS_BEFORE_THE_LESSON: u32 = 220;
const MIN_PUZZLES: usize = 2;
const MAX_PUZZLES: usize = 8;
/// A lesson that is not passed by so many exercises waits for another day.
const MAX_EXERCISES: usize = 6;
/// A lesson that was passed before is gone over in so many.
const REVISION_EXERCISES: usize = 3;
/// A game is one that the player plays if they have begun one within so many days.
const PLAYED_WITHIN_DAYS: i64 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Drills,
    Puzzles,
    Lesson,
}

impl Part {
    /// The parts, in the order in which they are taken.
    pub const ALL: [Self; 3] = [Self::Drills, Self::Puzzles, Self::Lesson];
}

/// The first tries at one part.
#[derive(Clone, Copy, Default)]
struct Score {
    right: usize,
    tried: usize,
}

/// One game's share of a day's five minutes, and what has been done of it.
#[derive(Clone)]
pub(super) struct DayRecord {
    pub day: Date,
    quota: Quota,
    /// A score for each [`Part`].
    scores: [Score; 3],
    has_passed: bool,
}

impl DayRecord {
    pub(super) fn new(day: Date, quota: Quota) -> Self {
        Self { day, quota, scores: Default::default(), has_passed: false }
    }

    /// Counts an answer of the same day, while its part lacks any.
    pub(super) fn count(&mut self, event: &LogEvent) {
        let (part, is_right) = match event {
            LogEvent::Drill { right, .. } => (Part::Drills, *right),
            LogEvent::Puzzle(answer) => (Part::Puzzles, answer.right),
            LogEvent::Exercise(answer) if self.quota.lesson.as_ref() == Some(&answer.lesson) => {
                (Part::Lesson, answer.ms.is_some())
            }
            _ => return,
        };
        if self.left(part) > 0 {
            self.scores[part as usize].tried += 1;
            self.scores[part as usize].right += usize::from(is_right);
        }
        self.has_passed |= matches!(event, LogEvent::Exercise(answer) if answer.passes);
    }

    /// How many first tries a part still lacks.
    pub(super) fn left(&self, part: Part) -> usize {
        let quota = match part {
            Part::Drills => self.quota.drills,
            Part::Puzzles => self.quota.puzzles,
            Part::Lesson if self.has_passed => 0,
            Part::Lesson => self.quota.exercises,
        };
        quota.saturating_sub(self.scores[part as usize].tried)
    }

    pub(super) fn lesson(&self) -> Option<&str> {
        self.quota.lesson.as_deref()
    }

    pub(super) fn has_begun(&self, part: Part) -> bool {
        self.scores[part as usize].tried > 0
    }
}

/// One game in a [`Plan`].
struct Share {
    game: &'static str,
    title: &'static str,
    record: DayRecord,
    outlook: String,
    /// The lesson's idea, and how often it was missed.
    lesson: Option<(Idea, u32)>,
}

/// Today's five minutes. They are proposed afresh until they are begun, and then stay as they are.
#[derive(Default)]
pub struct Plan {
    shares: Vec<Share>,
    is_begun: bool,
}

/// A part of the plan, as a list shows it.
pub struct PlanLine {
    pub name: String,
    pub status: String,
    /// What the part is, in a few words.
    pub about: &'static str,
    pub is_done: bool,
}

impl Plan {
    pub fn of(progress: &Progress, courses: &[Syllabus], saved: &[Arc<Listed>]) -> Self {
        let today = progress.today();
        let begun = |syllabus: &Syllabus| {
            progress.game(syllabus.game).day.clone().filter(|record| record.day == today)
        };
        let mut records: Vec<_> = courses.iter().filter_map(|it| Some((it, begun(it)?))).collect();
        let is_begun = !records.is_empty();
        if !is_begun {
            records = propose(progress, &played(progress, courses, saved), today);
        }
        let share = |(syllabus, mut record): (&Syllabus, DayRecord)| {
            // A drill may have been dropped since.
            let possible =
                record.scores[Part::Drills as usize].tried + progress.due_in(syllabus).len();
            record.quota.drills = record.quota.drills.min(possible);
            let index = record.lesson().and_then(|id| syllabus.teaching(id));
            let lesson = index.map(|at| (syllabus.lessons[at].idea, progress.misses(syllabus, at)));
            if lesson.is_none() {
                record.quota.exercises = 0;
            }
            let outlook = progress.outlook(syllabus);
            Share { game: syllabus.game, title: syllabus.title, record, outlook, lesson }
        };
        Self { shares: records.into_iter().map(share).collect(), is_begun }
    }

    /// Fixes the plan for the rest of the day.
    pub fn begin(&mut self, learner: &mut Learner) {
        if !self.is_begun {
            for share in &self.shares {
                learner.log(share.game, LogEvent::Plan(share.record.quota.clone()));
            }
        }
        self.is_begun = true;
    }

    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    /// The part to take next, and its game. None once all is done.
    pub fn next(&self) -> Option<(Part, &'static str)> {
        Part::ALL.into_iter().find_map(|part| {
            let share = self.shares.iter().find(|share| share.record.left(part) > 0)?;
            Some((part, share.game))
        })
    }

    /// A line for each part that the day has.
    pub fn lines(&self) -> Vec<PlanLine> {
        Part::ALL.into_iter().filter_map(|part| self.line(part)).collect()
    }

    fn line(&self, part: Part) -> Option<PlanLine> {
        let scores = self.shares.iter().map(|share| share.record.scores[part as usize]);
        let tried: usize = scores.clone().map(|score| score.tried).sum();
        let right: usize = scores.map(|score| score.right).sum();
        let left: usize = self.shares.iter().map(|share| share.record.left(part)).sum();
        if tried + left == 0 {
            return None;
        }
        let lesson = self.shares.iter().find_map(|share| Some((share, share.lesson?)));
        let name = match (part, lesson) {
            (Part::Lesson, Some((_, (idea, _)))) => format!("Lesson: {}", idea.title),
            (Part::Drills, _) => "Your own mistakes".into(),
            _ => "Puzzles at your level".into(),
        };
        let status = match (part, lesson) {
            (Part::Lesson, Some((share, _))) if share.record.has_passed => "passed".into(),
            _ if left == 0 => format!("{right} of {tried} right"),
            (Part::Lesson, Some((share, (_, 0)))) if tried == 0 => share.title.into(),
            (Part::Lesson, Some((_, (_, misses)))) if tried == 0 => {
                format!("missed {misses}×")
            }
            (Part::Lesson, _) => "begun".into(),
            _ if tried > 0 => format!("{tried} of {}", tried + left),
            (Part::Drills, _) => counted(left, "drill"),
            _ => counted(left, "puzzle"),
        };
        let about = match part {
            Part::Drills => "Positions from your games, to try again",
            Part::Puzzles => "Your first try at each moves your rating",
            Part::Lesson => "The idea that would help you most",
        };
        Some(PlanLine { name, status, about, is_done: left == 0 })
    }

    /// The day's result, a line for each part and each rating.
    pub fn result(&self, progress: &Progress) -> Vec<String> {
        let part = |line: PlanLine| format!("{}, {}.", line.name, line.status);
        let rating = |share: &Share| {
            let rating = progress.rating(share.game);
            let change = rating.change_on(share.record.day).map(|change| format!(" ({change:+})"));
            let change = change.unwrap_or_default();
            format!("{}: {}{change}. {}.", share.title, rating.in_brief(), share.outlook)
        };
        let mut lines: Vec<String> = self.lines().into_iter().map(part).collect();
        lines.push("\nYour ratings".into());
        lines.extend(self.shares.iter().map(rating));
        lines
    }
}

/// The games that were played lately; or else ever, or learned; or else all of them.
fn played<'a>(
    progress: &Progress,
    courses: &'a [Syllabus],
    saved: &[Arc<Listed>],
) -> Vec<&'a Syllabus> {
    let since =
        progress.clock.now().saturating_sub((24 * PLAYED_WITHIN_DAYS).hours()).unwrap_or_default();
    let last_played = |syllabus: &Syllabus| {
        let is_begun =
            |game: &&Arc<Listed>| game.summary.game == syllabus.game && game.label.begun.is_some();
        saved.iter().find(is_begun).map(|game| game.label.played)
    };
    let present = progress.clock.present();
    let is_lately = |date| date >= since && present.believes(date);
    let lately: Vec<_> =
        courses.iter().filter(|it| last_played(it).is_some_and(is_lately)).collect();
    let is_known =
        |it: &&Syllabus| last_played(it).is_some() || progress.games.contains_key(it.game);
    let ever: Vec<_> = courses.iter().filter(is_known).collect();
    [lately, ever].into_iter().find(|games| !games.is_empty()).unwrap_or(courses.iter().collect())
}

fn propose<'a>(
    progress: &Progress,
    games: &[&'a Syllabus],
    today: Date,
) -> Vec<(&'a Syllabus, DayRecord)> {
    let mut quotas = vec![Quota::default(); games.len()];
    let mut seconds = 0;
    for due in progress.due() {
        let index = games.iter().position(|syllabus| syllabus.game == due.game);
        if let Some(index) = index.filter(|_| seconds < DRILL_SECONDS) {
            quotas[index].drills += 1;
            seconds += games[index].drill_seconds;
        }
    }
    let seconds_each = SECONDS_BEFORE_THE_LESSON.saturating_sub(seconds) / games.len() as u32;
    for (quota, syllabus) in quotas.iter_mut().zip(games) {
        let puzzles = (seconds_each / syllabus.drill_seconds.max(1)) as usize;
        quota.puzzles = puzzles.clamp(MIN_PUZZLES, MAX_PUZZLES);
    }
    if let Some((index, lesson)) = lesson_of_the_day(progress, games, today) {
        let is_passed = progress.lesson(games[index], lesson).status == super::Status::Passed;
        quotas[index].lesson = Some(games[index].lessons[lesson].idea.id.into());
        quotas[index].exercises = if is_passed { REVISION_EXERCISES } else { MAX_EXERCISES };
    }
    games
        .iter()
        .copied()
        .zip(quotas.into_iter().map(|quota| DayRecord::new(today, quota)))
        .collect()
}

/// The index of a game, and of its lesson that would help most. The games take turns by the day.
/// Without a miss to go by, a player gets no lesson until they are placed.
fn lesson_of_the_day(
    progress: &Progress,
    games: &[&Syllabus],
    today: Date,
) -> Option<(usize, usize)> {
    let first = today.day_of_year() as usize % games.len();
    let mut in_turn = (first..games.len()).chain(0..first);
    let missed = in_turn.clone().find_map(|at| Some((at, progress.most_missed(games[at])?)));
    missed.or_else(|| {
        in_turn.find_map(|at| {
            progress.rating(games[at].game).placed()?;
            Some((at, progress.next_unpassed(games[at])?))
        })
    })
}
