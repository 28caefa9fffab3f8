//! Answering a player's own question about a cell.

use arcade_engine::{Cancel, Game, NoProof, Spot, counted};

use super::hint::{Advice, Tutor, advice};
use super::proof::{Argument, Prover};
use super::{ideas, witness};
use crate::game::Minesweeper;
use crate::rules::{Cell, Move, Seen, off_the_board};

/// Why a covered cell is safe, a mine or neither yet; or what a number proves.
pub(super) fn answer(game: &Minesweeper, spot: Spot, cancel: &Cancel) -> Result<Advice, NoProof> {
    let grid = game.settings().grid();
    let cell = grid.find(spot).ok_or_else(|| NoProof::new(off_the_board(grid)))?;
    if game.is_over() {
        return Err(NoProof::new("The game is over."));
    }
    if !game.has_begun() {
        return Err(NoProof::new("Nothing is open yet, and the first click is always safe."));
    }
    let position = game.position();
    let odds = position.odds(cancel).map_err(|impossible| NoProof::new(impossible.message))?;
    let tutor = Tutor::with_odds(position, odds, spot, cancel);
    match tutor.position.seen(cell) {
        Seen::Open(number) => of_a_number(cell, number, &tutor),
        Seen::Mine => Err(NoProof::new(format!("{spot} is given as a mine."))),
        Seen::Covered | Seen::Flag if tutor.odds.settles(cell) => {
            let argument = shortest(cell, &tutor).ok_or_else(NoProof::cancelled)?;
            proof(cell, &argument, &tutor).ok_or_else(NoProof::cancelled)
        }
        Seen::Covered | Seen::Flag => doubt(cell, &tutor).ok_or_else(NoProof::cancelled),
    }
}

/// The shortest argument for a certain cell. One for a flagged cell leans on no flag, since the
/// others may rest on it.
fn shortest(cell: Cell, tutor: &Tutor) -> Option<Argument> {
    if tutor.is_flagged(cell) {
        Prover::new(&tutor.position, &tutor.odds, tutor.cancel).prove_briefly(cell)
    } else {
        tutor.prover().prove_briefly(cell)
    }
}

fn proof(cell: Cell, argument: &Argument, tutor: &Tutor) -> Option<Advice> {
    let spot = tutor.spot(cell);
    let is_mine = tutor.odds.risk(cell) == Some(1.0);
    let (verdict, action) = match (is_mine, tutor.is_flagged(cell)) {
        (false, false) => ("is safe", Some(Move::Open(spot))),
        (false, true) => ("is safe, so its flag is wrong", Some(Move::Clear(spot))),
        (true, false) => ("is a mine", Some(Move::Flag(spot))),
        (true, true) => ("is a mine", None),
    };
    let mut steps = tutor.wording().argument(argument);
    let opening = format!("{spot} {verdict}.");
    let is_said_already = steps.len() == 1 && steps[0].text.ends_with(&opening);
    if !is_said_already {
        steps[0].text.insert_str(0, &format!("{opening} "));
    }
    let advice = advice(argument.idea(), steps)?;
    Some(match action {
        Some(action) => advice.advising(action),
        None => advice,
    })
}

/// An uncertain cell's chance, and then a layout for each thing that it could be.
fn doubt(cell: Cell, tutor: &Tutor) -> Option<Advice> {
    let spot = tutor.spot(cell);
    let knowledge = tutor.knowledge();
    let mut chance = tutor.wording().odds(cell, &tutor.odds, &knowledge);
    let verdict = if tutor.odds.is_exact() {
        format!("Nothing proves {spot} safe or a mine yet. ")
    } else if tutor.odds.has_total() {
        format!("No proof was found for {spot} in this tangle. ")
    } else {
        format!("The numbers alone do not settle {spot}. ")
    };
    chance.text.insert_str(0, &verdict);
    let mut steps = vec![chance];
    if knowledge.touches_clue(cell) {
        steps.extend(witness::against(cell, false, tutor));
        steps.extend(witness::against(cell, true, tutor));
    }
    advice(ideas::BEST_GUESS, steps)
}

/// The shortest proof for a cell that a number touches, and a safe one if there is any.
fn of_a_number(clue: Cell, number: u8, tutor: &Tutor) -> Result<Advice, NoProof> {
    let grid = tutor.position.grid();
    let spot = grid.spot(clue);
    let is_undone = |&cell: &Cell| match tutor.position.seen(cell) {
        Seen::Covered => true,
        Seen::Flag => tutor.odds.risk(cell) != Some(1.0),
        Seen::Mine | Seen::Open(_) => false,
    };
    let undone =
        Vec::from_iter(grid.neighbours(spot).map(|near| grid.cell(near)).filter(is_undone));
    if undone.is_empty() {
        return Err(NoProof::new(format!("Nothing is left to find round {spot}.")));
    }
    let certain = undone.iter().copied().filter(|&cell| tutor.odds.settles(cell));
    let arguments = certain.filter_map(|cell| Some((cell, shortest(cell, tutor)?)));
    let rank = |(cell, argument): &(Cell, Argument)| {
        (tutor.odds.risk(*cell) == Some(1.0), argument.effort())
    };
    match arguments.min_by_key(rank) {
        Some((cell, argument)) => proof(cell, &argument, tutor).ok_or_else(NoProof::cancelled),
        None => {
            let cells = counted(undone.len(), "cell");
            let remark = format!("Nothing settles the {cells} left by the {number} at {spot} yet.");
            Err(NoProof::new(remark))
        }
    }
}
