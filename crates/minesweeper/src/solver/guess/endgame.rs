//! Perfect play where few layouts are left: try every guess against every one of them.

use std::cmp::Reverse;
use std::collections::HashMap;

use arcade_engine::Dice;

use super::{Choice, Method};
use crate::rules::Cell;
use crate::solver::logic::{Census, Knowledge, Listing, MAX_LISTED_CELLS};

/// The most layouts that are worth a search.
const MAX_LAYOUTS: usize = 10_000;
/// The layouts that one search may look at, over all of its positions.
const MAX_WORK: usize = 2_000_000;
/// The layouts that may be looked at to give one more cell's chance to win.
const MAX_WORK_FOR_ONE_CELL: usize = MAX_WORK / 8;

/// The best guess in a pocket that nothing outside can help with, or else on the whole board.
pub(super) fn best(knowledge: &Knowledge, census: &Census) -> Option<Choice> {
    let mut pockets = census.pockets(knowledge, MAX_LAYOUTS);
    let in_pocket = pockets.find_map(|pocket| search(knowledge, pocket));
    in_pocket.or_else(|| search(knowledge, census.list(knowledge, MAX_LAYOUTS)?))
}

/// The share of the board's layouts that perfect play wins, if it begins with this cell.
pub(super) fn win_chance(knowledge: &Knowledge, census: &Census, cell: Cell) -> Option<f64> {
    let listing = census.list(knowledge, MAX_LAYOUTS)?;
    let index = listing.cells.iter().position(|&listed| listed == cell)?;
    let worlds = worlds(knowledge, &listing);
    let mut search = Search::new(&listing, MAX_WORK_FOR_ONE_CELL);
    let wins = search.wins_after(index, &mut Vec::from_iter(&worlds), 0)?;
    Some(wins as f64 / worlds.len() as f64)
}

fn search(knowledge: &Knowledge, listing: Listing) -> Option<Choice> {
    let worlds = worlds(knowledge, &listing);
    let (wins, index) =
        Search::new(&listing, MAX_WORK).best_play(&mut Vec::from_iter(&worlds), 0)?;
    let cell = listing.cells[index?];
    let method = if listing.cells.len() == knowledge.unknown_left() {
        Method::Board(wins as f64 / worlds.len() as f64)
    } else {
        Method::Pocket(listing.cells)
    };
    Some(Choice { cell, method })
}

fn worlds(knowledge: &Knowledge, listing: &Listing) -> Vec<World> {
    let grid = knowledge.grid();
    let neighbourhood = |&cell: &Cell| {
        let touching = listing.cells.iter().enumerate().filter(|&(_, &c)| grid.touch(cell, c));
        touching.map(|(index, _)| 1u64 << index).sum()
    };
    let neighbourhoods: Vec<u64> = listing.cells.iter().map(neighbourhood).collect();
    let mut dice = Dice::new(0, 0);
    let world = |&mines: &u64| {
        let mut shows = [MINE; MAX_LISTED_CELLS];
        for (index, round) in neighbourhoods.iter().enumerate() {
            if mines & 1 << index == 0 {
                shows[index] = 1 << (mines & round).count_ones().min(7);
            }
        }
        World { shows, key: dice.seed() << 32 | dice.seed() }
    };
    listing.layouts.iter().map(world).collect()
}

const MINE: u8 = 0;

/// One layout, as the player would find it.
struct World {
    /// For each cell, [`MINE`] or one bit for its number. A 7 and an 8 look alike, which is too
    /// rare to pay for a wider table.
    shows: [u8; MAX_LISTED_CELLS],
    /// A random number. The sum of these names a set of worlds.
    key: u64,
}

/// What is known about how many of a set of worlds can be won.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct Search {
    cells: usize,
    known: HashMap<u64, Wins>,
    work_left: usize,
}

/// The methods recurse once for each cell opened, so at most [`MAX_LISTED_CELLS`] deep. They return how many
/// worlds the best play wins if that is more than `to_beat`, and otherwise a number that is neither
/// below it nor above `to_beat`. None means that the work ran out.
impl Search {
    fn new(listing: &Listing, work: usize) -> Self {
        Self { cells: listing.cells.len(), known: HashMap::new(), work_left: work }
    }

    fn wins(&mut self, worlds: &mut [&World], to_beat: usize) -> Option<usize> {
        if worlds.len() <= to_beat.max(1) {
            return Some(worlds.len());
        }
        let key = worlds.iter().fold(0u64, |sum, world| sum.wrapping_add(world.key));
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.best_play(worlds, to_beat)?;
        self.known
            .insert(key, if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// The wins of the best play, and the cell that it opens if it beats `to_beat`.
    fn best_play(
        &mut self,
        worlds: &mut [&World],
        to_beat: usize,
    ) -> Option<(usize, Option<usize>)> {
        self.work_left = self.work_left.checked_sub(worlds.len() + 8)?;
        let mut numbers = [0u8; MAX_LISTED_CELLS];
        let mut safe_in = [0u16; MAX_LISTED_CELLS];
        for world in worlds.iter() {
            for (cell, &shows) in world.shows.iter().enumerate() {
                numbers[cell] |= shows;
                safe_in[cell] += u16::from(shows != MINE);
            }
        }
        let safe_in = |cell: usize| usize::from(safe_in[cell]);
        // A cell that can show only one number tells nothing, so it is never the better guess.
        let telling = |&cell: &usize| numbers[cell] & numbers[cell].wrapping_sub(1) != 0;
        let mut choices: Vec<usize> = (0..self.cells).filter(telling).collect();
        choices.sort_by_key(|&cell| Reverse(safe_in(cell)));
        match choices.first() {
            // With nothing to learn, one can only pick a world and hope.
            None => return Some((1, (0..self.cells).max_by_key(|&cell| safe_in(cell)))),
            Some(&cell) if safe_in(cell) == worlds.len() => choices.truncate(1),
            Some(_) => {}
        }
        let mut best_wins = to_beat;
        let mut best_cell = None;
        for cell in choices {
            if safe_in(cell) <= best_wins {
                break;
            }
            let wins = self.wins_after(cell, worlds, best_wins)?;
            if wins > best_wins {
                best_wins = wins;
                best_cell = Some(cell);
            }
        }
        Some((best_wins, best_cell))
    }

    fn wins_after(&mut self, cell: usize, worlds: &mut [&World], to_beat: usize) -> Option<usize> {
        self.work_left = self.work_left.checked_sub(worlds.len())?;
        worlds.sort_unstable_by_key(|world| world.shows[cell]);
        let fatal = worlds.partition_point(|world| world.shows[cell] == MINE);
        let mut hope = worlds.len() - fatal;
        for alike in worlds[fatal..].chunk_by_mut(|one, other| one.shows[cell] == other.shows[cell])
        {
            let others = hope - alike.len();
            hope = others + self.wins(alike, to_beat.saturating_sub(others))?;
            if hope <= to_beat {
                break;
            }
        }
        Some(hope)
    }
}
