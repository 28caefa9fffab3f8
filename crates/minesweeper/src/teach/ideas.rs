//! What there is to learn.

use arcade_engine::Idea;

use crate::solver::BestGuess;

pub(super) const FIRST_CLICK: Idea = Idea::new(
    "first-click",
    "The first click",
    "The first click is always safe, because the mines are laid round it.",
);
pub(super) const ALL_MINES: Idea = Idea::new(
    "all-mines",
    "Just enough room",
    "A number counts the mines in the eight cells round it. If it touches only that many covered \
     cells, they are all mines.",
);
pub(super) const ALL_FOUND: Idea = Idea::new(
    "all-found",
    "All mines found",
    "Once a number has all of its mines, every other cell that it touches is safe.",
);
pub(super) const CHORD: Idea = Idea::new(
    "chord",
    "Chording",
    "A chord on a number that has all of its flags opens its other cells in one move.",
);
pub(super) const ONE_NUMBER: Idea = Idea::new(
    "one-number",
    "One number",
    "A number that has all its mines makes its other cells safe. One with just enough covered \
     cells makes them all mines.",
);
pub(super) const WRONG_FLAG: Idea = Idea::new(
    "wrong-flag",
    "A wrong flag",
    "A flag is only your opinion. A chord trusts it, so flag only what you can prove.",
);
pub(super) const ONE_ONE: Idea = Idea::new(
    "1-1",
    "1-1",
    "When every cell of one 1 touches another 1, the two share their mine. The second 1's other \
     cells are safe.",
);
pub(super) const ONE_TWO: Idea = Idea::new(
    "1-2",
    "1-2",
    "A 2 can have only one mine next to a 1. If it has just one other cell, that is a mine, and \
     the 1's other cells are safe.",
);
pub(super) const ONE_TWO_ONE: Idea = Idea::new(
    "1-2-1",
    "1-2-1",
    "Along a wall, the mines of a 1-2-1 are next to the 1s. Every other cell round it is safe.",
);
pub(super) const ONE_TWO_TWO_ONE: Idea = Idea::new(
    "1-2-2-1",
    "1-2-2-1",
    "Along a wall, the mines of a 1-2-2-1 are next to the 2s. Every other cell round it is safe.",
);
pub(super) const REDUCTION: Idea = Idea::new(
    "reduction",
    "Reducing a number",
    "Subtract the known mines from a number, and read what it still needs. A 2-3 may be a 1-2.",
);
pub(super) const HOLE: Idea = Idea::new(
    "hole",
    "A hole",
    "A 1 in a gap in a wall shares its mine with the 1 in front of it, so the cells behind the gap \
     are safe.",
);
pub(super) const ONE_THREE_ONE_CORNER: Idea = Idea::new(
    "1-3-1-corner",
    "1-3-1 corner",
    "A 3 on a corner gets one mine from the 1 on each side. Its third is on the diagonal, and the \
     1s' other cells are safe.",
);
pub(super) const TWO_TWO_TWO_CORNER: Idea = Idea::new(
    "2-2-2-corner",
    "2-2-2 corner",
    "A 2 on a corner gets one mine from the 2 on each side. Its diagonal is safe, and the far cell \
     of each outer 2 is a mine.",
);
pub(super) const TWO_NUMBERS: Idea = Idea::new(
    "two-numbers",
    "Two numbers that overlap",
    "The smaller number limits the mines in the cells that two numbers share. The larger must find \
     the rest in cells of its own.",
);
pub(super) const CHAIN: Idea = Idea::new(
    "chain",
    "A chain",
    "Suppose that a cell is a mine, or safe, and follow the numbers. If one of them cannot be met, \
     the opposite is true.",
);
pub(super) const MINE_COUNT: Idea = Idea::new(
    "mine-count",
    "Counting mines",
    "Near the end, the count of mines left is one more number, which touches every covered cell.",
);
pub(super) const BEST_GUESS: Idea = Idea::new(
    "best-guess",
    "Weighing the odds",
    "When nothing is certain, open a cell that is likely to be safe and to tell you something.",
);
pub(super) const COIN_TOSS: Idea = Idea::new(
    "coin-toss",
    "A 50/50",
    "No number will ever tell some cells apart. Waiting gains nothing, so guess at once.",
);

pub(super) const EFFICIENCY: Idea = Idea::new(
    "efficiency",
    "Saving clicks",
    "A click that changes nothing only costs time. A flag pays only when a chord uses it.",
);

pub(super) const ALL: [Idea; 20] = [
    FIRST_CLICK,
    ALL_MINES,
    ALL_FOUND,
    CHORD,
    ONE_NUMBER,
    WRONG_FLAG,
    ONE_ONE,
    ONE_TWO,
    ONE_TWO_ONE,
    ONE_TWO_TWO_ONE,
    REDUCTION,
    HOLE,
    TWO_NUMBERS,
    EFFICIENCY,
    ONE_THREE_ONE_CORNER,
    TWO_TWO_TWO_CORNER,
    CHAIN,
    MINE_COUNT,
    BEST_GUESS,
    COIN_TOSS,
];

/// The idea behind a best guess.
pub(super) fn of_guess(guess: &BestGuess) -> Idea {
    if guess.is_coin_toss { COIN_TOSS } else { BEST_GUESS }
}

/// How a cell is proved, to follow `by`: `a 1-2-1`, `counting mines`.
pub(super) fn as_means(idea: Idea) -> String {
    let title = idea.title.to_lowercase();
    if title.starts_with(|c: char| c.is_ascii_digit()) { format!("a {title}") } else { title }
}
