//! Counting mines, with its sums.

use arcade_engine::{Step, counted};

use super::{Steps, Wording, sentence};
use crate::rules::Cell;
use crate::teach::diagram::Diagram;
use crate::teach::proof::{Bound, Proof, Tally};

/// The most terms that a sum writes out.
const MAX_TERMS: usize = 12;

impl Wording<'_> {
    pub(super) fn count(&self, tally: &Tally, proof: &Proof) -> Steps {
        let mut steps = self.sums(tally, "That leaves");
        let spare = tally.mines_left as usize - tally.taken();
        let rest = tally.rest.len();
        let why = match (tally.bound, tally.groups.is_empty()) {
            (Bound::AtLeast, true) => "No mine is left to find".to_owned(),
            (Bound::AtMost, true) => "There are only as many cells as mines".to_owned(),
            (Bound::AtLeast, false) => format!("That leaves none for {}", other_cells(rest)),
            (Bound::AtMost, false) => format!("That leaves {spare} for {}", other_cells(rest)),
        };
        let safe = self.spots(&proof.safe);
        let mines = self.spots(&proof.mines);
        let diagram = Diagram { safe, mines, ..self.tallied(tally) };
        steps.push(Step::new(format!("{why}, so {}.", self.outcome(proof)), diagram));
        steps
    }

    /// The end of a chain that takes too many mines, or too few. `supposed` are the chain's own.
    pub(super) fn failed_count(&self, tally: &Tally, supposed: &[Cell]) -> Steps {
        if tally.mines_left < 0 {
            let all = tally.known_mines.len();
            let total = self.total();
            let sum = match tally.known_mines.iter().filter(|mine| !supposed.contains(mine)).count()
            {
                0 => format!("that would make {}", counted(all, "mine")),
                known => format!("{known} known and {} supposed make {all} mines", all - known),
            };
            let text = format!("But {sum}, and the board has only {total}.");
            return vec![Step::new(text, self.tallied(tally))];
        }
        let mut steps = self.sums(tally, "That would leave");
        let spare = tally.mines_left - tally.taken() as isize;
        let text = match (tally.bound, tally.rest.len()) {
            (Bound::AtLeast, _) => format!("But that is more than the {} left.", tally.mines_left),
            (Bound::AtMost, _) if tally.groups.is_empty() => {
                "But there is no room for so many.".into()
            }
            (Bound::AtMost, 0) => format!("But that leaves {spare} over, with nowhere to go."),
            (Bound::AtMost, rest) => format!("But that leaves {spare} for {}.", other_cells(rest)),
        };
        steps.push(Step::new(text, self.tallied(tally)));
        steps
    }

    /// What is left, what each group of several numbers takes, and what all the groups take.
    fn sums(&self, tally: &Tally, leaves: &str) -> Steps {
        let total = counted(self.total(), "mine");
        let known = tally.known_mines.len();
        let cells = tally.rest.len() + tally.groups.iter().map(|g| g.cells.len()).sum::<usize>();
        let left = counted(tally.mines_left as usize, "mine");
        let cells = counted(cells, "cell");
        let text = match known {
            0 => format!("The board has {left}, in {cells}."),
            _ => format!(
                "The board has {total}. Take off the {known} so far. {leaves} {left}, in {cells}."
            ),
        };
        let known =
            Diagram { clues: vec![], reduced: vec![], areas: vec![], ..self.tallied(tally) };
        let mut steps = vec![Step::new(text, known)];
        let bound = if tally.bound == Bound::AtLeast { "at least " } else { "at most " };
        let several = || tally.groups.iter().filter(|group| group.clues.len() > 1);
        for group in several() {
            let clues = self.clues(&group.clues);
            let mines = counted(group.mines, "mine");
            let text = format!("However you meet {clues}, they take {bound}{mines}.");
            let areas = vec![self.spots(&group.cells)];
            steps.push(Step::new(text, Diagram { areas, ..self.setting(&group.clues) }));
        }
        let clues = self.clues(tally.groups.iter().flat_map(|group| &group.clues));
        let sum = sum(tally);
        let text = match (tally.groups.len(), several().count()) {
            (0, _) | (1, 1) => return steps,
            (1, _) => format!("{clues} takes {sum}."),
            (_, 0) => format!("{clues} share no cell, so they take {sum}."),
            (groups, _) => format!("The {groups} groups share no cell, so they take {bound}{sum}."),
        };
        steps.push(Step::new(sentence(text), self.tallied(tally)));
        steps
    }

    fn tallied(&self, tally: &Tally) -> Diagram {
        Diagram {
            known_mines: self.spots(&tally.known_mines),
            known_safe: self.spots(&tally.known_safe),
            areas: tally.groups.iter().map(|group| self.spots(&group.cells)).collect(),
            counts_mines: true,
            ..self.setting(tally.groups.iter().flat_map(|group| &group.clues))
        }
    }
}

/// What the groups take, as `1 + 2 + 1 = 4 mines`.
fn sum(tally: &Tally) -> String {
    let total = counted(tally.taken(), "mine");
    if !(2..=MAX_TERMS).contains(&tally.groups.len()) {
        return total;
    }
    let terms = Vec::from_iter(tally.groups.iter().map(|group| group.mines.to_string()));
    format!("{} = {total}", terms.join(" + "))
}

fn other_cells(cells: usize) -> String {
    if cells == 1 { "the one other cell".to_owned() } else { format!("the other {cells} cells") }
}
