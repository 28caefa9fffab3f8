//! Judging an answer. Only what the player sees counts, so luck never does.

use arcade_engine::{Cancel, Grade, Step, counted};

use super::guessing;
use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Cell, Move, Tile};
use crate::teach::diagram::Diagram;
use crate::teach::hint::{Advice, Tutor, advice};
use crate::teach::ideas;
use crate::teach::proof::Argument;
use crate::teach::witness;
use crate::teach::wording::Steps;

/// The grade for a sound move that is no answer. It is not made, since it might take the answer
/// with it.
pub(super) fn beside(remark: impl Into<String>) -> Grade<Minesweeper> {
    Grade::Beside { remark: remark.into(), stands: false }
}

pub(super) fn grade(
    game: &Minesweeper,
    topic: Topic,
    answer: Move,
    cancel: &Cancel,
) -> Option<Grade<Minesweeper>> {
    let spot = answer.spot();
    let board = game.board()?;
    let cell = board.layout().grid().find(spot)?;
    let tutor = Tutor::new(game.position(), spot, cancel)?;
    let grader = Grader { topic, tutor: &tutor, answer };
    match (answer, game.tile(spot)) {
        (Move::Clear(_) | Move::Question(_), Tile::Flag) => grader.unflagged(cell),
        (Move::Clear(_) | Move::Question(_), _) => Some(Grade::Working),
        (Move::Flag(_), _) => grader.claimed(cell, true),
        (Move::Open(_) | Move::Chord(_), _) => match tutor.riskiest(&board.targets(answer))? {
            (cell, _) if topic.is_guess() && !tutor.odds.settles(cell) => {
                guessing::grade(topic, cell, &tutor)
            }
            (cell, _) => grader.claimed(cell, false),
        },
    }
}

/// Why a chord, or the flag key, was wrong on a number that the rules refused it on. Were that free,
/// trying every number would find the answer.
pub(super) fn explain_refusal(game: &Minesweeper, answer: Move) -> Option<Advice> {
    let spot = answer.spot();
    let Tile::Open(number) = game.tile(spot) else { return None };
    let around = Vec::from_iter(game.settings().grid().neighbours(spot));
    let flags = around.iter().filter(|&&cell| game.tile(cell) == Tile::Flag).count();
    let covered = around.iter().filter(|&&cell| !game.is_open(cell)).count();
    if covered == flags {
        return None;
    }
    let step = |text| Step::new(text, Diagram { clues: vec![spot], ..Diagram::default() });
    match answer {
        Move::Chord(_) => {
            let flags = counted(flags, "flag");
            let text =
                format!("The {number} at {spot} has {flags}, and a chord needs exactly {number}.");
            Some(Advice::new(ideas::CHORD, step(text)))
        }
        Move::Flag(_) => {
            let text = format!(
                "The {number} at {spot} touches {covered} covered cells, so not all are mines."
            );
            Some(Advice::new(ideas::ALL_MINES, step(text)))
        }
        _ => None,
    }
}

struct Grader<'a> {
    topic: Topic,
    tutor: &'a Tutor<'a>,
    answer: Move,
}

impl Grader<'_> {
    /// Grades a move that takes a cell to be a mine, or to be safe.
    fn claimed(&self, cell: Cell, as_mine: bool) -> Option<Grade<Minesweeper>> {
        let risk = self.tutor.odds.risk(cell)?;
        if !self.tutor.odds.settles(cell) {
            let doubt = witness::against(cell, as_mine, self.tutor)?;
            return Some(Grade::Wrong(Advice::new(self.topic.idea(), doubt)));
        }
        let argument = self.argument_for(cell)?;
        if (risk == 1.0) != as_mine {
            return Some(self.refuted(cell, &argument));
        }
        let spot = self.tutor.spot(cell);
        let truth = format!("{spot} is {}", if as_mine { "a mine" } else { "safe" });
        let is_plain = argument.idea() == ideas::ONE_NUMBER;
        let mut steps = self.tutor.wording().argument(&argument);
        match (self.topic, self.answer) {
            (Topic::AllMines, Move::Flag(_)) if is_plain => self.right(steps),
            (_, Move::Flag(_)) if is_plain => Some(Grade::Working),
            (Topic::Chord, Move::Chord(_)) => {
                let mut singles = self.tutor.prover().every_single().into_iter();
                let chorded = self.tutor.cell(self.answer.spot());
                let own = singles.find(|single| single.proof.clues[0].cell == chorded)?;
                steps = self.tutor.wording().argument(&own);
                steps.push(self.tutor.wording().chord(&own.proof));
                self.right(steps)
            }
            (Topic::Chord, _) => Some(beside(format!("{truth}. Now find a number to chord."))),
            (Topic::WrongFlag, _) => Some(beside(format!("{truth}. Now find the wrong flag."))),
            (Topic::AllMines, Move::Open(_) | Move::Chord(_)) => {
                Some(beside(format!("{truth}. Now find a mine, and flag it.")))
            }
            _ if self.topic.is_used_by(argument.hardest()) => self.right(steps),
            _ => {
                let means = ideas::as_means(argument.idea());
                Some(beside(format!("{truth}, but by {means}. Look again.")))
            }
        }
    }

    fn unflagged(&self, cell: Cell) -> Option<Grade<Minesweeper>> {
        let spot = self.answer.spot();
        match self.tutor.odds.risk(cell)? {
            0.0 if self.topic == Topic::WrongFlag => {
                self.right(self.tutor.wording().argument(&self.argument_for(cell)?))
            }
            1.0 if self.topic == Topic::WrongFlag => {
                Some(self.refuted(cell, &self.argument_for(cell)?))
            }
            1.0 => Some(beside(format!("The flag at {spot} is right, so it stays."))),
            _ => Some(Grade::Working),
        }
    }

    /// Why a cell is certain: by the lesson's pattern if that shows it, or else most simply.
    fn argument_for(&self, cell: Cell) -> Option<Argument> {
        if self.topic == Topic::WrongFlag {
            return self.tutor.prove_afresh([cell]);
        }
        let mut patterns = self.tutor.prover().every_pattern().into_iter();
        let shows = |found: &Argument| found.proof.settles(cell);
        let own = patterns.find(|found| self.topic.is_used_by(&found.proof) && shows(found));
        own.or_else(|| self.tutor.prove([cell]))
    }

    fn right(&self, steps: Steps) -> Option<Grade<Minesweeper>> {
        Some(Grade::Right(advice(self.topic.idea(), steps)?.advising(self.answer)))
    }

    /// The wrong grade, from the argument that the cell is not what the player took it for.
    fn refuted(&self, cell: Cell, argument: &Argument) -> Grade<Minesweeper> {
        let spot = self.tutor.spot(cell);
        let wording = self.tutor.wording();
        let text = match self.answer {
            Move::Flag(_) => format!("{spot} cannot be a mine."),
            Move::Open(_) => format!("{spot} has to be a mine."),
            Move::Chord(_) => format!("That chord would open {spot}, which has to be a mine."),
            Move::Clear(_) | Move::Question(_) => format!("The flag at {spot} is right."),
        };
        let verdict = Advice::new(argument.idea(), Step::new(text, wording.outline(argument)));
        Grade::Wrong(verdict.then(wording.argument(argument)))
    }
}
