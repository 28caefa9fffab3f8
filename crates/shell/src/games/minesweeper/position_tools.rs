//! `arcade minesweeper analyze` and `explain`.

use std::fmt;

use anyhow::Result;
use arcade_engine::{Cancel, Spot, listed};
use arcade_minesweeper::{Deduction, Position, Settings, read_positions};
use serde::Serialize;

use super::odds::NO_COUNT;
use super::tools::counted_from_one;
use crate::tools::Order;

#[derive(Serialize)]
struct Analysis {
    probabilities: Vec<Vec<Option<f64>>>,
    best: Option<[usize; 2]>,
    exact: bool,
    /// The chance that perfect play wins from a best guess, where that is known.
    win_chance: Option<f64>,
    /// Why the best cell is what it is, where there is more to say than that it is safe.
    why: Option<String>,
    /// All the mines of the board, if the position says.
    mines: Option<usize>,
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let margin = format!("r{}", self.probabilities.len()).len();
        write!(f, "{:margin$}", "")?;
        for column in 1..=self.probabilities.first().map_or(0, Vec::len) {
            write!(f, "{:>6}", format!("c{column}"))?;
        }
        writeln!(f)?;
        for (number, row) in (1..).zip(&self.probabilities) {
            write!(f, "{:margin$}", format!("r{number}"))?;
            for odds in row {
                match odds {
                    Some(odds) => write!(f, "{:6.1}", odds * 100.0)?,
                    None => write!(f, "{:>6}", ".")?,
                }
            }
            writeln!(f)?;
        }
        let kind = if self.exact { "exact" } else { "estimated" };
        match self.best {
            Some([row, column]) => {
                writeln!(f, "Percent chances of a mine, {kind}. Best: r{row}c{column}.")?;
            }
            None => writeln!(f, "No cell is left to open.")?,
        }
        if self.mines.is_none() {
            writeln!(f, "{NO_COUNT}")?;
        }
        self.why.iter().try_for_each(|why| writeln!(f, "{why}"))
    }
}

pub(super) fn analyze(order: &Order<Settings>) -> Result<()> {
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
            mines: position.mines(),
        })
    })
}

#[derive(Serialize)]
struct Explained {
    /// The sentences that name the safe cells, or else the best guess.
    summary: String,
    /// The best guess, where no cell is safe.
    guess: Option<[usize; 2]>,
    steps: Vec<ExplainedStep>,
    /// How many of the first steps it takes to prove the safe cells.
    #[serde(skip)]
    needed: usize,
    /// The mines without a flag that the other steps prove.
    #[serde(skip)]
    other_mines: Vec<Spot>,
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
        writeln!(f, "{}", self.summary)?;
        for (number, step) in (1..).zip(&self.steps[..self.needed]) {
            writeln!(f, "{number}. {}", step.text)?;
        }
        if !self.other_mines.is_empty() {
            let heading = if self.needed > 0 { "Other certain mines" } else { "Certain mines" };
            writeln!(f, "{heading}: {}.", listed(&self.other_mines, "and"))?;
        }
        Ok(())
    }
}

pub(super) fn explain(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_positions, |position: Position| {
        let cancel = Cancel::default();
        let steps = position.explain(&cancel)?;
        let needed =
            steps.iter().rposition(|step| !step.safe.is_empty()).map_or(0, |last| last + 1);
        let safe = Vec::from_iter(steps.iter().flat_map(|step| step.safe.iter().copied()));
        let guess =
            if safe.is_empty() { position.best_guess(&position.odds(&cancel)?) } else { None };
        let summary = match &guess {
            None if safe.is_empty() => "No cell is left to open.".into(),
            None => name_safe_cells(&position, safe),
            Some(guess) if guess.is_exact => {
                format!("No cell is certain to be safe. {}", guess.text())
            }
            Some(guess) if position.mines().is_none() => {
                format!("The numbers alone prove no cell safe. {NO_COUNT} {}", guess.text())
            }
            Some(guess) => format!("No safe cell was found. {}", guess.text()),
        };
        let mines = steps[needed..].iter().flat_map(|step| step.mines.iter().copied());
        let mut other_mines = Vec::from_iter(mines.filter(|&mine| !position.is_flagged(mine)));
        other_mines.sort_unstable();
        Ok(Explained {
            summary,
            guess: guess.map(|guess| counted_from_one(guess.spot)),
            steps: steps.into_iter().map(ExplainedStep::from).collect(),
            needed,
            other_mines,
        })
    })
}

fn name_safe_cells(position: &Position, safe: Vec<Spot>) -> String {
    let name = |spot: Spot| {
        if position.is_flagged(spot) { format!("{spot} (a wrong flag)") } else { spot.to_string() }
    };
    format!("Safe: {}.", listed(safe.into_iter().map(name), "and"))
}
