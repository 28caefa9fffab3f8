//! How quickly and neatly a board was played.

use arcade_engine::{Game, Outcome, Session};
use arcade_minesweeper::{Minesweeper, Speed};

use crate::game::{Column, Measure};
use crate::text::fine_clock;

pub const COLUMNS: &[Column] = &[
    Column { id: "bv3", heading: "3BV", width: 5, show: |bv3| bv3.to_string() },
    Column { id: "speed", heading: "3BV/s", width: 6, show: rate },
    Column { id: "efficiency", heading: "Efficiency", width: 10, show: percent },
    Column {
        id: "flagless",
        heading: "Style",
        width: 8,
        show: |flagless| if flagless > 0.0 { "no flags" } else { "" }.into(),
    },
];

fn rate(rate: f64) -> String {
    format!("{rate:.2}")
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// The values of the [`COLUMNS`], in their order.
pub fn for_columns(session: &Session<Minesweeper>) -> Vec<f64> {
    let speed = Speed::of(session);
    let is_won = session.position().outcome() == Some(Outcome::Won);
    vec![
        speed.bv3 as f64,
        speed.bv3_per_second().unwrap_or_default(),
        speed.efficiency().unwrap_or_default(),
        f64::from(is_won && speed.flagless),
    ]
}

pub fn of(session: &Session<Minesweeper>) -> Vec<Measure> {
    let speed = Speed::of(session);
    let Speed { time, bv3, bv3_solved, .. } = speed;
    let count = |label, count: usize| Measure::new(label, count.to_string());
    let is_whole = bv3_solved == bv3;
    let solved = if is_whole { bv3.to_string() } else { format!("{bv3_solved}/{bv3}") };
    let pace = speed.pace().filter(|_| !is_whole);

    let mut figures = vec![Measure::new("Time", fine_clock(time))];
    figures.extend(pace.map(|pace| Measure::new("Pace", fine_clock(pace))));
    figures.push(Measure::new("3BV", solved));
    figures.extend(speed.bv3_per_second().map(|speed| Measure::new("3BV/s", rate(speed))));
    figures.push(Measure::new("Efficiency", percent(speed.efficiency().unwrap_or_default())));
    figures.extend(session.position().layout().map(|layout| count("ZiNi", layout.zini())));
    figures.extend([
        count("L clicks", speed.left),
        count("R clicks", speed.right),
        count("Chords", speed.chords),
        count("Wasted", speed.wasted),
    ]);
    figures
}
