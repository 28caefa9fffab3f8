//! From keys and the mouse to moves.

use arcade_engine::Spot;
use arcade_sudoku::{Digit, Move, Sudoku};
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::bench::{InputMode, Selection};
use super::options::*;
use super::view::SudokuView;
use super::{notes, shapes};
use crate::keys::action::{ARROWS, CHOOSE, DIGITS, ERASE, JUMPS, LEAPS};
use crate::keys::{Action, Binding};
use crate::tui::view::{MOVING, Scene};
use crate::tui::widgets::Input;

impl SudokuView {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let digit_keys = &DIGITS[..self.plan.size.side()];
        let bench = &self.bench;
        let digits = match bench.mode {
            _ if bench.is_choosing => "highlight",
            _ if bench.is_digit_first => "pick",
            InputMode::Paint(_) => "paint note",
            mode => mode.name(),
        };
        let is_painting = matches!(bench.mode, InputMode::Paint(_));
        let has_digit = bench.is_digit_first && bench.held.is_some();
        let other = if bench.mode == InputMode::Note { "digits" } else { "notes" };
        vec![
            Binding::new(&ARROWS, "Move the cursor; or click a cell"),
            Binding::new(digit_keys, "Enter a digit or a note; or click the pad, or a cell twice")
                .footer(digits),
            Binding::new(&[NOTES], "Switch between digits and notes")
                .footer_if(!is_painting, other),
            Binding::new(&[CHOOSE], "Place a cell's last note; or else the same switch")
                .footer_if(has_digit || is_painting, bench.mode.name()),
            Binding::new(&[FILL_NOTES], "Fill in all the notes"),
            Binding::new(&[ERASE], "Erase the digit, or else the notes")
                .footer_if(self.is_asked_to_erase, "erase"),
            Binding::new(&LEAPS, "Move by a box").under(MOVING),
            Binding::new(&JUMPS, "Jump to an edge").under(MOVING),
            Binding::new(&[BENCH], "Show or hide the list of these tools").under("Tools"),
            Binding::new(&[HIGHLIGHT], "Then a digit: keep it highlighted. Twice: none")
                .under("Tools")
                .footer_if(bench.is_choosing, "none"),
            Binding::new(&[PAIRS], "Highlight the cells with two notes").under("Tools"),
            Binding::new(&[DIGIT_FIRST], "Digit first: pick it, then Enter or click each cell")
                .under("Tools")
                .footer_if(bench.is_digit_first, "cell first"),
            Binding::new(&[SELECT], "Select cells for one edit; or drag over them")
                .under("Tools")
                .footer_if(!bench.selection.is_empty(), "select"),
            Binding::new(&[CORNER_NOTES], "Switch between digits and corner notes")
                .under("Tools")
                .footer_if(bench.mode == InputMode::CornerNote, "digits"),
            Binding::new(&[COLOUR], "Next colour: Enter paints a cell, erase clears all")
                .under("Tools")
                .footer_if(is_painting, "next"),
            Binding::new(&[OTHER_COLOUR], "Alternate blue and green, or yellow and purple")
                .under("Tools")
                .footer_if(is_painting, "other"),
            Binding::new(&[BOOKMARK], "Set a bookmark, before a trial").under("Tools"),
            Binding::new(&[RETURN], "Return to the bookmark")
                .under("Tools")
                .footer_if(self.has_bookmark, "return"),
            Binding::new(&[FINISH], "Finish, when only singles are left")
                .under("Tools")
                .footer_if(self.can_finish, "finish"),
        ]
    }

    pub(super) fn take_input(&mut self, input: &Input, scene: &Scene<Sudoku>) -> Option<Move> {
        self.fit(scene.game);
        match input {
            Input::Action(action) => self.act(*action, scene),
            Input::Mouse(mouse) => self.point(mouse, scene),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, scene: &Scene<Sudoku>) -> Option<Move> {
        self.is_picking = false;
        let bench = &mut self.bench;
        let is_choosing = std::mem::take(&mut bench.is_choosing);
        let has_just_noted = std::mem::take(&mut self.has_just_noted);
        if let Some(digit) = action.digit().and_then(Digit::new) {
            // The game says why a small grid has no such digit.
            let is_too_large = !self.plan.size.digits().contains(digit);
            if is_too_large || (!is_choosing && !bench.is_digit_first) {
                return Some(self.write(digit, scene));
            }
            bench.held = Some(digit);
            return None;
        }
        match action {
            CHOOSE => return self.choose(has_just_noted, scene),
            ERASE if matches!(bench.mode, InputMode::Paint(_)) => {
                return Some(Move::clear_colours());
            }
            ERASE => return Some(self.spread(Move::erase(self.cursor))),
            FILL_NOTES => return Some(Move::fill_notes()),
            BOOKMARK => return Some(Move::bookmark()),
            RETURN => return Some(Move::return_to_bookmark()),
            FINISH => return Some(Move::finish()),
            NOTES => bench.mode = bench.mode.switched(InputMode::Note),
            CORNER_NOTES => bench.mode = bench.mode.switched(InputMode::CornerNote),
            COLOUR => bench.mode = bench.mode.next_colour(),
            OTHER_COLOUR => bench.mode = bench.mode.other_colour(),
            SELECT => bench.selection.toggle(self.cursor),
            HIGHLIGHT if is_choosing => bench.held = None,
            HIGHLIGHT => bench.is_choosing = true,
            PAIRS => bench.shows_pairs = !bench.shows_pairs,
            DIGIT_FIRST => bench.is_digit_first = !bench.is_digit_first,
            BENCH => bench.is_open = !bench.is_open,
            _ => {
                self.cursor = shapes::steered(self.cursor, action, &self.grid, &self.plan)?;
                self.follows_diagram = false;
                bench.selection.clear_if_used();
            }
        }
        None
    }

    /// What Enter does. It leaves a note that was just typed, since many go out of notes that way.
    fn choose(&mut self, has_just_noted: bool, scene: &Scene<Sudoku>) -> Option<Move> {
        if let Some(action) = self.stamp(scene) {
            return Some(action);
        }
        let notes = scene.game.notes(self.cursor);
        let last_note = notes.iter().next().filter(|_| notes.len() == 1 && !has_just_noted);
        if let Some(digit) = last_note {
            return Some(Move::place(self.cursor, digit, scene.options.is_on(&CLEAR_NOTES)));
        }
        self.bench.mode = self.bench.mode.switched(InputMode::Note);
        None
    }

    /// Uses the digit or the colour that is in hand, if there is one.
    fn stamp(&mut self, scene: &Scene<Sudoku>) -> Option<Move> {
        let held = self.bench.held.filter(|_| self.bench.is_digit_first);
        let is_there = held == scene.game.digit(self.cursor) && self.bench.selection.is_empty();
        match (held, self.bench.mode) {
            (Some(_), InputMode::Digit) if is_there => Some(Move::erase(self.cursor)),
            (Some(digit), _) => Some(self.write(digit, scene)),
            (None, InputMode::Paint(colour)) => {
                Some(self.spread(Move::paint(self.cursor, None, colour)))
            }
            (None, _) => None,
        }
    }

    fn write(&mut self, digit: Digit, scene: &Scene<Sudoku>) -> Move {
        let cursor = self.cursor;
        self.typed = Some(digit);
        self.has_just_noted = scene.game.notes(cursor).is_empty();
        let action = match self.bench.mode {
            InputMode::Digit => Move::place(cursor, digit, scene.options.is_on(&CLEAR_NOTES)),
            InputMode::Note => return self.toggle_note(digit, scene),
            InputMode::CornerNote => Move::corner_note(cursor, digit),
            InputMode::Paint(colour) => Move::paint(cursor, Some(digit), colour),
        };
        self.spread(action)
    }

    /// Toggles a note. One that a hint shows comes off, whether or not the player had written it.
    fn toggle_note(&mut self, digit: Digit, scene: &Scene<Sudoku>) -> Move {
        let painter = self.painter(scene);
        let is_shown = |&spot: &Spot| painter.reasoned(spot).is_some_and(|all| all.contains(digit));
        let selected = self.bench.selection.spots();
        if selected.iter().any(is_shown) || (selected.is_empty() && is_shown(&self.cursor)) {
            return scene.game.with_notes(self.spread(Move::rule_out(self.cursor, digit)));
        }
        self.spread(Move::note(self.cursor, digit))
    }

    /// The move for every selected cell, if there are any.
    fn spread(&mut self, action: Move) -> Move {
        self.bench.selection.mark_used();
        action.across(self.bench.selection.spots())
    }

    fn point(&mut self, mouse: &MouseEvent, scene: &Scene<Sudoku>) -> Option<Move> {
        let spot = self.grid.spot_at(mouse)?;
        let adds = mouse.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::SHIFT);
        match mouse.kind {
            MouseEventKind::Drag(MouseButton::Left) if spot != self.cursor => {
                self.is_picking = false;
                self.bench.selection.add(self.cursor);
                self.bench.selection.add(spot);
                self.cursor = spot;
            }
            MouseEventKind::Down(MouseButton::Left) if adds => {
                self.cursor = spot;
                self.bench.selection.toggle(spot);
            }
            MouseEventKind::Down(button) => return self.click(spot, button, mouse, scene),
            _ => {}
        }
        None
    }

    /// What a click on a cell does. A first only moves the cursor, unless something is in hand.
    fn click(
        &mut self,
        spot: Spot,
        button: MouseButton,
        mouse: &MouseEvent,
        scene: &Scene<Sudoku>,
    ) -> Option<Move> {
        let is_second = self.cursor == spot;
        self.cursor = spot;
        let was_picking = std::mem::take(&mut self.is_picking);
        self.bench.selection = Selection::default();
        self.has_just_noted = false;
        let position = Position::new(mouse.column, mouse.row);
        let slot = notes::digit_at(self.grid.cell(spot)?, self.plan.size, position);
        let slot = slot.filter(|_| scene.game.digit(spot).is_none());
        let note = slot.filter(|&digit| self.painter(scene).shown_notes(spot).contains(digit));
        match (button, self.bench.mode, note) {
            (MouseButton::Right, _, Some(digit)) => Some(self.toggle_note(digit, scene)),
            (MouseButton::Right, mode, None) => {
                self.bench.mode = mode.switched(InputMode::Note);
                None
            }
            (MouseButton::Middle, ..) => None,
            (_, InputMode::Paint(_), Some(digit)) => Some(self.write(digit, scene)),
            (_, InputMode::Paint(_), None) => self.stamp(scene),
            _ if self.bench.is_digit_first => self.stamp(scene),
            _ if !is_second => None,
            (_, mode, _) => {
                let digit = if mode == InputMode::Digit { note } else { slot };
                self.is_picking = digit.is_none() && !was_picking && !scene.game.is_given(spot);
                Some(self.write(digit?, scene))
            }
        }
    }
}
