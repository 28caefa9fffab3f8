//! Expectimax: the player picks the safest slide, and chance places a tile.
//!
//! The search has a budget in place of a depth. Slides share it by how safe they look and new tiles
//! by their chance, so likely lines are read deeply and unlikely ones barely.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::mixer::Mixer;
use super::searchable::Searchable;
use super::share_lost;
use crate::Direction;

/// The share of its value that a slide must seem to lose in order to get a second search.
const SUSPECT: f32 = 0.01;

/// The largest budget of a second search. It only prices a slide that will not be advised.
const MAX_SECOND_BUDGET: f32 = 8_000.0;

/// Which slides a search has to be right about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    /// It finds the best slide, but may be far out about the others.
    BestSlide,
    EverySlide,
}

/// What a search found.
pub(super) struct Dangers {
    /// The least dangerous slide. None if no move is left.
    pub(super) best: Option<Direction>,
    /// The danger after each slide, or None where nothing moves.
    pub(super) of_slides: [Option<f32>; 4],
}

impl Dangers {
    pub(super) fn new(of_slides: [Option<f32>; 4]) -> Self {
        let rated = |direction| Some((direction, of_slides[direction as usize]?));
        let open = Direction::ALL.into_iter().filter_map(rated);
        let best = open.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction);
        Self { best, of_slides }
    }
}

/// Rates each slide. The whole budget is spent only on a desperate board: a game is decided in its
/// few tight spots.
pub(super) fn dangers<P: Searchable>(
    board: &P,
    four_chance: f32,
    budget: f32,
    care: Care,
) -> Dangers {
    let slides = guess_slides(board);
    let urgency = safest(guesses(&slides)).max(P::CALM).sqrt();
    let mut dangers = Dangers::new(Search::new(four_chance).refine(&slides, budget * urgency));
    if care == Care::EverySlide {
        reconsider(&slides, four_chance, budget.min(MAX_SECOND_BUDGET), &mut dangers.of_slides);
    }
    dangers
}

/// Searches again each slide that was found poor. It may only be unfamiliar to the network, and then
/// it got almost none of the budget. None comes out better than the best.
fn reconsider<P: Searchable>(
    slides: &Slides<P>,
    four_chance: f32,
    budget: f32,
    dangers: &mut [Option<f32>; 4],
) {
    let least = safest(*dangers);
    let mut search = Search::new(four_chance);
    for (slide, danger) in slides.iter().zip(dangers) {
        let Some(slide) = slide else { continue };
        let loss = share_lost(least, danger.unwrap_or(1.0));
        if loss >= SUSPECT {
            *danger = Some(search.look_ahead(slide, budget * loss.sqrt()).max(least));
        }
    }
}

/// The danger of a board just after a slide.
pub(super) fn danger<P: Searchable>(after: P, four_chance: f32, budget: f32) -> f32 {
    Search::new(four_chance).look_ahead(&Slide { guess: after.danger(), after }, budget)
}

/// The exact chance that one of the next `tiles` new tiles ends the game, for a player who cares
/// only about lasting that long.
pub(super) fn risk<P: Searchable>(after: &P, four_chance: f32, tiles: usize) -> f32 {
    if after.room() > tiles {
        return 0.0;
    }
    let risk = average_over_new_tiles(after, four_chance, |board, _| {
        // The roomiest slide is the likeliest to be wholly safe, which ends the search.
        let mut slides = board.slides().map(|next| next.map(|next| (next.room(), next)));
        slides.sort_unstable_by_key(|next| Reverse(next.as_ref().map(|&(room, _)| room)));
        let mut least = 1f32;
        for (_, next) in slides.iter().flatten() {
            if least > 0.0 {
                least = least.min(risk(next, four_chance, tiles - 1));
            }
        }
        least
    });
    // The chances of the tiles can add up to a hair over 1.
    risk.min(1.0)
}

/// A board after a slide, and its danger at a glance.
struct Slide<P> {
    after: P,
    guess: f32,
}

type Slides<P> = [Option<Slide<P>>; 4];

fn guess_slides<P: Searchable>(board: &P) -> Slides<P> {
    board.slides().map(|after| after.map(|after| Slide { guess: after.danger(), after }))
}

fn guesses<P>(slides: &Slides<P>) -> [Option<f32>; 4] {
    slides.each_ref().map(|slide| Some(slide.as_ref()?.guess))
}

/// The least of the dangers, or 1 for a board with no slide.
fn safest(dangers: [Option<f32>; 4]) -> f32 {
    dangers.into_iter().flatten().fold(1.0, f32::min)
}

struct Search<P> {
    four_chance: f32,
    seen: HashMap<P, Seen, BuildHasherDefault<Mixer>>,
}

struct Seen {
    budget: f32,
    danger: f32,
}

impl<P: Searchable> Search<P> {
    fn new(four_chance: f32) -> Self {
        Self { four_chance, seen: HashMap::default() }
    }

    fn refine(&mut self, slides: &Slides<P>, budget: f32) -> [Option<f32>; 4] {
        if budget < 1.0 {
            return guesses(slides);
        }
        // A slide with half the odds of another gets a quarter of its budget.
        let claim = |slide: &Slide<P>| {
            let odds = (1.001 - slide.guess) / (slide.guess + 1e-6);
            odds * odds
        };
        let claims: f32 = slides.iter().flatten().map(claim).sum();
        slides.each_ref().map(|slide| {
            slide.as_ref().map(|slide| self.look_ahead(slide, budget * claim(slide) / claims))
        })
    }

    /// The danger after a slide. Each empty cell costs one from the budget.
    fn look_ahead(&mut self, Slide { after, guess }: &Slide<P>, budget: f32) -> f32 {
        let left = budget - after.room() as f32;
        // A board without any danger has made its goal.
        if left < 0.0 || *guess == 0.0 {
            return *guess;
        }
        // An answer found with half the budget is near enough.
        if let Some(seen) = self.seen.get(after).filter(|seen| 2.0 * seen.budget >= budget) {
            return seen.danger;
        }
        let danger = average_over_new_tiles(after, self.four_chance, |board, chance| {
            safest(self.refine(&guess_slides(&board), left * chance))
        });
        self.seen.insert(after.clone(), Seen { budget, danger });
        danger
    }
}

/// The average of `rate` over the new tiles. It is given each board that can follow, and its
/// chance.
pub(crate) fn average_over_new_tiles<P: Searchable>(
    after: &P,
    four_chance: f32,
    mut rate: impl FnMut(P, f32) -> f32,
) -> f32 {
    let mut average = 0.0;
    for (rank, chance) in [(1, 1.0 - four_chance), (2, four_chance)] {
        let chance = chance / after.room() as f32;
        if chance > 0.0 {
            for cell in after.empty_cells() {
                average += chance * rate(after.with_tile(cell, rank), chance);
            }
        }
    }
    average
}
