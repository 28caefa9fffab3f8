//! `arcade minesweeper generate`, `rate`, `analyze`, `explain` and `autoplay`.

use std::fmt;

use anyhow::{Context, Result, anyhow};
use arcade_engine::{Cancel, Game, NoDeal, Outcome, Spot, counted, thousands};
use arcade_minesweeper::{
    Deduction, Layout, Minesweeper, Position, Settings, autoplay, read_layouts, read_positions,
};
use serde::Serialize;

use crate::tools::{Binary, Order, Tool};

pub(super) fn tools() -> Vec<Tool<Settings>> {
    vec![
        Tool::generate("Print new boards, as rows of * and .", generate)
            .example("--difficulty expert --count 10"),
        Tool::reading("rate", "Give each board's 3BV, ZiNi, openings and islands", rate)
            .example("board.mbf"),
        Tool::reading("analyze", "Give each position's odds and its best move", analyze)
            .example("position.mine"),
        Tool::reading("explain", "Prove all that is certain in each position", explain)
            .example("position.mine"),
        Tool::autoplay("1000", play).example("--difficulty expert --mode classic"),
    ]
}

fn counted_from_one(spot: Spot) -> [usize; 2] {
    [spot.row + 1, spot.column + 1]
}

fn with_offer(failure: NoDeal<Settings>) -> anyhow::Error {
    match failure {
        NoDeal::Unmet { reason, instead: Some(near) } => {
            anyhow!("{reason} Try --mode {}.", near.mode().name())
        }
        failure => failure.into(),
    }
}

#[derive(Serialize)]
struct Rated {
    bv3: usize,
    openings: usize,
    islands: usize,
}

impl From<&Layout> for Rated {
    fn from(layout: &Layout) -> Self {
        let measures = layout.measures();
        Self { bv3: measures.bv3, openings: measures.openings, islands: measures.islands }
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "3BV {}, {}, {}",
            self.bv3,
            counted(self.openings, "opening"),
            counted(self.islands, "island")
        )
    }
}

/// ZiNi takes many times as long as a board takes to deal, so `generate` leaves it out.
#[derive(Serialize)]
struct FullyRated {
    #[serde(flatten)]
    rated: Rated,
    zini: usize,
}

impl From<&Layout> for FullyRated {
    fn from(layout: &Layout) -> Self {
        Self { rated: layout.into(), zini: layout.zini() }
    }
}

impl fmt::Display for FullyRated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, ZiNi {}", self.rated, self.zini)
    }
}

fn rate(order: &Order<Settings>) -> Result<()> {
    let rate = |layout: Layout| Ok(FullyRated::from(&layout));
    let mbf = Binary { extension: "mbf", read: Layout::from_mbf };
    order.batch.answer_text_or_binary(read_layouts, Some(mbf), rate)
}

#[derive(Serialize)]
struct Generated {
    rows: Vec<String>,
    start: [usize; 2],
    #[serde(flatten)]
    rated: Rated,
}

/// The rows alone and a blank line, which `rate` and `play` read.
impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

fn generate(order: &Order<Settings>) -> Result<()> {
    let settings = order.settings;
    let cancel = Cancel::default();
    order.batch.deal(order.games, |seed| {
        let blank = Minesweeper::deal(&settings, seed, &cancel);
        let deal = blank
            .and_then(|blank| Minesweeper::complete(&blank, None, &cancel))
            .map_err(with_offer)?;
        let layout = deal.layout().context("no board was dealt")?;
        let first = Minesweeper::first_move(&deal).context("no board was dealt")?;
        let rows = layout.to_string().lines().map(String::from).collect();
        Ok(Generated { rows, start: counted_from_one(first.spot()), rated: layout.into() })
    })
}

#[derive(Serialize)]
struct Analysis {
    probabilities: Vec<Vec<Option<f64>>>,
    best: Option<[usize; 2]>,
    exact: bool,
    /// The chance that perfect play wins from a best guess, where that is known.
    win_chance: Option<f64>,
    /// Why the best cell is what it is, where there is more to say than that it is safe.
    why: Option<String>,
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in &self.probabilities {
            let cell = |odds: &Option<f64>| {
                odds.map_or("     .".into(), |odds| format!("{:6.1}", odds * 100.0))
            };
            writeln!(f, "{}", row.iter().map(cell).collect::<String>())?;
        }
        let kind = if self.exact { "exact" } else { "estimated" };
        match self.best {
            Some([row, column]) => {
                writeln!(f, "Percent chances of a mine, {kind}. Best: r{row}c{column}.")?;
            }
            None => writeln!(f, "No cell is left to open.")?,
        }
        self.why.iter().try_for_each(|why| writeln!(f, "{why}"))
    }
}

fn analyze(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_positions, |position: Position| {
        let odds = position.odds(&Cancel::default())?;
        let row =
            |row| (0..position.width()).map(|column| odds.at(Spot::new(row, column))).collect();
        let guess = position.best_guess(&odds);
        let best = guess.as_ref().map(|guess| guess.spot).or_else(|| position.best(&odds));
        let wrong_flag = best.filter(|&spot| position.is_flagged(spot));
        let wrong_flag = wrong_flag.map(|spot| format!("The flag at {spot} is wrong."));
        Ok(Analysis {
            probabilities: (0..position.height()).map(row).collect(),
            best: best.map(counted_from_one),
            exact: odds.is_exact(),
            win_chance: guess.as_ref().and_then(|guess| guess.win_chance),
            why: guess.map(|guess| guess.text()).or(wrong_flag),
        })
    })
}

#[derive(Serialize)]
struct Explained {
    steps: Vec<ExplainedStep>,
}

#[derive(Serialize)]
struct ExplainedStep {
    pattern: &'static str,
    numbers: Vec<[usize; 2]>,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
    text: String,
}

impl From<Deduction> for ExplainedStep {
    fn from(Deduction { idea, numbers, safe, mines, text, .. }: Deduction) -> Self {
        let cells = |spots: Vec<Spot>| spots.into_iter().map(counted_from_one).collect();
        Self {
            pattern: idea.id,
            numbers: cells(numbers),
            safe: cells(safe),
            mines: cells(mines),
            text,
        }
    }
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.steps.is_empty() {
            return writeln!(f, "No cell is certain.");
        }
        (1..).zip(&self.steps).try_for_each(|(number, step)| writeln!(f, "{number}. {}", step.text))
    }
}

fn explain(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_positions, |position: Position| {
        let steps = position.explain(&Cancel::default())?;
        Ok(Explained { steps: steps.into_iter().map(ExplainedStep::from).collect() })
    })
}

#[derive(Serialize)]
struct Results {
    games: u64,
    won: u64,
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let share = self.won as f64 / self.games as f64;
        let error = (share * (1.0 - share) / self.games as f64).sqrt();
        let won = thousands(self.won);
        let games = counted(self.games as usize, "game");
        write!(
            f,
            "Won {won} of {games}: {:.2}%, standard error {:.2}.",
            share * 100.0,
            error * 100.0
        )
    }
}

fn play(order: &Order<Settings>) -> Result<()> {
    let settings = order.settings;
    let mut won = 0;
    let play = |seed| autoplay(&settings, seed).map_err(with_offer);
    order.batch.play(order.games, play, |outcome| won += u64::from(outcome == Outcome::Won))?;
    order.batch.report(&Results { games: order.games.count, won })
}
