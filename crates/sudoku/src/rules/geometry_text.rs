//! A geometry as saved games and drills hold it: its size, and then a clause for each further rule.
//!
//! `4x4, regions 1112132233423444, falling diagonal, cage 3 r1c1 r1c2, cage r3c3 r4c4`

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use arcade_engine::{BadText, Spot};

use crate::rules::cage::Cage;
use crate::rules::geometry::{Diagonal, Geometry};
use crate::rules::kind::Size;

impl fmt::Display for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.size())?;
        if self.has_regions() {
            f.write_str(", regions ")?;
            for region in self.size().spots().filter_map(|spot| self.region(spot)) {
                write!(f, "{}", region + 1)?;
            }
        }
        for &diagonal in self.diagonals() {
            write!(f, ", {} diagonal", direction(diagonal))?;
        }
        self.cages().iter().try_for_each(|cage| write!(f, ", cage {cage}"))
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A cage prints as its total, if it has one, and its cells: `3 r1c1 r1c2`.
impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let total = self.total.map(|total| total.to_string());
        let cells = self.cells.iter().map(|cell| cell.to_string());
        f.write_str(&Vec::from_iter(total.into_iter().chain(cells)).join(" "))
    }
}

fn direction(diagonal: Diagonal) -> &'static str {
    match diagonal {
        Diagonal::Falling => "falling",
        Diagonal::Rising => "rising",
    }
}

impl FromStr for Geometry {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let unknown = || BadText::new("The puzzle has a rule that this version does not know.");
        let mut clauses = text.split(',').map(str::trim);
        let first = clauses.next().unwrap_or_default();
        let size = Size::ALL.into_iter().find(|size| size.to_string() == first);
        let size = size.ok_or_else(unknown)?;
        let mut geometry = Self::new(size);
        let mut diagonals = Vec::new();
        let mut cages = Vec::new();
        for clause in clauses {
            match clause.split_once(' ').ok_or_else(unknown)? {
                ("regions", labels) => {
                    let labels = Vec::from_iter(labels.bytes().map(usize::from));
                    geometry = geometry.with_regions(&labels)?;
                }
                ("cage", words) => cages.push(read_cage(size, words)?),
                (word, "diagonal") => {
                    let named = Diagonal::BOTH.into_iter().find(|&one| direction(one) == word);
                    diagonals.push(named.ok_or_else(unknown)?);
                }
                _ => return Err(unknown()),
            }
        }
        geometry.with_diagonals(&diagonals).with_cages(cages)
    }
}

pub(crate) fn read_cage(size: Size, text: &str) -> Result<Cage, BadText> {
    let words = Vec::from_iter(text.split_whitespace());
    let total = words.first().and_then(|word| word.parse().ok());
    let cells = &words[usize::from(total.is_some())..];
    let spots: Vec<Spot> = cells.iter().map(|word| word.parse()).collect::<Result<_, _>>()?;
    Cage::new(size, &spots, total)
}

impl Geometry {
    /// What stands before a saved grid: the geometry and a colon, or nothing if it is the classic.
    pub(crate) fn prefix(&self) -> String {
        if self.is_classic() { String::new() } else { format!("{self}: ") }
    }

    /// Reads a [`Geometry::prefix`], and gives the rest of the text.
    pub(crate) fn split_prefix(text: &str) -> Result<(Arc<Self>, &str), BadText> {
        match text.split_once(':') {
            Some((geometry, rest)) => Ok((Arc::new(geometry.parse()?), rest.trim_start())),
            None => Ok((Self::usual(Size::Nine), text)),
        }
    }
}
