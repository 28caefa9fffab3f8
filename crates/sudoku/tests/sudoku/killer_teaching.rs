//! What the review, the hints and the answers say of cages.

use arcade_engine::{Cancel, Course, Game, Session, Teach};
use arcade_sudoku::{Deal, Kind, Move, Role, Size, SolutionStep, Sudoku, Technique, Variant};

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
    assert!(text.contains("by the 16 cage at r7c5, remove 7 and 9"), "{text}");
    let text = why(&killer(), &"r1c5=9".parse().unwrap()).unwrap();
    assert!(text.contains("r7c5 and r8c5 make a cage of 16. In 2 cells, 16 is 7+9."), "{text}");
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
        assert!(text.contains("The innies make ") && !text.contains("notes of"), "{text}");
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
    assert_eq!(session.position().notes(spot("r5c5")).to_string(), "89");
}

fn expert(seed: u64) -> Sudoku {
    Sudoku::start(&deal(level(3).of_kind(Kind::new(Variant::Killer, Size::Nine)), seed))
}

#[test]
fn hints_place_a_digit_whenever_one_step_gives_it_and_are_never_long_without_one() {
    let mut run = 0;
    for (game, hint) in by_hints(expert(5)) {
        let marks = &hint.conclusion().diagram.candidates;
        if marks.iter().any(|mark| mark.role == Role::Place) {
            run = 0;
            continue;
        }
        run += 1;
        assert!(run <= 10, "{}", hint.text());
        assert_eq!(game.steps(Some(Technique::RuleOf45)).unwrap(), [], "{}", hint.text());
    }
}

#[test]
fn the_notes_that_a_hint_writes_keep_to_their_cage() {
    for (before, hint) in by_hints(expert(5)) {
        let mut after = before.clone();
        after.play(hint.action().unwrap()).unwrap();
        for spot in Size::Nine.spots().filter(|&spot| before.notes(spot).is_empty()) {
            let ways = before.combinations(spot);
            let is_usable = |digit| ways.iter().any(|way| way.contains(digit));
            assert!(after.notes(spot).iter().all(is_usable), "{spot}: {}", hint.text());
        }
    }
}

#[test]
fn a_cage_that_needs_two_digits_takes_one_step_for_both() {
    let steps = expert(5).steps(Some(Technique::CageDigit)).unwrap();
    let of_the_cage = |step: &&SolutionStep| step.text().starts_with("r9c6 and r9c7 make");
    let texts = Vec::from_iter(steps.iter().filter(of_the_cage).map(SolutionStep::text));
    assert_eq!(texts.len(), 1, "{texts:?}");
    assert!(texts[0].contains("hold 7 and 9 between them"), "{texts:?}");
}

#[test]
fn a_step_spells_out_the_notes_that_it_goes_by() {
    let mut checked = 0;
    for (_, hint) in by_hints(expert(5)) {
        for step in hint.steps() {
            let claims = ["From the notes", "It has no such note", "Their notes cannot"];
            if claims.iter().any(|claim| step.text.contains(claim)) {
                let notes = step.diagram.notes.as_ref().unwrap();
                for spot in &step.diagram.cells {
                    let spelled = format!("{spot} ({})", notes[spot.row * 9 + spot.column]);
                    let is_tried = step.text.contains(&format!("If {spot} were"));
                    assert!(is_tried || step.text.contains(&spelled), "{}", step.text);
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 5, "{checked}");
}

#[test]
fn an_exercise_gives_the_notes_that_its_cells_have_no_room_for() {
    let mut crowded = 0;
    for technique in [Technique::CageFit, Technique::Innies, Technique::Outies] {
        for seed in 0..4 {
            let exercise = Sudoku::exercise(technique.idea(), seed, &Cancel::default()).unwrap();
            let cue = exercise.cue.map(|cue| cue.text).unwrap_or_default();
            for &spot in &exercise.solution.conclusion().diagram.cells {
                let notes = exercise.position.notes(spot);
                if notes.len() > 5 {
                    assert!(cue.contains(&format!("{spot} ({notes})")), "{spot}: {cue}");
                    crowded += 1;
                }
            }
        }
    }
    assert!(crowded > 0);
}
