//! How hard a puzzle is.
//!
//! Each fault on a board has a difficulty. A player of that rating sees it half of the time, and
//! chooses at random among the slides that they see nothing against. A puzzle's rating is that of
//! the player who solves it half of the time.

use arcade_engine::{Game, Idea, PUZZLE_RATINGS};

use crate::teach::reasons::facts;
use crate::teach::{Verdict, Verdicts, ideas};
use crate::{Direction, Effort, Twenty48};

/// The difficulty of a fault that no idea explains.
const UNEXPLAINED: f32 = 2500.0;
/// The lead in rating at which a player sees a fault about six times in seven.
const SPREAD: f32 = 200.0;
/// The least cost of a fault that is clear of the fine slides.
const CLEAR_COST: f32 = 0.015;
/// The most by which a fault may be harder than the rating that was asked for.
const MAX_STRETCH: f32 = 600.0;

/// A wrong answer.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    /// The idea that rules it out, if one does.
    pub(super) idea: Option<Idea>,
    pub(super) difficulty: f32,
    /// Whether it has a reason, and is no close call.
    is_clear: bool,
}

/// One board of a puzzle.
#[derive(Clone)]
pub(super) struct Question {
    /// The right answers, the advised one first.
    pub(super) right: Vec<Direction>,
    pub(super) faults: Vec<Fault>,
}

impl Question {
    /// The question on a board. None if the game has a result, or if the adviser itself would make
    /// a slide that is a fault in a person.
    pub(super) fn new(game: &Twenty48, effort: Effort) -> Option<Self> {
        if game.outcome().is_some() {
            return None;
        }
        let verdicts = Verdicts::new(&game.board, game.settings.four_chance(), effort);
        let best = verdicts.best()?;
        if verdicts.is_fault(verdicts.advice().best()?) {
            return None;
        }
        let fine = verdicts.directions().filter(|&it| verdicts.of(it) == Some(Verdict::Fine));
        let right = [best].into_iter().chain(fine).collect();
        let faults = verdicts.faults().into_iter().map(|it| fault(&verdicts, best, it)).collect();
        Some(Self { right, faults })
    }

    /// Whether every fault is clear, and not far beyond a player of this rating.
    pub(super) fn is_fair(&self, rating: u16) -> bool {
        self.faults
            .iter()
            .all(|fault| fault.is_clear && fault.difficulty <= f32::from(rating) + MAX_STRETCH)
    }

    /// The chance of a right answer from a player of this rating, or from a blind one.
    pub(super) fn chance(&self, rating: Option<f32>) -> f32 {
        let right = self.right.len() as f32;
        let mut chance = 0.0;
        // Each bit says that one fault is overlooked.
        for overlooked in 0..1u32 << self.faults.len() {
            let mut likelihood = 1.0;
            for (bit, fault) in self.faults.iter().enumerate() {
                let seen = rating.map_or(0.0, |rating| chance_to_see(fault, rating));
                likelihood *= if overlooked >> bit & 1 == 1 { 1.0 - seen } else { seen };
            }
            chance += likelihood * right / (right + overlooked.count_ones() as f32);
        }
        chance
    }
}

/// An S-curve without `exp`, which rounds differently from one system to another.
fn chance_to_see(fault: &Fault, rating: f32) -> f32 {
    let lead = (rating - fault.difficulty) / SPREAD;
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

/// The rating at which a player knows an idea.
fn rung(idea: Idea) -> f32 {
    match idea {
        ideas::KEEP_CORNER => 400.0,
        ideas::MERGE => 900.0,
        ideas::MAKE_ROOM => 1000.0,
        ideas::REGAIN_CORNER => 1000.0,
        ideas::FULL_ROW => 1200.0,
        ideas::LINE_UP => 1400.0,
        ideas::KEEP_ORDER => 1500.0,
        ideas::TRAPPED_TILE => 1600.0,
        ideas::CHAIN | ideas::DEAD_END => 1700.0,
        ideas::FORCED_MOVE => 1800.0,
        _ => UNEXPLAINED,
    }
}

/// A fault is as hard as its idea, and harder if it looks better than the answer at a glance.
fn fault(verdicts: &Verdicts, best: Direction, wrong: Direction) -> Fault {
    let board = verdicts.board();
    let idea = verdicts.compare(best, wrong).and_then(|it| it.reason()).map(|reason| reason.idea);
    let mut difficulty = idea.map_or(UNEXPLAINED, rung);
    let is_plain = idea == Some(ideas::KEEP_CORNER);
    if !is_plain {
        let merges = |direction| facts::merges(board, direction).count() as f32;
        difficulty += 250.0 * (merges(wrong) - merges(best)).clamp(-1.0, 2.0);
    }
    if facts::gives_up_corner(board, best) && !facts::gives_up_corner(board, wrong) {
        difficulty += 500.0;
    }
    let is_clear = is_plain || idea.is_some() && verdicts.cost(wrong) >= Some(CLEAR_COST);
    Fault { idea, difficulty, is_clear }
}

/// A question, and those that follow its right answers.
pub(super) struct Tree {
    question: Question,
    /// A tree for each right answer that is followed. There are none after the last question.
    branches: Vec<Tree>,
}

impl Tree {
    /// Every way to give so many right answers. None if one of them would end the game first.
    pub(super) fn whole(game: &Twenty48, moves: usize) -> Option<Self> {
        let question = Question::new(game, Effort::Normal)?;
        let mut branches = Vec::new();
        for direction in question.right.iter().filter(|_| moves > 1) {
            let mut next = game.clone();
            next.play(direction).ok()?;
            branches.push(Self::whole(&next, moves - 1)?);
        }
        Some(Self { question, branches })
    }

    /// The advised line alone, which is a quick estimate of the whole.
    pub(super) fn line(questions: &[Question]) -> Option<Self> {
        let mut tree = None;
        for question in questions.iter().rev().cloned() {
            tree = Some(Self { question, branches: Vec::from_iter(tree) });
        }
        tree
    }

    /// The chance that a player of this rating, or a blind one, gives only right answers.
    pub(super) fn chance(&self, rating: Option<f32>) -> f32 {
        let here = self.question.chance(rating);
        if self.branches.is_empty() {
            return here;
        }
        let later: f32 = self.branches.iter().map(|branch| branch.chance(rating)).sum();
        here * later / self.branches.len() as f32
    }

    /// The least rating, in tens, at which a player solves this half of the time.
    pub(super) fn rating(&self) -> u16 {
        let scale = PUZZLE_RATINGS;
        let ratings = Vec::from_iter(scale.clone().step_by(10));
        let too_low = ratings.partition_point(|&rating| self.chance(Some(rating.into())) < 0.5);
        ratings.get(too_low).copied().unwrap_or(*scale.end())
    }
}
