//! Minesweeper as a [`Game`].

use std::fmt;
use std::sync::Arc;

use arcade_engine::{BadText, Cancel, Game, NoDeal, Outcome, Refusal, Spot, counted};

use crate::dealing::Deal;
use crate::formats::write_board;
use crate::rules::{
    Board, FlagsInOpenings, Layout, Mode, Move, Position, Settings, Tile, Typed, off_the_board,
};

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minesweeper {
    settings: Settings,
    /// Where the deal starts, or a good first click while the choice is open.
    start: Spot,
    /// The board, once the first click has laid the mines.
    board: Option<Board>,
}

impl Minesweeper {
    /// A covered board of no deal. None if its size or its count of mines is out of range.
    pub(crate) fn on(layout: Layout) -> Option<Self> {
        let grid = layout.grid();
        let mines = layout.mines().count();
        let settings = Settings::new(grid.width, grid.height, mines, Mode::Classic).ok()?;
        let board = Some(Board::new(Arc::new(layout), FlagsInOpenings::Swept));
        Some(Self { settings, start: Spot::new(grid.height / 2, grid.width / 2), board })
    }

    /// The size, the mines and the mode of this game.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What a cell looks like. A spot that is off the board counts as covered.
    pub fn tile(&self, spot: Spot) -> Tile {
        match (&self.board, self.settings.grid().find(spot)) {
            (Some(board), Some(cell)) => board.tile(cell),
            _ => Tile::Covered,
        }
    }

    /// The mines less the flags, right or wrong.
    pub fn mines_left(&self) -> i64 {
        match self.outcome() {
            Some(Outcome::Won) => 0,
            _ => self.settings.mines() as i64 - self.board.as_ref().map_or(0, Board::flags) as i64,
        }
    }

    /// What the player sees, without the mines.
    pub fn position(&self) -> Position {
        let blank = || Position::new(self.settings.grid(), Some(self.settings.mines()), []);
        self.board.as_ref().map_or_else(blank, Board::position)
    }

    /// Where the mines were dealt. None before they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.board.as_ref().map(Board::dealt)
    }

    /// Whether strict mode has moved the mines, so that a guess lost.
    pub fn has_punished_a_guess(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.layout() != board.dealt())
    }

    /// In strict mode, the board with its mines moved under a move that nothing proves.
    pub(crate) fn punished(&self, action: Move) -> Option<Board> {
        let board = self.board.as_ref().filter(|_| self.settings.mode() == Mode::Strict)?;
        Some(board.relaid(board.layout_against(action)?))
    }

    /// How much of the board's 3BV has been opened.
    pub fn solved_bv3(&self) -> usize {
        self.board.as_ref().map_or(0, Board::solved_bv3)
    }

    /// The moves that flag all round a number whose covered neighbours can only be its mines.
    /// Empty for any other cell.
    pub fn flags_round(&self, spot: Spot) -> Vec<Move> {
        let Tile::Open(number) = self.tile(spot) else {
            return Vec::new();
        };
        let mut covered: Vec<Spot> = self.settings.grid().neighbours(spot).collect();
        covered.retain(|&neighbour| !self.is_open(neighbour));
        if covered.len() != usize::from(number) || self.is_over() {
            return Vec::new();
        }
        covered.into_iter().filter(|&mine| self.tile(mine) != Tile::Flag).map(Move::Flag).collect()
    }

    pub(crate) fn is_open(&self, spot: Spot) -> bool {
        matches!(self.tile(spot), Tile::Open(_))
    }

    /// Whether any cell is open.
    pub(crate) fn has_begun(&self) -> bool {
        self.board.as_ref().is_some_and(|board| !board.is_untouched())
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    pub(crate) fn start_spot(&self) -> Spot {
        self.start
    }

    /// The share of the safe cells that is open, from 0 to 1.
    pub fn cleared_share(&self) -> f64 {
        1.0 - self.safe_left() as f64 / self.safe_cells() as f64
    }

    fn safe_left(&self) -> usize {
        self.board.as_ref().map_or(self.safe_cells(), Board::safe_left)
    }

    fn safe_cells(&self) -> usize {
        self.settings.grid().area() - self.settings.mines()
    }
}

impl Game for Minesweeper {
    const NAME: &'static str = "minesweeper";
    const KEEPS_REFUSALS: bool = true;

    type Settings = Settings;
    type Deal = Deal;
    type Move = Move;

    fn difficulties() -> Vec<(&'static str, Settings)> {
        vec![
            ("beginner", Settings::BEGINNER),
            ("intermediate", Settings::INTERMEDIATE),
            ("expert", Settings::EXPERT),
            ("evil", Settings::EVIL),
            ("fiendish", Settings::FIENDISH),
        ]
    }

    fn deal(settings: &Settings, seed: u64, _: &Cancel) -> Result<Deal, NoDeal<Settings>> {
        Ok(Deal::blank(*settings, seed))
    }

    fn complete(
        deal: &Deal,
        first: Option<&Move>,
        cancel: &Cancel,
    ) -> Result<Deal, NoDeal<Settings>> {
        let start = first.map(|action| action.spot());
        deal.completed(start.filter(|&spot| deal.settings().grid().contains(spot)), cancel)
    }

    fn first_move(deal: &Deal) -> Option<Move> {
        deal.laid().filter(|_| !deal.is_recorded()).map(|(_, start)| Move::Open(start))
    }

    fn settings(deal: &Deal) -> Settings {
        deal.settings()
    }

    fn recipe(deal: &Deal) -> Option<Vec<u64>> {
        deal.recipe()
    }

    fn from_recipe(recipe: &[u64], cancel: &Cancel) -> Option<Deal> {
        Deal::from_recipe(recipe, cancel)
    }

    fn fingerprint(deal: &Deal) -> Option<String> {
        deal.fingerprint()
    }

    fn start(deal: &Deal) -> Self {
        let settings = deal.settings();
        match deal.laid() {
            Some((layout, start)) => {
                let flags = if deal.is_recorded() {
                    FlagsInOpenings::Stand
                } else {
                    FlagsInOpenings::Swept
                };
                Self { settings, start, board: Some(Board::new(layout.clone(), flags)) }
            }
            None => Self { settings, start: settings.best_start(), board: None },
        }
    }

    fn is_dealt(&self) -> bool {
        self.board.is_some()
    }

    fn parse_move(&self, text: &str) -> Result<Move, BadText> {
        Ok(match Typed::read(text, self.settings.grid())? {
            Typed::Cell(spot) if self.is_open(spot) => Move::Chord(spot),
            Typed::Cell(spot) => Move::Open(spot),
            Typed::Move(action) => match (action, self.tile(action.spot())) {
                (Move::Flag(spot), Tile::Flag) | (Move::Question(spot), Tile::Question) => {
                    Move::Clear(spot)
                }
                _ => action,
            },
        })
    }

    fn unfold(&self, action: Move) -> Vec<Move> {
        let Move::Flag(spot) = action else { return vec![action] };
        let flags = self.flags_round(spot);
        if flags.is_empty() { vec![action] } else { flags }
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        if !self.settings.grid().contains(action.spot()) {
            return Err(Refusal::illegal(off_the_board(self.settings.grid())));
        }
        if self.is_over() {
            return Err(Refusal::illegal("The game is over."));
        }
        if let Some(mut punished) = self.punished(*action) {
            punished.play(*action)?;
            self.board = Some(punished);
            return Ok(());
        }
        match (&mut self.board, action) {
            (Some(board), _) => board.play(*action),
            (None, Move::Open(_)) => Err(Refusal::Undealt),
            (None, _) => Err(Refusal::illegal("Open a cell first: the mines are laid round it.")),
        }
    }

    fn describe(&self, action: &Move, after: &Self) -> String {
        let spot = action.spot();
        let opened = counted(self.safe_left().saturating_sub(after.safe_left()), "cell");
        let left = format!("Mines left: {}.", after.mines_left());
        let result = match (action, after.tile(spot)) {
            _ if after.has_punished_a_guess() => format!("Nothing proved the move at {spot}."),
            (Move::Open(_), Tile::Open(number @ 1..)) => {
                format!("Opened {spot}: it is a {number}.")
            }
            (Move::Open(_), Tile::Open(0)) => format!("Opened {spot} and its area: {opened}."),
            (Move::Open(_), _) => format!("{spot} is a mine."),
            (Move::Chord(_), _) if after.outcome() == Some(Outcome::Lost) => {
                format!("The chord at {spot} hit a mine.")
            }
            (Move::Chord(_), _) => format!("The chord at {spot} opened {opened}."),
            (Move::Flag(_), _) => format!("Flagged {spot}. {left}"),
            (Move::Question(_), _) => format!("Put a question mark on {spot}."),
            (Move::Clear(_), _) => format!("Took the mark off {spot}. {left}"),
        };
        match after.outcome() {
            Some(Outcome::Won) => format!("{result} Every safe cell is open."),
            _ => result,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.as_ref()?.outcome()
    }

    fn revealed(&self) -> Self {
        let mut shown = self.clone();
        if let Some(board) = &mut shown.board {
            board.give_up();
        }
        shown
    }
}

impl fmt::Display for Minesweeper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, self.settings.grid(), |spot| self.tile(spot))?;
        write!(f, "Mines left: {}", self.mines_left())
    }
}
