//! A player's own questions.

use arcade_engine::{Cancel, Explanation, Game, NoProof, Spot, Teach};
use arcade_sudoku::{Role, Sudoku};

use crate::support::*;

fn why(game: &Sudoku, question: &str) -> Result<Explanation<Sudoku>, NoProof> {
    game.why(&question.parse().unwrap(), &Cancel::default())
}

#[test]
fn every_claim_of_every_answer_agrees_with_the_solution() {
    let session = master(OPENING);
    let game = session.position();
    let solution = session.deal().solution();
    let mut proofs = 0;
    for spot in Spot::all(9, 2).filter(|&spot| game.digit(spot).is_none()) {
        let right = solution.digit(spot).unwrap();
        for digit in 1..=9 {
            let answer = match why(game, &format!("{spot}={digit}")) {
                Ok(answer) => answer,
                Err(remark) => {
                    assert!(remark.to_string().starts_with("Nothing settles"), "{remark}");
                    continue;
                }
            };
            proofs += 1;
            let verb = if right.get() == digit { "must" } else { "cannot" };
            assert!(answer.text().starts_with(&format!("{spot} {verb} be {digit}.")));
            for mark in &answer.conclusion().diagram.candidates {
                let is_true = solution.digit(mark.spot) == Some(mark.digit);
                assert!(mark.role != Role::Place || is_true, "{}", answer.text());
                assert!(mark.role != Role::Remove || !is_true, "{}", answer.text());
            }
        }
    }
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn a_plain_reason_takes_one_step_and_a_wrong_digit_is_offered_for_erasing() {
    let game = after(&["r1c2=9"]);
    let answer = why(&game, "r1c2=9").unwrap();
    assert_eq!(answer.text(), "r1c2 cannot be 9. There is already a 9 in row 1, in r1c9.");
    assert_eq!(answer.action(), Some(&"erase r1c2".parse().unwrap()));
    assert_eq!(why(&game, "r1c1=5").err().unwrap().to_string(), "r1c1 is given as 4.");
    assert!(why(&game, "r1c3+12").is_err());
}

#[test]
fn a_digit_is_proved_once_each_other_digit_of_its_cell_is_refuted() {
    let path = by_hints(Sudoku::start(&deal(level(4), 39)));
    let is_long_chain = |hint: &Explanation<Sudoku>| hint.text().contains("the 5 in r5c9, and");
    let (game, _) = path.iter().find(|(_, hint)| is_long_chain(hint)).unwrap();
    for (cell, right) in [("r1c1", 2), ("r8c8", 6), ("r2c9", 9)] {
        let answer = why(game, &format!("{cell}={right}")).unwrap();
        assert!(answer.text().starts_with(&format!("{cell} must be {right}.")));
        assert!(answer.text().ends_with(&format!("so {cell} is {right}.")), "{}", answer.text());
    }
}

#[test]
fn a_digit_that_is_only_asked_about_is_no_mistake_and_is_not_drawn_in_its_cell() {
    let answer = why(&after(&[]), "r1c2=9").unwrap();
    assert_eq!(answer.idea().title, "Clash");
    let diagram = &answer.conclusion().diagram;
    assert!(!diagram.mistake && diagram.candidates.iter().all(|mark| mark.spot != spot("r1c2")));
    assert_eq!(why(&after(&["r1c2=9"]), "r1c2=9").unwrap().idea().title, "Wrong digit");
}
