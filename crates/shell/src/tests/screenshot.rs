//! A drawn buffer as text that a test can search and a snapshot can hold.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use crate::tui::look::Look;

const STYLE_LETTERS: &str = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

fn rows(buffer: &Buffer) -> impl Iterator<Item = &[Cell]> {
    buffer.content.chunks(buffer.area.width.max(1).into())
}

/// The buffer's glyphs, with every clock at zero, and the home folder written as on Unix.
pub fn text(buffer: &Buffer) -> String {
    let mut lines = Vec::new();
    for row in rows(buffer) {
        let mut glyphs: Vec<char> = row.iter().flat_map(|cell| cell.symbol().chars()).collect();
        zero_clocks(&mut glyphs);
        lines.push(String::from_iter(glyphs).trim_end().to_string());
    }
    lines.join("\n").replace("~\\", "~/")
}

fn zero_clocks(glyphs: &mut [char]) {
    for colon in 2..glyphs.len() {
        let is_digit = |index| glyphs.get(index).is_some_and(char::is_ascii_digit);
        let is_clock = glyphs[colon] == ':'
            && [colon - 2, colon - 1, colon + 1, colon + 2].into_iter().all(is_digit)
            && !is_digit(colon + 3);
        if !is_clock {
            continue;
        }
        for glyph in &mut glyphs[colon - 2..] {
            match glyph {
                '0'..='9' => *glyph = '0',
                ':' | '.' => {}
                _ => break,
            }
        }
    }
}

/// The buffer with a letter for each cell's style, and then what the letters mean.
pub fn styles(buffer: &Buffer, look: &Look) -> String {
    let mut styles = vec![(look.text, look.background, Modifier::empty())];
    let mut lines = Vec::new();
    for row in rows(buffer) {
        let mut line = String::new();
        for cell in row {
            let is_blank = cell.symbol() == " " && cell.modifier.is_empty();
            let ink = if is_blank { look.text } else { cell.fg };
            let style = (ink, cell.bg, cell.modifier);
            if !styles.contains(&style) {
                styles.push(style);
            }
            let index = styles.iter().position(|known| *known == style).unwrap();
            line.push(STYLE_LETTERS.chars().nth(index).unwrap());
        }
        lines.push(line.trim_end().to_string());
    }
    for ((ink, ground, attributes), letter) in styles.into_iter().zip(STYLE_LETTERS.chars()).skip(1)
    {
        lines.push(format!("{letter}: {ink} on {ground}, {attributes:?}"));
    }
    lines.join("\n")
}
