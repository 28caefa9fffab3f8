//! The line round some cells: a region's wall, or a cage's dashes.

use arcade_engine::Spot;

use super::pen::Point;

/// A cell, which may lie outside the grid, or a step from one cell to another.
#[derive(Clone, Copy, PartialEq)]
struct Offset {
    right: i8,
    down: i8,
}

impl Offset {
    const RIGHT: Self = Self { right: 1, down: 0 };

    fn of(spot: Spot) -> Self {
        Self { right: spot.column as i8, down: spot.row as i8 }
    }

    fn plus(self, step: Self) -> Self {
        Self { right: self.right + step.right, down: self.down + step.down }
    }

    fn turned_left(self) -> Self {
        Self { right: self.down, down: -self.right }
    }

    fn turned_right(self) -> Self {
        Self { right: -self.down, down: self.right }
    }
}

/// One side of a cell, walked with the cell on the right hand.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    cell: Offset,
    heading: Offset,
}

/// The corners of each closed line round some cells, `inset` inside their edge. A cell is
/// `cell_side` wide. There are several lines if the cells are in pieces, or enclose a hole.
pub(super) fn outlines(spots: &[Spot], cell_side: f32, inset: f32) -> Vec<Vec<Point>> {
    let cells = Vec::from_iter(spots.iter().copied().map(Offset::of));
    let mut walked = Vec::new();
    let mut lines = Vec::new();
    // Every line runs along the top of some cell.
    for &cell in &cells {
        let mut side = Side { cell, heading: Offset::RIGHT };
        if cells.contains(&cell.plus(side.heading.turned_left())) {
            continue;
        }
        let mut corners = Vec::new();
        while !walked.contains(&side) {
            walked.push(side);
            let next = side.next(&cells);
            if next.heading != side.heading {
                corners.push(side.corner_before(next, cell_side, inset));
            }
            side = next;
        }
        if !corners.is_empty() {
            lines.push(corners);
        }
    }
    lines
}

impl Side {
    fn next(self, cells: &[Offset]) -> Self {
        let ahead = self.cell.plus(self.heading);
        let left = self.heading.turned_left();
        if !cells.contains(&ahead) {
            Self { cell: self.cell, heading: self.heading.turned_right() }
        } else if cells.contains(&ahead.plus(left)) {
            Self { cell: ahead.plus(left), heading: left }
        } else {
            Self { cell: ahead, heading: self.heading }
        }
    }

    /// Where this side meets the next, at a right angle.
    fn corner_before(self, next: Self, cell_side: f32, inset: f32) -> Point {
        let outwards = self.heading.plus(self.heading.turned_left());
        let inwards = self.heading.turned_right().plus(next.heading.turned_right());
        let along = |cell: i8, outwards: i8, inwards: i8| {
            f32::from(2 * cell + 1 + outwards) * cell_side / 2.0 + f32::from(inwards) * inset
        };
        let x = along(self.cell.right, outwards.right, inwards.right);
        let y = along(self.cell.down, outwards.down, inwards.down);
        Point::new(x, y)
    }
}

/// The first cell of each piece into which some cells fall. They are given along the rows.
pub(super) fn first_of_each_piece(spots: &[Spot]) -> Vec<Spot> {
    let touch = |one: &Spot, other: &Spot| {
        one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
    };
    let mut rest = spots.to_vec();
    let mut firsts = Vec::new();
    while !rest.is_empty() {
        let mut reached = vec![rest.remove(0)];
        firsts.push(reached[0]);
        while let Some(spot) = reached.pop() {
            reached.extend(rest.extract_if(.., |other| touch(&spot, other)));
        }
    }
    firsts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spots(text: &str) -> Vec<Spot> {
        text.split(' ').map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn a_line_keeps_inside_both_kinds_of_corner() {
        let corners = [(9, 1), (9, 11), (19, 11), (19, 19), (1, 19), (1, 1)];
        let corners = corners.map(|(x, y)| Point::new(x as f32, y as f32));
        assert_eq!(outlines(&spots("r1c1 r2c1 r2c2"), 10.0, 1.0), [corners]);
    }

    #[test]
    fn a_hole_has_a_line_of_its_own_but_is_no_piece() {
        let ring = spots("r1c1 r1c2 r1c3 r2c1 r2c3 r3c1 r3c2 r3c3");
        assert_eq!(outlines(&ring, 10.0, 1.0).len(), 2);
        assert_eq!(first_of_each_piece(&ring), spots("r1c1"));
        let slanted = spots("r1c1 r2c2 r2c3");
        assert_eq!(outlines(&slanted, 10.0, 1.0).len(), 2);
        assert_eq!(first_of_each_piece(&slanted), spots("r1c1 r2c2"));
    }
}
