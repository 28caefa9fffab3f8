//! Reading a rectangle of symbols, as boards and positions are both written.

use arcade_engine::{BadText, counted};
use arcade_grids::Sheet;

use crate::rules::{Grid, MAX_SIDE};

/// Reads `WxHxM`: a width, a height and a count of mines. A remark may follow.
pub(crate) fn read_size(text: &str) -> Option<[usize; 3]> {
    let before_remark = || numbers(text.trim().split_once([' ', ',', ';', '\t'])?.0, &['x', '×']);
    numbers(text, &['x', 'X', '×', '/']).or_else(before_remark)?.try_into().ok()
}

/// A line of nothing but numbers between `separators`, perhaps in a spreadsheet's first cell.
pub(crate) fn numbers(text: &str, separators: &[char]) -> Option<Vec<usize>> {
    let parts = text.trim_matches([' ', '\t', ',', ';', '"']).split(separators).map(str::trim);
    parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect()
}

/// The rectangle's shape and its cells along the rows. Without a `width`, the first row sets it.
/// `advice` ends the sentence about a symbol that cannot be read.
pub(crate) fn rectangle<T: Copy>(
    sheet: &Sheet<T>,
    width: Option<usize>,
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
            cells.push(*cell.as_ref().map_err(|word| {
                bad(match word.chars().next().map(quoted) {
                    Some(symbol) => {
                        format!("Row {number} has {symbol} in column {column}: {advice}.")
                    }
                    None => format!("This empty row leaves the board's size unclear: {advice}."),
                })
            })?);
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
