//! The walk through a game, and the report that it gives.

use arcade_engine::{Cancel, Report, Session};

use crate::trail::{Trail, take, walked};

fn report(session: &Session<Trail>) -> Report<Trail> {
    session.review(&Cancel::default(), &|_| ()).unwrap()
}

#[test]
fn the_summary_counts_the_marks_and_names_the_first_of_the_heaviest() {
    let cases: [(&[i64], _); 4] = [
        (&[], "No mistakes in 0 moves."),
        (&[1, 2], "No mistakes in 2 moves."),
        (&[5, -1, -2, 3, -2], "3 retreats in 5 moves. Move 3 mattered most."),
        (&[7, -1], "1 splash and 1 retreat in 2 moves. Move 2 mattered most."),
    ];
    for (strides, summary) in cases {
        let session = walked(20, strides);
        assert_eq!(report(&session).summary(), summary);
    }
}

#[test]
fn only_the_three_longest_waits_are_stalls_and_no_short_one() {
    let mut session = walked(99, &[]);
    [19, 25, 90, 20, 30].into_iter().for_each(|seconds| take(&mut session, seconds, 10));
    let report = report(&session);
    assert_eq!(Vec::from_iter(report.moments().iter().map(|moment| moment.index)), [1, 2, 4]);
    assert_eq!(report.summary(), "No mistakes in 5 moves, and 3 stalls.");
}

#[test]
fn a_mistake_that_was_played_over_is_still_reviewed_in_its_position() {
    let mut session = walked(20, &[1, 2, 4]);
    for (index, stride) in [(2, 5), (1, 9)] {
        session.go_to(index);
        take(&mut session, 1, stride);
        let report = report(&Session::resume(&session.record()).unwrap());
        let [moment] = &report.moments()[..] else { panic!("{}", report.summary()) };
        let (before, &mistake) = moment.undone.unwrap();
        assert_eq!((moment.index, moment.mark.label, before.at, mistake), (index, "splash", 3, 4));
    }
}

#[test]
fn undoing_a_loss_does_not_take_it_out_of_the_review() {
    let mut session = walked(20, &[1, -4]);
    session.go_to(1);
    assert_eq!(report(&session).summary(), "1 retreat in 1 move. Move 2 mattered most.");
    take(&mut session, 1, 1);
    assert_eq!(
        report(&session).moments()[0].undone.map(|(before, &fatal)| (before.at, fatal)),
        Some((1, -4))
    );
}

#[test]
fn a_review_can_be_cancelled() {
    let cancel = Cancel::default();
    assert!(walked(20, &[1, 1]).review(&cancel, &|_| cancel.raise()).is_none());
}

/// Where each undone mistake was made, and its stride.
fn undone_mistakes(session: &Session<Trail>) -> Vec<(i64, i64)> {
    let report = report(&Session::resume(&session.record()).unwrap());
    let undone = report.moments().into_iter().filter_map(|moment| moment.undone);
    undone.map(|(before, &stride)| (before.at, stride)).collect()
}

#[test]
fn every_mistake_of_a_run_that_was_undone_together_counts() {
    let mut session = walked(99, &[10, -1, 5, -2]);
    session.go_to(1);
    take(&mut session, 1, 1);
    assert_eq!(undone_mistakes(&session), [(10, -1), (14, -2)]);
}

#[test]
fn a_mistake_that_is_undone_and_made_again_counts_once() {
    let mut session = walked(99, &[10, -1, -2]);
    session.go_to(1);
    take(&mut session, 1, -1);
    take(&mut session, 1, 1);
    assert_eq!(undone_mistakes(&session), [(9, -2)]);
    assert_eq!(report(&session).moments().len(), 2);
}

#[test]
fn no_mistake_is_dropped_however_many_were_undone() {
    let mut session = walked(99, &[50]);
    for round in 0..20_000 {
        take(&mut session, 0, -1 - round % 2);
        session.go_to(1);
    }
    assert_eq!(undone_mistakes(&session).len(), 20_000);
}

#[test]
fn the_mistakes_of_older_saves_are_reviewed_after_further_undoing() {
    let mut record = walked(99, &[10, 1]).record();
    record.annotations = "1 undone 5 | -2\n1 undone nonsense\n9 undone -1\n".into();
    let mut session = Session::<Trail>::resume(&record).unwrap();
    session.go_to(0);
    take(&mut session, 1, 1);
    assert_eq!(undone_mistakes(&session), [(15, -2)]);
}
