//! Taking the terminal over, and giving it back as it was.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::{cursor, execute, queue};

use super::system;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether there is a terminal that can show a full screen.
pub fn is_usable() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub(super) fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

pub(super) fn take(out: &mut Vec<u8>) -> io::Result<()> {
    system::wait_for_foreground()?;
    // A shell may have changed the mode while we were stopped, and crossterm would not notice.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    queue!(out, terminal::EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
    // Old Windows consoles have no bracketed paste.
    let _ = queue!(out, EnableBracketedPaste);
    // Makes the number pad send digits, whatever the last program left it in.
    write!(out, "\x1b>")
}

pub(super) fn set_mouse(out: &mut Vec<u8>, on: bool) -> io::Result<()> {
    if !on {
        queue!(out, DisableMouseCapture)
    } else if cfg!(unix) {
        // Buttons and drags only. crossterm's command also asks for every bare motion.
        write!(out, "\x1b[?1000h\x1b[?1002h\x1b[?1006h")
    } else {
        queue!(out, crossterm::event::EnableMouseCapture)
    }
}

/// Gives the terminal back. It is safe to call twice, from any thread, and when the terminal has
/// gone.
pub fn restore() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    // The writes may block for ever.
    if cfg!(unix) {
        leave_raw_mode();
    }
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        // The last frame may have been cut off.
        terminal::EndSynchronizedUpdate,
        SetAttribute(Attribute::Reset),
        EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    // On Windows, ending the mouse's capture has put back a mode that was raw.
    leave_raw_mode();
}

fn leave_raw_mode() {
    // In the background, the modes are the shell's.
    if !system::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}
