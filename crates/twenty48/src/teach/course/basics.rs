//! The lessons on the rules. Each asks for the one slide that has a certain result.

use arcade_engine::{Cancel, Dice, Exercise, Explanation, Game, Grade, Idea, Step, capitalised};

use crate::rules::settings::ORIGINAL;
use crate::teach::reasons::facts::{self, Tile};
use crate::teach::reasons::words::a;
use crate::teach::{Diagram, Preview, Verdicts, ideas};
use crate::{Board, Deal, Direction, Twenty48};

/// The moves of a game that the boards come from, when there are a few tiles and much room.
const OPENING: std::ops::Range<usize> = 5..20;

/// A lesson on the rules.
#[derive(Clone, Copy)]
pub(super) enum Basic {
    /// Take the largest tile into a corner.
    Sliding,
    /// Merge two tiles into a corner.
    Merging,
}

/// What one slide comes to.
struct Attempt {
    succeeds: bool,
    /// What the slide does, such as `merges nothing`.
    result: String,
    preview: Preview,
}

impl Basic {
    pub(super) fn of(idea: Idea) -> Option<Self> {
        [Self::Sliding, Self::Merging].into_iter().find(|basic| basic.idea() == idea)
    }

    fn idea(self) -> Idea {
        match self {
            Self::Sliding => ideas::SLIDING,
            Self::Merging => ideas::MERGING,
        }
    }

    /// An exercise from the opening of a random game. None only if it is cancelled.
    pub(super) fn exercise(self, dice: &mut Dice, cancel: &Cancel) -> Option<Exercise<Twenty48>> {
        while !cancel.is_raised() {
            let mut game = Twenty48::start(&Deal::new(ORIGINAL, dice.seed()));
            for _ in 0..OPENING.start + dice.below(OPENING.len()) {
                // A slide that moves nothing is only a turn lost.
                game.play(&Direction::ALL[dice.below(4)]).ok();
            }
            if let Some(solution) = self.solution(&game) {
                return Some(Exercise::new(game, solution));
            }
        }
        None
    }

    pub(super) fn grade(self, game: &Twenty48, direction: Direction) -> Option<Grade<Twenty48>> {
        let Attempt { succeeds, result, preview } = self.attempt(&game.board, direction)?;
        let diagram = Diagram::new(&Verdicts::for_game(game), Some(direction), vec![preview]);
        let step = Step::new(format!("{} {result}.", capitalised(direction)), diagram);
        let explanation = Explanation::new(self.idea(), step);
        Some(if succeeds {
            Grade::Right(explanation.advising(direction))
        } else {
            Grade::Wrong(explanation)
        })
    }

    /// The solution, if all four slides are open, just one does the task, and a hint advises it.
    fn solution(self, game: &Twenty48) -> Option<Explanation<Twenty48>> {
        let board = &game.board;
        let (question, tiles) = self.opening_step(board)?;
        let attempts = Direction::ALL
            .into_iter()
            .map(|direction| Some((direction, self.attempt(board, direction)?)));
        let (right, wrong): (Vec<_>, Vec<_>) =
            attempts.collect::<Option<Vec<_>>>()?.into_iter().partition(|(_, it)| it.succeeds);
        let [(direction, right)] = &right[..] else { return None };
        let verdicts = Verdicts::for_game(game);
        if verdicts.best() != Some(*direction) {
            return None;
        }
        let step = |text, direction: &Direction, shown: &Attempt| {
            Step::new(text, Diagram::new(&verdicts, Some(*direction), vec![shown.preview.clone()]))
        };
        let spots = Vec::from_iter(tiles.iter().map(|tile| tile.spot));
        let marks = Diagram::marking(&verdicts, &spots);
        let (other, miss) = wrong.iter().max_by_key(|(_, it)| it.preview.marked.len())?;
        let solution = Explanation::new(self.idea(), Step::new(question, marks)).then([
            step(format!("{} {}.", capitalised(other), miss.result), other, miss),
            step(format!("Slide {direction}: it {}.", right.result), direction, right),
        ]);
        Some(solution.advising(*direction))
    }

    /// Where to look, and at which tiles. None if the board would teach nothing.
    fn opening_step(self, board: &Board) -> Option<(String, Vec<Tile>)> {
        match self {
            Self::Sliding => {
                let tiles = Vec::from_iter(facts::numbered(board, board.largest()));
                let [largest] = tiles[..] else { return None };
                let text =
                    format!("The {largest} is the largest tile. What is in its way on each side?");
                (!facts::is_corner(board, largest.spot)).then_some((text, tiles))
            }
            Self::Merging => {
                let across = Vec::from_iter(facts::mergeable(board, Direction::Left));
                let along = Vec::from_iter(facts::mergeable(board, Direction::Up));
                let text = "Find equal tiles in a row or column with no tile between them.".into();
                (!across.is_empty() && !along.is_empty()).then(|| (text, [across, along].concat()))
            }
        }
    }

    fn attempt(self, board: &Board, direction: Direction) -> Option<Attempt> {
        let (after, _) = board.slide(direction)?;
        let is_cornered = |tile: &Tile| facts::is_corner(board, tile.spot);
        let (tile, result) = match self {
            Self::Sliding => {
                let before = facts::largest(board)?;
                let tile = facts::moved(board, direction, before)?;
                let result = match tile {
                    _ if is_cornered(&tile) => format!("takes the {tile} into a corner"),
                    _ if tile == before => format!("leaves the {tile} where it is"),
                    _ => format!("moves the {tile}, but not into a corner"),
                };
                (Some(tile), result)
            }
            Self::Merging => {
                let cornered = facts::merges(board, direction).find(is_cornered);
                let tile = cornered.or_else(|| facts::largest_merge(board, direction));
                let result = tile.map_or("merges nothing".into(), |tile| {
                    let whereabouts = if is_cornered(&tile) { " in" } else { ", but not in" };
                    format!(
                        "merges two {}s into {}{whereabouts} a corner",
                        tile.number / 2,
                        a(tile.number)
                    )
                });
                (tile, result)
            }
        };
        let preview = Preview::after(direction, &after).marking(tile.map(|it| it.spot));
        Some(Attempt { succeeds: tile.is_some_and(|tile| is_cornered(&tile)), result, preview })
    }
}
