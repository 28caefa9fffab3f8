//! Minesweeper as a [`Game`].

use std::fmt;
use std::sync::Arc;

use arcade_engine::{BadText, Cancel, Game, NoDeal, Outcome, Refusal, Spot, counted};

use crate::dealing::Deal;
use crate::formats::{symbol, write_board};
use crate::rules::{
    Board, FlagsInOpenings, Layout, Mode, Move, Position, Settings, Tile, Typed, off_the_board,
};

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minesweeper {
    settings: Settings,
    /// Where the deal starts, or a good first click while the choice is open.
    start: Spot,
    field: Field,
}

/// What is known of the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Field {
    /// Nothing: the first click will lay the mines.
    Undealt,
    Laid(Board),
    /// Only what a player sees, which can be reasoned about but not played.
    Shown(Position),
}

impl Minesweeper {
    /// A covered board of no deal. None if its size or its count of mines is out of range.
    pub(crate) fn from_layout(layout: Layout) -> Option<Self> {
        let grid = layout.grid();
        let mines = layout.mines().count();
        let settings = Settings::new(grid.width, grid.height, mines, Mode::Classic).ok()?;
        let field = Field::Laid(Board::new(Arc::new(layout), FlagsInOpenings::Swept));
        Some(Self { settings, start: Spot::new(grid.height / 2, grid.width / 2), field })
    }

    /// A position whose mines nobody knows. It gives hints, odds and answers, and takes no move.
    pub fn showing(position: Position) -> Self {
        let start = Spot::new(position.height() / 2, position.width() / 2);
        Self { settings: Settings::of_position(&position), start, field: Field::Shown(position) }
    }

    /// The size, the mines and the mode of this game.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What a cell looks like. A spot that is off the board counts as covered.
    pub fn tile(&self, spot: Spot) -> Tile {
        match (&self.field, self.settings.grid().find(spot)) {
            (Field::Laid(board), Some(cell)) => board.tile(cell),
            (Field::Shown(position), _) => position.tile(spot),
            _ => Tile::Covered,
        }
    }

    /// Whether the count of mines is known, as it is in every game that can be played.
    pub fn has_count(&self) -> bool {
        !matches!(&self.field, Field::Shown(position) if position.mines().is_none())
    }

    /// The mines less the flags, right or wrong. It is 0 where there is no count.
    pub fn mines_left(&self) -> i64 {
        if let Field::Shown(position) = &self.field {
            return position.mines_left().unwrap_or(0);
        }
        match self.outcome() {
            Some(Outcome::Won) => 0,
            _ => self.settings.mines() as i64 - self.board().map_or(0, Board::flags) as i64,
        }
    }

    /// What the player sees, without the mines.
    pub fn position(&self) -> Position {
        match &self.field {
            Field::Undealt => Position::new(self.settings.grid(), Some(self.settings.mines()), []),
            Field::Laid(board) => board.position(),
            Field::Shown(position) => position.clone(),
        }
    }

    /// Where the mines were dealt. None before they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.board().map(Board::dealt)
    }

    /// Whether strict mode has moved the mines, so that a guess lost.
    pub fn has_punished_a_guess(&self) -> bool {
        self.board().is_some_and(|board| board.layout() != board.dealt())
    }

    /// In strict mode, the board with its mines moved under a move that nothing proves.
    pub(crate) fn punished(&self, action: Move) -> Option<Board> {
        let board = self.board().filter(|_| self.settings.mode() == Mode::Strict)?;
        Some(board.relaid(board.layout_against(action)?))
    }

    /// How much of the board's 3BV has been opened.
    pub fn solved_bv3(&self) -> usize {
        self.board().map_or(0, Board::solved_bv3)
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
        match &self.field {
            Field::Undealt => false,
            Field::Laid(board) => !board.is_untouched(),
            Field::Shown(position) => position.has_numbers(),
        }
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        if let Field::Laid(board) = &self.field { Some(board) } else { None }
    }

    pub(crate) fn start_spot(&self) -> Spot {
        self.start
    }

    /// The share of the safe cells that is open, from 0 to 1.
    pub fn cleared_share(&self) -> f64 {
        1.0 - self.safe_left() as f64 / self.safe_cells() as f64
    }

    fn safe_left(&self) -> usize {
        self.board().map_or(self.safe_cells(), Board::safe_left)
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
                Self { settings, start, field: Field::Laid(Board::new(layout.clone(), flags)) }
            }
            None => Self { settings, start: settings.best_start(), field: Field::Undealt },
        }
    }

    fn is_dealt(&self) -> bool {
        !matches!(self.field, Field::Undealt)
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
            self.field = Field::Laid(punished);
            return Ok(());
        }
        match (&mut self.field, action) {
            (Field::Shown(_), _) => Err(Refusal::illegal("Nobody knows where these mines are.")),
            (Field::Laid(board), _) => board.play(*action),
            (Field::Undealt, Move::Open(_)) => Err(Refusal::Undealt),
            (Field::Undealt, _) => {
                Err(Refusal::illegal("Open a cell first: the mines are laid round it."))
            }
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
        self.board()?.outcome()
    }

    fn revealed(&self) -> Self {
        let mut shown = self.clone();
        if let Field::Laid(board) = &mut shown.field {
            board.give_up();
        }
        shown
    }
}

impl fmt::Display for Minesweeper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, self.settings.grid(), |spot| symbol(self.tile(spot), self.is_over()))?;
        if self.has_count() {
            write!(f, "Mines left: {}", self.mines_left())
        } else {
            write!(f, "Mines left: unknown")
        }
    }
}
