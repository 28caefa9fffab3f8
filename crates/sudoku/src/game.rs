//! Sudoku as the arcade sees it.

use arcade_engine::{
    BadText, Cancel, Explanation, Game, Idea, NoDeal, Outcome, Refusal, Report, Spot, Teach, Walk,
};

use crate::diagram::Diagram;
use crate::generator;
use crate::hint;
use crate::level::Level;
use crate::moves::Move;
use crate::position::Sudoku;
use crate::prose;
use crate::puzzle::Puzzle;
use crate::recipe::Recipe;
use crate::review;
use crate::symmetry::Symmetry;
use crate::technique::Technique;

impl Game for Sudoku {
    const NAME: &'static str = "sudoku";
    const UNDO_IS_HELP: bool = false;

    type Settings = Level;
    type Deal = Puzzle;
    type Move = Move;

    fn difficulties() -> Vec<(&'static str, Level)> {
        Level::difficulties(Symmetry::default()).to_vec()
    }

    fn deal(level: &Level, seed: u64, cancel: &Cancel) -> Result<Puzzle, NoDeal<Level>> {
        generator::deal(*level, seed, cancel)
    }

    fn settings(puzzle: &Puzzle) -> Level {
        puzzle.level()
    }

    fn recipe(puzzle: &Puzzle) -> Option<Vec<u64>> {
        puzzle.recipe?.numbers()
    }

    fn from_recipe(numbers: &[u64], cancel: &Cancel) -> Option<Puzzle> {
        generator::rebuild(Recipe::from_numbers(numbers)?, cancel)
    }

    fn fingerprint(puzzle: &Puzzle) -> Option<String> {
        Some(puzzle.opening().solution().to_string())
    }

    fn start(puzzle: &Puzzle) -> Self {
        let mut game = puzzle.opening();
        game.practice = puzzle.level().technique();
        game
    }

    fn parse_move(&self, text: &str) -> Result<Move, BadText> {
        text.parse()
    }

    /// Where singles are all that the puzzle ever asked for, they are the player's work.
    fn is_shortcut(&self, action: &Move) -> bool {
        action.finishes() && self.needs_only_singles() && self.clone().play(action).is_ok()
    }

    fn amend(&self, action: Move) -> Move {
        self.restoring_notes(self.supplying_notes(action))
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        self.make(action)
    }

    fn describe(&self, action: &Move, after: &Self) -> String {
        prose::describe(self, action, after)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.grid() == self.solution()).then_some(Outcome::Won)
    }

    fn revealed(&self) -> Self {
        self.solved()
    }

    fn is_on_track(&self) -> bool {
        (self.wrong_digits() | self.wrong_notes()).is_empty()
    }
}

impl Teach for Sudoku {
    type Diagram = Diagram;
    type Odds = ();

    fn ideas() -> Vec<Idea> {
        let mistakes = [hint::WRONG_DIGIT, hint::MISSING_NOTE];
        mistakes.into_iter().chain(Technique::all().map(Technique::idea)).collect()
    }

    fn explain(&self, near: Option<Spot>, cancel: &Cancel) -> Option<Explanation<Self>> {
        hint::advise(self, near, cancel)
    }

    fn check_move(&self, action: &Move) -> Option<String> {
        let spot = action.spot().filter(|&spot| self.is_wrong(spot))?;
        Some(format!("The digit in {spot} is not the solution's."))
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        review::report(walk)
    }

    fn alternatives(&self, cancel: &Cancel) -> Vec<Explanation<Self>> {
        hint::alternatives(self, cancel)
    }

    fn carry_over(&self, hint: &Explanation<Self>, after: &Self) -> Option<Explanation<Self>> {
        hint::carry_over(self, hint, after)
    }
}
