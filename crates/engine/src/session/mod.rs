//! One game from its deal to its end: undo, redo, the help used and the record, for every game.

mod saving;
mod undone;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use crate::annotations::{Annotations, Kind, THEN};
use crate::history::{History, TimedMove};
use crate::{Finish, Game, Help, Idea, Outcome, Refusal, ShareCode};

/// The most text that a game's moves and annotations may come to. It leaves room for the deal
/// within the 16 MiB that a saved game may have.
const MAX_BYTES: usize = 15 << 20;

/// A game with its moves, its clock and the help that it had. Cheap to clone, however long.
#[derive(Clone)]
pub struct Session<G: Game> {
    deal: Arc<G::Deal>,
    history: History<G>,
    annotations: Annotations,
    move_count: usize,
    position: G,
    clock: Duration,
    wasted_clicks: usize,
    help: BTreeSet<Help>,
    given_up: bool,
    finish: Option<Finish>,
}

impl<G: Game> Session<G> {
    pub fn new(deal: G::Deal) -> Self {
        let mut session = Self::unplayed(deal);
        if let Some(first) = G::first_move(&session.deal) {
            session.play(first).expect("a deal's own first move is legal");
        }
        session
    }

    fn unplayed(deal: G::Deal) -> Self {
        let position = G::start(&deal);
        Self {
            deal: Arc::new(deal),
            history: History::new(position.clone()),
            annotations: Annotations::default(),
            move_count: 0,
            position,
            clock: Duration::ZERO,
            wasted_clicks: 0,
            help: BTreeSet::new(),
            given_up: false,
            finish: None,
        }
    }

    pub fn deal(&self) -> &G::Deal {
        &self.deal
    }

    pub fn position(&self) -> &G {
        &self.position
    }

    /// The number of moves that stand.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The number of moves that stand or can be redone.
    pub fn redo_limit(&self) -> usize {
        self.history.len()
    }

    /// The number of moves that undo leaves standing.
    pub fn undo_limit(&self) -> usize {
        usize::from(G::first_move(&self.deal).is_some())
    }

    /// The moves that stand, in order.
    pub fn moves(&self) -> impl Iterator<Item = &G::Move> {
        self.history.iter().take(self.move_count).map(|timed| &timed.action)
    }

    /// The position after `index` moves, or after the last one.
    pub fn position_at(&self, index: usize) -> G {
        self.history.position(index.min(self.history.len()))
    }

    /// The move that follows `index` others, and the clock when it was made.
    pub fn move_at(&self, index: usize) -> Option<(&G::Move, Duration)> {
        self.history.get(index).map(|timed| (&timed.action, timed.time))
    }

    /// How long the player took over the move at `index`.
    pub fn thinking_time(&self, index: usize) -> Duration {
        let clock = |index| self.history.get(index).map(|timed| timed.time);
        let since = index.checked_sub(1).and_then(clock).unwrap_or_default();
        clock(index).unwrap_or(since) - since
    }

    /// The `count` longest thinking times that are no shorter than `minimum`, by their moves' index.
    pub fn longest_waits(&self, count: usize, minimum: Duration) -> BTreeMap<usize, Duration> {
        let waits = (0..self.move_count).map(|index| (index, self.thinking_time(index)));
        let mut waits: Vec<_> = waits.filter(|&(_, wait)| wait >= minimum).collect();
        waits.sort_by_key(|&(_, wait)| Reverse(wait));
        waits.into_iter().take(count).collect()
    }

    pub fn is_over(&self) -> bool {
        self.given_up || self.position.is_over()
    }

    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    pub fn is_assisted(&self) -> bool {
        !self.help.is_empty()
    }

    pub fn code(&self) -> Option<ShareCode> {
        ShareCode::of::<G>(&self.deal)
    }

    pub fn clock(&self) -> Duration {
        self.clock
    }

    /// Sets the time played, which never goes back. The session reads no clock of its own.
    pub fn set_clock(&mut self, clock: Duration) {
        self.clock = self.clock.max(Duration::from_millis(clock.as_millis() as u64));
    }

    /// The number of moves that stand or were refused.
    pub fn clicks(&self) -> usize {
        self.move_count.saturating_add(self.wasted_clicks)
    }

    /// Makes a move. Any that were undone can no longer be redone, but stay for the review.
    pub fn play(&mut self, action: G::Move) -> Result<(), Refusal> {
        self.play_as_saved(self.position.amend(action))
    }

    fn play_as_saved(&mut self, action: G::Move) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::illegal("The game is over."));
        }
        let bytes = self.bytes_with(&action);
        if self.is_too_long(bytes) {
            return Err(Refusal::illegal("This game is as long as a saved game can be."));
        }
        if let Err(refusal) = self.position.play(&action) {
            self.wasted_clicks = self.wasted_clicks.saturating_add(1);
            if G::KEEPS_REFUSALS && refusal != Refusal::Undealt {
                self.annotations.add(self.move_count, Kind::Refused, &action.to_string());
            }
            return Err(refusal);
        }
        self.drop_undone_moves();
        self.history.push(TimedMove { action, time: self.clock, bytes }, &self.position);
        self.move_count += 1;
        self.note_outcome(self.position.outcome());
        Ok(())
    }

    /// The room that a record needs for the moves that stand and this one.
    fn bytes_with(&self, action: &G::Move) -> usize {
        let previous = self.move_count.checked_sub(1).and_then(|index| self.history.get(index));
        let since = previous.map_or(Duration::ZERO, |timed| timed.time);
        let digits = (self.clock - since).as_millis().max(1).ilog10() as usize + 1;
        previous.map_or(0, |timed| timed.bytes) + digits + action.to_string().len() + 2
    }

    /// Whether a record would pass its limit with moves that take `bytes`. Undone moves keep their
    /// room, since they become an annotation.
    fn is_too_long(&self, bytes: usize) -> bool {
        let last = self.history.len().checked_sub(1).and_then(|index| self.history.get(index));
        let recorded = last.map_or(0, |timed| timed.bytes);
        bytes.max(recorded) + self.annotations.text().len() > MAX_BYTES
    }

    fn drop_undone_moves(&mut self) {
        let undone = Vec::from_iter(self.history.since(self.move_count).map(ToString::to_string));
        if !undone.is_empty() {
            self.annotations.add(self.move_count, Kind::Dropped, &undone.join(THEN));
            self.history.truncate(self.move_count);
        }
    }

    /// Notes that a hint with this idea was shown here. Asking for it again adds nothing.
    pub fn note_hint(&mut self, idea: Idea) {
        let last = self.annotations.latest_first().find(|last| last.kind == Kind::Hint);
        let is_repeat =
            last.is_some_and(|last| last.surviving == self.move_count && last.detail == idea.id);
        if !is_repeat && !self.is_too_long(0) {
            self.annotations.add(self.move_count, Kind::Hint, idea.id);
        }
    }

    /// Each hint that was shown: the index of the move that it came before, and its idea's id.
    pub fn hints(&self) -> impl Iterator<Item = (usize, &str)> {
        self.annotations.of_kind(Kind::Hint)
    }

    /// Each refused move, if the game keeps them: the index of the move that it came before, and
    /// its notation. Save format 1 may have only their number, in [`Session::clicks`].
    pub fn refused_moves(&self) -> impl Iterator<Item = (usize, &str)> {
        self.annotations.of_kind(Kind::Refused)
    }

    /// Undoes or redoes moves until `move_count` of them stand, and says whether anything changed.
    pub fn go_to(&mut self, move_count: usize) -> bool {
        let move_count = move_count.min(self.redo_limit()).max(self.undo_limit());
        if move_count == self.move_count || self.given_up {
            return false;
        }
        if move_count < self.move_count && G::UNDO_IS_HELP {
            self.use_help(Help::Undo);
        }
        self.move_count = move_count;
        self.position = self.history.position(move_count);
        true
    }

    /// The most moves after which the board held none of the mistakes that it holds now.
    pub fn moves_on_track(&self) -> usize {
        let mut position = self.history.position(0);
        let mut on_track = 0;
        for (index, action) in self.moves().enumerate() {
            if position.play(action).is_ok() && position.is_on_track() {
                on_track = index + 1;
            }
        }
        on_track
    }

    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.given_up = true;
            self.note_outcome(Some(Outcome::Lost));
        }
    }

    /// Notes help, and returns whether this kind is new to the game.
    pub fn use_help(&mut self, help: Help) -> bool {
        // Points made with help are not added to a win that was made without.
        if let Some(finish) = self.finish.as_mut().filter(|finish| !finish.assisted) {
            finish.settled = true;
        }
        self.help.insert(help)
    }

    /// Notes help that came before the result, though it may be known only now.
    pub fn mark_assisted(&mut self, help: Help) {
        self.help.insert(help);
        if let Some(finish) = &mut self.finish {
            finish.assisted = true;
        }
    }

    /// A new, assisted game that has this one's first `move_count` moves.
    pub fn branch(&self, move_count: usize) -> Self {
        let move_count = move_count.min(self.move_count).max(self.undo_limit());
        let mut branch = Self::unplayed(G::Deal::clone(&self.deal));
        branch.use_help(Help::Retry);
        for timed in self.history.iter().take(move_count) {
            branch.clock = timed.time;
            let replayed = branch.play_as_saved(timed.action.clone());
            replayed.expect("a move that was legal once is legal again");
        }
        branch
    }

    fn note_outcome(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
        let finish = Finish {
            outcome,
            time_ms: self.clock.as_millis() as u64,
            score: self.position.score(),
            assisted: self.is_assisted(),
            settled: self.is_over(),
        };
        let first = self.finish.get_or_insert(finish);
        if !first.settled {
            // An assisted game can undo points, which an older copy of it would still show.
            first.score = first.score.max(finish.score);
            first.settled = finish.settled;
        }
    }
}
