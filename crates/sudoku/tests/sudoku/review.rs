//! What a review says.

use std::time::Duration;

use arcade_engine::{Cancel, Explanation, Game, Report, Session, Spot};
use arcade_sudoku::{MarkedCandidate, Move, Role, Sudoku, Technique};

use crate::support::*;

fn review(session: &Session<Sudoku>) -> Report<Sudoku> {
    session.review(&Cancel::default(), &|_| ()).unwrap()
}

/// The label and the text of the last mark.
fn last_mark(session: &Session<Sudoku>) -> (&'static str, String) {
    let report = review(session);
    let moment = report.moments().pop().unwrap();
    (moment.mark.label, moment.explanation.text())
}

/// What a review says of a move that is made after a long wait.
fn stall(session: &Session<Sudoku>, action: Move) -> Explanation<Sudoku> {
    let mut session = session.clone();
    session.set_clock(Duration::from_secs(130));
    session.play(action).unwrap();
    let report = review(&session);
    let moment = report.moments().pop().unwrap();
    assert_eq!(moment.mark.label, "stall");
    moment.explanation.clone()
}

#[test]
fn a_wrong_digit_lowers_the_evaluation() {
    let evaluation = |text| review(&session(&[text])).assessments()[0].evaluation();
    assert_eq!(evaluation("r1c2=3"), 27.0);
    assert_eq!(evaluation("r1c2=6"), 23.0);
}

#[test]
fn a_clash_is_shown_with_its_house() {
    let text = "9 is wrong in r1c2: that cell is 3. There was already a 9 in row 1, in r1c9.";
    assert_eq!(last_mark(&session(&["r1c2=9"])), ("wrong digit", text.into()));
}

#[test]
fn every_quiet_mistake_of_a_medium_puzzle_is_refuted() {
    let before = after(&["notes"]);
    for spot in Spot::all(9, 9) {
        let right = digit_at(&grid(SOLUTION), spot);
        for digit in before.notes(spot).iter().filter(|&digit| Some(digit) != right) {
            let mut game = session(&["notes"]);
            game.play(Move::place(spot, digit, true)).unwrap();
            let report = review(&game);
            let told = report.assessments()[1].explanation().unwrap();
            let refutes = |mark: &MarkedCandidate| {
                mark.spot == spot
                    && mark.digit == if mark.role == Role::Place { right.unwrap() } else { digit }
            };
            assert!(told.conclusion().diagram.candidates.iter().any(refutes), "{}", told.text());
            assert!(!told.idea().id.contains("chain"), "{}", told.text());
            assert_eq!(told.action(), Some(&Move::place(spot, right.unwrap(), true)));
        }
    }
}

#[test]
fn a_clash_with_a_wrong_digit_is_no_reason() {
    let (_, text) = last_mark(&session(&["r1c2=6", "r2c1=6"]));
    assert!(text.contains("left out") && !text.contains("already a 6"), "{text}");
}

#[test]
fn an_undone_mistake_is_kept_and_a_trial_is_none() {
    let mut game = session(&["r1c2=6"]);
    game.go_to(0);
    game.play(Move::fill_notes()).unwrap();
    assert!(review(&game).summary().starts_with("1 wrong digit"));
    let trial = session(&["bookmark", "r1c2=6", "return"]);
    assert_eq!(review(&trial).summary(), "No mistakes in 3 moves, and 1 trial digit.");
}

#[test]
fn digits_copied_from_the_solution_are_unproved() {
    let mut game = Session::<Sudoku>::new(deal(level(3), 1));
    let solved = game.position().revealed();
    for spot in Spot::all(9, 9).filter(|&spot| !solved.is_given(spot)) {
        game.play(Move::place(spot, solved.digit(spot).unwrap(), true)).unwrap();
    }
    let report = review(&game);
    assert!(report.moments().len() >= 3);
    for moment in report.moments() {
        assert_eq!(moment.mark.label, "unproved digit");
        assert!(moment.explanation.steps().len() > 1);
        game.position_at(moment.index).play(moment.explanation.action().unwrap()).unwrap();
    }
}

#[test]
fn a_solve_by_logic_has_no_marks_unless_hints_supplied_it() {
    for is_noted in [false, true] {
        let mut game = Session::<Sudoku>::new(deal(level(4), 3));
        while let Some(hint) = explain(game.position()) {
            if is_noted {
                game.note_hint(hint.idea());
            }
            game.play(hint.action().unwrap().clone()).unwrap();
        }
        let report = review(&game);
        assert_eq!(report.moments().len(), if is_noted { game.move_count() } else { 0 });
        assert_eq!(report.summary().contains("Hidden single ("), is_noted);
        assert_eq!(report.summary().starts_with("No mistakes"), !is_noted);
    }
}

#[test]
fn a_stall_shows_the_hard_step_before_the_next_digit() {
    let tenths = |idea| Technique::all().position(|technique| technique.idea() == idea);
    let mut harder_than_the_hint = 0;
    for seed in 0..6 {
        let mut game = Session::new(deal(level(3), seed));
        while let Some(hint) = explain(game.position()) {
            let told = stall(&game, hint.action().unwrap().clone());
            game.play(hint.action().unwrap().clone()).unwrap();
            assert!(
                told.conclusion().diagram.candidates.iter().any(|mark| mark.role == Role::Place)
            );
            harder_than_the_hint += usize::from(tenths(told.idea()) > tenths(hint.idea()));
        }
    }
    assert!(harder_than_the_hint > 5);
}

#[test]
fn a_wrong_digit_of_a_master_puzzle_is_ruled_out_without_a_long_trial() {
    for (moves, cell, digit) in [("r1c1=5", "r1c1", 5), ("r1c2=9 r1c3=7", "r1c3", 7)] {
        let report = review(&master(moves));
        let told = report.moments().pop().unwrap().explanation;
        let settles = |&MarkedCandidate { spot: at, digit: marked, role }: &MarkedCandidate| {
            at == spot(cell)
                && role == if marked.get() == digit { Role::Remove } else { Role::Place }
        };
        assert!(told.conclusion().diagram.candidates.iter().any(settles), "{}", told.text());
        assert!(told.steps().len() > 2 && told.idea().id != "dynamic-chains", "{}", told.text());
    }
}

#[test]
fn the_steps_to_a_lucky_guess_end_on_it_and_own_up_to_gaps() {
    for (guess, end) in [("r1c2=9", "so r1c2 is 9."), ("r9c9=4", "so r9c9 is 4.")] {
        let report = review(&master(guess));
        let told = report.moments().pop().unwrap().explanation;
        assert!(told.text().ends_with(end) && told.steps().len() < 24, "{}", told.text());
        assert!(told.steps()[0].text.ends_with("earlier steps left out."), "{}", told.text());
    }
}

#[test]
fn a_stall_ends_on_the_digit_that_the_player_found() {
    let game = master(&format!("{OPENING} r6c6=6"));
    let text = stall(&game, "r6c1=3".parse().unwrap()).text();
    assert!(text.starts_with("This move took 2 min 10 s. "), "{text}");
    assert!(text.ends_with("so r6c1 is 3."), "{text}");
}

#[test]
fn the_search_for_proofs_stops_in_a_game_of_very_many_mistakes() {
    let report = review(&master(&"r1c1=5 r1c1=0 ".repeat(200)));
    let texts: Vec<_> = report.moments().iter().map(|moment| moment.explanation.text()).collect();
    assert_eq!(texts.len(), 200);
    assert!(texts[0].contains("steps away") && texts[199].contains("too long to find"));
    assert!(report.summary().ends_with("late guesses are not marked."));
}

#[test]
fn singles_that_were_filled_in_are_not_the_players_work() {
    let mut game = Session::<Sudoku>::new(deal(level(0), 1));
    let blanks = Spot::all(9, 9).filter(|&spot| !game.position().is_given(spot)).count();
    game.play(Move::finish()).unwrap();
    assert!(review(&game).summary().ends_with(&format!("filled in {blanks} singles for you.")));
}
