use std::collections::HashSet;

use arcade_engine::{Cancel, Course, Game, Outcome, Session, Spot, Teach};
use arcade_twenty48::Direction::Left;
use arcade_twenty48::{Deal, Direction, Formation, Settings, Twenty48};

use crate::{TRAP, deal, practice};

fn attempt(rows: &str, seed: u64) -> Deal {
    Deal::practice(&practice(rows, 0), seed).unwrap()
}

#[test]
fn the_goal_is_the_largest_tile_that_is_near() {
    for (rows, goal) in [
        ("2 . . . / . . . . / . . . . / . . . 2", 512),
        ("2 . . . / . . . . / 4 . . . / 2048 256 8 .", 512),
        ("2 . . . / . . . . / 4 . . . / 2048 512 8 .", 256),
        ("2 . . . / . . . . / 4 . . . / 1024 512 256 16", 2048),
        ("2 . . / 4 . . / 128 16 8", 64),
        // A review prices a mistake here in the chance of the next big tile, so that is the goal.
        ("2 . . . / . . . . / 4 . . . / 512 32 8 .", 1024),
        ("2 . . . / . . . . / 4 . . . / 1024 256 128 128", 2048),
        ("2 . . . / . . . . / 2048 1024 512 4 / 16384 8192 4096 8", 32768),
        // The 512 is as good as made, so the goal is the next.
        ("2 . . . / . . . . / 4 . . . / 4096 256 128 128", 1024),
    ] {
        assert_eq!(Twenty48::start(&attempt(rows, 1)).settings().target(), goal, "{rows}");
    }
}

#[test]
fn practice_ends_at_its_goal_though_a_larger_tile_was_there() {
    let mut session =
        Session::<Twenty48>::new(attempt(". . . . / . . . . / 128 128 . . / 2048 1024 . .", 1));
    assert_eq!((session.position().settings().target(), session.position().outcome()), (512, None));
    while let Some(hint) = session.position().explain(None, &Cancel::default()) {
        session.play(*hint.action().unwrap()).unwrap();
    }
    assert_eq!(session.position().outcome(), Some(Outcome::Won));
    assert!(session.is_over() && session.move_count() < 200);
    assert_eq!(
        Session::<Twenty48>::resume(&session.record()).unwrap().position(),
        session.position()
    );
}

#[test]
fn each_attempt_has_the_same_board_and_other_tiles() {
    let rows = "2 . . . / . . . . / . 4 . . / 512 256 8 .";
    let boards = (0..8).map(|seed| {
        let mut game = Twenty48::start(&attempt(rows, seed));
        assert_eq!(game.board(), practice(rows, 0).board());
        game.play(&Left).unwrap();
        game.board().clone()
    });
    assert!(HashSet::<_>::from_iter(boards).len() > 3);
}

#[test]
fn there_is_a_board_just_before_each_big_tile() {
    for tile in [1024, 2048, 4096, 8192] {
        let deal = deal(&Settings::just_before(tile, Formation::Block).unwrap(), 1);
        let game = Twenty48::start(&deal);
        assert_eq!((game.settings().target(), game.board().largest()), (tile, tile / 2));
        assert_eq!((deal.to_string().parse(), Twenty48::recipe(&deal)), (Ok(deal), None));
    }
    let refusal = Settings::just_before(64, Formation::Block).unwrap_err();
    assert_eq!(refusal.allowed, "1024, 2048, 4096, 8192, 16384 or 32768");
}

#[test]
fn the_last_two_tiles_are_practised_from_a_formation_with_its_par() {
    // The pars are those of the exact solutions.
    for (tile, formation, bottom_row, par) in [
        (16384, Formation::Block, [8192, 4096, 2048], "99."),
        (16384, Formation::Snake, [8192, 4096, 2048], "9"),
        (32768, Formation::Block, [16384, 8192, 4096], "83%"),
        (32768, Formation::Snake, [16384, 8192, 4096], "72%"),
    ] {
        let settings = Settings::just_before(tile, formation).unwrap();
        let deal = deal(&settings, 1);
        let game = Twenty48::start(&deal);
        let tile_at = |column| game.board().tile(Spot::new(3, column)).unwrap_or(0);
        assert_eq!([0, 1, 2].map(tile_at), bottom_row);
        assert_eq!(tile_at(3) == tile / 16, formation == Formation::Snake, "{game}");
        assert_eq!((game.settings(), deal.to_string().parse()), (&settings, Ok(deal.clone())));
        let said = Twenty48::par(&deal).unwrap();
        assert!(said.starts_with(&format!("Par is {par}")), "{said}");
    }
}

#[test]
fn a_par_within_a_typical_players_reach_gives_their_chance_too() {
    let par = Twenty48::par(&attempt("2 . . . / . . . . / 4 . . . / 1024 512 256 16", 1)).unwrap();
    assert!(par.contains("% for a typical player, and 99.9% with the best play"), "{par}");
    assert_eq!(Twenty48::par(&attempt("2 . . / 4 . . / 128 16 8", 1)), None);
}

#[test]
fn a_slide_that_is_made_gets_the_verdict_that_a_review_would_give() {
    let game = practice(TRAP, 1);
    let praise = game.comment(&Direction::Down).unwrap();
    assert_eq!((praise.is_sound, praise.title), (true, "Best."));
    let blame = game.comment(&Direction::Right).unwrap();
    assert_eq!((blame.is_sound, blame.title), (false, "A blunder."));
    assert!(blame.text.contains("ends the game") && blame.text.contains("Down was better"));
    assert_eq!(game.comment(&Left), None);
}
