//! Several boards in one text.

use std::iter;

use arcade_grids::{MAX_ITEM_BYTES, numbered, sheet, sheets};

use crate::games::{Even, Lamp, read};

#[test]
fn blank_lines_and_titles_part_boards() {
    for text in ["o..\n..o\n\n.o.\no..", "Board 1\no..\n..o\nBoard 2\n.o.\no.."] {
        assert_eq!(read::<Lamp>(text), ["o../..o", ".o./o.."], "\n{text}");
    }
    assert_eq!(read::<Lamp>("o..\n\n..o\n\n.o."), ["o../..o/.o."]);
}

#[test]
fn rows_are_joined_over_a_blank_line_for_a_standard_size_and_not_for_a_square() {
    let half = "2,4,2,4\n4,2,4,2\n";
    assert_eq!(read::<Even>(&format!("{half}\n{half}")).len(), 1);
    let half = "2,4,2,4,2,4\n".repeat(3);
    assert_eq!(read::<Even>(&format!("{half}\n{half}")).len(), 2);
}

#[test]
fn a_fault_is_reported_with_its_line_and_reading_goes_on() {
    let found = read::<Lamp>("o.\n.o\n\nwhat\n\no,,\n,o,\n\n\no.\n.o\n\noo");
    let starts = ["o./.o", "4: This is not a board.", "6: The board's", "o./.o", "13: A blank"];
    assert_eq!(found.len(), starts.len(), "{found:?}");
    for (item, start) in found.iter().zip(starts) {
        assert!(item.starts_with(start), "{item}");
    }
}

#[test]
fn an_item_past_the_limit_is_refused_once() {
    let huge = "o.o.o.o\n".repeat(MAX_ITEM_BYTES / 4);
    let found = read::<Lamp>(&format!("{huge}\no.\n.o"));
    assert_eq!(found, ["1: This item is larger than the limit of 1 MiB.", "o./.o"]);
}

#[test]
fn one_long_row_of_tabs_does_not_widen_many_short_ones() {
    let text = format!("o{}o\n{}", "\t".repeat(2000), "o\to\n".repeat(2000));
    let sheet = sheet::<Lamp>(numbered(&text)).unwrap().unwrap();
    let cells: usize = sheet.rows.iter().map(|row| row.cells.len()).sum();
    assert!(cells < text.len());
}

#[test]
fn a_board_comes_without_waiting_for_the_next() {
    let never = iter::repeat_with(|| panic!("read too far"));
    let lines = numbered("o.\n.o\n\n").chain(never);
    assert!(sheets::<Lamp>(lines, "").next().unwrap().is_ok());
}

#[test]
fn a_text_of_one_board_may_not_have_a_second() {
    let fault = sheet::<Lamp>(numbered("o.\n.o\nNext\no.\n.o")).err().unwrap();
    assert_eq!(fault.line, 4);
}
