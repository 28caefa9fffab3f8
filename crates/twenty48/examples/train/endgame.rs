//! Fits a formation's network to its exact tables.
//!
//! The tables hold billions of boards, and nearly all are absurd. So the network learns those that
//! come up in games, played by players who range from perfect to careless.

use std::io;
use std::path::Path;

use arcade_engine::Dice;
use arcade_twenty48::networks::formation::{Formation, GOALS, PATTERNS, STAGES, layers, stage};
use arcade_twenty48::networks::packed::Packed;

use crate::descent::{Descent, Rates};
use crate::exact::{Table, slides};
use crate::{Training, add_tile};

/// The number of games that are played side by side.
const GAMES: usize = 1024;
/// The slides that each game makes in a round.
const MOVES_A_ROUND: usize = 6_000;
/// The goals that the games take in turn. 512 is by far the hardest.
const GOAL_TURNS: [u8; 8] = [7, 8, 8, 8, 9, 9, 9, 9];

/// The least weight for which a row is kept in the file.
const MIN_WEIGHT: f32 = 0.06;

pub(crate) struct Endgame {
    formation: Formation,
    /// The table of each goal.
    tables: Vec<Table>,
    /// The chance of the best board at each stage.
    ceilings: Vec<f32>,
}

impl Endgame {
    /// Solves a formation. The tables are kept beside the checkpoint, and take 6 GB.
    pub(crate) fn solve(formation: Formation, checkpoint: &Path) -> io::Result<Self> {
        let mut tables = Vec::new();
        let mut ceilings = vec![0.0; STAGES];
        for goal in GOALS {
            let tile = 1 << goal;
            let table = Table::open(&checkpoint.with_extension(tile.to_string()), formation, goal)?;
            for layer in 0..layers(goal) {
                ceilings[stage(goal, layer)] = table.ceiling(layer);
            }
            eprintln!("perfect play makes {tile} with a chance of {:.4}", table.ceiling(4));
            tables.push(table);
        }
        Ok(Self { formation, tables, ceilings })
    }

    /// Teaches the board after each slide of a game, and returns the greatest error.
    fn teach(&self, game: &Game, slides: &Rated, descent: &mut Descent, rates: Rates) -> f32 {
        let goal = game.table.goal;
        let layer = self.formation.layer(game.board);
        let ceiling = self.ceilings[stage(goal, layer)].max(f32::EPSILON);
        let mut error = 0.0;
        for &(after, chance) in slides.iter().flatten() {
            if !self.formation.has_made(after, goal) {
                let input = self.formation.input(after, goal, layer);
                error = descent.learn(&input, 1.0 - chance / ceiling, rates).max(error);
            }
        }
        error
    }
}

impl Training for Endgame {
    type Model = Descent;

    const ROUNDS: u64 = 24;

    fn model(&self) -> Descent {
        Descent::new(PATTERNS)
    }

    fn round(&mut self, round: u64, mut dice: Dice, descent: &mut Descent) -> String {
        let left = (Self::ROUNDS + 1 - round) as f32 / Self::ROUNDS as f32;
        let rates = Rates { first: 0.05 * left * left, second: 0.001 * left * left };
        descent.start_round();
        let mut games = Vec::new();
        for goal in GOAL_TURNS.into_iter().cycle().take(GAMES) {
            let table = &self.tables[usize::from(goal - GOALS.start())];
            games.push(Game::new(self.formation, table, &mut dice));
        }
        let mut errors = 0.0;
        for _ in 0..MOVES_A_ROUND {
            // Looking all the boards up first lets the cache misses overlap.
            let rated = Vec::from_iter(games.iter().map(Game::rated_slides));
            for (game, slides) in games.iter_mut().zip(rated) {
                errors += f64::from(self.teach(game, &slides, descent, rates));
                game.slide(&slides, &mut dice);
            }
            favour_late_boards(&mut games, &mut dice);
        }
        let error = errors / (GAMES * MOVES_A_ROUND) as f64;
        format!("a board's worst slide is {error:.4} out on average")
    }

    fn file(&self, descent: &Descent) -> Vec<u8> {
        let mut file = Vec::from_iter(self.ceilings.iter().flat_map(|chance| chance.to_le_bytes()));
        file.extend(descent.file(MIN_WEIGHT));
        file
    }
}

/// Lets a few games take over the board of one that has got further. Careless games seldom get far,
/// and it is late that the danger lies.
fn favour_late_boards(games: &mut [Game], dice: &mut Dice) {
    for _ in 0..GAMES / 256 {
        let leader = games[dice.below(GAMES)];
        let game = &mut games[dice.below(GAMES)];
        let goal = game.table.goal;
        let layer = game.formation.layer(leader.board);
        let is_ahead = layer > game.formation.layer(game.board) && 2 * layer < 1 << goal;
        if leader.table.goal == goal && is_ahead {
            game.board = leader.board;
        }
    }
}

/// A board after a slide, and its exact chance.
type Rated = [Option<(Packed, f32)>; 4];

#[derive(Clone, Copy)]
struct Game<'a> {
    formation: Formation,
    table: &'a Table,
    board: Packed,
    /// The player slides without looking once in this many moves.
    care: usize,
}

impl<'a> Game<'a> {
    fn new(formation: Formation, table: &'a Table, dice: &mut Dice) -> Self {
        // A formation comes about with a few small tiles left over, wherever they happen to be.
        let mut board = Packed(formation.walls());
        for _ in 0..=dice.below(7) {
            let cell = board.empty_cells().nth(dice.below(board.room()));
            let limit = 2 + dice.below(4);
            let rank = 1 + dice.below(limit) as u8;
            board = board.with_tile(cell.expect("ten cells are free"), rank);
        }
        Self { formation, table, board, care: 2 << dice.below(6) }
    }

    fn rated_slides(&self) -> Rated {
        slides(self.formation, self.board).map(|after| Some((after?, self.table.chance(after?))))
    }

    /// Makes a slide and deals a tile, or starts again if the game is over.
    fn slide(&mut self, slides: &Rated, dice: &mut Dice) {
        // Even a careful player takes any slide that is nearly the best, as a search will.
        let blur = if dice.below(self.care) == 0 { 1e-3 } else { 4e-6 };
        let blurred = |&(after, chance): &_| (after, chance + blur * dice.below(1000) as f32);
        let chosen = slides.iter().flatten().map(blurred).max_by(|a, b| a.1.total_cmp(&b.1));
        let goal = self.table.goal;
        match chosen {
            Some((after, _))
                if !self.formation.has_made(after, goal)
                    && self.formation.layer(after) + 2 < layers(goal) =>
            {
                self.board = add_tile(after, after, dice).0;
            }
            _ => *self = Self::new(self.formation, self.table, dice),
        }
    }
}
