//! Notes that come back, corner notes, colours, several cells at once, the bookmark and finishing.

use arcade_engine::{Game, Refusal, Session};
use arcade_sudoku::{Colour, Digit, Move, Sudoku};

use crate::support::*;

fn board(moves: &[&str]) -> String {
    session(moves).position().to_string()
}

#[test]
fn erasing_or_overwriting_a_digit_gives_notes_back() {
    for digit in 1..=9 {
        assert_eq!(board(&["notes", &format!("r1c2={digit}"), "r1c2=0"]), board(&["notes"]));
    }
    for (moves, same) in [
        (&["notes", "r1c2=6", "r1c2=3"][..], &["notes", "r1c2=3"][..]),
        // Another 6 still keeps it from some of them.
        (&["notes", "r1c2=6", "r2c4=6", "r1c2=0"], &["notes", "r2c4=6"]),
        (&["notes", "r1c2=6", "r2c4=6", "r1c2=0", "r2c4=0"], &["notes"]),
        (&["r1c2=6", "notes", "r1c2=0"], &["notes"]),
        (&["notes", "r2c2-6", "r1c2=6", "r1c2=0"], &["notes", "r2c2-6"]),
        (&["r2c1+16", "r2c2^6", "r1c2=6", "r1c2=0"], &["r2c1+16", "r2c2^6"]),
        (&["notes", "r1c2=6", "r2c1=0", "r1c2=0"], &["notes", "r2c1=0"]),
    ] {
        assert_eq!(board(moves), board(same), "{moves:?}");
    }
}

#[test]
fn an_older_save_keeps_its_lost_notes() {
    let played = session(&["notes", "r1c2=6", "r1c2=0"]);
    let mut record = played.record();
    assert!(record.turns.ends_with("r1c2=0, restore\n"));
    assert_eq!(Session::<Sudoku>::resume(&record).unwrap().position(), played.position());
    record.turns = record.turns.replace(", restore", "");
    let old = Session::<Sudoku>::resume(&record).unwrap();
    assert_eq!(old.position().notes(spot("r2c1")).to_string(), "1279");
    assert_eq!(old.branch(3).position(), old.position());
    // With no notes to give back, nothing is added.
    assert!(session(&["r1c2=6", "r1c2=0"]).record().turns.ends_with("r1c2=0\n"));
}

#[test]
fn the_tools_have_a_notation() {
    let game = after(&[]);
    for (typed, saved) in [
        ("corner r3c5 7 2", "r3c5^27"),
        ("R3C5 Blue", "r3c5 blue"),
        ("r3c5 7 purple", "r3c5 7 purple"),
        ("r3c6 r3c5 + 7", "r3c5 r3c6+7"),
        ("erase r3c5 r3c6", "r3c5 r3c6=0"),
        ("r3c5 r3c6 7 green", "r3c5 r3c6 7 green"),
        ("Uncolor", "uncolour"),
        ("bookmark; return; finish", "bookmark, return, finish"),
    ] {
        let action = game.parse_move(typed).unwrap();
        assert_eq!(action.to_string(), saved);
        assert_eq!(game.parse_move(saved), Ok(action));
    }
    for typed in ["r3c5 red", "r3c5 12 blue", "blue", "r3c5 r10c1+7", "corner r3c5", "r3c5^0"] {
        assert!(game.parse_move(typed).is_err(), "{typed}");
    }
}

#[test]
fn corner_notes_and_colours_make_no_claims() {
    // r1c2 is 3.
    let game = after(&["r1c2^36", "r1c2^7", "r1c2^3", "r1c2 6 green", "r1c1 blue"]);
    assert!(game.is_on_track());
    assert_eq!(explain(&game).unwrap().steps(), explain(&after(&[])).unwrap().steps());
    assert!(game.to_string().ends_with("Corner notes: r1c2^67\nColours: r1c1 blue, r1c2 6 green"));
    assert_eq!(game.note_colour(spot("r1c2"), Digit::new(6).unwrap()), Some(Colour::Green));
    assert_eq!(board(&["r1c1 blue", "r1c1 blue"]), board(&[]));
    assert_eq!(board(&["r1c2+3", "r1c2 3 blue", "r1c1 green", "uncolour"]), board(&["r1c2+3"]));
}

#[test]
fn one_edit_evens_several_cells_out() {
    assert_eq!(board(&["r1c2+7", "r1c1 r1c2 r1c3+78"]), board(&["r1c2+78", "r1c3+78"]));
    assert_eq!(board(&["r1c2+78", "r1c3+7", "r1c2 r1c3+7"]), board(&["r1c2+8"]));
    assert_eq!(board(&["r1c2+78", "r1c3+8", "r1c2 r1c3-7"]), board(&["r1c2+8", "r1c3+8"]));
    let on_givens = Move::erase(spot("r1c1")).across(&[spot("r1c1"), spot("r1c6")]);
    assert_eq!(
        after(&[]).play(&on_givens),
        Err(Refusal::illegal("None of those cells can take that."))
    );
}

#[test]
fn a_trial_returns_to_its_bookmark() {
    let trial = after(&["notes", "r1c3=8", "bookmark", "r1c2=6", "r1c4 blue"]);
    assert!(trial.is_on_trial(spot("r1c2")) && !trial.is_on_trial(spot("r1c3")));
    assert_eq!(after(&["notes", "bookmark", "r1c2=6", "r1c4 blue", "return"]), after(&["notes"]));
    assert!(after(&[]).play(&Move::return_to_bookmark()).is_err());
}

#[test]
fn finishing_needs_nothing_but_singles() {
    let mut game = Sudoku::start(&deal(level(3), 1));
    assert!(!game.needs_only_singles());
    while !game.has_only_singles_left() {
        assert!(game.play(&Move::finish()).is_err());
        game.play(explain(&game).unwrap().action().unwrap()).unwrap();
    }
    game.play(&Move::finish()).unwrap();
    assert!(game.is_over());
    assert!(Sudoku::start(&deal(level(0), 1)).needs_only_singles());
    assert!(!after(&["r1c2=6"]).has_only_singles_left());
}

#[test]
fn a_note_can_clash() {
    assert_eq!(after(&["r1c2+34", "r1c2^9"]).clashing_notes(spot("r1c2")).to_string(), "49");
}

#[test]
fn the_longest_move_is_still_read_back() {
    let longest = format!("r1c2=0{}", ", r9c2+5".repeat(82));
    let played = session(&["notes", "r1c2=6", &longest]);
    assert_eq!(Session::<Sudoku>::resume(&played.record()).unwrap().position(), played.position());
}

#[test]
fn ruling_out_a_candidate_that_is_not_written_fills_in_the_notes() {
    assert_eq!(board(&["r1c2-6"]), board(&["notes", "r1c2-6"]));
    assert_eq!(board(&["r1c2+3", "r1c2-6"]), board(&["notes", "r1c2-6"]));
    assert_eq!(board(&["r1c2+36", "r1c2-6"]), board(&["r1c2+3"]));
    let refusal = session(&[]).play("r1c2-4".parse().unwrap());
    assert_eq!(refusal, Err(Refusal::illegal("r1c2 has no note of 4.")));
}

#[test]
fn an_unknown_colour_gets_the_list_of_colours() {
    let advice = |text: &str| text.parse::<Move>().unwrap_err().message;
    for text in ["r1c1 red", "R1C1 4 Pink ", "notes, r1c1 r1c2 orange"] {
        assert!(advice(text).contains("blue, green, yellow and purple"), "{text}");
    }
    for text in ["red", "r1c1=x", "r1c1=4 kept", "r1c1"] {
        assert!(advice(text).starts_with("Write r3c5=7"), "{text}");
    }
}

#[test]
fn a_second_bookmark_keeps_the_first_and_its_trial() {
    let mut game = session(&["bookmark", "r1c2=6", "bookmark", "r9c8=7"]);
    assert!(game.position().is_on_trial(spot("r1c2")));
    assert_eq!(Session::<Sudoku>::resume(&game.record()).unwrap().position(), game.position());
    game.play(Move::return_to_bookmark()).unwrap();
    assert_eq!(game.position(), &after(&["bookmark", "r1c2=6"]));
    game.play(Move::return_to_bookmark()).unwrap();
    assert_eq!(game.position(), &after(&[]));
    assert!(session(&["bookmark"]).play(Move::bookmark()).is_err());
}

#[test]
fn an_older_save_still_replaces_its_bookmark() {
    let mut record = session(&["bookmark", "r1c2=6", "bookmark", "r9c8=7", "return"]).record();
    record.turns = record.turns.replace("nest", "bookmark");
    assert_eq!(Session::<Sudoku>::resume(&record).unwrap().position(), &after(&["r1c2=6"]));
}
