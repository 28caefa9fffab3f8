//! A position to be asked about.

use std::cmp::Reverse;
use std::fmt;

use arcade_engine::{Dice, Exercise, Game, Step};

use super::disguise::Disguise;
use crate::dealing::progress::Progress;
use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Cells};
use crate::rules::grid::Grid;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::diagram::Diagram;
use crate::teach::hint;

/// The most notes that a killer's cell has room for in a window of the usual size.
const MAX_SHOWN_NOTES: usize = 5;

/// An exercise's position. It prints as a drill is stored: `progress`, or `progress; r3c5`.
#[derive(Clone)]
pub(super) struct Scene {
    progress: Progress,
    /// A cell that the step changes. The player is told its box.
    focus: Option<Cell>,
}

impl Scene {
    /// The scene of a step. It has full notes, unless the digits alone show the step.
    pub(super) fn of(givens: &Grid, board: &Board, step: &Deduction) -> Self {
        let progress = Progress::of(givens, board);
        let has_notes = hint::ground(board, step).notes.is_some();
        Self { progress: if has_notes { progress } else { progress.without_notes() }, focus: None }
    }

    pub(super) fn focused_on(self, step: &Deduction) -> Self {
        Self { focus: step.effect.cells().first(), ..self }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (progress, focus) = match text.split_once(';') {
            Some((progress, focus)) => (progress, Some(Cell::at(focus.trim().parse().ok()?)?)),
            None => (text, None),
        };
        Some(Self { progress: Progress::from_saved(progress).ok()?, focus })
    }

    /// The scene as an exercise, disguised unless that hides the step: the search for chains keeps
    /// only the first of equally short ones, which may then be of another kind.
    pub(super) fn exercise(
        &self,
        technique: Technique,
        dice: &mut Dice,
    ) -> Option<Exercise<Sudoku>> {
        self.disguised(dice)?.as_it_is(technique).or_else(|| self.as_it_is(technique))
    }

    pub(super) fn as_it_is(&self, technique: Technique) -> Option<Exercise<Sudoku>> {
        let game = self.progress.position().ok().filter(Sudoku::is_on_track)?;
        let board = game.board();
        let near = self.focus.map(Cell::spot);
        let steps = survey::find(technique, &board).into_iter();
        let step = steps.filter(|step| hint::holds(&game, step)).min_by_key(|step| {
            let distance = hint::distance(near, step.effect.cells());
            (distance, survey::effort(step), Reverse(step.effect.removed().len()))
        })?;
        let exercise = Exercise::new(game.clone(), hint::teach(&game, &board, &step));
        let focus = self.focus.filter(|&cell| step.effect.cells().contains(cell));
        Some(match cue(&board, focus, &step) {
            Some(cue) => exercise.cued(cue),
            None => exercise,
        })
    }

    fn disguised(&self, dice: &mut Dice) -> Option<Self> {
        let disguise = Disguise::new(self.progress.geometry(), dice);
        let focus = self.focus.and_then(|cell| disguise.cell(cell));
        Some(Self { progress: disguise.progress(&self.progress)?, focus })
    }
}

/// Where the player is told to look: at the notes that the board may hide, or else in a box.
fn cue(board: &Board, focus: Option<Cell>, step: &Deduction) -> Option<Step<Diagram>> {
    let showing = |cells: Cells| Diagram { area: cells.spots(), ..Diagram::default() };
    if let Some(cells) = crowded_sum(board, step) {
        return Some(Step::new(format!("Use {}.", board.spelled_out(cells)), showing(cells)));
    }
    let house = board.geometry.box_of(focus?);
    let noun = if step.effect.placed().is_empty() { "note" } else { "cell" };
    Some(Step::new(format!("One such {noun} is in {house}."), showing(house.cells())))
}

/// The cells of the sum whose notes a step goes by, if one of them has no room for its own.
fn crowded_sum(board: &Board, step: &Deduction) -> Option<Cells> {
    use Technique::{CageDigit, CageFit, Innies, Outies};
    if !matches!(step.technique, CageFit | CageDigit | Innies | Outies) {
        return None;
    }
    let cells = step.argument(board).cells;
    cells.iter().any(|cell| board.options(cell).len() > MAX_SHOWN_NOTES).then_some(cells)
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.progress.to_saved())?;
        self.focus.iter().try_for_each(|cell| write!(f, "; {cell}"))
    }
}
