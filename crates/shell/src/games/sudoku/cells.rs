//! What is in each cell: its digit or its notes, with the player's colours and a diagram's marks.

use arcade_engine::Spot;
use arcade_sudoku::{Colour, Diagonal, Diagram, Digit, Digits, Role, Sudoku};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::bench::Bench;
use super::notes::{self, Note, Pencilling, Rank, Spill};
use super::plan::Plan;
use super::shapes::middle;
use super::tints::Tints;
use super::{chain, ink};
use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Grid, Weight};

/// The most candidates that a killer's diagram shows in a cell that it does not talk about, and
/// that has no notes of the player's.
const MAX_IDLE_NOTES: usize = 4;

/// All that decides how the cells of one frame look.
pub struct Painter<'a> {
    pub game: &'a Sudoku,
    pub grid: &'a Grid,
    pub plan: &'a Plan,
    pub tints: Tints,
    pub bench: &'a Bench,
    pub cursor: Option<Spot>,
    /// The digit that is highlighted wherever it stands.
    pub digit: Option<Digit>,
    pub diagram: Option<&'a Diagram>,
    /// Whether digits that are not the solution's are marked.
    pub is_checked: bool,
}

impl Painter<'_> {
    /// Where the notes go that do not fit a cell: on the line below, unless the lines matter.
    fn spill(&self, cell: Rect, ground: Style) -> Option<Spill> {
        let area = Rect { y: cell.bottom(), height: 1, ..cell };
        let has_line = self.grid.shape.y.gap > 0 && !self.plan.is_irregular();
        has_line.then_some(Spill { area, ground })
    }

    /// Whether a cell has more notes than it can show.
    pub fn is_crowded(&self, spot: Spot, cell: Rect) -> bool {
        let has_slots = cell.height > 1;
        let has_spill = self.spill(cell, Style::new()).is_some();
        let is_empty = self.shown_digit(spot).is_none();
        is_empty && !has_slots && !has_spill && self.shown_notes(spot).len() > cell.width.into()
    }

    /// Paints a cell. Its notes may run on to the line below, so the lines must be drawn already.
    pub fn paint(&self, canvas: &mut Canvas, spot: Spot, cell: Rect) {
        let look = canvas.look;
        let shade = self.shade(look, spot);
        let ground = self.ground(look, spot);
        // For want of lines between them, cells are told apart by shades.
        let is_dark = self.grid.shape.x.gap == 0 && (spot.row + spot.column) % 2 == 1;
        canvas.fill(cell, ground.unwrap_or(if is_dark { look.bar } else { look.background }));
        // Where a hint marks a cell's candidates, a line under all of it would hide which.
        let is_marked = self.is_marked(spot);
        let is_picked_out = self.diagram.is_some() || self.is_filtered(spot);
        if look.is_flat() && shade.is_some() && is_picked_out && !is_marked {
            canvas
                .tint(Rect { y: cell.bottom() - 1, height: 1, ..cell }, Style::new().underlined());
        }
        let paint = self.colour(spot).map(|colour| ink::of_colour(colour, look).not_bold());
        canvas.tint(cell, paint.unwrap_or_default());
        let placed = Digit::all().find(|&digit| self.role(spot, digit) == Some(Role::Place));
        match (self.shown_digit(spot), placed) {
            (None, Some(digit)) => {
                canvas.centre(cell, &format!("={digit}="), ink::of_role(Role::Place, look))
            }
            (Some(digit), _) => self.paint_digit(canvas, spot, cell, digit, paint),
            (None, None) => {
                let ground = paint.unwrap_or(Style::new().bg(ground.unwrap_or(look.surface)));
                let spill = self.spill(cell, ground);
                // With no line between them, the notes of two marked cells would read as one.
                let next = Spot::new(spot.row, spot.column + 1);
                let touches = self.grid.shape.x.gap == 0
                    && !next.column.is_multiple_of(self.plan.size.box_width());
                let margin = u16::from(touches && is_marked && self.is_marked(next));
                let cell = Rect { width: cell.width - margin, ..cell };
                let pencilling = self.pencilling(look, spot, paint);
                // A cage has no lines inside it to count its cells by, and a region faint ones.
                if self.plan.is_irregular()
                    && pencilling.notes.is_empty()
                    && pencilling.corner.is_empty()
                {
                    canvas.centre(cell, "·", look.frame);
                }
                notes::draw(canvas, self.beside_diagonals(spot, cell), &pencilling, spill);
            }
        }
        let diagram = self.diagram.filter(|diagram| diagram.cells.contains(&spot) && !is_marked);
        if let Some(style) = diagram.and_then(|diagram| ink::of_key_cells(diagram, look)) {
            canvas.tint(cell, style);
        }
    }

    /// The part of a low cell that its notes may fill, where only a stroke shows its diagonal.
    fn beside_diagonals(&self, spot: Spot, mut cell: Rect) -> Rect {
        let count = self.shown_notes(spot).len() + self.game.corner_notes(spot).len();
        let reaches_a_side = count + 2 > cell.width.into();
        let can_spare = cell.width > 3 || self.spill(cell, Style::new()).is_some();
        // A chain's letters and arrows need the room more.
        let has_chain = self.diagram.is_some_and(|diagram| !diagram.links.is_empty());
        let is_tinted = self.tints.faint(spot).is_some();
        if cell.height > 1 || !reaches_a_side || !can_spare || has_chain || is_tinted {
            return cell;
        }
        for diagonal in self.plan.diagonals_at(spot) {
            cell.x += u16::from(diagonal == Diagonal::Falling);
            cell.width = cell.width.saturating_sub(1);
        }
        cell
    }

    pub fn role(&self, spot: Spot, digit: Digit) -> Option<Role> {
        let mark =
            self.diagram?.candidates.iter().rfind(|mark| mark.spot == spot && mark.digit == digit);
        mark.map(|mark| mark.role)
    }

    fn is_marked(&self, spot: Spot) -> bool {
        Digit::all().any(|digit| self.role(spot, digit).is_some())
    }

    /// The candidates that a diagram reasons from, or else the player's notes.
    pub fn shown_notes(&self, spot: Spot) -> Digits {
        match self.reasoned(spot) {
            Some(digits) if self.is_clutter(spot, digits) => Digits::default(),
            Some(digits) => digits,
            None => self.game.notes(spot),
        }
    }

    /// Whether candidates would only crowd a diagram. Early in a killer, most cells have nearly all.
    fn is_clutter(&self, spot: Spot, candidates: Digits) -> bool {
        let is_part =
            |diagram: &Diagram| diagram.area.contains(&spot) || diagram.cells.contains(&spot);
        let is_idle = !self.diagram.is_some_and(is_part) && !self.is_marked(spot);
        let is_unwritten = self.game.notes(spot).is_empty();
        self.plan.has_cages && is_idle && is_unwritten && candidates.len() > MAX_IDLE_NOTES
    }

    /// The candidates that the diagram reasons from, if it has any.
    pub fn reasoned(&self, spot: Spot) -> Option<Digits> {
        self.diagram?.notes.as_ref()?.get(spot.row * 9 + spot.column).copied()
    }

    fn shown_digit(&self, spot: Spot) -> Option<Digit> {
        let supposed =
            self.diagram.and_then(|diagram| diagram.digits.iter().find(|(at, _)| *at == spot));
        let is_open = self.reasoned(spot).is_some_and(|notes| !notes.is_empty());
        supposed.map(|&(_, digit)| digit).or(self.game.digit(spot)).filter(|_| !is_open)
    }

    /// Whether the player's colours and highlights show. They would be taken for a diagram's, and
    /// so make way for any that does more than say where to look.
    pub fn shows_own_marks(&self) -> bool {
        self.diagram.is_none_or(|diagram| ink::is_only_area(diagram) && diagram.notes.is_none())
    }

    fn colour(&self, spot: Spot) -> Option<Colour> {
        self.game.colour(spot).filter(|_| self.shows_own_marks())
    }

    /// Whether a digit clashes with one that is on show. A diagram may leave wrong digits out.
    fn clashes(&self, spot: Spot) -> bool {
        let has_rival =
            self.game.clash(spot).is_some_and(|rival| self.shown_digit(rival).is_some());
        has_rival || (self.game.digit(spot).is_some() && self.has_wrong_total(spot))
    }

    /// Whether the digits of a cell's cage miss its total, and are all on show.
    pub fn has_wrong_total(&self, spot: Spot) -> bool {
        let is_shown = |spot: Spot| self.shown_digit(spot) == self.game.digit(spot);
        let cage = self.game.geometry().cage(spot);
        self.game.has_wrong_total(spot)
            && cage.is_some_and(|cage| cage.spots().into_iter().all(is_shown))
    }

    pub fn is_faulty(&self, spot: Spot) -> bool {
        self.clashes(spot) || (self.is_checked && self.game.is_wrong(spot))
    }

    fn paint_digit(
        &self,
        canvas: &mut Canvas,
        spot: Spot,
        cell: Rect,
        digit: Digit,
        paint: Option<Style>,
    ) {
        let look = canvas.look;
        let game = self.game;
        let mut style = match (game.is_given(spot), game.is_on_trial(spot)) {
            (true, _) => Style::new().bold(),
            (_, true) => Style::new().fg(look.accent),
            _ => Style::new().fg(look.info),
        };
        if self.digit == Some(digit) && self.diagram.is_none() && look.is_flat() {
            style = style.underlined();
        }
        let (mark, style) = match self.role(spot, digit) {
            Some(Role::Remove) => ("✗", look.chip(look.bad)),
            Some(_) => ("", style.fg(look.good).underlined()),
            None if self.clashes(spot) => ("!", style.fg(look.bad)),
            None if self.is_faulty(spot) => ("✗", style.fg(look.bad)),
            None if game.is_on_trial(spot) => ("?", style),
            None => ("", style),
        };
        let style = paint.map_or(style, |paint| Style { fg: paint.fg, ..style });
        canvas.put(cell.x, cell.y, ink::initial(self.colour(spot), look), Style::new());
        let weight = if game.is_given(spot) { Weight::Heavy } else { Weight::Light };
        draw_digit(canvas, cell, digit, mark, weight, style);
    }

    fn pencilling(&self, look: &Look, spot: Spot, paint: Option<Style>) -> Pencilling {
        let is_shown = |&digit: &Digit| {
            self.shown_notes(spot).contains(digit) || self.role(spot, digit).is_some()
        };
        let note = |digit, plain: Style| self.note(look, spot, digit, paint, plain);
        let corner = self.game.corner_notes(spot).iter().filter(|_| self.shows_own_marks());
        let letter =
            self.diagram.and_then(|diagram| chain::tag(diagram, spot, self.grid, self.plan, look));
        let tag = letter.unwrap_or_else(|| Span::raw(ink::initial(self.colour(spot), look)));
        Pencilling {
            size: self.plan.size,
            is_selective: self.plan.is_irregular(),
            tag,
            corner: corner.map(|digit| note(digit, Style::new().fg(look.info).italic())).collect(),
            notes: Digit::all()
                .filter(is_shown)
                .map(|digit| note(digit, look.dim.into()))
                .collect(),
        }
    }

    fn note(
        &self,
        look: &Look,
        spot: Spot,
        digit: Digit,
        paint: Option<Style>,
        plain: Style,
    ) -> Note {
        let is_own = self.shows_own_marks();
        let on_paint = |style: Style| paint.map_or(style, |paint| Style { fg: paint.fg, ..style });
        let role = self.role(spot, digit);
        let (suffix, style) = if let Some(role) = role {
            ("", ink::of_role(role, look))
        } else if is_own && self.game.clashing_notes(spot).contains(digit) {
            let sign = if look.is_flat() { "!" } else { "" };
            (sign, Style::new().fg(look.bad).bg(look.bad_tint).crossed_out())
        } else if let Some(colour) = self.game.note_colour(spot, digit).filter(|_| is_own) {
            (ink::initial(Some(colour), look), ink::of_colour(colour, look))
        } else if is_own && self.digit == Some(digit) {
            ("", on_paint(Style::new().fg(look.accent).bold().underlined()))
        } else {
            ("", on_paint(plain))
        };
        let is_subject = self
            .diagram
            .is_some_and(|diagram| diagram.subject.contains(digit) && diagram.area.contains(&spot));
        let rank = match role {
            Some(Role::Remove) => Rank::Removed,
            Some(_) => Rank::Marked,
            None if is_subject || style != on_paint(plain) => Rank::Topical,
            None => Rank::Plain,
        };
        Note {
            digit,
            suffix,
            style,
            rank,
            is_full_size: role.is_some_and(|role| !ink::is_small(role, look)),
        }
    }
}

/// Draws a digit with a mark after it, in large strokes where the cell has room.
pub fn draw_digit(
    canvas: &mut Canvas,
    cell: Rect,
    digit: Digit,
    mark: &str,
    weight: Weight,
    style: Style,
) {
    let Position { x, y } = middle(cell);
    let number = digit.get().into();
    if !canvas.look.is_flat() && canvas.large_number(cell, number, weight, style.not_underlined()) {
        canvas.put(x + 2, y, mark, style);
    } else {
        canvas.put(x, y, &format!("{digit}{mark}"), style);
    }
}
