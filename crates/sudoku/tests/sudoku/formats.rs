//! Puzzle files as programs and people write them.

use arcade_sudoku::read_progress;

use crate::support::*;

/// Nine lines, each a copy of `pattern` with a cell for every `C` and the row's number for `N`.
fn draw(puzzle: &str, pattern: &str, blank: &str) -> String {
    let mut cells = puzzle.chars().map(|cell| cell.to_string().replace('.', blank));
    let mut text = String::new();
    for number in 1..=9 {
        text.extend(pattern.chars().map(|sign| match sign {
            'C' => cells.next().unwrap(),
            'N' => number.to_string(),
            _ => sign.into(),
        }));
        text.push('\n');
    }
    text
}

/// With `border` after every third line.
fn ruled(rows: &str, border: &str) -> String {
    let lines: Vec<&str> = rows.lines().collect();
    lines.chunks(3).map(|band| format!("{}\n{border}\n", band.join("\n"))).collect()
}

pub(crate) fn samples() -> Vec<String> {
    let rows = |pattern, blank| draw(GIVENS, pattern, blank);
    let compact = rows("CCCCCCCCC", ".");
    let sheet = rows("C,C,C,C,C,C,C,C,C", "");
    let wide = |sign: char| char::from_u32(sign as u32 + 0xfee0).unwrap();
    let commas: Vec<String> =
        GIVENS.chars().map(|cell| cell.to_string().replace('.', "")).collect();
    vec![
        GIVENS.into(),
        GIVENS.replace('.', "0"),
        GIVENS.replace('.', "X"),
        GIVENS.chars().map(wide).collect(),
        format!("  {GIVENS}  # a comment\n\n"),
        format!("Collection 110626\n#!tool -c1\n{GIVENS},name-0001,95532,,4674"),
        format!("00015097c6c3 {}  2.0", GIVENS.replace('.', "0")),
        format!("Puzzle,Solution,Givens\n\"{GIVENS}\",\"{SOLUTION}\",26,"),
        format!("{GIVENS}\n{SOLUTION}\nThe solution to the puzzle is unique.\nDifficulty: Easy"),
        format!("{}\nPuzzle #12 {GIVENS}", "*".repeat(60)),
        format!("https://example.org/play?grid={GIVENS}&level=2"),
        format!("<?xml version=\"1.0\"?>\n<created>2009-09-16</created>\n<game data='{GIVENS}'/>"),
        commas.join(","),
        compact.replace('\n', " "),
        format!("Grid 01\n{}", rows("CCCCCCCCC", "0")),
        format!("2024-01-15\n{}", rows("CCC CCC CCC", "-")),
        format!("{compact}\n{}", draw(SOLUTION, "CCCCCCCCC", ".")),
        format!("#B03-08-2006\n[Puzzle]\n{compact}[State]\n{compact}[PencilMarks]\n{sheet}"),
        format!("*-----------*\n{}", ruled(&rows("|CCC|CCC|CCC|", "*"), "|---+---+---|")),
        ruled(&rows(" C C C | C C C | C C C", "_"), "-------|-------|-------"),
        ruled(&rows("C C C  C C C  C C C", "."), ""),
        ruled(&rows("| C C C | C C C | C C C |", "1567 "), ":-------+-------+-------:"),
        ruled(&rows("│ C C C │ C C C │ C C C │", "·"), "├───────┼───────┼───────┤"),
        ruled(&rows("║ C │ C │ C ║ C │ C │ C ║ C │ C │ C ║", " "), "╠═══╪═══╪═══╣"),
        rows("CCCCCCCCC\n", "."),
        rows("  [C, C, C, C, C, C, C, C, C],", "0"),
        rows(",[C,C,C,C,C,C,C,C,C]", "."),
        ruled(&rows("CCC!CCC!CCC", "."), "---!---!---"),
        format!("{} (1)", compact.trim_end()),
        format!("{} 27 clues", compact.trim_end()),
        format!("{} - hard", compact.trim_end()),
        format!("{:?}", compact.lines().collect::<Vec<_>>()),
        rows("CCCCCCCCC", "0").replace('\n', ";"),
        format!("{} (me)", compact.trim_end()),
        rows("CCCCCCCCC", "0").trim_end().replace('\n', "."),
        rows("CCCCCCCCC", ".").replace('\n', "-"),
        format!("Try `{GIVENS}` first"),
        format!("I am stuck on {}.", GIVENS.replace('.', "0")),
        format!("Sudoku X-Wing practice, with diagonal symmetry: a killer\n{compact}"),
        format!("{} [solved]", compact.trim_end()),
        format!("<puzzles><puzzle id='1'>{GIVENS}</puzzle></puzzles>"),
        rows("C;C;C;C;C;C;C;C;C;;", ""),
        rows(",C,C,C,C,C,C,C,C,C", ""),
        rows("\"C\",\"C\",\"C\",\"C\",\"C\",\"C\",\"C\",\"C\",\"C\"", ""),
        rows("C\tC\tC\tC\tC\tC\tC\tC\tC", "")
            .lines()
            .map(|l| l.trim_end().to_owned() + "\n")
            .collect(),
        format!("Sunday's puzzle,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,"),
        format!("A,B,C,D,E,F,G,H,I\n{sheet}"),
        format!(",1,2,3,4,5,6,7,8,9\n{}", rows("N,C,C,C,C,C,C,C,C,C", "")),
        after(&["notes"]).to_string(),
        rows("Row N: CCCCCCCCC", "."),
        rows("Row N: C C C | C C C | C C C", "."),
        rows("rN CCCCCCCCC", "."),
        rows("[C][C][C][C][C][C][C][C][C]", " "),
        rows("C,C,C,C,C,C,C,C,C,,", "").replacen(",,\n", ",,from the paper\n", 1),
        format!("[code]{}[/code]", compact.trim_end()),
        format!("[code]:0000:x:{GIVENS}:::[/code]"),
    ]
}

fn summary(text: &str) -> Vec<String> {
    let tell = |item| match item {
        Ok((line, grid)) if grid == self::grid(GIVENS) => format!("{line}: ok"),
        Ok((line, grid)) => format!("{line}: {grid}"),
        Err(arcade_engine::BadText { line, message }) => format!("{line}: {message}"),
    };
    read(text).into_iter().map(tell).collect()
}

#[test]
fn every_format_gives_the_same_puzzle() {
    for text in samples() {
        for copies in [1, 2] {
            let text = vec![text.as_str(); copies].join("\n\n");
            let grids: Vec<_> = read(&text).into_iter().map(|item| Ok(item?.1)).collect();
            assert_eq!(
                grids,
                vec![Ok::<_, arcade_engine::BadText>(grid(GIVENS)); copies],
                "\n{text}"
            );
        }
    }
}

#[test]
fn a_first_row_that_looks_like_a_header_is_kept() {
    for first_row in [".........", "123456789"] {
        let puzzle = format!("{first_row}{}", &GIVENS[9..]);
        let sheet = "C,C,C,C,C,C,C,C,C";
        let spaced = "C C C C C C C C C";
        for text in [draw(&puzzle, sheet, ""), ruled(&draw(&puzzle, spaced, "."), "")] {
            assert_eq!(read(&format!("{text}\n{GIVENS}"))[0], Ok((1, grid(&puzzle))), "\n{text}");
        }
    }
}

#[test]
fn a_bad_line_is_reported_and_the_list_goes_on() {
    let escape = GIVENS.replacen('.', "\u{1b}", 1);
    let text = [GIVENS, &GIVENS[1..], "oops", &escape, &format!("{GIVENS}. name"), GIVENS];
    assert_eq!(
        summary(&text.join("\n")),
        [
            "1: ok",
            "2: The puzzle has 80 cells, and needs 81.",
            "3: This is not a puzzle. Write 81 cells, with 1 to 9 or a dot for a blank.",
            "4: The cell r1c2 is neither a digit from 1 to 9 nor a blank.",
            "5: The puzzle has 82 cells, and needs 81.",
            "6: ok",
        ]
    );
}

#[test]
fn each_code_in_a_list_may_have_its_title() {
    let text = format!("X-wing\n:0300:2:{GIVENS}:::\nNaked pair\n:0200:12:{GIVENS}:::");
    assert_eq!(summary(&text), ["2: ok", "4: ok"]);
}

#[test]
fn a_bad_grid_is_reported_and_the_next_is_read() {
    let rows = draw(GIVENS, "CCCCCCCCC", ".");
    for (bad, expected) in [
        (rows[10..].to_owned(), "1: The puzzle has 72 cells in 8 rows, and needs 81 in 9."),
        (rows[30..].to_owned(), "1: The puzzle has 54 cells in 6 rows, and needs 81 in 9."),
        (rows.replace("..5", ".5"), "3: This row has 8 cells, and needs 9. The puzzle has 80."),
        (
            rows.replace("..5", "..S"),
            "3: The cell r3c3 is neither a digit from 1 to 9 nor a blank.",
        ),
    ] {
        let next = format!("{}: ok", bad.lines().count() + 2);
        assert_eq!(summary(&format!("{bad}\n{rows}")), [expected, &next]);
    }
}

#[test]
fn text_without_a_puzzle_says_so() {
    assert!(summary("Dear diary,\nnothing today")[0].starts_with("2: This is not a puzzle."));
    assert!(summary("\n# only a comment\n").is_empty());
}

#[test]
fn a_puzzle_comes_without_waiting_for_the_next_line() {
    for text in [GIVENS.into(), format!("{GIVENS} 2.0"), draw(GIVENS, "CCCCCCCCC", ".")] {
        let never = std::iter::repeat_with(|| panic!("read too far"));
        let lines = text.lines().map(String::from).chain(never);
        assert_eq!(read_progress((1..).zip(lines)).next(), Some(Ok((1, grid(GIVENS).into()))));
    }
}
