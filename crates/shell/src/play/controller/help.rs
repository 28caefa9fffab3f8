//! Hints and odds in play, and what they cost a clean game.

use arcade_engine::{Explanation, Help, Idea, Spot};

use crate::game::Hosted;
use crate::play::coach::NO_ODDS;
use crate::play::command::{Command, Event};
use crate::play::end::GameOver;
use crate::play::odds::Odds;
use crate::play::saved_session::SavedSession;
use crate::play::walkthrough::{StepDirection, Walkthrough};

use super::Controller;

impl<G: Hosted> Controller<G> {
    pub fn hint(&self) -> Option<&Walkthrough<G>> {
        self.coach.hint.as_ref()
    }

    /// The hints that there are to choose from.
    pub fn alternatives(&self) -> &[Explanation<G>] {
        &self.coach.alternatives
    }

    /// The hint, or else why the game ended.
    pub fn walkthrough(&self) -> Option<&Walkthrough<G>> {
        let end = self.end.as_ref().filter(|_| !self.is_looking_back());
        self.hint().or(end.and_then(|end| end.post_mortem.as_ref()))
    }

    /// Whether the game's card is on show, and not a hint or a later step of why the game ended.
    pub fn shows_card(&self) -> bool {
        let is_reading_on = self.walkthrough().is_some_and(|walkthrough| walkthrough.current() > 0);
        self.end.is_some() && !self.is_looking_back() && !is_reading_on
    }

    /// The idea whose lesson the player may take: the card's, or that of the explanation on show.
    pub fn lesson_idea(&self) -> Option<Idea> {
        let focus = self.shows_card().then(|| self.card().focus).flatten();
        focus.or(self.walkthrough().map(Walkthrough::idea))
    }

    pub fn odds(&self) -> Odds<'_, G> {
        self.coach.odds()
    }

    pub fn shows_odds(&self) -> bool {
        self.coach.shows_odds()
    }

    /// Whether the last command waits for the player to give it once more.
    pub fn is_asking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.coach.is_thinking()
    }

    /// Whether a hint or the odds show a finished game as it was before its end.
    pub fn is_looking_back(&self) -> bool {
        self.end.is_some() && (self.coach.has_hint() || self.coach.shows_odds())
    }

    pub fn can_rewind(&self) -> bool {
        self.hint().is_some() && self.end.is_none() && !self.session().position().is_on_track()
    }

    /// The help that `command` would be, if the player has a clean game and wants to be asked.
    pub fn help_to_confirm(&self, command: &Command<G>) -> Option<Help> {
        let session = self.session();
        // Practice sets no record, so help costs it nothing.
        let is_free = session.is_assisted() || session.is_over() || self.game.is_practice();
        if is_free || !self.preferences.confirms_help {
            return None;
        }
        let undo_is_help = G::UNDO_IS_HELP && session.move_count() > session.undo_limit();
        let has_result = session.finish().is_some();
        match command {
            Command::Hint(_) | Command::Why(_) if session.position().is_dealt() => Some(Help::Hint),
            Command::Skip if self.game.can_skip() => Some(Help::Hint),
            Command::Review if has_result => Some(Help::Hint),
            Command::Odds if G::INFO.odds.is_some() && !self.shows_odds() => Some(Help::Odds),
            Command::Autoplay if !self.is_autoplaying() => Some(Help::Autoplay),
            Command::Play(action) if session.position().is_shortcut(action) => Some(Help::Autoplay),
            Command::Undo if undo_is_help => Some(Help::Undo),
            // With a result, a restart leaves this game as it is.
            Command::Restart if undo_is_help && !has_result => Some(Help::Undo),
            _ => None,
        }
    }

    /// Notes the help that is switched on. It counts once there is a deal to be helped with.
    pub(super) fn note_standing_help(&mut self) {
        let standing = [
            (Help::Odds, self.shows_odds()),
            (Help::Autoplay, self.is_autoplaying()),
            (Help::Check, self.preferences.is_checked),
        ];
        for (help, is_on) in standing {
            if is_on {
                self.game.use_help(help);
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self, near: Option<Spot>) {
        let Some(hint) = &self.coach.hint else {
            self.game.use_help(Help::Hint);
            return self.coach.think(open_position(&self.game, self.end.as_ref()), near);
        };
        match hint.explanation().action().cloned() {
            _ if !hint.is_at_end() => self.turn(StepDirection::Forward),
            Some(action) if self.end.is_none() => self.obey(Command::Play(action)),
            Some(_) => self.refuse("The game is over."),
            // An answer may have no move to make, and then gives way to a hint.
            None => {
                self.coach.close_hint();
                self.ask_for_hint(near);
            }
        }
    }

    pub(super) fn ask_why(&mut self, question: G::Move) {
        if G::INFO.why.is_some() {
            self.game.use_help(Help::Hint);
        }
        self.coach.ask(open_position(&self.game, self.end.as_ref()), question);
    }

    /// The position that hints and questions are about: the last that had a move in it.
    pub fn open_position(&self) -> &G {
        open_position(&self.game, self.end.as_ref())
    }

    pub(super) fn choose_hint(&mut self, index: usize) {
        let Some(chosen) = self.coach.alternatives.get(index).cloned() else {
            return self.refuse("No step of that number is listed.");
        };
        self.game.note_hint(chosen.idea());
        // The list has given more away than where to look.
        self.coach.hint = Some(Walkthrough::step_by_step(chosen));
        self.turn(StepDirection::Forward);
    }

    pub(super) fn turn(&mut self, direction: StepDirection) {
        let is_looking_back = self.is_looking_back();
        let end = self.end.as_mut().filter(|_| !is_looking_back);
        let walkthrough = self.coach.hint.as_mut().or(end.and_then(|end| end.post_mortem.as_mut()));
        let has_turned = walkthrough.is_some_and(|walkthrough| walkthrough.turn(direction));
        if has_turned {
            self.events.push(Event::Explained);
        } else {
            self.refuse(direction.refusal());
        }
    }

    pub(super) fn switch_odds(&mut self) {
        if G::INFO.odds.is_none() {
            self.refuse(NO_ODDS);
        } else if self.shows_odds() {
            self.coach.hide_odds();
        } else {
            self.coach.show_odds(open_position(&self.game, self.end.as_ref()));
            self.note_standing_help();
        }
    }
}

/// [`Controller::open_position`] from the fields alone, which leaves the coach free to change.
fn open_position<'a, G: Hosted>(game: &'a SavedSession<G>, end: Option<&'a GameOver<G>>) -> &'a G {
    end.map_or(game.session().position(), |end| &end.last_open)
}
