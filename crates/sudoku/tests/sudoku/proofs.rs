//! Each step of an answer to "why?" follows from the board and the steps before it.
//!
//! The checker knows no technique and no solution. It fills only the cells that a step shows, and
//! the step stands if there is no way to do so against its claim.

use std::collections::{BTreeMap, BTreeSet};

use arcade_engine::{Cancel, Explanation, Game, Spot, Teach};
use arcade_sudoku::{Geometry, Kind, Role, Size, Sudoku, Variant};

use crate::support::*;

/// The digits that each cell can take. A filled cell has one.
type Options = BTreeMap<Spot, BTreeSet<u8>>;

/// Whether two cells share a line, a region or a cage. No puzzle here has diagonals.
fn are_peers(geometry: &Geometry, one: Spot, other: Spot) -> bool {
    one.row == other.row
        || one.column == other.column
        || geometry.region(one) == geometry.region(other)
        || geometry.cage(one).is_some_and(|cage| cage.contains(other))
}

fn place(options: &mut Options, geometry: &Geometry, spot: Spot, digit: u8) {
    for (&other, digits) in options.iter_mut() {
        if other == spot {
            digits.retain(|&kept| kept == digit);
        } else if are_peers(geometry, spot, other) {
            digits.remove(&digit);
        }
    }
}

fn houses(geometry: &Geometry) -> Vec<Vec<Spot>> {
    let size = geometry.size();
    let mut houses = Vec::new();
    for index in 0..size.side() {
        houses.push(size.spots().filter(|spot| spot.row == index).collect());
        houses.push(size.spots().filter(|spot| spot.column == index).collect());
        houses.push(size.spots().filter(|&spot| geometry.region(spot) == Some(index)).collect());
    }
    houses
}

/// Whether the `open` cells can be filled. A house or a cage counts if `options` has all of it.
fn can_fill(options: &Options, open: &[Spot], geometry: &Geometry) -> bool {
    let is_whole = |spots: &[Spot]| spots.iter().all(|spot| options.contains_key(spot));
    for cage in geometry.cages().iter().filter(|cage| is_whole(&cage.spots())) {
        let digits = Vec::from_iter(cage.spots().into_iter().map(|spot| &options[&spot]));
        let least: u8 = digits.iter().filter_map(|digits| digits.first()).sum();
        let most: u8 = digits.iter().filter_map(|digits| digits.last()).sum();
        if cage.total().is_some_and(|total| !(least..=most).contains(&(total as u8))) {
            return false;
        }
    }
    let mut choices: Vec<Vec<(Spot, u8)>> = Vec::new();
    for &spot in open {
        choices.push(options[&spot].iter().map(|&digit| (spot, digit)).collect());
    }
    for house in houses(geometry).into_iter().filter(|house| is_whole(house)) {
        for digit in 1..=house.len() as u8 {
            let spots = house.iter().filter(|spot| options[spot].contains(&digit));
            if spots.clone().all(|spot| open.contains(spot)) {
                choices.push(spots.map(|&spot| (spot, digit)).collect());
            }
        }
    }
    let Some(fewest) = choices.into_iter().min_by_key(Vec::len) else { return true };
    fewest.into_iter().any(|(spot, digit)| {
        let mut next = options.clone();
        place(&mut next, geometry, spot, digit);
        let rest = Vec::from_iter(open.iter().copied().filter(|&other| other != spot));
        can_fill(&next, &rest, geometry)
    })
}

/// Checks a proof, and returns how many claims it made.
fn check(game: &Sudoku, proof: &Explanation<Sudoku>) -> usize {
    let geometry = game.geometry();
    let size = geometry.size();
    let all = BTreeSet::from_iter(1..=size.side() as u8);
    let mut options = Options::from_iter(size.spots().map(|spot| (spot, all.clone())));
    let mut filled = BTreeSet::new();
    for (spot, digit) in size.spots().filter_map(|spot| Some((spot, game.digit(spot)?))) {
        place(&mut options, geometry, spot, digit.get());
        filled.insert(spot);
    }
    let mut claims = 0;
    let mut shown = BTreeSet::new();
    // The opening of a long proof only says what is to be proved.
    for step in proof.steps().iter().filter(|step| !step.text.contains("steps away")) {
        let diagram = &step.diagram;
        shown.extend(diagram.area.iter().chain(&diagram.cells).copied());
        shown.extend(diagram.candidates.iter().map(|mark| mark.spot));
        let mut marks = diagram.candidates.clone();
        marks.retain(|mark| matches!(mark.role, Role::Place | Role::Remove));
        // A lettered step lies within a case, which may be false.
        if marks.is_empty() || step.letter.is_some() {
            continue;
        }
        let mut local = options.clone();
        local.retain(|spot, _| shown.contains(spot) || filled.contains(spot));
        let open = Vec::from_iter(shown.difference(&filled).copied());
        for mark in marks.iter().filter(|mark| open.contains(&mark.spot)) {
            let mut denied = local.clone();
            let denies = |&digit: &u8| (digit == mark.digit.get()) == (mark.role == Role::Remove);
            denied.get_mut(&mark.spot).unwrap().retain(denies);
            assert!(!can_fill(&denied, &open, geometry), "{}\n{}", step.text, proof.text());
            claims += 1;
        }
        for mark in marks {
            if mark.role == Role::Place {
                place(&mut options, geometry, mark.spot, mark.digit.get());
                filled.insert(mark.spot);
            } else {
                options.get_mut(&mark.spot).unwrap().remove(&mark.digit.get());
            }
        }
        shown.clear();
    }
    claims
}

#[test]
fn every_step_of_a_proof_follows_from_the_cells_that_it_shows() {
    let killer = level(1).of_kind(Kind::new(Variant::Killer, Size::Six));
    let jigsaw = level(2).of_kind(Kind::new(Variant::Jigsaw, Size::Nine));
    for settings in [level(2), killer, jigsaw] {
        let game = Sudoku::start(&deal(settings, 1));
        let size = game.geometry().size();
        let mut claims = 0;
        for spot in size.spots().step_by(4) {
            for digit in size.digits().iter() {
                let question = format!("{spot}={digit}").parse().unwrap();
                if let Ok(proof) = game.why(&question, &Cancel::default()) {
                    claims += check(&game, &proof);
                }
            }
        }
        assert!(claims > 50, "{settings}: {claims}");
    }
}
