//! The heart of an argument in one sentence, for a player who reads no further.

use arcade_engine::Step;

use super::{Wording, its_mines, need, sentence};
use crate::rules::Cell;
use crate::teach::diagram::Diagram;
use crate::teach::proof::{Argument, Clue, Proof, Reason};

impl Wording<'_> {
    /// Why one of the cells that an argument settles was safe, or a mine. It has no full stop.
    pub(in crate::teach) fn gist(&self, argument: &Argument, cell: Cell) -> Step<Diagram> {
        let proof = &argument.proof;
        let spot = self.spot(cell);
        let is_mine = proof.mines.contains(&cell);
        let fact =
            if is_mine { format!("{spot} had to be a mine") } else { format!("{spot} was safe") };
        let reason = match proof.reason {
            Reason::AllMines => Some(self.only_room(&proof.clues[0])),
            Reason::AllFound => Some(self.has_its_mines(argument)),
            Reason::Pattern(_) => self.pair_that_settles(proof, cell),
            _ => None,
        };
        let mut step = match reason {
            Some(Step { text, diagram, .. }) => Step::new(format!("{text}, so {fact}"), diagram),
            None => self.in_outline(proof, &fact),
        };
        step.text = sentence(step.text);
        if is_mine {
            step.diagram.mines = vec![spot];
        } else {
            step.diagram.safe = vec![spot];
        }
        step
    }

    fn only_room(&self, clue: &Clue) -> Step<Diagram> {
        let room = match clue.number() {
            1 => "one covered cell".to_owned(),
            number => format!("{number} covered cells"),
        };
        let mut text = format!("{} touches only {room}", self.clue(clue));
        if !clue.known_safe.is_empty() {
            text += &format!(" besides the safe {}", self.cells(&clue.known_safe));
        }
        let known_safe = self.spots(&clue.known_safe);
        Step::new(
            text,
            Diagram { clues: vec![self.spot(clue.cell)], known_safe, ..Diagram::default() },
        )
    }

    /// A number that has its mines. Where one other number shows its only mine, that is named too.
    fn has_its_mines(&self, argument: &Argument) -> Step<Diagram> {
        let clue = &argument.proof.clues[0];
        let name = self.clue(clue);
        let mines = self.cells(&clue.known_mines);
        let mut diagram = Diagram {
            clues: vec![self.spot(clue.cell)],
            known_mines: self.spots(&clue.known_mines),
            ..Diagram::default()
        };
        let text = match &argument.lemmas[..] {
            _ if clue.known_mines.is_empty() => format!("{name} touches no mine"),
            [lemma] if clue.number() == 1 && matches!(lemma.reason, Reason::AllMines) => {
                let witness = &lemma.clues[0];
                diagram.clues.push(self.spot(witness.cell));
                format!(
                    "{} shows a mine at {mines}, which is all that {name} needs",
                    self.clue(witness)
                )
            }
            _ => format!("{name} has {} at {mines}", its_mines(clue)),
        };
        Step::new(text, diagram)
    }

    /// Two of a pattern's numbers that settle the cell by themselves, if there are such.
    fn pair_that_settles(&self, proof: &Proof, cell: Cell) -> Option<Step<Diagram>> {
        let (modest, greedy) = proof.pair_that_settles(cell)?;
        let modest_name = self.clue(modest);
        let greedy_name = self.clue(greedy);
        let text = if greedy.unknown.contains(&cell) {
            let more = if modest.known_mines.is_empty() { "" } else { " more" };
            let allowed = format!("{}{more}", modest.need);
            format!(
                "{greedy_name} needs {}, but {modest_name} allows only {allowed} in the cells they share",
                need(greedy)
            )
        } else {
            let mines = if modest.need == 1 {
                "a mine".to_owned()
            } else {
                format!("{} mines", modest.need)
            };
            format!("{greedy_name} must share {mines} with {modest_name}, which needs no more")
        };
        let text = match &self.spots(modest.known_mines.iter().chain(&greedy.known_mines))[..] {
            [] => text,
            [mine] => format!("given the mine at {mine}, {text}"),
            _ => format!("given the mines that are known, {text}"),
        };
        let areas = vec![self.spots(&modest.shared_with(greedy))];
        Some(Step::new(text, Diagram { areas, ..self.setting([modest, greedy]) }))
    }

    /// Where to find an argument that is too long for a sentence.
    fn in_outline(&self, proof: &Proof, fact: &str) -> Step<Diagram> {
        let text = if proof.uses_total() {
            format!("counting the mines left shows that {fact}")
        } else {
            format!("read together, {} show that {fact}", self.clues(&proof.clues))
        };
        Step::new(
            text,
            Diagram {
                reduced: Vec::new(),
                counts_mines: proof.uses_total(),
                ..self.setting(&proof.clues)
            },
        )
    }
}
