//! Undo, help, the first outcome and the record.

use std::time::Duration;

use arcade_engine::{Help, Outcome, Session};

use crate::trail::{MUD, ONWARD, Trail, take, walked};

#[test]
fn undone_moves_can_be_redone_until_another_is_made() {
    let mut session = walked(20, &[1, 2, 3]);
    assert!(session.go_to(1) && session.go_to(99) && !session.go_to(99));
    assert_eq!(session.position().at, 6);
    session.go_to(1);
    take(&mut session, 1, 4);
    assert!(!session.go_to(3));
    assert_eq!((session.position().at, session.summary().help), (5, [Help::Undo].into()));
}

#[test]
fn only_the_first_outcome_counts() {
    let mut session = walked(10, &[-3]);
    assert!(session.play(1).is_err());
    session.go_to(0);
    take(&mut session, 5, 10);
    let finish = session.finish().unwrap();
    assert_eq!((finish.outcome, finish.time_ms, finish.assisted), (Outcome::Lost, 1000, false));
}

#[test]
fn giving_up_is_a_loss_that_cannot_be_undone() {
    let mut session = walked(10, &[1, 1]);
    session.use_help(Help::Hint);
    session.give_up();
    let finish = session.finish().unwrap();
    assert_eq!((finish.outcome, finish.assisted, session.go_to(0)), (Outcome::Lost, true, false));
}

#[test]
fn the_clock_never_goes_back() {
    let mut session = walked(10, &[1, 1]);
    session.set_clock(Duration::from_millis(5));
    assert_eq!(session.clock(), Duration::from_secs(2));
}

#[test]
fn a_branch_is_an_assisted_game_with_the_first_moves() {
    let branch = walked(10, &[1, 2, 9]).branch(2);
    assert_eq!((branch.position().at, branch.finish(), branch.is_assisted()), (3, None, true));
}

#[test]
fn the_way_back_ends_before_the_mistake_that_still_stands() {
    assert_eq!(walked(20, &[MUD, -2, 1, 1]).moves_on_track(), 3);
}

#[test]
fn a_record_resumes_whole() {
    let mut session = walked(20, &[3, 4]);
    session.go_to(1);
    session.note_hint(ONWARD);
    session.note_hint(ONWARD);
    assert!(session.play(0).is_err());
    take(&mut session, 2, 1);
    take(&mut session, 2, 1);
    session.go_to(2);
    let resumed = Session::<Trail>::resume(&session.record()).unwrap();
    assert_eq!(resumed.record(), session.record());
    assert_eq!((resumed.move_count(), resumed.redo_limit(), resumed.clicks()), (2, 3, 3));
    assert_eq!(Vec::from_iter(resumed.hints()), [(1, "onward")]);
    assert_eq!(Vec::from_iter(resumed.refused_moves()), [(1, "0")]);
}

#[test]
fn a_record_that_its_moves_do_not_bear_out_is_refused() {
    let record = walked(20, &[1, 2]).record();
    let cases = [
        ("1000 1\n", "do not match"),
        ("1000 1\n1000 30\n", "do not match"),
        ("1000 1\n1000 0\n", "move 2: That goes nowhere"),
        ("1000 1\nsoon 2\n", "move 2: it has no time"),
    ];
    for (turns, complaint) in cases {
        let mut edited = record.clone();
        edited.turns = turns.into();
        let refusal = Session::<Trail>::resume(&edited).err().unwrap();
        assert!(refusal.message.contains(complaint), "{refusal}");
    }
}

#[test]
fn a_hint_falls_back_to_where_its_moves_were_played_over() {
    let mut session = walked(20, &[1, 1, 1]);
    session.note_hint(ONWARD);
    session.go_to(1);
    take(&mut session, 1, 2);
    assert_eq!(Vec::from_iter(session.hints()), [(1, "onward")]);
}

#[test]
fn a_stored_outcome_must_be_one_that_the_moves_allow() {
    let mut resigned = walked(10, &[1]);
    resigned.give_up();
    let mut played_over = walked(10, &[-3]);
    played_over.go_to(0);
    take(&mut played_over, 0, 10);
    assert!(Session::<Trail>::resume(&played_over.record()).is_ok());
    let won = walked(10, &[5, 5]).finish();
    for session in [resigned, walked(10, &[1, -4]), walked(10, &[5, 4]), walked(10, &[1, 1, 8])] {
        let mut record = session.record();
        assert!(Session::<Trail>::resume(&record).is_ok());
        record.summary.finish = won;
        assert!(Session::<Trail>::resume(&record).is_err(), "{record:?}");
    }
}
