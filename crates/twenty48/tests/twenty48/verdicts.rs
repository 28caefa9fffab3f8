//! One verdict for a slide, wherever a player meets it, and an accuracy that follows skill.

use arcade_engine::{Cancel, Course, Dice, Game, Grade, Session, Teach};
use arcade_twenty48::Direction::{Down, Left, Right};
use arcade_twenty48::{Deal, Direction, Effort, Settings, Twenty48, Verdict, Verdicts, advise};
use proptest::prelude::*;

use crate::review::review;
use crate::{TRAP, any_board, board, careless, deal, original, seeded};

/// At most 300 moves of a player who takes any slide `blind` times in ten, and otherwise the
/// hint's.
fn partly_blind(settings: &Settings, seed: u64, blind: usize) -> Session<Twenty48> {
    let mut session = Session::<Twenty48>::new(deal(settings, seed));
    let mut dice = Dice::new(seed, u64::MAX);
    for _ in 0..300 {
        let board = session.position().board();
        let open =
            Vec::from_iter(Direction::ALL.into_iter().filter(|&it| board.slide(it).is_some()));
        let direction = if dice.below(10) < blind {
            open.get(dice.below(open.len())).copied()
        } else {
            Verdicts::new(board, 0.1, Effort::Normal).best()
        };
        let Some(direction) = direction else { break };
        session.play(direction).unwrap();
    }
    session
}

/// Panics unless the panel, the hint, the review and a drill agree on every slide of a deal's
/// board.
fn hold_to_one_verdict(deal: &Deal) {
    let cancel = Cancel::default();
    let game = Twenty48::start(deal);
    let panel = game.odds(&cancel).unwrap();
    let hint = game.explain(None, &cancel).unwrap();
    let whole_board = Twenty48::ideas().into_iter().find(|idea| idea.id == "whole-board").unwrap();
    let hint_text = hint.text();
    let all_fine =
        ["Every slide is fine", "No slide is much better"].iter().any(|it| hint_text.contains(it));
    let fine = hint_text.split(". ").find(|sentence| sentence.contains("fine too")).unwrap_or("");
    for direction in Direction::ALL {
        let Some(verdict) = panel.of(direction) else { continue };
        let context = format!("{direction} is {verdict} on {deal}");

        assert_eq!(hint.action() == Some(&direction), verdict == Verdict::Best, "{context}");
        if verdict != Verdict::Best {
            let is_called_fine = all_fine || fine.contains(&direction.to_string());
            assert_eq!(is_called_fine, verdict == Verdict::Fine, "{context}: {hint_text}");
        }

        let mut session = Session::<Twenty48>::new(deal.clone());
        session.play(direction).unwrap();
        let report = review(&session);
        let assessment = &report.assessments()[0];
        let remark = assessment.explanation().unwrap();
        let mistake = assessment.mark().filter(|mark| mark.mistake);
        assert_eq!(remark.action(), hint.action().filter(|_| verdict.is_fault()), "{context}");
        assert_eq!(remark.text().contains(&format!("That is a {verdict}")), verdict.is_fault());
        assert!(mistake.is_none_or(|mark| mark.label == verdict.name()), "{context}");
        assert!(mistake.is_some() || verdict < Verdict::Mistake, "{context}");

        match game.grade(whole_board, &direction, &cancel) {
            Grade::Wrong(why) => {
                assert!(why.text().contains(&format!("is a {verdict}")), "{context}")
            }
            _ => assert!(!verdict.is_fault(), "{context}"),
        }

        // The adviser's own figures never stand far from the verdict.
        let risk = |direction| panel.advice().rating(direction).unwrap().risk;
        let needless_risk = risk(direction) - risk(panel.best().unwrap());
        assert!(needless_risk < 0.05 || verdict >= Verdict::Mistake, "{context}");
    }
}

#[test]
fn accuracy_rises_with_skill_on_every_size() {
    for (width, height) in [(3, 3), (4, 3), (4, 4), (5, 5), (6, 6), (8, 8)] {
        let settings = Settings::new(width, height, 256, 0.1).unwrap();
        let accuracy = |blind| {
            let games = (1..=2).map(|seed| review(&partly_blind(&settings, seed, blind)));
            games.map(|report| report.accuracy().unwrap()).sum::<f64>() / 2.0
        };
        let marks = [10, 5, 2, 0].map(accuracy);
        assert!(marks.is_sorted() && marks[0] < 0.25 && marks[3] == 1.0, "{settings}: {marks:?}");
    }
}

#[test]
fn a_blind_player_hears_that_they_keep_no_corner() {
    for side in [4, 5, 6] {
        let report = review(&partly_blind(&Settings::new(side, side, 256, 0.1).unwrap(), 1, 10));
        assert!(report.summary().contains("You keep no corner"), "{}", report.summary());
        assert_eq!(report.focus().unwrap().id, "keep-corner");
        assert!(report.moments().iter().any(|moment| moment.mark.mistake), "{side}");
    }
}

#[test]
fn a_gamble_has_the_same_verdict_whichever_tile_comes() {
    let tight = board("2 8 4 8 / 64 128 8 4 / 2 16 4 2 / 256 4 4 2");
    let mut lost = 0;
    for seed in 0..40 {
        let mut session = Session::new(Deal::from_board(tight.clone(), &original(), seed).unwrap());
        session.play(Left).unwrap();
        assert_eq!(review(&session).assessments()[0].mark().unwrap().label, "mistake");
        lost += usize::from(session.is_over());
    }
    assert!((1..40).contains(&lost));
}

#[test]
fn an_undone_blunder_is_marked_and_counts_against_accuracy() {
    let mut session = Session::new(Deal::from_board(board(TRAP), &original(), 1).unwrap());
    session.play(Right).unwrap();
    session.go_to(0);
    session.play(Down).unwrap();
    let report = review(&session);
    let moment = &report.moments()[0];
    assert!(moment.undone.is_some() && moment.mark.label == "blunder");
    assert!(report.accuracy().unwrap() < 0.1);
}

#[test]
fn an_unfamiliar_slide_is_not_priced_as_a_bad_one() {
    let board = board(". 4 8 4 / 2 64 16 4 / 128 64 16 8 / 4096 512 256 32");
    for effort in [Effort::Normal, Effort::Strong] {
        let cost = advise(&board, 0.1, effort).cost(Left).unwrap();
        assert!(cost < 0.02, "{cost} at {effort:?}");
    }
}

#[test]
fn every_slide_of_a_played_game_has_one_verdict() {
    let session = careless(&original(), 3, 6);
    for index in (0..session.move_count()).step_by(9) {
        let board = session.position_at(index).board().clone();
        hold_to_one_verdict(&Deal::from_board(board, &original(), 1).unwrap());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn every_slide_of_any_board_has_one_verdict(board in any_board(), seed: u64) {
        if let Ok(deal) = Deal::from_board(board, &original(), seed) {
            hold_to_one_verdict(&deal);
        }
    }
}

#[test]
fn a_question_about_a_slide_gets_the_verdict_that_the_adviser_shows() {
    use arcade_engine::{Cancel, Game, Teach};

    let session = crate::round_and_round(&crate::original(), 3);
    let cancel = Cancel::default();
    for move_count in (0..session.move_count()).step_by(9) {
        let game = session.position_at(move_count);
        let verdicts = game.odds(&cancel).unwrap();
        for slide in arcade_twenty48::Direction::ALL {
            let answer = game.why(&slide, &cancel);
            assert_eq!(answer.is_ok(), game.clone().play(&slide).is_ok());
            let Some(verdict) = verdicts.of(slide) else { continue };
            let answer = answer.unwrap();
            assert!(answer.text().contains(verdict.name()), "{verdict}: {}", answer.text());
            let advised = if verdict.is_fault() { verdicts.best() } else { Some(slide) };
            assert_eq!(answer.action().copied(), advised);
        }
    }
}
