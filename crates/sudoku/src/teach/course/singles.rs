//! Why a digit is not a single. A beginner knows no other technique, so none is called on.

use arcade_engine::{Explanation, Grade, Step, listed};

use super::beside;
use crate::game::Sudoku;
use crate::rules::board::{Board, Candidate};
use crate::rules::digit::Digits;
use crate::rules::house::{House, Shape};
use crate::solver::technique::Technique;
use crate::teach::diagram::{Diagram, Legend, Role};
use crate::teach::review::wrong;

#[derive(Clone, Copy)]
pub(super) enum Single {
    LastCell,
    Hidden,
    Naked,
}

impl Single {
    pub(super) fn of(technique: Technique) -> Option<Self> {
        match technique {
            Technique::LastCell => Some(Self::LastCell),
            Technique::HiddenSingle => Some(Self::Hidden),
            Technique::NakedSingle => Some(Self::Naked),
            _ => None,
        }
    }

    fn technique(self) -> Technique {
        match self {
            Self::LastCell => Technique::LastCell,
            Self::Hidden => Technique::HiddenSingle,
            Self::Naked => Technique::NakedSingle,
        }
    }

    /// Grades a digit that is not a single of this kind, whether or not it is the solution's.
    pub(super) fn grade(self, game: &Sudoku, tried: Candidate) -> Option<Grade<Sudoku>> {
        let Candidate { cell, digit } = tried;
        let board = game.sound_board(Some(tried));
        if !board.has(tried) {
            let opening = format!("{digit} cannot go in {cell}.{}", wrong::left_out(game, cell));
            let clash = wrong::clash(&board, tried, &opening)?;
            return wrong::drawn_on(game, &board, clash).map(Grade::Wrong);
        }
        let mut doubt = self.doubt(&board, tried);
        doubt.text += wrong::left_out(game, cell);
        if game.is_true(tried) && board.forces(tried) {
            let name = self.technique().name().to_lowercase();
            return Some(beside(format!("True, but that is not a {name}: {}", doubt.text)));
        }
        let verdict = if game.is_true(tried) { "Right by luck: " } else { "It is a guess: " };
        doubt.text.insert_str(0, verdict);
        let explanation = Explanation::new(self.technique().idea(), doubt);
        wrong::drawn_on(game, &board, explanation).map(Grade::Wrong)
    }

    /// The step that shows what else is still open.
    fn doubt(self, board: &Board, Candidate { cell, digit }: Candidate) -> Step<Diagram> {
        let around = board.geometry.around(cell);
        let mut diagram = Diagram { area: around.spots(), ..Diagram::default() };
        let text = match self {
            Self::LastCell => {
                diagram.cells = (board.blanks() & around).spots();
                let blanks = |house: House| (board.blanks() & house).len();
                let line = |shape| blanks(board.geometry.line_of(cell, shape));
                format!(
                    "the {} of {cell} has {} empty cells, its row {} and its column {}.",
                    board.geometry.box_noun(),
                    blanks(board.geometry.box_of(cell)),
                    line(Shape::Row),
                    line(Shape::Column)
                )
            }
            Self::Hidden => {
                let places = board.places(digit) & around;
                diagram.legend = Legend::of("fits here", "");
                diagram.mark(&board.candidates(places, digit), Role::Pattern);
                let others = |house: House| {
                    format!(
                        "the {} ({})",
                        house.shape().name(),
                        ((places & house) - cell).in_brief()
                    )
                };
                format!(
                    "{digit} has other places in {}.",
                    listed(board.geometry.houses_of(cell).map(others), "and")
                )
            }
            Self::Naked => {
                diagram.legend = Legend::of("fits here", "");
                diagram.mark(&board.candidates(cell, Digits::ALL), Role::Pattern);
                let options = board.options(cell);
                let none = if options.len() == 2 { "neither" } else { "none of them" };
                let options = options.listed("or");
                let houses = board.geometry.in_words(cell, "and");
                format!("{cell} can still take {options}. Its {houses} hold {none}.")
            }
        };
        Step::new(text, diagram)
    }
}
