use arcade_engine::{Cancel, Explanation, Game, Session, Teach};
use arcade_twenty48::Direction::{Down, Right};
use arcade_twenty48::{Deal, Direction, Settings, Twenty48};

use crate::review::review;
use crate::{TRAP, board, deal, dealt, original, practice};

fn hint(game: &Twenty48) -> Explanation<Twenty48> {
    game.explain(None, &Cancel::default()).unwrap()
}

fn after_one_slide(rows: &str, seed: u64, direction: Direction) -> Session<Twenty48> {
    let mut session = Session::new(Deal::from_board(board(rows), &original(), seed).unwrap());
    session.play(direction).unwrap();
    session
}

#[test]
fn a_hint_names_the_move_and_warns_of_a_loss() {
    let opening = hint(&dealt(&original(), 1));
    assert!(opening.text().starts_with(&format!("Slide {}", opening.action().unwrap())));
    assert!(hint(&practice(TRAP, 1)).text().contains("a risk of 100% of losing within 4 moves"));
    let doomed = hint(&practice("8 16 8 / 32 64 32 / 8 128 .", 1));
    assert!(doomed.text().contains("Even so, the risk of losing within 4 moves is 100%."));
}

#[test]
fn a_hint_does_not_know_the_tiles_to_come() {
    let steps = |seed| hint(&practice(TRAP, seed)).steps().to_vec();
    assert!((1..5).all(|seed| steps(seed) == steps(0)));
}

#[test]
fn there_is_no_hint_when_over_or_cancelled() {
    let mut game = practice(TRAP, 1);
    let cancel = Cancel::default();
    cancel.raise();
    assert!(game.explain(None, &cancel).is_none());
    game.play(&Right).unwrap();
    assert!(game.explain(None, &Cancel::default()).is_none());
}

#[test]
fn walking_into_a_loss_is_a_blunder_and_no_bad_luck() {
    let report = review(&after_one_slide(TRAP, 1, Right));
    let moment = &report.moments()[0];
    let text = moment.explanation.text();
    assert_eq!((moment.mark.label, moment.mark.mistake), ("blunder", true));
    assert_eq!(report.assessments()[0].evaluation(), 0.0);
    assert!(text.contains("What you could do: slide down"), "{text}");
    assert_eq!(moment.explanation.action(), Some(&Down));
}

#[test]
fn a_fatal_four_after_the_best_move_is_bad_luck() {
    let rows = "16 32 512 1024 / 4 8 16 32 / 2 64 128 256 / 8 16 32 .";
    let mut fatal = 0;
    for seed in 0..30 {
        let session = after_one_slide(rows, seed, Right);
        let mark = review(&session).assessments()[0].mark().map(|mark| (mark.label, mark.mistake));
        assert_eq!(mark, session.is_over().then_some(("unlucky tile", false)));
        fatal += usize::from(session.is_over());
    }
    assert!(fatal > 0);
}

#[test]
fn a_game_that_follows_the_hints_has_no_mistakes() {
    let mut session = Session::new(deal(&original(), 1));
    for _ in 0..1000 {
        session.play(*hint(session.position()).action().unwrap()).unwrap();
    }
    let report = review(&session);
    assert!(report.summary().starts_with("No mistakes"), "{}", report.summary());
}

#[test]
fn a_careless_game_shows_where_it_turned() {
    for (width, height) in [(3, 3), (4, 4), (5, 4)] {
        let settings = Settings::new(width, height, 512, 0.1).unwrap();
        let mut session = Session::<Twenty48>::new(deal(&settings, 1));
        for _ in 0..10_000 {
            Direction::ALL.into_iter().find(|&direction| session.play(direction).is_ok());
        }
        let report = review(&session);
        assert!(session.is_over() && report.turning_point().is_some(), "{}", report.summary());
    }
}
