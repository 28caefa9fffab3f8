//! The card of a game that is over, or won.

use std::time::Duration;

use super::Controller;
use crate::game::Hosted;
use crate::jobs::Job;
use crate::play::card::{self, Card};
use crate::play::command::Event;
use crate::play::past_results::PastResults;

impl<G: Hosted> Controller<G> {
    pub fn card(&self) -> Card {
        let takeaway = self.end.as_ref().and_then(|end| end.takeaway);
        let mut card = Card::new(self.session(), self.past.as_ref(), takeaway);
        if let Some(rate) = self.game.practice_rate() {
            card.ending.add(&rate);
            card.ending.add(self.par.as_deref().unwrap_or_default());
        }
        card.suggestion.clone_from(&self.suggestion);
        card
    }

    /// The player's best clean result in other games with these settings.
    pub fn best(&self) -> Option<&str> {
        self.past.as_ref()?.best()
    }

    pub(super) fn look_up_past(&mut self) {
        let game = &self.game;
        let job = PastResults::look_up(game.session(), game.label(), game.store(), &self.workers);
        self.looking_up_past = Some(job);
        self.past = None;
        self.suggestion = None;
    }

    pub(super) fn find_par(&mut self) {
        let deal = self.game.is_practice().then(|| self.session().deal().clone());
        self.finding_par =
            deal.map(|deal| self.workers.start(Duration::ZERO, move |_| G::par(&deal)));
        self.par = None;
    }

    pub(super) fn collect_ending(&mut self) {
        if let Some(par) = Job::collect(&mut self.finding_par) {
            self.par = par;
        }
        if let Some(past) = Job::collect(&mut self.looking_up_past) {
            self.past = Some(past);
        }
        let Some(end) = &mut self.end else { return };
        if end.collect_post_mortem() {
            self.events.push(Event::Explained);
        }
        end.collect_takeaway();
        // The search for an earlier play may yet make the win an assisted one.
        if let (Some(past), Some(takeaway), None) =
            (&mut self.past, end.takeaway, &self.earlier_play)
            && past.untried_level.is_some()
        {
            self.suggestion =
                card::suggest_level(self.game.session(), past, takeaway, self.game.store());
            past.untried_level = None;
        }
    }
}
