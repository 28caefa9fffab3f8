//! The colours and attributes that the terminal is writing in, changed by the fewest codes.

use std::fmt::Display;
use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::tui::look::palette_index;

/// The first of the codes for the text's colours, and for the background's.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Each attribute with the code that starts it. Twenty more ends it, except for bold.
const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
/// The code that ends both bold and dim.
const NORMAL_WEIGHT: u8 = 22;

#[derive(Default)]
pub struct Pen {
    foreground: Color,
    background: Color,
    attributes: Modifier,
}

impl Pen {
    /// Writes the codes that `cell` needs before its symbol.
    pub fn change_for(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        let mut codes = Codes { out, is_open: false };
        let mut attributes = cell.modifier;
        // Many terminals show bold black as grey.
        if matches!(cell.fg, Color::Black | Color::Indexed(0)) {
            attributes.remove(Modifier::BOLD);
        }
        self.change_attributes(attributes, &mut codes)?;
        // A plain space shows no ink, so it keeps whichever the pen has.
        let shows_ink = cell.symbol() != " " || !cell.modifier.is_empty();
        if shows_ink && cell.fg != self.foreground {
            self.foreground = cell.fg;
            codes.push_color(FOREGROUND, cell.fg)?;
        }
        if cell.bg != self.background {
            self.background = cell.bg;
            codes.push_color(BACKGROUND, cell.bg)?;
        }
        codes.finish();
        Ok(())
    }

    fn change_attributes(&mut self, wanted: Modifier, codes: &mut Codes) -> io::Result<()> {
        let weights = Modifier::BOLD | Modifier::DIM;
        if (self.attributes - wanted).intersects(weights) {
            codes.push(NORMAL_WEIGHT)?;
            self.attributes.remove(weights);
        }
        for (attribute, code) in ATTRIBUTES {
            match (self.attributes.contains(attribute), wanted.contains(attribute)) {
                (false, true) => codes.push(code)?,
                (true, false) => codes.push(code + 20)?,
                _ => {}
            }
        }
        self.attributes = wanted;
        Ok(())
    }
}

/// One SGR sequence, which takes no bytes if it gets no code.
struct Codes<'a> {
    out: &'a mut Vec<u8>,
    is_open: bool,
}

impl Codes<'_> {
    fn push(&mut self, code: impl Display) -> io::Result<()> {
        let lead = if self.is_open { ";" } else { "\x1b[" };
        self.is_open = true;
        write!(self.out, "{lead}{code}")
    }

    fn push_color(&mut self, base: u8, color: Color) -> io::Result<()> {
        if let Color::Rgb(red, green, blue) = color {
            return self.push(format_args!("{};2;{red};{green};{blue}", base + 8));
        }
        match palette_index(color) {
            Some(index @ 0..8) => self.push(base + index),
            Some(index @ 8..16) => self.push(base + 60 + (index - 8)),
            Some(index) => self.push(format_args!("{};5;{index}", base + 8)),
            None => self.push(base + 9),
        }
    }

    fn finish(self) {
        if self.is_open {
            self.out.push(b'm');
        }
    }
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
        let mut pen = Pen::default();
        for (style, codes) in steps {
            let mut out = Vec::new();
            pen.change_for(Cell::new("x").set_style(style), &mut out).unwrap();
            assert_eq!(String::from_utf8(out).unwrap(), format!("\x1b[{codes}m"));
        }
    }
}
