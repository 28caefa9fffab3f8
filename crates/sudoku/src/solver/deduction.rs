//! What a technique finds: a conclusion, and a way to teach it.

use arcade_engine::listed;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digits;
use crate::rules::geometry::Geometry;
use crate::solver::argument::Argument;
use crate::solver::technique::Technique;

/// What a deduction proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Place(Candidate),
    /// Removes one candidate or more.
    Remove(Vec<Candidate>),
}

impl Effect {
    pub(crate) fn placed(&self) -> &[Candidate] {
        match self {
            Self::Place(candidate) => std::slice::from_ref(candidate),
            Self::Remove(_) => &[],
        }
    }

    pub(crate) fn removed(&self) -> &[Candidate] {
        match self {
            Self::Place(_) => &[],
            Self::Remove(candidates) => candidates,
        }
    }

    pub(crate) fn cells(&self) -> Cells {
        self.placed().iter().chain(self.removed()).map(|candidate| candidate.cell).collect()
    }

    /// Each cell that loses candidates, with the digits that it loses.
    pub(crate) fn removals(&self) -> impl Iterator<Item = (Cell, Digits)> {
        let cells: Cells = self.removed().iter().map(|candidate| candidate.cell).collect();
        cells.iter().map(|cell| {
            let here = self.removed().iter().filter(|candidate| candidate.cell == cell);
            (cell, here.map(|candidate| candidate.digit).collect())
        })
    }

    pub(crate) fn apply(&self, board: &mut Board) {
        for &candidate in self.placed().iter() {
            board.place(candidate);
        }
        for &candidate in self.removed().iter() {
            board.remove(candidate);
        }
    }

    /// Whether the effect removes the candidate, or places a rival of it.
    pub(crate) fn rules_out(&self, candidate: Candidate, geometry: &Geometry) -> bool {
        self.removed().contains(&candidate)
            || self.placed().iter().any(|&placed| geometry.are_rivals(placed, candidate))
    }

    /// The part of the effect that a later board still lacks.
    pub(crate) fn still_to_do(mut self, board: &Board) -> Option<Self> {
        let is_open = |candidate: &Candidate| board.has(*candidate);
        if let Self::Remove(candidates) = &mut self {
            candidates.retain(is_open);
        }
        self.placed().iter().chain(self.removed()).any(is_open).then_some(self)
    }

    /// The effect in words, such as `r3c5 is 7`, or `remove 7 from r3c5 and r3c6`.
    pub(crate) fn words(&self) -> String {
        if let Self::Place(Candidate { cell, digit }) = self {
            return format!("{cell} is {digit}");
        }
        let mut groups: Vec<(Digits, Cells)> = Vec::new();
        for (cell, digits) in self.removals() {
            match groups.iter_mut().find(|group| group.0 == digits) {
                Some((_, cells)) => *cells = *cells | cell,
                None => groups.push((digits, cell.into())),
            }
        }
        let parts: Vec<String> = (groups.iter())
            .map(|(digits, cells)| format!("{} from {cells}", digits.listed("and")))
            .collect();
        let has_lists = parts.iter().any(|part| part.contains(" and "));
        format!("remove {}", if has_lists { parts.join("; ") } else { listed(parts, "and") })
    }
}

impl Board {
    /// The board as an effect leaves it.
    pub(crate) fn after(&self, effect: &Effect) -> Self {
        let mut after = self.clone();
        effect.apply(&mut after);
        after
    }
}

type Teacher = dyn Fn(&Board) -> Argument;

pub(crate) struct Deduction {
    pub(crate) technique: Technique,
    /// The rating, in tenths.
    pub(crate) tenths: u8,
    /// How many parts the argument has, if that varies.
    pub(crate) size: Option<usize>,
    pub(crate) effect: Effect,
    /// Makes the argument. That is put off, because rating a puzzle needs no words.
    teach: Box<Teacher>,
}

impl Deduction {
    pub(crate) fn placing(
        technique: Technique,
        candidate: Candidate,
        teach: impl Fn(&Board) -> Argument + 'static,
    ) -> Self {
        Self::new(technique, Effect::Place(candidate), Box::new(teach))
    }

    /// A removal. None if the pattern is there but has nothing to remove.
    pub(crate) fn removing(
        technique: Technique,
        candidates: Vec<Candidate>,
        teach: impl Fn(&Board) -> Argument + 'static,
    ) -> Option<Self> {
        (!candidates.is_empty())
            .then(|| Self::new(technique, Effect::Remove(candidates), Box::new(teach)))
    }

    fn new(technique: Technique, effect: Effect, teach: Box<Teacher>) -> Self {
        Self { technique, tenths: technique.tenths(), size: None, effect, teach }
    }

    /// The same deduction, in a form that rates so many tenths above its easiest.
    pub(crate) fn harder_by(self, tenths: u8) -> Self {
        Self { tenths: self.tenths + tenths, ..self }
    }

    pub(crate) fn of_size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The words and pictures of the deduction, on the board that it was found on.
    pub(crate) fn argument(&self, board: &Board) -> Argument {
        (self.teach)(board)
    }
}
