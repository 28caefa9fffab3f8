//! `arcade minesweeper generate`, `rate` and `autoplay`, and the list of all its tools.

use std::fmt;

use anyhow::{Context, Result, anyhow};
use arcade_engine::{Cancel, Game, NoDeal, Outcome, Spot, counted, thousands};
use arcade_minesweeper::{Layout, Minesweeper, Settings, autoplay, read_layouts};
use serde::Serialize;

use super::position_tools::{analyze, explain};
use crate::tools::{Binary, Order, Tool};

pub(super) fn tools() -> Vec<Tool<Settings>> {
    vec![
        Tool::generate("Print new boards, as rows of * and .", generate)
            .example("--difficulty expert --count 10"),
        Tool::reading("rate", "Give each board's 3BV, ZiNi, openings and islands", rate)
            .example("board.mbf"),
        Tool::reading("analyze", "Give each position's odds and its best move", analyze)
            .example("position.mine"),
        Tool::reading("explain", "Name and prove the safe cells of each position", explain)
            .example("position.mine"),
        Tool::autoplay("1000", play).example("--difficulty expert --mode classic"),
    ]
}

pub(super) fn counted_from_one(spot: Spot) -> [usize; 2] {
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
