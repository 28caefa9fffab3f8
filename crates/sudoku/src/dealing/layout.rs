//! Drawing regions and cages round a full grid. As in a recipe, nothing here may change what it
//! returns.

use arcade_engine::Dice;

use crate::dealing::filler;
use crate::rules::cage::Cage;
use crate::rules::cell::{Cell, Cells};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;

/// How many trades of cells are tried on one grid.
const TRADES: usize = 200;

/// The fewest rounds of trades. They go on until no region is still a box.
const MIN_ROUNDS: usize = 6;
const MAX_ROUNDS: usize = 20;

/// Irregular regions, and a full grid that suits them. One grid allows few trades, so each round
/// goes on with a fresh one if it can.
pub(super) fn jigsaw(usual: &Geometry, dice: &mut Dice) -> (Geometry, Grid) {
    let boxes = usual.regions();
    let mut geometry = usual.clone();
    let mut solution = filler::full_grid(usual, dice);
    let mut rounds = 0;
    while rounds < MIN_ROUNDS || geometry.regions().iter().any(|region| boxes.contains(region)) {
        let regions = trade(geometry.regions(), &solution, dice);
        geometry = Geometry::assemble(usual.size(), &regions, Vec::new(), Vec::new());
        solution = filler::try_full_grid(&geometry, dice).unwrap_or(solution);
        rounds += 1;
        // Regions can lock a box in, and then the only way on is from the start.
        if rounds > MAX_ROUNDS {
            return jigsaw(usual, dice);
        }
    }
    (geometry, solution)
}

/// Lets regions that touch trade cells with the same digit, so that the grid stays a solution.
fn trade(mut regions: Vec<Cells>, solution: &Grid, dice: &mut Dice) -> Vec<Cells> {
    for _ in 0..TRADES {
        let one = dice.below(regions.len());
        let Some(taken) = pick(regions[one].neighbours() & solution.size().cells(), dice) else {
            continue;
        };
        let Some(other) = regions.iter().position(|region| region.contains(taken)) else {
            continue;
        };
        let Some(given) = regions[one].iter().find(|&cell| solution[cell] == solution[taken])
        else {
            continue;
        };
        let new_one = (regions[one] - given) | taken;
        let new_other = (regions[other] - taken) | given;
        if new_other.is_connected() && new_one.is_connected() {
            regions[one] = new_one;
            regions[other] = new_other;
        }
    }
    regions
}

/// Cages that cover the grid, each of two cells or more. Their sizes are drawn from `sizes`.
pub(super) fn cages(solution: &Grid, sizes: &[usize], dice: &mut Dice) -> Vec<Cage> {
    loop {
        if let Some(groups) = try_cages(solution, sizes, dice) {
            let cage = |cells| Cage { cells, total: Some(solution.sum(cells)) };
            return groups.into_iter().map(cage).collect();
        }
    }
}

/// None if a cell is left over that can join no cage.
fn try_cages(solution: &Grid, sizes: &[usize], dice: &mut Dice) -> Option<Vec<Cells>> {
    let can_join = |cage: Cells, cell: Cell| {
        solution[cell].is_some_and(|digit| !solution.digits_in(cage).contains(digit))
    };
    let mut free = solution.size().cells();
    let mut cages: Vec<Cells> = Vec::new();
    while let Some(first) = pick(most_enclosed(free), dice) {
        let size = sizes[dice.below(sizes.len())];
        let mut cage = Cells::from(first);
        while cage.len() < size {
            let able = (cage.neighbours() & free).iter().filter(|&cell| can_join(cage, cell));
            let Some(next) = pick(able.collect(), dice) else { break };
            cage = cage | next;
        }
        free = free - cage;
        if cage.len() > 1 {
            cages.push(cage);
            continue;
        }
        let hosts = cages.iter_mut().filter(|host| host.neighbours().contains(first));
        let host = hosts.filter(|host| can_join(**host, first)).min_by_key(|host| host.len())?;
        *host = *host | first;
    }
    Some(cages)
}

/// The free cells with the fewest free neighbours. Starting there leaves few cells over.
fn most_enclosed(free: Cells) -> Cells {
    let room = |cell: Cell| (Cells::from(cell).neighbours() & free).len();
    let least = free.iter().map(room).min();
    free.iter().filter(|&cell| Some(room(cell)) == least).collect()
}

fn pick(cells: Cells, dice: &mut Dice) -> Option<Cell> {
    cells.iter().nth(dice.below(cells.len()))
}
