//! What is behind the cells and between them: the cursor's light, shades and tints.

use arcade_engine::Spot;
use arcade_sudoku::{Diagram, Digit, Role};
use ratatui::style::{Color, Style};

use super::cells::Painter;
use super::tints::mixed;
use super::{ink, lines};
use crate::tui::look::Look;
use crate::tui::widgets::Canvas;

impl Painter<'_> {
    /// Paints the gaps inside each cage, region or shaded band, and writes the totals.
    pub fn paint_patches(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        lines::join_patches(canvas, self.grid, self.plan, |spots| {
            let first = self.shade(look, spots[0]);
            let is_even = spots.iter().all(|&spot| self.shade(look, spot) == first);
            // Run together, a chain's cells would not show which of them a letter stands on.
            let is_joined = is_even && (self.plan.is_irregular() || self.diagram.is_none());
            first.filter(|_| is_joined).or(self.ground_between(look, spots))
        });
        for &(spot, total) in &self.plan.totals {
            let Some(cell) = self.grid.cell(spot) else { continue };
            lines::draw_total(canvas, cell, &total.to_string(), self.total_style(look, spot));
        }
    }

    fn total_style(&self, look: &Look, spot: Spot) -> Style {
        if self.has_wrong_total(spot) {
            return look.chip(look.bad);
        }
        let ink = if self.is_in_cursors_patch(spot) { look.accent } else { look.text };
        let ground = self.tint(spot).unwrap_or(look.background);
        Style::new().fg(ink).bg(ground).bold()
    }

    /// The background between cells whose own shades do not run together.
    fn ground_between(&self, look: &Look, spots: &[Spot]) -> Option<Color> {
        if self.plan.is_irregular() {
            return self.tint(spots[0]);
        }
        match self.diagram {
            Some(diagram) => ink::of_area(diagram, look)
                .filter(|_| spots.iter().all(|spot| diagram.area.contains(spot))),
            None => {
                spots.iter().all(|&spot| self.shares_cursors_house(spot)).then_some(look.surface)
            }
        }
    }

    /// A cell's background: the cursor's light, or else its shade, or else its tint.
    pub fn ground(&self, look: &Look, spot: Spot) -> Option<Color> {
        let ground = self.shade(look, spot).or(self.tint(spot));
        // Lines alone are a weak cursor among shades.
        let is_cursor = self.cursor == Some(spot) && self.diagram.is_none();
        let is_telling = self.is_faulty(spot) || self.bench.selection.contains(spot);
        let is_lit = is_cursor && !is_telling;
        mixed(look.background, look.accent, 30).filter(|_| is_lit).or(ground)
    }

    /// The background that singles a cell out, for a diagram or for the player's own tools.
    pub fn shade(&self, look: &Look, spot: Spot) -> Option<Color> {
        if let Some(diagram) = self.diagram {
            return self.shade_in_diagram(look, spot, diagram);
        }
        // Among tints, a shade has to be stronger to stand out.
        let is_tinted = self.tint(spot).is_some();
        let vivid = |shade: Color, hue: Color| {
            let is_among_tints = is_tinted && self.plan.is_irregular();
            mixed(shade, hue, 18).filter(|_| is_among_tints).unwrap_or(shade)
        };
        let holds_digit = self.digit.is_some() && self.digit == self.game.digit(spot);
        if self.bench.selection.contains(spot) {
            Some(vivid(look.selection, look.text))
        } else if self.is_faulty(spot) {
            Some(look.bad_tint)
        } else if self.is_filtered(spot) {
            Some(vivid(look.good_tint, look.good))
        } else if holds_digit || self.has_held_note(spot) {
            Some(vivid(look.info_tint, look.info))
        } else {
            (!is_tinted && self.shares_cursors_house(spot)).then_some(look.surface)
        }
    }

    fn shade_in_diagram(&self, look: &Look, spot: Spot, diagram: &Diagram) -> Option<Color> {
        let loses_a_note = Digit::all().any(|digit| self.role(spot, digit) == Some(Role::Remove));
        let is_key_cell = diagram.cells.contains(&spot);
        let is_own = self.shows_own_marks();
        if is_own && self.bench.selection.contains(spot) {
            Some(look.selection)
        } else if is_own && self.is_filtered(spot) {
            Some(look.good_tint)
        } else if diagram.focus.contains(&spot) {
            Some(look.info_tint)
        } else if loses_a_note || (is_key_cell && diagram.mistake) {
            Some(look.bad_tint)
        } else if let Some(shade) = ink::of_set(diagram, spot, look) {
            Some(shade)
        } else if is_key_cell {
            Some(look.good_tint)
        } else {
            ink::of_area(diagram, look).filter(|_| diagram.area.contains(&spot))
        }
    }

    /// The background that a cell has from its cage, region or diagonal.
    fn tint(&self, spot: Spot) -> Option<Color> {
        let is_lit = if self.plan.is_irregular() {
            self.is_in_cursors_patch(spot)
        } else {
            self.shares_cursors_house(spot)
        };
        if is_lit { self.tints.lit(spot) } else { self.tints.faint(spot) }
    }

    fn is_in_cursors_patch(&self, spot: Spot) -> bool {
        let patch = self.cursor.and_then(|cursor| self.plan.patch(cursor));
        self.diagram.is_none() && patch.is_some() && patch == self.plan.patch(spot)
    }

    fn shares_cursors_house(&self, spot: Spot) -> bool {
        self.cursor.is_some_and(|cursor| self.plan.share_a_house(cursor, spot))
    }

    fn has_held_note(&self, spot: Spot) -> bool {
        let noted = self.game.notes(spot) | self.game.corner_notes(spot);
        self.bench.held.is_some_and(|digit| noted.contains(digit))
    }

    /// Whether the cell is highlighted as a pair. With a digit held, only pairs that have it are.
    pub fn is_filtered(&self, spot: Spot) -> bool {
        let is_wanted = self.bench.held.is_none() || self.has_held_note(spot);
        self.bench.shows_pairs && self.game.notes(spot).len() == 2 && is_wanted
    }
}
