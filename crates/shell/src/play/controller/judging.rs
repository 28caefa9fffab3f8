//! In a game that was dealt to practise an idea, the player's own moves are judged.

use std::time::Duration;

use arcade_engine::{Grade, Help};

use super::Controller;
use crate::game::Hosted;
use crate::jobs::Job;
use crate::play::command::{Command, Event, Verdict};

impl<G: Hosted> Controller<G> {
    /// Makes a move that the player chose, as against one from a hint or from autoplay.
    pub(super) fn play_and_judge(&mut self, action: G::Move) {
        let before = self.session().position().clone();
        let move_count = self.session().move_count();
        self.obey(Command::Play(action.clone()));
        if self.session().move_count() == move_count + 1 && !self.session().is_over() {
            self.judge(before, action);
        }
    }

    /// Starts to judge the move that has just been made. The next key does not wait for it.
    fn judge(&mut self, before: G, action: G::Move) {
        self.judging = G::practised_idea(self.session().deal()).map(|idea| {
            self.workers.start(Duration::ZERO, move |cancel| before.grade(idea, &action, cancel))
        });
    }

    pub(super) fn collect_verdict(&mut self) {
        let verdict = match Job::collect(&mut self.judging) {
            Some(Grade::Right(why)) => {
                self.has_found = true;
                Verdict::Right(why.idea().title)
            }
            Some(Grade::Wrong(why)) => Verdict::Wrong(why.conclusion().text.clone()),
            // Once the idea is found, the rest of the game is left to other ones.
            Some(Grade::Beside { remark, .. }) if !self.has_found => Verdict::Beside(remark),
            _ => return,
        };
        self.game.use_help(Help::Check);
        self.events.push(Event::Judged(verdict));
    }
}
