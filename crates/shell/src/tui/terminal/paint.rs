//! Sends the difference between two ratatui buffers to the terminal, in one write.
//!
//! ratatui's own `Terminal` is not used: it aborts when dropped after the terminal has closed, and
//! writes the sixteen colours in the notation of 256, which a sixteen-colour terminal lacks.

use std::io::{self, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::modes;
use super::system::Output;
use crate::tui::look::number_of;

/// Bounds the memory that a wildly wrong window size can cost.
const MAX_COLUMNS: u16 = 1000;
const MAX_ROWS: u16 = 500;
/// A frame of more bytes than this may reach the terminal in pieces, and be shown half drawn.
const ONE_PIECE: usize = 1000;

/// Restores the terminal when it is dropped.
pub struct Terminal {
    shown: Buffer,
    next: Buffer,
    /// A cell with the colours and attributes that the terminal is writing in.
    pen: Cell,
    /// Where the last frame left the cursor, if it had a place for it.
    cursor: Option<Position>,
    mouse: bool,
    /// The next frame's bytes.
    out: Vec<u8>,
    output: Output,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let (shown, next, pen, out) = Default::default();
        let mut terminal =
            Self { shown, next, pen, cursor: None, mouse: false, out, output: Output::open() };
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
        self.pen = Cell::EMPTY;
        self.cursor = None;
        write!(self.out, "\x1b[0m")?;
        queue!(self.out, Clear(ClearType::All))
    }

    pub fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        let was_on = std::mem::replace(&mut self.mouse, on);
        if on == was_on { Ok(()) } else { modes::set_mouse(&mut self.out, on) }
    }

    pub fn copy(&mut self, text: &str) {
        // A terminal without a clipboard is no reason to stop.
        let _ = queue!(self.out, CopyToClipboard::to_clipboard_from(text));
    }

    /// `draw` returns where the cursor should rest. It stays hidden, but Braille displays and
    /// magnifiers follow it.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        self.next.reset();
        let rest = draw(&mut self.next);
        let mut cursor = self.cursor;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if cursor != Some(Position::new(x, y)) {
                queue!(self.out, MoveTo(x, y))?;
            }
            cursor = Some(Position::new(x + 1, y));
            if (cell.fg, cell.bg, cell.modifier) != (self.pen.fg, self.pen.bg, self.pen.modifier) {
                change_pen(&mut self.out, &mut self.pen, cell)?;
            }
            self.out.extend(cell.symbol().as_bytes());
        }
        if let Some(Position { x, y }) = rest.filter(|_| rest != cursor) {
            queue!(self.out, MoveTo(x, y))?;
        }
        self.cursor = rest;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.send()
    }

    fn send(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.out);
        if frame.len() > ONE_PIECE {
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

fn change_pen(out: &mut Vec<u8>, pen: &mut Cell, cell: &Cell) -> io::Result<()> {
    let mut lead = "\x1b[";
    let mut code =
        |code: std::fmt::Arguments| write!(out, "{}{code}", std::mem::replace(&mut lead, ";"));
    let mut wanted = cell.modifier;
    // Many terminals show bold black as grey.
    if number_of(cell.fg) == Some(0) {
        wanted.remove(Modifier::BOLD);
    }
    // One code ends both bold and dim.
    let weights = Modifier::BOLD | Modifier::DIM;
    if (pen.modifier - wanted).intersects(weights) {
        code(format_args!("22"))?;
        pen.modifier.remove(weights);
    }
    let attributes = [
        (Modifier::BOLD, 1),
        (Modifier::DIM, 2),
        (Modifier::ITALIC, 3),
        (Modifier::UNDERLINED, 4),
        (Modifier::REVERSED, 7),
        (Modifier::CROSSED_OUT, 9),
    ];
    for (attribute, on) in attributes {
        match (pen.modifier.contains(attribute), wanted.contains(attribute)) {
            (false, true) => code(format_args!("{on}"))?,
            (true, false) => code(format_args!("2{on}"))?,
            _ => {}
        }
    }
    pen.modifier = wanted;
    // A plain space shows no ink, so it keeps whichever the pen has.
    let ink = if cell.symbol() == " " && cell.modifier.is_empty() { pen.fg } else { cell.fg };
    for (current, wanted, base) in [(&mut pen.fg, ink, 30), (&mut pen.bg, cell.bg, 40)] {
        match (wanted, number_of(wanted)) {
            _ if std::mem::replace(current, wanted) == wanted => Ok(()),
            (Color::Rgb(r, g, b), _) => code(format_args!("{};2;{r};{g};{b}", base + 8)),
            (_, Some(number @ 0..8)) => code(format_args!("{}", base + number)),
            (_, Some(number @ 8..16)) => code(format_args!("{}", base + 52 + number)),
            (_, Some(number)) => code(format_args!("{};5;{number}", base + 8)),
            (_, None) => code(format_args!("{}", base + 9)),
        }?;
    }
    if lead == ";" { write!(out, "m") } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn the_pen_changes_by_the_fewest_codes() {
        let plain = Style::new();
        let steps = [
            (plain.bold().dim(), "1;2"),
            (plain.dim().italic(), "22;2;3"),
            (plain.bold().underlined(), "22;1;23;4"),
            (plain.bold().fg(Color::Black).bg(Color::LightRed), "22;24;30;101"),
        ];
        let mut pen = Cell::EMPTY;
        for (style, codes) in steps {
            let mut out = Vec::new();
            change_pen(&mut out, &mut pen, Cell::new("x").set_style(style)).unwrap();
            assert_eq!(String::from_utf8(out).unwrap(), format!("\x1b[{codes}m"));
        }
    }
}
