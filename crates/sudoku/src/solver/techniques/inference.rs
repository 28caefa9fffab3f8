//! What follows from supposing one candidate true or false. Chains are read off the result.

use std::fmt;

use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::house::House;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub(super) candidate: Candidate,
    pub(super) holds: bool,
}

impl Fact {
    pub(super) fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub(super) fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    fn index(self) -> usize {
        let Candidate { cell, digit } = self.candidate;
        (cell.index() * 9 + digit.index()) * 2 + usize::from(self.holds)
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} is {}{digit}", if self.holds { "" } else { "not " })
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    DigitFor(Cell),
    PlaceFor(Digit, House),
}

impl Choice {
    pub(super) fn all(board: &Board) -> impl Iterator<Item = Self> {
        let places =
            board.geometry.houses().flat_map(|h| Digit::all().map(move |d| Self::PlaceFor(d, h)));
        board.blanks().iter().map(Self::DigitFor).chain(places)
    }

    /// The cell or the house.
    pub(super) fn cells(self) -> Cells {
        match self {
            Self::DigitFor(cell) => cell.into(),
            Self::PlaceFor(_, house) => house.cells(),
        }
    }

    pub(super) fn candidates(self, board: &Board) -> Vec<Candidate> {
        match self {
            Self::DigitFor(cell) => board.candidates(cell, board.options(cell)),
            Self::PlaceFor(digit, house) => board.candidates(house, digit),
        }
    }

    /// What is left of the choice on a board, apart from `gone`.
    fn rest(self, board: &Board, gone: Candidate) -> Rest {
        let rest = match self {
            Self::DigitFor(cell) => {
                let digits = board.options(cell) - gone.digit;
                digits.first().map(|digit| (Candidate { cell, digit }, digits.only().is_some()))
            }
            Self::PlaceFor(digit, house) => {
                let cells = (board.places(digit) & house) - gone.cell;
                cells.first().map(|cell| (Candidate { cell, digit }, cells.only().is_some()))
            }
        };
        match rest {
            None => Rest::Nothing,
            Some((candidate, true)) => Rest::One(candidate),
            Some((_, false)) => Rest::Several,
        }
    }
}

enum Rest {
    Nothing,
    One(Candidate),
    Several,
}

/// Which candidate becomes true when another is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LinkKind {
    /// The digit's last place in a house. Only one digit is followed.
    Places,
    /// The cell's last digit.
    Cells,
    Both,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Supposed,
    /// The candidate is false because this other one is true.
    Rival(Candidate),
    /// The candidate is true because all the others are false.
    LastOf(Choice),
}

/// The facts that follow from a supposition, nearest first.
pub(super) struct Trace<'a> {
    board: &'a Board,
    facts: Vec<(Fact, Cause)>,
    /// Each fact's number in `facts`, counted from 1, or 0 if it does not follow.
    numbers: [u16; 81 * 9 * 2],
    /// The digits that are known to be false, as each one's cells, to skip them wholesale.
    ruled_out: [Cells; 9],
    /// A choice that has no candidate left, which proves the supposition wrong.
    pub(super) dead_end: Option<Choice>,
}

impl<'a> Trace<'a> {
    /// A trace in which each fact follows from one other, on the board as it stands.
    pub(super) fn fixed(board: &'a Board, supposed: Fact, links: LinkKind) -> Self {
        Self::follow(board, supposed, links, None)
    }

    /// A trace that crosses out false candidates, so that a fact can follow from several others.
    pub(super) fn dynamic(board: &'a Board, supposed: Fact, links: LinkKind) -> Self {
        Self::follow(board, supposed, links, Some(board.clone()))
    }

    fn follow(
        board: &'a Board,
        supposed: Fact,
        links: LinkKind,
        mut sketch: Option<Board>,
    ) -> Self {
        let mut trace = Self {
            board,
            facts: Vec::with_capacity(128),
            numbers: [0; _],
            ruled_out: [Cells::NONE; 9],
            dead_end: None,
        };
        trace.learn(supposed, Cause::Supposed);
        let mut next = 0;
        while trace.dead_end.is_none()
            && let Some(&(fact, _)) = trace.facts.get(next)
        {
            if fact.holds {
                trace.rule_out_rivals(fact.candidate, links);
            } else {
                if let Some(sketch) = &mut sketch {
                    sketch.remove(fact.candidate);
                }
                trace.find_last_ones(sketch.as_ref().unwrap_or(board), fact.candidate, links);
            }
            next += 1;
        }
        trace
    }

    fn rule_out_rivals(&mut self, winner: Candidate, links: LinkKind) {
        let Candidate { cell, digit } = winner;
        if links == LinkKind::Both {
            for digit in (self.board.options(cell) - digit).iter() {
                self.learn(Fact::off(Candidate { cell, digit }), Cause::Rival(winner));
            }
        }
        let rivals = self.board.places(digit) & self.board.geometry.peers(cell);
        for cell in (rivals - self.ruled_out[digit.index()]).iter() {
            self.learn(Fact::off(Candidate { cell, digit }), Cause::Rival(winner));
        }
    }

    fn find_last_ones(&mut self, board: &Board, gone: Candidate, links: LinkKind) {
        let mut check = |choice: Choice| match choice.rest(board, gone) {
            Rest::Nothing => self.dead_end = Some(choice),
            Rest::One(last) => self.learn(Fact::on(last), Cause::LastOf(choice)),
            Rest::Several => {}
        };
        if links != LinkKind::Places {
            check(Choice::DigitFor(gone.cell));
        }
        if links != LinkKind::Cells {
            for house in board.geometry.houses_of(gone.cell) {
                check(Choice::PlaceFor(gone.digit, house));
            }
        }
    }

    fn learn(&mut self, fact: Fact, cause: Cause) {
        if self.proves(fact) {
            return;
        }
        self.facts.push((fact, cause));
        self.numbers[fact.index()] = self.facts.len() as u16;
        if !fact.holds {
            let cells = &mut self.ruled_out[fact.candidate.digit.index()];
            *cells = *cells | fact.candidate.cell;
        }
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.facts.iter().map(|&(fact, _)| fact)
    }

    pub(super) fn proves(&self, fact: Fact) -> bool {
        self.numbers[fact.index()] != 0
    }

    /// Why a fact follows, if it does.
    pub(super) fn cause(&self, fact: Fact) -> Option<Cause> {
        let index = usize::from(self.numbers[fact.index()]).checked_sub(1)?;
        Some(self.facts[index].1)
    }

    /// The facts that it takes to prove the goals, in order from the supposition to the last goal.
    pub(super) fn proof(&self, goals: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
        let mut needed = vec![false; self.facts.len() + 1];
        let mut proof = Vec::new();
        for goal in goals {
            needed[usize::from(self.numbers[goal.index()])] = true;
        }
        for (index, &(fact, cause)) in self.facts.iter().enumerate().rev() {
            if !needed[index + 1] {
                continue;
            }
            proof.push(fact);
            let mut need = |fact: Fact| needed[usize::from(self.numbers[fact.index()])] = true;
            match cause {
                Cause::Supposed => {}
                Cause::Rival(winner) => need(Fact::on(winner)),
                Cause::LastOf(choice) => {
                    for other in choice.candidates(self.board) {
                        if other != fact.candidate {
                            need(Fact::off(other));
                        }
                    }
                }
            }
        }
        proof.reverse();
        proof
    }
}

/// Every candidate, by digit and then by cell.
pub(super) fn all_candidates(board: &Board) -> Vec<Candidate> {
    board.candidates(Cells::ALL, Digits::ALL)
}

/// The tenths that a proof of so many facts adds to a rating.
pub(super) fn length_penalty(facts: usize) -> u8 {
    const STEPS: [usize; 12] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194];
    STEPS.iter().filter(|&&step| facts > step).count() as u8
}
