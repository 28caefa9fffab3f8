//! One board in many spellings.

use crate::games::{Digit, Even, Lamp, assert_reads};

#[test]
fn separators_labels_and_frames_are_no_cells() {
    for text in [
        "o...o\n.o...",
        "o . . . o\n. o . . .",
        "o,,,,o\n,o,,,",
        "o\t\t\t\to\n\to",
        "\"o\";\".\";\".\";\".\";\"o\";\n.;o;.;.;.;",
        "[o][ ][ ][ ][o]\n[ ][o][ ][ ][ ]",
        "┌─────┐\n│o···o│\n│·o···│\n└─────┘",
        "| o |   |   |   | o |\n|   | o |   |   |   |",
        "  A B C D E\n1 o . . . o 1\n2 . o . . . 2",
        "Row 1: o...o\nRow 2: .o...",
        "[code]o...o\n.o...[/code]",
        "2x5\no...o\n.o...",
    ] {
        assert_reads::<Lamp>(text, "o...o/.o...");
    }
}

#[test]
fn titles_comments_and_remarks_are_no_cells() {
    for text in [
        "Sunday\n2024-01-15\no...o\n.o...\nScore: 3",
        "# a comment\no...o // another\n% a third\n.o... <- here",
        "ooo Level 2 ooo\no...o\n.o...",
        "o...o (me)\n.o... [stuck]",
        "o...o (2)\n.o... 3 left here",
        "o,,,,o,Remarks\n,o,,,,checked",
    ] {
        assert_reads::<Lamp>(text, "o...o/.o...");
    }
}

#[test]
fn a_slip_stays_where_it_is_for_the_game_to_name() {
    assert_reads::<Lamp>("o..\n.q.", "o../.<q>.");
    assert_reads::<Even>("#REF!,2,2\n2,3,2", "<#REF!> 2 2/2 <3> 2");
}

#[test]
fn dashes_are_empty_cells_where_the_board_writes_them_so() {
    for dashes in ["-", "--", "----", "__"] {
        for text in ["D D D\n2 D 4\nD D D", "| D | D | D |\n| 2 | D | 4 |\n| D | D | D |"] {
            assert_reads::<Even>(&text.replace('D', dashes), ". . ./2 . 4/. . .");
        }
    }
}

#[test]
fn dashes_are_rules_where_the_board_writes_its_blanks_otherwise() {
    for text in [
        "--- --- ---\n2 0 4\n--- --- ---\n8 2 0\n--- --- ---",
        "| 2 |   | 4 |\n| --- | --- | --- |\n| 8 | 2 |   |",
        "---- ---- ----\n2 -- 4\n8 2 --",
    ] {
        assert_reads::<Even>(text, "2 . 4/8 2 .");
    }
}

#[test]
fn a_board_of_a_fixed_size_is_found_among_its_headers_and_bands() {
    let board = "1....2/....../..3.../...4../....../5....6";
    for text in [
        "1.. ..2\n... ...\n\n..3 ...\n... 4..\n\n... ...\n5.. ..6",
        "1,2,3,4,5,6\n1,,,,,2\n,,,,,\n,,3,,,\n,,,4,,\n,,,,,\n5,,,,,6",
        ",,,,,,,\n,1,,,,,2,\n,,,,,,,\n,,,3,,,,\n,,,,4,,,\n,,,,,,,\n,5,,,,,6,",
    ] {
        assert_reads::<Digit>(text, board);
    }
}
