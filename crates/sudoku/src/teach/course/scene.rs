//! A position to be asked about, and the disguises that it can take.

use std::cmp::Reverse;
use std::fmt;

use arcade_engine::{Dice, Exercise, Game, Spot, Step};

use crate::dealing::progress::{Entry, Progress};
use crate::game::Sudoku;
use crate::rules::board::Board;
use crate::rules::cell::{Cell, Shape};
use crate::rules::digit::Digit;
use crate::rules::grid::Grid;
use crate::solver::deduction::Deduction;
use crate::solver::survey;
use crate::solver::technique::Technique;
use crate::teach::diagram::Diagram;
use crate::teach::hint;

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
        Some(match self.focus.filter(|&cell| step.effect.cells().contains(cell)) {
            Some(cell) => exercise.cued(cue(cell, &step)),
            None => exercise,
        })
    }

    /// The same puzzle with other digits, its lines in another order, and perhaps on its side.
    fn disguised(&self, dice: &mut Dice) -> Option<Self> {
        let mut digits = Vec::from_iter(Digit::all());
        dice.shuffle(&mut digits);
        let rows = lines(dice);
        let columns = lines(dice);
        let is_turned = dice.below(2) == 1;
        let moved = |cell: Cell| {
            let row = rows[cell.spot().row];
            let column = columns[cell.spot().column];
            Cell::at(if is_turned { Spot::new(column, row) } else { Spot::new(row, column) })
        };
        let renamed = |digit: Digit| digits[digit.index()];
        let mut progress = Progress::from(Grid::EMPTY);
        for cell in Cell::all() {
            let entry = match self.progress.entry(cell) {
                Entry::Given(digit) => Entry::Given(renamed(digit)),
                Entry::Placed(digit) => Entry::Placed(renamed(digit)),
                Entry::Notes(notes) => Entry::Notes(notes.iter().map(renamed).collect()),
            };
            progress.set(moved(cell)?, entry);
        }
        Some(Self { progress, focus: self.focus.and_then(moved) })
    }
}

/// An order of nine lines that keeps those of a box together.
fn lines(dice: &mut Dice) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    dice.shuffle(&mut bands);
    for band in bands.iter_mut() {
        dice.shuffle(band);
    }
    bands.concat()
}

fn cue(cell: Cell, step: &Deduction) -> Step<Diagram> {
    let house = cell.house(Shape::Box);
    let text = match step.effect.placed() {
        [] => format!("One such note is in {house}."),
        _ => format!("One such cell is in {house}."),
    };
    Step::new(text, Diagram { area: house.cells().spots(), ..Diagram::default() })
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.progress.to_saved())?;
        self.focus.iter().try_for_each(|cell| write!(f, "; {cell}"))
    }
}
