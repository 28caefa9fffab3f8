//! `arcade 2048 analyze` and `autoplay`.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use arcade_engine::{Spot, counted, thousands};
use arcade_twenty48::{
    Board, Direction, Effort, Played, Settings, Verdicts, autoplay, read_boards,
};
use clap::Arg;
use serde::Serialize;

use super::adviser;
use crate::tools::{Order, Tool, count_flag};

pub(super) fn tools() -> Vec<Tool<Settings>> {
    let effort = Arg::new("effort")
        .long("effort")
        .value_name("EFFORT")
        .value_parser(["fast", "normal", "strong"]);
    let effort =
        effort.ignore_case(true).default_value("normal").help("How far the adviser looks ahead");
    vec![
        Tool::reading("analyze", "Rate the four moves of each board, and advise one", analyze)
            .flag(effort.clone())
            .example("board.txt"),
        Tool::autoplay("10", play)
            .flag(effort)
            .flag(count_flag("max-moves", "Stop each game after this many moves"))
            .example("--games 100 --effort fast"),
    ]
}

fn effort(order: &Order<Settings>) -> Effort {
    match order.flags.get_one::<String>("effort").map(|effort| effort.to_lowercase()).as_deref() {
        Some("fast") => Effort::Fast,
        Some("strong") => Effort::Strong,
        _ => Effort::Normal,
    }
}

#[derive(Serialize)]
struct Analysis {
    best: Option<String>,
    advice: Option<Reasoned>,
    /// The next big tile, where its chance is known.
    goal: Option<u64>,
    moves: BTreeMap<String, Option<Slide>>,
    #[serde(skip)]
    words: String,
}

/// What a hint would say. Its move may be another than the best, if that is as good.
#[derive(Serialize)]
struct Reasoned {
    r#move: String,
    idea: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Slide {
    after: Vec<Vec<u64>>,
    gained: u64,
    value: f32,
    risk: f32,
    chance: Option<f32>,
    verdict: &'static str,
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.advice {
            Some(advice) => {
                write!(f, "{} {}", advice.text, self.words)
            }
            None => write!(f, "No move is left."),
        }
    }
}

fn analyze(order: &Order<Settings>) -> Result<()> {
    let effort = effort(order);
    let four_chance = order.settings.four_chance();
    order.batch.answer(read_boards, |board: Board| {
        let verdicts = Verdicts::new(&board, four_chance, effort);
        let advice = verdicts.advice();
        let slide = |direction| {
            let (after, gained) = board.slide(direction)?;
            let rating = advice.rating(direction)?;
            let row = |row| {
                (0..after.width())
                    .map(|column| after.tile(Spot::new(row, column)).unwrap_or(0))
                    .collect()
            };
            Some(Slide {
                after: (0..after.height()).map(row).collect(),
                gained,
                value: rating.value,
                risk: rating.risk,
                chance: rating.chance,
                verdict: verdicts.of(direction)?.name(),
            })
        };
        let reasoned = verdicts.hint().and_then(|hint| {
            Some(Reasoned {
                r#move: hint.action()?.to_string(),
                idea: hint.idea().id,
                text: hint.text(),
            })
        });
        Ok(Analysis {
            advice: reasoned,
            goal: advice.goal(),
            best: advice.best().map(|direction| direction.to_string()),
            moves: Direction::ALL.map(|direction| (direction.to_string(), slide(direction))).into(),
            words: adviser::in_words(&verdicts),
        })
    })
}

#[derive(Serialize)]
struct Results {
    games: u64,
    moves: u64,
    mean_score: f64,
    standard_error: f64,
    /// The share of games that made each tile.
    reached: BTreeMap<u64, f64>,
}

#[derive(Default)]
struct Totals {
    games: u64,
    moves: u64,
    scores: f64,
    squares: f64,
    largest: BTreeMap<u64, u64>,
}

impl Totals {
    fn add(&mut self, played: Played) {
        self.games += 1;
        self.moves += played.moves;
        self.scores += played.score as f64;
        self.squares += (played.score as f64).powi(2);
        *self.largest.entry(played.largest).or_default() += 1;
    }

    fn results(&self, target: u64) -> Results {
        let games = self.games as f64;
        let mean_score = self.scores / games;
        let variance =
            (self.squares - games * mean_score.powi(2)).max(0.0) / (games - 1.0).max(1.0);
        let smallest = self.largest.keys().min().copied().unwrap_or(target);
        let largest = self.largest.keys().max().copied().unwrap_or(target);
        let tiles = smallest.min(target).min(2048).ilog2()..=largest.max(target).ilog2();
        let share = |tile: u64| {
            (tile, self.largest.range(tile..).map(|(_, count)| count).sum::<u64>() as f64 / games)
        };
        let reached = tiles.map(|rank| share(1 << rank)).collect();
        Results {
            games: self.games,
            moves: self.moves,
            mean_score,
            standard_error: (variance / games).sqrt(),
            reached,
        }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mean = thousands(self.mean_score.round() as u64);
        let error = thousands(self.standard_error.round() as u64);
        let games = counted(self.games as usize, "game");
        let moves = counted(self.moves as usize, "move");
        write!(f, "{games}, {moves}. Mean score {mean}, standard error {error}.")?;
        for (tile, share) in &self.reached {
            write!(f, "\n{tile:>8} in {:5.1}%", share * 100.0)?;
        }
        Ok(())
    }
}

fn play(order: &Order<Settings>) -> Result<()> {
    let settings = order.settings;
    let effort = effort(order);
    let max_moves = order.flags.get_one("max-moves").copied();
    if max_moves.is_none() && settings.width() * settings.height() > 16 {
        order.batch.warn("on a board this large a game can run for hours; --max-moves stops it")?;
    }
    let mut totals = Totals::default();
    order.batch.play(
        order.games,
        |seed| Ok(autoplay(&settings, seed, effort, max_moves)),
        |played| totals.add(played),
    )?;
    order.batch.report(&totals.results(settings.target()))
}
