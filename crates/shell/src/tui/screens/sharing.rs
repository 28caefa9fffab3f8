//! The keys that copy and export a game, on its own screen and in its replay.

use arcade_engine::Session;

use super::context::Context;
use super::dialog::Dialog;
use super::screen::{AnswerSlot, Go};
use crate::game::{Export, Hosted};
use crate::keys::action::{COPY, EXPORT};
use crate::keys::{Action, Binding};
use crate::play::share;
use crate::store::Label;
use crate::tui::widgets::{Message, Tone};

/// The title of a message about copying. Many terminals ignore the request and none answers it, so
/// we cannot say that anything was copied.
const SENT: &str = "Sent to the terminal to copy";
/// More characters of a position than this would fit no window.
const MAX_SHOWN: usize = 10_000;

/// What the player chose in one of the dialogs here, for [`run`].
pub enum Errand {
    Copy(Export),
    Write(Export),
}

/// Copies the share code. It copies the position instead if `message` still shows the code, or if
/// there is no code.
pub fn copy<G: Hosted>(
    session: &Session<G>,
    label: &Label,
    position: &G,
    message: &mut Message,
    answers: &AnswerSlot<Errand>,
    cx: &mut Context,
) -> Go {
    let mut positions = position.positions();
    match share::share_text(session, label) {
        Ok(text) if positions.is_empty() => *message = send(&text, &text, cx),
        Err(why) if positions.is_empty() => *message = Message::plain(why),
        Ok(text) if *message != Message::new(Tone::Plain, SENT, with_offer(&text, cx)) => {
            *message = send(&text, &with_offer(&text, cx), cx);
        }
        _ if positions.len() == 1 => *message = copy_position(&positions.remove(0), cx),
        _ => {
            *message = Message::default();
            return ask_which_position(positions, answers);
        }
    }
    Go::Stay
}

fn with_offer(share_text: &str, cx: &Context) -> String {
    format!("({} again for the position)\n{share_text}", key_for(&[COPY], cx))
}

fn ask_which_position(positions: Vec<Export>, answers: &AnswerSlot<Errand>) -> Go {
    let mut dialog = Dialog::new("Copy the position", "It holds nothing that you cannot see.");
    for export in positions {
        dialog = dialog.choice(export.about, answers.give(Errand::Copy(export)));
    }
    Go::to(dialog)
}

/// Asks which of `exports` to write to a file.
pub fn ask_format(exports: Vec<Export>, answers: &AnswerSlot<Errand>) -> Go {
    if exports.is_empty() {
        let dialog = Dialog::new("Export", "There is nothing to write until the game is over.");
        return Go::to(dialog.choice("Back", Go::Back));
    }
    let mut dialog = Dialog::new("Export", "It is written to the current folder.");
    for export in exports {
        let choice = format!("{} (.{})", export.about, export.format);
        dialog = dialog.choice(choice, answers.give(Errand::Write(export)));
    }
    Go::to(dialog)
}

/// Does what was chosen in a dialog, and says how it went.
pub fn run(game: &str, errand: Errand, cx: &mut Context) -> Message {
    match errand {
        Errand::Copy(export) => copy_position(&export, cx),
        Errand::Write(export) => write(game, &export, cx),
    }
}

fn copy_position(export: &Export, cx: &mut Context) -> Message {
    let text = String::from_utf8_lossy(&export.bytes);
    let text = text.trim_end();
    let start: String = text.chars().take(MAX_SHOWN).collect();
    let shown = format!("({} writes it to a file)\n{start}", key_for(&[EXPORT], cx));
    send(text, &shown, cx)
}

/// Asks the terminal to copy `text`, and returns a message that has `shown` in it.
fn send(text: &str, shown: &str, cx: &mut Context) -> Message {
    if text.len() > cx.outside.abilities.max_copy {
        return Message::new(Tone::Bad, "Too long to copy in GNU screen", shown);
    }
    cx.outside.clipboard = Some(text.into());
    Message::new(Tone::Plain, SENT, shown)
}

fn write(game: &str, export: &Export, cx: &Context) -> Message {
    let path = match share::write_new(&cx.outside.export_folder, game, export) {
        Ok(path) => path,
        Err(error) => return Message::new(Tone::Bad, "Not exported", format!("{error}.")),
    };
    let advice = match export.opens_with {
        Some(command) => format!("Open it with: arcade {command} {}", path.display()),
        None => format!("It is in {}", path.display()),
    };
    Message::new(Tone::Good, "Exported", advice)
}

fn key_for(action: &'static [Action; 1], cx: &Context) -> String {
    cx.keys(&[Binding::new(action, "")]).label(action)
}
