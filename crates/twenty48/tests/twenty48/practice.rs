use std::collections::HashSet;

use arcade_engine::{Cancel, Game, Outcome, Session, Teach};
use arcade_twenty48::Direction::Left;
use arcade_twenty48::{Deal, Settings, Twenty48};

use crate::{deal, practice};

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
        let deal = deal(&Settings::just_before(tile).unwrap(), 1);
        let game = Twenty48::start(&deal);
        assert_eq!((game.settings().target(), game.board().largest()), (tile, tile / 2));
        assert_eq!((deal.to_string().parse(), Twenty48::recipe(&deal)), (Ok(deal), None));
    }
    assert_eq!(Settings::just_before(64).unwrap_err().allowed, "1024, 2048, 4096 or 8192");
}
