//! Sends the difference between two ratatui buffers to the terminal, in one write.
//!
//! ratatui's own `Terminal` is not used: it aborts when dropped after the terminal has closed, and
//! writes the sixteen colours in the notation of 256, which a sixteen-colour terminal lacks.

use std::io::{self, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::modes;
use super::pen::Pen;
use super::system::Output;

/// Bounds the memory that a wildly wrong window size can cost.
const MAX_COLUMNS: u16 = 1000;
const MAX_ROWS: u16 = 500;
/// A frame of more bytes than this may reach the terminal in pieces, and be shown half drawn.
const MAX_UNSYNCHRONIZED: usize = 1000;

/// The terminal in full-screen mode. It is restored when this is dropped.
pub struct Terminal {
    shown: Buffer,
    next: Buffer,
    pen: Pen,
    /// Where the last frame left the cursor, if it had anywhere to rest.
    cursor: Option<Position>,
    mouse: bool,
    /// The next frame's bytes.
    out: Vec<u8>,
    output: Output,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let mut terminal = Self {
            shown: Buffer::default(),
            next: Buffer::default(),
            pen: Pen::default(),
            cursor: None,
            mouse: false,
            out: Vec::new(),
            output: Output::open(),
        };
        terminal.retake()?;
        Ok(terminal)
    }

    /// Takes the terminal again after the shell has had it.
    pub fn retake(&mut self) -> io::Result<()> {
        modes::take(&mut self.out)?;
        self.mouse = false;
        self.wipe()
    }

    /// Forgets what is on the screen, and how large it is.
    pub fn wipe(&mut self) -> io::Result<()> {
        let size = crossterm::terminal::size().ok().filter(|&size| size != (0, 0));
        let (columns, rows) = size.unwrap_or((80, 24));
        self.shown = Buffer::empty(Rect::new(0, 0, columns.min(MAX_COLUMNS), rows.min(MAX_ROWS)));
        self.next = self.shown.clone();
        self.pen = Pen::default();
        self.cursor = None;
        write!(self.out, "\x1b[0m")?;
        queue!(self.out, Clear(ClearType::All))
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        if on == self.mouse {
            return Ok(());
        }
        self.mouse = on;
        modes::set_mouse(&mut self.out, on)
    }

    /// Asks the terminal to put `text` on the clipboard. Many ignore that, and none answers.
    pub fn copy(&mut self, text: &str) {
        // A terminal without a clipboard is no reason to stop.
        let _ = queue!(self.out, CopyToClipboard::to_clipboard_from(text));
    }

    /// Shows the frame that `draw` draws. `draw` returns where the cursor should rest: it stays
    /// hidden, but Braille displays and magnifiers follow it.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        self.next.reset();
        let rest = draw(&mut self.next);
        let mut cursor = self.cursor;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if cursor != Some(Position::new(x, y)) {
                queue!(self.out, MoveTo(x, y))?;
            }
            cursor = Some(Position::new(x + 1, y));
            self.pen.change_for(cell, &mut self.out)?;
            self.out.extend(cell.symbol().as_bytes());
        }
        if rest != cursor
            && let Some(Position { x, y }) = rest
        {
            queue!(self.out, MoveTo(x, y))?;
        }
        self.cursor = rest;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.send()
    }

    fn send(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.out);
        if frame.len() > MAX_UNSYNCHRONIZED {
            let mut begin = Vec::new();
            queue!(begin, BeginSynchronizedUpdate)?;
            frame.splice(..0, begin);
            queue!(frame, EndSynchronizedUpdate)?;
        }
        let mut stdout = io::stdout().lock();
        // Another thread may have given the terminal back, to report a panic.
        if modes::is_taken() {
            self.output.send(&frame)?;
        }
        stdout.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::restore();
    }
}
