//! A position under analysis, with no terminal in it.

use arcade_engine::{Cancel, Spot};
use arcade_minesweeper::{Diagram, Minesweeper, Move, Position, Tile};

use super::Opened;
use crate::games::minesweeper::odds::around;
use crate::jobs::{GRACE, Job, Workers};
use crate::play::{Coach, StepDirection};

pub(super) const NO_HINT: &str = "No cell is left to open.";

/// What a request for a hint came to.
pub(super) enum Hinted {
    /// A hint is being looked for.
    Thinking,
    Turned,
    /// The hint's flag was set or taken off.
    Edited,
    /// The hint is to open this cell, and only the player can say what it shows.
    Open(Spot),
}

/// Why no layout fits a position.
struct Fault {
    message: String,
    /// The numbers that the message names.
    diagram: Diagram,
}

pub(super) struct AnalysisBoard {
    /// All that were opened together, each as it was last left.
    positions: Vec<Position>,
    /// The index of the one on the board.
    current: usize,
    /// Whether a position was left with edits.
    has_earlier_edits: bool,
    game: Minesweeper,
    /// The positions before each edit.
    history: Vec<Position>,
    pub coach: Coach<Minesweeper>,
    workers: Workers,
    checking: Option<Job<Option<Fault>>>,
    fault: Option<Fault>,
}

impl AnalysisBoard {
    pub fn new(Opened { first, others, .. }: Opened, workers: Workers) -> Self {
        let mut board = Self {
            positions: [vec![first.clone()], others].concat(),
            current: 0,
            has_earlier_edits: false,
            game: Minesweeper::showing(first.clone()),
            history: Vec::new(),
            coach: Coach::new(workers.clone()),
            workers,
            checking: None,
            fault: None,
        };
        board.show(first);
        board
    }

    pub fn game(&self) -> &Minesweeper {
        &self.game
    }

    pub fn is_edited(&self) -> bool {
        self.has_earlier_edits || !self.history.is_empty()
    }

    /// Which position is on the board, if several were opened.
    pub fn count_in_words(&self) -> Option<String> {
        let count = self.positions.len();
        (count > 1).then(|| format!("position {} of {count}", self.current + 1))
    }

    /// Goes on to the next position, and from the last to the first.
    pub fn next_position(&mut self) -> Result<(), &'static str> {
        if self.positions.len() == 1 {
            return Err("Only one position was opened.");
        }
        self.has_earlier_edits = self.is_edited();
        self.history.clear();
        self.positions[self.current] = self.game.position();
        self.current = (self.current + 1) % self.positions.len();
        self.show(self.positions[self.current].clone());
        Ok(())
    }

    /// Takes in the check of the last edit, if that is done.
    pub fn poll(&mut self) {
        if let Some(fault) = Job::collect(&mut self.checking) {
            self.fault = fault;
        }
    }

    /// Why no layout fits the position, as far as the last poll knows.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_ref().map(|fault| fault.message.as_str())
    }

    /// What is marked on the board: the step of an explanation, or else the numbers that clash.
    pub fn diagram(&self) -> Option<&Diagram> {
        let step = self.coach.hint.as_ref().map(|hint| &hint.step().diagram);
        step.or(self.fault.as_ref().map(|fault| &fault.diagram))
    }

    pub fn set_tile(&mut self, spot: Spot, tile: Tile) -> Result<(), &'static str> {
        let edited = self.game.position().with_tile(spot, tile);
        self.edit(edited.ok_or("A number is from 0 to 8, in a cell of the board.")?);
        Ok(())
    }

    pub fn switch_flag(&mut self, spot: Spot) -> Result<(), &'static str> {
        match self.game.tile(spot) {
            Tile::Open(_) => Err("That cell is open. Cover it first."),
            Tile::Flag => self.set_tile(spot, Tile::Covered),
            _ => self.set_tile(spot, Tile::Flag),
        }
    }

    /// Sets the count of mines left to what was typed. Nothing, or `?`, says that it is not known.
    pub fn set_mines_left(&mut self, typed: &str) -> Result<(), &'static str> {
        let left = match typed.trim() {
            "" | "?" => None,
            number => Some(number.parse().map_err(|_| "The count of mines left is a number.")?),
        };
        let edited = self.game.position().with_mines_left(left);
        self.edit(edited.ok_or("The board has no room for so many mines.")?);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), &'static str> {
        let before = self.history.pop().ok_or("There is nothing to undo.")?;
        self.show(before);
        Ok(())
    }

    /// Starts on a hint or shows more of it, and at last does what it can of its move.
    pub fn hint(&mut self, near: Option<Spot>) -> Result<Hinted, &'static str> {
        if self.turn(StepDirection::Forward) {
            return Ok(Hinted::Turned);
        }
        let finished = self.coach.hint.take();
        match finished.and_then(|hint| hint.explanation().action().copied()) {
            None => {
                self.coach.think(&self.game, near);
                Ok(Hinted::Thinking)
            }
            Some(Move::Open(spot)) => Ok(Hinted::Open(spot)),
            Some(Move::Chord(number)) => {
                let mut round = around(&self.game, number);
                let safe = round.find(|&spot| self.game.tile(spot) == Tile::Covered);
                Ok(Hinted::Open(safe.unwrap_or(number)))
            }
            Some(Move::Flag(spot) | Move::Clear(spot) | Move::Question(spot)) => {
                self.switch_flag(spot).map(|()| Hinted::Edited)
            }
        }
    }

    pub fn ask_why(&mut self, question: Move) {
        self.coach.ask(&self.game, question);
    }

    /// Goes to another step of the explanation on show, and says whether there was one.
    pub fn turn(&mut self, direction: StepDirection) -> bool {
        self.coach.hint.as_mut().is_some_and(|hint| hint.turn(direction))
    }

    pub fn switch_odds(&mut self) {
        if self.coach.shows_odds() {
            self.coach.hide_odds();
        } else {
            self.coach.show_odds(&self.game);
        }
    }

    fn edit(&mut self, edited: Position) {
        let before = self.game.position();
        if edited != before {
            self.history.push(before);
            self.show(edited);
        }
    }

    fn show(&mut self, position: Position) {
        self.game = Minesweeper::showing(position.clone());
        self.coach.follow(&self.game);
        self.fault = None;
        let check = move |cancel: &Cancel| {
            let message = position.odds(cancel).err()?.message;
            let diagram = Diagram { clues: position.clashing_numbers(), ..Diagram::default() };
            Some(Fault { message, diagram })
        };
        self.checking = Some(self.workers.start(GRACE, check));
    }
}
