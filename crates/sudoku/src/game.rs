//! A game in progress: what the player has written, a bookmark, and the solution to judge it by.

use std::sync::Arc;

use arcade_engine::{BadText, Cancel, Game, NoDeal, Outcome, Refusal, Spot};

use crate::dealing::deal::Deal;
use crate::dealing::generator;
use crate::dealing::recipe::Recipe;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::geometry::Geometry;
use crate::rules::grid::Grid;
use crate::rules::kind::Size;
use crate::rules::moves::{Edit, Move};

use crate::rules::prose;
use crate::rules::settings::Settings;
use crate::rules::sheet::{Colour, Marks, Sheet};
use crate::rules::symmetry::Symmetry;
use crate::solver::technique::Technique;
use crate::solver::techniques::singles;

/// How many trials can be under way at once.
const MAX_BOOKMARKS: usize = 9;

/// A position: what the player has written, and the solution to judge it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(crate) sheet: Sheet,
    /// The sheet as it was at each bookmark, the earliest first.
    bookmarks: Vec<Arc<Sheet>>,
    solution: Grid,
    /// The technique that the puzzle was dealt for, which hints then favour.
    pub(crate) practice: Option<Technique>,
    /// The candidates with which a rated puzzle was posed, by which its answer is judged.
    pub(crate) posed: Option<Arc<Board>>,
}

impl Game for Sudoku {
    const NAME: &'static str = "sudoku";
    const UNDO_IS_HELP: bool = false;

    type Settings = Settings;
    type Deal = Deal;
    type Move = Move;

    fn difficulties() -> Vec<(&'static str, Settings)> {
        Settings::difficulties(Symmetry::default()).to_vec()
    }

    fn deal(settings: &Settings, seed: u64, cancel: &Cancel) -> Result<Deal, NoDeal<Settings>> {
        generator::deal(*settings, seed, cancel)
    }

    fn settings(deal: &Deal) -> Settings {
        deal.settings()
    }

    fn recipe(deal: &Deal) -> Option<Vec<u64>> {
        deal.recipe?.numbers()
    }

    fn from_recipe(numbers: &[u64], cancel: &Cancel) -> Option<Deal> {
        generator::rebuild(Recipe::from_numbers(numbers)?, cancel)
    }

    fn fingerprint(deal: &Deal) -> Option<String> {
        Some(match deal.solution.size() {
            // So few 4x4 grids exist that different puzzles often share a solution.
            Size::Four => format!("{}{}", deal.geometry.prefix(), deal.givens),
            Size::Six | Size::Nine => deal.solution.to_string(),
        })
    }

    fn start(deal: &Deal) -> Self {
        let mut game = deal.opening();
        game.practice = deal.settings().technique();
        game
    }

    fn parse_move(&self, text: &str) -> Result<Move, BadText> {
        text.parse()
    }

    /// Finishing is a shortcut where singles are all that the puzzle ever asked for.
    fn is_shortcut(&self, action: &Move) -> bool {
        action.finishes() && self.needs_only_singles() && self.clone().play(action).is_ok()
    }

    fn amend(&self, action: Move) -> Move {
        let action = self.keeping_bookmarks(action);
        let action = self.supplying_notes(action);
        self.restoring_notes(action)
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
        let mut solved = Self { bookmarks: Vec::new(), ..self.clone() };
        solved.sheet.grid = self.solution;
        solved
    }

    fn is_on_track(&self) -> bool {
        (self.wrong_digits() | self.wrong_notes()).is_empty()
    }
}

impl Sudoku {
    /// The share of the cells without a given that hold their right digit, from 0 to 1.
    pub fn solved_share(&self) -> f32 {
        let right = self.filled() - self.wrong_digits();
        right.len() as f32 / self.givens().blanks().len().max(1) as f32
    }

    pub fn geometry(&self) -> &Arc<Geometry> {
        &self.sheet.geometry
    }

    /// The digit in a cell, given or placed. A spot outside the grid is empty.
    pub fn digit(&self, spot: Spot) -> Option<Digit> {
        self.grid().digit(spot)
    }

    pub fn is_given(&self, spot: Spot) -> bool {
        Cell::at(spot).is_some_and(|cell| self.sheet.givens[cell].is_some())
    }

    /// A cell's notes. One that holds a digit shows none.
    pub fn notes(&self, spot: Spot) -> Digits {
        self.marks(spot).notes.written()
    }

    pub fn corner_notes(&self, spot: Spot) -> Digits {
        self.marks(spot).corner.written()
    }

    pub fn colour(&self, spot: Spot) -> Option<Colour> {
        self.marks(spot).colour
    }

    /// The colour of a note of either kind.
    pub fn note_colour(&self, spot: Spot, digit: Digit) -> Option<Colour> {
        let marks = self.marks(spot);
        marks.note_colours[digit.index()].filter(|_| marks.noted().contains(digit))
    }

    /// A peer of a cell with the same digit.
    pub fn clash(&self, spot: Spot) -> Option<Spot> {
        self.geometry().clash(self.grid(), Cell::at(spot)?).map(Cell::spot)
    }

    /// Whether the digits in a cell's cage miss its total, or leave no way to reach it.
    pub fn has_wrong_total(&self, spot: Spot) -> bool {
        self.geometry().cage(spot).is_some_and(|cage| cage.is_broken(self.grid()))
    }

    /// The combinations that are left for a cell's cage, each with the digits that it already holds.
    /// They go by its total and its digits alone, and so give nothing away.
    pub fn combinations(&self, spot: Spot) -> Vec<Digits> {
        let Some(cage) = self.geometry().cage(spot) else { return Vec::new() };
        let held = self.grid().digits_in(cage.cells);
        cage.completions(self.grid()).map(|rest| rest | held).collect()
    }

    /// What some cells add up to, if their cages' totals and their digits tell.
    pub fn total(&self, spots: &[Spot]) -> Option<usize> {
        let mut rest: Cells = spots.iter().filter_map(|&spot| self.geometry().cell(spot)).collect();
        let blanks = self.grid().blanks();
        let mut total = 0;
        for cage in self.geometry().cages() {
            let open = cage.cells & blanks;
            if !open.is_empty() && open.is_within(rest) {
                total += cage.remainder(self.grid())?;
                rest = rest - open;
            }
        }
        (rest & blanks).is_empty().then(|| total + self.grid().sum(rest))
    }

    /// The notes, of either kind, whose digit a peer already holds.
    pub fn clashing_notes(&self, spot: Spot) -> Digits {
        Cell::at(spot).map_or(Digits::NONE, |cell| self.marks(spot).noted() & self.seen_from(cell))
    }

    /// Whether the cell holds a digit other than the solution's.
    pub fn is_wrong(&self, spot: Spot) -> bool {
        self.digit(spot).is_some() && self.digit(spot) != self.solution.digit(spot)
    }

    /// How many of a digit are still to be placed.
    pub fn left(&self, digit: Digit) -> usize {
        let placed = self.grid().entries().filter(|&(_, held)| held == digit).count();
        let size = self.geometry().size();
        if size.digits().contains(digit) { size.side().saturating_sub(placed) } else { 0 }
    }

    pub fn has_bookmark(&self) -> bool {
        !self.bookmarks.is_empty()
    }

    /// How many trials are under way, each inside the one before.
    pub fn bookmark_count(&self) -> usize {
        self.bookmarks.len()
    }

    /// Whether the cell's digit was placed since the first bookmark was set.
    pub fn is_on_trial(&self, spot: Spot) -> bool {
        let Some(bookmark) = self.bookmarks.first() else { return false };
        let Some(cell) = Cell::at(spot) else { return false };
        self.grid()[cell].is_some() && self.grid()[cell] != bookmark.grid[cell]
    }

    /// Whether singles alone fill the grid from here, so that [`Move::finish`] is legal.
    pub fn has_only_singles_left(&self) -> bool {
        singles::fill(self.board()).is_some()
    }

    /// Whether singles alone fill the grid from its givens.
    pub fn needs_only_singles(&self) -> bool {
        singles::fill(Board::new(self.geometry(), self.givens())).is_some()
    }

    pub(crate) fn new(geometry: &Arc<Geometry>, givens: Grid, solution: Grid) -> Self {
        Self {
            sheet: Sheet::new(Arc::clone(geometry), givens),
            bookmarks: Vec::new(),
            solution,
            practice: None,
            posed: None,
        }
    }

    fn marks(&self, spot: Spot) -> Marks {
        Cell::at(spot).map(|cell| self.sheet.marks(cell)).unwrap_or_default()
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.sheet.grid
    }

    /// The digits in a cell's peers.
    pub(crate) fn seen_from(&self, cell: Cell) -> Digits {
        self.geometry().seen_from(self.grid(), cell)
    }

    pub(crate) fn givens(&self) -> &Grid {
        &self.sheet.givens
    }

    pub(crate) fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The cells that the player has filled, rightly or not.
    pub(crate) fn filled(&self) -> Cells {
        self.sheet.givens.blanks() - self.grid().blanks()
    }

    pub(crate) fn wrong_digits(&self) -> Cells {
        Cell::all().filter(|cell| self.is_wrong(cell.spot())).collect()
    }

    /// What the player has taken off a blank cell's notes.
    pub(crate) fn ruled_out(&self, cell: Cell) -> Digits {
        self.sheet.marks(cell).notes.ruled_out()
    }

    /// The blank cells from whose notes the player took the true digit.
    pub(crate) fn wrong_notes(&self) -> Cells {
        let lost =
            self.solution.entries().filter(|&(cell, digit)| self.ruled_out(cell).contains(digit));
        lost.map(|(cell, _)| cell).collect()
    }

    /// The candidates as the player knows them: all that fit, less those ruled out.
    pub(crate) fn board(&self) -> Board {
        self.sheet.board()
    }

    /// The candidates without the player's mistakes, and with a cell open to the digit `tried`.
    pub(crate) fn sound_board(&self, tried: Option<Candidate>) -> Board {
        let mut grid = *self.grid();
        for cell in self.wrong_digits().iter().chain(tried.map(|tried| tried.cell)) {
            grid[cell] = None;
        }
        let mut board = Board::new(self.geometry(), &grid).with_givens(self.givens());
        for (cell, right) in self.solution.entries() {
            for digit in (self.ruled_out(cell) - right).iter() {
                let candidate = Candidate { cell, digit };
                if Some(candidate) != tried {
                    board.remove(candidate);
                }
            }
        }
        self.sheet.credit_combinations(&mut board, tried);
        board
    }

    /// Whether the solution has that digit in that cell.
    pub(crate) fn is_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution[cell] == Some(digit)
    }

    /// Makes all of a move's edits, or none.
    pub(crate) fn make(&mut self, action: &Move) -> Result<(), Refusal> {
        if *self.grid() == self.solution {
            return Err(Refusal::illegal("The puzzle is solved."));
        }
        let mut next = self.clone();
        action.edits().iter().try_for_each(|&edit| next.edit(edit)).map_err(Refusal::Illegal)?;
        if next.sheet.looks_like(&self.sheet) && next.bookmarks == self.bookmarks {
            return Err(Refusal::illegal("That changes nothing."));
        }
        *self = next;
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<(), String> {
        match edit {
            Edit::At(spot, change) => {
                let cell = Cell::at(spot).ok_or_else(|| self.sheet.outside())?;
                self.sheet.change(cell, change)?;
            }
            Edit::Each(cells, change) => self.sheet.change_each(cells, change)?,
            Edit::FillNotes => self.sheet.fill_notes()?,
            Edit::RestoreNotes => self.sheet.restore_notes(),
            Edit::ClearColours => self.sheet.clear_colours(),
            Edit::Bookmark => self.bookmarks = vec![Arc::new(self.sheet.clone())],
            Edit::NestedBookmark => self.nest_bookmark()?,
            Edit::Return => {
                let bookmark = self.bookmarks.pop().ok_or("There is no bookmark to return to.")?;
                self.sheet = Arc::unwrap_or_clone(bookmark);
            }
            Edit::Finish => {
                self.sheet.grid = singles::fill(self.board())
                    .ok_or("Singles alone do not finish it from here.")?;
            }
        }
        Ok(())
    }

    fn nest_bookmark(&mut self) -> Result<(), String> {
        if self.bookmarks.last().is_some_and(|latest| latest.looks_like(&self.sheet)) {
            return Err("The bookmark is already here.".into());
        }
        if self.bookmarks.len() == MAX_BOOKMARKS {
            return Err(format!(
                "There are {MAX_BOOKMARKS} bookmarks already. Return to one first."
            ));
        }
        self.bookmarks.push(Arc::new(self.sheet.clone()));
        Ok(())
    }
}
