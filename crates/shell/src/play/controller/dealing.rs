//! From one game to the next.

use std::mem;
use std::time::Duration;

use crate::config::Difficulty;
use crate::game::Hosted;
use crate::jobs::GRACE;
use crate::play::coach::Coach;
use crate::play::command::{Event, Greeting};
use crate::play::earlier_play::{Occasion, Search};
use crate::play::saved_session::SavedSession;
use crate::play::start::{Begun, NoStart, Start};

use super::Controller;

/// What a dealing job gives.
pub(super) enum Dealt<G: Hosted> {
    /// This game's deal, finished round the first move.
    Completed(G::Deal, G::Move),
    Next(Box<Begun<G>>),
    /// The next attempt at this practice.
    Again(Box<Begun<G>>),
}

impl<G: Hosted> Controller<G> {
    pub fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub fn next_difficulty(&self) -> &Difficulty {
        self.preferences.requested.as_ref().unwrap_or(&self.preferences.usual)
    }

    pub(super) fn begin(&mut self, greeting: Greeting) {
        let own = self.game.difficulty();
        let requested = self.preferences.requested.take();
        self.preferences.requested =
            if greeting.is_new { own.or(requested) } else { requested.or(own) };
        self.coach = Coach::new(self.workers.clone());
        self.run = None;
        self.has_found = false;
        self.look_up_past();
        self.find_par();
        self.had_result = self.session().finish().is_some();
        self.look_for_earlier_play(if greeting.is_new {
            Occasion::Dealt
        } else {
            Occasion::PickedUp
        });
        if greeting.is_new
            && self.session().redo_limit() == 0
            && let Some(action) = G::opening(&self.preferences.options)
        {
            // An imported position may have no need of it.
            _ = self.game.play(action);
        }
        self.changed(Event::Began(greeting));
        if self.preferences.starts_with_odds && self.end.is_none() {
            self.switch_odds();
        }
    }

    /// Searches the saved games for another play of this deal. Play does not wait for the answer.
    pub(super) fn look_for_earlier_play(&mut self, occasion: Occasion) {
        let store = self.game.store();
        self.earlier_play = Search::new(&self.game, occasion).map(|search| {
            self.workers.await_reply(Duration::from_millis(1), |_, reply| {
                store.list_to(move |games| reply(search.run(&games)));
            })
        });
    }

    pub(super) fn practise(&mut self, move_count: usize, dealt: fn(Box<Begun<G>>) -> Dealt<G>) {
        let of = Box::new(self.game.saved());
        let seed = self.dice.seed();
        self.deal(Start::Practice { of, move_count, seed }, dealt);
    }

    pub(super) fn deal(&mut self, start: Start, dealt: fn(Box<Begun<G>>) -> Dealt<G>) {
        let store = self.game.store().clone();
        self.autoplay = None;
        let work = move |cancel: &_| {
            let begun = start.begin(&store, &[], cancel)?;
            Ok(dealt(Box::new(begun)))
        };
        self.dealing = Some(self.workers.start(GRACE, work));
    }

    pub(super) fn take_deal(&mut self, dealt: Result<Dealt<G>, NoStart>) {
        match dealt {
            Ok(Dealt::Completed(deal, action)) => {
                let before = self.session().position().clone();
                self.game.redeal(deal);
                self.look_for_earlier_play(Occasion::Dealt);
                self.moved(before, action);
            }
            Ok(Dealt::Next(begun)) => {
                let last = self.swap(begun.game);
                let remark = last.leave().map(String::from).or(begun.greeting.remark);
                self.game.pick_up();
                self.begin(Greeting { remark, ..begun.greeting });
            }
            Ok(Dealt::Again(begun)) => {
                let last = self.swap(begun.game);
                self.game.follow(last);
                self.begin(Greeting {
                    is_new: true,
                    remark: Some("The same board, with fresh luck.".into()),
                });
            }
            Err(failure) => {
                self.autoplay = None;
                self.events.push(Event::NoStart(failure));
            }
        }
    }

    /// Puts `game` on the board, and returns the one that was there.
    pub(super) fn swap(&mut self, mut game: SavedSession<G>) -> SavedSession<G> {
        game.watch(self.game.is_watched());
        mem::replace(&mut self.game, game)
    }
}
