//! `arcade sudoku generate`, `solve`, `rate`, `explain` and `steps`.

use std::fmt;

use anyhow::Result;
use arcade_engine::{Cancel, Game, Spot};
use arcade_sudoku::{
    Deal, Digit, Grid, Progress, Rating, Settings, SolutionStep, Solutions, Sudoku, Technique,
    read_progress,
};
use clap::Arg;
use serde::Serialize;

use crate::tools::{Order, Tool};

pub(super) fn tools() -> Vec<Tool<Settings>> {
    vec![
        Tool::generate("Print new puzzles, 81 characters a line", generate)
            .example("--difficulty hard --count 10"),
        Tool::reading(
            "solve",
            "Solve each puzzle, or say that it has no solution or several",
            solve,
        )
        .example("puzzles.sdm"),
        Tool::reading("rate", "Rate each puzzle by its hardest step", rate).example("puzzles.sdm"),
        Tool::reading("explain", "Solve each puzzle step by step, in words", explain)
            .example("puzzle.sdk"),
        Tool::reading("steps", "List the steps that each position offers", steps)
            .flag(technique_flag())
            .example("--technique w-wing position.txt"),
    ]
}

#[derive(Serialize)]
struct Rated {
    puzzle: String,
    rating: f64,
    at_least: bool,
    technique: &'static str,
    difficulty: &'static str,
}

impl Rated {
    fn new(grid: Grid, rating: Rating) -> Self {
        Self {
            puzzle: grid.to_string(),
            rating: rating.value(),
            at_least: rating.at_least(),
            technique: rating.technique().name(),
            difficulty: rating.difficulty(),
        }
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { puzzle, rating, technique, difficulty, .. } = self;
        write!(
            f,
            "{puzzle}  {rating:.1}{} {difficulty:6}  {technique}",
            if self.at_least { '+' } else { ' ' }
        )
    }
}

/// Prints as the puzzle alone, for other programs to read.
#[derive(Serialize)]
struct Generated(Rated);

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.puzzle.fmt(f)
    }
}

fn generate(order: &Order<Settings>) -> Result<()> {
    let settings = order.settings;
    order.batch.deal(order.games, |seed| {
        let puzzle = Sudoku::deal(&settings, seed, &Cancel::default())?;
        Ok(Generated(Rated::new(puzzle.givens(), puzzle.rating())))
    })
}

fn rate(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_progress, |progress: Progress| {
        let puzzle = Deal::take_over(&progress, &Cancel::default())?;
        Ok(Rated::new(puzzle.givens(), puzzle.rating()))
    })
}

#[derive(Serialize)]
struct Solved {
    puzzle: String,
    solutions: u8,
    solution: Option<String>,
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let otherwise = if self.solutions == 0 { "no solution" } else { "several solutions" };
        self.solution.as_deref().unwrap_or(otherwise).fmt(f)
    }
}

fn solve(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_progress, |progress: Progress| {
        let (solutions, solution) = match progress.solve() {
            Solutions::None => (0, None),
            Solutions::One(solution) => (1, Some(solution.to_string())),
            Solutions::Several => (2, None),
        };
        Ok(Solved { puzzle: progress.givens().to_string(), solutions, solution })
    })
}

#[derive(Serialize)]
struct Explained {
    puzzle: String,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    text: String,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
}

impl fmt::Display for Explained {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.puzzle)?;
        if self.steps.is_empty() {
            writeln!(f, "     No step was found.")?;
        }
        (1..).zip(&self.steps).try_for_each(|(number, step)| {
            writeln!(f, "{number:3}. {}: {}", step.technique, step.text)
        })
    }
}

impl Explained {
    fn new(puzzle: Grid, steps: Vec<SolutionStep>) -> Self {
        let triple =
            |(spot, digit): (Spot, Digit)| [spot.row + 1, spot.column + 1, digit.get().into()];
        let steps = steps.into_iter().map(|step| StepJson {
            technique: step.technique().name(),
            text: step.text().into(),
            place: step.placed().into_iter().map(triple).collect(),
            remove: step.removed().into_iter().map(triple).collect(),
        });
        Self { puzzle: puzzle.to_string(), steps: steps.collect() }
    }
}

fn explain(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_progress, |progress: Progress| {
        Ok(Explained::new(progress.givens(), progress.explain()?))
    })
}

fn technique_flag() -> Arg {
    let technique = |name: &str| name.parse::<Technique>().map_err(|bad| bad.message);
    let help = "Only this technique, such as x-wing, als-xz or aic";
    Arg::new("technique").long("technique").value_name("NAME").value_parser(technique).help(help)
}

fn steps(order: &Order<Settings>) -> Result<()> {
    let technique = order.flags.get_one("technique").copied();
    order.batch.answer(read_progress, |progress: Progress| {
        Ok(Explained::new(progress.givens(), progress.position()?.steps(technique)?))
    })
}
