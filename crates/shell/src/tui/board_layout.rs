//! Where a board goes in the window, and what stands beside and under it.

use ratatui::layout::{Rect, Size};

use super::widgets::{Page, centred};

/// Narrower than this, an explanation reads better under the board.
const MIN_PANE_WIDTH: u16 = 19;
const MIN_MARGIN_WIDTH: u16 = 12;
const MAX_PANE_WIDTH: u16 = 48;
/// From this width, the column beside the board has room for a replay's graph too.
const WIDE_SIDE: u16 = 30;
/// In a column of fewer rows, the pane needs them all, and a replay's graph goes under the board.
const TALL_SIDE: u16 = 27;
/// The least that a graph under the board must have, if it is to leave the pane its column.
const MIN_GRAPH: Size = Size::new(30, 2);
const MAX_GRAPH_ROWS: u16 = 3;
/// The rows that a pane under the board would like.
const PANE_ROWS: u16 = 4;
/// The rows that an exercise's task keeps, above a pad.
const TASK_ROWS: u16 = 12;

/// What has to be found room for.
#[derive(Clone, Copy)]
pub struct Wants {
    /// The narrowest and the widest panel.
    pub panel: (u16, u16),
    pub pane: bool,
    pub graph: bool,
}

#[derive(Default)]
pub struct BoardLayout {
    pub bar: Rect,
    /// What the board's size was chosen for.
    pub room: Size,
    pub board: Rect,
    pub panel: Option<Rect>,
    pub pane: Option<Rect>,
    /// Where the top of the panel goes, under a pane that has displaced it.
    pub pad: Option<Rect>,
    /// Where the legend goes, of a pane that is under the board.
    pub margin: Option<Rect>,
    pub graph: Rect,
    pub message: Rect,
}

impl BoardLayout {
    /// Lays out a board of the `size` that a room allows. It stays where it is when a pane opens,
    /// unless the window is too small for both.
    pub fn of(area: Rect, wants: Wants, size: impl Fn(Size) -> Size) -> Self {
        let Page { bar, message, .. } = Page::of(area);
        let (min_panel, max_panel) = wants.panel;
        let body = Rect { y: bar.bottom(), height: area.height - 1, ..area };
        let fitted = |rows_below: u16| {
            let room = Size::new(body.width, body.height.saturating_sub(rows_below));
            let wanted = size(room);
            // A board that scrolls anyway can spare the panel its columns.
            let scrolls = wanted.width > room.width && room.width >= 60;
            let width = if scrolls { room.width - max_panel - 1 } else { wanted.width };
            (room, Size::new(width.min(room.width), wanted.height.min(room.height)))
        };
        let (mut room, mut board) = fitted(1);
        let is_beside = columns(body, board.width, wants).side.width >= MIN_PANE_WIDTH;
        if wants.pane && !is_beside {
            let pane_rows = if body.height >= 16 { 3 } else { 2 };
            (room, board) = fitted(pane_rows + u16::from(wants.graph));
        }
        let Columns { left, side } = columns(body, board.width, wants);
        let has_graph_below = wants.graph && (side.width < WIDE_SIDE || !is_beside);

        let free = body.height - board.height;
        let text_rows = if is_beside { message.height } else { PANE_ROWS };
        let kept = text_rows + 2 * u16::from(has_graph_below);
        let top = body.y + free.saturating_sub(kept) / 2;
        let board = Rect::new(left, top, board.width, board.height);
        let below = Rect { y: board.bottom(), height: body.bottom() - board.bottom(), ..message };
        let graph_rows = if has_graph_below {
            let pane_rows = if is_beside { 0 } else { PANE_ROWS };
            below.height.saturating_sub(pane_rows).clamp(1, MAX_GRAPH_ROWS)
        } else {
            0
        };
        let (below, graph) = cut_foot(below, graph_rows);
        let foot = if below.is_empty() { graph } else { below };
        let (_, message) = cut_foot(foot, message.height);
        let mut layout = Self { bar, room, board, graph, message, ..Self::default() };

        let beside = Rect { height: message.y.max(board.bottom()).min(graph.y) - body.y, ..side };
        let panel = (beside.width >= min_panel).then(|| panel_in(beside, board, max_panel));
        match (wants.pane, is_beside) {
            (false, _) => layout.panel = panel,
            (true, false) => {
                let gap = u16::from(below.height > 5);
                let (_, pane) = cut_foot(below, below.height - gap);
                layout.pane = Some(pane);
                if let Some(panel) = panel
                    && beside.width >= MIN_MARGIN_WIDTH
                {
                    let height = below.y.saturating_sub(panel.y);
                    layout.margin = Some(Rect { width: beside.width, height, ..panel });
                }
            }
            (true, true)
                if wants.graph
                    && let Some(graph) = graph_under(board, side) =>
            {
                // It keeps the message's distance from the window's edge.
                layout.graph = graph.intersection(Rect { x: message.x, ..body });
                layout.put_pane_beside(side, panel, false);
            }
            (true, true) => layout.put_pane_beside(beside, panel, wants.graph && !has_graph_below),
        }
        layout
    }

    /// Finds room for the pad, under a pane that has displaced the panel but has only a task.
    pub fn put_pad_under_pane(&mut self, least: Size) {
        if let Some(pane) = self.pane
            && self.panel.is_none()
            && least.height > 0
            && pane.height >= TASK_ROWS + least.height
        {
            let (pane, pad) = cut_foot(pane, pane.height - TASK_ROWS);
            self.pane = Some(pane);
            self.pad = Some(Rect { width: pad.width.min(least.width), ..pad });
        }
    }

    fn put_pane_beside(&mut self, beside: Rect, panel: Option<Rect>, has_graph: bool) {
        self.panel = panel.filter(|panel| beside.width >= panel.width + 3 + WIDE_SIDE + 6);
        let skipped = self.panel.map_or(0, |panel| panel.width + 3);
        // The same words take more rows in a narrow pane.
        let rows = if beside.width < WIDE_SIDE { 34 } else { 24 };
        let top = (self.board.y + 1)
            .min(beside.bottom().saturating_sub(rows))
            .max(beside.y + u16::from(beside.height > 18));
        let width = (beside.width - skipped).min(MAX_PANE_WIDTH);
        // In a tall window the legend stays level with the board's foot.
        let bottom = beside.bottom().min(self.board.bottom().max(top + 34));
        let pane = Rect::new(beside.x + skipped, top, width, bottom - top);
        self.pane = Some(pane);
        if has_graph {
            let (above, graph) = cut_foot(pane, if pane.height > 24 { 4 } else { 3 });
            let (pane, _gap) = cut_foot(above, 1);
            self.pane = Some(pane);
            self.graph = graph;
        }
    }
}

struct Columns {
    /// The board's first column.
    left: u16,
    /// All that is to the right of the board.
    side: Rect,
}

/// Centres the board together with the room that a pane would take.
fn columns(body: Rect, board: u16, wants: Wants) -> Columns {
    let (min_panel, max_panel) = wants.panel;
    let spare = body.width - board;
    if spare <= min_panel {
        let left = centred(body, Size::new(board, 1)).x;
        return Columns { left, side: Rect { width: 0, ..body } };
    }
    let pane = (body.width / 3).clamp(WIDE_SIDE, MAX_PANE_WIDTH - 4);
    let both = max_panel + 3 + pane;
    let kept = if spare >= both + 8 {
        both
    } else if spare > MIN_PANE_WIDTH + 1 {
        pane
    } else {
        // The margin of a pane that is under the board has the heading, which is wider than a panel.
        max_panel.max(MIN_MARGIN_WIDTH + 3)
    };
    let least_gap = if spare > MIN_PANE_WIDTH { 2 } else { 1 };
    let gap = (spare.saturating_sub(kept) / 3).clamp((spare - min_panel).min(least_gap), 5);
    let left = centred(body, Size::new(board + gap + kept, 1)).x;
    let left = left.max(body.x + u16::from(spare > MIN_PANE_WIDTH + 7));
    let x = left + board + gap;
    // Text keeps a column from the window's edge, unless the pane or the panel cannot spare it.
    let edge =
        u16::from(![MIN_PANE_WIDTH, MIN_MARGIN_WIDTH, min_panel].contains(&(body.right() - x)));
    Columns { left, side: Rect { x, width: body.right() - x - edge, ..body } }
}

/// The area for a graph that keeps to the board's columns. None if the column at the board's `side`
/// has rows to spare, or too little is left under the board.
fn graph_under(board: Rect, side: Rect) -> Option<Rect> {
    let height = (side.bottom() - board.bottom()).min(MAX_GRAPH_ROWS);
    let fits = board.width >= MIN_GRAPH.width && height >= MIN_GRAPH.height;
    (fits && side.height < TALL_SIDE).then(|| Rect { y: side.bottom() - height, height, ..board })
}

/// The panel's area: level with the board's first row, unless that leaves it too little height.
fn panel_in(beside: Rect, board: Rect, widest: u16) -> Rect {
    let wanted = if beside.height >= 17 { 17 } else { 10 };
    let top = (board.y + 1).min(beside.bottom().saturating_sub(wanted)).max(beside.y);
    Rect::new(beside.x, top, beside.width.min(widest), beside.bottom() - top)
}

/// Splits `area` into what is above its last `rows`, and those rows.
fn cut_foot(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    let above = Rect { height: area.height - rows, ..area };
    (above, Rect { y: above.bottom(), height: rows, ..area })
}
