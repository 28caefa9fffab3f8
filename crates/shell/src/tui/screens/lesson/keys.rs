//! The keys of a lesson, which depend on how far it has got.

use super::LessonScreen;
use crate::keys::Binding;
use crate::keys::action::*;
use crate::learn::{Command, Round, Stage};
use crate::play::StepDirection;
use crate::tui::board::HINTS;
use crate::tui::view::View;

impl<V: View> LessonScreen<V> {
    /// What Enter does while no answer is wanted, and the footer's word for it.
    pub(super) fn onward(
        &self,
        round: &Round<V::Game>,
    ) -> Option<(Command<V::Game>, &'static str)> {
        let trainer = &self.trainer;
        let is_at_end = round.walkthrough().is_some_and(|walkthrough| walkthrough.is_at_end());
        Some(match round.stage() {
            Stage::Asked | Stage::Hinted | Stage::Wrong => return None,
            Stage::Text => (Command::Reveal, "example"),
            Stage::Example => {
                (Command::Reveal, if is_at_end { "make the move" } else { "next step" })
            }
            Stage::Shown => (Command::Next, "try it yourself"),
            Stage::Solved(_) if trainer.has_just_passed() && trainer.following().is_some() => {
                (Command::NextLesson, "next lesson")
            }
            Stage::Solved(_) if trainer.drills_left() == Some(0) => (Command::Next, "done"),
            Stage::Solved(_) => (Command::Next, "next"),
        })
    }

    /// Whether a wrong answer has just been given. Enter then reads on, as on every other page.
    pub(super) fn is_just_refuted(&self, round: &Round<V::Game>) -> bool {
        round.stage() == Stage::Wrong && self.has_just_answered
    }

    pub(super) fn table(&self, round: &Round<V::Game>) -> Vec<Binding> {
        let mut keys = match self.onward(round) {
            Some((_, word)) => self.while_explained(round, word),
            None => self.while_asked(round),
        };
        let stage = round.stage();
        let is_drill = self.trainer.drills_left().is_some();
        let label = match stage {
            Stage::Text => Some("exercises"),
            Stage::Solved(_) if self.trainer.has_just_passed() => Some("more"),
            _ => None,
        };
        let mut others = vec![Binding { label, ..Binding::new(&[NEW], "Go to another exercise") }];
        if stage != Stage::Text {
            let reread = Binding::new(&[LESSON], "Read the lesson, with its example");
            others.push(reread.footer_if(is_drill && stage == Stage::Asked, "lesson"));
        }
        if is_drill {
            let drop = Binding::new(&[DROP], "Drop this drill for good");
            others.push(drop.footer_if(round.walkthrough().is_none(), "drop"));
        }
        if self.trainer.practice().is_some() {
            let is_between = !is_drill && matches!(stage, Stage::Text | Stage::Solved(_));
            let practise = Binding::new(&[PRACTISE], "Play a whole game that needs this idea");
            others.push(practise.footer_if(is_between, "whole game"));
        }
        keys.extend(others.into_iter().map(|binding| binding.under("Going on")));
        keys
    }

    fn while_explained(&self, round: &Round<V::Game>, word: &'static str) -> Vec<Binding> {
        let [step_on, step_back] = self.board.step_keys(round.walkthrough(), true);
        let step_on = match round.stage() {
            Stage::Text | Stage::Example => Binding { label: None, ..step_on },
            _ if round.walkthrough().is_none() => step_on.footer("why"),
            _ => step_on,
        };
        let word = if self.board.has_more() { "more" } else { word };
        vec![Binding::new(&[CHOOSE], "Go on; or click the text").footer(word), step_on, step_back]
    }

    fn while_asked(&self, round: &Round<V::Game>) -> Vec<Binding> {
        let hinted = round.walkthrough().filter(|_| round.stage() == Stage::Hinted);
        let hint = Binding::new(&[HINT], "Hint, step by step; the answer then does not count");
        let hint = hint.under(HINTS).footer(match hinted {
            None => "hint",
            Some(_) if self.board.has_more() => "more",
            Some(walkthrough) if walkthrough.is_at_end() => "make the move",
            Some(_) => "next step",
        });
        let mut keys = self.board.view.keys();
        if self.is_just_refuted(round) {
            let word = if self.board.has_more() || round.can_turn(StepDirection::Forward) {
                "more"
            } else {
                "retry"
            };
            keys.retain(|binding| binding.actions != [CHOOSE]);
            keys.insert(0, Binding::new(&[CHOOSE], "Read on, and then try again").footer(word));
        }
        keys.push(Binding::new(&[UNDO], "Take a mark back").footer_if(round.has_marks(), "undo"));
        keys.push(hint);
        keys.extend(self.board.step_keys(round.walkthrough(), hinted.is_none()));
        keys
    }
}
