//! In practice, and in a game that was dealt for an idea, the player's own moves are judged.

use std::time::Duration;

use arcade_engine::{Comment, Grade, Help};

use super::Controller;
use crate::game::Hosted;
use crate::jobs::Job;
use crate::play::command::{Command, Event};

/// What a judging job gives.
pub(super) enum Judgement<G: Hosted> {
    /// How a move does by the idea that the game was dealt for.
    Grade(Grade<G>),
    Comment(Option<Comment>),
}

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
        if let Some(idea) = G::practised_idea(self.session().deal()) {
            let grade = move |cancel: &_| Judgement::Grade(before.grade(idea, &action, cancel));
            self.judging = Some(self.workers.start(Duration::ZERO, grade));
        } else if self.game.is_practice() && self.preferences.hears_verdicts {
            let comment = move |_: &_| Judgement::Comment(before.comment(&action));
            self.judging = Some(self.workers.start(Duration::ZERO, comment));
        }
    }

    pub(super) fn collect_verdict(&mut self) {
        let comment = match Job::collect(&mut self.judging) {
            Some(Judgement::Grade(grade)) => self.comment_on(grade),
            Some(Judgement::Comment(comment)) => comment,
            None => None,
        };
        self.events.extend(comment.map(Event::Judged));
    }

    fn comment_on(&mut self, grade: Grade<G>) -> Option<Comment> {
        let comment = match grade {
            Grade::Right(why) => {
                self.has_found = true;
                let text = format!("{}: you have found it.", why.idea().title);
                Comment { is_sound: true, title: "Correct.", text }
            }
            Grade::Wrong(why) => {
                let text = format!("{} Undo it, or ask for a hint.", why.conclusion().text);
                Comment { is_sound: false, title: "Wrong.", text }
            }
            // Once the idea is found, the rest of the game is left to other ones.
            Grade::Beside { remark, .. } if !self.has_found => {
                Comment { is_sound: false, title: "", text: remark }
            }
            Grade::Beside { .. } | Grade::Working => return None,
        };
        self.game.use_help(Help::Check);
        Some(comment)
    }
}
