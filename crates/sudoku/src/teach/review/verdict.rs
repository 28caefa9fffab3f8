//! How a player can have come by each digit that they placed.

use arcade_engine::{Game, Turn};

use crate::game::Sudoku;
use crate::rules::board::Candidate;
use crate::teach::reach;
use crate::teach::route::Goal;
use crate::teach::search::{BASIC, Search};

/// A digit that a move placed, and the verdict on it.
pub(super) struct Placement {
    pub(super) candidate: Candidate,
    pub(super) verdict: Verdict,
}

/// What a digit rested on. It is judged on the board as it was, less the player's earlier mistakes.
pub(super) enum Verdict {
    /// The digit is right, and steps within reach gave it.
    Proved,
    /// The digit is right, but nothing within reach gave it.
    LuckyGuess,
    /// The digit is right, but there is no telling how it was found.
    Unknown,
    /// The digit is wrong, though nothing plain spoke for it or against it.
    WrongGuess,
    /// The digit is wrong, as one basic step showed.
    Overlooked,
    /// The digit was in the cell's row, column or box already.
    Clash,
    /// The digit is wrong, but an earlier mistake had made it a single.
    Misled,
}

/// The digits that a move placed. Where it placed several, each may follow from the others.
pub(super) fn placements(turn: &Turn<Sudoku>, search: &Search) -> Vec<Placement> {
    let Turn { before, after, .. } = *turn;
    let mut left: Vec<Candidate> = (after.grid().entries())
        .filter(|&(cell, digit)| before.grid()[cell] != Some(digit))
        .map(|(cell, digit)| Candidate { cell, digit })
        .collect();
    let mut placements = Vec::new();
    if left.is_empty() {
        return placements;
    }
    let mut board = before.sound_board(None);
    while !left.is_empty() {
        let single = left.iter().position(|&candidate| board.forces(candidate));
        let candidate = left.remove(single.unwrap_or(0));
        if !before.is_true(candidate) {
            placements.push(Placement { candidate, verdict: on_wrong(before, candidate, search) });
            continue;
        }
        let verdict = match reach::is_within(&board, candidate.cell, search) {
            Some(true) => Verdict::Proved,
            Some(false) if !follows_a_mistake(before, candidate) => Verdict::LuckyGuess,
            Some(false) | None => Verdict::Unknown,
        };
        board.place(candidate);
        placements.push(Placement { candidate, verdict });
    }
    placements
}

fn on_wrong(game: &Sudoku, wrong: Candidate, search: &Search) -> Verdict {
    let board = game.sound_board(Some(wrong));
    if !board.has(wrong) {
        return Verdict::Clash;
    }
    if follows_a_mistake(game, wrong) {
        return Verdict::Misled;
    }
    match Goal::RuleOut(wrong).step(&board, BASIC, search) {
        Some(_) => Verdict::Overlooked,
        None => Verdict::WrongGuess,
    }
}

fn follows_a_mistake(game: &Sudoku, candidate: Candidate) -> bool {
    !game.is_on_track() && game.board().forces(candidate)
}
