//! The keys that copy and export a game, on its own screen and in its replay.

use arcade_engine::Session;

use super::context::Context;
use super::dialog::Dialog;
use super::screen::{AnswerSlot, Go};
use crate::game::{Export, Hosted};
use crate::keys::Binding;
use crate::keys::action::COPY;
use crate::play::share;
use crate::store::Label;
use crate::tui::widgets::{Message, Tone};

/// What the player chose in one of the dialogs here, for [`run`].
pub enum Errand {
    Copy(Export),
    Write(Export),
}

/// The first press copies the share code. Another, while `message` still says so, copies the
/// position, and so does the first where there is no code.
pub fn copy<G: Hosted>(
    (session, label): (&Session<G>, &Label),
    position: &G,
    message: &mut Message,
    answers: &AnswerSlot<Errand>,
    cx: &mut Context,
) -> Go {
    let mut positions = position.positions();
    match share::share_text(session, label) {
        Ok(text) => {
            let key = cx.keys(&[Binding::new(&[COPY], "")]).label(&[COPY]);
            let offer = format!(" ({key} again copies the position)");
            let offer = if positions.is_empty() { "" } else { &offer };
            let copied = Message::new(Tone::Good, "Copied", format!("{text}{offer}"));
            if *message != copied || positions.is_empty() {
                (cx.outside.clipboard, *message) = (Some(text), copied);
                return Go::Stay;
            }
        }
        Err(why) if positions.is_empty() => {
            *message = Message::plain(why);
            return Go::Stay;
        }
        Err(_) => {}
    }
    if positions.len() == 1 {
        *message = run(G::NAME, Errand::Copy(positions.remove(0)), cx);
        return Go::Stay;
    }
    *message = Message::default();
    let mut dialog = Dialog::new("Copy the position", "It holds nothing that you cannot see.");
    for export in positions {
        dialog = dialog.choice(export.about, answers.give(Errand::Copy(export)));
    }
    Go::to(dialog)
}

pub fn ask_format<G: Hosted>(
    session: &Session<G>,
    label: &Label,
    answers: &AnswerSlot<Errand>,
) -> Go {
    let mut dialog = Dialog::new("Export", "It is written to the current folder.");
    for export in share::exports(session, label) {
        let choice = format!("{} (.{})", export.about, export.format);
        dialog = dialog.choice(choice, answers.give(Errand::Write(export)));
    }
    Go::to(dialog)
}

pub fn run(game: &str, errand: Errand, cx: &mut Context) -> Message {
    match errand {
        Errand::Copy(export) => {
            cx.outside.clipboard = Some(String::from_utf8_lossy(&export.bytes).trim_end().into());
            Message::new(Tone::Good, "Copied", format!("{}.", export.about))
        }
        Errand::Write(export) => match share::write_new(&cx.outside.export_folder, game, &export) {
            Ok(path) => {
                let advice = match export.opens_with {
                    Some(command) => format!("Open it with: arcade {command} {}", path.display()),
                    None => format!("It is in {}", path.display()),
                };
                Message::new(Tone::Good, "Exported", advice)
            }
            Err(error) => Message::new(Tone::Bad, "Not exported", format!("{error}.")),
        },
    }
}
