//! The questions that interrupt a game.

use crate::config::Difficulty;
use crate::game::Hosted;
use crate::keys::Binding;
use crate::keys::action::PAUSE;
use crate::play::NoStart;
use crate::play::{COST_OF_HELP, Command, Controller, why_assisted};
use crate::tui::screens::context::Context;
use crate::tui::screens::dialog::Dialog;
use crate::tui::screens::form::FormScreen;
use crate::tui::screens::screen::{AnswerSlot, Go};

pub fn pause<G: Hosted>(
    controller: &Controller<G>,
    answers: &AnswerSlot<Command<G>>,
    cx: &Context,
) -> Dialog {
    let session = controller.session();
    let code =
        session.code().map(|code| format!("A friend gets this game from the share code {code}"));
    let text = Vec::from_iter(code.into_iter().chain(why_assisted(session))).join("\n");
    let mut dialog = if session.is_over() {
        Dialog::new(controller.card().ending.title, text).choice("Back to the board", Go::Back)
    } else {
        Dialog::new("Paused", text).choice("Resume", Go::Back)
    };
    dialog = dialog.choice(restart_label(controller), restart(controller, answers));
    if session.is_over() {
        dialog = dialog.selected();
    } else if session.position().is_dealt() {
        let check = Dialog::new("Give up?", "This cannot be undone.")
            .choice("Keep playing", Go::Back)
            .choice("Yes, give up", answers.give(Command::GiveUp));
        dialog = dialog.choice("Give up", Go::Replace(Box::new(check)));
    }
    let next = &controller.next_difficulty().name;
    dialog = dialog.choice(format!("New game: {next}"), answers.give(Command::Next(None)));
    for form in G::INFO.forms {
        let answers = answers.clone();
        let play = move |difficulty, _: &mut Context| answers.give(Command::Next(Some(difficulty)));
        let screen = Box::new(FormScreen::new(G::NAME, *form, play, cx));
        let label = if form.name == next { "other settings" } else { form.name };
        dialog = dialog.choice(format!("New game: {label}…"), Go::Replace(screen));
    }
    dialog.shortcut(
        Binding::new(&[PAUSE], "Go back to the game").footer_if(!session.is_over(), "resume"),
    )
}

fn restart_label<G: Hosted>(controller: &Controller<G>) -> &'static str {
    if controller.game().is_practice() {
        "Try again"
    } else if controller.session().is_over() {
        "Retry this deal"
    } else {
        "Restart"
    }
}

/// Restarts the game, after a question if that would make a clean game assisted.
fn restart<G: Hosted>(controller: &Controller<G>, answers: &AnswerSlot<Command<G>>) -> Go {
    let restart = answers.give(Command::Restart);
    if controller.help_to_confirm(&Command::Restart).is_none() {
        return restart;
    }
    let warning = format!("A restart makes this an assisted game: {COST_OF_HELP}.");
    let check = Dialog::new("Restart?", warning)
        .choice("Keep playing", Go::Back)
        .choice("Yes, restart", restart);
    Go::Replace(Box::new(check))
}

/// Says why no game was dealt. `play` takes up the settings that are offered instead.
pub fn no_deal(failure: NoStart, play: impl FnOnce(Difficulty) -> Go) -> Dialog {
    let mut dialog = Dialog::new("No game was dealt", failure.to_string());
    if let Some(near) = failure.offer() {
        dialog = dialog.choice(format!("Play {}", near.text), play(near));
    }
    dialog.choice("Go back", Go::Back)
}
