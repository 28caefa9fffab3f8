//! Where a player stands with each lesson and each idea, as the logbook tells it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use arcade_engine::counted;
use jiff::Timestamp;

use super::drills::Tried;
use super::syllabus::Syllabus;
use crate::store::{Clock, DrillId, Entry, IdeaCounts, LogEvent, Study};

/// A lesson's time is the middle one of so many latest answers.
const TIMED_ANSWERS: usize = 5;
/// Each half of the recent games must have had an idea this often for a trend to mean anything.
const ENOUGH: u32 = 4;

/// So many of the latest games of each kind are studied, and count towards an idea's figures.
pub(super) const RECENT: usize = 20;

pub struct Progress {
    clock: Clock,
    /// By game and lesson.
    answers: HashMap<(String, String), Answers>,
    /// By game, the last played first.
    pub(super) studies: BTreeMap<String, Vec<Study>>,
    /// Further studies of those games, which other installations made, each with its game's name.
    pub(super) second_studies: Vec<(String, Study)>,
    pub(super) tried: HashMap<DrillId, Tried>,
}

#[derive(Clone, Default)]
struct Answers {
    /// The milliseconds that each right one took.
    times: Vec<u64>,
    last: Timestamp,
}

#[derive(Clone, Copy, PartialEq)]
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

/// With one lesson, and with its idea in play.
pub struct Standing {
    pub status: Status,
    pub right: usize,
    /// How long the idea takes to spot in an exercise.
    pub seconds: Option<f64>,
    /// The recent games, and what they showed together.
    pub games: usize,
    pub showing: IdeaCounts,
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy)]
pub enum Trend {
    MissedLess,
    MissedMore,
    Quicker,
    Slower,
    Steady,
}

impl Progress {
    /// The progress that these entries, oldest first, come to.
    pub fn of(entries: Vec<Entry>, clock: Clock) -> Self {
        let mut progress = Self {
            clock,
            answers: HashMap::new(),
            studies: BTreeMap::new(),
            second_studies: Vec::new(),
            tried: HashMap::new(),
        };
        entries.into_iter().for_each(|entry| progress.add(entry));
        progress
    }

    pub(super) fn add(&mut self, Entry { at, game, event, .. }: Entry) {
        match event {
            LogEvent::Exercise { lesson, ms } => {
                let answers = self.answers.entry((game, lesson)).or_default();
                answers.times.extend(ms);
                answers.last = at;
            }
            LogEvent::Study(study) if self.has_studied(&game, &study.id) => {
                let seconds = self.second_studies.iter().map(|(_, other)| other);
                let mut known = self.studies[&game].iter().chain(seconds);
                if !known.any(|other| other.key() == study.key()) {
                    self.second_studies.push((game, *study));
                }
            }
            LogEvent::Study(study) => {
                let studies = self.studies.entry(game).or_default();
                let present = self.clock.present();
                let is_later =
                    |other: &Study| present.order(other.played) > present.order(study.played);
                studies.insert(studies.partition_point(is_later), *study);
            }
            LogEvent::Drill { of, day, right } => {
                let tried = Tried::after(self.tried.get(&of).copied(), day, right);
                self.tried.insert(of, tried);
            }
            LogEvent::Drop(of) => drop(self.tried.insert(of, Tried::Dropped)),
        }
    }

    pub(super) fn has_studied(&self, game: &str, id: &str) -> bool {
        self.studies.get(game).is_some_and(|studies| studies.iter().any(|study| study.id == id))
    }

    pub fn standing(&self, syllabus: &Syllabus, lesson: usize) -> Standing {
        let (answers, studies) = (self.answers(syllabus, lesson), self.recent(syllabus));
        let times = answers.map_or(&[][..], |answers| &answers.times);
        let mut latest = Vec::from_iter(times.iter().rev().take(TIMED_ANSWERS).copied());
        latest.sort_unstable();
        let (newer, older) = studies.split_at(studies.len() / 2);
        let total = |studies| total(studies, syllabus.lessons[lesson].idea.id);
        Standing {
            status: match answers {
                None => Status::New,
                Some(_) if times.len() < syllabus.answers => Status::Started,
                Some(_) => Status::Passed,
            },
            right: times.len(),
            seconds: latest.get(latest.len() / 2).map(|&ms| ms as f64 / 1000.0),
            games: studies.len(),
            showing: total(studies),
            trend: Trend::between(total(older), total(newer)),
        }
    }

    pub fn passed(&self, syllabus: &Syllabus) -> usize {
        (0..syllabus.lessons.len()).filter(|&lesson| self.has_passed(syllabus, lesson)).count()
    }

    /// The lesson that would help most: the one whose idea is missed most in play, or else the
    /// next that is not passed.
    pub fn suggestion(&self, syllabus: &Syllabus) -> usize {
        let lessons = 0..syllabus.lessons.len();
        let last = |&lesson: &usize| self.answers(syllabus, lesson).map(|answers| answers.last);
        let latest = lessons.clone().filter(|lesson| last(lesson).is_some()).max_by_key(last);
        let mut onward = lessons.clone().cycle().skip(latest.unwrap_or(0)).take(lessons.len());
        let next = onward.find(|&lesson| !self.has_passed(syllabus, lesson));
        let missed = lessons.filter(|&lesson| self.misses(syllabus, lesson) > 0);
        let worst = missed.min_by_key(|&lesson| Reverse(self.misses(syllabus, lesson)));
        worst.or(next).unwrap_or(0)
    }

    /// The course with the most missed idea, or else the one whose game was last played or learned.
    pub fn neediest(&self, courses: &[Syllabus]) -> usize {
        let need = |syllabus: &Syllabus| {
            let answers = self.answers.iter().filter(|((game, _), _)| game == syllabus.game);
            let played = self.recent(syllabus).first().map(|study| study.played);
            let last = answers.map(|(_, answers)| answers.last).chain(played).max();
            (self.misses(syllabus, self.suggestion(syllabus)), last)
        };
        (0..courses.len()).min_by_key(|&course| Reverse(need(&courses[course]))).unwrap_or(0)
    }

    /// In recent games, but not in those from before a passed lesson was last taken.
    fn misses(&self, syllabus: &Syllabus, lesson: usize) -> u32 {
        let passed = self.answers(syllabus, lesson).filter(|_| self.has_passed(syllabus, lesson));
        let studies = self.recent(syllabus);
        let since = studies.partition_point(|study| passed.is_none_or(|it| study.played > it.last));
        total(&studies[..since], syllabus.lessons[lesson].idea.id).missed
    }

    fn has_passed(&self, syllabus: &Syllabus, lesson: usize) -> bool {
        self.answers(syllabus, lesson)
            .is_some_and(|answers| answers.times.len() >= syllabus.answers)
    }

    fn answers(&self, syllabus: &Syllabus, lesson: usize) -> Option<&Answers> {
        self.answers.get(&(syllabus.game.into(), syllabus.lessons[lesson].idea.id.into()))
    }

    fn recent(&self, syllabus: &Syllabus) -> &[Study] {
        let studies = self.studies.get(syllabus.game).map_or(&[][..], Vec::as_slice);
        &studies[..studies.len().min(RECENT)]
    }
}

fn total(studies: &[Study], idea: &str) -> IdeaCounts {
    let showings = studies.iter().filter_map(|study| study.ideas.get(idea));
    showings.fold(IdeaCounts::default(), |sum, one| IdeaCounts {
        found: sum.found.saturating_add(one.found),
        missed: sum.missed.saturating_add(one.missed),
        ms: sum.ms.saturating_add(one.ms),
    })
}

impl IdeaCounts {
    pub fn seen(self) -> u32 {
        self.found.saturating_add(self.missed)
    }

    /// On average, when it was found.
    pub fn seconds(self) -> Option<f64> {
        (self.found > 0).then(|| f64::from(self.ms) / 1000.0 / f64::from(self.found))
    }
}

impl Trend {
    fn between(older: IdeaCounts, newer: IdeaCounts) -> Option<Self> {
        let missed = |showing: IdeaCounts| f64::from(showing.missed) / f64::from(showing.seen());
        let pace = newer.seconds().zip(older.seconds()).map_or(1.0, |(now, then)| now / then);
        Some(match missed(newer) - missed(older) {
            _ if older.seen().min(newer.seen()) < ENOUGH => return None,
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

    fn in_words(self) -> &'static str {
        match self {
            Self::MissedLess => "Lately you miss it less.",
            Self::MissedMore => "Lately you miss it more.",
            Self::Quicker => "You are getting quicker.",
            Self::Slower => "You are slower than you were.",
            Self::Steady => "That is holding steady.",
        }
    }
}

impl Standing {
    /// Beside the lesson's title in a list.
    pub fn in_brief(&self, answers: usize) -> String {
        match (self.status, self.seconds) {
            (Status::Passed, Some(seconds)) => format!("{seconds:.1} s"),
            (Status::New, _) if self.showing.missed > 0 => {
                format!("missed {}×", self.showing.missed)
            }
            (Status::New, _) => String::new(),
            _ => format!("{} of {answers}", self.right),
        }
    }

    /// A heading and its sentences, once there is a game to go by.
    pub fn in_play(&self) -> Option<(String, String)> {
        let times = |count: u32| match count {
            1 => "once".into(),
            2 => "twice".into(),
            _ => counted(count as usize, "time"),
        };
        let heading = match self.games {
            0 => return None,
            1 => "In your last game".into(),
            games => format!("In your last {games} games"),
        };
        let (seen, missed) = (times(self.showing.seen()), times(self.showing.missed));
        let text = match (self.showing.seconds(), self.showing.missed) {
            (None, 0) => "It did not come up.".into(),
            (None, _) => format!("You missed it {missed}."),
            (Some(seconds), 0) => {
                format!(
                    "It came up {seen}. It took you {seconds:.1} seconds, and you never missed it."
                )
            }
            (Some(seconds), _) => {
                format!(
                    "It came up {seen}. It took you {seconds:.1} seconds, and you missed it {missed}."
                )
            }
        };
        Some((heading, self.trend.into_iter().fold(text, |text, it| text + " " + it.in_words())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_goes_by_misses_and_then_by_pace() {
        let showing =
            |found, missed, seconds: u32| IdeaCounts { found, missed, ms: found * seconds * 1000 };
        let older = showing(8, 2, 10);
        let cases = [
            (showing(3, 0, 1), None),
            (showing(10, 0, 20), Some("Lately you miss it less.")),
            (showing(0, 4, 0), Some("Lately you miss it more.")),
            (showing(8, 2, 7), Some("You are getting quicker.")),
            (showing(8, 2, 13), Some("You are slower than you were.")),
            (showing(4, 1, 11), Some("That is holding steady.")),
        ];
        for (newer, expected) in cases {
            assert_eq!(Trend::between(older, newer).map(Trend::in_words), expected, "{newer:?}");
        }
    }
}
