//! In a game that was dealt to practise an idea, the player's own moves are judged.

use std::time::Duration;

use arcade_engine::{Grade, Help};

use super::Controller;
use crate::game::Hosted;
use crate::jobs::Job;
use crate::play::command::{Event, Ruling};

impl<G: Hosted> Controller<G> {
    /// Of the move that has just been made. The next key does not wait for it.
    pub(super) fn judge(&mut self, before: G, action: G::Move) {
        self.judging = G::practised_idea(self.session().deal()).map(|idea| {
            self.workers.start(Duration::ZERO, move |cancel| before.grade(idea, &action, cancel))
        });
    }

    pub(super) fn collect_ruling(&mut self) {
        let ruling = match Job::collect(&mut self.judging) {
            Some(Grade::Right(why)) => {
                self.has_found = true;
                Ruling::Right(why.idea().title)
            }
            Some(Grade::Wrong(why)) => Ruling::Wrong(why.conclusion().text.clone()),
            // Once the idea is found, the rest of the game is left to other ones.
            Some(Grade::Beside { remark, .. }) if !self.has_found => Ruling::Beside(remark),
            _ => return,
        };
        self.game.use_help(Help::Check);
        self.events.push(Event::Judged(ruling));
    }
}
