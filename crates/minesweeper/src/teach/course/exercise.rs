//! Finding exercises: small games are dealt and played until one stops where an idea is needed.

use std::ops::RangeInclusive;

use arcade_engine::{Cancel, Dice, Exercise, Game, Spot};

use super::guessing;
use super::snapshot::{MAX_EXERCISE_SIDE, Snapshot};
use super::topic::Topic;
use crate::game::Minesweeper;
use crate::rules::{Cell, Grid, Layout, Move};
use crate::solver::logic::{Depth, Fact, Knowledge, Odds};
use crate::teach::hint::Tutor;
use crate::teach::proof::{Argument, Pattern, Proof, Reason};

pub(super) const GRID: Grid = Grid { width: MAX_EXERCISE_SIDE, height: MAX_EXERCISE_SIDE - 1 };
/// The mines of an exercise, between the densities of Intermediate and Expert.
pub(super) const MINES: usize = 17;
/// The cells that a first click opens, for a board with enough to read and not too much.
const OPENING: RangeInclusive<usize> = 20..=45;
const MAX_LINKS: usize = 3;
const MAX_GROUPS: usize = 4;
/// The most numbers that a guess leaves to weigh.
const MAX_CLUES: usize = 9;

pub(super) fn find(topic: Topic, seed: u64, cancel: &Cancel) -> Option<Exercise<Minesweeper>> {
    // Each lesson has games of its own, so that one seed does not show one board in them all.
    let mut dice = Dice::new(seed, topic.idea().id.bytes().map(u64::from).sum());
    while !cancel.is_raised() {
        let (layout, start) = deal(topic, &mut dice);
        let found = if topic.is_basic() {
            opened(topic, layout, start, &mut dice).and_then(|game| pose(topic, game, cancel))
        } else {
            played(topic, &layout, start, &mut dice, cancel)
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// A board with nothing planted in it, and a first click that opens an area.
pub(super) fn deal_any(dice: &mut Dice) -> (Layout, Cell) {
    deal(Topic::OneNumber, dice)
}

/// A board for a lesson, and a first click that opens an area.
fn deal(topic: Topic, dice: &mut Dice) -> (Layout, Cell) {
    let (mines, safe) = planted(topic, dice);
    let margin = if mines.is_empty() { 0 } else { 2 };
    let row = margin + dice.below(GRID.height - 2 * margin);
    let column = margin + dice.below(GRID.width - 2 * margin);
    let start = GRID.cell(Spot::new(row, column));
    let down = [-1, 1][dice.below(2)];
    let right = [-1, 1][dice.below(2)];
    let at = |&(row, column): &(isize, isize)| GRID.shift(start, (row * down, column * right));
    let is_free = |&cell: &Cell| {
        !GRID.touch(cell, start) && mines.iter().chain(&safe).all(|offset| at(offset) != cell)
    };
    let mut room = Vec::from_iter(GRID.cells().filter(is_free));
    dice.shuffle(&mut room);
    (Layout::new(GRID, mines.iter().map(at).chain(room).take(MINES)), start)
}

/// Rows and columns from the first click.
type Offsets = Vec<(isize, isize)>;

/// The mines and the safe cells that are laid first to make a corner, which is too rare to wait for.
fn planted(topic: Topic, dice: &mut Dice) -> (Offsets, Offsets) {
    let tip = vec![(2, 2)];
    let ends = vec![(-1, 2), (2, -1)];
    let (mut mines, mut safe) = match topic {
        Topic::Pattern(Pattern::OneThreeOneCorner) => (tip, ends),
        Topic::Pattern(Pattern::TwoTwoTwoCorner) => (ends, tip),
        _ => return Default::default(),
    };
    for mut shared in [[(0, 2), (1, 2)], [(2, 0), (2, 1)]] {
        dice.shuffle(&mut shared);
        mines.push(shared[0]);
        safe.push(shared[1]);
    }
    (mines, safe)
}

/// The game after its first click, with the flags that the lesson starts from.
fn opened(topic: Topic, layout: Layout, start: Cell, dice: &mut Dice) -> Option<Minesweeper> {
    let mut game = Minesweeper::from_layout(layout)?;
    game.play(&Move::Open(GRID.spot(start))).ok()?;
    let spots = || GRID.cells().map(|cell| GRID.spot(cell));
    if !OPENING.contains(&spots().filter(|&spot| game.is_open(spot)).count()) {
        return None;
    }
    let mut knowledge = Knowledge::of(&game.position());
    if !matches!(topic, Topic::AllMines | Topic::OneNumber) {
        for spot in spots() {
            game.flags_round(spot).iter().try_for_each(|flag| game.play(flag)).ok()?;
        }
    }
    if topic == Topic::WrongFlag {
        knowledge.deduce(Depth::Singles).ok()?;
        let mut safe = Vec::from_iter(GRID.cells().filter(|&c| knowledge.fact(c) == Fact::Safe));
        dice.shuffle(&mut safe);
        game.play(&Move::Flag(GRID.spot(*safe.first()?))).ok()?;
    }
    Some(game)
}

/// Plays as a careful and lucky player would, and tries each position in which the easier ideas
/// have run out.
fn played(
    topic: Topic,
    layout: &Layout,
    start: Cell,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<Exercise<Minesweeper>> {
    let easier = match topic {
        Topic::Pattern(pattern) if !pattern.is_corner() => Depth::Singles,
        Topic::Reduction => Depth::Singles,
        _ => Depth::Pairs,
    };
    let mut knowledge = Knowledge::new(GRID, MINES);
    knowledge.prove_safe(start);
    loop {
        knowledge.explore(easier, |cell| layout.number(cell));
        if is_worth_a_look(topic, &knowledge) {
            let is_open = |cell| knowledge.fact(cell) == Fact::Clue;
            let game = Snapshot::new(layout, is_open, |cell| !knowledge.is_unknown(cell));
            if let Some(exercise) = pose(topic, game.to_game()?, cancel) {
                return Some(exercise);
            }
        }
        let lucky_guess = |odds: &Odds| {
            let covered = odds.covered().map(|(cell, _)| cell);
            let safe = Vec::from_iter(covered.filter(|&cell| !layout.is_mine(cell)));
            safe.get(dice.below(safe.len())).copied()
        };
        advance(&mut knowledge, lucky_guess, cancel)?;
    }
}

/// A quick test, which spares most positions the search for a proof.
fn is_worth_a_look(topic: Topic, knowledge: &Knowledge) -> bool {
    let is_whole = |clue| GRID.around(clue).iter().all(|&cell| knowledge.fact(cell) != Fact::Mine);
    let is_whole_two = |&clue: &Cell| knowledge.need(clue) == 2 && is_whole(clue);
    GRID.area() - knowledge.unknown_left() >= *OPENING.start()
        && match topic {
            Topic::Pattern(Pattern::OneTwoTwoOne) => {
                knowledge.live_clues().filter(is_whole_two).count() >= 2
            }
            Topic::BestGuess => knowledge.live_clues().count() <= MAX_CLUES,
            _ => true,
        }
}

/// Settles a cell or a few by the easiest means there is, or else the one that `guess` picks. None at
/// the end of the game.
pub(super) fn advance(
    knowledge: &mut Knowledge,
    guess: impl FnOnce(&Odds) -> Option<Cell>,
    cancel: &Cancel,
) -> Option<()> {
    let pair = knowledge.live_clues().find_map(|clue| knowledge.pairs(clue).next());
    if let Some(inference) = pair {
        knowledge.apply(inference);
        return Some(());
    }
    let unknown = knowledge.unknown_left();
    let odds = Odds::of(knowledge, cancel).ok()?;
    if knowledge.unknown_left() == unknown {
        knowledge.prove_safe(guess(&odds)?);
    }
    Some(())
}

fn pose(topic: Topic, game: Minesweeper, cancel: &Cancel) -> Option<Exercise<Minesweeper>> {
    let tutor = Tutor::new(game.position(), game.start_spot(), cancel)?;
    let is_clear = match topic {
        Topic::CoinToss => guessing::has_clear_toss(&tutor),
        Topic::BestGuess => guessing::has_clear_best(&tutor),
        _ => is_clear(topic, &topic.argument(&tutor)?, &tutor),
    };
    if !is_clear {
        return None;
    }
    let exercise = topic.pose(game, &tutor)?;
    // A worked example should not end on a mine, however well it guessed.
    let answer = GRID.cell(exercise.solution.action()?.spot());
    let is_unlucky = topic.is_guess() && exercise.position.layout()?.is_mine(answer);
    (!is_unlucky).then_some(exercise)
}

/// Whether an argument is short enough to learn from, and the board has no other idea to offer.
fn is_clear(topic: Topic, Argument { lemmas, proof }: &Argument, tutor: &Tutor) -> bool {
    match (topic, &proof.reason) {
        (Topic::OneNumber, _) => lemmas.len() == 1,
        (Topic::WrongFlag, _) => lemmas.len() <= 2,
        _ if !lemmas.is_empty() => false,
        (Topic::Chain, Reason::Chain(chain)) => chain.links.len() <= MAX_LINKS,
        (Topic::MineCount, Reason::Count(tally)) => {
            let are_plain = tally.groups.iter().all(|group| group.clues.len() == 1);
            // With more safe cells than this, clicking blindly would do.
            let choices = tutor.odds.covered().filter(|&(cell, _)| !tutor.is_flagged(cell));
            let is_scarce = 3 * tutor.odds.safe_cells().count() <= choices.count();
            are_plain && is_scarce && (1..=MAX_GROUPS).contains(&tally.groups.len())
        }
        (Topic::Reduction, Reason::Pattern(pattern)) => {
            matches!(pattern, Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne)
                && stands_alone(topic, proof, tutor)
        }
        (Topic::Pattern(pattern), _) => {
            (pattern == Pattern::Overlap || !(proof.is_reduced() || proof.safe.is_empty()))
                && proof.idea() == topic.idea()
                && stands_alone(topic, proof, tutor)
        }
        _ => topic.is_basic(),
    }
}

/// Whether no pattern of another kind, besides its own parts, settles any of its cells.
fn stands_alone(topic: Topic, proof: &Proof, tutor: &Tutor) -> bool {
    tutor.prover().every_pattern().iter().all(|Argument { proof: other, .. }| {
        topic.is_used_by(other)
            || other.clues.iter().all(|clue| proof.clues.contains(clue))
            || other.settled().all(|cell| !proof.settles(cell))
    })
}
