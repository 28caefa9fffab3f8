//! What each lesson asks for, and how to find an answer in a position.

use arcade_engine::{Exercise, Idea, Step};

use super::guessing;
use crate::game::Minesweeper;
use crate::rules::{Cell, Logic, Mode, Move, Settings};
use crate::teach::diagram::Diagram;
use crate::teach::hint::{Advice, Tutor};
use crate::teach::ideas;
use crate::teach::proof::{Argument, Pattern, Proof, Reason};

/// An idea that has a lesson.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::teach) enum Topic {
    AllMines,
    AllFound,
    Chord,
    OneNumber,
    WrongFlag,
    Pattern(Pattern),
    Reduction,
    Chain,
    MineCount,
    CoinToss,
    BestGuess,
}

const ALL: [Topic; 18] = [
    Topic::AllMines,
    Topic::AllFound,
    Topic::Chord,
    Topic::OneNumber,
    Topic::WrongFlag,
    Topic::Pattern(Pattern::OneOne),
    Topic::Pattern(Pattern::OneTwo),
    Topic::Pattern(Pattern::OneTwoOne),
    Topic::Pattern(Pattern::OneTwoTwoOne),
    Topic::Reduction,
    Topic::Pattern(Pattern::Hole),
    Topic::Pattern(Pattern::Overlap),
    Topic::Pattern(Pattern::OneThreeOneCorner),
    Topic::Pattern(Pattern::TwoTwoTwoCorner),
    Topic::Chain,
    Topic::MineCount,
    Topic::CoinToss,
    Topic::BestGuess,
];

impl Topic {
    pub(in crate::teach) fn of(idea: Idea) -> Option<Self> {
        ALL.into_iter().find(|topic| topic.idea() == idea)
    }

    /// What a drill of the advised move practises. None if no move is advised.
    pub(in crate::teach) fn advised(advice: &Advice) -> Option<Self> {
        Self::of(idea_of_move(advice.idea(), *advice.action()?))
    }

    pub(in crate::teach) fn idea(self) -> Idea {
        match self {
            Self::AllMines => ideas::ALL_MINES,
            Self::AllFound => ideas::ALL_FOUND,
            Self::Chord => ideas::CHORD,
            Self::OneNumber => ideas::ONE_NUMBER,
            Self::WrongFlag => ideas::WRONG_FLAG,
            Self::Pattern(pattern) => pattern.idea(),
            Self::Reduction => ideas::REDUCTION,
            Self::Chain => ideas::CHAIN,
            Self::MineCount => ideas::MINE_COUNT,
            Self::CoinToss => ideas::COIN_TOSS,
            Self::BestGuess => ideas::BEST_GUESS,
        }
    }

    /// Whether one number at a time is all that it takes.
    pub(super) fn is_basic(self) -> bool {
        use Topic::*;
        matches!(self, AllMines | AllFound | Chord | OneNumber | WrongFlag)
    }

    pub(super) fn is_guess(self) -> bool {
        matches!(self, Self::CoinToss | Self::BestGuess)
    }

    /// Settings for a whole game that needs the topic's kind of reasoning.
    pub(super) fn settings(self) -> Option<Settings> {
        match self {
            _ if self.is_basic() => Some(Settings::BEGINNER.with_logic(Logic::Simple)),
            Self::Pattern(
                Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne,
            )
            | Self::Reduction => Settings::new(14, 12, 38, Mode::NoGuess).ok(),
            Self::Pattern(_) => Some(Settings::EVIL),
            Self::CoinToss | Self::BestGuess => Settings::new(10, 10, 25, Mode::Classic).ok(),
            _ => Some(Settings::FIENDISH),
        }
    }

    /// Whether a proof is a use of it. A hole is a 1-1 too.
    pub(super) fn is_used_by(self, proof: &Proof) -> bool {
        match (self, &proof.reason) {
            (Self::Reduction, Reason::Pattern(_)) => proof.is_reduced(),
            (Self::Pattern(Pattern::OneOne), Reason::Pattern(Pattern::Hole)) => true,
            _ if self.is_basic() => proof.idea() == ideas::ONE_NUMBER,
            _ => proof.idea() == self.idea(),
        }
    }

    /// The tutor's position as an exercise, if it has an answer.
    pub(super) fn pose(self, game: Minesweeper, tutor: &Tutor) -> Option<Exercise<Minesweeper>> {
        let solution = match self {
            Self::CoinToss => guessing::coin_toss(tutor)?,
            Self::BestGuess => guessing::best_guess(tutor)?,
            _ => {
                let argument = self.argument(tutor)?;
                let solution = self.solution(&argument, tutor)?;
                let cue = self.cue(&argument, tutor);
                return Some(Exercise { position: game, solution, cue });
            }
        };
        Some(Exercise::new(game, solution))
    }

    /// The plainest use of the topic in a position.
    pub(super) fn argument(self, tutor: &Tutor) -> Option<Argument> {
        let unflagged = |risk: f64| {
            let cells = tutor.odds.covered().filter(move |&(_, other)| other == risk);
            cells.map(|(cell, _)| cell).filter(|&cell| !tutor.is_flagged(cell))
        };
        let argument = match self {
            Self::AllMines => tutor.prove(unflagged(1.0)),
            Self::AllFound | Self::OneNumber => tutor.prove(unflagged(0.0)),
            Self::Chord => {
                let singles = tutor.prover().every_single().into_iter();
                let chords = singles.filter(|single| tutor.chord_for(&single.proof).is_some());
                chords.max_by_key(|chord| chord.proof.safe.len())
            }
            Self::WrongFlag => tutor.prove_afresh(tutor.wrong_flags()),
            Self::Pattern(_) | Self::Reduction => {
                let patterns = tutor.prover().every_pattern().into_iter();
                patterns.filter(|found| self.is_used_by(&found.proof)).min_by_key(|found| {
                    (found.lemmas.len(), found.proof.is_reduced(), found.proof.safe.is_empty())
                })
            }
            Self::Chain | Self::MineCount => {
                let mut certain = unflagged(0.0).chain(unflagged(1.0));
                let is_use = |found: &Argument| self.is_used_by(found.hardest());
                let simplest = tutor.prove(unflagged(0.0).chain(unflagged(1.0))).filter(is_use);
                simplest.or_else(|| certain.find_map(|cell| tutor.prove([cell]).filter(is_use)))
            }
            Self::CoinToss | Self::BestGuess => None,
        };
        argument.filter(|argument| self.is_used_by(argument.hardest()))
    }

    fn solution(self, argument: &Argument, tutor: &Tutor) -> Option<Advice> {
        let proof = &argument.proof;
        let wording = tutor.wording();
        let mut steps = wording.argument(argument);
        let action = match self {
            Self::WrongFlag => return tutor.unflagging(argument),
            Self::Chord => {
                steps.push(wording.chord(proof));
                tutor.chord_for(proof)?
            }
            _ => match tutor.nearest(hardest_of(&proof.safe, tutor)) {
                Some(safe) => tutor.opening(safe),
                None => Move::Flag(tutor.nearest(hardest_of(&proof.mines, tutor))?),
            },
        };
        Some(Advice::new(self.idea(), wording.look(argument)).then(steps).advising(action))
    }

    /// What keeps an exercise from being a search of the whole board.
    fn cue(self, argument: &Argument, tutor: &Tutor) -> Option<Step<Diagram>> {
        match self {
            Self::Chain => Some(tutor.wording().look(argument)),
            Self::Pattern(_) if argument.proof.is_reduced() => {
                Some(Step::new("Count each number less its flags.", Diagram::default()))
            }
            _ => None,
        }
    }
}

/// The idea that a move uses. Hints say "one number" for both rules, but finding a mine has a lesson
/// of its own.
pub(super) fn idea_of_move(idea: Idea, action: Move) -> Idea {
    match action {
        Move::Flag(_) if idea == ideas::ONE_NUMBER => ideas::ALL_MINES,
        _ => idea,
    }
}

/// Those of a proof's cells that no two numbers settle by themselves, or else all of them.
fn hardest_of(cells: &[Cell], tutor: &Tutor) -> Vec<Cell> {
    let mut pairs = tutor.prover().every_pattern();
    pairs.retain(|pair| pair.proof.clues.len() == 2);
    let is_hard = |cell: &Cell| pairs.iter().all(|pair| !pair.proof.settles(*cell));
    let hard = Vec::from_iter(cells.iter().copied().filter(is_hard));
    if hard.is_empty() { cells.to_vec() } else { hard }
}
