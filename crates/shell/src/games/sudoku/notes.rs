//! Where a cell's notes go, at each size of cell.

use arcade_sudoku::{Digit, Size};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::widgets::{Canvas, small_digits};

/// How much a note matters where there is no room for all, from the most.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// A hint marks the note.
    Marked,
    /// A hint takes the note off.
    Removed,
    /// The note is highlighted, or a hint speaks of its digit.
    Topical,
    Plain,
}

pub struct Note {
    pub digit: Digit,
    /// A sign that follows it, of one column or none.
    pub suffix: &'static str,
    pub style: Style,
    pub rank: Rank,
    /// Whether the note is drawn full size, because a hint points at it.
    pub is_full_size: bool,
}

pub struct Pencilling {
    /// The size of the grid, which says where each digit goes.
    pub size: Size,
    /// Whether a crowded cell shows only the notes that matter, and not as many as fit.
    pub is_selective: bool,
    /// A letter for the whole cell. It may be empty.
    pub tag: Span<'static>,
    pub corner: Vec<Note>,
    pub notes: Vec<Note>,
}

/// The part of the line below a cell that takes the notes for which the cell has no room.
pub struct Spill {
    pub area: Rect,
    pub ground: Style,
}

/// The sign for notes that are left out, and for a cell that shows none of its many.
pub const MORE: &str = "⁺";
const MANY: &str = "⁺⁺⁺";

const CORNERS: usize = 4;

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
    let Pencilling { size, is_selective, tag, corner, notes } = pencilling;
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
    let suits_corners = is_plain && look.unicode && !is_small && corner.len() <= CORNERS;

    let mut flowing = Vec::new();
    if has_slots {
        canvas.put(cell.x, cell.y, &tag.content, tag.style);
    } else if !tag.content.is_empty() {
        flowing.push(Piece { span: tag.clone(), rank: Rank::Marked });
        if corner.is_empty() && is_unsigned && notes.len() + tag.width() < cell.width.into() {
            flowing.push(Piece { span: " ".into(), rank: Rank::Plain });
        }
    }
    if is_large && (suits_corners || spill.is_none()) {
        draw_in_corners(canvas, cell, corner);
    } else {
        flowing.extend(corner_pieces(corner, look.unicode, !has_slots && !notes.is_empty()));
    }
    let mut pieces = Vec::new();
    for note in notes {
        let text = note.digit.to_string();
        let glyphs = if is_small && !note.is_full_size { small_digits(&text) } else { text };
        let span = Span::styled(glyphs + note.suffix, note.style);
        match slot(cell, *size, note.digit).filter(|_| has_slots) {
            Some(position) => _ = canvas.put(position.x, position.y, &span.content, span.style),
            None => pieces.push(Piece { span, rank: note.rank }),
        }
    }
    let room = (cell.area() as usize).saturating_sub(width_of(&flowing));
    if *is_selective && width_of(&pieces) > room {
        pieces = abridged(pieces, room, look.dim.into());
    }
    flowing.extend(pieces);

    let own_rows = Vec::from_iter(cell.rows().filter(|_| !has_slots));
    let rows = own_rows.iter().chain(spill.as_ref().map(|spill| &spill.area));
    let widths = Vec::from_iter(rows.map(|row| usize::from(row.width)));
    let mut lines = flow(flowing, &widths, look.dim.into()).into_iter();
    let is_centred = look.unicode && tag.content.is_empty() && corner.is_empty();
    for (row, line) in own_rows.into_iter().zip(&mut lines) {
        let indent = if is_centred { row.width.saturating_sub(line.width() as u16) / 2 } else { 0 };
        canvas.line(Rect { x: row.x + indent, width: row.width - indent, ..row }, line);
    }
    if let Some(Spill { area, ground }) = spill
        && let Some(line) = lines.next()
    {
        let used = Rect { width: line.width() as u16, ..area };
        canvas.fill(used, look.background);
        canvas.tint(used, ground);
        canvas.line(used, line);
    }
}

/// Draws as many corner notes as there are free corners.
fn draw_in_corners(canvas: &mut Canvas, cell: Rect, notes: &[Note]) {
    let right = cell.right() - 1;
    let bottom = cell.bottom() - 1;
    let corners: [_; CORNERS] =
        [(cell.x, cell.y), (right, cell.y), (cell.x, bottom), (right, bottom)];
    let mut corners = Vec::from(corners.map(Position::from));
    corners.retain(|&corner| canvas.has_no_glyph(corner));
    for (note, Position { x, y }) in notes.iter().zip(corners) {
        canvas.put(x, y, &lowered(note.digit), note.style);
    }
}

/// The notes of each rank that fits whole, and a sign for the rest. Some of a rank would pass for
/// all of it.
fn abridged(pieces: Vec<Piece>, room: usize, dim: Style) -> Vec<Piece> {
    let mut left = room.saturating_sub(1);
    let mut kept = Vec::new();
    for rank in [Rank::Marked, Rank::Removed, Rank::Topical, Rank::Plain] {
        let width = width_of(pieces.iter().filter(|piece| piece.rank == rank));
        if width <= left {
            left -= width;
            kept.push(rank);
        }
    }
    let (mut shown, hidden): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|piece| kept.contains(&piece.rank));
    let removed = hidden.iter().find(|piece| piece.rank == Rank::Removed);
    let style = removed.map_or(dim, |piece| piece.span.style);
    let sign = if shown.is_empty() && room >= MANY.chars().count() { MANY } else { MORE };
    shown.push(Piece { span: Span::styled(sign, style), rank: Rank::Marked });
    shown
}

fn width_of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> usize {
    pieces.into_iter().map(|piece| piece.span.width()).sum()
}

#[derive(Clone)]
struct Piece {
    span: Span<'static>,
    rank: Rank,
}

fn lowered(digit: Digit) -> String {
    "₁₂₃₄₅₆₇₈₉".chars().skip(usize::from(digit.get()) - 1).take(1).collect()
}

/// Corner notes, lowered or else between `^` and a dot, to tell them from the notes that follow.
fn corner_pieces(corner: &[Note], can_lower: bool, has_more: bool) -> Vec<Piece> {
    let piece =
        |text: String, note: &Note| Piece { span: Span::styled(text, note.style), rank: note.rank };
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
        let plain = pieces.iter().rposition(|piece| piece.rank == Rank::Plain);
        pieces.remove(plain.unwrap_or(pieces.len() - 1));
        more = Some(Span::styled(MORE, dim));
    }
}
