//! What a player sees at a glance. Every number counts as what it still needs.

use arcade_engine::Idea;

use super::{Clue, Proof, Reason};
use crate::rules::Cell;
use crate::solver::logic::Knowledge;
use crate::teach::ideas;

/// Up, right, down and left, so that each is at a right angle to the next.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The named patterns, largest first. A proof's clues stand in the order of its pattern's name, and
/// of any two numbers the one that limits the other comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::teach) enum Pattern {
    OneTwoTwoOne,
    OneTwoOne,
    OneThreeOneCorner,
    TwoTwoTwoCorner,
    Hole,
    OneTwo,
    OneOne,
    /// Two numbers that overlap, and have no name of their own.
    Overlap,
}

impl Pattern {
    pub(in crate::teach) fn idea(self) -> Idea {
        match self {
            Self::OneTwoTwoOne => ideas::ONE_TWO_TWO_ONE,
            Self::OneTwoOne => ideas::ONE_TWO_ONE,
            Self::OneThreeOneCorner => ideas::ONE_THREE_ONE_CORNER,
            Self::TwoTwoTwoCorner => ideas::TWO_TWO_TWO_CORNER,
            Self::Hole => ideas::HOLE,
            Self::OneTwo => ideas::ONE_TWO,
            Self::OneOne => ideas::ONE_ONE,
            Self::Overlap => ideas::TWO_NUMBERS,
        }
    }

    pub(in crate::teach) fn is_corner(self) -> bool {
        matches!(self, Self::OneThreeOneCorner | Self::TwoTwoTwoCorner)
    }

    fn proves(self, clues: Vec<Clue>, mut safe: Vec<Cell>, mut mines: Vec<Cell>) -> Proof {
        mines.sort_unstable();
        safe.sort_unstable();
        safe.dedup();
        Proof { reason: Reason::Pattern(self), clues, safe, mines }
    }
}

/// A number that has all of its mines, or only just room for them.
pub(super) fn one_number(cell: Cell, knowledge: &Knowledge) -> Option<Proof> {
    let inference = knowledge.single(cell).filter(|_| knowledge.is_live_clue(cell))?;
    let grid = knowledge.grid();
    Some(Proof {
        reason: if inference.mines.len() > 0 { Reason::AllMines } else { Reason::AllFound },
        clues: vec![Clue::at(cell, knowledge)],
        safe: inference.safe.cells(grid).collect(),
        mines: inference.mines.cells(grid).collect(),
    })
}

/// What this number and each one that overlaps it prove.
pub(super) fn two_numbers(cell: Cell, knowledge: &Knowledge) -> impl Iterator<Item = Proof> {
    knowledge.pairs(cell).map(|inference| {
        let modest = Clue::at(inference.safe.centre, knowledge);
        let greedy = Clue::at(inference.mines.centre, knowledge);
        let pattern = match (modest.need, greedy.need) {
            (1, 1) if is_hole(&modest, &greedy, knowledge) => Pattern::Hole,
            (1, 1) => Pattern::OneOne,
            (1, 2) => Pattern::OneTwo,
            _ => Pattern::Overlap,
        };
        let safe = modest.apart_from(&greedy);
        let mines = greedy.apart_from(&modest);
        pattern.proves(vec![modest, greedy], safe, mines)
    })
}

/// Whether one number is in a gap in a wall, and the other touches only the gap's two sides.
fn is_hole(inside: &Clue, in_front: &Clue, knowledge: &Knowledge) -> bool {
    let grid = knowledge.grid();
    SIDES.into_iter().any(|(down, right)| {
        let sides = [(right, down), (-right, -down)].map(|side| grid.shift(inside.cell, side));
        grid.shift(inside.cell, (down, right)) == in_front.cell
            && in_front.unknown.len() == 2
            && sides.iter().all(|side| in_front.unknown.contains(side))
    })
}

/// The 1-2-1 or the 1-2-2-1 that a 1-2 is one end of. Such a row is two 1-2s back to back, and
/// their two mines are all that its numbers need.
pub(super) fn whole_row(pair: &Proof, knowledge: &Knowledge) -> Option<Proof> {
    let [one, two] = &pair.clues[..] else { return None };
    let grid = knowledge.grid();
    let onward = SIDES.into_iter().find(|&side| grid.shift(one.cell, side) == two.cell)?;
    let next = |clue: &Clue| live_clue(grid.shift(clue.cell, onward), knowledge);
    let mut row = vec![one.clone(), two.clone(), next(two)?];
    if row[2].need == 2 {
        row.push(next(&row[2])?);
    }
    let pattern = match needs(&row)[..] {
        [1, 2, 1] => Pattern::OneTwoOne,
        [1, 2, 2, 1] => Pattern::OneTwoTwoOne,
        _ => return None,
    };
    let [.., far_two, far_one] = &row[..] else { return None };
    let &[mine] = &pair.mines[..] else { return None };
    let &[far_mine] = &far_two.apart_from(far_one)[..] else { return None };
    let mines = vec![mine, far_mine];
    let cells = row.iter().flat_map(|clue| clue.unknown.iter().copied());
    let safe = cells.filter(|cell| !mines.contains(cell)).collect();
    row.sort_by_key(|clue| clue.cell);
    Some(pattern.proves(row, safe, mines))
}

/// The corners that this number is part of: three numbers in the shape of an L.
pub(super) fn corners(cell: Cell, knowledge: &Knowledge) -> impl Iterator<Item = Proof> {
    let grid = knowledge.grid();
    let middles = SIDES.into_iter().map(move |side| grid.shift(cell, side)).chain([cell]);
    let middles = middles.filter_map(|middle| live_clue(middle, knowledge));
    middles.filter(|middle| matches!(middle.need, 2 | 3)).flat_map(move |middle| {
        (0..SIDES.len()).filter_map(move |turn| {
            let arm = |turn: usize| live_clue(grid.shift(middle.cell, SIDES[turn % 4]), knowledge);
            corner(arm(turn)?, middle.clone(), arm(turn + 1)?)
        })
    })
}

fn corner(first: Clue, middle: Clue, last: Clue) -> Option<Proof> {
    let mut tip = middle.apart_from(&first);
    tip.retain(|cell| !last.unknown.contains(cell));
    let first_end = first.apart_from(&middle);
    let last_end = last.apart_from(&middle);
    let one_at_each_end = first_end.len() == 1 && last_end.len() == 1;
    let ends = [first_end, last_end].concat();
    if !first.shared_with(&last).is_empty() {
        return None;
    }
    let clues = vec![first, middle, last];
    match needs(&clues)[..] {
        // Each 1 gives the 3 at most one mine, so it needs them both, and the tip.
        [1, 3, 1] if tip.len() == 1 => Some(Pattern::OneThreeOneCorner.proves(clues, ends, tip)),
        // Each outer 2 gives the middle one at least one mine, and it has room for no more.
        [2, 2, 2] if one_at_each_end => Some(Pattern::TwoTwoTwoCorner.proves(clues, tip, ends)),
        _ => None,
    }
}

fn live_clue(cell: Cell, knowledge: &Knowledge) -> Option<Clue> {
    knowledge.is_live_clue(cell).then(|| Clue::at(cell, knowledge))
}

fn needs(clues: &[Clue]) -> Vec<isize> {
    clues.iter().map(|clue| clue.need).collect()
}
