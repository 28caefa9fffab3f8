//! A hint in one short line.

use arcade_engine::{Explanation, Spot, counted, listed};
use arcade_sudoku::{Digits, Role, Sudoku};

/// The most cells that fit in a line of the list.
const MAX_CELLS: usize = 3;

/// A hint in one line, such as `XY-chain, 3 links: 6 from r3c9 r4c7`.
pub fn of(hint: &Explanation<Sudoku>) -> String {
    let lettered = hint.steps().iter().filter(|step| step.letter.is_some());
    let links = lettered.filter_map(|step| step.diagram.links.last());
    let title = match links.filter(|link| !link.from.is_empty()).count() {
        0 => hint.idea().title.into(),
        links => format!("{}, {}", hint.idea().title, counted(links, "link")),
    };
    let marks = &hint.conclusion().diagram.candidates;
    if let Some(mark) = marks.iter().find(|mark| mark.role == Role::Place) {
        return format!("{title}: {} is {}", mark.spot, mark.digit);
    }
    let removed = || marks.iter().filter(|mark| mark.role == Role::Remove);
    let digits: Digits = removed().map(|mark| mark.digit).collect();
    let digits = if digits.len() > 2 { digits.to_string() } else { listed(digits.iter(), "and") };
    let cells = Spot::all(9, 9).filter(|&spot| removed().any(|mark| mark.spot == spot));
    let mut cells: Vec<String> = cells.map(|spot| spot.to_string()).collect();
    if cells.len() > MAX_CELLS {
        let more = cells.split_off(MAX_CELLS - 1).len();
        cells.push(format!("and {more} more"));
    }
    format!("{title}: {digits} from {}", cells.join(" "))
}
