//! `arcade sudoku print`: puzzles on paper, as a PDF.

mod grid;
mod outline;
mod pages;
mod pen;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use arcade_engine::{BadText, Cancel, Game, counted};
use arcade_sudoku::{Deal, Progress, Settings, Sudoku, read_progress};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::tools::{Order, Tool};
use pages::{Paper, Style};

const MAX_PUZZLES: usize = 1000;
const MAX_PER_PAGE: u8 = 12;
const USUAL_PER_PAGE: usize = 4;

pub(super) fn tool() -> Tool<Settings> {
    let output = Arg::new("output")
        .long("output")
        .short('o')
        .value_name("FILE.pdf")
        .value_parser(value_parser!(PathBuf))
        .required(true)
        .help("Write the PDF to this file");
    let answers = Arg::new("answers")
        .long("answers")
        .action(ArgAction::SetTrue)
        .help("Add the answers, on pages of their own");
    let per_page = Arg::new("per-page")
        .long("per-page")
        .value_name("N")
        .value_parser(value_parser!(u8).range(1..=i64::from(MAX_PER_PAGE)))
        .help(format!("Puzzles on a page, up to {MAX_PER_PAGE}; by default {USUAL_PER_PAGE}"));
    let paper = Arg::new("paper")
        .long("paper")
        .value_name("SIZE")
        .value_parser(["a4", "letter"])
        .ignore_case(true)
        .default_value("a4")
        .help("The size of the pages");
    Tool::writing("print", "Write new puzzles, or those of a file, as a PDF", "4", print)
        .flag(output)
        .flag(answers)
        .flag(per_page)
        .flag(paper)
        .example("--variant killer --count 8 --answers --output killers.pdf")
}

fn print(order: &Order<Settings>) -> Result<()> {
    let output: &PathBuf = order.flags.get_one("output").context("--output is missing.")?;
    let mut puzzles = Vec::new();
    let gathered = match order.flags.get_one::<PathBuf>("file") {
        Some(file) if is_same_file(file, output) => {
            bail!("{} holds the puzzles. Give --output another name.", file.display())
        }
        Some(_) => read(order, &mut puzzles),
        None => return deal(order).and_then(|puzzles| write(order, &puzzles, output)),
    };
    // As with any tool, a bad item does not cost the others.
    if (1..=MAX_PUZZLES).contains(&puzzles.len()) {
        write(order, &puzzles, output)?;
    }
    gathered
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    let one = fs::canonicalize(one).ok();
    one.is_some() && one == fs::canonicalize(other).ok()
}

fn check_count(count: u64) -> Result<()> {
    if count > MAX_PUZZLES as u64 {
        bail!("One PDF has a limit of {}.", counted(MAX_PUZZLES, "puzzle"));
    }
    Ok(())
}

/// The puzzles that `generate` deals for the same flags.
fn deal(order: &Order<Settings>) -> Result<Vec<Deal>> {
    check_count(order.games.count)?;
    let settings = order.settings;
    let mut puzzles = Vec::new();
    let deal = |seed| Ok(Sudoku::deal(&settings, seed, &Cancel::default())?);
    order.batch.play(order.games, deal, |puzzle| puzzles.push(puzzle))?;
    Ok(puzzles)
}

/// Adds the puzzles of the file. Fails if any is bad, or once there is one too many.
fn read(order: &Order<Settings>, puzzles: &mut Vec<Deal>) -> Result<()> {
    order.batch.gather(read_progress, from_givens, |puzzle| {
        puzzles.push(puzzle);
        check_count(puzzles.len() as u64)
    })
}

/// A game's puzzle. Only the givens are printed, so they alone must lead to its solution.
fn from_givens(progress: Progress) -> Result<Deal, BadText> {
    let puzzle = Deal::take_over(&progress, &Cancel::default())?;
    if progress.is_started() {
        puzzle.puzzle().check()?;
    }
    Ok(puzzle)
}

fn write(order: &Order<Settings>, puzzles: &[Deal], output: &Path) -> Result<()> {
    let pdf = pages::pdf(puzzles, &style(order.flags, puzzles.len()));
    fs::write(output, pdf).with_context(|| output.display().to_string())?;
    order.batch.warn(format!(
        "{} written to {}.",
        counted(puzzles.len(), "puzzle"),
        output.display()
    ))
}

fn style(flags: &ArgMatches, puzzle_count: usize) -> Style {
    let per_page = flags.get_one::<u8>("per-page").map(|&count| usize::from(count));
    let paper = flags.get_one::<String>("paper");
    let is_letter = paper.is_some_and(|name| name.eq_ignore_ascii_case("letter"));
    Style {
        paper: if is_letter { Paper::LETTER } else { Paper::A4 },
        per_page: per_page.unwrap_or(puzzle_count.min(USUAL_PER_PAGE)),
        has_answers: flags.get_flag("answers"),
    }
}
