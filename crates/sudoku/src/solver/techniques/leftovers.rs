//! The law of leftovers: some lines hold the same digits as equally many regions. Without the cells
//! that they share, what is left of the lines holds the same digits as what is left of the regions.

use arcade_engine::{capitalised, listed};

use crate::rules::board::Board;
use crate::rules::cell::Cells;
use crate::rules::digit::Digits;
use crate::rules::span::Span;
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// The most cells that are left on either side.
const MAX_LEFTOVERS: usize = 4;

#[derive(Clone, Copy)]
struct Leftovers {
    lines: Span,
    regions: Cells,
    /// The side whose digits the other is held to.
    known: Cells,
}

pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let geometry = &board.geometry;
    let side = geometry.size().side();
    let mut found = Vec::new();
    for lines in (1..=side / 2).flat_map(|count| Span::lines(geometry, count)) {
        let mostly_within = geometry.boxes().filter(|&one| (lines.cells & one).len() * 2 > side);
        let regions: Cells = mostly_within.collect();
        let innies = lines.cells - regions;
        let outies = regions - lines.cells;
        if innies.len() != outies.len() || innies.len() > MAX_LEFTOVERS {
            continue;
        }
        for (known, other) in [(innies, outies), (outies, innies)] {
            let leftovers = Leftovers { lines, regions, known };
            let removed = board.candidates(other, Digits::ALL - leftovers.digits(board));
            let teach = move |board: &Board| leftovers.argument(board);
            found.extend(Deduction::removing(Technique::Leftovers, removed, teach));
        }
    }
    found
}

impl Leftovers {
    /// The digits that the known side holds, or still can.
    fn digits(self, board: &Board) -> Digits {
        board.options_in(self.known) | board.grid().digits_in(self.known)
    }

    fn argument(self, board: &Board) -> Argument {
        let Self { lines, regions, known } = self;
        let innies = lines.cells - regions;
        let outies = regions - lines.cells;
        let members = board.geometry.boxes().filter(|one| one.cells().is_within(regions));
        let firsts = listed(members.filter_map(|one| one.cells().first()), "and");
        let name = capitalised(lines);
        let pattern = match lines.count {
            1 => format!("{name} holds each digit once, and so does the region of {firsts}."),
            2 => format!("{name} hold each digit twice, and so do the regions of {firsts}."),
            count => {
                format!("{name} hold each digit {count} times, and so do the regions of {firsts}.")
            }
        };
        let same = if innies.len() == 1 { "digit" } else { "digits" };
        let text = format!(
            "Take away the cells that they share. That leaves {innies} on one side, and {outies} \
             on the other, which must hold the same {same}."
        );
        Argument {
            look: format!("Compare {lines} with the regions there."),
            area: lines.cells,
            pattern,
            cells: innies | outies,
            points: vec![Point { text, houses: regions, ..Point::default() }],
            marked: board.candidates(known, Digits::ALL),
            reason: format!("{known} can hold only {}", self.digits(board).listed("or")),
            ..Argument::default()
        }
    }
}
