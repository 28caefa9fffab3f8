//! The moves of a game, with enough positions kept among them to reach any other quickly.

use std::sync::Arc;
use std::time::Duration;

use crate::Game;

/// The fewest moves in a full page. Pages grow, so that a very long game keeps few positions.
const MIN_PAGE_MOVES: usize = 128;

#[derive(Clone)]
pub(crate) struct TimedMove<G: Game> {
    pub(crate) action: G::Move,
    /// The clock when the move was made.
    pub(crate) time: Duration,
    /// The room that a record needs for the moves up to and including this one.
    pub(crate) bytes: usize,
}

#[derive(Clone)]
struct Page<G: Game> {
    first: usize,
    start: G,
    moves: Vec<TimedMove<G>>,
}

/// A game's moves. Clones share their pages, so a long game is cheap to hand to another thread.
#[derive(Clone)]
pub(crate) struct History<G: Game> {
    /// The pages, of which there is at least one.
    pages: Vec<Arc<Page<G>>>,
}

impl<G: Game> History<G> {
    pub(crate) fn new(start: G) -> Self {
        Self { pages: vec![Arc::new(Page { first: 0, start, moves: Vec::new() })] }
    }

    pub(crate) fn len(&self) -> usize {
        self.pages.last().map_or(0, |page| page.first + page.moves.len())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &TimedMove<G>> {
        self.pages.iter().flat_map(|page| &page.moves)
    }

    pub(crate) fn get(&self, index: usize) -> Option<&TimedMove<G>> {
        let page = &self.pages[self.page_of(index)];
        page.moves.get(index - page.first)
    }

    /// The moves from the one at `index` on.
    pub(crate) fn since(&self, index: usize) -> impl Iterator<Item = &G::Move> {
        (index..self.len()).filter_map(|index| self.get(index)).map(|timed| &timed.action)
    }

    /// The position after `index` moves.
    pub(crate) fn position(&self, index: usize) -> G {
        let page = &self.pages[self.page_of(index)];
        let mut position = page.start.clone();
        for timed in page.moves.iter().take(index - page.first) {
            position.play(&timed.action).expect("a move that was legal once is legal again");
        }
        position
    }

    /// Adds the move that led to `after`.
    pub(crate) fn push(&mut self, timed: TimedMove<G>, after: &G) {
        let last = self.pages.len() - 1;
        let page = Arc::make_mut(&mut self.pages[last]);
        page.moves.push(timed);
        if page.moves.len() >= MIN_PAGE_MOVES.max(page.first / MIN_PAGE_MOVES) {
            let first = page.first + page.moves.len();
            self.pages.push(Arc::new(Page { first, start: after.clone(), moves: Vec::new() }));
        }
    }

    pub(crate) fn truncate(&mut self, index: usize) {
        if index < self.len() {
            let last = self.page_of(index);
            self.pages.truncate(last + 1);
            let page = Arc::make_mut(&mut self.pages[last]);
            page.moves.truncate(index - page.first);
        }
    }

    fn page_of(&self, index: usize) -> usize {
        self.pages.partition_point(|page| page.first <= index) - 1
    }
}
