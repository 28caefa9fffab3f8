//! The moves of a long game are kept in pages, which must never show.

use arcade_engine::Dice;

use crate::trail::{take, walked};

#[test]
fn any_position_of_a_long_branching_game_is_found_again() {
    let mut session = walked(i64::MAX, &[]);
    let mut dice = Dice::new(1, 0);
    let mut path = vec![0];
    for _ in 0..5000 {
        if dice.below(200) == 0 {
            session.go_to(session.move_count().saturating_sub(dice.below(200)));
            path.truncate(session.move_count() + 1);
        } else {
            take(&mut session, 1, 8 + dice.below(9) as i64);
            path.push(session.position().at);
        }
    }
    assert!(path.len() > 1000);
    assert_eq!(Vec::from_iter((0..path.len()).map(|index| session.position_at(index).at)), path);
}

#[test]
fn a_clone_keeps_its_moves_when_the_original_plays_over_them() {
    for index in [0, 127, 128, 129, 256] {
        let mut session = walked(i64::MAX, &[10; 300]);
        let clone = session.clone();
        session.go_to(index);
        take(&mut session, 1, 1);
        assert_eq!(
            (session.redo_limit(), session.position().at),
            (index + 1, 10 * index as i64 + 1)
        );
        assert_eq!(
            (clone.redo_limit(), clone.position_at(index + 1).at),
            (300, 10 * index as i64 + 10)
        );
    }
}
