//! What a key or a click does in a lesson.

use arcade_engine::Game;

use super::{LessonScreen, scene};
use crate::keys::action::*;
use crate::learn::{Stage, TrainerCommand};
use crate::play::{Start, StepDirection};
use crate::tui::screens::{Context, Dialog, Go, play};
use crate::tui::view::View;
use crate::tui::widgets::Input;

impl<V: View> LessonScreen<V> {
    pub(super) fn take_input(&mut self, input: Input, cx: &mut Context) -> Go {
        self.board.uncover(&input);
        let Some(round) = self.trainer.round() else { return Go::Stay };
        if let Some(direction) = self.board.direction(&input) {
            let command = match direction {
                StepDirection::Forward if round.stage() == Stage::Text => {
                    Some(TrainerCommand::Reveal)
                }
                _ => round.can_turn(direction).then_some(TrainerCommand::Turn(direction)),
            };
            return self.turn_page_or_apply(direction, command, cx);
        }
        // A click on the board does not go on, since one too many would be an answer.
        let is_click_beside = input.click().is_some_and(|at| !self.board.area().contains(at));
        if (is_click_beside || input == Input::Action(CHOOSE))
            && let Some((command, _)) = self.onward(round, cx)
        {
            return self.turn_page_or_apply(StepDirection::Forward, Some(command), cx);
        }
        match input {
            Input::Action(HINT) if round.stage() == Stage::Hinted => {
                self.turn_page_or_apply(StepDirection::Forward, Some(TrainerCommand::Reveal), cx)
            }
            Input::Action(HINT) => self.apply(TrainerCommand::Reveal, cx),
            Input::Action(UNDO) => self.apply(TrainerCommand::Undo, cx),
            Input::Action(NEW) => self.apply(TrainerCommand::Next, cx),
            Input::Action(DROP) => Go::to(self.drop_dialog()),
            Input::Action(LESSON) if let Some(idea) = self.trainer.lesson_to_offer() => {
                cx.lesson(V::Game::NAME, idea)
            }
            Input::Action(LESSON) => self.apply(TrainerCommand::Reread, cx),
            Input::Action(PRACTISE) if let Some(difficulty) = self.trainer.practice().cloned() => {
                let seed = cx.outside.dice.seed();
                let start = Start::ForLesson { difficulty, seed, skips_ahead: true };
                Go::Push(play::<V>(start, cx))
            }
            Input::Action(CHOOSE) if self.is_just_refuted(round) => {
                let forward = StepDirection::Forward;
                let command = if round.can_turn(forward) {
                    TrainerCommand::Turn(forward)
                } else {
                    TrainerCommand::Close
                };
                self.turn_page_or_apply(forward, Some(command), cx)
            }
            _ => self.pass_to_view(&input, cx),
        }
    }

    /// Turns the pane's page if it has another, so that no text is skipped, and else obeys.
    fn turn_page_or_apply(
        &mut self,
        direction: StepDirection,
        command: Option<TrainerCommand<V::Game>>,
        cx: &mut Context,
    ) -> Go {
        let has_turned = self.board.turn_page(direction);
        match command {
            Some(command) if !has_turned => self.apply(command, cx),
            _ => Go::Stay,
        }
    }

    /// Lets the view make an answer of `input`, while one is wanted.
    fn pass_to_view(&mut self, input: &Input, cx: &mut Context) -> Go {
        let Some(round) = self.trainer.round().filter(|round| round.takes_answers()) else {
            return Go::Stay;
        };
        let answer = self.board.view.handle(input, &scene(round, cx));
        self.has_just_answered = answer.is_some();
        let is_click_on_board = input.click().is_some_and(|at| self.board.area().contains(at));
        match answer {
            Some(action) => self.apply(TrainerCommand::Answer(action), cx),
            None if is_click_on_board && round.stage() == Stage::Wrong => {
                self.apply(TrainerCommand::Close, cx)
            }
            None => Go::Stay,
        }
    }

    fn drop_dialog(&self) -> Dialog {
        Dialog::new("Drop this drill?", "It will not come back.")
            .choice("Keep it", Go::Back)
            .choice("Drop it", self.commands.give(TrainerCommand::Drop))
    }
}
