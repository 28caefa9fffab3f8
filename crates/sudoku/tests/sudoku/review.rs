//! What a review says.

use std::time::Duration;

use arcade_engine::{Cancel, Course, Explanation, Game, Occurrence, Session, Spot};
use arcade_sudoku::{Move, Role, Settings, Sudoku, Technique};

use crate::support::*;

/// The label and the text of the last mark.
fn last_mark(session: &Session<Sudoku>) -> (&'static str, String) {
    let report = review(session);
    let moment = report.moments().pop().unwrap();
    (moment.mark.label, moment.explanation.text())
}

/// What a review says of a move that is made after a long wait.
fn slow_moment(session: &Session<Sudoku>, action: Move) -> Explanation<Sudoku> {
    let mut session = session.clone();
    session.set_clock(Duration::from_secs(130));
    session.play(action).unwrap();
    let report = review(&session);
    let moment = report.moments().pop().unwrap();
    assert_eq!(moment.mark.label, "slow moment");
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
    let text = "9 is wrong in r1c2: that cell is 3. There is already a 9 in row 1, in r1c9.";
    assert_eq!(last_mark(&session(&["r1c2=9"])), ("wrong digit", text.into()));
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
    assert!(review(&trial).summary().starts_with("No mistakes in 3 moves, and 1 trial digit."));
}

#[test]
fn a_solve_by_logic_has_no_marks_unless_hints_supplied_it() {
    for is_noted in [false, true] {
        let mut game = Session::<Sudoku>::new(deal(level(4), 3));
        for (_, hint) in by_hints(game.position().clone()) {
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
fn a_slow_moment_shows_the_hard_step_before_the_next_digit() {
    let rank = |idea| Technique::all().position(|technique| technique.idea() == idea);
    let mut harder_than_the_hint = 0;
    for seed in 0..6 {
        let mut game = Session::<Sudoku>::new(deal(level(3), seed));
        for (_, hint) in by_hints(game.position().clone()) {
            let told = slow_moment(&game, hint.action().unwrap().clone());
            game.play(hint.action().unwrap().clone()).unwrap();
            assert!(
                told.conclusion().diagram.candidates.iter().any(|mark| mark.role == Role::Place)
            );
            harder_than_the_hint += usize::from(rank(told.idea()) > rank(hint.idea()));
        }
    }
    assert!(harder_than_the_hint > 5);
}

#[test]
fn a_slow_moment_ends_on_the_digit_that_the_player_found() {
    let game = master(&format!("{OPENING} r6c6=6"));
    let text = slow_moment(&game, "r6c1=3".parse().unwrap()).text();
    assert!(text.starts_with("This move took 2 min 10 s. "), "{text}");
    assert!(text.ends_with("so r6c1 is 3."), "{text}");
}

#[test]
fn singles_that_were_filled_in_are_not_the_players_work() {
    let mut game = Session::<Sudoku>::new(deal(level(0), 1));
    let blanks = Spot::all(9, 9).filter(|&spot| !game.position().is_given(spot)).count();
    game.play(Move::finish()).unwrap();
    assert!(review(&game).summary().ends_with(&format!("filled in {blanks} singles for you.")));
}

#[test]
fn a_quiet_mistake_is_refuted_by_one_step_or_else_is_a_guess() {
    let before = after(&["notes"]);
    let mut guesses = 0;
    let mut oversights = 0;
    for spot in Spot::all(9, 9) {
        let right = grid(SOLUTION).digit(spot);
        for digit in before.notes(spot).iter().filter(|&digit| Some(digit) != right) {
            let mut game = session(&["notes"]);
            game.play(Move::place(spot, digit, true)).unwrap();
            let report = review(&game);
            let told = report.assessments()[1].explanation().unwrap();
            let mut advised = before.clone();
            advised.play(told.action().unwrap()).unwrap();
            assert!(advised.is_on_track() && told.steps().len() <= 3, "{}", told.text());
            if told.idea().id == "guess" {
                guesses += 1;
            } else {
                assert!(!advised.notes(spot).contains(digit), "{}", told.text());
                oversights += 1;
            }
        }
    }
    assert!(guesses > 20 && oversights > 20, "{guesses} and {oversights}");
}

#[test]
fn a_guess_is_called_one_whether_it_is_right_or_wrong() {
    for (moves, label, opening) in [
        ("r1c1=5", "wrong digit", "5 in r1c1 was a guess: the cell could still be 2, 5, 6 or 9."),
        ("r1c2=9", "lucky guess", "9 is right in r1c2, but it was a guess"),
    ] {
        let report = review(&master(moves));
        let moment = report.moments().pop().unwrap();
        let text = moment.explanation.text();
        assert_eq!(moment.mark.label, label);
        assert_eq!(moment.explanation.idea().id, "guess");
        assert!(text.starts_with(opening) && text.ends_with("so r5c1 is 9."), "{text}");
        assert_eq!(report.accuracy(), Some(0.0));
        assert_eq!(report.focus().unwrap().id, "guess");
    }
}

#[test]
fn an_earlier_mistake_or_a_long_wait_hides_no_guess() {
    for earlier in ["r9c9-4", "r9c9=6"] {
        assert_eq!(last_mark(&master(&format!("{earlier} r1c2=9"))).0, "lucky guess");
    }
    let mut game = master("");
    game.set_clock(Duration::from_secs(300));
    game.play("r1c2=9".parse().unwrap()).unwrap();
    assert_eq!(last_mark(&game).0, "lucky guess");
}

#[test]
fn a_game_of_lucky_guesses_is_not_praised_for_making_no_mistake() {
    let summary = review(&master("r1c2=9")).summary();
    assert!(summary.starts_with("1 lucky guess in 1 move."), "{summary}");
}

#[test]
fn a_move_of_several_digits_is_judged_digit_by_digit() {
    assert_eq!(last_mark(&master("r5c1=9,r1c2=9")).0, "lucky guess");
    let backwards: Vec<&str> = OPENING.split_whitespace().rev().collect();
    assert_eq!(review(&master(&backwards.join(","))).accuracy(), Some(1.0));
}

#[test]
fn wrong_digits_that_were_undone_together_all_count() {
    let mut game = session(&["r1c2=6", "r5c1=8", "r9c8=7"]);
    game.go_to(0);
    game.play(Move::fill_notes()).unwrap();
    assert!(review(&game).summary().starts_with("3 wrong digits"));
}

#[test]
fn a_digit_that_followed_from_a_mistake_is_no_guess() {
    let game = session(&["notes", "r1c2-378", "r1c2=6"]);
    let (_, text) = last_mark(&game);
    assert!(text.ends_with("the true digit was missing from the notes of r1c2."), "{text}");
    assert_eq!(review(&game).focus().unwrap().id, "missing-note");
}

#[test]
fn a_lost_note_gets_a_reason() {
    for (moves, reason) in [
        (&["notes", "r1c2-3"][..], "no step removed it. This could have been found instead."),
        (&["notes", "r6c1-5"], "The cell was already certain. Hidden single:"),
        (&["notes", "r2c2=3 keep", "r1c2-3"], "The 3 in r2c2 seemed to rule it out"),
    ] {
        let (label, text) = last_mark(&session(moves));
        assert!(label == "lost note" && text.contains(reason), "{text}");
    }
}

#[test]
fn a_guess_for_want_of_a_technique_leads_to_that_technique() {
    let cancel = Cancel::default();
    let x_wing = Technique::XWing.idea();
    let settings = Settings::practice(Technique::XWing, Default::default());
    let mut game = Session::<Sudoku>::new(deal(settings, 1));
    for action in game.deal().lead_up() {
        game.play(action).unwrap();
    }
    let stuck = game.position().clone();
    let solved = stuck.revealed();
    let is_marked = |game: &Session<Sudoku>| !review(game).moments().is_empty();
    let guessed = |spot| {
        let mut game = game.clone();
        game.play(Move::place(spot, solved.digit(spot)?, true)).ok()?;
        Some(game)
    };
    let game = Spot::all(9, 9).filter_map(guessed).find(is_marked).unwrap();
    let report = review(&game);
    let moment = report.moments().pop().unwrap();
    assert_eq!(report.focus(), Some(x_wing));
    assert_eq!(stuck.drill(&moment, &cancel).unwrap().idea, x_wing);
    let missed = [moment.explanation.idea(), x_wing].map(Occurrence::missed);
    assert_eq!(Sudoku::occurrences(&game, &report, &cancel), missed);
}

#[test]
fn neither_a_hint_nor_writing_a_digit_again_raises_the_accuracy() {
    let once = review(&master(&format!("r1c1=5 r1c1=0 {OPENING}"))).accuracy();
    let again = format!("r1c1=5 r1c1=0 {OPENING} {}", "r8c2=0 r8c2=2 ".repeat(20));
    assert_eq!(review(&master(&again)).accuracy(), once);
    let mut game = master("");
    let hint = explain(game.position()).unwrap();
    game.note_hint(hint.idea());
    game.play(hint.action().unwrap().clone()).unwrap();
    assert_eq!(review(&game).accuracy(), None);
}

#[test]
fn only_a_solved_puzzle_has_its_path_told() {
    let mut game = Session::<Sudoku>::new(deal(level(3), 1));
    for (_, hint) in by_hints(game.position().clone()) {
        if game.moves().count() == 5 {
            assert!(!review(&game).summary().contains("path"));
        }
        game.play(hint.action().unwrap().clone()).unwrap();
    }
    let summary = review(&game).summary();
    let (_, path) = summary.split_once("On this puzzle's path: ").unwrap();
    assert!(path.contains(game.deal().rating().technique().name()), "{summary}");
}
