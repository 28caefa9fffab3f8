//! The words and the pictures that teach a deduction, and the steps that a player reads.

use arcade_engine::Step;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::rules::digit::{Digit, Digits};
use crate::solver::deduction::Effect;
use crate::teach::diagram::{Diagram, Legend, Link, Role, Strength};

#[derive(Default)]
pub(crate) struct Argument {
    /// Where to look, without naming the technique.
    pub(crate) look: String,
    pub(crate) area: Cells,
    /// What there is to see.
    pub(crate) pattern: String,
    /// The houses that the pattern uses, if they are not the area.
    pub(crate) houses: Option<Cells>,
    pub(crate) cells: Cells,
    pub(crate) marked: Vec<Candidate>,
    /// Candidates of the pattern that play against the marked ones.
    pub(crate) opposite: Vec<Candidate>,
    pub(crate) legend: Option<Legend>,
    /// The argument's parts, where it is too long to take in at once.
    pub(crate) points: Vec<Point>,
    /// A clause that `, so` and the effect complete.
    pub(crate) reason: String,
    /// The cells that the removed candidates see, if that is why they go.
    pub(crate) seen: Cells,
    /// The cage or houses whose sum the argument is about, to name where it is told in brief.
    pub(crate) source: Option<String>,
    /// A chain in Eureka notation.
    pub(crate) notation: Option<String>,
}

/// One link of an argument. Its marks stay on the board until a new case begins.
#[derive(Default)]
pub(crate) struct Point {
    pub(crate) text: String,
    /// The cells that bear the point's letter, if it has one.
    pub(crate) cells: Cells,
    /// The cells that the point follows from.
    pub(crate) from: Cells,
    /// The kind of link by which the point follows, in a chain that has links.
    pub(crate) strength: Option<Strength>,
    /// The cells of the almost locked set that the point brings in.
    pub(crate) set: Cells,
    pub(crate) houses: Cells,
    pub(crate) marked: Vec<Candidate>,
    pub(crate) opposite: Vec<Candidate>,
    pub(crate) removed: Vec<Candidate>,
    pub(crate) begins_case: bool,
}

impl Argument {
    pub(crate) fn conclusion(&self, effect: &Effect) -> String {
        format!("{}, so {}.", self.reason, effect.words())
    }

    /// The effect as a sentence, with the sum that it comes from, if any.
    pub(crate) fn in_brief(&self, effect: &Effect) -> String {
        match &self.source {
            Some(source) => format!("by {source}, {}.", effect.words()),
            None => format!("{}.", effect.words()),
        }
    }

    /// The whole argument but for where to look, as one paragraph.
    pub(crate) fn in_full(&self, effect: &Effect) -> String {
        let points: String = self.points.iter().map(|point| format!(" {}", point.text)).collect();
        format!("{}{points} {}", self.pattern, self.conclusion(effect))
    }

    /// The step that says where to look, drawn over `ground`.
    pub(crate) fn first_step(&self, ground: &Diagram) -> Step<Diagram> {
        Step::new(&self.look, Diagram { area: self.area.spots(), ..ground.clone() })
    }

    /// The steps for the pattern, each point and the conclusion, drawn over `ground`.
    pub(crate) fn steps(
        &self,
        board: &Board,
        effect: &Effect,
        ground: &Diagram,
    ) -> Vec<Step<Diagram>> {
        let mut pattern = ground.clone();
        pattern.area = self.houses.unwrap_or(self.area).spots();
        pattern.cells = self.cells.spots();
        pattern.legend = self.legend;
        if ground.notes.is_some() {
            pattern.subject = self.subject(effect);
        }
        pattern.mark(&self.marked, Role::Pattern);
        pattern.mark(&self.opposite, Role::Opposite);
        let mut steps = vec![Step::new(&self.pattern, pattern.clone())];

        let mut so_far = pattern.clone();
        for (index, point) in self.points.iter().enumerate() {
            if point.begins_case {
                so_far = pattern.clone();
            }
            let letter = self.letter(point.cells);
            point.draw(&mut so_far);
            so_far.links.extend(self.link(point));
            let later = self.points[index + 1..].iter().take_while(|later| !later.begins_case);
            so_far.later_links = later.filter_map(|later| self.link(later)).collect();
            let area = point.houses.spots();
            let focus = point.cells.spots();
            let step = Step::new(&point.text, Diagram { area, focus, ..so_far.clone() });
            steps.push(match letter {
                Some(letter) => step.lettered(letter),
                None => step,
            });
        }

        // Cases contradict each other, so the conclusion shows none of them.
        let has_cases = self.points.iter().any(|point| point.begins_case);
        let mut whole = if has_cases { pattern } else { so_far };
        if !self.seen.is_empty() {
            let mut area = board.geometry.houses_between(effect.cells(), self.seen);
            // A long proof shows only this step of a sum, which then needs its houses.
            if self.source.is_some() {
                area = area | self.area;
            }
            whole.area = area.spots();
        }
        whole.mark(effect.placed(), Role::Place);
        whole.mark(effect.removed(), Role::Remove);
        let mut text = self.conclusion(effect);
        if let Some(notation) = &self.notation {
            text += &format!(" In Eureka notation: {notation}.");
        }
        steps.push(Step::new(text, whole));
        steps
    }

    /// The digits whose places the argument reasons from.
    fn subject(&self, effect: &Effect) -> Digits {
        let mut candidates = Vec::from_iter(self.points.iter().flat_map(|point| &point.marked));
        // A sum goes by all of its cells' notes, and spells them out.
        if self.source.is_none() {
            candidates.extend(&self.marked);
            candidates.extend(effect.placed());
        }
        candidates.iter().map(|candidate| candidate.digit).collect()
    }

    /// A point as a link of a chain. None if it has no letter.
    fn link(&self, point: &Point) -> Option<Link> {
        Some(Link {
            letter: self.letter(point.cells)?,
            cells: point.cells.spots(),
            from: point.from.spots(),
            set: point.set.spots(),
            strength: point.strength,
        })
    }

    /// The letter of some cells, which they keep when the argument comes back to it.
    pub(crate) fn letter(&self, cells: Cells) -> Option<char> {
        let mut lettered = Vec::new();
        for point in &self.points {
            if !point.cells.is_empty() && !lettered.contains(&point.cells) {
                lettered.push(point.cells);
            }
        }
        let index = lettered.iter().position(|&group| group == cells)?;
        ('A'..='Z').chain('a'..='z').nth(index)
    }
}

impl Point {
    fn draw(&self, diagram: &mut Diagram) {
        diagram.cells.extend(self.cells.spots());
        diagram.mark(&self.opposite, Role::Opposite);
        diagram.mark(&self.marked, Role::Pattern);
        diagram.mark(&self.removed, Role::Remove);
    }
}

/// The reason for removing a digit from the common peers of cells, one of which holds it.
pub(crate) fn one_of(board: &Board, cells: Cells, digit: Digit) -> String {
    let each = if cells.len() == 2 { "both" } else { "each" };
    format!(
        "Either {} is {digit}. A cell that shares a {} with {each} cannot be {digit}",
        cells.listed("or"),
        board.geometry.in_words(cells, "or")
    )
}
