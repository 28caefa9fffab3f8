//! Records. They are worked out from the saved games every time, so nothing can count twice.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{Finish, Outcome, Summary, thousands};

use super::clock::Present;
use super::listed::Listed;
use crate::text::fine_clock;

/// The trend compares up to this many of the latest results with as many before them.
const RECENT: usize = 10;

/// The finished or left games of one kind, with the same settings, either all clean or all assisted.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub game: String,
    pub difficulty: String,
    /// The difficulty with its mode, as in `killer medium`.
    pub level: String,
    pub settings: String,
    /// What tells these settings from others at the same level, such as a symmetry.
    pub distinction: String,
    pub assisted: bool,
    /// The games, oldest first.
    pub games: Vec<Arc<Listed>>,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The results, oldest first: every score in a game for points, or else the milliseconds of every win.
    pub results: Vec<u64>,
    pub for_points: bool,
}

/// The records of these games: by game, with the clean ones first and then the most played.
pub fn tallies<'a>(
    games: impl IntoIterator<Item = &'a Arc<Listed>>,
    present: Present,
) -> Vec<Tally> {
    let counts = |game: &&Arc<Listed>| {
        let has_ended = game.summary.finish.is_some() || game.is_left();
        has_ended && game.label.is_for_the_record() && !game.is_second_line()
    };
    let mut games: Vec<_> = games.into_iter().filter(counts).collect();
    games.sort_unstable_by_key(|&game| (present.order(game.ended()), &game.id));
    let mut tallies = HashMap::<_, Tally>::new();
    for game in games {
        let Summary { game: name, settings, finish, .. } = &game.summary;
        let when_left = game.label.left.is_some_and(|left| left.assisted);
        let assisted = finish.map_or(when_left, |finish| finish.assisted);
        let new = || Tally {
            game: name.clone(),
            settings: settings.clone(),
            assisted,
            ..Tally::default()
        };
        tallies.entry((name, settings, assisted)).or_insert_with(new).add(game);
    }
    let mut tallies: Vec<_> = tallies.into_values().collect();
    tallies.sort_by_cached_key(|tally| {
        (tally.game.clone(), tally.assisted, Reverse(tally.games.len()), tally.settings.clone())
    });
    for index in 0..tallies.len() {
        tallies[index].distinction = distinction(&tallies[index], &tallies);
    }
    tallies
}

/// The parts of a tally's settings that some other tally of its level lacks.
fn distinction(tally: &Tally, all: &[Tally]) -> String {
    let is_namesake = |other: &&Tally| other.game == tally.game && other.level == tally.level;
    let is_shared = |part: &str| {
        all.iter().filter(is_namesake).all(|other| other.settings.split(", ").any(|it| it == part))
    };
    Vec::from_iter(tally.settings.split(", ").filter(|part| !is_shared(part))).join(" ")
}

impl Tally {
    /// The headings of a table of records.
    pub const HEADINGS: [&str; 6] = ["Played", "Won", "Best", "Median", "Win streak", "Trend"];

    /// The width of each column in a table of these tallies, with the gap before it.
    pub fn column_widths(tallies: &[Self]) -> [usize; 6] {
        const GAP: usize = 2;
        let mut widths = Self::HEADINGS.map(str::len);
        for tally in tallies {
            for (width, cell) in widths.iter_mut().zip(tally.cells()) {
                *width = cell.len().max(*width);
            }
        }
        widths.map(|width| width + GAP)
    }

    pub fn name(&self) -> String {
        format!("{}{}", self.title(), if self.assisted { ", assisted" } else { "" })
    }

    /// The level, with its distinction if it has one.
    pub fn title(&self) -> String {
        format!("{} {}", self.level, self.distinction).trim_end().into()
    }

    fn add(&mut self, game: &Arc<Listed>) {
        let won = game.outcome() == Some(Outcome::Won);
        self.games.push(game.clone());
        self.difficulty.clone_from(&game.label.difficulty);
        self.level = game.level();
        self.won += usize::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.for_points = game.summary.score.is_some();
        self.results.extend(game.summary.finish.and_then(Self::result));
    }

    /// What a finish adds to `results`.
    pub fn result(finish: Finish) -> Option<u64> {
        finish.score.or((finish.outcome == Outcome::Won).then_some(finish.time_ms))
    }

    pub fn beats(&self, result: u64, other: u64) -> bool {
        if self.for_points { result > other } else { result < other }
    }

    pub fn best(&self) -> Option<u64> {
        self.results
            .iter()
            .copied()
            .reduce(|best, next| if self.beats(next, best) { next } else { best })
    }

    pub fn median(&self) -> Option<u64> {
        median(&self.results)
    }

    /// How much better the latest results are than those before, as a share. Worse is below 0.
    pub fn trend(&self) -> Option<f64> {
        let count = Some(RECENT.min(self.results.len() / 2)).filter(|&count| count >= 2)?;
        let mut periods =
            self.results.rchunks(count).map(|period| median(period).unwrap_or(0) as f64);
        let latest = periods.next()?;
        let before = periods.next().filter(|&before| before > 0.0)?;
        let gain = if self.for_points { latest - before } else { before - latest };
        Some(gain / before)
    }

    fn streak_in_words(&self) -> String {
        if self.streak == self.best_streak {
            self.streak.to_string()
        } else {
            format!("{}, best {}", self.streak, self.best_streak)
        }
    }

    fn trend_in_words(&self) -> String {
        match self.trend().map(|trend| (trend * 100.0).round()) {
            None => "-".into(),
            Some(0.0) => "steady".into(),
            Some(percent) if percent > 0.0 => format!("{percent}% better"),
            Some(percent) => format!("{}% worse", -percent),
        }
    }

    /// The cells of a table's row, under [`Tally::HEADINGS`].
    pub fn cells(&self) -> [String; 6] {
        [
            self.games.len().to_string(),
            self.won.to_string(),
            self.show(self.best()),
            self.show(self.median()),
            self.streak_in_words(),
            self.trend_in_words(),
        ]
    }

    /// One of this tally's results as a score or a time.
    pub fn show(&self, result: Option<u64>) -> String {
        match result {
            None => "-".into(),
            Some(score) if self.for_points => thousands(score),
            Some(time) => fine_clock(Duration::from_millis(time)),
        }
    }
}

fn median(results: &[u64]) -> Option<u64> {
    let mut sorted = results.to_vec();
    sorted.sort_unstable();
    Some(sorted.get(sorted.len() / 2)?.midpoint(sorted[(sorted.len() - 1) / 2]))
}
