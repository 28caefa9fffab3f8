//! Empty rows and columns at an edge, which may be cells or padding.

use crate::games::{Digit, Even, Lamp, assert_asks, assert_reads};

#[test]
fn an_empty_edge_is_settled_by_a_standard_size() {
    for text in [
        "o,,o,\n,o,,\n,,,",
        "o,,o,,\n,o,,,\n,,,,",
        "o,,o,\n,o,,\n,,,\n,,,\n,,,",
        "o,,o,,,a note\n,o,,,,\n,,,,,",
    ] {
        assert_reads::<Lamp>(text, "o.o./.o../....");
    }
}

#[test]
fn any_other_empty_edge_is_asked_about() {
    for (text, line, words) in [
        ("o,,\n,o,", 1, "empty column 3 may be cells or padding. Write . in every blank cell"),
        ("o,,,,o\n,o,,,\n,,,,\n,,,,", 3, "empty rows 3 and 4 may"),
        ("Title\n,,,,,,,,\n,o,,,,o,,,", 2, "empty row 1 and columns 1 and 7 to 9 may"),
        ("| | |\n|-|-|\n|o| |\n| |o|", 1, "empty row 1 may"),
    ] {
        assert_asks::<Lamp>(text, line, words);
    }
}

#[test]
fn a_standard_size_that_fits_in_two_ways_is_asked_about() {
    assert_asks::<Lamp>(",o,,o,\n,,o,,\n,o,,,", 1, "columns 1 and 5");
    let two_sizes = format!("o,,,o,,,\n,,,,,,\no,,,,,,\n{}", ",,,,,,\n".repeat(4));
    assert_asks::<Lamp>(&two_sizes, 4, "rows 4 to 7 and columns 5 to 7");
    assert_asks::<Digit>(&",1,,,,2,\n".repeat(6), 1, "columns 1 and 7");
}

#[test]
fn a_frame_labels_a_heading_or_signs_for_blanks_leave_no_doubt() {
    for text in [
        "+--+\n| | | |\n|o| | |",
        ",A,B,C,\n1,,,,\n2,o,,,",
        "3x2\n,,,\no,,,",
        "2x3\n,,,\no,,,",
        ",,,,\n,.,.,.,\n,o,.,.,\n,,,,",
        "| | | |\n|-|-|-|\n|.|.|.|\n|o|.|.|",
    ] {
        assert_reads::<Lamp>(text, ".../o..");
    }
    assert_asks::<Lamp>("4x4\n...\no..", 1, "3 by 2, but this line says 4 by 4");
}

#[test]
fn the_empty_header_of_a_markdown_table_is_a_row_if_a_standard_size_needs_it() {
    let rows = "| o | | | |\n| | | | o |\n";
    let header = "| | | | |\n|:-:|:-:|:-:|:-:|\n";
    assert_reads::<Lamp>(&format!("{header}{rows}"), "..../o.../...o");
    assert_reads::<Lamp>(&format!("{header}{rows}| | | | |"), "o.../...o/....");
}

#[test]
fn an_empty_column_that_signs_call_padding_and_the_size_calls_cells_is_asked_about() {
    assert_asks::<Lamp>("o,.,.,\n.,o,.,\n.,.,o,", 1, "empty column 4");
}

#[test]
fn stripped_tabs_may_have_taken_a_column_with_them() {
    assert_asks::<Lamp>("o\t\to\n\to\no", 1, "missing on the right");
}

#[test]
fn gaps_are_blanks_only_in_a_standard_size_or_between_labels() {
    let standard = "2   4 8\n8 2   4\n  8 2 2\n4 4 8";
    assert_reads::<Even>(standard, "2 . 4 8/8 2 . 4/. 8 2 2/4 4 8 .");
    assert_reads::<Even>("   c1 c2 c3\nr1  2     4\nr2     8", "2 . 4/. 8 .");
    let square = format!("2   4 8 2\n{}", "8 2 4 2 8\n".repeat(4));
    assert_asks::<Even>(&square, 1, "Gaps leave the board's size unclear");
}
