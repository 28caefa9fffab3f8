//! What the keys and the mouse do to a draft.

use arcade_engine::Spot;
use arcade_sudoku::{Cage, Diagonal, Digit, Size};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::draft::Draft;
use super::pen::{Outline, Pen};
use super::{Editor, Part};
use crate::games::sudoku::plan::Plan;
use crate::games::sudoku::shapes;
use crate::keys::Action;
use crate::keys::action::{ARROWS, DOWN, ERASE, LEFT, NEW, NEXT, PREVIOUS, RIGHT, UNDO, UP};
use crate::tui::widgets::steer;

/// The choices of diagonals, each with its name.
pub const DIAGONALS: [(&[Diagonal], &str); 4] = [
    (&[], "none"),
    (&Diagonal::BOTH, "both"),
    (&[Diagonal::Falling], "falling"),
    (&[Diagonal::Rising], "rising"),
];

impl Editor {
    pub(super) fn act(&mut self, action: Action) {
        if let Some(digit) = action.digit() {
            return self.type_digit(digit);
        }
        match action {
            NEXT => self.turn_to(self.part.after(1)),
            PREVIOUS => self.turn_to(self.part.after(Part::ALL.len() - 1)),
            NEW => self.replace(Draft::default()),
            UNDO => self.undo(),
            ERASE => self.erase(),
            LEFT if self.part == Part::Grid => self.turn_size(Size::ALL.len() - 1),
            RIGHT if self.part == Part::Grid => self.turn_size(1),
            UP if self.part == Part::Grid => self.turn_diagonals(DIAGONALS.len() - 1),
            DOWN if self.part == Part::Grid => self.turn_diagonals(1),
            _ => self.steer(action),
        }
    }

    pub(super) fn point(&mut self, mouse: &MouseEvent) {
        let spot = self.grid.spot_at(mouse).filter(|_| self.plan.size == self.draft.size);
        let Some(spot) = spot else { return };
        match mouse.kind {
            MouseEventKind::Down(_) => {
                self.cursor = spot;
                self.pen.tens = None;
            }
            MouseEventKind::Drag(MouseButton::Left) => self.draw_to(spot),
            _ => {}
        }
    }

    pub(super) fn turn_to(&mut self, part: Part) {
        self.part = part;
        self.pen = Pen::default();
        self.cursor = Spot::default();
        self.go_to_a_free_cell();
    }

    pub(super) fn replace(&mut self, draft: Draft) {
        self.draft = draft;
        self.turn_to(self.part);
    }

    /// Gives up what is being drawn, and goes back to where it began.
    pub(super) fn drop_stroke(&mut self) {
        self.cursor = self.pen.stroke.first().copied().unwrap_or(self.cursor);
        self.pen = Pen::default();
    }

    fn undo(&mut self) {
        if self.pen.is_down() {
            self.drop_stroke();
        } else if let Some((draft, cursor)) = self.history.pop() {
            self.draft = draft;
            self.cursor = cursor;
        }
    }

    fn steer(&mut self, action: Action) {
        let size = self.draft.size;
        if self.part.outline().is_none() {
            let moved = shapes::steered(self.cursor, action, &self.grid, &Plan::new(size));
            self.cursor = moved.unwrap_or(self.cursor);
            return;
        }
        let sides = (size.side(), size.side());
        let Some(spot) = steer(self.cursor, action, &self.grid, sides, 1, false) else { return };
        if ARROWS.contains(&action) {
            self.draw_to(spot);
        } else {
            self.cursor = spot;
            self.pen.tens = None;
        }
    }

    fn draw_to(&mut self, spot: Spot) {
        let from = std::mem::replace(&mut self.cursor, spot);
        let Some(outline) = self.part.outline() else { return };
        self.pen.extend(&self.draft, outline, from, spot);
        if outline == Outline::Region && self.pen.stroke.len() == self.draft.size.side() {
            self.close_region();
        }
    }

    /// Makes the stroke a region. The last region is what the others leave.
    fn close_region(&mut self) {
        let draft = &mut self.draft;
        draft.regions.push(std::mem::take(&mut self.pen).stroke);
        if draft.regions.len() + 1 == draft.size.side() {
            let rest = draft.size.spots().filter(|&spot| draft.region_at(spot).is_none()).collect();
            draft.regions.push(rest);
        }
        self.go_to_a_free_cell();
    }

    /// Puts a cage in the draft, in place of the one that has its cells.
    fn close_cage(&mut self, cage: Cage) {
        self.pen = Pen::default();
        match self.draft.cages.iter_mut().find(|known| known.spots() == cage.spots()) {
            Some(known) => *known = cage,
            None => {
                self.draft.cages.push(cage);
                self.cursor = cage.spots()[0];
                self.go_to_a_free_cell();
            }
        }
    }

    /// Goes along the rows to the next cell that has no outline, and then round from the top.
    fn go_to_a_free_cell(&mut self) {
        let Some(outline) = self.part.outline() else { return };
        let free = || self.draft.size.spots().filter(|&spot| outline.is_free(&self.draft, spot));
        let is_ahead = |&spot: &Spot| outline == Outline::Region || spot >= self.cursor;
        self.cursor = free().find(is_ahead).or(free().next()).unwrap_or(self.cursor);
    }

    /// Goes to the next cell along the rows.
    pub(super) fn advance(&mut self) {
        let next = self.draft.size.spots().find(|&spot| spot > self.cursor);
        self.cursor = next.unwrap_or(self.cursor);
    }

    fn type_digit(&mut self, number: u8) {
        let size = self.draft.size;
        match self.part {
            Part::Givens => match Digit::new(number).filter(|&one| size.digits().contains(one)) {
                Some(digit) => {
                    self.draft.givens.insert(self.cursor, digit);
                    self.leave_given();
                }
                None => self.complain(format!("A {size} Sudoku has no {number}.")),
            },
            Part::Cages => self.type_figure(number.into()),
            Part::Regions => {}
            Part::Grid => match Size::of_side(number.into()) {
                Some(size) => self.resize(size),
                None => self.complain("The sizes are 4, 6 and 9."),
            },
        }
    }

    pub(super) fn type_figure(&mut self, figure: usize) {
        match self.pen.type_figure(&self.draft, self.cursor, figure) {
            Ok(Some(cage)) => self.close_cage(cage),
            Ok(None) => {}
            Err(bad) => self.complain(bad.message),
        }
    }

    /// Leaves a cell without a given or a cage, or a stroke without a total.
    pub(super) fn type_blank(&mut self) {
        match self.part {
            Part::Givens => {
                self.draft.givens.remove(&self.cursor);
                self.leave_given();
            }
            Part::Cages if let Ok(cage) = Cage::new(self.draft.size, &self.pen.stroke, None) => {
                self.close_cage(cage);
            }
            Part::Cages => {
                self.pen.tens = None;
                self.advance();
                self.go_to_a_free_cell();
            }
            Part::Regions | Part::Grid => {}
        }
    }

    fn leave_given(&mut self) {
        let row = self.cursor.row;
        self.advance();
        self.has_wrapped = self.cursor.row != row;
    }

    /// Erases what is under the cursor or, as in a line of text, what came before it.
    fn erase(&mut self) {
        if self.pen.tens.take().is_some() {
            return;
        }
        if self.pen.is_down() {
            self.cursor = self.pen.retract().unwrap_or(self.cursor);
            return;
        }
        let draft = &mut self.draft;
        match self.part {
            Part::Givens => {
                if !draft.givens.contains_key(&self.cursor) {
                    let before = draft.size.spots().take_while(|&spot| spot < self.cursor).last();
                    self.cursor = before.unwrap_or(self.cursor);
                }
                draft.givens.remove(&self.cursor);
            }
            Part::Cages => {
                if let Some(index) = draft.cage_at(self.cursor).or(draft.cages.len().checked_sub(1))
                {
                    self.cursor = draft.cages.remove(index).spots()[0];
                }
            }
            Part::Regions => {
                let last = draft.regions.len().checked_sub(1);
                if let Some(index) = draft.region_at(self.cursor).or(last) {
                    self.cursor = draft.regions.remove(index)[0];
                }
            }
            Part::Grid => {}
        }
    }

    fn turn_size(&mut self, steps: usize) {
        let index = Size::ALL.iter().position(|&size| size == self.draft.size).unwrap_or_default();
        self.resize(Size::ALL[(index + steps) % Size::ALL.len()]);
    }

    fn resize(&mut self, size: Size) {
        if size != self.draft.size {
            self.replace(self.draft.resized(size));
        }
    }

    fn turn_diagonals(&mut self, steps: usize) {
        let (diagonals, _) = DIAGONALS[(self.diagonals_index() + steps) % DIAGONALS.len()];
        self.draft.diagonals = diagonals.to_vec();
    }

    /// Which of [`DIAGONALS`] the draft has.
    pub(super) fn diagonals_index(&self) -> usize {
        DIAGONALS.iter().position(|(known, _)| *known == self.draft.diagonals).unwrap_or_default()
    }
}
