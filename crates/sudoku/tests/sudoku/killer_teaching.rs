//! What the review, the hints and the answers say of cages.

use arcade_engine::{Cancel, Game, Session, Teach};
use arcade_sudoku::{Deal, Kind, Move, Size, Sudoku, Technique, Variant};

use crate::support::*;

fn killer() -> Deal {
    deal(level(1).of_kind(Kind::new(Variant::Killer, Size::Nine)), 3)
}

/// What the review says against a first move, if anything.
fn objection(puzzle: &Deal, action: Move) -> Option<String> {
    let mut session = Session::<Sudoku>::new(puzzle.clone());
    session.play(action).unwrap();
    review(&session).moments().pop().map(|moment| moment.explanation.text())
}

fn why(puzzle: &Deal, question: &Move) -> Option<String> {
    Some(Sudoku::start(puzzle).why(question, &Cancel::default()).ok()?.text())
}

#[test]
fn a_digit_that_the_review_calls_proved_has_a_proof_to_show() {
    let puzzle = killer();
    let mut proved = 0;
    for spot in Size::Nine.spots() {
        let action = Move::place(spot, puzzle.solution().digit(spot).unwrap(), true);
        if objection(&puzzle, action.clone()).is_none() {
            assert!(why(&puzzle, &action).is_some(), "{spot}");
            proved += 1;
        }
    }
    assert!((1..27).contains(&proved), "{proved}");
}

#[test]
fn a_short_proof_is_found_and_names_its_cages() {
    // The 16 cage below it needs the 9 of its column, and its own cage of 17 is 8+9.
    let text = why(&killer(), &"r5c5=8".parse().unwrap()).unwrap();
    assert!(text.contains("by the 17 cage at r5c4, remove"), "{text}");
    assert!(text.contains("by the 16 cage at r7c5, remove 9"), "{text}");
    let text = why(&killer(), &"r1c5=9".parse().unwrap()).unwrap();
    assert!(text.contains("r7c5 and r8c5 make a cage of 16. 16 in 2 cells is 7+9."), "{text}");
}

#[test]
fn a_guess_could_only_have_been_what_its_cage_allows() {
    let puzzle = killer();
    let in_a_cage_of_three = ["r6c4=1", "r6c4=2"].map(|text| text.parse().unwrap());
    let texts = in_a_cage_of_three.into_iter().filter_map(|action| objection(&puzzle, action));
    let texts = Vec::from_iter(texts);
    assert!(texts.iter().any(|text| text.contains("could still be 1 or 2.")), "{texts:?}");
}

#[test]
fn a_step_on_innies_ends_with_their_sum_and_spells_out_no_full_notes() {
    let steps = Sudoku::start(&killer()).steps(Some(Technique::Innies)).unwrap();
    assert!(!steps.is_empty());
    for step in steps {
        let text = step.text();
        assert!(text.contains("The innies r") && !text.contains("123456789"), "{text}");
    }
}

#[test]
fn hints_reach_a_killers_first_digit_without_going_through_every_cage() {
    for seed in 0..10 {
        let puzzle = deal(level(1).of_kind(Kind::new(Variant::Killer, Size::Nine)), seed);
        let mut game = Sudoku::start(&puzzle);
        let is_blank = |game: &Sudoku| Size::Nine.spots().all(|spot| game.digit(spot).is_none());
        let mut hints = 0;
        while is_blank(&game) {
            game.play(explain(&game).unwrap().action().unwrap()).unwrap();
            hints += 1;
            assert!(hints <= 10, "seed {seed}");
        }
    }
}

#[test]
fn a_digit_that_several_houses_give_at_once_is_hinted_before_any_elimination() {
    for (difficulty, seed) in [(2, 0), (2, 4), (3, 2)] {
        let puzzle = deal(level(difficulty).of_kind(Kind::new(Variant::Killer, Size::Nine)), seed);
        let hint = explain(&Sudoku::start(&puzzle)).unwrap();
        assert_eq!(hint.idea(), Technique::RuleOf45.idea(), "{}", hint.text());
    }
}

#[test]
fn filled_in_notes_keep_to_the_combinations_and_come_back_after_a_wrong_digit() {
    let mut session = Session::<Sudoku>::new(killer());
    let mut notes_after = |text: &str| {
        session.play(text.parse().unwrap()).unwrap();
        session.position().notes(spot("r5c5")).to_string()
    };
    // The cage is a 17 of two cells.
    assert_eq!(notes_after("r5c4=8"), "");
    assert_eq!(notes_after("notes"), "9");
    assert_eq!(notes_after("r5c4=0"), "89");
}

#[test]
fn a_digit_that_no_combination_has_can_be_ruled_out_before_any_note() {
    let mut session = Session::<Sudoku>::new(killer());
    session.play("r5c5-1".parse().unwrap()).unwrap();
    assert_eq!(session.position().notes(spot("r5c5")).to_string(), "23456789");
}
