//! Reading a rectangle of symbols, as boards and positions are both written.

use arcade_engine::{BadText, counted};
use arcade_grids::{Sheet, Size};

use crate::rules::{Grid, MAX_SIDE};

/// Beginner, Intermediate, Expert and Evil.
pub(super) const STANDARD_SIZES: &[Size] =
    &[Size::new(9, 9), Size::new(16, 16), Size::new(30, 16), Size::new(30, 20)];

/// Reads `WxHxM`: a width, a height and a count of mines. A remark may follow.
pub(crate) fn read_size(text: &str) -> Option<[usize; 3]> {
    if !text.contains(['x', 'X', '×', '/']) {
        return None;
    }
    let before_remark = || numbers(text.trim().split_once([' ', ',', ';', '\t'])?.0, &['x', '×']);
    numbers(text, &['x', 'X', '×', '/']).or_else(before_remark)?.try_into().ok()
}

/// Reads a line of nothing but numbers between `separators`, perhaps in a spreadsheet's first cell.
pub(super) fn numbers(text: &str, separators: &[char]) -> Option<Vec<usize>> {
    let parts = text.trim_matches([' ', '\t', ',', ';', '"']).split(separators).map(str::trim);
    parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

/// The rectangle's shape and its cells along the rows. Without a `width`, the first row sets it.
/// A word that is no cell goes to `read_stray`, and `advice` ends the sentence if that fails too.
pub(super) fn rectangle<T: Copy>(
    sheet: &Sheet<T>,
    width: Option<usize>,
    read_stray: fn(&str) -> Option<T>,
    advice: &str,
) -> Result<(Grid, Vec<T>), BadText> {
    let width = width.or(sheet.rows.first().map(|row| row.cells.len())).unwrap_or(0);
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(&sheet.rows) {
        let bad = |fault: String| BadText::at(row.line, fault);
        if row.cells.len().max(number) > MAX_SIDE {
            return Err(bad(format!("A board has at most {MAX_SIDE} rows and columns.")));
        }
        for (column, cell) in (1..).zip(&row.cells) {
            let cell = match cell {
                Ok(cell) => *cell,
                Err(word) => read_stray(word).ok_or_else(|| {
                    let symbol = quoted(word.chars().next().unwrap_or_default());
                    bad(format!("Row {number} has {symbol} in column {column}: {advice}."))
                })?,
            };
            cells.push(cell);
        }
        if row.cells.len() != width {
            let found = counted(row.cells.len(), "cell");
            return Err(bad(format!("Row {number} has {found}, but the board is {width} wide.")));
        }
    }
    Ok((Grid { width, height: sheet.rows.len() }, cells))
}

/// Names a symbol in a way that is safe to print on any terminal.
fn quoted(symbol: char) -> String {
    if symbol.is_ascii_graphic() {
        format!("'{symbol}'")
    } else {
        format!("the character U+{:04X}", u32::from(symbol))
    }
}
