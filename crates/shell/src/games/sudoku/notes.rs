//! Where a cell's notes go, at each size of cell.

use arcade_sudoku::{Digit, Size};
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
    /// The size of the grid, which says where each digit goes.
    pub size: Size,
    /// Whether a crowded cell writes a run of notes as `1-9`.
    pub has_runs: bool,
    /// A letter for the whole cell. It may be empty.
    pub tag: Span<'static>,
    pub corner: Vec<Note>,
    pub notes: Vec<Note>,
}

/// The part of the line below a cell that takes the notes for which the cell has no room.
pub struct Spill {
    pub area: Rect,
    pub ground: Style,
    /// Whether the notes keep small and to the right, so as not to be taken for a cage's total.
    pub is_among_totals: bool,
}

/// The fewest notes that are shorter as a run.
const MIN_RUN: usize = 4;

/// Where a digit always is, in a cell with several rows.
fn slot(cell: Rect, size: Size, digit: Digit) -> Option<Position> {
    let index = u16::from(digit.get()) - 1;
    let columns = size.box_width() as u16;
    let rows = size.box_height() as u16;
    let middle = |part: u16, parts: u16, length: u16| (2 * part + 1) * length / (2 * parts);
    let (x, y) = match cell.height {
        1 => return None,
        height if height < rows => (index % 5, index / 5),
        height => {
            (middle(index % columns, columns, cell.width), middle(index / columns, rows, height))
        }
    };
    Some(Position::new(cell.x + x, cell.y + y))
}

/// The digit whose place in the cell is at `position`.
pub fn digit_at(cell: Rect, size: Size, position: Position) -> Option<Digit> {
    size.digits().iter().find(|&digit| slot(cell, size, digit) == Some(position))
}

/// Draws a cell's notes.
pub fn draw(canvas: &mut Canvas, cell: Rect, pencilling: &Pencilling, spill: Option<Spill>) {
    let Pencilling { size, has_runs, tag, corner, notes } = pencilling;
    let right = cell.right() - 1;
    let bottom = cell.bottom() - 1;
    let corners = [(cell.x, cell.y), (right, cell.y), (cell.x, bottom), (right, bottom)];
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
        is_large && is_plain && look.unicode && !is_small && corner.len() <= corners.len();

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
        for (note, (x, y)) in corner.iter().zip(corners) {
            canvas.put(x, y, &lowered(note.digit), note.style);
        }
    } else {
        flowing.extend(corner_pieces(corner, look.unicode, !has_slots && !notes.is_empty()));
    }
    let written = |note: &Note, text: String| {
        let glyphs = if is_small && !note.is_full_size { small(&text) } else { text };
        Span::styled(glyphs + note.suffix, note.style)
    };
    let joins = *has_runs && !has_slots && notes.len() > cell.width.into();
    let follows = |one: &Note, next: &Note| {
        joins && next.digit.get() == one.digit.get() + 1 && next.style == one.style
    };
    let runs = Vec::from_iter(notes.chunk_by(follows));
    // Where there is room, a hint's `1 2-9` is better than `12-9`. Among small notes a space
    // would be taken for the gap between two cells.
    let width: usize = runs.iter().map(|run| run.len().min(MIN_RUN - 1)).sum();
    let is_pointed_at = notes.iter().any(|note| note.is_full_size);
    let is_spaced = joins && is_pointed_at && flowing.is_empty() && width < cell.width.into();
    for (index, &run) in runs.iter().enumerate() {
        if is_spaced && index > 0 && run.len().max(runs[index - 1].len()) >= MIN_RUN {
            flowing.push(Piece { span: " ".into(), is_marked: false });
        }
        if let [first, .., last] = run
            && run.len() >= MIN_RUN
        {
            let span = written(first, format!("{}-{}", first.digit, last.digit));
            flowing.push(Piece { span, is_marked: first.is_marked });
            continue;
        }
        for note in run {
            let span = written(note, note.digit.to_string());
            match slot(cell, *size, note.digit).filter(|_| has_slots) {
                Some(position) => _ = canvas.put(position.x, position.y, &span.content, span.style),
                None => flowing.push(Piece { span, is_marked: note.is_marked }),
            }
        }
    }

    let own_rows = Vec::from_iter(cell.rows().filter(|_| !has_slots));
    let rows = own_rows.iter().chain(spill.as_ref().map(|spill| &spill.area));
    let widths = Vec::from_iter(rows.map(|row| usize::from(row.width)));
    let mut lines = flow(flowing, &widths, look.dim.into()).into_iter();
    let is_centred = look.unicode && tag.content.is_empty() && corner.is_empty();
    for (row, line) in own_rows.into_iter().zip(&mut lines) {
        let indent = if is_centred { row.width.saturating_sub(line.width() as u16) / 2 } else { 0 };
        canvas.line(Rect { x: row.x + indent, width: row.width - indent, ..row }, line);
    }
    if let Some(Spill { area, ground, is_among_totals }) = spill
        && let Some(mut line) = lines.next()
    {
        for span in line.spans.iter_mut().filter(|_| is_among_totals) {
            span.content = small(&span.content).into();
        }
        let width = line.width() as u16;
        let x = if is_among_totals { area.right() - width } else { area.x };
        let used = Rect { x, width, ..area };
        canvas.fill(used, look.background);
        canvas.tint(used, ground);
        canvas.line(used, line);
    }
}

/// A note or a run of notes in small glyphs.
fn small(text: &str) -> String {
    small_digits(text).replace('-', "⁻")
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

/// The pieces in lines of these widths. Where those are too few, a `+` stands for the least
/// important.
fn flow(mut pieces: Vec<Piece>, widths: &[usize], dim: Style) -> Vec<Line<'static>> {
    let mut more = None;
    loop {
        let mut lines: Vec<Line> = Vec::new();
        for span in pieces.iter().map(|piece| piece.span.clone()).chain(more.clone()) {
            let width = widths.get(lines.len().saturating_sub(1)).copied().unwrap_or_default();
            match lines.last_mut().filter(|line| line.width() + span.width() <= width) {
                Some(line) => line.push_span(span),
                None => lines.push(span.into()),
            }
        }
        let is_within = |(line, &width): (&Line, &usize)| line.width() <= width;
        let fits = lines.len() <= widths.len() && lines.iter().zip(widths).all(is_within);
        if fits || pieces.is_empty() {
            return lines;
        }
        pieces
            .remove(pieces.iter().rposition(|piece| !piece.is_marked).unwrap_or(pieces.len() - 1));
        more = Some(Span::styled("⁺", dim));
    }
}
