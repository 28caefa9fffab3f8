//! Where a cell's notes go, at each size of cell.

use arcade_sudoku::{Digit, Size};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::look::Look;
use crate::tui::widgets::{Canvas, Swatch, small_digits};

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

impl Note {
    fn text(&self, is_small: bool) -> String {
        let digit = self.digit.to_string();
        let glyph = if is_small && !self.is_full_size { small_digits(&digit) } else { digit };
        glyph + self.suffix
    }

    fn piece(&self, is_small: bool) -> Piece {
        Piece { span: Span::styled(self.text(is_small), self.style), rank: self.rank }
    }
}

/// All that is pencilled in one cell.
pub struct Pencilling {
    /// The size of the grid, which says where each digit goes.
    pub size: Size,
    /// Whether a crowded cell shows ranges or only the notes that matter, and not as many as fit.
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

/// The sign for notes that are left out beside those that are shown.
const MORE: &str = "⁺";
/// The sign for a cell that shows none of its many notes.
const MANY: &str = "…";
/// What stands between the first and the last of a run of notes.
const THROUGH: &str = "⁻";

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

/// What the signs for hidden notes mean. `is_selective` is as in [`Pencilling`].
pub fn legend(is_selective: bool, look: &Look) -> Swatch {
    let signs = if is_selective && look.unicode { format!("{MANY} {MORE}") } else { MORE.into() };
    Swatch::new(signs, look.dim, "more notes")
}

/// The digit whose slot in the cell is at `position`.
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
    if has_slots {
        for note in notes {
            let Some(Position { x, y }) = slot(cell, *size, note.digit) else { continue };
            canvas.put(x, y, &note.text(is_small), note.style);
        }
    } else {
        let room = (cell.area() as usize).saturating_sub(width_of(&flowing));
        let pieces = Vec::from_iter(notes.iter().map(|note| note.piece(is_small)));
        let ranges = with_ranges(notes, is_small);
        if !is_selective || width_of(&pieces) <= room {
            flowing.extend(pieces);
        } else if width_of(&ranges) <= room {
            flowing.extend(ranges);
        } else {
            flowing.extend(abridged(pieces, room, look));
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

/// The notes, with each long run of plain ones as a range such as `4-9`.
fn with_ranges(notes: &[Note], is_small: bool) -> Vec<Piece> {
    let runs_on = |one: &Note, next: &Note| {
        let are_plain = one.rank == Rank::Plain && next.rank == Rank::Plain;
        are_plain && one.digit.get() + 1 == next.digit.get()
    };
    let mut pieces = Vec::new();
    for run in notes.chunk_by(runs_on) {
        // A range of three would save nothing.
        if let [first, _, _, .., last] = run {
            let range = first.text(is_small) + THROUGH + &last.text(is_small);
            pieces.push(Piece { span: Span::styled(range, first.style), rank: Rank::Plain });
        } else {
            pieces.extend(run.iter().map(|note| note.piece(is_small)));
        }
    }
    pieces
}

/// The notes of each rank that fits whole, and a sign for the rest. Some of a rank would pass for
/// all of it.
fn abridged(pieces: Vec<Piece>, room: usize, look: &Look) -> Vec<Piece> {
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
    let style = removed.map_or(look.dim.into(), |piece| piece.span.style);
    // In ASCII the dots would be one, which is the sign of an empty cell.
    let sign = if shown.is_empty() && look.unicode { MANY } else { MORE };
    shown.push(Piece { span: Span::styled(sign, style), rank: Rank::Marked });
    shown
}

fn width_of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> usize {
    pieces.into_iter().map(|piece| piece.span.width()).sum()
}

/// Some text that is kept or left out as a whole.
struct Piece {
    span: Span<'static>,
    rank: Rank,
}

fn lowered(digit: Digit) -> String {
    "₁₂₃₄₅₆₇₈₉".chars().skip(usize::from(digit.get()) - 1).take(1).collect()
}

/// Corner notes, lowered or else between `^` and a dot, to tell them from the notes that follow.
fn corner_pieces(corner: &[Note], can_lower: bool, has_more: bool) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (index, note) in corner.iter().enumerate() {
        let open = if index == 0 { "^" } else { "" };
        let close = if has_more && index + 1 == corner.len() { "." } else { "" };
        let text = if can_lower {
            lowered(note.digit) + note.suffix
        } else {
            format!("{open}{}{}{close}", note.digit, note.suffix)
        };
        pieces.push(Piece { span: Span::styled(text, note.style), rank: note.rank });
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
