//! Games in progress: from other programs, into a deal, and out again.

use arcade_engine::{Cancel, Game, Spot};
use arcade_grids::{MAX_ITEM_BYTES, numbered};
use arcade_sudoku::{Deal, Progress, Solutions, Sudoku, read_progress};

use crate::support::*;
use crate::variant_formats;

const COACH: &str = "SCv7_32_f3dar3ab1b1j0324tuh7a373dvh6pkorug2022p311ci8q8n5munn7ff17p1cugc2ad2vpa9q99jsj3dlgkcn6u7gti5ipjap6gq03926qd7au5o7kgj9k5ur1st9dmo0hk7nr1coalfkj3hft2hbfb6jqn0577netoh8t1s1heju9i9vn15n4c268vaho20nsvnk09og0";

fn fault_in(text: &str) -> String {
    read_progress(numbered(text)).next().unwrap().unwrap_err().message
}

/// By way of the deal's saved line.
fn started(text: &str) -> Sudoku {
    let puzzle = Deal::take_over(&only(text).unwrap(), &Cancel::default()).expect(text);
    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
    Sudoku::start(&puzzle)
}

/// sudoku.coach's text for [`GIVENS`], with these further members in its JSON.
fn coach(members: &str) -> String {
    let json = format!(r#"{{"givenDigits":"{}",{members}}}"#, GIVENS.replace('.', "0"));
    variant_formats::coach(&json)
}

/// The number of each cell's box, along the rows.
fn boxes() -> Vec<usize> {
    Spot::all(9, 9).map(|spot| spot.row / 3 * 3 + spot.column / 3).collect()
}

/// A grid as Simple Sudoku frames it.
fn framed(rows: &str) -> String {
    let rows: String = rows.lines().map(|row| format!(" |{row}|\n")).collect();
    format!(" *-----------*\n{rows} *-----------*\n\n\n")
}

/// A digit placed, all notes filled in, and one of them ruled out.
fn under_way() -> Sudoku {
    after(&["r1c2=3", "notes", "r2c1-1"])
}

/// The cells of `game`, with `between` after each and a line end after each row.
fn written(game: &Sudoku, between: &str, cell: impl Fn(Spot, Option<u8>) -> String) -> String {
    let end = |spot: Spot| if spot.column == 8 { "\n" } else { between };
    let write = |spot| cell(spot, game.digit(spot).map(|digit| digit.get())) + end(spot);
    Spot::all(9, 9).map(write).collect()
}

fn bits(game: &Sudoku, spot: Spot) -> u32 {
    game.notes(spot).iter().map(|digit| 1 << (digit.get() - 1)).sum()
}

/// [`under_way`] in each format that keeps givens, placed digits and notes apart.
pub(crate) fn exact_samples() -> Vec<String> {
    let game = under_way();
    let notes = |spot| game.notes(spot).to_string();
    let open_sudoku = |version, notes: &dyn Fn(Spot) -> String| {
        let cell = |spot, digit: Option<u8>| {
            format!("{}|{}|{}|", digit.unwrap_or(0), notes(spot), u8::from(!game.is_given(spot)))
        };
        let cells = written(&game, "", cell).replace('\n', "");
        format!(
            "<?xml version='1.0'?>\n<!-- <game data='1'/>\n data='2' -->\n<opensudoku metadata='3'>\
             <game\n data=\"version: {version}&#10;{cells}\"\n/></opensudoku>"
        )
    };
    let listed = |spot| match notes(spot) {
        none if none.is_empty() => "-".into(),
        some => some.chars().flat_map(|digit| [digit, ',']).collect(),
    };
    let state = written(&game, "", |_, digit| digit.map_or(".".into(), |digit| digit.to_string()));
    let puzzle = state.replacen("43", "4.", 1);
    let marks = written(&game, " ", |spot, digit| digit.map_or(notes(spot), |d| d.to_string()));
    vec![
        framed(&puzzle) + &framed(&state) + &framed(&marks),
        game.progress().to_pencil_marks(),
        game.progress().to_hodoku(),
        format!("Stuck here: {}", game.progress().to_hodoku()),
        game.progress().to_sudokuwiki(),
        game.progress().to_sudokuwiki().split_once("bd=").unwrap().1.into(),
        open_sudoku(1, &listed),
        open_sudoku(3, &|spot| bits(&game, spot).to_string()),
        open_sudoku(4, &|spot| format!("0|{}", bits(&game, spot))),
        format!(
            "[Puzzle]\n{puzzle}[State]\n{state}[PencilMarks]\n{}",
            written(&game, ",", |spot, _| notes(spot))
        ),
    ]
}

/// The same in the formats where a last candidate looks like a digit.
pub(crate) fn lossy_samples() -> Vec<String> {
    let game = under_way();
    let word =
        |spot, digit: Option<u8>| digit.map_or(game.notes(spot).to_string(), |d| d.to_string());
    let marked = |spot: Spot, digit| match (word(spot, digit), (spot.row + spot.column) % 4) {
        (word, 0) if word.len() > 1 => format!("#{word}"),
        (word, 1) => word + "*",
        (word, 2) => word + "#",
        (word, _) => word,
    };
    let nine = |spot, digit| {
        let word = word(spot, digit);
        ('1'..='9').map(|digit| if word.contains(digit) { digit } else { '.' }).collect()
    };
    let older_wiki = |spot, digit: Option<u8>| {
        let number = digit.map_or(bits(&game, spot), |digit| 1 << (digit - 1)) * 2
            + u32::from(game.is_given(spot));
        [number / 32, number % 32]
            .map(|symbol| char::from_digit(symbol, 32).unwrap())
            .iter()
            .collect()
    };
    vec![
        written(&game, " ", word),
        written(&game, "  ", marked),
        written(&game, " ", word).replacen("4 3", "4 u3", 1),
        written(&game, "", nine).replace('\n', ""),
        format!("sudoku.htm?bd={}", written(&game, "", older_wiki).replace('\n', "")),
        game.to_string(),
        written(&game, "", nine),
        written(&game, " ", nine),
        written(&game, "  ", marked).replace('#', "").replace('*', " * "),
    ]
}

pub(crate) fn packed_samples() -> Vec<String> {
    vec![
        COACH.into(),
        format!("https://sudoku.coach/en/play/{COACH}"),
        "3x3:4d1_2a9f8d5a4g6_8a1_5c4_5a7_3c2_6a1_3g3a6d7f3a9_4d1".into(),
        "https://sudokuexchange.com/play/?d=2&s=i1Cx0mFsA6I1Z4F7X2G1rADkv0D9i1".into(),
    ]
}

#[test]
fn a_game_comes_back_with_its_givens_digits_and_candidates() {
    let game = under_way();
    for text in exact_samples() {
        let back = started(&text);
        assert_eq!(
            (back.to_string(), back.progress()),
            (game.to_string(), game.progress()),
            "\n{text}"
        );
        assert_eq!(read(&text)[0].as_ref().unwrap().1, grid(GIVENS));
    }
    for text in lossy_samples() {
        let back = started(&text);
        for spot in Spot::all(9, 9) {
            let shown = |game: &Sudoku| game.digit(spot).map_or(game.notes(spot), Into::into);
            assert_eq!(shown(&back), shown(&game), "{spot} in\n{text}");
        }
    }
    assert!(!started(&lossy_samples()[2]).is_given(spot("r1c2")));
}

#[test]
fn pencil_marks_with_a_wrong_digit_read_back() {
    for moves in [&["r1c2=6"][..], &["r1c2=4"], &["notes", "r1c3-8"], &["notes", "r1c2-3"]] {
        let game = after(moves);
        let back = started(&game.progress().to_pencil_marks());
        assert_eq!(back.progress().to_hodoku(), game.progress().to_hodoku(), "{moves:?}");
    }
}

#[test]
fn packed_puzzles_are_unpacked() {
    for text in packed_samples() {
        assert_eq!(only(&text).unwrap().givens(), grid(GIVENS), "{text}");
    }
    let game = started(COACH);
    assert_eq!(game.to_string(), after(&["r1c2=3", "r1c3+8", "r1c4+79"]).to_string());
}

#[test]
fn only_full_candidates_rule_digits_out() {
    // The true digit of r2c1 is 7.
    let full = after(&["notes", "r2c1-7"]).progress().to_hodoku();
    assert_eq!(explain(&started(&full)).unwrap().idea().title, "Missing note");
    assert!(started(&after(&["r2c1+16"]).to_string()).is_on_track());
}

#[test]
fn candidates_may_pick_one_of_several_solutions() {
    let mut words: Vec<String> = SOLUTION.chars().map(|digit| format!("{digit}")).collect();
    // Every 2 and 9 could swap, but for the candidates of one cell.
    for (index, word) in
        words.iter_mut().enumerate().filter(|(_, word)| "29".contains(word.as_str()))
    {
        *word = if index == 6 { "12" } else { "29" }.into();
    }
    let text = words.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>();
    let progress = only(&text).unwrap();
    assert_eq!(Progress::from(progress.givens()).solve(), Solutions::Several);
    assert_eq!(progress.solve(), Solutions::One(grid(SOLUTION)));
    assert_eq!(progress.explain().unwrap().len(), 18);
    for (_, hint) in by_hints(started(&text)) {
        assert_ne!(hint.idea().title, "Reveal");
    }
}

#[test]
fn a_finished_game_starts_afresh() {
    let cell = |(given, digit)| if given == '.' { format!("+{digit}") } else { format!("{digit}") };
    let line: String = GIVENS.chars().zip(SOLUTION.chars()).map(cell).collect();
    let puzzle =
        Deal::take_over(&only(&format!(":0000:x:{line}:::")).unwrap(), &Cancel::default()).unwrap();
    assert!(puzzle.to_string().ends_with("recipe none"));
}

#[test]
fn a_damaged_or_foreign_position_says_what_is_wrong() {
    let spaces = format!("{{{}}}", " ".repeat(MAX_ITEM_BYTES));
    let too_large = variant_formats::coach(&spaces);
    let link = under_way().progress().to_sudokuwiki();
    let endless = format!("<!--{}", "a line of a comment that never ends\n".repeat(40_000));
    for (text, words) in [
        (&COACH[..60], "cut short"),
        (&too_large, "limit of 1 MiB"),
        (&endless, "limit of 1 MiB"),
        (&link[..150], "cut short"),
        ("2x4:a1b2c3_4d1a", "does not play"),
        ("3x3x:a1b2c3_4d1a", "needs 81"),
        ("3x3k:zzzc,aa_b__aaba,12a3b7", "do not fit"),
        ("9j:a1b2c3_4d1a,aab_c", "do not fit"),
        ("3x3#12345", "game ID"),
        ("3x3db#123456789012345", "game ID"),
        (&format!(":0000:x:{GIVENS}:21::"), "a digit, a row and a column"),
        ("<game data='123", "not closed"),
    ] {
        assert!(fault_in(text).contains(words), "{}", fault_in(text));
    }
}

#[test]
fn a_code_may_stand_among_words_or_in_brackets() {
    let progress = under_way().progress();
    let link = progress.to_sudokuwiki();
    let packed = link.split_once("bd=").unwrap().1.to_string();
    for code in [packed_samples(), vec![progress.to_hodoku(), link, packed]].concat() {
        for around in [
            "Where next? C",
            "(C)",
            "[C]",
            "[url]C[/url]",
            "<C>",
            "See [this](C).",
            "Id:C, thanks",
            "\"C\"",
        ] {
            let text = around.replace('C', &code);
            assert_eq!(only(&text).unwrap().givens(), grid(GIVENS), "{text}");
        }
    }
}

#[test]
fn each_struck_candidate_may_have_its_dash() {
    let game = under_way();
    let struck = |spot, digit: Option<u8>| match (digit, game.notes(spot)) {
        (Some(digit), _) => digit.to_string(),
        (None, notes) if notes.len() == 1 => notes.to_string(),
        (None, notes) => notes.iter().map(|digit| format!("-{digit}")).collect(),
    };
    assert_eq!(only(&written(&game, " ", struck)), only(&lossy_samples()[0]));
}

#[test]
fn framed_grids_are_one_game_only_if_each_goes_on_from_the_last() {
    let grid = |line: &str| {
        let rows: String = (0..9).map(|row| format!("{}\n", &line[row * 9..][..9])).collect();
        framed(&rows)
    };
    let state = GIVENS.replacen('.', "3", 1);
    let game = started(&(grid(GIVENS) + &grid(&state)));
    assert_eq!(game.to_string(), after(&["r1c2=3"]).to_string());
    assert_eq!(read(&(grid(&state) + &grid(GIVENS))).len(), 2);
}

#[test]
fn sudoku_coach_may_give_the_boxes_as_regions_and_notes_in_corners() {
    let members = format!(r#""regions":{:?},"userBoxCandidates":"0-0-256-640""#, boxes());
    assert_eq!(started(&coach(&members)).to_string(), after(&["r1c3+8", "r1c4+79"]).to_string());
}

#[test]
fn a_variant_is_refused_by_name() {
    let mut regions = boxes();
    regions.swap(2, 12);
    let map: String = regions.iter().map(|region| (region + 1).to_string()).collect();
    for (text, name) in [
        (format!("{GIVENS} {map}"), "a jigsaw"),
        (format!("# Sudoku X\n# by Jo\n{GIVENS}"), "a diagonal"),
        (format!("Windoku {GIVENS}"), "a Windoku"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={GIVENS}"), "a diagonal"),
        (format!("https://f-puzzles.com/?load={}", "N4Ig".repeat(30)), "f-puzzles"),
    ] {
        assert!(fault_in(&text).contains(name), "{text}: {}", fault_in(&text));
    }
    let found = read(&format!("Jigsaw\n{GIVENS}\n{GIVENS}\n# Classic\n{GIVENS}"));
    assert!(matches!(found[..], [Err(_), Err(_), Ok(_)]), "{found:?}");
}
