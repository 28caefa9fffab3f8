//! All that the logbook tells of a player. The other modules each derive one subject from it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::LazyLock;

use jiff::civil::Date;

use super::drills::Tried;
use super::lessons::LessonRecord;
use super::plan::DayRecord;
use super::rating::Rating;
use crate::store::{Clock, DrillId, Entry, LogEvent, Present, Study, local_date};

/// So many of the latest games of each kind are studied, and count towards an idea's figures.
pub(super) const RECENT: usize = 20;

pub struct Progress {
    pub(super) clock: Clock,
    /// The progress in each game, by its name.
    pub(super) games: BTreeMap<String, GameProgress>,
    /// The days on which the player answered anything.
    pub(super) days: BTreeSet<Date>,
}

#[derive(Default)]
pub(super) struct GameProgress {
    /// The answers in each lesson, by its idea's id.
    pub lessons: HashMap<String, LessonRecord>,
    /// The ids of the games that have been studied.
    studied: BTreeSet<String>,
    /// The first study of each, the last played at the end.
    pub studies: Vec<Study>,
    /// Further studies of the same games, which other installations made.
    pub second_studies: Vec<Study>,
    pub tried: HashMap<DrillId, Tried>,
    pub rating: Rating,
    /// The best score in a rush on each day.
    pub rushes: BTreeMap<Date, u32>,
    /// The latest five minutes that were begun.
    pub day: Option<DayRecord>,
}

impl Progress {
    /// The progress that these entries, oldest first, come to.
    pub fn of(entries: Vec<Entry>, clock: Clock) -> Self {
        let mut progress = Self { clock, games: BTreeMap::new(), days: BTreeSet::new() };
        let present = clock.present();
        for entry in entries {
            progress.add_judged(entry, present);
        }
        progress
    }

    pub(super) fn add(&mut self, entry: Entry) {
        self.add_judged(entry, self.clock.present());
    }

    fn add_judged(&mut self, entry: Entry, present: Present) {
        let day = entry.day.unwrap_or_else(|| local_date(entry.at));
        let is_answer =
            !matches!(entry.event, LogEvent::Study(_) | LogEvent::Drop(_) | LogEvent::Plan(_));
        if is_answer && present.believes(entry.at) {
            self.days.insert(day);
        }
        let game = self.games.entry(entry.game).or_default();
        if let Some(record) = game.day.as_mut().filter(|record| record.day == day) {
            record.count(&entry.event);
        }
        match entry.event {
            LogEvent::Exercise(answer) => {
                let record = game.lessons.entry(answer.lesson.clone()).or_default();
                record.add(&answer, entry.at, entry.format);
            }
            LogEvent::Study(study) => game.add_study(*study, present),
            LogEvent::Drill { of, day, right } => {
                let tried = Tried::after(game.tried.get(&of).copied(), day, right);
                game.tried.insert(of, tried);
            }
            LogEvent::Drop(of) => drop(game.tried.insert(of, Tried::Dropped)),
            LogEvent::Puzzle(answer) => game.rating.add(answer, entry.at, day),
            LogEvent::PuzzleMoves { id, moves } => game.rating.note_moves(id, moves),
            LogEvent::Rush { score } => {
                let best = game.rushes.entry(day).or_default();
                *best = score.max(*best);
            }
            // Two machines may each begin the day. The first plan stands.
            LogEvent::Plan(_) if game.day.as_ref().is_some_and(|record| record.day == day) => {}
            LogEvent::Plan(quota) => game.day = Some(DayRecord::new(day, quota)),
        }
    }

    pub(super) fn game(&self, name: &str) -> &GameProgress {
        static NOTHING: LazyLock<GameProgress> = LazyLock::new(GameProgress::default);
        self.games.get(name).unwrap_or(&NOTHING)
    }

    pub fn today(&self) -> Date {
        self.clock.today()
    }

    pub fn rating(&self, game: &str) -> &Rating {
        &self.game(game).rating
    }

    /// The best score in a rush today, and of all time.
    pub fn best_rushes(&self, game: &str) -> (Option<u32>, Option<u32>) {
        let rushes = &self.game(game).rushes;
        (rushes.get(&self.today()).copied(), rushes.values().copied().max())
    }

    pub(super) fn has_studied(&self, game: &str, id: &str) -> bool {
        self.game(game).studied.contains(id)
    }
}

impl GameProgress {
    fn add_study(&mut self, study: Study, present: Present) {
        if self.studied.insert(study.id.clone()) {
            let is_earlier =
                |other: &Study| present.order(other.played) <= present.order(study.played);
            self.studies.insert(self.studies.partition_point(is_earlier), study);
            return;
        }
        let mut known = self.studies.iter().rev().chain(&self.second_studies);
        if !known.any(|other| other.key() == study.key()) {
            self.second_studies.push(study);
        }
    }

    /// The studies of the latest games, the last played at the end.
    pub fn recent(&self) -> &[Study] {
        &self.studies[self.studies.len().saturating_sub(RECENT)..]
    }
}
