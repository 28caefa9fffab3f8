//! Strict mode, in which no guess is lucky.

use arcade_engine::{Game, Outcome, Session, Teach};
use arcade_minesweeper::{Minesweeper, Mode, Move, Settings, Tile};

use crate::oracle::{self, Cells};
use crate::support::*;

#[test]
fn a_seed_deals_the_no_guess_board_under_a_code_and_records_of_its_own() {
    for (_, usual) in Minesweeper::difficulties() {
        let strict = Settings::new(usual.width(), usual.height(), usual.mines(), Mode::Strict);
        let strict = strict.unwrap().with_logic(usual.logic());
        let dealt = deal(strict, 5, None);
        assert_eq!(dealt.layout(), deal(usual, 5, None).layout());
        assert_ne!(strict.to_string(), usual.to_string());
        assert_eq!(dealt.to_string().parse().as_ref(), Ok(&dealt));
        let recipe = Minesweeper::recipe(&dealt).unwrap();
        assert_eq!(Minesweeper::from_recipe(&recipe, &never()), Some(dealt));
    }
}

#[test]
fn an_opening_loses_just_when_a_fitting_layout_has_a_mine_there_and_that_layout_is_shown() {
    let mut punished = 0;
    for seed in 0..30 {
        let mut game = begun(&deal(settings(5, 4, 4, Mode::Strict), seed, Some(spot("r1c1"))));
        while let Some(hint) = game.explain(None, &never()) {
            let layouts = oracle::layouts(&game);
            for spot in all_spots(&game).filter(|&spot| game.tile(spot) == Tile::Covered) {
                let mut after = game.clone();
                after.play(&Move::Open(spot)).unwrap();
                let is_lost = after.outcome() == Some(Outcome::Lost);
                assert_eq!(is_lost, oracle::risk(&layouts, spot) > 0.0, "{spot}\n{game}");
                let is_mine = |&it: &_| matches!(after.tile(it), Tile::Mine | Tile::Fatal);
                let shown = Cells::from_iter(all_spots(&after).filter(is_mine));
                assert!(!is_lost || layouts.contains(&shown), "{spot}\n{game}\n{after}");
                punished += usize::from(after.has_punished_a_guess());
            }
            game.play(&advised(&hint)).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
    assert!(punished > 30, "{punished}");
}

#[test]
fn a_punished_guess_is_shown_the_safe_cell() {
    let mut session =
        Session::<Minesweeper>::new(deal(settings(30, 16, 99, Mode::Strict), 1, None));
    let game = session.position().clone();
    let odds = game.position().odds(&never()).unwrap();
    let is_lucky = |spot: &_| odds.at(*spot) > Some(0.0) && !mines(&game).contains(spot);
    session.play(Move::Open(all_spots(&game).find(is_lucky).unwrap())).unwrap();
    let reason = Minesweeper::post_mortem(&session, &never()).unwrap();
    assert!(reason.text().contains("was a guess"), "{}", reason.text());
    assert_eq!(odds.at(reason.steps()[0].diagram.safe[0]), Some(0.0));
    assert_eq!(session.position().layout(), game.layout());
}
