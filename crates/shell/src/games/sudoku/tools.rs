//! `arcade sudoku generate`, `solve`, `rate`, `explain` and `steps`.

use std::fmt;

use anyhow::Result;
use arcade_engine::{BadText, Cancel, Game, Spot};
use arcade_sudoku::{
    Deal, Digit, Progress, Settings, SolutionStep, Solutions, Sudoku, Technique, read_progress,
};
use clap::Arg;
use serde::Serialize;

use crate::tools::{Order, Tool};

pub(super) fn tools() -> Vec<Tool<Settings>> {
    vec![
        Tool::generate("Print new puzzles, one a line", generate)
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
        super::print::tool(),
    ]
}

/// The fields with which every tool names its puzzle.
#[derive(Serialize)]
struct Named {
    puzzle: String,
    variant: &'static str,
    size: usize,
}

impl Named {
    fn new(progress: &Progress) -> Self {
        let kind = progress.geometry().kind();
        Self { puzzle: progress.to_line(), variant: kind.variant.name(), size: kind.size.side() }
    }
}

#[derive(Serialize)]
struct Rated {
    #[serde(flatten)]
    named: Named,
    rating: f64,
    at_least: bool,
    technique: &'static str,
    difficulty: &'static str,
}

impl Rated {
    fn new(deal: &Deal) -> Self {
        let rating = deal.rating();
        Self {
            named: Named::new(&deal.puzzle()),
            rating: rating.value(),
            at_least: rating.at_least(),
            technique: rating.technique().name(),
            difficulty: rating.difficulty(),
        }
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { named: Named { puzzle, .. }, rating, technique, difficulty, .. } = self;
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
        let Self(rated) = self;
        rated.named.puzzle.fmt(f)
    }
}

fn generate(order: &Order<Settings>) -> Result<()> {
    let settings = order.settings;
    order.batch.deal(order.games, |seed| {
        let puzzle = Sudoku::deal(&settings, seed, &Cancel::default())?;
        Ok(Generated(Rated::new(&puzzle)))
    })
}

fn rate(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_progress, |progress: Progress| {
        let puzzle = Deal::take_over(&progress, &Cancel::default())?;
        Ok(Rated::new(&puzzle))
    })
}

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    named: Named,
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
            Solutions::Undecided => return Err(BadText::new(Solutions::TOOK_TOO_LONG)),
        };
        Ok(Solved { named: Named::new(&progress), solutions, solution })
    })
}

#[derive(Serialize)]
struct Explained {
    #[serde(flatten)]
    named: Named,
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
        writeln!(f, "{}", self.named.puzzle)?;
        if self.steps.is_empty() {
            writeln!(f, "     No step was found.")?;
        }
        (1..).zip(&self.steps).try_for_each(|(number, step)| {
            writeln!(f, "{number:3}. {}: {}", step.technique, step.text)
        })
    }
}

impl Explained {
    fn new(progress: &Progress, steps: Vec<SolutionStep>) -> Self {
        let triple =
            |(spot, digit): (Spot, Digit)| [spot.row + 1, spot.column + 1, digit.get().into()];
        let steps = steps.into_iter().map(|step| StepJson {
            technique: step.technique().name(),
            text: step.text().into(),
            place: step.placed().into_iter().map(triple).collect(),
            remove: step.removed().into_iter().map(triple).collect(),
        });
        Self { named: Named::new(progress), steps: steps.collect() }
    }
}

fn explain(order: &Order<Settings>) -> Result<()> {
    order.batch.answer(read_progress, |progress: Progress| {
        Ok(Explained::new(&progress, progress.explain()?))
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
        Ok(Explained::new(&progress, progress.position()?.steps(technique)?))
    })
}
