//! How large a grid's cells are in a window, and how the cursor moves over them.

use arcade_engine::Spot;
use ratatui::layout::{Position, Rect, Size};

use super::plan::Plan;
use crate::keys::Action;
use crate::keys::action::{LEAP_DOWN, LEAP_UP};
use crate::tui::widgets::{ColumnLabels, Grid, Pitch, Shape, steer};

/// Cells with a line between any two.
const fn ruled(cell: u16) -> Pitch {
    Pitch { edge: 1, ..Pitch::even(cell, 1) }
}

/// Cells with lines only between boxes.
const fn boxed(cell: u16, cells_in_a_box: usize) -> Pitch {
    Pitch { gap: 0, group: cells_in_a_box as u16, ..ruled(cell) }
}

/// Rows with no lines at all.
const BARE: Pitch = Pitch::even(1, 0);

/// The spacings across and down that can show a plan, the largest first.
fn pitches(plan: &Plan, room: Size) -> Vec<(Pitch, Pitch)> {
    let mut pitches = match plan.size.side() {
        9 => vec![(ruled(7), ruled(3))],
        _ => vec![
            (ruled(15), ruled(7)),
            (ruled(11), ruled(5)),
            (ruled(7), ruled(3)),
            (ruled(7), ruled(2)),
        ],
    };
    pitches.extend([(ruled(5), ruled(2)), (ruled(5), ruled(1))]);
    let bands = boxed(1, plan.size.box_height());
    let stacks = |cell| boxed(cell, plan.size.box_width());
    if plan.has_cages {
        // Totals stand on the lines, so a killer scrolls sooner than lose them.
        if usize::from(room.width) < 6 * plan.size.side() + 3 {
            pitches.push((ruled(3), ruled(1)));
        }
    } else if plan.has_regions {
        pitches.extend([(ruled(3), ruled(1)), (ruled(5), BARE), (ruled(3), BARE)]);
    } else {
        pitches.extend([
            (ruled(5), bands),
            (ruled(3), ruled(1)),
            (stacks(3), bands),
            (stacks(5), BARE),
            (stacks(3), BARE),
        ]);
    }
    pitches
}

/// The largest cells that leave `spare` columns beside the grid.
pub fn shape(plan: &Plan, room: Size, spare: u16) -> Shape {
    let side = plan.size.side();
    let mut shape = Shape::fitting(room, spare, side, side, &pitches(plan, room));
    // In the top edge, the columns' numbers would be taken for totals.
    if plan.has_cages {
        let has_spare_row = shape.size().height < room.height;
        shape.labels = if has_spare_row { ColumnLabels::Above } else { ColumnLabels::InBottomEdge };
    }
    shape
}

pub fn middle(cell: Rect) -> Position {
    Position::new(cell.x + cell.width / 2, cell.y + cell.height / 2)
}

/// Where `action` takes the cursor, which leaps by a box. None for an action that is no movement.
pub fn steered(cursor: Spot, action: Action, grid: &Grid, plan: &Plan) -> Option<Spot> {
    let size = plan.size;
    let is_vertical = matches!(action, LEAP_UP | LEAP_DOWN);
    let leap = if is_vertical { size.box_height() } else { size.box_width() };
    steer(cursor, action, grid, (size.side(), size.side()), leap as isize, true)
}
