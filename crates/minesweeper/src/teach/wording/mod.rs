//! Putting a proof into steps: a sentence or two each, and what the board shows meanwhile.

mod chain;
mod count;
mod gist;
mod guess;
mod odds;
mod patterns;

use arcade_engine::{Spot, Step, counted, listed};

pub(super) use self::odds::chance;
use super::diagram::{Diagram, Reduced};
use super::proof::{Argument, Clue, Proof, Reason};
use crate::rules::{Cell, Position, Seen};

/// The most cells that a sentence names one by one.
const MAX_NAMED: usize = 4;

pub(super) type Steps = Vec<Step<Diagram>>;

/// Words the proofs of one position.
pub(super) struct Wording<'a> {
    pub position: &'a Position,
}

impl Wording<'_> {
    /// Where the argument starts, without giving the answer away.
    pub(super) fn look(&self, argument: &Argument) -> Step<Diagram> {
        let proof = argument.hardest();
        if proof.uses_total() {
            return Step::new("Count the mines that are left.", Diagram::default());
        }
        let (plain, others) = in_order(argument);
        let first = if plain.is_empty() { &others[..1] } else { &plain[..] };
        let mut clues = Vec::from_iter(first.iter().flat_map(|proof| &proof.clues));
        if clues.iter().all(|clue| proof.clues.iter().any(|own| own.cell == clue.cell)) {
            clues = Vec::from_iter(&proof.clues);
        }
        let mut text = format!("Look at {}.", self.clues(clues.iter().copied()));
        let cells = proof.clues.iter().flat_map(|clue| &clue.unknown);
        if cells.copied().any(|cell| self.position.seen(cell) == Seen::Flag) {
            text += " Count only the flags you can prove.";
        }
        let clues = self.spots(clues.iter().map(|clue| &clue.cell));
        Step::new(text, Diagram { clues, ..Diagram::default() })
    }

    /// The steps of a whole argument, with what it leans on first.
    pub(super) fn argument(&self, argument: &Argument) -> Steps {
        let (plain, others) = in_order(argument);
        let first = plain.first().unwrap_or(&others[0]);
        let is_led_up_to = !std::ptr::eq(*first, argument.hardest());
        let mut steps = match plain[..] {
            [] => Vec::new(),
            [only] => self.proof(only),
            _ => vec![self.plain_mines(&plain)],
        };
        steps.extend(others.into_iter().flat_map(|proof| self.proof(proof)));
        // The argument is named for its hardest part, which this step must not be taken for.
        if is_led_up_to {
            steps[0].text[..1].make_ascii_lowercase();
            steps[0].text.insert_str(0, "First, ");
        }
        steps
    }

    /// The steps of one deduction.
    pub(super) fn proof(&self, proof: &Proof) -> Steps {
        match &proof.reason {
            Reason::AllMines | Reason::AllFound => vec![self.one_number(proof)],
            Reason::Pattern(pattern) => self.pattern(*pattern, proof),
            Reason::Chain(chain) => self.chain(chain, proof),
            Reason::Count(tally) => self.count(tally, proof),
            Reason::EveryWay => self.every_way(proof, ""),
            Reason::EveryWayWithTotal => {
                self.every_way(proof, &format!(", with {} in all", counted(self.total(), "mine")))
            }
        }
    }

    /// An argument in one picture.
    pub(super) fn outline(&self, argument: &Argument) -> Diagram {
        let mut diagram = self.concluding(&argument.proof);
        diagram.reduced.clear();
        diagram
    }

    fn every_way(&self, proof: &Proof, total: &str) -> Steps {
        let clues = self.clues(&proof.clues);
        let trial = format!("No short argument was found. Try every way to meet {clues}{total}.");
        let result = format!("In all of them, {}.", self.outcome(proof));
        vec![
            Step::new(trial, self.setting(&proof.clues)),
            Step::new(result, self.concluding(proof)),
        ]
    }

    /// Some numbers, with what is known round them taken off.
    fn setting<'c>(&self, clues: impl IntoIterator<Item = &'c Clue>) -> Diagram {
        let clues: Vec<&Clue> = clues.into_iter().collect();
        let reduced = clues.iter().filter(|clue| !clue.known_mines.is_empty() && clue.need > 0);
        Diagram {
            clues: self.spots(clues.iter().map(|clue| &clue.cell)),
            reduced: reduced
                .map(|c| Reduced { spot: self.spot(c.cell), to: c.need as u8 })
                .collect(),
            known_mines: self.spots(clues.iter().flat_map(|clue| &clue.known_mines)),
            known_safe: self.spots(clues.iter().flat_map(|clue| &clue.known_safe)),
            ..Diagram::default()
        }
    }

    fn concluding(&self, proof: &Proof) -> Diagram {
        let safe = self.spots(&proof.safe);
        let mines = self.spots(&proof.mines);
        Diagram { safe, mines, ..self.setting(&proof.clues) }
    }

    /// What a proof settles: `r1c2 is a mine, and r1c3 and r1c4 are safe`, or either half.
    fn outcome(&self, proof: &Proof) -> String {
        match (proof.mines.is_empty(), proof.safe.is_empty()) {
            (true, _) => self.are_safe(&proof.safe),
            (_, true) => self.are_mines(&proof.mines),
            _ => format!("{}, and {}", self.are_mines(&proof.mines), self.are_safe(&proof.safe)),
        }
    }

    fn are_safe(&self, cells: &[Cell]) -> String {
        format!("{} {} safe", self.cells(cells), if cells.len() == 1 { "is" } else { "are" })
    }

    fn are_mines(&self, cells: &[Cell]) -> String {
        format!(
            "{} {}",
            self.cells(cells),
            if cells.len() == 1 { "is a mine" } else { "are mines" }
        )
    }

    fn cells(&self, cells: &[Cell]) -> String {
        let named = if cells.len() > MAX_NAMED { MAX_NAMED - 1 } else { cells.len() };
        let names = cells[..named].iter().map(|&cell| self.spot(cell).to_string());
        let rest = (named < cells.len()).then(|| counted(cells.len() - named, "more cell"));
        listed(names.chain(rest), "and")
    }

    fn clue(&self, clue: &Clue) -> String {
        format!("the {} at {}", clue.number(), self.spot(clue.cell))
    }

    fn clues<'c>(&self, clues: impl IntoIterator<Item = &'c Clue>) -> String {
        let mut clues: Vec<&Clue> = clues.into_iter().collect();
        if clues.len() <= MAX_NAMED {
            return listed(clues.into_iter().map(|clue| self.clue(clue)), "and");
        }
        clues.sort_by_key(|clue| clue.cell);
        let first = self.spot(clues[0].cell);
        let last = self.spot(clues[clues.len() - 1].cell);
        format!("the {} numbers from {first} to {last}", clues.len())
    }

    /// All the mines of the board. No proof counts them in a position that does not say.
    fn total(&self) -> usize {
        self.position.mines().unwrap_or(0)
    }

    fn spot(&self, cell: Cell) -> Spot {
        self.position.grid().spot(cell)
    }

    /// The spots of some cells, in reading order and each once.
    fn spots<'c>(&self, cells: impl IntoIterator<Item = &'c Cell>) -> Vec<Spot> {
        let mut cells: Vec<Cell> = cells.into_iter().copied().collect();
        cells.sort_unstable();
        cells.dedup();
        cells.into_iter().map(|cell| self.spot(cell)).collect()
    }
}

/// The proofs of mines that lean on nothing, and then the others, of which there is at least one.
/// The former are told first and together, since a player without flags may need very many.
fn in_order(argument: &Argument) -> (Vec<&Proof>, Vec<&Proof>) {
    let (plain, mut others): (Vec<&Proof>, Vec<&Proof>) =
        argument.lemmas.iter().partition(|proof| {
            matches!(proof.reason, Reason::AllMines) && proof.clues[0].known_safe.is_empty()
        });
    others.push(&argument.proof);
    (plain, others)
}

/// What a number needs: `2 mines`, or `1 more mine` for a number that has some.
fn need(clue: &Clue) -> String {
    counted(clue.need as usize, if clue.known_mines.is_empty() { "mine" } else { "more mine" })
}

fn its_mines(clue: &Clue) -> String {
    match clue.number() {
        1 => "its mine".to_owned(),
        2 => "both its mines".to_owned(),
        number => format!("all {number} of its mines"),
    }
}

/// A clause with a capital letter.
fn sentence(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}
