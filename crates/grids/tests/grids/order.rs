//! Labels that are out of order, under which a board would be read mirrored or shuffled.

use crate::games::{Digit, Even, Lamp, assert_asks, assert_reads, read};

const COLUMNS: &str = "The columns' labels are out of order";
const ROWS: &str = "The rows' labels are out of order";

#[test]
fn columns_that_are_out_of_order_are_refused() {
    for header in [
        "C,B,A",
        "c b a",
        "c3;c1;c2",
        "x2\tx1\tx0",
        "\"Column 3\",\"Column 2\",\"Column 1\"",
        "| col_3 | col_2 | col_1 |",
        "row,C,B,A",
    ] {
        assert_asks::<Lamp>(&format!("Title\n{header}\no,.,.\n.,o,o"), 2, COLUMNS);
        assert_asks::<Even>(&format!("{header}\n2,4,8\n8,4,2\n2,2,2"), 1, COLUMNS);
    }
    assert_asks::<Lamp>(",3,2,1\n1,o,,\n2,,o,o", 1, COLUMNS);
    assert_asks::<Even>("3,2,1\n2,4,8\n8,4,2\n2,2,2", 1, COLUMNS);
    assert_asks::<Digit>(&format!("F,E,D,C,B,A\n{}", "1,,,,,2\n".repeat(6)), 1, COLUMNS);
}

#[test]
fn rows_that_are_out_of_order_are_refused() {
    for (text, line) in [
        ("r2,o,.,.\nr1,.,o,o", 1),
        ("o . . B\n. o o A", 1),
        (",A,B,C\n2,o,,\n1,,o,o", 2),
        (",3,2,1\n2,o,,\n1,,o,o", 2),
        ("Row 2: o..\nRow 1: .oo", 1),
    ] {
        assert_asks::<Lamp>(text, line, ROWS);
    }
    let rows = ["A", "B", "D", "C", "E", "F"].map(|label| format!("{label},1,.,.,.,.,.,\n"));
    assert_asks::<Digit>(&rows.concat(), 1, ROWS);
}

#[test]
fn only_the_board_under_such_labels_is_refused() {
    let found = read::<Lamp>("o,.,.\n.,o,o\n\nC,B,A\no,.,.\n.,o,o\n\n\no.\n.o");
    let [before, refused, after] = &found[..] else { panic!("{found:?}") };
    assert_eq!([before, after], ["o../.oo", "o./.o"]);
    assert!(refused.starts_with(&format!("4: {COLUMNS}")), "{refused}");
}

#[test]
fn cells_in_any_order_are_no_labels() {
    let rows = ["654321", "321654", "546213", "213546", "465132", "132465"];
    let with_commas =
        rows.map(|row| row.chars().flat_map(|digit| [digit, ',']).collect::<String>());
    assert_reads::<Digit>(&with_commas.join("\n"), &rows.join("/"));
}

#[test]
fn a_tenth_column_may_be_labelled_0() {
    let text = "  1 2 3 4 5 6 7 8 9 0\n1 o . . . . . . . . .\n2 . . . . . . . . . o";
    assert_reads::<Lamp>(text, "o........./.........o");
}
