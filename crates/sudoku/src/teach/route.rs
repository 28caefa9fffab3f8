//! The steps that lead from a position to a goal, without those that it does not need.

use arcade_engine::{Explanation, Step, counted};

use super::search::{BASIC, SINGLES, Search};
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::geometry::Geometry;
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::survey;
use crate::teach::diagram::Diagram;
use crate::teach::hint;

/// How many steps that are not basic a route has at most, before it is pruned.
const MAX_HARD: usize = 16;

/// Of a longer route only so many of the last legs are told, and the hardest.
const MAX_TOLD: usize = 8;

#[derive(Clone, Copy)]
pub(crate) enum Goal {
    AnyDigit,
    Fill(Cell),
    RuleOut(Candidate),
}

impl Goal {
    pub(crate) fn is_met_by(self, board: &Board, Deduction { effect, .. }: &Deduction) -> bool {
        match self {
            Self::AnyDigit => !effect.placed().is_empty(),
            Self::Fill(cell) => effect.placed().iter().any(|placed| placed.cell == cell),
            Self::RuleOut(candidate) => effect.rules_out(candidate, &board.geometry),
        }
    }

    fn cell(self) -> Option<Cell> {
        match self {
            Self::AnyDigit => None,
            Self::Fill(cell) | Self::RuleOut(Candidate { cell, .. }) => Some(cell),
        }
    }

    /// The step that meets the goal at once and is easiest to follow.
    pub(crate) fn step(
        self,
        board: &Board,
        max_effort: usize,
        search: &Search,
    ) -> Option<Deduction> {
        self.nearest(
            search.easiest(board, max_effort, |deduction| self.is_met_by(board, deduction)),
        )
    }

    fn nearest(self, found: Vec<Deduction>) -> Option<Deduction> {
        hint::nearest(found, self.cell().map(Cell::spot))
    }

    /// The next step: a single, if possible one that meets the goal, or else the easiest there is.
    fn approach(self, board: &Board, max_effort: usize, search: &Search) -> Option<Deduction> {
        let mut singles = search.singles(board);
        match singles.iter().position(|single| self.is_met_by(board, single)) {
            Some(index) => Some(singles.swap_remove(index)),
            None => self
                .nearest(singles)
                .or_else(|| self.nearest(search.easiest(board, max_effort, |_| true))),
        }
    }
}

/// How much of a route is told.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// The last legs and the hardest.
    Outline,
    /// Every leg, and the whole argument of each from a hidden triple or a skyscraper up.
    Proof,
}

/// A step, and the board that it is made on.
struct Leg {
    board: Board,
    deduction: Deduction,
}

/// Steps that lead to a goal, which the last of them meets.
pub(crate) struct Route {
    /// The steps, of which there is at least one.
    legs: Vec<Leg>,
}

impl Route {
    pub(crate) fn of(board: &Board, deduction: Deduction) -> Self {
        Self { legs: vec![Leg { board: board.clone(), deduction }] }
    }

    /// Some steps that are made in turn, and a last one.
    pub(crate) fn through(start: &Board, steps: Vec<Deduction>, last: Deduction) -> Self {
        let mut board = start.clone();
        let legs = steps.into_iter().chain([last]).map(|step| Leg::make(&mut board, step));
        Self { legs: legs.collect() }
    }

    /// Follows the easiest steps, none of more effort than `max_effort`, until the goal is met.
    pub(crate) fn find(
        start: &Board,
        goal: Goal,
        max_effort: usize,
        search: &Search,
    ) -> Option<Self> {
        if let Some(step) = goal.step(start, BASIC, search) {
            return Some(Self::of(start, step));
        }
        let mut board = start.clone();
        let mut legs = Vec::<Leg>::new();
        let mut hard = 0;
        while !legs.last().is_some_and(|leg| goal.is_met_by(start, &leg.deduction)) {
            let max_effort = if hard < MAX_HARD { max_effort } else { BASIC };
            let deduction = goal.approach(&board, max_effort, search)?;
            hard += usize::from(survey::effort(&deduction) > BASIC);
            legs.push(Leg::make(&mut board, deduction));
        }
        let mut route = Self { legs };
        route.prune(search);
        Some(route)
    }

    /// Drops each leg without which the later ones still stand.
    fn prune(&mut self, search: &Search) {
        for index in (0..self.legs.len() - 1).rev() {
            let mut board = self.legs[index].board.clone();
            let again = |leg: &Leg| {
                leg.again(&board, search).map(|deduction| Leg::make(&mut board, deduction))
            };
            if let Some(rest) = self.legs[index + 1..].iter().map(again).collect::<Option<Vec<_>>>()
            {
                self.legs.splice(index.., rest);
            }
        }
    }

    /// The index of the leg that is hardest to follow. Of equals, the first.
    fn hardest(&self) -> usize {
        let effort = |&index: &usize| survey::effort(&self.legs[index].deduction);
        (0..self.legs.len()).rev().max_by_key(effort).unwrap_or(0)
    }

    /// The route's hardest step, and the board that it is made on.
    pub(crate) fn crux(mut self) -> (Board, Deduction) {
        let Leg { board, deduction } = self.legs.swap_remove(self.hardest());
        (board, deduction)
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.legs[0].board.geometry
    }

    pub(crate) fn length(&self) -> usize {
        self.legs.len()
    }

    pub(crate) fn into_steps(self) -> impl Iterator<Item = Deduction> {
        self.legs.into_iter().map(|leg| leg.deduction)
    }

    /// What the last leg proves.
    pub(crate) fn end(&self) -> &Effect {
        &self.legs[self.legs.len() - 1].deduction.effect
    }

    /// The move to have made: the hardest leg, unless that needs a digit to be placed first.
    pub(crate) fn advice(&self) -> &Effect {
        let hardest = self.hardest();
        let places = |leg: &Leg| !leg.deduction.effect.placed().is_empty();
        let index = if self.legs[..hardest].iter().any(places) { 0 } else { hardest };
        &self.legs[index].deduction.effect
    }

    /// The route in words, without the early legs of a long one.
    pub(crate) fn explain(
        &self,
        opening: Step<Diagram>,
        subject: &str,
    ) -> Option<Explanation<Sudoku>> {
        self.in_words(opening, subject, Detail::Outline)
    }

    /// The route in words, with every leg, so that each follows from those before it.
    pub(crate) fn prove(&self, opening: Step<Diagram>) -> Option<Explanation<Sudoku>> {
        self.in_words(opening, "The proof is", Detail::Proof)
    }

    /// The route in words, named after its hardest leg. With several legs, `opening` is a step by
    /// itself, and says how far off `subject` is, which ends in its verb.
    fn in_words(
        &self,
        mut opening: Step<Diagram>,
        subject: &str,
        detail: Detail,
    ) -> Option<Explanation<Sudoku>> {
        let count = self.legs.len();
        let hardest = self.hardest();
        let idea = self.legs[hardest].deduction.technique.idea();
        let max_told = if detail == Detail::Proof { count } else { MAX_TOLD };
        let is_told = |&index: &usize| index == hardest || index + max_told >= count;
        let told: Vec<usize> = (0..count).filter(is_told).collect();
        let steps = told.iter().flat_map(|&index| self.tell(index, detail));
        if count == 1 {
            let mut steps: Vec<_> = steps.collect();
            steps[0].text = format!("{} {}", opening.text, steps[0].text);
            return hint::explanation(idea, steps);
        }
        opening.text += &format!(" {subject} {count} steps away.");
        if told.len() < count {
            opening.text += &format!(
                " Here are the hardest and the last ones, with {} left out.",
                counted(count - told.len(), "earlier step")
            );
        }
        Some(Explanation::new(idea, opening).then(steps))
    }

    /// The steps that tell a leg: several for the last and the hardest, and one for a plain one.
    fn tell(&self, index: usize, detail: Detail) -> Vec<Step<Diagram>> {
        let Leg { board, deduction } = &self.legs[index];
        let mut ground = hint::ground(board, deduction);
        let placed: Cells = self.legs[0].board.blanks() - board.blanks();
        ground.digits =
            placed.iter().filter_map(|cell| Some((cell.spot(), board.grid()[cell]?))).collect();
        let mut steps = deduction.argument(board).steps(board, &deduction.effect, &ground);
        let is_hard = detail == Detail::Proof && survey::effort(deduction) >= BASIC;
        let is_crux = index == self.hardest() && !SINGLES.contains(&deduction.technique);
        let stands_out = is_hard || is_crux;
        if !stands_out && index + 1 < self.legs.len() {
            steps.drain(..steps.len() - 1);
            steps[0].text = deduction.argument(board).in_brief(&deduction.effect);
        }
        steps[0].text = format!("{}: {}", deduction.technique, steps[0].text);
        steps
    }
}

impl Leg {
    fn make(board: &mut Board, deduction: Deduction) -> Self {
        let before = board.clone();
        deduction.effect.apply(board);
        Self { board: before, deduction }
    }

    /// A step of the same kind that proves as much on another board.
    fn again(&self, board: &Board, search: &Search) -> Option<Deduction> {
        let Deduction { technique, effect, .. } = &self.deduction;
        if let Effect::Place(placed) = effect
            && board.is_single(placed.cell)
        {
            return search.singles(board).into_iter().find(|single| single.effect == *effect);
        }
        let proves = |other: &Deduction| {
            other.effect.placed() == effect.placed()
                && effect.removed().iter().all(|gone| other.effect.removed().contains(gone))
                && survey::effort(other) <= survey::effort(&self.deduction)
        };
        search.find(*technique, board).into_iter().find(proves)
    }
}
