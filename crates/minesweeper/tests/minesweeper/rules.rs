//! Moves, their notation, and the settings.

use arcade_engine::{Game, Outcome, Refusal, Spot, Teach};
use arcade_minesweeper::{Deal, Minesweeper, Mode, Move, Settings, Tile};
use proptest::prelude::*;

use crate::oracle::touch;
use crate::support::*;

const BOARD: &str = "*... .... ...* ..*.";

#[test]
fn moves_change_the_tiles() {
    let won = Some(Outcome::Won);
    let lost = Some(Outcome::Lost);
    for (moves, expected, outcome) in [
        ("r2c2", "#### #1## #### ####", None),
        ("r1c4", "#1.. #111 #### ####", None),
        ("flag r1c1, ? r4c4", "F### #### #### ###?", None),
        ("flag r1c1, flag r1c1, ? r4c4, ? r4c4", "#### #### #### ####", None),
        ("? r2c2, r2c2", "#### #1## #### ####", None),
        ("flag r1c2, r1c4", "#1.. #111 #### ####", None),
        ("r1c2, flag r1c1, r1c2", "F1.. 1111 #### ####", None),
        ("flag r3c4, flag r4c4, r1c1", "!### #### ###F ##*X", lost),
        ("r1c2, flag r2c1, r1c2", "!1.. X111 ###* ##*#", lost),
        ("r1c4, r4c1, r3c3, r4c4", "F1.. 1111 .12F .1F2", won),
    ] {
        let game = game(BOARD, moves);
        assert_eq!((tiles(&game).as_str(), game.outcome()), (expected, outcome), "{moves}");
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let at = spot;
    for (moves, action, reason) in [
        ("r2c2", Move::Open(at("r2c2")), "r2c2 is already open."),
        ("r2c2", Move::Flag(at("r2c2")), "r2c2 is already open."),
        (
            "r2c2",
            Move::Chord(at("r2c2")),
            "The 1 at r2c2 needs 1 flag to open all round it, and has 0.",
        ),
        (
            "r2c2, flag 1",
            Move::Open(at("r2c2")),
            "r2c2 is already open. To open all round it, chord r2c2.",
        ),
        ("r1c4", Move::Chord(at("r1c4")), "Nothing is left to open round r1c4."),
        ("", Move::Chord(at("r1c1")), "r1c1 is covered, and only an open number chords."),
        ("flag 1", Move::Open(at("r1c1")), "r1c1 has a flag; remove it first."),
        ("flag 1", Move::Flag(at("r1c1")), "r1c1 already has a flag."),
        ("", Move::Clear(at("r1c1")), "r1c1 has no flag or question mark."),
        ("r1c1", Move::Open(at("r2c2")), "The game is over."),
        ("", Move::Open(at("r5c1")), "That is off the board, which has 4 rows and 4 columns."),
    ] {
        let before = game(BOARD, moves);
        let mut after = before.clone();
        assert_eq!(after.play(&action), Err(Refusal::illegal(reason)));
        assert_eq!(after, before);
    }
}

#[test]
fn a_chord_that_opens_a_mine_is_never_a_win() {
    let game = game("*. ..", "r2c2, flag r1c2, r2c2");
    assert_eq!((tiles(&game).as_str(), game.outcome()), ("!X 11", Some(Outcome::Lost)));
    // Here the chord's opening sweeps the wrong flag away, and so opens every safe cell.
    let game = self::game("*.. ... ...", "r2c2, flag r3c3, r2c2");
    assert_eq!((tiles(&game).as_str(), game.outcome()), ("!1. 11. ...", Some(Outcome::Lost)));
}

#[test]
fn a_blank_deal_waits_for_a_cell_to_be_opened() {
    let blank = Minesweeper::deal(&settings(9, 9, 10, Mode::NoGuess), 1, &never()).unwrap();
    let mut game = Minesweeper::start(&blank);
    assert_eq!(game.play(&Move::Open(spot("r1c1"))), Err(Refusal::Undealt));
    assert!(matches!(game.play(&Move::Flag(spot("r1c1"))), Err(Refusal::Illegal(_))));
    assert!(matches!(game.explain(None, &never()).unwrap().action(), Some(Move::Open(_))));
    assert_eq!((game.layout(), game.mines_left()), (None, 10));
    assert_eq!((Minesweeper::first_move(&blank), Minesweeper::recipe(&blank)), (None, None));
}

#[test]
fn giving_up_shows_the_mines() {
    assert_eq!(tiles(&game(BOARD, "r1c4, flag r4c4").revealed()), "*1.. #111 ###* ##*X");
}

#[test]
fn an_opening_can_fill_the_largest_board() {
    let game = begun(&deal(settings(255, 255, 1, Mode::NoGuess), 1, None));
    assert_eq!((game.outcome(), game.mines_left()), (Some(Outcome::Won), 0));
}

#[test]
fn moves_are_read_in_every_form() {
    let game = game(BOARD, "r2c2, flag r1c1");
    for (text, expected) in [
        ("r3c4", "open r3c4"),
        (" 12 ", "open r3c4"),
        ("R2C2", "chord r2c2"),
        ("OPEN r3 c4", "open r3c4"),
        ("f r3c4", "flag r3c4"),
        ("fr3c4", "flag r3c4"),
        ("flag 12", "flag r3c4"),
        ("flag r1c1", "clear r1c1"),
        ("clear 1", "clear r1c1"),
        ("?r3c4", "question r3c4"),
    ] {
        assert_eq!(game.parse_move(text).unwrap().to_string(), expected, "{text}");
    }
    for (text, help) in
        [("", "r3c5"), ("dig r1c1", "flag r3c5"), ("17", "1 to 16"), ("r5c1", "4 rows")]
    {
        assert!(game.parse_move(text).unwrap_err().message.contains(help), "{text}");
    }
}

#[test]
fn moves_are_described_in_words() {
    for (moves, text, expected) in [
        ("", "r2c2", "Opened r2c2: it is a 1."),
        ("", "r1c4", "Opened r1c4 and its area: 6 cells."),
        ("", "r1c1", "r1c1 is a mine."),
        ("", "flag r1c1", "Flagged r1c1. Mines left: 2."),
        ("r1c2, flag r1c1", "r1c2", "The chord at r1c2 opened 6 cells."),
        ("r1c2, flag r2c1", "r1c2", "The chord at r1c2 hit a mine."),
        ("r1c4, r4c1, r3c3", "r4c4", "Opened r4c4: it is a 2. Every safe cell is open."),
    ] {
        let before = game(BOARD, moves);
        let action = before.parse_move(text).unwrap();
        let mut after = before.clone();
        after.play(&action).unwrap();
        assert_eq!(before.describe(&action, &after), expected);
    }
}

#[test]
fn plain_mode_numbers_the_rows_and_columns() {
    let expected = "  1 2 3 4\n1 F 1 . .\n2 # 1 1 1\n3 # # # #\n4 # # # #\nMines left: 2";
    assert_eq!(game(BOARD, "r1c4, flag r1c1").to_string(), expected);

    let expert = begun(&deal(settings(30, 16, 99, Mode::Classic), 1, None)).to_string();
    let lines: Vec<&str> = expert.lines().collect();
    assert!(lines[0].ends_with("2 2 3") && lines[1].ends_with("8 9 0"), "{expert}");
    assert!(lines.iter().all(|line| line.len() < 80));
}

#[test]
fn settings_out_of_range_name_their_key() {
    let key =
        |result: Result<Settings, _>| result.map_err(|bad: arcade_engine::BadSetting| bad.key);
    assert_eq!(key(Settings::new(1, 9, 1, Mode::Classic)), Err("width"));
    assert_eq!(key(Settings::new(9, 256, 1, Mode::Classic)), Err("height"));
    for mines in [0, 81, usize::MAX] {
        assert_eq!(key(Settings::new(9, 9, mines, Mode::Classic)), Err("mines"));
    }
    for density in [0.0, 1.0, -0.5, f64::NAN] {
        assert_eq!(key(Settings::with_density(9, 9, density, Mode::Classic)), Err("density"));
    }
    assert_eq!(Settings::with_density(20, 12, 0.17, Mode::Classic).unwrap().mines(), 41);
}

#[test]
fn imported_boards_keep_their_own_records() {
    let dealt = deal(settings(9, 9, 10, Mode::Classic), 1, None);
    let imported = Deal::from_layout(dealt.layout().unwrap().clone()).unwrap();
    assert_eq!(Minesweeper::start(&dealt).settings().to_string(), "9x9, 10 mines, classic");
    assert_eq!(Minesweeper::start(&imported).settings().to_string(), "9x9, 10 mines, imported");
    assert_eq!(Minesweeper::recipe(&imported), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_moves_keep_the_board_consistent(
        seed: u64,
        count in 1..12usize,
        moves in prop::collection::vec((0..5usize, 0..7usize, 0..8usize), 0..80),
    ) {
        let mut game = begun(&deal(settings(7, 6, count, Mode::Classic), seed, None));
        let mines = mines(&game);
        for (verb, row, column) in moves {
            let verbs = [Move::Open, Move::Chord, Move::Flag, Move::Question, Move::Clear];
            let action = verbs[verb](Spot::new(row, column));
            let before = game.clone();
            let played = game.play(&action).is_ok();
            prop_assert_eq!(played, game != before);
            if played {
                prop_assert_eq!(before.parse_move(&action.to_string()), Ok(action));
            }
        }
        let is_open = |spot| matches!(game.tile(spot), Tile::Open(_));
        for spot in all_spots(&game).filter(|&spot| is_open(spot)) {
            let number = mines.iter().filter(|&&mine| touch(spot, mine)).count();
            prop_assert_eq!(game.tile(spot), Tile::Open(number as u8));
            prop_assert!(number > 0 || all_spots(&game).filter(|&s| touch(spot, s)).all(is_open));
        }
        let flags = tiles(&game).matches(['F', 'X']).count();
        prop_assert_eq!(game.mines_left(), count as i64 - flags as i64);
    }

    #[test]
    fn opening_every_safe_cell_wins_and_solves_the_whole_3bv(seed: u64, count in 1..30usize) {
        let mut game = begun(&deal(settings(8, 7, count, Mode::Classic), seed, None));
        let mines = mines(&game);
        for spot in all_spots(&game).filter(|spot| !mines.contains(spot)) {
            if game.tile(spot) == Tile::Covered {
                prop_assert_eq!(game.play(&Move::Open(spot)), Ok(()));
            }
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
        prop_assert_eq!(game.solved_bv3(), game.layout().unwrap().measures().bv3);
    }
}
