//! Faint backgrounds that make cages, regions and diagonals stand out. The lines say the same,
//! so a terminal with few colours does without.

use std::collections::HashMap;

use arcade_engine::Spot;
use ratatui::style::Color;

use super::plan::Plan;
use crate::tui::look::{Look, mix};

/// The hues of cages and regions. None is red, which marks a fault.
const HUES: [[u8; 3]; 5] = [
    [0x5a, 0x78, 0xff],
    [0x30, 0xc0, 0x80],
    [0xe0, 0xb0, 0x30],
    [0xc8, 0x60, 0xe0],
    [0x90, 0xa0, 0xb0],
];

/// How much of its hue a tint has, in percent.
const FAINT: u16 = 17;
/// How much of its hue a tint has where it is lit, in percent.
const LIT: u16 = 30;

/// The hue of each cell that has one.
#[derive(Default)]
pub struct Tints {
    hues: HashMap<Spot, Color>,
    background: Color,
}

impl Tints {
    pub fn of(plan: &Plan, look: &Look) -> Self {
        let mut hues = HashMap::new();
        let choices = choose_hues(plan);
        for spot in plan.size.spots() {
            if let Some(patch) = plan.patch(spot) {
                let [red, green, blue] = HUES[choices[&patch]];
                hues.insert(spot, Color::Rgb(red, green, blue));
            } else if !plan.is_irregular() && plan.diagonals_at(spot).next().is_some() {
                hues.insert(spot, look.accent);
            }
        }
        Self { hues, background: look.background }
    }

    /// Whether any cell has a tint that this terminal can show.
    pub fn are_shown(&self) -> bool {
        self.hues.keys().any(|&spot| self.faint(spot).is_some())
    }

    pub fn faint(&self, spot: Spot) -> Option<Color> {
        mixed(self.background, *self.hues.get(&spot)?, FAINT)
    }

    pub fn lit(&self, spot: Spot) -> Option<Color> {
        mixed(self.background, *self.hues.get(&spot)?, LIT)
    }
}

/// A background with some percent of a hue in it. None unless the terminal has all colours.
pub fn mixed(background: Color, hue: Color, percent: u16) -> Option<Color> {
    mix(background, hue, percent).filter(|_| matches!(background, Color::Rgb(..)))
}

/// For each cage or region, the index of the hue that the fewest of its neighbours have.
fn choose_hues(plan: &Plan) -> HashMap<usize, usize> {
    let mut choices = HashMap::new();
    for patch in plan.size.spots().filter_map(|spot| plan.patch(spot)) {
        if choices.contains_key(&patch) {
            continue;
        }
        let mut uses = [0; HUES.len()];
        let cells = plan.size.spots().filter(|&spot| plan.patch(spot) == Some(patch));
        for neighbour in cells.flat_map(neighbours).filter_map(|spot| plan.patch(spot)) {
            if let Some(&hue) = choices.get(&neighbour) {
                uses[hue] += 1;
            }
        }
        let in_turn = (0..HUES.len()).map(|index| (choices.len() + index) % HUES.len());
        let hue = in_turn.min_by_key(|&hue| uses[hue]).unwrap_or_default();
        choices.insert(patch, hue);
    }
    choices
}

fn neighbours(Spot { row, column }: Spot) -> [Spot; 4] {
    [
        Spot::new(row.wrapping_sub(1), column),
        Spot::new(row + 1, column),
        Spot::new(row, column.wrapping_sub(1)),
        Spot::new(row, column + 1),
    ]
}
