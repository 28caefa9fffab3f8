//! One game's page of progress, for the screen, plain mode and scripts.

use std::time::Duration;

use arcade_engine::{Idea, counted};

use super::progress::Progress;
use super::syllabus::Syllabus;
use crate::store::{IdeaCounts, Tally};
use crate::text::fine_clock;

/// A series compares up to this many of its latest values with as many of its first.
const COMPARED: usize = 10;

/// The least that the height of a rating's curve stands for.
pub const RATING_SPAN: f64 = 300.0;

pub struct Overview {
    pub rating: Series,
    pub ready_for: Option<&'static str>,
    /// The accuracy or the times of the player's games, once there are any.
    pub games: Option<Series>,
    pub weakest: Vec<(Idea, IdeaCounts)>,
    pub strongest: Vec<(Idea, IdeaCounts)>,
    /// Labels, each with a few words.
    pub facts: Vec<(&'static str, String)>,
    /// The idea whose lesson would help most.
    pub next_lesson: Idea,
}

/// A figure, and how it came about.
pub struct Series {
    pub name: String,
    pub value: String,
    pub remark: String,
    /// The values, oldest first.
    pub curve: Vec<f64>,
    /// The least that the height of the curve stands for.
    pub span: f64,
}

impl Overview {
    /// `tallies` are the game's records, the clean and most played first.
    pub fn of<'a>(
        progress: &Progress,
        syllabus: &Syllabus,
        mut tallies: impl Iterator<Item = &'a Tally>,
    ) -> Self {
        let rating = progress.rating(syllabus.game);
        let ready_for = syllabus.ready_for(rating.placed().unwrap_or(0));
        let mut remark = format!("{}.", progress.outlook(syllabus));
        if let Some(peak) = rating.peak() {
            remark += &format!(" Peak {peak}.");
        }
        let accuracy = accuracy(progress, syllabus);
        let times =
            tallies.find(|tally| !tally.assisted && !tally.for_points && tally.results.len() > 1);
        let (mastered, drills) = progress.mastered(syllabus.game);
        let passed = progress.passed(syllabus);
        let mut facts = vec![("Lessons passed", format!("{passed} of {}", syllabus.lessons.len()))];
        if let Some((level, needed)) = rating.placed().and_then(|value| syllabus.next_level(value))
        {
            facts.insert(0, ("Next level", format!("{level}, from a rating of {needed}")));
        }
        facts.extend((drills > 0).then(|| ("Drills mastered", format!("{mastered} of {drills}"))));
        if let Some(accuracy) = accuracy.as_ref().filter(|_| times.is_some()) {
            facts.push(("Accuracy", format!("{}. {}", accuracy.value, accuracy.remark)));
        }
        let (_, best_rush) = progress.best_rushes(syllabus.game);
        facts.extend(best_rush.map(|best| ("Best rush", best.to_string())));
        let ranking = progress.ranking(syllabus);
        Self {
            rating: Series {
                name: "Rating".into(),
                value: rating.in_brief(),
                remark,
                curve: rating.curve(),
                span: RATING_SPAN,
            },
            ready_for,
            games: times.map(winning_times).or(accuracy),
            weakest: ranking.weakest,
            strongest: ranking.strongest,
            facts,
            next_lesson: syllabus.lessons[progress.suggestion(syllabus)].idea,
        }
    }

    /// The whole page as sentences.
    pub fn lines(&self) -> Vec<String> {
        let series = [Some(&self.rating), self.games.as_ref()].into_iter().flatten();
        let mut lines: Vec<String> =
            series.map(|it| format!("{}: {}. {}", it.name, it.value, it.remark)).collect();
        for &(idea, counts) in &self.weakest {
            lines.push(format!("Weak: {}, {}.", idea.title, Self::missed(counts)));
        }
        for &(idea, counts) in &self.strongest {
            lines.push(format!("Strong: {}, {}.", idea.title, Self::found(counts)));
        }
        lines.extend(
            self.facts
                .iter()
                .map(|(label, text)| format!("{label}: {}.", text.trim_end_matches('.'))),
        );
        lines.push(format!("Next lesson: {}.", self.next_lesson.title));
        lines
    }

    fn found(counts: IdeaCounts) -> String {
        format!("found {} of {}", counts.found, counts.seen())
    }

    fn missed(counts: IdeaCounts) -> String {
        format!("missed {} of {}", counts.missed, counts.seen())
    }
}

impl Progress {
    /// What a player's rating tells them, or how far they are from having one.
    pub fn outlook(&self, syllabus: &Syllabus) -> String {
        let rating = self.rating(syllabus.game);
        match (rating.left_to_place(), syllabus.ready_for(rating.value())) {
            (0, _) if !rating.is_on_the_scale() => "Start with the lessons".into(),
            (0, Some(level)) => format!("Ready for {level}"),
            (0, None) => "Rated".into(),
            (left, _) if rating.answered() == 0 => format!("{left} puzzles to get a rating"),
            (left, _) => format!("A guess, for {}", counted(left, "more puzzle")),
        }
    }
}

fn accuracy(progress: &Progress, syllabus: &Syllabus) -> Option<Series> {
    let studies = &progress.game(syllabus.game).studies;
    let curve: Vec<f64> = studies.iter().filter_map(|study| study.accuracy).collect();
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    (!curve.is_empty()).then(|| series("Accuracy".into(), "game", curve, percent))
}

fn winning_times(tally: &Tally) -> Series {
    let curve = tally.results.iter().map(|&ms| ms as f64).collect();
    let time = |ms: f64| fine_clock(Duration::from_millis(ms as u64));
    series(format!("Mean time at {}", tally.level), "win", curve, time)
}

/// The mean of the latest values, beside that of the first.
fn series(name: String, noun: &str, curve: Vec<f64>, show: impl Fn(f64) -> String) -> Series {
    let count = COMPARED.min(curve.len().div_ceil(2));
    let mean = |values: &[f64]| show(values.iter().sum::<f64>() / count as f64);
    let first = mean(&curve[..count]);
    let remark = match (curve.len(), count) {
        (1, _) => format!("Your one {noun}."),
        (_, 1) => format!("Last {noun}. Your first: {first}."),
        _ => format!("Last {count} {noun}s. First {count}: {first}."),
    };
    let span = curve.iter().copied().fold(1.0, f64::max) / 2.0;
    Series { name, span, value: mean(&curve[curve.len() - count..]), remark, curve }
}
