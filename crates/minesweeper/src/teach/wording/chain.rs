//! A chain, link by link, to its contradiction.

use arcade_engine::{Step, counted};

use super::{Steps, Wording, its_mines, need};
use crate::rules::Cell;
use crate::teach::diagram::Diagram;
use crate::teach::proof::{Chain, Clue, Failure, Proof, Reason};

impl Wording<'_> {
    pub(super) fn chain(&self, chain: &Chain, proof: &Proof) -> Steps {
        let supposed = if chain.as_mine { "a mine" } else { "safe" };
        let first = format!("Suppose that {} were {supposed}.", self.spot(chain.cell));
        // What is supposed is the opposite of what is proved.
        let mut mines = proof.safe.clone();
        let mut safe = proof.mines.clone();
        let before = Diagram { reduced: Vec::new(), ..self.setting(&proof.clues) };
        let mut steps =
            vec![self.supposing(Step::new(first, before.clone()), &before, &mines, &safe)];
        for link in &chain.links {
            let step =
                Step::new(self.link(link), self.setting_of_link(link.clues.iter().collect()));
            mines.extend(&link.mines);
            safe.extend(&link.safe);
            steps.push(self.supposing(step, &before, &mines, &safe));
        }
        let failure = self.failure(&chain.failure, &mines).into_iter();
        steps.extend(failure.map(|step| self.supposing(step, &before, &mines, &safe)));
        let conclusion = format!("That cannot be, so {}.", self.outcome(proof));
        steps.push(Step::new(conclusion, self.concluding(proof)));
        steps
    }

    /// A link's numbers. One is read as it stands, and two by what they still need.
    fn setting_of_link(&self, clues: Vec<&Clue>) -> Diagram {
        let alone = clues.len() == 1;
        let mut diagram = self.setting(clues);
        diagram.reduced.retain(|_| !alone);
        diagram
    }

    /// Draws these cells as only supposed, and as known only what was known `before`.
    fn supposing(
        &self,
        mut step: Step<Diagram>,
        before: &Diagram,
        mines: &[Cell],
        safe: &[Cell],
    ) -> Step<Diagram> {
        let diagram = &mut step.diagram;
        diagram.supposed_mines = self.spots(mines);
        diagram.supposed_safe = self.spots(safe);
        if diagram.counts_mines {
            diagram.known_mines.retain(|spot| !diagram.supposed_mines.contains(spot));
            diagram.known_safe.retain(|spot| !diagram.supposed_safe.contains(spot));
        } else {
            diagram.known_mines.retain(|spot| before.known_mines.contains(spot));
            diagram.known_safe.retain(|spot| before.known_safe.contains(spot));
        }
        step
    }

    fn link(&self, link: &Proof) -> String {
        let first = &link.clues[0];
        let why = match (&link.reason, &link.clues[..]) {
            (_, [modest, greedy]) => {
                let numbers = self.clues(&link.clues);
                let low = modest.need;
                let high = greedy.need;
                format!("{numbers} would read {low}-{high}")
            }
            (Reason::AllMines, _) => {
                format!("{} would need every cell it has left", self.clue(first))
            }
            _ => format!("{} would have {}", self.clue(first), its_mines(first)),
        };
        let a_mine = if link.mines.len() == 1 { "a mine" } else { "mines" };
        let mines = self.cells(&link.mines);
        let safe = self.cells(&link.safe);
        match (link.mines.is_empty(), link.safe.is_empty()) {
            (true, _) => format!("Then {why}, making {safe} safe."),
            (_, true) => format!("Then {why}, making {mines} {a_mine}."),
            _ => format!("Then {why}, making {mines} {a_mine} and {safe} safe."),
        }
    }

    fn failure(&self, failure: &Failure, supposed_mines: &[Cell]) -> Steps {
        let mut diagram = self.setting_of_link(failure.clues());
        let (text, broken) = match failure {
            Failure::Count(tally) => return self.failed_count(tally, supposed_mines),
            Failure::TooMany(clue) => {
                let mines = counted(clue.known_mines.len(), "mine");
                (format!("But then {} would touch {mines}.", self.clue(clue)), clue)
            }
            Failure::TooFew(clue) => {
                let room = match clue.known_mines.len() + clue.unknown.len() {
                    0 => "no room for a mine".to_owned(),
                    room => format!("room for only {}", counted(room, "mine")),
                };
                (format!("But then {} would have {room}.", self.clue(clue)), clue)
            }
            Failure::Overlap { modest, greedy } => {
                diagram.areas = vec![self.spots(&modest.shared_with(greedy))];
                let own = match greedy.apart_from(modest).len() {
                    0 => "no other cell".to_owned(),
                    own => format!("just {}", counted(own, "other cell")),
                };
                let text = format!(
                    "But then {} would need {}, with only {} allowed in the cells it shares with \
                     {}, and {own}.",
                    self.clue(greedy),
                    need(greedy),
                    modest.need,
                    self.clue(modest)
                );
                (text, greedy)
            }
        };
        diagram.broken = Some(self.spot(broken.cell));
        vec![Step::new(text, diagram)]
    }
}
