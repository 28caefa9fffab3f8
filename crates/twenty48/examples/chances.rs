//! Plays boards out, to see whether the adviser's chances come true.
//!
//! ```text
//! cargo run --release -p arcade-twenty48 --example chances
//! ```
//!
//! Each board is from practice, after a careless player has been at it. It is given any one slide,
//! and the adviser plays on from there to the goal.

use arcade_engine::{Cancel, Dice, Game, Outcome};
use arcade_twenty48::{Deal, Direction, Effort, Formation, Settings, Twenty48, advise, choose};

/// Each practice, and the number of its boards that are played out.
const PRACTICES: [(u64, Formation, u64); 7] = [
    (1024, Formation::Block, 600),
    (2048, Formation::Block, 600),
    (8192, Formation::Block, 300),
    (16384, Formation::Block, 300),
    (16384, Formation::Snake, 300),
    (32768, Formation::Block, 300),
    (32768, Formation::Snake, 300),
];
/// The lower bounds of the groups into which the chances are put.
const GROUPS: [f32; 7] = [0.0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.98];
/// The most moves that the careless player makes.
const MAX_MOVES: usize = 100;
/// The careless player slides without looking once in this many moves.
const SLIPS: usize = 4;

/// A chance that was given, and whether the tile was then made.
struct Trial {
    chance: f32,
    is_made: bool,
}

fn main() {
    let mut all = Vec::new();
    for (tile, formation, boards) in PRACTICES {
        let settings = Settings::just_before(tile, formation).expect("there is such a practice");
        let trials = Vec::from_iter((0..boards).filter_map(|seed| trial(&settings, seed)));
        let name = settings.formation().map_or("", Formation::name);
        report(&format!("{tile} {name}"), trials.iter());
        all.extend(trials);
    }
    for (index, low) in GROUPS.into_iter().enumerate() {
        let high = GROUPS.get(index + 1).copied().unwrap_or(f32::INFINITY);
        report(&format!("from {low}"), all.iter().filter(|it| (low..high).contains(&it.chance)));
    }
}

fn report<'a>(name: &str, trials: impl Iterator<Item = &'a Trial> + Clone) {
    let count = trials.clone().count();
    let given = 100.0 * trials.clone().map(|trial| trial.chance).sum::<f32>() / count as f32;
    let made = 100.0 * trials.filter(|trial| trial.is_made).count() as f32 / count as f32;
    println!("{name:12} {count:5} boards, given {given:5.1}%, made {made:5.1}%");
}

fn trial(settings: &Settings, seed: u64) -> Option<Trial> {
    let deal: Deal = Twenty48::deal(settings, seed, &Cancel::default()).ok()?;
    let mut dice = Dice::new(seed, u64::MAX);
    let mut game = Twenty48::start(&deal);
    for _ in 0..dice.below(MAX_MOVES) {
        let careful = choose(game.board(), 0.1, Effort::Fast)?;
        let slide = if dice.below(SLIPS) == 0 { any_slide(&game, &mut dice) } else { careful };
        let mut next = game.clone();
        next.play(&slide).ok()?;
        if next.is_over() {
            break;
        }
        game = next;
    }
    // Other dice, or a board that was kept for being short of the end would always meet it.
    let mut game = Twenty48::start(&Deal::practice(&game, dice.seed()).ok()?);
    let slide = any_slide(&game, &mut dice);
    let chance = advise(game.board(), 0.1, Effort::Normal).rating(slide)?.chance?;
    game.play(&slide).ok()?;
    while !game.is_over() {
        game.play(&choose(game.board(), 0.1, Effort::Normal)?).ok()?;
    }
    Some(Trial { chance, is_made: game.outcome() == Some(Outcome::Won) })
}

fn any_slide(game: &Twenty48, dice: &mut Dice) -> Direction {
    let mut open = Direction::ALL.to_vec();
    open.retain(|&direction| game.board().slide(direction).is_some());
    open[dice.below(open.len())]
}
