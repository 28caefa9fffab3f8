//! A game being played, on the full screen or in plain mode: its session, its clock and its file.

use std::time::{Duration, Instant};

use arcade_engine::{Help, Idea, Refusal, Session, Summary};

use super::attempts::Attempts;
use super::earlier_play::{EarlierPlay, Occasion};
use crate::config::Difficulty;
use crate::game::{Hosted, difficulty_of};
use crate::store::{Claim, Label, Left, SavedGame, Store};

/// Up to this many moves may stand when the player skips ahead.
const HARDLY_BEGUN: usize = 2;

/// Fewer moves than this are no real play, and throwing them away is no loss.
const REAL_PLAY: usize = 5;
/// Less time than this is only a glance at a deal.
const GLANCE: Duration = Duration::from_secs(10);

/// Whether a game has shown enough of its deal to help another game with the same one. `own_moves`
/// are those that the player made, undone ones too.
pub(super) fn is_begun(own_moves: usize, summary: &Summary) -> bool {
    own_moves > 0
        || Duration::from_millis(summary.clock_ms) >= GLANCE
        || summary.finish.is_some()
        || summary.help.iter().any(|&help| help != Help::Retry)
}

pub fn to_save<G: Hosted>(session: &Session<G>, label: Label) -> SavedGame {
    SavedGame::new(label, session.record())
}

/// A session that saves itself. Every change goes through here, and the clock is saved when it is
/// dropped.
pub struct SavedSession<G: Hosted> {
    session: Session<G>,
    label: Label,
    claim: Claim,
    /// While the clock runs: when it was started, and what it showed then.
    running: Option<(Instant, Duration)>,
    is_watched: bool,
    /// The moves that the player may skip. They are worked out with the deal, as that takes a solver.
    lead_up: Vec<G::Move>,
    /// In practice, the attempts before this one.
    earlier: Attempts,
}

impl<G: Hosted> SavedSession<G> {
    pub(super) fn new(session: Session<G>, label: Label, claim: Claim) -> Self {
        let lead_up = if session.move_count() <= HARDLY_BEGUN {
            G::lead_up(session.deal())
        } else {
            Vec::new()
        };
        Self {
            session,
            label: Label { id: claim.id().into(), ..label },
            claim,
            running: None,
            is_watched: false,
            lead_up,
            earlier: Attempts::default(),
        }
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn label(&self) -> &Label {
        &self.label
    }

    pub fn id(&self) -> &str {
        self.claim.id()
    }

    pub(super) fn store(&self) -> &Store {
        self.claim.store()
    }

    pub fn saved(&self) -> SavedGame {
        to_save(&self.session, self.label.clone())
    }

    pub fn clock(&self) -> Duration {
        self.running.map_or(self.session.clock(), |(since, then)| then + since.elapsed())
    }

    /// When the clock will show another second.
    pub fn next_second(&self) -> Option<Instant> {
        let rest =
            Duration::from_secs(1) - Duration::from_nanos(self.clock().subsec_nanos().into());
        self.running.map(|_| Instant::now() + rest)
    }

    pub fn is_watched(&self) -> bool {
        self.is_watched
    }

    /// The clock runs only while the player can see the board.
    pub(super) fn watch(&mut self, is_watched: bool) {
        let was_running = self.running.is_some();
        self.session.set_clock(self.clock());
        self.is_watched = is_watched;
        self.wind_clock();
        if was_running && !is_watched {
            self.save();
        }
    }

    pub(super) fn play(&mut self, action: G::Move) -> Result<(), Refusal> {
        self.change(|session| session.play(action))
    }

    /// Undoes or redoes moves until `move_count` of them stand, and says whether anything changed.
    pub(super) fn go_to(&mut self, move_count: usize) -> bool {
        self.change(|session| session.go_to(move_count))
    }

    pub(super) fn give_up(&mut self) {
        self.change(Session::give_up);
    }

    /// Starts over with the deal that the first move has completed.
    pub(super) fn redeal(&mut self, deal: G::Deal) {
        self.change(|session| *session = Session::new(deal));
    }

    /// Whether the game has hardly begun, and has moves that [`SavedSession::skip`] would make.
    pub fn can_skip(&self) -> bool {
        let move_count = self.session.move_count();
        move_count <= HARDLY_BEGUN && move_count < self.lead_up.len() && !self.session.is_over()
    }

    pub(super) fn skip(&mut self) {
        self.use_help(Help::Hint);
        let moves = self.lead_up.clone();
        self.go_to(0);
        let _ =
            self.change(|session| moves.into_iter().try_for_each(|action| session.play(action)));
    }

    pub(super) fn use_help(&mut self, help: Help) {
        let can_be_helped = !self.session.is_over() && self.session.position().is_dealt();
        if can_be_helped && self.session.use_help(help) {
            self.save();
        }
    }

    pub(super) fn note_hint(&mut self, idea: Idea) {
        if !self.session.is_over() && self.session.position().is_dealt() {
            self.change(|session| session.note_hint(idea));
        }
    }

    /// Puts the game by for a new one, and says what became of it.
    pub(super) fn leave(mut self) -> Option<&'static str> {
        self.watch(false);
        if self.session.is_over() {
            return None;
        }
        let is_trifle = !self.has_real_play() && self.clock() < GLANCE;
        if is_trifle && !self.must_be_remembered() && !self.label.imported {
            self.claim.discard();
            return None;
        }
        // A board that waits for its first click has shown nothing to run from.
        let counts =
            !is_trifle && self.session.finish().is_none() && self.session.position().is_dealt();
        if !counts || !self.label.is_for_the_record() {
            return Some("Your last game is kept, under Saved games in the menu.");
        }
        self.label.left =
            Some(Left { at: self.store().clock().now(), assisted: self.session.is_assisted() });
        self.save();
        Some("Your last game is kept under Saved games. It counts as not won until you pick it up.")
    }

    /// After real play the game stays, as one that was given up. Returns whether it did.
    pub(super) fn throw_away(mut self) -> bool {
        let stays = self.has_real_play() || self.must_be_remembered() || self.label.left.is_some();
        if stays && self.session.position().is_dealt() {
            self.give_up();
        } else {
            self.claim.discard();
        }
        self.session.is_over()
    }

    /// Whether the game has had enough moves to be worth keeping. Undone ones count too.
    fn has_real_play(&self) -> bool {
        self.session.redo_limit() >= REAL_PLAY || self.session.finish().is_some()
    }

    /// Whether the game must be kept, however short. Otherwise the same deal could be played again,
    /// with its clock or its answers forgotten.
    fn must_be_remembered(&self) -> bool {
        let has_had_answers = self.session.summary().help.contains(&Help::Hint);
        self.label.daily.is_some() || (has_had_answers && !self.label.imported)
    }

    /// Says that it is being played, which also ends its count as a game that was left.
    pub(super) fn pick_up(&mut self) {
        self.label.left = None;
        self.save();
    }

    /// Notes that its answers have been seen, and leaves it as old as it was.
    pub(super) fn note_answers_seen(mut self) {
        self.session.use_help(Help::Hint);
        self.write();
    }

    /// Notes that its deal has been played elsewhere, and says whether that made it assisted.
    pub(super) fn note_earlier_play(&mut self, earlier: &EarlierPlay) -> bool {
        let was_clean = !self.session.is_assisted();
        let is_picked_up = earlier.occasion == Occasion::PickedUp;
        if is_picked_up && self.session.is_over() {
            return false;
        }
        // A game that is won and goes on had its result before it knew of the other.
        let has_old_result = is_picked_up && self.session.finish().is_some();
        self.label.after_result |= earlier.has_result && !has_old_result;
        if self.label.is_for_the_record() && was_clean {
            match earlier.occasion {
                Occasion::PickedUp => drop(self.session.use_help(Help::Retry)),
                Occasion::Dealt | Occasion::Finished => self.session.mark_assisted(Help::Retry),
            }
        }
        self.write();
        was_clean && self.session.is_assisted()
    }

    /// Takes the place of the last attempt at the same practice, and keeps count of it.
    pub(super) fn follow(&mut self, last: Self) {
        self.earlier = last.earlier.and(&last.session);
        last.claim.discard();
    }

    pub fn is_practice(&self) -> bool {
        G::is_practice(self.session.deal())
    }

    /// In practice, how the player has fared at this board.
    pub(super) fn practice_rate(&self) -> Option<String> {
        self.is_practice().then(|| self.earlier.and(&self.session).in_words())
    }

    pub(super) fn mark_as_detour(&mut self) {
        self.label.detour = true;
    }

    /// The difficulty for another game like this one. A daily or an imported game has none.
    pub(super) fn difficulty(&self) -> Option<Difficulty> {
        let is_dealt_to_order = self.label.daily.is_none() && !self.label.imported;
        is_dealt_to_order
            .then(|| difficulty_of::<G>(&self.label.difficulty, &G::settings(self.session.deal())))
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        self.session.set_clock(self.clock());
        let result = change(&mut self.session);
        self.wind_clock();
        self.save();
        result
    }

    fn wind_clock(&mut self) {
        let runs = self.is_watched && !self.session.is_over() && self.session.position().is_dealt();
        self.running = runs.then(|| self.running.unwrap_or((Instant::now(), self.session.clock())));
    }

    fn save(&mut self) {
        self.label.played = self.store().clock().now();
        // A win that goes on scoring is dated by the win.
        let finished = self.session.finish().map(|_| self.label.played);
        self.label.finished = self.label.finished.or(finished);
        self.write();
    }

    fn write(&mut self) {
        let now = self.store().clock().now();
        let own_moves = self.session.redo_limit().saturating_sub(self.session.undo_limit());
        if self.label.begun.is_none() && is_begun(own_moves, &self.session.summary()) {
            self.label.begun = Some(now);
        }
        if self.session.is_assisted() {
            self.label.helped.get_or_insert(now);
        }
        self.label.revision = self.label.revision.saturating_add(1);
        let label = self.label.clone();
        let session = self.session.clone();
        self.claim.save(move || to_save(&session, label));
    }
}

impl<G: Hosted> Drop for SavedSession<G> {
    fn drop(&mut self) {
        self.watch(false);
    }
}
