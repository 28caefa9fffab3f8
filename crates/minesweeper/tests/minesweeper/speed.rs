//! Clicks, time and ZiNi.

use std::time::Duration;

use arcade_engine::{Game, Session};
use arcade_minesweeper::{Deal, Layout, Minesweeper, Mode, Move, Speed};

use crate::support::*;

/// Each move comes after so many milliseconds, and may be refused.
fn session(rows: &str, moves: &[(u64, &str)]) -> Session<Minesweeper> {
    let deal = Deal::from_layout(rows.replace(' ', "\n").parse().unwrap()).unwrap();
    let mut session = Session::<Minesweeper>::new(deal);
    for (wait, text) in moves {
        session.set_clock(session.clock() + Duration::from_millis(*wait));
        session.play(session.position().parse_move(text).unwrap()).ok();
    }
    session
}

/// The third row reads `1 1 2 1 1`, and the fourth is covered.
const WALL: &str = "..... ..... ..... .*.*.";

#[test]
fn clicks_are_counted_by_kind_with_the_wasted_ones() {
    let moves = [(500, "chord r3c1"), (500, "flag r4c2"), (500, "open r4c2"), (500, "chord r3c1")];
    let session = session(WALL, &moves);
    let speed = Speed::of(&session);
    assert_eq!((speed.left, speed.right, speed.chords), (2, 1, 2));
    assert_eq!((speed.clicks, speed.wasted, speed.flagless), (5, 2, false));
    assert_eq!((speed.bv3_solved, speed.bv3, speed.efficiency()), (2, 4, Some(0.4)));
    assert_eq!((speed.bv3_per_second(), speed.pace()), (Some(1.0), Some(Duration::from_secs(4))));
    assert_eq!(Speed::of(&Session::resume(&session.record()).unwrap()), speed);

    let report = review(&session);
    assert_eq!(report.summary(), "No mistakes in 3 moves. 2 clicks of 5 changed nothing.");
    let remark = report.assessments()[1].explanation().unwrap().text();
    assert_eq!(remark, "Before this move, 1 click changed nothing: chord r3c1.");
}

#[test]
fn a_game_of_one_click_has_no_speed() {
    let speed = Speed::of(&session(WALL, &[(500, "chord r3c1")]));
    assert_eq!((speed.bv3_per_second(), speed.pace()), (None, None));
}

#[test]
fn a_review_stops_at_the_slowest_moment_with_what_was_waiting() {
    let session = session(WALL, &[(4200, "r4c3"), (300, "r4c1"), (300, "r4c5")]);
    assert!(Speed::of(&session).flagless);
    let report = review(&session);
    let [moment] = &report.moments()[..] else { panic!("{}", report.summary()) };
    assert_eq!((moment.index, moment.mark.mistake), (1, false));
    let verdict = &moment.explanation.steps()[0].text;
    assert_eq!(
        verdict,
        "This move took 4.2 s. The 2 at r3c3 must share a mine with the 1 at r3c2, which needs no \
         more, so r4c1 was safe."
    );
    assert!(report.summary().ends_with("The slowest move took 4.2 of 4.8 s."));
}

#[test]
fn blind_clicks_on_a_huge_board_are_judged_near_at_hand_but_for_the_fatal_one() {
    let mut session =
        Session::<Minesweeper>::new(deal(settings(255, 255, 13_000, Mode::Classic), 1, None));
    let mines = mines(session.position());
    for spot in all_spots(session.position()).step_by(211) {
        if mines.binary_search(&spot).is_err() {
            session.play(Move::Open(spot)).ok();
        }
    }
    session.play(Move::Open(mines[6000])).unwrap();
    let report = review(&session);
    assert!(report.summary().ends_with("judged only by the numbers near them."));
    assert!(report.moments().last().unwrap().explanation.steps().len() > 1);
}

#[test]
fn zini_chords_only_where_that_pays() {
    for (rows, bv3, zini) in
        [("*.. ... ...", 1, 1), ("... .*. ...", 8, 5), ("..... ..... ..... .*.*.", 4, 4)]
    {
        let layout: Layout = rows.replace(' ', "\n").parse().unwrap();
        assert_eq!((layout.measures().bv3, layout.zini()), (bv3, zini), "{rows}");
    }
}

#[test]
fn a_number_with_just_enough_covered_cells_flags_them_all() {
    let flags = |moves, number| game(".... .... ...* **..", moves).flags_round(spot(number));
    assert_eq!(flags("r1c4", "r3c1"), [Move::Flag(spot("r4c1")), Move::Flag(spot("r4c2"))]);
    assert_eq!(flags("r1c4, flag r4c1, ? r4c2", "r3c1"), [Move::Flag(spot("r4c2"))]);
    for other in ["r3c2", "r1c1", "r4c1"] {
        assert_eq!(flags("r1c4", other), []);
    }
}
