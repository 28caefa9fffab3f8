//! The keys of a lesson, a drill or a puzzle, which depend on how far it has got.

use super::LessonScreen;
use crate::keys::Binding;
use crate::keys::action::*;
use crate::learn::{Round, Stage, TrainerCommand};
use crate::play::StepDirection;
use crate::tui::board::HINTS;
use crate::tui::screens::Context;
use crate::tui::view::View;

impl<V: View> LessonScreen<V> {
    /// What Enter does while no answer is wanted, and the footer's word for it.
    pub(super) fn onward(
        &self,
        round: &Round<V::Game>,
        cx: &Context,
    ) -> Option<(TrainerCommand<V::Game>, &'static str)> {
        let trainer = &self.trainer;
        let is_at_end = round.walkthrough().is_some_and(|walkthrough| walkthrough.is_at_end());
        let is_last = trainer.boards_left(cx.learner.progress()) == Some(0);
        Some(match round.stage() {
            Stage::Asked | Stage::Hinted | Stage::Wrong => return None,
            Stage::Text => (TrainerCommand::Reveal, "example"),
            Stage::Example if is_at_end => (TrainerCommand::Reveal, "make the move"),
            Stage::Example => (TrainerCommand::Reveal, "next step"),
            Stage::Shown => (TrainerCommand::Next, "try it yourself"),
            _ if trainer.has_just_passed() && trainer.following().is_some() => {
                (TrainerCommand::NextLesson, "next lesson")
            }
            _ if is_last && trainer.leads_on() => (TrainerCommand::Next, "go on"),
            _ if is_last => (TrainerCommand::Next, "done"),
            Stage::TimeUp => (TrainerCommand::Next, "go over the misses"),
            Stage::Solved(_) | Stage::Failed => (TrainerCommand::Next, "next"),
        })
    }

    /// Whether a wrong answer has just been given. Enter then reads on, as on every other page.
    pub(super) fn is_just_refuted(&self, round: &Round<V::Game>) -> bool {
        round.stage() == Stage::Wrong && self.has_just_answered
    }

    pub(super) fn table(&self, round: &Round<V::Game>, cx: &Context) -> Vec<Binding> {
        let mut keys = match self.onward(round, cx) {
            Some((_, word)) => self.while_explained(round, word),
            None => self.while_asked(round),
        };
        keys.extend(self.going_on(round).into_iter().map(|binding| binding.under("Going on")));
        keys
    }

    fn going_on(&self, round: &Round<V::Game>) -> Vec<Binding> {
        let trainer = &self.trainer;
        let stage = round.stage();
        let mut keys = Vec::new();
        if trainer.can_skip() && !round.is_puzzle() {
            let label = match stage {
                Stage::Text => Some("exercises"),
                Stage::Solved(_) if trainer.has_just_passed() && !trainer.leads_on() => {
                    Some("more")
                }
                _ => None,
            };
            keys.push(Binding { label, ..Binding::new(&[NEW], "Go to another exercise") });
        }
        let lesson = Binding::new(&[LESSON], "Read the lesson, with its example");
        if trainer.lesson_to_offer().is_some() {
            keys.push(lesson.footer_if(round.is_puzzle() || stage == Stage::Asked, "lesson"));
        } else if trainer.lesson().is_some() && stage != Stage::Text {
            keys.push(lesson);
        }
        if trainer.is_drill() {
            let drop = Binding::new(&[DROP], "Drop this drill for good");
            keys.push(drop.footer_if(round.walkthrough().is_none(), "drop"));
        }
        if trainer.practice().is_some() {
            let is_between = !trainer.is_drill() && matches!(stage, Stage::Text | Stage::Solved(_));
            let practise = Binding::new(&[PRACTISE], "Play a whole game that needs this idea");
            keys.push(practise.footer_if(is_between, "whole game"));
        }
        keys
    }

    fn while_explained(&self, round: &Round<V::Game>, word: &'static str) -> Vec<Binding> {
        let [step_on, step_back] = self.board.step_keys(round.walkthrough(), true);
        let step_on = match round.stage() {
            Stage::Text | Stage::Example | Stage::TimeUp => Binding { label: None, ..step_on },
            _ if round.walkthrough().is_none() => step_on.footer("why"),
            _ => step_on,
        };
        let word = if self.board.has_more() { "more" } else { word };
        vec![Binding::new(&[CHOOSE], "Go on; or click the text").footer(word), step_on, step_back]
    }

    fn while_asked(&self, round: &Round<V::Game>) -> Vec<Binding> {
        let hinted = round.walkthrough().filter(|_| round.stage() == Stage::Hinted);
        let mut keys = self.board.view.keys();
        if self.is_just_refuted(round) {
            let has_more = self.board.has_more() || round.can_turn(StepDirection::Forward);
            let word = if has_more { "more" } else { "retry" };
            keys.retain(|binding| binding.actions != [CHOOSE]);
            keys.insert(0, Binding::new(&[CHOOSE], "Read on, and then try again").footer(word));
        }
        keys.push(Binding::new(&[UNDO], "Take a mark back").footer_if(round.has_marks(), "undo"));
        if !self.trainer.is_rushing() {
            let hint =
                Binding::new(&[HINT], "Hint, step by step; the answer then counts as missed");
            keys.push(hint.under(HINTS).footer(match hinted {
                None if round.is_puzzle() => "hint (a miss)",
                None => "hint",
                Some(_) if self.board.has_more() => "more",
                Some(walkthrough) if walkthrough.is_at_end() => "make the move",
                Some(_) => "next step",
            }));
        }
        keys.extend(self.board.step_keys(round.walkthrough(), hinted.is_none()));
        keys
    }
}
