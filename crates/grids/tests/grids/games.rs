//! A cell for each way in which a game can use the reader.

use arcade_engine::BadText;
use arcade_grids::{Cell, Heading, Sheet, Size, numbered, sheets};

/// A cell that a test can print.
pub(crate) trait Shown: Cell {
    fn show(self) -> String;
}

/// A sign for each cell, on boards of any size: `o` or `.`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lamp(bool);

impl Cell for Lamp {
    const BLANK: Self = Self(false);
    const STANDARD_SIZES: &[Size] = &[Size::new(4, 3), Size::new(6, 6)];

    fn read(word: &str) -> Option<Self> {
        matches!(word, "o" | ".").then_some(Self(word == "o"))
    }

    fn heading(line: &str) -> Option<Heading> {
        let (one, other) = line.trim_end_matches(',').split_once('x')?;
        Some(Heading::Sides(one.parse().ok()?, other.parse().ok()?))
    }
}

impl Shown for Lamp {
    fn show(self) -> String {
        if self.0 { "o" } else { "." }.into()
    }
}

/// A word for each cell: an even number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Even(u32);

impl Cell for Even {
    const BLANK: Self = Self(0);
    const PACKED: bool = false;
    const STANDARD_SIZES: &[Size] = &[Size::new(4, 4)];

    fn read(word: &str) -> Option<Self> {
        if word == "." {
            return Some(Self::BLANK);
        }
        word.parse().ok().filter(|number| number % 2 == 0).map(Self)
    }
}

impl Shown for Even {
    fn show(self) -> String {
        if self == Self::BLANK { ".".into() } else { self.0.to_string() }
    }
}

/// A digit for each cell, on boards of one size.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Digit(char);

impl Cell for Digit {
    const BLANK: Self = Self('.');
    const SIDE: Option<usize> = Some(6);

    fn read(word: &str) -> Option<Self> {
        word.parse().ok().filter(|&sign| ".123456".contains(sign)).map(Self)
    }
}

impl Shown for Digit {
    fn show(self) -> String {
        self.0.into()
    }
}

/// Each board in a text with `/` between its rows, or its fault after the number of its line.
pub(crate) fn read<C: Shown>(text: &str) -> Vec<String> {
    let show = |item: Result<Sheet<C>, BadText>| match item {
        Ok(sheet) => show_sheet(sheet),
        Err(fault) => format!("{}: {fault}", fault.line),
    };
    sheets(numbered(text), "Write cells.").map(show).collect()
}

fn show_sheet<C: Shown>(sheet: Sheet<C>) -> String {
    let show_cell = |cell: Result<C, String>| cell.map_or_else(|word| format!("<{word}>"), C::show);
    let mut rows = Vec::new();
    for row in sheet.rows {
        let cells: Vec<String> = row.cells.into_iter().map(show_cell).collect();
        rows.push(cells.join(if C::PACKED { "" } else { " " }));
    }
    rows.join("/")
}

#[track_caller]
pub(crate) fn assert_reads<C: Shown>(text: &str, board: &str) {
    assert_eq!(read::<C>(text), [board], "\n{text}");
}

#[track_caller]
pub(crate) fn assert_asks<C: Shown>(text: &str, line: usize, words: &str) {
    let found = read::<C>(text);
    let is_asked =
        found.len() == 1 && found[0].starts_with(&format!("{line}: ")) && found[0].contains(words);
    assert!(is_asked, "{found:?}\n{text}");
}
