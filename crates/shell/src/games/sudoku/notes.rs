//! Where a cell's notes go, at each size of cell.

use arcade_sudoku::Digit;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::widgets::{Canvas, small_digits};

pub struct Note {
    pub digit: Digit,
    /// A sign that follows it, of one column or none.
    pub suffix: &'static str,
    pub style: Style,
    /// Whether the note is marked, and so the last to be left out.
    pub is_marked: bool,
    /// Whether the note is drawn full size, because a hint points at it.
    pub is_full_size: bool,
}

pub struct Pencilling {
    /// A letter for the whole cell. It may be empty.
    pub tag: Span<'static>,
    pub corner: Vec<Note>,
    pub notes: Vec<Note>,
}

/// Where corner notes go in the largest cell.
const CORNERS: [(u16, u16); 4] = [(0, 0), (6, 0), (0, 2), (6, 2)];

/// Where a digit always is, in a cell with several rows.
fn slot(cell: Rect, digit: Digit) -> Option<Position> {
    let index = u16::from(digit.get()) - 1;
    let (x, y) = match cell.height {
        1 => return None,
        2 => (index % 5, index / 5),
        _ => (1 + 2 * (index % 3), index / 3),
    };
    Some(Position::new(cell.x + x, cell.y + y))
}

/// The digit whose place in the cell is at `position`.
pub fn digit_at(cell: Rect, position: Position) -> Option<Digit> {
    Digit::all().find(|&digit| slot(cell, digit) == Some(position))
}

/// Draws a cell's notes. With a style for `spill`, what does not fit goes on the line below.
pub fn draw(canvas: &mut Canvas, cell: Rect, pencilling: &Pencilling, spill: Option<Style>) {
    let Pencilling { tag, corner, notes } = pencilling;
    let look = canvas.look;
    let is_large = cell.height >= 3;
    // Small, or else among dots, so that a single note is never taken for a digit.
    let is_small = look.unicode && (!is_large || look.is_flat());
    if !look.unicode && notes.len() == 1 {
        canvas.centre(cell, &".".repeat(cell.width.min(5).into()), look.dim);
    }
    let is_unsigned = notes.iter().all(|note| note.suffix.is_empty());
    let is_plain = is_unsigned && tag.content.is_empty();
    let has_slots = is_large || (cell.height == 2 && is_plain);
    let has_corners =
        is_large && is_plain && look.unicode && !is_small && corner.len() <= CORNERS.len();

    let mut flowing = Vec::new();
    if has_slots {
        canvas.put(cell.x, cell.y, &tag.content, tag.style);
    } else if !tag.content.is_empty() {
        flowing.push(Piece { span: tag.clone(), is_marked: true });
        if corner.is_empty() && is_unsigned && notes.len() + 2 <= cell.width.into() {
            flowing.push(Piece { span: " ".into(), is_marked: false });
        }
    }
    if has_corners {
        for (note, (x, y)) in corner.iter().zip(CORNERS) {
            canvas.put(cell.x + x, cell.y + y, &lowered(note.digit), note.style);
        }
    } else {
        flowing.extend(corner_pieces(corner, look.unicode, !has_slots && !notes.is_empty()));
    }
    for note in notes {
        let digit = note.digit.to_string();
        let glyph = if is_small && !note.is_full_size { small_digits(&digit) } else { digit };
        let span = Span::styled(glyph + note.suffix, note.style);
        match slot(cell, note.digit).filter(|_| has_slots) {
            Some(position) => _ = canvas.put(position.x, position.y, &span.content, span.style),
            None => flowing.push(Piece { span, is_marked: note.is_marked }),
        }
    }

    let below = spill.map(|_| Rect { y: cell.bottom(), height: 1, ..cell });
    let rows: Vec<Rect> = cell.rows().filter(|_| !has_slots).chain(below).collect();
    let is_centred = look.unicode && tag.content.is_empty() && corner.is_empty();
    let lines = flow(flowing, cell.width.into(), rows.len(), look.dim.into());
    for (row, line) in rows.into_iter().zip(lines) {
        match spill.filter(|_| Some(row) == below) {
            Some(ground) => {
                let used = Rect { width: line.width() as u16, ..row };
                canvas.fill(used, look.background);
                canvas.tint(used, ground);
                canvas.line(row, line);
            }
            None => {
                let indent =
                    if is_centred { row.width.saturating_sub(line.width() as u16) / 2 } else { 0 };
                canvas.line(Rect { x: row.x + indent, width: row.width - indent, ..row }, line);
            }
        }
    }
}

#[derive(Clone)]
struct Piece {
    span: Span<'static>,
    is_marked: bool,
}

fn lowered(digit: Digit) -> String {
    "₁₂₃₄₅₆₇₈₉".chars().skip(usize::from(digit.get()) - 1).take(1).collect()
}

/// Corner notes, lowered or else between `^` and a dot, to tell them from the notes that follow.
fn corner_pieces(corner: &[Note], can_lower: bool, has_more: bool) -> Vec<Piece> {
    let piece = |text: String, note: &Note| Piece {
        span: Span::styled(text, note.style),
        is_marked: note.is_marked,
    };
    let mut pieces = Vec::new();
    for (index, note) in corner.iter().enumerate() {
        let open = index == 0;
        let close = has_more && index + 1 == corner.len();
        let text = if can_lower {
            lowered(note.digit) + note.suffix
        } else {
            format!(
                "{}{}{}{}",
                if open { "^" } else { "" },
                note.digit,
                note.suffix,
                if close { "." } else { "" }
            )
        };
        pieces.push(piece(text, note));
    }
    pieces
}

/// The pieces in at most `rows` lines. Where that is too few, a `+` stands for the least important.
fn flow(mut pieces: Vec<Piece>, width: usize, rows: usize, dim: Style) -> Vec<Line<'static>> {
    let mut more = None;
    loop {
        let mut lines: Vec<Line> = Vec::new();
        for span in pieces.iter().map(|piece| piece.span.clone()).chain(more.clone()) {
            match lines.last_mut().filter(|line| line.width() + span.width() <= width) {
                Some(line) => line.push_span(span),
                None => lines.push(span.into()),
            }
        }
        if lines.len() <= rows || pieces.is_empty() {
            return lines;
        }
        pieces
            .remove(pieces.iter().rposition(|piece| !piece.is_marked).unwrap_or(pieces.len() - 1));
        more = Some(Span::styled("⁺", dim));
    }
}
