//! The grid with its pad.

use std::time::Duration;

use arcade_engine::{Game, Spot};
use arcade_sudoku::{Diagram, Digit, Move, Settings, Sudoku};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};

use super::bench::{Bench, InputMode};
use super::cells::Painter;
use super::options::*;
use super::plan::Plan;
use super::tints::Tints;
use super::{chain, ink, lines, notes, pad, picker, shapes, sums};
use crate::keys::{Action, Binding};
use crate::tui::look::Look;
use crate::tui::screens::Screen;
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Grid, Input, Message, Panel, Shape, Swatch, Tone};

#[derive(Default)]
pub struct SudokuView {
    pub(super) cursor: Spot,
    /// Whether the cursor has been put on a move.
    pub(super) has_followed: bool,
    pub(super) bench: Bench,
    /// The digit that was typed last, which stays highlighted over empty cells.
    pub(super) typed: Option<Digit>,
    /// Whether the last key wrote a cell's first note.
    pub(super) has_just_noted: bool,
    /// Whether a second click has opened the strip of digits.
    pub(super) is_picking: bool,
    /// Whether the footer offers to return to a bookmark.
    pub(super) has_bookmark: bool,
    pub(super) can_finish: bool,
    pub(super) is_asked_to_erase: bool,
    /// Whether a board that scrolls shows the diagram, and not the cursor.
    pub(super) follows_diagram: bool,
    /// The columns that the board had to choose its size in, which are the title bar's too.
    pub(super) room_width: u16,
    pub(super) grid: Grid,
    pub(super) plan: Plan,
}

fn shape(plan: &Plan, room: Size) -> Shape {
    let spare = match room.width {
        ..63 => 0,
        // A small grid grows until only an explanation fits beside it.
        _ if plan.size.side() < 9 => 24,
        _ => 6,
    };
    shapes::shape(plan, room, spare)
}

/// The cell that matters most in a diagram.
fn centre_of(diagram: &Diagram) -> Option<Spot> {
    let marked = diagram.candidates.last().map(|mark| mark.spot);
    let in_area = diagram.area.get(diagram.area.len() / 2).copied();
    diagram.focus.first().or(diagram.cells.first()).copied().or(marked).or(in_area)
}

impl SudokuView {
    /// Takes a game's outlines, and keeps the cursor inside them. The next game may be smaller.
    pub(super) fn fit(&mut self, game: &Sudoku) {
        let plan = Plan::of(game.geometry());
        if plan.size != self.plan.size {
            self.bench = Bench { mode: self.bench.mode, ..Bench::default() };
        }
        let last = plan.size.side() - 1;
        self.cursor = Spot::new(self.cursor.row.min(last), self.cursor.column.min(last));
        self.plan = plan;
    }

    pub(super) fn painter<'a>(&'a self, scene: &Scene<'a, Sudoku>) -> Painter<'a> {
        let game = scene.game;
        let is_playing = scene.is_live;
        Painter {
            game,
            grid: &self.grid,
            plan: &self.plan,
            tints: Tints::default(),
            bench: &self.bench,
            cursor: is_playing.then_some(self.cursor),
            digit: self
                .bench
                .held
                .or(game.digit(self.cursor))
                .or(self.typed)
                .filter(|_| is_playing),
            diagram: scene.diagram,
            is_checked: !is_playing || scene.options.is_on(&CHECK),
        }
    }

    /// Draws the selection and the cursor, whose brackets and colour say what a digit key writes.
    fn draw_cursor(&self, canvas: &mut Canvas, diagram: Option<&Diagram>) {
        let look = canvas.look;
        let selected = self.bench.selection.spots();
        for (spot, cell) in self.grid.cells().filter(|(spot, _)| selected.contains(spot)) {
            // Neighbours share one pair of brackets.
            let is_selected = |column| selected.contains(&Spot::new(spot.row, column));
            let left = if is_selected(spot.column.wrapping_sub(1)) { " " } else { "(" };
            let right = if is_selected(spot.column + 1) { " " } else { ")" };
            // Brackets hide the lines of cages and regions, so they are only for want of a shade.
            if look.is_flat() || !self.plan.is_irregular() {
                self.bracket(canvas, cell, [left, right], look.good);
            }
        }
        let Some(cell) = self.grid.cell(self.cursor) else { return };
        canvas.rest_cursor(shapes::middle(cell));
        let (brackets, color) = match self.bench.mode {
            InputMode::Digit => (["[", "]"], look.accent),
            InputMode::Note => (["{", "}"], look.info),
            InputMode::CornerNote => (["<", ">"], look.info),
            InputMode::Paint(colour) => {
                (["/", "/"], ink::of_colour(colour, look).bg.unwrap_or(look.text))
            }
        };
        if self.plan.is_irregular() {
            if self.bench.mode != InputMode::Digit && look.is_flat() {
                self.bracket(canvas, cell, brackets, color);
            }
            return lines::light_sides(canvas, cell, color);
        }
        // A frame would be taken for a part of a chain's arrows.
        let has_arrows = diagram.is_some_and(|diagram| !diagram.links.is_empty());
        let is_framed = self.grid.shape.y.gap > 0 && look.unicode && !has_arrows;
        if is_framed {
            lines::frame(canvas, &self.plan, self.cursor, cell, color);
        }
        if !is_framed || self.bench.mode != InputMode::Digit {
            self.bracket(canvas, cell, brackets, color);
        }
    }

    fn bracket(&self, canvas: &mut Canvas, cell: Rect, [left, right]: [&str; 2], color: Color) {
        if self.grid.shape.x.gap == 0 {
            return canvas.tint(cell, canvas.look.chip(color));
        }
        let style = Style::new().fg(color).bold();
        let y = cell.y + cell.height / 2;
        canvas.put(cell.x - 1, y, left, style);
        canvas.put(cell.right(), y, right, style);
    }

    fn draw_sums(&self, canvas: &mut Canvas, panel: &mut Panel, rows: u16, game: &Sudoku) {
        // A heading alone would say nothing.
        if rows > 1
            && let Some(area) = panel.take(rows)
        {
            sums::draw(canvas, area, game, self.cursor, self.bench.selection.spots());
        }
    }

    /// The cursor's cell with all of its notes, some of which the cell may have no room for.
    fn cell_in_words(&self, scene: &Scene<Sudoku>) -> String {
        let notes = self.painter(scene).shown_notes(self.cursor);
        let corner = scene.game.corner_notes(self.cursor);
        let corner = if corner.is_empty() { String::new() } else { format!(" ^{corner}") };
        format!("{} {notes}{corner}", self.cursor).trim_end().into()
    }
}

impl View for SudokuView {
    type Game = Sudoku;

    const PANEL: (u16, u16) = (5, pad::WIDE);
    const PAD_ROWS: u16 = 6;

    fn size(game: &Sudoku, room: Size) -> Size {
        shape(&Plan::of(game.geometry()), room).size()
    }

    fn lay_out(&mut self, room: Size, area: Rect, scene: &Scene<Sudoku>) {
        self.fit(scene.game);
        let centre = scene.diagram.filter(|_| self.follows_diagram).and_then(centre_of);
        self.grid.lay(area, shape(&self.plan, room), centre.unwrap_or(self.cursor), 1);
        self.room_width = room.width;
        self.has_bookmark = scene.game.has_bookmark();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene<Sudoku>) {
        let mut painter = self.painter(scene);
        // Tints would be taken for a diagram's shades.
        if scene.diagram.is_none() {
            painter.tints = Tints::of(&self.plan, canvas.look);
        }
        let is_tinted = painter.tints.are_shown();
        // On a board that is only read, it would be taken for a mark unless it shows a move.
        let has_cursor = !scene.game.is_over() && (scene.is_live || self.has_followed);
        lines::draw(canvas, &self.grid, &self.plan, is_tinted);
        painter.paint_patches(canvas);
        if has_cursor && self.grid.shape.x.gap > 0 {
            self.draw_cursor(canvas, scene.diagram);
        }
        if let Some(diagram) = scene.diagram {
            chain::draw_arrows(canvas, &self.grid, &self.plan, diagram);
        }
        self.grid.draw_labels(canvas, area);
        for (spot, cell) in self.grid.cells() {
            painter.paint(canvas, spot, cell);
        }
        if !is_tinted {
            lines::draw_diagonals(canvas, &self.grid, &self.plan);
        }
        lines::underline_walls(canvas, &self.grid, &self.plan);
        if let Some(diagram) = scene.diagram {
            chain::draw_letters(canvas, &self.grid, &self.plan, diagram);
        }
        // With no lines to stand on, the cursor goes over its cell.
        if has_cursor && self.grid.shape.x.gap == 0 {
            self.draw_cursor(canvas, scene.diagram);
        }
        if self.is_picking && scene.is_live {
            picker::draw(canvas, &self.grid, area, self.cursor);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: &mut Panel, scene: &Scene<Sudoku>) {
        if !scene.is_live {
            return;
        }
        let bench_rows = if self.bench.is_open { pad::BENCH_ROWS } else { 0 };
        // Under a lesson's task, the sums leave the pad only its digits.
        let pad_rows = if panel.is_roomy() { pad::ROWS - sums::ROWS } else { pad::DIGIT_ROWS };
        let sums_rows = panel.rows_left().saturating_sub(pad_rows + bench_rows).min(sums::ROWS);
        let has_sums = self.plan.has_cages && panel.width() >= pad::WIDE && sums_rows > 1;
        if has_sums {
            self.draw_sums(canvas, panel, sums_rows, scene.game);
        }
        pad::draw(canvas, panel, scene.game, &self.bench);
        // In a small window the pad comes first.
        if self.plan.has_cages && !has_sums && panel.width() >= sums::MIN_WIDTH {
            self.draw_sums(canvas, panel, panel.rows_left(), scene.game);
        }
        if let Some(row) = panel.take(1).filter(|row| row.width >= pad::WIDE) {
            let mut words = self.cell_in_words(scene);
            // With no notes to list, there is room to say what the cell's name means.
            if words == self.cursor.to_string() {
                words += &format!(": row {} col {}", self.cursor.row + 1, self.cursor.column + 1);
            }
            canvas.line(row, words.fg(canvas.look.dim));
            panel.best(canvas, scene.best);
        }
    }

    fn headline(&self, scene: &Scene<Sudoku>) -> String {
        if !scene.is_live {
            return String::new();
        }
        let cell = self.cell_in_words(scene);
        if !self.plan.has_cages {
            return cell;
        }
        let selection = self.bench.selection.spots();
        sums::headline(scene.game, cell, self.cursor, selection, self.room_width)
    }

    fn legend(_: &Self::Game, diagram: &Diagram, look: &Look) -> Vec<Swatch> {
        ink::legend(diagram, look)
    }

    fn board_legend(&self, scene: &Scene<Sudoku>, look: &Look) -> Vec<Swatch> {
        // In a small window the legend would cost a page of the explanation.
        if self.grid.shape.x.cell <= 3 {
            return Vec::new();
        }
        let mut swatches = match scene.diagram {
            Some(diagram) => chain::legend(&self.grid, &self.plan, diagram, look),
            None => Vec::new(),
        };
        let painter = self.painter(scene);
        if self.grid.cells().any(|(spot, cell)| painter.is_crowded(spot, cell)) {
            swatches.push(notes::legend(self.plan.is_irregular(), look));
        }
        swatches
    }

    fn preview(canvas: &mut Canvas, area: Rect, settings: &Settings) {
        super::preview::draw(canvas, area, settings.kind());
    }

    const ACTIONS: &[Action] = &[
        NOTES,
        FILL_NOTES,
        BENCH,
        CORNER_NOTES,
        COLOUR,
        OTHER_COLOUR,
        SELECT,
        HIGHLIGHT,
        PAIRS,
        DIGIT_FIRST,
        BOOKMARK,
        RETURN,
        FINISH,
    ];

    fn keys(&self) -> Vec<Binding> {
        self.bindings()
    }

    fn handle(&mut self, input: &Input, scene: &Scene<Sudoku>) -> Option<Move> {
        self.take_input(input, scene)
    }

    fn can_cancel(&self) -> bool {
        self.is_picking || self.bench.is_busy()
    }

    fn cancel(&mut self) {
        if self.is_picking {
            self.is_picking = false;
        } else {
            self.bench.put_down();
        }
    }

    fn cursor(&self) -> Option<Spot> {
        Some(self.cursor)
    }

    /// Makes a digit's key take a note off, where the answer does.
    fn expect(&mut self, game: &Sudoku, answer: &Move) {
        self.is_asked_to_erase = answer.spot().is_some_and(|spot| *answer == Move::erase(spot));
        let mut after = game.clone();
        let is_legal = after.play(answer).is_ok();
        let mut spots = game.geometry().size().spots();
        if is_legal && spots.all(|spot| game.digit(spot) == after.digit(spot)) {
            self.bench.mode = InputMode::Note;
        }
    }

    fn follow(&mut self, action: &Move) {
        self.has_followed = true;
        if self.bench.selection.is_empty() {
            self.cursor = action.spot().unwrap_or(self.cursor);
        }
    }

    fn look_at(&mut self, _: &Diagram) {
        self.follows_diagram = true;
    }

    fn moved(
        &mut self,
        before: &Sudoku,
        action: &Move,
        game: &Sudoku,
        _: Duration,
    ) -> Option<Message> {
        // During a trial the offer would tell the player how it comes out.
        self.can_finish =
            !game.has_bookmark() && game.has_only_singles_left() && !game.needs_only_singles();
        let is_full = game.geometry().size().spots().all(|spot| game.digit(spot).is_some());
        let is_new = |&spot: &Spot| game.digit(spot) != before.digit(spot);
        if game.bookmark_count() != before.bookmark_count() {
            return Some(Message::plain(before.describe(action, game)));
        }
        let breaks_a_rule = |&spot: &Spot| {
            game.clash(spot).is_some() || (game.digit(spot).is_some() && game.has_wrong_total(spot))
        };
        let text = match action.spot().filter(is_new).filter(breaks_a_rule) {
            Some(_) => before.describe(action, game),
            None if is_full && !game.is_over() => {
                "The grid is full, but the digits marked ! clash. A hint finds the wrong one."
                    .into()
            }
            None => return None,
        };
        Some(Message::new(Tone::Bad, "!", text))
    }

    fn jumped(&mut self) {
        self.can_finish = false;
    }

    fn editor(first_row: &str) -> Option<Box<dyn Screen>> {
        super::editor::editor(first_row)
    }
}
