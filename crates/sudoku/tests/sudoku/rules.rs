//! Moves, notes and what is said about them.

use arcade_engine::{Game, Outcome, Refusal, Spot, Teach};
use arcade_sudoku::{Digit, Move};

use crate::support::*;

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

fn notes(moves: &[&str], cell: &str) -> String {
    after(moves).notes(spot(cell)).to_string()
}

#[test]
fn typed_moves_print_in_one_form() {
    let game = after(&[]);
    for (typed, saved) in [
        ("r3c5=7", "r3c5=7"),
        (" R 3 C 5 = 7 ", "r3c5=7"),
        ("r3c5 7", "r3c5=7"),
        ("r3c5=7 KEEP", "r3c5=7 keep"),
        ("r3c5+7", "r3c5+7"),
        ("note r3c5 7 2", "r3c5+27"),
        ("r3c5 - 72", "r3c5-27"),
        ("r3c5=0", "r3c5=0"),
        ("r3c5=", "r3c5=0"),
        ("Erase r3c5", "r3c5=0"),
        ("Fill Notes", "notes"),
        ("notes;r1c2-6,r1c3=8", "notes, r1c2-6, r1c3=8"),
    ] {
        let action = game.parse_move(typed).unwrap();
        assert_eq!(action.to_string(), saved);
        assert_eq!(game.parse_move(saved), Ok(action));
    }
    for typed in ["", "7", "r3c5", "r3c5=10", "r0c5=1", "r3c5+0", "erase r3c5=7", "notes,"] {
        assert!(game.parse_move(typed).unwrap_err().message.contains("r3c5=7"), "{typed}");
    }
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let before = after(&["r1c2=3", "r1c3+8"]);
    for (text, reason) in [
        ("r1c1=5", "That digit came with the puzzle, so r1c1 cannot be changed."),
        ("r10c1=5", "Rows and columns go from 1 to 9."),
        ("r1c2=3", "r1c2 already holds 3."),
        ("r1c2+6", "r1c2 holds a digit. Erase it to make notes there."),
        ("r1c4=0", "r1c4 is already empty."),
        ("r1c3-3", "r1c3 has no note of 3."),
        ("notes, notes", "The notes are already filled in."),
        ("r1c4=7, r1c4=0", "That changes nothing."),
    ] {
        let mut game = before.clone();
        assert_eq!(game.play(&game.parse_move(text).unwrap()), Err(Refusal::illegal(reason)));
        assert_eq!(game, before);
    }
}

#[test]
fn descriptions_name_a_clash_but_not_a_wrong_digit() {
    let before = after(&["r2c1=7", "r1c3+38"]);
    for (text, description) in [
        ("r1c2=3", "Placed 3 in r1c2."),
        ("r1c2=6", "Placed 6 in r1c2."),
        ("r1c2=9", "That clashes: r1c2 and r1c9 both hold 9 in row 1."),
        ("r2c1=0", "Erased the 7 from r2c1."),
        ("r1c3=0", "Erased the notes of r1c3."),
        ("r1c3+1", "Notes in r1c3: 1, 3 and 8."),
        ("r1c3-3", "Removed 3 from the notes of r1c3."),
        ("notes, r1c2-68, r1c3-3", "Filled in the notes. Removed 3 notes from 2 cells."),
    ] {
        let mut game = before.clone();
        play(&mut game, text);
        assert_eq!(before.describe(&before.parse_move(text).unwrap(), &game), description);
    }
}

#[test]
fn an_erasure_is_described_by_what_it_took() {
    for (marks, description) in [
        (&["r1c3 blue"][..], "Erased the colour of r1c3."),
        (&["r1c3^3"], "Erased the notes of r1c3."),
        (&["r1c3+3", "r1c3 blue"], "Erased the notes and the colour of r1c3."),
    ] {
        let before = after(marks);
        let mut game = before.clone();
        play(&mut game, "r1c3=0");
        assert_eq!(before.describe(&before.parse_move("r1c3=0").unwrap(), &game), description);
    }
}

#[test]
fn a_clashing_digit_stands_and_is_marked() {
    let game = after(&["r1c2=9"]);
    assert_eq!(game.clash(spot("r1c2")), Some(spot("r1c9")));
    assert_eq!(game.clash(spot("r1c9")), Some(spot("r1c2")));
    assert!(game.is_wrong(spot("r1c2")) && !game.is_wrong(spot("r1c9")));
    assert_eq!((after(&[]).left(digit(9)), game.left(digit(9))), (7, 6));
}

#[test]
fn a_check_finds_a_wrong_digit_anywhere_in_a_move() {
    let check = |text: &str| after(&[text]).check_move(&text.parse().unwrap());
    assert_eq!(check("r1c2=3, r1c3=8"), None);
    for text in ["r1c3=3", "r1c2=3, r1c3=3", "r1c2 r1c3=3"] {
        assert_eq!(check(text).unwrap(), "The digit in r1c3 is not the solution's.");
    }
}

#[test]
fn spots_outside_the_grid_are_empty_and_refused() {
    let mut game = after(&["notes"]);
    let outside = Spot::new(0, usize::MAX);
    assert!(game.digit(outside).is_none() && game.notes(outside).is_empty());
    assert!(game.play(&Move::place(outside, digit(1), true)).is_err());
}

#[test]
fn notes_follow_the_moves() {
    assert_eq!(notes(&["notes"], "r1c2"), "3678");
    assert_eq!(notes(&["notes", "r1c3=8"], "r1c2"), "367");
    assert_eq!(notes(&["notes", "r1c3=8 keep"], "r1c2"), "3678");
    assert_eq!(notes(&["r1c2+3", "r1c2+6", "r1c2+3"], "r1c2"), "6");
    assert_eq!(notes(&["r1c2+36", "r1c2=7"], "r1c2"), "");
    assert_eq!(notes(&["r1c2+36", "r1c2=7", "r1c2=0"], "r1c2"), "36");
    // Filling in keeps what the player ruled out, until the cell is erased.
    assert_eq!(notes(&["notes", "r1c2+6", "r1c3=0", "notes"], "r1c2"), "378");
    assert_eq!(notes(&["notes", "r1c2+6", "r1c2=0", "notes"], "r1c2"), "3678");
}

#[test]
fn only_a_wrong_digit_or_a_removed_true_note_is_off_track() {
    // r1c2 is 3.
    for (moves, is_on_track) in [
        (&["r1c2=3"][..], true),
        (&["r1c2=6"], false),
        (&["r1c2+67"], true),
        (&["notes", "r1c2+6"], true),
        (&["notes", "r1c2+3"], false),
        (&["notes", "r1c2+3", "r1c2+3"], true),
        (&["notes", "r1c2+3", "r1c2=0"], true),
        (&["notes", "r1c2+3", "r1c2=3"], true),
        (&["r1c2+3", "r1c2+6", "r1c2+3"], false),
        (&["r1c2+6", "r1c2+3", "r1c2+3"], true),
        (&["notes", "r1c3=3", "r1c3=0"], true),
    ] {
        assert_eq!(after(moves).is_on_track(), is_on_track, "{moves:?}");
    }
}

#[test]
fn the_last_right_digit_wins() {
    let mut game = after(&[]);
    let shown = game.revealed();
    for spot in Spot::all(9, 9).filter(|&spot| !shown.is_given(spot)) {
        assert_eq!(game.outcome(), None);
        assert_eq!(shown.digit(spot), grid(SOLUTION).digit(spot));
        game.play(&Move::place(spot, shown.digit(spot).unwrap(), true)).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert!(game.play(&Move::erase(spot("r1c2"))).is_err());
}

#[test]
fn the_plain_board_has_numbers_and_notes() {
    let board = "    1 2 3   4 5 6   7 8 9
  +-------+-------+-------+
1 | 4 3 . | . . 1 | 2 . 9 |
2 | . . . | . . . | 8 . . |
3 | . . 5 | . 4 . | . . . |
  +-------+-------+-------+
4 | . . . | 6 8 . | 1 5 . |
5 | . . 4 | 5 . 7 | 3 . . |
6 | . 2 6 | . 1 3 | . . . |
  +-------+-------+-------+
7 | . . . | . 3 . | 6 . . |
8 | . . 7 | . . . | . . . |
9 | 3 . 9 | 4 . . | . . 1 |
  +-------+-------+-------+
Notes:
  r1c4 78        r2c1 1";
    assert_eq!(after(&["r1c2=3", "r1c4+78", "r2c1+1"]).to_string(), board);
}
