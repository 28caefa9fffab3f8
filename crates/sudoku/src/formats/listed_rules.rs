//! The lines under plain mode's board that give its diagonals and its cages.

use arcade_engine::{BadText, Spot};

use super::Parsed;
use crate::dealing::progress::Progress;
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::geometry_text::read_cage;

/// A line of rules, without its first word.
pub(super) enum ListedRules {
    /// A diagonal's ends, such as `r1c1 to r9c9`.
    Diagonal(String),
    /// Cages such as `3 r1c1 r1c2`, with commas between them.
    Cages(String),
}

impl ListedRules {
    pub(super) fn of(text: &str) -> Option<Self> {
        let (name, rest) = text.split_once(':')?;
        let rules = match name {
            "Diagonal" => Self::Diagonal,
            "Cages" => Self::Cages,
            _ => return None,
        };
        // `Cages: 28` is only a remark.
        let names_a_cell = rest.split([' ', ',']).any(|word| word.parse::<Spot>().is_ok());
        names_a_cell.then(|| rules(rest.into()))
    }

    /// The same game with these rules too.
    pub(super) fn add_to(&self, progress: &Progress) -> Parsed {
        let geometry = Geometry::clone(progress.geometry());
        let geometry = match self {
            Self::Diagonal(ends) => with_diagonal(geometry, ends),
            Self::Cages(cages) => with_cages(geometry, cages),
        };
        let geometry = geometry.map_err(|bad| bad.message)?;
        let cells = geometry.size().cells();
        let entries = Vec::from_iter(cells.iter().map(|cell| progress.entry(cell)));
        Progress::from_entries_in(geometry.into(), &entries)
    }
}

fn with_diagonal(geometry: Geometry, ends: &str) -> Result<Geometry, BadText> {
    let side = geometry.size().side();
    let falling = format!("r1c1 to r{side}c{side}");
    let rising = format!("r1c{side} to r{side}c1");
    let mut diagonals = geometry.diagonals().to_vec();
    if ends.trim() == falling {
        diagonals.push(Diagonal::Falling);
    } else if ends.trim() == rising {
        diagonals.push(Diagonal::Rising);
    } else {
        return Err(BadText::new(format!("A diagonal is {falling}, or {rising}.")));
    }
    Ok(geometry.with_diagonals(&diagonals))
}

fn with_cages(geometry: Geometry, list: &str) -> Result<Geometry, BadText> {
    let mut cages = geometry.cages().to_vec();
    for text in list.split(',').filter(|text| !text.trim().is_empty()) {
        cages.push(read_cage(geometry.size(), text)?);
    }
    geometry.with_cages(cages)
}
