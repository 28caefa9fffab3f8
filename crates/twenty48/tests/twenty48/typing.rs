use arcade_engine::{BadText, Game};
use arcade_grids::numbered;
use arcade_twenty48::{Board, Deal, Direction, Twenty48, read_boards};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{board, dealt, original, seeded};

fn all_in(text: &str) -> Vec<Result<Board, BadText>> {
    read_boards(numbered(text)).map(|found| found.map(|(_, board)| board)).collect()
}

/// One board, whose first row and last column are empty.
fn spellings() -> Vec<&'static str> {
    vec![
        "0 0 0 0\n2 0 4 0\n0 16 0 0\n8 0 2048 0\n",
        "\n.\t.\t.\t.\n2,.,4,.\n0; 16; 0; 0\n8 . 2048 .",
        "-- -- -- --\n 2 --  4 --\n-- 16 -- --\n 8 -- 2048 --",
        "- - - -\n2 - 4 -\n- 16 - -\n8 - 2048 -",
        ",,,\n2,,4,\n,16,,\n8,,2048,",
        ",,,,\n2,,4,,\n,16,,,\n8,,2048,,",
        "Sunday,,,\n,,,\n,,,\n2,,4,\n,16,,\n8,,2048,",
        "\t\t\t\n2\t\t4\n\t16\n8\t\t2048",
        "sep=;\n;;;;\n;\"0\";\"0\";0;0\n;2.0;0;4E+00;0\n;0;16;0;0\n;8;0;2048;0\n;;;;",
        ",A,B,C,D\n1,,,,\n2,2,,4,\n3,,16,,\n4,8,,2048,",
        "0,0,0,0,\n\n2,0,4,0,\n0,16,0,0,\n8,0,2048,0",
        "2048\n0 0 0 0\n\n2 0 4 0\n\n0 16 0 0\n\n8 0 2048 0",
        "4 4\n0 0 0 0   Score: 9\n2 0 4 0   Best: 12\n0 16 0 0 # note\n8 0 2048 0",
        "/--+--\\\n|  |  |  |  |\n+--+\n| 2|  | 4|  |\n+--+\n|  |16|  |  |\n+--+\n| 8|  |2048|  |\n\\--/",
        "Score: 20\n┌─┬─┐\n│.│.│.│.│\n│2│.│4│.│\n├─┼─┤\n│.│16│.│.│\n│8│.│2048│.│\n└─┴─┘",
        "| | | | |\n| | | | |\n---\n| | | | |\n|2| |4| |\n---\n| | | | |\n| |16| | |\n---\n|8| |2048| |",
        "| | | | |\n|-|-|-|-|\n| | | | |\n| 2 | | 4 | |\n| | 16 | | |\n| 8 | | 2048 | |",
        "   1   2   3   4\n1 |  |  |  |  |\n2 | 2|  | 4|  |\n3 |  |16|  |  |\n4 | 8|  |2048|  |",
        "0 0 0 0\n2 0 4 0\n\n0 16 0 0\n8 0 2048 0",
        "- - -\n0 0 0 0\n- - -\n2 0 4 0\n- - -\n0 16 0 0\n- - -\n8 0 2048 0\n- - -",
        ",,,\n\n2,,4,\n\n,16,,\n\n8,,2048,",
        "[0, 0, 0, 0],\n[2, 0, 4, 0],\n[0, 16, 0, 0],\n[8, 0, 2048, 0]",
        "board = [[0,0,0,0], [2,0,4,0], [0,16,0,0], [8,null,2048,0]];",
        "[[0 0 0 0]\n [2 0 4 0]\n [0 16 0 0]\n [8 0 2048 0]]",
        "[\n0, 0, 0, 0, 2, 0, 4, 0,\n0, 16, 0, 0, 8, 0, 2048, 0\n]",
        "0 0 0 0 2 0 4 0 0 16 0 0 8 0 2048 0",
        "0 0 0 0/2 0 4 0/0 16 0 0/8 0 2048 0",
        "00001020040030b0",
        "0x00001020040030B0",
        "Score,128,,\n,,,\n2,,4,\n,16,,\n8,,2048,",
        ",,,,,\n2,,4,,,my best game\n,16,,,,\n8,,2048,,,",
        ",,,,,,\n2,,4,,,,my best game\n,16,,,,,\n8,,2048,,,,",
        "0,0,0,0,Score,128\n2,0,4,0,Best,512\n0,16,0,0,,\n8,0,2048,0,,",
        "0 0 0 0\n2 0 4 0   12 moves in\n0 16 0 0\n8 0 2048 0",
        "0,0,0,0\n2,0,4,0\n0,16,0,0\n8,0,\"2,048\",0",
        "0 0 0 0\n2 0 4 0\n0 16 0 0\n8 0 2,048 0",
        "0;0;0;0\n2;0;4;0\n0;16;0;0\n8;0;2.048;0",
        "Row 1: 0 0 0 0\nRow 2: 2 0 4 0\nRow 3: 0 16 0 0\nRow 4: 8 0 2048 0",
        "Row 1,,,,\nRow 2,2,,4,\nRow 3,,16,,\nRow 4,8,,2048,",
        "[  ][  ][  ][  ]\n[ 2][  ][ 4][  ]\n[] [16] [] []\n[ 8][  ][2048][  ]",
        "[code]0 0 0 0\n2 0 4 0\n0 16 0 0\n8 0 2048 0[/code]",
    ]
}

#[test]
fn a_board_can_be_written_in_many_ways() {
    let meant = board(". . . . / 2 . 4 . / . 16 . . / 8 . 2048 .");
    assert_eq!(
        meant.to_string(),
        "   .    .    .    .\n   2    .    4    .\n   .   16    .    .\n   8    . 2048    ."
    );
    for text in spellings() {
        assert_eq!(text.parse().as_ref(), Ok(&meant), "\n{text}");
        assert_eq!(
            all_in(&format!("{text}\n\n\n{text}")),
            [Ok(meant.clone()), Ok(meant.clone())],
            "\n{text}"
        );
    }
}

#[test]
fn a_board_that_is_no_square_keeps_its_shape() {
    for (text, meant) in [
        ("2,4,8,16,\n2,4,0,16,\n2,4,8,16,", "2 4 8 16 / 2 4 . 16 / 2 4 8 16"),
        ("2\t\t0\t\t4\n0\t\t0\t\t0\n8\t\t0\t\t2", "2 . 4 / . . . / 8 . 2"),
        ("|2|4|8| |\n|2|4|8| |\n|2|4|8| |", "2 4 8 . / 2 4 8 . / 2 4 8 ."),
        ("2,4,8,2,2\n2,,8,,\n4,,,,\n\n2,4,8,,4", "2 4 8 2 2 / 2 . 8 . . / 4 . . . . / 2 4 8 . 4"),
        ("2,4,8\n,,\n2,,8\n2,4,8", "2 4 8 / . . . / 2 . 8 / 2 4 8"),
    ] {
        assert_eq!(all_in(text), [Ok(board(meant))], "\n{text}");
    }
}

#[test]
fn gaps_between_columns_are_empty_cells_in_the_standard_size_and_refused_elsewhere() {
    for (text, meant) in [
        ("2   4 8\n8 2   4\n  8 2 2\n4 4 8", Some("2 . 4 8 / 8 2 . 4 / . 8 2 2 / 4 4 8 .")),
        ("       2\n16 2 4 8\n 8 4 2 4\n 2 8 4 2", Some(". . . 2 / 16 2 4 8 / 8 4 2 4 / 2 8 4 2")),
        ("  2\n8\n4 2   8", None),
        ("   c1 c2 c3\nr1  2     4\nr2\nr3     8", Some("2 . 4 / . . . / . 8 .")),
        ("2    4    8\n128    2    4\n2    4    8", Some("2 4 8 / 128 2 4 / 2 4 8")),
        (
            "  2   4   8\n128   2   4\n  2   4   8\n  4   2   2",
            Some("2 4 8 / 128 2 4 / 2 4 8 / 4 2 2"),
        ),
        ("2   4 8\n8 2   4\n  8 2 2", None),
        ("2 4   8\n8 2   4\n4 8   2\n4 4   8", None),
        ("2 4 8  \n8 2 4  \n4 8 2  \n4 4 8  ", None),
    ] {
        match (text.parse::<Board>(), meant) {
            (Err(fault), None) => assert!(fault.message.starts_with("Gaps"), "{fault}\n{text}"),
            (found, _) => assert_eq!(found.ok(), meant.map(board), "\n{text}"),
        }
    }
}

#[test]
fn a_last_row_of_underscores_is_empty_cells() {
    let typed = "2 4 8 16\n0 0 0 0\n0 2 0 0\n_ _ _ _".parse();
    assert_eq!(typed, Ok(board("2 4 8 16\n. . . .\n. 2 . .\n. . . .")));
}

#[test]
fn the_board_that_plain_mode_prints_reads_back() {
    let game = dealt(&original(), 1);
    assert_eq!(all_in(&format!("{game}\n{game}")), vec![Ok(game.board().clone()); 2]);
}

#[test]
fn a_bad_item_is_not_joined_to_the_next() {
    let good = "2 . .\n. 4 .\n. . 8";
    for bad in ["2 2 2", "2 2 2\n2 2 2", "oops"] {
        let found = all_in(&format!("{good}\n\n{bad}\n\n{good}"));
        assert!(
            matches!(&found[..], [Ok(first), Err(fault), Ok(last)] if first == last && (5..=6).contains(&fault.line))
        );
    }
}

#[test]
fn a_bad_board_is_named_with_its_line() {
    let cases = [
        ("2 2 2\n2 2\n2 2 2", 2, "ragged"),
        ("-----\n2 2 2\n2 2 2\n2 6 2", 4, "\"6\" is not a tile. Write a power of two"),
        ("2 2 1\n2 2 2\n2 2 2", 1, "\"1\" is not a tile"),
        ("2 2 2\n2 -2 2\n2 2 2", 2, "\"-2\" is not a tile"),
        ("2 2 2251799813685248\n2 2 2\n2 2 2", 1, "to 1,125,899,906,842,624"),
        ("2 2 \x1bc\n2 2 2\n2 2 2", 1, "\"?c\""),
        ("NaN,2,2\n2,2,2\n2,2,2\n2,2,2", 1, "\"NaN\" is not a tile"),
        ("NaN,2,,\n2,2,2,2\n2,2,2,2\n2,2,2,2", 1, "\"NaN\" is not a tile"),
        ("2,2,2,\n2,2,2,two\n2,2,2,\n2,2,2,", 2, "\"two\" is not a tile"),
        ("2..4\n. 8 . .\n. . 2 .\n4 . . .", 1, "with spaces between them"),
        ("#DIV/0!,,4,\n2,2,2,2\n2,2,2,2\n2,2,2,2", 1, "is not a tile"),
        ("#REF!,2,2\n2,2,2\n2,2,2\n2,2,2", 1, "\"#REF!\" is not a tile"),
        ("3 2 2 2\n3 2 2 2\n3 2 2 2", 1, "\"3\" is not a tile"),
        ("2 2 2\n2 2.5 2\n2 2 2", 2, "\"2.5\" is not a tile"),
        ("2,4,8,16,\n2,4,8,16,\n2,4,8,16,", 1, "empty column 5 may be cells or padding"),
        ("4x4\n2 2 2\n2 2 2\n2 2 2", 1, "this line says 4 by 4"),
        ("2 2\n2 2\n2 2", 1, "3 to 8 cells"),
        ("2 2 2 2 2 2 2 2 2", 1, "3 to 8 cells"),
        ("2 2 2\n2 2 2", 2, "3 to 8 rows"),
        (&"2 2 2\n".repeat(20), 9, "3 to 8 rows"),
        ("", 1, "3 to 8 rows"),
    ];
    for (text, line, words) in cases {
        let error = text.parse::<Board>().unwrap_err();
        assert!(error.line == line && error.message.contains(words), "{text}: {error:?}");
    }
}

#[test]
fn a_move_is_a_word_or_a_key() {
    let game = dealt(&original(), 1);
    let spellings = ["left LEFT a h", "right Right d L", "up Up W k", "down dOwN s j"];
    for (direction, spellings) in Direction::ALL.into_iter().zip(spellings) {
        assert!(spellings.starts_with(&direction.to_string()));
        for text in spellings.split(' ') {
            assert_eq!(game.parse_move(&format!(" {text} ")), Ok(direction));
        }
    }
    assert!(game.parse_move("sideways").is_err());
}

/// `text` with a few characters replaced, dropped or added.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    let scrap = prop_oneof!["[0-9]{0,2}", "[0-9]{15,25}", "[-x=/,.|\n\x1b ]", "(?s).{0,3}"];
    prop::collection::vec((any::<Index>(), 0..3usize, scrap), 0..4).prop_map(move |edits| {
        let mut characters = Vec::from_iter(text.chars());
        for (index, length, scrap) in edits {
            let start = index.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + length), scrap.chars());
        }
        String::from_iter(characters)
    })
}

fn is_fit_to_print(error: &BadText) -> bool {
    error.message.len() < 250 && !error.message.contains(char::is_control)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_board_is_read_or_refused(text in prop_oneof![
        mangled("2 . 4 8\n|0|16|.|2|\n---\n8,.,2048,4"),
        select(spellings()).prop_flat_map(mangled),
    ]) {
        for found in all_in(&text).into_iter().chain([text.parse()]) {
            match found {
                Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
                Err(error) => prop_assert!(is_fit_to_print(&error) && error.line <= text.lines().count()),
            }
        }
    }

    #[test]
    fn a_mangled_deal_is_played_or_refused(text in prop_oneof![
        mangled("4x4 target=2048 fours=0.1 seed=7"),
        mangled("3x3 target=512 fours=0.25 seed=7 board=2,.,./.,4,./.,.,256"),
    ]) {
        match text.parse::<Deal>() {
            Ok(deal) => {
                let mut game = Twenty48::start(&deal);
                prop_assert_eq!(game.outcome(), None);
                prop_assert!(Direction::ALL.iter().any(|direction| game.play(direction).is_ok()));
                prop_assert_eq!(deal.to_string().parse(), Ok(deal));
            }
            Err(error) => prop_assert!(is_fit_to_print(&error) && error.line == 1),
        }
    }

    #[test]
    fn a_mangled_move_is_read_or_refused(text in mangled("left")) {
        match dealt(&original(), 1).parse_move(&text) {
            Ok(direction) => prop_assert!(text.trim().len() == 1 || direction == Direction::Left),
            Err(error) => prop_assert!(is_fit_to_print(&error)),
        }
    }
}
