//! Reading and writing layouts, positions and deals.

use arcade_engine::{BadText, Game};
use arcade_grids::numbered;
use arcade_minesweeper::{
    Deal, Layout, Measures, Minesweeper, Mode, Move, Position, read_layouts, read_positions,
};
use proptest::prelude::*;

use crate::support::*;

fn assert_fault<T: std::fmt::Debug>(result: Result<T, BadText>, line: usize, words: &str) {
    let fault = result.unwrap_err();
    assert!(fault.line == line && fault.message.contains(words), "{fault:?} for {words}");
}

#[test]
fn boards_are_measured() {
    for (rows, bv3, openings, islands) in [
        ("... ...", 1, 1, 0),
        ("... .*. ...", 8, 0, 1),
        (".*..*...*", 4, 1, 2),
        ("*... .... ...* ..*.", 4, 2, 1),
        ("...* .... .... *...", 1, 1, 0),
    ] {
        let layout: Layout = rows.replace(' ', "\n").parse().unwrap();
        assert_eq!(layout.measures(), Measures { bv3, openings, islands }, "{rows}");
    }
}

#[test]
fn boards_and_positions_are_read_as_people_type_them() {
    for text in ["*..  \n..*\n", "\n * . .\n . . *", "*,.,.\n.,.,*", "*;.;.\r\n.\t.\t*"] {
        assert_eq!(text.parse::<Layout>().unwrap().to_string(), "*..\n..*", "{text:?}");
    }
    for text in [
        "3X2x1\n01h\n01f",
        "3 x 2 x 1\n. 1 #\n. 1 F ",
        "3×2×1,,\n0,1,H\n0,1,F",
        "3x2x1 (easy)\n# stuck\n01H # why?\n01F",
        "3x2x1 # easy\n01H\n01F\n# help",
    ] {
        assert_eq!(text.parse(), Ok(position("3x2x1 01H 01F")), "{text:?}");
    }
}

#[test]
fn boards_are_read_as_programs_and_spreadsheets_write_them() {
    for text in [
        "3 4\n*,,,*\n,*,,\n,,,",
        "4x3\n*;;;*;\n;*;;;\n;;;;",
        "*22*\n2*21\n1110",
        "* 2 2 *\n2 * 2 1\n1 1 1 .",
        "4x3x3\nFHH?\n2M21\n1110",
        "Board 1\n\"*\",\".\",\".\",\"*\"\n.,*,.,.\n.,.,.,.\n,,,",
        "*,.,.,*\n\n.,*,.,.\n.,.,.,.",
        "*,.,.,*\n.,*,.,.\n,,,\n.,.,.,.",
        "*,.,.,*,,an easy one\n.,*,.,.,,\n.,.,.,.,,",
        "3 4\n*,,,*,Remarks\n,*,,,checked\n,,,,checked",
        "Row 1: *..*\nRow 2: .*..\nRow 3: ....",
        "[*][ ][ ][*]\n[ ][*][ ][ ]\n[ ][ ][ ][ ]",
        "[code]* ..*\n.* ..\n....[/code]",
        "3 4\n*..*\n.*..\n....",
        "4x3x3\n*..*\n\n.*..\n\n....",
        "+----+\n|*..*|\n|.*..|\n|....|\n+----+",
        "| * |   |   | * |\n|   | * |   |   |\n|   |   |   |   |",
        "  1 2 3 4\n1 * . . *\n2 . * . .\n3 . . . .",
        "  A B C D\n1 *..*\n2 .*..\n3 ....\nMines: 3",
        "```\n# mine\n＊··＊\n.*..\n....\n```",
    ] {
        let twice = format!("{text}\n\n\n{text}");
        let found: Vec<_> =
            read_layouts(numbered(&twice)).map(|found| Ok(found?.1.to_string())).collect();
        assert_eq!(found, vec![Ok::<_, BadText>("*..*\n.*..\n....".to_string()); 2], "\n{text}");
    }
}

#[test]
fn titles_and_remarks_are_no_rows() {
    let cases = [
        ("***** Level 2 *****\n*....\n..*..\n.....", "*....\n..*..\n....."),
        ("*....\n..*.. 2 mines here\n.....", "*....\n..*..\n....."),
        ("*....\n..*.. <- start here\n..... ← or here", "*....\n..*..\n....."),
    ];
    for (text, clean) in cases {
        assert_eq!(text.parse::<Layout>(), Ok(clean.parse().unwrap()), "{text}");
    }
}

#[test]
fn a_sheet_of_a_standard_size_keeps_its_empty_edges() {
    for (width, height) in [(9, 9), (16, 16), (30, 16), (30, 20)] {
        let first = format!("*{}*.\n", ".".repeat(width - 3));
        let rest = format!("{}\n", ".".repeat(width));
        let clean = first.repeat(height - 1) + &rest;
        for line_end in ["\n", ",\n"] {
            let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(",");
            let sheet: String = clean.lines().map(|row| cells(row) + line_end).collect();
            assert_eq!(sheet.replace('.', "").parse(), Ok(clean.parse::<Layout>().unwrap()));
        }
    }
}

#[test]
fn a_row_that_a_blank_line_cuts_off_is_no_second_board() {
    let mut found: Vec<_> = read_layouts(numbered("*..*\n.*..\n\n*.*.")).collect();
    assert_fault(found.remove(1), 4, "A blank line cuts this row off");
    for two_boards in
        ["*..*\n.*..\n\n*.*.\n....", "*,,,*\n,*,,\n\n*,,,*\n,,,\n,*,,", "*..\n\n\n*.."]
    {
        assert_eq!(read_layouts(numbered(two_boards)).flatten().count(), 2, "{two_boards}");
    }
}

#[test]
fn a_position_keeps_rows_that_look_like_labels_or_comments() {
    for rows in [
        "3x3x3\n123\n1HH\n2HH",
        "3x3x3\n1 2 3\n# # #\n# # #",
        "3x2x2\n121,\nHH1,",
        "2x3x1\n1,H,\n1,H,\n0,0,",
    ] {
        let plain = rows.replace([' ', ','], "").replace('#', "H");
        let found = read_positions(numbered(&format!("{rows}\n{rows}")))
            .map(|found| found.unwrap().1.to_string())
            .collect::<Vec<_>>();
        assert_eq!(found, [plain.clone(), plain]);
    }
}

#[test]
fn a_position_under_lettered_columns_loses_the_numbers_of_its_rows() {
    for text in [",A,B,C\n1,0,1,H\n2,0,1,H", "  A B C\n1 . 1 #\n2 . 1 #"] {
        assert_eq!(text.parse(), Ok(position("01H 01H")), "{text}");
    }
    assert_eq!("A,B\n1,H\n3,H\n2,H".parse(), Ok(position("1H 3H 2H")));
}

#[test]
fn the_board_that_plain_mode_prints_reads_back() {
    for (width, height) in [(2, 2), (3, 4), (9, 9), (16, 16), (30, 16), (100, 3), (120, 101)] {
        let deal = deal(settings(width, height, width * height / 4, Mode::Classic), 1, None);
        let mut game = Minesweeper::start(&deal);
        game.play(&Minesweeper::first_move(&deal).unwrap()).unwrap();
        for (spot, mark) in arcade_engine::Spot::all(width, height)
            .step_by(3)
            .zip([Move::Flag, Move::Question].repeat(9))
        {
            _ = game.play(&mark(spot));
        }
        assert_eq!(game.to_string().parse(), Ok(game.position()), "\n{game}");
        assert_eq!(game.position().to_string().parse(), Ok(game.position()));
    }
}

#[test]
fn a_bad_board_is_named_with_its_line() {
    let wide = ".".repeat(256);
    let tall = ".\n".repeat(256);
    for (text, line, words) in [
        ("...\n..\n...", 2, "Row 2 has 2 cells, but the board is 3 wide."),
        ("...\n.x.", 2, "Row 2 has 'x' in column 2"),
        ("*...\n..-.\n...*", 2, "Row 2 has '-' in column 3"),
        ("Sunday,,,,\n,,,,\n*,,,,*\n,*,,,\n,,,*,", 2, "empty row 1 may be cells or padding"),
        ("*,,,,,\n,,*,,,\n,,,,,", 3, "empty row 3 and columns 4 to 6"),
        ("*1.\n12.", 2, "r2c2 has a 2, but touches 1 mine"),
        ("*1.\n1..", 2, "r2c2 has no number"),
        ("3x2x2\nF1H\n11H", 1, "marks 1 mine, and has 2"),
        ("3x2x1\nHHF\n1HH", 3, "r2c1 has a 1, but touches 0 mines"),
        (".\u{1b}.", 1, "U+001B"),
        ("4 4\n*..\n...", 1, "3 by 2, but this line says 4 by 4"),
        ("", 1, "no rows"),
        (&wide, 1, "at most 255"),
        (&tall, 256, "at most 255"),
    ] {
        assert_fault(text.parse::<Layout>(), line, words);
    }
}

#[test]
fn a_bad_position_is_named_with_its_line() {
    for (text, line, words) in [
        ("1.\n..", 1, "No cell is covered"),
        ("F1\n??\nMines: 1", 3, "\"1 mine left\" or"),
        ("?1\n??\n9 mines left", 3, "does not fit"),
        ("256x1x1\nH", 1, "from 1 to 255"),
        ("2x2x5\nHH\nHH", 1, "no room"),
        ("2x2x1\nHH\nHHH", 3, "Row 2 has 3 cells"),
        ("2x2x1\nHH\nH9", 3, "'9' in column 2"),
        ("2x2x1\nHH", 1, "has 1 row, but"),
    ] {
        assert_fault(text.parse::<Position>(), line, words);
    }
}

#[test]
fn mbf_gives_each_mine_as_a_column_and_a_row() {
    assert_eq!(Layout::from_mbf(&[3, 2, 0, 2, 2, 0, 0, 1]).unwrap().to_string(), "..*\n*..");
    let faults: [(&[u8], &str); 5] = [
        (&[3, 2, 0], "header"),
        (&[0, 2, 0, 0], "width or height is 0"),
        (&[3, 2, 0, 2, 2, 0], "8 bytes, not 6"),
        (&[3, 2, 0, 1, 0, 2], "r3c1 is off the board"),
        (&[3, 2, 0, 2, 1, 1, 1, 1], "two mines at r2c2"),
    ];
    for (bytes, words) in faults {
        assert_fault(Layout::from_mbf(bytes), 1, words);
    }
}

#[test]
fn a_saved_deal_is_read_without_its_generator_and_checked() {
    let deal: Deal = "4x3x2 no-guess seed 7 v9 start r1c1 mines 101".parse().unwrap();
    assert_eq!(deal.layout().unwrap().to_string(), "...*\n....\n...*");
    for (text, words) in [
        ("4x3x2 imported start r1c4 mines 101", "start"),
        ("4x3x2 imported start r9c9 mines 101", "start"),
        ("4x3x3 imported start r1c1 mines 101", "mines"),
        ("4x3x2 imported start r1c1 mines 1010", "mines"),
        ("4x3x2 gentle seed 7", "mode"),
    ] {
        assert_fault(text.parse::<Deal>(), 1, words);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_layout_survives_both_formats(width in 2..40usize, height in 2..30usize, seed: u64) {
        let deal = deal(settings(width, height, width * height / 2, Mode::Classic), seed, None);
        let layout = deal.layout().unwrap();
        prop_assert_eq!(&layout.to_string().parse::<Layout>()?, layout);
        prop_assert_eq!(&Layout::from_mbf(&layout.to_mbf())?, layout);
    }
}

#[test]
fn a_position_from_a_forum_is_read_with_its_count_wherever_that_stands() {
    let counted = position("4x2x3 FHHH 1221");
    for text in [
        "F???\n1221\n2 mines left",
        "F???\n1221\n\n2 left",
        "Stuck here, with 2 mines remaining!\n\nF###\n1221",
        "Mines left: 2\nF x x x\n1 2 2 1",
        "F???\n1221\n3 mines in total",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&counted), "{text}");
        let twice = format!("{text}\n\n\n{text}");
        let found = read_positions(numbered(&twice)).map(|found| found.unwrap().1);
        assert_eq!(Vec::from_iter(found), [counted.clone(), counted.clone()], "{text}");
    }
    let uncounted: Position = "Is the 2 left of the corner done?\nM???\n1221".parse().unwrap();
    assert_eq!(uncounted.mines(), None);
    assert_eq!(uncounted.to_string().parse(), Ok(uncounted));
}
