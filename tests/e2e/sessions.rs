//! The engine's session with each real game, and the codes and daily seeds that may never change.

use std::collections::HashSet;
use std::time::Duration;

use arcade_engine::{Cancel, Game, Help, Outcome, Session, ShareCode, Teach};
use arcade_minesweeper::Minesweeper;
use arcade_sudoku::Sudoku;
use arcade_twenty48::{Direction, Settings, Twenty48};

fn dealt<G: Game>(settings: &G::Settings, seed: u64) -> Session<G> {
    let cancel = Cancel::default();
    Session::new(G::complete(&G::deal(settings, seed, &cancel).unwrap(), None, &cancel).unwrap())
}

fn holds_to_the_contract<G: Teach>() {
    let ids: Vec<_> = G::ideas().iter().map(|idea| idea.id).collect();
    let is_id = |id: &&str| id.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
    assert!(
        ids.iter().all(is_id) && HashSet::<&&str>::from_iter(&ids).len() == ids.len(),
        "{ids:?}"
    );
    for (_, settings) in G::difficulties() {
        let mut session = dealt::<G>(&settings, 5);
        let code: ShareCode = session.code().unwrap().to_string().parse().unwrap();
        assert_eq!(code.deal::<G>(&Cancel::default()).as_ref(), Some(session.deal()));
        let mut boards = vec![session.position().to_string()];
        for _ in 0..7 {
            let Some(hint) = session.position().explain(None, &Cancel::default()) else { break };
            let action = hint.action().unwrap().clone();
            assert!(ids.contains(&hint.idea().id));
            assert_eq!(session.position().parse_move(&action.to_string()), Ok(action.clone()));
            session.set_clock(session.clock() + Duration::from_millis(1234));
            session.play(action).unwrap();
            boards.push(session.position().to_string());
        }
        for board in boards.iter().rev() {
            assert_eq!(&session.position().to_string(), board);
            assert_eq!(Session::<G>::resume(&session.record()).unwrap().record(), session.record());
            session.go_to(session.move_count().saturating_sub(1));
        }
        assert_eq!(session.is_assisted(), G::UNDO_IS_HELP);
    }
}

#[test]
fn notation_codes_undo_and_records_round_trip() {
    holds_to_the_contract::<Twenty48>();
    holds_to_the_contract::<Sudoku>();
    holds_to_the_contract::<Minesweeper>();
}

#[test]
fn points_made_with_help_are_not_added_to_a_clean_win() {
    let mut session = dealt::<Twenty48>(&Settings::new(5, 5, 8, 0.1).unwrap(), 1);
    let play = |session: &mut Session<_>| {
        Direction::ALL.repeat(10).into_iter().for_each(|way| _ = session.play(way))
    };
    play(&mut session);
    let clean = session.position().score();
    session.use_help(Help::Hint);
    play(&mut session);
    session.give_up();
    let finish = session.finish().unwrap();
    assert_eq!((finish.outcome, finish.assisted, finish.score), (Outcome::Won, false, clean));
}

#[test]
fn a_review_finds_the_longest_stall_and_can_be_cancelled() {
    let mut session = dealt::<Sudoku>(&Sudoku::difficulties()[0].1, 1);
    let cancel = Cancel::default();
    for seconds in [2, 90, 3] {
        session.set_clock(session.clock() + Duration::from_secs(seconds));
        let hint = session.position().explain(None, &cancel).unwrap();
        session.play(hint.action().unwrap().clone()).unwrap();
    }
    let report = session.review(&cancel, &|_| ()).unwrap();
    let moments = report.moments();
    let marks: Vec<_> = moments.iter().map(|moment| (moment.index, moment.mark.label)).collect();
    assert_eq!(marks, [(1, "slow moment")]);
    assert!(session.review(&cancel, &|_| cancel.raise()).is_none());
}
