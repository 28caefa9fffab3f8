//! The editor's look: the grid, a panel that says how to type each part, and the verdict.

use arcade_engine::{Spot, capitalised, counted};
use arcade_sudoku::{Cage, Sudoku};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::edits::DIAGONALS;
use super::verdict::Verdict;
use super::{Editor, Part};
use crate::game::Hosted;
use crate::games::sudoku::tints::Tints;
use crate::games::sudoku::{cells, lines, shapes};
use crate::tui::widgets::{Canvas, Input, Message, Page, Panel, Tone, Weight, centred};

const PANEL_WIDTH: u16 = 19;
const PANEL_GAP: u16 = 2;

impl Editor {
    pub(super) fn arrange(&mut self, area: Rect) {
        self.plan = self.draft.plan();
        let mut cages = self.draft.cages.clone();
        let mut regions = self.draft.regions.clone();
        match self.part {
            Part::Cages => {
                cages.extend(Cage::new(self.draft.size, &self.pen.stroke, None));
                self.plan.set_cages(&cages);
            }
            Part::Regions => {
                regions.push(self.pen.stroke.clone());
                self.plan.set_regions(&regions);
            }
            Part::Givens | Part::Grid => {}
        }

        let body = Page::of(area).body;
        let side = if body.width >= 78 && body.height >= 12 { PANEL_GAP + PANEL_WIDTH } else { 0 };
        let shape = shapes::shape(&self.plan, body.as_size(), side);
        let board = shape.size();
        let both = centred(body, Size::new(board.width + side, board.height));
        self.board_area = Rect { width: both.width - side, ..both };
        self.grid.lay(self.board_area, shape, self.cursor, 1);
        let left = self.board_area.right() + PANEL_GAP;
        let top = both.y + 1;
        let panel = Rect::new(left, top, PANEL_WIDTH, body.bottom() - top);
        self.panel_area = (side > 0).then_some(panel);
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect) {
        let page = Page::of(area);
        let details = [self.tally(), "type a puzzle in".into()];
        canvas.title_bar(page.bar, Sudoku::INFO.title, &details, &self.cursor.to_string());
        self.draw_board(canvas);
        if let Some(panel) = self.panel_area {
            self.draw_panel(canvas, Panel::new(panel));
        }
        self.message().draw(canvas, page.message);
    }

    /// How much there is of the part that is being typed.
    fn tally(&self) -> String {
        let draft = &self.draft;
        match self.part {
            Part::Givens => counted(draft.givens.len(), "given"),
            Part::Cages => counted(draft.cages.len(), "cage"),
            Part::Regions => format!("{} of {} regions", draft.regions.len(), draft.size.side()),
            Part::Grid => draft.size.to_string(),
        }
    }

    /// The cells in which two solutions differ, once the puzzle seems to be all there.
    fn doubtful_cells(&self) -> &[Spot] {
        let last_row = self.draft.size.side() - 1;
        let has_last_row = self.draft.givens.keys().any(|spot| spot.row == last_row);
        let seems_whole = has_last_row || self.draft.uncaged_count() == 0;
        match self.verdict() {
            Some(Verdict::Ambiguous(cells)) if seems_whole || self.wants_to_play => cells,
            _ => &[],
        }
    }

    fn message(&self) -> Message {
        if let Some(remark) = &self.remark {
            return remark.clone();
        }
        let title = if self.wants_to_play { "Not yet" } else { "!" };
        match self.verdict() {
            Some(Verdict::Ready(_)) => {
                Message::new(Tone::Good, "One solution", "It is ready to play.")
            }
            Some(Verdict::Faulty(fault)) => Message::new(Tone::Bad, title, fault),
            Some(Verdict::Ambiguous(_)) if !self.doubtful_cells().is_empty() => {
                let tone = if self.wants_to_play { Tone::Bad } else { Tone::Plain };
                Message::new(tone, "Several solutions", "Two of them differ in the cells marked ?.")
            }
            None if self.wants_to_play || !self.is_half_drawn() => {
                Message::plain("Counting the solutions…")
            }
            _ => Message::plain(match self.part {
                Part::Givens => "Type the givens along the rows, with space or . for a blank.",
                Part::Cages => "Walk over a cage with the arrows, then type its total.",
                Part::Regions => "Walk over a region with the arrows. It closes at its last cell.",
                Part::Grid => {
                    "Left and Right change the size, which clears the grid. Up and Down \
                     change the diagonals."
                }
            }),
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut panel: Panel) {
        let look = canvas.look;
        let Some(tabs) = panel.take(Part::ALL.len() as u16) else { return };
        for (row, part) in tabs.rows().zip(Part::ALL) {
            let name = if part == Part::Grid { "size, diagonals" } else { part.name() };
            let style = if part == self.part { look.chip(look.info) } else { look.dim.into() };
            canvas.put(row.x, row.y, &format!(" {:16}", capitalised(name)), style);
            canvas.hotspot(row, Input::Tab(part as usize));
        }
        let draft = &self.draft;
        let advice = match self.part {
            Part::Givens => "For a killer, go on to the cages.",
            Part::Cages => {
                let sum = format!("{} of {}", draft.sum_of_totals(), draft.grid_total());
                panel.fact(canvas, "Sum of the totals", sum);
                "Walk back over a cage to branch off.\n\nShift and an arrow move without \
                 drawing.\n\nSpace gives a cage no total."
            }
            Part::Regions => {
                let cells = format!("{} of {} cells", self.pen.stroke.len(), draft.size.side());
                panel.fact(canvas, "This region", cells);
                "Walk back over a region to branch off.\n\nWith none drawn, the grid keeps its boxes."
            }
            Part::Grid => {
                let (_, diagonals) = DIAGONALS[self.diagonals_index()];
                panel.fact(canvas, "Size", draft.size.to_string());
                panel.fact(canvas, "Diagonals", diagonals);
                ""
            }
        };
        if let Some(rest) = panel.take(panel.rows_left()) {
            canvas.paragraph(rest, advice, look.dim);
        }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let Self { grid, plan, .. } = self;
        let tints = Tints::of(plan, look);
        let is_tinted = tints.are_shown();
        let tint = |spot| {
            if self.pen.stroke.contains(&spot) { Some(look.selection) } else { tints.faint(spot) }
        };
        lines::draw(canvas, grid, plan, is_tinted);
        lines::join_patches(canvas, grid, plan, |spots| plan.patch(spots[0]).and(tint(spots[0])));
        grid.draw_labels(canvas, self.board_area);
        for (spot, cell) in grid.cells() {
            let ground = if self.clashes(spot) { Some(look.bad_tint) } else { tint(spot) };
            canvas.fill(cell, ground.unwrap_or(look.background));
            self.draw_cell(canvas, spot, cell);
            if let Some(total) = plan.total(spot) {
                let style = Style::new().fg(look.text).bg(tint(spot).unwrap_or(look.background));
                lines::draw_total(canvas, cell, &total.to_string(), style.bold());
            }
        }
        if !is_tinted {
            lines::draw_diagonals(canvas, grid, plan);
        }
        lines::underline_walls(canvas, grid, plan);
        let first = self.pen.cells(&self.draft, self.cursor).into_iter().min();
        if let Some(tens) = self.pen.tens
            && let Some(cell) = first.and_then(|spot| grid.cell(spot))
        {
            lines::draw_total(canvas, cell, &format!("{tens}_"), look.chip(look.accent));
        }
        if let Some(cell) = grid.cell(self.cursor).filter(|_| self.part != Part::Grid) {
            canvas.rest_cursor(shapes::middle(cell));
            canvas.tint(cell, look.chip(look.accent));
        }
    }

    fn clashes(&self, spot: Spot) -> bool {
        let Some(digit) = self.draft.givens.get(&spot) else { return false };
        let mut rivals =
            self.draft.givens.iter().filter(|&(&at, other)| at != spot && other == digit);
        rivals.any(|(&rival, _)| self.plan.share_a_house(spot, rival))
    }

    fn draw_cell(&self, canvas: &mut Canvas, spot: Spot, cell: Rect) {
        let look = canvas.look;
        let Some(digit) = self.draft.givens.get(&spot) else {
            if self.doubtful_cells().contains(&spot) {
                canvas.centre(cell, " ? ", look.chip(look.info));
            } else if self.pen.stroke.contains(&spot) {
                canvas.centre(cell, "•", look.accent);
            } else if self.plan.is_irregular() {
                canvas.centre(cell, "·", look.frame);
            } else if self.grid.shape.y.gap == 0 {
                canvas.centre(cell, "·", look.line);
            }
            return;
        };
        let clashes = self.clashes(spot);
        let style = Style::new().fg(if clashes { look.bad } else { look.text }).bold();
        let mark = if clashes { "!" } else { "" };
        cells::draw_digit(canvas, cell, *digit, mark, Weight::Heavy, style);
    }
}
