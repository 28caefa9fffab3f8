//! The questions that interrupt a game.

use arcade_engine::NoDeal;

use crate::config::Difficulty;
use crate::game::Hosted;
use crate::keys::Binding;
use crate::keys::action::PAUSE;
use crate::play::{Command, Controller};
use crate::tui::screens::context::Context;
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::form::FormScreen;
use crate::tui::screens::screen::{Answers, Go};

pub fn pause<G: Hosted>(
    controller: &Controller<G>,
    answers: &Answers<Command<G>>,
    cx: &Context,
) -> Dialog {
    let session = controller.session();
    let code = session.code().map(|code| format!("Share code {code}")).unwrap_or_default();
    let (title, back, restart) = match session.is_over() {
        true => (controller.game().ending().title, "Back to the board", "Retry this deal"),
        false => ("Paused".into(), "Resume", "Restart"),
    };
    let restart = if controller.game().is_practice() { "Try again" } else { restart };
    let mut dialog = Dialog::new(title, code)
        .choice(back, Go::Back)
        .choice(restart, answers.give(Command::Restart));
    if session.is_over() {
        dialog = dialog.selected();
    } else if session.position().is_dealt() {
        let check = Dialog::new("Give up?", "This cannot be undone.")
            .choice("Keep playing", Go::Back)
            .choice("Yes, give up", answers.give(Command::GiveUp));
        dialog = dialog.choice("Give up", Go::Replace(Box::new(check)));
    }
    let next = format!("New game: {}", controller.next_difficulty().name);
    dialog = dialog.choice(next, answers.give(Command::Next(None)));
    for form in G::INFO.forms {
        let answers = answers.clone();
        let play = move |difficulty, _: &mut Context| answers.give(Command::Next(Some(difficulty)));
        let screen = Box::new(FormScreen::new(G::NAME, *form, play, cx));
        dialog = dialog.choice(format!("New game: {}…", form.name), Go::Replace(screen));
    }
    dialog.shortcut(
        Binding::new(&[PAUSE], "Go back to the game").footer_if(!session.is_over(), "resume"),
    )
}

pub fn other_steps<G: Hosted>(controller: &Controller<G>, answers: &Answers<Command<G>>) -> Dialog {
    let hints = controller.alternatives().into_iter().enumerate();
    hints.fold(Dialog::new("Hints, easiest first", ""), |dialog, (index, label)| {
        dialog.choice(label, answers.give(Command::ChooseHint(index)))
    })
}

/// `play` says how to take up the settings that are offered instead.
pub fn no_deal(failure: NoDeal<Difficulty>, play: impl FnOnce(Difficulty) -> Go) -> Dialog {
    let mut dialog = Dialog::new("No game was dealt", failure.to_string());
    if let NoDeal::Unmet { instead: Some(near), .. } = failure {
        dialog = dialog.choice(format!("Play {}", near.text), play(near));
    }
    dialog.choice("Go back", Go::Back)
}
