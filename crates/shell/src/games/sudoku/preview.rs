//! The menu's picture of each kind of Sudoku.

use arcade_engine::Spot;
use arcade_grids::numbered;
use arcade_sudoku::{Kind, Progress, Size, Variant, read_progress};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::plan::Plan;
use super::tints::Tints;
use super::{lines, shapes};
use crate::tui::widgets::{Canvas, Grid, centred};

const CLASSIC: &str =
    ".2..7..9.9..2.4..1..7...5...6.5.3.7.3...2...8.1.8.7.2...4...8..2..1.5..3.9..3..6.";
const SIX: &str = "1........1643.24.65.62.3425........2";
const FOUR: &str = "1.3.23....41.1.3";
const DIAGONAL: &str =
    "3x3x:2_9_6_4f1_3a9c4b8a2b5_3_9_8b1a2d1_2a9_8d2a8b3_9_8_2b6a5b6c5a4_9f2_3_8_6";
const JIGSAW: &str = "9j:c5_3_6_8a1_1_2a7a8b9_5_8b4b3c8d7b7_1c2_9b5d3c3b1b8_2_8b4a9a6_3_7a5_8_2_3c,\
                      bg_a______c___ba_abc__c_ab__a_ad_ccfb__dddbaa_baa___aaaa_bbcac";
const SMALL_JIGSAW: &str = "6j:1c5c6b3a1a5d5a4a3b1c6c4,bcaaaa_aaaacdcaab___baacb";
const KILLER: &str = "3x3k:zzzc,_aa_a_aa_aa__ba___aa___a_aa_a_aa_a__b_a___aaa__a_a______a_____aaa_aa__________\
    _a__aa______b______baa_a,11_5a9a9_11a11a13a18b11b9a13a10b15a9_9a18_4a11d13b6_11a11_8b17b\
    8b8a8_11a15_18_6a15b6c13_8_12a5a10d";
const SMALL_KILLER: &str =
    "2x3k:zj,aaa_aa__a_aab_baba__a___a______a______a__,9a7a7b6_6a10a8b9a9a10a3b11b12_4a9c6a";

/// A puzzle of this kind. Where `area` has no room for the lines of nine rows, a small killer or
/// jigsaw stands in.
fn sample(kind: Kind, area: Rect) -> Option<Progress> {
    let has_room = area.width >= 39 && area.height >= 20;
    let text = match (kind.variant, kind.size) {
        (Variant::Killer, Size::Nine) if has_room => KILLER,
        (Variant::Killer, _) => SMALL_KILLER,
        (Variant::Jigsaw, Size::Nine) if has_room => JIGSAW,
        (Variant::Jigsaw, _) => SMALL_JIGSAW,
        (Variant::Diagonal, _) => DIAGONAL,
        (Variant::Classic, Size::Nine) => CLASSIC,
        (Variant::Classic, Size::Six) => SIX,
        (Variant::Classic, Size::Four) => FOUR,
    };
    let (_, puzzle) = read_progress(numbered(text)).next()?.ok()?;
    Some(puzzle)
}

pub fn draw(canvas: &mut Canvas, area: Rect, kind: Kind) {
    let Some(puzzle) = sample(kind, area) else { return };
    let look = canvas.look;
    let plan = Plan::of(puzzle.geometry());
    let tints = Tints::of(&plan, look);
    let givens = puzzle.givens();
    let mut shape = shapes::shape(&plan, area.as_size(), 0);
    // In play a killer scrolls sooner than take narrow cells.
    if shape.size().width > area.width {
        shape.x.cell = 3;
    }
    let mut grid = Grid::default();
    grid.lay(centred(area, shape.size()), shape, Spot::default(), 0);
    let is_tinted = tints.are_shown();
    lines::draw(canvas, &grid, &plan, is_tinted);
    if plan.is_irregular() {
        lines::join_patches(canvas, &grid, &plan, |spots| tints.lit(spots[0]));
    }
    for (spot, cell) in grid.cells() {
        canvas.fill(cell, tints.lit(spot).unwrap_or(look.background));
        match givens.digit(spot) {
            Some(digit) => canvas.centre(cell, &digit.to_string(), Style::new().bold()),
            None => canvas.centre(cell, "·", look.line),
        }
        if let Some(total) = plan.total(spot) {
            lines::draw_total(canvas, cell, &total.to_string(), Style::new().fg(look.accent));
        }
    }
    if !is_tinted {
        lines::draw_diagonals(canvas, &grid, &plan);
    }
    lines::underline_walls(canvas, &grid, &plan);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_sample_of_its_variant() {
        for (kind, _) in Kind::DEALT {
            let plan_in = |area| Plan::of(sample(kind, area).unwrap().geometry());
            let large = plan_in(Rect::new(0, 0, 60, 30));
            assert_eq!(large.size, kind.size);
            for plan in [large, plan_in(Rect::new(0, 0, 35, 15))] {
                assert_eq!(plan.has_cages, kind.variant == Variant::Killer, "{kind}");
                assert_eq!(plan.has_regions, kind.variant == Variant::Jigsaw, "{kind}");
            }
        }
    }
}
